"""Read what a learner has drawn by its geometry, and sketch it with notes for a failure."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, NamedTuple

from kit.graphics import GraphWin, Line, Oval, Point, Polygon, Rectangle, Text

WRONG = "#c62828"
RIGHT = "#1b6e2d"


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


class Sketch:
    """A copy of a window, with room for what lies beyond its edges and for notes."""

    MARGIN = 24
    REACH = 260  # Shapes further outside the window than this are cut off.

    def __init__(self, win: GraphWin, focus: Box | None = None) -> None:
        frame = Box(0, 0, win.getWidth(), win.getHeight())
        whole = around([frame, *boxes(win)])
        self.view = view = focus or Box(
            max(whole.left, -self.REACH) - self.MARGIN,
            max(whole.top, -self.REACH) - self.MARGIN,
            min(whole.right, frame.right + self.REACH) + self.MARGIN,
            min(whole.bottom, frame.bottom + self.REACH) + self.MARGIN,
        )
        self.win = GraphWin("Sketch", round(view.width), round(view.height), autoflush=False)
        self.win.setBackground("#d5d8dc")
        self.outline(frame, "#555555").setFill("white")
        for shape in win.items:
            copy = shape.clone()
            copy.move(-view.left, -view.top)
            copy.draw(self.win)

    def outline(self, box: Box, colour: str = WRONG) -> Rectangle:
        """Draw a box."""
        rectangle = Rectangle(self._at(box.left, box.top), self._at(box.right, box.bottom))
        rectangle.setOutline(colour)
        rectangle.setWidth(2)
        rectangle.draw(self.win)
        return rectangle

    def level(self, y: float, note: str, colour: str = WRONG) -> Sketch:
        """Mark a height with a labelled line."""
        self._line(self._at(self.view.left, y), self._at(self.view.right, y), colour)
        return self.label(self.view.x, y + (-13 if colour == WRONG else 13), note, colour)

    def upright(self, x: float, note: str, colour: str = WRONG) -> Sketch:
        """Mark an x with a labelled line."""
        self._line(self._at(x, self.view.top), self._at(x, self.view.bottom), colour)
        return self.label(x, self.view.y + (-13 if colour == WRONG else 13), note, colour)

    def label(self, x: float, y: float, note: str, colour: str = WRONG) -> Sketch:
        """Write a note on a white card, kept inside the picture."""
        half = 4.2 * len(note) + 4
        x = min(max(x, self.view.left + half), self.view.right - half)
        y = min(max(y, self.view.top + 11), self.view.bottom - 11)
        self.outline(Box(x - half, y - 10, x + half, y + 10), "").setFill("white")
        text = Text(self._at(x, y), note)
        text.setTextColor(colour)
        text.setSize(11)
        text.draw(self.win)
        return self

    def _line(self, start: Point, end: Point, colour: str) -> None:
        line = Line(start, end)
        line.setFill(colour)
        line.setWidth(2)
        line.draw(self.win)

    def _at(self, x: float, y: float) -> Point:
        return Point(x - self.view.left, y - self.view.top)
