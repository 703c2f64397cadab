"""Lists the files in a folder or a zip, and in the zips inside it, without unpacking anything."""

from __future__ import annotations

import contextlib
import functools
import io
import os
import re
import zipfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from kit.classroom.zips import DAMAGE, path_of, plain_name, time_of
from kit.errors import Refused

MOST_FILES = 50_000
MOST_BYTES = 5_000_000_000
LARGEST_FILE = 50_000_000
MOST_IN_A_STUDENTS_ZIP = 2000
_DEEPEST = 2
_JUNK = re.compile(r"\..*|__MACOSX|__pycache__|venv|site-packages|Thumbs\.db|desktop\.ini|~\$.*")


@dataclass(frozen=True)
class File:
    """A file's path from the top, with a zip counted as a folder, and a way to read it."""

    parts: tuple[str, ...]
    size: int = 0
    modified: float = 0
    opener: Callable[[], bytes] = bytes
    problem: str = ""
    above: tuple[str, ...] = ()  # the path of the top, which may itself be one student's

    @property
    def name(self) -> str:
        return self.parts[-1]

    def read(self) -> bytes:
        """The content. Refuses what is too large or damaged."""
        if self.problem:
            raise Refused(self.problem)
        if self.size > LARGEST_FILE:
            raise Refused(f"it is over the limit of {LARGEST_FILE // 1_000_000} MB")
        try:
            return self.opener()
        except DAMAGE as error:
            cause = "it needs a password" if "password" in str(error) else error
            raise Refused(f"it cannot be opened: {cause}") from None


@contextlib.contextmanager
def listing(top: Path, leave_out: Path | None = None) -> Iterator[list[File]]:
    """Every file that a person put there. They can be read until the block ends."""
    with contextlib.ExitStack() as stack:
        try:
            if top.is_dir():
                files = _in_folder(top, leave_out)
            elif top.suffix.lower() in (".ipynb", ".py"):
                files = [_on_disk(top, (top.name,))]
            else:
                archive = stack.enter_context(zipfile.ZipFile(top))
                files = _in_zip(archive, archive.read, (), MOST_FILES, MOST_BYTES)
        except Refused as error:
            raise Refused(f"{top} is refused: {error}.") from None
        except DAMAGE as error:
            raise Refused(f"{top} is not a folder or a readable zip: {error}.") from None
        found: list[File] = []
        for file in files:
            found += _opened(file, 1)
            if len(found) > MOST_FILES:
                raise Refused(f"{top} is refused: it has over {MOST_FILES:,} files.")
        above = tuple(map(plain_name, Path(os.path.abspath(top)).parts[1:]))
        if top.is_file() and top.suffix.lower() in (".ipynb", ".py"):
            above = (*above[:-1], "")  # nobody chose the folder that a lone file lies in
        yield [replace(file, above=above) for file in sorted(found, key=lambda file: file.parts)]


def _on_disk(path: Path, parts: tuple[str, ...]) -> File:
    if path.is_symlink() or not path.is_file():
        return File(parts, problem="it is a link, not a file")
    return File(parts, path.stat().st_size, path.stat().st_mtime, path.read_bytes)


def _in_folder(top: Path, leave_out: Path | None) -> list[File]:
    files: list[File] = []
    for parent, folders, names in os.walk(top):
        folders[:] = [
            name
            for name in folders
            if not _JUNK.fullmatch(name) and Path(parent, name).resolve() != leave_out
        ]
        parts = tuple(map(plain_name, Path(parent).relative_to(top).parts))
        links = [name for name in folders if Path(parent, name).is_symlink()]
        names = [name for name in names + links if not _JUNK.fullmatch(name)]
        files += [_on_disk(Path(parent, name), (*parts, plain_name(name))) for name in names]
        if parts and not names and not folders:
            files.append(File((*parts, "")))
        if len(files) > MOST_FILES:
            raise Refused(f"it has over {MOST_FILES:,} files")
    return files


def _in_zip(
    archive: zipfile.ZipFile,
    read: Callable[[zipfile.ZipInfo], bytes],
    prefix: tuple[str, ...],
    most_files: int,
    most_bytes: int,
) -> list[File]:
    members, files = archive.infolist(), []
    if len(members) > most_files:
        raise Refused(f"it has over {most_files:,} files")
    if sum(member.file_size for member in members) > most_bytes:
        raise Refused(f"it unpacks to over {most_bytes // 1_000_000:,} MB")
    for member in members:
        name = path_of(member)
        parts = [part for part in name.split("/") if part != "."]
        if ".." in parts or re.match(r"/|[A-Za-z]:", name):
            raise Refused(f"the path {name!r} leads out of the archive")
        if any(map(_JUNK.fullmatch, parts)) or not any(parts):
            continue
        opener = functools.partial(read, member)
        files.append(File((*prefix, *parts), member.file_size, time_of(member), opener))
    return files


def _opened(file: File, depth: int) -> list[File]:
    """A zip's files in its place. A bad one costs only its own student."""
    if not file.name.lower().endswith(".zip"):
        return [file]

    def read(member: zipfile.ZipInfo) -> bytes:
        with zipfile.ZipFile(io.BytesIO(file.read())) as again:
            return again.read(member.filename)

    try:
        if depth > _DEEPEST:
            raise Refused(f"zips are nested more than {_DEEPEST} deep")
        with zipfile.ZipFile(io.BytesIO(file.read())) as archive:
            inner = _in_zip(archive, read, file.parts, MOST_IN_A_STUDENTS_ZIP, 4 * LARGEST_FILE)
    except DAMAGE as error:
        return [File(file.parts, modified=file.modified, problem=f"the zip is refused: {error}")]
    return [each for member in inner for each in _opened(member, depth + 1)] or [file]
