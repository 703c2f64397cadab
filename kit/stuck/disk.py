"""Looks through folders that other people own, and that change while they are read."""

from __future__ import annotations

import functools
import os
import stat
from collections import deque
from dataclasses import replace
from pathlib import Path

from kit.classroom.handins.files import LARGEST_FILE, File
from kit.stuck.findings import Reading
from kit.stuck.reading import may_hold_checks, read

DEEPEST = 7
MOST_ENTRIES = 50_000
_NOT_WORK = ("__MACOSX", "__pycache__", "node_modules", "site-packages")
_ENVIRONMENTS = ("pyvenv.cfg", "conda-meta")


def files_in(top: Path) -> list[File]:
    """Nearest first. What cannot be read, be it a folder, is a File with a `problem`."""
    files: list[File] = []
    waiting: deque[tuple[str, ...]] = deque([()])
    room = MOST_ENTRIES
    while waiting:
        parts = waiting.popleft()
        try:
            with os.scandir(top.joinpath(*parts)) as listed:
                entries = {entry.name: entry for _, entry in zip(range(room), listed, strict=False)}
        except OSError as error:
            files.append(File(parts or ("",), problem=cannot_open(error)))
            continue
        if not (room := room - len(entries)):
            problem = f"it has over {MOST_ENTRIES:,} files, so only some of them were read"
            return [*files, File(("",), problem=problem)]
        if parts and not entries:
            files.append(File((*parts, "")))
        if parts and any(name in entries for name in _ENVIRONMENTS):
            continue
        for name in sorted(entries):
            if name in _NOT_WORK or (name.startswith(".") and name != ".kit-progress.json"):
                continue
            path = Path(entries[name])
            if os.path.islink(path):
                leads_out = not Path(os.path.realpath(path)).is_relative_to(os.path.realpath(top))
                if leads_out and (may_hold_checks(name) or not os.path.isfile(path)):
                    files.append(File((*parts, name), problem="it is a link that leads out"))
            elif not os.path.isdir(path):
                files.append(file_at(path, (*parts, name)))
            elif len(parts) < DEEPEST:
                waiting.append((*parts, name))
    return files


def file_at(path: Path, parts: tuple[str, ...]) -> File:
    try:
        facts = path.lstat()
    except OSError as error:
        return File(parts, problem=cannot_open(error))
    if not stat.S_ISREG(facts.st_mode):
        kind = "a link" if stat.S_ISLNK(facts.st_mode) else "a pipe, a device or a folder"
        return File(parts, problem=f"it is {kind}, not a file")
    return File(parts, facts.st_size, facts.st_mtime, functools.partial(_content, path))


def cannot_open(error: OSError) -> str:
    return f"it cannot be opened: {error.strerror}"


class Reader:
    """Reads a file again only once it has changed, so that watching a hub costs little."""

    def __init__(self) -> None:
        self._known: dict[Path, tuple[File, Reading]] = {}

    def read(self, file: File, path: Path) -> Reading:
        stamp = replace(file, opener=bytes)
        old, reading = self._known.get(path, (None, None))
        # A permission can be granted without changing the file's time.
        if reading is None or reading.problem or old != stamp:
            reading = read(file, str(path))
            self._known[path] = stamp, reading
        return reading


def _content(path: Path) -> bytes:
    # Its owner may have put a pipe or a link in its place since it was listed.
    careful = getattr(os, "O_NONBLOCK", 0) | getattr(os, "O_NOFOLLOW", 0)
    with open(path, "rb", opener=lambda name, flags: os.open(name, flags | careful)) as file:
        return file.read(min(os.fstat(file.fileno()).st_size, LARGEST_FILE)) or b""
