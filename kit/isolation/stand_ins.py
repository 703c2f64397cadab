"""What a child gets in place of variables that cannot leave the kernel."""

import contextlib
import io
import random
import sys
import tempfile
import threading
from collections.abc import Iterator
from importlib import import_module
from operator import attrgetter
from types import BuiltinFunctionType
from typing import Any, NoReturn

Recipe = tuple[Any, tuple[Any, ...]]

# `from random import randrange` is a method of the first of these. A copy could not be seeded.
_SHARED = [
    ("random", "random.__self__"),
    ("numpy.random", "rand.__self__"),
    ("sys", "stdin"),
    ("sys", "stdout"),
    ("sys", "stderr"),
]
_DISPLAY_PACKAGES = {"IPython", "ipykernel", "ipywidgets"}


class NotCopied(Exception):
    """The learner's code used an object that stayed behind. The message is the object's kind."""


class Inert:
    """Stands in for a widget: it accepts everything and shows nothing."""

    def __init__(self, value: object = None) -> None:
        self.value = value

    def __getattr__(self, name: str) -> "Inert":
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    def __call__(self, *args: object, **kwargs: object) -> "Inert":
        return self

    def __enter__(self) -> "Inert":
        return self

    def __exit__(self, *error: object) -> None:
        return None

    def __iter__(self) -> Iterator[object]:
        return iter(())


class Absent:
    """Stands in for what has no substitute, and says so only if it is used."""

    def __init__(self, kind: str) -> None:
        self._kind = kind

    def _refuse(self, *args: object, **kwargs: object) -> NoReturn:
        raise NotCopied(self._kind)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        self._refuse()

    __call__ = __iter__ = __next__ = __enter__ = __exit__ = __getitem__ = __len__ = _refuse


def stand_in(value: object) -> Recipe | None:
    """How a child makes its own `value`, if it should not have a copy."""
    for module, name in _SHARED:
        with contextlib.suppress(AttributeError):  # Not imported, or the learner replaced it.
            if value is attrgetter(name)(sys.modules.get(module)):
                return _look_up, (module, name)
    kind = type(value)
    if isinstance(value, BuiltinFunctionType) and value.__module__ == "time":
        return _look_up, ("time", value.__name__)  # pickle refuses these while they are patched.
    if kind is random.SystemRandom:
        return random.Random, ()
    if kind.__module__ == "_thread" and kind.__name__ in ("lock", "RLock"):
        return _new_lock, (kind.__name__ == "RLock",)
    if isinstance(value, tempfile._TemporaryFileWrapper):  # On Windows, every temporary file.
        return stand_in(value.file) or (Absent, ("temporary file",))
    if isinstance(value, io.IOBase) and kind not in (io.StringIO, io.BytesIO):
        is_text = isinstance(value, io.TextIOBase)
        if not value.closed and value.writable():
            return (io.StringIO if is_text else io.BytesIO), ()
    if any(str(base.__module__).partition(".")[0] in _DISPLAY_PACKAGES for base in kind.__mro__):
        # In a notebook, exit and quit are IPython's own objects.
        if "ExitAutocall" in kind.__name__:
            return _look_up, ("sys", "exit")
        # A slider's value may be a setting that the answer reads.
        setting = getattr(value, "value", None)
        return Inert, (setting if isinstance(setting, int | float | str) else None,)
    return None


def _look_up(module: str, name: str) -> Any:
    return attrgetter(name)(import_module(module))


def _new_lock(reentrant: bool) -> object:
    return threading.RLock() if reentrant else threading.Lock()
