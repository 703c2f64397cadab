"""Draws a failing case of the pool exercise, from its arguments and the two answers."""

from typing import Any

import numpy as np

from kit.checks.helpers.shapes import backdrop
from kit.checks.pool.arrays import describe_rounded, shape_of
from kit.checks.pool.arrows import CLOTH, DARK, side_by_side, two_panels
from kit.demos.playground import arrow
from kit.demos.pool_vectors import BLUE, GOLD, disc, floats
from kit.games.layer import Layer
from kit.graphics import GraphWin


def bumper(*case: Any, got: Any, right: Any) -> GraphWin:
    """The ball against the bumper, with its velocity in and out."""
    position, before, centre = map(floats, case[:3])
    layer = two_panels()
    longest = max(np.hypot(*before), np.hypot(*right), 1e-9)
    for x, after in (140, got), (420, right):
        at = floats((x, 135))
        middle = at + 45 * (centre - position) / np.hypot(*(centre - position))
        disc(layer, middle, 33, "#8a3b2e")
        layer.text(middle[0], middle[1], "bumper", 12)
        disc(layer, at, 12, DARK)
        arrow(layer, at - 80 * before / longest, 80 * before / longest, BLUE, "")
        if np.isfinite(after).all():
            arrow(
                layer, at, after * min(80 / longest, 95 / max(np.hypot(*after), 1e-9)), GOLD, "out"
            )
        layer.text(x, 248, f"in: {describe_rounded(before)}", 13, BLUE)
        layer.text(x, 266, f"out: {describe_rounded(after)}", 13, GOLD)
    return layer.win


def clearance(*case: Any, got: Any, right: Any) -> GraphWin:
    """Each distance as a ring round the ball. The right one just touches the path."""
    points = floats(case)
    low = np.minimum(points.min(axis=0), points[2] - right)
    high = np.maximum(points.max(axis=0), points[2] + right)
    scale = 190 / max((high - low).max(), 1e-9)
    layer = two_panels()
    for x, distance in (140, got), (420, right):
        start, end, ball = floats((x, 135)) + scale * (points - (low + high) / 2)
        layer.line(start[0], start[1], end[0], end[1], "white", 2)
        for name, at, down in ("start", start, -13), ("end", end, 13), ("ball", ball, 13):
            disc(layer, at, 4, GOLD if name == "ball" else "white")
            layer.text(at[0], at[1] + down, name, 12, shadow=True)
        if 0 < scale * distance < 140:
            layer.circle(ball[0], ball[1], float(scale * distance), "", outline=GOLD, width=2)
        layer.text(x, 248, f"ring of radius {describe_rounded(distance)}", 13, GOLD)
    layer.text(420, 266, "It just touches the path.", 13)
    return layer.win


def heavy(*case: Any, got: Any, right: Any) -> GraphWin:
    """Both balls, with their velocities after the hit."""
    centres = [case[0], case[3]]
    return side_by_side((centres, got), (centres, right), np.hypot(*np.subtract(*centres)) / 2)


def bank(*case: Any, got: Any, right: Any) -> GraphWin:
    """Both routes on the table, with a margin for a point that is off it."""
    layer = Layer(backdrop(560, 320, CLOTH))

    def place(point: Any) -> Any:
        return np.clip(floats((40, 40)) + 0.6 * floats(point), (24, 28), (536, 292))

    corners = [place(each) for each in ((10, 10), (790, 10), (790, 390), (10, 390))]
    for a, b in zip(corners, corners[1:] + corners[:1], strict=True):
        layer.line(a[0], a[1], b[0], b[1], DARK, 3)
    start, target = place(case[0]), place(case[1])
    for name, point, color, down in ("correct", right, GOLD, -14), ("yours", got, BLUE, 14):
        if np.isfinite(point).all():
            turn = place(point)
            arrow(layer, start, turn - start, color, "")
            arrow(layer, turn, target - turn, color, "")
            layer.text(turn[0], turn[1] + down, name, 14, color, shadow=True)
    for name, at in ("start", start), ("target", target):
        disc(layer, at, 6, "white")
        layer.text(at[0], at[1] + 16, name, 13, shadow=True)
    return layer.win


def any_question(*case: Any, got: Any, right: Any) -> GraphWin | None:
    """Each question has its own number of arguments, or its own shape of answer."""
    pictures = {(4, (2,)): bumper, (3, ()): clearance, (6, (2, 2)): heavy, (3, (2,)): bank}
    shape = shape_of(right)
    if shape is None or shape != shape_of(got) or (len(case), shape) not in pictures:
        return None
    return pictures[len(case), shape](*case, got=floats(got), right=floats(right))
