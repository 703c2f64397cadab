"""Turns marks into ipycanvas's drawing commands.

Going through `Canvas` methods is slow, so the commands are built directly, and
runs of plain circles and rectangles go as arrays. The server compresses each message against the
ones before, so what costs bytes is only the text that differs from the last frame's.
"""

from __future__ import annotations

import functools
import json
import math
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from typing import Any

import numpy as np
from ipycanvas import Canvas
from ipycanvas.canvas import COMMANDS
from numpy.typing import NDArray

from kit.screens.css import css_color, css_font
from kit.screens.frame import (
    Batch,
    Bitmap,
    Box,
    Dots,
    Ellipse,
    Group,
    Label,
    Layer,
    Mark,
    Path,
    Pen,
    Picture,
    batched,
)

SHORTEST_BATCH = 6
_NEAR = 10_000  # beyond this, a browser's single precision would shift what is drawn from there
_PEN = np.dtype([("fill", "u1", 4), ("outline", "u1", 4), ("width", "f4")])

# Gives the reference of a hidden canvas that holds a bitmap, and that canvas's size.
BitmapCanvasFinder = Callable[[Bitmap], tuple[str, int, int]]


def _listed(numbers: Iterable[float]) -> str:
    """Pixels as JSON, to a hundredth: further digits cannot be seen, nor compressed."""
    text = ",".join([f"{number:z.2f}" for number in numbers])
    if "n" in text:  # nan or inf, which would stop the canvas for good
        raise ValueError(f"a shape's place is not finite: {text}")
    return text


@functools.lru_cache(maxsize=4096)
def _command(name: str, *args: str | float) -> str:
    return json.dumps((COMMANDS[name], args), allow_nan=False, separators=(",", ":"))


@functools.lru_cache(maxsize=4096)
def _placed(name: str, text: str | None, *pixels: float) -> str:
    first = "" if text is None else json.dumps(text) + ","
    return f"[{COMMANDS[name]},[{first}{_listed(pixels)}]]"


def _traced(points: Sequence[tuple[float, float]]) -> str:
    """A path, measured from its first point so that the rest reads the same wherever it moves."""
    left, top = points[0] if max(map(abs, points[0])) < _NEAR else (0, 0)
    line_to = COMMANDS["lineTo"]  # which starts a path, too
    lines = ",".join([f"[{line_to},[{x - left:z.2f},{y - top:z.2f}]]" for x, y in points])
    if "n" in lines:
        raise ValueError("a corner's place is not finite")
    start = _placed("translate", None, left, top)
    return ",".join([_command("beginPath"), _command("save"), start, lines, _command("restore")])


_traced_lately = functools.lru_cache(maxsize=256)(_traced)


@functools.lru_cache(maxsize=32)
def _fills_for(packed: bytes) -> tuple[NDArray[Any], NDArray[Any], NDArray[Any]]:
    """Whether two fills can stand for each pen, and each fill's change of radius and colour."""
    pens = np.frombuffer(packed, _PEN)
    half = pens["width"] / 2
    opaque = (pens["fill"][:, 3] == 255) & (pens["outline"][:, 3] == 255)
    colors = np.stack([pens["outline"], pens["fill"]], 1).reshape(-1, 4)
    growth = np.where(colors[:, 3] > 0, np.column_stack([half, -half]).ravel(), -np.inf)
    return (half == 0) | opaque, growth.astype(float), colors


class Commands:
    """One message's commands, each as JSON, and the binary buffers that they use."""

    def __init__(self, canvas_for: BitmapCanvasFinder | None = None) -> None:
        self.list: list[str] = []
        self.buffers: list[Any] = []
        self._canvas_for = canvas_for
        self._settings: dict[str, Any] = {}

    def add(self, name: str, *args: str | float) -> None:
        """Append one command, with its arguments as they are."""
        self.list.append(_command(name, *args))

    def place(self, name: str, *pixels: float, text: str | None = None) -> None:
        """Append one command whose arguments are pixels, after `text` if it has any."""
        self.list.append(_placed(name, text, *pixels))

    def attach(self, name: str, args: Sequence[Any], buffers: Sequence[Any]) -> None:
        """Append one command that has binary data."""
        self.list.append(json.dumps((COMMANDS[name], args, len(buffers))))
        self.buffers += buffers

    def set(self, name: str, value: Any) -> None:
        """Change a setting of the canvas, unless it has that value already."""
        if self._settings.get(name) != value:
            self._settings[name] = value
            self.list.append(_command("set", Canvas.ATTRS[name], value))

    def switch(self, canvas: str, ratio: float) -> None:
        """Draw on another canvas from here on, `ratio` of its pixels to a window pixel."""
        self.add("switchCanvas", canvas)
        self.add("setTransform", ratio, 0, 0, ratio, 0, 0)
        self._settings = {}

    def draw(self, marks: Layer) -> None:
        """Append marks, in stacking order."""
        self._each(batched(marks, SHORTEST_BATCH))

    def _each(self, marks: Iterable[Mark]) -> None:
        for mark in marks:
            match mark:
                case Box(pen, x, y, rx, ry):
                    self._paint(pen, "Rect", x - rx, y - ry, 2 * rx, 2 * ry)
                case Ellipse(pen, x, y, rx, ry) if rx == ry:
                    self._paint(pen, "Circle", x, y, rx)
                case Ellipse(pen, x, y, rx, ry):
                    self.add("beginPath")
                    self.place("ellipse", x, y, rx, ry, 0, 0, 7)  # 7 radians is all the way round
                    self._paint(pen, "")
                case Path():
                    self._path(mark)
                case Label():
                    self._label(mark)
                case Picture():
                    self._picture(mark)
                case Dots(square, centers, radii, colors) if len(centers):
                    self._solids(square, centers[:, 0], centers[:, 1], radii, radii, colors)
                case Group():
                    self.draw(mark.marks)
                case Batch():
                    self._batch(mark)

    def _paint(self, pen: Pen, shape: str, *args: float) -> None:
        """Fill and outline a "Rect", a "Circle" or, with "", the current path."""
        if pen.fill and pen.fill[3]:
            self.set("fill_style", css_color(pen.fill))
            self.list.append(
                _placed(f"fill{shape}", None, *args) if shape else _command("fill", "evenodd")
            )
        if pen.outline and pen.outline[3]:
            self.set("stroke_style", css_color(pen.outline))
            self.set("line_width", pen.width)
            self.set("line_join", "miter" if shape == "Rect" else "round")
            self.place(f"stroke{shape}", *args)

    def _path(self, mark: Path) -> None:
        if len(mark.points) < 2:
            return
        self.list.append((_traced_lately if len(mark.points) < 100 else _traced)(mark.points))
        if mark.closed:
            self.add("closePath")
        self._paint(mark.pen, "")

    def _label(self, mark: Label) -> None:
        if not (mark.color[3] and mark.text):
            return
        self.set("fill_style", css_color(mark.color))
        self.set("font", css_font(mark.font))
        self.set("text_align", mark.align)
        x, y = self._turn(mark) if mark.angle else (mark.x, mark.y)
        for line, below in mark.lines():
            self.place("fillText", x, y + below, text=line)
        if mark.angle:
            self.add("restore")

    def _picture(self, mark: Picture) -> None:
        assert self._canvas_for is not None
        canvas, width, height = self._canvas_for(mark.bitmap)
        stretch = mark.width / mark.bitmap.image.width
        x, y = self._turn(mark) if mark.angle else (mark.x, mark.y)
        if mark.opacity < 1:
            self.set("global_alpha", mark.opacity)
        left, top = x - mark.width / 2, y - mark.height / 2
        self.place("drawImage", left, top, width * stretch, height * stretch, text=canvas)
        if mark.opacity < 1:
            self.set("global_alpha", 1)
        if mark.angle:
            self.add("restore")

    def _turn(self, mark: Label | Picture) -> tuple[float, float]:
        """Turn the canvas about a mark until the next "restore". Gives where the mark is then."""
        self.add("save")
        self.place("translate", mark.x, mark.y)
        self.add("rotate", round(math.radians(mark.angle), 4))
        return 0, 0

    def _batch(self, batch: Batch) -> None:
        """Send opaque shapes as arrays: a larger one in the outline's colour, then the fill.

        Filling them all and then outlining them all would be quicker still, and wrong where they
        overlap.
        """
        square, rows = batch.square, np.frombuffer(batch.numbers).reshape(-1, 4)
        fits, growth, colors = _fills_for(batch.pens)
        if not square:
            fits = fits & (np.abs(rows[:, 2] - rows[:, 3]) < 1e-6)
        changes = [] if fits.all() else (np.flatnonzero(fits[1:] != fits[:-1]) + 1).tolist()
        for start, end in pairwise([0, *changes, len(rows)]):
            if not fits[start] or end - start < SHORTEST_BATCH:
                self._each(batch.marks(start, end))
                continue
            part = slice(2 * start, 2 * end)
            columns, inks = rows[start:end].T.repeat(2, axis=1), colors[part]
            columns[2:] += growth[part]
            shown = np.minimum(columns[2], columns[3]) > 0
            if not shown.all():
                columns, inks = columns[:, shown], inks[shown]
            if len(inks):
                self._solids(square, *columns, inks)

    def _solids(self, square: bool, *columns: NDArray[Any]) -> None:
        x, y, rx, ry, colors = columns
        geometry = (x - rx, y - ry, 2 * rx, 2 * ry) if square else (x, y, rx)
        # To a 64th of a pixel, which leaves zeros to compress.
        arrays = list(np.rint(np.array(geometry).clip(-1e7, 1e7).astype("float32") * 64) / 64)
        arrays.append(colors.take((0, 1, 2), axis=1).ravel())
        opaque = bool(colors[:, 3].min() == 255)
        if not opaque:
            arrays.append(colors[:, 3] / np.float32(255))
        args = [
            {"dtype": each.dtype.type.__name__, "idx": index} for index, each in enumerate(arrays)
        ]
        name = "fillStyledRects" if square else "fillStyledCircles"
        self.attach(name, [*args, *[1] * opaque], [each.data for each in arrays])
