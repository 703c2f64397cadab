"""Splits a hand-in into top-level statements, so that one bad line costs only itself."""

from __future__ import annotations

import ast
import re
import warnings
from collections.abc import Iterator

_WRAPPING_MAGIC = re.compile(r"\A\s*%%(time|timeit|capture|prun)\b.*")
_MAGIC = re.compile(
    r"^([ \t]*)(?:\w+ *= *)?(?:!(?!=)|%[A-Za-z]|\?|[\w.]+\?+[ \t]*$).*", re.MULTILINE
)
_TIMED = re.compile(r"^([ \t]*)%time +", re.MULTILINE)
_CONTINUES = re.compile(r"[\s#)\]}]|(else|elif|except|finally)\b|$")
_BAD = (SyntaxError, ValueError, RecursionError, MemoryError)
MOST_PIECES = 2000
DEFINITIONS = (ast.Import, ast.ImportFrom, ast.FunctionDef, ast.ClassDef)


def statements(source: str) -> Iterator[ast.stmt | SyntaxError]:
    """Each statement, and a SyntaxError for each stretch that Python cannot read."""
    source = _WRAPPING_MAGIC.sub(lambda match: "\n" * match[0].count("\n"), source)
    if source.lstrip().startswith("%%"):  # the cell is not Python
        return
    without_magics = _MAGIC.sub(r"\1pass", _TIMED.sub(r"\1", source))
    lines = without_magics.split("\n")
    # Jupyter lets a whole cell be indented.
    indent = re.match(r"(?:[ \t]*\n)*([ \t]*)", without_magics)
    lines = [line.removeprefix(indent[1] if indent else "") for line in lines]
    for text in (source, "\n".join(lines)):
        if not isinstance(parsed := _parse(text), SyntaxError):
            yield from parsed
            return
    starts = [
        number
        for number, line in enumerate(lines)
        if not number or not (_CONTINUES.match(line) or lines[number - 1].startswith("@"))
    ][:MOST_PIECES]
    ends = [*starts[1:], len(lines)]
    piece = 0
    while piece < len(starts):
        # A string or a bracket may run on past a line that starts at the margin.
        tries = [
            (last, _parse("\n" * starts[piece] + "\n".join(lines[starts[piece] : ends[last]])))
            for last in range(piece, min(piece + 1 + 10 * (len(starts) < 200), len(starts)))
        ]
        piece, parsed = next((t for t in tries if not isinstance(t[1], SyntaxError)), tries[0])
        yield from [parsed] if isinstance(parsed, SyntaxError) else parsed
        piece += 1


def _parse(source: str) -> list[ast.stmt] | SyntaxError:
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(source).body
    except _BAD as error:
        return error if isinstance(error, SyntaxError) else SyntaxError(str(error))


def is_check(node: ast.stmt) -> bool:
    """Whether this is the student's own copy of a check, which counts for nothing."""
    match node:
        case ast.Expr(ast.Call(ast.Name("check"))):
            return True
    return False


def is_placeholder(node: ast.stmt) -> bool:
    """Whether a function, or each method of a class, does nothing but raise NotImplementedError."""
    if not isinstance(node, ast.FunctionDef | ast.ClassDef):
        return isinstance(node, ast.Raise) and "NotImplementedError" in ast.unparse(node)
    body = node.body[ast.get_docstring(node) is not None :]
    return bool(body) and all(map(is_placeholder, body))
