"""Draws a game of pool."""

from __future__ import annotations

import math
from collections.abc import Sequence

from kit.games.art import gradient
from kit.games.layer import Layer
from kit.games.menus import GOLD
from kit.games.pool import scenery
from kit.games.pool.aim import along, first_obstacle
from kit.games.pool.physics import collide
from kit.games.pool.rules import Game
from kit.games.pool.table import CUE, POCKETS, RADIUS, XY, Balls, kind
from kit.graphics import GraphWin, Point

SIZE = (900, 600)
ORIGIN = (50, 115)  # of the cloth, in the window
GROUPS = {"solid": "Solids", "stripe": "Stripes"}
FULL_POWER_DISTANCE = 250
# The window, without its very edge or the strip that has the buttons: left, top, right, bottom.
AIMING_AREA = (14, 50, SIZE[0] - 14, SIZE[1] - 14)
_AWAY = (-200.0, -200.0)


def to_window(place: XY) -> XY:
    """From the cloth's coordinates to the window's."""
    return place[0] + ORIGIN[0], place[1] + ORIGIN[1]


def to_cloth(point: Point) -> XY:
    """From a click to the cloth's coordinates."""
    return point.x - ORIGIN[0], point.y - ORIGIN[1]


def power_at(ball: XY, aim: XY) -> float:
    """The power for a pointer at `aim`: full far away, or at the aiming area's edge if nearer."""
    left, top, right, bottom = AIMING_AREA
    (x, y), dx, dy = to_window(ball), aim[0] - ball[0], aim[1] - ball[1]
    across, down = dx / ((right if dx > 0 else left) - x), dy / ((bottom if dy > 0 else top) - y)
    return min(1, max(math.hypot(dx, dy) / FULL_POWER_DISTANCE, across, down))


class _Ball:
    def __init__(self, layer: Layer, number: int) -> None:
        self._sprites = [layer.add(s.clone()) for s in (scenery.ball(number), scenery.shading())]
        self._turn, self.at = 0.0, _AWAY
        self.sinking = 0  # frames until it has gone down a pocket
        self.show(_AWAY)

    def show(self, at: XY, scale: float = 1, rolling: bool = False) -> None:
        if rolling:
            self._turn += 4 * math.dist(at, self.at)
        self.at = at
        self._sprites[0].setRotation(self._turn if rolling or scale < 1 else 0)
        for sprite in self._sprites:
            sprite.moveTo(*to_window(at))
            if scale < 1 or self.sinking:
                sprite.setScale(scale / 2)

    def sink(self) -> None:
        _, (x, y) = min((math.dist(self.at, pocket), pocket) for pocket in POCKETS)
        nearer = ((x + 2 * self.at[0]) / 3, (y + 2 * self.at[1]) / 3)
        self.show(*((nearer, self.sinking / 12) if self.sinking > 1 else (_AWAY, 1)))
        self.sinking -= 1


class TableView:
    """The table, its balls, the cue with its guide, and the words around them."""

    def __init__(self, win: GraphWin) -> None:
        self.layer = layer = Layer(win)
        gradient(layer, "#1a1f38", "#0c0f1e", 20)
        scenery.draw_table(layer, ORIGIN)
        middle = win.width / 2
        self._heading = layer.text(middle, 24, "", 24, GOLD, room=500)
        self._groups = layer.text(middle, 55, "", 16, room=480)
        self._news = layer.text(middle, win.height - 24, "", 16, "#ffe9a3")
        self._balls = {number: _Ball(layer, number) for number in range(16)}
        self._on_table: set[int] = set()
        self._guide = Layer(win)
        self._aimed: object = None
        self._cue = scenery.Cue(layer)
        self._power = layer.text(0, 0, "", 15, shadow=True)

    def clear(self) -> None:
        """Take everything out of the window."""
        self._guide.clear()
        self.layer.clear()

    def announce(self, game: Game, names: Sequence[str], news: str) -> None:
        """Say whose turn it is, and line up the balls that are down."""
        group = f": {GROUPS[game.group]}" if game.group else ""
        self._heading.say(names[game.shooter] + group + " (Place Cue Ball)" * game.in_hand)
        sides = [f"{name}: {GROUPS[g]}" for name, g in zip(names, game.groups, strict=True) if g]
        self._groups.say(" | ".join(sides) or "Open table")
        self._news.say(news)
        self.show(game.balls)
        for number, ball in self._balls.items():
            if number not in game.balls and kind(number) in GROUPS:
                ball.sinking = 1
                ball.show((23 * (number % 8 - 1) + (662 if number > 8 else 0), -60))
                ball.sinking = 0

    def show(self, balls: Balls, rolling: bool = False) -> None:
        """Put the balls in their places. While they roll, one that has left sinks into a pocket."""
        for number, ball in self._balls.items():
            if number in balls:
                ball.show(balls[number], rolling=rolling and balls[number] != ball.at)
                ball.sinking = 0
            elif number in self._on_table:
                ball.sinking = 12 if rolling else 1
            if ball.sinking:
                ball.sink()
        self._on_table = set(balls)

    def offer(self, balls: Balls, place: XY, free: bool) -> None:
        """Show where a ball in hand would go, crossed out if it may not."""
        self.show({**balls, CUE: place})
        self._guide.clear()
        x, y = to_window(place)
        for side in () if free else (-9, 9):
            self._guide.line(x - 9, y - side, x + 9, y + side, "#e01b24", 3)

    def aim(self, balls: Balls, angle: float, power: float, guide: bool, pull: float = 1) -> None:
        """Show the cue drawn back by `pull` of what `power` needs."""
        at = to_window(balls[CUE])
        self._cue.show(at, angle, (4 + 60 * power) * pull)
        self._power.say(f"Power: {power:.0%}")
        x, y = min(max(at[0], 70), SIZE[0] - 70), at[1] + (-32 if math.sin(angle) >= 0 else 32)
        for text, drop in zip(self._power.texts, (1, 0), strict=True):
            text.moveTo(x + drop, y + drop)
        if self._aimed != (angle, guide):
            self._aimed = (angle, guide)
            self._guide.clear()
            if guide:
                self._draw_guide(balls, angle)

    def stop_aiming(self) -> None:
        """Put away the cue, the guide and the power."""
        self._cue.hide()
        self._power.say("")
        self._guide.clear()
        self._aimed = None

    def _draw_guide(self, balls: Balls, angle: float) -> None:
        distance, met = first_obstacle(balls, balls[CUE], angle)
        ghost = along(balls[CUE], angle, distance)
        lines = [(along(balls[CUE], angle, min(RADIUS, distance)), ghost, "white")]
        if met is not None:
            after = collide(ghost, along((0, 0), angle, 90), balls[met], (0, 0))
            for (x, y), (vx, vy), color in zip(
                (ghost, balls[met]), after, ("white", GOLD), strict=True
            ):
                lines.append(((x, y), (x + vx, y + vy), color))
        for start, end, color in lines:
            self._guide.line(*to_window(start), *to_window(end), color, 1.5, 0.7)
        self._guide.circle(*to_window(ghost), RADIUS, "", outline="white", width=1.5, opacity=0.8)
