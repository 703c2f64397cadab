"""The files of one student that could be their answer, each with what lies beside it."""

from __future__ import annotations

import contextlib
import posixpath
import re
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import NamedTuple

from kit.classroom.handins.programs import Cell, is_code, read_program
from kit.classroom.handins.student import Student, Upload, plain
from kit.errors import Refused
from kit.source import placeholders
from kit.source.notebooks import NotebookCell
from kit.source.recovery import readable_part

MOST_CANDIDATES = 10
MOST_FILES, MOST_BYTES = 2000, 200_000_000
# What Canvas and browsers add to the name of a file that they have seen before.
_COPY_NUMBER = re.compile(r"(-\d{1,2}| ?\(\d{1,2}\))(?=\.\w+$)")
# A student's copy of these is no work of theirs, and must not stand in for the instructor's.
_COURSES_OWN = re.compile(r"(^|/)(course\.toml|checks/.+\.py|course/[^/]+\.kit)$")


@dataclass
class Work:
    """One program to run. Without a `file`, the flags say why there is none."""

    file: str = ""
    cells: list[Cell] = field(default_factory=list)
    files: dict[str, bytes] = field(default_factory=dict)  # by their path from its folder
    notebook: list[NotebookCell] = field(default_factory=list)  # for the written answers
    flags: list[tuple[str, str]] = field(default_factory=list)
    answered: set[str] = field(default_factory=set)


class _Program(NamedTuple):
    upload: Upload
    work: Work

    @property
    def is_script(self) -> bool:
        return ".ipynb" not in self.upload.name.lower()


def candidates(
    student: Student, wanted: Collection[str], assignment: str, starter: Collection[str] = ()
) -> list[Work]:
    """At least one, with the likeliest first. Names and numbers settle only that order."""
    uploads = [upload for upload in student.uploads if upload.name]
    own = [upload for upload in uploads if not _COURSES_OWN.search(upload.name)]
    uploads = own if any(map(_may_be_code, own)) else uploads
    flags, attempts = [], {upload.attempt for upload in student.uploads}
    if len(attempts) > 1:
        last = max((u.attempt for u in uploads if _may_be_code(u)), default=max(attempts))
        uploads = [upload for upload in uploads if upload.attempt >= last]
        flags = [
            ("resubmitted", f"the last of {len(attempts)} attempts was graded")
            if last == max(attempts)
            else ("earlier-attempt", "the last attempt has no code, so the one before was graded")
        ]
    programs, problems = [], []
    for upload in filter(_may_be_code, uploads):
        try:
            cells, notebook = read_program(upload.file)
        except Refused as error:
            problems.append(f"{upload.name}: {error}")
            continue
        code = (readable_part(cell.source)[0] for cell in cells)
        answered = placeholders.answered(code, starter) & set(wanted)
        programs.append(_Program(upload, Work(upload.name, cells, {}, notebook, [], answered)))
    if not programs:
        names = ", ".join(upload.name for upload in uploads[:5]) or "nothing"
        why = "; ".join(problems[:3]) or f"no notebook or .py file was handed in, only {names}"
        return [Work(flags=[("unreadable", why)])]
    if problems:
        flags.append(("damaged-file", "; ".join(problems[:3])))

    def rank(program: _Program) -> tuple[object, ...]:
        titled = plain(assignment) in plain(program.upload.name)
        amount = sum(len(cell.source) for cell in program.work.notebook)
        return len(program.work.answered), not program.is_script, titled, amount

    programs.sort(key=rank, reverse=True)
    # A notebook with no answers of its own may still import them.
    able = [each for each in programs if each.work.answered or not each.is_script] or programs[:1]
    able = list({repr(each.work.cells): each for each in reversed(able)}.values())
    able.sort(key=rank, reverse=True)
    if any(each.work.answered for each in able[MOST_CANDIDATES:]):
        flags.append(("too-many-files", f"only {MOST_CANDIDATES} of {len(able)} files were tried"))
    contents = _contents(uploads)
    return [_completed(each, programs, contents, flags) for each in able[:MOST_CANDIDATES]]


def _may_be_code(upload: Upload) -> bool:
    return is_code(upload.file) or bool(upload.file.problem)


def _contents(uploads: list[Upload]) -> dict[str, bytes]:
    """The smallest files first. An answer that misses one that is left out is held back."""
    contents, room = {}, MOST_BYTES
    for upload in sorted(uploads, key=lambda each: each.file.size)[:MOST_FILES]:
        room -= upload.file.size
        if room >= 0 and not upload.name.endswith(".ipynb"):
            with contextlib.suppress(Refused):
                contents[upload.name] = upload.file.read()
    return contents


def _completed(
    chosen: _Program,
    programs: list[_Program],
    contents: dict[str, bytes],
    flags: list[tuple[str, str]],
) -> Work:
    """The program with its files, after any script that answers only the other questions."""
    cells, answered = chosen.work.cells, chosen.work.answered
    scripts = {each.upload.name: each.work for each in programs if each.is_script}
    for name, script in scripts.items():
        if script.answered and not script.answered & answered:
            cells, answered = (
                [Cell(name, script.cells[0].source), *cells],
                answered | script.answered,
            )
    # Python imports only UTF-8, whatever the student's editor saved.
    contents = contents | {name: work.cells[0].source.encode() for name, work in scripts.items()}
    folder = posixpath.dirname(chosen.upload.name)
    prefix = f"{folder}/" if folder else ""
    files = {n.removeprefix(prefix): data for n, data in contents.items() if n.startswith(prefix)}
    for name, data in contents.items():  # A platform may have flattened or renamed them.
        base = posixpath.basename(name)
        for alias in (base, _COPY_NUMBER.sub("", base)):
            files.setdefault(alias, data)
    return Work(chosen.work.file, cells, files, chosen.work.notebook, list(flags), answered)
