"""Read one pipe from the shapes that it drew."""

from typing import NamedTuple

from kit.checks.flappy.method_isolation import window
from kit.checks.helpers.boxes import Box, around, boxes
from kit.checks.helpers.shapes import block_at
from kit.graphics import GraphWin, Rectangle


class Drawing(NamedTuple):
    """The two main rectangles of a pipe, and every shape that it drew."""

    upper: Box
    lower: Box
    parts: list[Box]

    @property
    def gap(self) -> float:
        return self.lower.top - self.upper.bottom

    def edges(self, getter: str) -> list[float]:
        """The right answers for a getter: the rectangle's own edge first, then any cap's."""
        middle = (self.upper.bottom + self.lower.top) / 2
        above = [box.bottom for box in self.parts if self.upper.bottom < box.bottom < middle]
        below = [box.top for box in self.parts if middle < box.top < self.lower.top]
        return {
            "getLeftX": [self.upper.left, around(self.parts).left],
            "getRightX": [self.upper.right, around(self.parts).right],
            "getTopY": [self.upper.bottom, *above],
            "getBottomY": [self.lower.top, *below],
        }[getter]


def read(win: GraphWin) -> Drawing | None:
    """Pick out the rectangles that hang and stand from among any caps and stripes."""
    rectangles = boxes(win, Rectangle)
    if len(rectangles) < 2:
        return None
    # Caps are short and stripes are thin. A pair that shares its sides beats any that does not.
    pairs = [(a, b) for a in rectangles for b in rectangles if a is not b and a.y <= b.y]
    upper, lower = max(
        pairs,
        key=lambda pair: (
            (pair[0].top <= 1) + (pair[1].bottom >= win.height - 1),
            abs(pair[0].left - pair[1].left) + abs(pair[0].right - pair[1].right) < 1,
            sum(box.width * (box.height + 1) for box in pair),
        ),
    )
    return Drawing(upper, lower, boxes(win))


def redraw(win: GraphWin, drawing: Drawing) -> GraphWin:
    """A window like this one that shows an earlier pipe."""
    copy = window(win.width, win.height)
    for box in (drawing.upper, drawing.lower):
        block_at(copy, box, "lime green")
    return copy
