"""The learner's own lines, and a diagnosis of what is wrong with them."""

import linecache
import os
from collections.abc import Iterable
from itertools import groupby
from types import FrameType
from typing import NamedTuple

from kit.source.ownership import is_cell, is_learners

_MOST_LINES = 4
_OFFER = "\nTry: "
HAND_IN = "<hand-in: "  # starts the file name of a cell that is being graded


class Line(NamedTuple):
    """One line of the learner's code, and the function that it is in."""

    filename: str
    number: int
    function: str

    @property
    def place(self) -> str:
        """Such as "line 4 of your cell"."""
        home = "your cell" if is_cell(self.filename) else os.path.basename(self.filename)
        if self.filename.startswith(HAND_IN):
            home = self.filename[len(HAND_IN) : -1]
        return f"line {self.number} of {home}"

    @property
    def source(self) -> str:
        return linecache.getline(self.filename, self.number).strip()

    def __str__(self) -> str:
        inside = "" if self.function.startswith("<") else f", in {self.function}()"
        heading = f"L{self.place[1:]}{inside}"
        return f"{heading}:\n    {self.source}" if self.source else heading


class Diagnosis(NamedTuple):
    """What went wrong, what to try, and the mistake's slug if it is a known one."""

    problem: str
    advice: str = ""
    mistake: str = ""


def offering(advice: str, line: str) -> str:
    """`advice`, closed with a mended line of the learner's."""
    return f"{advice}{_OFFER}{line}"


def offered_line(advice: str) -> str:
    """The reverse of `offering`, or "" if no line is offered."""
    return advice.partition(_OFFER)[2]


def own_lines(frames: Iterable[tuple[FrameType, int]]) -> list[Line]:
    """The learner's lines among `frames`."""
    return [
        Line(frame.f_code.co_filename, number or frame.f_code.co_firstlineno, frame.f_code.co_name)
        for frame, number in frames
        if is_learners(frame.f_code.co_filename)
    ]


def quote(lines: Iterable[Line]) -> str:
    """The innermost few lines, without the repeats of a recursion."""
    distinct = [line for line, _ in groupby(lines)]
    return "\n".join(map(str, distinct[-_MOST_LINES:]))
