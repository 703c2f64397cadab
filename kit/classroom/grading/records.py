"""What is kept of each student's grading, so that a later run need not repeat it."""

from __future__ import annotations

import functools
import hashlib
import json
import re
import unicodedata
from dataclasses import asdict, dataclass
from pathlib import Path

import kit
from kit.classroom.grading.marking import ROUTINE
from kit.storage import write_atomically

FOLDER = ".results"
FORMAT = 1


@dataclass
class Record:
    """A row of the grades, with what the class page needs."""

    student: str
    slug: str
    fingerprint: str
    file: str
    scores: list[float]
    flags: list[tuple[str, str]]
    mistakes: list[tuple[str, str, str]]  # the question, the mistake, and the advice given
    has_gif: bool

    @property
    def score(self) -> float:
        return round(sum(self.scores), 6)

    @property
    def flag_names(self) -> list[str]:
        return list(dict.fromkeys(flag for flag, _ in self.flags))

    @property
    def doubts(self) -> list[tuple[str, str]]:
        """The flags that call for a person."""
        return [(flag, text) for flag, text in self.flags if flag not in ROUTINE]

    def save(self, out: Path) -> None:
        content = json.dumps({"format": FORMAT, **asdict(self)}).encode()
        write_atomically(out / FOLDER / f"{self.slug}.json", content)


def load(out: Path, slug: str, fingerprint: str) -> Record | None:
    """The earlier result, if nothing has changed and its files are still there."""
    try:
        data = json.loads((out / FOLDER / f"{slug}.json").read_bytes())
        record = Record(**data) if data.pop("format") == FORMAT else None
    except (OSError, ValueError, TypeError, KeyError, AttributeError):
        return None
    if record is None or record.fingerprint != fingerprint:
        return None
    files = [f"feedback/{slug}.html", *[f"games/{slug}.gif"] * record.has_gif]
    return record if all((out / file).is_file() for file in files) else None


def slugs(names: list[str]) -> list[str]:
    """A safe file name for each student, different even where case and accents do not count."""
    plain = [
        unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode() for name in names
    ]
    short = [re.sub(r"[^a-z0-9]+", "-", name.lower()).strip("-")[:60] for name in plain]
    reserved = re.compile(r"|con|prn|aux|nul|com\d|lpt\d")  # on Windows
    return [
        f"{slug or 'student'}-{digest(name)[:8]}"
        if short.count(slug) > 1 or reserved.fullmatch(slug)
        else slug
        for name, slug in zip(names, short, strict=True)
    ]


def digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()


@functools.cache
def kit_fingerprint() -> str:
    """Changes with any of the kit's code, so that a mended check grades everyone again."""
    return digest([path.read_bytes() for path in sorted(Path(kit.__file__).parent.rglob("*.py"))])
