"""Shapes that are made in one line each, and moved or removed together."""

from __future__ import annotations

import math
import unicodedata
from collections.abc import Iterable
from typing import Any, Self, TypeVar

from kit.graphics import Circle, GraphicsObject, GraphWin, Line, Point, Polygon, Rectangle, Text

Shape = TypeVar("Shape", bound=GraphicsObject)
SHADOW = "#10162a"


def _breadth(letter: str) -> float:
    """About how wide a bold letter is, at a height of 1. Only the page knows exactly."""
    if unicodedata.east_asian_width(letter) in "WF":
        return 1.25 if unicodedata.category(letter) == "So" else 1  # an emoji, or a character
    if letter in "WMm@%":
        return 0.95
    if letter in " .,:;|!'()Iijlft":
        return 0.32
    return 0.75 if letter.isupper() or letter == "w" else 0.58


class Caption:
    """Words, perhaps with a shadow, that can be changed. They shrink to fit in `room`."""

    def __init__(self, texts: list[Text], size: float = 18, room: float = math.inf) -> None:
        self.texts, self._size, self._room = texts, size, room
        self._fit(str(texts[-1].getText()))

    def _fit(self, words: str) -> None:
        if words and self._room < math.inf:
            size = max(4, min(self._size, self._room // sum(map(_breadth, words))))
            for text in self.texts:
                text.setPixelSize(size)

    def say(self, words: object, color: str | None = None) -> None:
        """Change the words, and perhaps their colour."""
        if str(words) != self.texts[-1].getText():
            self._fit(str(words))
        for text in self.texts:
            text.setText(str(words))
        if color and color != self.texts[-1].config["fill"]:
            self.texts[-1].setTextColor(color)


class Layer:
    """Each method draws one shape in `win`. As a context manager, it undraws them at the end.

    The keywords `outline`, `width` and `opacity` work on every filled shape.
    """

    def __init__(self, win: GraphWin) -> None:
        self.win = win
        self.shapes: list[GraphicsObject] = []
        self._at = (0.0, 0.0)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type[BaseException] | None, *error: object) -> None:
        if kind is None:  # a game that is stopped keeps the picture that it was showing
            self.clear()

    def add(self, shape: Shape) -> Shape:
        """Draw any shape."""
        self.shapes.append(shape.draw(self.win))
        return shape

    def clear(self) -> None:
        """Undraw everything."""
        while self.shapes:
            self.shapes.pop().undraw()
        self._at = (0.0, 0.0)

    def place(self, x: float, y: float) -> None:
        """Move everything so that what was drawn at (0, 0) is at (x, y)."""
        dx, dy = x - self._at[0], y - self._at[1]
        if dx or dy:
            self._at = (x, y)
            for shape in self.shapes:
                shape.move(dx, dy)

    def box(
        self, x1: float, y1: float, x2: float, y2: float, fill: str, radius: float = 0, **style: Any
    ) -> Rectangle:
        """A rectangle, with corners rounded by `radius`."""
        shape = Rectangle(Point(x1, y1), Point(x2, y2))
        shape.setCornerRadius(radius)
        return self._filled(shape, fill, **style)

    def circle(self, x: float, y: float, radius: float, fill: str, **style: Any) -> Circle:
        """A circle."""
        return self._filled(Circle(Point(x, y), radius), fill, **style)

    def polygon(self, corners: Iterable[tuple[float, float]], fill: str, **style: Any) -> Polygon:
        """A polygon."""
        return self._filled(Polygon([Point(x, y) for x, y in corners]), fill, **style)

    def line(
        self,
        x1: float,
        y1: float,
        x2: float,
        y2: float,
        color: str,
        width: float = 1,
        opacity: float = 1,
    ) -> Line:
        """A line."""
        return self._filled(Line(Point(x1, y1), Point(x2, y2)), color, color, width, opacity)

    def text(
        self,
        x: float,
        y: float,
        words: object,
        size: float = 18,
        color: str = "white",
        *,
        bold: bool = True,
        align: str = "center",
        shadow: bool = False,
        room: float = math.inf,
    ) -> Caption:
        """Words `size` pixels high, or smaller if they would be wider than `room`."""
        drop = max(1, round(size / 16))
        texts = []
        for offset, ink in [(drop, SHADOW)] * shadow + [(0, color)]:
            text = Text(Point(x + offset, y + offset), str(words))
            text.setPixelSize(size)
            text.setStyle("bold" if bold else "normal")
            text.setAlign(align)
            text.setTextColor(ink)
            texts.append(self.add(text))
        return Caption(texts, size, room)

    def dim(self, opacity: float = 0.55) -> Rectangle:
        """Darken everything drawn so far."""
        return self.box(0, 0, self.win.width, self.win.height, SHADOW, opacity=opacity)

    def _filled(
        self, shape: Shape, fill: str, outline: str = "", width: float = 1, opacity: float = 1
    ) -> Shape:
        shape.setFill(fill)
        shape.setOutline(outline)
        shape.setWidth(width)
        shape.setOpacity(opacity)
        return self.add(shape)
