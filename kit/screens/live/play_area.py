"""Where `play` puts a game: a start screen, the game's windows, and what it prints."""

import io
from typing import Any

from ipywidgets import Box, Layout

from kit.screens.clock import real_clock
from kit.screens.frame import Frame
from kit.screens.live.audience import Presence
from kit.screens.live.kernel import Handler, Kernel
from kit.screens.live.outputs import CellOutputs
from kit.screens.live.widgets import PlayControls, dispose

KEPT_CHARACTERS = 10_000


class _PrintedTail(io.TextIOBase):
    """The end of what has been printed: a loop that prints every tick must not flood the page."""

    encoding = "utf-8"

    def __init__(self) -> None:
        self.clear()

    def clear(self) -> None:
        self._text, self._cut = "", False

    def write(self, text: str) -> int:
        self._text += text
        if len(self._text) > 2 * KEPT_CHARACTERS:
            self._text, self._cut = self._text[-KEPT_CHARACTERS:], True
        return len(text)

    def shown(self) -> str:
        text = "(earlier lines are left out)\n" * self._cut + self._text
        return text.encode("utf-8", "replace").decode("utf-8")


class PlayArea:
    """Shows itself in the running cell, and gives its buttons' messages to `on_message`.

    `taped` is whether the game has an earlier run to replay.
    """

    def __init__(self, kernel: Kernel, title: str, on_message: Handler, taped: bool) -> None:
        self.printed = _PrintedTail()
        self.state = {"title": title, "status": "ready", "printed": "", "said": "", "asking": False}
        self.state["taped"] = taped
        self.presence = Presence()
        self._kernel = kernel
        self._printed_at = 0.0
        self._layout = Layout()
        self._controls = PlayControls(state=dict(self.state), layout=self._layout)
        classes = ["kit-play-area", "kit-live"]
        self._box = Box([self._controls.panel], layout=self._layout, _dom_classes=classes)
        self._outputs = CellOutputs(title)
        self._outputs.show(self._box)
        kernel.handlers[self._controls.model_id] = on_message

    def show(self, widget: Any) -> None:
        """Add a window's widget, after the others."""
        if self._box.comm:
            # The controls stay first, or the page would make them afresh. The CSS shows them last.
            self._box.children = [*self._box.children, widget]

    def remove(self, widget: Any) -> None:
        """Take it away again."""
        if self._box.comm:
            self._box.children = [each for each in self._box.children if each is not widget]

    def keep(self, frame: Frame, title: str, controls: Any) -> None:
        """Keep a game's last picture, for the saved notebook and for the start screen."""
        self._outputs.keep(frame, title, self._controls)

    def close(self) -> None:
        """Free the widgets: the cell has been run again or deleted."""
        dispose([self._box, self._controls.panel, self._controls, self._layout], self._kernel)

    def send_due(self) -> None:
        """Show what has been printed, ten times a second at most."""
        if real_clock() - self._printed_at > 0.1:
            self._printed_at = real_clock()
            self.update()

    def update(self, **changes: Any) -> None:
        """Change the state, and send it to the page."""
        self.state.update(changes, printed=self.printed.shown())
        if self.state != self._controls.state:
            self._controls.state = dict(self.state)
