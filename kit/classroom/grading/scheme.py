"""Reads the questions, their points and their checks from a source notebook."""

from __future__ import annotations

import hashlib
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path

from kit.authoring import notebook as authored
from kit.authoring.materials import Materials, materials_of
from kit.classroom.grading.check_cells import Check, CheckCells
from kit.classroom.handins.programs import Cell
from kit.errors import Refused
from kit.source import markers


@dataclass
class Question:
    """One cell with points: a check, or an answer that a person marks."""

    name: str
    title: str
    points: float
    checks: list[Check] = field(default_factory=list)
    cell_ids: tuple[str, ...] = ()  # where a hand-in has its answer, if a person marks it
    blank: str = ""  # that cell as students are given it

    @property
    def by_hand(self) -> bool:
        return not self.checks

    @property
    def by_parts(self) -> bool:
        """A class earns its points line by line. Anything else earns all of them or none."""
        return any(check.step.methods for check in self.checks)


@dataclass
class Scheme:
    """All that grading needs from the source."""

    path: str
    assignment: str
    title: str
    questions: list[Question]
    model_answer: list[Cell]
    fingerprint: str
    code: str  # all of the source's
    starter: list[str]  # the code cells, as students are given them
    given: set[str]  # the ids and the text of every cell that students are given
    materials: Materials
    # Why a check cell is no question. In a student's copy, its tests may all have been hidden.
    left_out: list[str] = field(default_factory=list)

    @property
    def files(self) -> dict[str, bytes]:
        """The data files, by their path from the notebook's folder."""
        return {**self.materials.public, **self.materials.hidden}

    @property
    def out_of(self) -> float:
        return round(sum(question.points for question in self.questions), 6)

    @property
    def automatic_points(self) -> float:
        return round(sum(each.points for each in self.questions if not each.by_hand), 6)

    @property
    def wanted(self) -> list[tuple[str, ...]]:
        """Each different list of names that a check takes."""
        return list(dict.fromkeys(c.takes for question in self.questions for c in question.checks))

    @property
    def names(self) -> set[str]:
        return {name for takes in self.wanted for name in takes}


def read_scheme(path: Path, materials: Materials | None = None) -> Scheme:
    """`materials` are by default those of the course that `path` is in."""
    notebook = authored.read_source(path, str(path), is_exercise=True)
    if not any(cell.is_graded for cell in notebook.cells):
        raise Refused(
            f"{path} has no check cell with points. docs/exercises.md shows how to add one."
        )
    materials = materials_of(notebook) if materials is None else materials
    reader = CheckCells(notebook.cells, materials)
    questions: list[Question] = []
    title, left_out = "", []
    for cell in notebook.cells:
        title = next((text for level, text in cell.headings()[::-1] if level > 1), title)
        if is_marked_by_hand(cell):
            questions.append(_question(cell, title, [], questions))
        elif cell.is_graded and (checks := reader.checks_in(cell)):
            questions.append(_question(cell, title, checks, questions))
        elif cell.is_graded:
            left_out.append(str(checks_nothing(cell, reader)))
    if not any(question.points for question in questions):  # a lesson
        for question in questions:
            question.points = 1
    return replace(scheme_of(notebook, materials, questions), left_out=left_out)


def scheme_of(notebook: authored.Source, materials: Materials, questions: list[Question]) -> Scheme:
    code = [cell for cell in notebook.cells if cell.kind == "code"]
    shown = {
        text.strip()
        for cell in notebook.cells
        for text in (cell.id, str(cell.nbgrader.get("grade_id", "")), authored.learner_text(cell))
    }
    return Scheme(
        str(notebook.file),
        notebook.file.stem,
        notebook.title or notebook.file.stem,
        questions,
        as_hand_in(notebook, lambda cell: cell.source),
        fingerprint(notebook, materials),
        "\n".join(cell.source for cell in code),
        [markers.for_learner(cell.source) for cell in code],
        shown,
        materials,
    )


def as_hand_in(notebook: authored.Source, text: Callable[[authored.Cell], str]) -> list[Cell]:
    """The code cells with this `text`, and without those that are graded checks."""
    code = (cell for cell in notebook.cells if cell.kind == "code")
    return [Cell(cell.place, text(cell)) for cell in code if cell.is_answer or not cell.is_graded]


def fingerprint(notebook: authored.Source, materials: Materials) -> str:
    """Changes with any cell, check or data file."""
    found = hashlib.sha256(repr([(cell.source, cell.nbgrader) for cell in notebook.cells]).encode())
    for kind, files in vars(materials).items():
        for name, content in sorted(files.items()):
            data = content.encode() if isinstance(content, str) else content
            found.update(repr((kind, name, len(data))).encode() + data)
    return found.hexdigest()


def is_marked_by_hand(cell: authored.Cell) -> bool:
    return cell.is_graded and (cell.is_answer or cell.kind != "code")


def checks_nothing(cell: authored.Cell, reader: CheckCells) -> Refused:
    names = ", ".join(sorted(reader.flow.answers)) or "nothing"
    return Refused(
        f"{cell.where} cannot be used for grading: it checks none of the answers. No line of it"
        f" calls check() or uses a name that an answer cell defines. Those cells define {names}."
    )


def _question(
    cell: authored.Cell, title: str, checks: list[Check], so_far: list[Question]
) -> Question:
    grade_id = str(cell.nbgrader.get("grade_id", cell.id))
    name = checks[0].step.name.rpartition(".")[2] if checks else ""
    if not name or name in ("student", "score", "out_of", "flags", *(q.name for q in so_far)):
        name = grade_id
    points = float(cell.nbgrader.get("points", 0))
    blank = authored.learner_text(cell) if cell.is_answer else cell.source
    return Question(name, title or name, points, checks, (grade_id, cell.id), blank)
