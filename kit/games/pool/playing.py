"""A game on screen: aiming, striking, watching the balls roll, and the win."""

from __future__ import annotations

import math
import random
from collections.abc import Sequence
from time import thread_time

from kit.games.layer import Layer
from kit.games.loop import Ticker
from kit.games.menus import GOLD, Button
from kit.games.pool import players
from kit.games.pool.ai import Stroke
from kit.games.pool.aim import angle_to
from kit.games.pool.players import Player, Thought, Value
from kit.games.pool.rules import Game
from kit.games.pool.scenery import Confetti
from kit.games.pool.table import CUE, HEIGHT, WIDTH, XY, is_free
from kit.games.pool.view import TableView, to_cloth
from kit.graphics import GraphWin, Point

FULL_POWER_DISTANCE = 250
STRIKE_FRAMES = 8
WIND_UP_FRAMES = 40
THINKING_SECONDS = 0.01  # of each frame
CRAWL = 0.4  # once every ball is slower than this, the rest of the roll is shown faster


class PlayerLeft(Exception):
    """The player chose "Menu" or "Quit"."""


class Session:
    """One game in a window. A player is an AI, or None for a person."""

    def __init__(
        self,
        win: GraphWin,
        game: Game,
        sides: Sequence[Player | None],
        names: Sequence[str],
        guide: bool = True,
    ) -> None:
        self._win, self._game, self._sides, self._names = win, game, sides, names
        self._guide = guide
        self.view = TableView(win)
        self._exits = {
            label: Button(self.view.layer, x, win.height - 24, label, 80, 28)
            for label, x in (("Menu", 60), ("Quit", win.width - 60))
        }
        self._ticker = Ticker()
        self._steps = 1

    def run(self) -> str:
        """Play to the end, and give "Menu" or "Quit"."""
        game, news = self._game, "Point to aim. The further away you point, the harder the shot."
        try:
            while game.winner is None:
                self.view.announce(game, self._names, news)
                player = self._sides[game.shooter]
                if game.in_hand:
                    game.place(
                        self._think(players.placing(player, game)) if player else self._place()
                    )
                    self.view.stop_aiming()
                    continue
                self._shoot(*self._wind_up(player) if player else self._aim())
                news = game.outcome.reason
            self.view.announce(game, self._names, "")
            self._celebrate(game.winner)
        except PlayerLeft as left:
            return str(left)
        return "Menu"

    def _frame(self, ends_on: tuple[str, ...] = ("Escape",)) -> Point | None:
        """Show a frame, and give any click that was not on a button."""
        self._steps = self._ticker.wait()
        keys, click = self._win.checkKeys(), self._win.checkMouse()
        for label, button in self._exits.items():
            if button.contains(click) or any(key in ends_on for key in keys):
                raise PlayerLeft(label)
        return click

    def _place(self) -> XY:
        balls = self._game.balls
        while True:
            click = self._frame()
            if point := click or self._win.getPointer():
                x, y = to_cloth(point)
                free = is_free(balls, (x, y))
                self.view.offer(balls, (min(max(x, 0), WIDTH), min(max(y, 0), HEIGHT)), free)
                if click and free:
                    return x, y

    def _aim(self) -> Stroke:
        balls = self._game.balls
        while True:
            click = self._frame()
            point = click or self._win.getPointer()
            aim = to_cloth(point) if point else (WIDTH / 2, HEIGHT / 2)
            power = min(1, math.dist(balls[CUE], aim) / FULL_POWER_DISTANCE)
            self.view.aim(balls, angle_to(balls[CUE], aim), power, self._guide)
            if click and power > 0.01:  # a click on the ball's very centre has no direction
                return angle_to(balls[CUE], aim), power

    def _think(self, thought: Thought[Value]) -> Value:
        """Run an AI for a part of each frame, so that the picture and the buttons stay alive."""
        try:
            while True:
                self._frame()
                until = thread_time() + THINKING_SECONDS
                while thread_time() < until:
                    next(thought)
        except StopIteration as end:
            value: Value = end.value
            return value

    def _wind_up(self, player: Player) -> Stroke:
        angle, power = self._think(players.aiming(player, self._game))
        for frame in range(1, WIND_UP_FRAMES + 1):
            done = 1 - (1 - frame / WIND_UP_FRAMES) ** 3
            shown = max(0, min(power, 1)) * done
            self.view.aim(self._game.balls, angle - 0.5 * (1 - done), shown, guide=False)
            self._frame()
        return angle, power

    def _shoot(self, angle: float, power: float) -> None:
        for frame in range(1, STRIKE_FRAMES + 1):
            pull = 1 - (frame / STRIKE_FRAMES) ** 2
            self.view.aim(self._game.balls, angle, max(0, min(power, 1)), False, pull)
            self._frame()
        self.view.stop_aiming()
        roll, frame = self._game.shoot(angle, power), 0
        while frame < roll.frames + 12 * bool(roll.potted):
            now, soon = roll.at(frame), roll.at(frame + 1)
            fastest = max((math.dist(now[n], soon[n]) for n in soon), default=0)
            frame += self._steps * (3 if 0 < fastest < CRAWL else 1)
            self.view.show(roll.at(frame), rolling=True)
            self._frame()

    def _celebrate(self, winner: int) -> None:
        layer, x, y = Layer(self._win), self._win.width / 2, self._win.height / 2
        layer.dim(0.65)
        beaten = self._sides[winner] is not None and None in self._sides
        layer.text(x, y - 50, "YOU LOSE" if beaten else "YOU WIN!", 96, GOLD, shadow=True)
        layer.text(x, y + 30, f"Winner: {self._names[winner]}", 34, shadow=True)
        layer.text(x, y + 76, self._game.outcome.reason, 18, shadow=True)
        layer.text(x, y + 130, "Click, or press Enter", 16, "#c5cdf0")
        chance = random.Random(self._game.shots)
        confetti = [Confetti(layer, chance) for _ in range(120)]
        self.view.layer.shapes += layer.shapes
        while not self._frame(("Escape", "Return", "KP_Enter")):
            for scrap in confetti:
                scrap.fall()
