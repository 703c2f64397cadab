"""Errors about names: those that are unknown, misspelt, or not kept in self."""

import difflib
import linecache
import re
from collections.abc import Iterable, Iterator
from types import CodeType, FrameType, FunctionType, MethodType

from kit.explain.lines import Diagnosis, Line
from kit.source.functions import methods_of
from kit.source.ownership import is_learners


def near_miss(wanted: str, names: Iterable[str]) -> str | None:
    """The one of `names` that looks like a misspelling of `wanted`."""

    def plain(name: str) -> str:
        return name.replace("_", "").lower()

    spellings = {plain(name): name for name in names if name != wanted}
    # At 0.8 and below, "remove" would pass for "move".
    close = difflib.get_close_matches(plain(wanted), spellings, n=1, cutoff=0.81)
    jumbled = [name for name in spellings if sorted(name) == sorted(plain(wanted))]
    return next((spellings[name] for name in close + jumbled), None)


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


def unknown_name(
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
        getters = [m for m in methods_of(type(owner)) if m.lower().startswith(f"get{name.lower()}")]
        if len(getters) == 1 and not frame.f_code.co_name.startswith("get"):
            advice = f"{name} is forgotten when __init__ ends. Ask self.{getters[0]}() instead."
            return Diagnosis(headline, advice, "missing-self")
        return _not_kept(headline, name)
    called = f"{name}(" in linecache.getline(frame.f_code.co_filename, frame.f_lineno)
    if isinstance(error, UnboundLocalError) and called:
        advice = f"A variable called {name} hides the function {name}. Rename the variable."
        return Diagnosis(headline, advice, "function-hidden")
    if isinstance(error, UnboundLocalError):
        return Diagnosis(headline, f"Give {name} a value inside this function, before this line.")
    if name in ("random", "time", "math"):
        return Diagnosis(headline, f"Put import {name} at the top of the cell, and run it again.")
    known = [*frame.f_locals, *frame.f_globals, *defined, *frame.f_builtins]
    if called and name.istitle():
        # Pipe(win) does not mean the variable pipe, but pipe(win) may mean the class.
        known = [
            each
            for each in known
            if each != name.lower()
            or each in frame.f_builtins
            or callable(frame.f_globals.get(each))
        ]
    if meant := near_miss(name, known):
        return Diagnosis(headline, f"Did you mean {meant}?", "near-miss-name")
    advice = f"Check the spelling, and run the cell that defines or imports {name}."
    if called:
        advice += (
            " After a restart, every cell needs running again. If you wrote it in an earlier "
            "lesson, copy it into this notebook: each one starts empty."
        )
    return Diagnosis(headline, advice)


def unknown_attribute(error: AttributeError, headline: str) -> Diagnosis | None:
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


def bad_call(text: str, frames: list[FrameType]) -> Diagnosis | None:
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
    if "positional argument" not in text:
        return None
    advice = "The call and the def line must have the same number of values, apart from self."
    if text.endswith("missing 1 required positional argument: 'self'"):
        advice = (
            "Before the dot is a class, not an object made from it. "
            "Where you meant to make one, put brackets after the class's name."
        )
    elif re.match(r"\w+\.__init__\(\) missing", text):
        advice = (
            "Brackets after a class make an object, which needs those values. "
            "If you meant the class itself, leave the brackets off."
        )
    elif " takes from " in text:
        advice = "There are too many values. Some can be given only by name, as in k=3."
    return Diagnosis(f"TypeError: {text}", advice)


def _classes_named(name: str, frames: list[FrameType]) -> Iterator[type]:
    """A TypeError gives only the class's name, so look for it among the variables."""
    for frame in reversed(frames):
        for value in [*frame.f_locals.values(), *frame.f_globals.values()]:
            for item in value[:10] if type(value) in (list, tuple) else [value]:
                owner = item.__self__ if isinstance(item, MethodType) else item
                cls = owner if isinstance(owner, type) else type(owner)
                yield from (base for base in cls.__mro__ if base.__name__ == name)
