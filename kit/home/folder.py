"""Copies the lessons and exercises into a student's folder, never over their work."""

from __future__ import annotations

import functools
import itertools
from pathlib import Path

import kit
from kit.authoring import build, release
from kit.course.progress_file import course_root
from kit.errors import Refused

START = "notebooks/start_here.ipynb"
USUAL_NAME = "arcade-course"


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


def add_missing(folder: Path) -> list[str]:
    """Copy the files that `folder` does not have, and give their paths."""
    return [path for path, content in originals().items() if create(folder / path, content)]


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
    """Write a file only if there is none."""
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        file = path.open("xb")
    except FileExistsError:
        return False
    try:
        with file:
            file.write(content)
    except BaseException:
        path.unlink()  # or half of it would be taken for someone's work
        raise
    return True


def create_beside(path: Path, label: str, content: bytes) -> Path:
    """Write `name (label).ext`, or `name (label 2).ext` if that is taken."""
    labels = (label if number == 1 else f"{label} {number}" for number in itertools.count(1))
    names = (path.with_stem(f"{path.stem} ({each})") for each in labels)
    return next(name for name in names if create(name, content))
