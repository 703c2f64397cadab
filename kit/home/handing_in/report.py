"""Shows a student their points, and whatever they should put right before they upload."""

from __future__ import annotations

import time
from collections.abc import Iterator
from pathlib import Path

from kit.classroom.grading.flags import HOLDING, OF_THE_CODE
from kit.classroom.grading.marking import Marked
from kit.classroom.grading.scheme import Question, Scheme
from kit.classroom.grading.written_answers import written_answers
from kit.course.display import show
from kit.source.cells import cells_run, parse_cell
from kit.source.notebooks import NotebookCell
from kit.templating import render
from kit.wording import counted

_SHOWN = 200


def report(
    scheme: Scheme, marked: Marked, path: Path, cells: list[NotebookCell], files: list[str]
) -> None:
    warnings = list(_warnings(scheme, marked, cells))
    written = written_answers(scheme, cells)

    def saved(question: Question) -> str:
        """Python never sees a Markdown cell, so only the student can tell that this is old."""
        text = " ".join((written.get(question.name) or "").split())
        ending = text if len(text) <= _SHOWN else f"…{text[-_SHOWN:]}"
        return text and f"As saved, it ends: {ending}"

    rows = [
        (question.title, f"your instructor marks this, out of {question.points:g}", saved(question))
        if question.by_hand
        else (
            question.title,
            f"{mark.score:g} of {question.points:g}",
            next((result.cause for result in mark.results if not result), ""),
        )
        for question, mark in zip(scheme.questions, marked.marks, strict=True)
    ]
    minutes = max(0, int(time.time() - path.stat().st_mtime) // 60)
    age = f"{counted(minutes, 'minute')} ago" if minutes else "under a minute ago"
    total = f"{marked.score:g} of {scheme.automatic_points:g} points"
    if not scheme.automatic_points:
        total = f"your instructor marks all {scheme.out_of:g} points"
    notes = [
        f"This is {path.name} as it was saved {age}. If you have typed anything since, press "
        "Ctrl+S and run this again.",
        "These are the checks that you can see. Marking may try more cases.",
        *[f"Packed with it: {', '.join(files)}."] * bool(files),
    ]
    lines = [f"  {title}: {points}. {why}".rstrip() for title, points, why in rows]
    values = {"warnings": warnings, "rows": rows, "total": total, "notes": notes}
    show(
        "\n".join([*lines, f"Total: {total}", *notes, *warnings]),
        html=render("kit.home", "hand_in.html", **values),
    )


def report_unmarked(
    scheme: Scheme, cause: str, path: Path, cells: list[NotebookCell], files: list[str]
) -> None:
    lines = [
        f"{path.name} is packed as it was last saved, but could not be marked here: the second"
        " Python that marks it did not start. You can still upload it, and it will be graded as"
        " usual. To see your points, check your connection and run this again.",
        *[f"The browser said: {line}" for line in cause.strip().splitlines()[-1:]],
        *[f"Packed with it: {', '.join(files)}."] * bool(files),
    ]
    show("\n".join([*lines, *_unsaved_warning(scheme, cells)]))


def _unsaved_warning(scheme: Scheme, cells: list[NotebookCell]) -> Iterator[str]:
    if unsaved := run_but_not_saved(scheme, cells):
        yield (
            f"Do not upload yet. You have unsaved changes to {' and '.join(unsaved)}: what you "
            "last ran is not in the saved notebook. Press Ctrl+S, and run hand_in() again. "
            "If you have saved, run that cell as it now is first."
        )


def _warnings(scheme: Scheme, marked: Marked, cells: list[NotebookCell]) -> Iterator[str]:
    yield from _unsaved_warning(scheme, cells)
    for flag, text in marked.flags:
        if flag == "missing-file":
            yield (
                f"Your code needs something that the grader will not have: {text}. "
                "A file must be in this notebook's folder, or a folder inside it."
            )
        elif flag in HOLDING or flag in OF_THE_CODE - {"no-answer"}:
            yield f"{text[0].upper()}{text[1:]} ({flag.replace('-', ' ')})."
    written = written_answers(scheme, cells)
    for question in scheme.questions:
        if question.by_hand and not written.get(question.name):
            yield f'"{question.title}" has no answer yet.'


def run_but_not_saved(scheme: Scheme, cells: list[NotebookCell]) -> list[str]:
    """The answers, and the names that they use, whose last cell to be run is not in the file."""
    saved = {cell.source.strip() for cell in cells}
    last = {
        name: (source, statement)
        for source in cells_run()
        for statement in parse_cell(source).statements
        for name in statement.binds
        if not statement.is_import
    }
    names = scheme.names & last.keys()
    while more := {used for name in names for used in last[name][1].uses} & last.keys() - names:
        names |= more
    return sorted(name for name in names if last[name][0].strip() not in saved)
