"""What an output folder remembers between runs, so that leaving out an option changes no mark."""

from __future__ import annotations

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from kit.classroom.grading.records import FOLDER, write_if_changed
from kit.errors import Refused
from kit.storage import read_if_present


@dataclass
class Settings:
    """The options, and what the last run did."""

    partial: bool = False
    hidden_cases: bool = True
    due: str = ""
    late_penalty: float = 0
    late_cap: float = 100
    column: str | None = None
    assignment: str = ""
    source: list[str] = field(default_factory=list)  # its fingerprint and its path
    exports: list[str] = field(default_factory=list)  # the digest of each, with the newest last
    timed: dict[str, str] = field(default_factory=dict)  # the hand-in that the export saw, by key
    out_of: float = 0
    entered: dict[str, list[str]] = field(default_factory=dict)  # all ever written, by row
    decided: dict[str, list[str]] = field(default_factory=dict)  # on which hand-in, by slug
    standing: list[dict[str, Any]] = field(default_factory=list)  # each student's, for totals
    inputs: str = ""  # the digest of the files that a person edits, as `standing` saw them

    def save(self, out: Path) -> None:
        write_if_changed(kept(out, "settings.json"), json.dumps(asdict(self)).encode())


def kept(out: Path, name: str) -> Path:
    """Where a file about the whole class is kept."""
    return out / FOLDER / "class" / name


def load(out: Path) -> Settings:
    path = kept(out, "settings.json")
    try:
        return Settings(**json.loads(read_if_present(path) or "{}"))
    except (ValueError, TypeError):
        raise Refused(f"{path} is damaged. Delete it, and give your options again.") from None
