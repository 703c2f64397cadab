"""Calls a learner's function from inside a game, without letting it hang the game."""

from __future__ import annotations

import ast
from collections.abc import Callable
from itertools import takewhile
from typing import Any, Self

from kit.explain import explain, own_lines, quote
from kit.isolation import runner
from kit.isolation.platforms import own_runner
from kit.source.functions import nodes_in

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


def why_none(function: object) -> str:
    """Why a call gave None, if its code shows that it ran off its end. Otherwise a blank."""
    code = getattr(function, "__code__", None)
    nodes = nodes_in(code) if code else []
    own = next((node for node in nodes if isinstance(node, ast.FunctionDef)), None)
    if own is None or own.name != name_of(function) or not _can_run_out(own.body):
        return ""
    returns = [node.value for node in ast.walk(own) if isinstance(node, ast.Return)]
    if any(each is None or ast.unparse(each) == "None" for each in returns):
        return ""
    return "A function gives None when it ends without reaching a return."


def _can_run_out(body: list[ast.stmt]) -> bool:
    match body[-1:]:
        case [ast.Return() | ast.Raise() | ast.While(test=ast.Constant(True))]:
            return False
        case [ast.If(body=one, orelse=other)]:
            return _can_run_out(one) or _can_run_out(other)
        case [ast.With(body=inner)]:
            return _can_run_out(inner)
        case [ast.Try(body=inner, orelse=after, handlers=handlers)]:
            return any(map(_can_run_out, [after or inner, *(each.body for each in handlers)]))
    return True


def quoted(function: object, args: tuple[Any, ...]) -> str:
    """A call, in a form that can be pasted into a cell."""
    shown = ", ".join(repr(arg) for arg in args)
    return f"{name_of(function)}({shown if len(shown) <= 300 else shown[:300] + '…'})"
