"""Puts whole frames on an ipycanvas canvas, one message each."""

import io
import math
from dataclasses import dataclass
from typing import Any

from ipycanvas import Canvas
from ipycanvas.canvas import _CanvasManager

from kit.screens.css import css_color
from kit.screens.frame import Bitmap, Frame, shared_layers
from kit.screens.live.commands import Commands

# Past either of these, a hidden canvas that the frame does not use is given another bitmap.
ENOUGH_SLOTS = 128
ENOUGH_PIXELS = 3_000_000


@dataclass
class _BitmapCanvas:
    """A hidden canvas that holds a bitmap, so that the browser decodes it only once."""

    canvas: Any
    reference: str
    size: tuple[int, int]
    bitmap: Bitmap | None = None
    used: int = 0


def _reference(canvas: Any) -> str:
    return f"IPY_MODEL_{canvas.model_id}"


class Painter:
    """A window's canvases. Use from one thread at a time."""

    def __init__(self, width: int, height: int, layout: Any) -> None:
        # A manager of its own: the shared one has no lock, and one error stops all its canvases.
        self._manager = _CanvasManager()
        self._layout = layout
        self._size = (width, height)
        self._ratio = 1.0
        self.canvas = self._new_canvas(width, height)
        self._backdrop = self._new_canvas(width, height)
        self._on_backdrop: Frame | None = None
        self._slots: list[_BitmapCanvas] = []
        self._holding: dict[Bitmap, _BitmapCanvas] = {}
        self._uploads = Commands()
        self._frames = 0

    def widgets(self) -> list[Any]:
        """Everything to close when the window goes."""
        return [self.canvas, self._backdrop, *(slot.canvas for slot in self._slots), self._manager]

    def reset(self, ratio: float) -> None:
        """Start afresh for a page with blank canvases and `ratio` pixels to a CSS pixel."""
        self._ratio = max(1, min(ratio, 3, 4096 / max(self._size)))
        for canvas in (self.canvas, self._backdrop):
            canvas.width, canvas.height = (round(side * self._ratio) for side in self._size)
        self._on_backdrop, self._holding = None, {}
        for slot in self._slots:
            slot.bitmap = None

    def paint(self, frame: Frame) -> None:
        """Send one frame."""
        self._frames += 1
        self._uploads, commands = Commands(), Commands(self._canvas_holding)
        if frame.still:
            self._paint_backdrop(commands, frame)
        # Every frame names its canvas: after a reload, the page has no current one.
        commands.switch(_reference(self.canvas), self._ratio)
        if frame.still:
            size = (self._backdrop.width / self._ratio, self._backdrop.height / self._ratio)
            commands.add("drawImage", _reference(self._backdrop), 0, 0, *size)
        else:
            self._paint_background(commands, frame)
        commands.draw(frame.front())
        text = f"[{','.join(self._uploads.list + commands.list)}]"
        buffers = [text.encode("ascii"), *self._uploads.buffers, *commands.buffers]
        self._manager.send({"dtype": "uint8"}, buffers)
        if frame.still:
            self._on_backdrop = frame

    def _paint_backdrop(self, commands: Commands, frame: Frame) -> None:
        kept = shared_layers(self._on_backdrop, frame)
        if kept < len(frame.still):
            commands.switch(_reference(self._backdrop), self._ratio)
            if kept < 0:
                self._paint_background(commands, frame)
            for layer in frame.still[max(kept, 0) :]:
                commands.draw(layer)

    @staticmethod
    def _paint_background(commands: Commands, frame: Frame) -> None:
        commands.set("fill_style", css_color(frame.background))
        commands.add("fillRect", 0, 0, frame.width + 1, frame.height + 1)

    def _canvas_holding(self, bitmap: Bitmap) -> tuple[str, int, int]:
        slot = self._holding.get(bitmap) or self._upload(bitmap)
        slot.used = self._frames
        return slot.reference, *slot.size

    def _upload(self, bitmap: Bitmap) -> _BitmapCanvas:
        # Slots are reused and never closed or resized: that would overtake frames still on the way.
        width, height = (-(-side // 32) * 32 for side in bitmap.image.size)
        size, pixels = (width, height), sum(math.prod(slot.size) for slot in self._slots)
        full = len(self._slots) >= ENOUGH_SLOTS or pixels >= ENOUGH_PIXELS
        spare = [
            slot
            for slot in self._slots
            if slot.size == size
            and (slot.bitmap is None or (full and self._frames - slot.used > 1))
        ]
        if not spare:
            canvas = self._new_canvas(*size)
            self._slots.append(_BitmapCanvas(canvas, _reference(canvas), size))
        slot = min(spare, key=lambda each: each.used) if spare else self._slots[-1]
        if slot.bitmap:
            del self._holding[slot.bitmap]
        slot.bitmap, self._holding[bitmap] = bitmap, slot
        file = io.BytesIO()
        bitmap.image.save(file, "PNG", compress_level=1)
        self._uploads.switch(slot.reference, 1)
        self._uploads.add("clearRect", 0, 0, *size)
        self._uploads.attach("putImageData", (0, 0), [file.getvalue()])
        return slot

    def _new_canvas(self, width: int, height: int) -> Any:
        return Canvas(
            width=width,
            height=height,
            layout=self._layout,
            _canvas_manager=self._manager,
            _send_client_ready_event=False,
        )
