"""Reads the questions, their points and their checks from a source notebook."""

from __future__ import annotations

import ast
import contextlib
import functools
import hashlib
import io
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from kit.authoring import notebook as authored
from kit.checks import Step
from kit.checks.engine import registry
from kit.classroom.handins.programs import Cell
from kit.errors import Refused
from kit.isolation.pickling import CannotCopy, Pickled, pickled
from kit.source import markers
from kit.source.cells import Statement, parse_cell

# The kit takes this for a library's name, so feedback never quotes a line of a check.
_FILENAME = "<frozen checks>"
_ASSERT_SECONDS = 5


class Check(NamedTuple):
    """A step, pickled for the worker, and the names of the answers that it takes."""

    step: Step
    copy: Pickled
    takes: tuple[str, ...]
    hidden: bool  # Students were not given all of its cases.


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


class _Name(NamedTuple):
    """Stands for a student's answer while a check cell is read."""

    name: str


def read_scheme(path: Path) -> Scheme:
    """Run the source's check cells, without its answers, noting what they would check."""
    notebook = authored.read_source(path, str(path), is_exercise=True)
    code = [cell for cell in notebook.cells if cell.kind == "code"]
    if not any(cell.is_graded for cell in notebook.cells):
        raise Refused(
            f"{path} has no check cell with points. docs/exercises.md shows how to add one."
        )
    written = (
        node for cell in code if cell.is_answer for node in parse_cell(cell.source).statements
    )
    answers = {name for node in written if not node.is_import for name in node.binds}
    names: dict[str, Any] = {"__name__": "__main__"}
    given: list[Statement] = []
    questions: list[Question] = []
    title = ""
    for cell in notebook.cells:
        title = next((text for level, text in cell.headings()[::-1] if level > 1), title)
        try:
            if cell.is_graded and (cell.is_answer or cell.kind != "code"):
                questions.append(_question(cell, title, [], questions))
            elif cell.is_graded:
                checks = _checks_in(cell.source, names, answers, given)
                if not checks:
                    raise Refused("it checks none of the answers")
                questions.append(_question(cell, title, checks, questions))
            elif cell.kind == "code":
                setup = [node for node in _parse(cell.source) if _is_setup(node, answers)]
                given += [node for node in setup if _run_quietly(node, names)]
        except (Exception, CannotCopy) as error:
            raise Refused(f"{cell.where} cannot be used for grading: {error}") from None
    if not any(question.points for question in questions):  # a lesson
        for question in questions:
            question.points = 1
    cells = [
        Cell(cell.where.rpartition(", ")[2], cell.source)
        for cell in code
        if cell.is_answer or not cell.is_graded
    ]
    text = repr([(cell.source, cell.nbgrader) for cell in notebook.cells])
    all_code = "\n".join(cell.source for cell in code)
    starter = [markers.for_learner(cell.source) for cell in code]
    shown = {
        text.strip()
        for cell in notebook.cells
        for text in (cell.id, str(cell.nbgrader.get("grade_id", "")), authored.learner_text(cell))
    }
    fingerprint = hashlib.sha256(text.encode()).hexdigest()
    return Scheme(
        str(path),
        path.stem,
        notebook.title or path.stem,
        questions,
        cells,
        fingerprint,
        all_code,
        starter,
        shown,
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


def _parse(text: str) -> list[Statement]:
    cell = parse_cell(text)
    if cell.error:
        raise Refused(f"line {cell.error.lineno}: {cell.error.msg}")
    return list(cell.statements)


def _is_setup(node: Statement, answers: set[str]) -> bool:
    """An import, a definition or a constant that a check may lean on."""
    constant = isinstance(node.node, ast.Assign) and all(name.isupper() for name in node.binds)
    return (constant or node.is_definition or node.is_import) and not node.binds & answers


def _run_quietly(node: Statement, names: dict[str, Any]) -> bool:
    with contextlib.suppress(Exception), contextlib.redirect_stdout(io.StringIO()):
        _run(node, names)
        return True
    return False


def _run(node: Statement, names: dict[str, Any]) -> None:
    exec(compile(ast.Module([node.node], []), _FILENAME, "exec"), names)


def _checks_in(
    text: str, names: dict[str, Any], answers: set[str], given: list[Statement]
) -> list[Check]:
    checks: list[Check] = []
    nodes, public = _parse(text), parse_cell(markers.for_learner(text)).statements
    is_public = {name for node in public for name in node.checked_steps}
    hides = markers.HIDDEN_TESTS in markers.regions(text)

    def note(step: str | Step, *taken: object) -> bool:
        found = registry.find(step) if isinstance(step, str) else step
        if not isinstance(found, Step):
            raise Refused(f"there is no step {step!r}")
        if not all(isinstance(each, _Name) for each in taken):
            raise Refused("check() must be given the answers by name, as in check(step, Coin)")
        found.running_order()
        takes = tuple(each.name for each in taken if isinstance(each, _Name))
        checks.append(Check(found, pickled(found), takes, hides and step not in is_public))
        return True

    plain, tainted = [], set(answers)
    for node in nodes:
        if "check" in node.uses and not node.is_definition:
            _run(node, names | {name: _Name(name) for name in answers} | {"check": note})
        elif node.uses & tainted and not node.is_definition:
            tainted |= node.binds
            plain.append(node)
        else:
            _run(node, names)
            given.append(node)
    if plain:  # nbgrader's own style, `assert f(2) == 4`
        body = [node for node in given if node not in nodes]
        body += [node for node in nodes if node in plain or node in given]
        takes = sorted(answers & {name for node in body for name in node.uses})
        step = Step("", "Further tests", takes)
        code = "\n".join(ast.unparse(node.node) for node in body)
        step.part("tests", seconds=_ASSERT_SECONDS)(functools.partial(_asserts, code, tuple(takes)))
        note(step, *map(_Name, takes))
    return checks


def _asserts(code: str, takes: tuple[str, ...], *answers: object) -> None:
    exec(compile(code, _FILENAME, "exec"), dict(zip(takes, answers, strict=True)))
