"""Puts an error in a beginner's terms: their own lines, what went wrong, and what to try."""

import re
import traceback
from collections.abc import Iterable
from types import FrameType

from kit.explain.containers import container_slip
from kit.explain.expressions import slip_behind
from kit.explain.lines import Diagnosis, Line, own_lines, quote
from kit.explain.names import (
    bad_call,
    misspelt_init,
    near_miss,
    unknown_attribute,
    unknown_name,
)

__all__ = [
    "Diagnosis",
    "Line",
    "diagnose",
    "explain",
    "misspelt_init",
    "near_miss",
    "own_lines",
    "quote",
]

_LONGEST_ERROR = 600

_ADVICE: dict[type[BaseException], str] = {
    RecursionError: "A function keeps calling itself. It needs a case in which it stops.",
    ZeroDivisionError: "Something is divided by zero. Deal with that case before you divide.",
    IndexError: (
        "Positions start at 0, so the last is the length minus 1. "
        "If the list can be short or empty, test its len() first."
    ),
    KeyError: "The dictionary has no such key. Print it to see which keys it has.",
    MemoryError: "Your code used up the memory. Look for something that grows without end.",
    SyntaxError: "Look for a missing colon, bracket or quote, on this line or the one before.",
}

# Their parameters. From Python 3.14, randint does not call randrange.
_RANGES = {"randrange": ("start", "stop", "step"), "randint": ("a", "b")}


# Python's and NumPy's words for a beginner's first slips with files and arrays.
_BY_WORDS = {
    "I/O operation on closed file": (
        "A file closes when its `with` block ends. Indent this line so that it is inside the block."
    ),
    "UnsupportedOperation: not readable": 'Leave out the "w", which empties the file for writing.',
    "UnsupportedOperation: not writable": 'To write a file, give open "w" after the name.',
    "truth value of an array": (
        "Comparing arrays gives one answer for each number, and `if` needs just one."
        " Compare a length or a dot product instead. a * b is an array; np.dot(a, b) is a number."
    ),
    "Cannot cast ufunc": (
        "This array holds whole numbers, so += and -= cannot put fractions in it."
        " Write a = a + b, or make it with np.array([x, y], float)."
    ),
    "bitwise_xor": "^ is not a power in Python. Write ** 2.",
    "for ^: 'float'": "^ is not a power in Python. Write ** 2.",
    "argument for array() given by name": "np.array takes one list: np.array([x, y], dtype=float).",
    "as a data type": "np.array takes one list. Write np.array([x, y]), with square brackets.",
}


def explain(error: BaseException) -> str:
    """Plain text for a beginner: their own lines only, the error, and what to try."""
    found = diagnose(error)
    lines = own_lines(traceback.walk_tb(error.__traceback__))
    return "\n".join(filter(None, [quote(lines), found.problem, found.advice]))


def diagnose(error: BaseException, defined: Iterable[str] = ()) -> Diagnosis:
    """The most specific account of `error`. `defined` is more names that may have been meant."""
    frames = [frame for frame, _ in traceback.walk_tb(error.__traceback__)]
    try:
        text = str(error)[:_LONGEST_ERROR]
    except Exception:  # The learner's own exception class may have a broken __str__.
        text = ""
    headline = f"{type(error).__name__}: {text}" if text else type(error).__name__

    if isinstance(error, SystemExit):
        advice = "To leave a loop, use break. To leave a function, use return."
        return Diagnosis("Your code called exit(), which stops all of Python.", advice, "exit")
    if text.startswith("Object currently drawn"):
        advice = "Draw each shape once. After that, move() is enough to change where it is."
        return Diagnosis(
            "This shape is drawn twice: it is in a window already.", advice, "drawn-twice"
        )
    if slip := slip_behind(error, headline, defined) or container_slip(error, headline):
        return slip
    if type(error).__module__.startswith("kit."):
        # The kit's errors are written for beginners already.
        problem, _, advice = (text or headline).partition("\n")
        return Diagnosis(problem, advice)
    if frames and _is_randoms(frames[-1]) and frames[-1].f_code.co_name in _RANGES:
        return _bad_range(frames[-1], headline)

    found = None
    if isinstance(error, NameError) and frames:
        found = unknown_name(error, headline, frames[-1], defined)
    elif isinstance(error, AttributeError):
        found = unknown_attribute(error, headline)
    elif isinstance(error, TypeError):
        found = bad_call(text, frames)
    return found or _general(error, headline)


def _general(error: BaseException, headline: str) -> Diagnosis:
    for words, advice in _BY_WORDS.items():
        if words in headline:
            return Diagnosis(headline, advice)
    if isinstance(error, TypeError | AttributeError):
        if re.search(
            r"'(method|function|builtin_function_or_method)'|not (method|function)$", headline
        ):
            advice = "A method is named here but not called. Put () after its name."
            return Diagnosis(headline, advice, "method-not-called")
        if "NoneType" in headline:
            advice = (
                "A value here is None. Test for that before you use it, if it is meant to be."
                " If not: a function gives None when it ends without a return."
            )
            return Diagnosis(headline, advice)
        if "object is not callable" in headline:
            advice = (
                "What stands before ( is a value, not a function. To use the value, leave off the "
                "brackets. If you meant a function, does a variable have the same name?"
            )
            return Diagnosis(headline, advice)
    fallback = "Print the values that this line uses, to see which is not what you expect."
    advice = next((text for kind, text in _ADVICE.items() if isinstance(error, kind)), fallback)
    return Diagnosis(headline, advice)


def _is_randoms(frame: FrameType) -> bool:
    return frame.f_globals.get("__name__") == "random"


def _bad_range(frame: FrameType, headline: str) -> Diagnosis:
    given = (frame.f_locals.get(name) for name in _RANGES[frame.f_code.co_name])
    fraction = next((value for value in given if isinstance(value, float)), None)
    if fraction is None:
        return Diagnosis(headline, "randrange and randint need whole numbers, the smaller first.")
    return Diagnosis(
        f"randrange and randint need whole numbers, but got the float {fraction:.6}.",
        "Dividing with / always gives a float. Divide with //, or put int(...) around the number.",
        "float-randrange",
    )
