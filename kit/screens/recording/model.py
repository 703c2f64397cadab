"""A recording and its moments. Nothing here refers to an object of the learner's."""

from __future__ import annotations

import linecache
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from kit.screens.frame import Frame

# What kind of thing it is, the names and values of the parts that were kept (a sequence's have no
# names), its length if it is a collection, and its serial number if it is a drawn shape.
# A plain tuple, because the garbage collector soon stops visiting those.
Node = tuple[str, tuple[str, ...], tuple["Value", ...], int | None, int | None]
Value = None | bool | int | float | str | Node

# A shape's serial number, whether it has been moved or only drawn, and the file, line and function
# that last did so. The file is "" where that was not the learner's code.
Origin = tuple[int, bool, str, int, str]


class Place(NamedTuple):
    """A line of the learner's code."""

    file: str
    line: int
    function: str


class Scope(NamedTuple):
    """The variables of one running function or, with no place, the globals."""

    place: Place | None
    names: tuple[str, ...]
    values: tuple[Value, ...]


class Moment(NamedTuple):
    """One step of a run. `keys` and `printed` are those since the moment before."""

    time: float
    frame: Frame | None  # None when stepping through a call that draws nothing
    keys: tuple[str, ...] = ()
    scopes: tuple[Scope, ...] = ()  # innermost first, then the globals; none if they were not read
    printed: str = ""
    origins: tuple[Origin, ...] = ()  # one for each shape, back to front; or none

    @property
    def place(self) -> Place | None:
        """Where the learner's code was."""
        return self.scopes[0].place if self.scopes else None


class Failure(NamedTuple):
    """The error that ended a run, at its last moment."""

    message: str
    place: Place | None


class Recording(NamedTuple):
    """A window's run, or a call's. `sources` has the text of each file that a moment names."""

    title: str
    width: int
    height: int
    moments: tuple[Moment, ...]
    sources: Mapping[str, str]
    failure: Failure | None = None

    @classmethod
    def of(cls, title: str, moments: Iterable[Moment], failure: Failure | None = None) -> Recording:
        """A recording with the size of its frames, and the source that `linecache` has now."""
        moments = tuple(moments)
        frame = next((each.frame for each in moments if each.frame), None)
        files = {scope.place.file for each in moments for scope in each.scopes if scope.place}
        files |= {origin[2] for each in moments for origin in each.origins}
        sources = {file: "".join(linecache.getlines(file)) for file in files if file}
        size = (frame.width, frame.height) if frame else (0, 0)
        return cls(title, *size, moments, sources, failure)
