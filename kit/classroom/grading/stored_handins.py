"""The output folder's copy of every hand-in, so that a later download adds to the class."""

from __future__ import annotations

import dataclasses
import functools
import hashlib
import io
import json
import zipfile
from pathlib import Path
from typing import Any

from kit.classroom.grading.records import FOLDER, digest
from kit.classroom.handins.files import File
from kit.classroom.handins.student import Student, Upload
from kit.errors import Refused
from kit.storage import write_atomically

_INDEX = "student.json"


def add(out: Path, student: Student, download: Path, as_latest: bool) -> bool:
    """Keep this hand-in. Gives False if a later one has already replaced it."""
    path, source = _path(out, student), str(download.resolve())
    earlier = _index(path) if path.exists() else {"seen": {}, "uploads": []}
    content, uploads = io.BytesIO(), []
    with zipfile.ZipFile(content, "w") as archive:
        for number, (file, name, attempt) in enumerate(student.uploads):
            try:
                data, problem = file.read(), ""
            except Refused as error:
                data, problem = b"", str(error)
            archive.writestr(str(number), data)
            checksum = hashlib.sha256(data).hexdigest()
            uploads.append([name, attempt, checksum, problem, file.name, len(data)])
        seen, version = earlier["seen"], digest(sorted(uploads), student.late)
        is_old = version == seen[source] if source in seen else version in seen.values()
        if version == earlier.get("version") == seen.get(source):
            return True
        is_old |= _last_attempt(uploads) < _last_attempt(earlier["uploads"])
        if is_old and not as_latest and version != earlier["version"]:
            return False
        fields = {key: value for key, value in vars(student).items() if key != "uploads"}
        index = {"student": fields, "uploads": uploads, "version": version}
        index["seen"] = seen | {source: version}
        archive.writestr(_INDEX, json.dumps(index))
    write_atomically(path, content.getvalue())
    return True


def everyone(out: Path) -> list[Student]:
    """Whose files are read only when they are needed."""
    return [_student(path) for path in sorted((out / FOLDER / "handins").glob("*.zip"))]


def remove(student: Student) -> None:
    """`student` is one of `everyone`, or a member of a group that is."""
    for upload in student.uploads[:1]:
        Path(upload.file.parts[0]).unlink(missing_ok=True)


def version(student: Student) -> str:
    """Changes with any file of one of `everyone`."""
    return digest(sorted((u.name, u.attempt, u.file.parts[1]) for u in student.uploads))


def _path(out: Path, student: Student) -> Path:
    return out / FOLDER / "handins" / f"{digest(student.key)[:20]}.zip"


def _last_attempt(uploads: list[list[Any]]) -> tuple[int, ...]:
    return max((tuple(each[1]) for each in uploads), default=())


def _read(path: Path, member: str) -> bytes:
    with zipfile.ZipFile(path) as archive:
        return archive.read(member)


def _index(path: Path) -> Any:
    try:
        return json.loads(_read(path, _INDEX))
    except (zipfile.BadZipFile, KeyError, ValueError):
        raise Refused(
            f"{path}, a hand-in's copy, is damaged. Delete it, and grade each download again."
        ) from None


def _student(path: Path) -> Student:
    index, uploads = _index(path), []
    for number, (name, attempt, checksum, problem, file, size) in enumerate(index["uploads"]):
        opener = functools.partial(_read, path, str(number))
        stored = File((str(path), checksum, file), size, opener=opener, problem=problem)
        uploads.append(Upload(stored, name, tuple(attempt)))
    return dataclasses.replace(Student(**index["student"]), uploads=uploads)
