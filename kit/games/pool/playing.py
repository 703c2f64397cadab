"""A game on screen: aiming, striking, watching the balls roll, and the win."""

from __future__ import annotations

import math
import random
import time
from collections.abc import Sequence

from kit.games.cards import confirm_leaving
from kit.games.late_input import ENTER, Lull, fresh_click, spend
from kit.games.layer import Layer
from kit.games.loop import Ticker
from kit.games.menus import GOLD, INK, Button
from kit.games.pool import players
from kit.games.pool.ai import Stroke
from kit.games.pool.aim import angle_to
from kit.games.pool.players import Player, Thought, Value
from kit.games.pool.rules import Game
from kit.games.pool.scenery import Confetti
from kit.games.pool.sounds import RollSounds
from kit.games.pool.table import CUE, HEIGHT, WIDTH, XY, is_free
from kit.games.pool.view import TableView, power_at, to_cloth
from kit.graphics import GraphWin, Point, sound

STRIKE_FRAMES = 8
WIND_UP_FRAMES = 40
THINKING_SECONDS = 0.01  # of each frame
# A browser has one thread, and no clock for it.
thread_time = getattr(time, "thread_time", time.process_time)
CRAWL = 0.4  # once every ball is slower than this, the rest of the roll is shown faster


class PlayerLeft(Exception):
    """The player chose "Menu" or "Quit"."""


def verdict(sides: Sequence[Player | None], winner: int) -> tuple[str, bool]:
    """The end screen's heading, and whether the player lost: in person, or else by their own AI."""
    won, lost = sides[winner], sides[1 - winner]
    if None in sides:
        return ("YOU WIN!", False) if won is None else ("YOU LOSE", True)
    if callable(won) == callable(lost):
        return "GAME OVER", False
    return ("YOUR AI WINS!", False) if callable(won) else ("YOUR AI LOSES", True)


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
        self._exits = {  # past full power, and not behind any pocket
            label: Button(self.view.layer, x, 19, label, 80, 26)
            for label, x in (("Menu", 150), ("Quit", win.width - 150))
        }
        self._ticker = Ticker()
        self._steps = 1

    def run(self) -> str:
        """Play to the end, and give "Menu" or "Quit"."""
        game, news = self._game, ""
        if None in self._sides:
            news = "Point to aim. The further away you point, the harder the shot."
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
        except PlayerLeft as left:
            return str(left)
        self.view.announce(game, self._names, "")
        return self._end_screen(game.winner)

    def _frame(self) -> Point | None:
        """Show a frame, and give any click that was not on a button."""
        self._steps = self._ticker.wait()
        keys, click = self._win.checkKeys(), fresh_click(self._win)
        for label, button in self._exits.items():
            if button.contains(click) or "Escape" in keys:
                spend(self._win, click)
                if not (None in self._sides and self._game.shots) or confirm_leaving(self._win):
                    raise PlayerLeft(label)
                self._ticker = Ticker()
                return None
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
                    spend(self._win, click)
                    return x, y

    def _aim(self) -> Stroke:
        balls = self._game.balls
        while True:
            click = self._frame()
            point = click or self._win.getPointer()
            over = [button.contains(point) for button in self._exits.values()]
            for button, lit in zip(self._exits.values(), over, strict=True):
                button.light(lit)
            if any(over):  # so that nobody takes a click there for a shot
                self.view.stop_aiming()
                continue
            aim = to_cloth(point) if point else (WIDTH / 2, HEIGHT / 2)
            power = power_at(balls[CUE], aim)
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
        sounds = RollSounds(roll)
        sound("click", 0.3 + 0.7 * max(0, min(power, 1)))
        while frame < roll.frames + 12 * bool(roll.potted):
            now, soon = roll.at(frame), roll.at(frame + 1)
            fastest = max((math.dist(now[n], soon[n]) for n in soon), default=0)
            frame += self._steps * (3 if 0 < fastest < CRAWL else 1)
            self.view.show(roll.at(frame), rolling=True)
            sounds.play_to(frame)
            self._frame()

    def _end_screen(self, winner: int) -> str:
        layer, x, y = Layer(self._win), self._win.width / 2, self._win.height / 2
        layer.dim(0.65)
        heading, lost = verdict(self._sides, winner)
        sound("lose" if lost else "win")
        layer.text(x, y - 50, heading, 96, INK if lost else GOLD, shadow=True)
        layer.text(x, y + 30, f"Winner: {self._names[winner]}", 34, shadow=True, room=2 * x - 40)
        layer.text(x, y + 76, self._game.outcome.reason, 18, shadow=True)
        layer.text(x, y + 130, "Click, or press Enter", 16, "#c5cdf0")
        chance = random.Random(self._game.shots)
        confetti = [Confetti(layer, chance) for _ in range(0 if lost else 120)]
        self.view.layer.shapes += layer.shapes
        lull = Lull()
        while True:
            self._ticker.wait()
            keys, click = lull.sift(self._win.checkKeys(), self._win.checkMouse())
            if click or {"Escape", *ENTER} & {*keys}:
                spend(self._win, click)
                return "Quit" if self._exits["Quit"].contains(click) else "Menu"
            for scrap in confetti:
                scrap.fall()
