"""Copies a learner's functions and classes, and what they use, to a child."""

import base64
import contextlib
import io
import linecache
import marshal
import os
import pickle
import sys
from collections.abc import Iterator
from types import CodeType, FunctionType, ModuleType
from typing import Any, NamedTuple, Self

import cloudpickle

from kit.isolation import course_checks
from kit.isolation.stand_ins import Absent, stand_in
from kit.source.ownership import is_learners


class CannotCopy(Exception):
    """The answers could not be copied to the worker."""

    @classmethod
    def because(cls, error: BaseException) -> "CannotCopy":
        return cls(
            "The check runs a copy of your code, but a variable that your code uses from outside "
            f"itself could not be copied ({type(error).__name__}: {error}).\n"
            "Make that variable inside the function or class that uses it."
        )


class Pickled(NamedTuple):
    """Some objects, and what a child needs in order to explain an error in them."""

    data: bytes
    sources: dict[str, list[str]]  # A cell's lines are in no file, only in the kernel's memory.
    defined: list[str]  # Only the globals in use are copied, but a typo may mean any of them.

    def to_json(self) -> list[Any]:
        return [base64.b64encode(self.data).decode(), self.sources, self.defined]

    @classmethod
    def from_json(cls, fields: list[Any]) -> Self:
        """Opens no pickle, so the grader can pass on what a hand-in's process sent."""
        data, sources, defined = fields
        sources = {str(name): list(map(str, lines)) for name, lines in sources.items()}
        return cls(base64.b64decode(data), sources, list(map(str, defined)))


class _Pickler(cloudpickle.Pickler):  # type: ignore[misc]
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


class _ChecksInUse:
    """Goes first in a pickle, so that what follows can be imported from a course's own checks."""

    def __reduce__(self) -> tuple[Any, ...]:
        files = dict(course_checks.in_use())
        return (course_checks.use, (files,)) if files else (tuple, ())


def _home_of_compiled(cls: type) -> ModuleType | None:
    """A module that has a compiled class, such as AESGCM, whose own module cannot be imported."""
    package = cls.__module__.partition(".")[0]
    if cls.__module__ in sys.modules or package not in sys.modules:
        return None
    modules = (module for name, module in list(sys.modules.items()) if name.startswith(package))
    return next((each for each in modules if vars(each).get(cls.__name__) is cls), None)


def pickled(*objects: object) -> Pickled:
    file = io.BytesIO()
    pickler = _Pickler(file)
    try:
        with _own_modules_by_value():
            pickler.dump((_ChecksInUse(), objects))
    except Exception as error:
        raise CannotCopy.because(error) from None
    sources = {name: linecache.getlines(name) for name in pickler.filenames if is_learners(name)}
    return Pickled(file.getvalue(), sources, sorted(pickler.defined))


def unpickle(*copies: Pickled) -> list[Any]:
    """Fresh objects, which share nothing with earlier ones. It runs their code, so in a child."""
    for each in copies:
        for name, lines in each.sources.items():
            linecache.cache[name] = (sum(map(len, lines)), None, lines, name)
    # cloudpickle would hand back a class that it has loaded before, with whatever was added since.
    # It has no public way to forget one, which is why pyproject.toml bounds its version.
    cloudpickle.cloudpickle._DYNAMIC_CLASS_TRACKER_BY_ID.clear()
    try:
        return [value for each in copies for value in pickle.loads(each.data)[1]]
    except Exception as error:
        raise CannotCopy.because(error) from None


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
