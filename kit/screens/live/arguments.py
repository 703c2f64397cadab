"""What `play` was given, as it now is: a learner mends a function, and presses Play again."""

import ast
import inspect
import linecache
from collections.abc import Iterable, Iterator
from types import FrameType
from typing import Any

from kit.source.cells import cells_run, parse_cell

_MISSING = object()


class Arguments:
    """The arguments of the call that `caller` is making, which gave `values` to `callee`.

    They are what running that cell again would give. So a name that the cell itself binds keeps
    its value, although a later cell may have a `main` of its own.
    """

    def __init__(self, values: tuple[Any, ...], caller: FrameType, callee: object) -> None:
        self._values, self._globals = values, caller.f_globals
        cell = parse_cell("".join(cells_run()[-1:]))
        self._own = {name for statement in cell.statements for name in statement.binds}
        visible = self._globals | caller.f_locals
        call = _call_at(caller, callee, visible)
        self._written = ast.Tuple(call.args, ast.Load()) if call and call.args else None
        nodes = list(ast.walk(self._written)) if self._written else []
        names = {node.id for node in nodes if isinstance(node, ast.Name)}
        local = () if caller.f_locals is caller.f_globals else caller.f_locals
        self._fixed = {n: visible[n] for n in names & visible.keys() & {*self._own, *local}}
        self._seen = {name: visible.get(name, _MISSING) for name in names - self._fixed.keys()}
        self._makes_calls = any(isinstance(node, ast.Call) for node in nodes)

    def now(self) -> list[Any]:
        """The arguments. A call among them, which may be slow, is made again only for a change."""
        seen = {name: self._globals.get(name, _MISSING) for name in self._seen}
        changed = any(seen[name] is not self._seen[name] for name in seen)
        if self._written and (changed or not self._makes_calls):
            expression = ast.fix_missing_locations(ast.Expression(self._written))
            self._values = eval(compile(expression, __file__, "eval"), self._globals | self._fixed)
            self._seen = seen
        return [self._newer(value) or value for value in self._values]

    def outdated(self, values: Iterable[Any]) -> list[str]:
        """The names of changed classes and functions that these values still hold or came from."""
        held = (each for value in values for each in _with_contents(value))
        origins = (origin for each in held for origin in (each, type(each)))
        return sorted({origin.__name__ for origin in origins if self._newer(origin)})

    def _newer(self, value: Any) -> Any:
        """The class or function that another cell has since defined in place of `value`, if any."""
        if not _is_definition(value) or value.__module__ != self._globals.get("__name__"):
            return None
        newest = self._globals.get(value.__qualname__)
        replaced = _is_definition(newest) and newest is not value
        same_name = replaced and getattr(newest, "__qualname__", "") == value.__qualname__
        return newest if same_name and value.__qualname__ not in self._own else None


def _is_definition(value: object) -> bool:
    return inspect.isfunction(value) or inspect.isclass(value)


def _with_contents(value: Any) -> Iterator[Any]:
    yield value
    if inspect.ismethod(value):
        yield value.__self__
    elif isinstance(value, dict):
        yield from value.values()
    elif isinstance(value, list | tuple | set):
        yield from value


def _call_at(caller: FrameType, callee: object, visible: dict[str, Any]) -> ast.Call | None:
    """The call that `caller` is making, if its source can be read and plainly names `callee`."""
    at = inspect.getframeinfo(caller, context=0).positions
    try:
        tree = ast.parse("".join(linecache.getlines(caller.f_code.co_filename)))
    except SyntaxError:
        return None
    for node in ast.walk(tree):
        if not (at and isinstance(node, ast.Call)):
            continue
        if (node.end_lineno, node.end_col_offset) == (at.end_lineno, at.end_col_offset):
            match node.func:
                case ast.Name(id=name) if visible.get(name) is callee:
                    return node
                case ast.Attribute(value=ast.Name(id=owner), attr=name):
                    return node if getattr(visible.get(owner), name, None) is callee else None
    return None
