"""The widgets around a canvas."""

import functools
import logging
import uuid
from collections.abc import Iterable
from importlib.resources import files
from typing import Any

import anywidget
import ipywidgets
import traitlets

from kit import mode
from kit.screens.live.kernel import Kernel

# The BroadcastChannel on which the page writes to a kernel that is in the browser too.
CHANNEL = f"kit-{uuid.uuid4()}" if mode.in_browser() else ""

# A page may write to a widget that has closed, and the warning would show under a game.
logging.getLogger("Comm").addFilter(lambda record: not str(record.msg).startswith("No such comm"))


@functools.cache
def static(*names: str) -> str:
    """These files of the folder `static`, joined."""
    folder = files(__package__) / "static"
    return "\n".join((folder / name).read_text(encoding="utf-8") for name in names)


_SHARED = ("dom.js", "connection.js", "key_guard.js", "fit.js")
_INPUT = ("keyboard.js", "pointer.js", "fields.js")
_VIEWER = ("slider.js", "variables.js", "plot.js", "source.js", "viewer.js")


class _Panel(anywidget.AnyWidget):
    """Runs a script in the page, for the controls with this id."""

    _css = static("kit.css", "viewer.css")
    controls_id: Any = traitlets.Unicode().tag(sync=True)
    channel: Any = traitlets.Unicode(CHANNEL).tag(sync=True)


class _WindowPanel(_Panel):
    _esm = static(*_SHARED, *_INPUT, "mute.js", *_VIEWER, "window.js")


class _PlayPanel(_Panel):
    _esm = static(*_SHARED, "play_area.js")


class _OfferPanel(_Panel):
    _esm = static("dom.js", "connection.js", "offer.js")


class _SpeakerPanel(_Panel):
    _esm = static("dom.js", "connection.js", "mute.js", "synth.js", "speaker.js")


class _Controls(ipywidgets.Widget):  # type: ignore[misc]
    """Holds `state` and carries messages, for a `panel` that shows them.

    The panel cannot do that itself: if its script takes over two seconds to load, anywidget drops
    every message to it from then on.
    """

    state: Any = traitlets.Dict().tag(sync=True)
    still: Any = traitlets.Dict().tag(sync=True)
    _panel_class: type[_Panel]

    def __init__(self, state: dict[str, Any], layout: Any) -> None:
        super().__init__(state=state)
        self.panel = self._panel_class(controls_id=self.model_id, layout=layout)


class WindowControls(_Controls):
    """A window's title bar, text boxes, touch keys and viewer."""

    _panel_class = _WindowPanel
    timeline: Any = traitlets.Dict().tag(sync=True)  # what holds for the whole recording
    detail: Any = traitlets.Dict().tag(sync=True)  # the moment that is shown
    plot: Any = traitlets.Dict().tag(sync=True)


class OfferControls(_Controls):
    """A button that opens a viewer."""

    _panel_class = _OfferPanel


class PlayControls(_Controls):
    """The start screen of `play`, its buttons, and what the game has printed."""

    _panel_class = _PlayPanel


class SpeakerControls(_Controls):
    """Carries sounds. It is never shown."""

    _panel_class = _SpeakerPanel


def dispose(widgets: Iterable[Any], kernel: Kernel) -> None:
    """Close widgets, and stop listening to them."""
    for widget in widgets:
        if widget.comm is not None:
            kernel.handlers.pop(widget.model_id, None)
            widget.close()
