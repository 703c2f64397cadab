"""A player with a person's limits, for balancing the game by simulation."""

from __future__ import annotations

import random

from kit.games.bats.rules.bird import Bird
from kit.games.bats.rules.birds import Blue, Clockwork, Dinosaur, Purple, Red
from kit.games.bats.rules.enemies import Bat
from kit.games.bats.rules.game import Game

LAPSES = 0.15  # the share of its presses that come to nothing


class Bot:
    """Saves the bird that is in most danger, and otherwise picks a fight. It never swaps."""

    def __init__(self, game: Game, presses_a_second: float = 3, seed: int | None = None) -> None:
        self._game, self._rate, self._chance = game, presses_a_second, random.Random(seed)
        self._presses = 0.0

    def act(self) -> None:
        """Make as many presses as one frame has time for."""
        game = self._game
        self._presses += self._rate * game.frame_seconds
        while self._presses >= 1:
            self._presses -= 1
            bird = max(game.birds, key=self._need, default=None)
            if bird is None or self._need(bird) <= 0 or self._chance.random() < LAPSES:
                continue
            if bird.lane not in game.powerups.cursor_lanes():
                game.move_cursor(1 if bird.lane > game.cursor else -1)
            else:
                game.press_up()

    def _need(self, bird: Bird) -> float:
        """How much a press in its lane is worth now."""
        game = self._game
        presses = abs(bird.lane - game.cursor) + (12 if isinstance(bird, Dinosaur) else 1)
        above = [e for e in game.enemies if bird.lane in e.lanes and e.row < bird.row]
        bat_above = any(isinstance(enemy, Bat) for enemy in above)
        if bird.falling:
            seconds = (game.floor - bird.row) / bird.velocity() * game.frame_seconds
            spare = seconds - presses / self._rate
            if 0 < spare < 3.5 and not isinstance(bird, Clockwork):
                return 100 - seconds - presses / self._rate
            prize = bat_above or any(e.lane == bird.lane and e.row < bird.row for e in game.loot)
            low = bird.row > 0.6 * game.floor
            return 0 if bird.is_dazed() else (30 * prize + 20 * low) / (presses + 2)
        if not bird.is_flying():
            return 1 / presses
        if bird.power_used or not bird.has_power():
            return 0
        if isinstance(bird, Red | Purple | Blue):
            return (25 * bat_above + 8 * bool(above)) / (presses + 2)
        return 6 * (1 + sum(other.falling for other in bird.neighbours())) / (presses + 2)
