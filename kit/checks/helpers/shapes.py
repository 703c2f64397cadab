"""Finds the shapes that an answer drew, and draws simple pictures of a case."""

from typing import Any, TypeVar

from kit.checks.helpers.boxes import Box
from kit.checks.helpers.mistakes import NotYet
from kit.graphics import Circle, GraphWin, Point, Rectangle

Shape = TypeVar("Shape")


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


def drawn_ball(win: GraphWin) -> Circle:
    """The largest circle in the window, of which there must be one."""
    return max(drawn(win, Circle, "a Circle"), key=Circle.getRadius)


def box(shape: Any) -> Box:
    """The box around a shape, in the coordinates it was made with. `box_of` gives pixels."""
    corners = shape.getPoints() if hasattr(shape, "getPoints") else [shape.getP1(), shape.getP2()]
    xs, ys = [point.getX() for point in corners], [point.getY() for point in corners]
    return Box(min(xs), min(ys), max(xs), max(ys))


def centre(shape: Any) -> tuple[float, float]:
    """The middle of a shape, without the rounding error of many small moves."""
    around = box(shape)
    return round(around.x, 6), round(around.y, 6)


def pair(point: tuple[float, float]) -> str:
    """A position as a learner would write it."""
    return f"({point[0]:g}, {point[1]:g})"


def ball_at(win: GraphWin, x: float, y: float, radius: float = 15, colour: str = "gold") -> Circle:
    """Draw a ball."""
    ball = Circle(Point(x, y), radius)
    ball.setFill(colour)
    ball.draw(win)
    return ball


def block_at(
    win: GraphWin, sides: tuple[float, float, float, float], colour: str = "forest green"
) -> Rectangle:
    """Draw a filled rectangle, given its left, top, right and bottom."""
    block = Rectangle(Point(*sides[:2]), Point(*sides[2:]))
    block.setFill(colour)
    block.draw(win)
    return block


def backdrop(width: int, height: int, colour: str) -> GraphWin:
    """An empty window for a picture."""
    win = GraphWin("Check", width, height)
    win.setBackground(colour)
    return win


def sky(width: int, height: int) -> GraphWin:
    """An empty window in Flappy's colour."""
    return backdrop(width, height, "sky blue")
