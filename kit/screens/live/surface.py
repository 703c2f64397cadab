"""One window on the live screen: its frames, its events and its rewind."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable
from typing import Any

from kit.screens import keys
from kit.screens.base import Source, Surface, Wants
from kit.screens.clock import real_clock
from kit.screens.css import field_state
from kit.screens.events import Close, Event, Key, Pointer, Typed
from kit.screens.history import History
from kit.screens.live.audience import Pages
from kit.screens.live.kernel import Kernel
from kit.screens.live.outputs import CellOutputs
from kit.screens.live.pacing import TICK, FrameRateLimit, FrameTaker
from kit.screens.live.play_area import PlayArea
from kit.screens.live.rewind import Rewind
from kit.screens.live.run import Run
from kit.screens.live.view import View, window_state
from kit.screens.recording.showing import Showing

FEWEST_TO_REWIND = 5


def _is_press(event: Event) -> bool:
    clicked = isinstance(event, Pointer) and event.action == "down"
    return clicked or (isinstance(event, Key) and event.down)


class LiveSurface(Surface):
    """After its run a window can be rewound, until a newer window leaves it a still picture.

    When a later cell draws in it or asks it for input, it calls `join` to be part of that run.
    """

    history: History

    def __init__(
        self,
        owner: Any,
        source: Source,
        title: str,
        kernel: Kernel,
        place: CellOutputs | PlayArea,
        join: Callable[[LiveSurface], Run[LiveSurface]],
    ) -> None:
        super().__init__(owner, source, title)
        self.history = History()
        source.trace()
        self.frames = FrameTaker(source, kernel, self.history)
        self.run: Run[LiveSurface] | None = None
        self.view: View | None = None
        self.place = place
        self._kernel, self._join = kernel, join
        self._lock = kernel.new_lock()
        self._rate_limit = FrameRateLimit()
        self._frame = self.frames.latest[0]
        self._tracking = False
        self._touch_keys: tuple[str, ...] = keys.FOR_TOUCH
        self._rewind: Rewind | None = None
        self._note = ""
        self._pages = Pages()

    # For the running code

    def join_run(self, run: Run[LiveSurface]) -> None:
        """Become part of the running code."""
        with self._lock:
            self.source.watcher = None
            self.run, self._rewind, self._note, self.history.failure = run, None, "", None
            if self.view is None:
                size = (self.source.width, self.source.height)
                self.view = View(
                    size, self._state(), self._kernel, self._on_event, self._on_message
                )
                self.place.show(self.view.box)
            self._set_rewind(None)
        run.surfaces.append(self)

    def leave_run(self) -> None:
        """The code is done with the window for now: keep its picture and offer the rewind."""
        with self._lock:
            if self.run is None or self.view is None:
                return
            self.record()
            controls = self.view.controls
            self.run.surfaces.remove(self)
            self.run, self._tracking, self._frame = None, False, self.frames.latest[0]
            if not self.closed:
                self.source.watcher = lambda key: self._join(self)
            self._offer_rewind()
        self._kernel.send_soon()
        self.place.keep(self._frame, self.title, controls)

    def note_error(self, error: BaseException) -> None:
        """End the history at `error`, whether or not the program has closed the window."""
        with self._lock:
            self.record()
            self.history.fail(error)
            if self.run is None:
                self._offer_rewind()
        self._kernel.send_soon()

    def _offer_rewind(self) -> None:
        recording = self.history.recording(self.title)
        if recording.failure or len(recording.moments) >= FEWEST_TO_REWIND:
            self._set_rewind(Rewind(Showing(recording), self._kernel))

    def _set_rewind(self, rewind: Rewind | None) -> None:
        self._rewind = rewind
        if self.view:
            controls = self.view.controls
            controls.timeline, controls.detail, controls.plot = {}, {}, {}

    def close_widgets(self) -> None:
        """Leave only the still picture."""
        with self._lock:
            view, self.view, self._rewind = self.view, None, None
            if view:
                self.place.remove(view.box)
                view.close()

    def is_up_to_date(self) -> bool:
        """Whether the latest frame has been sent, if there is anywhere to send it."""
        return self.view is None or self.view.has_sent(self.frames.latest[0])

    def listen(self, wants: Wants) -> None:
        run = self._join(self)
        run.wants_input |= wants != "nothing"
        if (wants == "keys" and not run.wants_keys) or (wants == "pointer" and not self._tracking):
            run.wants_keys |= wants == "keys"
            self._tracking |= wants == "pointer"
            self._kernel.send_soon()

    def flush(self) -> None:
        self._join(self).stopper.checkpoint()
        self.frames.end_tick()

    def record(self) -> None:
        if self.run:
            self.frames.take(last=True)

    def retitle(self, title: str) -> None:
        super().retitle(title)
        self._kernel.send_soon()

    def offer_keys(self, names: Iterable[str]) -> None:
        self._touch_keys = tuple(names)

    def close(self) -> None:
        super().close()
        self.source.watcher = None
        if run := self.run:
            with run.stopper.shielded():
                self.leave_run()
                run.spare_place = self.place
        self._kernel.send_soon()

    # For the sender

    def send_due(self) -> float:
        """Send what is due. Gives the time to call again by."""
        with self._lock:
            view, now = self.view, real_clock()
            if view is None:
                return math.inf
            again = math.inf
            if self.run:
                self.frames.take_if_overdue()
                again = now + TICK
            frame, taken = self.frames.latest
            fresh = frame is not self._frame
            if fresh and (due := self._rate_limit.due(taken)) > real_clock():
                fresh, again = False, min(again, due)
            elif fresh:
                self._rate_limit.note_sent(due)
                self._frame = frame
            if rewind := self._rewind:
                again = min(again, rewind.send_due(view))
            elif view.show(self._frame):
                again = min(again, now + 1)
            if (state := self._state()) != view.controls.state:
                view.controls.state = state
            return again

    def report(self, error: Exception) -> None:
        """Say under the window that a frame could not be drawn."""
        self._note = f"This window could not be drawn: {error}"
        if self.view:
            self.view.controls.state = self._state()

    def _state(self) -> dict[str, Any]:
        run = self.run
        return window_state(self.title, self.source.width, self.source.height) | {
            "running": run is not None,
            "closed": self.closed,
            "stoppable": run is not None and run.area is None,
            "playing": run is not None and run.wants_input,
            "listening": run is not None and run.wants_keys,
            "tracking": self._tracking,
            "touchKeys": [keys.to_browser(name) for name in self._touch_keys],
            "fields": [] if self.closed else [field_state(field) for field in self._frame.fields],
            "note": self._note,
        }

    # For messages from the page

    def _on_event(self, event: Event) -> None:
        run, target = self.run, self
        if run and run.area and run.area.presence.is_deaf() and _is_press(event):
            return
        if isinstance(event, Key) and run:  # as on the desktop, the newest window gets the keys
            target = (run.surfaces or [self])[-1]
        if isinstance(event, Close) and run:
            run.close_clicked = True
        # What was pressed while nothing was running is not meant for the next cell.
        if run or isinstance(event, Typed) or (isinstance(event, Key) and not event.down):
            target.receive(event)

    def _on_message(self, message: dict[str, Any]) -> None:
        match message:
            case {"stop": _} if self.run:
                self.run.stopper.request()
            case _ if self._pages.is_last_to_go(message) and (run := self.run) and not run.area:
                self._kernel.keep_queued_cells()
                run.stopper.request()
            case _ if rewind := self._rewind:
                rewind.on_message(message)
        self._kernel.send_soon()
