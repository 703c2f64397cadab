"""Copies the lessons and exercises into a student's folder, never over their work."""

from __future__ import annotations

import functools
import itertools
import os
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from kit import mode, storage
from kit.authoring import build
from kit.authoring.dead_links import without_links
from kit.authoring.learner_files import edition, same_text, stamp_of, stamped, unlinked
from kit.authoring.names import one_called
from kit.course import bundles
from kit.course.current import course_at, is_source
from kit.course.settings import is_clone
from kit.home.versions import Versions, fingerprint
from kit.source.notebooks import NotANotebook, read_notebook

EDITIONS = ".kit-editions.json"


@functools.cache
def built_in_originals() -> dict[str, bytes]:
    return build.built_in_files()


def originals(folder: Path) -> dict[str, bytes]:
    """Every file of the folder's course as it was before anyone worked in it, by its path."""
    if not (bundles.bundles_in(folder) or (is_source(folder) and not is_clone(folder))):
        return built_in_originals()
    files: dict[str, bytes] = {}
    for bundle in bundles.labels_in(folder)[0]:
        files |= bundles.read_files(bundle, f"{bundles.FOLDER}/{bundle.name}")
    return files


def start_notebook(folder: Path) -> str:
    """That of the latest release, or else the course's first notebook."""
    labels = bundles.labels_in(folder)[0].values()
    starts = [label.lesson.path for label in labels if "/" not in label.lesson.path]
    lessons = (lesson.path for game in course_at(folder).catalog.games for lesson in game.lessons)
    return starts[-1] if starts else next(lessons, "")


class Given:
    """The untouched versions that a folder may have been given. The first kit left no record."""

    def __init__(self, folder: Path) -> None:
        self.now, self.earlier = originals(folder), Versions(folder / EDITIONS)
        self._unrecorded = self.now.keys() - self.earlier.files.keys()
        self._is_released = bool(bundles.bundles_in(folder))
        self.earlier.include(Versions(Path(__file__).with_name("first_edition.json")).files)

    def is_untouched(self, path: str, content: bytes) -> bool:
        """Whether this is a file of the course, old or new, with nothing of the student's in it."""
        original = self.now.get(path)
        if original is None or self.earlier.has(path, content):
            return self.earlier.has(path, content)
        # A kit that was killed as it wrote may have cut one short. A student may shorten data.
        cut_short = not build.is_data(path) and original.startswith(content)
        as_stamped = stamp_of(content) == fingerprint(path, unlinked(path, content))
        return cut_short or as_stamped or same_text(path, content, original)

    def has_newer(self, path: str, content: bytes) -> bool:
        """Whether the course's version is not the one that the student started from."""
        now = self.now[path]
        if mode.in_browser():
            return stamp_of(content) not in ("", edition(path, now))
        if self._is_released and path in self._unrecorded:  # It was restored before its zip came.
            return not _prose(path, now) <= _prose(path, content)
        return not (self.earlier.has(path, now) or self.earlier.has(path, unlinked(path, now)))


def _prose(path: str, content: bytes) -> set[str]:
    """The text of a notebook's Markdown cells, but for answers and links."""
    try:
        cells = read_notebook(content) if path.endswith(".ipynb") else []
    except NotANotebook:
        return set()
    return {
        without_links(cell.source)
        for cell in cells
        if cell.kind == "markdown" and not (cell.metadata.get("nbgrader") or {}).get("solution")
    }


class Renewal(NamedTuple):
    """The files that have a newer version, by what became of them."""

    renewed: list[str]
    waiting: list[str]  # untouched, but open in JupyterLab
    worked_in: list[str]


def renew(folder: Path, busy: Collection[Path] = ()) -> Renewal:
    """Bring untouched files up to date."""
    given, done = Given(folder), Renewal([], [], [])
    for path, content in given.now.items():
        present = storage.read_if_present(folder / path)
        if present is None or same_text(path, unlinked(path, present), unlinked(path, content)):
            continue
        if not given.is_untouched(path, present):
            # Git keeps a clone up to date, and nobody needs a newer start notebook.
            if given.has_newer(path, present) and not is_clone(folder) and "/" in path:
                done.worked_in.append(path)
        elif (folder / path).resolve() not in busy:
            renewed = stamped(path, content) if mode.in_browser() else content
            storage.write_atomically(folder / path, renewed)
            done.renewed.append(path)
        elif "/" in path:
            done.waiting.append(path)
    return done


def remember_editions(folder: Path, files: dict[str, bytes], given: str = "") -> None:
    """Record the course's `files`, but for those that the student has yet to get.

    Those are named at every update. The built-in course names a worked-in file only once.
    """
    record, is_released = Versions(folder / EDITIONS), bool(bundles.bundles_in(folder))
    for path, content in files.items():
        plain = unlinked(path, content)
        if path in record.files and path != given and not record.has(path, plain):
            present = storage.read_if_present(folder / path)
            if (
                present is not None
                and not same_text(path, present, content)
                and (is_released or record.has(path, present))
            ):
                continue
        record.add(path, content)
        record.add(path, plain)
    record.save()


def add_missing(folder: Path) -> list[str]:
    """Copy the files that `folder` does not have, and give their paths."""
    files = originals(folder)
    remember_editions(folder, files)
    return [path for path, content in files.items() if create(folder / path, content)]


def fresh_copy(folder: Path, name: str) -> Path:
    """An untouched copy of one notebook or data file, beside the student's own if they have one."""
    files = originals(folder)
    is_file = Path(name).suffix not in ("", ".ipynb")
    paths = [path for path in files if is_file or path.endswith(".ipynb")]
    found = one_called(name, paths)
    path = folder / found
    if found in add_missing(folder):
        return path
    copy = create_beside(path, "fresh", files[found])
    remember_editions(folder, {found: files[found]}, given=found)
    return copy


def create(path: Path, content: bytes) -> bool:
    """Write a file, whole or not at all, only if there is none."""
    if os.path.lexists(path):
        return False
    storage.write_atomically(path, content)
    return True


def create_beside(path: Path, label: str, content: bytes) -> Path:
    """Write `name (label).ext`, or `name (label 2).ext` if that is taken."""
    labels = (label if number == 1 else f"{label} {number}" for number in itertools.count(1))
    names = (path.with_stem(f"{path.stem} ({each})") for each in labels)
    return next(name for name in names if create(name, content))
