"""Finds a Step by name. Each game is a package in kit/checks, whose modules hold its steps."""

import functools
import os
import pkgutil
from importlib import import_module

from kit.checks.engine.step import Step


def games() -> list[str]:
    found = pkgutil.iter_modules([os.path.dirname(os.path.dirname(__file__))])
    return [each.name for each in found if each.ispkg and each.name not in ("engine", "helpers")]


@functools.cache
def steps_of(game: str) -> dict[str, Step]:
    """The steps of one game, by name. Empty if there is no such game."""
    if game not in games():
        return {}
    package = import_module(f"kit.checks.{game}")
    names = [f"{package.__name__}.{found.name}" for found in pkgutil.iter_modules(package.__path__)]
    return {
        value.name: value
        for module in [package, *map(import_module, names)]
        for value in vars(module).values()
        if isinstance(value, Step)
    }


def find(name: str) -> Step | None:
    return steps_of(name.partition(".")[0]).get(name)


def all_steps() -> dict[str, Step]:
    return {name: step for game in games() for name, step in steps_of(game).items()}
