"""Reads a CSV file however a spreadsheet saved it, and writes rows back in the same way."""

from __future__ import annotations

import codecs
import csv
import io
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

MOST_BYTES = 50_000_000
_MARKS = {
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}


class TableError(ValueError):
    """The file cannot be read as the table that was wanted."""


def decode(data: bytes) -> tuple[str, str, bytes]:
    """Text, with its encoding and byte-order mark. What is not Unicode is taken as Windows's."""
    mark = next((mark for mark in _MARKS if data.startswith(mark)), b"")
    guesses = [_MARKS[mark]] if mark else ["utf-8", "cp1252", "latin-1"]
    if not mark and data[:200].count(0) > len(data[:200]) / 3:
        guesses = ["utf-16-le" if data[0] else "utf-16-be"]
    for encoding in guesses:
        try:
            return data[len(mark) :].decode(encoding), encoding, mark
        except UnicodeDecodeError:
            continue
    raise TableError(f"it starts as {guesses[0]} text, but is damaged further on")


@dataclass
class Table:
    """Every row of a file, the place of its header among them, and how it was saved."""

    rows: list[list[str]]
    header_at: int
    delimiter: str = ","
    newline: str = "\n"
    encoding: str = "utf-8"
    mark: bytes = b""

    @property
    def header(self) -> list[str]:
        return [name.strip() for name in self.rows[self.header_at]]

    def body(self) -> list[tuple[int, list[str]]]:
        """The rows under the header that are not blank, each with its number in a spreadsheet."""
        numbered = list(enumerate(self.rows, 1))[self.header_at + 1 :]
        return [(number, row) for number, row in numbered if "".join(row).strip()]

    def encode(self, rows: Iterable[Sequence[object]]) -> bytes:
        """Rows as this file would hold them, without the byte-order mark."""
        text = io.StringIO()
        csv.writer(text, delimiter=self.delimiter, lineterminator=self.newline).writerows(rows)
        return text.getvalue().encode(self.encoding, "replace")


def as_text(cell: str) -> str:
    """A cell that a spreadsheet will not take for a formula."""
    return f"'{cell}" if cell.lstrip().startswith(("=", "+", "-", "@")) else cell


def write_table(rows: Iterable[Sequence[object]]) -> bytes:
    """A new CSV file in which text stays text. Excel needs the mark to read accents."""
    safe = [[as_text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows]
    data = Table([], 0, newline="\r\n").encode(safe)
    return data if data.isascii() else codecs.BOM_UTF8 + data


def read_table(
    data: bytes, is_header: Callable[[list[str]], bool], wanted: str, trim: bool = True
) -> Table:
    """Parse `data` with whichever separator gives a header. `wanted` describes one, for errors.

    `trim` drops the spaces that people type after a separator.
    """
    if len(data) > MOST_BYTES:
        raise TableError(f"it is larger than the limit of {MOST_BYTES // 1_000_000} MB")
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise TableError("it is a workbook, not CSV. Use Save As, and choose CSV")
    text, encoding, mark = decode(data)
    ending = re.search(r"\r\n|\n|\r", text)
    found: list[Table] = []
    for delimiter in ",;\t|":
        try:
            reader = csv.reader(
                io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=trim
            )
            rows = list(reader)
        except csv.Error:
            continue
        found += [
            Table(rows, at, delimiter, ending[0] if ending else "\n", encoding, mark)
            for at, row in enumerate(rows[:20])
            if is_header([name.strip() for name in row])
        ]
    if found:
        # The wrong separator can make a header of a later row, such as Canvas's "Student, Test".
        return min(found, key=lambda table: (table.header_at, -len(table.header)))
    raise TableError(f"it has no header row with {wanted}")
