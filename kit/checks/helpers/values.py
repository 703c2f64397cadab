"""Compares the values that a learner's code returns, and writes them as a learner would."""

import contextlib
import math
import sys
from collections.abc import Mapping
from itertools import islice
from numbers import Real
from types import FunctionType, MethodType
from typing import Any

_MOST_ITEMS = 12
_LONGEST = 200
_LITERALS = {type(None), bool, int, float, str}
_HONEST: set[object] = {kind.__eq__ for kind in (object, list, tuple, set, dict)}


def plain(value: Any) -> Any:
    """`value`, with a NumPy array or scalar turned into Python's own."""
    numpy = sys.modules.get("numpy")
    return value.tolist() if numpy and isinstance(value, numpy.ndarray | numpy.generic) else value


def equals_anything(value: Any, depth: int = 0) -> bool:
    """Whether `value`, or something in it, claims to be equal to whatever it is compared with."""
    if type(value) in _LITERALS:
        return False
    if type(value).__eq__ not in _HONEST and type(value).__module__ != "numpy":
        with contextlib.suppress(Exception):  # Many an honest __eq__ expects its own class.
            if (value == object()) is True:
                return True
    if depth > 3 or not isinstance(value, list | tuple | set | dict):
        return False
    items = value.values() if isinstance(value, dict) else value
    return any(equals_anything(item, depth + 1) for item in islice(items, _MOST_ITEMS))


def same(got: Any, wanted: Any, within: float = 1e-6) -> bool:
    """Whether `got` will do for `wanted`. Lists, tuples and arrays are interchangeable."""
    got, wanted = plain(got), plain(wanted)
    if wanted is None:
        return got is None
    if isinstance(wanted, str):
        return str.__eq__(wanted, got) is True
    if isinstance(wanted, bool):
        return isinstance(got, int) and int(got) == wanted
    if isinstance(wanted, Real):
        if isinstance(got, bool) or not isinstance(got, Real):
            return False
        try:
            return math.isclose(got, wanted, rel_tol=0, abs_tol=within)
        except OverflowError:
            return got == wanted
    if isinstance(wanted, list | tuple):
        return (
            isinstance(got, list | tuple)
            and len(got) == len(wanted)
            and all(same(a, b, within) for a, b in zip(got, wanted, strict=True))
        )
    if isinstance(wanted, Mapping):
        return (
            isinstance(got, Mapping)
            and got.keys() == wanted.keys()
            and all(same(got[key], wanted[key], within) for key in wanted)
        )
    return not equals_anything(got) and plain(got == wanted) is True


def describe(value: Any, depth: int = 0) -> str:
    """A short spelling of `value`, with no addresses and no float noise."""
    value = plain(value)
    kind: Any = type(value)
    if isinstance(value, float):
        return f"{value:.10g}"
    if kind in (list, tuple, set) and value:
        if depth > 3:
            return "..."
        items = [describe(item, depth + 1) for item in islice(value, _MOST_ITEMS)]
        text = ", ".join(items + ["..."] * (len(value) > _MOST_ITEMS))
        comma = "," * (len(value) == 1)
        return {list: f"[{text}]", tuple: f"({text}{comma})", set: f"{{{text}}}"}[kind]
    if isinstance(value, type | FunctionType | MethodType):
        return value.__name__
    if kind.__name__ == "GraphWin":
        return "win"
    if kind.__repr__ is object.__repr__:
        return str(kind.__name__).lower()
    try:
        text = repr(value)
    except Exception:  # A learner's __repr__ is not what is being checked.
        return str(kind.__name__).lower()
    return text if len(text) <= _LONGEST else text[:_LONGEST] + "..."


def describe_call(function: Any, args: tuple[Any, ...]) -> str:
    """Such as "pipe.move(-5)"."""
    name = getattr(function, "__name__", None) or describe(function)
    if isinstance(function, MethodType):
        owner = function.__self__
        prefix = owner.__name__ if isinstance(owner, type) else type(owner).__name__.lower()
        name = f"{prefix}.{name}"
    return f"{name}({', '.join(map(describe, args))})"
