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
from kit.storage import read_if_present, require_closed
from kit.tables import MOST_BYTES

_CANVAS_DUMMY = "Student, Test"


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


def _any_row_matches(members: list[Member]) -> bool:
    return any(member.record and not isinstance(member.row, str) for member in members)


class OutputFolder:
    """Opening it finds every fault that does not depend on the hand-ins, and writes nothing."""

    def __init__(
        self,
        out: Path,
        scheme: Scheme,
        settings: Settings,
        export: Path | None,
        column: str | None,
        as_latest: bool,
    ) -> None:
        self._out, self._scheme, self._settings = out, scheme, settings
        self._as_latest = as_latest
        self._notes: list[str] = []
        earlier = {name for record in records.load_all(out) for name in record.questions}
        is_related = not earlier or earlier & {question.name for question in scheme.questions}
        if not is_related and settings.assignment != scheme.assignment:
            raise Refused(f"{out} holds the marks of another assignment. Give a new --out.")
        if export and export.resolve() == (out / entering.NAME).resolve():
            raise Refused(f"{export} is where the filled copy goes. Move your export elsewhere.")
        # decisions.csv is seldom written, so it may stay open.
        for name in ("grades.csv", entering.NAME):
            require_closed(out / name)
        Decisions(out)
        # A folder of format 1 kept no export, and its filled copy is the next best thing.
        known = [path for path in (kept(out, "export"), out / entering.NAME) if path.exists()]
        self._export, self.book = b"", None
        if path := export or next(iter(known), None):
            with path.open("rb") as file:
                self._export = file.read(MOST_BYTES + 1)
            if records.digest(self._export) in settings.exports[:-1] and not as_latest:
                self._export = kept(out, "export").read_bytes()
                self._notes.append(
                    f"A later export stands, and not {path}. To go back to it, add --as-latest."
                )
            column = column or settings.column
            self.book = Gradebook(self._export, str(path), scheme.assignment, column)

    def add(self, students: list[Student], download: Path) -> None:
        """Add a download to the class."""
        out = self._out
        if old := [
            s.name for s in students if not stored_handins.add(out, s, download, self._as_latest)
        ]:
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
        self._note_the_source()
        settings.out_of = settings.out_of or self._scheme.out_of
        if self.book:
            self._note_the_export(members)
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
        settings.out_of = scheme.out_of
        if self.book:
            entered, outcome.gradebook_notes = entering.entries(
                self.book, everyone, scheme.out_of, settings, overwrite
            )
            filled = self.book.filled(entered)
            settings.save(out)  # first, so that the kit never takes its own entry for a person's
            notes += reports.write_keeping_edits(out / entering.NAME, filled, out)
            records.write_if_changed(kept(out, entering.NAME), filled)
            outcome.gradebook_notes += self.book.notes
            outcome.entered = len(entered)
        if settings.due and not any(member.student.submitted for member in members):
            says = any(member.student.late is not None for member in members)
            notes.append(
                "The download gives no times, so --due cannot be applied. "
                + (
                    "The platform's own marks of lateness are used."
                    if says
                    else "Nobody is late unless you give a `late` row."
                )
            )
        notes += reports.write_grades(scheme, grades, out)
        reports.write_pages(scheme, grades, settings, problems, out)
        outcome.archives = reports.write_feedback_archives(grades, out)
        before = {each["name"]: each for each in settings.standing if each["status"] != "missing"}
        counted = everyone if _any_row_matches(members) else grades
        counted = [each for each in counted if each.is_listed or each.member.name != _CANVAS_DUMMY]
        settings.standing = [totals.standing(grade, scheme.out_of) for grade in counted]
        for now in settings.standing:
            was, mark = _as_text(before.get(now["name"], now)), _as_text(now)
            why = f" ({now['note']})" * bool(now["note"])
            notes += [f"Changed: {now['name']}, from {was} to {mark}{why}."] * (was != mark)
        settings.inputs = totals.inputs_digest(out)
        settings.save(out)
        return outcome

    def _note_the_source(self) -> None:
        now, before = [self._scheme.fingerprint, self._scheme.path], self._settings.source
        if before and before[0] != now[0]:
            other = f", which was {before[1]}" * (before[1] != now[1])
            self._notes.append(f"The source differs from the last run's{other}.")
        self._settings.source = now

    def _note_the_export(self, members: list[Member]) -> None:
        """Its times are those of the hand-ins that there were when it was first given."""
        settings, digest = self._settings, records.digest(self._export)
        if not _any_row_matches(members):
            if settings.entered and settings.exports[-1:] != [digest]:
                raise Refused(
                    "No hand-in matches a row of that export. Is it another assignment's?"
                )
            self._notes.append("No hand-in matches a row of the export. Is it this assignment's?")
        if settings.exports[-1:] != [digest]:
            settings.exports, settings.timed = [*{*settings.exports} - {digest}, digest], {}
        for student in (member.student for member in members if member.student.uploads):
            version = stored_handins.version(student)
            is_newer = settings.timed.setdefault(student.key, version) != version
            if is_newer and student.platform == "moodle":  # whose times are in the export alone
                student.submitted, student.late, student.untimed = "", None, True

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
