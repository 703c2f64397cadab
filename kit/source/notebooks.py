"""Reads the cells of a notebook file."""

import json
from typing import Any, NamedTuple


class NotANotebook(ValueError):
    """The message says why, as a clause: "it is cut short or damaged (line 9)"."""


class NotebookCell(NamedTuple):
    """`number` counts from 1 at the top, Markdown included."""

    number: int
    kind: str
    source: str
    id: object
    metadata: dict[str, Any]
    attachments: dict[str, Any]


def read_notebook(text: str | bytes) -> list[NotebookCell]:
    """Not through nbformat, which is slow to import and gives a cell with no id a random one."""
    try:
        notebook = json.loads(text)
        cells = notebook["cells"] if "cells" in notebook else notebook["worksheets"][0]["cells"]
        return [
            NotebookCell(
                number,
                str(cell.get("cell_type")),
                with_plain_newlines("".join(cell.get("source") or cell.get("input") or "")),
                cell.get("id"),
                dict(cell.get("metadata") or {}),
                cell.get("attachments", {}),
            )
            for number, cell in enumerate(cells, 1)
        ]
    except json.JSONDecodeError as error:
        in_conflict = "\n<<<<<<<" in error.doc
        cause = "has unresolved git conflicts" if in_conflict else "is cut short or damaged"
        raise NotANotebook(f"it {cause} (line {error.lineno})") from None
    except (LookupError, TypeError, ValueError, AttributeError, RecursionError):
        raise NotANotebook("it is not a notebook") from None


def course_named_in(text: str | bytes) -> str:
    """The private course that the notebook says that it belongs to, if any."""
    try:
        return str(json.loads(text)["metadata"]["kit"]["course"])
    except (LookupError, TypeError, ValueError, RecursionError):
        return ""


def steps_answered_in(cells: list[NotebookCell]) -> set[str]:
    """The steps that the cells' metadata names."""
    return {step for cell in cells for step in (cell.metadata.get("kit") or {}).get("steps", ())}


def with_plain_newlines(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")
