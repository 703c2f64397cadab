"""A sky for the first Birds vs Bats lesson: it draws the lanes that it is given, with no rules."""

from __future__ import annotations

from typing import Any, NamedTuple

from kit.games import bats
from kit.games.bats.config.settings import Config
from kit.games.bats.look import biomes, birds, sprites
from kit.games.bats.look.field import HEADER, Field
from kit.games.layer import SHADOW, Layer
from kit.graphics import GraphicsError, GraphWin, Sprite
from kit.graphics.errors import is_number, show

CEILING, FLOOR, RATE = 1, 29, 20
MOST_LANES = 12
_KINDS = (bats.Yellow, bats.Red, bats.Blue, bats.Purple, bats.White, bats.Gold)

Bird = dict[str, Any]
Lanes = list[Bird | None]


def new_bird(row: float = 26, speed: float = 0.25, rising: bool = True, stun: float = 0) -> Bird:
    """A bird as the lesson keeps it. Its speed is in rows a frame, and its stun in frames."""
    return {"row": row, "speed": speed, "rising": rising, "stun": stun}


def new_flock() -> Lanes:
    """Five birds and one empty lane."""
    return [
        new_bird(speed=speed) if speed else None for speed in (0.25, 0.375, 0.2, 0, 0.3, 0.1875)
    ]


class Scene(NamedTuple):
    """What a sky is showing."""

    lanes: Lanes
    cursor: int | None
    score: object


class Sky(GraphWin):
    """A window of lanes, drawn with the finished game's pictures."""

    def __init__(self, title: str = "Juggling") -> None:
        field = self._field = Field(Config())
        super().__init__(title, field.width, field.bottom + 36, autoflush=False)
        self.setTouchKeys("Left", "Up", "Right")
        self.showing: Scene | None = None
        self._shown = 0
        ground = Layer(self)
        biomes.draw(ground, field, 0)
        ground.box(0, 0, self.width, HEADER, SHADOW)
        ground.box(0, field.bottom, self.width, self.height, SHADOW)
        self._heading = ground.text(self.width / 2, HEADER / 2, "", 20)
        self._cursor = Layer(self)
        self._cursor.box(-30, HEADER, 30, field.bottom, "white", opacity=0.18)
        low = field.bottom + 28
        self._cursor.polygon([(-14, low), (0, low - 22), (14, low)], "gold")
        self._cursor.place(-100, 0)
        self._sprites: dict[tuple[int, str], Sprite] = {}

    def show(
        self,
        lanes: Lanes,
        cursor: int | None = None,
        score: object = "",
        nests: list[int | None] | None = None,
    ) -> None:
        """Replace the picture. `score` may be any words. A nest that is not None has an egg."""
        copies = _read(lanes)
        if cursor is not None and cursor not in range(len(lanes)):
            raise GraphicsError(
                f"show got {show(cursor)} as the cursor.\n"
                f"The lanes are numbered from 0 to {len(lanes) - 1}. Stop the cursor at both ends."
            )
        self.showing = Scene(copies, cursor, score)
        self._shown += 1
        self._heading.say(score)
        width = self.width / len(lanes)
        self._cursor.place(-100 if cursor is None else (cursor + 0.5) * width, 0)
        pictures = {}
        for lane, bird in enumerate(copies):
            kind = _KINDS[lane % len(_KINDS)]
            if nests and lane < len(nests) and nests[lane] is not None:
                pictures[lane, "egg"] = sprites.egg(kind.color), FLOOR - 1
            if bird:
                row, rising = bird["row"], bird["rising"]
                wing = (-1, 0, 1, 0)[(self._shown // 2 + lane) % 4] if rising else -1
                pictures[lane, "bird"] = birds.bird(kind.look, kind.color, wing), row
                if not rising:
                    pictures[lane, "falling"] = sprites.sign("falling"), row
                if bird["stun"] > 0:
                    pictures[lane, "stunned"] = sprites.sign("stunned"), row
        for key in self._sprites.keys() - pictures.keys():
            self._sprites.pop(key).undraw()
        for key, (picture, row) in pictures.items():
            if key not in self._sprites:
                self._sprites[key] = picture.clone().draw(self)
                self._sprites[key].setScale(0.6)
            self._sprites[key].setPicture(picture)
            self._sprites[key].moveTo((key[0] + 0.5) * width, self._field.y(row))
        self.flush()


def _read(lanes: Any) -> Lanes:
    if not (isinstance(lanes, list) and 1 <= len(lanes) <= MOST_LANES):
        raise GraphicsError(
            f"show needs a list of 1 to {MOST_LANES} lanes, but got {show(lanes)}.\n"
            "Try: win.show(lanes), or win.show([bird]) for one bird."
        )
    for lane, bird in enumerate(lanes):
        whole = isinstance(bird, dict) and bird.keys() >= new_bird().keys()
        if bird is not None and not (whole and is_number(bird["row"]) and is_number(bird["stun"])):
            raise GraphicsError(
                f"show got {show(bird)} in lane {lane}.\n"
                f"A lane holds None, or a bird such as {new_bird()}."
            )
    return [None if bird is None else dict(bird) for bird in lanes]
