"""Reads a CSV file however a spreadsheet saved it, and writes rows back in the same way."""

from __future__ import annotations

import codecs
import csv
import io
import itertools
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from kit.text import NotText, decode

MOST_BYTES = 50_000_000


class TableError(ValueError):
    """The file cannot be read as the table that was wanted."""


class _ReadRow(list[str]):
    """A row's cells, with the text that they were read from."""

    __slots__ = ("source",)
    source: str


@dataclass
class Table:
    """Every row of a file, the place of its header among them, and how it was saved."""

    rows: list[list[str]]
    header_at: int
    delimiter: str = ","
    newline: str = "\n"
    encoding: str = "utf-8"
    mark: bytes = b""
    trim: bool = False

    @property
    def header(self) -> list[str]:
        return [name.strip() for name in self.rows[self.header_at]]

    def body(self) -> list[tuple[int, list[str]]]:
        """The rows under the header that are not blank, each with its number in a spreadsheet."""
        numbered = list(enumerate(self.rows, 1))[self.header_at + 1 :]
        return [(number, row) for number, row in numbered if "".join(row).strip()]

    def encode(self, rows: Iterable[Sequence[object]]) -> bytes:
        """Rows as this file would hold them, without the byte-order mark.

        A row that was read from it keeps its bytes, apart from the cells that have changed.
        """
        lines = (self._edited(r) if isinstance(r, _ReadRow) else self._line(r) for r in rows)
        return "".join(lines).encode(self.encoding, "replace")

    def _line(self, row: Sequence[object], quoted: bool = False) -> str:
        text = io.StringIO()
        quoting: Literal[0, 1] = csv.QUOTE_ALL if quoted else csv.QUOTE_MINIMAL
        csv.writer(
            text, delimiter=self.delimiter, lineterminator=self.newline, quoting=quoting
        ).writerow(row)
        return text.getvalue()

    def _edited(self, row: _ReadRow) -> str:
        before = next(_read_rows([row.source], self.delimiter, self.trim))
        pairs = enumerate(itertools.zip_longest(before, row, fillvalue=""))
        changes = {at: new for at, (old, new) in pairs if new != old}
        if not changes:
            return row.source
        # The csv module does not say how a cell was quoted, or where it lay in the line.
        between, opened = re.escape(self.delimiter), " *" * self.trim + '"(?:[^"]|"")*'
        cell = rf'{between}((?:{opened}"?)?[^{between}\r\n]*)'
        cells = re.findall(cell, self.delimiter + row.source)
        ending = row.source[len(self.delimiter.join(cells)) :]
        if re.fullmatch(opened, cells[-1]):  # the file ends inside quotes
            cells[-1] += '"'
        cells += [""] * (max(changes) + 1 - len(cells))
        for at, new in changes.items():
            cells[at] = self._line([new], cells[at].startswith('"')).removesuffix(self.newline)
        return self.delimiter.join(cells) + ending


def _read_rows(lines: list[str], delimiter: str, trim: bool) -> Iterator[list[str]]:
    reader, start = csv.reader(lines, delimiter=delimiter, skipinitialspace=trim), 0
    for cells in reader:
        row = _ReadRow(cells)
        row.source, start = "".join(lines[start : reader.line_num]), reader.line_num
        yield row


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
    try:
        text, encoding, mark = decode(data)
    except NotText as error:
        raise TableError(str(error)) from None
    lines = io.StringIO(text, newline="").readlines()
    ending = re.search(r"\r\n|\n|\r", text)
    found: list[Table] = []
    for delimiter in ",;\t|":
        try:
            rows = list(_read_rows(lines, delimiter, trim))
        except csv.Error:
            continue
        found += [
            Table(rows, at, delimiter, ending[0] if ending else "\n", encoding, mark, trim)
            for at, row in enumerate(rows[:20])
            if is_header([name.strip() for name in row])
        ]
    if found:
        # The wrong separator can make a header of a later row, such as Canvas's "Student, Test".
        return min(found, key=lambda table: (table.header_at, -len(table.header)))
    raise TableError(f"it has no header row with {wanted}")
