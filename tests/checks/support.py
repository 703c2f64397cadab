"""Turns source text into answers, as running a notebook cell would."""

import itertools
import linecache
import textwrap
from typing import Any

_cells = itertools.count(1)


def define(source: str, *names: str) -> Any:
    """Runs `source` as a cell. Gives the one object named, or a tuple of several."""
    source = textwrap.dedent(source).lstrip("\n")
    filename = f"<cell {next(_cells)}>"
    linecache.cache[filename] = (len(source), None, source.splitlines(keepends=True), filename)
    namespace: dict[str, Any] = {"__name__": "__main__"}
    exec("from kit.graphics import *\nimport random, time", namespace)
    exec(compile(source, filename, "exec"), namespace)
    found = tuple(namespace[name] for name in names)
    return found[0] if len(found) == 1 else found
