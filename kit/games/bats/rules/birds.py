"""The twelve birds."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from kit.games.bats.rules.bird import Bird
from kit.games.bats.rules.enemies import Enemy

if TYPE_CHECKING:
    from kit.games.bats.rules.loot import Loot


def steady_neighbours(bird: Bird) -> None:
    """Bounce the falling Yellow neighbours, and slow the other falling ones."""
    figures = bird.game.config.birds
    for other in bird.neighbours():
        if other.falling and other.counts_as(Yellow):
            other.bounce()
        elif other.falling:
            other.affect("slowed", figures.yellow_seconds, speed=-figures.yellow_slowing)


class Yellow(Bird):
    speed, damage, color, look = 2, 2, "#ffd93b", "tuft"
    about = "Bounces the Yellows beside it, and slows other birds."

    def power(self) -> None:
        steady_neighbours(self)


class Red(Bird):
    speed, damage, color, look = 3, 3, "#f0443c", "crest"
    about = "Shoots, and harder for each rising Red neighbour."

    def power(self) -> None:
        figures = self.game.config.birds
        helpers = [other for other in self.neighbours() if other.rising and other.counts_as(Red)]
        self.shoot(figures.red_shot + figures.red_bonus * len(helpers))


class Blue(Bird):
    speed, damage, color, look = 4, 4, "#3d7dff", "swallow"
    about = "Sprints for more damage, and ends its neighbours' fear."

    def power(self) -> None:
        figures = self.game.config.birds
        self.affect("sprint", figures.blue_seconds, figures.blue_boost, figures.blue_boost)
        for other in self.neighbours():
            other.calm()

    def turn(self, rising: bool) -> None:
        self.effects.pop("sprint", None)
        super().turn(rising)


class White(Bird):
    speed, damage, color, look = 4, 4, "#fafafa", "halo"
    about = "Presses Up for the birds within two lanes."

    def power(self) -> None:
        near = self.neighbours(self.game.config.birds.white_reach)
        rising = [other for other in near if other.rising]
        for other in near:
            other.bounce()
        for other in rising:
            other.use_power()


class Purple(Bird):
    speed, damage, color, look = 3, 3, "#a259ff", "hat"
    about = "Fearless. Hovers to charge a shot; Up again fires it."
    charge: int | None = None  # frames so far, while it hovers

    def power(self) -> None:
        self.charge = 0

    def each_frame(self) -> None:
        if self.charge is not None:
            self.charge += 1
            if self.charge >= self.game.frames_in(3):
                self.fire()

    def press(self) -> None:
        if self.charge is None:
            super().press()
        else:
            self.fire()

    def seconds_charged(self) -> int:
        return sum((self.charge or 0) >= self.game.frames_in(seconds) for seconds in (1, 2, 3))

    def fire(self) -> None:
        figures = self.game.config.birds
        self.shoot(figures.purple_shots[self.seconds_charged()], figures.purple_shot_speed)
        self.charge = None

    def velocity(self) -> float:
        return super().velocity() if self.charge is None else 0

    def turn(self, rising: bool) -> None:
        self.charge = None
        super().turn(rising)

    def recoil(self, enemy: Enemy) -> None:
        """Never scared or stunned."""


class Clockwork(Bird):
    speed, damage, color, look = 2, 2, "#c08a4a", "gear"
    about = "Bounces off the floor by itself. Wind it up for speed."

    def power(self) -> None:
        figures = self.game.config.clockwork
        self.affect("wound", figures.seconds, speed=figures.speed - self.speed)

    def at_floor(self) -> None:
        self.turn(rising=True)


class Patchwork(Bird):
    speed, damage, color, look = 3, 3, "#f08cc0", "patches"
    about = "Counts as every colour. Helps as Yellow and Blue do."

    def power(self) -> None:
        for other in self.neighbours():
            other.calm()
        steady_neighbours(self)

    def counts_as(self, kind: type[Bird]) -> bool:
        return True


class Gold(Bird):
    speed, damage, color, look = 6, 1, "#e6a817", "crown"
    about = "Fast and feeble, but earns ten times the points."

    def points(self) -> int:
        return self.game.config.gold.points


class Stealth(Bird):
    speed, damage, color, look = 3, 24, "#4b5160", "delta"
    about = "Passes through all. Its power harms everything near it."
    harmed: tuple[Enemy, ...] = ()

    def power(self) -> None:
        figures = self.game.config.stealth
        self.affect("tangible", figures.seconds, speed=figures.speed - self.speed)
        self.harmed = ()

    def is_visible(self) -> bool:
        return (
            "tangible" in self.effects or self.game.frame // max(1, self.game.frames_in(1)) % 2 == 0
        )

    def fight(self) -> None:
        if "tangible" not in self.effects:
            return
        game = self.game
        game.loot = [loot for loot in game.loot if not self._is_near(loot.lane, loot.row)]
        for enemy in list(game.enemies):
            lanes = [lane for lane in enemy.lanes if self._is_near(lane, enemy.row)]
            if lanes and enemy not in self.harmed:
                self.harmed += (enemy,)
                game.hit(enemy, self.current_damage(enemy), self, lanes[0])

    def _is_near(self, lane: int, row: float) -> bool:
        figures = self.game.config.stealth
        return abs(lane - self.lane) <= figures.lanes and abs(row - self.row) <= figures.rows

    def takes(self, loot: Loot) -> bool:
        return False


class Orange(Bird):
    speed, color, look = 5, "#ff8a1f", "flame"
    about = "Kills at a touch, then rests as an egg. Tap Up to hatch it."
    dormant = False

    def current_damage(self, enemy: Enemy) -> int:
        return enemy.hp

    def at_ceiling(self) -> None:
        self.restart()
        self.dormant = True

    at_floor = at_ceiling

    def is_flying(self) -> bool:
        return not self.dormant

    def press(self) -> None:
        if not self.dormant:
            super().press()
        elif self.game.happens(self.game.config.orange.relaunch):
            self.dormant = False
            self.game.spark("hatch", self.lane, self.row)


class Dinosaur(Bird):
    speed, damage, color, look = 4, 16, "#4caf50", "jaws"
    about = "Hits hard, but takes 15 presses to bounce."
    presses = 0

    def bounce(self) -> None:
        """No other bird can bounce it."""

    def press(self) -> None:
        if self.falling and not self.is_dazed():
            self.presses += 1
            if self.presses >= self.game.config.dinosaur.presses:
                self.turn(rising=True)

    def turn(self, rising: bool) -> None:
        self.presses = 0
        super().turn(rising)

    def slowing(self) -> float:
        return self.presses // self.game.config.dinosaur.slows_every


class Glitch(Bird):
    color, look = "#2ff3c8", "pixels"
    about = "All is chance, and it has ideas of its own."

    def each_frame(self) -> None:
        game, figures = self.game, self.game.config.glitch
        self.speed = game.chance.randint(*figures.speed)
        if game.happens(figures.reverse) and not self.is_dazed():
            self.turn(not self.rising)
        if game.happens(figures.trade) and (others := [b for b in game.birds if b is not self]):
            game.exchange(self.lane, game.chance.choice(others).lane)
        if game.happens(figures.nudge):
            game.move_cursor(game.chance.choice((-1, 1)))
        if game.happens(figures.clone) and game.empty_lanes():
            copy = game.add(type(self), game.chance.choice(game.empty_lanes()))
            copy.row, copy.was, copy.rising = self.row, self.row, self.rising

    def current_damage(self, enemy: Enemy) -> int:
        self.damage = self.game.chance.randint(*self.game.config.glitch.damage)
        return super().current_damage(enemy)

    def bounce(self) -> None:
        if not self.game.happens(self.game.config.glitch.ignore_bounce):
            super().bounce()

    def takes(self, loot: Loot) -> bool:
        return not self.game.happens(self.game.config.glitch.ignore_loot)

    def at_floor(self) -> None:
        if self.game.happens(self.game.config.glitch.survive_floor):
            self.turn(rising=True)
        else:
            super().at_floor()


TWELVE: tuple[type[Bird], ...] = (
    Yellow,
    Red,
    Blue,
    White,
    Purple,
    Clockwork,
    Patchwork,
    Gold,
    Stealth,
    Orange,
    Dinosaur,
    Glitch,
)


def kinds_with(own: Sequence[type[Bird]] = ()) -> dict[str, type[Bird]]:
    """The twelve and any others, by name. One with the name of another takes its place."""
    return {kind.__name__.lower(): kind for kind in (*TWELVE, *own)}
