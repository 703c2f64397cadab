"""Writes a tape while a game is played."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from typing import Any

from kit.screens import clock
from kit.screens.base import Screen, Source, Surface, Wants
from kit.screens.events import Close, Event, Typed
from kit.screens.history import FrameScales
from kit.screens.replay import stores
from kit.screens.replay.counting import CountingScreen
from kit.screens.replay.tape import Arrival, Ending, Frames, Pause, Shown, Tape
from kit.screens.sounds import Sound

MOST_BYTES = 64_000_000
_WEIGH_EVERY = 7  # pictures: weighing each one would be most of what taping costs
_ENTRY_BYTES, _READING_BYTES = 500, 40
_STUCK_SECONDS = 0.25


class _HeldEvents(deque[Event]):
    """A window's queue. Events come at any time, and wait here until a poll has taped them."""

    def __init__(self) -> None:
        super().__init__(maxlen=1000)
        self.held: deque[Event] = deque(maxlen=1000)

    def append(self, event: Event) -> None:
        self.held.append(event)


class Taping(CountingScreen):
    """Passes everything on to `inner`, and keeps it on `tape` until that is full."""

    def __init__(self, inner: Screen) -> None:
        super().__init__(inner)
        self.tape = Tape()
        self._queues: dict[int, _HeldEvents] = {}
        self._scales, self._size = FrameScales(), 0
        self._before: Frames = {}
        self._heard_at = clock.real_clock()

    def run(self, main: Callable[[], object]) -> None:
        """Call `main`. The tape is complete however that ends."""
        tape = self.tape
        with self.in_charge(), tape.chance.seeding(), stores.using(tape.stores, replaying=False):
            tape.starts.append(self.inner.clock())
            tape.offsets = {name: self._tell(name) - tape.starts[0] for name in clock.READINGS}
            try:
                main()
            except KeyboardInterrupt:
                stuck = clock.real_clock() - self._heard_at > _STUCK_SECONDS
                self._end(Ending("stuck" if stuck else "stopped"))
                raise
            except BaseException as error:
                self._end(self.ending_for(error))
                raise
            self._end(self.ending_for(None))

    def open(self, owner: Any, source: Source, title: str) -> Surface:
        surface = super().open(owner, source, title)
        surface.events = self._queues[self._opened - 1] = _HeldEvents()
        return surface

    def poll(self, surface: Surface, wants: Wants) -> None:
        self._begin_poll(wants)
        self._pass_on(self.inner.poll, surface, wants)
        self._let_in(wants)

    def wait(self, surface: Surface, wants: Wants, first: bool, until: float) -> None:
        self._begin_wait(wants, first, until)
        if any(self._queues[number].held for number in self.windows):
            until = self.inner.clock()
        self._pass_on(self.inner.wait, surface, wants, first, until)
        self._let_in(wants)

    def sleep(self, seconds: float) -> None:
        tape = self.tape
        self._pause((self.tick, "sleep", 1))
        for number in self.windows:
            # A loop that never polls still ends when its window is closed.
            if (held := self._queues[number].held) and Close() in list(held):
                self._let_in("nothing", later=1)
        self._pass_on(self.inner.sleep, seconds)
        if not tape.ending:
            tape.sleeps.append(seconds)
            tape.polls.append(self.polls)
            tape.starts.append(self.inner.clock())
        self._next_tick()

    def play(self, sound: Sound) -> None:
        self.inner.play(sound)

    def _input(self, prompt: object = "", /) -> str:
        self._pause((self.tick, "input", self._count("input")))
        answer: str = self._pass_on(self._real_input, prompt)
        if not self.tape.ending:
            self.tape.answers.append(answer)
        return answer

    def _pass_on(self, call: Callable[..., Any], *args: Any) -> Any:
        try:
            result = call(*args)
        except (KeyboardInterrupt, SystemExit):  # Stop, or a headless screen's time is up
            self._end(Ending("stopped"))
            raise
        self._heard_at = clock.real_clock()
        return result

    def _let_in(self, wants: Wants, later: int = 0) -> None:
        for number, surface in self.windows.items():
            queue = self._queues[number]
            while queue.held:
                event = queue.held.popleft()
                deque.append(queue, event)
                self._note_event(event)
                if not self.tape.ending:
                    at = (self.tick, self.polls + later, self._missed_by(event, wants)[0], number)
                    self.tape.arrivals.append(Arrival(*at, _portable(event, surface)))
                    self._size += _ENTRY_BYTES

    def _tell(self, name: str) -> float:
        return self.inner.clock() if name == "screen" else clock.tell(name, self.inner)

    def _read(self, name: str, line: str) -> float:
        if name != "screen":
            self.inner.read_clock()
        value = self._tell(name)
        if not self.tape.ending:
            if (key := (self.tick, name)) not in self.tape.readings:
                self.tape.readings[key] = ([], [])
                self._size += _ENTRY_BYTES
            values, lines = self.tape.readings[key]
            values.append(value)
            lines.append(line)
            self._size += _READING_BYTES
            if self._size > MOST_BYTES and len(values) > 1000:
                self._end(Ending("cut", "a loop with no sleep kept looking at the clock"))
        return value

    def _pause(self, pause: Pause) -> None:
        shown = self.tape.shown
        if self.tape.ending:
            return
        frames = self._frames()
        shown[pause] = Shown(len(shown) + 1, frames, self.printed_length)
        if len(shown) % _WEIGH_EVERY == 1:
            self._weigh(frames)
        self._before = frames

    def _weigh(self, frames: Frames) -> None:
        size = _ENTRY_BYTES
        for number, frame in frames.items():
            if (before := self._before.get(number)) and before is not frame:
                size += self._scales.added_bytes(before, frame)
        self._size += _WEIGH_EVERY * size
        self.tape.outside_window |= any(
            not isinstance(surface.events, _HeldEvents) for surface in self.inner.surfaces()
        )
        if self._size > MOST_BYTES:
            self._end(Ending("cut"))

    def _end(self, ending: Ending) -> None:
        tape = self.tape
        if tape.ending:
            return
        tape.ending, tape.printed = ending, "".join(self.printed)
        tape.polls.append(self.polls)
        if tape.is_whole:
            last = Shown(len(tape.shown) + 1, self._frames(), self.printed_length)
            tape.shown[self.tick, "end", 1] = last


def _portable(event: Event, surface: Any) -> Event:
    """A field's id is new in every run, so a tape has its place among the window's fields."""
    if not isinstance(event, Typed) or event.field is None:
        return event
    ids = [entry.id for entry in surface.source.fields.values()]
    return event._replace(field=ids.index(event.field) if event.field in ids else len(ids))
