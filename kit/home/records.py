"""High scores and achievements in a backup. They are merged, never replaced."""

from __future__ import annotations

import json
import tempfile
from pathlib import Path, PurePosixPath

from kit import scores, storage
from kit.games.bats.achievements_file import FILENAME, AchievementsError, AchievementsFile
from kit.home.work import Work


def collect(work: Work) -> dict[str, bytes]:
    """The student's own boards with their key, and their achievements."""
    home, boards, found = storage.personal_folder(), scores.personal_folder(), {}
    for file in (home / FILENAME, boards / scores.KEY_FILE, *sorted(boards.glob("*.txt"))):
        try:
            if (content := storage.read_if_present(file)) is not None:
                found[file.relative_to(home).as_posix()] = content
        except OSError as error:
            work.leave_out(str(file), f"cannot be read: {error.strerror}")
    return found


def boards_among(files: dict[str, bytes]) -> dict[str, str]:
    """The path of each board that has its key beside it, with the path of that key."""
    keys = {path: str(PurePosixPath(path).parent / scores.KEY_FILE) for path in files}
    return {
        path: key
        for path, key in keys.items()
        if key in files and path.endswith(".txt") and scores.is_board(files[path])
    }


def merge_board(file: Path, content: bytes, key: bytes) -> int:
    """Add a board's entries to the one at `file`, under the key that is there."""
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, file.name).write_bytes(content)
        Path(scratch, scores.KEY_FILE).write_bytes(key)
        try:
            theirs = scores.Leaderboard(scratch, file.stem)
            return scores.Leaderboard(file.parent, file.stem).merge(theirs)
        except scores.LeaderboardError as error:
            raise ValueError(str(error).replace(scratch, "backup")) from None


def merge_achievements(content: bytes) -> int:
    """Unlock those of a backup too, each with its earliest date. Gives how many were new."""
    ours = AchievementsFile(storage.personal_folder())
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, FILENAME).write_bytes(content)
        try:
            new = AchievementsFile(Path(scratch)).unlocked() - ours.unlocked()
        except AchievementsError as error:
            raise ValueError(str(error).replace(scratch, "backup")) from None

    def both(present: bytes | None) -> bytes:
        data = json.loads(present or content)
        for name, date in json.loads(content)["unlocked"].items():
            data["unlocked"][name] = min(date, data["unlocked"].get(name, date), key=str)
        return json.dumps(data, indent=1).encode() + b"\n"

    storage.update(ours.path, both)
    return len(new)
