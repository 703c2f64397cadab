"""Copies a value into plain data, cut short, without running any code of the learner's.

So a value is never asked anything. Its type is told by identity, since even hashing a class can
run a metaclass, and it is read through the methods of the built-in type that it is made from.
"""

from __future__ import annotations

import sys
import weakref
from collections import deque
from collections.abc import Callable, Iterable
from functools import partial
from itertools import islice
from types import (
    BuiltinFunctionType,
    FunctionType,
    GetSetDescriptorType,
    MemberDescriptorType,
    MethodType,
    ModuleType,
)
from typing import Any

from kit.screens.recording.brief import brief
from kit.screens.recording.model import Node, Value
from kit.source.ownership import is_learners

MOST_ITEMS = 12
MOST_ATTRIBUTES = 40
LONGEST_TEXT = 80
DEEPEST = 4
MOST_NODES_IN_A_VALUE = 80
MOST_NODES = 320
_HUGE, _HUGE_BELOW = 10**30, -(10**30)
_NODE_BYTES, _PART_BYTES, _SHAPE_BYTES = 200, 48, 288

Reader = Callable[["Copier", Any], Value]
# Copies a shape, from its attributes.
Glance = Callable[[dict[str, Any]], Node]

_mro = type.__dict__["__mro__"].__get__
_members = type.__dict__["__dict__"].__get__
_type_name = type.__dict__["__name__"].__get__
_readers: dict[int, Reader] = {}
_classes: dict[int, weakref.ref[type]] = {}
_glances: dict[int, Glance] = {}


def show_as_shape(kind: type, glance: Glance) -> None:
    """Have instances of `kind` copied as `glance` sees them."""
    _glances[id(kind)] = glance


def label(words: str) -> Node:
    """A value that is only described."""
    return (words, (), (), None, None)


class Copier:
    """Copies the values of one moment. `size` is roughly the bytes that the copies take."""

    def __init__(self) -> None:
        self._nodes = self._limit = self._bytes = 0
        self._inside: list[int] = []

    @property
    def size(self) -> int:
        """Roughly the bytes that the copies take."""
        return self._bytes + _NODE_BYTES * self._nodes

    def count(self, size: int) -> None:
        """Add to `size`."""
        self._bytes += size

    def variables(self, values: Iterable[Any]) -> tuple[Value, ...]:
        """Copies. Outside any node each has an allowance, so that a large one hides no other."""
        copies = []
        for value in values:
            kind = type(value)
            if kind is float or (kind is int and _HUGE_BELOW < value < _HUGE) or kind is bool:
                copies.append(value)
            elif glance := _glances.get(id(kind)):  # one of the kit's own shapes: the usual case
                self._nodes += 1
                self._bytes += _SHAPE_BYTES
                copies.append(glance(value.__dict__))
            elif kind is list:
                copies.append(self.node(value, "list", (), value[:MOST_ITEMS], len(value)))
            else:
                copies.append((_readers.get(id(kind)) or _learn(kind))(self, value))
        self._bytes += _PART_BYTES * len(copies)
        return tuple(copies)

    def node(
        self, owner: Any, kind: str, names: tuple[str, ...], parts: Any, length: int | None = None
    ) -> Node:
        """`owner` with its parts, or without them if it is inside itself or too far down."""
        inside, key = self._inside, id(owner)
        nodes = self._nodes = self._nodes + 1
        if not inside:
            self._limit = min(nodes + MOST_NODES_IN_A_VALUE, MOST_NODES)
        if nodes > self._limit or len(inside) >= DEEPEST or key in inside:
            return (kind, (), (), length, None)
        inside.append(key)
        copies = self.variables(parts)
        inside.pop()
        return (kind, names, copies, length, None)


def plain_or_kind(value: Any) -> Value:
    """A copy of a number or some text, and for anything else just its kind."""
    if issubclass(type(value), (str, int, float)) or value is None:
        return Copier().variables([value])[0]
    return label(_type_name(type(value)))


def is_definition(value: object) -> bool:
    """Whether `value` is a function, a class or a module, which nobody thinks of as a variable."""
    kind = type(value)
    return issubclass(kind, (FunctionType, BuiltinFunctionType, MethodType, ModuleType, type))


def class_members(kind: type) -> list[Any]:
    """What a class and its bases define."""
    return [member for base in _mro(kind) for member in _members(base).values()]


def is_learners_class(kind: type) -> bool:
    """Whether a class was written in a cell or a file of the learner's."""
    name = _module_name(kind)
    if name.partition(".")[0] in sys.stdlib_module_names:
        return False
    module = sys.modules.get(name)
    file = vars(module).get("__file__") if type(module) is ModuleType else None
    return name == "__main__" or type(file) is not str or is_learners(file)


def _module_name(kind: type) -> str:
    try:
        name = type.__dict__["__module__"].__get__(kind)
    except AttributeError:
        return ""
    return name if type(name) is str else ""


def _learn(kind: type) -> Reader:
    key = id(kind)
    _classes[key] = weakref.ref(kind, partial(_forget, _readers, _classes, key))
    _readers[key] = _reader_for(kind)
    return _readers[key]


def _forget(readers: dict[int, Any], classes: dict[int, Any], key: int, _: object) -> None:
    readers.pop(key, None)
    classes.pop(key, None)


def _reader_for(kind: type) -> Reader:
    name, module, bases = _type_name(kind), _module_name(kind), _mro(kind)
    for base in bases:
        if glance := _glances.get(id(base)):
            own = not module.startswith("kit.")
            if _has_plain_dict(kind):
                return partial(_own_shape, name, glance) if own else partial(_shape, glance)
        elif reader := _BUILT_IN.get(id(base)):
            return partial(reader, name)
        elif _module_name(base) == "numpy" and _type_name(base) in ("ndarray", "generic"):
            return partial(_array if _type_name(base) == "ndarray" else _array_item, base)
        elif _module_name(base) == "enum" and _has_plain_dict(kind):
            return lambda copier, value: label(f"{name}.{_key(_attributes(value).get('_name_'))}")
    # A game's window is only named, like any other: its attributes would bury the learner's.
    is_window = any(_type_name(base) == "GraphWin" for base in bases)
    from_a_game = module.startswith(("kit.games", "kit.demos")) and not is_window
    if not (from_a_game or is_learners_class(kind) or name == "SimpleNamespace"):
        described = label(name)
        return lambda copier, value: described
    slots = any(type(each) is MemberDescriptorType for each in class_members(kind))
    if slots or from_a_game or not _has_plain_dict(kind):
        return partial(_unusual_object, name, from_a_game)
    return partial(_object, name)


def _has_plain_dict(kind: type) -> bool:
    found = (_members(base)["__dict__"] for base in _mro(kind) if "__dict__" in _members(base))
    getter: type = type(next(found, None))
    return getter is GetSetDescriptorType or getter is MemberDescriptorType


def _attributes(value: Any) -> dict[str, Any]:
    found = object.__getattribute__(value, "__dict__")
    return found if type(found) is dict else {}


def _named(copier: Copier, value: Any, kind: str, parts: dict[Any, Any]) -> Node:
    names, values = tuple(islice(parts, MOST_ATTRIBUTES)), islice(parts.values(), MOST_ATTRIBUTES)
    for name in names:
        if type(name) is not str:
            names = tuple(map(_key, names))
            break
    return copier.node(value, kind, names, tuple(values))


def _object(kind: str, copier: Copier, value: Any) -> Node:
    parts = object.__getattribute__(value, "__dict__")
    if type(parts) is not dict:
        return label(kind)
    if len(parts) > MOST_ATTRIBUTES:
        return _named(copier, value, kind, parts)
    for name in parts:
        if type(name) is not str:
            return _named(copier, value, kind, parts)
    return copier.node(value, kind, tuple(parts), tuple(parts.values()))


def _unusual_object(kind: str, public: bool, copier: Copier, value: Any) -> Node:
    """One with slots, or one of the kit's, whose private attributes would only be in the way."""
    found = _attributes(value) if _has_plain_dict(type(value)) else {}
    parts = {name: part for name, part in found.items() if type(name) is str}
    for base in _mro(type(value)):
        for name, slot in _members(base).items():
            if type(slot) is MemberDescriptorType and not name.startswith("__"):
                try:
                    parts[name] = slot.__get__(value)
                except (AttributeError, TypeError):
                    continue  # not set yet
    shown = {name: part for name, part in parts.items() if not (public and name.startswith("_"))}
    return _named(copier, value, kind, shown)


def _shape(glance: Glance, copier: Copier, value: Any) -> Node:
    copier.count(_NODE_BYTES + _SHAPE_BYTES)
    return glance(value.__dict__)


_SHAPES_OWN = frozenset({"canvas", "id", "config", "p1", "p2", "anchor", "points"})


def _own_shape(kind: str, glance: Glance, copier: Copier, value: Any) -> Node:
    """A learner's class that is built on a shape: its position, and then what they added."""
    attributes = _attributes(value)
    _, names, parts, _, serial = glance(attributes)
    shown: dict[str, Any] = dict(zip(names, parts, strict=True))
    for name, part in attributes.items():
        if type(name) is str and name not in _SHAPES_OWN and not name[0] == name[-1] == "_":
            shown[name] = part
    return (*_named(copier, value, kind, shown)[:4], serial)


def _key(value: Any) -> str:
    """A dictionary's key or an attribute's name, as text."""
    return value[:LONGEST_TEXT] if type(value) is str else brief(Copier().variables([value])[0])


def _text(kind: str, copier: Copier, value: Any) -> str:
    start = str.__getitem__(value, slice(LONGEST_TEXT + 1))
    copier.count(50 + len(start))
    return start if len(start) <= LONGEST_TEXT else start[:LONGEST_TEXT] + "…"


def _whole_number(kind: str, copier: Copier, value: Any) -> Value:
    bits = int.bit_length(value)
    return int.__add__(value, 0) if bits < 100 else label(f"about {bits * 0.30103:.0f} digits")


def _collection(base: Any, kind: str, copier: Copier, value: Any) -> Node:
    items = tuple(islice(base.__iter__(value), MOST_ITEMS))
    fields = _members(type(value)).get("_fields") if base is tuple else None
    if type(fields) is tuple and len(fields) == len(items):
        return copier.node(value, kind, tuple(map(_key, fields)), items)
    return copier.node(value, kind, (), items, base.__len__(value))


def _dictionary(kind: str, copier: Copier, value: Any) -> Node:
    items = tuple(islice(dict.items(value), MOST_ITEMS))
    names = tuple(map(brief, copier.variables([key for key, _ in items])))
    copier.count(sum(50 + len(name) for name in names))
    return copier.node(value, kind, names, [part for _, part in items], dict.__len__(value))


def _array(base: Any, copier: Copier, value: Any) -> Value:
    plain = base.view(value, base)
    if plain.dtype.kind not in "biufU":
        return label("array")
    if not plain.ndim:
        return copier.variables([plain.item()])[0]
    start = plain[:MOST_ITEMS]
    return copier.node(value, "array", (), start if plain.ndim > 1 else start.tolist(), len(plain))


def _array_item(base: Any, copier: Copier, value: Any) -> Value:
    item = base.item(value)
    return label("number") if issubclass(type(item), base) else copier.variables([item])[0]


_BUILT_IN: dict[int, Callable[[str, Copier, Any], Value]] = {
    id(type(None)): lambda kind, copier, value: None,
    id(str): _text,
    id(int): _whole_number,
    id(float): lambda kind, copier, value: float.__float__(value),
    id(complex): lambda kind, copier, value: label(complex.__repr__(value)),
    id(range): lambda kind, copier, value: label(
        f"range({', '.join(map(_key, (value.start, value.stop, value.step)))})"
    ),
    id(dict): _dictionary,
    id(FunctionType): lambda kind, copier, value: label(f"function {value.__code__.co_name}"),
    id(type): lambda kind, copier, value: label(f"class {_type_name(value)}"),
    **{id(base): partial(_collection, base) for base in (list, tuple, set, frozenset, deque)},
}
