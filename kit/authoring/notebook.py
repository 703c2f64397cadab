"""A notebook of solutions/, as read from disk, and the learner's copy of it."""

import hashlib
import json
import re
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from posixpath import dirname
from typing import Any
from urllib.parse import unquote

from kit.authoring.dead_links import without_dead_links
from kit.errors import Refused
from kit.source import markers
from kit.source.cells import Statement, parse_cell
from kit.source.notebooks import NotANotebook, course_named_in, read_notebook

_KERNEL = {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"}
_CODE = re.compile(r"^ *```.*?^ *```|`[^`\n]*`", re.DOTALL | re.MULTILINE)
_FENCED = re.compile(r"^ *```.*?^ *```", re.DOTALL | re.MULTILINE)
_PICTURE = re.compile(
    r"""!\[(?:[^\[\]]|\[[^\]]*\])*\]\(\s*(?:<([^>]+)>|([^\s)]+))|<img\b[^>]*?\bsrc=["']([^"']+)"""
)
_ELSEWHERE = re.compile(r"[a-z]+:|//")


class BuildError(Refused):
    """Everything that stops a build, one problem a line."""

    def __init__(self, *problems: str) -> None:
        super().__init__("\n".join(problems))


@dataclass(frozen=True)
class Cell:
    """One cell of a source notebook."""

    where: str  # "solutions/notebooks/flappy/02_pipe.ipynb, cell 7", for messages
    id: str
    kind: str
    source: str
    metadata: dict[str, Any]
    attachments: dict[str, Any]

    @property
    def nbgrader(self) -> dict[str, Any]:
        return dict(self.metadata.get("nbgrader", {}))

    @property
    def kit(self) -> dict[str, Any]:
        return dict(self.metadata.get("kit", {}))

    @property
    def is_answer(self) -> bool:
        return bool(self.nbgrader.get("solution"))

    @property
    def is_graded(self) -> bool:
        return bool(self.nbgrader.get("grade"))

    @property
    def steps(self) -> list[str]:
        return list(self.kit.get("steps", []))

    @property
    def place(self) -> str:
        """Such as "cell 7"."""
        return self.where.rpartition(", ")[2]

    @property
    def statements(self) -> tuple[Statement, ...]:
        return parse_cell(self.source).statements if self.kind == "code" else ()

    @property
    def checked_steps(self) -> set[str]:
        return {step for statement in self.statements for step in statement.checked_steps}

    def headings(self) -> list[tuple[int, str]]:
        """The level and text of each Markdown heading."""
        text = _FENCED.sub("", self.source) if self.kind == "markdown" else ""
        found = re.findall(r"^(#{1,6}) +(.+?)\s*$", text, re.MULTILINE)
        return [(len(hashes), title.replace("`", "")) for hashes, title in found]

    def pictures(self) -> list[str]:
        """The relative paths of the pictures that the cell shows."""
        text = _CODE.sub("", self.source) if self.kind == "markdown" else ""
        links = ("".join(groups) for groups in _PICTURE.findall(text))
        return [unquote(link) for link in links if not _ELSEWHERE.match(link)]

    def hints(self) -> list[str]:
        """The items of a hints cell's numbered list, as Markdown."""
        items: list[list[str]] = []
        indent, fenced = 0, False
        for line in self.source.split("\n"):
            if not fenced and (number := re.match(r"\d+[.)] +", line)):
                indent = number.end()
                items.append([line[indent:]])
            elif items:
                items[-1].append(re.sub(rf"^ {{0,{indent}}}", "", line))
            fenced ^= line.count("```") % 2 == 1
        return ["\n".join(item).strip() for item in items]


@dataclass(frozen=True)
class Source:
    """A lesson or an exercise, with its answers."""

    file: Path
    name: str  # The path as messages give it.
    is_exercise: bool
    cells: list[Cell]
    course: str = ""  # The private course that it says that it belongs to.

    @property
    def title(self) -> str:
        titles = (text for cell in self.cells for level, text in cell.headings() if level == 1)
        return next(titles, "")


def read_source(file: Path, name: str, *, is_exercise: bool) -> Source:
    """`name` is the path as messages should give it."""
    try:
        content = file.read_bytes()
        found = read_notebook(content)
    except NotANotebook as error:
        raise BuildError(f"{name}: this is not a readable notebook ({error}).") from error
    cells: list[Cell] = []
    for raw in found:
        cell_id = _cell_id(raw.id, raw.source, {cell.id for cell in cells})
        where = f"{name}, cell {raw.number}"
        cells.append(Cell(where, cell_id, raw.kind, raw.source, raw.metadata, raw.attachments))
    return Source(file, name, is_exercise, cells, course_named_in(content))


def learner_copy(source: Source, path: str, held: Collection[str]) -> bytes:
    """The notebook as a learner opens it at `path`, if they have the notebooks in `held`."""
    cells = [_learner_cell(cell) for cell in source.cells if "hints" not in cell.kit]
    for cell in cells:
        if cell["cell_type"] == "markdown":
            is_map = "map" in cell["metadata"].get("tags", ())
            text = without_dead_links("".join(cell["source"]), dirname(path), held, is_map)
            cell["source"] = text.splitlines(keepends=True)
    return as_saved(new_notebook(cells, source.course))


def new_notebook(cells: list[dict[str, Any]], course: str = "") -> dict[str, Any]:
    metadata = {"kernelspec": _KERNEL, "language_info": {"name": "python"}}
    metadata |= {"kit": {"course": course}} if course else {}
    return {"cells": cells, "metadata": metadata, "nbformat": 4, "nbformat_minor": 5}


def as_saved(notebook: dict[str, Any]) -> bytes:
    """Laid out as Jupyter saves it, so that the next save changes few lines."""
    return (json.dumps(notebook, indent=1, sort_keys=True, ensure_ascii=False) + "\n").encode()


def learner_text(cell: Cell) -> str:
    """The cell without its answer or its hidden tests."""
    if cell.kind == "code":
        return markers.for_learner(cell.source)
    if not cell.is_answer:
        return cell.source
    if markers.regions(cell.source):
        return markers.for_learner(cell.source, markers.WRITTEN_STUB)
    return markers.WRITTEN_STUB


def _learner_cell(cell: Cell) -> dict[str, Any]:
    # `editable` is dropped along with timings and folding: lessons invite changes to any cell.
    metadata = {k: v for k, v in cell.metadata.items() if k in ("kit", "nbgrader", "tags") and v}
    if cell.is_answer or cell.is_graded:
        metadata["deletable"] = False
    built: dict[str, Any] = {
        "cell_type": cell.kind,
        "id": cell.id,
        "metadata": metadata,
        "source": learner_text(cell).splitlines(keepends=True),
    }
    if cell.kind == "code":
        built |= {"execution_count": None, "outputs": []}
    elif cell.attachments and not cell.is_answer:
        built["attachments"] = cell.attachments
    return built


def _cell_id(given: object, source: str, taken: set[str]) -> str:
    """The cell's own id or, failing that, one made from its text."""
    candidate = given if isinstance(given, str) else ""
    while candidate in taken or not re.fullmatch(r"[A-Za-z0-9_-]{1,64}", candidate):
        candidate = hashlib.sha256((candidate + source).encode()).hexdigest()[:8]
    return candidate
