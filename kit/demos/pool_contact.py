"""Pictures of the moment at which two balls touch, driven by the learner's functions."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Any

import numpy as np

from kit.demos.playground import XY, arrow, playground
from kit.demos.pool_answers import FOUR_VECTORS, NUMBER, returning
from kit.games.layer import Layer
from kit.games.loop import window
from kit.games.pool.table import RADIUS
from kit.graphics import update

COLORS = "white", "#f5c211"
CLOTH = "#17663f"
ARROW_FRAMES = 10  # an arrow of one frame's movement would be too short to drag
ZOOM = 3


def explore_contact(contact_time: Callable[..., Any]) -> None:
    """Two balls and their velocities to drag, with outlines where `contact_time` has them meet."""
    contact_time = returning(contact_time, NUMBER, "the time, or else None", or_none=True)

    def draw(layer: Layer, points: dict[str, XY]) -> None:
        p1, tip1, p2, tip2 = (np.array(points[name], float) for name in handles)
        v1, v2 = (tip1 - p1) / ARROW_FRAMES, (tip2 - p2) / ARROW_FRAMES
        t = contact_time(p1.copy(), v1.copy(), p2.copy(), v2.copy())
        words = f"contact_time gives {t}"
        for p, v, color, name in zip((p1, p2), (v1, v2), COLORS, ("v1", "v2"), strict=True):
            layer.circle(p[0], p[1], RADIUS, color)
            arrow(layer, p.tolist(), (v * ARROW_FRAMES).tolist(), color, name)
            if t is not None and math.isfinite(t):
                x, y = p + v * t
                layer.line(p[0], p[1], x, y, color, opacity=0.4)
                layer.circle(x, y, RADIUS, "", outline=color, width=2)
                apart = math.dist(p1 + v1 * t, p2 + v2 * t)
                words = f"After {t:.1f} frames, the centres are {apart:.1f} apart"
        layer.text(320, 24, words, 16)

    handles = {"p1": (100, 250), "v1": (190, 225), "p2": (400, 70), "v2": (400, 100)}
    playground("The time of contact", handles, draw)


def slow_motion(frame: Callable[..., Any]) -> None:
    """A close-up of a fast ball meeting a resting one. `frame(p1, v1, p2, v2)` moves them on."""
    frame = returning(frame, FOUR_VECTORS, "the new p1, v1, p2 and v2")
    with window("Slow motion", 640, 200) as win:
        win.setBackground(CLOTH)
        layer = Layer(win)
        start = (50, 100), (25, 0), (121, 100), (0, 0)
        state = [np.array(vector, float) for vector in start]
        for number in range(6):
            layer.clear()
            layer.text(320, 24, f"Frame {number}", 16)
            for (x, y), color, row in zip(state[::2], COLORS, (150, 172), strict=True):
                across, down = (x - 20) * ZOOM, 100 + (y - 100) * ZOOM
                layer.circle(across, down, RADIUS * ZOOM, color, outline="black", opacity=0.85)
                layer.text(across, row, f"x = {x:.0f}", 14, color)
            for _ in range(50):
                update(60)
            state = [np.array(vector, float) for vector in frame(*state)]
