"""When to take a frame, and when the browser can be sent one."""

import math
from time import process_time

from kit.screens.base import Source
from kit.screens.clock import real_clock
from kit.screens.frame import Frame
from kit.screens.history import History
from kit.screens.live.kernel import Kernel

FRAME = 1 / 60
TICK = 0.04  # how often the sender looks at a program that is not asking for frames
_CLOSEST_MOMENTS = 1 / 150
_EARLY = 0.01  # a frame may be this early, so that a loop of 100 ticks a second gets its full 60


class FrameTaker:
    """Takes frames between the program's ticks, so that none shows half of a moved bird.

    A tick ends at a sleep or an `update`; failing those, at an input call; failing that, where the
    loop comes round to the first shape that it moves. A program that has stopped changing the
    picture, in `input()` say, has its frame taken by the sender.

    The history gets each tick, although not all are sent. Variables are read with the frame, and
    only by the program itself: the sender could find them half changed.
    """

    def __init__(self, source: Source, kernel: Kernel, history: History) -> None:
        self.latest: tuple[Frame, float] = (source.frame(), real_clock())
        self._source = source
        self._kernel = kernel
        self._history = history
        self._recorded: tuple[Frame | None, float] = (None, -math.inf)
        self._lock = kernel.new_lock()
        self._tick_ended_at = -math.inf
        self._looked_at = self._cpu = self._quiet = 0.0
        self._unmoved_since = 0.0
        self._moves: dict[int, int] = {}
        self._first: int | None = None
        self._previous: int | None = None
        self._alone = False

    def take(self, *, last: bool = False) -> None:
        """The picture is whole now. If it is the `last` for a while, the history must have it."""
        self._source.watcher = None
        self._take_if_changed(last=last)

    def end_tick(self, seconds: float = 0) -> None:
        """The program ends a tick here, and will be back in `seconds`."""
        self.take(last=seconds >= _CLOSEST_MOMENTS)
        self._tick_ended_at = real_clock() + seconds

    def is_paced(self) -> bool:
        """Whether the program has been ending its ticks itself."""
        return real_clock() - self._tick_ended_at < 0.1

    def polled(self) -> None:
        """The program made an input call."""
        if not self.is_paced() and real_clock() - self.latest[1] > FRAME / 2:
            self.take()

    def take_if_overdue(self) -> None:
        """Look after a picture that has changes and no end of a tick. For the sender."""
        now, source = real_clock(), self._source
        if now - self._looked_at < 0.9 * TICK:
            return
        cpu = process_time()
        blocked = cpu - self._cpu < 0.3 * (now - self._looked_at)
        self._looked_at, self._cpu = now, cpu
        if self.is_paced() or not (source.autoflush and source.changed()):
            return
        if source.watcher is None:
            self._quiet, self._unmoved_since, self._moves, self._first = 0, now, {}, None
            source.watcher = self._watch
            return
        # A program that is computing may well be between two parts of one bird: give it longer.
        self._quiet += 1 if blocked else 0.1
        if self._quiet >= 3:
            source.watcher = None
            self._take_if_changed(last=True, read=False)

    def _take_if_changed(self, *, last: bool = False, read: bool = True) -> None:
        with self._lock:
            (frame, origins), now = self._source.traced_frame(), real_clock()
            recorded, at = self._recorded
            if now - at >= _CLOSEST_MOMENTS or (last and frame is not recorded):
                self._recorded = (frame, now)
                self._history.add(now, frame, origins, read)
            if frame is not self.latest[0]:
                self.latest = (frame, now)
                self._kernel.send_soon()

    def _watch(self, key: int | None) -> None:
        """Called just before each change of a program that never rests."""
        now = real_clock()
        self._quiet = 0
        if key is None:
            if now - self._unmoved_since > 0.25:  # it draws, and moves nothing
                self._take_if_changed()
                self._unmoved_since = real_clock()
            return
        self._unmoved_since = now
        moves, previous, self._previous = self._moves, self._previous, key
        moves[key] = moves.get(key, 0) + 1
        if moves[key] >= 8:  # several laps: whatever the loop moves has been seen by now
            self._first = next((each for each in list(self._source.moved) if each in moves), key)
            self._moves = {}
            self._alone = len(moves) == 1
        lap = key == self._first and (key != previous or self._alone)
        if lap and now - self.latest[1] > FRAME:
            self._take_if_changed()


class FrameRateLimit:
    """Lets through 60 frames a second, preferring a fresh frame to a delayed one."""

    def __init__(self) -> None:
        self._next = 0.0

    def due(self, taken: float) -> float:
        """When to send a frame taken at `taken`, unless a newer one comes first."""
        return taken if taken >= self._next - _EARLY else max(self._next, taken + 1.2 * FRAME)

    def note_sent(self, at: float) -> None:
        """A frame that was due at `at` has been sent."""
        self._next = max(self._next, at) + FRAME


class FlowControl:
    """Keeps a slow browser from falling behind: ipycanvas itself never drops a frame."""

    def __init__(self) -> None:
        self._sent = self._drawn = self._asked = 0
        self._asked_at = 0.0
        self._times: dict[int, float] = {}
        self._fastest = math.inf
        self._window = 8

    def has_room(self) -> bool:
        """Whether there is room for another frame on the way."""
        return self._sent - self._drawn < self._window

    def note_sent(self) -> None:
        """A frame has been sent."""
        self._sent += 1

    def ask(self) -> int | None:
        """The frame to ask a receipt for, if it is time to."""
        now = real_clock()
        lost = not self.has_room() and now - self._asked_at > 2
        if self._sent - self._asked < self._window // 2 and not lost:
            return None
        self._asked, self._asked_at = self._sent, now
        self._times.setdefault(self._sent, now)
        return self._sent

    def receive(self, number: int) -> None:
        """The browser has drawn this many frames."""
        if (asked_at := self._times.pop(number, None)) is None:
            return
        delay = real_clock() - asked_at
        self._drawn, self._fastest = max(self._drawn, number), min(self._fastest, delay)
        # A distant server needs more frames on the way. A slow browser needs fewer.
        # One that answers promptly is asked half as often: a receipt costs as much as two frames.
        prompt = delay < self._fastest + 3 * FRAME
        widest = (16 if prompt else 8) + min(40, round(2 * self._fastest / FRAME))
        slow = delay > min(self._fastest, 0.4) + 0.2
        self._window = max(2, self._window // 2) if slow else min(widest, self._window + 2)
