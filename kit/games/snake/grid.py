"""Cells on a board that wraps at every edge, and the shortest way between two of them."""

from __future__ import annotations

import functools
import heapq
from collections.abc import Iterable

Cell = tuple[int, int]
SIZE = 32
UP, RIGHT, DOWN, LEFT = DIRECTIONS = ((0, -1), (1, 0), (0, 1), (-1, 0))


def ahead(cell: Cell, direction: Cell, size: int = SIZE) -> Cell:
    """The next cell in a direction."""
    return (cell[0] + direction[0]) % size, (cell[1] + direction[1]) % size


def gap(a: int, b: int, size: int = SIZE) -> int:
    """How far apart two rows or two columns are, the short way round."""
    return min(abs(a - b), size - abs(a - b))


def distance(a: Cell, b: Cell, size: int = SIZE) -> int:
    """The fewest steps from one cell to another with nothing in the way."""
    return gap(a[0], b[0], size) + gap(a[1], b[1], size)


@functools.lru_cache(maxsize=4)
def neighbours(size: int = SIZE) -> dict[Cell, list[Cell]]:
    """For every cell, those above, right, below and left of it."""
    cells = [(x, y) for y in range(size) for x in range(size)]
    return {cell: [ahead(cell, direction, size) for direction in DIRECTIONS] for cell in cells}


@functools.lru_cache(maxsize=4)
def _numbered(size: int) -> list[list[int]]:
    return [[y * size + x for x, y in cells] for cells in neighbours(size).values()]


def find_path(
    start: Cell, goal: Cell, blocked: Iterable[Cell], size: int = SIZE
) -> list[Cell] | None:
    """A shortest path by A*: the cells after `start` up to `goal`, or None if there is none."""
    # Six searches share a frame, so cells are numbered and kept in lists, which are quicker.
    around, count = _numbered(size), size * size
    first, last = start[1] * size + start[0], goal[1] * size + goal[0]
    across, down = ([gap(n, end, size) for n in range(size)] for end in goal)
    left = [dx + dy for dy in down for dx in across]
    steps, came_from = [count] * count, [first] * count
    for x, y in blocked:
        steps[y * size + x] = 0  # so that no way to it is ever an improvement
    steps[first] = 0
    # One number orders by estimate, then by nearness to the goal, and then by cell.
    frontier = [first]
    while frontier:
        cell = heapq.heappop(frontier) % count
        if cell == last:
            path = []
            while cell != first:
                path.append((cell % size, cell // size))
                cell = came_from[cell]
            return path[::-1]
        walked = steps[cell] + 1
        for each in around[cell]:
            if walked < steps[each]:
                steps[each], came_from[each] = walked, cell
                heapq.heappush(
                    frontier, ((walked + left[each]) * count + left[each]) * count + each
                )
    return None
