"""Lines and polygons."""

from __future__ import annotations

import math
from collections.abc import Iterator
from typing import Any

from kit.graphics import colors
from kit.graphics.base import XY, GraphicsObject
from kit.graphics.errors import (
    BAD_OPTION,
    MISSING,
    GraphicsError,
    bad_call,
    show,
)
from kit.graphics.shapes import Point, TwoPoints
from kit.graphics.transform import Transform, to_pixel
from kit.screens.frame import Group, Mark, Path, pen


class Line(TwoPoints):
    """A straight line between two Points."""

    _options_ = ("arrow", "fill", "width")
    _kind_ = "Line"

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

    def _restyle_(self) -> None:
        color = colors.parse(self.config["fill"], self._opacity_)
        self._pen_ = pen(None, color, max(1.0, float(self.config["width"])))

    def _copy_(self) -> Line:
        return Line(self.p1, self.p2)

    def _mark_(self, trans: Transform | None) -> Mark:
        x1, y1, x2, y2 = self._ends_(trans)
        first, last = self._turned_([(x1, y1), (x2, y2)], trans)
        arrow = self.config["arrow"]
        if arrow == "none" or first == last:
            return Path(self._pen_, (first, last), False)
        heads = []
        start, end = first, last
        if arrow != "last":
            start, head = self._arrowhead_(last, first)
            heads.append(head)
        if arrow != "first":
            end, head = self._arrowhead_(first, last)
            heads.append(head)
        return Group((Path(self._pen_, (start, end), False), *heads))

    def _arrowhead_(self, tail: XY, tip: XY) -> tuple[XY, Path]:
        """Where the shaft stops, and the head that goes on from there to `tip`."""
        length = math.dist(tail, tip)
        ux, uy = (tip[0] - tail[0]) / length, (tip[1] - tail[1]) / length
        spread = 3 + self._pen_.width / 2
        size = max(10, 2 * spread)

        def behind(back: float, aside: float) -> XY:
            return tip[0] - ux * back - uy * aside, tip[1] - uy * back + ux * aside

        corners = (tip, behind(size, spread), behind(0.8 * size, 0), behind(size, -spread))
        return behind(min(0.7 * size, length), 0), Path(pen(self._pen_.outline), corners, True)


class Polygon(GraphicsObject):
    """A closed shape through any number of Points."""

    def __init__(self, *points: Any) -> None:
        super().__init__(("outline", "width", "fill"))
        corners = tuple(points[0]) if len(points) == 1 and isinstance(points[0], list) else points
        if not all(isinstance(corner, Point) for corner in corners):
            remedy = "Polygon(Point(0, 0), Point(40, 0), Point(20, 30))"
            if len(points) == 1 and isinstance(points[0], tuple | Iterator):
                remedy = "Polygon(list(points))"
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

    def _center_(self) -> XY:
        xs, ys = [p.x for p in self.points] or [0], [p.y for p in self.points] or [0]
        return (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2

    def _restyle_(self) -> None:
        super()._restyle_()
        if float(self.config["width"]) == 0:  # which in Tk hides only a rectangle's or oval's edge
            self._pen_ = pen(
                self._pen_.fill, colors.parse(self.config["outline"], self._opacity_), 1
            )

    def _copy_(self) -> Polygon:
        return Polygon(self.points)

    def _mark_(self, trans: Transform | None) -> Mark:
        shift = self._pen_.shift
        pixels = (to_pixel(trans, corner.x, corner.y) for corner in self.points)
        return Path(
            self._pen_, self._turned_(((x + shift, y + shift) for x, y in pixels), trans), True
        )
