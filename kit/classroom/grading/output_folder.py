"""One assignment's output folder, brought up to date: hand-ins in, and grades and pages out."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from kit.classroom.grading import entering, records, reports, stored_handins, totals
from kit.classroom.grading.decisions import Decisions, members_named
from kit.classroom.grading.enrolment import Member, enrol
from kit.classroom.grading.final_marks import Grade, final_marks
from kit.classroom.grading.gradebook import Gradebook
from kit.classroom.grading.scheme import Scheme
from kit.classroom.grading.settings import Settings, kept
from kit.classroom.handins.student import Student
from kit.errors import Refused
from kit.storage import read_if_present
from kit.tables import MOST_BYTES


@dataclass
class Outcome:
    """What the command has to say."""

    grades: list[Grade]
    notes: list[str]
    archives: list[str] = field(default_factory=list)
    entered: int = 0
    gradebook_notes: list[str] = field(default_factory=list)


def _as_text(standing: dict[str, Any]) -> str:
    return f"{standing['points']:g}" if standing["status"] == "marked" else str(standing["status"])


class OutputFolder:
    """Opening it finds every fault that does not depend on the hand-ins, and writes nothing."""

    def __init__(
        self, out: Path, scheme: Scheme, settings: Settings, export: Path | None, column: str | None
    ) -> None:
        self._out, self._scheme, self._settings = out, scheme, settings
        self._notes: list[str] = []
        earlier = {name for record in records.load_all(out) for name in record.questions}
        is_related = not earlier or earlier & {question.name for question in scheme.questions}
        if not is_related and settings.assignment != scheme.assignment:
            raise Refused(f"{out} holds the marks of another assignment. Give a new --out.")
        if export and export.resolve() == (out / entering.NAME).resolve():
            raise Refused(f"{export} is where the filled copy goes. Move your export elsewhere.")
        Decisions(out)
        # A folder of format 1 kept no export, and its filled copy is the next best thing.
        known = [path for path in (kept(out, "export"), out / entering.NAME) if path.exists()]
        self._export, self.book = b"", None
        if path := export or next(iter(known), None):
            with path.open("rb") as file:
                self._export = file.read(MOST_BYTES + 1)
            column = column or settings.column
            self.book = Gradebook(self._export, str(path), scheme.assignment, column)

    def add(self, students: list[Student], download: Path, as_latest: bool) -> None:
        """Add a download to the class."""
        out = self._out
        if old := [s.name for s in students if not stored_handins.add(out, s, download, as_latest)]:
            self._notes.append(
                f"A later hand-in stands for {', '.join(old)}, and not the one in {download}. "
                "To go back to that one, add --as-latest."
            )

    def enrol(self, forget: Sequence[str]) -> list[Member]:
        """Everyone in the class, with any edits to the gradebook carried into their decisions."""
        members = self._members()
        find = members_named([member for member in members if member.record])
        for name in forget:
            if len(found := find(name)) != 1:
                raise Refused(f'--forget "{name}" matches {len(found)} hand-ins in {self._out}.')
            stored_handins.remove(found[0].student)
            assert found[0].record
            found[0].record.delete(self._out)
        members = self._members() if forget else members
        settings = self._settings
        settings.assignment = self._scheme.assignment
        settings.out_of = settings.out_of or self._scheme.out_of
        if self.book:
            settings.column = settings.column or self.book.title
            entering.remember_format_1(members, settings.out_of, settings)
            self._notes += self._carry_edits(members)
            settings.column = self.book.title
            records.write_if_changed(kept(self._out, "export"), self._export)
        settings.save(self._out)
        return members

    def write(self, members: list[Member], overwrite: bool) -> Outcome:
        """Apply the decisions, and write every file that people read."""
        out, scheme, settings = self._out, self._scheme, self._settings
        for member in members:
            if member.record:
                member.record.save(out)
        decisions = Decisions(out)
        everyone, problems = final_marks(scheme, members, decisions.rows, settings)
        grades = [grade for grade in everyone if grade.is_listed]
        for question in (each for each in scheme.questions if each.by_hand and decisions.is_new):
            for grade in grades:
                decisions.add(grade.member.name, question.name)
        decisions.save()
        notes = [*self._notes, *problems]
        outcome = Outcome(grades, notes)
        if self.book:
            entered, outcome.gradebook_notes = entering.entries(
                self.book, everyone, scheme.out_of, settings, overwrite
            )
            filled = self.book.filled(entered)
            settings.out_of = scheme.out_of
            settings.save(out)  # first, so that the kit never takes its own entry for a person's
            notes += reports.write_keeping_edits(out / entering.NAME, filled, out)
            records.write_if_changed(kept(out, entering.NAME), filled)
            outcome.gradebook_notes += self.book.notes
            outcome.entered = len(entered)
        if settings.due and not any(member.student.submitted for member in members):
            says = any(member.student.late is not None for member in members)
            notes.append(
                "The download gives no times, so --due cannot be applied. "
                + ("The platform's own marks of lateness are used." if says else "Nobody is late.")
            )
        notes += reports.write_grades(scheme, grades, out)
        reports.write_pages(scheme, grades, settings, problems, out)
        outcome.archives = reports.write_feedback_archives(grades, out)
        settings.out_of = scheme.out_of
        before = {each["name"]: each for each in settings.standing if each["status"] != "missing"}
        settings.standing = [totals.standing(grade, scheme.out_of) for grade in everyone]
        for now in settings.standing:
            was, mark = _as_text(before.get(now["name"], now)), _as_text(now)
            notes += [f"Changed: {now['name']}, from {was} to {mark}."] * (was != mark)
        settings.inputs = totals.inputs_digest(out)
        settings.save(out)
        return outcome

    def _members(self) -> list[Member]:
        students = stored_handins.everyone(self._out)
        return enrol(self.book.identify(students) if self.book else students, self.book, self._out)

    def _carry_edits(self, members: list[Member]) -> list[str]:
        assert self.book
        out = self._out
        is_format_1 = (out / entering.NAME).exists() and not read_if_present(kept(out, "export"))
        notes = entering.carry_edits(out, self.book, members, Decisions(out), self._settings)
        set_aside = sorted(out.glob("gradebook (edited *).csv")) if is_format_1 else []
        return notes + [
            f"{path.name} has edits that an earlier run set aside. They count only if you put "
            "them in decisions.csv."
            for path in set_aside
        ]
