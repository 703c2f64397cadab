"""Paints sprites from simple shapes, smooth enough for a HiDPI screen."""

from __future__ import annotations

from collections.abc import Iterable

from kit.games.layer import Layer
from kit.graphics import Point, Sprite, color_rgb
from kit.graphics.colors import parse
from kit.screens.frame import Font

DENSITY = 2  # a sprite's pixels to a window's
_FINE = 2 * DENSITY  # Pillow does not smooth edges, so paint larger still


class Art:
    """A transparent sheet with (0, 0) in its middle. Colours are CSS, and may be "#rrggbbaa"."""

    def __init__(self, width: int, height: int) -> None:
        from PIL import Image, ImageDraw

        self.image = Image.new("RGBA", (width * _FINE, height * _FINE))
        self._pencil = ImageDraw.Draw(self.image)

    def oval(
        self,
        x: float,
        y: float,
        rx: float,
        ry: float,
        fill: str,
        outline: str = "",
        width: float = 1.5,
    ) -> None:
        """An oval centred on (x, y)."""
        corners = self._pixels([(x - rx, y - ry), (x + rx, y + ry)])
        self._pencil.ellipse(corners, fill or None, outline or None, round(width * _FINE))

    def box(self, x1: float, y1: float, x2: float, y2: float, fill: str, radius: float = 0) -> None:
        """A rectangle from its top left to its bottom right."""
        self._pencil.rounded_rectangle(self._pixels([(x1, y1), (x2, y2)]), radius * _FINE, fill)

    def polygon(
        self,
        corners: Iterable[tuple[float, float]],
        fill: str,
        outline: str = "",
        width: float = 1.5,
    ) -> None:
        """A polygon."""
        corners = list(corners)
        self._pencil.polygon(self._pixels(corners), fill)
        if outline:
            self.line(corners + corners[:2], outline, width)

    def line(self, points: Iterable[tuple[float, float]], color: str, width: float = 1.5) -> None:
        """A line through points."""
        self._pencil.line(self._pixels(points), color, round(width * _FINE), "curve")

    def text(self, x: float, y: float, words: str, size: float, color: str) -> None:
        """Bold words, centred on (x, y)."""
        from kit.screens.fonts import typeface

        font = typeface(Font("sans", size, True, False), _FINE)
        self._pencil.text(self._pixels([(x, y)])[0], words, color, font, "mm")

    def sprite(self, x: float = 0, y: float = 0) -> Sprite:
        """What has been painted, as an undrawn Sprite."""
        return Sprite(Point(x, y), self.image.reduce(_FINE // DENSITY), 1 / DENSITY)

    def _pixels(self, points: Iterable[tuple[float, float]]) -> list[tuple[float, float]]:
        width, height = self.image.size
        return [(width / 2 + x * _FINE, height / 2 + y * _FINE) for x, y in points]


def blend(start: str, end: str, share: float) -> str:
    """The colour that is `share` of the way from `start` to `end`."""
    first, last = parse(start), parse(end)
    assert first and last
    return color_rgb(
        *(round(a + (b - a) * share) for a, b in zip(first[:3], last[:3], strict=True))
    )


def gradient(layer: Layer, top: str, bottom: str, bands: int = 40) -> None:
    """Fill the window with colour that changes from top to bottom."""
    width, height = layer.win.width, layer.win.height
    for band in range(bands):
        y = height * band // bands
        layer.box(0, y, width, y + height // bands + 2, blend(top, bottom, band / (bands - 1)))
