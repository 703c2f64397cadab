"""The course that a notebook is in: an instructor's own, or else the built-in one."""

from __future__ import annotations

import contextlib
import functools
import itertools
import os
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path

from kit import mode
from kit.course import catalog, settings
from kit.course.bundles import Label, bundles_in, labels_in
from kit.course.catalog import Catalog, Game, Lesson
from kit.errors import Refused
from kit.source.notebooks import NotANotebook, course_named_in, read_notebook, steps_answered_in
from kit.text import NotText, decode

CHECKS = "checks"
START_HERE = "notebooks/start_here.ipynb"
NOT_TAKEN_IN = (
    "The checks, hints and data for this notebook come in a zip from your instructor, which this"
    " folder has not taken in. Drag each of the course's zips into the file browser, and run:"
    " from kit import update_course; update_course()"
)


@dataclass(frozen=True)
class Course:
    root: Path | None
    catalog: Catalog
    title: str = "Arcade course"
    labels: dict[Path, Label] = field(default_factory=dict)  # of its bundles, oldest first

    def checks_for(self, step: str) -> dict[str, str] | None:
        """The files to look in before the kit's own, or None if the course has no such step."""
        if self.root and is_source(self.root):
            return check_files(self.root / CHECKS)  # as they are now, so an author need not build
        naming = [label for label in self.labels.values() if step in label.checked]
        owning = [each for each in naming if any(s.name == step for s in each.lesson.steps)]
        if naming:
            return dict((owning or naming)[-1].checks)
        is_built_in = not (self.labels or self.catalog.trouble)
        return {} if is_built_in or step in self.catalog.steps() else None


_found: dict[Path, Course] = {}


def course() -> Catalog:
    """The lessons and steps of the current course."""
    return current_course().catalog


def current_course() -> Course:
    """In a browser, each question about a file takes milliseconds, so the answer is remembered."""
    if not mode.in_browser():
        return _find_course()
    if (here := Path.cwd()) not in _found or _found[here].catalog.trouble:
        _found[here] = _find_course()
    return _found[here]


def forget_course() -> None:
    """The course's bundles have changed."""
    _found.clear()


def _find_course() -> Course:
    name = os.environ.get("JPY_SESSION_NAME", "")
    if name and mode.in_kernel() and (trouble := without_checks(Path(Path(name).name).resolve())):
        return Course(course_root(), Catalog((), trouble=trouble))
    return course_at(course_root())


def without_checks(notebook: Path) -> str:
    """Why a private course's notebook has no checks where it is, or "" if it has them."""
    name, steps = _belonging(notebook)
    if not name:
        return ""
    root = course_root(notebook.parent)
    if root is None:
        return away_from_course(name)
    labels, problems = labels_in(root)
    if problems or is_source(root):  # A damaged bundle has a message of its own.
        return ""
    lessons = [label.lesson for label in labels.values() if label.course == name]
    if not lessons:
        return away_from_course(name)
    # A copy has another name, and a question that was corrected may have another step.
    is_here = any(
        root / each.path == notebook or steps & {step.name for step in each.steps}
        for each in lessons
    )
    return NOT_TAKEN_IN if steps and not is_here else ""


def away_from_course(name: str) -> str:
    return (
        f'This notebook belongs to the course "{name}", but is not in that course\'s folder, where'
        " its checks and hints are. Move it back. If you have only this notebook, ask your"
        " instructor for the whole zip."
    )


def course_root(start: Path | None = None) -> Path | None:
    """The nearest folder, from `start` or the current one upwards, that holds a course."""
    here = start.resolve() if start else Path.cwd()
    for folder in (here, *here.parents):
        # os.path.isfile, unlike Path.is_file, does not raise in a folder that may not be entered.
        if os.path.isfile(folder / START_HERE) or is_source(folder) or bundles_in(folder):
            return folder
    return None


def is_source(folder: Path) -> bool:
    """Whether this is the author's own folder, with the answers."""
    return os.path.isfile(folder / settings.FILENAME) and os.path.isdir(folder / "solutions")


def course_at(root: Path | None) -> Course:
    if root is None:
        return Course(None, catalog.read())
    if settings.is_clone(root):
        return Course(root, catalog.read(root / catalog.IN_A_CLONE))
    labels, problems = labels_in(root)
    if not (labels or problems or is_source(root)):
        return Course(root, catalog.read())
    placed = [(each.place, each.unit, each.lesson) for each in labels.values()]
    if not problems:
        placed += _built_in_lessons_beside(root, labels.values())
    games = [
        Game(unit, tuple(lesson for _, _, lesson in lessons))
        for unit, lessons in itertools.groupby(_in_order(placed), key=lambda each: each[1])
    ]
    mentioned = tuple(lesson for each in labels.values() for lesson in each.mentioned)
    title = next((each.title for each in reversed(labels.values())), root.name)
    return Course(root, Catalog(tuple(games), mentioned, " ".join(problems)), title, labels)


def check_files(folder: Path) -> dict[str, str]:
    """The text of each Python file in a folder of checks, by its path from there."""
    files = {}
    for file in sorted(folder.rglob("*.py")):
        path = file.relative_to(folder).as_posix()
        if "/." not in f"/{path}":  # Leaves out .ipynb_checkpoints.
            try:
                files[path] = _text_of(file.read_bytes())
            except NotText as error:
                raise Refused(f"{CHECKS}/{path} cannot be read: {error}") from None
    return files


@functools.lru_cache(maxsize=512)
def _text_of(content: bytes) -> str:
    return decode(content).text.replace("\r\n", "\n")


_Placed = tuple[int, str, Lesson]


def _built_in_lessons_beside(root: Path, labels: Iterable[Label]) -> list[_Placed]:
    """Those that came from `kit start`, or from a release that had no bundles yet."""
    bundled = {label.lesson.path for label in labels}
    return [
        (place, game.name, lesson)
        for place, game in enumerate(catalog.read().games)
        for lesson in game.lessons
        if lesson.path not in bundled
        and os.path.isfile(root / lesson.path)
        and not _belonging(root / lesson.path)[0]
    ]


def _in_order(placed: list[_Placed]) -> list[_Placed]:
    """A unit has the place that it was last given, and a step is where it was last released."""
    places = {unit: place for place, unit, _ in reversed(placed)}
    homes = {step.name: lesson.path for _, _, lesson in placed for step in lesson.steps}
    kept = [
        (places[unit], unit, replace(lesson, steps=steps))
        for _, unit, lesson in placed
        for steps in [tuple(s for s in lesson.steps if homes[s.name] == lesson.path)]
    ]
    return sorted(kept, key=lambda each: (each[0], each[1], each[2].is_exercise, each[2].path))


def _belonging(notebook: Path) -> tuple[str, set[str]]:
    """The private course that a notebook names, if any, and then its steps."""
    with contextlib.suppress(OSError, NotANotebook):
        status = notebook.stat()
        return _remembered_belonging(notebook, status.st_mtime_ns, status.st_size)
    return "", set()


@functools.lru_cache(maxsize=256)
def _remembered_belonging(notebook: Path, _modified: int, _size: int) -> tuple[str, set[str]]:
    content = notebook.read_bytes()
    name = course_named_in(content)
    return name, steps_answered_in(read_notebook(content)) if name else set()
