"""Pairs each student with their record from earlier runs, and gives them a name of their own."""

from __future__ import annotations

import contextlib
import re
import zipfile
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from kit.classroom.grading import records
from kit.classroom.grading.gradebook import Gradebook, Row
from kit.classroom.grading.records import Record
from kit.classroom.handins.student import Student, plain


@dataclass(eq=False)
class Member:
    """One of the class. Their `row` in the gradebook may be a reason why there is none."""

    name: str
    student: Student
    record: Record | None = None  # None if they handed nothing in
    row: Row | str = ""

    @property
    def names(self) -> set[str]:
        """All that a person might call them in decisions.csv."""
        former = self.record.former_names if self.record else []
        return {self.name, self.student.name, self.student.person, *former} - {""}


def enrol(students: list[Student], book: Gradebook | None, out: Path) -> list[Member]:
    """Everyone with a hand-in, a record, or a row in the gradebook, in order of name."""
    stored = records.load_all(out)
    by_key = {record.key: record for record in stored if record.key}
    members = [Member("", each, by_key.pop(each.key, None)) for each in students]
    for record in stored:
        if record.key in by_key:  # as when a gradebook has turned a group into its members
            record.delete(out)
        elif not record.key:
            _adopt(record, members, book, out)
    _name(members)
    slugs = {member.record.slug for member in members if member.record}
    for member in members:
        student = member.student
        slug = records.slug(member.name if student.known_as == "" else student.name, slugs)
        member.record = record = member.record or Record(member.name, slug, "", "", [], [], [])
        slugs.add(record.slug)
        if record.student != member.name:
            record.former_names.append(record.student)
        record.student = member.name
        member.row = book.find(student) if book else ""
    claimed = {member.row.key for member in members if isinstance(member.row, Row)}
    absent = [row for row in book.rows if row.key not in claimed] if book else []
    counts = Counter([member.name for member in members] + [row.name for row in absent])
    for row in absent:
        name = row.name if counts[row.name] == 1 else f"{row.name} ({row.person or row.key})"
        student = Student(row.name, person=row.person, section=row.section)
        members.append(Member(name, student, None, row))
    return sorted(members, key=lambda member: (plain(member.name), member.name))


def _name(members: list[Member]) -> None:
    """Whoever has a name keeps it when a namesake arrives, since decisions refer to it."""
    bases = [member.student.known_as or member.student.name for member in members]
    counts, taken = Counter(bases), set()
    for member, base in zip(members, bases, strict=True):
        old = member.record.student if member.record else ""
        if old not in taken and (old == base or old.startswith(f"{base} (")):
            member.name = old
            taken.add(old)
    for member, base in zip(members, bases, strict=True):
        if not member.name:
            tags = [member.student.id or member.student.section, *range(2, len(members) + 2)]
            options = [base] * (counts[base] == 1) + [f"{base} ({tag})" for tag in tags if tag]
            member.name = next(name for name in options if name not in taken)
            taken.add(member.name)


def _adopt(record: Record, members: list[Member], book: Gradebook | None, out: Path) -> None:
    """A record of format 1 goes to the student who is plainly its owner, or stands by itself."""
    owner = _owner_of(record, book, out)
    record.owner = [owner.platform, owner.id] if owner.id else []
    untagged = record.student.removesuffix(f" ({owner.id})")
    if any(member.student.group == untagged for member in members):
        return record.delete(out)  # Each of that group's members now has the hand-in.
    if owner.id:
        fits = [
            member
            for member in members
            if (member.student.platform, member.student.id) == (owner.platform, owner.id)
            if owner.platform != "moodle" or member.student.name == untagged  # or it is a group's
        ]
    elif book and "rows match" in str(book.find(owner)):
        fits = []
    else:
        fits = [
            member
            for member in members
            if record.student in (member.student.known_as, member.student.name)
            or record.student == f"{member.student.name} ({member.student.id})"
            or record.slug == records.slug(member.student.name)
        ]
    if len(fits) == 1 and fits[0].record is None:
        fits[0].record = record
    else:
        owner.name = untagged
        known = book.identify([owner]) if book else []  # It may doubt that the id is theirs.
        members.append(Member("", known[0] if len(known) == 1 else owner, record))


def _owner_of(record: Record, book: Gradebook | None, out: Path) -> Student:
    """Format 1 kept no ids, except in Moodle's feedback and in the names of namesakes."""
    if record.owner:
        return Student(record.student, record.owner[0], record.owner[1])
    with contextlib.suppress(OSError, zipfile.BadZipFile):
        with zipfile.ZipFile(out / "moodle-feedback.zip") as archive:
            folders = [name.split("_") for name in archive.namelist()]
        for slug, number, *_ in folders:
            if slug == record.slug:
                return Student(record.student, "moodle", number)
    if book and (tagged := re.fullmatch(r".* \((.+)\)", record.student)):
        for platform in ("canvas", "blackboard"):
            student = Student(record.student, platform, tagged[1])
            if isinstance(book.find(student), Row):
                return student
    return Student(record.student)
