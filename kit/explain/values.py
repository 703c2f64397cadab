"""Reads and describes live values without running any of the learner's code."""

import ast
import inspect
import operator
import sys
import types
from collections import Counter, defaultdict, deque, namedtuple
from collections.abc import Callable
from itertools import islice
from typing import Any

from kit.source.ownership import is_learners

UNKNOWN: Any = object()
SCALARS = (int, float, bool, str, bytes, type(None), range)
VIEWS: tuple[type, ...] = (type({}.keys()), type({}.values()), type({}.items()))
_HOLDERS = (list, tuple, set, frozenset, deque, dict, defaultdict, Counter, *VIEWS)
_FIELD = type(vars(namedtuple("_FIELD", "field"))["field"])
_BUILT_IN_DESCRIPTORS = (
    _FIELD,
    types.FunctionType,
    types.MemberDescriptorType,
    types.GetSetDescriptorType,
    types.MethodDescriptorType,
    types.WrapperDescriptorType,
    staticmethod,
)
_PURE = (len, int, float, str, abs, min, max, round, range, list, tuple, set, sorted, sum)
_PURE_METHODS = {"keys", "values", "items", "get", "split", "strip", "lower", "upper", "encode"}
_OPERATORS: dict[type, Callable[..., Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
}
_KINDS = {
    "int": "a whole number",
    "float": "a float",
    "float64": "a float",
    "bool": "True or False",
    "str": "text",
    "bytes": "bytes",
    "NoneType": "None",
    "dict": "a dictionary",
    "ndarray": "an array",
    "TextIOWrapper": "an open file",
}


def is_array(value: Any) -> bool:
    return type(value) is getattr(sys.modules.get("numpy"), "ndarray", None)


def is_number(value: Any) -> bool:
    return isinstance(value, int | float) or type(value).__name__ in ("int64", "float32")


def is_function(value: Any) -> bool:
    # While a game runs, the functions of `time` are objects that stand in for them.
    return type(value).__name__ == "_StandIn" or isinstance(
        value, types.FunctionType | types.MethodType | types.BuiltinFunctionType
    )


def is_theirs(value: Any) -> bool:
    """Whether `value` is a function that the learner wrote, or a class with one."""
    if isinstance(value, type):
        own = (each for each in vars(value).values() if is_function(each))
        return value.__module__ == "__main__" or any(map(is_theirs, own))
    function = value.__func__ if isinstance(value, types.MethodType) else value
    return isinstance(function, types.FunctionType) and is_learners(function.__code__.co_filename)


def is_plain(value: Any, depth: int = 4) -> bool:
    """Whether comparing, hashing and printing `value` are Python's own work, and quick."""
    if type(value) is range:
        return len(value[:5001]) <= 5000
    if type(value) in _HOLDERS:
        items = [*value, *value.values()] if isinstance(value, dict) else value
        return depth > 0 and len(value) <= 5000 and all(is_plain(i, depth - 1) for i in items)
    if is_array(value):
        return bool(value.dtype != object)
    return type(value) in SCALARS or (is_number(value) and type(value).__module__ == "numpy")


def kind(value: Any) -> str:
    """Such as "a list"."""
    name = type(value).__name__
    if is_function(value):
        return "a method" if isinstance(value, types.MethodType) else "a function"
    if isinstance(value, type):
        return "a class"
    return _KINDS.get(name) or f"{'an' if name[0] in 'AEIOUaeio' else 'a'} {name}"


def describe(value: Any, depth: int = 2) -> str:
    """`value` as the learner would write it, cut short, or else its kind."""
    if isinstance(value, float):
        return repr(round(float(value), 6))
    if type(value) in SCALARS:
        text = repr(value)
        return text if len(text) <= 60 else f"{text[:57]}..."
    if is_array(value) and depth:
        return f"array({describe(value[:7].tolist() if value.ndim else value.item(), depth)})"
    if type(value) not in _HOLDERS or not depth:
        return kind(value)
    items = [describe(item, depth - 1) for item in islice(value, 6)]
    if isinstance(value, dict):
        pairs = zip(items, value.values(), strict=False)
        items = [f"{key}: {describe(item, depth - 1)}" for key, item in pairs]
    inside = ", ".join(items + ["..."] * (len(value) > 6))
    forms: dict[type, str] = {
        list: "[%s]",
        tuple: "(%s,)" if len(value) == 1 else "(%s)",
        dict: "{%s}",
        set: "{%s}" if value else "set(%s)",
    }
    return forms.get(type(value), f"{type(value).__name__}([%s])") % inside


def attribute(owner: Any, name: str) -> Any:
    """`owner.name`, unless a property or a `__getattr__` would have to run."""
    found = inspect.getattr_static(owner, name, UNKNOWN) if owner is not UNKNOWN else UNKNOWN
    if isinstance(found, types.MethodType) or not hasattr(type(found), "__get__"):
        return found
    if not isinstance(found, _BUILT_IN_DESCRIPTORS):
        return UNKNOWN
    if isinstance(owner, type) or inspect.getattr_static(type(owner), name, None) is not found:
        return found.__func__ if isinstance(found, staticmethod) else found
    try:
        return found.__get__(owner, type(owner))  # type: ignore[attr-defined,unused-ignore]
    except AttributeError:
        return UNKNOWN


def has(owner: Any, name: str) -> bool:
    return attribute(owner, name) is not UNKNOWN


def names_of(owner: Any) -> list[str]:
    """The public attributes that `owner` really has."""
    held = attribute(owner, "__dict__")
    names = {*type.__dir__(owner if isinstance(owner, type) else type(owner))}
    names |= set(held) if isinstance(held, dict) else set()
    return sorted(
        name
        for name in names
        if not name.startswith("_")
        and type(inspect.getattr_static(owner, name, None)).__name__ != "_MissingMethod"
    )


def evaluate(node: ast.AST | None, look_up: Callable[[ast.Name], Any]) -> Any:
    """The value of an expression, where finding it changes nothing. Otherwise UNKNOWN."""
    try:
        return _evaluate(node, look_up)
    except Exception:  # This may be the very expression that raised.
        return UNKNOWN


def _evaluate(node: ast.AST | None, look_up: Callable[[ast.Name], Any]) -> Any:
    def of(part: ast.AST | None) -> Any:
        return evaluate(part, look_up)

    match node:
        case ast.Constant(value=constant):
            return constant
        case ast.Name():
            return look_up(node)
        case ast.Attribute(value=owner, attr=name):
            return attribute(of(owner), name)
        case ast.Tuple(elts=items) | ast.List(elts=items):
            if not any(isinstance(item, ast.Starred) for item in items):
                return (tuple if isinstance(node, ast.Tuple) else list)(map(of, items))
        case ast.Dict(keys=[]):
            return {}
        case ast.Slice(lower=lower, upper=upper, step=step):
            return slice(*(part and of(part) for part in (lower, upper, step)))
        case ast.Subscript(value=owner, slice=index):
            holder, key = of(owner), of(index)
            parts = (key.start, key.stop, key.step) if isinstance(key, slice) else key
            known = type(holder) in (*_HOLDERS, str) or is_array(holder)
            if known and is_plain(parts) and (not isinstance(holder, dict) or key in holder):
                return holder[key]
        case ast.UnaryOp(op=ast.USub(), operand=operand) if is_plain(number := of(operand)):
            return -number
        case ast.BinOp(left=left, op=op, right=right) if is_plain(pair := (of(left), of(right))):
            huge = any(type(each) is int and each > 10**5 for each in pair)
            if not huge or all(map(is_number, pair)):
                return _OPERATORS[type(op)](*pair)
        case ast.Call(func=func, args=args, keywords=[]):
            function, given = of(func), [of(arg) for arg in args]
            if function is len and type(given[0]) in _HOLDERS:
                return len(given[0])
            pure = any(function is each for each in _PURE) or (
                isinstance(function, types.BuiltinFunctionType)
                and type(function.__self__) in (str, dict)
                and function.__name__ in _PURE_METHODS
            )
            if pure and is_plain(given):
                return function(*given)
    return UNKNOWN
