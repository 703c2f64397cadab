"""From a learner's live functions and classes back to the code that they were written with."""

import ast
import linecache
from collections.abc import Iterable, Iterator
from types import CodeType, FunctionType

from kit.source.ownership import is_learners


def methods_of(cls: type) -> dict[str, FunctionType]:
    """The methods of `cls`, under the names that they were written with."""
    return {
        name.replace(f"_{base.__name__}__", "__"): value
        for base in reversed(cls.__mro__)
        for name, value in vars(base).items()
        if isinstance(value, FunctionType)
    }


def codes_in(code: CodeType) -> Iterator[CodeType]:
    """`code`, and the functions and comprehensions inside it."""
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from codes_in(constant)


def names_in(function: object) -> set[str]:
    """The globals and attributes that `function` mentions."""
    code = getattr(function, "__code__", None)
    return {name for each in codes_in(code) for name in each.co_names} if code else set()


def functions_of(answers: Iterable[object]) -> list[FunctionType]:
    """The learner's functions and methods in `answers`, and those that they refer to."""
    found: list[FunctionType] = []
    waiting = list(answers)
    while waiting:
        value = waiting.pop(0)
        if isinstance(value, type):
            waiting += methods_of(value).values()
        elif (
            isinstance(value, FunctionType)
            and value not in found
            and is_learners(value.__code__.co_filename)
        ):
            found.append(value)
            waiting += (value.__globals__.get(name) for name in sorted(names_in(value)))
    return found


def reached_from(names: set[str], functions: list[FunctionType]) -> list[FunctionType]:
    """Those of `functions` that could have run, going by which names mention which."""
    reached: list[FunctionType] = []
    while new := [f for f in functions if f.__name__ in names and f not in reached]:
        reached += new
        names = names.union(*map(names_in, new))
    return reached


def nodes_of(filename: str) -> list[ast.AST]:
    """Every node in a cell or a file. There are none if it cannot be read."""
    try:
        return list(ast.walk(ast.parse("".join(linecache.getlines(filename)))))
    except (SyntaxError, ValueError):
        return []


def nodes_in(code: CodeType) -> list[ast.AST]:
    """The nodes on the lines that `code` was compiled from."""
    numbers = {number for each in codes_in(code) for *_, number in each.co_lines()}
    return [node for node in nodes_of(code.co_filename) if getattr(node, "lineno", 0) in numbers]


def definition_of(code: CodeType, nodes: Iterable[ast.AST]) -> ast.FunctionDef | None:
    """The def that `code` was compiled from, among the `nodes` of its cell."""
    definitions = (node for node in nodes if isinstance(node, ast.FunctionDef))
    place = code.co_name, code.co_firstlineno
    return next((node for node in definitions if (node.name, node.lineno) == place), None)
