"""A window's recent frames, and the keys that were down in each."""

from __future__ import annotations

import threading
from collections import deque
from collections.abc import Iterable
from typing import NamedTuple
from weakref import WeakSet

from kit.screens.events import Key
from kit.screens.frame import Batch, Bitmap, Dots, Frame, Group, Mark, Path, Picture

SECONDS = 30
MOST_BYTES = 48_000_000
LONGEST_PAUSE = 1.0  # so that sitting at "game over" does not push the game out of the history
_MARK_BYTES = 180


class Moment(NamedTuple):
    """A frame, when it was shown, the keys down since the one before, and the memory it added."""

    time: float
    frame: Frame
    keys: tuple[str, ...]
    size: int


class History:
    """The last 30 seconds, or fewer where they would take more than `MOST_BYTES`."""

    def __init__(self) -> None:
        self._moments: deque[Moment] = deque()
        self._lock = threading.RLock()
        self._size = 0
        self._last_clock = 0.0
        self._held: dict[str, str] = {}
        self._pressed: list[str] = []
        self._counted: WeakSet[Bitmap] = WeakSet()

    def note(self, key: Key) -> None:
        """Remember a key for the next frame."""
        with self._lock:
            if key.down:
                self._held[key.code] = key.name
                if key.name not in self._pressed:
                    self._pressed.append(key.name)
            else:
                self._held.pop(key.code, None)

    def add(self, clock: float, frame: Frame) -> None:
        """Remember a frame, and forget what is too old."""
        with self._lock:
            last = self._moments[-1] if self._moments else None
            if last and last.frame is frame:
                return
            time = last.time + min(clock - self._last_clock, LONGEST_PAUSE) if last else 0.0
            keys = tuple(dict.fromkeys([*self._pressed, *self._held.values()]))
            size = self._added_bytes(last.frame if last else None, frame)
            self._moments.append(Moment(time, frame, keys, size))
            self._last_clock, self._pressed = clock, []
            self._size += size
            while len(self._moments) > 2 and (
                self._size > MOST_BYTES or self._moments[0].time < time - SECONDS
            ):
                self._size -= self._moments.popleft().size

    def moments(self) -> list[Moment]:
        """Everything remembered, oldest first."""
        with self._lock:
            return list(self._moments)

    def _added_bytes(self, old: Frame | None, new: Frame) -> int:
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
