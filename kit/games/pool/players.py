"""One interface to the kit's AIs and a learner's, and whole games between them, unseen."""

from __future__ import annotations

import random
from collections.abc import Callable, Generator
from typing import Any, TypeVar

from kit.games.guard import BadAnswer, Guard, name_of, quoted, why_none
from kit.games.pool import ai, expert
from kit.games.pool.ai import Stroke
from kit.games.pool.aim import angle_to
from kit.games.pool.rules import Game
from kit.games.pool.table import CUE, FOOT_SPOT, XY, random_free
from kit.graphics.errors import bad_call, is_number, show

Value = TypeVar("Value")
Thought = Generator[None, None, Value]
Player = str | Callable[..., Any]
LEVELS = ("Easy", "Hard", "Expert")
MOST_SHOTS = 2000
MOST_GAMES = 10_000


def vetted(caller: str, player: object) -> Player:
    """A level's name in its usual spelling, or a function."""
    if callable(player):
        return player
    if isinstance(player, str) and player.title() in LEVELS:
        return player.title()
    needs = 'a function, or "Easy", "Hard" or "Expert"'
    raise bad_call(caller, needs, (player,), f'{caller}(my_shot, "Hard")')


def title_of(player: Player) -> str:
    """An AI's name on screen."""
    return f"{player} AI" if isinstance(player, str) else name_of(player)


def placing(player: Player, game: Game) -> Thought[XY]:
    """Where an AI puts a ball in hand."""
    if player == "Expert":
        return (yield from expert.choose_place(game.balls, game.group, game.chance))
    return random_free(game.balls, game.chance)


def aiming(player: Player, game: Game) -> Thought[Stroke]:
    """An AI's next stroke."""
    if not isinstance(player, str):
        return _ask(player, game)
    if player != "Expert":
        return (ai.easy if player == "Easy" else ai.hard)(game.balls, game.group, game.chance)
    if game.shots == 0:  # a break is too chaotic to plan
        return angle_to(game.balls[CUE], FOOT_SPOT) + game.chance.uniform(-0.01, 0.01), 1.0
    return (yield from expert.choose(game.balls, game.group, game.chance))


def _ask(function: Callable[..., Any], game: Game) -> Stroke:
    import numpy as np

    balls = {number: np.array(place, float) for number, place in sorted(game.balls.items())}
    with Guard(10) as guard:
        stroke = guard.call(function, balls, game.group)
    pair = stroke.tolist() if isinstance(stroke, np.ndarray) else stroke
    if not (isinstance(pair, tuple | list) and len(pair) == 2 and all(map(is_number, pair))):
        advice = "Return two numbers: the angle in radians, and a power from 0 to 1."
        raise BadAnswer(
            f"{quoted(function, (game.balls, game.group))} returned {show(stroke)}.\n"
            f"{(stroke is None and why_none(function)) or advice}"
        )
    return float(stroke[0]), float(stroke[1])


def finish(thought: Thought[Value]) -> Value:
    """Think a thought to its end."""
    try:
        while True:
            next(thought)
    except StopIteration as end:
        value: Value = end.value
        return value


def play_out(game: Game, players: tuple[Player, Player]) -> Game:
    """Let two AIs play until one has won, or for MOST_SHOTS."""
    while game.winner is None and game.shots < MOST_SHOTS:
        player = players[game.shooter]
        if game.in_hand:
            game.place(finish(placing(player, game)))
        game.shoot(*finish(aiming(player, game)))
    return game


def match(
    player: Player, rival: Player = "Hard", games: int = 20, seed: int = 0
) -> tuple[int, int]:
    """How many of `games` each AI wins. They take turns to break."""
    sides = vetted("match", player), vetted("match", rival)
    if not (is_number(games) and 0 <= games <= MOST_GAMES):
        raise bad_call("match", f"0 to {MOST_GAMES:,} games", (games,), "match(my_shot, games=20)")
    chance, wins = random.Random(seed), [0, 0]
    for number in range(int(games)):
        first = number % 2
        game = Game(chance.getrandbits(32), burst=False)  # marks rest on these very games
        play_out(game, (sides[first], sides[1 - first]))
        if game.winner is not None:
            wins[game.winner ^ first] += 1
    return wins[0], wins[1]
