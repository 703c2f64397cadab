"""A snake and an obstacle that work, so that a fault in the learner's own costs only its step."""

from kit.checks.snake.movement import ahead, is_neck, moved
from kit.games.snake.grid import Cell


class Snake:
    """A snake that counts its moves."""

    def __init__(self, cells: list[Cell], direction: Cell) -> None:
        self.cells, self.direction, self.moves = list(cells), direction, 0

    def __repr__(self) -> str:
        return f"Snake({self.cells}, {self.direction})"

    def get_cells(self) -> list[Cell]:
        return self.cells

    def turn(self, direction: Cell) -> None:
        if not is_neck(self.cells, direction):
            self.direction = direction

    def move(self, food: Cell | None) -> bool:
        self.cells, self.moves = moved(self.cells, self.direction, food), self.moves + 1
        return self.cells[0] == food

    def crashed(self) -> bool:
        return self.cells[0] in self.cells[1:]


class Obstacle:
    """An obstacle that advances on its very next move unless it is `resting`."""

    def __init__(self, cell: Cell, direction: Cell, resting: bool = False) -> None:
        self.cell, self.direction, self.resting, self.moves = cell, direction, resting, 0

    def __repr__(self) -> str:
        doing = "resting" if self.resting else f"about to enter {ahead(self.cell, self.direction)}"
        return f"<obstacle at {self.cell}, {doing}>"

    def get_cell(self) -> Cell:
        return self.cell

    def move(self) -> None:
        if not self.resting:
            self.cell = ahead(self.cell, self.direction)
        self.resting, self.moves = not self.resting, self.moves + 1
