"""Pillow's drawing, for shapes of any size at any distance.

Pillow's time grows with a shape's size, also beyond the image, and its coordinates overflow. So
what is large is first cut down to the part in view.
"""

from __future__ import annotations

import math
from fractions import Fraction
from itertools import pairwise

from PIL import Image, ImageDraw

from kit.screens.frame import Color

XY = tuple[float, float]
_LARGE = 4096  # a radius
_WIDE = 200  # a line


class ClippedDraw:
    """Draws on one image, in that image's pixels."""

    def __init__(self, image: Image.Image, mode: str | None = None) -> None:
        self._image = image
        self._width, self._height = image.size
        self._draw = ImageDraw.Draw(image, mode)

    def reaches(self, x: float, y: float, rx: float, ry: float) -> bool:
        """Whether any of a box with this centre and these radii is in the image."""
        return x + rx > 0 and y + ry > 0 and x - rx < self._width and y - ry < self._height

    def shape(
        self, square: bool, x: float, y: float, rx: float, ry: float, ink: Color | int, rim: int = 0
    ) -> None:
        """A rectangle or an ellipse: all of it, or with `rim` only that many pixels of its edge."""
        if not self.reaches(x, y, rx, ry):
            return
        if max(rx, ry) > _LARGE:
            self._by_rows(square, x, y, rx, ry, ink, rim)
            return
        left, top = math.floor(x - rx + 0.5), math.floor(y - ry + 0.5)
        right, bottom = math.floor(x + rx + 0.5) - 1, math.floor(y + ry + 0.5) - 1
        if right < left or bottom < top:
            return
        draw = self._draw.rectangle if square else self._draw.ellipse
        if rim:
            draw((left, top, right, bottom), outline=ink, width=rim)
        else:
            draw((left, top, right, bottom), fill=ink)

    def _by_rows(
        self, square: bool, x: float, y: float, rx: float, ry: float, ink: Color | int, rim: int
    ) -> None:
        def span(down: float, rx: float, ry: float) -> tuple[int, int] | None:
            if not abs(down) < ry:
                return None
            half = rx if square else rx / ry * math.sqrt((ry - down) * (ry + down))
            return self._column(x - half), self._column(x + half)

        for row in range(int(max(0, y - ry)), int(min(self._height, y + ry + 1))):
            if outer := span(row + 0.5 - y, rx, ry):
                hole = span(row + 0.5 - y, rx - rim, ry - rim) if rim else None
                for start, end in [(outer[0], hole[0]), (hole[1], outer[1])] if hole else [outer]:
                    if end > start:
                        self._draw.rectangle((start, row, end - 1, row), fill=ink)

    def _column(self, x: float) -> int:
        return math.floor(max(0, min(self._width, x)) + 0.5)

    def polygon(self, points: list[XY], ink: Color | int) -> None:
        """Fill a polygon, even-odd."""
        points = self._clipped(points, 8, closed=True)
        if len(points) > 2:
            self._draw.polygon([(x - 0.01, y - 0.01) for x, y in points], fill=ink)

    def stroke(self, points: list[XY], ink: Color | int, width: int) -> None:
        """A line through `points`, with round joins."""
        points = self._clipped(points, width + 8, closed=False)
        if len(points) < 2:
            return
        if not isinstance(ink, int) and ink[3] < 255 and len(points) > 2:
            self._stroke_see_through(points, ink, width)
        elif width > _WIDE:
            self._stroke_wide(points, ink, width / 2)
        else:
            nudge = 0.5 * (width % 2 == 0)  # Pillow puts an even width's spare pixel after the line
            points = [(x - nudge, y - nudge) for x, y in points]
            self._draw.line(points, fill=ink, width=width, joint="curve")

    def _stroke_see_through(self, points: list[XY], ink: Color, width: int) -> None:
        """Go through a stencil, or the line would be darker where its pieces overlap."""
        xs, ys = zip(*points, strict=True)
        left, top = int(max(0, min(xs) - width)), int(max(0, min(ys) - width))
        right = int(min(self._width, max(xs) + width + 1))
        bottom = int(min(self._height, max(ys) + width + 1))
        if right > left and bottom > top:
            stencil = Image.new("L", (right - left, bottom - top))
            ClippedDraw(stencil).stroke([(x - left, y - top) for x, y in points], ink[3], width)
            self._image.paste(ink[:3], (left, top), stencil)

    def _stroke_wide(self, points: list[XY], ink: Color | int, half: float) -> None:
        for (x1, y1), (x2, y2) in pairwise(points):
            if length := math.hypot(x2 - x1, y2 - y1):
                dx, dy = (y2 - y1) / length * half, (x1 - x2) / length * half
                near, far = [(x1 + dx, y1 + dy), (x1 - dx, y1 - dy)], [(x2 - dx, y2 - dy)]
                self.polygon([*near, *far, (x2 + dx, y2 + dy)], ink)
        for x, y in points[1:-1]:
            self.shape(False, x, y, half, half, ink)

    def _clipped(self, points: list[XY], margin: float, closed: bool) -> list[XY]:
        """The same path in the image. What lay far outside runs along `margin` pixels out."""
        if all(abs(x) < 4 * _LARGE and abs(y) < 4 * _LARGE for x, y in points):
            return points
        # Exact numbers, because a line from 1e30 away must still cross at the right pixel.
        path = [(Fraction(x), Fraction(y)) for x, y in points]
        for axis, size in enumerate(self._image.size):
            path = _cut(path, axis, Fraction(-margin), -1, closed)
            path = _cut(path, axis, Fraction(size + margin), 1, closed)
        return [(float(x), float(y)) for x, y in path]


def _cut(
    path: list[tuple[Fraction, Fraction]], axis: int, edge: Fraction, side: int, closed: bool
) -> list[tuple[Fraction, Fraction]]:
    """`path` without what is on one side of an edge: a step of Sutherland and Hodgman's method."""
    inside = [point[axis] <= edge if side > 0 else point[axis] >= edge for point in path]
    kept = []
    for index, end in enumerate(path):
        if (index or closed) and inside[index] != inside[index - 1]:
            start = path[index - 1]
            part = (edge - start[axis]) / (end[axis] - start[axis])
            x, y = (a + (b - a) * part for a, b in zip(start, end, strict=True))
            kept.append((x, y))
        if inside[index]:
            kept.append(end)
    return kept
