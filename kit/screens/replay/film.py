"""The moments of a replay around its first difference, each with the old run's as its ghost."""

from __future__ import annotations

from collections import deque
from collections.abc import Mapping
from typing import NamedTuple

from kit.screens.base import Surface
from kit.screens.history import LONGEST_PAUSE, MOST_PRINTED, FrameScales, KeyLog
from kit.screens.recording.model import Failure, Moment, Recording, Scope
from kit.screens.recording.showing import Showing
from kit.screens.recording.snapshot import VariableReader
from kit.screens.replay.tape import Shown

SECONDS_BEFORE, SECONDS_AFTER = 5, 20
MOST_MOMENTS = 4000  # on each side of the difference
MOST_BYTES = 24_000_000  # likewise


class _Shot(NamedTuple):
    window: int
    title: str
    moment: Moment
    old: Shown | None
    size: int


class Film:
    """Keeps the last few seconds until `mark`, and from then on everything until it is full."""

    def __init__(self) -> None:
        self._before: deque[_Shot] = deque()
        self._after: list[_Shot] | None = None
        self._reserve: list[_Shot] = []
        self._window: int | None = None
        self._failure: Failure | None = None
        self._reader, self._scales = VariableReader(), FrameScales()
        self._latest: dict[int, Moment] = {}
        self._size = 0
        self._time = self._clock = 0.0
        self.keys = KeyLog()
        self._printed = ""

    def note_printed(self, text: str) -> None:
        """Remember the end of what is printed, for the next moment."""
        self._printed = (self._printed + text)[-MOST_PRINTED:]

    def add(
        self,
        clock: float,
        windows: dict[int, Surface],
        old: Shown | None,
        error: BaseException | None = None,
    ) -> None:
        """Take a moment of each window, with the variables of the caller or else of `error`."""
        if error is None:
            snapshot = self._reader.snapshot()
        else:
            snapshot, self._failure = self._reader.at_error(error)
        self._time += min(clock - self._clock, LONGEST_PAUSE)
        keys = self.keys.take()
        for number, surface in windows.items():
            frame, origins = surface.source.traced_frame()
            last = self._latest.get(number)
            size = snapshot.size + self._scales.added_bytes(last.frame if last else None, frame)
            moment = Moment(self._time, frame, keys, snapshot.scopes, self._printed, origins)
            shot = _Shot(number, surface.title, moment, old, size)
            (self._before if self._after is None else self._after).append(shot)
            self._latest[number] = moment
            self._size += size
        self._clock, self._printed = clock, ""
        while self._after is None and len(self._before) > 2 * len(windows) + 2:
            early = self._before[0].moment.time < self._time - SECONDS_BEFORE
            if not (early or self._size > MOST_BYTES or len(self._before) > MOST_MOMENTS):
                break
            self._size -= self._before.popleft().size

    def mark(self, window: int | None) -> None:
        """The latest moment has the first difference, which is in this window if in any one."""
        self._after, self._window, self._size, self._reserve = [], window, 0, []

    def keep_in_reserve(self) -> None:
        """Show what leads up to the latest moment, unless a later one is marked."""
        self._reserve = list(self._before)

    def is_full(self) -> bool:
        """Whether there is enough of what came after the difference."""
        if not self._after:
            return False
        long = self._time - self._after[0].moment.time > SECONDS_AFTER
        return long or self._size > MOST_BYTES or len(self._after) > MOST_MOMENTS

    def old_numbers(self) -> set[int]:
        """The numbers of the tape's pictures that are ghosts here."""
        shots = (*(self._reserve or self._before), *(self._after or ()))
        return {shot.old.number for shot in shots if shot.old}

    def showing(self, note: str, old_scopes: Mapping[int, tuple[Scope, ...]]) -> Showing | None:
        """Plays up to the difference, or else to the end. None if there was no window."""
        before, after = self._reserve or list(self._before), self._after or []
        if not (before or after):
            return None
        window = (before[-1] if before else after[0]).window
        if any(shot.window == self._window for shot in before):
            window = self._window or 0
        shots = [shot for shot in (*before, *after) if shot.window == window]
        at = max(0, sum(shot.window == window for shot in before) - 1)
        ends_here = not self._reserve and shots[-1].moment.time == self._time
        moments = (shot.moment for shot in shots)
        recording = Recording.of(shots[-1].title, moments, self._failure if ends_here else None)
        ghost = [
            Moment(now.time, old.frames.get(window), scopes=old_scopes.get(old.number, ()))
            if old
            else Moment(now.time, None)
            for _, _, now, old, _ in shots
        ]
        if self._after is None:  # no picture differs, so a ghost would only be in the way
            ghost = [each._replace(frame=None) for each in ghost] if self._reserve else []
        elif at < len(shots) - 1:
            note += " The old run is the faint one, and a grey line is its path."
            note += " Press ▶ to watch what comes next."
        return Showing(recording, at, note, play=True, ghost=ghost)
