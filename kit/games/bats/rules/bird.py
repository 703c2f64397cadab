"""What every bird does. Rows count down from the ceiling, so a rising bird's row gets smaller."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from kit.games.bats.rules.enemies import CEILING, Bat, Enemy, Shot
from kit.graphics.errors import is_number

if TYPE_CHECKING:
    from kit.games.bats.rules.game import Game
    from kit.games.bats.rules.loot import Loot


@dataclass
class Effect:
    """A change to a bird that lasts for some more frames."""

    frames: int
    speed: float = 0
    damage: int = 0


def _insist_on_numbers(method: str, *values: object) -> None:
    """A learner's slip is reported at their own line, and not frames later."""
    for value in values:
        if not is_number(value):
            raise TypeError(f"{method} needs a number, but got {value!r}.")


class Bird:
    """A bird with no power. A subclass sets the figures here, and may write `power`."""

    speed: float = 3
    damage: int = 3
    color = "light grey"
    look = "tuft"  # its shape, from look/birds.py
    about = ""  # for the help screen
    rarity = "common"  # of its egg, if the settings do not list it

    def __init__(self, game: Game, lane: int) -> None:
        self.game, self.lane = game, lane
        self.row = self.was = float(game.starting_line)
        self.rising = True
        self.power_used = False
        self.effects: dict[str, Effect] = {}
        self.speed = game.speeds.get(self.name, self.speed)
        self.damage = game.damages.get(self.name, self.damage)

    def __repr__(self) -> str:
        return f"{type(self).__name__} in lane {self.lane}"

    # For a subclass to write

    def power(self) -> None:
        """What Up does while the bird is rising, once in each ascent."""

    def each_frame(self) -> None:
        """Called at the start of every frame."""

    # For a power to use

    @property
    def name(self) -> str:
        return type(self).__name__.lower()

    @property
    def falling(self) -> bool:
        return not self.rising

    def neighbours(self, reach: int = 1) -> list[Bird]:
        """The other flying birds within `reach` lanes, from left to right."""
        others = (bird for bird in self.game.birds if bird is not self and bird.is_flying())
        return [bird for bird in others if abs(bird.lane - self.lane) <= reach]

    def bounce(self) -> None:
        """Send a falling bird up again, unless it is stunned or scared."""
        if self.falling and not self.is_dazed():
            self.turn(rising=True)

    def shoot(self, damage: int, speed: int | None = None) -> None:
        """Fire up the bird's lane, at `speed` rows a frame."""
        _insist_on_numbers("shoot", damage, speed or 0)
        speed = max(1, speed or self.game.config.combat.shot_speed)
        self.game.shots.append(Shot(self.lane, self.row, damage, speed, self))

    def affect(self, name: str, seconds: float, speed: float = 0, damage: int = 0) -> None:
        """Add to the bird's speed and damage for a while. The same name again replaces it."""
        _insist_on_numbers("affect", seconds, speed, damage)
        self.effects[name] = Effect(self.game.frames_in(seconds), speed, damage)

    def calm(self) -> None:
        """End its fear."""
        self.effects.pop("scared", None)

    def counts_as(self, kind: type[Bird]) -> bool:
        """Whether a neighbour's power treats it as that kind of bird."""
        return isinstance(self, kind)

    # What the game asks of it

    def has_power(self) -> bool:
        return type(self).power is not Bird.power

    def is_dazed(self) -> bool:
        return "stunned" in self.effects or "scared" in self.effects

    def is_flying(self) -> bool:
        return True

    def points(self) -> int:
        """Earned in each frame of flight."""
        return self.game.config.progression.bird_points

    def current_speed(self) -> float:
        speed = self.speed + sum(effect.speed for effect in self.effects.values())
        speed += self.game.powerups.wind(self.rising) - self.slowing()
        return max(1, min(speed, self.game.config.physics.speed_max))

    def slowing(self) -> float:
        """Speed that it loses for a reason of its own."""
        return 0

    def current_damage(self, enemy: Enemy) -> int:
        return max(0, self.damage + sum(effect.damage for effect in self.effects.values()))

    def velocity(self) -> float:
        """Rows a frame, with up negative."""
        return self.current_speed() / (-6 if self.rising else 6)

    def press(self) -> None:
        """The player pressed Up in its lane."""
        if self.falling:
            self.bounce()
        else:
            self.use_power()

    def use_power(self) -> None:
        if self.rising and self.has_power() and not self.power_used:
            self.power_used = True
            self.game.note_power(self)
            self.game.call(self.power)

    def turn(self, rising: bool) -> None:
        """Change direction, whatever state it is in. Only a new ascent brings the power back."""
        if rising and self.falling:
            self.power_used = False
            self.effects.pop("slowed", None)
            self.game.spark("bounce", self.lane, self.row)
        self.rising = rising

    def restart(self) -> None:
        """Rise from the starting line."""
        self.row = self.was = self.game.starting_line
        self.effects.pop("stunned", None)
        self.calm()
        self.turn(rising=True)

    def fly(self) -> None:
        """Move one frame, and count down the effects."""
        self.was = self.row
        # Rounded, so that sixths add up to whole rows.
        self.row = max(CEILING, min(round(self.row + self.velocity(), 9), self.game.floor))
        for name, effect in list(self.effects.items()):
            effect.frames -= 1
            if effect.frames <= 0:
                del self.effects[name]

    def fight(self) -> None:
        """A rising bird strikes the enemies that it has met or crossed, the lowest first."""
        for enemy in self.game.enemies_met(self.lane, self.was, self.row):
            if self.rising and not self.game.hit(
                enemy, self.current_damage(enemy), self, self.lane
            ):
                self.row = min(max(self.row, enemy.row), self.game.starting_line + 2)
                self.turn(rising=False)
                self.recoil(enemy)

    def recoil(self, enemy: Enemy) -> None:
        """It did not kill the enemy: a bat scares it, and an obstacle stuns it."""
        combat = self.game.config.combat
        if isinstance(enemy, Bat):
            self.affect("scared", combat.fear_seconds, speed=combat.fear_speed)
        else:
            self.affect("stunned", combat.stun_seconds)

    def takes(self, loot: Loot) -> bool:
        """Whether it picks up loot that it is passing through."""
        return True

    def at_ceiling(self) -> None:
        self.turn(rising=False)

    def at_floor(self) -> None:
        self.game.lose(self)
