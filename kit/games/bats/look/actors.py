"""One picture for each bird, enemy, shot and item, gliding after it."""

from __future__ import annotations

import math

from kit.games.bats.look import birds, sprites
from kit.games.bats.look.field import Field
from kit.games.bats.rules.bird import Bird
from kit.games.bats.rules.birds import Dinosaur, Purple, Stealth
from kit.games.bats.rules.enemies import CEILING, Bat, Enemy, Shot
from kit.games.bats.rules.game import Game
from kit.games.bats.rules.loot import POWERUPS, Loot
from kit.games.layer import Layer
from kit.graphics import GraphWin, Sprite

DANGER_ROWS = 6


class Actor:
    """Draws its parts around (0, 0). `update` gives the lane and row to head for."""

    easing = 0.3  # the share of the way that it covers in each picture

    def __init__(self, win: GraphWin, field: Field, game: Game) -> None:
        self.layer, self._field, self._game = Layer(win), field, game
        self._at: tuple[float, float] | None = None

    def update(self, fraction: float, tick: int) -> tuple[float, float]:
        raise NotImplementedError

    def draw(self, fraction: float, tick: int) -> None:
        lane, row = self.update(fraction, tick)
        x, y = self._field.x(lane), self._field.y(row)
        if self._at:
            x, y = (
                old + (new - old) * self.easing for old, new in zip(self._at, (x, y), strict=True)
            )
        self._at = (x, y)
        self.layer.place(x, y)

    def _sprite(self, picture: Sprite) -> Sprite:
        sprite: Sprite = picture.clone()
        sprite.setScale(self._field.scale / 2)
        return self.layer.add(sprite)


class BirdActor(Actor):
    def __init__(self, win: GraphWin, field: Field, game: Game, bird: Bird) -> None:
        super().__init__(win, field, game)
        self._bird = bird
        self._signs = [self._sprite(sprites.sign("")) for _ in range(2)]
        self._body = self._sprite(birds.bird(bird.look, bird.color))
        self._count = self.layer.text(26, 16, "", 14, shadow=True)

    def update(self, fraction: float, tick: int) -> tuple[float, float]:
        bird, floor = self._bird, self._game.floor
        color = (
            "cyan"
            if "sprint" in bird.effects
            else "white"
            if "tangible" in bird.effects
            else bird.color
        )
        wing = (-1, 0, 1, 0)[(tick // 6 + bird.lane) % 4] if bird.rising else -1
        self._body.setPicture(
            birds.bird(bird.look, color, wing) if bird.is_flying() else sprites.egg(color)
        )
        self._body.setOpacity(0 if isinstance(bird, Stealth) and not bird.is_visible() else 1)
        self._body.setRotation(14 * math.sin(tick / 2.5) * bird.is_dazed())
        for sprite, name in zip(self._signs, self._sign_names(), strict=True):
            sprite.setPicture(sprites.sign(name))
        pressed = isinstance(bird, Dinosaur) and bird.falling
        self._count.say(
            self._game.config.dinosaur.presses - getattr(bird, "presses", 0) if pressed else ""
        )
        # Ahead of the rules, not behind them, so that a bird is never lower than it looks.
        row = bird.row + bird.velocity() * fraction * bird.is_flying()
        return bird.lane, max(CEILING, min(row, floor))

    def _sign_names(self) -> tuple[str, str]:
        bird = self._bird
        if not bird.is_flying() or (isinstance(bird, Stealth) and not bird.is_visible()):
            return "", ""
        if bird.falling:
            mood = next((name for name in ("stunned", "scared") if name in bird.effects), "")
            return "danger" if bird.row > self._game.floor - DANGER_ROWS else "falling", mood
        if isinstance(bird, Purple) and bird.charge is not None:
            return f"charge{bird.seconds_charged()}", ""
        ready = bird.has_power() and not bird.power_used
        return "fast" * (bird.current_speed() > bird.speed), "ready" * ready


class EnemyActor(Actor):
    easing = 0.12

    def __init__(self, win: GraphWin, field: Field, game: Game, enemy: Enemy) -> None:
        super().__init__(win, field, game)
        self._enemy, is_bat = enemy, isinstance(enemy, Bat)
        self._body = self._sprite(
            sprites.bat(enemy.tier, 0) if is_bat else sprites.obstacle(enemy.tier)
        )
        self._pips = []
        if is_bat:
            self.layer.box(-32, 19, 32, 27, birds.INK, 3)
            self._pips = [self.layer.box(x, 21, x + 5, 25, "#ff5c7a") for x in range(-30, 30, 5)]
        self._hp = self.layer.text(46 * is_bat, 23 * is_bat, "", 14, shadow=True)

    def update(self, fraction: float, tick: int) -> tuple[float, float]:
        enemy = self._enemy
        self._hp.say(f"{enemy.hp:g}")
        for number, pip in enumerate(self._pips):
            pip.setOpacity(1 if number < len(self._pips) * enemy.hp / enemy.full_hp else 0)
        if isinstance(enemy, Bat):
            self._body.setPicture(sprites.bat(enemy.tier, (-1, 0, 1, 0)[tick // 8 % 4]))
            return enemy.lane + 0.5, enemy.row
        pace = self._game.config.obstacle.descend_frames
        return enemy.lane, enemy.row + (enemy.age % pace + fraction) / pace - 0.3


class ShotActor(Actor):
    easing = 1

    def __init__(self, win: GraphWin, field: Field, game: Game, shot: Shot) -> None:
        super().__init__(win, field, game)
        self._shot, size = shot, min(13, 3 + math.sqrt(max(0, shot.damage)))
        self.layer.polygon([(-size, 0), (size, 0), (0, 5 * size)], shot.shooter.color, opacity=0.6)
        self.layer.circle(0, 0, size, "white", outline=shot.shooter.color, width=2.5)

    def update(self, fraction: float, tick: int) -> tuple[float, float]:
        return self._shot.lane, max(CEILING, self._shot.row - self._shot.speed * fraction)


class LootActor(Actor):
    def __init__(self, win: GraphWin, field: Field, game: Game, loot: Loot) -> None:
        super().__init__(win, field, game)
        self._loot = loot
        if loot.name in POWERUPS:
            self._sprite(sprites.powerup(loot.name, loot.rarity))
        else:
            self._sprite(sprites.egg(game.kinds[loot.name.removesuffix("_egg")].color, loot.rarity))

    def update(self, fraction: float, tick: int) -> tuple[float, float]:
        return self._loot.lane, self._loot.row + 0.15 * math.sin(tick / 12)
