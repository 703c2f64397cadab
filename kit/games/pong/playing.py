"""A game on screen, between people and AIs."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple

from kit.games.cards import confirm_leaving
from kit.games.guard import Guard, name_of
from kit.games.late_input import fresh_click, spend
from kit.games.layer import Layer
from kit.games.loop import FRAMES_A_SECOND, Ticker, titled, window
from kit.games.menus import Button
from kit.games.pong.ai import AI, chasing
from kit.games.pong.matches import ask, vet
from kit.games.pong.rules import HEIGHT, HUMAN_SPEED, LEFT, RIGHT, WIDTH, Game
from kit.games.pong.view import Court
from kit.graphics import GraphWin, sound

TOUCH_KEYS = ("w", "s", "Up", "Down")
READY_FRAMES = 40  # when a person is playing, each serve waits this long
FASTEST_HEARD = 2  # a quicker playback would only buzz


class Human(NamedTuple):
    """A player who holds keys."""

    name: str
    up: tuple[str, ...]
    down: tuple[str, ...]

    def move(self, win: GraphWin) -> float:
        """Opposite keys cancel."""
        down, up = (any(map(win.isKeyDown, keys)) for keys in (self.down, self.up))
        return HUMAN_SPEED * (down - up)


LEFT_HAND = Human("W and S", ("w", "W"), ("s", "S"))
RIGHT_HAND = Human("Up and Down", ("Up",), ("Down",))
ALONE = Human("You", LEFT_HAND.up + RIGHT_HAND.up, LEFT_HAND.down + RIGHT_HAND.down)
Player = Human | AI


def run(
    win: GraphWin,
    game: Game,
    players: Sequence[Player],
    *,
    rate: float = 1,
    frames: float = math.inf,
    exits: Sequence[str] = ("Menu", "Quit"),
) -> tuple[str | None, Layer, Court]:
    """Play until one of `exits` is clicked, Esc picks the first, or `frames` have been played.

    Gives that exit or None, and what is still drawn. A person is asked before leaving.
    """
    names = [each.name if isinstance(each, Human) else name_of(each) for each in players]
    court, layer = Court(win, names), Layer(win)
    buttons = {
        label: Button(layer, WIDTH / 2 + 90 * n - 45 * (len(exits) - 1), HEIGHT - 24, label, 80, 26)
        for n, label in enumerate(exits)
    }
    ticker = Ticker(rate * FRAMES_A_SECOND)
    waiting = pause = READY_FRAMES * any(isinstance(each, Human) for each in players)

    def move(side: int) -> float:
        player = players[side]
        return (
            player.move(win) if isinstance(player, Human) else ask(guard, player, game.view(side))
        )

    with Guard() as guard:
        while game.frames < frames:
            court.draw(game)
            steps, keys, click = ticker.wait(), win.checkKeys(), fresh_click(win)
            chosen = [
                label for label in exits if buttons[label].contains(click) or "Escape" in keys
            ]
            if chosen:
                spend(win, click)
                if not (pause and game.frames) or confirm_leaving(win):
                    return chosen[0], layer, court
                waiting = pause
            waiting = max(0, waiting - 1)
            before = (sum(game.scores), sum(game.returns), game.ball.vy)
            for _ in range(0 if waiting else int(min(steps, frames - game.frames))):
                if game.step(move(LEFT), move(RIGHT)) is not None and pause:
                    waiting = pause
                    break
            if rate <= FASTEST_HEARD:
                _sound_changes(game, *before)
    court.draw(game)
    return None, layer, court


def _sound_changes(game: Game, points: int, returns: int, vy: float) -> None:
    if sum(game.scores) > points:
        sound("coin", 0.6)
    elif sum(game.returns) > returns:
        sound("bounce")
    elif game.ball.vy != vy:
        sound("click", 0.4)


@titled("You against your AI")
def play_against(ai: AI, speed: float = 4) -> None:
    """Play on the left, with W and S or the arrows, against `ai`."""
    vet("play_against", [ai], [speed])
    _show(Game((HUMAN_SPEED, speed)), (ALONE, ai))


@titled("AI against AI")
def watch(ai: AI, rival: AI = chasing, speed: float = 4, rival_speed: float | None = None) -> None:
    """Watch `ai`, on the right, play `rival`."""
    rival_speed = speed if rival_speed is None else rival_speed
    vet("watch", [ai, rival], [speed, rival_speed])
    _show(Game((rival_speed, speed)), (rival, ai))


def _show(game: Game, players: Sequence[Player]) -> None:
    with window("Pong", WIDTH, HEIGHT, "Up", "Down") as win:
        run(win, game, players, exits=["Quit"])
