"""The list of who takes part. Their code waits on disk, so memory does not grow with the class."""

from __future__ import annotations

import base64
import hashlib
import uuid
from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any

from kit.classroom.handins.student import Student, Upload
from kit.classroom.tournament.entrants import enter
from kit.classroom.tournament.progress import Progress
from kit.errors import Refused
from kit.isolation.sandbox import Limits


@dataclass(eq=False)
class Entry:
    """One student's part in the tournament. No two have the same `key` or `name`."""

    key: str
    name: str
    fingerprint: str = ""  # of the hand-in
    forfeit: str = ""
    unsure: bool = False  # whether a busy machine could be the cause of the forfeit

    def code(self, progress: Progress) -> tuple[Any, dict[str, bytes]]:
        """The pickled AI, as JSON, and the files that it may open."""
        if (saved := progress.load(self.fingerprint)) is None:
            raise Refused("The tournament's folder was changed while it ran. Run it again.")
        return saved["ai"], {name: base64.b64decode(text) for name, text in saved["files"].items()}


def register(
    students: Sequence[Student],
    function: str,
    limits: Limits,
    progress: Progress,
    jobs: int,
    tick: Callable[[], object],
) -> list[Entry]:
    """Run each hand-in that is new or changed, for its AI."""

    def one(student: Student, name: str) -> Entry:
        uploads = sorted(student.uploads, key=lambda upload: upload.file.modified)
        key = progress.key(student.key, function, limits.sandbox, [*map(_content, uploads)])
        saved, unsure = progress.load(key), False
        if saved is None:
            entrant = enter(student, function, limits)
            if entrant.unsure:
                entrant = enter(student, function, limits)
            if unsure := entrant.unsure:
                key = progress.key(uuid.uuid4())  # which the next run will not find
            files = {
                path: base64.b64encode(data).decode() for path, data in entrant.helpers.items()
            }
            ai = entrant.ai and entrant.ai.to_json()
            saved = {"ai": ai, "files": files, "forfeit": entrant.forfeit}
            progress.save(key, saved, personal=True)
        tick()
        return Entry(student.key, name, key, saved["forfeit"], unsure and bool(saved["forfeit"]))

    with ThreadPoolExecutor(jobs) as pool:
        return list(pool.map(one, students, names_apart(students)))


def names_apart(students: Sequence[Student]) -> list[str]:
    """Namesakes are followed by the platform's number for them."""
    names = [student.known_as or student.name for student in students]
    count = Counter(names)
    return [
        f"{name} ({student.id or student.key})" if count[name] > 1 else name
        for name, student in zip(names, students, strict=True)
    ]


def _content(upload: Upload) -> tuple[object, ...]:
    try:
        content = hashlib.sha256(upload.file.read()).hexdigest()
    except Refused as error:
        content = str(error)
    return upload.name, upload.attempt, content
