"""The screen that nobody watches: scripted input, a virtual clock, and pictures on request."""

from __future__ import annotations

import functools
import heapq
import itertools
import math
import threading
from collections.abc import Callable
from types import FrameType, TracebackType
from typing import Any, Self

from kit import mode
from kit.screens import clock, script
from kit.screens.base import Screen, Source, Surface, TooManyWindows, Wants
from kit.screens.events import Event, Key
from kit.screens.history import History
from kit.screens.recording.model import Recording
from kit.screens.recording.printing import PrintTap
from kit.screens.sounds import Sound
from kit.source.ownership import is_learners

MOST_WINDOWS = 1000
MOST_SOUNDS = 100_000
POLL_SECONDS = 0.0002  # so that time passes in a loop with no sleep
PATIENCE = 0.1  # a wait that nothing will answer is answered after this long
UNSEEN = (
    "This program's window is not shown, because it is not running in a notebook.\n"
    "To see it and play it, run the same code in a JupyterLab cell."
)

Pilot = Callable[["Headless", str], object]
_chosen: list[Headless] = []


class TimeUp(SystemExit):
    """The virtual clock ran out. Not an Exception, so that a game does not catch it by accident."""


class _Surface(Surface):
    def __init__(self, screen: Headless, owner: Any, source: Source, title: str) -> None:
        super().__init__(owner, source, title)
        self.screen = screen
        self.history = History() if screen.recording else None
        self.next_frame = 0.0
        if screen.variables:
            source.trace()

    def record(self) -> None:
        if self.history is not None:
            now, variables = self.screen.now, self.screen.variables
            self.history.add(
                now, *self.source.traced_frame(), read=variables and self.screen.inside
            )
            self.next_frame = max(0 if variables else self.next_frame + 1 / 60, now + 1 / 150)

    def close(self) -> None:
        self.record()
        super().close()
        self.screen.forget(self)


class Headless(Screen):
    """Runs the windows opened inside a `with` block unseen, as fast as they can go.

    `script` is their input, and `seconds` is when the block is ended if it has not finished.
    `pilot(screen, moment)` plays along: `moment` is "sleep", "poll", "wait_key" or "wait_mouse".
    With `record`, windows keep the history that `saveGif` needs. With `variables` they keep the
    learner's variables and prints as well, for `recorded`.
    """

    pauses = 0  # on every screen so far, by which a check tells that it played a game

    def __init__(
        self,
        script: script.Script = (),
        seconds: float = 60,
        pilot: Pilot | None = None,
        record: bool = False,
        variables: bool = False,
    ) -> None:
        self.seconds = seconds
        self.pilot = pilot
        self.recording = record or variables
        self.variables = variables
        self.inside = False  # whether the `with` block is running
        self._tap: PrintTap | None = None
        self.now = 0.0
        self.last_sleep = 0.0
        self.timed_out = False
        self.windows: list[Any] = []
        self.sounds: list[str] = []  # such as "coin", "boing.wav" and "440 Hz", in order
        self._open: list[_Surface] = []
        self._thread = threading.get_ident()
        self._waiting_since = 0.0
        self._woke_at = -math.inf
        self._order = itertools.count()
        self._script: list[tuple[float, int, Event]] = []
        for action in script:
            self.schedule(action)

    def __enter__(self) -> Self:
        self._thread = threading.get_ident()
        _chosen.append(self)
        clock.install(self, virtual=True)
        self.inside = True
        self._tap = PrintTap(self._note_printed) if self.variables else None
        return self

    def __exit__(self, kind: object, error: object, traceback: TracebackType | None) -> bool:
        _chosen.remove(self)
        clock.uninstall(self)
        self.inside = False
        if self._tap:
            self._tap.remove()
        for surface in self.surfaces():
            surface.owner.close()
        return isinstance(error, TimeUp) and self.timed_out

    def recorded(self, error: BaseException | None = None) -> Recording | None:
        """The run of the newest window, if one was recorded. `error` is what ended it."""
        surface = self.windows[-1]._surface_ if self.windows else None
        if surface is None or surface.history is None:
            return None
        history: History = surface.history
        history.add(self.now, *surface.source.traced_frame())
        if error is not None:
            history.fail(error)
        return history.recording(surface.title)

    def _note_printed(self, text: str) -> None:
        for surface in self._open:
            if surface.history:
                surface.history.note_printed(text)

    # What a pilot can do

    def schedule(self, action: script.Action) -> None:
        """Add to the script."""
        for at, event in action:
            heapq.heappush(self._script, (at, next(self._order), event))

    def press(self, key: str) -> None:
        """Press a key now."""
        self.schedule(script.press(self.now, key))

    def click(self, x: float, y: float) -> None:
        """Click now."""
        self.schedule(script.click(self.now, x, y))

    def stop(self) -> None:
        """End the `with` block now."""
        self.timed_out = True
        raise TimeUp(0)

    # What a window asks of its screen

    def open(self, owner: Any, source: Source, title: str) -> Surface:
        if len(self._open) >= MOST_WINDOWS:
            raise TooManyWindows(f"{MOST_WINDOWS} windows are open, which is the limit.")
        clock.rebind()
        self._open.append(_Surface(self, owner, source, title))
        self.windows.append(owner)
        return self._open[-1]

    def forget(self, surface: _Surface) -> None:
        """Note that a window has closed."""
        self._open.remove(surface)

    def surfaces(self) -> list[Surface]:
        return list(self._open)

    def poll(self, surface: Surface, wants: Wants) -> None:
        if self.pilot and wants != "nothing":
            self.pilot(self, "poll")
        if not (self.variables and self.now - self._woke_at < 0.1):  # a moment is a whole tick
            self._record()
        self._advance(POLL_SECONDS)
        self._deliver(surface)

    def wait(self, surface: Surface, wants: Wants, first: bool, until: float) -> None:
        surface.record()
        if first:
            self._waiting_since = self.now
            if self.pilot and wants != "nothing":
                self.pilot(self, "wait_key" if wants == "keys" else "wait_mouse")
        answer_at = math.inf if wants == "nothing" else self._waiting_since + PATIENCE
        due = min(self._script[0][0] if self._script else answer_at, until, self.seconds)
        if due == math.inf:  # nothing will ever end this wait
            self.stop()
        self._advance(max(due - self.now, POLL_SECONDS))
        if not self._script and self.now >= answer_at:
            middle = (surface.source.width // 2, surface.source.height // 2)
            answer = script.press(0, "Return") if wants == "keys" else script.click(0, *middle)
            for _, event in answer:
                surface.receive(event)
        self._deliver(surface)

    def sleep(self, seconds: float) -> None:
        Headless.pauses += 1
        self.serve()
        self.last_sleep = seconds
        if self.pilot:
            self.pilot(self, "sleep")
        if self.variables and seconds >= 1 / 150:  # however soon after an input call
            for surface in self._open:
                surface.next_frame = 0
        self._record()
        self._advance(max(seconds, POLL_SECONDS))
        self._woke_at = self.now

    def play(self, sound: Sound) -> None:
        if len(self.sounds) < MOST_SOUNDS:
            self.sounds.append(sound.name)

    def clock(self) -> float:
        return self.now

    def read_clock(self) -> None:
        self._advance(POLL_SECONDS / 10)

    def governs(self, caller: FrameType) -> bool:
        return threading.get_ident() == self._thread and is_learners(caller.f_code.co_filename)

    def _advance(self, seconds: float) -> None:
        self.now += seconds
        if self.now > self.seconds or self.timed_out:
            self.stop()

    def _record(self) -> None:
        if self.recording:
            for surface in self._open:
                if self.now >= surface.next_frame and (self.variables or surface.source.changed()):
                    surface.record()

    def _deliver(self, asking: Surface) -> None:
        """Keys go to the newest window, as on the desktop. Clicks go to the one that asks."""
        while self._script and self._script[0][0] <= self.now:
            event = heapq.heappop(self._script)[2]
            newest = self._open[-1] if self._open else asking
            (newest if isinstance(event, Key) else asking).receive(event)


class _Unattended(Headless):
    """For windows opened outside any `with Headless()`: in a script, or under nbval.

    Nothing says when such a program is over, so the clock is virtual only while a window is open,
    and only for the modules that opened one.
    """

    def __init__(self) -> None:
        super().__init__(record=True)
        self._namespaces: dict[int, object] = {}
        self._told = mode.in_kernel()

    def open(self, owner: Any, source: Source, title: str) -> Surface:
        if not self._told:
            self._told = True
            print(UNSEEN)
        if not self._open:
            clock.install(self, virtual=True)
        self._thread = threading.get_ident()
        self._namespaces = {id(each): each for each in clock.learners_namespaces()}
        self.seconds = self.now + 60
        surface = super().open(owner, source, title)
        self.windows.clear()
        return surface

    def forget(self, surface: _Surface) -> None:
        super().forget(surface)
        if not self._open:
            clock.uninstall(self)

    def governs(self, caller: FrameType) -> bool:
        return id(caller.f_globals) in self._namespaces and super().governs(caller)

    def stop(self) -> None:
        for surface in self.surfaces():
            surface.owner.close()
        self.seconds = self.now + 60
        print("The program was stopped after a minute of its own time, with nobody playing it.")
        raise TimeUp(0)


def chosen() -> Headless | None:
    """The innermost `with Headless()` that is running, if any."""
    return _chosen[-1] if _chosen else None


@functools.cache
def unattended() -> Headless:
    """The screen for windows that nobody has chosen a screen for."""
    return _Unattended()
