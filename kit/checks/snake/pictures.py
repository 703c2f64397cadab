"""Pictures of a board, for a check that fails."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from typing import Any

from kit.checks.helpers.shapes import backdrop
from kit.demos.snake_grid import SIZE, Board
from kit.games.layer import Layer
from kit.games.snake.grid import Cell
from kit.graphics import GraphWin

INK, WALL, RULE = "#1f2933", "#59636e", "#d5d9de"
COLOURS = ("#c62828", "#1558b0", "#1b7a3d")
SIDE, MARGIN, TOP = 256, 26, 46


def game_picture(*scene: Any, size: int = SIZE, **more: Any) -> Any:
    """What `Board.show` draws for these arguments."""
    board = Board(size=size)
    board.show(*scene, **more)
    image = board.toImage()
    board.close()
    return image


def board_picture(
    size: int,
    blocked: Iterable[Cell] = (),
    paths: Mapping[str, Sequence[Cell]] | None = None,
    marks: Mapping[Cell, str] | None = None,
    joined: bool = True,
) -> GraphWin:
    """One board for each path, side by side under its label. Each has the walls and the marks."""
    panels, walls = dict(paths or {"": ()}), list(blocked)
    win = backdrop((SIDE + 2 * MARGIN) * len(panels), TOP + SIDE + MARGIN, "#fbfbf8")
    for number, (label, cells) in enumerate(panels.items()):
        panel = _Panel(Layer(win), MARGIN + number * (SIDE + 2 * MARGIN), size)
        colour = COLOURS[number % len(COLOURS)]
        panel.layer.text(panel.left + SIDE / 2, 14, label, 14, colour)
        panel.board(walls)
        panel.path(cells, colour, joined)
        for cell, words in (marks or {}).items():
            panel.mark(cell, words)
    return win


class _Panel:
    def __init__(self, layer: Layer, left: float, size: int) -> None:
        self.layer, self.left, self.size, self.unit = layer, left, size, SIDE / size

    def at(self, x: float, y: float) -> tuple[float, float]:
        """The centre of a cell. One that is off the board is shown just past its edge."""
        beyond = 0.5 + min(0.5, 12 / self.unit)
        x, y = (max(-beyond, min(n, self.size - 1 + beyond)) for n in (x, y))
        return self.left + (x + 0.5) * self.unit, TOP + (y + 0.5) * self.unit

    def board(self, walls: Iterable[Cell]) -> None:
        self.layer.box(self.left, TOP, self.left + SIDE, TOP + SIDE, "white", outline=WALL)
        for n in range(self.size):
            if n:
                self.layer.line(*self.at(n - 0.5, -0.5), *self.at(n - 0.5, self.size - 0.5), RULE)
                self.layer.line(*self.at(-0.5, n - 0.5), *self.at(self.size - 0.5, n - 0.5), RULE)
            if self.size <= 12 or n % 5 == 0:
                x, y = self.at(n, n)
                self.layer.text(x, TOP - 9, str(n), 10, WALL, bold=False)
                self.layer.text(self.left - 10, y, str(n), 10, WALL, bold=False)
        for x, y in walls:
            self.layer.box(*self.at(x - 0.5, y - 0.5), *self.at(x + 0.5, y + 0.5), WALL)

    def path(self, cells: Sequence[Cell], colour: str, joined: bool) -> None:
        """Dots, joined where they are neighbours. A step that wraps leaves by the edge."""
        for (x, y), (u, v) in pairwise(cells if joined else ()):
            dx, dy = ((n + 1) % self.size - 1 for n in (u - x, v - y))
            if abs(dx) + abs(dy) == 1:
                self.layer.line(*self.at(x, y), *self.at(x + dx / 2, y + dy / 2), colour, 2)
                self.layer.line(*self.at(u, v), *self.at(u - dx / 2, v - dy / 2), colour, 2)
        for cell in cells:
            self.layer.circle(*self.at(*cell), max(2.5, self.unit / 6), colour)

    def mark(self, cell: Cell, words: str) -> None:
        x, y = self.at(*cell)
        radius = max(5, min(self.unit * 0.4, 14))
        if len(words) == 1:
            self.layer.circle(x, y, max(radius, 7), "#ffd23f", outline=INK)
            self.layer.text(x, y, words, 11, INK)
        else:
            self.layer.circle(x, y, radius, "", outline=INK, width=2)
            self.layer.text(x, y + radius + 8, words, 12, INK)
