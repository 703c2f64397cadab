"""The widgets around a canvas, and the outputs of a cell that hold them."""

import base64
import logging
from collections import deque
from collections.abc import Iterable
from importlib.resources import files
from typing import Any

import anywidget
import traitlets
from IPython.display import DisplayHandle

from kit.screens.frame import Frame
from kit.screens.live.kernel import Kernel

_BLANK = {"text/plain": ""}
_disposed: deque[str] = deque(maxlen=500)


def _is_about_open_widget(record: logging.LogRecord) -> bool:
    """The page may write to a widget that has just closed, and the warning would show in a cell."""
    return not (isinstance(record.args, tuple) and any(arg in _disposed for arg in record.args))


logging.getLogger("Comm").addFilter(_is_about_open_widget)


def _static(*names: str) -> str:
    folder = files(__package__) / "static"
    return "\n".join((folder / name).read_text(encoding="utf-8") for name in names)


class _Panel(anywidget.AnyWidget):
    """A widget that shows `state` and answers with messages."""

    _css = _static("kit.css")
    state: Any = traitlets.Dict().tag(sync=True)


class WindowControls(_Panel):
    """A window's title bar, text boxes, touch keys and rewind slider."""

    _esm = _static("dom.js", "keyboard.js", "pointer.js", "fields.js", "rewind.js", "window.js")
    timeline: Any = traitlets.List().tag(sync=True)


class PlayControls(_Panel):
    """The start screen of `play`, its buttons, and what the game has printed."""

    _esm = _static("dom.js", "play_area.js")
    poster: Any = traitlets.Unicode().tag(sync=True)


def dispose(widgets: Iterable[Any], kernel: Kernel) -> None:
    """Close widgets, and stop listening to them."""
    for widget in widgets:
        if widget.comm is not None:
            kernel.handlers.pop(widget.model_id, None)
            _disposed.append(widget.model_id)
            widget.close()


class CellOutputs:
    """Two outputs of the running cell: a still picture, and a widget that hides it while it lives.

    A widget is not saved with a notebook. The picture is.
    """

    def __init__(self) -> None:
        self._still, self._live = DisplayHandle(), DisplayHandle()
        self._still.display(_BLANK, raw=True)
        self._live.display(_BLANK, raw=True)

    def show(self, widget: Any) -> None:
        """Put a window's widget in place."""
        self._live.update(widget._repr_mimebundle_() | _BLANK, raw=True)

    def remove(self, widget: Any) -> None:
        """Take it away again."""
        self._live.update(_BLANK, raw=True)

    def keep(self, frame: Frame, title: str) -> str:
        """Make `frame` the still picture, and give it as a PNG in Base64."""
        from kit.screens.raster import to_png

        png = base64.b64encode(to_png(frame)).decode("ascii")
        bundle = {"image/png": png, "text/plain": f"The last picture in the window {title!r}"}
        metadata = {"image/png": {"alt": bundle["text/plain"]}}
        self._still.update(bundle, raw=True, metadata=metadata)
        return png
