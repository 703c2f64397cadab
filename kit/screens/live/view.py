"""One window's widgets in the page: what is sent to them, and what they send back."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from ipyevents import Event as DomEvents
from ipywidgets import Box, Layout

from kit.screens import keys
from kit.screens.events import Close, Event, Key, Pointer, Typed
from kit.screens.frame import Field, Frame
from kit.screens.live.bridge import Bridge
from kit.screens.live.commands import css_color, css_font
from kit.screens.live.pacing import Receipts
from kit.screens.live.painter import Painter
from kit.screens.live.widgets import Bezel, dispose


class View:
    """Gives input to `on_event`, and any other message from the page to `on_message`."""

    def __init__(
        self,
        size: tuple[int, int],
        state: dict[str, Any],
        bridge: Bridge,
        on_event: Callable[[Event], None],
        on_message: Callable[[dict[str, Any]], None],
    ) -> None:
        self._bridge, self._on_event, self._on_message = bridge, on_event, on_message
        layout = Layout()
        self._painter = Painter(*size, layout)
        self.bezel = Bezel(state=state, layout=layout)
        # keyboard.js decides which keys are the game's, and shows ipyevents just those.
        ear = Box(layout=layout, _dom_classes=["kit-ear"], _view_count=0)
        listener = DomEvents(source=ear, watched_events=["keydown", "keyup"])
        children = [self.bezel, self._painter.canvas, ear]
        self.box = Box(children, layout=layout, _dom_classes=["kit-window", "kit-live"])
        self._others = [listener, self.bezel, ear, layout]
        self._receipts: Receipts | None = None  # until the page says hello
        self._ratio: float | None = None
        self._resized = False
        self._shown: Frame | None = None
        bridge.handlers[self.bezel.model_id] = self._from_bezel
        bridge.handlers[listener.model_id] = self._from_ipyevents
        bridge.handlers[ear.model_id] = lambda content: None

    def close(self) -> None:
        """Take the widgets out of the page and the kernel."""
        dispose([self.box, *self._painter.widgets(), *self._others], self._bridge)

    def show(self, frame: Frame) -> bool:
        """Send `frame` if the page is ready for it. Gives whether it is still to be sent."""
        if (ratio := self._ratio) is not None:
            self._ratio, self._shown, self._receipts = None, None, Receipts()
            self._painter.reset(ratio)
            self._resized = True
            # Resizing clears a canvas, and can be overtaken by a frame: wait for it to happen.
            self.bezel.send({"receipt": 0})
        receipts = self._receipts
        if receipts is None or self._resized or frame is self._shown:
            return False
        if receipts.is_open():
            self._shown = frame
            self._painter.paint(frame)
            receipts.count()
        if (number := receipts.ask()) is not None:
            self.bezel.send({"receipt": number})
        return frame is not self._shown

    def _from_ipyevents(self, event: dict[str, Any]) -> None:
        name = keys.from_browser(event["key"], event["code"])
        down = event["type"] == "keydown"
        self._on_event(Key(name, event["code"] or name.lower(), down, bool(event["repeat"])))

    def _from_bezel(self, message: dict[str, Any]) -> None:
        match message:
            case {"pointer": action, "x": x, "y": y}:
                return self._on_event(Pointer(action, float(x), float(y)))
            case {"typed": text, "field": field, "revision": revision}:
                return self._on_event(Typed(str(text), field, revision))
            case {"close": _}:
                return self._on_event(Close())
            case {"hello": ratio}:
                self._ratio = float(ratio)
            case {"receipt": 0}:
                self._resized = False
            case {"receipt": number} if self._receipts:
                self._receipts.receive(number)
        return self._on_message(message)


def describe(field: Field) -> dict[str, Any]:
    """A field as fields.js wants it."""
    style = {"color": css_color(field.color), "fill": css_color(field.fill)}
    return field._asdict() | style | {"font": css_font(field.font), "size": field.font.size}
