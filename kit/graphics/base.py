"""What every shape can do.

Programs subclass shapes and windows, and give them a `_center` or a `_text` of their own. So the
private members of those classes are spelt `_like_this_`, as Enum's are. `_move` and `_reconfig`
are the exceptions, because programs know them from the desktop.
"""

from __future__ import annotations

import itertools
import math
import sys
from collections.abc import Iterable
from typing import Any, Protocol, Self

from kit.graphics import colors, missing_methods
from kit.graphics.errors import (
    FAR,
    MISSING,
    OBJ_ALREADY_DRAWN,
    UNSUPPORTED_METHOD,
    GraphicsError,
    as_number,
    bad_call,
    given,
    is_number,
)
from kit.graphics.scene import Scene, origin
from kit.graphics.transform import Transform, to_pixel
from kit.screens.frame import Mark, Pen, pen

DEFAULT_CONFIG: dict[str, Any] = {
    "fill": "",
    "outline": "black",
    "width": "1",
    "arrow": "none",
    "text": "",
    "justify": "center",
    "font": ("helvetica", 12, "normal"),
}
XY = tuple[float, float]
ids = itertools.count(1)
_FAR_BACK = -FAR


class Window(Protocol):
    """What a shape needs of a GraphWin."""

    closed: bool
    _scene_: Scene

    def addItem(self, item: GraphicsObject) -> None: ...
    def delItem(self, item: GraphicsObject) -> None: ...
    def _take_typing_(self) -> None: ...


class GraphicsObject:
    """Something that can be drawn in a window, moved and coloured."""

    _scene_: Scene | None = None
    _pen_: Pen = pen(None)
    _serial_ = 0  # its `id` when it was last drawn, which a program may use for something else
    _opacity_ = 1.0
    _angle_ = 0.0
    _pivot_: XY = (0.0, 0.0)  # from the centre

    def __init__(self, options: Iterable[str]) -> None:
        self.canvas: Window | None = None
        self.id: int | None = None
        self.config = {option: DEFAULT_CONFIG[option] for option in options}

    def draw(self, graphwin: Window = MISSING) -> Self:
        """Put the shape in a window, on top of what is there. Gives the shape back."""
        scene = getattr(graphwin, "_scene_", None)
        if not isinstance(scene, Scene) or isinstance(graphwin, GraphicsObject):
            raise bad_call("draw", "a window", given(graphwin), "shape.draw(win)")
        if self.canvas is not None and not self.canvas.closed:
            raise GraphicsError(
                f"{OBJ_ALREADY_DRAWN}: this {type(self).__name__} is in a window already.\n"
                "Draw a shape once. After that, move() is enough to show it somewhere else."
            )
        if graphwin.closed:
            raise GraphicsError(
                "Can't draw to closed window.\nOpen a new one with GraphWin(...), and draw in that."
            )
        self._center_()  # a shape that cannot be shown fails here, at the learner's line
        self._restyle_()
        self._serial_ = next(ids)
        scene.add(self, self._serial_)
        self._scene_, self.canvas, self.id = scene, graphwin, self._serial_
        graphwin.addItem(self)
        return self

    def undraw(self) -> None:
        """Take the shape out of its window, if it is in one."""
        if self._scene_ and self.canvas is not None and not self.canvas.closed:
            self._scene_.remove(self)
            self.canvas.delItem(self)
        self._scene_ = self.canvas = self.id = None

    def move(self, dx: Any = MISSING, dy: Any = MISSING) -> None:
        """Move the shape dx across and dy down from where it is."""
        try:
            across, down = float(dx + 0), float(dy + 0)  # + 0 refuses text; float would not
            if not (_FAR_BACK < across < FAR and _FAR_BACK < down < FAR):
                raise ValueError
        except (TypeError, ValueError, OverflowError):
            needs = "two numbers, how far across and how far down"
            raise bad_call("move", needs, given(dx, dy), "shape.move(5, 0)") from None
        scene = self._scene_
        if scene is None:
            self._move(across, down)
            return
        key = id(self)
        if watcher := scene.watcher:
            watcher(key)
        self._move(across, down)
        scene.moved[key] = self
        if (origins := scene.origins) and (was := origins.get(key)):
            caller = sys._getframe(1)
            if not (was[1] and was[3] == caller.f_lineno and was[2] is caller.f_code.co_filename):
                origins[key] = origin(self._serial_, True, caller)

    def moveTo(self, x: float = MISSING, y: float = MISSING) -> None:
        """Move the shape so that its centre is at (x, y)."""
        if not (is_number(x) and is_number(y)):
            raise bad_call("moveTo", "two numbers, x and y", given(x, y), "shape.moveTo(100, 200)")
        center_x, center_y = self._center_()
        dx, dy = float(x) - center_x, float(y) - center_y
        if dx or dy:
            self.move(dx, dy)

    def setFill(self, color: str) -> None:
        """Colour the inside."""
        self._reconfig("fill", color)

    def setOutline(self, color: str) -> None:
        """Colour the edge."""
        self._reconfig("outline", color)

    def setWidth(self, width: float) -> None:
        """Set how many pixels thick the edge is."""
        thickness = as_number(width)
        if thickness is None or not 0 <= thickness <= 10_000:
            raise bad_call("setWidth", "a number of pixels, 0 or more", (width,), "setWidth(3)")
        self._reconfig("width", width)

    def setOpacity(self, opacity: float) -> None:
        """Make the shape see-through: 1 is solid, 0 is invisible."""
        if not (is_number(opacity) and 0 <= opacity <= 1):
            raise bad_call("setOpacity", "a number from 0 to 1", (opacity,), "setOpacity(0.5)")
        if opacity != self._opacity_:
            self._opacity_ = float(opacity)
            self._changed_()

    def setRotation(self, degrees: float, about: Any = None) -> None:
        """Show the shape turned clockwise, about its centre or about a Point that moves with it."""
        if not is_number(degrees) or not (about is None or hasattr(about, "getX")):
            args = (degrees,) if about is None else (degrees, about)
            raise bad_call("setRotation", "degrees, and perhaps a Point", args, "setRotation(45)")
        x, y = self._center_()
        pivot = (0.0, 0.0) if about is None else (about.getX() - x, about.getY() - y)
        if (degrees, pivot) != (self._angle_, self._pivot_):
            self._angle_, self._pivot_ = float(degrees), pivot
            self._changed_()

    def clone(self) -> Any:
        """An undrawn copy."""
        other = self._copy_()
        other.config = self.config.copy()
        other._opacity_, other._angle_, other._pivot_ = self._opacity_, self._angle_, self._pivot_
        return other

    def __getstate__(self) -> dict[str, Any]:
        """A copy or a pickle is not in the original's window."""
        return self.__dict__ | {"_scene_": None, "_serial_": 0, "canvas": None, "id": None}

    def __dir__(self) -> list[str]:
        return [name for name in super().__dir__() if not missing_methods.is_missing(self, name)]

    def _reconfig(self, option: str, setting: Any) -> None:
        if option not in self.config:
            raise self._unsupported_(option)
        if self._scene_ and option in ("fill", "outline"):
            colors.parse(setting)
        self.config[option] = setting
        self._changed_()

    def _unsupported_(self, what: str) -> GraphicsError:
        return GraphicsError(f"{UNSUPPORTED_METHOD}: {type(self).__name__} has no {what} to set.")

    def _changed_(self) -> None:
        if self._scene_:
            self._restyle_()
            self._scene_.alter(self)

    def _restyle_(self) -> None:
        config, opacity = self.config, self._opacity_
        self._pen_ = pen(
            colors.parse(config.get("fill"), opacity),
            colors.parse(config.get("outline"), opacity),
            float(config.get("width", 0)),
        )

    def _turned_(self, points: Iterable[XY], trans: Transform | None) -> tuple[XY, ...]:
        """Pixels, turned by the shape's rotation."""
        if not self._angle_:
            return tuple(points)
        x, y = self._center_()
        x, y = to_pixel(trans, x + self._pivot_[0], y + self._pivot_[1])
        cos, sin = math.cos(math.radians(self._angle_)), math.sin(math.radians(self._angle_))
        return tuple(
            (x + (px - x) * cos - (py - y) * sin, y + (px - x) * sin + (py - y) * cos)
            for px, py in points
        )

    # What each kind of shape supplies

    def _move(self, dx: float, dy: float) -> None:
        raise self._abstract_()

    def _center_(self) -> XY:
        raise self._abstract_()

    def _copy_(self) -> GraphicsObject:
        raise self._abstract_()

    def _mark_(self, trans: Transform | None) -> Mark:
        raise self._abstract_()

    def _abstract_(self) -> GraphicsError:
        return GraphicsError(
            f"{type(self).__name__} cannot be built straight on GraphicsObject in a notebook.\n"
            "Try: build it on Polygon, Oval or another of the shapes."
        )


missing_methods.watch_for(GraphicsObject)
