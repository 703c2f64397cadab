"""Reads a cell as top-level statements, each with the names that it binds and uses."""

import ast
import functools
import symtable
import warnings
from collections.abc import Iterator
from dataclasses import dataclass

from kit import mode
from kit.source.magics import parse, to_python

_DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


@dataclass(frozen=True, eq=False)
class Statement:
    """One top-level statement."""

    node: ast.stmt
    python: str  # The whole cell, as IPython compiled it.
    floor: int = 0  # The line on which the statement before it ends.

    @functools.cached_property
    def text(self) -> str:
        """Its lines, with the comments directly above them."""
        return _text(self.node, self.python, self.floor)

    @functools.cached_property
    def binds(self) -> frozenset[str]:
        """The global names that it gives a value to."""
        if isinstance(self.node, _DEFINITIONS):
            return frozenset({self.node.name})
        symbols = self._table.get_symbols()
        names = {each.get_name() for each in symbols if each.is_assigned() or each.is_imported()}
        if isinstance(self.node, ast.Assign):
            # From Python 3.12, a comprehension's variable is listed among the module's.
            targets = (node for target in self.node.targets for node in ast.walk(target))
            names &= {node.id for node in targets if isinstance(node, ast.Name)}
        return frozenset(names)

    @functools.cached_property
    def uses(self) -> frozenset[str]:
        """The global names that it reads, at any depth."""
        return frozenset(_globals_used(self._table))

    @functools.cached_property
    def _table(self) -> symtable.SymbolTable:
        try:
            with warnings.catch_warnings(action="ignore"):
                return symtable.symtable(ast.unparse(self.node), "<cell>", "exec")
        except (SyntaxError, RecursionError):  # Top-level await, which no saved file can hold.
            return symtable.symtable("", "<cell>", "exec")

    @property
    def is_import(self) -> bool:
        return isinstance(self.node, ast.Import | ast.ImportFrom)

    @property
    def checked_steps(self) -> list[str]:
        """The steps that it names, as in `check("step", ...)`."""
        calls = (node for node in ast.walk(self.node) if isinstance(node, ast.Call) and node.args)
        firsts = (
            call.args[0] for call in calls if ast.unparse(call.func) in ("check", "kit.check")
        )
        return [str(first.value) for first in firsts if isinstance(first, ast.Constant)]

    @property
    def is_definition(self) -> bool:
        return isinstance(self.node, _DEFINITIONS)

    @property
    def lines(self) -> range:
        """Its line numbers in the cell, decorators included."""
        return _lines(self.node)

    @property
    def value(self) -> ast.expr | None:
        """The right-hand side, if this assigns to names and nothing else."""
        if isinstance(self.node, ast.Assign | ast.AnnAssign) and self.binds:
            return self.node.value
        return None

    @property
    def loaded_step(self) -> str | None:
        """The step, if this is `Name = load("step")`."""
        match self.value:
            case ast.Call(
                func=ast.Name(id="load") | ast.Attribute(value=ast.Name(id="kit"), attr="load"),
                args=[ast.Constant(value=str(step))],
            ):
                return step
        return None

    @property
    def patches(self) -> str | None:
        """The owner, if this is `Owner.attribute = ...`."""
        match self.node:
            case ast.Assign(targets=[ast.Attribute(value=ast.Name(id=owner))]):
                return owner
        return None

    def with_inner_definitions(self) -> Iterator["Statement"]:
        """Itself, then the classes and functions that it defines under an `if`, `try` or loop."""
        yield self
        for node in [] if self.is_definition else ast.walk(self.node):
            if isinstance(node, _DEFINITIONS) and node.name in self.binds:
                yield Statement(node, self.python)


@dataclass(frozen=True)
class ParsedCell:
    """The statements of a cell that Python could run, and the syntax error after them, if any."""

    python: str
    statements: tuple[Statement, ...]
    error: SyntaxError | None = None
    skipped: int = 0  # The editor's line numbers are this much higher.


def cells_run() -> list[str]:
    """The text of every cell run in this kernel, oldest first."""
    history = getattr(mode.shell(), "history_manager", None)
    return list(history.input_hist_raw) if history else []


@functools.lru_cache(maxsize=2048)
def parse_cell(source: str) -> ParsedCell:
    """Parse a cell, magics and all."""
    python, skipped = to_python(source)
    statements: list[Statement] = []
    try:
        # IPython compiles and runs one statement at a time, so the earlier ones do run.
        for node in parse(python).body:
            _compile(node)
            floor = (statements[-1].node.end_lineno or 0) if statements else 0
            statements.append(Statement(node, python, floor))
    except SyntaxError as error:
        error.lineno = (error.lineno or 1) + skipped  # as the editor counts
        return ParsedCell(python, tuple(statements), error, skipped)
    return ParsedCell(python, tuple(statements), None, skipped)


def _compile(node: ast.stmt) -> None:
    flags = ast.PyCF_ALLOW_TOP_LEVEL_AWAIT
    try:
        with warnings.catch_warnings(action="ignore"):
            compile(ast.Module([node], []), "<cell>", "exec", flags, dont_inherit=True)
    except RecursionError:
        raise SyntaxError("too complex", ("<cell>", node.lineno, 1, "")) from None


def _globals_used(table: symtable.SymbolTable) -> Iterator[str]:
    for symbol in table.get_symbols():
        # A class body's `GAP = GAP` reads the global, although the name is local there.
        # Other scopes keep their locals, such as the `.format` of Python 3.14's annotations.
        is_body = table.get_type() in ("module", "class")
        outer = symbol.is_global() or (is_body and not symbol.is_free())
        if (symbol.is_referenced() and outer) or symbol.is_declared_global():
            yield symbol.get_name()
    for child in table.get_children():
        yield from _globals_used(child)


def _lines(node: ast.stmt) -> range:
    first = min(part.lineno for part in [node, *getattr(node, "decorator_list", [])])
    return range(first, (node.end_lineno or first) + 1)


def _text(node: ast.stmt, python: str, floor: int) -> str:
    """The lines of a statement, with the comments above it that come after line `floor`."""
    lines = python.split("\n")
    start, end = _lines(node)[0] - 1, _lines(node)[-1]
    after = lines[end - 1].encode()[node.end_col_offset :].strip()
    if node.col_offset or (after.startswith(b";") and not isinstance(node, _DEFINITIONS)):
        return ast.unparse(node)  # It is indented, or shares its line with another statement.
    while start > floor and lines[start - 1].startswith("#"):
        start -= 1
    return "\n".join(lines[start:end]).rstrip()
