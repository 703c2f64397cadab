"""Lists the runs of a trial: each time that the check goes into the learner's code."""

import dis
import linecache
import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from types import CodeType, FrameType
from typing import Any

from kit.checks.helpers.calls import Call, Log
from kit.checks.helpers.values import describe, plain
from kit.screens import headless
from kit.screens.recording.values import is_learners_class
from kit.source.functions import codes_in, functions_of

FEWEST_FRAMES = 3  # of a game. Code that pauses less often is better followed line by line.

_PAUSE = headless.Headless.sleep.__code__

Trace = Callable[[FrameType, str, Any], Any]


@dataclass
class Run:
    """One `call`, or one function that the check called by itself."""

    number: int
    name: str
    text: str
    arguments: list[str]
    call: Call | None
    screen: headless.Headless | None
    frames: int = 0
    error: BaseException | None = None
    is_over: bool = False

    @property
    def is_game(self) -> bool:
        is_piloted = bool(self.screen and self.screen.pilot)
        return self.frames >= (1 if is_piloted else FEWEST_FRAMES)


def own_codes(answers: Sequence[object]) -> list[CodeType]:
    """The learner's code that a check can call, where its source is known."""
    functions = functions_of(part for answer in answers for part in _callables_in(answer))
    return [
        code
        for function in functions
        if linecache.getlines(function.__code__.co_filename)
        for code in codes_in(function.__code__)
    ]


def _callables_in(answer: object) -> Iterator[object]:
    """What `answer` is or holds. A reference program is never among these."""
    if type(answer) in (list, tuple, dict):
        items: Any = answer
        yield from items.values() if type(answer) is dict else items
        return
    yield answer
    if hasattr(type(answer), "__func__") or type(answer).__name__ == "_lru_cache_wrapper":
        yield getattr(answer, "__func__", None) or getattr(answer, "__wrapped__", None)
    kind = answer if isinstance(answer, type) else type(answer)
    yield kind
    for member in (each for base in kind.__mro__ for each in vars(base).values()):
        if isinstance(member, property):
            yield from (member.fget, member.fset)
        elif isinstance(member, staticmethod | classmethod):
            yield member.__func__


def has_returned(frame: FrameType) -> bool:
    """Python's "return" event also comes when an exception leaves a function."""
    return dis.opname[frame.f_code.co_code[frame.f_lasti]].startswith(("RETURN", "YIELD"))


class RunLister:
    """Traces a trial. A subclass can look inside one of the runs."""

    def __init__(self, answers: Sequence[object], log: Log) -> None:
        self.runs: list[Run] = []
        self.log = log
        self.codes = own_codes(answers)
        self._own = set(map(id, self.codes))  # Hashing code is slow.
        self._is_inside = False

    def trace(self, trial: Callable[[], object]) -> None:
        """Calls `trial`."""
        before = sys.gettrace()
        sys.settrace(self._on_call)
        try:
            trial()
        finally:
            sys.settrace(before)

    def on_enter(self, run: Run, frame: FrameType) -> Trace | None:
        """A function starts in `run`, the outermost first. Gives what is to trace its lines."""
        return None

    def on_leave(self, run: Run) -> None:
        """The outermost function of `run` is over."""

    def _on_call(self, frame: FrameType, event: str, arg: Any) -> Trace | None:
        if self._is_inside:
            if frame.f_code is _PAUSE:
                self.runs[-1].frames += 1
            return self.on_enter(self.runs[-1], frame)
        if id(frame.f_code) not in self._own:
            return None
        made = self.log.running
        if not (made and self.runs and self.runs[-1].call is made):
            self.runs.append(self._new_run(frame, made))
        run = self.runs[-1]
        self._is_inside, run.is_over = True, False
        lines = self.on_enter(run, frame)
        frame.f_trace_lines = lines is not None

        def outermost(frame: FrameType, event: str, arg: Any) -> Trace:
            if lines:
                lines(frame, event, arg)
            if event == "exception":
                run.error = arg[1].with_traceback(arg[2])
            elif event == "return":
                run.error = None if has_returned(frame) else run.error
                self._is_inside, run.is_over = False, True
                self.on_leave(run)
            return outermost

        return outermost

    def _new_run(self, frame: FrameType, made: Call | None) -> Run:
        code, screen = frame.f_code, headless.chosen()
        if made:
            name = made.text.partition("(")[0].rpartition(".")[2]
            arguments = list(map(_quoted, made.args))
            return Run(len(self.runs), name, made.text, arguments, made, screen)
        names, values = code.co_varnames[: code.co_argcount], frame.f_locals
        arguments = [_quoted(values.get(each)) for each in names if each != "self"]
        name = called = code.co_name
        if names[:1] == ("self",):
            owner = type(values.get("self")).__name__
            name, called = (
                (owner, owner) if name == "__init__" else (name, f"{owner.lower()}.{name}")
            )
        return Run(
            len(self.runs), name, f"{called}({', '.join(arguments)})", arguments, None, screen
        )


def _quoted(value: object) -> str:
    """As the checklist would quote it, but without running the learner's `__repr__`."""
    if issubclass(type(value), set) and not is_learners_class(type(value)):
        value = set(value)  # type: ignore[call-overload]
    if type(value).__name__ == "GraphWin" or _is_plain(plain(value)):
        return describe(value)
    return type(value).__name__.lower()


def _is_plain(value: Any, depth: int = 0) -> bool:
    if type(value) in (list, tuple, set):
        return depth < 4 and all(
            _is_plain(plain(item), depth + 1) for item, _ in zip(value, range(12), strict=False)
        )
    return type(value) in (type(None), bool, int, float, str)
