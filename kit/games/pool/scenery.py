"""Pool's pictures: the table, the balls, the cue and confetti."""

from __future__ import annotations

import functools
import math
import random

from kit.games.art import Art, blend
from kit.games.layer import Layer
from kit.games.pool.aim import along
from kit.games.pool.table import (
    CUE,
    EIGHT,
    FOOT_SPOT,
    HEAD_SPOT,
    HEIGHT,
    POCKET_RADIUS,
    POCKETS,
    RADIUS,
    WIDTH,
    XY,
)
from kit.graphics import Point, Sprite

IVORY = "#fdfaf0"
HUES = ("#f5c211", "#1c5fd6", "#e01b24", "#7b3fb5", "#ff7800", "#0b6b3a", "#8a2a20")
CLOTH = "#1f9460"


def color_of(number: int) -> str:
    """The stripes repeat the solids' colours."""
    return {CUE: IVORY, EIGHT: "#15151a"}.get(number) or HUES[number % 8 - 1]


def draw_table(layer: Layer, origin: XY) -> None:
    """The table, with the cloth's top left corner at `origin`."""
    left, top = origin

    def frame(out: float, color: str, radius: float) -> None:
        layer.box(left - out, top - out, left + WIDTH + out, top + HEIGHT + out, color, radius)

    for out, color in ((36, "#3a1f10"), (34, "#8a4f26"), (29, "#6e3b1a")):
        frame(out, color, out - 6)
    frame(11, "#116b43", 4)
    for shade in range(8):  # the lamp is over the middle
        frame(-2.5 * shade**1.6, blend("#187d50", CLOTH, shade / 7), 9 * shade)
    layer.line(left + HEAD_SPOT[0], top, left + HEAD_SPOT[0], top + HEIGHT, "white", opacity=0.15)
    layer.circle(left + FOOT_SPOT[0], top + FOOT_SPOT[1], 2, "white", opacity=0.4)
    sights = [(x, y) for x in (100, 200, 300, 500, 600, 700) for y in (-21, HEIGHT + 21)]
    for x, y in sights + [(x, y) for y in (100, 200, 300) for x in (-21, WIDTH + 21)]:
        layer.circle(left + x, top + y, 2.5, "#f3e6c4")
    for across, down in POCKETS:
        layer.circle(
            left + across, top + down, POCKET_RADIUS, "#07080c", outline="#2b2f3a", width=2
        )


@functools.cache
def ball(number: int) -> Sprite:
    """A ball's paint, which turns as it rolls."""
    art, color = Art(2 * RADIUS + 2, 2 * RADIUS + 2), color_of(number)
    art.oval(0, 0, RADIUS, RADIUS, IVORY if number > EIGHT else color)
    if number > EIGHT:
        arc = [along((0, 0), math.radians(degrees), RADIUS) for degrees in range(-36, 37, 6)]
        art.polygon(arc + [(-x, -y) for x, y in arc], color)
    if number != CUE:
        art.oval(0, 0, 5.2, 5.2, IVORY)
        art.text(0, 0, str(number), 8.5 if number < 10 else 7.5, "#111111")
    return art.sprite()


@functools.cache
def shading() -> Sprite:
    """A ball's highlight, dark side and shadow, which stay as they are while it turns."""
    import numpy as np

    y, x = np.mgrid[-14:14:56j, -14:14:56j]
    inside = np.clip((RADIUS - np.hypot(x, y)) * 2 + 0.5, 0, 1)
    dark = np.clip((np.hypot(x + 3, y + 3) - 6) / 9, 0, 1) ** 1.5 * 0.7 * inside
    shadow = np.clip((RADIUS + 1.5 - np.hypot(x - 1.5, y - 2)) / 3, 0, 1) * 0.4 * (1 - inside)
    shine = np.clip(1 - np.hypot(x + 4.5, y + 5) / 3, 0, 1) ** 0.7 * 0.9
    ink = 255 * (shine > dark)
    pixels = np.dstack([ink, ink, ink, 255 * np.maximum(shine, dark + shadow)])
    return Sprite(Point(0, 0), pixels.astype("uint8"), 0.5)


class Cue:
    """The stick, which pivots round the cue ball."""

    LENGTH = 280

    def __init__(self, layer: Layer) -> None:
        art, end = Art(self.LENGTH, 10), self.LENGTH / 2
        for start, stop, color in (
            (0, 0.34, "#23140c"),
            (0.34, 0.37, "#d8b14a"),
            (0.37, 0.96, "#e8c48a"),
            (0.96, 0.99, IVORY),
            (0.99, 1, "#3f7fe0"),
        ):
            (x1, r1), (x2, r2) = ((self.LENGTH * s - end, 4.2 - 2.3 * s) for s in (start, stop))
            art.polygon([(x1, -r1), (x2, -r2), (x2, r2), (x1, r1)], color)
        self._sprite = layer.add(art.sprite(-self.LENGTH, 0))

    def show(self, at: XY, angle: float, pull: float) -> None:
        """Aim through the ball at `at`, with the tip `pull` behind it."""
        self._sprite.setRotation(math.degrees(angle))
        self._sprite.moveTo(*along(at, angle, -(RADIUS + pull + self.LENGTH / 2)))

    def hide(self) -> None:
        """Put it away."""
        self._sprite.moveTo(-self.LENGTH, 0)


class Confetti:
    """One scrap, which flutters down and starts again at the top.

    A crowd of these is the most that any game sends. So each keeps to whole pixels and a few
    angles, which compress well, and moves only in every second frame.
    """

    def __init__(self, layer: Layer, chance: random.Random) -> None:
        self._height = layer.win.height
        self._x, self._y = chance.uniform(0, layer.win.width), chance.uniform(-self._height, 60)
        self._speed, self._turn = chance.uniform(1.8, 4), chance.uniform(0, 360)
        self._shape = layer.add(_scrap(chance.choice(HUES[:5])).clone())
        self._shape.moveTo(0, -20)
        self._resting = len(layer.shapes) % 2 == 0

    def fall(self) -> None:
        """Move one frame."""
        self._y = self._y + self._speed if self._y < self._height + 10 else -10
        self._turn += 2 * self._speed
        self._resting = not self._resting
        if not self._resting and self._y >= -10:
            self._shape.moveTo(round(self._x + 14 * math.sin(self._turn / 70)), round(self._y))
            self._shape.setRotation(self._turn // 20 % 9 * 20)


@functools.cache
def _scrap(hue: str) -> Sprite:
    art = Art(12, 8)
    art.box(-5, -2.5, 5, 2.5, blend(hue, "white", 0.25))
    return art.sprite()
