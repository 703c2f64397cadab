"""Reads a cell as top-level statements, each with the names that it binds and uses."""

import ast
import functools
import re
import symtable
import warnings
from collections.abc import Iterator
from dataclasses import dataclass

from kit import mode

# These cell magics run their body as Python in the notebook's own namespace.
_WRAPPER = re.compile(r"\A(\s*)%%(time|capture|prun)\b.*")
_DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


@dataclass(frozen=True, eq=False)
class Statement:
    """One top-level statement."""

    node: ast.stmt
    text: str  # With the comments directly above it.
    binds: frozenset[str]
    uses: frozenset[str]  # Global names, at any depth.
    python: str  # The whole cell, as IPython compiled it.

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
                yield _statement(node, self.python, [])


@dataclass(frozen=True)
class ParsedCell:
    """The statements of a cell that Python could run, and the syntax error after them, if any."""

    python: str
    statements: tuple[Statement, ...]
    error: SyntaxError | None = None


def cells_run() -> list[str]:
    """The text of every cell run in this kernel, oldest first."""
    history = getattr(mode.shell(), "history_manager", None)
    return list(history.input_hist_raw) if history else []


@functools.lru_cache(maxsize=2048)
def parse_cell(source: str) -> ParsedCell:
    """Parse a cell, magics and all."""
    from IPython.core.inputtransformer2 import TransformerManager

    source = _WRAPPER.sub(r"\1", source)
    python = source
    statements: list[Statement] = []
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # The learner saw them when the cell ran.
        try:
            python = TransformerManager().transform_cell(source)
            # IPython compiles and runs one statement at a time, so the earlier ones do run.
            for node in ast.parse(python).body:
                flags = ast.PyCF_ALLOW_TOP_LEVEL_AWAIT
                compile(ast.Module([node], []), "<cell>", "exec", flags, dont_inherit=True)
                statements.append(_statement(node, python, statements))
        except SyntaxError as error:
            # IPython drops the blank lines that start a cell; the editor counts them.
            error.lineno = (error.lineno or 1) + _blank_lines(source) - _blank_lines(python)
            return ParsedCell(python, tuple(statements), error)
        except ValueError as error:  # A null byte, before Python 3.12.
            return ParsedCell(python, (), SyntaxError(str(error), ("<cell>", 1, 1, "")))
    return ParsedCell(python, tuple(statements))


def _blank_lines(text: str) -> int:
    return text[: len(text) - len(text.lstrip())].count("\n")


def _statement(node: ast.stmt, python: str, before: list[Statement]) -> Statement:
    try:
        table = symtable.symtable(ast.unparse(node), "<cell>", "exec")
    except SyntaxError:  # Top-level await, which no saved file can hold.
        return Statement(node, "", frozenset(), frozenset(), python)
    binds = {s.get_name() for s in table.get_symbols() if s.is_assigned() or s.is_imported()}
    if isinstance(node, _DEFINITIONS):
        binds = {node.name}
    elif isinstance(node, ast.Assign):
        # From Python 3.12, a comprehension's variable is listed among the module's.
        binds &= {n.id for t in node.targets for n in ast.walk(t) if isinstance(n, ast.Name)}
    floor = (before[-1].node.end_lineno or 0) if before else 0
    text = _text(node, python, floor)
    return Statement(node, text, frozenset(binds), frozenset(_globals_used(table)), python)


def _globals_used(table: symtable.SymbolTable) -> Iterator[str]:
    for symbol in table.get_symbols():
        # A class body's `GAP = GAP` reads the global, although the name is local there.
        outer = symbol.is_global() or (table.get_type() != "function" and not symbol.is_free())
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
