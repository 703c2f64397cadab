"""The files that a site gives to students, which are always what a release would give them."""

import io
from collections.abc import Iterable
from dataclasses import dataclass

from kit.authoring.build import built_in_files
from kit.course import bundles
from kit.course.bundles import Label
from kit.course.current import START_HERE, Course


@dataclass(frozen=True)
class Contents:
    title: str
    start: str
    files: dict[str, bytes]
    is_built_in: bool = False


def built_in() -> Contents:
    return Contents(Course.title, START_HERE, built_in_files(), is_built_in=True)


def of_bundles(packed: Iterable[bytes]) -> Contents:
    """From the bundles' untouched copies, so nothing that lay beside them is published."""
    labelled = [(bundles.read_label(io.BytesIO(each), "The release"), each) for each in packed]
    labelled.sort(key=lambda each: each[0].made)
    files: dict[str, bytes] = {}
    for label, content in labelled:
        files |= bundles.read_files(io.BytesIO(content), label.path) | {label.path: content}
    labels = [label for label, _ in labelled]
    return Contents(labels[-1].title, _start(labels), files)


def _start(labels: list[Label]) -> str:
    """The course's own "start here", or the latest release's, or else the first notebook."""
    paths = [label.lesson.path for label in labels]
    if START_HERE in paths:
        return START_HERE
    first = min(labels, key=lambda each: (each.place, each.lesson.is_exercise, each.lesson.path))
    return next((path for path in reversed(paths) if "/" not in path), first.lesson.path)
