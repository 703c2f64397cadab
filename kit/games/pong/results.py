"""scores.csv: a row for every game, in a file that a spreadsheet may have saved since."""

from __future__ import annotations

import os
import re
from datetime import datetime
from pathlib import Path
from typing import Any

from kit import storage
from kit.tables import Table, TableError, read_table

COLUMNS = (
    "left_score",
    "right_score",
    "mode",
    "left_player",
    "right_player",
    "seconds",
    "ended_at",
)
_NUMBERS = ("left_score", "right_score", "seconds")


class ScoresError(ValueError):
    """The scores cannot be read or added to. The file is as it was."""


class ScoreWaits(ScoresError):
    """The file is open elsewhere, so the row is kept beside it until a later game can add it."""


def append(path: Path, *values: object) -> None:
    """Add a row of every column but the last, which is the time. Earlier rows keep their bytes."""
    row = [*map(str, values), f"{datetime.now():%Y-%m-%d %H:%M:%S}"]
    try:
        with storage.locked(path, wait=1):
            rows = [*_waiting_rows(path), dict(zip(COLUMNS, row, strict=True))]
            try:
                _add(path, rows)
            except storage.InUse:
                storage.write_atomically(_waiting_file(path), _with_rows(None, rows))
                raise ScoreWaits(
                    f"{path.name} is open in a spreadsheet or another program.\n"
                    "Close it, and this score will be added after your next game."
                ) from None
            _waiting_file(path).unlink(missing_ok=True)
    except (PermissionError, TimeoutError):
        raise ScoresError(f"{path.name} is read-only, or is open in another program.") from None
    except OSError as error:
        raise ScoresError(f"{path.name} cannot be written: {error.strerror}.") from None
    except TableError as error:
        raise ScoresError(f"{path.name} is left alone, as {error}.") from None


def read_scores(path: str | os.PathLike[str] = "scores.csv") -> list[dict[str, Any]]:
    """A dictionary for each game, oldest first, with numbers as numbers. No file gives []."""
    path = Path(path)
    try:
        return [_game(*each) for file in (path, _waiting_file(path)) for each in _rows(file)]
    except (OSError, TableError) as error:
        raise ScoresError(f"{path.name} cannot be read: {error}.") from None


def _add(path: Path, rows: list[dict[str, str]]) -> None:
    # LibreOffice leaves the file writable, and would overwrite the new rows when it saves.
    if path.with_name(f".~lock.{path.name}#").exists():
        raise storage.InUse(path)
    storage.require_closed(path)
    old = storage.read_if_present(path)
    if old and not path.stat().st_mode & 0o222:
        raise PermissionError  # an administrator could write, but was asked not to
    storage.write_atomically(path, _with_rows(old, rows))


def _with_rows(old: bytes | None, rows: list[dict[str, str]]) -> bytes:
    if not old or not old.strip(b"\xef\xbb\xbf\xff\xfe\0 \r\n"):
        return Table([], 0).encode([COLUMNS, *(list(row.values()) for row in rows)])
    table = _table(old)
    ended = old.endswith(tuple(end.encode(table.encoding) for end in "\r\n"))
    new = [[row.get(_plain(name), "") for name in table.header] for row in rows]
    return old + table.encode(new if ended else [[], *new])


def _waiting_file(path: Path) -> Path:
    return path.parent / f"{path.name}.waiting"


def _waiting_rows(path: Path) -> list[dict[str, str]]:
    return [cells for _, cells in _rows(_waiting_file(path))]


def _rows(path: Path) -> list[tuple[int, dict[str, str]]]:
    """Each game's row number, and its cells by column."""
    data = storage.read_if_present(path)
    if not data:
        return []
    table = _table(data)
    names = [_plain(name) for name in table.header]
    return [
        (number, dict(zip(names, row, strict=False)))
        for number, row in table.body()
        if [_plain(cell) for cell in row] != names
    ]


def _plain(name: str) -> str:
    return "_".join(name.lower().split())


def _table(data: bytes) -> Table:
    wanted = "left_score and right_score"
    return read_table(data, lambda row: set(COLUMNS[:2]) <= set(map(_plain, row)), wanted)


def _game(number: int, cells: dict[str, str]) -> dict[str, Any]:
    game: dict[str, Any] = {name: cells.get(name, "").strip() for name in COLUMNS}
    for name in _NUMBERS:
        # These are whole numbers, so a separator is for thousands unless only zeros follow it.
        whole = re.fullmatch(r"(\d{1,3}(?:[.,'’\s]\d{3})+|\d{1,15})(?:[.,]00?)?", game[name])
        if whole:
            game[name] = int(re.sub(r"\D", "", whole[1]))
        elif game[name] or name != "seconds":
            raise TableError(f"in row {number}, {name} is {game[name]!r} and not a whole number")
        else:
            game[name] = None
    return game
