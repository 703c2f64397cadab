"""The text of one of the learner's functions, and an edit to it."""

import ast
import contextlib
import itertools
import linecache
import re
import warnings
from collections.abc import Iterable
from types import CodeType, FunctionType
from typing import NamedTuple

from kit.source.functions import codes_in, definition_of, nodes_of

# How likely an edit is to undo a real slip. TELLING code looks wrong even before it is run.
TELLING, COMMON, POSSIBLE, REMOTE = range(4)
_LOOSE = ast.BinOp | ast.BoolOp | ast.Compare | ast.IfExp | ast.UnaryOp | ast.Lambda


class Splice(NamedTuple):
    """New text for a stretch of a cell. An expression is bracketed wherever it needs that."""

    start: int
    end: int
    text: str
    is_expression: bool = False


class Edit(NamedTuple):
    """`fault` must be true of any code that the edit is made for, and never gives the new text.

    `remedy` says what to do, where showing the mended line would not.
    """

    rank: int
    kind: str
    fault: str
    line: int
    splices: tuple[Splice, ...]
    remedy: str = ""


class Source:
    """A function's syntax tree, in the text of its cell. Raises LookupError if that is gone."""

    def __init__(self, function: FunctionType, outside: dict[str, object]) -> None:
        self.code, self.outside = function.__code__, outside | function.__globals__
        self.lines = linecache.getlines(self.code.co_filename)
        self.text = "".join(self.lines)
        self._starts = [0, *itertools.accumulate(map(len, self.lines))]
        self.cell = nodes_of(self.code.co_filename)
        if (tree := definition_of(self.code, self.cell)) is None:
            raise LookupError(self.code.co_name)
        self.tree = tree
        self.nodes = [node for top in self.tree.body for node in ast.walk(top)]
        self.parent = {c: n for n in ast.walk(self.tree) for c in ast.iter_child_nodes(n)}
        self.parameters = [each.arg for each in self.tree.args.args]
        names = [node for node in self.nodes if isinstance(node, ast.Name)]
        stored = [name.id for name in names if isinstance(name.ctx, ast.Store)]
        self.variables = list(dict.fromkeys(self.parameters + stored))
        self.reads = [name.id for name in names if isinstance(name.ctx, ast.Load)]

    def span(self, node: ast.expr | ast.stmt) -> tuple[int, int]:
        def offset(line: int, column: int) -> int:  # The tree counts bytes.
            before = self.lines[line - 1].encode()[:column]
            return self._starts[line - 1] + len(before.decode(errors="ignore"))

        end = offset(node.end_lineno or node.lineno, node.end_col_offset or 0)
        return offset(node.lineno, node.col_offset), end

    def of(self, node: ast.expr | ast.stmt) -> str:
        return self.text[slice(*self.span(node))]

    def operand(self, node: ast.expr) -> str:
        return f"({self.of(node)})" if isinstance(node, _LOOSE) else self.of(node)

    def put(self, node: ast.expr | ast.stmt, text: str) -> Splice:
        is_read = isinstance(node, ast.expr) and not isinstance(getattr(node, "ctx", 0), ast.Store)
        return Splice(*self.span(node), text, is_read)

    def replace(self, node: ast.expr | ast.stmt, text: str, rank: int, kind: str, why: str) -> Edit:
        return Edit(rank, kind, why, node.lineno, (self.put(node, text),))

    def between(self, left: ast.expr, right: ast.expr, operator: str) -> Splice:
        """Changes the operator between two operands, and keeps their brackets."""
        start, end = self.span(left)[1], self.span(right)[0]
        old = r"not\s+in|is\s+not|[^\s()\\]+"
        return Splice(start, end, re.sub(old, operator, self.text[start:end], count=1))

    def cut(self, first: ast.stmt, last: ast.stmt) -> Splice:
        """Deletes whole lines."""
        return Splice(self._starts[first.lineno - 1], self._starts[last.end_lineno or 0], "")

    def how_to_delete(self, node: ast.stmt) -> str:
        """A block cannot be left empty."""
        is_alone = [node] in (getattr(self.parent[node], side, 0) for side in ("body", "orelse"))
        return "Delete it, and the line that opens its block." if is_alone else "Delete it."

    def insert(self, after_line: int | None, text: str) -> Splice:
        at = self._starts[after_line or 0]
        return Splice(at, at, text if self.text[at - 1] == "\n" else f"\n{text}")

    def margin(self, node: ast.stmt) -> str:
        line = self.lines[node.lineno - 1]
        return line[: len(line) - len(line.lstrip())]

    def lines_like(self, statements: list[ast.stmt], model: ast.stmt) -> str:
        """The lines of `statements`, indented as far as `model`."""
        old, new = self.margin(statements[0]), self.margin(model)
        lines = self.lines[statements[0].lineno - 1 : statements[-1].end_lineno]
        return "".join(f"{new}{line.removeprefix(old).rstrip()}\n" for line in lines)

    def edited(self, splices: Iterable[Splice], bracketed: bool = True) -> str:
        """The function's own lines, with the edit made."""
        whole = self.cut(self.tree, self.tree)
        pieces, at = [], whole.start
        for start, end, text, is_expression in sorted(splices):
            pieces += [self.text[at:start], f"({text})" if is_expression and bracketed else text]
            at = end
        return "".join(pieces) + self.text[at : whole.end]

    def parsed(self, text: str) -> ast.Module:
        """A method is put in a class of the same name, for super() and private names."""
        owner = self.code.co_qualname.split(".")[-2:-1]
        heading = f"class {owner[0]}:" if owner and owner[0].isidentifier() else "if True:"
        blanks = "\n" * (self.tree.lineno - 1)
        return ast.parse((heading if self.tree.col_offset else "") + blanks + text)

    def compiled(self, splices: Iterable[Splice]) -> CodeType | None:
        """Code that can take the place of the function's, if the edit makes any."""
        try:
            with warnings.catch_warnings(action="ignore"):
                module = compile(self.parsed(self.edited(splices)), self.code.co_filename, "exec")
        except (SyntaxError, ValueError):
            return None
        code = next(each for each in codes_in(module) if each.co_name == self.code.co_name)
        return code if code.co_freevars == self.code.co_freevars else None

    def new_lines(self, splices: tuple[Splice, ...]) -> list[str]:
        """The lines that an edit changes, with no more brackets than they need."""
        text, plain = self.edited(splices), self.edited(splices, bracketed=False)
        with contextlib.suppress(SyntaxError):
            text = plain if ast.dump(self.parsed(plain)) == ast.dump(self.parsed(text)) else text
        old = self.edited(()).splitlines()
        pairs = zip(old, text.splitlines(), strict=False)
        if len(old) == len(text.splitlines()):
            return [new.strip() for was, new in pairs if new != was]
        return [new.strip() for new in text.splitlines() if new not in old]
