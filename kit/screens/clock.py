"""Hands the learner's calls of `time.sleep` and its kin to the screen that their game is on.

A sleep marks the end of a tick, which is when a live screen sends a frame, and a headless screen
skips it. Libraries and other threads keep the real clock throughout.
"""

from __future__ import annotations

import math
import numbers
import sys
import time
from collections.abc import Iterable, Iterator
from types import FrameType, ModuleType
from typing import Any

from kit.screens.base import Screen
from kit.source.ownership import is_learners

READINGS = ("time", "monotonic", "perf_counter")
_REAL = {name: getattr(time, name) for name in ("sleep", *READINGS)}
real_sleep, real_clock = time.sleep, time.perf_counter

# Each screen in charge, innermost last, with what to add to its clock for each virtual reading.
_installed: list[tuple[Screen, dict[str, float]]] = []
_rebound: list[tuple[dict[str, Any], str]] = []


class _StandIn:
    """Not a function, so that a class which stores it does not turn it into a method."""

    def __init__(self, name: str) -> None:
        self.__name__ = name
        self.real = _REAL[name]

    def __call__(self, *args: Any) -> Any:
        caller = sys._getframe(1)
        for screen, offsets in _installed[::-1]:
            if not screen.governs(caller):
                continue
            if self.__name__ in offsets:
                return screen.reading(self.__name__, offsets[self.__name__], caller)
            if self.__name__ == "sleep":
                return screen.sleep(_duration(*args))
            break
        return self.real(*args)

    def __reduce__(self) -> tuple[Any, ...]:
        return _stand_in, (self.__name__,)


_STAND_INS = {name: _StandIn(name) for name in _REAL}


def _stand_in(name: str) -> _StandIn:
    return _STAND_INS[name]


def _duration(*args: Any) -> float:
    seconds = args[0] if len(args) == 1 else None
    if isinstance(seconds, float | numbers.Real) and 0 <= float(seconds) < math.inf:
        return float(seconds)
    kind = ValueError if isinstance(seconds, numbers.Real) else TypeError
    raise kind(
        f"sleep needs a number of seconds, 0 or more, but got sleep({', '.join(map(repr, args))})."
        "\nTry: time.sleep(0.01)"
    )


def learners_namespaces() -> Iterator[dict[str, Any]]:
    """The globals of the learner's code that is running now."""
    frame: FrameType | None = sys._getframe(1)
    while frame is not None:
        if is_learners(frame.f_code.co_filename):
            yield frame.f_globals
        frame = frame.f_back


def _learners_modules() -> Iterator[dict[str, Any]]:
    """The globals of the learner's imported files, whose functions a game may call later."""
    for module in list(sys.modules.values()):
        if type(module) is ModuleType:  # looking into a lazy module would load it
            filename = vars(module).get("__file__")
            if isinstance(filename, str) and is_learners(filename):
                yield vars(module)


def install(screen: Screen, *, virtual: bool) -> None:
    """Give `screen` the sleeps that it governs and, if `virtual`, the clock readings too."""
    offsets = {name: _REAL[name]() - screen.clock() for name in READINGS if virtual}
    _installed.append((screen, offsets))
    for name in ("sleep", *offsets):
        setattr(time, name, _STAND_INS[name])
    rebind(_learners_modules())


def tell(name: str, screen: Screen) -> float:
    """The time on `screen` by the clock of this name, which is the real one on a live screen."""
    for each, offsets in _installed:
        if each is screen and name in offsets:
            return offsets[name] + screen.clock()
    return float(_REAL[name]())


def rebind(others: Iterable[dict[str, Any]] = ()) -> None:
    """Reach the names that an earlier `from time import sleep` bound to the real functions."""
    by_identity = {id(real): _STAND_INS[name] for name, real in _REAL.items()}
    namespaces = {id(each): each for each in (*learners_namespaces(), *others)}
    for namespace in namespaces.values():
        for key, value in list(namespace.items()):
            if id(value) in by_identity:
                namespace[key] = by_identity[id(value)]
                _rebound.append((namespace, key))


def uninstall(screen: Screen) -> None:
    """Take the clock back from `screen`. After the last one, `time` is as it was."""
    _installed[:] = [entry for entry in _installed if entry[0] is not screen]
    if _installed:
        return
    for name, real in _REAL.items():
        if getattr(time, name) is _STAND_INS[name]:
            setattr(time, name, real)
    while _rebound:
        namespace, key = _rebound.pop()
        if isinstance(namespace.get(key), _StandIn):
            namespace[key] = namespace[key].real
