"""Calls a learner's function from inside a game, without letting it hang the game."""

from __future__ import annotations

import ctypes
import threading
from collections.abc import Callable
from typing import Any, Self

from kit.explain import explain

_LOOK_EVERY = 0.05


class BadAnswer(Exception):
    """A learner's function raised, never finished, or gave something that cannot be used."""


class _Late(BaseException):
    """Not an Exception, so that `except Exception` lets it by."""


class Guard:
    """Within `with Guard() as guard`, one `guard.call` may take `seconds`.

    A loop is stopped. One long call into C, such as a sleep, is reported when it returns.
    """

    def __init__(self, seconds: float = 2) -> None:
        self._seconds = seconds
        self._calls = 0
        self._running = False
        self._done = threading.Event()

    def __enter__(self) -> Self:
        threading.Thread(target=self._watch, args=[threading.get_ident()], daemon=True).start()
        return self

    def __exit__(self, *error: object) -> None:
        self._done.set()

    def call(self, function: Callable[..., Any], *args: Any) -> Any:
        """`function(*args)`, or a BadAnswer that quotes the call."""
        self._calls += 1
        try:
            try:
                self._running = True
                return function(*args)
            finally:
                self._running = False
        except NotImplementedError:
            raise  # which `play` and `check` read as "not started"
        except _Late as late:
            where = explain(late).partition("_Late")[0]
            problem = f"was still running after {self._seconds:g} seconds.\n{where}"
            advice = "Look for a loop that never ends. The game calls it again and again by itself."
            raise BadAnswer(f"{quoted(function, args)} {problem}{advice}") from None
        except (Exception, SystemExit) as error:
            raise BadAnswer(f"{quoted(function, args)} failed.\n{explain(error)}") from None

    def _watch(self, thread: int) -> None:
        seen, waited = -1, 0.0
        while not self._done.wait(_LOOK_EVERY):
            waited = waited + _LOOK_EVERY if self._running and self._calls == seen else 0
            seen = self._calls
            if waited >= self._seconds and self._running:
                # Again at each look, until one lands outside any bare `except:`.
                stop = ctypes.pythonapi.PyThreadState_SetAsyncExc
                stop(ctypes.c_ulong(thread), ctypes.py_object(_Late))


def name_of(function: object) -> str:
    """What the learner calls a function."""
    return str(getattr(function, "__name__", type(function).__name__))


def quoted(function: object, args: tuple[Any, ...]) -> str:
    """A call, in a form that can be pasted into a cell."""
    shown = ", ".join(repr(arg) for arg in args)
    return f"{name_of(function)}({shown if len(shown) <= 300 else shown[:300] + '…'})"
