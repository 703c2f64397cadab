"""What must hold of one source notebook, tried with the grader's own code."""

from __future__ import annotations

import ast
import textwrap
import threading
from collections.abc import Callable, Iterator
from dataclasses import replace

from kit.authoring.materials import Materials, public_checks, quoted_names
from kit.authoring.notebook import Cell, Source, learner_text
from kit.checks import Result
from kit.checks.engine import registry
from kit.classroom.grading.check_cells import Check, CheckCells
from kit.classroom.grading.marking import Mark, Marked, Terms, mark
from kit.classroom.grading.scheme import (
    Question,
    as_hand_in,
    checks_nothing,
    is_marked_by_hand,
    scheme_of,
)
from kit.classroom.handins.candidates import Work
from kit.errors import Refused
from kit.isolation.sandbox import Limits, bubblewrap_works
from kit.source import markers
from kit.source.cells import Statement, parse_cell
from kit.source.placeholders import is_stub

_SECONDS = 900  # of real time for one run of the notebook, on however busy a machine

Checked = list[tuple[Cell, list[Check]]]


class NotebookProof:
    """Make one at a time, since that reads the checks. Any number can then run at once."""

    def __init__(self, source: Source, materials: Materials) -> None:
        self.problems: list[str] = []
        self._source, self._materials = source, materials
        self._answers = [cell for cell in source.cells if cell.is_answer and cell.kind == "code"]
        self._public_materials = Materials(
            public_checks(source, materials.checks), materials.public
        )
        self._checked = self._read(source.cells, materials, public=False)
        held = registry.steps_by_file(materials.checks)
        # A file that imports a step holds it too, but only the one that makes it has its name.
        self._homes = {
            step.name: file
            for is_named in (False, True)
            for file in held
            for step in held[file]
            if not is_named or step.name in quoted_names([materials.checks[file]])
        }
        self._public: Checked = []
        if not self.problems:
            self.problems += self._unchecked()
            hides = any(learner_text(cell) != cell.source.rstrip() for cell, _ in self._checked)
            if hides or materials.hidden:
                cells = [replace(cell, source=learner_text(cell)) for cell in source.cells]
                self._public = self._read(cells, self._public_materials, public=True)

    def run(self, cancelled: threading.Event) -> None:
        """Adds to `problems`."""
        self._cancelled = cancelled
        failures = list(self._failures(self._checked, self._materials, "the answer does not pass"))
        self.problems += failures or self._failures(
            self._public,
            self._public_materials,
            "the answer does not pass with only what students get, so without the hidden lines"
            " and the hidden files",
        )
        self.problems += self._passing_stubs()

    def _read(self, cells: list[Cell], materials: Materials, public: bool) -> Checked:
        reader, checked = CheckCells(cells, materials, telling=True), []
        for cell in cells:
            if cell.kind != "code" or cell.is_answer:
                continue
            try:
                if cell.is_graded or _has_a_test(cell, reader):
                    checks = reader.checks_in(cell)
                    if not (checks or public) and cell.is_graded:
                        raise checks_nothing(cell, reader)
                    if not cell.is_graded and not _asserts(cell):  # The rest is a demonstration.
                        checks = [check for check in checks if check.step.name]
                    checked += [(cell, checks)] if checks else []
            except Refused as error:
                # A lesson may check a given program on purpose, outside its graded cells.
                if cell.is_graded or "there is no step" in str(error):
                    where = " (in the students' copy, without hidden lines or files)" * public
                    self.problems.append(f"{error}{where}")
        return checked

    def _unchecked(self) -> Iterator[str]:
        cells = self._source.cells
        if self._source.is_exercise and not any(cell.is_graded for cell in cells):
            yield (
                f"{next(cell for cell in cells if cell.is_answer).where}: no cell has points, so"
                ' the exercise cannot be graded. Its check cell needs "grade": true and "points".'
            )
        named = {step for cell in cells for step in cell.steps}
        checks = [check for _, found in self._checked for check in found]
        called = {step for cell in cells for step in cell.checked_steps}
        called |= {check.step.name for check in checks}
        for cell in (cell for cell in self._answers if not is_marked_by_hand(cell)):
            names = {name for statement in cell.statements for name in statement.binds}
            own = [c for c in checks if c.step.name not in named and names & set(c.takes)]
            for step in [] if own else [step for step in cell.steps if step not in called]:
                yield f'{cell.where}: no cell checks "{step}". Add one with check("{step}", ...).'
            steps = [check.step for check in checks if check.step.name in cell.steps]
            saves, theirs = cell.kit.get("saves"), {step.saves for step in steps} - {None}
            if saves and steps and theirs != {saves}:
                step_saves = f'saves="{min(map(str, theirs - {saves}))}"' if theirs else "no saves"
                yield (
                    f'{cell.where}: it has "saves": "{saves}", but its Step has {step_saves}.'
                    " They must name the same file."
                )

    def _failures(self, checked: Checked, materials: Materials, verdict: str) -> Iterator[str]:
        marked = self._mark(checked, materials, lambda cell: cell.source)
        if any(flag == "stopped" for flag, _ in marked.flags) and _lost(checked, marked):
            marked = self._mark(checked, materials, lambda cell: cell.source, patient=True)
        for cell, check, result in _lost(checked, marked):
            lines = [_cause(result), *self._home_of(check)]
            if result.problem or "NameError" in lines[0]:
                lines += [text for flag, text in marked.flags if flag in ("error", "stopped")]
            yield f"{cell.where}: {verdict}.\n" + textwrap.indent("\n".join(lines), "    ")

    def _home_of(self, check: Check) -> Iterator[str]:
        name = check.step.name
        if not check.by_name:
            return
        if name in self._homes:
            yield f'The check "{name}" is in checks/{self._homes[name]}.'
        else:
            yield f'The check "{name}" is built into the kit. `kit new` gives you a copy to edit.'

    def _passing_stubs(self) -> Iterator[str]:
        stubs = {name: (cell, s) for cell in self._answers for name, s in _stubs(cell).items()}
        named = {step for cell in self._answers for step in cell.steps}
        checked = [
            (cell, checks)
            for cell, checks in self._checked
            if cell.is_graded or any(check.step.name in named for check in checks)
        ]
        marked = self._mark(checked, self._materials, learner_text)
        noticed: set[str] = set()
        for (cell, checks), each in zip(checked, marked.marks, strict=True):
            takes = {name for check in checks for name in check.takes}
            if _passes(each):
                yield (
                    f"{cell.where}: the untouched stub passes this check, so a student who writes"
                    " nothing is told that it is right. Make it test what the answer does."
                )
            elif (
                each.score and self._source.is_exercise and not _gives_methods(self._answers, takes)
            ):
                parts = (part for result in each.results for part in result.parts)
                labels = ", ".join(f'"{part.label}"' for part in parts if part.status == "passed")
                yield f"{cell.where}: the untouched stub earns points, because it passes {labels}."
            if _passes(each) or len(takes & stubs.keys()) == 1:
                noticed |= takes
        if self._source.is_exercise:
            taken = {name for _, checks in checked for check in checks for name in check.takes}
            for name in sorted(taken & stubs.keys() - noticed):
                yield from self._passing_alone(name, *stubs[name], checked)

    def _passing_alone(
        self, name: str, home: Cell, stub: Statement, checked: Checked
    ) -> Iterator[str]:
        def text(cell: Cell) -> str:
            if cell is not home:
                return cell.source
            return "\n".join((stub if name in s.binds else s).text for s in cell.statements)

        if not _lost(checked, self._mark(checked, self._materials, text)):
            yield f"{home.where}: every check still passes when {name} is left as its stub."

    def _mark(
        self,
        checked: Checked,
        materials: Materials,
        text: Callable[[Cell], str],
        patient: bool = False,
    ) -> Marked:
        """Grades the notebook as a hand-in whose answer cells have this `text`."""
        questions = [
            Question("", "", cell.nbgrader.get("points") or 1, checks) for cell, checks in checked
        ]
        limits = Limits(_SECONDS, sandbox=self._source.is_exercise and bubblewrap_works())
        scheme = scheme_of(self._source, materials, questions)
        work = Work(self._source.name, as_hand_in(self._source, text))
        return mark(scheme, work, Terms(limits, film=False), self._cancelled, patient)


def _asserts(cell: Cell) -> bool:
    run = (each.node for each in cell.statements if not each.is_definition)
    return any(isinstance(node, ast.Assert) for top in run for node in ast.walk(top))


def _has_a_test(cell: Cell, reader: CheckCells) -> bool:
    return _asserts(cell) or any(line.checks for line in reader.flow.lines if line.cell is cell)


def _stubs(cell: Cell) -> dict[str, Statement]:
    statements = parse_cell(markers.for_learner(cell.source)).statements
    return {name: s for s in statements if _has_a_stub(s.node) for name in s.binds}


def _has_a_stub(node: ast.AST) -> bool:
    return any(map(is_stub, ast.walk(node)))


def _gives_methods(answers: list[Cell], takes: set[str]) -> bool:
    """Whether a class comes with a finished method, which earns its line of the checklist."""
    stubs = (s.node for cell in answers for name, s in _stubs(cell).items() if name in takes)
    methods = (each for node in stubs if isinstance(node, ast.ClassDef) for each in node.body)
    return any(isinstance(each, ast.FunctionDef) and not _has_a_stub(each) for each in methods)


def _passes(each: Mark) -> bool:
    return all(result.status == "passed" for result in each.results)


def _lost(checked: Checked, marked: Marked) -> list[tuple[Cell, Check, Result]]:
    return [
        (cell, check, result)
        for (cell, checks), each in zip(checked, marked.marks, strict=True)
        for check, result in zip(checks, each.results, strict=True)
        if result.status != "passed"
    ]


def _cause(result: Result) -> str:
    part = result.next_part
    if result.problem or part is None:
        return f"{result.title}: {result.problem}"
    notes = [part.problem or part.word, part.code, *part.notes]
    return f'{result.title}, in "{part.label}": ' + "\n".join(filter(None, notes))
