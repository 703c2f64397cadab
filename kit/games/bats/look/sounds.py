"""What a game sounds like."""

from __future__ import annotations

from kit.games.bats.rules.game import Game
from kit.graphics import sound

OF_SPARKS = {
    "bounce": ("flap", 0.5),
    "power": ("jump", 0.4),
    "hit": ("hit", 0.5),
    "kill": ("explosion", 0.5),
    "loot": ("coin", 0.7),
    "hatch": ("powerup", 0.7),
    "lost": ("pot", 1.0),
}


class Sounds:
    """Call `play` for every picture. However many birds do a thing at once, it is heard once."""

    def __init__(self, game: Game) -> None:
        self._game, self._sparks_heard = game, 0
        self._shots, self._stage, self._marked = set(game.shots), self._stage_now(), game.marked

    def play(self) -> None:
        game = self._game
        new = [spark for spark in game.sparks if spark.number > self._sparks_heard]
        due = dict(OF_SPARKS[spark.kind] for spark in new if spark.kind in OF_SPARKS)
        if set(game.shots) - self._shots:
            due.pop("jump", None)
            due["shoot"] = 0.5
        if game.marked != self._marked:
            due["click"] = 0.7
        if self._stage_now() != self._stage:
            due["win"] = 0.5
        for name, volume in due.items():
            sound(name, volume)
        self._sparks_heard = new[-1].number if new else self._sparks_heard
        self._shots, self._stage, self._marked = set(game.shots), self._stage_now(), game.marked

    def _stage_now(self) -> tuple[int, int]:
        return self._game.level, self._game.biome
