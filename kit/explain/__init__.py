"""Puts an error in a beginner's terms: their own lines, what went wrong, and what to try."""

import contextlib
import re
import traceback
import warnings
from collections.abc import Iterable
from types import FrameType, MethodType

from kit.explain import attributes, calls, containers, libraries, names, operators
from kit.explain.calls import hidden_method
from kit.explain.lines import Diagnosis, Line, own_lines, quote
from kit.explain.origins import as_given
from kit.explain.site import Site, is_learners_entry
from kit.explain.spelling import misspelt_init, near_miss
from kit.explain.values import is_theirs
from kit.source.functions import methods_of

__all__ = [
    "Diagnosis",
    "Line",
    "diagnose",
    "explain",
    "hidden_method",
    "misspelt_init",
    "near_miss",
    "own_lines",
    "quote",
]

_LONGEST_ERROR = 600

# Each is given the failing expression, and says nothing unless it has evidence. The first wins.
_RULES = (
    calls.recursion,
    names.unknown_name,
    libraries.bad_import,
    libraries.file_state,
    operators.array_as_test,
    containers.bad_loop,
    containers.bad_unpacking,
    containers.bad_index,
    attributes.unknown_attribute,
    operators.bad_operands,
    calls.bad_call,
    calls.bad_argument,
    libraries.refused,
)
# The kit's own errors are written for beginners already, but cannot see where a value came from.
_RULES_FOR_THE_KIT = (attributes.shape_class, calls.bad_argument)

# Errors whose kind alone is the evidence.
_ADVICE: dict[type[BaseException], str] = {
    MemoryError: "Your code used up the memory. Look for something that grows without end.",
    SyntaxError: "Look for a missing colon, bracket or quote, on this line or the one before.",
}


def explain(error: BaseException) -> str:
    """Plain text for a beginner: their own lines only, the error, and what to try."""
    found = diagnose(error)
    lines = own_lines(traceback.walk_tb(error.__traceback__))
    return "\n".join(filter(None, [quote(lines), found.problem, found.advice]))


def diagnose(error: BaseException, defined: Iterable[str] = ()) -> Diagnosis:
    """The most specific account of `error`. `defined` is more names that may have been meant."""
    try:
        text = str(error)[:_LONGEST_ERROR].replace("_StandIn", "function")
    except Exception:  # The learner's own exception class may have a broken __str__.
        text = ""
    headline = f"{type(error).__name__}: {text}" if text else type(error).__name__

    if isinstance(error, SystemExit):
        advice = "To leave a loop, use break. To leave a function, use return."
        return Diagnosis("Your code called exit(), which stops all of Python.", advice, "exit")
    if text.startswith("Object currently drawn"):
        advice = (
            "Draw each shape once. After that, move() is enough to change where it is."
            " To bring it to the front, undraw() it before you draw it again."
        )
        return Diagnosis(
            "This shape is drawn twice: it is in a window already.", advice, "drawn-twice"
        )
    if isinstance(error, TypeError) and text.startswith("__init__() should return None"):
        advice = (
            "Delete the return in __init__: Python hands back the new object by itself. "
            "Keep what the other methods need in self."
        )
        return Diagnosis(headline, advice, "init-returns")

    plain = Diagnosis(headline, next((v for k, v in _ADVICE.items() if isinstance(error, k)), ""))
    if ours := type(error).__module__.startswith("kit."):
        plain = Diagnosis(*(text or headline).partition("\n")[::2])
    # A fault in explaining must never hide the error itself.
    with contextlib.suppress(Exception), warnings.catch_warnings(action="ignore"):
        return _from_evidence(error, plain, defined, ours)
    return plain


def _from_evidence(
    error: BaseException, plain: Diagnosis, defined: Iterable[str], ours: bool
) -> Diagnosis:
    stack, entry = [], error.__traceback__
    while entry:
        stack.append(entry)
        entry = entry.tb_next
    found, values = None, ""
    if any(map(is_learners_entry, stack)):
        site = Site(error, stack, defined)
        values = "" if ours else site.values()
        if values and not isinstance(error, NameError):
            values = f"{values} {as_given(site)}".strip()
        for rule in _RULES_FOR_THE_KIT if ours else _RULES:
            with contextlib.suppress(Exception):
                found = found or rule(site)
    if not found and not ours:
        found = _of_their_class(error, [each.tb_frame for each in stack])
    found = found or Diagnosis("", plain.advice)
    problem = "\n".join(filter(None, [plain.problem, found.problem, values]))
    return found._replace(problem=problem)


def _of_their_class(error: BaseException, frames: list[FrameType]) -> Diagnosis | None:
    """The kit used the learner's class, so there is no expression of theirs to look at."""
    if isinstance(error, AttributeError) and is_theirs(type(error.obj)):
        return misspelt_init(type(error.obj)) or attributes.never_set(error.obj, error.name or "")
    named = re.match(r"(?:.*\.)??(\w+)(?:\.(\w+))?\(\) takes", str(error))
    if not isinstance(error, TypeError) or not named:
        return None
    for frame in reversed(frames):
        for value in [*frame.f_locals.values(), *frame.f_globals.values()]:
            for item in value[:10] if type(value) in (list, tuple) else [value]:
                owner = item.__self__ if isinstance(item, MethodType) else item
                for cls in (owner if isinstance(owner, type) else type(owner)).__mro__:
                    if cls.__name__ == named[1] and is_theirs(cls):
                        method = methods_of(cls).get(named[2])
                        return calls.without_self(method) if method else misspelt_init(cls)
    return None
