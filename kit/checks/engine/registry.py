"""Finds a Step by name: among the course's own checks, and then among the kit's."""

import functools
import os
import pkgutil
import traceback
from importlib import import_module
from types import ModuleType

import kit
from kit.checks.engine.step import Step
from kit.course.current import current_course
from kit.errors import Refused
from kit.isolation import course_checks
from kit.isolation.course_checks import Files


class BrokenCheck(Refused):
    """A course's own checks cannot be imported."""


@functools.cache
def games() -> list[str]:
    """Each is a package in kit/checks, whose modules hold its steps."""
    found = pkgutil.iter_modules([os.path.dirname(os.path.dirname(__file__))])
    return [each.name for each in found if each.ispkg and each.name not in ("engine", "helpers")]


@functools.cache
def steps_of(game: str) -> dict[str, Step]:
    """The kit's steps for one game, by name. Empty if there is no such game."""
    if game not in games():
        return {}
    package = import_module(f"kit.checks.{game}")
    names = [f"{package.__name__}.{found.name}" for found in pkgutil.iter_modules(package.__path__)]
    modules = [package, *map(import_module, names)]
    return {step.name: step for module in modules for step in _held_by(module)}


def all_steps() -> dict[str, Step]:
    """The kit's own."""
    return {name: step for game in games() for name, step in steps_of(game).items()}


def find(name: str, checks: Files | None = None) -> Step | None:
    """Without `checks`, the course is the one that the working folder is in."""
    checks = current_course().checks_for(name) if checks is None else checks
    if checks is None:
        return None
    own = (step for steps in steps_by_file(checks).values() for step in steps if step.name == name)
    return next(own, None) or steps_of(name.partition(".")[0]).get(name)


def steps_here() -> dict[str, Step]:
    """Those of the course that the working folder is in."""
    course = current_course()
    if not course.labels:
        return {} if course.catalog.trouble else all_steps()
    found = ((name, find(name, course.checks_for(name) or {})) for name in course.catalog.steps())
    return {name: step for name, step in found if step}


def steps_by_file(checks: Files) -> dict[str, list[Step]]:
    """Imports a course's own checks, which stay importable as the package `checks`."""
    course_checks.use(checks)
    found = {file: _held_by(_imported(file)) for file in checks}
    first: dict[str, tuple[str, Step]] = {}
    for file, step in ((file, step) for file, steps in found.items() for step in steps):
        other, known = first.setdefault(step.name, (file, step))
        if known is not step:
            raise BrokenCheck(f'checks/{other} and checks/{file} each have a step "{step.name}".')
    return found


def _held_by(module: ModuleType) -> list[Step]:
    return [value for value in vars(module).values() if isinstance(value, Step)]


def _imported(file: str) -> ModuleType:
    if "." in file.removesuffix(".py"):
        raise BrokenCheck(f"checks/{file} cannot be imported, as its name has a dot. Rename it.")
    try:
        return import_module(course_checks.module_name(file))
    except Exception as error:
        places = [
            (each.filename, each.lineno) for each in traceback.extract_tb(error.__traceback__)
        ]
        if isinstance(error, SyntaxError):
            places.append((error.filename or "", error.lineno))
        files = {course_checks.FILENAME.format(each): each for each in course_checks.in_use()}
        own = [f"{files[name]}, line {line}" for name, line in places if name in files]
        said = f"{type(error).__name__}: {getattr(error, 'msg', error)}"
        raise BrokenCheck(
            f"checks/{(own or [file])[-1]} has an error, with version {kit.__version__} of the kit."
            f" {said}"
        ) from None


course_checks.use_by_default(lambda: current_course().checks_for("") or {})
