"""Snakes and obstacles, which move themselves."""

from __future__ import annotations

from collections import deque
from dataclasses import dataclass

from kit.games.snake.grid import UP, Cell, ahead


class Snake:
    """Number 0 is the player. `body` runs from the head to the tail."""

    def __init__(self, number: int, *body: Cell, direction: Cell = UP) -> None:
        self.number, self.body, self.direction = number, deque(body), direction
        self.score = 0
        self.was = self.head  # where the head was before the last step
        self.vacated: Cell | None = None

    @property
    def head(self) -> Cell:
        return self.body[0]

    def may_turn(self, direction: Cell) -> bool:
        """Only a snake of one cell can reverse."""
        return len(self.body) == 1 or direction != (-self.direction[0], -self.direction[1])

    def move(self, direction: Cell, food: Cell | None) -> None:
        """One step. Onto the food, the tail stays where it is."""
        if self.may_turn(direction):
            self.direction = direction
        self.was = self.head
        self.body.appendleft(ahead(self.head, self.direction))
        self.vacated = None if self.head == food else self.body.pop()


@dataclass
class Obstacle:
    """One cell. A direction of (0, 0) stands still."""

    cell: Cell
    direction: Cell = (0, 0)

    def __post_init__(self) -> None:
        self.was = self.cell

    def move(self, step: int) -> None:
        """Advance on every second step."""
        self.was = self.cell
        if step % 2 == 0:
            self.cell = ahead(self.cell, self.direction)


def meet(was: Cell, now: Cell, other_was: Cell, other_now: Cell) -> bool:
    """Whether two things that have just moved share a cell, or swapped cells."""
    return now == other_now or (now == other_was and was == other_now)
