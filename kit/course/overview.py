"""progress(): the course so far, and what to do next."""

import os
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

from kit import mode
from kit.course.catalog import Lesson, StepEntry
from kit.course.current import course, course_root
from kit.course.display import show
from kit.course.progress_file import (
    STATUS_WORDS,
    UnreadableProgress,
    keepsake_warning,
    read_statuses,
)
from kit.templating import render

WHO_SEES = (
    "From a class hub, or files that you hand in, your instructor can see these results,"
    " and your failed tries: how many, when, and the kind of mistake."
)


@dataclass(frozen=True)
class Row:
    """One notebook, and how far the learner is with it."""

    game: str
    lesson: Lesson
    steps: list[tuple[StepEntry, str]]
    root: Path | None  # found once, since each look at a file is slow in a browser

    @property
    def passed(self) -> int:
        return sum(status == "passed" for _, status in self.steps)

    @property
    def started(self) -> bool:
        return any(status != "unattempted" for _, status in self.steps)

    @property
    def to_do(self) -> StepEntry | None:
        return next((step for step, status in self.steps if status != "passed"), None)

    @property
    def link(self) -> str:
        """The notebook's address from the current one, or "" if the course is not around it."""
        if self.root is None or not (self.root / self.lesson.path).exists():
            return ""
        return quote(Path(os.path.relpath(self.root / self.lesson.path)).as_posix())


def progress() -> None:
    """Show which steps you have passed, and what to do next."""
    try:
        statuses, trouble = read_statuses(), ""
    except UnreadableProgress as error:
        statuses, trouble = {}, str(error)
    except OSError as error:
        statuses, trouble = {}, f"Your progress could not be read: {error}"
    trouble = f"{trouble} {keepsake_warning()}".strip()
    root = course_root()
    rows = [
        Row(
            game.name,
            lesson,
            [(s, statuses.get(s.name, "unattempted")) for s in lesson.steps],
            root,
        )
        for game in course().games
        for lesson in game.lessons
        if lesson.steps
    ]
    summary = f"{sum(r.passed for r in rows)} of {sum(len(r.steps) for r in rows)} steps passed"
    upcoming = next((row for row in rows if row.to_do), None)
    html = _as_html(rows, summary, upcoming, trouble) if mode.in_kernel() else ""
    show(_as_text(rows, summary, upcoming, trouble), html=html)


def _as_text(rows: list[Row], summary: str, upcoming: Row | None, trouble: str) -> str:
    lines = [trouble, f"Your progress: {summary}."]
    for row in rows:
        lines.append(f"{row.lesson.title}: {row.passed} of {len(row.steps)}")
        lines += [f"  {STATUS_WORDS[status]:<12} {step.name}" for step, status in row.steps]
    lines.append(WHO_SEES)
    if upcoming and upcoming.to_do:
        lines.append(f"Next: {upcoming.to_do.name}, in {upcoming.lesson.path}")
    elif rows:
        lines.append("You have passed every step. Try the challenges that end each lesson.")
    return "\n".join(filter(None, lines))


def _as_html(rows: list[Row], summary: str, upcoming: Row | None, trouble: str) -> str:
    values = {"rows": rows, "summary": summary, "upcoming": upcoming, "trouble": trouble}
    return render("kit.course", "overview.html", words=STATUS_WORDS, who_sees=WHO_SEES, **values)
