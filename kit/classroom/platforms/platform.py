"""The interface that every platform has. The defaults suit a spreadsheet that a person made."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence, Set
from typing import NamedTuple

from kit.classroom.handins.files import File
from kit.classroom.handins.student import Student
from kit.classroom.platforms.sheet import Row, Sheet


class Download(NamedTuple):
    """`shared` holds the folders that are known to have several students' files."""

    files: list[File]
    assignment: str
    shared: Set[tuple[str, ...]] = frozenset()


class Claim(NamedTuple):
    """A student with one file, and the place in its path of the name that says so."""

    depth: int
    student: Student


class Platform(ABC):
    name = ""
    excused_text: str | None = None

    @abstractmethod
    def claims(self, download: Download) -> Iterator[Claim]:
        """The files that are named as this platform names them."""

    @abstractmethod
    def exported(self, sheet: Sheet) -> bool:
        """Whether the gradebook is this platform's."""

    @abstractmethod
    def columns(self, sheet: Sheet) -> dict[int, str]:
        """The columns that can take grades, with the title that a person gave each."""

    def grade_column(self, sheet: Sheet) -> int | None:
        """The column to fill, in an export that is about one assignment only."""
        return None

    def comment_column(self, sheet: Sheet) -> int | None:
        """The column for feedback, which holds HTML."""
        return None

    @abstractmethod
    def rows(self, sheet: Sheet) -> list[Row]:
        """The students' rows, once the column is chosen."""

    def notes(self, sheet: Sheet) -> list[str]:
        """What to know before uploading the gradebook."""
        return []

    def identify(self, students: list[Student], sheet: Sheet) -> list[Student]:
        """This platform's students, with what the gradebook adds. It may be another platform's."""
        return students

    def find(self, student: Student, sheet: Sheet) -> list[Row] | str:
        """The rows that could be this student's, or why none can be."""
        return sheet.called(student.name)

    def feedback_paths(self, student: Student) -> list[tuple[str, str]]:
        return []


def named_like(
    pattern: re.Pattern[str], files: list[File]
) -> Iterator[tuple[File, int, re.Match[str]]]:
    """Each file with such a name in its path, the place of the outermost, and its match."""
    for file in files:
        for depth, part in enumerate(file.parts):
            if match := pattern.fullmatch(part):
                yield file, depth, match
                break


def own_path(parts: Sequence[str | None]) -> str:
    """A path as the student had it, with each zip unpacked in place. An empty folder has none."""
    if not parts or not parts[-1]:
        return ""
    folders = [part for part in parts[:-1] if part and not part.lower().endswith(".zip")]
    return "/".join([*folders, parts[-1]])
