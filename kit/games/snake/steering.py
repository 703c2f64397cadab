"""Where a snake's next direction comes from: the keys, or a search."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Set

from kit.games.snake.grid import DIRECTIONS, SIZE, Cell, ahead, find_path
from kit.games.snake.pieces import Snake

Search = Callable[[Cell, Cell, Set[Cell], int], list[Cell] | None]
MOST_TURNS_AHEAD = 3


class Keys:
    """Keeps quick presses, and gives one turn a step."""

    def __init__(self) -> None:
        self._turns: deque[Cell] = deque()

    def press(self, direction: Cell) -> None:
        if len(self._turns) < MOST_TURNS_AHEAD:
            self._turns.append(direction)

    def steer(self, snake: Snake) -> Cell:
        """The first press that is a turn this snake can make, or straight on."""
        while self._turns:
            direction = self._turns.popleft()
            if direction != snake.direction and snake.may_turn(direction):
                return direction
        return snake.direction


class Pilot:
    """Follows a plan, and searches again when it runs out, goes stale or leads into danger."""

    def __init__(self, search: Search = find_path) -> None:
        self._search = search
        self._target: Cell | None = None
        self.plan: deque[Cell] = deque()  # of directions

    def steer(self, snake: Snake, target: Cell, blocked: Set[Cell]) -> Cell:
        head = snake.head
        if not self.plan or target != self._target or ahead(head, self.plan[0]) in blocked:
            path = self._search(head, target, blocked, SIZE) or []
            self._target, self.plan = target, deque(map(_direction, [head, *path], path))
        if self.plan:
            return self.plan.popleft()
        return next((way for way in DIRECTIONS if ahead(head, way) not in blocked), snake.direction)


def _direction(cell: Cell, neighbour: Cell) -> Cell:
    return next(way for way in DIRECTIONS if ahead(cell, way) == neighbour)
