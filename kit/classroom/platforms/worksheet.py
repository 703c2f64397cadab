"""Moodle's grading worksheet. Its headings are translated, but its columns keep their order:

Identifier, Full name, (email and such), Status, (Group), (Marker), Grade, Maximum grade or Scale,
(workflow), Grade can be changed, Last modified (submission), (text), Last modified (grade), and
Feedback comments.
"""

from __future__ import annotations

import re
from dataclasses import replace

from kit.classroom.handins.student import Student, plain
from kit.classroom.platforms.sheet import GRADES, MAXIMUM, NAMES, Row, Sheet, headings, number
from kit.classroom.platforms.times import read_time

IDENTIFIERS = headings(
    "Identifier, Kennung, Identifiant, Identificador, Identificatie, Identyfikator, Identificativo"
)
_PARTICIPANT = re.compile(r"[^\d@]+?(\d+)")  # "Participant 123", in any language
_GROUPS = headings("Group, Gruppe, Groupe, Grupo, Gruppo, Groep, Grupa, Grupp, Grup, Группа, 群组")
_SCALES = headings("Scale, Skala, Barème, Escala, Scala, Schaal")
_STATUSES = headings("Status, Statut, Estado, Estatus, Stato, Stan, Estat, Durum, Статус")
_NO = headings("No, Nein, Non, Não, Nee, Nie, Nej, Нет")
_LATE = re.compile(r"late|spät|retard|retras|tard|atras|laat|sonras|muộn|закончился|之后|po termin")
_DASH = re.compile(r"\s[-\u2013\u2014]\s")
_TIME = re.compile(r"-|.*\d{4}.*\d[:.]\d\d.*")


def id_column(sheet: Sheet) -> int | None:
    """The column of "Participant 123", if this is a worksheet."""
    titled = sheet.where(IDENTIFIERS)
    for at in dict.fromkeys([titled, sheet.where(["id"]), 0]):
        cells = [cell for each in sheet.body[:20] if (cell := sheet.under(at, each))]
        found = [cell for cell in cells if _PARTICIPANT.fullmatch(cell)]
        labels = {cell.rstrip("0123456789") for cell in found}
        # A column of s1001 and s1002 holds student numbers.
        is_label = len(labels) == 1 and (len(word := labels.pop()) > 5 or not word.isascii())
        if is_label and len(found) * 2 >= len(cells):
            is_german = sheet.under(at, sheet.headings) == "id" and "bewertung" in sheet.headings
            if at == titled or is_german or (len(sheet.header) > 5 and _before_a_maximum(sheet)):
                return at
    return None


def grade_columns(sheet: Sheet) -> list[int]:
    titled = [at for at, heading in enumerate(sheet.headings) if heading in (*GRADES, "note")]
    placed = _before_a_maximum(sheet)
    found = [at for at in titled if at in placed] or titled or placed
    return found or list(range(2, len(sheet.header)))


def group_column(sheet: Sheet) -> int | None:
    return sheet.where(_GROUPS)


def comment_column(sheet: Sheet) -> int | None:
    titled = sheet.where(headings("Feedback comments, Feedback als Kommentar"))
    if titled is not None or sheet.headings[sheet.column] == "grade":
        return titled
    last = len(sheet.header) - 1
    return last if _time_columns(sheet)[-1:] == [last - 1] else None


def rows(sheet: Sheet) -> list[Row]:
    ids, after, found = id_column(sheet), sheet.column + 1, []
    titled = next((at for at, each in enumerate(sheet.headings) if MAXIMUM.fullmatch(each)), None)
    is_placed = sheet.column in _before_a_maximum(sheet)
    for cells in sheet.body:
        if not (participant := _PARTICIPANT.fullmatch(sheet.under(ids, cells))):
            continue
        row = sheet.row(cells, participant[1])
        if sheet.where(NAMES) is None and row.name in (row.person, row.id):
            # The name is second, unless marking is blind and the status is.
            has_name = ids == 0 and sheet.column > 2 and sheet.headings[1] not in _STATUSES
            has_name = has_name and group_column(sheet) != 1 and "@" not in cells[1]
            row = replace(row, name=sheet.under(1 if has_name else ids, cells))
        text = sheet.under(titled if titled is not None else after if is_placed else None, cells)
        if sheet.where(_SCALES) is not None or "\n" in text:
            row = replace(row, why_not="the assignment is graded on a scale, which takes words")
        elif not (maximum := sheet.maximum(text)):
            row = replace(row, why_not="the worksheet gives no maximum grade")
        elif any(plain(sheet.under(at, cells)) in _NO for at in _lock_columns(sheet)):
            row = replace(row, maximum=maximum, why_not="Moodle says that the grade is locked")
        else:
            row = replace(row, maximum=maximum)
        found.append(row)
    return found


class Times:
    """When each hand-in was made, and whether Moodle calls that late."""

    def __init__(self, sheet: Sheet) -> None:
        self._sheet, self._status = sheet, sheet.where(_STATUSES)
        self._time = sheet.where(headings("Last modified (submission)"))
        if self._time is None and len(found := _time_columns(sheet)) == 2:
            self._time = found[0]

    def fill(self, student: Student, row: Row) -> Student:
        text, status = (self._sheet.under(at, row.cells) for at in (self._time, self._status))
        if text == "-" or status.startswith("No submission"):  # exported before they handed in
            return student
        # After the status come remarks, of which lateness has a number and an extension a time.
        remarks = [each for each in _DASH.split(status.casefold())[1:] if re.search(r"\d", each)]
        remarks = [each for each in remarks if not re.search(r"\d:\d\d", each)]
        late = True if any(map(_LATE.search, remarks)) else None if remarks or not status else False
        time = read_time(text)
        return replace(student, late=late, submitted=time.isoformat() if time else "")


def _before_a_maximum(sheet: Sheet) -> list[int]:
    """The columns that could be grades, with the same number or scale beside each."""
    found = []
    for at in range(1, len(sheet.header) - 1):
        beside = {sheet.under(at + 1, cells) for cells in sheet.body if cells[at:]} - {""}
        grades = {sheet.under(at, cells) for cells in sheet.body} - {"", "-"}
        if len(beside) == 1:
            text = beside.pop()
            if "\n" in text or (number(text) and None not in map(number, grades)):
                found.append(at)
    return found


def _lock_columns(sheet: Sheet) -> list[int]:
    titled = sheet.where(headings("Grade can be changed"))
    if titled is not None or sheet.headings[sheet.column] == "grade":
        return [] if titled is None else [titled]
    return [sheet.column + 2, sheet.column + 3]


def _time_columns(sheet: Sheet) -> list[int]:
    return [
        at
        for at in range(sheet.column + 2, len(sheet.header))
        if all(_TIME.fullmatch(sheet.under(at, row.cells)) for row in sheet.rows)
    ]
