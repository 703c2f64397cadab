"""Finds the shapes that an answer drew, and draws simple pictures of a case."""

from typing import Any, TypeVar

from kit.checks.step import NotYet
from kit.graphics import Circle, GraphWin, Point, Rectangle

Shape = TypeVar("Shape")
Box = tuple[float, float, float, float]


def drawn(win: GraphWin, kind: type[Shape], what: str) -> list[Shape]:
    """The shapes of one kind in the window, of which there must be some."""
    shapes: list[Shape] = [item for item in win.items if isinstance(item, kind)]
    if not shapes:
        raise NotYet(
            f"There is no {kind.__name__} in the window.",
            advice=f"Making {what} does not show it. Call its .draw(win) as well.",
            picture=win,
            mistake="not-drawn",
        )
    return shapes


def box(shape: Any) -> Box:
    """A shape's left, top, right and bottom, whichever corners it was made from."""
    corners = shape.getPoints() if hasattr(shape, "getPoints") else [shape.getP1(), shape.getP2()]
    xs, ys = [point.getX() for point in corners], [point.getY() for point in corners]
    return min(xs), min(ys), max(xs), max(ys)


def centre(shape: Any) -> tuple[float, float]:
    """The middle of a shape, without the rounding error of many small moves."""
    left, top, right, bottom = box(shape)
    return round((left + right) / 2, 6), round((top + bottom) / 2, 6)


def pair(point: tuple[float, float]) -> str:
    """A position as a learner would write it."""
    return f"({point[0]:g}, {point[1]:g})"


def ball_at(win: GraphWin, x: float, y: float, radius: float = 15, colour: str = "gold") -> Circle:
    """Draw a ball."""
    ball = Circle(Point(x, y), radius)
    ball.setFill(colour)
    ball.draw(win)
    return ball


def block_at(win: GraphWin, sides: Box, colour: str = "forest green") -> Rectangle:
    """Draw a filled rectangle."""
    block = Rectangle(Point(*sides[:2]), Point(*sides[2:]))
    block.setFill(colour)
    block.draw(win)
    return block


def sky(width: int, height: int) -> GraphWin:
    """An empty window for a picture."""
    win = GraphWin("Check", width, height)
    win.setBackground("sky blue")
    return win
