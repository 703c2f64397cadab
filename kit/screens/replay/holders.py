"""The things that a run can change in place: how to note what one holds, and how to put it back."""

from __future__ import annotations

import random
import sys
from collections import deque
from types import CellType
from typing import Any, NamedTuple

MISSING = object()
_SEQUENCES = (list, deque)


class Global(NamedTuple):
    """One global variable, which need not exist."""

    namespace: dict[str, Any]
    name: str


def contents(holder: Any) -> Any:
    """A shallow copy of what `holder` holds, or None if it is no holder.

    This goes through the built-in types' own methods, and so never runs the learner's.
    """
    kind = type(holder)
    if kind is Global:
        return [holder.namespace.get(holder.name, MISSING)]
    if kind is CellType:
        try:
            return [holder.cell_contents]
        except ValueError:
            return [MISSING]
    if issubclass(kind, dict):
        return [each for pair in dict.items(holder) for each in pair]
    if issubclass(kind, type):
        return [each for pair in vars(holder).items() for each in pair]
    for base in (*_SEQUENCES, set):
        if issubclass(kind, base):
            return list(base.__iter__(holder))
    if issubclass(kind, random.Random) and not issubclass(kind, random.SystemRandom):
        return _State(random.Random.getstate(holder))
    numpy = sys.modules["numpy"]
    if kind is numpy.ndarray and holder.dtype != object and holder.nbytes <= 8_000_000:
        return _State(holder.tobytes())
    if kind is numpy.random.Generator:
        return _State(holder.bit_generator.state)
    if kind is numpy.random.RandomState:
        return _State(holder.get_state(legacy=False))
    return None


class _State(NamedTuple):
    """Contents that are plain numbers, and not objects of the learner's."""

    value: Any

    def digest(self) -> int:
        return hash(self.value if isinstance(self.value, bytes | tuple) else repr(self.value))


def is_same(old: Any, new: Any) -> bool:
    """Whether two results of `contents` for one holder are the same."""
    if isinstance(old, _State):
        return bool(old.digest() == new.digest())
    return len(old) == len(new) and all(a is b for a, b in zip(old, new, strict=True))


def put(holder: Any, held: Any) -> None:
    """Have `holder` hold again what `contents` gave."""
    kind = type(holder)
    if is_same(held, contents(holder)):
        return
    if isinstance(held, _State):
        _put_state(holder, held.value)
    elif kind is Global:
        holder.namespace[holder.name] = held[0]
        if held[0] is MISSING:
            del holder.namespace[holder.name]
    elif kind is CellType:
        holder.cell_contents = held[0]
        if held[0] is MISSING:
            del holder.cell_contents
    elif issubclass(kind, type):
        wanted = dict(zip(held[::2], held[1::2], strict=True))
        for name in vars(holder).keys() - wanted.keys():
            type.__delattr__(holder, name)
        for name, value in wanted.items():
            if vars(holder).get(name, MISSING) is not value:
                type.__setattr__(holder, name, value)
    else:
        # The nearest built-in class: an OrderedDict keeps an order beside its dict's.
        base: Any = next(
            each for each in kind.__mro__ if each.__module__ in ("builtins", "collections")
        )
        base.clear(holder)
        if issubclass(kind, dict):
            for key, value in zip(held[::2], held[1::2], strict=True):
                base.__setitem__(holder, key, value)
        else:
            (base.update if issubclass(kind, set) else base.extend)(holder, held)


def _put_state(holder: Any, state: Any) -> None:
    numpy = sys.modules["numpy"]
    if isinstance(holder, random.Random):
        random.Random.setstate(holder, state)
    elif isinstance(holder, numpy.ndarray):
        holder[...] = numpy.frombuffer(state, holder.dtype).reshape(holder.shape)
    elif isinstance(holder, numpy.random.Generator):
        holder.bit_generator.state = state
    else:
        holder.set_state(state)
