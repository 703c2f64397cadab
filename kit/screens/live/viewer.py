"""The viewer for a recording that no window of this kernel has just made."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Any

from ipywidgets import Box, Layout

from kit.screens.live.kernel import Kernel
from kit.screens.live.outputs import CellOutputs
from kit.screens.live.play_area import PlayArea
from kit.screens.live.rewind import Rewind
from kit.screens.live.view import View, window_state
from kit.screens.live.widgets import OfferControls, dispose
from kit.screens.recording.showing import Showing

# Makes what is to be shown, or says why there is nothing.
Maker = Callable[[], Showing | str]


class Viewer:
    """Shows a recording in a play area or else the running cell: at once, or behind a button."""

    def __init__(
        self, kernel: Kernel, showing: Showing | Maker, button: str, area: PlayArea | None
    ) -> None:
        self.cell, self.area = kernel.current_cell(), area
        self._kernel, self._showing = kernel, showing
        self._lock = kernel.new_lock()
        self._opened: tuple[View, Rewind] | None = None
        self._layout = Layout()
        state = {"label": button, "busy": False, "said": ""}
        self._offer = OfferControls(state=state, layout=self._layout)
        classes = ["kit-stage", "kit-live"]
        self._box = Box([self._offer.panel], layout=self._layout, _dom_classes=classes)
        kernel.handlers[self._offer.model_id] = self._on_offer
        self._place = area or CellOutputs(quiet=bool(button))
        if not button:
            self._open()
        self._place.show(self._box)

    def close(self) -> None:
        """Take the widgets away, and let go of the recording."""
        with self._lock:
            opened, self._opened = self._opened, None
            self._place.remove(self._box)
            if opened:
                opened[0].close()
            dispose([self._box, self._offer.panel, self._offer, self._layout], self._kernel)

    def send_due(self) -> float:
        """Send what is due. Gives the time to call again by."""
        with self._lock:
            return self._opened[1].send_due(self._opened[0]) if self._opened else math.inf

    def report(self, error: Exception) -> None:
        """Say that the recording could not be shown."""
        self._update(said=f"This could not be shown: {error}")

    def _update(self, **changes: Any) -> None:
        self._offer.state = self._offer.state | changes

    def _on_offer(self, message: dict[str, Any]) -> None:
        if "open" in message and not (self._opened or self._offer.state["busy"]):
            self._update(busy=True, said="")
            self.cell.run_later(self._open)

    def _open(self) -> None:
        if self._box.comm is None:  # its cell has been run again since the click
            return
        try:
            showing = self._showing if isinstance(self._showing, Showing) else self._showing()
        finally:
            self._update(busy=False)
        if isinstance(showing, str):
            return self._update(said=showing)
        recording = showing.recording
        if not recording.moments:
            return self._update(said="Nothing was recorded.")
        rewind = Rewind(showing, self._kernel)

        def on_message(message: dict[str, Any]) -> None:
            rewind.on_message(message)
            self._kernel.send_soon()

        size = (recording.width or 1, recording.height or 1)
        state = window_state(recording.title, *size)
        view = View(size, state, self._kernel, lambda event: None, on_message)
        self._update(label="")
        self._box.children = [self._offer.panel, view.box]
        self._opened = view, rewind
        return self._kernel.send_soon()
