"""Games played unseen by the bot, for experiments."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from kit.games.bats.bot import Bot
from kit.games.bats.config.settings import Config
from kit.games.bats.own_birds import Settings, new_game, prepare
from kit.games.bats.rules.bird import Bird
from kit.games.guard import Guard
from kit.graphics.errors import bad_call, is_number

MOST_GAMES = 10_000


class Result(NamedTuple):
    """How one game went. `tally` counts "bats", "obstacles", "lost", "red_power", "blue_egg"..."""

    score: int
    level: int
    seconds: float
    tally: Counter[str]


def simulate(
    config: Settings | None = None,
    games: int = 10,
    *,
    birds: Sequence[type[Bird]] = (),
    presses_a_second: float = 3,
    most_seconds: float = 600,
    seed: int = 0,
) -> list[Result]:
    """Let the bot play `games` games, each until it ends or for `most_seconds` of play."""
    settings, own = prepare(Config() if config is None else config, birds)
    limits = ((games, 0, MOST_GAMES), (presses_a_second, 0.1, 100), (most_seconds, 0, 36_000))
    for (value, least, most), name in zip(
        limits, ("games", "presses_a_second", "most_seconds"), strict=True
    ):
        if not (is_number(value) and least <= value <= most):
            raise bad_call(
                "simulate", f"{name} from {least} to {most:,}", (value,), f"simulate({name}=5)"
            )
    chance, results = random.Random(seed), []
    with Guard() as guard:
        for _ in range(int(games)):
            game = new_game(settings, chance.getrandbits(32), own, guard)
            bot = Bot(game, presses_a_second, chance.getrandbits(32))
            while not game.over and game.seconds < most_seconds:
                bot.act()
                game.step()
            results.append(Result(game.score, game.level, round(game.seconds, 1), +game.tally))
    return results
