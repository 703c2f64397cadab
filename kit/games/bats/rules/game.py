"""One game: its state, the player's keys, and what happens in a frame."""

from __future__ import annotations

import random
from collections import Counter, deque
from collections.abc import Callable, Sequence
from itertools import cycle, islice
from typing import Any, NamedTuple

from kit.games.bats.config.settings import Config
from kit.games.bats.rules import loot
from kit.games.bats.rules.bird import Bird
from kit.games.bats.rules.birds import Orange, kinds_with
from kit.games.bats.rules.enemies import BIOMES, CEILING, LEVELS_A_BIOME, Bat, Enemy, Shot, Spawner
from kit.games.bats.rules.goals import GOALS, Goal
from kit.games.bats.rules.migration import Migration

LAST_LEVEL = LEVELS_A_BIOME * len(BIOMES)


class Spark(NamedTuple):
    """Something that has just happened, for the picture. They are numbered from 1."""

    number: int
    kind: str
    lane: int
    row: float
    detail: Any


class Game:
    """The same settings, seed and presses give the same game."""

    def __init__(
        self,
        config: Config | None = None,
        seed: int | None = None,
        birds: Sequence[type[Bird]] = (),
    ) -> None:
        self.config = config = config or Config()
        self.chance = random.Random(seed)
        self.kinds, self.own_kinds = kinds_with(birds), tuple(birds)
        self.speeds = {name.lower(): value for name, value in config.birds.speeds.items()}
        self.damages = {name.lower(): value for name, value in config.birds.damages.items()}
        self.call: Callable[..., Any] = lambda method, *args: method(*args)  # see own_birds.py
        self.starting_line, self.floor = config.layout.height - 4, config.layout.height - 1
        self.frame = self.score = 0
        self.seconds = 0.0  # of play
        self.level, self.lives = config.progression.first_level, config.progression.lives
        self.lanes: list[Bird | None] = [None] * config.layout.num_balls
        self.cursor = len(self.lanes) // 2
        self.marked: int | None = None
        self.enemies: list[Enemy] = []
        self.shots: list[Shot] = []
        self.loot: list[loot.Loot] = []
        self.powerups = loot.PowerUps(self)
        self.tally: Counter[str] = Counter()
        self.goals_left, self.goals_met = list(GOALS), list[Goal]()
        self.notices: deque[tuple[float, str]] = deque(maxlen=3)
        self.sparks: deque[Spark] = deque(maxlen=40)
        self._powers_at: dict[str, int] = {}
        for lane, name in enumerate(self._formation()):
            self.add(self.kinds[name.lower()], lane)
        self.migration = Migration(self)
        self._spawner = Spawner(self)

    # How things stand

    @property
    def birds(self) -> list[Bird]:
        """From left to right."""
        return [bird for bird in self.lanes if bird]

    @property
    def over(self) -> bool:
        return self.lives <= 0 or not any(self.lanes)

    @property
    def biome(self) -> int:
        return max((self.level - 1) // LEVELS_A_BIOME, self.migration.biome)

    @property
    def frame_seconds(self) -> float:
        return self.config.timing.base_sleep * self.config.timing.level_factor ** (self.level - 1)

    @property
    def swap_cost(self) -> int:
        return self.config.progression.swap_cost * self.level

    def score_for(self, level: int) -> int:
        return self.config.progression.level_points * level * (level - 1)

    def empty_lanes(self) -> list[int]:
        return [lane for lane, bird in enumerate(self.lanes) if bird is None]

    def frames_in(self, seconds: float) -> int:
        return int(seconds / self.config.timing.base_sleep + 1e-9)

    def is_older(self, born: float, seconds: float) -> bool:
        return self.seconds - born > seconds + 1e-9

    def happens(self, probability: float) -> bool:
        return self.chance.random() < probability

    def enemies_met(self, lane: int, was: float, row: float) -> list[Enemy]:
        """Those that something meets or crosses as it climbs from `was` to `row`, lowest first."""
        reach = self.config.combat.reach
        met = [
            e
            for e in self.enemies
            if lane in e.lanes and was >= e.was - reach and row <= e.row + reach
        ]
        return sorted(met, key=lambda enemy: -enemy.row)

    # The player's keys

    def move_cursor(self, by: int) -> None:
        self.cursor = max(0, min(self.cursor + by, len(self.lanes) - 1))

    def press_up(self) -> None:
        """Bounce the falling birds under the cursor, and use the powers of the rising ones."""
        covered = self.powerups.cursor_lanes()
        for bird, rising in [(bird, bird.rising) for bird in self.birds if bird.lane in covered]:
            if bird.rising == rising:  # and not just bounced by a neighbour
                bird.press()

    def press_swap(self) -> None:
        """Mark a lane, or exchange the marked one with this one."""
        marked, self.marked = self.marked, self.cursor if self.marked is None else None
        if (
            marked is None
            or marked == self.cursor
            or not (self.lanes[marked] or self.lanes[self.cursor])
        ):
            return
        if self.score < self.swap_cost:
            return self.notify(f"A swap costs {self.swap_cost:,} points.")
        self.score -= self.swap_cost
        self.tally["swaps"] += 1
        self.exchange(marked, self.cursor)

    # A frame

    def step(self) -> None:
        if self.over:
            return
        self.migration.keep_up()
        self.frame += 1
        self.seconds += self.frame_seconds
        self.tally["frames_unharmed"] += self.tally["lost"] == 0
        for enemy in self.enemies:
            enemy.move()
        self.shots = [shot for shot in self.shots if shot.climb(self)]
        for bird in self.birds:
            if bird.is_flying() and self.lives > 0:
                self.call(self.move_bird, bird)
        self.powerups.count_down()
        self.enemies = [enemy for enemy in self.enemies if not enemy.is_gone()]
        self.loot = [
            each for each in self.loot if not self.is_older(each.born, self.config.eggs.lifetime)
        ]
        for enemy in self._spawner.spawn():
            self.enemies.append(enemy)
            self.notify(
                f"{type(enemy).__name__} of tier {enemy.tier} in lane {enemy.lane}", debug=True
            )
        self.take_stock()

    def move_bird(self, bird: Bird) -> None:
        bird.each_frame()
        if (home := self.lanes.index(bird)) != bird.lane:  # a learner's bird has set its own lane
            self.exchange(home, max(0, min(int(bird.lane), len(self.lanes) - 1)))
        bird.fly()
        self.score += bird.points()
        bird.fight()
        loot.gather(self, bird)
        if bird.rising and bird.row <= CEILING:
            bird.at_ceiling()
        elif bird.falling and bird.row >= self.floor:
            bird.at_floor()

    def take_stock(self) -> None:
        """Levels and achievements."""
        while self.level < LAST_LEVEL and self.score >= self.score_for(self.level + 1):
            self.level += 1
            self.notify(f"Level {self.level}: {BIOMES[self.biome]}")
        names = [bird.name for bird in self.birds]
        self.tally["score"] = self.score
        self.tally["flock"] = max(map(names.count, names), default=0)
        tally = self.tally.get
        for goal in [goal for goal in self.goals_left if tally(goal.tally, 0) >= goal.target]:
            self.goals_left.remove(goal)
            self.goals_met.append(goal)

    # What birds and loot do to the game

    def add(self, kind: type[Bird], lane: int) -> Bird:
        bird = self.lanes[lane] = kind(self, lane)
        return bird

    def hatch(self, kind: type[Bird], lane: int) -> Bird:
        """A new bird, which gives back a life."""
        bird = self.add(kind, lane)
        self.lives = min(self.lives + 1, self.config.progression.lives)
        self.spark("hatch", lane, bird.row)
        return bird

    def lose(self, bird: Bird) -> None:
        self.lanes[bird.lane] = None
        self.lives -= 1
        self.tally["lost"] += 1
        self.spark("lost", bird.lane, bird.row, bird.color)

    def exchange(self, one: int, other: int) -> None:
        """Two lanes' birds change places, at the same heights and in the same directions."""
        self.lanes[one], self.lanes[other] = self.lanes[other], self.lanes[one]
        for lane in (one, other):
            if bird := self.lanes[lane]:
                bird.lane = lane

    def hit(self, enemy: Enemy, damage: int, by: Bird, lane: int) -> bool:
        """Harm an enemy, and give whether that destroyed it."""
        enemy.hp -= max(0, damage)
        self.spark("hit", lane, enemy.row, damage)
        self.notify(f"{by.name} hits for {damage}", debug=True)
        if enemy.hp > 0:
            return False
        self.enemies.remove(enemy)
        self.score += enemy.points()
        self.spark("kill", lane, enemy.row, enemy.points())
        if isinstance(enemy, Bat):
            self.tally.update(["bats", f"tier_{enemy.tier}_bats"])
            self.tally["bats_by_orange"] += isinstance(by, Orange)
            self.loot.append(loot.drop(self, enemy.tier, lane, enemy.row))
        else:
            self.tally["obstacles"] += 1
        return True

    def note_power(self, bird: Bird) -> None:
        """Count a power, and any combo that it makes."""
        self.tally[f"{bird.name}_power"] += 1
        self.spark("power", bird.lane, bird.row, bird.color)
        self.notify(f"{bird.name} uses its power", debug=True)
        self._powers_at[bird.name] = self.frame
        colours = sum(
            self.frame - at <= self.config.combo.frames for at in self._powers_at.values()
        )
        self.tally["combo"] = max(self.tally["combo"], colours)
        if colours > 1:
            self.spark("combo", bird.lane, bird.row, colours)

    def notify(self, text: str, debug: bool = False) -> None:
        if self.config.timing.debug_notices or not debug:
            self.notices.append((self.seconds, text))

    def current_notices(self) -> list[str]:
        showing = self.config.timing.notice_seconds
        return [text for at, text in self.notices if not self.is_older(at, showing)]

    def spark(self, kind: str, lane: int, row: float, detail: Any = None) -> None:
        number = self.sparks[-1].number + 1 if self.sparks else 1
        self.sparks.append(Spark(number, kind, lane, row, detail))

    def _formation(self) -> list[str]:
        formation, count = self.config.birds.formation, len(self.lanes)
        if isinstance(formation, dict):
            formation = [name for name, many in formation.items() for _ in range(min(many, count))]
        names = list(islice(cycle(formation), count))
        if self.config.birds.randomize_lanes:
            self.chance.shuffle(names)
        return names
