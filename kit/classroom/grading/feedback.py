"""A student's page, which holds its own pictures so that it can be returned alone."""

from __future__ import annotations

import re
from pathlib import Path
from typing import NamedTuple

from kit.checks.engine.result import Result
from kit.classroom.grading import records
from kit.classroom.grading.final_marks import Grade
from kit.classroom.grading.flags import PRIVATE
from kit.classroom.grading.records import Details
from kit.classroom.grading.scheme import Scheme
from kit.classroom.grading.settings import Settings
from kit.classroom.handins.programs import Cell
from kit.classroom.pages import page
from kit.source.cells import parse_cell
from kit.storage import read_if_present

_MOST_LINES = 3000
_FLAGGED_LINE = re.compile(r"(.+?), line (\d+)")
_QUOTED_LINE = re.compile(r"^Line (\d+) of (.+?)(?:, in \w+\(\))?:?$", re.MULTILINE)
_CALLED = re.compile(r"(\w+)\(")


class Listing(NamedTuple):
    """One cell: each line's number, its text, and why it is marked."""

    place: str
    lines: list[tuple[int, str, str]]


def feedback_page(
    scheme: Scheme, grade: Grade, details: Details | None, settings: Settings, out: Path
) -> bytes:
    record = grade.member.record
    assert record
    earlier = _page_of_format_1(out, record.slug) if not record.key else b""
    if earlier and grade.total == record.score and not (grade.decided or grade.comments):
        return earlier
    shown: list[list[tuple[Result, bool]]] = [[] for _ in scheme.questions]
    for question, results, into in zip(
        scheme.questions, details.results if details else (), shown, strict=False
    ):
        for check, result in zip(question.checks, results, strict=False):
            into.append((result, settings.hidden_cases or not check.hidden))
    failures = [result for each in shown for result, is_shown in each if is_shown]
    return page(
        "feedback.html",
        scheme=scheme,
        grade=grade,
        record=record,
        shown=shown,
        partial=settings.partial,
        written=details.written if details else {},
        notes=[text for flag, text in grade.flags if flag not in PRIVATE],
        listings=_listings(details.cells, failures, record.flags) if details else [],
        gif=read_if_present(out / "games" / f"{record.slug}.gif") if not earlier else None,
        earlier=earlier.decode(errors="replace"),
    )


def _page_of_format_1(out: Path, slug: str) -> bytes:
    """It is all that is left of that marking, so it is kept before it is first replaced."""
    kept = out / records.FOLDER / f"{slug}.page"
    content = read_if_present(kept) or read_if_present(out / "feedback" / f"{slug}.html") or b""
    records.write_if_changed(kept, content)
    return content


def _listings(
    cells: list[Cell], results: list[Result], flags: list[tuple[str, str]]
) -> list[Listing]:
    marks: dict[tuple[str, int], str] = {}
    for flag, text in flags:
        if found := _FLAGGED_LINE.match(text):
            marks[found[1], int(found[2])] = flag.replace("-", " ")
    for part in (part for result in results for part in result.parts if part.status == "failed"):
        if quoted := _QUOTED_LINE.findall(part.code):
            marks[quoted[-1][1], int(quoted[-1][0])] = f"{part.label}: it went wrong here"
        else:  # A wrong value has no one line, so point at the function that gave it.
            names = [*_CALLED.findall(part.problem)[:1], part.label]
            if start := next(filter(None, (_definition(name, cells) for name in names)), None):
                marks.setdefault(start, f"{part.label}: not yet")
    listings, room = [], _MOST_LINES
    for place, source in cells:
        numbered = enumerate(source.split("\n")[:room], 1)
        lines = [(number, text, marks.get((place, number), "")) for number, text in numbered]
        room -= len(lines)
        listings += [Listing(place, lines)] * bool(lines and source.strip())
    return listings


def _definition(name: str, cells: list[Cell]) -> tuple[str, int] | None:
    """Where the last function, class or method of this name starts."""
    for place, source in reversed(cells):
        cell = parse_cell(source) if name in source else None
        for statement in reversed(cell.statements) if cell else ():
            for node in [statement.node, *getattr(statement.node, "body", ())]:
                if cell and getattr(node, "name", None) == name:
                    return place, node.lineno + cell.skipped
    return None
