"""What is drawn in one window, kept so that a frame costs only what has changed."""

from __future__ import annotations

import sys
import threading
from collections.abc import Callable
from itertools import takewhile
from operator import call
from types import FrameType
from typing import Protocol

from kit.graphics.errors import GraphicsError
from kit.graphics.moving_shapes import FEWEST_BATCHED, MovingShapes
from kit.graphics.transform import Transform
from kit.screens.frame import Color, Field, Frame, Layer, Mark, batched
from kit.screens.recording.model import Origin
from kit.source.ownership import is_learners

MOST_SHAPES = 200_000
MOST_TRACED = 300  # with more shapes, noting who moves each would slow the game
SETTLE_FRAMES = 20  # shapes at the back that rest for this long become a still layer
SMALLEST_LAYER = 8


class Drawn(Protocol):
    """Anything that can stand in a scene."""

    def _mark_(self, trans: Transform | None) -> Mark: ...


class Typeable(Protocol):
    """A box to type in."""

    def _field_(self, trans: Transform | None) -> Field: ...

    def _typed_(self, text: str, revision: int | None) -> None: ...


class Scene:
    """Shapes in stacking order, keyed by `id`: programs may give their own shapes an `__eq__`.

    The program's thread changes the scene. `frame` may be called from any thread, and a
    KeyboardInterrupt may land anywhere: `shapes` is the truth, and the rest can be rebuilt from it.
    """

    def __init__(self, width: int, height: int, autoflush: bool) -> None:
        self.width, self.height, self.autoflush = width, height, autoflush
        self.background: Color = (217, 217, 217, 255)
        self.trans: Transform | None = None
        self.shapes: dict[int, Drawn] = {}
        self.fields: dict[int, Typeable] = {}
        self.moved: dict[int, Drawn] = {}
        self.watcher: Callable[[int | None], object] | None = None
        self.origins: dict[int, Origin] | None = None  # in the order of `shapes`
        self._altered: dict[int, Drawn] = {}
        self._still: list[dict[int, Mark]] = []
        self._layers: tuple[Layer, ...] = ()
        self._moving: dict[int, Mark] = {}
        self._added: dict[int, Drawn] = {}
        self._restless: set[int] = set()
        # While there is one, the marks in `_moving` are old.
        self._moving_shapes: MovingShapes | None = None
        self._frames = 0
        self._last: Frame | None = None
        self._stale = False
        self._lock = threading.RLock()

    def notify(self) -> None:
        """Tell any watcher that something other than a move is about to change."""
        if watcher := self.watcher:
            watcher(None)

    def trace(self) -> None:
        """Note from now on which line draws or moves each shape. The scene is still empty."""
        self.origins = {}

    def add(self, shape: Drawn, serial: int = 0) -> None:
        """Put a shape on top."""
        if len(self.shapes) >= MOST_SHAPES:
            raise GraphicsError(
                f"This window holds {MOST_SHAPES:,} shapes, which is the limit.\n"
                "Is a loop drawing a new shape every time round? Draw it once, before the loop, "
                "and move() it inside. Or undraw() the old one."
            )
        self.notify()
        with self._lock:
            self.shapes[id(shape)] = self._added[id(shape)] = shape
            if len(self.shapes) > MOST_TRACED:
                self.origins = None
            elif self.origins is not None:
                self.origins[id(shape)] = origin(serial, False, sys._getframe(1))

    def remove(self, shape: Drawn) -> None:
        """Take a shape out, if it is in."""
        self.notify()
        key = id(shape)
        with self._lock:
            was_stale, self._stale = self._stale, True
            self._disperse()
            self.shapes.pop(key, None)
            self.fields.pop(key, None)
            if self.origins:
                self.origins.pop(key, None)
            if self._added.pop(key, None) is None:
                self._thaw(key)
                self._moving.pop(key, None)
            self._last = None
            self._stale = was_stale

    def alter(self, shape: Drawn) -> None:
        """Note that a shape looks different."""
        self.notify()
        self._altered[id(shape)] = shape

    def paint(self, background: Color) -> None:
        """Change the background."""
        self.notify()
        with self._lock:
            self.background, self._last = background, None

    def rebuild(self) -> None:
        """Note that every shape may look different."""
        self.notify()
        with self._lock:
            self._stale = True

    def changed(self) -> bool:
        """Whether the picture may differ from the last frame."""
        return bool(self.moved or self._altered or self._added or self._stale or not self._last)

    def frame(self) -> Frame:
        """The picture as it is now."""
        with self._lock:
            if self._last and not self.changed():
                return self._last
            if self._stale:
                self._still, self._layers, self._moving = [], (), {}
                self._added, self._moving_shapes = dict(self.shapes), None
            self._stale = True  # until this frame is whole
            moving = self._moving_marks()
            fields = tuple(entry._field_(self.trans) for entry in list(self.fields.values()))
            frame = Frame(self.width, self.height, self.background, self._layers, moving, fields)
            self._last, self._stale = frame, False
            return frame

    def traced_frame(self) -> tuple[Frame, tuple[Origin, ...]]:
        """The picture, and the line behind each of its shapes if those are being noted."""
        with self._lock:
            return self.frame(), tuple(self.origins.values()) if self.origins else ()

    def _moving_marks(self) -> Layer:
        moved, altered = _drain(self.moved), _drain(self._altered)
        self._restless.update(moved, altered)
        crowded = len(moved) >= max(FEWEST_BATCHED, len(self._moving) / 4)
        steady = crowded and not (altered or self._added or self.trans)
        if not (steady and moved.keys() <= self._moving.keys()):
            self._disperse()
            steady = False
        if not self._moving_shapes:
            self._refresh(moved | altered)
            self._moving.update({key: each._mark_(self.trans) for key, each in self._added.items()})
            self._added = {}
        self._frames += 1
        if self._frames % SETTLE_FRAMES == 0:
            self._settle()
            if steady and not self._moving_shapes:
                self._moving_shapes = MovingShapes(
                    (self.shapes[key], mark) for key, mark in self._moving.items()
                )
        if self._moving_shapes:
            return self._moving_shapes.marks()
        marks = tuple(self._moving.values())
        return tuple(batched(marks, FEWEST_BATCHED)) if crowded else marks

    def _disperse(self) -> None:
        if self._moving_shapes:
            self._moving = {key: self.shapes[key]._mark_(self.trans) for key in self._moving}
            self._moving_shapes = None

    def _refresh(self, dirty: dict[int, Drawn]) -> None:
        trans, moving = self.trans, self._moving
        for key, shape in dirty.items():
            if key not in moving:
                if key in self._added or key not in self.shapes:
                    continue
                self._thaw(key)
                moving = self._moving
            moving[key] = shape._mark_(trans)

    def _thaw(self, key: int) -> None:
        """If the shape is in a still layer, set that layer and those above it moving again."""
        if key in self._moving:
            return
        for depth, layer in enumerate(self._still):
            if key in layer:
                thawed: dict[int, Mark] = {}
                for marks in (*self._still[depth:], self._moving):
                    thawed.update(marks)
                self._moving = thawed
                del self._still[depth:]
                self._layers = self._layers[:depth]
                return

    def _settle(self) -> None:
        """Make a still layer of the shapes at the back that have not changed lately."""
        resting = list(takewhile(lambda key: key not in self._restless, self._moving))
        self._restless = set()
        if len(resting) >= SMALLEST_LAYER:
            self._disperse()
            self._still.append({key: self._moving[key] for key in resting})
            self._layers += (tuple(self._still[-1].values()),)
            # A new dict, because one that has shrunk still takes its old time to walk through.
            self._moving = dict(list(self._moving.items())[len(resting) :])


def origin(serial: int, moved: bool, caller: FrameType | None) -> Origin:
    """The learner's line at `caller`, or just behind it, as when they call `moveTo`."""
    for _ in range(3):
        if caller is None:
            break
        code = caller.f_code
        if is_learners(code.co_filename):
            return serial, moved, code.co_filename, caller.f_lineno, code.co_qualname
        caller = caller.f_back
    return serial, moved, "", 0, ""


def _drain(shapes: dict[int, Drawn]) -> dict[int, Drawn]:
    # One bytecode makes both calls, so the program's thread cannot move a shape between them.
    taken, _ = map(call, (shapes.copy, shapes.clear))
    return taken or {}
