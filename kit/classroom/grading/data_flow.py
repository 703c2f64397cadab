"""Which statements of a source notebook reach an answer, and which others each one needs."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from kit.authoring.notebook import Cell
from kit.source.cells import Statement, parse_cell

# Calls whose effect on later code goes through no variable.
_PREPARES = re.compile(
    r"open|write\w*|to_(csv|json|excel|pickle)|save\w*|touch|mkdir|makedirs|seed|run_cell_magic"
)
# Calls that are there for the reader, and change nothing that they are given.
_SHOWS = {"print", "display", "play", "hand_in", "hint", "solution", "progress"}


@dataclass(eq=False)
class Line:
    """A top-level statement, in its place in the notebook."""

    cell: Cell
    statement: Statement
    reads: frozenset[str] = frozenset()  # also through the functions that it calls
    changes: frozenset[str] = frozenset()  # as in rows.append(1) or rows[0] = 1
    is_answer: bool = False
    reaches_an_answer: bool = False  # other than by giving it to check
    checks: bool = False
    prepares: bool = False

    @property
    def binds(self) -> frozenset[str]:
        return self.statement.binds

    @property
    def number(self) -> int:
        return self.statement.node.lineno + parse_cell(self.cell.source).skipped


class Flow:
    """The code cells of one notebook, read from top to bottom."""

    def __init__(self, cells: Sequence[Cell]) -> None:
        self.lines = [
            Line(cell, each, is_answer=cell.is_answer and not each.is_import)
            for cell in cells
            for each in cell.statements
        ]
        answers = [line for line in self.lines if line.is_answer]
        self.answers = {name for line in answers for name in line.binds}
        self._defined = {n for line in answers if line.statement.is_definition for n in line.binds}
        self._check_names = _names_of_check([line.statement for line in self.lines])
        self._helpers: dict[str, Statement] = {}
        self._imported: set[str] = set()
        self._tainted = set(self.answers)
        for line in self.lines:
            self._follow(line)

    def is_check(self, node: ast.AST) -> bool:
        return isinstance(node, ast.Call) and ast.unparse(node.func) in self._check_names

    def needed_by(
        self, wanted: Sequence[Line], among: Sequence[Line]
    ) -> tuple[list[Line], set[str]]:
        """The lines of `among` that must run before `wanted`, and the answers that they all use."""
        free: set[str] = set()
        for line in reversed(wanted):
            free = (free - line.binds) | line.reads
        late: set[str] = set()  # A function's globals can be given values after its def.
        while True:
            chosen, takes = self._slice(free | late, among)
            definitions = (line for line in chosen if line.statement.is_definition)
            used = {name for line in definitions for name in line.statement.uses}
            if used <= late:
                return chosen, takes | {n for line in wanted for n in line.reads & self._defined}
            late |= used

    def _slice(self, live: set[str], among: Sequence[Line]) -> tuple[list[Line], set[str]]:
        chosen: list[Line] = []
        takes: set[str] = set()
        for line in reversed(among):
            if line.is_answer:
                takes |= line.binds & live
                live -= line.binds
            elif line.binds & self._defined:
                continue
            elif line.prepares or (line.binds | line.changes) & live:
                chosen.append(line)
                if isinstance(line.statement.node, ast.Assign) or line.statement.is_definition:
                    live -= line.binds
                live |= line.reads
        bound = {name for line in chosen for name in line.binds}
        return chosen[::-1], takes | (live & self.answers - bound)

    def _follow(self, line: Line) -> None:
        statement = line.statement
        if line.is_answer:
            self._tainted |= line.binds
            self._helpers = {n: each for n, each in self._helpers.items() if n not in line.binds}
            return
        run = [statement] if statement.is_definition else self._with_helpers(statement)
        nodes = [node for each in run for node in ast.walk(each.node)]
        line.reads = _reads(statement).union(*(each.uses for each in run[1:]))
        if statement.is_definition:
            decorators = getattr(statement.node, "decorator_list", [])
            line.changes = frozenset(n for each in decorators for n in _receivers(ast.walk(each)))
            self._helpers |= dict.fromkeys(line.binds, statement)
        else:
            called = {_last_name(node.func) for node in nodes if isinstance(node, ast.Call)}
            line.checks = any(map(self.is_check, nodes))
            line.reaches_an_answer = bool(line.reads & self._tainted)
            if line.checks:
                line.reaches_an_answer = self._tests_too(nodes)
            line.changes = frozenset(self._changes(nodes, line))
            if called & _SHOWS & self._imported:
                line.changes = frozenset()
            line.prepares = any(map(_PREPARES.fullmatch, called))
            line.prepares &= not (line.reaches_an_answer or line.checks)
            line.prepares |= any(isinstance(n, ast.alias) and n.name == "*" for n in nodes)
        line.changes -= self._imported | self._defined
        self._imported = (
            self._imported | line.binds if statement.is_import else self._imported - line.binds
        )
        if line.reaches_an_answer:
            self._tainted |= line.binds | line.changes
        else:
            self._tainted -= line.binds - self._defined

    def _with_helpers(self, statement: Statement) -> list[Statement]:
        found = [statement]
        for each in found:
            helpers = (self._helpers[name] for name in sorted(each.uses & self._helpers.keys()))
            found += [helper for helper in helpers if helper not in found]
        return found

    def _tests_too(self, nodes: list[ast.AST]) -> bool:
        """Whether code that calls check also asserts something of an answer."""
        for test in (node for node in nodes if isinstance(node, ast.Assert)):
            inside = list(ast.walk(test))
            given = {arg for n in inside if self.is_check(n) for arg in ast.iter_child_nodes(n)}
            if any(
                isinstance(n, ast.Name) and n.id in self._tainted and n not in given for n in inside
            ):
                return True
        return False

    def _changes(self, nodes: list[ast.AST], line: Line) -> Iterator[str]:
        receivers = line.reads & set(_receivers(nodes))
        if line.reaches_an_answer:  # f(text.upper()) does not make text the answer's.
            acts = [each.value for each in nodes if isinstance(each, ast.Expr)]
            acts += [each for each in nodes if isinstance(each, ast.Attribute | ast.Subscript)]
            receivers &= self._tainted | set(_receivers(acts))
        yield from receivers
        for node in nodes:
            match node:
                case ast.Global(names):
                    yield from names
                case ast.Expr(ast.Call(function, args) as call) if not self.is_check(call):
                    is_a_demo = line.reaches_an_answer and not line.cell.is_graded
                    if not (is_a_demo or _last_name(function) in _SHOWS):  # as shuffle(deck) does
                        yield from (each.id for each in args if isinstance(each, ast.Name))
                case ast.Call(args=args) if not self.is_check(node):
                    # An object that an answer made is its state, whoever is then given it.
                    yield from self._tainted & {a.id for a in args if isinstance(a, ast.Name)}


def _names_of_check(statements: list[Statement]) -> set[str]:
    """A notebook may rename the kit's check, or have a function of its own with that name."""
    names = {"check", "kit.check", "kit.checks.check"}
    for statement in statements:
        if isinstance(node := statement.node, ast.ImportFrom):
            if (node.module or "").partition(".")[0] == "kit":
                names |= {
                    each.asname for each in node.names if each.name == "check" and each.asname
                }
        elif statement.is_definition:
            names -= statement.binds
    return names


def _reads(statement: Statement) -> frozenset[str]:
    """The names whose earlier values it uses: not the variable of its own loop, for instance."""
    updated: set[str] = set()
    own = set(statement.binds)
    for node in ast.walk(statement.node):
        if isinstance(node, ast.comprehension):
            own |= _names_in([node.target]) - _names_in([node.iter])
        elif isinstance(node, ast.AugAssign):
            updated |= _names_in([node.target])
        elif isinstance(node, ast.Assign):
            updated |= _names_in(node.targets) & _names_in([node.value])
        elif isinstance(node, ast.Delete):
            updated |= _names_in(node.targets)
    return (statement.uses - own) | (updated & statement.binds)


def _names_in(nodes: Iterable[ast.AST]) -> set[str]:
    return {each.id for node in nodes for each in ast.walk(node) if isinstance(each, ast.Name)}


def _receivers(nodes: Iterable[ast.AST]) -> Iterator[str]:
    """The variables whose methods are called, or whose items or attributes are set."""
    for node in nodes:
        match node:
            case ast.Call(func=ast.Attribute() as owner):
                pass
            case (
                ast.Attribute(ctx=ast.Store() | ast.Del())
                | ast.Subscript(ctx=ast.Store() | ast.Del())
            ):
                owner = node  # type: ignore[assignment]
            case _:
                continue
        root: ast.AST = owner
        while isinstance(root, ast.Attribute | ast.Subscript):
            root = root.value
        if isinstance(root, ast.Name):
            yield root.id


def _last_name(function: ast.expr) -> str:
    return getattr(function, "attr", None) or getattr(function, "id", "")
