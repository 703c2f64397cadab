"""The outputs of a cell that hold a game, and what is left of them in a saved notebook."""

import base64
import html
from typing import Any

from IPython.display import DisplayHandle

from kit.screens.frame import Frame
from kit.screens.live.widgets import static

_BLANK = {"text/plain": ""}
_AGAIN = "run any cells above, and then this one (click it and press Shift+Enter)."
# Inline, because a notebook from another computer is not trusted, and loses its style sheets.
_CARD = (
    "max-width: 372px; padding: 16px; border-radius: 8px; text-align: center;"
    " color: #ffffff; background-color: #1b2a52"
)


class CellOutputs:
    """Three outputs of the running cell: a still picture, a note, and a widget that hides both.

    A widget is not saved with a notebook. The picture is, and so is the note, which says how to
    run the cell again and hides JupyterLab's complaint about the missing widget.
    """

    def __init__(self, title: str | None = None, quiet: bool = False) -> None:
        """With the `title` of a game, the note is its start card. If `quiet`, it has no words."""
        self._title, self._quiet = title, quiet
        self._still, self._note, self._live = DisplayHandle(), DisplayHandle(), DisplayHandle()
        self._mark = {"kit_still": self._still.display_id}
        self._still.display(_BLANK, raw=True, metadata=self._mark)
        self._note.display(_BLANK, raw=True)
        self._live.display(_BLANK, raw=True)

    def show(self, widget: Any) -> None:
        """Put a window's widget in place."""
        if self._title is None:
            words = "" if self._quiet else f"To open this window again, {_AGAIN}"
            note = f'<div class="kit-saved">{words}</div>'
        else:
            words = f"To play, {_AGAIN}"
            name = f'<b style="font-size: 20px">{html.escape(self._title)}</b>'
            note = f'<div class="kit-saved" style="{_CARD}">{name}<br>{words}</div>'
        sheet = f"<style>{static('saved.css')}</style>"
        self._note.update({"text/html": note + sheet, "text/plain": words}, raw=True)
        self._live.update(widget._repr_mimebundle_() | _BLANK, raw=True)

    def remove(self, widget: Any) -> None:
        """Take it away again."""
        self._note.update(_BLANK, raw=True)
        self._live.update(_BLANK, raw=True)

    def keep(self, frame: Frame, title: str, controls: Any) -> None:
        """Make `frame` the still picture.

        A reloaded page no longer takes updates to its outputs, so `controls` writes it there too.
        """
        from kit.screens.raster import to_png

        png = base64.b64encode(to_png(frame)).decode("ascii")
        bundle = {"image/png": png, "text/plain": f"The last picture in the window {title!r}"}
        metadata = {"image/png": {"alt": bundle["text/plain"]}, **self._mark}
        self._still.update(bundle, raw=True, metadata=metadata)
        controls.still = {"output_type": "display_data", "data": bundle, "metadata": metadata}
