"""Advice for the methods that beginners expect a shape to have: `setfill`, a Rectangle's `getX`.

Each such name is a descriptor that raises. A `__getattr__` would catch every name, but on
Python 3.11 it slows all of a class's attributes, and with them `move`.
"""

from __future__ import annotations

import functools
import inspect
import re
from typing import Any

from kit.graphics.errors import NoSuchMethod

_METHODS = """
    getX getY getP1 getP2 getCenter getRadius getPoints getAnchor getText getWidth getHeight
    getPixel setPixel setFill setOutline setWidth setArrow setText setTextColor setSize setFace
    setStyle setOpacity setRotation setAlign moveTo unDraw
""".split()  # noqa: SIM905

_PLACE = {
    "getCenter": "shape.getCenter().{0}()",
    "getAnchor": "shape.getAnchor().{0}()",
    "getPoints": "shape.getPoints()[0].{0}(), for its first corner",
}
_MIDDLE = {
    "getCenter": "getCenter()",
    "getAnchor": "getAnchor()",
    "getPoints": "getPoints(), which gives its corners",
    "getX": "getX() and getY()",
}
_MOVE = {"move": "move(dx, dy) or moveTo(x, y)"}
_COLOR = {"setFill": "setFill(color)"}

# For each name: a method that the shape may have, and what to try if it does.
_INSTEAD = {
    "getX": _PLACE,
    "getY": _PLACE,
    **dict.fromkeys(["getCenter", "getCentre", "getAnchor", "getPosition"], _MIDDLE),
    "getWidth": {"getP1": "abs(shape.getP2().getX() - shape.getP1().getX())"},
    "getHeight": {"getP1": "abs(shape.getP2().getY() - shape.getP1().getY())"},
    **dict.fromkeys(["getFill", "getColor"], {"setFill": 'shape.config["fill"]'}),  # noqa: RUF024
    **dict.fromkeys(["setColor", "setColour", "setFillColor", "setTextColor"], _COLOR),
    **dict.fromkeys(["setX", "setY", "setCenter", "setPosition"], _MOVE),
    "setRadius": {"getRadius": "undraw() it, and draw a new Circle"},
    "setFont": {"setFace": "setFace, setSize and setStyle"},
}


def _plain(name: str) -> str:
    return name.replace("_", "").lower()


@functools.lru_cache(maxsize=256)  # because programs ask hasattr(shape, "getX") in their loops
def _remedy(kind: Any, name: str) -> str:
    offered = [each for each in dir(kind) if not (each.startswith("_") or is_missing(kind, each))]
    for each in offered:
        if _plain(each) == _plain(name) and each != name:
            return f"{each}, spelt just like that"
    for meant, remedies in _INSTEAD.items():
        for method, remedy in remedies.items():
            if _plain(meant) == _plain(name) and method in offered:
                return remedy.format(meant)
    return "one of " + ", ".join(each for each in offered if each.startswith(name[:3].lower()))


class _MissingMethod:
    def __init__(self, base: type, name: str) -> None:
        self.base, self.name = base, name

    def __get__(self, shape: Any, kind: Any) -> Any:
        try:  # a class may inherit the real thing from a base that comes after the shape
            return getattr(super(self.base, kind if shape is None else shape), self.name)
        except AttributeError:
            problem = f"{kind.__name__} has no method called {self.name}."
        if shape is not None:
            problem += f"\nTry: {_remedy(kind, self.name)}"
        raise NoSuchMethod(problem)


def is_missing(shape: object, name: str) -> bool:
    """Whether `name` is there only to give advice."""
    return isinstance(inspect.getattr_static(shape, name, None), _MissingMethod)


def watch_for(base: type) -> None:
    """Give `base` every likely wrong name that is not one of its methods."""
    for method in (*_METHODS, *_INSTEAD):
        snake = re.sub("(?=[A-Z])", "_", method).lower()
        for name in (method, method.lower(), snake, method[0].upper() + method[1:]):
            if name not in vars(base):
                setattr(base, name, _MissingMethod(base, name))
