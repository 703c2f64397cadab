"""Copies the lessons and exercises into a student's folder, never over their work."""

from __future__ import annotations

import functools
import itertools
import os
from pathlib import Path

import kit
from kit import storage
from kit.authoring import build, release
from kit.course.current import course_root
from kit.errors import Refused
from kit.home.versions import Versions

START = "notebooks/start_here.ipynb"
USUAL_NAME = "arcade-course"
EDITIONS = ".kit-editions.json"


@functools.cache
def originals() -> dict[str, bytes]:
    """Every file of the course as it was before anyone worked in it, by its path."""
    package = Path(kit.__file__).parent
    packed = package / "course" / "files"
    if packed.is_dir():
        found = (path for path in sorted(packed.rglob("*")) if path.is_file())
        return {path.relative_to(packed).as_posix(): path.read_bytes() for path in found}
    return build.learner_files(package.parent)  # a clone, whose notebooks/ may hold work


def usual_folder() -> Path:
    """The course that the working folder is in, or else a new one inside it."""
    return course_root() or Path(USUAL_NAME)


def editions(folder: Path) -> Versions:
    """The untouched versions that `folder` may have been given. The first kit left no record."""
    known = Versions(folder / EDITIONS)
    known.include(Versions(Path(__file__).with_name("first_edition.json")).files)
    return known


def is_untouched(path: str, content: bytes, known: Versions) -> bool:
    """Whether this is a file of the course, old or new, with nothing of the student's in it."""
    original = originals().get(path)
    if original is None:
        return known.has(path, content)
    cut_short = original.startswith(content)  # by a kit that was killed as it wrote
    return cut_short or known.has(path, content) or build.same_text(path, content, original)


def renew(folder: Path) -> tuple[list[str], list[str]]:
    """Bring untouched files up to date. Gives their paths, and those that work has held back."""
    known, renewed, held_back = editions(folder), [], []
    for path, content in originals().items():
        present = storage.read_if_present(folder / path)
        if present is None or build.same_text(path, present, content):
            continue
        if is_untouched(path, present, known):
            storage.write_atomically(folder / path, content)
            renewed.append(path)
        elif not known.has(path, content) and not is_clone(folder):  # which git keeps up to date
            held_back.append(path)
    return renewed, held_back


def add_missing(folder: Path) -> list[str]:
    """Copy the files that `folder` does not have, and give their paths."""
    given = Versions(folder / EDITIONS)
    for path, content in originals().items():
        given.add(path, content)
    given.save()
    return [path for path, content in originals().items() if create(folder / path, content)]


def is_clone(folder: Path) -> bool:
    """Whether the course is in a copy of the whole project, with the kit's code beside it."""
    return (folder / "solutions").is_dir() and (folder / "kit").is_dir()


def fresh_copy(folder: Path, name: str) -> Path:
    """An untouched copy of one notebook, beside the student's own if they have one."""
    found = release.called(name, [path for path in originals() if path.endswith(".ipynb")])
    if len(found) > 1:
        listed = "".join(f"\n  {path.removesuffix('.ipynb')}" for path in found)
        raise Refused(f"Name one notebook:{listed}")
    path = folder / found[0]
    if found[0] in add_missing(folder):
        return path
    return create_beside(path, "fresh", originals()[found[0]])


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
