"""Keeps what Python can read of a cell, so that one bad statement costs only itself."""

from kit.source.magics import parse, to_python, without_timing

_MOST_ERRORS = 50
_MOST_TRIES = 10  # A string or a bracket may run on past lines that start at the margin.
_CLAUSES = ("else", "elif", "except", "finally")


def readable_part(source: str) -> tuple[str, list[SyntaxError]]:
    """Plain Python, with the cell's own line numbers, and an error for each stretch left blank."""
    kept: list[str] = []
    errors: list[SyntaxError] = []
    while source.strip() and len(errors) < _MOST_ERRORS:
        python = to_python(source)
        lines = [""] * python.skipped + python.text.split("\n")
        error = _error_in(lines)
        if error is None:
            kept += lines
            break
        starts = [number for number in range(len(lines)) if _may_start_a_statement(lines, number)]
        earlier = [start for start in starts if start < (error.lineno or 1)][::-1][:_MOST_TRIES]
        bad = next((start for start in earlier if not _error_in(lines[:start])), 0)
        after = next((start for start in starts if start > bad), len(lines))
        error.lineno = (error.lineno or 1) + len(kept)
        errors.append(error)
        kept += lines[:bad] + [""] * (after - bad)
        source = "\n".join(lines[after:])
    return without_timing("\n".join(kept)), errors


def _error_in(lines: list[str]) -> SyntaxError | None:
    try:
        parse("\n".join(lines))
    except SyntaxError as error:
        return error
    return None


def _may_start_a_statement(lines: list[str], number: int) -> bool:
    line = lines[number]
    if not line or line[0].isspace() or line[0] in "#)]}":
        return False
    is_clause = line.replace(":", " ").replace("(", " ").partition(" ")[0] in _CLAUSES
    return not (is_clause or (number and lines[number - 1].startswith("@")))
