"""Moodle, from mod/assign: its downloader, grading table, and worksheet and feedback importers."""

from __future__ import annotations

import html
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from kit.classroom.handins.student import Student, Upload, plain
from kit.classroom.platforms import worksheet
from kit.classroom.platforms.platform import Claim, Download, Platform, named_like, own_path
from kit.classroom.platforms.sheet import Row, Sheet, spellings

_FOLDER = re.compile(r"(?P<name>.+?)(?:_(?P<id>\d+))?_assignsubmission_[a-z]+(?:_(?P<rest>.*))?")
_GROUP_WORD = re.compile(r"\b(gr[ou]+p+[aeo]?|groep|team|[eé]quip[eo]|zespół|pair)\b", re.I)


class Moodle(Platform):
    name = "moodle"

    def claims(self, download: Download) -> Iterator[Claim]:
        found = list(named_like(_FOLDER, download.files))
        in_groups = any(not m["id"] or _GROUP_WORD.search(m["name"]) for *_, m in found)
        for file, depth, match in found:
            name, id = match["name"], match["id"] or ""
            upload = Upload(file, own_path([match["rest"], *file.parts[depth + 1 :]]))
            # Groups and participants are numbered apart, and only the worksheet tells which it is.
            student = Student(name, self.name, id, uploads=[upload], tag=f"{id} {name}".strip())
            is_person = name == "Participant" or re.fullmatch(r"\D+[ _]\D+", name)
            student.receipt = id if is_person and not in_groups else ""
            yield Claim(depth, student)

    def exported(self, sheet: Sheet) -> bool:
        return worksheet.id_column(sheet) is not None

    def columns(self, sheet: Sheet) -> dict[int, str]:
        return {at: sheet.header[at] for at in worksheet.grade_columns(sheet)}

    def grade_column(self, sheet: Sheet) -> int | None:
        found = worksheet.grade_columns(sheet)
        return found[0] if len(found) == 1 else None

    def comment_column(self, sheet: Sheet) -> int | None:
        return worksheet.comment_column(sheet)

    def rows(self, sheet: Sheet) -> list[Row]:
        return worksheet.rows(sheet)

    def notes(self, sheet: Sheet) -> list[str]:
        return [
            "Moodle skips a grade that is over the maximum. It also skips anyone who was graded "
            "or sent feedback after this worksheet was exported, unless you allow it to update "
            "records that were modified more recently."
        ]

    def identify(self, students: list[Student], sheet: Sheet) -> list[Student]:
        if sheet.platform != self.name:  # without the worksheet, only a name shows a person
            return [s if sheet.with_name(s.name) else replace(s, receipt="") for s in students]
        members = [_members(student, sheet) for student in students]
        claims = Counter(row.key for rows in members for row in rows)
        group_ids = {each.id for each, rows in zip(students, members, strict=True) if rows}
        # A group that handed nothing in has a number too, which the download does not show.
        all_known = len(claims) == len(sheet.rows)
        times, found = worksheet.Times(sheet), []
        for student, rows in zip(students, members, strict=True):
            if not rows:
                own = self.find(student, sheet)
                if isinstance(own, str):
                    student = replace(student, doubt=own)
                elif len(own) == 1:
                    receipt = student.receipt if student.group else student.id
                    student = times.fill(replace(student, receipt=receipt), own[0])
                found.append(student if own else replace(student, receipt=""))
            elif any(claims[row.key] > 1 for row in rows) or len(_groups(rows, sheet)) > 1:
                found.append(replace(student, doubt=f"several groups are called {student.name}"))
            else:
                for row in rows:
                    # In a group's feedback, older versions of Moodle take the number for a
                    # participant's and newer for the group's. Each must be harmless as the other.
                    safe = [row.id] if all_known and row.id not in group_ids else []
                    safe += [student.id] if set(sheet.with_id(student.id)) <= set(rows) else []
                    member = replace(student, name=row.name, id=row.id, tag="", group=student.name)
                    found.append(times.fill(replace(member, receipt=" ".join(safe)), row))
        return found

    def find(self, student: Student, sheet: Sheet) -> list[Row] | str:
        if sheet.platform != self.name:
            return sheet.with_name(student.name)
        rows = sheet.with_id(student.id)
        if rows and not student.group and not _is_own(student.name, rows[0], sheet):
            return (
                f"participant {student.id} is {rows[0].name}, and the worksheet has no group "
                f"called {student.name}"
            )
        return rows

    def feedback_paths(self, student: Student) -> list[tuple[str, str]]:
        # The importer splits at underscores. A group's folder takes a page for each member.
        name = "-".join(re.findall(r"[^\W_]+", student.name)) or "student"
        page = f"feedback-{name}-{student.id}.html" if student.group else "feedback.html"
        return [
            ("moodle-feedback.zip", f"{name}_{number}_assignsubmission_file_/{page}")
            for number in student.receipt.split()
        ]


def _as_folder(name: str) -> str:
    """A name as Moodle writes it in a path."""
    name = re.sub(r"""[&<>"`|':\\/]""", "", unicodedata.normalize("NFC", name))
    return " ".join(name.replace("_", " ").split())


def _is_own(name: str, row: Row, sheet: Sheet) -> bool:
    """Whether a folder with this row's number is this participant's, and not a group's."""
    hidden = plain(sheet.under(worksheet.id_column(sheet), row.cells)).removesuffix(row.id)
    if plain(name) in {hidden, *spellings(row.name)}:
        return True
    if plain(row.name) == hidden + row.id:  # the worksheet hides names, and the download does not
        return worksheet.group_column(sheet) is None
    # A site may add a login or a middle name, and older versions put the group's name first.
    said, known = ({plain(w) for w in re.split(r"[\s,_-]+", n)} - {""} for n in (name, row.name))
    return min(len(said), len(known)) > 1 and (said <= known or known <= said)


def _members(student: Student, sheet: Sheet) -> list[Row]:
    """The rows of the group that a folder is named for, if it is."""
    column = worksheet.group_column(sheet)
    is_own = any(_is_own(student.name, row, sheet) for row in sheet.with_id(student.id))
    if student.group or (column is None and is_own):
        return []
    name = _as_folder(student.name)
    # In a language that is not known, the group is before the grade, or before its marker.
    for at in [column] if column is not None else range(max(sheet.column - 2, 2), sheet.column):
        groups = [(row, sheet.under(at, row.cells)) for row in sheet.rows]
        rows = [
            row
            for row, group in groups
            if name in (_as_folder(group), _as_folder(html.escape(group, quote=False)))
        ]
        if rows and name:
            return rows
    return []


def _groups(rows: list[Row], sheet: Sheet) -> set[str]:
    return {sheet.under(worksheet.group_column(sheet), row.cells) for row in rows}
