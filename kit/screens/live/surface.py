"""One window on the live screen: awake while code is using it, then resting, then retired."""

from __future__ import annotations

import itertools
import math
import threading
from pathlib import Path
from typing import TYPE_CHECKING, Any

from kit.screens import keys
from kit.screens.base import Source, Surface, Wants
from kit.screens.clock import real_clock
from kit.screens.events import Close, Event, Key, Typed
from kit.screens.history import SECONDS, History, Moment
from kit.screens.live.pacing import TICK, Metronome, Shutter
from kit.screens.live.view import View, describe
from kit.screens.live.widgets import Outputs

if TYPE_CHECKING:
    from collections.abc import Iterable

    from kit.screens.live.run import Run
    from kit.screens.live.screen import LiveScreen
    from kit.screens.live.stage import Stage

FEWEST_TO_REWIND = 5
_TOUCH_KEYS = ("Left", "Up", "Down", "Right", "space", "Return")


class LiveSurface(Surface):
    """A resting window keeps its canvas and can be rewound. A retired one is a still picture.

    Either wakes when a later cell draws in it or asks it for input.
    """

    history: History

    def __init__(
        self, screen: LiveScreen, owner: Any, source: Source, title: str, outputs: Outputs | None
    ) -> None:
        super().__init__(owner, source, title)
        self.history = History()
        self.shutter = Shutter(source, screen.wake_sender)
        self.run: Run | None = None
        self.view: View | None = None
        self.outputs = outputs  # None on the stage of `play`
        self.stage: Stage | None = None
        self.dismissed = False  # by its close button
        self._screen = screen
        self._lock = threading.RLock()
        self._metronome = Metronome()
        self._frame = self.shutter.latest[0]
        self._tracking = False
        self._touch_keys: tuple[str, ...] = _TOUCH_KEYS
        self._moments: list[Moment] = []
        self._sought: int | None = None
        self._note = ""

    # For the program's thread

    def wake(self, run: Run) -> None:
        """Become part of the running code."""
        with self._lock:
            self.source.watcher = None
            self.run, self._moments, self._sought, self._note = run, [], None, ""
            if self.view is None:
                size = (self.source.width, self.source.height)
                bridge = self._screen.bridge
                self.view = View(size, self._state(), bridge, self._on_event, self._on_message)
                if self.outputs:
                    self.outputs.show(self.view.box)
            self.view.bezel.timeline = []

    def rest(self) -> None:
        """The code is done with the window for now: keep its picture and offer the rewind."""
        with self._lock:
            if self.run is None or self.view is None:
                return
            self.record()
            self.run, self._tracking, self._frame = None, False, self.shutter.latest[0]
            if not self.closed:
                self.source.watcher = lambda key: self._screen.join(self)
            moments = self.history.moments()
            self._moments = moments if len(moments) >= FEWEST_TO_REWIND else []
            self.view.bezel.timeline = [
                (round(moment.time - moments[-1].time, 2), moment.keys) for moment in self._moments
            ]
        self._screen.wake_sender()
        if self.outputs:
            self.outputs.keep(self._frame, self.title)
        elif self.stage:
            self.stage.keep(self._frame, self.title)

    def retire(self) -> None:
        """Give up the widgets."""
        with self._lock:
            view, self.view, self._moments, self._sought = self.view, None, [], None
            if view:
                if self.outputs:
                    self.outputs.show(None)
                view.close()

    def listen(self, wants: Wants) -> None:
        run = self._screen.join(self)
        if (wants == "keys" and not run.wants_keys) or (wants == "pointer" and not self._tracking):
            run.wants_keys |= wants == "keys"
            self._tracking |= wants == "pointer"
            self._screen.wake_sender()

    def flush(self) -> None:
        self._screen.join(self).checkpoint()
        self.shutter.rest()

    def record(self) -> None:
        if self.run:
            self.shutter.take()
        self.history.add(real_clock(), self.shutter.latest[0])

    def retitle(self, title: str) -> None:
        super().retitle(title)
        self._screen.wake_sender()

    def offer_keys(self, names: Iterable[str]) -> None:
        self._touch_keys = tuple(names)

    def close(self) -> None:
        super().close()
        self.source.watcher = None
        self._screen.leave(self)

    # For the sender's thread

    def tend(self) -> float:
        """Send what is due. Gives the time to call again by."""
        with self._lock:
            view, now = self.view, real_clock()
            if view is None:
                return math.inf
            again = math.inf
            if self.run:
                self.shutter.supervise()
                again = now + TICK
            frame, taken = self.shutter.latest
            fresh = frame is not self._frame
            if fresh and (due := self._metronome.due(taken)) > real_clock():
                fresh, again = False, min(again, due)
            elif fresh:
                self._metronome.beat(due)
                self._frame = frame
            sought = self._sought
            if view.show(self._frame if sought is None else self._moments[sought].frame):
                again = min(again, now + 1)
            if fresh:
                self.history.add(taken, frame)
            if (state := self._state()) != view.bezel.state:
                view.bezel.state = state
            return again

    def report(self, error: Exception) -> None:
        """Say under the window that a frame could not be drawn."""
        self._note = f"This window could not be drawn: {error}"
        if self.view:
            self.view.bezel.state = self._state()

    def _state(self) -> dict[str, Any]:
        run = self.run
        return {
            "title": self.title,
            "width": self.source.width,
            "height": self.source.height,
            "running": run is not None,
            "closed": self.closed,
            "stoppable": run is not None and run.stage is None,
            "listening": run is not None and run.wants_keys,
            "tracking": self._tracking,
            "touchKeys": [keys.to_browser(name) for name in self._touch_keys],
            "fields": [] if self.closed else [describe(field) for field in self._frame.fields],
            "note": self._note,
        }

    # For whichever thread the bridge is on

    def _on_event(self, event: Event) -> None:
        run, target = self.run, self
        if isinstance(event, Key) and run:  # as on the desktop, the newest window gets the keys
            target = (run.surfaces or [self])[-1]
        self.dismissed |= isinstance(event, Close)
        # What was pressed while nothing was running is not meant for the next cell.
        if run or isinstance(event, Typed) or (isinstance(event, Key) and not event.down):
            target.receive(event)
            self._screen.ring()

    def _on_message(self, message: dict[str, Any]) -> None:
        match message:
            case {"stop": _} if self.run:
                self.run.stop()
            case {"gone": _} if run := self.run:
                self._screen.bridge.spare_queued_cells()
                run.stop()
            case {"seek": int(index)} if 0 <= index < len(self._moments):
                self._sought = index
            case {"gif": _} if self._moments and not self._note.startswith("Saving"):
                self._note = "Saving a GIF…"
                threading.Thread(target=self._save_gif, args=[self._moments], daemon=True).start()
        self._screen.wake_sender()

    def _save_gif(self, moments: list[Moment]) -> None:
        from kit.screens.gif import to_gif
        from kit.storage import write_atomically

        try:
            data = to_gif(moments, SECONDS)
            paths = (Path(f"replay-{number}.gif") for number in itertools.count(1))
            path = next(path for path in paths if not path.exists())
            write_atomically(path, data)
            self._note = f"Saved as {path} in the folder {Path.cwd().name}."
        except (OSError, MemoryError) as error:
            self._note = f"The GIF could not be saved: {error}"
        self._screen.wake_sender()
