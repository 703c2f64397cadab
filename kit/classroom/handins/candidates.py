"""Which of a student's files to run."""

from __future__ import annotations

import re
from collections.abc import Collection
from dataclasses import dataclass, field

from kit.classroom.handins.programs import Cell, is_code, read_cells, stem
from kit.classroom.handins.student import Student, Upload, plain
from kit.errors import Refused
from kit.source import placeholders
from kit.source.recovery import readable_part

_COPY = re.compile(r"(?: ?\((\d{1,3})\)|-Copy(\d{1,3})|(?: -)? [Cc]opy(?: (\d{1,3}))?)$")
MOST_HELPERS = 200


@dataclass
class Work:
    """What to run for one student."""

    file: str = ""
    cells: list[Cell] = field(default_factory=list)
    helpers: dict[str, bytes] = field(default_factory=dict)  # the .py files beside it
    flags: list[tuple[str, str]] = field(default_factory=list)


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
