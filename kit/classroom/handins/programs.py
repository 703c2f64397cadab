"""Reads the code of a notebook or a .py file, however it was saved."""

from __future__ import annotations

import re
from typing import NamedTuple

from kit.classroom.handins.files import File
from kit.errors import Refused
from kit.source.notebooks import NotANotebook, NotebookCell, read_notebook, with_plain_newlines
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


def read_program(file: File) -> tuple[list[Cell], list[NotebookCell]]:
    """The code cells, of which a script is one, and all of a notebook's cells."""
    notebook: list[NotebookCell] = []
    try:
        text = decode(file.read())[0]
    except NotText as error:
        raise Refused(str(error)) from None
    if not text.strip():
        raise Refused("it is empty")
    if re.match(r'\s*\{\s*"(cells|metadata|nbformat\w*|worksheets)"', text):
        cells, notebook = _notebook_cells(text)
    elif "\0" in text or text.lstrip().startswith(("<", "%PDF", "{\\rtf")):
        raise Refused("it is a web page or a document, not a notebook or a script")
    elif ".ipynb" in file.name.lower() and not re.search(r"^(def|class) ", text, re.MULTILINE):
        cells, notebook = _notebook_cells(text)
    else:
        cells = [Cell("the file", with_plain_newlines(text))]
    if sum(len(cell.source) for cell in cells) > MOST_CODE:
        raise Refused(f"it has over {MOST_CODE:,} characters of code")
    return cells, notebook


def _notebook_cells(text: str) -> tuple[list[Cell], list[NotebookCell]]:
    try:
        cells = read_notebook(text)
    except NotANotebook as error:
        raise Refused(str(error)) from None
    return [Cell(f"cell {c.number}", c.source) for c in cells if c.kind == "code"], cells
