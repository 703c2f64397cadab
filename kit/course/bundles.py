"""A bundle is all that the kit needs for one released notebook, as one file in course/.

It holds the notebook's steps, hints and public checks, and untouched copies of it and its files.
Each stands alone, so releases can arrive in any order, and none needs another.
"""

from __future__ import annotations

import contextlib
import functools
import io
import json
import re
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import IO

from kit.course.catalog import Lesson
from kit.course.settings import is_course_name
from kit.errors import Refused

FORMAT = 1
FOLDER, SUFFIX = "course", ".kit"
MOST_BYTES = 200_000_000
_LABEL = "label.json"
_STUDENTS_PATH = re.compile(
    r"(notebooks|exercises)(/[^./\\:][^/\\:]*)+|start_[\w-]+\.ipynb|README\.md"
)
DAMAGE = (OSError, EOFError, RuntimeError, zipfile.BadZipFile, zlib.error)


class Damaged(Refused):
    """A bundle that cannot be read."""


@dataclass(frozen=True)
class Label:
    """What is read for every check, without unpacking the files."""

    course: str
    title: str  # of the course
    kit_version: str
    made: float  # Of two bundles for one notebook, the later one counts.
    unit: str
    place: int  # of the unit in the course
    lesson: Lesson
    checked: tuple[str, ...] = ()  # the steps whose checks are in `checks`, or are the kit's own
    mentioned: tuple[Lesson, ...] = ()  # other lessons, with only the steps that this one names
    checks: Mapping[str, str] = field(default_factory=dict)

    @property
    def path(self) -> str:
        """Where the bundle goes, from the course's folder."""
        name = self.lesson.path.removesuffix(".ipynb").replace("/", ".")
        return f"{FOLDER}/{name}{SUFFIX}"


def pack(label: Label, files: Mapping[str, bytes]) -> bytes:
    members = {f"files/{path}": content for path, content in files.items()}
    return zipped({_LABEL: json.dumps({"format": FORMAT, **asdict(label)}).encode(), **members})


def zipped(files: Mapping[str, bytes]) -> bytes:
    """The same files always give the same bytes."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for path, content in sorted(files.items()):
            member = zipfile.ZipInfo(path)
            member.external_attr, member.create_system = 0o100644 << 16, 3
            archive.writestr(member, content, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def read_label(bundle: Path | IO[bytes], name: str) -> Label:
    with _opened(bundle, name) as archive:
        data = json.loads(archive.read(_LABEL))
        if data["format"] > FORMAT:
            raise Refused(f"{name} needs version {data['kit_version']} of the kit. Update it.")
        label = Label(
            course=str(data["course"]),
            title=str(data["title"]),
            kit_version=str(data["kit_version"]),
            made=float(data["made"]),
            unit=str(data["unit"]),
            place=int(data["place"]),
            lesson=Lesson.from_json(data["lesson"]),
            checked=tuple(data["checked"]),
            mentioned=tuple(map(Lesson.from_json, data["mentioned"])),
            checks=dict(data["checks"]),
        )
        if not (is_course_name(label.course) and _STUDENTS_PATH.fullmatch(label.lesson.path)):
            raise ValueError
        return label


def read_files(bundle: Path | IO[bytes], name: str) -> dict[str, bytes]:
    """The untouched notebook, its pictures and its data, by their paths in the course."""
    with _opened(bundle, name) as archive:
        members = {n.removeprefix("files/"): n for n in archive.namelist() if n != _LABEL}
        if not all(map(_STUDENTS_PATH.fullmatch, members)):
            raise ValueError
        return {path: archive.read(member) for path, member in members.items()}


def are_alike(one: bytes, other: bytes) -> bool:
    """Whether two bundles differ only in when they were made."""
    try:
        contents = [
            (replace(read_label(io.BytesIO(each), ""), made=0), read_files(io.BytesIO(each), ""))
            for each in (one, other)
        ]
    except Refused:
        return False
    return contents[0] == contents[1]


def bundles_in(root: Path) -> list[Path]:
    with contextlib.suppress(OSError):
        # macOS leaves a ._NAME beside each file on some disks.
        return sorted((root / FOLDER).glob(f"[!.]*{SUFFIX}"))
    return []


def labels_in(root: Path) -> tuple[dict[Path, Label], list[str]]:
    """The newest bundle of each notebook, oldest first, and why any others cannot be read."""
    found, problems = {}, []
    for file in bundles_in(root):
        try:
            status = file.stat()
            found[file] = _remembered_label(file, status.st_mtime_ns, status.st_size)
        except (Refused, OSError) as error:
            problems.append(str(error))
    by_age = sorted(found, key=lambda file: found[file].made)
    newest = {found[file].path: file for file in by_age}.values()
    return {file: found[file] for file in by_age if file in newest}, problems


@functools.lru_cache(maxsize=256)
def _remembered_label(file: Path, _modified: int, _size: int) -> Label:
    return read_label(file, f"{FOLDER}/{file.name}")


@contextlib.contextmanager
def _opened(bundle: Path | IO[bytes], name: str) -> Iterator[zipfile.ZipFile]:
    try:
        with zipfile.ZipFile(bundle) as archive:
            if sum(each.file_size for each in archive.infolist()) > MOST_BYTES:
                raise Refused(f"{name} unpacks to over {MOST_BYTES // 1_000_000} MB.")
            yield archive
    except Refused:
        raise
    except (*DAMAGE, ValueError, KeyError, TypeError, AttributeError):
        raise Damaged(
            f"{name} is damaged. Put your instructor's zip in the course's folder again, and run"
            " `kit start`, or in a notebook: from kit import update_course; update_course()"
        ) from None
