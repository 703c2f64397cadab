"""Works out whose each file is, and which of a student's files to run."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Collection
from dataclasses import dataclass, field
from itertools import takewhile
from typing import NamedTuple

from kit.classroom.handins.files import File
from kit.classroom.handins.programs import Cell, is_code, read_cells, stem
from kit.errors import Refused
from kit.source import placeholders
from kit.source.recovery import readable_part

_PLATFORMS = {
    "moodle": re.compile(r"(?P<name>.+?)_(?P<id>\d+)_assignsubmission_[a-z]+_?(?P<rest>.*)"),
    "blackboard": re.compile(
        r".+_(?P<id>[^_]+)_attempt_(?P<attempt>\d{4}(?:-\d\d){5})(?:_(?P<rest>.+)|\.txt)"
    ),
    "canvas": re.compile(
        r"(?P<name>[^_]+?)(?P<late>_(?:LATE|late))?_(?P<id>\d+)_(?P<attempt>\d+|text|link)[_.](?P<rest>.+)"
    ),
}
_COPY = re.compile(r"(?: ?\((\d{1,3})\)|-Copy(\d{1,3})|(?: -)? [Cc]opy(?: (\d{1,3}))?)$")
_GROUP = re.compile(r"(section|group|class|tutorial|submissions?|hand-?ins?)([\W_\d].*)?", re.I)
_NOT_WORK = re.compile(r"(readme|index|license)(\..*)?|.*\.(csv|tsv|xlsx?|ods|log)", re.IGNORECASE)
MOST_HELPERS = 200


class Upload(NamedTuple):
    """A file, its name before the platform changed it, and its order among resubmissions."""

    file: File
    name: str
    attempt: tuple[int, ...] = ()


@dataclass
class Student:
    """One row of the grades."""

    name: str
    platform: str = ""
    id: str = ""
    late: bool = False
    uploads: list[Upload] = field(default_factory=list)
    known_as: str = ""  # the gradebook's name, where the files have none that is fit to show


@dataclass
class Work:
    """What to run for one student."""

    file: str = ""
    cells: list[Cell] = field(default_factory=list)
    helpers: dict[str, bytes] = field(default_factory=dict)  # the .py files beside it
    flags: list[tuple[str, str]] = field(default_factory=list)


def plain(name: str) -> str:
    """A name without case, accents, spaces or punctuation."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name.casefold())))


def students(files: list[File], assignment: str) -> list[Student]:
    """Everyone with a file or a folder, in order of name."""
    found: dict[tuple[str, str], Student] = {}
    others = []
    prefix = _blackboard_prefix(files)
    for file in files:
        for part in file.parts:
            platform, match = next(
                ((p, m) for p, pattern in _PLATFORMS.items() if (m := pattern.fullmatch(part))),
                ("", None),
            )
            if match:
                said = match.groupdict()
                if platform == "blackboard":  # a username may have underscores too
                    said["id"] = part.rpartition("_attempt_")[0].removeprefix(prefix)
                new = Student(said.get("name") or said["id"], platform, said["id"])
                student = found.setdefault((platform, f"{new.id} {new.name}"), new)
                student.late |= bool(said.get("late"))
                attempt = tuple(map(int, re.findall(r"\d+", said.get("attempt") or "")))
                name = file.name if part != file.name else said["rest"] or ""
                student.uploads.append(Upload(file, name, attempt))
                break
        else:
            others.append(file)
    for name, file in _by_folder(others, 0, assignment):
        if file.name or not found or not any(p for p, _ in found):
            found.setdefault(("", name), Student(name)).uploads.append(Upload(file, file.name))
    names = [student.name for student in found.values()]
    for student in found.values():
        if student.id and names.count(student.name) > 1:
            student.name += f" ({student.id})"
    return sorted(found.values(), key=lambda student: (plain(student.name), student.name))


def _blackboard_prefix(files: list[File]) -> str:
    """The assignment's name: as much as every file starts with, up to an underscore."""
    pattern = _PLATFORMS["blackboard"]
    parts = [part for file in files for part in file.parts if pattern.fullmatch(part)]
    starts = {part.rpartition("_attempt_")[0] for part in parts}
    columns = zip(*(start.split("_")[:-1] for start in starts), strict=False)
    return "".join(f"{words[0]}_" for words in takewhile(lambda c: len(set(c)) == 1, columns))


def _by_folder(files: list[File], depth: int, assignment: str) -> list[tuple[str, File]]:
    """A folder or a file for each student, under any folders that only wrap or group them."""
    entries: dict[str, list[File]] = {}
    for file in files:
        if file.parts[depth] and not (
            len(file.parts) == depth + 1 and _NOT_WORK.fullmatch(file.name)
        ):
            entries.setdefault(file.parts[depth], []).append(file)
    named: list[tuple[str, File]] = []
    for entry, inside in entries.items():
        is_folder = len(inside[0].parts) > depth + 1
        direct = [file for file in inside if len(file.parts) == depth + 2 and is_code(file)]
        titled = [file for file in direct if plain(assignment) == plain(_original(stem(file.name)))]
        grouping = len(entries) == 1 or _GROUP.fullmatch(entry)
        if is_folder and grouping and not titled and any(file.name for file in inside):
            below = _by_folder(inside, depth + 1, assignment)
            # Namesakes in two sections must not become one student.
            clash = {name for name, _ in named}
            named += [(f"{name} ({entry})" if name in clash else name, f) for name, f in below]
            continue
        name = entry if is_folder and not entry.lower().endswith(".zip") else stem(entry)
        if plain(_original(name)) != plain(assignment):  # else only the number tells them apart
            name = _original(name)
        named += [(name, file) for file in inside]
    return named


def _original(name: str) -> str:
    return _COPY.sub("", name) or name


def _copy_number(upload: Upload) -> int:
    copy = _COPY.search(stem(upload.name))
    return int(next(filter(None, copy.groups()), 1)) if copy else 0


def choose(
    student: Student, wanted: Collection[str], assignment: str, starter: Collection[str] = ()
) -> Work:
    """The latest file that answers any question, after any that it leans on for the others."""
    work, readable, problems = Work(), [], []
    for upload in student.uploads:
        if is_code(upload.file) or upload.file.problem:
            try:
                cells = read_cells(upload.file)
                code = (readable_part(cell.source)[0] for cell in cells)
                written = placeholders.answered(code, starter) & set(wanted)
                readable.append((upload, cells, written))
            except Refused as error:
                problems.append(f"{upload.name or upload.file.name}: {error}")
    if not readable:
        names = ", ".join(upload.name for upload in student.uploads[:5] if upload.name) or "nothing"
        why = "; ".join(problems[:3]) or f"no notebook or .py file was handed in, only {names}"
        return Work(flags=[("unreadable", why)])
    if problems:
        work.flags.append(("damaged-file", "; ".join(problems[:3])))

    def rank(entry: tuple[Upload, list[Cell], set[str]]) -> tuple[object, ...]:
        upload, _, answers = entry
        notebook = ".ipynb" in upload.name.lower()
        # Canvas numbers every file, so a script sent with a notebook is not a later attempt.
        beside = student.platform == "canvas" and not notebook and len(answers) < most
        titled = plain(assignment) in plain(upload.name)
        order = (_copy_number(upload), len(answers), titled, notebook, upload.file.modified)
        return bool(answers), not beside, upload.attempt, *order

    most = max(len(answers) for _, _, answers in readable)
    (chosen, work.cells, answered), *rest = sorted(readable, key=rank, reverse=True)
    work.file, rivals = chosen.name, []
    for upload, cells, answers in rest:
        script = upload.name.lower().endswith(".py")
        earlier = student.platform == "blackboard" and upload.attempt != chosen.attempt
        if script and not earlier and len(work.helpers) < MOST_HELPERS:
            name = re.sub(r"-\d+(?=\.py$)", "", upload.name)
            work.helpers.setdefault(re.sub(r"[^\w.]", "_", name)[-100:], cells[0].source.encode())
        if script and answers and not earlier and not answers & answered:
            work.cells = [Cell(upload.name, cells[0].source), *work.cells]
            answered = answered | answers
        elif answers and cells != work.cells:
            rivals.append(upload)
    if rivals:
        paths = ["/".join(each.file.parts[-2:]) for each in (chosen, *rivals[:3])]
        clear = all(
            (r.attempt, _copy_number(r)) < (chosen.attempt, _copy_number(chosen)) for r in rivals
        )
        flag = "resubmitted" if clear else "several-files"
        work.flags.append((flag, f"{paths[0]} was graded, and not {', '.join(paths[1:])}"))
    return work
