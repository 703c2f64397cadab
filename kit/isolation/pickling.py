"""Copies a step and the learner's answers from the kernel to the worker."""

import contextlib
import io
import linecache
import marshal
import os
import pickle
import sys
from collections.abc import Iterator
from types import CodeType, FunctionType, ModuleType
from typing import Any, NamedTuple

import cloudpickle

from kit.checks.engine.step import Step
from kit.isolation.stand_ins import Absent, stand_in
from kit.source.ownership import is_learners


class CannotShip(Exception):
    """The answers could not be copied to the worker."""

    @classmethod
    def because(cls, error: BaseException) -> "CannotShip":
        return cls(
            "The check runs a copy of your code, but a variable that your code uses from outside "
            f"itself could not be copied ({type(error).__name__}: {error}).\n"
            "Make that variable inside the function or class that uses it."
        )


class Parcel(NamedTuple):
    """All that the worker needs in order to run any part of one check."""

    pickled: bytes
    sources: dict[str, list[str]]  # A cell's lines are in no file, only in the kernel's memory.
    defined: set[str]  # Only the globals in use are copied, but a typo may mean any of them.
    folder: str
    path: list[str]


class _Packer(cloudpickle.Pickler):  # type: ignore[misc]
    def __init__(self, file: io.BytesIO) -> None:
        super().__init__(file)
        self.filenames: set[str] = set()
        self.defined: set[str] = set()

    def reducer_override(self, value: Any) -> Any:
        if isinstance(value, CodeType):
            self.filenames.add(value.co_filename)
            return marshal.loads, (marshal.dumps(value),)  # cloudpickle would drop the filename.
        if isinstance(value, FunctionType) and is_learners(value.__code__.co_filename):
            self.defined.update(name for name in value.__globals__ if not name.startswith("_"))
        if isinstance(value, type) and (home := _home_of_compiled(value)):
            return getattr, (home, value.__name__)
        if isinstance(value, type | FunctionType):
            return super().reducer_override(value)
        if recipe := stand_in(value):
            return recipe
        try:
            reducer = self.dispatch_table.get(type(value))
            return reducer(value) if reducer else value.__reduce_ex__(self.proto)
        except RecursionError:
            raise
        except Exception:
            return Absent, (type(value).__name__,)


def _home_of_compiled(cls: type) -> ModuleType | None:
    """A module that has a compiled class, such as AESGCM, whose own module cannot be imported."""
    package = cls.__module__.partition(".")[0]
    if cls.__module__ in sys.modules or package not in sys.modules:
        return None
    modules = (module for name, module in list(sys.modules.items()) if name.startswith(package))
    return next((each for each in modules if vars(each).get(cls.__name__) is cls), None)


def pack(contents: object) -> Parcel:
    file = io.BytesIO()
    packer = _Packer(file)
    try:
        with _own_modules_by_value():
            packer.dump(contents)
    except Exception as error:
        raise CannotShip.because(error) from None
    sources = {name: linecache.getlines(name) for name in packer.filenames if is_learners(name)}
    return Parcel(file.getvalue(), sources, packer.defined, os.getcwd(), search_path())


def fresh_copy(pickled: bytes) -> Any:
    # cloudpickle would hand back a class that it has loaded before, with whatever was added since.
    getattr(cloudpickle.cloudpickle, "_DYNAMIC_CLASS_TRACKER_BY_ID", {}).clear()
    return pickle.loads(pickled)


def unpack(parcel: Parcel) -> tuple[Step, tuple[Any, ...]]:
    """A fresh copy, which shares nothing with those that earlier parts used."""
    try:
        step, answers = fresh_copy(parcel.pickled)
    except Exception as error:
        raise CannotShip.because(error) from None
    return step, answers


def remember_sources(parcel: Parcel) -> None:
    for name, lines in parcel.sources.items():
        linecache.cache[name] = (sum(map(len, lines)), None, lines, name)


def search_path() -> list[str]:
    return [os.path.abspath(entry) for entry in sys.path if isinstance(entry, str)]


def own_modules(folder: str) -> list[ModuleType]:
    """The learner's modules: single files anywhere, and packages inside `folder`."""
    found = []
    for name, module in list(sys.modules.items()):
        # vars(), because some libraries' modules import more when asked for an attribute.
        names = vars(module) if type(module) is ModuleType else {}
        file = names.get("__file__")
        if not (isinstance(file, str) and file.endswith(".py") and is_learners(file)):
            continue
        single = "." not in name and "__path__" not in names
        if names.get("__name__") == name and (single or file.startswith(folder + os.sep)):
            found.append(module)
    return found


@contextlib.contextmanager
def _own_modules_by_value() -> Iterator[None]:
    """The worker must run what the kernel has, not what it once imported from the same file."""
    already = cloudpickle.list_registry_pickle_by_value()
    modules = [module for module in own_modules(os.getcwd()) if module.__name__ not in already]
    for module in modules:
        cloudpickle.register_pickle_by_value(module)
    try:
        yield
    finally:
        for module in modules:
            cloudpickle.unregister_pickle_by_value(module)
