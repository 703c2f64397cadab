"""What a part uses to call the learner's code and to judge what comes back."""

import dis
import io
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from numbers import Real
from types import FunctionType, MethodType
from typing import Any

from kit.checks.step import NotYet
from kit.checks.values import describe, describe_call, plain, same

_KEPT = 20_000  # characters, at each end of what was printed


class Printout(io.TextIOBase):
    """Stands in for stdout, keeping the head and the tail of a flood."""

    encoding = "utf-8"

    def __init__(self) -> None:
        self.head = ""
        self.tail = ""
        self.length = 0

    def writable(self) -> bool:
        return True

    def write(self, text: str) -> int:
        room = _KEPT - len(self.head)
        self.head += text[:room]
        self.tail += text[room:]
        if len(self.tail) > 2 * _KEPT:
            self.tail = self.tail[-_KEPT:]
        self.length += len(text)
        return len(text)

    def getvalue(self) -> str:
        whole = len(self.head) + len(self.tail) == self.length
        return self.head + ("" if whole else "\n...\n") + self.tail

    def since(self, length: int) -> str:
        """What was printed after the first `length` characters."""
        return self.getvalue()[length - self.length :] if self.length > length else ""


@dataclass
class Call:
    """One call of the learner's code."""

    function: Callable[..., Any]
    text: str
    finished: bool = False
    value: Any = None
    printed: str = ""


@dataclass
class Log:
    """What has happened in the part that is running."""

    printout: Printout = field(default_factory=Printout)
    notes: list[str] = field(default_factory=list)
    last_call: Call | None = None
    spoilt: bool = False  # The answer changes a module, so no later part may share its worker.


_log = Log()


def new_log() -> Log:
    """Starts the record of another part."""
    global _log
    _log = Log()
    return _log


def printed() -> str:
    """What the learner's code has printed in this part. Of a flood, the head and the tail."""
    return _log.printout.getvalue()


def advise(text: str) -> None:
    """Adds a note that is shown even if the part passes."""
    if text not in _log.notes:
        _log.notes.append(text)


def call(function: Callable[..., Any], *args: Any) -> Any:
    """Calls `function`, so that any error report can say which call it was."""
    return _make(function, args).value


def expect_answer(function: Callable[..., Any], *args: Any) -> Any:
    """Calls `function` and gives its value, which must not be None."""
    made = _make(function, args)
    if problem := no_answer(made):
        raise problem
    return made.value


def expect(
    function: Callable[..., Any],
    *args: Any,
    returns: Any,
    within: float = 1e-6,
    advice: str = "",
    picture: Any = None,
    mistakes: Mapping[str, tuple[Any, str]] | None = None,
) -> Any:
    """Calls `function` and gives its value, which must match `returns`."""
    wanted = _snapshot(returns)
    made = _make(function, args)
    got = made.value
    if got is None and wanted is False and made.printed != "False":
        name = getattr(function, "__name__", "Your function")
        advise(f"{name} gives None for no. That works in an if, but return False is clearer.")
        got = False
    if same(got, wanted, within):
        return got

    message = f"{made.text} returned {describe(got)}, but it should return {describe(wanted)}."
    problem = no_answer(made) if got is not False else None
    if problem and problem.mistake:
        raise NotYet(
            f"{problem.message} It should return {describe(wanted)}.",
            problem.advice,
            picture,
            problem.mistake,
        )
    # Where None may mean "no", it is likelier a wrong test than a forgotten return.
    meant = False if got is None and wanted is True else got
    for slug, (wrong, its_advice) in (mistakes or {}).items():
        if same(meant, wrong, within) or same(got, wrong, within):
            raise NotYet(message, its_advice, picture, slug)
    general = problem.advice if problem else _wrong_kind(got, wanted)
    raise NotYet(message, " ".join(filter(None, [general, advice])), picture)


def no_answer(made: Call) -> NotYet | None:
    """The complaint, if `made` gave back nothing usable."""
    if isinstance(made.value, MethodType | FunctionType):
        name = made.value.__name__
        return NotYet(
            f"{made.text} returned {name} itself, without calling it.",
            f"Put parentheses after its name: {name}()",
            mistake="method-not-called",
        )
    if made.value is not None:
        return None
    if made.printed:
        return NotYet(
            f"{made.text} printed {describe(made.printed)}, but returned nothing.",
            "print only shows a value. Use return to give it to the code that called.",
            mistake="print-not-return",
        )
    advice = "A function gives None when it ends without reaching a return."
    return NotYet(f"{made.text} returned None.", advice)


def pass_on_if_crash(error: Exception) -> None:
    """Raises `error` again, to be explained at its line, unless a `raise` statement made it."""
    last = error.__traceback__
    while last and last.tb_next:
        last = last.tb_next
    if last and dis.opname[last.tb_frame.f_code.co_code[last.tb_lasti]] != "RAISE_VARARGS":
        raise error


def _make(function: Callable[..., Any], args: tuple[Any, ...]) -> Call:
    # The text is written first, because the learner's code may change its arguments.
    made = _log.last_call = Call(function, describe_call(function, args))
    before = _log.printout.length
    made.value = function(*args)
    made.printed = _log.printout.since(before).strip()
    made.finished = True
    return made


def _snapshot(value: Any) -> Any:
    """A copy of plain data, since the expected value may also be an argument."""
    value = plain(value)
    if type(value) in (list, tuple, set):
        return type(value)(map(_snapshot, value))
    if type(value) is dict:
        return {key: _snapshot(item) for key, item in value.items()}
    return value


def _wrong_kind(got: Any, wanted: Any) -> str:
    if isinstance(got, str) and isinstance(wanted, Real):
        return "That is text. Return the value itself, without quotes or str()."
    if type(got).__name__ == "Point" and isinstance(wanted, Real):
        return "That is a Point. Its getX() and getY() give numbers."
    return ""
