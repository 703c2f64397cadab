"""A record of the versions that files have had, by fingerprint."""

from __future__ import annotations

import contextlib
import hashlib
import json
from collections.abc import Mapping
from pathlib import Path

from kit import storage
from kit.authoring import learner_files

FORMAT = 1


def fingerprint(path: str, content: bytes) -> str:
    """The same for a notebook whatever its outputs. A damaged one counts byte for byte."""
    try:
        return learner_files.fingerprint(path, content)
    except (ValueError, KeyError, TypeError):
        return hashlib.sha256(content).hexdigest()[:16]


class Versions:
    """A record that is missing or damaged is empty, which only makes the kit keep more."""

    def __init__(self, file: Path) -> None:
        self._file = file
        self.files: dict[str, list[str]] = {}
        with contextlib.suppress(OSError, ValueError, KeyError, TypeError, AttributeError):
            self.include(json.loads(file.read_bytes())["files"])

    def has(self, path: str, content: bytes) -> bool:
        return path in self.files and fingerprint(path, content) in self.files[path]

    def add(self, path: str, content: bytes) -> None:
        self.include({path: [fingerprint(path, content)]})

    def include(self, files: Mapping[str, list[str]]) -> None:
        for path, versions in files.items():
            self.files[path] = list(dict.fromkeys([*self.files.get(path, []), *versions]))

    def save(self) -> None:
        """A full disk or a read-only folder costs only the record."""
        content = json.dumps({"format": FORMAT, "files": self.files}, indent=1).encode()
        with contextlib.suppress(OSError):
            if content != storage.read_if_present(self._file):
                storage.write_atomically(self._file, content)
