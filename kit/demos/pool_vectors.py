"""Pictures to drag for the lesson on vectors, each worked out by the learner's function."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import numpy as np

from kit.demos.playground import XY, arrow, playground
from kit.demos.pool_answers import NUMBER, TWO_VECTORS, VECTOR, returning
from kit.demos.pool_table import BallPicture, open_table
from kit.games.layer import Layer
from kit.games.pool.physics import FRICTION
from kit.games.pool.table import HEIGHT, RADIUS, WIDTH
from kit.graphics import update

Answer = Callable[..., Any]
Points = dict[str, XY]
GOLD, BLUE, PALE = "#ffd23f", "#8fdcff", "#cfe9da"
_MIDDLE = (320, 185)
_MOST_FRAMES = 1000  # A wrong answer may never stop the ball.


def floats(vector: Any) -> Any:
    """A new float array, which the learner's function is free to change."""
    return np.array(vector, dtype=float)


def written(vector: Any) -> str:
    """Such as "(0.8, -0.6)"."""
    return "({:g}, {:g})".format(*np.round(floats(vector), 2) + 0.0)


def heading(layer: Layer, words: str) -> None:
    """A line of text across the top."""
    layer.text(320, 20, words, 16, shadow=True)


def disc(layer: Layer, at: Any, radius: float, fill: str = "") -> None:
    """A circle around a vector."""
    layer.circle(float(at[0]), float(at[1]), radius, fill, outline=PALE)


def segment(layer: Layer, start: Any, end: Any, color: str = PALE, width: float = 1) -> None:
    """A line between two vectors."""
    layer.line(float(start[0]), float(start[1]), float(end[0]), float(end[1]), color, width)


def footprints(ahead: Answer) -> None:
    """Where a ball will be in each of the next four frames."""
    ahead = returning(ahead, VECTOR, "the position")

    def draw(layer: Layer, points: Points) -> None:
        start = floats(points["ball"])
        velocity = points["tip"] - start
        for frames in range(1, 5):
            at = ahead(floats(start), floats(velocity), frames)
            disc(layer, at, 14)
            layer.text(float(at[0]), float(at[1]) + 26, f"frame {frames}", 12)
        disc(layer, start, 14, "#0e3d26")
        arrow(layer, start, velocity, GOLD, "")
        heading(layer, f"position = {written(start)}    velocity = {written(velocity)}")

    playground("Add and scale", {"tip": (190, 130), "ball": (100, 100)}, draw)


def ruler(length: Answer) -> None:
    """A vector, its triangle, and a circle as big as its length."""
    length = returning(length, NUMBER, "the length")

    def draw(layer: Layer, points: Points) -> None:
        v = floats(points["tip"]) - _MIDDLE
        size, corner = float(length(floats(v))), (points["tip"][0], _MIDDLE[1])
        disc(layer, _MIDDLE, abs(size))
        segment(layer, _MIDDLE, corner)
        segment(layer, corner, points["tip"])
        arrow(layer, _MIDDLE, v, GOLD, "v")
        heading(layer, f"v = {written(v)}    length(v) = {size:.1f}")

    playground("Length", {"tip": (400, 245)}, draw)


def compass(unit: Answer) -> None:
    """A vector, and its direction at a fixed length."""
    unit = returning(unit, VECTOR, "the direction")

    def draw(layer: Layer, points: Points) -> None:
        v = floats(points["tip"]) - _MIDDLE
        direction = floats(unit(floats(v)))
        disc(layer, _MIDDLE, 80)
        arrow(layer, _MIDDLE, v, GOLD, "v")
        arrow(layer, _MIDDLE, 80 * direction, BLUE, "80 * unit(v)")
        heading(layer, f"v = {written(v)}    unit(v) = {written(direction)}")

    playground("Direction", {"tip": (480, 65)}, draw)


def rematch(vector: Answer) -> None:
    """An integer array races the learner's vector."""
    vector = returning(vector, VECTOR, "an array of x and y")
    lanes = {"np.array([10, 0])": np.array([10, 0]), "vector(10, 0)": vector(10, 0)}
    win, xs = open_table(), [50.0, 50.0]
    pictures = [BallPicture(win, lane + 1, 50, 150 + 100 * lane) for lane in range(2)]
    for lane, label in enumerate(lanes):
        Layer(win).text(40, 120 + 100 * lane, label, 14, align="left")
    for _ in range(300):
        for lane, velocity in enumerate(lanes.values()):
            xs[lane] += float(velocity[0])
            velocity[0] = velocity[0] * FRICTION
            pictures[lane].moveTo(xs[lane], 150 + 100 * lane)
        update(60)


def coasting(slow: Answer) -> None:
    """A ball's whole roll, until friction stops it."""
    slow = returning(slow, VECTOR, "the new velocity")

    def draw(layer: Layer, points: Points) -> None:
        start = floats(points["ball"])
        at, launch, frames = start, (points["tip"] - start) / 15, 0
        velocity = launch
        while velocity.any() and frames < _MOST_FRAMES:
            if frames % 20 == 0:
                disc(layer, at, RADIUS)
            at, velocity, frames = at + velocity, floats(slow(floats(velocity))), frames + 1
        disc(layer, at, RADIUS, "white")
        arrow(layer, start, 15 * launch, GOLD, "")
        state = "still rolling" if velocity.any() else "stopped"
        speed, gone = np.hypot(*launch), np.hypot(*(at - start))
        heading(layer, f"Speed {speed:.1f}: {state} after {frames} frames and {gone:.0f} pixels")

    playground("Friction", {"tip": (170, 230), "ball": (60, 260)}, draw)


def bank_shot(cushion: Answer) -> None:
    """A ball's path from cushion to cushion."""
    cushion = returning(cushion, TWO_VECTORS, "the position and the velocity")
    corner, scale = floats((40, 45)), 0.7

    def draw(layer: Layer, points: Points) -> None:
        far = corner + scale * floats((WIDTH, HEIGHT))
        layer.box(corner[0], corner[1], far[0], far[1], "", outline=PALE, width=3)
        start = floats(np.clip(points["ball"], corner + scale * RADIUS, far - scale * RADIUS))
        points["ball"] = (start[0], start[1])
        at, velocity, turned = (start - corner) / scale, (points["tip"] - start) / 10, start
        for _ in range(200):
            at, after = map(floats, cushion(at + velocity, floats(velocity)))
            if (after != velocity).any():
                segment(layer, turned, turned := corner + scale * at)
            velocity = after
        segment(layer, turned, corner + scale * at)
        disc(layer, corner + scale * at, scale * RADIUS, "white")
        arrow(layer, start, points["tip"] - start, GOLD, "")
        heading(layer, "200 frames, without friction")

    playground("Cushions", {"tip": (250, 130), "ball": (180, 185)}, draw)
