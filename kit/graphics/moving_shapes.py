"""Reads the positions of many moving shapes at once, which is far quicker than a mark for each."""

from __future__ import annotations

import struct
from collections.abc import Iterable
from itertools import groupby
from typing import Any

from kit.screens.frame import Batch, Box, Ellipse, Layer, Mark

FEWEST_BATCHED = 50  # fewer shapes than this are not worth it
_ENDS = struct.Struct("4d").pack


class _Run:
    """Neighbouring rectangles, or ovals, that are not turned or rounded."""

    def __init__(self, shapes: list[Any], square: bool) -> None:
        import numpy as np

        self._shapes, self._square = shapes, square
        self._pens = b"".join(shape._pen_.packed for shape in shapes)
        self._shift = np.array([shape._pen_.shift for shape in shapes])

    def _mark_(self, trans: None) -> Mark:
        import numpy as np

        ends = [_ENDS(each.p1.x, each.p1.y, each.p2.x, each.p2.y) for each in self._shapes]
        rows = np.frombuffer(b"".join(ends)).reshape(-1, 4).T + self._shift
        first, second = rows[:2], rows[2:]
        numbers = np.concatenate([first + second, abs(second - first)]) / 2
        return Batch(self._square, self._pens, numbers.T.tobytes())


class MovingShapes:
    """Shapes in a window without `setCoords`, for as long as all that they do is move."""

    def __init__(self, shapes_and_marks: Iterable[tuple[Any, Mark]]) -> None:
        self._members: list[Any] = []
        for kind, alike in groupby(shapes_and_marks, _kind):
            shapes = [shape for shape, _ in alike]
            if kind and len(shapes) >= FEWEST_BATCHED:
                self._members.append(_Run(shapes, square=kind is Box))
            else:
                self._members += shapes

    def marks(self) -> Layer:
        """How the shapes look now."""
        return tuple(member._mark_(None) for member in self._members)


def _kind(shape_and_mark: tuple[Any, Mark]) -> type | None:
    shape, mark = shape_and_mark
    return type(mark) if type(mark) in (Box, Ellipse) and hasattr(shape, "_ends_") else None
