"""Adds up a term's assignments, from their output folders."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from kit.classroom.grading import records, settings
from kit.classroom.grading.final_marks import Grade
from kit.classroom.grading.reports import number_cell
from kit.classroom.handins.student import plain
from kit.errors import Refused
from kit.storage import read_if_present
from kit.tables import write_table


@dataclass
class _Person:
    name: str
    ids: set[str] = field(default_factory=set)
    names: set[str] = field(default_factory=set)
    marks: dict[int, dict[str, Any]] = field(default_factory=dict)  # by the folder's place


def standing(grade: Grade, out_of: float) -> dict[str, Any]:
    """What the totals need of one student. A grade that a person entered in the platform counts."""
    member, kept = grade.member, grade.kept
    student, points, note = member.student, grade.total, ""
    status = "excused" if grade.excused else "held" if grade.held else "marked"
    if not grade.is_listed:
        status, kept = "missing", None if isinstance(member.row, str) else member.row
    elif "not-entered" in grade.flag_names and not kept:
        note = "not entered in the gradebook"
    if kept and kept.cell.strip():
        points, note = kept.points(out_of), f"{kept.cell.strip()} is from the gradebook"
        status = "excused" if kept.is_excused else "held" if points is None else "marked"
    lasting = student.platform != "moodle" and not student.group  # Moodle numbers each assignment
    ids = [f"person {student.person}"] * bool(student.person)
    ids += [student.key] * bool(student.id and lasting)
    names = sorted({student.name, student.known_as} - {""})
    found = {"name": member.name, "ids": ids, "names": names}
    return found | {"status": status, "points": points, "note": note or ", ".join(grade.held)}


def inputs_digest(out: Path) -> str:
    return records.digest([read_if_present(out / f) for f in ("decisions.csv", "gradebook.csv")])


def total(folders: Sequence[Path]) -> tuple[bytes, list[str]]:
    """The table, and a sentence about each student who has no total."""
    if len({folder.resolve() for folder in folders}) < len(folders):
        raise Refused("One of the folders is given twice.")
    weeks = [_read(folder) for folder in folders]
    shared = {
        name
        for week in weeks
        for name, count in Counter(n for each in week.standing for n in _names(each)).items()
        if count > 1
    }
    people: list[_Person] = []
    for number, week in enumerate(weeks):
        for mark in week.standing:
            _person(mark, number, people, shared).marks[number] = mark
    names = [folder.resolve().name for folder in folders]
    names = names if len(set(names)) == len(names) else list(map(str, folders))
    rows, problems = [], []
    for person in sorted(people, key=lambda person: plain(person.name)):
        cells, notes, earned, out_of, is_held = [], [], 0.0, 0.0, False
        for number, (name, week) in enumerate(zip(names, weeks, strict=True)):
            mark = person.marks.get(number, {"status": "missing", "note": ""})
            status, note = mark["status"], mark["note"]
            if status == "missing" and _may_be_another_row(person, number, people):
                status, note = "held", "a namesake's hand-in may be theirs"
            note = {"missing": "no hand-in, counted as 0", "held": f"held back ({note})"}.get(
                status, note
            )
            points = mark["points"] if status == "marked" else 0 if status == "missing" else None
            cells.append("excused" if status == "excused" else number_cell(points))
            notes += [f"{name}: {note}"] * bool(note)
            earned, out_of = earned + (points or 0), out_of + week.out_of * (status != "excused")
            is_held |= status == "held"
        percent = round(100 * earned / out_of, 1) if out_of and not is_held else None
        sums = (None if is_held else round(earned, 6), round(out_of, 6), percent)
        rows.append(
            [person.name, *cells, *map(number_cell, sums), "; ".join(notes), _login(person)]
        )
        problems += [f"No total: {person.name}: {'; '.join(notes)}."] * is_held
    header = ["student", *names, "total", "out_of", "percent", "notes", "login"]
    return write_table([header, *rows]), problems


def _login(person: _Person) -> str:
    return min((each[7:] for each in person.ids if each.startswith("person ")), default="")


def _read(folder: Path) -> settings.Settings:
    week = settings.load(folder)
    if not week.standing:
        why = "has not been brought up to date" if records.load_all(folder) else "has no marks"
        raise Refused(f"{folder} {why}. Run kit grade with --out {folder} first.")
    if week.inputs != inputs_digest(folder):
        raise Refused(
            f"decisions.csv or gradebook.csv in {folder} has changed since it was graded. "
            "Run its kit grade command again first."
        )
    return week


def _names(mark: dict[str, Any]) -> set[str]:
    """Each spelling, with the words in any order: "Lee, Ann" is "Ann Lee"."""
    return {" ".join(sorted(map(plain, name.replace(",", " ").split()))) for name in mark["names"]}


def _person(mark: dict[str, Any], week: int, people: list[_Person], shared: set[str]) -> _Person:
    """By an id where there is one, and by name only if nobody shares it and no id disagrees."""
    ids, names = set(mark["ids"]), _names(mark)
    kinds = {each.partition(" ")[0] for each in ids}
    free = [person for person in people if week not in person.marks]
    found = [person for person in free if person.ids & ids] or [
        person
        for person in free
        if person.names & (names - shared)
        and not kinds & {each.partition(" ")[0] for each in person.ids}
    ]
    if len(found) != 1:
        people.append(_Person(mark["name"]))
    person = found[0] if len(found) == 1 else people[-1]
    person.ids |= ids
    person.names |= names
    return person


def _may_be_another_row(person: _Person, week: int, people: list[_Person]) -> bool:
    return week not in person.marks and any(
        week in other.marks and other.names & person.names and not (other.ids and person.ids)
        for other in people
    )
