"""Makes a run's random numbers repeatable, while each run still has numbers of its own."""

import random
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

from kit.source.ownership import is_learners


class Chance:
    """The shared generators as they are now, and seeds for those that are made without one."""

    def __init__(self) -> None:
        import numpy.random  # now, or it would seed itself in the middle of the run

        self._states = random.getstate(), numpy.random.get_state(legacy=False)
        self._seed = random.SystemRandom().getrandbits(128)

    @contextmanager
    def seeding(self) -> Iterator[None]:
        """Give the same seeds, in the same order, as in any other such block."""
        from numpy.random import bit_generator

        seeds, seed = random.Random(self._seed), random.Random.seed
        shared = random.getstate.__self__  # type: ignore[attr-defined]
        randbits = bit_generator.randbits  # type: ignore[attr-defined]

        def seed_from_tape(self: random.Random, a: Any = None, version: int = 2) -> None:
            seed(self, seeds.getrandbits(128) if a is None and _is_for_the_game() else a, version)

        def bits_from_tape(count: int) -> int:
            return seeds.getrandbits(count) if _is_for_the_game() else int(randbits(count))

        with ExitStack() as stack:
            for owner, name, value in (
                (random.Random, "seed", seed_from_tape),
                (random, "seed", seed_from_tape.__get__(shared)),
                (bit_generator, "randbits", bits_from_tape),
            ):
                stack.callback(setattr, owner, name, getattr(owner, name))
                setattr(owner, name, value)
            yield

    @contextmanager
    def repeated(self) -> Iterator[None]:
        """Give the run's numbers again, and then leave the shared generators as they were."""
        now = Chance()
        self._restore()
        try:
            with self.seeding():
                yield
        finally:
            now._restore()

    def _restore(self) -> None:
        import numpy.random

        random.setstate(self._states[0])
        numpy.random.set_state(self._states[1])


def _is_for_the_game() -> bool:
    """A library's generator, such as tempfile's, may be made in one run and not in the next."""
    caller = sys._getframe(2)
    while caller.f_back and caller.f_globals.get("__name__") in ("random", __name__):
        caller = caller.f_back
    module = str(caller.f_globals.get("__name__"))
    return is_learners(caller.f_code.co_filename) or module.startswith("kit.")
