"""Draws a frame with Pillow."""

from __future__ import annotations

import functools
import io
import math
import re
from collections.abc import Iterable

from PIL import Image, ImageDraw

from kit.screens.clipping import ClippedDraw
from kit.screens.fonts import typeface
from kit.screens.frame import (
    Batch,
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

_LONGEST_PIECE = 3000  # pixels of text or picture that are turned in one go
_LARGEST_COPY = 1_500_000  # pixels in a resized picture that is kept
_LARGEST_SMOOTHED = 2048 * 2048
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")  # Pillow raises on some


class Raster:
    """Draws one window's frames, `scale` pixels to a window pixel, keeping the still layers."""

    def __init__(self, scale: int = 1, smooth: bool = True) -> None:
        self._scale, self._smooth = scale, smooth
        self._last: Frame | None = None
        self._backdrop = Image.new("RGB", (1, 1))

    def draw(self, frame: Frame) -> Image.Image:
        """The frame as an RGB image."""
        # Pillow does not smooth edges, so draw larger and shrink, where memory allows.
        fits = frame.width * frame.height * self._scale**2 <= _LARGEST_SMOOTHED
        shrink = 2 if self._smooth and fits else 1
        scale = self._scale * shrink
        kept = shared_layers(self._last, frame)
        if kept < 0:
            size = (frame.width * scale, frame.height * scale)
            self._backdrop = Image.new("RGB", size, frame.background[:3])
        for layer in frame.still[max(kept, 0) :]:
            _MarkDrawer(self._backdrop, scale).draw(layer)
        self._last = frame
        image = self._backdrop.copy()
        _MarkDrawer(image, scale).draw(frame.front())
        return image.reduce(shrink) if shrink > 1 else image


def to_png(frame: Frame) -> bytes:
    """The frame as a PNG file."""
    file = io.BytesIO()
    Raster().draw(frame).save(file, "PNG", compress_level=3)
    return file.getvalue()


@functools.lru_cache(maxsize=32)
def _resized(bitmap: Bitmap, width: int, height: int, sharp: bool) -> Image.Image:
    how = Image.Resampling.NEAREST if sharp else Image.Resampling.BILINEAR
    return bitmap.image.resize((width, height), how)


class _MarkDrawer:
    def __init__(self, image: Image.Image, scale: int) -> None:
        self.image = image
        self.clipped = ClippedDraw(image, "RGBA")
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
                case Batch():
                    self.draw(mark.marks())

    def _outlined(self, mark: Box | Ellipse) -> None:
        pen, square = mark.pen, isinstance(mark, Box)
        x, y, rx, ry = (value * self.scale for value in mark[1:])
        if pen.fill:
            self.clipped.shape(square, x, y, rx, ry, pen.fill)
        if pen.outline:
            half = pen.width * self.scale / 2
            rim = self._thickness(pen.width) if min(rx, ry) > half else 0
            self.clipped.shape(square, x, y, rx + half, ry + half, pen.outline, rim)

    def _thickness(self, width: float) -> int:
        return max(1, round(width * self.scale))

    def _path(self, mark: Path) -> None:
        scale, pen = self.scale, mark.pen
        points = [(x * scale, y * scale) for x, y in mark.points if math.isfinite(x + y)]
        if pen.fill:
            self.clipped.polygon(points, pen.fill)
        if pen.outline and len(points) > 1:
            if mark.closed:
                points += points[:2]
            self.clipped.stroke(points, pen.outline, self._thickness(pen.width))

    def _label(self, mark: Label) -> None:
        scale = self.scale
        font = typeface(mark.font, scale)
        size = mark.font.size * scale
        cos, sin = math.cos(math.radians(mark.angle)), math.sin(math.radians(mark.angle))

        def place(across: float, down: float) -> tuple[float, float]:
            return (
                mark.x * scale + across * cos - down * sin,
                mark.y * scale + across * sin + down * cos,
            )

        # A long line goes in pieces, so that only those in view take time and memory.
        letters = max(1, int(_LONGEST_PIECE / size))
        for line, below in mark.lines():
            line = _UNPRINTABLE.sub("", line)
            pieces = [line[at : at + letters] for at in range(0, len(line), letters)]
            lengths = [font.getlength(piece) for piece in pieces]
            start = -sum(lengths) * {"left": 0, "center": 0.5, "right": 1}[mark.align]
            for piece, length in zip(pieces, lengths, strict=True):
                reach = length / 2 + 2 * size
                if self.clipped.reaches(*place(start + length / 2, below * scale), reach, reach):
                    left, top, right, bottom = map(int, font.getbbox(piece, anchor="ls"))
                    ink = Image.new("RGBA", (right - left, bottom - top), (*mark.color[:3], 0))
                    ImageDraw.Draw(ink).text((-left, -top), piece, mark.color, font, "ls")
                    middle = place(start + (left + right) / 2, (top + bottom) / 2 + below * scale)
                    self._paste(ink, *middle, mark.angle)
                start += length

    def _picture(self, mark: Picture) -> None:
        x, y, angle = mark.x * self.scale, mark.y * self.scale, mark.angle
        width, height = round(mark.width * self.scale), round(mark.height * self.scale)
        reach = math.hypot(width, height) / 2
        if not (width and height and self.clipped.reaches(x, y, reach, reach)):
            return
        sharp = (mark.width, mark.height) == mark.bitmap.image.size
        if width * height <= _LARGEST_COPY and reach <= _LONGEST_PIECE:
            ink = _resized(mark.bitmap, width, height, sharp)
        else:
            ink = self._in_view(mark, sharp and not angle)
            x, y, angle = ink.width / 2, ink.height / 2, 0
        if mark.opacity < 1:
            ink = ink.copy()
            ink.putalpha(ink.getchannel("A").point(lambda alpha: round(alpha * mark.opacity)))
        self._paste(ink, x, y, angle)

    def _in_view(self, mark: Picture, sharp: bool) -> Image.Image:
        """A large picture as it lies on the sheet, without making the parts that lie outside."""
        source = mark.bitmap.image
        step = source.width / (mark.width * self.scale)
        turn = math.radians(mark.angle)
        cos, sin = step * math.cos(turn), step * math.sin(turn)
        x, y = mark.x * self.scale, mark.y * self.scale
        across = (cos, sin, source.width / 2 - x * cos - y * sin)
        down = (-sin, cos, source.height / 2 + x * sin - y * cos)
        how = Image.Resampling.NEAREST if sharp else Image.Resampling.BILINEAR
        return source.transform(self.image.size, Image.Transform.AFFINE, across + down, how)

    def _paste(self, ink: Image.Image, x: float, y: float, angle: float) -> None:
        if 0 in ink.size:
            return
        if angle:
            ink = ink.rotate(-angle, Image.Resampling.BILINEAR, expand=True)
        self.image.paste(ink, (round(x - ink.width / 2), round(y - ink.height / 2)), ink)

    def _dots(self, mark: Dots) -> None:
        scale = self.scale
        colors: list[Color] = list(map(tuple, mark.colors.tolist()))
        rows = zip(mark.centers.tolist(), mark.radii.tolist(), colors, strict=True)
        for (x, y), radius, color in rows:
            reach = radius * scale
            self.clipped.shape(mark.square, x * scale, y * scale, reach, reach, color)
