"""Draws a game of Snake, gliding between its steps."""

from __future__ import annotations

import math
from collections.abc import Sequence
from itertools import accumulate
from operator import add
from typing import Any

from kit.games.art import Art
from kit.games.cards import Score
from kit.games.layer import Layer
from kit.games.menus import GOLD
from kit.games.snake.grid import SIZE, Cell
from kit.games.snake.pieces import Snake
from kit.games.snake.rules import FUSE_SECONDS, Game
from kit.graphics import GraphWin, Sprite, Swarm
from kit.graphics.colors import parse

CELL, HEADER = 19, 44
WINDOW = (SIZE * CELL, SIZE * CELL + HEADER)
COLORS = ("#5ee06a", "#ff7a59", "#5cb8ff", "#d58cff", "#ffd24d", "#ff8fc7")
OBSTACLE_COLORS = ("#8c97c4", "#a98cc4", "#7fb0bd")
FLASHES_A_SECOND = 1.5
_BEADS = 4  # to a cell


def centre(cell: tuple[float, float]) -> tuple[float, float]:
    """A cell's middle, in the window."""
    return (cell[0] + 0.5) % SIZE * CELL, HEADER + (cell[1] + 0.5) % SIZE * CELL


def between(was: Cell, now: Cell, share: float) -> tuple[float, float]:
    """The point part of the way through a step, which may cross an edge."""
    dx, dy = ((b - a + 1) % SIZE - 1 for a, b in zip(was, now, strict=True))
    return centre((was[0] + dx * share, was[1] + dy * share))


def apple() -> Sprite:
    art = Art(24, 24)
    art.oval(0, 1, 7.5, 7, "#ff3b4a", "#9c1420", 1)
    art.oval(-3, -1.5, 1.8, 2.2, "#ffb3b8")
    art.polygon([(0, -5), (2, -10), (7, -10), (4, -6)], "#7be07b")
    return art.sprite()


class Board:
    """The board and its header. Drawing changes nothing in the game."""

    def __init__(self, win: GraphWin, game: Game, flashing: bool = True) -> None:
        self._game, self._flashing = game, flashing
        self.layer = layer = Layer(win)
        layer.box(0, 0, *WINDOW, "#14202e")
        for at in range(0, SIZE * CELL, 2 * CELL):
            layer.box(at, HEADER, at + CELL, WINDOW[1], "white", opacity=0.02)
            layer.box(0, HEADER + at, WINDOW[0], HEADER + at + CELL, "white", opacity=0.02)
        self._obstacles = [
            layer.polygon(
                [(0, 10), (10, 0), (20, 10), (10, 20)], OBSTACLE_COLORS[0], outline="white"
            )
            if any(each.direction)
            else layer.box(0, 0, CELL - 3, CELL - 3, OBSTACLE_COLORS[0], outline="#c9d1f0")
            for each in game.obstacles
        ]
        for shape, obstacle in zip(self._obstacles, game.obstacles, strict=True):
            shape.moveTo(*centre(obstacle.cell))
        self._glow = layer.circle(-20, 0, 14, "#ff3b4a", opacity=0.3)
        self._apple = layer.add(apple())
        self._bodies = _Bodies(layer)
        self._back_to_front = game.snakes[::-1]
        layer.box(0, 0, WINDOW[0], HEADER, "#0b121c")
        layer.text(
            14,
            HEADER / 2,
            "Autopilot" if game.options.autopilot else "You",
            18,
            COLORS[0],
            align="left",
        )
        self._score = Score(layer, 104 if game.options.autopilot else 58, HEADER / 2, 26, "left")
        self._rivals = layer.text(WINDOW[0] - 14, HEADER / 2, "", 16, align="right")
        self._fuse, self._fuse_shown = Layer(win), 0
        self._beat = 0
        self.draw()

    def clear(self) -> None:
        """Take everything out of the window."""
        self._fuse.clear()
        self.layer.clear()

    def draw(self, share: float = 1) -> None:
        """Show the game `share` of the way through its last step."""
        game = self._game
        share = share if game.steps and not game.ending else 1
        beats = game.frames / game.options.speed * FLASHES_A_SECOND * self._flashing
        for shape, obstacle in zip(self._obstacles, game.obstacles, strict=True):
            if any(obstacle.direction):
                shape.moveTo(*between(obstacle.was, obstacle.cell, share))
            if int(beats) != self._beat:
                shape.setFill(OBSTACLE_COLORS[int(beats) % len(OBSTACLE_COLORS)])
        self._beat = int(beats)
        for food in (self._glow, self._apple):
            food.moveTo(*centre(game.food) if game.food else (-20, 0))
        self._glow.setOpacity(round(0.25 + 0.2 * math.sin(beats * math.tau), 2))
        shown = [each for each in self._back_to_front if each in game.snakes or each is game.player]
        self._bodies.draw(shown, share)
        self._score.show(game.player.score)
        alive = f"AIs ({len([s for s in game.snakes if s.number])} left)"
        self._rivals.say(f"{alive}: {game.rivals_score}" * bool(game.options.rivals))
        self._draw_fuse(math.ceil(10 * (game.fuse or 0) / game.options.speed))

    def _draw_fuse(self, tenths: int) -> None:
        if tenths != self._fuse_shown:
            self._fuse_shown = tenths
            self._fuse.clear()
            if tenths:
                end = 220 + 18 * tenths / FUSE_SECONDS
                self._fuse.line(220, 33, end, 33, "#d9b38c", 4)
                self._fuse.circle(end, 33, 5, GOLD, outline="#ff5a1f", width=2)
                self._fuse.text(310, 15, f"Catch up! {tenths / 10:.1f} s", 15, GOLD)


class _Bodies:
    """All the snakes as one Swarm. Between two steps its dots only slide along their tracks."""

    def __init__(self, layer: Layer) -> None:
        self._swarm = layer.add(Swarm([(-20, 0)]))
        self._poses: object = None

    def draw(self, snakes: list[Snake], share: float) -> None:
        import numpy as np

        if not snakes:
            self._swarm.undraw()
            return
        looks: Sequence[Any] = ()
        poses = [(each.number, [*each.body], each.vacated, each.direction) for each in snakes]
        if poses != self._poses:
            self._poses = poses
            tracks, alongs, *others = zip(*map(_beads, snakes), strict=True)
            starts = accumulate(map(len, tracks), initial=0)
            self._track = np.vstack(tracks).T
            self._along = np.concatenate([*map(add, alongs, starts)])
            self._aside, *looks = map(np.concatenate, others)
        along, stops = self._along + 1 - share, np.arange(self._track.shape[1])
        xy = np.column_stack([np.interp(along, stops, axis) for axis in self._track])
        self._swarm.setDots((xy + 0.5) % SIZE * CELL + self._aside, *looks)


def _beads(snake: Snake) -> tuple[Any, ...]:
    """A snake as overlapping dots, from back to front: an outline, a banded body, and eyes.

    Gives its track of cells from the head back, and for each dot how far along the track it is, its
    pixels aside from there, its radius and its colour.
    """
    import numpy as np

    behind = snake.vacated or snake.body[-1]
    cells = np.array([*snake.body, behind, behind])
    steps = (np.diff(cells, axis=0) + 1) % SIZE - 1
    track = np.vstack([cells[:1], cells[0] + steps.cumsum(axis=0)])  # as if nothing wrapped
    along = np.arange((len(snake.body) - 1) * _BEADS + 3)[::-1] / _BEADS
    radii = np.minimum(7.5, 4.5 + 2 * (along[0] - along))
    radii[-1] = 9
    color = np.array((parse(COLORS[snake.number]) or ())[:3])
    bands = color * np.where(along % 2 >= 1.25, 0.72, 1)[:, None]
    edge = np.tile((255, 255, 255) if snake.number == 0 else color // 3, (len(along), 1))
    forward = np.array(snake.direction)
    eyes = 2.5 * forward + 4.2 * np.outer((1, -1), forward[::-1])
    return (
        track,
        np.concatenate([along, along, np.zeros(4)]),
        np.vstack([np.zeros((2 * len(along), 2)), eyes, eyes + forward]) + np.array((0, HEADER)),
        np.concatenate([radii + 1.3, radii, (3.2, 3.2, 1.8, 1.8)]),
        np.vstack([edge, bands, [(255, 255, 255)] * 2, [(16, 22, 42)] * 2]).astype("uint8"),
    )
