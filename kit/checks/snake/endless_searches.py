"""Stops a search that goes round in circles, and says why, before its time runs out."""

import functools
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from kit.checks import NotYet
from kit.games.snake.grid import Cell

# Even a search that sweeps a 32 by 32 board once for each of its cells stays under this.
MOST_LOOKS = 5000
SLUG = "not-marked-seen"
MARK = (
    "A search ends only if it does both of these. Mark each cell as seen, and skip a seen one. "
    "A* may take a cell again, but only by a strictly shorter way."
)


class WatchedWalls(set[Cell]):
    """Blocked cells that notice a search coming back to one cell again and again."""

    def __init__(self, cells: Iterable[Cell] = ()) -> None:
        super().__init__(cells)
        self.looks: Counter[object] = Counter()

    def __repr__(self) -> str:
        return repr(set(self))

    def __contains__(self, cell: object) -> bool:
        found = super().__contains__(cell)
        self.looks[cell] += 1
        if self.looks[cell] > MOST_LOOKS:
            message = f"Your search looked at {cell} over {MOST_LOOKS} times, and was stopped."
            raise NotYet(message, MARK, mistake=SLUG)
        return found


@contextmanager
def watching_trails(search: Any, start: Cell, goal: Cell) -> Iterator[None]:
    """Blames the search, and not the learner's `trace`, for a trail that runs in a circle."""
    names = getattr(search, "__globals__", {})
    trace = names.get("trace")
    if not callable(trace):
        yield
        return

    @functools.wraps(trace)
    def guarded(*args: Any, **kwargs: Any) -> Any:
        if args[1:] == (start, goal) and isinstance(args[0], dict):
            _refuse_a_circle(args[0], start, goal)
        return trace(*args, **kwargs)

    names["trace"] = guarded
    try:
        yield
    finally:
        names["trace"] = trace


def _refuse_a_circle(came_from: dict[Any, Any], start: Cell, goal: Cell) -> None:
    cell, passed = goal, []
    while isinstance(cell, tuple) and cell != start and cell in came_from:
        if cell in passed:
            raise NotYet(
                f"In your came_from, the trail back from {goal} runs in a circle through {cell}, "
                f"so trace would never reach {start}.",
                MARK,
                mistake=SLUG,
            )
        passed.append(cell)
        cell = came_from[cell]
