"""The rules of Flappy. Distances are pixels, y grows downward, and a tick is 0.01 s."""

from __future__ import annotations

import math
import random
from dataclasses import dataclass

TICKS_A_SECOND = 100
BIRD_X = 100
BIRD_RADIUS = 15
GRAVITY = 0.05
PIPE_WIDTH = 60
MARGIN = 50  # between a gap and the window's top or bottom
SPACING = 280  # between pipes in the wide view
DRIFT = 0.5


@dataclass(frozen=True)
class Options:
    """The three switches on the start screen."""

    wide: bool = False
    levels: bool = False
    moving: bool = False


@dataclass(eq=False)
class Pipe:
    """A pair of pipes. `top` is the upper one's underside."""

    left: float
    top: float
    gap: float
    drift: float = 0

    @property
    def right(self) -> float:
        return self.left + PIPE_WIDTH

    @property
    def bottom(self) -> float:
        return self.top + self.gap

    def touches(self, x: float, y: float, radius: float) -> bool:
        """Whether a circle is within reach of either pipe, corners included."""
        across = max(self.left - x, 0, x - self.right)
        down = max(0, min(y - self.top, self.bottom - y))
        return math.hypot(across, down) <= radius

    def wander(self, height: float) -> None:
        """Drift the gap by one tick, turning round at the margins."""
        highest, lowest = MARGIN, height - MARGIN - self.gap
        self.top = min(max(self.top + self.drift, highest), lowest)
        if self.top in (highest, lowest):
            self.drift = DRIFT if self.top == highest else -DRIFT


class Game:
    """One flight. The same seed and flaps give the same game."""

    def __init__(
        self,
        options: Options | None = None,
        seed: int | None = None,
        width: int = 400,
        height: int = 600,
    ) -> None:
        self.options = options or Options()
        self.width = 2 * width if self.options.wide else width
        self.height = height
        self.y = height / 2
        self.dy = 0.0
        self.score = 0
        self.distance = 0.0
        self.started = False
        self.over = False
        self._random = random.Random(seed)
        self.pipes = [self._new_pipe(None)]

    @property
    def level(self) -> int:
        return 1 + self.score // 5 if self.options.levels else 1

    @property
    def speed(self) -> float:
        return min(4, 2 + 0.25 * (self.level - 1))

    def on_screen(self) -> bool:
        """Whether the whole body is inside the window."""
        return BIRD_RADIUS <= self.y <= self.height - BIRD_RADIUS

    def step(self, flap: bool) -> None:
        """One tick. Nothing moves before the first flap, or after the end."""
        self.started |= flap
        if self.over or not self.started:
            return
        if flap:
            self.y, self.dy = self.y - self.height / 20, 0
        else:
            self.dy += GRAVITY
            self.y += self.dy
        hit = any(pipe.touches(BIRD_X, self.y, BIRD_RADIUS) for pipe in self.pipes)
        self.over = hit or not self.on_screen()
        if not self.over:
            self._scroll()

    def _scroll(self) -> None:
        speed, newest = self.speed, self.pipes[-1]
        self.distance += speed
        for pipe in self.pipes:
            pipe.left -= speed
            if pipe.drift:
                pipe.wander(self.height)
        if self.pipes[0].right < 0:
            del self.pipes[0]
            self.score += 1
        if not self.pipes or (self.options.wide and self.width - newest.left >= SPACING):
            self.pipes.append(self._new_pipe(newest))

    def _new_pipe(self, last: Pipe | None) -> Pipe:
        gap = max(100, 150 - 10 * (self.level - 1))
        highest, lowest = float(MARGIN), float(self.height - MARGIN - gap)
        if last:  # near enough for a person to reach
            reach = 100 if self.options.wide else 200
            highest, lowest = max(highest, last.top - reach), min(lowest, last.top + reach)
        drift = self._random.choice((-DRIFT, DRIFT)) if self.options.moving else 0
        return Pipe(self.width, self._random.uniform(highest, lowest), gap, drift)
