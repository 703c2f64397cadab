"""A source notebook that a command changes, keeping all that it does not understand."""

from __future__ import annotations

import itertools
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from kit.authoring.names import one_called
from kit.authoring.notebook import Cell, as_saved, new_notebook, read_source
from kit.authoring.sources import source_files
from kit.course.settings import is_clone
from kit.errors import Refused
from kit.storage import move, write_atomically

RawCell = dict[str, Any]


@dataclass
class Draft:
    """`path` is that of the learner's copy, such as exercises/flappy.ipynb."""

    root: Path
    path: str
    data: dict[str, Any]

    @classmethod
    def read(cls, root: Path, path: str) -> Draft:
        file = root / "solutions" / path
        read_source(file, f"solutions/{path}", is_exercise=False)  # for its refusal
        data = json.loads(file.read_bytes())
        if data.get("nbformat") != 4:
            raise Refused(f"solutions/{path} has an old format. Open it in JupyterLab and save it.")
        return cls(root, path, data)

    @classmethod
    def empty(cls, root: Path, path: str) -> Draft:
        return cls(root, path, new_notebook([]))

    @property
    def name(self) -> str:
        return f"solutions/{self.path}"

    @property
    def is_exercise(self) -> bool:
        return self.path.startswith("exercises/")

    @property
    def raw(self) -> list[RawCell]:
        cells: list[RawCell] = self.data["cells"]
        return cells

    @property
    def cells(self) -> list[Cell]:
        """The cells as they are now, to read."""
        return [
            Cell(
                f"{self.name}, cell {number}",
                raw.get("id", ""),
                raw["cell_type"],
                "".join(raw["source"]),
                raw.get("metadata", {}),
                raw.get("attachments", {}),
            )
            for number, raw in enumerate(self.raw, 1)
        ]

    def set_text(self, index: int, text: str) -> None:
        self.raw[index]["source"] = text.splitlines(keepends=True)

    def free_id(self, wanted: str) -> str:
        taken = {name for cell in self.cells for name in (cell.id, cell.nbgrader.get("grade_id"))}
        return next(name for name in _numbered(wanted, "-") if name not in taken)

    def insert(self, index: int, kind: str, name: str, text: str, **metadata: Any) -> None:
        cell: RawCell = {"cell_type": kind, "metadata": metadata}
        if self.data.get("nbformat_minor", 0) >= 5:  # Earlier formats forbid ids.
            cell["id"] = self.free_id(name)
        if kind == "code":
            cell |= {"execution_count": None, "outputs": []}
        self.raw.insert(index, cell)
        self.set_text(index, text)

    def stamp(self, course: str) -> None:
        """Mark it as needing its course's checks, so that it is never graded without them."""
        self.data.setdefault("metadata", {}).setdefault("kit", {})["course"] = course

    def to_bytes(self) -> bytes:
        return as_saved(self.data)

    def save(self) -> None:
        write_atomically(self.root / self.name, self.to_bytes())

    def questions(self) -> dict[str, int]:
        """The answer cell of each step, and of each answer that has no step, by its name."""
        found: dict[str, int] = {}
        for index, cell in enumerate(self.cells):
            if cell.is_answer:
                own = str(cell.nbgrader.get("grade_id", "")).removesuffix("-answer")
                found |= dict.fromkeys(cell.steps or [own], index)
        return found

    def find(self, typed: str) -> str:
        """The full name of a step, which may be typed without its unit."""
        names = list(self.questions())
        found = [typed] if typed in names else [n for n in names if short(n) == typed]
        if len(found) != 1:
            known = f"Its steps are {', '.join(names)}." if names else "It has no steps."
            raise Refused(f"{self.name} has no one step called {typed}. {known}")
        return found[0]

    def checks_of(self, step: str) -> list[int]:
        """The cells that give a step its points: those that name it, or else that follow it."""
        cells, answer = self.cells, self.questions()[step]
        if cells[answer].is_graded:
            return [answer]
        graded = {i: cell.checked_steps for i, cell in enumerate(cells) if cell.is_graded}
        named = [i for i in graded if step in graded[i]]
        below = itertools.takewhile(lambda i: not cells[i].is_answer, range(answer + 1, len(cells)))
        others = set(self.questions()) - {step}
        return named or [i for i in below if i in graded and not others & graded[i]]


def short(step: str) -> str:
    return step.rpartition(".")[2]


def notebooks_in(root: Path) -> list[str]:
    """The paths of the source notebooks, as their learner's copies have them."""
    return [path for path, file in source_files(root) if file.suffix == ".ipynb"]


def plain_path(typed: str) -> str:
    """exercises/flappy, from a path that a shell has completed."""
    return re.sub(r"^.*solutions/|^\./|\.ipynb$", "", typed.replace("\\", "/"))


def open_draft(root: Path, typed: str) -> Draft:
    """The one notebook that `typed` stands for, as `kit release` names them."""
    path, paths = plain_path(typed), notebooks_in(root)
    whole = [each for each in paths if f"/{each}".endswith(f"/{path}.ipynb") and "/" in path]
    return Draft.read(root, one_called(path, whole or paths))


def checks_folder(root: Path) -> Path:
    return root / "kit" / "checks" if is_clone(root) else root / "checks"


def files_that_define(root: Path, step: str) -> list[Path]:
    """The files of public checks with a Step of this name."""
    pattern = re.compile(rf"""Step\(\s*(name=)?["']{re.escape(step)}["']""".encode())
    return [f for f in sorted(checks_folder(root).rglob("*.py")) if pattern.search(f.read_bytes())]


def free_path(wanted: Path) -> Path:
    """`wanted`, or name_2.ext if that is taken."""
    paths = (wanted.with_stem(stem) for stem in _numbered(wanted.stem, "_"))
    return next(path for path in paths if not path.exists())


def set_aside(file: Path, wanted: Path) -> Path:
    """Move a file to the `free_path` of `wanted`, and give that."""
    aside = free_path(wanted)
    aside.parent.mkdir(parents=True, exist_ok=True)
    move(file, aside)
    return aside


def _numbered(name: str, joint: str) -> Iterator[str]:
    yield name
    yield from (f"{name}{joint}{number}" for number in itertools.count(2))
