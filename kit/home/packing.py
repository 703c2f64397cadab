"""Gathers a backup, and remembers which versions and backups a course's folder has had."""

from __future__ import annotations

import os
from pathlib import Path

from kit import storage
from kit.course import progress_file
from kit.home import records
from kit.home.archive import Backup
from kit.home.versions import Versions
from kit.home.work import survey


class History(Versions):
    """The versions of files that were packed or restored here, and the backups that held them."""

    # No file has these paths.
    MADE, RESTORED = "/made", "/restored"

    def __init__(self, root: Path) -> None:
        super().__init__(root / ".kit-history.json")

    def note(self, event: str, backup: Backup) -> None:
        self.include({event: [repr(backup.made)]})

    def knows(self, backup: Backup, *events: str) -> bool:
        return any(repr(backup.made) in self.files.get(event, ()) for event in events)


def pack(root: Path, made: float, room: int) -> tuple[Backup, list[str]]:
    """All that the student has made, and sentences that name whatever is not in it."""
    work, seen = survey(root, room), History(root).files
    history = {path: seen[path] for path in work.files if path in seen}
    backup = Backup(made, work.files, work.modified, history, records.collect(work))
    try:
        backup.progress = storage.read_if_present(progress_file.progress_file())
    except OSError as error:
        work.leave_out("your progress", f"cannot be read: {error.strerror}")
    if shared := os.environ.get("KIT_SCORES"):
        work.left_out["the class's high scores"] = [shared]
    return backup, work.exceptions()
