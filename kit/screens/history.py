"""A window's recent moments: each frame, with its keys, variables and printed text."""

from __future__ import annotations

import threading
from collections import deque
from collections.abc import Iterable
from weakref import WeakSet

from kit.screens.events import Key
from kit.screens.frame import Batch, Bitmap, Dots, Frame, Group, Mark, Path, Picture
from kit.screens.recording.model import Failure, Moment, Origin, Recording
from kit.screens.recording.snapshot import Snapshot, VariableReader

SECONDS = 30
MOST_BYTES = 48_000_000
LONGEST_PAUSE = 1.0  # so that sitting at "game over" does not push the game out of the history
MOST_PRINTED = 1000  # characters in one moment
_MARK_BYTES = 180
_ORIGIN_BYTES = 60  # a shape that rests shares its origin with the moment before


class KeyLog:
    """The keys of a moment: those that were pressed since the one before, and those still held."""

    def __init__(self) -> None:
        self.pressed: list[str] = []
        self._held: dict[str, str] = {}

    def note(self, key: Key) -> None:
        if key.down:
            self._held[key.code] = key.name
            if key.name not in self.pressed:
                self.pressed.append(key.name)
        else:
            self._held.pop(key.code, None)

    def take(self) -> tuple[str, ...]:
        """Give this moment's, and start the next."""
        pressed, self.pressed = self.pressed, []
        return tuple(dict.fromkeys([*pressed, *self._held.values()]))


class History:
    """The last 30 seconds, or fewer where they would take more than `MOST_BYTES`."""

    def __init__(self) -> None:
        self.failure: Failure | None = None
        self._moments: deque[tuple[Moment, int]] = deque()  # each with the memory that it added
        self._reader = VariableReader()
        self._printed = ""
        self._lock = threading.RLock()
        self._size = 0
        self._last_clock = 0.0
        self._keys = KeyLog()
        self._scales = FrameScales()

    def note(self, key: Key) -> None:
        """Remember a key for the next frame."""
        with self._lock:
            self._keys.note(key)

    def note_printed(self, text: str) -> None:
        """Remember the end of what is printed, for the next moment."""
        with self._lock:
            self._printed += text
            if len(self._printed) > MOST_PRINTED:
                self._printed = "…" + self._printed[-MOST_PRINTED:]

    def add(
        self, clock: float, frame: Frame, origins: tuple[Origin, ...] = (), read: bool = False
    ) -> None:
        """Remember a frame, if anything is new. With `read`, the caller's variables go with it."""
        snapshot = self._reader.snapshot() if read else Snapshot()
        with self._lock:
            last = self._moments[-1][0] if self._moments else None
            same = last and last.frame is frame and snapshot.scopes in ((), last.scopes)
            if not same or self._printed:
                self._append(clock, frame, origins, snapshot)

    def fail(self, error: BaseException) -> None:
        """End with a moment that has the last picture, and the variables where `error` arose."""
        snapshot, failure = self._reader.at_error(error)
        with self._lock:
            last = self._moments[-1][0] if self._moments else None
            if last and last.frame and failure.place:
                if not last.scopes:  # it was taken after the error, so it is this same moment
                    self._size -= self._moments.pop()[1]
                    self._printed, self._keys.pressed = (
                        last.printed + self._printed,
                        list(last.keys),
                    )
                self._append(self._last_clock, last.frame, last.origins, snapshot, last.time)
                self.failure = failure

    def moments(self) -> list[Moment]:
        """Everything remembered, oldest first."""
        with self._lock:
            return [moment for moment, _ in self._moments]

    def recording(self, title: str) -> Recording:
        """Everything remembered, with the source that it refers to."""
        return Recording.of(title, self.moments(), self.failure)

    def _append(
        self,
        clock: float,
        frame: Frame,
        origins: tuple[Origin, ...],
        snapshot: Snapshot,
        time: float | None = None,
    ) -> None:
        """Add a moment, and forget what is too old."""
        last = self._moments[-1][0] if self._moments else None
        if time is None:
            time = last.time + min(clock - self._last_clock, LONGEST_PAUSE) if last else 0.0
        size = self._scales.added_bytes(last.frame if last else None, frame)
        size += snapshot.size + 4 * len(self._printed) + _ORIGIN_BYTES * len(origins)
        moment = Moment(time, frame, self._keys.take(), snapshot.scopes, self._printed, origins)
        self._moments.append((moment, size))
        self._last_clock, self._printed, self.failure = clock, "", None
        self._size += size
        while len(self._moments) > 2 and (
            self._size > MOST_BYTES or self._moments[0][0].time < time - SECONDS
        ):
            self._size -= self._moments.popleft()[1]


class FrameScales:
    """Weighs a run of frames, which share most of what they hold."""

    def __init__(self) -> None:
        self._counted: WeakSet[Bitmap] = WeakSet()

    def added_bytes(self, old: Frame | None, new: Frame) -> int:
        """Roughly how much memory `new` holds that `old` does not."""
        before = old.moving if old and len(old.moving) == len(new.moving) else None
        fresh = list(new.moving)
        if before is not None:
            fresh = [mark for mark, was in zip(fresh, before, strict=True) if mark is not was]
        size = 400 + 8 * len(new.moving) + _MARK_BYTES * len(fresh)
        if old and old.still is not new.still:
            kept = set(map(id, old.still))
            size += sum(8 + 8 * len(layer) * (id(layer) not in kept) for layer in new.still)
        if not {Path, Picture, Dots, Group, Batch}.isdisjoint(map(type, fresh)):
            size += self._bulk(fresh)
        return size

    def _bulk(self, marks: Iterable[Mark]) -> int:
        size = 0
        for mark in marks:
            if isinstance(mark, Path):
                size += 112 * len(mark.points)
            elif isinstance(mark, Group):
                size += _MARK_BYTES * len(mark.marks) + self._bulk(mark.marks)
            elif isinstance(mark, Batch):
                size += len(mark.pens) + len(mark.numbers)
            elif isinstance(mark, Dots):
                size += mark.centers.nbytes + mark.radii.nbytes + mark.colors.nbytes
            elif isinstance(mark, Picture) and mark.bitmap not in self._counted:
                self._counted.add(mark.bitmap)
                size += 4 * mark.bitmap.image.width * mark.bitmap.image.height
        return size
