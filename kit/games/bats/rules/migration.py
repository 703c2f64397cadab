"""The flock flies on to the next biome in time, if the score does not take it there first."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING

from kit.games.bats.rules.enemies import BIOMES

if TYPE_CHECKING:
    from kit.games.bats.rules.game import Game


class Migration:
    """It changes the enemies and the scenery. The pace stays that of the level."""

    def __init__(self, game: Game) -> None:
        self._game, self._flock = game, Counter(map(type, game.birds))
        self.biome, self._arrived = 0, 0.0

    def due(self) -> float | None:
        """The second of play at which the flock leaves, if it ever will."""
        figures = self._game.config.migration
        if not figures.enabled or self._game.biome == len(BIOMES) - 1:
            return None
        stay = figures.seconds if self._arrived else 0  # in the first biome, only first_seconds
        return max(figures.first_seconds, self._arrived + stay)

    def keep_up(self) -> None:
        game = self._game
        if game.biome > self.biome:  # by the score
            self.biome, self._arrived = game.biome, game.seconds
        if (due := self.due()) is None or game.seconds < due:
            return
        self.biome, self._arrived = self.biome + 1, game.seconds
        game.notify(f"The flock flies on to {BIOMES[self.biome]}")
        missing = self._flock - Counter(map(type, game.birds))
        for lane, kind in zip(game.empty_lanes(), missing.elements(), strict=False):
            game.hatch(kind, lane)
