"""Takes the place of the learner's Ball, so that a fault in theirs costs no other step."""

import numpy as np

from kit.checks.helpers.values import describe
from kit.games.pool.table import XY


class Ball:
    def __init__(self, number: int, place: XY, velocity: XY = (0, 0), alive: bool = True) -> None:
        self.number, self.alive, self.dropped = number, alive, False
        self.position, self.velocity = np.array(place, float), np.array(velocity, float)

    def __repr__(self) -> str:
        return f"<ball {self.number} at {describe(tuple(self.position))}>"

    def show(self) -> None:
        """There is nothing to draw, but an answer may well ask."""

    def is_moving(self) -> bool:
        return bool(self.velocity.any())

    def drop(self) -> None:
        self.alive, self.velocity, self.dropped = False, np.zeros(2), True
