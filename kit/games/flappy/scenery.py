"""Flappy's artwork."""

from __future__ import annotations

import functools
import math
import random
from collections.abc import Iterator

from kit.games.art import Art
from kit.games.flappy.rules import PIPE_WIDTH, Pipe
from kit.games.layer import Layer
from kit.graphics import Sprite

PERIOD = 400  # each strip of scenery repeats after this many pixels
EDGE = "#4a2f12"


@functools.cache
def bird(wing: int) -> Sprite:
    """The bird with its wing up (-1), level (0) or down (1)."""
    art = Art(56, 48)
    art.polygon([(-11, -4), (-23, -10), (-20, -2), (-24, 3), (-11, 6)], "#f59e1b", EDGE)
    art.polygon([(-2, -13), (-6, -21), (0, -17), (2, -22), (5, -13)], "#f4583a", EDGE, 1.2)
    art.oval(0, 0, 15.5, 15.5, "#ffd23c", EDGE)
    art.oval(1, 7.5, 9.5, 6, "#fff1b0")
    art.polygon([(11, -1), (24, 3), (11, 8)], "#f4583a", EDGE)
    art.oval(7, -5, 6, 6.3, "white", EDGE, 1.2)
    art.oval(8.8, -4.8, 2.6, 3, "#22160a")
    art.oval(9.6, -6, 0.9, 0.9, "white")
    tips = [(-9, 1 + 12 * wing), (-17, 1 + 10 * wing), (-15, 4 + 3 * wing)]
    art.polygon(
        [(0, 0), *(tips if wing else [(-8, -2), (-17, 2), (-9, 8)]), (-2, 6)], "#ffae22", EDGE
    )
    return art.sprite()


def _repeats(x: float) -> Iterator[float]:
    """Something that hangs over one end of a strip must come in at the other."""
    return (x + shift for shift in (-PERIOD, 0, PERIOD))


@functools.cache
def clouds() -> Sprite:
    """A strip of clouds."""
    art = Art(PERIOD, 200)
    for x, y, size in ((-130, -55, 1.0), (40, 55, 0.7), (135, -10, 0.85)):
        for color, drop in (("#d5ecfb", 4), ("white", 0)):
            for dx, dy, radius in ((-28, 5, 15), (-8, -7, 22), (16, -1, 18), (34, 7, 12)):
                art.oval(x + dx * size, y + dy * size + drop, radius * size, radius * size, color)
            art.box(x - 30 * size, y + drop, x + 36 * size, y + 19 * size + drop, color)
    return art.sprite()


def _ridge(height: float, swell: float, phase: float, floor: float) -> list[tuple[float, float]]:
    xs = range(-PERIOD // 2 - 4, PERIOD // 2 + 5, 4)
    turns = [(x, math.tau * x / PERIOD) for x in xs]
    top = [(x, height + swell * (math.sin(t + phase) + 0.45 * math.sin(3 * t))) for x, t in turns]
    return [(xs[0], floor), *top, (xs[-1], floor)]


@functools.cache
def hills() -> Sprite:
    """A strip of far hills."""
    art = Art(PERIOD, 220)
    art.polygon(_ridge(-55, 30, 0.5, 111), "#a9d8e6")
    art.polygon(_ridge(5, 22, 3, 111), "#94d4bb")
    return art.sprite()


@functools.cache
def trees() -> Sprite:
    """A strip of near trees."""
    art, chance = Art(PERIOD, 110), random.Random(4)
    for color, base in (("#6cc392", 5), ("#4fb079", 32)):
        for step in range(-PERIOD // 2, PERIOD // 2, 25):
            radius, y = chance.uniform(17, 28), base + chance.uniform(-16, 8)
            for x in _repeats(step + chance.uniform(-6, 6)):
                art.oval(x, y, radius, radius, color)
        art.box(-PERIOD, base, PERIOD, 56, color)
    return art.sprite()


@functools.cache
def ground() -> Sprite:
    """A strip of long grass. The bird can brush through it: the floor is the window's edge."""
    art = Art(PERIOD, 28)
    for x in range(-PERIOD // 2 - 10, PERIOD // 2 + 11, 10):
        art.polygon([(x - 7, 6), (x + 3, -13 + x % 4 * 2), (x + 7, 6)], "#2f8a3c")
        art.polygon([(x - 2, 6), (x + 6, -6), (x + 12, 6)], "#8fdc4e")
    art.box(-PERIOD, 3, PERIOD, 15, "#b9824a")
    for x in range(-PERIOD // 2, PERIOD // 2 + 1, 20):
        art.oval(x, 4, 11, 4, "#8fdc4e")
    return art.sprite()


def draw_pipe(layer: Layer, pipe: Pipe) -> None:
    """Both pipes, with the left end of the upper one's underside at (0, 0)."""
    far = layer.win.height
    for top, bottom, inset in (
        (-far, -24, 4),
        (pipe.gap + 24, far, 4),
        (-26, -1, 1),
        (pipe.gap + 1, pipe.gap + 26, 1),
    ):
        left, right = inset, PIPE_WIDTH - inset
        layer.box(left, top, right, bottom, "#5fc23a", outline="#1f4d1a", width=2)
        layer.box(left + 6, top + 1, left + 14, bottom - 1, "#b4ee7c")
        layer.box(right - 14, top + 1, right - 1, bottom - 1, "#3f9a2b")
