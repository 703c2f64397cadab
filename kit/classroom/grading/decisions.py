"""decisions.csv: what a person has decided. The kit adds rows to it, and never removes one."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from kit.classroom.grading.enrolment import Member
from kit.classroom.handins.student import plain
from kit.errors import Refused
from kit.storage import read_if_present, write_atomically
from kit.tables import TableError, as_text, read_table, write_table

NAME = "decisions.csv"
COLUMNS = ("student", "question", "points", "comment")


class Decision(NamedTuple):
    """One row, as text. With a `problem`, its cells cannot be trusted."""

    number: int
    student: str
    question: str
    points: str
    comment: str
    problem: str = ""

    @property
    def place(self) -> str:
        return f"row {self.number} of {NAME}"


def number_in(text: str) -> float | None:
    """7.5 for "7.5" or "7,5". "1,000" could be either of two numbers, so it is neither."""
    text = unicodedata.normalize("NFKC", text).strip()
    plainly = re.fullmatch(r"\d+(?:\.\d*|,(?!\d{3}$)\d+)?|\.\d+", text, re.ASCII)
    return float(text.replace(",", ".")) if plainly else None


class Decisions:
    """The file's rows, however a spreadsheet saved it."""

    def __init__(self, out: Path) -> None:
        self._path = out / NAME
        data = read_if_present(self._path) or b""
        self.is_new = not data.strip()
        try:
            self._table = read_table(
                write_table([COLUMNS]) if self.is_new else data,
                lambda row: set(COLUMNS[:3]) <= set(map(plain, row)),
                "the columns " + ", ".join(COLUMNS),
            )
        except TableError as error:
            raise Refused(f"{self._path} cannot be read: {error}. No mark was changed.") from None
        header = [plain(name) for name in self._table.header]
        if twice := [name for name in COLUMNS if header.count(name) > 1]:
            raise Refused(f"{self._path} has two columns called {twice[0]}. No mark was changed.")
        self._at = {name: header.index(name) for name in COLUMNS if name in header}
        self._changed = self.is_new

    @property
    def rows(self) -> list[Decision]:
        """Those that decide or say something."""
        found = (self._decision(number, row) for number, row in self._table.body())
        return [each for each in found if each.points or each.comment]

    def add(self, student: str, question: str = "", points: str = "", comment: str = "") -> None:
        row = [""] * len(self._table.header)
        for name, text in zip(COLUMNS, (student, question, points, comment), strict=True):
            if name in self._at:
                row[self._at[name]] = as_text(text)
        self._table.rows.append(row)
        self._changed = True

    def set_points(self, decision: Decision, points: str) -> None:
        self._table.rows[decision.number - 1][self._at["points"]] = as_text(points)
        self._changed = True

    def save(self) -> None:
        if self._changed:
            table = self._table
            lines = [table.encode([row]) for row in table.rows]
            ending = table.newline.encode(table.encoding)
            ends = tuple(end.encode(table.encoding) for end in "\r\n")
            content = b"".join(line if line.endswith(ends) else line + ending for line in lines)
            is_plain = table.mark or content.isascii() or table.encoding != "utf-8"
            write_atomically(self._path, (table.mark if is_plain else b"\xef\xbb\xbf") + content)
            self._changed = False

    def _decision(self, number: int, row: list[str]) -> Decision:
        cells = dict.fromkeys(COLUMNS, "")
        cells |= {name: _as_typed(row[at]) for name, at in self._at.items() if at < len(row)}
        width, problem = len(self._table.header), ""
        extra = [cell for cell in row[width:] if cell.strip()]
        if (
            self._table.delimiter == ","
            and cells["points"].isdigit()
            and cells["comment"].isdigit()
        ):
            problem = f"{cells['points']},{cells['comment']} may be one number. Use a decimal point"
        elif extra and self._at.get("comment") == width - 1:  # typed with a comma and no quotes
            cells["comment"] = f"{self._table.delimiter} ".join([cells["comment"], *extra])
        elif extra:
            problem = "it has more cells than the header"
        return Decision(number, **cells, problem=problem)


def _as_typed(cell: str) -> str:
    cell = cell.strip()
    return cell[1:] if as_text(cell[1:]) == cell else cell


def members_named(members: Sequence[Member]) -> Callable[[str], list[Member]]:
    """Finds who a name could mean: by grades.csv's own spelling first, and only then loosely."""
    ways: list[tuple[Callable[[str], object], Callable[[Member], Iterable[str]]]] = [
        (lambda name: unicodedata.normalize("NFC", name), lambda member: [member.name]),
        (lambda name: " ".join(name.casefold().split()), lambda member: member.names),
        (lambda name: tuple(sorted(map(plain, re.split(r"[\s,]+", name)))), lambda m: m.names),
    ]
    indexes: list[dict[object, list[Member]]] = [{} for _ in ways]
    for (form, names), index in zip(ways, indexes, strict=True):
        for member in members:
            for key in set(map(form, names(member))):
                index.setdefault(key, []).append(member)

    def find(name: str) -> list[Member]:
        found = (index.get(form(name)) for (form, _), index in zip(ways, indexes, strict=True))
        return next(filter(None, found), [])

    return find
