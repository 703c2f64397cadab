"""Plays a tape to a program, unseen, and watches for the first picture that is not the tape's."""

from __future__ import annotations

import math
import traceback
from collections import deque
from collections.abc import Callable
from typing import Any, NamedTuple, get_args

from kit.explain import explain, own_lines, quote
from kit.screens import script
from kit.screens.base import Source, Surface, Wants
from kit.screens.events import Event, Key, Pointer, Typed
from kit.screens.headless import Headless
from kit.screens.replay import stores
from kit.screens.replay.counting import POLLS_A_PICTURE, CountingScreen
from kit.screens.replay.differences import between_endings, between_pictures, between_prints
from kit.screens.replay.files import FileCopies
from kit.screens.replay.film import Film
from kit.screens.replay.tape import Arrival, Ending, Pause, Shown, Tape

SECONDS_PAST_THE_TAPE = 5
_WAITS_FOR = {"keys": "waits for a key", "mouse": "waits for a click"}


class Difference(NamedTuple):
    """At the tape's picture `number`, in `window`. `words` can follow "In frame 12, "."""

    number: int
    words: str
    window: int | None = None
    sleepless: bool = False  # whether the old run was in a loop with no sleep


class Replaying(CountingScreen):
    """Runs a program as far as the tape's picture `through`, and films it if given a `film`."""

    inner: Headless

    def __init__(self, tape: Tape, film: Film | None = None, through: float = math.inf) -> None:
        super().__init__(Headless(seconds=math.inf, record=True))
        self.tape, self.film = tape, film
        self.files = FileCopies()
        self.difference: Difference | None = None
        self.misprint: Difference | None = None  # the first, which counts if no picture differs
        self.ending: Ending | None = None  # None if the replay ended before the program did
        self.advice = ""  # on the error that ended it
        self.stopped_at: str | None = None  # the learner's lines, if Stop was pressed
        self.reached = 0  # the number of the tape's latest picture
        self.slept = 0.0  # during the tape's ticks
        self.on_match: Callable[[int], object] | None = None  # told of each unchanged picture
        self._through = through
        self._arrivals, self._answers = deque(tape.arrivals), deque(tape.answers)
        self._taken: dict[tuple[str, str | None], int] = {}  # readings in this tick
        self._latest: dict[str, tuple[float, float]] = {}  # each clock's, and when it was taken
        self._tick_began = 0.0
        self._last_time = math.inf
        self._old: Shown | None = None
        self._prints_compared = (0, 0)

    def run(self, main: Callable[[], object]) -> None:
        """Call `main`, which changes no file, score or shared generator. Nothing is raised."""
        if not self._through:
            return
        with (
            self.inner,
            self.in_charge(),
            self.tape.chance.repeated(),
            stores.using(self.tape.stores, replaying=True),
            self.files.in_use(),
        ):
            try:
                call(main)
            except KeyboardInterrupt as stop:
                if not self.inner.timed_out:
                    self.stopped_at = quote(own_lines(traceback.walk_tb(stop.__traceback__))[-1:])
            except BaseException as error:
                self._end(error)
            else:
                self._end(None)

    # What the program asks of its screen

    def open(self, owner: Any, source: Source, title: str) -> Surface:
        if self.film:
            source.trace()
        return super().open(owner, source, title)

    def poll(self, surface: Surface, wants: Wants) -> None:
        self._begin_poll(wants)
        self._limit_polls()
        self.inner.poll(surface, wants)
        self._let_in(wants, waiting=False)

    def wait(self, surface: Surface, wants: Wants, first: bool, until: float) -> None:
        self._begin_wait(wants, first, until)
        self._limit_polls()
        self.inner.poll(surface, wants)
        if self._arrivals and self._arrivals[0].tick <= self.tick:
            self._let_in(wants, waiting=True)
        elif until == math.inf:
            self._answer_new_wait(surface, wants)
        if until < math.inf and "screen" in self._latest:
            self.inner.now += max(0, min(until - self._latest["screen"][0], 0.1))

    def sleep(self, seconds: float) -> None:
        tape = self.tape
        self._pause((self.tick, "sleep", 1))
        if self.tick == tape.last_tick:
            self._go_past_the_end("goes on")
        while self._arrivals and self._arrivals[0].tick <= self.tick:
            self._deliver(self._arrivals.popleft())
        self.inner.sleep(seconds)
        self.slept += seconds * (self.tick < tape.last_tick)
        self._next_tick()
        self._taken, self._tick_began = {}, self.inner.now

    def _input(self, prompt: object = "", /) -> str:
        self._pause((self.tick, "input", self._count("input")))
        if not self._answers:
            self._lack("asks for one more input()")
            self.inner.stop()
        if self.film:
            self.film.note_printed(f"{prompt}{self._answers[0]}\n")
        return self._answers.popleft()

    def _read(self, name: str, line: str) -> float:
        """The tape's reading at this line, or else its next one, or else what time has come to."""
        tape, now = self.tape, self.inner.now
        values, lines = tape.readings.get((self.tick, name), ((), ()))
        index = self._taken.get((name, None), 0)
        try:
            found = lines.index(line, self._taken.get((name, line), 0))
            self._taken[name, line] = found + 1
            index = found
        except ValueError:
            self._taken[name, line] = len(lines)
            index = len(lines) if index and line in lines[-1:] else index
        self._taken[name, None] = index + 1
        latest, taken_at = self._latest.get(name, (-math.inf, now))
        if index < len(values):
            value = values[index]
        elif index == 0 and self.tick <= tape.last_tick:
            began = tape.starts[self.tick] + tape.offsets.get(name, 0)
            value = max(latest, began + now - self._tick_began)
        else:
            start = tape.starts[-1] + tape.offsets.get(name, 0)
            value = latest + now - taken_at if name in self._latest else start
        self._latest[name] = (value, now)
        self.inner.read_clock()
        return value

    # Input

    def _let_in(self, wants: Wants, waiting: bool) -> None:
        """An event is due at its own poll, or at the first that could read it and did not miss it.

        So a poll of another kind can be added or taken out, and the same call still gets it.
        """
        while self._arrivals and (arrival := self._arrivals[0]).tick <= self.tick:
            earlier, reads = self._missed_by(arrival.event, wants)
            reached, unmissed = self.polls >= arrival.poll, earlier >= arrival.missed_by
            if not (unmissed if reads else reached and (unmissed or waiting)):
                return
            self._deliver(self._arrivals.popleft())

    def _deliver(self, arrival: Arrival) -> None:
        surface: Any = self.windows.get(arrival.window)
        if surface is None or surface.closed:
            surface = next(reversed(self.surfaces()), None)
        if surface is None:
            return
        event = arrival.event
        if isinstance(event, Typed) and event.field is not None:
            ids = [entry.id for entry in surface.source.fields.values()]
            event = event._replace(field=ids[event.field] if event.field < len(ids) else -1)
        self._give(surface, event)

    def _give(self, surface: Surface, event: Event) -> None:
        self._note_event(event)
        surface.receive(event)
        if self.film and isinstance(event, Key):
            self.film.keys.note(event)

    def _answer_new_wait(self, surface: Surface, wants: Wants) -> None:
        """Answer with a copy of a press that is still to come, so that the flight can go on."""
        self._lack(_WAITS_FOR.get(wants, "waits"))
        presses: list[script.Action] = []
        for arrival in self._arrivals:
            match arrival.event:
                case Key(name, down=True) if wants == "keys":
                    presses.append(script.press(0, name))
                case Pointer("down", x, y) if wants == "mouse":
                    presses.append(script.click(0, x, y))
        if self.tick >= self.tape.last_tick or wants not in _WAITS_FOR:
            self.inner.stop()
        middle = (surface.source.width // 2, surface.source.height // 2)
        presses.append(script.press(0, "Return") if wants == "keys" else script.click(0, *middle))
        for _, event in presses[(self._count("answer") - 1) % len(presses)]:
            self._give(surface, event)

    def _lack(self, doing: str) -> None:
        """The program wants input that the tape does not have."""
        if self.tick >= self.tape.last_tick:
            self._go_past_the_end(doing)
        else:
            self._differ(f"your new code {doing}, where the old run went straight on")

    def _limit_polls(self) -> None:
        tape = self.tape
        old = tape.polls[self.tick] if self.tick <= tape.last_tick else 0
        if self.polls > 10 * old + 5000:
            if self.tick == tape.last_tick and not tape.is_whole and not self.difference:
                self.inner.stop()
            if self.film:
                self.film.add(self.inner.now, self.windows, self._old)
            self._differ("your new code keeps going round a loop with no sleep in it")
            self.inner.stop()

    # Comparing

    def _pause(self, pause: Pause) -> None:
        tape, old = self.tape, self.tape.shown.get(pause)
        if self.inner.timed_out:  # a bare `except:` has swallowed the end
            self.inner.stop()
        if old:
            self._old, self.reached = old, max(self.reached, old.number)
        elif self.tick == tape.last_tick and pause[1] == "sleep":
            self._old = tape.shown.get((self.tick, "end", 1), self._old)
        if self.film and (old or self.difference or pause[1] in ("sleep", "wait", "input")):
            self.film.add(self.inner.now, self.windows, self._old)
        if old and not self.difference:
            self._compare(old)
        if old and old.number == len(tape.shown) and not tape.is_whole:
            if not self.difference:
                self.inner.stop()
            self._last_time = min(self._last_time, self.inner.now + SECONDS_PAST_THE_TAPE)
        full = self.film.is_full() if self.film else self.difference is not None
        if full or self.reached >= self._through or self.inner.now > self._last_time:
            self.inner.stop()

    def _compare(self, old: Shown) -> None:
        if found := between_pictures(old.frames, self._frames()):
            self._note_difference(Difference(old.number, found[1], found[0]))
            return
        if self.on_match:
            self.on_match(old.number)
        if not self.misprint:
            characters, pieces = self._prints_compared
            before, now = (
                self.tape.printed[characters : old.printed],
                "".join(self.printed[pieces:]),
            )
            self._prints_compared = (old.printed, len(self.printed))
            if before != now:
                self.misprint = Difference(old.number, between_prints(before, now))
                if self.film:
                    self.film.keep_in_reserve()

    def _note_printed(self, text: str) -> None:
        super()._note_printed(text)
        if self.film:
            self.film.note_printed(text)

    def _go_past_the_end(self, doing: str) -> None:
        tape = self.tape
        if tape.is_whole:
            self._old = tape.shown[tape.last_tick, "end", 1]
            self._differ(between_endings(tape.ending, None, doing), self._old.number)
        elif not self.difference and (self.tick, "sleep", 1) not in tape.shown:
            self.inner.stop()
        self._last_time = min(self._last_time, self.inner.now + SECONDS_PAST_THE_TAPE)

    def _differ(self, words: str, number: int | None = None) -> None:
        if not self.difference:
            self._note_difference(Difference(number or self.reached + 1, words))

    def _note_difference(self, difference: Difference) -> None:
        pauses = ((self.tick, kind, POLLS_A_PICTURE) for kind in get_args(Wants))
        self.difference = difference._replace(sleepless=any(map(self.tape.shown.get, pauses)))
        if self.film:
            self.film.mark(difference.window)

    def _end(self, error: BaseException | None) -> None:
        if self.inner.timed_out:
            return
        tape = self.tape
        self.ending = self.ending_for(error)
        old = tape.shown.get((self.tick, "end", 1))
        self._old = old or tape.shown.get((self.tick, "sleep", 1)) or self._old
        if self.film:
            failed = error if self.ending.kind == "failed" else None
            self.advice = explain(failed) if isinstance(failed, Exception) else ""
            self.film.add(self.inner.now, self.windows, self._old, failed)
        if self.difference:
            return
        if old and self.ending == tape.ending:
            self.reached = old.number
            self._compare(old)
        elif tape.is_whole or self.reached < len(tape.shown) or self.ending.kind == "failed":
            words = between_endings(tape.ending if old else None, self.ending)
            self._note_difference(Difference(old.number if old else self.reached + 1, words))


def call(main: Callable[[], object]) -> None:
    """Stop interrupts only what is under this call, and so never the tidying up after it."""
    main()
