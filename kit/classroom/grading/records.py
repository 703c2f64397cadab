"""What is kept of each student's automatic marking, so that a later run need not repeat it."""

from __future__ import annotations

import csv
import functools
import hashlib
import json
import re
import unicodedata
from collections.abc import Collection
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import NamedTuple

import kit
from kit.checks.engine.result import Part, Result
from kit.classroom.grading.flags import Flag
from kit.classroom.handins.programs import Cell
from kit.errors import Refused
from kit.storage import read_if_present, write_atomically

FOLDER = ".results"
FORMAT = 2


@dataclass
class Record:
    """One student's scores. Format 1 had only the fields that have no default, and `has_gif`."""

    student: str  # as grades.csv names them
    slug: str
    fingerprint: str
    file: str
    scores: list[float]
    flags: list[Flag]
    mistakes: list[tuple[str, str, str]]  # the question, the mistake, and the advice given
    has_gif: bool = False
    key: str = ""  # the Student's. It is blank in format 1, which kept no hand-in.
    questions: list[str] = field(default_factory=list)
    version: str = ""  # of the hand-in
    owner: list[str] = field(default_factory=list)  # platform and id, where format 1 gave them away
    former_names: list[str] = field(default_factory=list)

    @property
    def score(self) -> float:
        return round(sum(self.scores), 6)

    def save(self, out: Path) -> None:
        content = json.dumps({"format": FORMAT, **asdict(self)}).encode()
        write_if_changed(out / FOLDER / f"{self.slug}.json", content)

    def delete(self, out: Path) -> None:
        for path in (f"feedback/{self.slug}.html", f"games/{self.slug}.gif"):
            (out / path).unlink(missing_ok=True)
        for ending in ("json", "details", "page"):
            (out / FOLDER / f"{self.slug}.{ending}").unlink(missing_ok=True)


class Details(NamedTuple):
    """What the pages show of one hand-in. It is large, so only one is read at a time."""

    results: list[list[Result]]  # for each question
    cells: list[Cell]
    written: dict[str, str]  # the answers that a person marks, by question

    def save(self, out: Path, slug: str) -> None:
        results = [
            [[r.step, r.title, [part.to_json() for part in r.parts], r.problem] for r in each]
            for each in self.results
        ]
        content = json.dumps([results, self.cells, self.written]).encode()
        write_atomically(out / FOLDER / f"{slug}.details", content)


def details(out: Path, record: Record) -> Details | None:
    """None for a record of format 1, or if they are lost."""
    try:
        results, cells, written = json.loads((out / FOLDER / f"{record.slug}.details").read_bytes())
    except (OSError, ValueError):
        return None
    rebuilt = [
        [
            Result(step, title, [*map(Part.from_json, parts)], why)
            for step, title, parts, why in each
        ]
        for each in results
    ]
    return Details(rebuilt, [Cell(*each) for each in cells], written)


def load_all(out: Path) -> list[Record]:
    """Every record in the folder. Those of format 1 get their questions from its grades.csv."""
    found = []
    for path in sorted((out / FOLDER).glob("*.json")):
        try:
            data = json.loads(path.read_bytes())
            version = data.pop("format")
            record = Record(**data) if version <= FORMAT else None
        except (ValueError, TypeError, KeyError, AttributeError):
            continue  # Its hand-in is graded again.
        if record is None:
            raise Refused(f"{out} was graded by a newer version of the kit. Upgrade this one.")
        record.flags = [(flag, text) for flag, text in record.flags]
        if version == 1:
            header = (read_if_present(out / "grades.csv") or b"").decode("utf-8-sig", "replace")
            record.questions = next(csv.reader(header.splitlines()[:1]), [])[3:-1]
        found.append(record)
    return found


def slug(name: str, taken: Collection[str] = ()) -> str:
    """A safe file name, which is not `taken` even where case and accents do not count."""
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
    short = re.sub(r"[^a-z0-9]+", "-", plain.lower()).strip("-")[:60]
    if short in taken or re.fullmatch(r"|con|prn|aux|nul|com\d|lpt\d", short):  # on Windows
        short = f"{short or 'student'}-{digest(name)[:8]}"
    return slug(f"{short}-2"[-60:], taken) if short in taken else short


def write_if_changed(path: Path, content: bytes) -> None:
    if read_if_present(path) != content:
        write_atomically(path, content)


def digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()


@functools.cache
def kit_fingerprint() -> str:
    """Changes with any of the kit's code, so that a mended check grades everyone again."""
    return digest([path.read_bytes() for path in sorted(Path(kit.__file__).parent.rglob("*.py"))])
