"""What is kept of a tournament, so that a later run need not repeat it."""

import json
import re
import zlib
from pathlib import Path
from typing import Any

from kit.classroom.grading.records import digest, kit_fingerprint
from kit.storage import write_atomically

FOLDER = ".tournament"


class Progress:
    """Each result is named by a digest of all that it came from, so a stale one is never found."""

    def __init__(self, out: Path) -> None:
        self._folder = out / FOLDER
        self._used: set[str] = set()
        self._personal: set[str] = set()

    def key(self, *causes: object) -> str:
        return digest(kit_fingerprint(), *causes)

    def load(self, key: str) -> Any:
        """What was saved, or None if it is missing or damaged."""
        try:
            personal, result = json.loads(zlib.decompress((self._folder / key).read_bytes()))
        except (OSError, ValueError, zlib.error):
            return None
        self._note(key, personal)
        return result

    def save(self, key: str, result: Any, personal: bool) -> None:
        """`personal` says that it holds something that a student wrote."""
        content = json.dumps([personal, result]).encode()
        write_atomically(self._folder / key, zlib.compress(content, 1))
        self._note(key, personal)

    def tidy(self, keep_personal: bool) -> None:
        """Remove what this run had no use for, and what a killed one left half written."""
        kept = self._used if keep_personal else self._used - self._personal
        for file in self._folder.glob("*"):
            if file.name not in kept and re.search(r"[0-9a-f]{64}", file.name):
                file.unlink()

    def _note(self, key: str, personal: bool) -> None:
        self._used.add(key)
        if personal:
            self._personal.add(key)
