"""Points, rectangles, ovals, circles, lines and polygons."""

from __future__ import annotations

import math
from typing import Any

from kit.graphics import colors
from kit.graphics.base import XY, GraphicsObject
from kit.graphics.errors import (
    BAD_OPTION,
    FAR,
    MISSING,
    GraphicsError,
    bad_call,
    given,
    is_number,
    show,
)
from kit.graphics.transform import Transform, to_pixel
from kit.screens.frame import Box, Ellipse, Group, Mark, Path, pen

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

    def _center(self) -> XY:
        return self.x, self.y

    def _copy(self) -> Point:
        return Point(self.x, self.y)

    def _mark(self, trans: Transform | None) -> Mark:
        x, y = to_pixel(trans, self.x, self.y)
        return Box(pen(self._pen.outline), x + 1, y + 1, 1, 1)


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


class _TwoPoints(GraphicsObject):
    """A shape given by two opposite corners or two ends."""

    _options: tuple[str, ...] = ("outline", "width", "fill")
    _kind = ""

    def __init__(self, p1: Point = MISSING, p2: Point = MISSING, *extra: Any) -> None:
        super().__init__(self._options)
        problem = (
            self._kind,
            "two Points",
            given(p1, p2, *extra),
            "Point(10, 20), Point(90, 60)",
            2,
        )
        if extra:
            raise bad_shape(*problem)
        self.p1, self.p2 = as_points(*problem)

    def __repr__(self) -> str:
        return f"{self._kind}({self.p1}, {self.p2})"

    def getP1(self) -> Point:
        """A copy of the first Point."""
        return Point(self.p1.x, self.p1.y)

    def getP2(self) -> Point:
        """A copy of the second Point."""
        return Point(self.p2.x, self.p2.y)

    def getCenter(self) -> Point:
        """A new Point at the middle."""
        return Point(*self._center())

    def _center(self) -> XY:
        return (self.p1.x + self.p2.x) / 2, (self.p1.y + self.p2.y) / 2

    def _move(self, dx: float, dy: float) -> None:
        p1, p2 = self.p1, self.p2
        p1.x += dx
        p1.y += dy
        p2.x += dx
        p2.y += dy

    def _ends(self, trans: Transform | None) -> tuple[float, float, float, float]:
        """Both Points in pixels. An odd-width edge is centred on a pixel, to be crisp as in Tk."""
        p1, p2 = self.p1, self.p2
        shift = self._pen.width % 2 / 2
        if trans is None:
            return p1.x + shift, p1.y + shift, p2.x + shift, p2.y + shift
        (x1, y1), (x2, y2) = trans.screen(p1.x, p1.y), trans.screen(p2.x, p2.y)
        return x1 + shift, y1 + shift, x2 + shift, y2 + shift

    def _rounded(self, mark: Box | Ellipse, rx: float, ry: float, trans: Transform | None) -> Path:
        """`mark` as a path, with corners of these radii and the shape's rotation."""
        corner = [(mark.rx - rx + rx * cos, mark.ry - ry + ry * sin) for cos, sin in _QUARTER]
        corner = corner if rx else corner[:1]
        half = corner + [(-x, y) for x, y in reversed(corner)]
        outline = half + [(-x, -y) for x, y in half]
        points = ((mark.x + x, mark.y + y) for x, y in outline)
        return Path(mark.pen, self._turned(points, trans), True)


class Rectangle(_TwoPoints):
    """A rectangle between two opposite corners."""

    _kind = "Rectangle"
    _corner = 0.0

    def setCornerRadius(self, radius: float) -> None:
        """Round the corners by this many pixels."""
        if not (is_number(radius) and radius >= 0):
            raise bad_call(
                "setCornerRadius", "a number, 0 or more", (radius,), "setCornerRadius(8)"
            )
        self._corner = float(radius)
        self._changed()

    def _copy(self) -> Rectangle:
        other = Rectangle(self.p1, self.p2)
        other._corner = self._corner
        return other

    def _mark(self, trans: Transform | None) -> Mark:
        x1, y1, x2, y2 = self._ends(trans)
        parts = (self._pen, (x1 + x2) / 2, (y1 + y2) / 2, abs(x2 - x1) / 2, abs(y2 - y1) / 2)
        box = _new_mark(Box, parts)
        if self._angle or self._corner:
            radius = min(self._corner, box.rx, box.ry)
            return self._rounded(box, radius, radius, trans)
        return box


class Oval(_TwoPoints):
    """The oval that fits the box between two opposite corners."""

    _kind = "Oval"

    def _copy(self) -> Oval:
        return Oval(self.p1, self.p2)

    def _mark(self, trans: Transform | None) -> Mark:
        x1, y1, x2, y2 = self._ends(trans)
        parts = (self._pen, (x1 + x2) / 2, (y1 + y2) / 2, abs(x2 - x1) / 2, abs(y2 - y1) / 2)
        oval = _new_mark(Ellipse, parts)
        return self._rounded(oval, oval.rx, oval.ry, trans) if self._angle else oval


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

    def _copy(self) -> Circle:
        return Circle(self.getCenter(), self.radius)


class Line(_TwoPoints):
    """A straight line between two Points."""

    _options = ("arrow", "fill", "width")
    _kind = "Line"

    def __init__(self, p1: Point = MISSING, p2: Point = MISSING, *extra: Any) -> None:
        super().__init__(p1, p2, *extra)
        self.config["fill"] = "black"

    def setOutline(self, color: str) -> None:
        """Colour the line."""
        self._reconfig("fill", color)

    def setArrow(self, option: str) -> None:
        """Put an arrowhead on the "first" end, the "last", "both" or "none"."""
        if option not in ("first", "last", "both", "none"):
            raise GraphicsError(
                f'{BAD_OPTION}: setArrow({show(option)}).\nTry: "first", "last", "both" or "none"'
            )
        self._reconfig("arrow", option)

    def _restyle(self) -> None:
        color = colors.parse(self.config["fill"], self._opacity)
        self._pen = pen(None, color, max(1.0, float(self.config["width"])))

    def _copy(self) -> Line:
        return Line(self.p1, self.p2)

    def _mark(self, trans: Transform | None) -> Mark:
        x1, y1, x2, y2 = self._ends(trans)
        first, last = self._turned([(x1, y1), (x2, y2)], trans)
        arrow = self.config["arrow"]
        if arrow == "none" or first == last:
            return Path(self._pen, (first, last), False)
        heads = []
        start, end = first, last
        if arrow != "last":
            start, head = self._arrowhead(last, first)
            heads.append(head)
        if arrow != "first":
            end, head = self._arrowhead(first, last)
            heads.append(head)
        return Group((Path(self._pen, (start, end), False), *heads))

    def _arrowhead(self, tail: XY, tip: XY) -> tuple[XY, Path]:
        """Where the shaft stops, and the head that goes on from there to `tip`."""
        length = math.dist(tail, tip)
        ux, uy = (tip[0] - tail[0]) / length, (tip[1] - tail[1]) / length
        spread = 3 + self._pen.width / 2
        size = max(10, 2 * spread)

        def behind(back: float, aside: float) -> XY:
            return tip[0] - ux * back - uy * aside, tip[1] - uy * back + ux * aside

        corners = (tip, behind(size, spread), behind(0.8 * size, 0), behind(size, -spread))
        return behind(min(0.7 * size, length), 0), Path(pen(self._pen.outline), corners, True)


class Polygon(GraphicsObject):
    """A closed shape through any number of Points."""

    def __init__(self, *points: Any) -> None:
        super().__init__(("outline", "width", "fill"))
        corners = tuple(points[0]) if len(points) == 1 and isinstance(points[0], list) else points
        if not all(isinstance(corner, Point) for corner in corners):
            remedy = "Polygon(Point(0, 0), Point(40, 0), Point(20, 30))"
            raise bad_call("Polygon", "Points, or one list of Points", points, remedy)
        self.points = [Point(corner.x, corner.y) for corner in corners]

    def __repr__(self) -> str:
        return f"Polygon{tuple(self.points)}"

    def getPoints(self) -> list[Point]:
        """Copies of the corners."""
        return [Point(corner.x, corner.y) for corner in self.points]

    def _move(self, dx: float, dy: float) -> None:
        for corner in self.points:
            corner.x += dx
            corner.y += dy

    def _center(self) -> XY:
        xs, ys = [p.x for p in self.points] or [0], [p.y for p in self.points] or [0]
        return (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2

    def _copy(self) -> Polygon:
        return Polygon(self.points)

    def _mark(self, trans: Transform | None) -> Mark:
        shift = self._pen.width % 2 / 2
        pixels = (to_pixel(trans, corner.x, corner.y) for corner in self.points)
        return Path(
            self._pen, self._turned(((x + shift, y + shift) for x, y in pixels), trans), True
        )
