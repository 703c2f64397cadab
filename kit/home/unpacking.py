"""Puts a backup into a course's folder, without losing or rolling back what is there."""

from __future__ import annotations

import contextlib
import glob
import math
import os
from collections.abc import Collection, Iterator
from pathlib import Path

from kit import storage
from kit.authoring.learner_files import same_text
from kit.course import progress_file
from kit.course.current import without_checks
from kit.errors import Refused
from kit.games.bats.achievements_file import FILENAME as ACHIEVEMENTS
from kit.home import folder, records
from kit.home.archive import Backup
from kit.home.packing import History
from kit.home.versions import fingerprint
from kit.wording import counted, listed


class Unpacking:
    """One restore. Trouble with one file costs only that file."""

    def __init__(self, root: Path, backup: Backup, open_files: Collection[Path] = ()) -> None:
        self._root, self._backup, self._open = root, backup, open_files
        self._history, self._given = History(root), folder.Given(root)
        self.written: list[str] = []
        self.notes: list[str] = []
        self.failures: list[str] = []

    def run(self) -> Unpacking:
        backup, boards = self._backup, records.boards_among(self._backup.work)
        for path in backup.work:
            if path not in boards and path not in boards.values():
                with self._trying(path):
                    self._put(path, backup.work[path])
        self._merge_records()
        # The same backup again would bring back the tick of an answer that has since been broken.
        again = self._history.knows(backup, History.MADE, History.RESTORED) and not self.written
        if backup.progress and not (again and progress_file.progress_file().exists()):
            with self._trying("Your progress"):
                progress_file.merge(backup.progress)
        if not self.failures:
            self._history.note(History.RESTORED, backup)
        self._history.save()
        return self

    def report(self, source: str) -> list[str]:
        """What happened, a sentence at a time."""
        summary = f"Restored {counted(len(self.written), 'file')} from {source}."
        if not self.failures:
            summary += " Your progress is up to date."
        said = [summary, *(f"  {path}" for path in self.written), *self.notes, *self.failures]
        notebooks = (path for path in self._backup.work if path.endswith(".ipynb"))
        if alone := [path for path in notebooks if without_checks(self._root / path)]:
            said += [
                listed("A backup does not hold the checks, hints and data that these need:", alone),
                "Drag each of your instructor's zips into the file browser, and run:"
                " from kit import update_course; update_course()",
            ]
        return said

    @contextlib.contextmanager
    def _trying(self, what: str) -> Iterator[None]:
        try:
            yield
        except (OSError, ValueError) as error:
            cause = getattr(error, "strerror", None) or error
            self.failures.append(f"{what} was NOT restored: {cause}")

    def _inside(self, top: Path, path: str) -> Path:
        if not (top / path).resolve().is_relative_to(top.resolve()):
            raise Refused("it would be written outside the course.")
        return top / path

    def _put(self, path: str, content: bytes) -> None:
        file = self._inside(self._root, path)
        present = storage.read_if_present(file)
        if present is not None and same_text(path, present, content):
            return self._history.add(path, content)
        if present is not None and not self._make_way(path, present, content):
            return None
        storage.write_atomically(file, content)
        if modified := self._backup.modified.get(path):
            with contextlib.suppress(OSError, OverflowError):
                os.utime(file, (modified, modified))
        self._history.include({path: self._backup.history.get(path, [])})
        self._history.add(path, content)
        self.written.append(path)

    def _make_way(self, path: str, present: bytes, content: bytes) -> bool:
        """Whether the backup's version takes the name. One that would be lost goes beside it."""
        file = self._root / path
        untouched = self._given.is_untouched(path, present)
        ours_follows = self._history.has(path, content)
        theirs_follows = fingerprint(path, present) in self._backup.history.get(path, ())
        if ours_follows and not (theirs_follows or untouched):
            self.notes.append(
                f"{path} is newer here, and stays. For the backup's version, rename yours and"
                " restore again."
            )
            return False
        if file.resolve() in self._open:
            # JupyterLab would ask what to do at its next save, and Enter there overwrites the file.
            kept = _beside(file, "from backup", content)
            self.notes.append(f"{path} is open, so the backup's version is beside it: open {kept}.")
            return False
        if untouched or (theirs_follows and not ours_follows):
            return True
        if file.stat().st_mtime > self._backup.modified.get(path, math.inf):
            kept = _beside(file, "from backup", content)
            self.notes.append(f"{path} is newer here, and stays. The backup's version is {kept}.")
            return False
        kept = _beside(file, "before restore", present)
        self.notes.append(f"The {path} that was here is now {kept}.")
        return True

    def _merge_records(self) -> None:
        backup, scores, achievements = self._backup, 0, 0
        for top, files in ((self._root, backup.work), (storage.personal_folder(), backup.records)):
            for path, key in records.boards_among(files).items():
                with self._trying(f"The leaderboard {path}"):
                    scores += records.merge_board(self._inside(top, path), files[path], files[key])
        for path in sorted(backup.records.keys() - records.boards_among(backup.records).keys()):
            if path.endswith(".txt"):
                self.failures.append(f"{path} was NOT restored: it is damaged, or has no key.")
        if ACHIEVEMENTS in backup.records:
            with self._trying("The list of achievements"):
                achievements = records.merge_achievements(backup.records[ACHIEVEMENTS])
        if scores or achievements:
            self.notes.append(f"High scores added: {scores}. Achievements added: {achievements}.")
        if scores and os.environ.get("KIT_SCORES"):
            self.notes.append("Games here show the class's high scores, which were not changed.")


def _beside(file: Path, label: str, content: bytes) -> str:
    """The name of a copy beside `file`, which an earlier restore may have made."""
    for copy in sorted(file.parent.glob(glob.escape(f"{file.stem} ({label}") + "*")):
        if copy.suffix == file.suffix and same_text(file.name, copy.read_bytes(), content):
            return copy.name
    return folder.create_beside(file, label, content).name
