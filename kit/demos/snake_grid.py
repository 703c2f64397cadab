"""A board for the first Snake lessons: it draws the cells that it is given, and has no rules."""

from __future__ import annotations

from collections.abc import Iterable
from numbers import Real
from typing import Any, NamedTuple

from kit.games.layer import Layer
from kit.games.snake.grid import Cell
from kit.games.snake.view import COLORS, OBSTACLE_COLORS, apple
from kit.graphics import GraphicsError, GraphWin, Swarm

SIZE = 20
_CELL, _HEADER = 24, 40


class Scene(NamedTuple):
    """What a board is showing."""

    cells: list[Cell]
    food: Cell | None
    score: object
    walls: set[Cell]
    movers: set[Cell]


class Board(GraphWin):
    """A window of `size` by `size` cells."""

    def __init__(self, title: str = "Snake", size: int = SIZE) -> None:
        super().__init__(title, size * _CELL, size * _CELL + _HEADER, autoflush=False)
        self._across = size
        self.showing: Scene | None = None
        self.setBackground("#14202e")
        ground = Layer(self)
        dark = [_centre((x, y)) for x in range(size) for y in range(size) if (x + y) % 2]
        ground.add(Swarm(dark, _CELL / 2, "#1a293a", square=True))
        ground.box(0, 0, self.width, _HEADER, "#0b121c")
        self._heading = ground.text(self.width / 2, _HEADER / 2, "", 18)
        self._apple = ground.add(apple())
        self._apple.moveTo(-_CELL, 0)
        self._pieces = Layer(self)

    def show(
        self,
        cells: Iterable[Cell],
        food: Cell | None = None,
        score: object = "",
        walls: Iterable[Cell] = (),
        movers: Iterable[Cell] = (),
        rival: Iterable[Cell] = (),
    ) -> None:
        """Replace the picture. Snakes are listed head first, and `score` may be any words."""
        scene = Scene(
            self._read("the snake", cells),
            None if food is None else self._read("the food", [food])[0],
            score,
            set(self._read("the walls", walls)),
            set(self._read("the movers", movers)),
        )
        other = self._read("the rival", rival)
        self.showing, layer = scene, self._pieces
        layer.clear()
        self._heading.say(score)
        self._apple.moveTo(*_centre(scene.food) if scene.food else (-_CELL, 0))
        if scene.walls:
            layer.add(Swarm([*map(_centre, scene.walls)], 11, OBSTACLE_COLORS[0], square=True))
        self._snake(other, COLORS[1], "#7a3322")
        self._snake(scene.cells, COLORS[0], "white")
        for x, y in map(_centre, scene.movers):
            corners = [(x - 12, y), (x, y - 12), (x + 12, y), (x, y + 12)]
            layer.polygon(corners, COLORS[3], outline="white")
        self.flush()

    def _snake(self, cells: list[Cell], color: str, edge: str) -> None:
        if not cells:
            return
        (x, y), *rest = beads = [*map(_centre, cells)]
        for (ax, ay), (bx, by) in zip(beads[:], rest, strict=False):
            if abs(ax - bx) + abs(ay - by) == _CELL:  # no link across an edge of the board
                beads.append(((ax + bx) / 2, (ay + by) / 2))
        radii = [11] + [9] * len(rest) + [7] * (len(beads) - len(cells))
        self._pieces.add(Swarm(beads, [radius + 1.3 for radius in radii], edge))
        self._pieces.add(Swarm(beads, radii, color))
        sideways = bool(rest) and rest[0][1] == y
        eyes = [(x, y + gap) if sideways else (x + gap, y) for gap in (-5, 5)]
        self._pieces.add(Swarm(eyes * 2, [4, 4, 2, 2], ["white"] * 2 + ["#10162a"] * 2))

    def _read(self, what: str, cells: Any) -> list[Cell]:
        if not isinstance(cells, Iterable):
            raise GraphicsError(
                f"show needs a list of cells for {what}, but got {cells!r}.\n"
                "Try: win.show(snake.get_cells(), food, score)"
            )
        found = []
        for cell in cells:
            pair = isinstance(cell, tuple | list) and len(cell) == 2
            if not (pair and all(isinstance(n, Real) and n in range(self._across) for n in cell)):
                raise GraphicsError(
                    f"show got {cell!r} as a cell of {what}.\n"
                    f"A cell is (x, y): two whole numbers from 0 to {self._across - 1}."
                )
            found.append((int(cell[0]), int(cell[1])))
        return found


def _centre(cell: Cell) -> tuple[float, float]:
    return (cell[0] + 0.5) * _CELL, _HEADER + (cell[1] + 0.5) * _CELL
