"""Records one run of a trial: a call line by line, or a game frame by frame."""

import sys
from collections.abc import Sequence
from gc import get_referents
from types import FrameType, FunctionType, ModuleType
from typing import Any

from kit.checks.engine.runs import Run, RunLister, Trace, has_returned
from kit.checks.helpers.calls import Log
from kit.checks.helpers.mistakes import NotYet
from kit.graphics import GraphWin
from kit.isolation.runner import TimedOut
from kit.screens.base import Surface
from kit.screens.headless import TimeUp
from kit.screens.history import MOST_PRINTED, History
from kit.screens.recording.model import Failure, Moment, Recording, Scope
from kit.screens.recording.printing import PrintTap
from kit.screens.recording.snapshot import Snapshot, VariableReader
from kit.screens.recording.values import Copier
from kit.source.ownership import is_learners

MOST_STEPS = 1000
DEEPEST = 40
RETURNED = "(returned)"
_PART_OF_A_LINE = ("<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>", "<module>")
_MOST_SEARCHED = 3000


class Cut(BaseException):
    """Ends a call that is known to be endless, once enough of it has been recorded."""


class _Recorder(RunLister):
    """Looks inside the run with this `number`, and any `others`."""

    def __init__(
        self, answers: Sequence[object], log: Log, number: int, others: Sequence[int] = ()
    ) -> None:
        super().__init__(answers, log)
        self.number = number
        self.opens_at = -1  # the moment to show first
        self._wanted = {number, *others}
        self.cut = ""  # why the recording has a gap, if it has one
        self.failure: Failure | None = None
        self._tap: PrintTap | None = None

    @property
    def run(self) -> Run | None:
        return self.runs[self.number] if self.number < len(self.runs) else None

    def on_enter(self, run: Run, frame: FrameType) -> Trace | None:
        if run.number > max(self._wanted):
            sys.settrace(None)
        if run.number not in self._wanted:
            return None
        if self._tap is None:
            self._tap = PrintTap(self._note_printed)
            self._start(run, frame)
        return self._follow(frame)

    def on_leave(self, run: Run) -> None:
        if self._tap:
            self._tap.remove()
            self._tap = None
            self._end(run, run.error)

    def recording(self, error: BaseException | None) -> Recording | None:
        """What was recorded. `error` ended the trial."""
        if (run := self.run) is None:
            return None
        if not run.is_over:  # Python stops tracing at an error in the tracer, such as a time limit.
            self._end(run, error)
        moments = self._moments()
        return Recording.of(run.text, moments, self.failure) if moments else None

    def _start(self, run: Run, frame: FrameType) -> None:
        raise NotImplementedError

    def _follow(self, frame: FrameType) -> Trace | None:
        return None

    def _note_printed(self, text: str) -> None:
        raise NotImplementedError

    def _end(self, run: Run, error: BaseException | None) -> None:
        raise NotImplementedError

    def _moments(self) -> list[Moment]:
        raise NotImplementedError


def _is_a_crash(error: BaseException | None) -> bool:
    """Whether `error` is the learner's own, and not the check's way to stop their code."""
    exited = isinstance(error, SystemExit) and not isinstance(error, TimeUp)
    return exited or (isinstance(error, Exception) and not isinstance(error, NotYet | TimedOut))


class GameRecorder(_Recorder):
    """Turns recording on in whichever screen the check has chosen for the game."""

    _history: History | None = None

    def _start(self, run: Run, frame: FrameType) -> None:
        if screen := run.screen:
            screen.recording = screen.variables = True
            for surface in screen.surfaces():
                surface.history = History()

    def _surfaces(self) -> list[Surface]:
        screen = self.run and self.run.screen
        every = [win._surface_ for win in screen.windows] if screen else []
        return [surface for surface in every if surface.history]

    def _note_printed(self, text: str) -> None:
        for surface in self._surfaces():
            if surface.history:
                surface.history.note_printed(text)

    def _end(self, run: Run, error: BaseException | None) -> None:
        surfaces = self._surfaces()
        if not (surfaces and run.screen):
            return
        surface = max(
            surfaces[::-1], key=lambda each: len(each.history.moments()) if each.history else 0
        )
        if history := surface.history:
            # A pilot objects before its frame is recorded, so that frame is added here.
            history.add(run.screen.now, *surface.source.traced_frame(), read=error is None)
            if error is not None:
                history.fail(error)
            self.failure = history.failure if _is_a_crash(error) else None
            self._history = history
        run.screen.recording = run.screen.variables = False
        for each in surfaces:
            each.history = None

    def _moments(self) -> list[Moment]:
        return self._history.moments() if self._history else []


class LineRecorder(_Recorder):
    """Takes a moment before each line of the learner's, and as each of their functions returns."""

    def __init__(
        self,
        answers: Sequence[object],
        log: Log,
        number: int,
        others: Sequence[int],
        is_endless: bool,
    ) -> None:
        super().__init__(answers, log, number, others)
        self._is_endless = is_endless
        self._steps: list[Moment] = []
        self._reader = VariableReader()
        self._printed = ""
        self._depth = 0
        self._window: GraphWin | None = None
        self._windows_before = 0

    def _start(self, run: Run, frame: FrameType) -> None:
        if self.opens_at < 0:
            if (
                self.cut or len(self._steps) > MOST_STEPS // 2
            ):  # Keep room for the one that matters.
                self._steps, self.cut = [], ""
            self._window, self.failure = None, None
            self.opens_at = len(self._steps) if run.number == self.number else -1
        self._window = _window_in(list(frame.f_locals.values())) or self._window
        self._windows_before = len(run.screen.windows) if run.screen else 0

    def _follow(self, frame: FrameType) -> Trace | None:
        code = frame.f_code
        is_outermost = self._depth == 0
        if not is_outermost and (
            self.cut or code.co_name in _PART_OF_A_LINE or not is_learners(code.co_filename)
        ):
            return None
        self._depth += 1
        if self._depth > DEEPEST:
            self.cut = f"after {DEEPEST} calls inside one another"
        return self._on_event

    def _on_event(self, frame: FrameType, event: str, value: Any) -> Trace:
        if event == "line" and len(self._steps) >= MOST_STEPS:
            self.cut = self.cut or f"after {MOST_STEPS} steps"
        if event == "line" and self.cut:
            frame.f_trace_lines = False
            if self._is_endless:
                raise Cut
        elif event == "line":
            self._add(self._reader.snapshot(frame))
        elif event == "return":
            self._depth -= 1
            if has_returned(frame) and not (self.cut and self._depth):
                snapshot = self._reader.snapshot(frame)
                is_init = frame.f_code.co_name == "__init__" and value is None
                self._add(snapshot if is_init else _with_returned(snapshot, value))
        return self._on_event

    def _note_printed(self, text: str) -> None:
        self._printed += text
        if len(self._printed) > MOST_PRINTED:
            self._printed = "…" + self._printed[-MOST_PRINTED:]

    def _add(self, snapshot: Snapshot) -> None:
        screen = self.runs[-1].screen
        if screen and len(screen.windows) > self._windows_before:
            self._window = screen.windows[-1]
        picture = self._window._surface_.source.frame() if self._window else None
        scopes = tuple(
            scope
            for scope in snapshot.scopes
            if not (scope.place and scope.place.function.endswith(_PART_OF_A_LINE))
        )
        self._steps.append(Moment(len(self._steps), picture, (), scopes, self._printed))
        self._printed = ""

    def _end(self, run: Run, error: BaseException | None) -> None:
        self._depth = 0
        if error is None or isinstance(error, Cut):
            return
        snapshot, failure = self._reader.at_error(error)
        if failure.place:
            self._add(snapshot)
            self.failure = failure if _is_a_crash(error) else None

    def _moments(self) -> list[Moment]:
        return self._steps


def _with_returned(snapshot: Snapshot, value: object) -> Snapshot:
    inner, *outer = snapshot.scopes
    values = (*inner.values, *Copier().variables([value]))
    return snapshot._replace(scopes=(Scope(inner.place, (*inner.names, RETURNED), values), *outer))


def _window_in(values: list[object]) -> GraphWin | None:
    """The nearest window that these values hold, as a pipe's rectangles hold theirs."""
    seen = set(map(id, values))
    for value in values:
        if issubclass(type(value), GraphWin):
            win: Any = value
            return None if vars(win).get("stray") else win
        if len(values) < _MOST_SEARCHED and not issubclass(
            type(value), type | ModuleType | FunctionType
        ):
            parts = [part for part in get_referents(value)[:100] if id(part) not in seen]
            seen.update(map(id, parts))
            values += parts
    return None
