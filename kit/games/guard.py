"""Calls a learner's function from inside a game, without letting it hang the game."""

from __future__ import annotations

from collections.abc import Callable
from itertools import takewhile
from typing import Any, Self

from kit.explain import explain, own_lines, quote
from kit.isolation import runner
from kit.isolation.platforms import own_runner

_PATIENCE = 10  # Real seconds for each one of CPU, so that a busy machine blames nobody.


class BadAnswer(Exception):
    """A learner's function raised, never finished, or gave something that cannot be used."""


class Guard:
    """Within `with Guard() as guard`, one `guard.call` may take `seconds` of CPU time."""

    def __init__(self, seconds: float = 2) -> None:
        self._seconds = seconds

    def __enter__(self) -> Self:
        self._limit = own_runner().time_limit(self._seconds, _PATIENCE * self._seconds)
        self._limit.__enter__()
        return self

    def __exit__(self, *error: object) -> None:
        self._limit.__exit__(*error)

    def call(self, function: Callable[..., Any], *args: Any) -> Any:
        """`function(*args)`, or a BadAnswer that quotes the call."""
        try:
            return self._limit.call(function, *args)
        except NotImplementedError:
            raise  # which `play` and `check` read as "not started"
        except runner.TimedOut as late:
            within = takewhile(lambda pair: pair[0].f_code is not _CALL, reversed(late.stack))
            raise BadAnswer(
                f"{quoted(function, args)} was still running after {self._seconds:g} seconds.\n"
                f"{quote(own_lines(within)[::-1])}\n"
                "Look for a loop that never ends. The game calls it again and again by itself."
            ) from None
        except (Exception, SystemExit) as error:
            raise BadAnswer(f"{quoted(function, args)} failed.\n{explain(error)}") from None


_CALL = Guard.call.__code__


def name_of(function: object) -> str:
    """What the learner calls a function."""
    return str(getattr(function, "__name__", type(function).__name__))


def quoted(function: object, args: tuple[Any, ...]) -> str:
    """A call, in a form that can be pasted into a cell."""
    shown = ", ".join(repr(arg) for arg in args)
    return f"{name_of(function)}({shown if len(shown) <= 300 else shown[:300] + '…'})"
