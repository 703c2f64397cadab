"""Notices an answer that is left over from before a syntax error."""

import re
from collections.abc import Sequence

from kit import mode
from kit.source.cells import cells_run, parse_cell
from kit.source.extract import extract

# The error may be in this very line, as in `Class Pipe:` or `def main()`.
_DEFINITION = re.compile(r"^(?:async +)?(?i:clas+|def(?:ine)?) +(\w+)", re.MULTILINE)


def stale_definition(answers: Sequence[object]) -> str | None:
    """A message if the newest cell to define an answer, or a helper of one, did not compile."""
    cells = cells_run()
    broken: dict[str, tuple[str, SyntaxError]] = {}
    for source in cells:
        cell = parse_cell(source)
        if cell.error:
            broken |= dict.fromkeys(_DEFINITION.findall(cell.python), (source, cell.error))
        for name in (name for statement in cell.statements for name in statement.binds):
            broken.pop(name, None)
    if not broken:
        return None
    names = [getattr(answer, "__name__", "") for answer in answers]
    helpers = extract(cells, names, mode.shell().user_ns).body
    for name in [*names, *(name for statement in helpers for name in sorted(statement.binds))]:
        if name in broken:
            source, error = broken[name]
            line = "".join(source.split("\n")[(error.lineno or 1) - 1 :][:1]).strip()
            return (
                f"The last time you ran the cell that defines {name}, it had a syntax error, so"
                f" Python still has your older {name}.\n"
                f"Line {error.lineno}: {line}\n{type(error).__name__}: {error.msg}\n"
                "Fix that line, run that cell again, and then run this check."
            )
    return None
