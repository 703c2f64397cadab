"""Enters marks in the gradebook, without undoing what a person put there."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from kit.classroom.grading import records
from kit.classroom.grading.decisions import Decisions, members_named, number_in
from kit.classroom.grading.enrolment import Member
from kit.classroom.grading.final_marks import WHOLE, Grade
from kit.classroom.grading.gradebook import Entry, Gradebook, Row
from kit.classroom.grading.settings import Settings, kept
from kit.errors import Refused
from kit.storage import read_if_present

NAME = "gradebook.csv"


def entries(
    book: Gradebook, grades: Sequence[Grade], out_of: float, settings: Settings, overwrite: bool
) -> tuple[dict[str, Entry], list[str]]:
    """What to write in each row, and what to tell the instructor. Flags whoever is left out."""
    claims: dict[str, list[Grade]] = {}
    for grade in grades:
        if isinstance(grade.member.row, Row) and grade.is_listed:
            claims.setdefault(grade.member.row.key, []).append(grade)
    found, notes = {}, []
    for grade in grades:
        name, row = grade.member.name, grade.member.row
        if not grade.is_listed:
            notes.append(f"No hand-in: {name}.")
            continue
        if isinstance(row, Row) and not _has_the_best_claim(grade, claims[row.key]):
            row = "another hand-in matches the same row"
        if grade.held:
            notes.append(
                f"Not entered: {name}: held back ({', '.join(dict.fromkeys(grade.held))})."
            )
            continue
        text, why = None, row
        if isinstance(row, Row):
            is_number = grade.total is not None
            text = row.text_for(grade.total or 0, out_of) if is_number else book.excused_text
            why = row.why_not if is_number else "excuse them in the platform itself"
        if isinstance(row, Row) and text and row.cell.strip() and not _is_same(row.cell, text):
            ours = settings.entered.get(row.key, [])
            is_newer = WHOLE in grade.decided and not any(_is_same(text, each) for each in ours)
            if is_newer or any(_is_same(row.cell, e) for e in ours) or overwrite > row.is_excused:
                notes.append(f"Replaced: {name} had {row.cell.strip()}, and now {text}.")
            else:
                grade.kept = row
                text, why = (
                    None,
                    f"the gradebook already has {row.cell.strip()}, which is kept and counts",
                )
        if isinstance(row, Row) and text:
            comment = " ".join(
                f"{question.strip()}: {text}" if question else text
                for question, texts in grade.comments.items()
                for text in texts
            )
            found[row.key] = Entry(row.cell if _is_same(row.cell, text) else text, comment)
            settings.entered[row.key] = sorted({*settings.entered.get(row.key, []), text})
        else:
            score = "excused" if grade.total is None else f"{grade.total:g}"
            notes.append(f"Not entered: {name} ({score}): {why}.")
            if grade.kept or not (grade.excused and isinstance(row, Row)):
                grade.flags.append(("not-entered", str(why)))
    full = {row.text_for(out_of, out_of) for row in book.rows if row.key in found}
    scales = sorted({number_in(text or "") or out_of for text in full} - {out_of})
    return found, notes + [f"Scores are scaled from {out_of:g} to {n:g} points." for n in scales]


def _has_the_best_claim(grade: Grade, rivals: list[Grade]) -> bool:
    """As when a file that could not be read was sent again by e-mail."""

    def strength(each: Grade) -> tuple[bool, bool]:
        return WHOLE in each.decided and not each.held, "unreadable" not in each.held

    return all(strength(grade) > strength(other) for other in rivals if other is not grade)


def _is_same(one: str, other: str) -> bool:
    numbers = number_in(one), number_in(other)
    return one.strip() == other.strip() or (numbers[0] is not None and numbers[0] == numbers[1])


def remember_format_1(members: Sequence[Member], out_of: float, settings: Settings) -> None:
    """Format 1 did not note what it entered, so work that out from its records."""
    for member in members:
        record, row = member.record, member.row
        if record and record.file and not record.key and isinstance(row, Row):
            text = row.text_for(record.score, out_of)
            settings.entered.setdefault(row.key, [text] if text else [])


def carry_edits(
    out: Path,
    book: Gradebook,
    members: Sequence[Member],
    decisions: Decisions,
    settings: Settings,
) -> list[str]:
    """Turn each cell that a person changed in gradebook.csv into a decision."""
    present, written = read_if_present(out / NAME), read_if_present(kept(out, NAME))
    stamp = read_if_present(out / records.FOLDER / f"{NAME}.written")
    if present in (None, written) or stamp == records.digest(present).encode():
        return []
    assert present is not None
    try:
        edited = Gradebook(present, str(out / NAME), settings.assignment, settings.column)
    except Refused as error:
        raise Refused(f"{error}\nIt has edits that would be lost. Mend it, or delete it.") from None
    base = Gradebook(written, NAME, settings.assignment, settings.column) if written else book
    before = {row.key: row for row in base.rows}
    owners = {each.row.key: each for each in members if isinstance(each.row, Row)}
    find, notes = members_named(members), []
    by_the_kit = {} if written else _entries_of_format_1(edited, owners, settings)
    for row in edited.rows:
        old = before.get(row.key)
        if old is None or row.key not in owners:
            notes += [f"Not carried: {row.name} is not in the export."] * bool(row.cell.strip())
            continue
        member, was = owners[row.key], by_the_kit.get(row.key, old.cell)
        if row.comment.strip() not in ("", old.comment.strip()):
            decisions.add(member.name, comment=row.comment.strip())
        if _is_same(row.cell, was):
            continue
        points = row.points(settings.out_of)
        text = "excused" if row.is_excused else row.cell.strip() or "hold"
        text = text if points is None else f"{round(points, 6):.10g}"
        # A decision that the edited cell showed is now out of date. Any other stays, and clashes.
        earlier = [
            each
            for each in decisions.rows
            if each.points and not each.question and find(each.student) == [member]
            if _is_same(_as_entered(each.points, old, book, settings.out_of), was)
        ]
        for each in earlier:
            decisions.set_points(each, text)
        if not earlier:
            decisions.add(member.name, points=text)
        notes.append(f"Carried from {NAME} into decisions.csv: {member.name}, {text}.")
    decisions.save()
    records.write_if_changed(kept(out, NAME), present)
    return notes


def _entries_of_format_1(
    edited: Gradebook, owners: dict[str, Member], settings: Settings
) -> dict[str, str]:
    """Its scores were not scaled where it could not read the maximum, which most cells show."""
    scaled = {key: texts[0] for key, texts in settings.entered.items() if texts and key in owners}
    unscaled = {key: f"{record.score:g}" for key in scaled if (record := owners[key].record)}

    def fit(entries: dict[str, str]) -> int:
        return sum(_is_same(row.cell, entries.get(row.key, "?")) for row in edited.rows)

    return max(scaled, unscaled, key=fit)


def _as_entered(points: str, row: Row, book: Gradebook, out_of: float) -> str:
    if (number := number_in(points)) is not None:
        return row.text_for(number, out_of) or row.cell
    return (book.excused_text or row.cell) if points.casefold() in ("ex", "excused") else row.cell
