"""How far people get in Birds vs Bats: python -m benchmarks.bats_balance [GAMES]"""

from __future__ import annotations

import random
import sys
from statistics import median
from typing import NamedTuple

from kit.games.bats import make_config
from kit.games.bats.bot import Bot
from kit.games.bats.config.settings import Config
from kit.games.bats.rules.bird import Bird
from kit.games.bats.rules.enemies import BIOMES
from kit.games.bats.rules.game import Game

MOST_SECONDS = 900


class Skill(NamedTuple):
    reaction: float  # seconds from choosing a bird to the first press for it
    press: float  # seconds between presses
    slips: float  # the share of moves that go a lane too far, and of Ups that come to nothing
    overlooks: float  # the chance of not noticing each bird, when choosing one


SKILLS = {
    "Beginner": Skill(0.5, 0.25, 0.15, 0.3),
    "Ordinary": Skill(0.35, 0.2, 0.1, 0.2),
    "Practised": Skill(0.25, 0.14, 0.04, 0.1),
}


class Person(Bot):
    """Wants what the bot wants, but must notice a bird, react, and then stick to that plan."""

    def __init__(self, game: Game, skill: Skill, seed: int) -> None:
        super().__init__(game, 1 / (skill.press + skill.reaction / 3), seed)
        self._skill, self._next_at = skill, 0.0
        self._target: Bird | None = None

    def act(self) -> None:
        while self._next_at <= self._game.seconds:
            self._next_at += self._do_one_thing() * self._chance.uniform(0.7, 1.3)

    def _do_one_thing(self) -> float:
        """Gives the seconds until the next."""
        game, skill, chance, bird = self._game, self._skill, self._chance, self._target
        if bird is None or bird not in game.lanes:
            seen = [each for each in game.birds if chance.random() >= skill.overlooks]
            best = max(seen, key=self._need, default=None)
            self._target = best if best and self._need(best) > 0 else None
            return skill.reaction
        slipped = chance.random() < skill.slips
        if bird.lane not in game.powerups.cursor_lanes():
            game.move_cursor((1 if bird.lane > game.cursor else -1) * (1 + slipped))
            overshot = slipped and abs(bird.lane - game.cursor) == 1
            return skill.press * (1 + slipped) + skill.reaction * overshot
        if not slipped:
            game.press_up()
        self._target = None
        return 0


def play_games(skill: Skill, games: int, config: Config | None = None, seed: int = 0) -> list[Game]:
    """Each until it ends, or for a quarter of an hour."""
    chance, played = random.Random(seed), []
    for _ in range(games):
        played.append(game := Game(config, chance.getrandbits(32)))
        person = Person(game, skill, chance.getrandbits(32))
        while not game.over and game.seconds < MOST_SECONDS:
            person.act()
            game.step()
    return played


def row(name: str, played: list[Game]) -> str:
    shares = (sum(game.biome >= n for game in played) / len(played) for n in range(1, len(BIOMES)))
    seconds = median(game.seconds for game in played)
    return f"| {name} | {seconds:.0f} | {' | '.join(f'{share:.0%}' for share in shares)} |"


if __name__ == "__main__":
    print(f"| Player | Median seconds | {' | '.join(BIOMES[1:])} |\n{'|---' * 7}|")
    games = int(sys.argv[1]) if sys.argv[1:] else 60
    for name, skill in SKILLS.items():
        print(row(name, play_games(skill, games, seed=1)))
    settled = make_config(migration={"enabled": False})
    print(row("Ordinary, with no migration", play_games(SKILLS["Ordinary"], games, settled, 1)))
