"""Draws a failing case of the pool exercise, from its arguments and the two answers."""

from typing import Any

import numpy as np

from kit.checks.helpers.shapes import backdrop
from kit.checks.pool.arrows import CLOTH, Case, rounded, side_by_side
from kit.demos.playground import arrow
from kit.demos.pool_vectors import BLUE, GOLD, disc, floats
from kit.games.layer import Layer
from kit.graphics import GraphWin

DARK = "#0e3d26"


def _cloth(width: int, height: int) -> tuple[GraphWin, Layer]:
    win = backdrop(width, height, CLOTH)
    return win, Layer(win)


def _panels() -> tuple[GraphWin, Layer]:
    win, layer = _cloth(560, 280)
    layer.line(280, 0, 280, 280, "white")
    layer.text(140, 16, "Yours", 16)
    layer.text(420, 16, "Right", 16)
    return win, layer


def bumper(case: Case, got: Any, right: Any) -> GraphWin:
    """The ball against the bumper, with its velocity in and out."""
    position, before, centre = map(floats, case[:3])
    win, layer = _panels()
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
        layer.text(x, 248, f"in: {rounded(before)}", 13, BLUE)
        layer.text(x, 266, f"out: {rounded(after)}", 13, GOLD)
    return win


def clearance(case: Case, got: Any, right: Any) -> GraphWin:
    """Each distance as a ring round the ball. The right one just touches the path."""
    points = floats(case)
    low = np.minimum(points.min(axis=0), points[2] - right)
    high = np.maximum(points.max(axis=0), points[2] + right)
    scale = 190 / max((high - low).max(), 1e-9)
    win, layer = _panels()
    for x, distance in (140, got), (420, right):
        start, end, ball = floats((x, 135)) + scale * (points - (low + high) / 2)
        layer.line(start[0], start[1], end[0], end[1], "white", 2)
        for name, at, down in ("start", start, -13), ("end", end, 13), ("ball", ball, 13):
            disc(layer, at, 4, GOLD if name == "ball" else "white")
            layer.text(at[0], at[1] + down, name, 12, shadow=True)
        if 0 < scale * distance < 140:
            layer.circle(ball[0], ball[1], float(scale * distance), "", outline=GOLD, width=2)
        layer.text(x, 248, f"ring of radius {rounded(distance)}", 13, GOLD)
    layer.text(420, 266, "It just touches the path.", 13)
    return win


def heavy(case: Case, got: Any, right: Any) -> GraphWin:
    """Both balls, with their velocities after the hit."""
    centres = [case[0], case[3]]
    return side_by_side((centres, got), (centres, right), np.hypot(*np.subtract(*centres)) / 2)


def bank(case: Case, got: Any, right: Any) -> GraphWin:
    """Both routes on the table, with a margin for a point that is off it."""
    win, layer = _cloth(560, 320)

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
    return win
