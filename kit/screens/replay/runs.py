"""A taped run of a game, and its replay through the code as it now is."""

from __future__ import annotations

import io
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from typing import Any, NamedTuple

from kit.screens.base import Screen
from kit.screens.recording.showing import Showing
from kit.screens.replay import verdicts
from kit.screens.replay.film import Film
from kit.screens.replay.holders import Global, contents, is_same, put
from kit.screens.replay.program import Program
from kit.screens.replay.replaying import Replaying
from kit.screens.replay.taping import Taping
from kit.source.cells import Statement, cells_run, parse_cell

_DRAWS_BY_CHANCE = re.compile(r"(?i)rand|choice|shuffle|sample|uniform|gauss|default_rng")


class Outcome(NamedTuple):
    """What to tell the learner, and what to show them if their game has a window."""

    verdict: verdicts.Verdict
    showing: Showing | None = None
    advice: str = ""  # on the error that the new code raised


class _Nowhere(io.TextIOBase):
    def write(self, text: str) -> int:
        return len(text)


class TapedRun:
    """`values` are a game's function and its arguments. Call `play` once, and then `replay`."""

    def __init__(self, screen: Screen, values: Sequence[Any]) -> None:
        self._old = Program(values)
        self._cells = len(cells_run())
        self._taping = Taping(screen)
        self.tape = self._taping.tape
        self._left: dict[object, Any] = {}  # what the run left in the holders that it changed

    def play(self) -> None:
        """Run the game on its screen, and tape it."""
        try:
            self._taping.run(self._old.call)
        finally:
            del self._taping
            for key, (_, holder, held) in self._old.holders.items():
                if not is_same(held, now := contents(holder)):
                    self._left[key] = now

    def replay(self, values_now: Callable[[], Sequence[Any]]) -> Outcome:
        """Run the game as it now is. The learner's variables are afterwards as they were."""
        with self._variables_kept():
            touched = self._undo_the_run()
            new = self._with_the_same_draws(Program(values_now()))
            if new.outside_windows() or self.tape.outside_window:
                return Outcome(verdicts.outside_window(new.outside_windows()))
            changed, film = new.changed_since(self._old), Film()
            replay = self._run(new, film, self._before_getting_stuck() if not changed else None)
        control = None
        if (found := replay.difference or replay.misprint) and replay.stopped_at is None:
            # Only if the old code repeats itself this far is the difference the edit's.
            control = replay if not changed else self._run_old_code(found.number)
        mixed = [new.holders[key][0] for key in touched if key in new.holders]
        verdict = verdicts.judge(replay, control, changed, self._old, new, mixed)
        return Outcome(verdict, film.showing(verdict.words), replay.advice)

    def _run(self, program: Program, film: Film | None, through: int | None) -> Replaying:
        replay = Replaying(self.tape, film, float("inf") if through is None else through)
        try:
            if through != 0:
                with redirect_stdout(_Nowhere()), redirect_stderr(_Nowhere()):
                    replay.run(program.call)
        finally:
            for _, holder, held in program.holders.values():
                put(holder, held)
        return replay

    def _run_old_code(self, through: int) -> Replaying:
        with self._variables_kept():
            for _, holder, held in self._old.holders.values():
                put(holder, held)
            stuck = self._before_getting_stuck()
            return self._run(self._old, None, through if stuck is None else min(through, stuck))

    def _before_getting_stuck(self) -> int | None:
        stuck = self.tape.ending is not None and self.tape.ending.kind == "stuck"
        return len(self.tape.shown) - 1 if stuck else None

    @contextmanager
    def _variables_kept(self) -> Iterator[None]:
        now = [(holder, contents(holder)) for _, holder, _ in self._old.holders.values()]
        try:
            yield
        finally:
            for holder, held in now:
                put(holder, held)

    def _undo_the_run(self) -> list[object]:
        """Put back what the run changed. Gives the holders that have been changed since, too."""
        mixed = []
        for key, left in self._left.items():
            _, holder, held = self._old.holders[key]
            if is_same(left, now := contents(holder)):
                put(holder, held)
            elif type(holder) is not Global and not is_same(held, now):
                mixed.append(key)
        return mixed

    def _with_the_same_draws(self, new: Program) -> Program:
        """A line such as `gap = random.randint(1, 9)` is not edited by running its cell again."""
        cells, changed, undone = cells_run(), set(new.changed_since(self._old)), False
        for name in changed & new.globals.keys() & self._old.globals.keys():
            was, now = _setting(name, cells[: self._cells]), _setting(name, cells)
            if not (was and now and was.text == now.text and changed.isdisjoint(now.uses)):
                continue
            if _DRAWS_BY_CHANCE.search(now.text) and not (now.is_definition or now.is_import):
                for owner, holder, held in self._old.holders.values():
                    if owner == name:
                        put(holder, held)
                undone = True
        return Program(new.values) if undone else new


def _setting(name: str, cells: list[str]) -> Statement | None:
    """The last statement in these cells that gave `name` a value."""
    statements = (each for cell in cells[::-1] for each in parse_cell(cell).statements[::-1])
    return next((each for each in statements if name in each.binds), None)
