"""How a shape looks among a recording's variables: its kind, and where its centre is.

These read attributes and call no method, since a learner's subclass may have replaced any.
"""

from functools import partial
from typing import Any

from kit.graphics.images import Image, Sprite
from kit.graphics.lines import Line, Polygon
from kit.graphics.shapes import Circle, Oval, Point, Rectangle
from kit.graphics.text import Entry, Text
from kit.screens.recording.model import Node, Value
from kit.screens.recording.values import LONGEST_TEXT, plain_or_kind, show_as_shape

_XY = ("x", "y")
_EDGES = (*_XY, "left", "right", "top", "bottom")


def _copied(value: Any) -> Value:
    kind = type(value)
    is_short = (kind is int and abs(value) < 1e30) or (kind is str and len(value) <= LONGEST_TEXT)
    # Only the type of anything else, which could lead back to the shape.
    return value if kind is float or is_short else plain_or_kind(value)


def _point(attributes: dict[str, Any]) -> Node:
    place = (_copied(attributes.get("x")), _copied(attributes.get("y")))
    return "Point", _XY, place, None, attributes.get("_serial_", 0)


def _between(kind: str, attributes: dict[str, Any]) -> Node:
    p1, p2, serial = attributes.get("p1"), attributes.get("p2"), attributes.get("_serial_", 0)
    if not (type(p1) is Point and type(p2) is Point):
        return kind, (), (), None, serial
    x1, y1, x2, y2 = p1.x, p1.y, p2.x, p2.y
    if not (type(x1) is type(y1) is type(x2) is type(y2) is float):
        return kind, (), (), None, serial
    x, y = (x1 + x2) / 2, (y1 + y2) / 2
    if kind == "Circle":
        return kind, ("x", "y", "radius"), (x, y, _copied(attributes.get("radius"))), None, serial
    if kind == "Line":
        return kind, ("x", "y", "x1", "y1", "x2", "y2"), (x, y, x1, y1, x2, y2), None, serial
    if x1 > x2:
        x1, x2 = x2, x1
    if y1 > y2:
        y1, y2 = y2, y1
    return kind, _EDGES, (x, y, x1, x2, y1, y2), None, serial


def _polygon(attributes: dict[str, Any]) -> Node:
    points, serial = attributes.get("points"), attributes.get("_serial_", 0)
    if not (type(points) is list and 0 < len(points) <= 100):
        return "Polygon", (), (), None, serial
    xs, ys = [], []
    for point in points:
        if not (type(point) is Point and type(point.x) is type(point.y) is float):
            return "Polygon", (), (), None, serial
        xs.append(point.x)
        ys.append(point.y)
    xs.sort()
    ys.sort()
    return "Polygon", _XY, ((xs[0] + xs[-1]) / 2, (ys[0] + ys[-1]) / 2), None, serial


def _anchored(kind: str, attributes: dict[str, Any]) -> Node:
    anchor, serial = attributes.get("anchor"), attributes.get("_serial_", 0)
    if type(anchor) is not Point:
        return kind, (), (), None, serial
    place, config = (_copied(anchor.x), _copied(anchor.y)), attributes.get("config")
    if kind == "Text" and type(config) is dict:
        return kind, ("x", "y", "text"), (*place, _copied(config.get("text"))), None, serial
    return kind, _XY, place, None, serial


def register() -> None:
    """Tell recordings about each kind of shape."""
    show_as_shape(Point, _point)
    show_as_shape(Polygon, _polygon)
    for between in (Rectangle, Oval, Circle, Line):
        show_as_shape(between, partial(_between, between.__name__))
    for anchored in (Text, Entry, Image, Sprite):
        show_as_shape(anchored, partial(_anchored, anchored.__name__))
