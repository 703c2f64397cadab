"""Tells what a learner has written from the stubs that they were given."""

import ast
from collections.abc import Iterable

from kit.source.cells import parse_cell


def is_stub(node: ast.AST) -> bool:
    """Whether this is `raise NotImplementedError`."""
    match node:
        case ast.Raise(ast.Name("NotImplementedError") | ast.Call(ast.Name("NotImplementedError"))):
            return True
    return False


def is_placeholder(node: ast.stmt) -> bool:
    """Whether a function, or each method of a class, does nothing but raise NotImplementedError."""
    if isinstance(node, ast.ClassDef):
        body = [each for each in node.body if isinstance(each, ast.FunctionDef)]
        return bool(body) and all(map(is_placeholder, body))
    if isinstance(node, ast.FunctionDef):
        rest = node.body[ast.get_docstring(node) is not None :]
        return bool(rest) and all(map(is_stub, rest))
    return False


def answered(cells: Iterable[str], starter: Iterable[str] = ()) -> set[str]:
    """The names that `cells` define, other than with a placeholder or just as `starter` does."""
    given = {ast.dump(each.node) for cell in starter for each in parse_cell(cell).statements}
    return {
        name
        for cell in cells
        for top in parse_cell(cell).statements
        if not is_placeholder(top.node) and ast.dump(top.node) not in given
        for name in top.binds
    }
