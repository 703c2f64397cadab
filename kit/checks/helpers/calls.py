"""What a part uses to call the learner's code and to judge what comes back."""

import copy
import dis
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from numbers import Real
from types import FunctionType, MethodType
from typing import Any

from kit.checks.helpers.mistakes import Mistake, NotYet
from kit.checks.helpers.values import describe, describe_call, equals_anything, plain, same
from kit.games.guard import why_none
from kit.isolation.printout import Printout

_NEW_ARRAY = (
    "+=, -=, *= and v[0] = ... change the caller's array too. Make a new one, as in v = v + change."
)
_NEW_CONTAINER = "The code that called still needs it as it was. Build a new one, or change a copy."


@dataclass
class Call:
    """One call of the learner's code."""

    function: Callable[..., Any]
    args: tuple[Any, ...]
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
    running: Call | None = None
    subject: object = None  # The call or the window that the failure is about.
    spoilt: bool = False  # The answer changes a module, so no later part may share its worker.
    endless: set[object] = field(default_factory=set)  # What timed out, and is not worth a retry.


_log = Log()


def new_log() -> Log:
    """Starts the record of another part."""
    global _log
    _log = Log()
    return _log


def current_log() -> Log:
    return _log


def printed() -> str:
    """What the learner's code has printed in this part. Of a flood, the head and the tail."""
    return _log.printout.getvalue()


def advise(text: str) -> None:
    """Adds a note that is shown even if the part passes."""
    if text not in _log.notes:
        _log.notes.append(text)


def blame(subject: object) -> None:
    """Says which `Call`, or which game's window, the coming failure is about.

    A learner who watches the failure is shown that one. A part needs this only if it goes on
    to other calls or games before it fails, and its message does not quote the call.
    """
    _log.subject = subject


def blame_call(name: str, index: int) -> None:
    """As `blame`, for the check's call of the function with this name, counting from 0."""
    _log.subject = name, index


def call(function: Callable[..., Any], *args: Any) -> Any:
    """Calls `function`, so that any error report can say which call it was."""
    return make_call(function, args).value


def expect_answer(function: Callable[..., Any], *args: Any) -> Any:
    """Calls `function` and gives its value, which must not be None."""
    return answer_of(make_call(function, args))


def answer_of(made: Call) -> Any:
    """The value of a call, which must not be None."""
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
    made = make_call(function, args)
    got = read_answer(made, wanted)
    if same(got, wanted, within):
        return got
    # Where None may mean "no", it is likelier a wrong test than a forgotten return.
    meant = False if got is None and wanted is True else got
    known = (
        Mistake(slug, its_advice)
        for slug, (wrong, its_advice) in (mistakes or {}).items()
        if same(meant, wrong, within) or same(got, wrong, within)
    )
    raise wrong_answer(made, wanted, next(known, None), advice, picture)


def call_on_copies(function: Callable[..., Any], *args: Any, keep_arguments: bool = False) -> Call:
    """Calls `function` on copies of `args`.

    Changing one fails the part if the task says to `keep_arguments`, and otherwise earns a note.
    """
    made = make_call(function, copy.deepcopy(args))
    for before, after in zip(args, made.args, strict=True):
        if not same(after, before, 0) and _is_data(before) and same(before, before, 0):
            message = (
                f"{made.text} changed what it was given: "
                f"{describe(before)} became {describe(after)}."
            )
            is_array = any(hasattr(each, "dtype") for each in [before, *_items(before)])
            advice = _NEW_ARRAY if is_array else _NEW_CONTAINER
            if keep_arguments:
                raise NotYet(message, advice, mistake="changed-argument")
            if not any(note.endswith(advice) for note in _log.notes):
                advise(f"{message} {advice}")
    return made


def read_answer(made: Call, wanted: Any) -> Any:
    """What `made` returned. None passes for False, with a note."""
    if made.value is None and wanted is False and made.printed != "False":
        name = getattr(made.function, "__name__", "Your function")
        advise(f"{name} gives None for no. That works in an if, but return False is clearer.")
        return False
    return made.value


def wrong_answer(
    made: Call, wanted: Any, mistake: Mistake | None, advice: str, picture: Any
) -> NotYet:
    """The complaint about a call that should have returned `wanted`."""
    blame(made)
    problem = no_answer(made)
    if problem and problem.mistake:
        message = f"{problem.message} It should return {describe(wanted)}."
        return NotYet(message, problem.advice, picture, problem.mistake)
    got = made.value
    message = f"{made.text} returned {describe(got)}, but it should return {describe(wanted)}."
    if wanted is None and describe(got) in ("inf", "-1", "False", "'None'"):
        advice = f"Where there is no answer, the task asks for None, and not {describe(got)}."
    general = problem.advice if problem else _wrong_kind(got, wanted, made.args)
    return NotYet(message, " ".join(filter(None, [general, advice])), picture).put_down_to(mistake)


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
    return NotYet(f"{made.text} returned None.", why_none(made.function))


def pass_on_if_crash(error: Exception) -> None:
    """Raises `error` again, to be explained at its line, unless a `raise` statement made it."""
    last = error.__traceback__
    while last and last.tb_next:
        last = last.tb_next
    if last and dis.opname[last.tb_frame.f_code.co_code[last.tb_lasti]] != "RAISE_VARARGS":
        raise error


def make_call(function: Callable[..., Any], args: tuple[Any, ...]) -> Call:
    """Calls `function`, and gives the whole record of the call."""
    # The text is written first, because the learner's code may change its arguments.
    made = _log.last_call = Call(function, args, describe_call(function, args))
    before = _log.printout.length
    outer, _log.running = _log.running, made
    try:
        made.value = function(*args)
    finally:
        _log.running = outer
    made.printed = _log.printout.since(before).strip()
    made.finished = True
    if equals_anything(made.value):
        raise NotYet(
            f"{made.text} returned an object that says it is equal to everything.",
            "Return the value itself.",
            mistake="equals-anything",
        )
    return made


def _items(value: Any) -> list[Any]:
    if isinstance(value, dict):
        return list(value.values())
    return list(value) if isinstance(value, list | tuple | set) else []


def _is_data(value: Any) -> bool:
    """Whether a copy of `value` compares equal to it, unlike an object of a plain class."""
    comparable = value is None or any("__eq__" in vars(base) for base in type(value).__mro__[:-1])
    return comparable and all(map(_is_data, _items(value)))


def _snapshot(value: Any) -> Any:
    """A copy of plain data, since the expected value may also be an argument."""
    value = plain(value)
    if type(value) in (list, tuple, set):
        return type(value)(map(_snapshot, value))
    if type(value) is dict:
        return {key: _snapshot(item) for key, item in value.items()}
    return value


def _wrong_kind(got: Any, wanted: Any, args: tuple[Any, ...]) -> str:
    if any(got is each for each in args):
        return ""
    if isinstance(got, str) and isinstance(wanted, Real):
        return "That is text. Return the value itself, without quotes or str()."
    if type(got).__name__ == "Point" and isinstance(wanted, Real):
        return "That is a Point. Its getX() and getY() give numbers."
    return ""
