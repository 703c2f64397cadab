"""Works out whose each file is."""

from __future__ import annotations

import re
from itertools import takewhile

from kit.classroom.handins.files import File
from kit.classroom.handins.programs import is_code, stem
from kit.classroom.handins.student import Student, Upload, plain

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
                student.late = student.late or bool(said.get("late"))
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
