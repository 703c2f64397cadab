"""The kit's own players. An AI is a function from a View to a move: pixels, with up negative."""

from __future__ import annotations

import random
from collections.abc import Callable

from kit.games.pong.rules import LINES, MIDDLE, RIGHT, View, predict_y

AI = Callable[[View], float]


def chasing(view: View) -> float:
    """Go towards the ball's height."""
    return _towards(view, view.y)


def predictive(view: View) -> float:
    """Go to where the ball will arrive, or back to the middle while it is leaving."""
    return _towards(view, _arrival(view))


def fallible(error: float, seed: int | None = None) -> AI:
    """The predictive AI, aiming off by up to `error` each time, so that a person can score."""
    chance, offset, last_x = random.Random(seed), None, 0.0

    def predictive(view: View) -> float:
        nonlocal offset, last_x
        served = view.x < last_x
        last_x = view.x
        if view.vx <= 0:
            offset = None
        elif offset is None or served:
            offset = chance.uniform(-error, error)
        return _towards(view, _arrival(view) + (offset or 0))

    return predictive


def _arrival(view: View) -> float:
    y = predict_y(view.x, view.y, view.vx, view.vy, LINES[RIGHT])
    return y if y is not None and view.vx > 0 else MIDDLE


def _towards(view: View, y: float) -> float:
    return max(-view.speed, min(y - view.paddle_y, view.speed))
