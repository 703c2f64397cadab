"""Where each shape of a recorded frame is, and which one is under a click."""

from __future__ import annotations

import math
from itertools import pairwise

from kit.screens.frame import (
    Box,
    Dots,
    Ellipse,
    Frame,
    Group,
    Label,
    Mark,
    Path,
    Picture,
    unbatched,
)
from kit.screens.recording.model import Moment, Origin

Bounds = tuple[float, float, float, float]  # left, top, right, bottom
_REACH = 4  # pixels by which a click may miss


def marks_of(frame: Frame) -> list[Mark]:
    """One mark for each shape, back to front."""
    return unbatched(*frame.still, frame.moving)


def traced_shapes(moment: Moment) -> list[tuple[Origin, Mark]]:
    """Each shape's origin and mark, back to front, or none if the origins were not kept."""
    marks = marks_of(moment.frame) if moment.frame and moment.origins else []
    if len(marks) != len(moment.origins):
        return []
    pairs = zip(moment.origins, marks, strict=True)
    return [(origin, mark) for origin, mark in pairs if origin[0] and bounds(mark)]


def bounds(mark: Mark) -> Bounds | None:
    """The upright box around a mark, if it shows anything. Text's is an estimate."""
    match mark:
        case Box(_, x, y, rx, ry) | Ellipse(_, x, y, rx, ry):
            return x - rx, y - ry, x + rx, y + ry
        case Picture(_, x, y, width, height):
            return x - width / 2, y - height / 2, x + width / 2, y + height / 2
        case Path(_, points) if points:
            xs, ys = zip(*points, strict=True)
            return min(xs), min(ys), max(xs), max(ys)
        case Label(text, x, y, font) if text:
            lines = text.split("\n")
            width, half = 0.58 * font.size * max(map(len, lines)), 0.6 * font.size * len(lines)
            left = x - width * {"left": 0, "center": 0.5, "right": 1}[mark.align]
            return left, y - half, left + width, y + half
        case Dots(_, centers, radii) if len(centers):
            reach = radii.reshape(-1, 1)
            return (
                *(centers - reach).min(axis=0).tolist(),
                *(centers + reach).max(axis=0).tolist(),
            )
        case Group(marks) if boxes := [box for each in marks if (box := bounds(each))]:
            lefts, tops, rights, bottoms = zip(*boxes, strict=True)
            return min(lefts), min(tops), max(rights), max(bottoms)
    return None


def shape_at(moment: Moment, x: float, y: float) -> int | None:
    """The serial number of the shape in front at a pixel, or else of one very near it."""
    shapes = traced_shapes(moment)[::-1]
    hits = (origin[0] for reach in (0, _REACH) for origin, m in shapes if _covers(m, x, y, reach))
    return next(hits, None)


def _covers(mark: Mark, x: float, y: float, reach: float) -> bool:
    match mark:
        case Ellipse(_, cx, cy, rx, ry):
            return math.hypot((x - cx) / (rx + reach + 0.5), (y - cy) / (ry + reach + 0.5)) <= 1
        case Path(pen, points, closed):
            edges = list(pairwise(points + points[:1] * closed))
            crossed = sum(
                (y1 > y) != (y2 > y) and x < x1 + (y - y1) / (y2 - y1) * (x2 - x1)
                for (x1, y1), (x2, y2) in edges
            )
            near = (_distance(x, y, *a, *b) <= reach + pen.width / 2 + 1 for a, b in edges)
            return bool(closed and crossed % 2) or any(near)
        case Group(marks):
            return any(_covers(each, x, y, reach) for each in marks)
        case Dots(_, centers, radii):
            return bool((abs(centers - (x, y)).max(axis=1) <= radii + reach).any())
    box = bounds(mark)
    return bool(
        box and box[0] - reach <= x <= box[2] + reach and box[1] - reach <= y <= box[3] + reach
    )


def _distance(x: float, y: float, x1: float, y1: float, x2: float, y2: float) -> float:
    dx, dy = x2 - x1, y2 - y1
    along = max(0, min(1, ((x - x1) * dx + (y - y1) * dy) / (dx * dx + dy * dy or 1)))
    return math.hypot(x - x1 - along * dx, y - y1 - along * dy)
