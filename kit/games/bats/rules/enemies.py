"""Bats, obstacles and shots, and the biomes that say how often they come."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from kit.games.bats.rules.bird import Bird
    from kit.games.bats.rules.game import Game

CEILING = 1
TIERS = (1, 2, 3, 4)
LEVELS_A_BIOME = 3
BIOMES = (
    "Windy Woods",
    "The Borders",
    "Rotten Marshes",
    "The Dark Swamp",
    "The Void Cave",
    "Mountain Range",
)


class Enemy:
    """Something with hit points that comes down from the ceiling."""

    span = 1  # lanes

    def __init__(self, game: Game, lane: int, tier: int, hp: int) -> None:
        self.game, self.lane, self.tier = game, lane, tier
        self.hp = self.full_hp = hp
        self.row = self.was = CEILING
        self.age = 0  # frames
        self.born = game.seconds

    @property
    def lanes(self) -> range:
        return range(self.lane, self.lane + self.span)

    def move(self) -> None:
        self.was = self.row
        self.age += 1

    def is_gone(self) -> bool:
        """Whether it has left, without a reward."""
        raise NotImplementedError

    def points(self) -> int:
        """For destroying it."""
        raise NotImplementedError


class Obstacle(Enemy):
    """Sinks down one lane to the floor."""

    def __init__(self, game: Game, lane: int, tier: int) -> None:
        super().__init__(game, lane, tier, game.config.obstacle.hp[tier - 1])

    def move(self) -> None:
        super().move()
        self.row += self.age % self.game.config.obstacle.descend_frames == 0

    def is_gone(self) -> bool:
        return self.row >= self.game.floor

    def points(self) -> int:
        return self.game.config.obstacle.points * self.tier


class Bat(Enemy):
    """Descends to its own row, and patrols from side to side."""

    span = 2

    def __init__(self, game: Game, lane: int, tier: int, perch: int, heading: int = 1) -> None:
        super().__init__(game, lane, tier, game.config.bat_enemy.hp[tier - 1])
        self.perch, self.heading = perch, heading

    def move(self) -> None:
        super().move()
        figures, places = self.game.config.bat_enemy, range(len(self.game.lanes) - 1)
        self.row += self.row < self.perch and self.age % figures.descend_frames == 0
        if self.age % figures.shift_frames == 0:
            if self.lane + self.heading not in places:
                self.heading = -self.heading
            if self.lane + self.heading in places:
                self.lane += self.heading

    def is_gone(self) -> bool:
        return self.game.is_older(self.born, self.game.config.bat_enemy.lifetime)

    def points(self) -> int:
        return self.full_hp


@dataclass(eq=False)
class Shot:
    """Climbs its lane until it meets an enemy or the ceiling."""

    lane: int
    row: float
    damage: int
    speed: int
    shooter: Bird

    def climb(self, game: Game) -> bool:
        """Move one frame. Gives whether it is still in the air."""
        was, self.row = self.row, max(CEILING, self.row - self.speed)
        for enemy in game.enemies_met(self.lane, was, self.row):
            game.hit(enemy, self.damage, self.shooter, self.lane)
            return False
        return self.row > CEILING


class Spawner:
    """Brings in enemies at the biome's intervals."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._until_bat = game.config.bat_enemy.first_frame
        self._until_obstacle = game.config.obstacle.intervals[game.biome]

    def spawn(self) -> list[Enemy]:
        """The enemies that arrive in this frame."""
        game, chance, biome = self._game, self._game.chance, self._game.biome
        bats, obstacles = game.config.bat_enemy, game.config.obstacle
        arrivals: list[Enemy] = []
        self._until_obstacle -= 1
        if self._until_obstacle == 0:
            self._until_obstacle = obstacles.intervals[biome]
            (tier,) = chance.choices(TIERS, obstacles.weights[biome])
            arrivals.append(Obstacle(game, chance.randrange(len(game.lanes)), tier))
        self._until_bat -= 1
        if (
            self._until_bat <= 0
            and sum(isinstance(e, Bat) for e in game.enemies) < bats.most[biome]
        ):
            self._until_bat = bats.intervals[biome]
            (tier,) = chance.choices(TIERS, bats.weights[biome])
            perch = min(chance.randint(*bats.rows[biome]), game.starting_line - 3)
            lane, heading = chance.randrange(len(game.lanes) - 1), chance.choice((-1, 1))
            arrivals.append(Bat(game, lane, tier, perch, heading))
        return arrivals
