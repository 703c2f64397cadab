"""Turns a cell into Python, as IPython does."""

import ast
import threading
import warnings
from typing import NamedTuple

# These magics run their code in the notebook's own namespace.
_WRAPPERS = ("time", "capture", "prun")
# Python 3.11 can raise SystemError when two threads build syntax trees, as the grader's do.
_ONE_AT_A_TIME = threading.RLock()


class Python(NamedTuple):
    """A cell as IPython compiles it, and how many lines were dropped from its start."""

    text: str
    skipped: int = 0


def parse(text: str) -> ast.Module:
    """The syntax tree. Whatever Python cannot read raises SyntaxError."""
    try:
        # The learner saw any warnings when the cell ran.
        with _ONE_AT_A_TIME, warnings.catch_warnings(action="ignore"):
            return ast.parse(text)
    except (ValueError, RecursionError, MemoryError) as error:  # A null byte; deep nesting.
        raise SyntaxError(str(error) or "too complex", ("<cell>", 1, 1, "")) from None


def to_python(source: str) -> Python:
    """Magics become calls of `get_ipython()`, and a cell under `%%time` becomes its body."""
    if _tree_of(source):  # IPython is slow to import, and leaves plain Python as it is.
        text = source[source.rfind("\n", 0, len(source) - len(source.lstrip())) + 1 :]
    else:
        from IPython.core.inputtransformer2 import TransformerManager

        try:
            text = TransformerManager().transform_cell(source)
        except (SyntaxError, RuntimeError):  # Parsing it says what is wrong, and where.
            return Python(source)
    skipped = _blank_lines(source) - _blank_lines(text)
    if text.startswith("get_ipython().run_cell_magic(") and (tree := _tree_of(text)):
        match tree.body:
            case [ast.Expr(call)] if (body := _wrapped_code(call)) is not None:
                inner = to_python(body)
                return Python(inner.text, skipped + 1 + inner.skipped)
    return Python(text, skipped)


def without_timing(text: str) -> str:
    """Python in which `%time x = f()` is `x = f()`, for running it without IPython."""
    lines, tree = text.split("\n"), "run_line_magic" in text and _tree_of(text)
    for node in ast.walk(tree) if tree else ():
        if isinstance(node, ast.Call) and (code := _wrapped_code(node)) and _tree_of(code):
            start = lines[node.lineno - 1].encode()[: node.col_offset].decode()
            if node.lineno == node.end_lineno and _tree_of(start.lstrip() + code):
                lines[node.lineno - 1] = start + code
    return "\n".join(lines)


def _wrapped_code(node: ast.expr) -> str | None:
    match node:
        case ast.Call(
            func=ast.Attribute(ast.Call(ast.Name("get_ipython"))),
            args=[ast.Constant(name), *_, ast.Constant(str(code))],
        ) if name in _WRAPPERS:
            return code
    return None


def _tree_of(text: str) -> ast.Module | None:
    try:
        return parse(text)
    except SyntaxError:
        return None


def _blank_lines(text: str) -> int:
    return text[: len(text) - len(text.lstrip())].count("\n")
