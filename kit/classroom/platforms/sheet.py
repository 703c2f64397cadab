"""What all gradebooks have in common: headings, students' rows, names and numbers."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Collection
from dataclasses import dataclass, field
from functools import cached_property

from kit.classroom.handins.student import plain
from kit.errors import Refused
from kit.tables import Table


def headings(*texts: str) -> tuple[str, ...]:
    """Headings as `Sheet.where` takes them, from lists with commas between."""
    return tuple(plain(heading) for text in texts for heading in text.split(","))


NAMES = headings(
    "Student, Name, Full name, Student name, Vollständiger Name, Nom complet, Nombre completo",
    "Volledige naam, Nome completo, Imię i nazwisko",
)
FIRST_NAMES = headings("First name, Given name, Vorname, Prénom, Nombre, Voornaam, Imię")
LAST_NAMES = headings("Last name, Surname, Nachname, Nom, Apellidos, Achternaam, Nazwisko")
# In order of how surely each names one person in every assignment.
LOGINS = headings(
    "SIS Login ID, Username, Login, Email, Email address, SIS User ID, OrgDefinedId",
    "Student ID, ID number",
)
GRADES = headings("Grade, Score, Mark, Bewertung, Calificación, Cijfer, Nota, Valutazione, Ocena")
MAXIMUM = re.compile(r"\D*(maxim|bestwertung|massim|maksym|максим)\D*")  # not "Maximum flow (12)"
_SECTIONS = headings("Section, Sections, Child Course ID")
_EXCUSED = headings("EX, Excused, Exempt")
_NO_GRADE = ("", "-", "needs grading", "needs marking", "in progress")


@dataclass(frozen=True)
class Row:
    """One student's line. `why_not` says why no grade can be written in it, if none can."""

    key: str
    name: str
    person: str = ""
    section: str = ""
    cell: str = ""  # blank where the platform shows only that there is no grade yet
    comment: str = ""
    is_excused: bool = False
    why_not: str = ""
    maximum: float | None = None  # None in a sheet that takes the kit's own points
    decimal: str = "."
    id: str = ""  # the platform's
    logins: tuple[str, ...] = ()
    cells: list[str] = field(default_factory=list, compare=False, repr=False)

    def points(self, out_of: float) -> float | None:
        """The grade that is there, on the kit's scale."""
        value = number(self.cell)
        if value is None or (self.why_not and not self.maximum):
            return None
        return value * out_of / self.maximum if self.maximum else value

    def text_for(self, points: float, out_of: float) -> str | None:
        """What to write for `points`, on the column's own scale."""
        if self.why_not:
            return None
        value = points * self.maximum / out_of if self.maximum and out_of else points
        return f"{value:.2f}".rstrip("0").rstrip(".").replace(".", self.decimal)


class Sheet:
    """A gradebook's table. `platform`, `column` and `rows` are set as each becomes known."""

    def __init__(self, table: Table, assignment: str) -> None:
        self.table, self.assignment = table, assignment
        self.header = table.header
        self.headings = [plain(heading) for heading in self.header]
        self.body = [cells for _, cells in table.body() if cells != table.rows[table.header_at]]
        self.platform, self.column = "", 0
        self.rows: list[Row] = []

    def where(self, names: Collection[str]) -> int | None:
        """The column with the first of these headings that there is."""
        return next((self.headings.index(name) for name in names if name in self.headings), None)

    def under(self, column: int | None, cells: list[str]) -> str:
        return "" if column is None or column >= len(cells) else cells[column].strip()

    def row(self, cells: list[str], id: str = "") -> Row:
        """What can be read from a line without knowing the platform."""
        first, last = (self.under(self.where(each), cells) for each in (FIRST_NAMES, LAST_NAMES))
        name = self.under(self.where(NAMES), cells)
        if not name or (first and not last):  # "Name" beside "First name" is the last name
            name = f"{first} {last or name}"
        found = [self.under(self.where([heading]), cells) for heading in LOGINS]
        found += [each.strip() for each in cells if re.fullmatch(r"\s*[\w.+'-]+@[\w.-]+\s*", each)]
        logins = tuple(dict.fromkeys(filter(None, (each.removeprefix("#") for each in found))))
        name, person = " ".join(name.split()), logins[0] if logins else ""
        cell = self.under(self.column, cells)
        return Row(
            key=f"{self.platform or 'row'} {id or person.casefold() or name}",
            name=name or person or id,
            person=person,
            section=self.under(self.where(_SECTIONS), cells),
            cell="" if cell.casefold() in _NO_GRADE else cell,
            is_excused=plain(cell) in _EXCUSED,
            decimal=self._decimal,
            id=id,
            logins=logins,
            cells=cells,
        )

    def maximum(self, text: str) -> float | None:
        """The points that `text` gives for the column. None if it is blank or 0."""
        if text and number(text) is None:
            raise Refused(
                f'The gradebook gives "{text}" as the points for {self.header[self.column]}. '
                "Scores cannot be scaled to that: write a plain number, such as 10."
            )
        return number(text) or None

    def with_id(self, id: str) -> list[Row]:
        return self._index.get(f"id {id.casefold()}", [])

    def with_login(self, login: str) -> list[Row]:
        return self._index.get(f"login {login.strip().casefold()}", [])

    def with_name(self, name: str) -> list[Row]:
        """The rows with this name in either order: Li Wang may be Wang Li, but not "Li, Wang"."""
        return ("," in name and self.spelt(name)) or self._index.get(f"name {plain(name)}", [])

    def spelt(self, name: str) -> list[Row]:
        return self._index.get(f"spelt {' '.join(name.casefold().split())}", [])

    def called(self, text: str) -> list[Row]:
        """The rows that a name or a login could mean."""
        by_login, by_name = self.with_login(text), self.with_name(text)
        if by_login and all(row in by_name for row in by_login):
            return by_login  # jo.lee is one of the two who are called Jo Lee
        return list(dict.fromkeys(by_login + by_name))

    @cached_property
    def _index(self) -> dict[str, list[Row]]:
        index: dict[str, list[Row]] = {}
        for row in self.rows:
            keys = {f"name {each}" for each in spellings(row.name)}
            keys |= {f"spelt {row.name.casefold()}", f"id {row.id.casefold()}"}
            for login in row.logins:
                keys |= {f"login {each.casefold()}" for each in (login, login.partition("@")[0])}
            for key in keys - {"name ", "spelt ", "id ", "login "}:
                index.setdefault(key, []).append(row)
        return index

    @cached_property
    def _decimal(self) -> str:
        """As the file's own decimals are written, or else as goes with its separator."""
        # A section or a group may be called 1.2, so the grades and their points are asked first.
        near = [cell for cells in self.body for cell in cells[self.column : self.column + 2]]
        others = [cell for cells in self.body[:50] for cell in cells]
        marks = [re.fullmatch(r"\s*\d+([.,])\d\d?\s*", cell) for cell in near]
        marks += [re.fullmatch(r"\s*\d+([.,])\d\d\s*", cell) for cell in others]
        return next((mark[1] for mark in marks if mark), ".,"[self.table.delimiter == ";"])


def spellings(name: str) -> set[str]:
    """The name run together, starting from each of its words: "leejo" and "jolee"."""
    parts = [plain(part) for part in re.split(r"[\s,]+", name)]
    return {"".join(parts[at:] + parts[:at]) for at in range(len(parts))}


def number(text: str) -> float | None:
    """7.5 for "7.50" or "7,50". "1,000" could be either of two numbers, so it is neither."""
    text = unicodedata.normalize("NFKC", text).strip()
    if grouped := re.fullmatch(r"\d{1,3}([., ])\d{3}(?!\1)[.,]\d+", text):
        text = text.replace(grouped[1], "")
    plainly = re.fullmatch(r"-?\d+(?:[.,](?!\d{3}$)\d+)?", text)
    return float(text.replace(",", ".")) if plainly else None
