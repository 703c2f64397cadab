"""A release's way in: its README, and a start notebook that maps what it holds."""

import re
from collections.abc import Collection
from importlib import resources
from pathlib import Path
from string import Template
from urllib.parse import quote

from kit import __version__
from kit.authoring.notebook import Cell, Source, learner_copy
from kit.course.catalog import Catalog, Lesson
from kit.course.overview import WHO_SEES
from kit.course.settings import Settings, series
from kit.wording import counted

README = "README.md"
_OUR_README = b"<!-- Written by kit release. -->"
_WELCOME = """\
# {title}

Open a notebook below. To run a cell, click in it, hold **Shift** and press **Enter**. Some cells \
have a gap, marked `raise NotImplementedError`: replace that line with your own code, run the \
cell, and then run the **check** under it.
{help}
{map}"""
_HELP = """
If you are stuck in a lesson, add a cell with the **+** button and run `hint("...")`, with the \
name that is in the step's check. `solution("...")` shows a worked answer.
"""
_MORE = """\
## When your instructor sends more

Drag the new zip into the file browser on the left, without unpacking it, and run the cell below. \
It adds the new notebooks, corrects checks and hints, and replaces nothing that you have worked \
in. The cell after it shows how far you have come.

To take your work to another computer, run `from kit import backup; backup()`."""


def start_path(out: Path) -> str:
    """Each release has its own, so that unpacking one never replaces another's."""
    name = re.sub(r"[^\w-]+", "_", re.sub(r"(?i)\.zip$", "", out.resolve().name))
    return f"start_{name or 'here'}.ipynb"


def start_files(
    path: str, settings: Settings, catalog: Catalog, held: Collection[str]
) -> dict[str, bytes]:
    lessons = [each for game in catalog.games for each in game.lessons if each.path in held]
    has_hints = any(step.hints for lesson in lessons for step in lesson.steps)
    table = "\n".join(["| Notebook | What it holds |", "|---|---|", *map(_row, lessons)])
    week = path.removeprefix("start_").removesuffix(".ipynb").replace("_", " ")
    welcome = _WELCOME.format(
        title=_plain(f"{settings.title}: {week}"), help=_HELP * has_hints, map=table
    )
    cells = [
        Cell(path, "welcome", "markdown", welcome, {}, {}),
        Cell(path, "more", "markdown", _MORE, {}, {}),
        # Two cells, or on a small screen the progress would push the update's words out of sight.
        Cell(path, "update", "code", "from kit import update_course\n\nupdate_course()", {}, {}),
        Cell(path, "progress", "code", "from kit import progress\n\nprogress()", {}, {}),
    ]
    template = resources.files("kit.authoring") / "templates" / "release_readme.md"
    readme = Template(template.read_text("utf-8")).substitute(
        title=_plain(settings.title), version=".".join(map(str, series(__version__))), seen=WHO_SEES
    )
    notebook = learner_copy(Source(Path(path), path, False, cells), path, held)
    return {path: notebook, README: readme.encode()}


def is_our_readme(content: bytes) -> bool:
    return _OUR_README in content


def _row(lesson: Lesson) -> str:
    count, points = len(lesson.steps), sum(step.points for step in lesson.steps)
    holds = f"A lesson of {counted(count, 'step')}" if count else "Something to read"
    if lesson.is_exercise:
        holds = "An exercise to hand in" if points else "An exercise"
    return f"| [{_plain(lesson.title)}]({quote(lesson.path)}) | {holds} |"


def _plain(text: str) -> str:
    """So that a title cannot end its link or its row."""
    return re.sub(r"[\[\]|<>$*\\]", lambda found: f"&#{ord(found[0])};", " ".join(text.split()))
