"""Finds lines outside a game's functions that fill in its variables, and that its page lacks."""

import ast
from collections.abc import Iterator, Mapping, Sequence

from kit.source.cells import Statement, parse_cell
from kit.source.extract import Module, is_plain

_ONLY_LOOK = {"check", "display", "len", "main", "play", "print", "share"}


def changes_left_out(
    module: Module, cells: Sequence[str], namespace: Mapping[str, object]
) -> list[str]:
    """A sentence for each, such as `walls.append(...)`. A plain value goes as it now is."""
    taken = {each.text for each in module.body}
    assigned = (each for each in module.body if each.value and not _is_constant(each.value))
    variables = {name for each in assigned for name in each.binds}
    variables -= {name for name, value in namespace.items() if is_plain(value)}
    statements = [each for cell in cells for each in parse_cell(cell).statements]
    functions = {name: each for each in statements if each.is_definition for name in each.binds}
    found = {}
    for statement in statements:
        if statement.is_definition or statement.text in taken:
            continue
        changed = set(_changed_by(statement))
        for called in changed & functions.keys():
            changed |= set(_changed_by(functions[called]))
        if names := sorted(changed & variables):
            line = ast.unparse(statement.node).partition("\n")[0]
            found[line] = f"`{line}`, which may change {names[0]}. Move it inside main()."
    return list(found.values())


def _is_constant(value: ast.expr) -> bool:
    """Whether it is made of numbers, strings and names alone."""
    changeable = (ast.Call, ast.List, ast.Dict, ast.Set, ast.comprehension)
    return not any(isinstance(node, changeable) for node in ast.walk(value))


def _changed_by(statement: Statement) -> Iterator[str]:
    """The names in calls whose value is not used, and those whose parts are assigned."""
    for node in ast.walk(statement.node):
        match node:
            case ast.Expr(ast.Call(func=ast.Name(name))) if name in _ONLY_LOOK:
                pass
            case (
                ast.Expr(ast.Call() as part)
                | ast.Subscript(value=part, ctx=ast.Store())
                | ast.Attribute(value=part, ctx=ast.Store())
            ):
                yield from (each.id for each in ast.walk(part) if isinstance(each, ast.Name))
