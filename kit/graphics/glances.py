"""How a shape looks among a recording's variables: its kind, and where its centre is.

These read attributes and call no method, since a learner's subclass may have replaced any.
"""

from functools import partial
from typing import Any

from kit.graphics.images import Image, Sprite
from kit.graphics.lines import Line, Polygon
from kit.graphics.shapes import Circle, Oval, Point, Rectangle
from kit.graphics.text import Entry, Text
from kit.screens.recording.values import show_as_shape

Seen = tuple[str, tuple[str, ...], tuple[Any, ...]]
_XY = ("x", "y")
_EDGES = (*_XY, "left", "right", "top", "bottom")


def _is_plain(point: Any) -> bool:
    return type(point) is Point and type(point.x) is float and type(point.y) is float


def _point(attributes: dict[str, Any]) -> Seen:
    return "Point", _XY, (attributes.get("x"), attributes.get("y"))


def _between(kind: str, attributes: dict[str, Any]) -> Seen:
    p1: Any = attributes.get("p1")
    p2: Any = attributes.get("p2")
    if not (_is_plain(p1) and _is_plain(p2)):
        return kind, (), ()
    x1, y1, x2, y2 = p1.x, p1.y, p2.x, p2.y
    x, y = (x1 + x2) / 2, (y1 + y2) / 2
    if kind == "Circle":
        return kind, ("x", "y", "radius"), (x, y, attributes.get("radius"))
    if kind == "Line":
        return kind, (*_XY, "x1", "y1", "x2", "y2"), (x, y, x1, y1, x2, y2)
    if x1 > x2:
        x1, x2 = x2, x1
    return kind, _EDGES, (x, y, x1, x2, y1, y2) if y1 < y2 else (x, y, x1, x2, y2, y1)


def _polygon(attributes: dict[str, Any]) -> Seen:
    points = attributes.get("points")
    if not (type(points) is list and 0 < len(points) <= 100 and all(map(_is_plain, points))):
        return "Polygon", (), ()
    xs, ys = [point.x for point in points], [point.y for point in points]
    return "Polygon", _XY, ((min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2)


def _anchored(kind: str, attributes: dict[str, Any]) -> Seen:
    anchor: Any = attributes.get("anchor")
    if not _is_plain(anchor):
        return kind, (), ()
    config = attributes.get("config")
    if kind == "Text" and type(config) is dict:
        return kind, ("x", "y", "text"), (anchor.x, anchor.y, config.get("text"))
    return kind, _XY, (anchor.x, anchor.y)


def register() -> None:
    """Tell recordings about each kind of shape."""
    show_as_shape(Point, _point)
    show_as_shape(Polygon, _polygon)
    for between in (Rectangle, Oval, Circle, Line):
        show_as_shape(between, partial(_between, between.__name__))
    for anchored in (Text, Entry, Image, Sprite):
        show_as_shape(anchored, partial(_anchored, anchored.__name__))
