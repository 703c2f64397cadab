"""Draws a game of Pong."""

from __future__ import annotations

from collections import deque
from collections.abc import Sequence

from kit.games.art import gradient
from kit.games.cards import Score
from kit.games.layer import Layer
from kit.games.pong.rules import HEIGHT, LINES, MIDDLE, RADIUS, REACH, WIDTH, Game
from kit.graphics import GraphWin

COLORS = ("#38e1ff", "#ff6ac1")
TRAIL = 10


def draw_court(layer: Layer) -> None:
    """The empty court."""
    gradient(layer, "#0b1030", "#1d1650", 25)
    layer.circle(WIDTH / 2, MIDDLE, 70, "", outline="#343b7a", width=3)
    for y in range(8, HEIGHT, 25):
        layer.box(WIDTH / 2 - 2, y, WIDTH / 2 + 2, y + 12, "#4a5399")
    for y in (0, HEIGHT - 2):
        layer.box(0, y, WIDTH, y + 2, "#7f8ec9")


class Court:
    """The court, two names and scores, the paddles and the ball with its trail."""

    def __init__(self, win: GraphWin, names: Sequence[str] = ("", "")) -> None:
        self._layer = layer = Layer(win)
        draw_court(layer)
        places = (WIDTH / 2 - 110, WIDTH / 2 + 110)
        for x, name, color in zip(places, names, COLORS, strict=True):
            layer.text(x, 104, name[:22], 15, color, room=205)
        self.scores = [Score(layer, x, 58, 60) for x in places]
        self._paddles = [Layer(win), Layer(win)]
        self._glows = []
        for paddle, x, color in zip(self._paddles, (20, WIDTH - 30), COLORS, strict=True):
            glow = paddle.box(x - 5, -REACH - 5, x + 15, REACH + 5, color, 9, opacity=0.2)
            self._glows.append(glow)
            paddle.box(x, -REACH, x + 10, REACH, color, 4)
        self._ghosts = [
            layer.circle(-20, 0, RADIUS * (1 - age / 13), "#ffe9a3", opacity=0.4 - age / 26)
            for age in range(TRAIL)
        ]
        self._ball = layer.circle(-20, 0, RADIUS, "white")
        self._path: deque[tuple[float, float]] = deque(maxlen=TRAIL)

    def clear(self) -> None:
        """Take everything out of the window."""
        for layer in (*self._paddles, self._layer):
            layer.clear()

    def draw(self, game: Game) -> None:
        """Show a game as it stands."""
        self.place(game.ball.x, game.ball.y, game.paddles)
        for score, value in zip(self.scores, game.scores, strict=True):
            score.show(value)

    def place(self, x: float, y: float, paddles: Sequence[float]) -> None:
        """Put the ball and the paddles somewhere."""
        if self._path and abs(x - self._path[0][0]) > 100:  # a new serve
            self._path.clear()
        for age, ghost in enumerate(self._ghosts):
            ghost.moveTo(*self._path[age] if age < len(self._path) else (x, y))
        self._path.appendleft((x, y))
        self._ball.moveTo(x, y)
        for paddle, glow, line, at in zip(self._paddles, self._glows, LINES, paddles, strict=True):
            paddle.place(0, at)
            near = abs(x - line) < 40 and abs(y - at) <= REACH + 30
            glow.setOpacity(0.6 if near else 0.2)
