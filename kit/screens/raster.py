"""Draws a frame with Pillow."""

from __future__ import annotations

import functools
import io
import math
from collections.abc import Iterable

from PIL import Image, ImageDraw

from kit.screens.fonts import typeface
from kit.screens.frame import (
    Bitmap,
    Box,
    Color,
    Dots,
    Ellipse,
    Frame,
    Group,
    Label,
    Mark,
    Path,
    Picture,
    shared_layers,
)

_FAR = 30_000  # Pillow's time and memory grow with a shape's size, also beyond the image


class Raster:
    """Draws one window's frames, `scale` pixels to a window pixel, keeping the still layers."""

    def __init__(self, scale: int = 1) -> None:
        # Pillow does not smooth edges, so draw larger and shrink.
        self._shrink = 2
        self._scale = scale * self._shrink
        self._last: Frame | None = None
        self._backdrop = Image.new("RGB", (1, 1))

    def draw(self, frame: Frame) -> Image.Image:
        """The frame as an RGB image."""
        kept = shared_layers(self._last, frame)
        if kept < 0:
            size = (frame.width * self._scale, frame.height * self._scale)
            self._backdrop = Image.new("RGB", size, frame.background[:3])
        for layer in frame.still[max(kept, 0) :]:
            _Sheet(self._backdrop, self._scale).draw(layer)
        self._last = frame
        image = self._backdrop.copy()
        _Sheet(image, self._scale).draw(frame.front())
        return image.reduce(self._shrink)


def to_png(frame: Frame) -> bytes:
    """The frame as a PNG file."""
    file = io.BytesIO()
    Raster().draw(frame).save(file, "PNG", compress_level=3)
    return file.getvalue()


@functools.lru_cache(maxsize=32)
def _resized(bitmap: Bitmap, width: int, height: int) -> Image.Image:
    return bitmap.image.resize((width, height), Image.Resampling.BILINEAR)


class _Sheet:
    def __init__(self, image: Image.Image, scale: int) -> None:
        self.image = image
        self.pencil = ImageDraw.Draw(image, "RGBA")
        self.scale = scale

    def draw(self, marks: Iterable[Mark]) -> None:
        for mark in marks:
            match mark:
                case Box() | Ellipse():
                    self._outlined(mark)
                case Path():
                    self._path(mark)
                case Label():
                    self._label(mark)
                case Picture():
                    self._picture(mark)
                case Dots():
                    self._dots(mark)
                case Group():
                    self.draw(mark.marks)

    def _bounds(self, x: float, y: float, rx: float, ry: float) -> list[int] | None:
        """The first and last pixels covered, or None if there are none in the image."""
        scale = self.scale
        left, top = (x - rx) * scale, (y - ry) * scale
        right, bottom = (x + rx) * scale, (y + ry) * scale
        if not (right > 0 and bottom > 0 and left < self.image.width and top < self.image.height):
            return None
        box = [
            math.floor(max(left, -_FAR) + 0.5),
            math.floor(max(top, -_FAR) + 0.5),
            math.floor(min(right, _FAR) + 0.5) - 1,
            math.floor(min(bottom, _FAR) + 0.5) - 1,
        ]
        return box if box[2] >= box[0] and box[3] >= box[1] else None

    def _outlined(self, mark: Box | Ellipse) -> None:
        pen, x, y, rx, ry = mark
        shape = self.pencil.rectangle if isinstance(mark, Box) else self.pencil.ellipse
        if pen.fill and (box := self._bounds(x, y, rx, ry)):
            shape(box, fill=pen.fill)
        half = pen.width / 2
        if pen.outline and (box := self._bounds(x, y, rx + half, ry + half)):
            if min(rx, ry) <= half:
                shape(box, fill=pen.outline)
            else:
                shape(box, outline=pen.outline, width=self._thickness(pen.width))

    def _thickness(self, width: float) -> int:
        return max(1, round(width * self.scale))

    def _path(self, mark: Path) -> None:
        scale, pen = self.scale, mark.pen
        points = [(_near(x * scale), _near(y * scale)) for x, y in mark.points]
        if pen.fill and len(points) > 2:
            self.pencil.polygon([(x - 0.01, y - 0.01) for x, y in points], fill=pen.fill)
        if pen.outline and len(points) > 1:
            if mark.closed:
                points += points[:2]
            width = self._thickness(pen.width)
            nudge = 0.5 * (width % 2 == 0)  # Pillow puts an even width's spare pixel after the line
            points = [(x - nudge, y - nudge) for x, y in points]
            self.pencil.line(points, fill=pen.outline, width=width, joint="curve")

    def _label(self, mark: Label) -> None:
        scale = self.scale
        x, y = mark.x * scale, mark.y * scale
        if not (abs(x) < _FAR and abs(y) < _FAR):
            return
        font = typeface(mark.font, scale)
        anchor = {"left": "ls", "center": "ms", "right": "rs"}[mark.align]
        for line, below in mark.lines():
            left, top, right, bottom = map(int, font.getbbox(line, anchor=anchor))
            if right <= left or bottom <= top or (right - left) * (bottom - top) > 30_000_000:
                continue
            ink = Image.new("RGBA", (right - left, bottom - top), (*mark.color[:3], 0))
            ImageDraw.Draw(ink).text((-left, -top), line, mark.color, font, anchor)
            across, down = (left + right) / 2, (top + bottom) / 2 + below * scale
            cos, sin = math.cos(math.radians(mark.angle)), math.sin(math.radians(mark.angle))
            self._paste(
                ink, x + across * cos - down * sin, y + across * sin + down * cos, mark.angle
            )

    def _picture(self, mark: Picture) -> None:
        reach = math.hypot(mark.width, mark.height) / 2
        width, height = round(mark.width * self.scale), round(mark.height * self.scale)
        if not (width and height and self._bounds(mark.x, mark.y, reach, reach)):
            return
        ink = _resized(mark.bitmap, width, height)
        if mark.opacity < 1:
            ink = ink.copy()
            ink.putalpha(ink.getchannel("A").point(lambda alpha: round(alpha * mark.opacity)))
        self._paste(ink, mark.x * self.scale, mark.y * self.scale, mark.angle)

    def _paste(self, ink: Image.Image, x: float, y: float, angle: float) -> None:
        if angle:
            ink = ink.rotate(-angle, Image.Resampling.BILINEAR, expand=True)
        self.image.paste(ink, (round(x - ink.width / 2), round(y - ink.height / 2)), ink)

    def _dots(self, mark: Dots) -> None:
        shape = self.pencil.rectangle if mark.square else self.pencil.ellipse
        colors: list[Color] = list(map(tuple, mark.colors.tolist()))
        rows = zip(mark.centers.tolist(), mark.radii.tolist(), colors, strict=True)
        for (x, y), radius, color in rows:
            if box := self._bounds(x, y, radius, radius):
                shape(box, fill=color)


def _near(value: float) -> float:
    return max(-_FAR, min(_FAR, value))
