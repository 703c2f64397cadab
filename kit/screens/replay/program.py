"""A game's code, and the variables that it can reach, as they are at one moment."""

from __future__ import annotations

import dis
import functools
import sys
from collections.abc import Iterator, Sequence
from numbers import Number
from pathlib import PurePath
from types import CodeType, FunctionType, GetSetDescriptorType, MethodType, ModuleType
from typing import Any

from kit.screens import clock
from kit.screens.replay.holders import MISSING, Global, contents
from kit.source.ownership import is_learners

MOST_VALUES = 100_000
_PLAIN = (int, float, complex, bool, str, bytes, range, type(None))
_UNTAPED_MODULES = ("secrets", "datetime", "uuid", "threading")
_UNTAPED_NAMES = {
    *("urandom", "SystemRandom", "process_time", "time_ns", "perf_counter_ns", "monotonic_ns"),
    *("localtime", "gmtime", "ctime", "asctime", "strftime"),
}


class Program:
    """Everything that `values`, a function and its arguments, lead to. None of it is run."""

    def __init__(self, values: Sequence[Any]) -> None:
        import numpy.random  # noqa: F401  (`contents` knows its types)

        self.values = list(values)
        self.digests: dict[str, int] = {}  # by name: the same, if an edit has left it alone
        self.globals: dict[str, Global] = {}
        self.holders: dict[object, tuple[str, Any, Any]] = {}  # a name, a holder and its contents
        self.untaped: list[str] = []  # what it uses that gives something new every time
        self.unkept: list[str] = []  # names of what could not be put back after a run
        self.definitions: set[str] = set()  # the names that are functions and classes
        self._open_windows: list[str] = []
        self._assigned: set[str] = set()
        self._left = MOST_VALUES
        self._pending: list[tuple[str, Any]] = []
        for place, value in enumerate(values):
            name = value.__name__ if _is_definition(value) else f"play's argument {place + 1}"
            self._pending.append((name, value))
            if _is_definition(value):
                self.definitions.add(name)
        for name, value in self._pending:  # which grows
            self.digests[name] = hash((self.digests.get(name), *self._walk(name, value)))

    def call(self) -> None:
        """Run the game."""
        # Its `from time import time` may be called before it opens a window.
        clock.rebind(each.namespace for each in self.globals.values())
        main, *args = self.values
        main(*args)

    def outside_windows(self) -> list[str]:
        """The names of the open windows that it uses, and does not open for itself."""
        return [name for name in self._open_windows if name not in self._assigned]

    def changed_since(self, old: Program) -> list[str]:
        """The names of what is not as it was."""
        both = [name for name in self.digests if name in old.digests]
        changed = [name for name in both if self.digests[name] != old.digests[name]]
        return changed or sorted(self.digests.keys() ^ old.digests.keys())

    def _walk(self, name: str, root: Any) -> Iterator[object]:
        """Yields what tells this value from another, and notes each holder on the way."""
        stack, seen = [root], dict[int, object]()
        while stack:
            value = stack.pop()
            if (kind := type(value)) in _PLAIN:
                yield kind.__name__, value if kind is int or kind is str else repr(value)
            elif id(value) not in seen:
                seen[id(value)] = value
                label, parts = self._look_into(name, value)
                yield label, len(parts)
                self._left -= len(parts)
                if parts and self._left < 0:
                    _add(self.unkept, name)
                    return
                stack += parts

    def _look_into(self, name: str, value: Any) -> tuple[object, Sequence[Any]]:
        kind = type(value)
        if kind is Global:
            self.holders[id(value.namespace), value.name] = (name, value, contents(value))
            return "global", contents(value)
        if kind is FunctionType and is_learners(value.__code__.co_filename):
            self._follow(value.__code__, value.__globals__)
            extras = (value.__defaults__, value.__kwdefaults__, value.__closure__, vars(value))
            return _digest(value.__code__), extras
        if kind is MethodType and type(value.__func__) is FunctionType:
            if is_learners(value.__func__.__code__.co_filename) or _is_games(type(value.__self__)):
                return "method", (value.__func__, value.__self__)
            self._note_source(type(value.__self__))
            return value.__func__.__qualname__, ()
        if kind in (staticmethod, classmethod):
            return kind.__name__, (value.__func__,)
        if kind is property:
            return "property", (value.fget, value.fset)
        if issubclass(kind, Number | PurePath) and not _is_learners_class(kind):
            return repr(value), ()
        if kind is functools.partial:
            return "partial", (value.func, value.args, value.keywords)
        if issubclass(kind, tuple | frozenset):
            return "tuple", tuple((tuple if issubclass(kind, tuple) else frozenset).__iter__(value))
        if kind is ModuleType and is_learners(str(vars(value).get("__file__") or "<frozen")):
            for each in [each for each in vars(value) if not each.startswith("__")]:
                self._reach(vars(value), each)
            return value.__name__, ()
        if issubclass(kind, type):
            if not _is_learners_class(value):
                self._note_source(value)
                return id(value), ()
            self.holders.setdefault(id(value), (name, value, contents(value)))
            own = [each for each in vars(value).items() if not _is_bookkeeping(*each)]
            return value.__name__, (*value.__bases__, *own)
        return self._look_into_object(name, value)

    def _look_into_object(self, name: str, value: Any) -> tuple[object, Sequence[Any]]:
        kind = type(value)
        parts: list[Any] = []
        if (held := contents(value)) is not None:
            self.holders.setdefault(id(value), (name, value, held))
            if not isinstance(held, list):
                return held.digest(), ()
            parts += held
        if not _is_games(kind):
            if held is None:
                self._note_source(value if kind in (ModuleType, FunctionType) else kind)
                if hasattr(kind, "__next__") or kind.__name__ == "ndarray":
                    _add(self.unkept, name)
            return kind.__name__ if held is not None or value is MISSING else id(value), parts
        slot = next(
            (vars(each)["__dict__"] for each in kind.__mro__ if "__dict__" in vars(each)), 0
        )
        if isinstance(slot, GetSetDescriptorType):
            attributes = slot.__get__(value)
            if "_surface_" in attributes:
                if not attributes.get("closed"):
                    _add(self._open_windows, name)
                return "window", ()
            parts.append(attributes)
        elif _is_learners_class(kind):
            _add(self.unkept, name)
        return "object", (kind, *parts)

    def _follow(self, code: CodeType, namespace: dict[str, Any]) -> None:
        for name in _UNTAPED_NAMES.intersection(code.co_names):
            _add(self.untaped, name)
        for step in dis.get_instructions(code):
            if step.opname.endswith("_GLOBAL") or step.opname == "LOAD_NAME":
                name = self._reach(namespace, step.argval)
                if step.opname == "STORE_GLOBAL":
                    self._assigned.add(name)
            elif step.opname == "IMPORT_NAME" and step.argval in _UNTAPED_MODULES:
                _add(self.untaped, step.argval)
        for inner in code.co_consts:
            if isinstance(inner, CodeType):
                self._follow(inner, namespace)

    def _reach(self, namespace: dict[str, Any], variable: str) -> str:
        module = namespace.get("__name__")
        name = variable if module == "__main__" else f"{module}.{variable}"
        if name not in self.globals:
            self.globals[name] = Global(namespace, variable)
            self._pending.append((name, self.globals[name]))
            if _is_definition(namespace.get(variable)):
                self.definitions.add(name)
        return name

    def _note_source(self, thing: Any) -> None:
        module = thing.__name__ if type(thing) is ModuleType else thing.__module__
        if module in _UNTAPED_MODULES or thing.__name__ == "SystemRandom":
            _add(self.untaped, module if module in _UNTAPED_MODULES else "secrets")


def _add(names: list[str], name: str) -> None:
    if name not in names:
        names.append(name)


def _is_definition(value: object) -> bool:
    return type(value) is FunctionType or issubclass(type(value), type)


def _digest(code: CodeType) -> int:
    """Not its line numbers, so a comment is no change."""
    constants = (_digest(each) if type(each) is CodeType else repr(each) for each in code.co_consts)
    return hash((code.co_code, code.co_names, code.co_argcount, *constants))


def _is_bookkeeping(name: str, value: object) -> bool:
    """What Python itself keeps in a class, which is new each time that its cell is run."""
    special = name.startswith("_abc_") or (name.startswith("__") and name.endswith("__"))
    return special and type(value) not in (FunctionType, staticmethod, classmethod)


def _is_learners_class(kind: type) -> bool:
    module = sys.modules.get(kind.__module__)
    if kind.__module__ == "__main__" or module is None:
        return True
    return is_learners(str(vars(module).get("__file__") or "<frozen"))


def _is_games(kind: type) -> bool:
    """Whether its attributes are a game's state, and not a library's own affair."""
    shared = kind.__module__.startswith(("kit.games.", "kit.graphics."))
    return shared or kind.__name__ == "SimpleNamespace" or _is_learners_class(kind)
