"""Run main() under a pilot, as if for the first time."""

import random
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from typing import Any

from kit.checks.flappy.flight import Flight
from kit.checks.flappy.pilot import Pilot, Plan
from kit.isolation.printout import Printout


@contextmanager
def variables_put_back(main: Callable[[], object]) -> Iterator[None]:
    """Keep a global score, list of pipes or `game_over` from carrying into the next flight."""
    namespace = getattr(main, "__globals__", {})
    module = namespace.get("__name__")
    saved: dict[int, tuple[Any, Any]] = {id(namespace): (namespace, dict(namespace))}
    waiting = [value for name, value in namespace.items() if not name.startswith("__")]
    while waiting:
        value = waiting.pop()
        if type(value).__module__ == module:
            value = getattr(value, "__dict__", None)
        if type(value) in (list, dict, set) and id(value) not in saved:
            saved[id(value)] = value, value.copy()
            waiting.extend(value.values() if isinstance(value, dict) else value)
    try:
        yield
    finally:
        for container, contents in saved.values():
            container.clear()
            (container.extend if isinstance(container, list) else container.update)(contents)


def _has_crashed(flight: Flight) -> bool:
    """Whether the bird was last seen at an edge or a pipe, give or take a tick."""
    bird = flight.bird() if flight.start is not None else None
    if bird is None:
        return False
    gap = flight.ahead()
    return not 25 < bird.top < bird.bottom < flight.height - 25 or bool(
        gap and gap.left < bird.right
    )


def fly(
    main: Callable[[], object],
    plan: Plan,
    attempt: int = 0,
    *,
    starts: bool = True,
    until_crash: bool = False,
) -> Flight:
    """Run main() once under a plan. Each attempt meets different pipes.

    `until_crash` leaves an error that follows the crash to the line about how the game ends.
    """
    pilot, output = Pilot(plan, attempt, starts), Printout()
    flight = pilot.flight
    random.seed(attempt)
    if numpy_random := sys.modules.get("numpy.random"):
        numpy_random.seed(attempt)
    with variables_put_back(main), pilot.screen, redirect_stdout(output):
        try:
            main()
        except SystemExit:
            # Once there has been a game, sys.exit() is one more way to end it.
            if flight.start is None or pilot.screen.timed_out:
                raise
        except Exception:
            if not (until_crash and _has_crashed(flight)):
                raise
        if flight.ending is None:
            pilot.look(slept=False)
            flight.ending = "finished"
    flight.ending = flight.ending or "stopped"
    flight.printed = output.getvalue().splitlines()
    return flight
