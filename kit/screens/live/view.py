"""One window's widgets in the page: what is sent to them, and what they send back."""

from collections.abc import Callable
from typing import Any

from ipyevents import Event as DomEvents
from ipywidgets import Box, Layout

from kit.screens import keys
from kit.screens.events import Close, Event, Key, Pointer, Typed
from kit.screens.frame import Frame
from kit.screens.live.kernel import Kernel
from kit.screens.live.pacing import FlowControl
from kit.screens.live.painter import Painter
from kit.screens.live.widgets import WindowControls, dispose


class View:
    """Gives input to `on_event`, and any other message from the page to `on_message`."""

    def __init__(
        self,
        size: tuple[int, int],
        state: dict[str, Any],
        kernel: Kernel,
        on_event: Callable[[Event], None],
        on_message: Callable[[dict[str, Any]], None],
    ) -> None:
        self._kernel, self._on_event, self._on_message = kernel, on_event, on_message
        layout = Layout()
        self._painter = Painter(*size, layout)
        self.controls = WindowControls(state=state, layout=layout)
        # keyboard.js decides which keys are the game's, and shows ipyevents just those.
        key_source = Box(layout=layout, _dom_classes=["kit-key-source"], _view_count=0)
        listener = DomEvents(source=key_source, watched_events=["keydown", "keyup"])
        children = [self.controls.panel, self._painter.canvas, key_source]
        self.box = Box(children, layout=layout, _dom_classes=["kit-window", "kit-live"])
        self._others = [listener, self.controls.panel, self.controls, key_source, layout]
        self._flow: FlowControl | None = None  # until the page says hello
        self._ratio: float | None = None
        self._resized = False
        self._shown: Frame | None = None
        kernel.handlers[self.controls.model_id] = self._from_controls
        kernel.handlers[listener.model_id] = self._from_ipyevents
        kernel.handlers[key_source.model_id] = lambda content: None

    def close(self) -> None:
        """Take the widgets out of the page and the kernel."""
        dispose([self.box, *self._painter.widgets(), *self._others], self._kernel)

    def is_seen(self) -> bool:
        """Whether a page has the window."""
        return self._flow is not None or self._ratio is not None

    def has_sent(self, frame: Frame) -> bool:
        """Whether `frame` is the last that the page was sent."""
        return frame is self._shown

    def show(self, frame: Frame) -> bool:
        """Send `frame` if the page is ready for it. Gives whether it is still to be sent."""
        if (ratio := self._ratio) is not None:
            self._ratio, self._shown, self._flow = None, None, FlowControl()
            self._painter.reset(ratio)
            self._resized = True
            # Resizing clears a canvas, and can be overtaken by a frame: wait for it to happen.
            self.controls.send({"receipt": 0})
        flow = self._flow
        if flow is None or self._resized or frame is self._shown:
            return False
        if flow.has_room():
            self._shown = frame
            self._painter.paint(frame)
            flow.note_sent()
        if (number := flow.ask()) is not None:
            self.controls.send({"receipt": number})
        return frame is not self._shown

    def _from_ipyevents(self, event: dict[str, Any]) -> None:
        name = keys.from_browser(event["key"], event["code"])
        down = event["type"] == "keydown"
        self._on_event(Key(name, event["code"] or name.lower(), down, bool(event["repeat"])))

    def _from_controls(self, message: dict[str, Any]) -> None:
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
            case {"receipt": number} if self._flow:
                self._flow.receive(number)
        return self._on_message(message)


def window_state(title: str, width: int, height: int) -> dict[str, Any]:
    """A window in which nothing is running, as window.js wants it."""
    idle = dict.fromkeys(("running", "stoppable", "playing", "listening", "tracking"), False)
    size = {"width": width, "height": height}
    return {"title": title, "closed": True, "touchKeys": [], "fields": [], "note": ""} | size | idle
