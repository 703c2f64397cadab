"""The errors that drawing raises, and the checks on arguments that lead to them."""

import numbers
import reprlib
from typing import Any

try:
    from _tkinter import TclError as _TclError
except ImportError:  # many Pythons come without Tk

    class _TclError(Exception):  # type: ignore[no-redef]
        pass


TclError = _TclError

OBJ_ALREADY_DRAWN = "Object currently drawn"
UNSUPPORTED_METHOD = "Object doesn't support operation"
BAD_OPTION = "Illegal option value"

FAR = 1e100  # beyond this a number is as good as infinite

_short = reprlib.Repr()
_short.maxother = _short.maxstring = 60


class _ForBeginners(Exception):
    def _render_traceback_(self) -> list[str]:
        """IPython shows this in place of a traceback through the kit."""
        from kit.explain import explain

        return explain(self).splitlines()


class GraphicsError(_ForBeginners):
    """A window or a shape was asked for something that it cannot do."""


class BadArgument(GraphicsError, TypeError, ValueError):
    """A wrong argument. The desktop library raises either built-in error, so this is both."""


class BadTitle(GraphicsError, AssertionError):
    """A window's title was not a string."""


class NotInNotebooks(GraphicsError, AttributeError):
    """A part of Tk that the kit does not have."""


class NoSuchMethod(GraphicsError, AttributeError):
    """A shape was asked for a method that it does not have."""


class PictureError(_ForBeginners, _TclError):
    """An unknown colour, file or pixel, which on the desktop is Tk's own error."""


def show(value: object) -> str:
    """`value` as the learner would write it, cut short if it is long."""
    return _short.repr(value)


def bad_call(name: str, needs: str, args: tuple[Any, ...], remedy: str) -> BadArgument:
    """The error for a call with the wrong arguments: what it needs, what it got, what to try."""
    got = f"{name}({', '.join(map(show, args))})"
    why = ""
    if any(isinstance(arg, numbers.Real) and not is_number(arg) for arg in args):
        why = "\nnan and inf come from a sum that went wrong, such as a speed that keeps growing."
    elif any(callable(arg) and not isinstance(arg, type) for arg in args):
        why = "\nOne of those is a function or a method. Is the () missing after its name?"
    return BadArgument(f"{name} needs {needs}, but got {got}.{why}\nTry: {remedy}")


def is_number(value: Any) -> bool:
    """Whether `value` is one finite number, NumPy's included."""
    try:
        return bool(-FAR < float(value) < FAR) and not isinstance(value, str | bytes)
    except (TypeError, ValueError, OverflowError):
        return False


def as_number(value: Any) -> float | None:
    """`value` as a finite float, or None. Like the desktop library, this reads "12" as 12."""
    try:
        number = float(value)
    except (TypeError, ValueError, OverflowError):
        return None
    return number if -FAR < number < FAR else None


class _Missing:
    def __repr__(self) -> str:
        return "<nothing>"


# The default of required arguments, so that leaving one out gets the kit's message, not Python's.
MISSING: Any = _Missing()


def given(*args: Any) -> tuple[Any, ...]:
    """The arguments that the caller really passed."""
    return tuple(arg for arg in args if arg is not MISSING)
