"""Fills a copy of a gradebook that was exported from Canvas, Moodle or Blackboard."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from kit.classroom.grading.records import Record
from kit.classroom.handins.student import Student, plain
from kit.errors import Refused
from kit.tables import MOST_BYTES, TableError, read_table

_NAMES = {"student", "name", "fullname", "studentname", "vollstandigername", "nomcomplet"}
_NAMES |= {"nombrecompleto", "volledigenaam", "nomecompleto"}
_LOGINS = {"username", "sisloginid", "sisuserid", "studentid", "idnumber", "email", "emailaddress"}
_IDS = {"canvas": {"id"}, "blackboard": {"username"}}
_GRADES = {"grade", "score", "bewertung", "note", "calificacion", "cijfer", "nota", "valutazione"}
_MAXIMUM = re.compile(r"\D*(maxim|bestwertung|massim)\D*")  # not "Maximum subarray (12)"
_PARTICIPANT = re.compile(r"\D+?(\d+)")  # "Participant 123", in any language
_MOODLE_IDS = {"identifier", "id", "kennung", "identifiant", "identificador", "identificatie"}
_ASSIGNMENT = re.compile(r".*\(\d+\)|.*\[.*\] *\|\d+")


@dataclass
class Filled:
    """The new file, and what an instructor should know before uploading it."""

    content: bytes
    count: int
    notes: list[str] = field(default_factory=list)


class Gradebook:
    """Reading it finds every fault that does not depend on the grades."""

    def __init__(self, path: Path, assignment: str, column: str | None = None) -> None:
        def is_header(row: list[str]) -> bool:
            known = _NAMES | _LOGINS | _MOODLE_IDS | _GRADES | {plain(column or "grade")}
            return len(row) > 1 and bool(known & set(map(plain, row)))

        try:
            with path.open("rb") as file:
                data = file.read(MOST_BYTES + 1)
            wanted = "a column such as Student, Identifier or Username"
            self._table = table = read_table(data, is_header, wanted, trim=False)
        except (OSError, TableError) as error:
            raise Refused(f"The gradebook {path} cannot be read: {error}.") from None
        self._header = [plain(name) for name in table.header]
        self.column = _grade_column(table.header, assignment, column)
        rows = [row for _, row in table.body()]
        for number, row in table.body():
            if "".join(row[len(self._header) :]).strip():
                raise Refused(f"Row {number} of {path} has more cells than its header.")
            row += [""] * (len(self._header) - len(row))
        self._possible = next((row for row in rows if "pointspossible" in map(plain, row)), None)
        self._rows = [row for row in rows if row is not self._possible and any(self._keys(row))]
        self._index: dict[str, list[int]] = {}
        for number, row in enumerate(self._rows):
            for key in self._keys(row):
                self._index.setdefault(key, []).append(number)
        self._maxima = [self._points(row) for row in self._rows]

    @property
    def title(self) -> str:
        """The heading of the column that is filled."""
        return self._table.header[self.column]

    def name(self, students: list[Student]) -> None:
        """Give students the gradebook's names, where file names have only "leejo" or a login."""
        names = [student.name for student in students]
        for at, student in enumerate(students):
            if student.platform in _IDS and len(found := self._match(student)) == 1:
                names[at] = self._label(self._rows[found[0]]) or student.name
        counts = Counter(names)
        for student, name in zip(students, names, strict=True):
            if name != student.name:
                student.known_as = name if counts[name] == 1 else f"{name} ({student.id})"

    def fill(self, students: list[Student], records: list[Record], out_of: float) -> Filled:
        """Scores are scaled to the column's own points, where the gradebook gives them."""
        matches = [self._match(student) for student in students]
        claims = Counter(found[0] for found in matches if len(found) == 1)
        filled, scaled = Filled(b"", 0), set()
        for record, found in zip(records, matches, strict=True):
            if len(found) != 1 or claims[found[0]] > 1:
                why = "no row matches" if not found else "another hand-in matches the same row"
                why = f"{len(found)} rows match" if len(found) > 1 else why
                filled.notes.append(f"Not entered: {record.student} ({record.score:g}): {why}.")
            elif "unreadable" in record.flag_names:
                filled.notes.append(f"Not entered: {record.student}: the hand-in is unreadable.")
            else:
                row = self._rows[found[0]]
                possible = self._maxima[found[0]] or out_of
                scaled |= {possible} - {out_of}
                score = f"{round(record.score * possible / out_of, 2):g}"
                if (old := row[self.column].strip()) and _number(old) != float(score):
                    filled.notes.append(f"Replaced: {record.student} had {old}, and now {score}.")
                row[self.column] = score.replace(".", ",") if self._uses_commas() else score
                filled.count += 1
        for number, row in enumerate(self._rows):
            if not any(number in found for found in matches):
                filled.notes.append(f"No hand-in: {self._label(row)}.")
        filled.notes += [f"Scores are scaled from {out_of:g} to {n:g} points." for n in scaled]
        filled.content = self._table.mark + self._table.encode(self._table.rows)
        return filled

    def _cells(self, row: list[str], names: set[str]) -> list[str]:
        found = zip(self._header, row, strict=False)
        return [cell.strip() for name, cell in found if name in names and cell.strip()]

    def _label(self, row: list[str]) -> str:
        names = self._cells(row, _NAMES) or [" ".join(self._cells(row, {"firstname", "lastname"}))]
        return names[0] or row[0].strip()

    def _keys(self, row: list[str]) -> set[str]:
        keys = {f"{p} {c.casefold()}" for p, names in _IDS.items() for c in self._cells(row, names)}
        for cell in self._cells(row, _MOODLE_IDS) or [row[0].strip()]:
            if participant := _PARTICIPANT.fullmatch(cell):
                keys.add(f"moodle {participant[1]}")
        logins = self._cells(row, _LOGINS | {"id"})
        keys |= {f"login {form.casefold()}" for c in logins for form in (c, c.partition("@")[0])}
        if name := " ".join(self._label(row).split()):
            last, _, first = name.partition(",")
            first, last = (first, last) if first else name.rpartition(" ")[::2]
            keys |= {f"name {plain(form)}" for form in (first + last, last + first)}
        return keys

    def _match(self, student: Student) -> list[int]:
        index = self._index
        # Where both have the platform's ids, a namesake's row must never stand in.
        if student.platform and any(key.startswith(f"{student.platform} ") for key in index):
            return index.get(f"{student.platform} {student.id.casefold()}", [])
        keys = (f"login {student.name.casefold()}", f"name {plain(student.name)}")
        return next((index[key] for key in keys if key in index), [])

    def _points(self, row: list[str]) -> float:
        texts = [c for name, c in zip(self._header, row, strict=False) if _MAXIMUM.fullmatch(name)]
        texts += re.findall(r"\[[^\]]*?(\d[\d.,]*)[^\]]*\] *\|", self._table.header[self.column])
        texts += [self._possible[self.column]] if self._possible else []
        texts = [text for text in texts if text.strip()]
        points = next((number for number in map(_number, texts) if number is not None), None)
        if texts and points is None:
            raise Refused(
                f'The gradebook gives "{texts[0]}" as the points for {self.title}. '
                "Scores cannot be scaled to that: write a plain number, such as 10."
            )
        return points or 0

    def _uses_commas(self) -> bool:
        """Whether decimals are written 7,5: as the file's own are, or else as goes with `;`."""
        cells = (cell for row in self._table.rows[:50] for cell in row)
        marks = (re.fullmatch(r"\s*\d+([.,])\d\d?\s*", cell) for cell in cells)
        return next((mark[1] == "," for mark in marks if mark), self._table.delimiter == ";")


def _number(text: str) -> float | None:
    """7.5 for "7.50" or "7,50". "1,000" could be either of two numbers, so it is neither."""
    text = unicodedata.normalize("NFKC", text).strip()
    plainly = re.fullmatch(r"\d+(?:[.,](?!\d{3}$)\d+)?", text)
    return float(text.replace(",", ".")) if plainly else None


def _grade_column(header: list[str], assignment: str, column: str | None) -> int:
    numbered = list(enumerate(header))
    if column:
        found = [n for n, name in numbered if plain(name) == plain(column)]
        found = found or [n for n, name in numbered if plain(column) in plain(name)]
    else:
        found = [n for n, name in numbered if _ASSIGNMENT.fullmatch(name)]
        found = found or [n for n, name in numbered if plain(name) in _GRADES | {plain(assignment)}]
        found = [n for n in found if plain(assignment) in plain(header[n])] or found
    if len(found) != 1:
        listed = "".join(f"\n  {header[n]}" for n in found or range(len(header)))
        raise Refused(
            f"{'Several columns' if found else 'No column'} of the gradebook could be the one for "
            f"{column or assignment}. Name one with --column:{listed}"
        )
    return found[0]
