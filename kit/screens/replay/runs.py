"""A taped run of a game, and its replay through the code as it now is."""

from __future__ import annotations

import io
import math
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from typing import Any, NamedTuple

from kit.screens.base import Screen
from kit.screens.recording.model import Scope
from kit.screens.recording.showing import Showing
from kit.screens.recording.snapshot import VariableReader
from kit.screens.replay import verdicts
from kit.screens.replay.film import MOST_BYTES, Film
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
            replay = Replaying(self.tape, film, math.inf if changed else self._last_safe_picture())
            _run(replay, new)
        control, old_scopes = None, dict[int, tuple[Scope, ...]]()
        if (found := replay.difference or replay.misprint) and replay.stopped_at is None:
            # Only if the old code repeats itself this far is the difference the edit's.
            wanted = film.old_numbers() | {found.number}
            control = self._run_old_code(wanted, old_scopes) if changed else replay
        mixed = [new.holders[key][0] for key in touched if key in new.holders]
        verdict = verdicts.judge(replay, control, changed, self._old, new, mixed)
        return Outcome(verdict, film.showing(verdict.words, old_scopes), replay.advice)

    def _run_old_code(self, wanted: set[int], scopes: dict[int, tuple[Scope, ...]]) -> Replaying:
        """Also fills `scopes` with its variables at the pictures `wanted`, for the ghost's plot."""
        reader, room = VariableReader(), MOST_BYTES

        def read(number: int) -> None:
            nonlocal room
            if number in wanted and room > 0:
                scopes[number], size = reader.snapshot()
                room -= size

        control = Replaying(self.tape, through=min(max(wanted), self._last_safe_picture()))
        control.on_match = read
        with self._variables_kept():
            _put_back(self._old)
            _run(control, self._old)
        return control

    def _last_safe_picture(self) -> float:
        """Code that got stuck would get stuck again after this one."""
        stuck = self.tape.ending is not None and self.tape.ending.kind == "stuck"
        return len(self.tape.shown) - 1 if stuck else math.inf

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


def _run(replay: Replaying, program: Program) -> None:
    try:
        with redirect_stdout(_Nowhere()), redirect_stderr(_Nowhere()):
            replay.run(program.call)
    finally:
        _put_back(program)


def _put_back(program: Program) -> None:
    for _, holder, held in program.holders.values():
        put(holder, held)


def _setting(name: str, cells: list[str]) -> Statement | None:
    """The last statement in these cells that gave `name` a value."""
    statements = (each for cell in cells[::-1] for each in parse_cell(cell).statements[::-1])
    return next((each for each in statements if name in each.binds), None)
