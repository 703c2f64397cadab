"""Reads what a learner has drawn by its geometry."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, NamedTuple

from kit.graphics import GraphWin, Line, Oval, Point, Polygon, Rectangle, Text


class Box(NamedTuple):
    """An upright rectangle in pixels, with y growing downward."""

    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def x(self) -> float:
        return (self.left + self.right) / 2

    @property
    def y(self) -> float:
        return (self.top + self.bottom) / 2

    def moved(self, dx: float, dy: float) -> Box:
        """The same box somewhere else."""
        return Box(self.left + dx, self.top + dy, self.right + dx, self.bottom + dy)

    def matches(self, other: Box) -> bool:
        """Whether the two are in the same place, but for rounding."""
        return all(abs(ours - theirs) < 1e-3 for ours, theirs in zip(self, other, strict=True))


def box_of(shape: Any, win: GraphWin) -> Box:
    """The box around a shape, whichever way round its corners were given. Text has no size."""
    if isinstance(shape, Rectangle | Oval | Line):
        if win.trans is None:  # The usual case, met for every shape on every tick of a game.
            x1, y1, x2, y2 = shape.p1.x, shape.p1.y, shape.p2.x, shape.p2.y
            return Box(min(x1, x2), min(y1, y2), max(x1, x2), max(y1, y2))
        points = [shape.p1, shape.p2]
    elif isinstance(shape, Polygon):
        points = shape.points
    else:
        points = [shape if isinstance(shape, Point) else shape.anchor]
    xs, ys = zip(*(win.toScreen(point.x, point.y) for point in points), strict=True)
    return Box(min(xs), min(ys), max(xs), max(ys))


def boxes(win: GraphWin, kind: type = object) -> list[Box]:
    """The box around each drawn shape of this kind, in stacking order."""
    return [box_of(shape, win) for shape in win.items if isinstance(shape, kind)]


def around(parts: Iterable[Box]) -> Box:
    """The smallest box that holds all of these."""
    lefts, tops, rights, bottoms = zip(*parts, strict=True)
    return Box(min(lefts), min(tops), max(rights), max(bottoms))


def largest_circle(win: GraphWin) -> Box | None:
    """The box around the largest round shape, if one is drawn."""
    circles = [box for box in boxes(win, Oval) if abs(box.width - box.height) < 1e-3]
    return max(circles, key=lambda box: box.width, default=None)


def writing(win: GraphWin) -> list[tuple[str, Box]]:
    """What each Text inside the window says, and where."""
    texts = [(str(t.getText()), box_of(t, win)) for t in win.items if isinstance(t, Text)]
    return [(s, at) for s, at in texts if s and 0 <= at.x <= win.width and 0 <= at.y <= win.height]


def shifted(before: list[Box], after: list[Box], dx: float, dy: float) -> bool:
    """Whether every shape has moved by (dx, dy). Shapes may have been drawn afresh."""
    return len(before) == len(after) and count_shifted(before, after, dx, dy) == len(before)


def count_shifted(before: list[Box], after: list[Box], dx: float, dy: float) -> int:
    """How many of the shapes have moved by (dx, dy)."""
    return sum(any(old.moved(dx, dy).matches(new) for new in after) for old in before)
