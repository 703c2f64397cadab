"""The rules of Pong. Distances are pixels, y grows downward, and speeds are per frame."""

from __future__ import annotations

import random
from dataclasses import dataclass
from typing import NamedTuple

WIDTH, HEIGHT = 800, 500
MIDDLE = HEIGHT / 2
RADIUS = 10
TOP, BOTTOM = RADIUS, HEIGHT - RADIUS  # as far as the ball's centre can go
LINES = (40, 760)  # the ball's x when it meets each paddle
REACH = 50  # half a paddle's height
HUMAN_SPEED = 5
LEFT, RIGHT = 0, 1


class View(NamedTuple):
    """What a player can see. The left player sees a mirror image, so an AI is always on the right.

    The ball is coming when `vx` is above 0, and meets the paddle at x = 760.
    """

    x: float
    y: float
    vx: float
    vy: float
    paddle_y: float
    rival_y: float
    speed: float


@dataclass
class Ball:
    """A centre and a velocity."""

    x: float
    y: float
    vx: float
    vy: float

    def fly(self) -> None:
        """Move one frame. An overshoot past a wall is mirrored."""
        self.x += self.vx
        self.y += self.vy
        if not TOP <= self.y <= BOTTOM:
            self.y = 2 * (TOP if self.y < TOP else BOTTOM) - self.y
            self.vy = -self.vy


def fold(y: float, top: float = TOP, bottom: float = BOTTOM) -> float:
    """Where a ball that ignored the walls at `y` really is, having bounced between them."""
    span = bottom - top
    travelled = (y - top) % (2 * span)
    return top + min(travelled, 2 * span - travelled)


def predict_y(x: float, y: float, vx: float, vy: float, line_x: float) -> float | None:
    """The ball's y when it gets to `line_x`, or None if it is not moving across."""
    return fold(y + vy * (line_x - x) / vx) if vx else None


class Game:
    """Two paddles and a ball. The same seed and moves give the same game.

    `speeds` limits each paddle. `ball_speeds` is across and down; None is the usual 8, or 5 to 9.
    """

    def __init__(
        self,
        speeds: tuple[float, float] = (HUMAN_SPEED, HUMAN_SPEED),
        seed: int | None = None,
        ball_speeds: tuple[float | None, float | None] = (None, None),
    ) -> None:
        self.speeds, self.ball_speeds = speeds, ball_speeds
        self.paddles = [MIDDLE, MIDDLE]
        self.scores = [0, 0]
        self.returns = [0, 0]
        self.frames = 0
        self._random = random.Random(seed)
        self.ball = self._serve()

    def view(self, side: int) -> View:
        """What one side's player can see."""
        ball, paddles = self.ball, self.paddles
        x, vx = (ball.x, ball.vx) if side == RIGHT else (WIDTH - ball.x, -ball.vx)
        return View(x, ball.y, vx, ball.vy, paddles[side], paddles[1 - side], self.speeds[side])

    def step(self, left: float, right: float) -> int | None:
        """One frame, with the move that each player asks for. Gives the side that scored."""
        self.frames += 1
        for side, move in ((LEFT, left), (RIGHT, right)):
            speed = self.speeds[side]
            y = self.paddles[side] + max(-speed, min(move, speed))
            self.paddles[side] = max(REACH, min(y, HEIGHT - REACH))
        ball, was_at = self.ball, self.ball.x
        ball.fly()
        side = RIGHT if ball.vx > 0 else LEFT
        line = LINES[side]
        crossed = was_at < line <= ball.x or ball.x <= line < was_at
        if crossed and abs(ball.y - self.paddles[side]) <= REACH:
            ball.x, ball.vx = 2 * line - ball.x, -ball.vx
            self.returns[side] += 1
        if RADIUS < ball.x < WIDTH - RADIUS:
            return None
        self.scores[1 - side] += 1
        self.ball = self._serve()
        return 1 - side

    def _serve(self) -> Ball:
        chance, (across, down) = self._random, self.ball_speeds
        vx = (across or 8) * chance.choice((-1, 1))
        vy = (down or chance.uniform(5, 9)) * chance.choice((-1, 1))
        return Ball(WIDTH / 2, MIDDLE, vx, vy)
