"""Points, rectangles, ovals and circles."""

from __future__ import annotations

import math
from typing import Any

from kit.graphics import colors
from kit.graphics.base import XY, GraphicsObject
from kit.graphics.errors import (
    FAR,
    MISSING,
    bad_call,
    given,
    is_number,
    show,
)
from kit.graphics.transform import Transform, to_pixel
from kit.screens.frame import Box, Ellipse, Mark, Path, pen

_new_mark = tuple.__new__  # a third of the time of Ellipse(...), which counts with 1,000 moving
_QUARTER = [(math.cos(step * math.pi / 24), math.sin(step * math.pi / 24)) for step in range(13)]


class Point(GraphicsObject):
    """A place in a window: x across and y down."""

    def __init__(self, x: float = MISSING, y: float = MISSING, *extra: Any) -> None:
        try:
            self.x, self.y = float(x), float(y)
            if extra or not (-FAR < self.x < FAR and -FAR < self.y < FAR):
                raise ValueError
        except (TypeError, ValueError, OverflowError):
            args = given(x, y, *extra)
            raise bad_call("Point", "two numbers, x and y", args, "Point(100, 200)") from None
        self.canvas = self.id = None
        self.config = {"outline": "black", "fill": ""}

    def __repr__(self) -> str:
        return f"Point({self.x}, {self.y})"

    def getX(self) -> float:
        """How far across."""
        return self.x

    def getY(self) -> float:
        """How far down."""
        return self.y

    def setFill(self, color: str) -> None:
        """Colour the dot."""
        self.setOutline(color)

    def _move(self, dx: float, dy: float) -> None:
        self.x += dx
        self.y += dy

    def _center_(self) -> XY:
        return self.x, self.y

    def _restyle_(self) -> None:
        self._pen_ = pen(colors.parse(self.config["outline"], self._opacity_))

    def _copy_(self) -> Point:
        return Point(self.x, self.y)

    def _mark_(self, trans: Transform | None) -> Mark:
        ((x, y),) = self._turned_([to_pixel(trans, self.x, self.y)], trans)
        return Box(self._pen_, x + 1, y + 1, 1, 1)


def as_points(
    name: str, needs: str, args: tuple[Any, ...], example: str, count: int
) -> list[Point]:
    """Copies of the `count` Points that start `args`, or an error that shows the call put right."""
    if len(args) >= count and all(isinstance(arg, Point) for arg in args[:count]):
        return [Point(arg.x, arg.y) for arg in args[:count]]
    raise bad_shape(name, needs, args, example, count)


def bad_shape(name: str, needs: str, args: tuple[Any, ...], example: str, count: int) -> Exception:
    """The error for a shape's wrong arguments, with their numbers made into Points if that fits."""
    flat = [part for arg in args for part in (arg if isinstance(arg, tuple | list) else [arg])]
    extras = example.count(",") + 1 - 2 * count
    if len(flat) == 2 * count + extras and all(map(is_number, flat[: 2 * count])):
        points = [f"Point({flat[2 * n]}, {flat[2 * n + 1]})" for n in range(count)]
        example = ", ".join(points + [show(arg) for arg in flat[2 * count :]])
    return bad_call(name, needs, args, f"{name}({example})")


class TwoPoints(GraphicsObject):
    """A shape given by two opposite corners or two ends."""

    _options_: tuple[str, ...] = ("outline", "width", "fill")
    _kind_ = ""

    def __init__(self, p1: Point = MISSING, p2: Point = MISSING, *extra: Any) -> None:
        super().__init__(self._options_)
        problem = (
            self._kind_,
            "two Points",
            given(p1, p2, *extra),
            "Point(10, 20), Point(90, 60)",
            2,
        )
        if extra:
            raise bad_shape(*problem)
        self.p1, self.p2 = as_points(*problem)

    def __repr__(self) -> str:
        return f"{self._kind_}({self.p1}, {self.p2})"

    def getP1(self) -> Point:
        """A copy of the first Point."""
        return Point(self.p1.x, self.p1.y)

    def getP2(self) -> Point:
        """A copy of the second Point."""
        return Point(self.p2.x, self.p2.y)

    def getCenter(self) -> Point:
        """A new Point at the middle."""
        return Point(*self._center_())

    def _center_(self) -> XY:
        return (self.p1.x + self.p2.x) / 2, (self.p1.y + self.p2.y) / 2

    def _move(self, dx: float, dy: float) -> None:
        p1, p2 = self.p1, self.p2
        p1.x += dx
        p1.y += dy
        p2.x += dx
        p2.y += dy

    def _ends_(self, trans: Transform | None) -> tuple[float, float, float, float]:
        """Both Points in pixels, with the pen's shift."""
        p1, p2 = self.p1, self.p2
        shift = self._pen_.shift
        if trans is None:
            return p1.x + shift, p1.y + shift, p2.x + shift, p2.y + shift
        (x1, y1), (x2, y2) = trans.screen(p1.x, p1.y), trans.screen(p2.x, p2.y)
        return x1 + shift, y1 + shift, x2 + shift, y2 + shift

    def _rounded_(self, mark: Box | Ellipse, rx: float, ry: float, trans: Transform | None) -> Path:
        """`mark` as a path, with corners of these radii and the shape's rotation."""
        corner = [(mark.rx - rx + rx * cos, mark.ry - ry + ry * sin) for cos, sin in _QUARTER]
        corner = corner[:: 4 if max(rx, ry) <= 4 else 2 if max(rx, ry) <= 12 else 1]
        corner = corner if rx else corner[:1]
        half = corner + [(-x, y) for x, y in reversed(corner)]
        outline = half + [(-x, -y) for x, y in half]
        points = ((mark.x + x, mark.y + y) for x, y in outline)
        return Path(mark.pen, self._turned_(points, trans), True)


class Rectangle(TwoPoints):
    """A rectangle between two opposite corners."""

    _kind_ = "Rectangle"
    _corner_ = 0.0

    def setCornerRadius(self, radius: float) -> None:
        """Round the corners by this many pixels."""
        if not (is_number(radius) and radius >= 0):
            raise bad_call(
                "setCornerRadius", "a number, 0 or more", (radius,), "setCornerRadius(8)"
            )
        self._corner_ = float(radius)
        self._changed_()

    def _copy_(self) -> Rectangle:
        other = Rectangle(self.p1, self.p2)
        other._corner_ = self._corner_
        return other

    def _mark_(self, trans: Transform | None) -> Mark:
        x1, y1, x2, y2 = self._ends_(trans)
        parts = (self._pen_, (x1 + x2) / 2, (y1 + y2) / 2, abs(x2 - x1) / 2, abs(y2 - y1) / 2)
        box = _new_mark(Box, parts)
        if self._angle_ or self._corner_:
            radius = min(self._corner_, box.rx, box.ry)
            return self._rounded_(box, radius, radius, trans)
        return box


class Oval(TwoPoints):
    """The oval that fits the box between two opposite corners."""

    _kind_ = "Oval"

    def _copy_(self) -> Oval:
        return Oval(self.p1, self.p2)

    def _mark_(self, trans: Transform | None) -> Mark:
        x1, y1, x2, y2 = self._ends_(trans)
        parts = (self._pen_, (x1 + x2) / 2, (y1 + y2) / 2, abs(x2 - x1) / 2, abs(y2 - y1) / 2)
        oval = _new_mark(Ellipse, parts)
        return self._rounded_(oval, oval.rx, oval.ry, trans) if self._angle_ else oval


class Circle(Oval):
    """A circle with a centre and a radius."""

    def __init__(self, center: Point = MISSING, radius: float = MISSING, *extra: Any) -> None:
        if extra or not (isinstance(center, Point) and is_number(radius)):
            args = given(center, radius, *extra)
            raise bad_shape("Circle", "a Point and a radius", args, "Point(100, 200), 15", 1)
        x, y, reach = center.x, center.y, float(radius)
        Oval.__init__(self, Point(x - reach, y - reach), Point(x + reach, y + reach))
        self.radius = radius

    def __repr__(self) -> str:
        return f"Circle({self.getCenter()}, {self.radius})"

    def getRadius(self) -> float:
        """The distance from the centre to the edge."""
        return self.radius

    def _copy_(self) -> Circle:
        return Circle(Point(*self._center_()), self.radius)
