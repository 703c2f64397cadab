"""Turns source text into answers, as running a notebook cell would."""

import ast
import itertools
import linecache
import textwrap
from functools import cache
from pathlib import Path
from typing import Any

import nbformat

from kit.checks import check

SOLUTIONS = Path(__file__).parents[2] / "solutions"
_numbers = itertools.count(1)


def define(source: str, *names: str) -> Any:
    """Runs `source` as a cell. Gives the one object named, or a tuple of several."""
    namespace = run_cell(source)
    found = tuple(namespace[name] for name in names)
    return found[0] if len(found) == 1 else found


def run_cell(source, namespace=None):
    """Runs `source` as a cell, and gives the names that it ran among."""
    source = textwrap.dedent(source).lstrip("\n")
    filename = f"<cell {next(_numbers)}>"
    linecache.cache[filename] = (len(source), None, source.splitlines(keepends=True), filename)
    if namespace is None:
        namespace = {"__name__": "__main__"}
        exec("from kit.graphics import *\nimport random, time", namespace)
    exec(compile(source, filename, "exec"), namespace)
    return namespace


@cache
def _around(step):
    """The code cells before a step's answer, and those from the answer on."""
    game = step.partition(".")[0]
    for pattern in (f"notebooks/{game}/*.ipynb", f"exercises/{game}.ipynb", "notebooks/*.ipynb"):
        for file in sorted(SOLUTIONS.glob(pattern)):
            code = [c for c in nbformat.read(file, 4).cells if c.cell_type == "code"]
            for number, cell in enumerate(code):
                if step in cell.metadata.get("kit", {}).get("steps", ()):
                    return [c.source for c in code[:number]], [c.source for c in code[number:]]
    raise LookupError(step)


@cache
def cells_of(step):
    """The code that a step's answer stands on, the answer, and the cell that checks it."""
    earlier, later = _around(step)
    before = "\n".join(_definitions(each) for each in earlier if "HIDDEN TESTS" not in each)
    return before, later[0], next(each for each in later if f'check("{step}"' in each)


def definitions_after(step):
    """Those of each later cell, such as a game that tries the answer out."""
    return [_definitions(each) for each in _around(step)[1][1:] if "HIDDEN TESTS" not in each]


def _definitions(source):
    """A cell's imports, functions, classes, constants and `load`s."""

    def wanted(node):
        if isinstance(node, ast.Assign):
            return ast.unparse(node.targets[0]).isupper() or "load(" in ast.unparse(node.value)
        return isinstance(node, ast.Import | ast.ImportFrom | ast.FunctionDef | ast.ClassDef)

    return "\n".join(ast.unparse(node) for node in ast.parse(source).body if wanted(node))


def marked(step, *swaps, then=""):
    """The results of a step's check cell, hidden checks included, on its worked answer.

    `swaps` are old, new, old, new: edits to the answer. `then` is code to run after it, such as
    another answer altogether.
    """
    before, answer, checking = cells_of(step)
    for old, new in zip(swaps[::2], swaps[1::2], strict=True):
        assert old in answer, f"{old!r} is not in:\n{answer}"
        answer = answer.replace(old, new)
    namespace, results = run_cell(f"{before}\n{answer}\n{textwrap.dedent(then)}"), []
    namespace["check"] = lambda *args: results.append(check(*args))
    exec(checking, namespace)
    return results


def worked(step, *swaps, then=""):
    """The result of a step's own check on its worked answer, edited as for `marked`."""
    return marked(step, *swaps, then=then)[0]
