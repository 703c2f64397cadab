"""A copy of the learner's window with notes on it, as the picture of a failure."""

from __future__ import annotations

from kit.checks.helpers.boxes import Box, around, boxes
from kit.graphics import GraphWin, Line, Point, Rectangle, Text

WRONG = "#c62828"
RIGHT = "#1b6e2d"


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
