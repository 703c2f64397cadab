"""Puts an error in a beginner's terms: their own lines, what went wrong, and what to try."""

import difflib
import linecache
import os
import re
import traceback
from collections.abc import Iterable, Iterator
from itertools import groupby
from types import CodeType, FrameType, FunctionType, MethodType
from typing import NamedTuple

from kit.learner import is_learners

_MOST_LINES = 4
_LONGEST_ERROR = 600

_ADVICE: dict[type[BaseException], str] = {
    RecursionError: "A function keeps calling itself. It needs a case in which it stops.",
    ZeroDivisionError: "Something is divided by zero. Deal with that case before you divide.",
    IndexError: "Positions start at 0, so the last item of a list is at its length minus 1.",
    KeyError: "The dictionary has no such key. Print it to see which keys it has.",
    MemoryError: "Your code used up the memory. Look for something that grows without end.",
    SyntaxError: "Look for a missing colon, bracket or quote, on this line or the one before.",
}


class Line(NamedTuple):
    """One line of the learner's code, and the function that it is in."""

    filename: str
    number: int
    function: str

    @property
    def place(self) -> str:
        """Such as "line 4 of your cell"."""
        in_cell = self.filename.startswith("<") or "ipykernel_" in self.filename
        home = "your cell" if in_cell else os.path.basename(self.filename)
        return f"line {self.number} of {home}"

    @property
    def source(self) -> str:
        return linecache.getline(self.filename, self.number).strip()

    def __str__(self) -> str:
        inside = "" if self.function.startswith("<") else f", in {self.function}()"
        heading = f"L{self.place[1:]}{inside}"
        return f"{heading}:\n    {self.source}" if self.source else heading


class Diagnosis(NamedTuple):
    """What went wrong, what to try, and the mistake's slug if it is a known one."""

    problem: str
    advice: str = ""
    mistake: str = ""


def explain(error: BaseException) -> str:
    """Plain text for a beginner: their own lines only, the error, and what to try."""
    found = diagnose(error)
    lines = own_lines(traceback.walk_tb(error.__traceback__))
    return "\n".join(filter(None, [quote(lines), found.problem, found.advice]))


def own_lines(frames: Iterable[tuple[FrameType, int]]) -> list[Line]:
    """The learner's lines among `frames`."""
    return [
        Line(frame.f_code.co_filename, number or frame.f_code.co_firstlineno, frame.f_code.co_name)
        for frame, number in frames
        if is_learners(frame.f_code.co_filename)
    ]


def quote(lines: Iterable[Line]) -> str:
    """The innermost few lines, without the repeats of a recursion."""
    distinct = [line for line, _ in groupby(lines)]
    return "\n".join(map(str, distinct[-_MOST_LINES:]))


def near_miss(wanted: str, names: Iterable[str]) -> str | None:
    """The one of `names` that looks like a misspelling of `wanted`."""

    def plain(name: str) -> str:
        return name.replace("_", "").lower()

    spellings = {plain(name): name for name in names if name != wanted}
    # At 0.8 and below, "remove" would pass for "move".
    close = difflib.get_close_matches(plain(wanted), spellings, n=1, cutoff=0.81)
    jumbled = [name for name in spellings if sorted(name) == sorted(plain(wanted))]
    return next((spellings[name] for name in close + jumbled), None)


def methods_of(cls: type) -> dict[str, FunctionType]:
    """The methods of `cls`, under the names that they were written with."""
    return {
        name.replace(f"_{base.__name__}__", "__"): value
        for base in reversed(cls.__mro__)
        for name, value in vars(base).items()
        if isinstance(value, FunctionType)
    }


def misspelt_init(cls: type) -> Diagnosis | None:
    """Names a method that was meant to be `__init__`."""
    methods = methods_of(cls)
    written = None if "__init__" in methods else near_miss("__init__", methods)
    if written is None:
        return None
    return Diagnosis(
        f"{cls.__name__} has a method called {written}, but Python looks for __init__.",
        "Rename it: two underscores, init, then two more underscores.",
        "misspelt-init",
    )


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
    if type(error).__module__.startswith("kit."):
        # The kit's errors are written for beginners already.
        problem, _, advice = (text or headline).partition("\n")
        return Diagnosis(problem, advice)
    if frames and frames[-1].f_code.co_name == "randrange" and _is_randoms(frames[-1]):
        return _bad_range(frames[-1], headline)

    found = None
    if isinstance(error, NameError) and frames:
        found = _unknown_name(error, headline, frames[-1], defined)
    elif isinstance(error, AttributeError):
        found = _unknown_attribute(error, headline)
    elif isinstance(error, TypeError):
        found = _bad_call(text, frames)
    return found or _general(error, headline)


def _general(error: BaseException, headline: str) -> Diagnosis:
    if isinstance(error, TypeError | AttributeError):
        if re.search(r"'(method|function)'|not (method|function)$", headline):
            advice = "A method is named here but not called. Put () after its name."
            return Diagnosis(headline, advice, "method-not-called")
        if "NoneType" in headline:
            advice = "A value here is None. A function gives None when it ends without a return."
            return Diagnosis(headline, advice)
        if "object is not callable" in headline:
            advice = "What stands before ( is not a function. Does a variable have the same name?"
            return Diagnosis(headline, advice)
    fallback = "Print the values that this line uses, to see which is not what you expect."
    advice = next((text for kind, text in _ADVICE.items() if isinstance(error, kind)), fallback)
    return Diagnosis(headline, advice)


def _is_randoms(frame: FrameType) -> bool:
    return frame.f_globals.get("__name__") == "random"


def _bad_range(frame: FrameType, headline: str) -> Diagnosis:
    given = (frame.f_locals.get(name) for name in ("start", "stop", "step"))
    fraction = next((value for value in given if isinstance(value, float)), None)
    if fraction is None:
        return Diagnosis(headline, "randrange and randint need whole numbers, the smaller first.")
    return Diagnosis(
        f"randrange and randint need whole numbers, but got the float {fraction:.6}.",
        "Dividing with / always gives a float. Divide with //, or put int(...) around the number.",
        "float-randrange",
    )


def _unknown_name(
    error: NameError, headline: str, frame: FrameType, defined: Iterable[str]
) -> Diagnosis:
    quoted = re.search(r"'(\w+)'", headline)  # UnboundLocalError leaves its .name empty.
    name = quoted[1] if quoted else ""
    owner = frame.f_locals.get("self")
    if name == "self":
        advice = f"Make self the first parameter: def {frame.f_code.co_name}(self, ...):"
        return Diagnosis(headline, advice, "missing-self")
    if owner is not None and name in dir(owner):
        return Diagnosis(headline, f"It belongs to the object: write self.{name}.", "missing-self")
    if name == "win":
        advice = "A function knows only the window that it is given. Use its parameter."
        if owner is not None and frame.f_code.co_name != "__init__":
            advice = "Keep the window in __init__ with self.win = win, and use self.win here."
        return Diagnosis(headline, advice, "global-win")
    if owner is not None and name in _locals_of_init(type(owner), unless=frame.f_code):
        return _not_kept(headline, name)
    if isinstance(error, UnboundLocalError):
        return Diagnosis(headline, f"Give {name} a value inside this function, before this line.")
    if name in ("random", "time", "math"):
        return Diagnosis(headline, f"Put import {name} at the top of the cell, and run it again.")
    if meant := near_miss(name, [*frame.f_locals, *frame.f_globals, *defined, *frame.f_builtins]):
        return Diagnosis(headline, f"Did you mean {meant}?", "near-miss-name")
    return Diagnosis(
        headline, f"Check the spelling, and run the cell that defines or imports {name}."
    )


def _unknown_attribute(error: AttributeError, headline: str) -> Diagnosis | None:
    owner, name = error.obj, error.name
    if owner is None or name is None or isinstance(owner, MethodType | FunctionType):
        return None
    if found := misspelt_init(type(owner)):
        return found
    if name in _locals_of_init(type(owner)):
        return _not_kept(headline, name)
    if meant := near_miss(name, (each for each in dir(owner) if not each.startswith("__"))):
        return Diagnosis(headline, f"Did you mean {meant}?", "near-miss-name")
    if isinstance(owner, list):
        return Diagnosis(headline, "This is the whole list. Use a for loop to reach each item.")
    init = methods_of(type(owner)).get("__init__")
    if init and is_learners(init.__code__.co_filename):
        return Diagnosis(headline, f"Check the spelling, or set self.{name} in __init__ first.")
    return Diagnosis(headline, "Check the spelling, and that this is the object that you meant.")


def _locals_of_init(cls: type, unless: CodeType | None = None) -> tuple[str, ...]:
    init = methods_of(cls).get("__init__")
    if init is None or init.__code__ is unless or not is_learners(init.__code__.co_filename):
        return ()
    return init.__code__.co_varnames + init.__code__.co_cellvars


def _not_kept(headline: str, name: str) -> Diagnosis:
    advice = (
        f"{name} is forgotten when __init__ ends. "
        f"Keep it there as self.{name}, and use self.{name} in the other methods."
    )
    return Diagnosis(headline, advice, "missing-self")


def _bad_call(text: str, frames: list[FrameType]) -> Diagnosis | None:
    if match := re.match(r"(\w+)\(\) takes no arguments", text):
        found = (misspelt_init(cls) for cls in _classes_named(match[1], frames))
        advice = f"{match[1]} needs an __init__ method, indented inside the class."
        return next(filter(None, found), Diagnosis(f"TypeError: {text}", advice))
    if match := re.search(r"(\w+)\.(\w+)\(\) takes .*positional argument", text):
        for cls in _classes_named(match[1], frames):
            method = methods_of(cls).get(match[2])
            names = method.__code__.co_varnames[: method.__code__.co_argcount] if method else ()
            if method and "self" not in names:
                code = method.__code__
                place = Line(code.co_filename, code.co_firstlineno, code.co_name).place
                return Diagnosis(
                    f"{match[2]}, on {place}, is missing self. Python passes the object first.",
                    f"Try: def {match[2]}({', '.join(['self', *names])}):",
                    "missing-self",
                )
    if "positional argument" in text:
        advice = "The call and the def line must have the same number of values, apart from self."
        return Diagnosis(f"TypeError: {text}", advice)
    return None


def _classes_named(name: str, frames: list[FrameType]) -> Iterator[type]:
    """A TypeError gives only the class's name, so look for it among the variables."""
    for frame in reversed(frames):
        for value in [*frame.f_locals.values(), *frame.f_globals.values()]:
            for item in value[:10] if type(value) in (list, tuple) else [value]:
                owner = item.__self__ if isinstance(item, MethodType) else item
                cls = owner if isinstance(owner, type) else type(owner)
                yield from (base for base in cls.__mro__ if base.__name__ == name)
