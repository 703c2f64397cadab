"""Turns frames into the plain lists that static/canvas.js draws."""

import itertools
import weakref
from collections.abc import Iterable, Iterator
from typing import Any

from kit.screens.css import css_color, css_font
from kit.screens.frame import (
    Batch,
    Bitmap,
    Box,
    Dots,
    Ellipse,
    Frame,
    Group,
    Label,
    Mark,
    Path,
    Pen,
    Picture,
    shared_layers,
)


def _ink(pen: Pen) -> tuple[str | None, str | None, float]:
    return pen.fill and css_color(pen.fill), pen.outline and css_color(pen.outline), pen.width


class Encoder:
    """Sends each of a window's still layers and bitmaps once."""

    def __init__(self) -> None:
        self._last: Frame | None = None
        self._numbers = itertools.count()
        self._sent: weakref.WeakKeyDictionary[Bitmap, int] = weakref.WeakKeyDictionary()
        self._new: list[Bitmap] = []
        self._gone: list[int] = []

    def encode(self, frame: Frame) -> tuple[dict[str, Any], list[bytes]]:
        """What the page lacks of `frame`, and the pixels of its new bitmaps."""
        kept, self._last, self._new = shared_layers(self._last, frame), frame, []
        still = [each for layer in frame.still[max(kept, 0) :] for each in self._marks(layer)]
        moving = list(self._marks(frame.moving))
        message = {
            "background": css_color(frame.background) if kept < 0 else None,
            "still": still,
            "moving": moving,
            "bitmaps": [(self._sent[each], *each.image.size) for each in self._new],
            "gone": [self._gone.pop() for _ in range(len(self._gone))],
        }
        return message, [each.image.tobytes() for each in self._new]

    def _marks(self, marks: Iterable[Mark]) -> Iterator[tuple[Any, ...]]:
        for mark in marks:
            match mark:
                case Box():
                    yield "box", _ink(mark.pen), *mark[1:]
                case Ellipse():
                    yield "ellipse", _ink(mark.pen), *mark[1:]
                case Path():
                    yield "path", _ink(mark.pen), mark.points, mark.closed
                case Label(_, x, y, font, color, align, angle):
                    style = css_font(font), css_color(color), align
                    yield "label", list(mark.lines()), x, y, angle, *style
                case Picture():
                    yield "picture", self._number(mark.bitmap), *mark[1:]
                case Dots(square, centers, radii, colors):
                    rows = zip(centers.tolist(), radii.tolist(), colors.tolist(), strict=True)
                    for (x, y), radius, color in rows:
                        ink = css_color(tuple(color)), None, 0
                        yield "box" if square else "ellipse", ink, x, y, radius, radius
                case Group():
                    yield from self._marks(mark.marks)
                case Batch():
                    yield from self._marks(mark.marks())

    def _number(self, bitmap: Bitmap) -> int:
        if bitmap not in self._sent:
            self._sent[bitmap] = number = next(self._numbers)
            self._new.append(bitmap)
            weakref.finalize(bitmap, self._gone.append, number)
        return self._sent[bitmap]
