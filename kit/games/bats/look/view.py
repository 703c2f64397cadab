"""Draws a game: the scenery, everything in it, the cursor, the header and the footer."""

from __future__ import annotations

import math
from typing import Any

from kit.games.bats.look import biomes, sprites
from kit.games.bats.look.actors import Actor, BirdActor, EnemyActor, LootActor, ShotActor
from kit.games.bats.look.field import FOOTER, HEADER, Field
from kit.games.bats.look.sparks import Burst
from kit.games.bats.rules.enemies import BIOMES
from kit.games.bats.rules.game import LAST_LEVEL, Game
from kit.games.layer import Layer
from kit.games.menus import GOLD, Button
from kit.graphics import GraphWin

PANEL = "#10162a"
COUNTDOWN = 30  # seconds before the flock migrates


class View:
    """Call `draw` for every picture."""

    def __init__(self, win: GraphWin, game: Game) -> None:
        self._win, self._game, self._field = win, game, Field(game.config)
        self._stage, self._cursor, self._status = Layer(win), Layer(win), Layer(win)
        self._actors: dict[Any, Actor] = {}
        self._bursts: list[Burst] = []
        self._shown: dict[str, object] = {}
        self._tick = self._sparks_seen = 0
        self.buttons: dict[str, Button] = {}
        self.draw()

    def clear(self) -> None:
        """Take everything out of the window."""
        layers = [a.layer for a in self._actors.values()] + [b.layer for b in self._bursts]
        for layer in (*layers, self._status, self._cursor, self._stage):
            layer.clear()
        self._actors, self._bursts, self._shown = {}, [], {}

    def draw(self, fraction: float = 0) -> None:
        """Show the game `fraction` of the way to its next frame."""
        game = self._game
        self._tick += 1
        if self._changed("biome", game.biome):
            self.clear()
            self._shown["biome"] = game.biome
            self._draw_stage()
        lanes = game.powerups.cursor_lanes()
        if self._changed(
            "cursor",
            (lanes, game.cursor, game.marked, game.swap_cost, "tailwind" in game.powerups.active),
        ):
            self._draw_cursor(lanes)
        self._draw_actors(fraction)
        for spark in game.sparks:
            if spark.number > self._sparks_seen:
                self._sparks_seen = spark.number
                self._bursts.append(Burst(self._win, self._field, spark))
        self._bursts = [burst for burst in self._bursts if burst.draw()]
        notices = game.current_notices()
        if self._changed("status", (game.frame, game.score, notices)):
            self._draw_status(notices)

    def _changed(self, what: str, state: object) -> bool:
        before, self._shown[what] = self._shown.get(what), state
        return before != state

    def _draw_stage(self) -> None:
        layer, field, game = self._stage, self._field, self._game
        biomes.draw(layer, field, game.biome)
        for lane in range(len(game.lanes) + 1):
            x = field.x(lane - 0.5)
            layer.line(x, HEADER, x, field.bottom, "white", opacity=0.07)
        y = field.y(game.starting_line)
        for x in range(4, field.width, 24):
            layer.box(x, y - 1, x + 12, y + 1, "white", opacity=0.35)
        layer.box(0, 0, field.width, HEADER, PANEL)
        layer.box(0, field.bottom, field.width, field.bottom + FOOTER, PANEL)
        for name, x in (("help", field.width - 128), ("quit", field.width - 48)):
            self.buttons[name] = Button(layer, x, field.bottom + FOOTER - 22, name.title(), 72, 28)

    def _draw_cursor(self, lanes: range) -> None:
        layer, field, game = self._cursor, self._field, self._game
        layer.clear()
        if "tailwind" in game.powerups.active:
            y = field.y(game.starting_line)
            layer.box(0, y - 3, field.width, y + 3, "#7df3ff", opacity=0.8)
        left, right = field.x(lanes[0] - 0.5), field.x(lanes[-1] + 0.5)
        layer.box(left, HEADER, right, field.bottom, "white", opacity=0.13)
        layer.box(left + 3, field.bottom - 5, right - 3, field.bottom + 1, GOLD, 3)
        for lane in lanes:
            x, size = field.x(lane), 13 if lane == game.cursor else 8
            layer.polygon(
                [
                    (x, field.bottom + 3),
                    (x + size, field.bottom + 3 + size),
                    (x - size, field.bottom + 3 + size),
                ],
                GOLD,
            )
        if game.marked is not None:
            left, right = field.x(game.marked - 0.5), field.x(game.marked + 0.5)
            layer.box(
                left + 2, HEADER + 2, right - 2, field.bottom - 2, "", 8, outline="#7df3ff", width=3
            )
            layer.text(
                field.x(game.marked),
                HEADER + 30,
                f"Swap\n{game.swap_cost:,}",
                14,
                "#7df3ff",
                shadow=True,
            )

    def _draw_actors(self, fraction: float) -> None:
        game = self._game
        cast: dict[Any, Any] = dict.fromkeys(game.loot, LootActor) | dict.fromkeys(
            game.enemies, EnemyActor
        )
        cast |= dict.fromkeys(game.shots, ShotActor) | dict.fromkeys(game.birds, BirdActor)
        for gone in self._actors.keys() - cast.keys():
            self._actors.pop(gone).layer.clear()
        for thing, kind in cast.items():
            if thing not in self._actors:
                self._actors[thing] = kind(self._win, self._field, game, thing)
            self._actors[thing].draw(fraction, self._tick)

    def _draw_status(self, notices: list[str]) -> None:
        layer, field, game = self._status, self._field, self._game
        layer.clear()
        layer.text(16, HEADER / 2, f"{game.score:,}", 28, align="left")
        middle = field.width / 2
        layer.text(middle, 18, f"Level {game.level}: {BIOMES[game.biome]}", 18, GOLD)
        start, end = game.score_for(game.level), game.score_for(game.level + 1)
        share = (
            1 if game.level == LAST_LEVEL else min(1, max(0, game.score - start) / (end - start))
        )
        layer.box(middle - 110, 35, middle + 110, 40, "#2b355c")
        layer.box(middle - 110, 35, middle - 110 + 220 * share, 40, GOLD)
        if (due := game.migration.due()) is not None and due - game.seconds <= COUNTDOWN:
            left = max(0, math.ceil(due - game.seconds))
            layer.text(middle - 180, HEADER / 2, f"Flying on\nin {left} s", 13, "#7df3ff")
        most = game.config.progression.lives
        for life in range(most):
            heart = layer.add(sprites.heart(life < game.lives).clone())
            heart.moveTo(field.width - 22 - min(24, 200 / most) * (most - 1 - life), HEADER / 2)
        for number, notice in enumerate(notices):
            layer.text(16, field.bottom + 32 + 19 * number, notice, 15, "#ffe9a3", align="left")
        for number, (name, (rarity, frames)) in enumerate(game.powerups.active.items()):
            x, y = field.width - 300 + 64 * number, field.bottom + 56
            layer.add(sprites.powerup(name, rarity).clone()).moveTo(x, y)
            layer.text(x + 19, y, math.ceil(frames * game.frame_seconds), 14, align="left")
