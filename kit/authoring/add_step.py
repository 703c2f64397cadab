"""Adds a small working step to a lesson, or question to an exercise, for its author to rewrite."""

from __future__ import annotations

import builtins
import keyword
import math
import re
from pathlib import Path
from string import Template
from typing import Any

from kit.authoring import editing
from kit.authoring.editing import Draft
from kit.authoring.names import unit_of
from kit.authoring.new_course import TEMPLATES, save_settings, settings_for
from kit.authoring.notebook import BuildError
from kit.course.settings import FILENAME, is_clone
from kit.errors import Refused
from kit.storage import write_atomically
from kit.wording import counted

_NEW_NOTEBOOK = re.compile(r"(exercises|notebooks/[\w-]+)/\w[\w-]*", re.ASCII)
_CLOSING = re.compile(r"(?mi)^## +(challenges|hand it in|keeping your work)\b")
_SECTION = re.compile(r"(?m)^## ")
_NUMBERED = re.compile(r"(?m)^## +(\d+)\. ")


def add(
    root: Path,
    notebook: str,
    name: str,
    kind: str,
    points: float | None = None,
    after: str | None = None,
    saves: str | None = None,
) -> list[str]:
    """Gives the lines of a report."""
    draft = _open_or_start(root, notebook)
    require_fitting(draft, points, saves)
    if saves and kind == "written":
        raise Refused("A written answer cannot be saved as a .py file.")
    unit = re.sub(r"\W", "_", unit_of(draft.path) or "start", flags=re.ASCII)
    name = name.removeprefix(f"{unit}.")
    step = f"{unit}.{name}"
    require_unused(draft, step)
    answer = name.title().replace("_", "") if kind == "class" and name.islower() else name
    if kind != "written":
        _require_free_in_python(draft, answer)
    points = (1 if points is None else points) if draft.is_exercise else 0
    beside = (root / draft.name).parent
    data, more = (editing.free_path(beside / f"{stem}.csv") for stem in (name, f"{name}_marking"))
    title = name.replace("_", " ").capitalize()
    parts = _template(
        kind,
        step=step,
        answer=answer,
        title=title,
        data=data.name,
        more_data=more.name,
        saves=f', saves="{saves}"' if saves else "",
    )

    first = _place(draft, after)
    heading = f"## {_number(draft, first)}{title}"
    heading += f" ({in_words(points)})" if draft.is_exercise else ""
    draft.insert(first, "markdown", f"{name}-task", f"{heading}\n\n{parts['task']}")
    if kind == "written":
        grading = _grading(draft, name, points if draft.is_exercise else None, solution=True)
        draft.insert(first + 1, "markdown", name, parts["answer"], nbgrader=grading)
        roles = ["the task", "your own answer, which students do not get"]
    else:
        roles = ["the task", *_insert_code(draft, first + 1, step, answer, parts, points, saves)]

    module = editing.free_path(editing.checks_folder(root) / unit / f"{name.lower()}.py")
    files = {module: parts.get("check"), data: parts.get("data")}
    files[more] = parts.get("more data") if draft.is_exercise else None
    written = {file: text for file, text in files.items() if text}
    for file, text in written.items():
        write_atomically(file, f"{text}\n".encode())
    report = _join_course(draft, module if module in written else None)
    draft.save()
    what = {module: "the public check", data: "the data", more: "data for the hidden tests alone"}
    return [
        *report,
        f"Added {name if kind == 'written' else step} to {draft.name}, as a working example."
        " Rewrite:",
        *(f"  cell {number}: {role}" for number, role in enumerate(roles, first + 1)),
        *(f"  {file.relative_to(root).as_posix()}: {what[file]}" for file in written),
        *total_points(draft),
    ]


def in_words(points: float) -> str:
    return counted(f"{points:g}", "point")


def as_stored(points: float) -> float:
    return int(points) if points == int(points) else points


def total_points(draft: Draft) -> list[str]:
    """A reminder, for an exercise whose introduction may give its total."""
    if not draft.is_exercise:
        return []
    cells = draft.cells
    total = sum(cell.nbgrader.get("points", 0) for cell in cells if cell.is_graded)
    stated = cells and re.search(r"\d points", _SECTION.split(cells[0].source)[0])
    reminder = " Cell 1 speaks of points, so bring it up to date." if stated else ""
    return [f"The exercise is now out of {in_words(total)}.{reminder}"]


def require_fitting(draft: Draft, points: float | None, saves: str | None) -> None:
    if points is not None and not draft.is_exercise:
        raise Refused(f"{draft.name} is a lesson, and only an exercise's questions have points.")
    if points is not None and not (math.isfinite(points) and points >= 0):
        raise Refused(f"--points must be 0 or more, not {points:g}.")
    if saves is not None and draft.is_exercise:
        raise Refused(f"{draft.name} is an exercise, and only a lesson's answers are saved.")
    if saves is not None and not re.fullmatch(r"my_\w+", saves, re.ASCII):
        raise Refused(f"--saves needs a name such as my_pipe, without .py, not {saves}.")


def require_unused(draft: Draft, step: str) -> None:
    """Refuse a name that is not fit for a step, or that the course has already."""
    name = step.partition(".")[2] or step
    if not re.fullmatch(r"[A-Za-z]\w{0,39}", name, re.ASCII):
        raise Refused(
            f"{name!r} cannot name a step. Use up to 40 letters, digits and _, as in count_words."
        )
    others = (Draft.read(draft.root, path) for path in editing.notebooks_in(draft.root))
    homes = [draft] if name in map(editing.short, draft.questions()) else []
    homes += [other for other in others if step in other.questions() and "." in step]
    if homes:
        raise Refused(
            f"{homes[0].name} has a step called {name} already. Choose another name."
            " `kit change` changes a step's points or name, and `kit drop` takes it out."
        )
    if files := editing.files_that_define(draft.root, step):
        raise Refused(f"{files[0]} has a check called {step} already. Choose another name.")


def _require_free_in_python(draft: Draft, answer: str) -> None:
    nodes = [node for cell in draft.cells for node in cell.statements]
    taken = {name for node in nodes for name in node.binds | node.uses}
    taken |= {*dir(builtins), *keyword.kwlist, "check", "hint", "solution", "load", "hand_in"}
    if answer in taken | {"Step", "call", "expect", "expect_printed", "marking"}:
        raise Refused(
            f"The answer would be called {answer}, which already means something in"
            f" {draft.name}. Choose another name."
        )


def _open_or_start(root: Path, typed: str) -> Draft:
    path, paths = editing.plain_path(typed), editing.notebooks_in(root)
    is_new = _NEW_NOTEBOOK.fullmatch(path) and f"{path}.ipynb" not in paths
    # notebooks/pong/01 is short for a lesson, but exercises/loops is not for exercises/loops_2.
    if not is_new or path.rpartition("/")[2].isdigit():
        try:
            return editing.open_draft(root, path)
        except BuildError:
            raise
        except Refused as unclear:
            raise Refused(
                f"{unclear}\nTo start a new one, give its whole path in letters, digits, _ and -,"
                " such as exercises/loops or notebooks/loops/01_while."
            ) from None
    draft = Draft.empty(root, f"{path}.ipynb")
    if (root / draft.name).exists():  # Some file systems ignore the case of a name.
        raise Refused(f"{draft.name} exists, with other capitals. Type its name as it is.")
    title = re.sub(r"^\d+[_-]", "", path.rpartition("/")[2]).replace("_", " ").capitalize()
    parts = _template("exercise" if draft.is_exercise else "lesson", title=title)
    for name, text in parts.items():
        draft.insert(len(draft.raw), "markdown" if text[0] == "#" else "code", name, text)
    return draft


def _template(which: str, **values: str) -> dict[str, str]:
    """The sections of a template, each of which follows a line such as `--- task`."""
    text = Template((TEMPLATES / f"{which}.txt").read_text("utf-8")).substitute(values)
    pieces = re.split(r"(?m)^--- (.+)\n", text)
    return dict(zip(pieces[1::2], map(str.rstrip, pieces[2::2]), strict=True))


def _place(draft: Draft, after: str | None) -> int:
    """Where the new cells go. A cell with the next heading in its middle is split there."""
    cells = draft.cells
    if after is None:
        own = [i for i, c in enumerate(cells) if c.is_answer or c.is_graded or "hints" in c.kit]
    else:
        step = draft.find(after)
        own = [draft.questions()[step], *draft.checks_of(step)]
        own += [index for index, cell in enumerate(cells) if cell.kit.get("hints") == step]
    start = max(own, default=-1) + 1
    for index, cell in enumerate(cells[start:], start):
        if cell.is_answer:
            return start
        if any("hand_in" in node.uses for node in cell.statements):
            return index
        found = (_SECTION if after else _CLOSING).search(cell.source)
        if found and cell.headings():
            above = cell.source[: found.start()].rstrip()
            if not above or cell.attachments:
                return index
            draft.set_text(index, above)
            draft.insert(index + 1, "markdown", "section", cell.source[found.start() :])
            return index + 1
    return len(cells)


def _number(draft: Draft, place: int) -> str:
    """The heading's number, if it can have one without renumbering what the text may refer to."""
    texts = [cell.source if cell.kind == "markdown" else "" for cell in draft.cells]
    above = _NUMBERED.findall("\n".join(texts[:place]))
    is_last = not _NUMBERED.search("\n".join(texts[place:]))
    return f"{int(above[-1]) + 1}. " if above and is_last else ""


def _grading(draft: Draft, name: str, points: float | None, solution: bool) -> dict[str, Any]:
    data: dict[str, Any] = {"schema_version": 3, "grade_id": draft.free_id(name)}
    data |= {"grade": points is not None, "solution": solution, "locked": not solution}
    return data if points is None else data | {"points": as_stored(points)}


def _insert_code(
    draft: Draft,
    index: int,
    step: str,
    answer: str,
    parts: dict[str, str],
    points: float,
    saves: str | None,
) -> list[str]:
    """Insert the answer, the check and any hints, and say what each is."""
    name = editing.short(step)
    grading = _grading(draft, f"{name}-answer", None, solution=True)
    kit = {"steps": [step]} | ({"saves": saves} if saves else {})
    draft.insert(index, "code", f"{name}-answer", parts["answer"], nbgrader=grading, kit=kit)
    check = f'check("{step}", {answer})'
    above = (node for cell in draft.cells[:index] for node in cell.statements)
    if not any("check" in node.binds for node in above):
        check = f"from kit import check\n\n{check}"
    if draft.is_exercise:
        check += f"\n### BEGIN HIDDEN TESTS\n{parts['hidden']}\n### END HIDDEN TESTS"
    grading = _grading(draft, f"{name}-check", points, solution=False)
    draft.insert(index + 1, "code", f"{name}-check", check, nbgrader=grading)
    if draft.is_exercise:
        return ["the answer", "the hidden tests"]
    draft.insert(index + 2, "markdown", f"{name}-hints", parts["hints"], kit={"hints": step})
    return ["the answer", "the call of the check, if you rename the answer", "the hints"]


def _join_course(draft: Draft, module: Path | None) -> list[str]:
    """Make the notebook, and its new check, part of the course that the folder is or becomes."""
    if is_clone(draft.root):
        if module:
            module.with_name("__init__.py").touch()
        return []
    settings, is_new = settings_for(draft.root), not (draft.root / FILENAME).exists()
    draft.stamp(settings.name)
    save_settings(
        draft.root, settings, map(unit_of, [*editing.notebooks_in(draft.root), draft.path])
    )
    return [f"Wrote {FILENAME}, as this folder now has checks of its own."] if is_new else []
