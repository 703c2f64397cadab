"""The achievements that a player has unlocked, kept between games."""

from __future__ import annotations

import json
from collections.abc import Iterable
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from kit import storage

FORMAT = 1
FILENAME = "achievements.json"


class AchievementsError(ValueError):
    """The file could not be read or added to, and is as it was."""


class AchievementsFile:
    """Other games may be adding to the same file."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILENAME

    def unlocked(self) -> set[str]:
        try:
            return set(self._parse(storage.read_if_present(self.path))["unlocked"])
        except OSError as error:
            raise AchievementsError(f"{self.path} cannot be read: {error.strerror}.") from None

    def unlock(self, names: Iterable[str]) -> None:
        """Add these, keeping the first date of any that are there, and whatever else is."""
        now = datetime.now(UTC).isoformat(timespec="seconds")

        def add(content: bytes | None) -> bytes:
            data = self._parse(content)
            for name in names:
                data["unlocked"].setdefault(name, now)
            return json.dumps(data, indent=1).encode() + b"\n"

        try:
            storage.update(self.path, add, wait=1)
        except OSError as error:
            cause = error.strerror or "it is locked"
            raise AchievementsError(f"{self.path} cannot be written: {cause}.") from None

    def _parse(self, content: bytes | None) -> dict[str, Any]:
        if content is None:
            return {"format": FORMAT, "unlocked": {}}
        try:
            data = dict(json.loads(content))
            newer, whole = data["format"] > FORMAT, isinstance(data.get("unlocked"), dict)
        except (ValueError, TypeError, KeyError, RecursionError):
            newer = whole = False
        if newer:
            raise AchievementsError(f"{self.path} is from a newer kit. Update the kit to use it.")
        if not whole:
            raise AchievementsError(f"{self.path} is damaged. Restore it, or move it away.")
        return data
