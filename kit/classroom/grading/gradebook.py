"""Reads an exported gradebook, finds each student's row, and fills a copy."""

from __future__ import annotations

import copy
import html
import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from kit.classroom.handins.student import Student, plain
from kit.classroom.platforms import FOLDERS, PLATFORMS, columns, platform_of
from kit.classroom.platforms.blackboard import USERNAMES
from kit.classroom.platforms.sheet import GRADES, LAST_NAMES, LOGINS, NAMES, Row, Sheet
from kit.classroom.platforms.worksheet import IDENTIFIERS
from kit.errors import Refused
from kit.tables import Table, TableError, read_table

__all__ = ["Entry", "Gradebook", "Row"]
_HEADINGS = {*NAMES, *LAST_NAMES, *LOGINS, *USERNAMES, *IDENTIFIERS, *GRADES, "id"}


class Entry(NamedTuple):
    """What to write in a row."""

    text: str
    comment: str = ""


class Gradebook:
    """Reading it finds every fault that does not depend on the grades. `label` names the file."""

    def __init__(self, data: bytes, label: str, assignment: str, column: str | None = None) -> None:
        table = _read(data, label, column)
        self._sheet = sheet = Sheet(table, assignment)
        platform = next(each for each in (*PLATFORMS, FOLDERS) if each.exported(sheet))
        sheet.platform, titles = platform.name, platform.columns(sheet)
        if column:
            sheet.column = columns.named(sheet, titles, column)
        elif (only := platform.grade_column(sheet)) is not None:
            sheet.column = only
        else:
            sheet.column = columns.evident(sheet, titles)
        sheet.rows = _with_distinct_keys(platform.rows(sheet))
        if not sheet.rows:
            raise Refused(f"The gradebook {label} has no row with a student's name or login.")
        self._comments = platform.comment_column(sheet)
        self.rows = sheet.rows = [
            replace(row, comment=_from_html(sheet.under(self._comments, row.cells)))
            for row in sheet.rows
        ]
        self.title = sheet.header[sheet.column]
        self.excused_text = platform.excused_text
        self.notes = platform.notes(sheet)
        if not table.encoding.startswith("utf"):
            self.notes.append(
                f"{label} is not UTF-8, and was read as {table.encoding}. If names look wrong, "
                "export it again or save it as CSV UTF-8."
            )

    def identify(self, students: list[Student]) -> list[Student]:
        """Copies, with what the gradebook knows of each. A group gives way to its members."""
        found = []
        for platform in (*PLATFORMS, FOLDERS):
            theirs = [student for student in students if platform_of(student) is platform]
            for student in platform.identify(theirs, self._sheet) if theirs else []:
                student = replace(student, uploads=list(student.uploads))
                if isinstance(row := self.find(student), Row):
                    student.person = row.person or student.person
                    student.section = row.section or student.section
                    if student.platform and row.name != student.name:
                        student.known_as = row.name
                found.append(student)
        return found

    def find(self, student: Student) -> Row | str:
        """The student's row, or else why there is none."""
        if student.doubt and student.platform:  # their number may be somebody else's
            return student.doubt
        rows = platform_of(student).find(student, self._sheet)
        if isinstance(rows, str):
            return rows
        if len(rows) == 1:
            return rows[0]
        return f"{len(rows)} rows match" if rows else "no row matches"

    def filled(self, entries: Mapping[str, Entry]) -> bytes:
        """The file with these entries, by `Row.key`. A comment never replaces one that is there."""
        table, by_key, changed = self._sheet.table, {row.key: row for row in self.rows}, {}
        for key, entry in entries.items():
            row = by_key[key]
            changed[id(row.cells)] = cells = copy.copy(row.cells)
            cells += [""] * (len(table.header) - len(cells))
            if entry.text != row.cell:
                cells[self._sheet.column] = entry.text
            if entry.comment and self._comments is not None and not row.comment:
                cells[self._comments] = _as_html(entry.comment, table.encoding)
        return table.mark + table.encode(changed.get(id(cells), cells) for cells in table.rows)


def _read(data: bytes, label: str, column: str | None) -> Table:
    known = _HEADINGS | ({plain(column)} - {""} if column else set())

    def is_header(row: list[str]) -> bool:
        return sum(map(bool, row)) > 1 and not known.isdisjoint(map(plain, row))

    def is_translated(row: list[str]) -> bool:
        return sum(map(bool, row)) > 5

    wanted = "a column such as Student, Identifier or Username"
    try:
        try:
            table = read_table(data, is_header, wanted, trim=False)
        except TableError:  # Moodle's worksheet is known by its shape, in any language
            table = read_table(data, is_translated, wanted, trim=False)
    except TableError as error:
        raise Refused(f"The gradebook {label} cannot be read: {error}.") from None
    for number, row in table.body():
        if "".join(row[len(table.header) :]).strip():
            raise Refused(f"Row {number} of {label} has more cells than its header.")
    return table


def _with_distinct_keys(rows: list[Row]) -> list[Row]:
    seen: Counter[str] = Counter()
    distinct = []
    for row in rows:
        seen[row.key] += 1
        distinct.append(replace(row, key=f"{row.key} #{n}") if (n := seen[row.key]) > 1 else row)
    return distinct


def _as_html(text: str, encoding: str) -> str:
    """Text that stays text on the platform's page, in a spreadsheet, and in the file's encoding."""
    text = html.escape(text.strip(), quote=False).replace("\n", "<br>")
    text = re.sub(r"^[=+@-]", lambda first: f"&#{ord(first[0])};", text)
    return text.encode(encoding, "xmlcharrefreplace").decode(encoding)


def _from_html(text: str) -> str:
    return html.unescape(text.replace("<br>", "\n"))
