"""A backup's format: a label, the progress, `work/`, and since format 2 `records/`."""

from __future__ import annotations

import contextlib
import functools
import json
import os
import re
import unicodedata
import zipfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from kit.classroom.zips import DAMAGE, path_of, time_of, zipped_now
from kit.errors import Refused

FORMAT = 2
NAME = "my-arcade-work"
LABEL, PROGRESS = "kit-backup.json", "kit-progress.json"
MOST_BYTES = 1_000_000_000


@dataclass
class Backup:
    """For each file of `work`, `modified` has its time and `history` its earlier versions."""

    made: float
    work: dict[str, bytes] = field(default_factory=dict)
    modified: dict[str, float] = field(default_factory=dict)
    history: dict[str, list[str]] = field(default_factory=dict)
    records: dict[str, bytes] = field(default_factory=dict)
    progress: bytes | None = None

    def members(self) -> dict[str, bytes]:
        """The files of the zip, by name."""
        label = {"made": self.made, "modified": self.modified, "history": self.history}
        return {
            LABEL: json.dumps({"format": FORMAT, **label}).encode(),
            **({PROGRESS: self.progress} if self.progress else {}),
            **{f"work/{path}": content for path, content in self.work.items()},
            **{f"records/{path}": content for path, content in self.records.items()},
        }

    def zipped(self) -> bytes:
        return zipped_now(self.members().items())


def from_members(members: dict[str, bytes], name: str, made: float = 0) -> Backup:
    """The reverse of `Backup.members`. Format 1 does not say when it was `made`."""
    for path in members:
        if re.search(r"(^|/)(\.\.)?(/|$)|\\|^(\w+/)?[A-Za-z]:/", path):
            raise Refused(f"{name} is refused: the path {path!r} leads out of the course.")

    def under(top: str) -> dict[str, bytes]:
        return {p.removeprefix(top): c for p, c in members.items() if p.startswith(top)}

    try:
        label = json.loads(members[LABEL])
        if int(label["format"]) > FORMAT:
            raise Refused(f"{name} is from a newer kit. Update the kit to restore it.")
        return Backup(
            float(label.get("made", made)),
            under("work/"),
            {path: float(time) for path, time in label.get("modified", {}).items()},
            {path: list(map(str, seen)) for path, seen in label.get("history", {}).items()},
            under("records/"),
            members.get(PROGRESS),
        )
    except Refused:
        raise
    except (ValueError, KeyError, TypeError, AttributeError):
        raise Refused(f"{name} was not made by backup().") from None


def read(source: Path, *, only_label: bool = False) -> Backup:
    """All of it, before anything is written. Safari unzips a download, so a folder will do."""
    try:
        with _listing(source) as files:
            label = _label_among(files)
            if label is None:
                raise Refused(f"{source.name} was not made by backup().")
            top, names = label.removesuffix(LABEL), [label] if only_label else files
            members = {n.removeprefix(top): files[n][1]() for n in names if n.startswith(top)}
    except Refused:
        raise
    except DAMAGE as error:
        raise Refused(f"{source} is not a folder or a readable zip: {error}.") from None
    return from_members(members, source.name, files[label][0])


def is_backup(path: Path) -> bool:
    """By what is in it, since people rename them; or by its name, since uploads are cut short."""
    if path.suffix.lower() != ".zip":
        return os.path.isfile(path / LABEL)
    with contextlib.suppress(*DAMAGE), _listing(path) as files:
        return path.name.startswith(NAME) or _label_among(files) is not None
    return path.name.startswith(NAME)


_Files = dict[str, tuple[float, Callable[[], bytes]]]


def _label_among(files: _Files) -> str | None:
    # A folder that was unzipped may have been zipped again.
    return min((name for name in files if name.split("/")[-1] == LABEL), key=len, default=None)


@contextlib.contextmanager
def _listing(source: Path) -> Iterator[_Files]:
    """The time of each file and a way to read it. A student's own zip in there stays one file."""
    if source.is_dir():
        yield {
            _name(file.relative_to(source).as_posix()): (file.stat().st_mtime, file.read_bytes)
            for file in source.rglob("*")
            if file.is_file() and file.name != ".DS_Store"
        }
        return
    with zipfile.ZipFile(source) as archive:
        if sum(each.file_size for each in archive.infolist()) > MOST_BYTES:
            raise Refused(f"{source.name} unpacks to over {MOST_BYTES // 1_000_000:,} MB.")
        yield {
            path_of(each): (time_of(each), functools.partial(archive.read, each))
            for each in archive.infolist()
            if not each.is_dir() and not re.search(r"__MACOSX/|\.DS_Store$", each.filename)
        }


def _name(path: str) -> str:
    return unicodedata.normalize("NFC", path.replace("\\", "/"))
