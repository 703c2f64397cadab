"""One student, and what they uploaded."""

from __future__ import annotations

import unicodedata
from dataclasses import dataclass, field
from typing import NamedTuple

from kit.classroom.handins.files import File

# hand_in() makes flappy-hand-in.zip, with this file in it to show that it is all one student's.
HAND_IN_SUFFIX, HAND_IN_LABEL = "-hand-in", "kit-hand-in.json"


class Upload(NamedTuple):
    """`name` is its path among the student's files, as it was before the platform changed it.

    `attempt` orders resubmissions, and is empty unless the platform says which is last.
    """

    file: File
    name: str
    attempt: tuple[int, ...] = ()


@dataclass
class Student:
    """One row of the grades. Apart from `uploads`, it holds only what JSON can."""

    name: str  # as the download spells it
    platform: str = ""
    id: str = ""  # the platform's, for this assignment
    late: bool | None = None  # as the platform says; None if it does not say
    uploads: list[Upload] = field(default_factory=list)
    known_as: str = ""  # the gradebook's name, where the files have none that is fit to show
    person: str = ""  # what identifies them in every assignment, such as a login
    section: str = ""
    group: str = ""  # if the hand-in is a group's
    submitted: str = ""  # the platform's own time, in ISO form, with no zone
    untimed: bool = False  # The gradebook's time is that of an earlier hand-in.
    doubt: str = ""  # why it is not certain whose this is, which holds the mark back
    unnamed: bool = False  # Its file's name, such as flappy.ipynb, is nobody's.
    receipt: str = ""  # whatever the platform needs in order to take feedback back
    tag: str = ""  # stands for `id` in the key, where a download leaves the id uncertain

    @property
    def key(self) -> str:
        """The same in every download of one assignment, and different for every student."""
        return f"{self.platform or 'name'} {self.tag or self.id or self.name}"


def sole_student(files: list[File]) -> Student:
    """Whoever handed in all of these, where no name is needed."""
    return Student("", uploads=[Upload(file, "/".join(file.parts)) for file in files])


def plain(name: str) -> str:
    """A name without case, accents, spaces or punctuation."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name.casefold())))
