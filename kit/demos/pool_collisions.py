"""Pictures to drag for the lesson on collisions, each worked out by the learner's function."""

from __future__ import annotations

import random
from typing import Any

import numpy as np

from kit.demos.playground import arrow, playground
from kit.demos.pool_answers import NUMBER, TWO_VECTORS, VECTOR, returning
from kit.demos.pool_vectors import (
    BLUE,
    GOLD,
    PALE,
    Answer,
    Points,
    disc,
    floats,
    heading,
    segment,
    written,
)
from kit.games.layer import Layer
from kit.games.pool import physics
from kit.games.pool.table import DIAMETER, RADIUS, rack

ZOOM = 3  # Balls are drawn this many times their size,
STRETCH = 10  # and velocities this many times their length.
_FILLS = ("#3d4f66", "#7a2f2f")
_FIRST = (140, 190)
_HANDLES: Points = {"ball": (188, 226), "v1": (240, 190), "v2": (150, 280)}


def triangle() -> list[tuple[int, float, float]]:
    """The number and place of each ball before a break, with the cue ball first."""
    return [(number, x, y) for number, (x, y) in rack(random.Random(1)).items()]


def _balls(layer: Layer, *centres: Any) -> None:
    for number, at in enumerate(centres):
        disc(layer, at, ZOOM * RADIUS, _FILLS[number])
        layer.text(float(at[0]) - 14, float(at[1]) - 12, number + 1, 13)


def _normal(start: Any, end: Any) -> Any:
    return floats(physics.normal(start, end))


def _touching(layer: Layer, points: Points) -> tuple[Any, Any, Any, Any]:
    """Draw two balls in contact, and give the arguments of `collide` for them."""
    first = floats(_FIRST)
    n = _normal(first, points["ball"])
    second = first + ZOOM * DIAMETER * n
    points["ball"] = (second[0], second[1])
    v1, v2 = points["v1"] - first, points.get("v2", second) - second
    _balls(layer, first, second)
    segment(layer, first - 70 * n, second + 70 * n)
    arrow(layer, first, v1, GOLD, "v1")
    if v2.any():
        arrow(layer, second, v2, BLUE, "v2")
    # A hair closer than touching, so that rounding never makes an answer think that they miss.
    return floats((0, 0)), v1 / STRETCH, (DIAMETER - 1e-9) * n, v2 / STRETCH


def _parts(layer: Layer, start: Any, whole: Any, along: Any) -> None:
    segment(layer, start, start + along, "white", 2)
    segment(layer, start + along, start + whole, "white", 1)


def pointer(normal: Answer) -> None:
    """The normal between two balls."""
    normal = returning(normal, VECTOR, "the normal")

    def draw(layer: Layer, points: Points) -> None:
        first, second = floats(points["1"]), floats(points["2"])
        n = floats(normal(first / ZOOM, second / ZOOM))
        _balls(layer, first, second)
        segment(layer, first, second)
        arrow(layer, first, 60 * n, GOLD, "60 * n")
        heading(layer, f"n = {written(n)}")

    playground("The normal", {"2": (400, 240), "1": (240, 120)}, draw)


def shadow(dot: Answer) -> None:
    """A vector split into its parts along and across a normal."""
    dot = returning(dot, NUMBER, "the dot product")
    middle = floats((300, 170))

    def draw(layer: Layer, points: Points) -> None:
        v, n = (points["v"] - middle) / 20, _normal(middle, points["n"])
        size = float(dot(floats(v), floats(n)))
        along = 20 * size * n
        segment(layer, middle - 700 * n, middle + 700 * n)
        arrow(layer, middle, 20 * v, GOLD, "v")
        for start, part, label in (
            (middle, along, "along"),
            (middle + along, 20 * v - along, "across"),
        ):
            arrow(layer, start, part, BLUE, "")
            x, y = start + part / 2
            layer.text(x, y + 16, label, 14, BLUE, shadow=True)
        heading(layer, f"v = {written(v)}    n = {written(n)}    dot(v, n) = {size:.1f}")

    playground("The dot product", {"v": (500, 170), "n": (492, 314)}, draw)


def closing(closing_speed: Answer) -> None:
    """How fast two balls approach."""
    closing_speed = returning(closing_speed, NUMBER, "the closing speed")

    def draw(layer: Layer, points: Points) -> None:
        k = round(float(closing_speed(*_touching(layer, points))), 1) + 0.0
        verdict = "approaching" if k > 0 else "moving apart" if k < 0 else "sliding past"
        layer.text(460, 170, f"closing speed = {k:g}", 22)
        layer.text(460, 205, verdict, 18, GOLD)

    playground("Closing speed", _HANDLES, draw)


def split(collide: Answer, handles: Points = _HANDLES) -> None:
    """Two balls before and after a collision, with each velocity split along the normal."""
    collide = returning(collide, TWO_VECTORS, "the new v1 and v2")

    def draw(layer: Layer, points: Points) -> None:
        case = _touching(layer, points)
        n, after = case[2] / DIAMETER, collide(*map(floats, case))
        centres = [floats(_FIRST) + ZOOM * p for p in case[::2]]
        shift = floats((320, 0))
        _balls(layer, *(at + shift for at in centres))
        for number, color in enumerate((GOLD, BLUE)):
            at, old, new = centres[number], case[1::2][number], floats(after[number])
            for start, v, x in (at, old, 160), (at + shift, new, 480):
                _parts(layer, start, STRETCH * v, STRETCH * (v @ n) * n)
                layer.text(x, 42 + 18 * number, f"v{number + 1} = {written(v)}", 14, color)
            arrow(layer, at + shift, STRETCH * new, color, f"v{number + 1}")
        layer.text(160, 18, "Before", 18)
        layer.text(480, 18, "After", 18)

    playground("A collision", handles, draw)


def preview() -> None:
    """The finished game's collision, with a ball at rest."""
    split(physics.collide, {name: _HANDLES[name] for name in ("ball", "v1")})


def ledger(collide: Answer, momentum: Answer, energy: Answer) -> None:
    """Plots of each ball's momentum and energy, and their totals, across a collision."""
    collide = returning(collide, TWO_VECTORS, "the new v1 and v2")
    momentum = returning(momentum, VECTOR, "the total momentum")
    energy = returning(energy, NUMBER, "the total energy")
    measures: dict[str, Answer] = {
        "Momentum, x": lambda velocities: momentum(velocities)[0],
        "Momentum, y": lambda velocities: momentum(velocities)[1],
        "Energy": energy,
    }

    def draw(layer: Layer, points: Points) -> None:
        case = _touching(layer, points)
        moments = case[1::2], collide(*map(floats, case))
        for row, (title, measure) in enumerate(measures.items()):
            lines = [
                [float(measure([floats(moment[ball]) for ball in balls])) for moment in moments]
                for balls in ((0, 1), (0,), (1,))
            ]
            _plot(layer, 8 + 110 * row, title, lines)

    playground("Momentum and energy", _HANDLES, draw)


def _plot(layer: Layer, top: float, title: str, lines: list[list[float]]) -> None:
    low, high = min(0, *map(min, lines)), max(1, *map(max, lines))
    layer.box(330, top, 632, top + 104, "#0e3d26", 6)
    layer.text(338, top + 11, title, 13, align="left")
    layer.text(380, top + 96, "before", 11, PALE, bold=False)
    layer.text(475, top + 96, "after", 11, PALE, bold=False)
    styles = ("total", "white", 5), ("ball 1", GOLD, 2), ("ball 2", BLUE, 2)
    for row, (line, (name, color, width)) in enumerate(zip(lines, styles, strict=True)):
        before, after = (top + 85 - 58 * (value - low) / (high - low) for value in line)
        corners = (340, before), (425, before), (430, after), (510, after)
        for index in range(3):
            segment(layer, corners[index], corners[index + 1], color, width)
        words = f"{name}: {line[0]:.0f} to {line[1]:.0f}"
        layer.text(518, top + 34 + 20 * row, words, 11, color, align="left")


def squeeze(separate: Answer) -> None:
    """Two balls as outlines, and solid where the learner's function puts them."""
    separate = returning(separate, TWO_VECTORS, "the new p1 and p2")

    def draw(layer: Layer, points: Points) -> None:
        given = [floats(points[name]) / ZOOM for name in "12"]
        first, second = map(floats, separate(*map(floats, given)))
        _balls(layer, ZOOM * first, ZOOM * second)
        for at in given:
            disc(layer, ZOOM * at, ZOOM * RADIUS)
        before, after = np.hypot(*(given[1] - given[0])), np.hypot(*(second - first))
        heading(layer, f"Outlines: {before:.1f} apart    After separate: {after:.1f} apart")

    playground("Overlap", {"2": (335, 195), "1": (305, 175)}, draw)
