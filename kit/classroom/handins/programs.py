"""Reads the code of a notebook or a .py file, however it was saved."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable
from typing import Any, NamedTuple

from kit.classroom.handins.files import File
from kit.errors import Refused
from kit.text import NotText, decode

MOST_CODE = 1_000_000
# A browser or an editor may add .json or .txt.
_CODE_FILE = re.compile(r"\.(ipynb|py)(\.json|\.txt)?$", re.IGNORECASE)


class Cell(NamedTuple):
    """Code, and where a person would look for it."""

    place: str
    source: str


def is_code(file: File) -> bool:
    return bool(_CODE_FILE.search(file.name))


def stem(name: str) -> str:
    """A file's name without its type."""
    return _CODE_FILE.sub("", name) if _CODE_FILE.search(name) else name.rsplit(".", 1)[0]


def read_cells(file: File) -> list[Cell]:
    """The code cells. A script is one cell."""
    try:
        text = decode(file.read())[0]
    except NotText as error:
        raise Refused(str(error)) from None
    if not text.strip():
        raise Refused("it is empty")
    if re.match(r'\s*\{\s*"(cells|metadata|nbformat\w*|worksheets)"', text):
        cells = _notebook_cells(text)
    elif "\0" in text or text.lstrip().startswith(("<", "%PDF", "{\\rtf")):
        raise Refused("it is a web page or a document, not a notebook or a script")
    elif ".ipynb" in file.name.lower() and not re.search(r"^(def|class) ", text, re.MULTILINE):
        cells = _notebook_cells(text)
    else:
        cells = [Cell("the file", text)]
    if sum(len(cell.source) for cell in cells) > MOST_CODE:
        raise Refused(f"it has over {MOST_CODE:,} characters of code")
    return [Cell(place, re.sub(r"\r\n?", "\n", source)) for place, source in cells]


def _notebook_cells(text: str) -> list[Cell]:
    try:
        notebook: Any = json.loads(text)
        cells = notebook["cells"] if "cells" in notebook else notebook["worksheets"][0]["cells"]
        return [
            Cell(f"cell {number}", "".join(cell.get("source") or cell.get("input") or ""))
            for number, cell in enumerate(cells, 1)
            if cell.get("cell_type") == "code"
        ]
    except json.JSONDecodeError as error:
        cause = (
            "it has unresolved git conflicts"
            if "\n<<<<<<<" in text
            else "it is cut short or damaged"
        )
        raise Refused(f"{cause} (line {error.lineno})") from None
    except (LookupError, TypeError, AttributeError, RecursionError):
        raise Refused("it is not a notebook") from None


def defined(cells: Iterable[Cell], names: Iterable[str]) -> set[str]:
    """Which of `names` have a definition that is more than the placeholder."""
    text, found = "\n".join(cell.source for cell in cells), set()
    for name in names:
        start = rf"^(?:(?:def|class) +{re.escape(name)}\b|{re.escape(name)} *=)"
        for match in re.finditer(rf"{start}.*(?:\n(?:[ \t#].*)?)*", text, re.MULTILINE):
            first, *lines = (line.strip() for line in match[0].split("\n"))
            code = [line for line in lines if line and not line.startswith(("#", "def ", '"""'))]
            if any("raise NotImplementedError" not in line for line in code or [first]):
                found.add(name)
    return found
