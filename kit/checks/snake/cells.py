"""Reads cells from a learner's answer, or from a board that is written as text."""

from collections import deque
from typing import Any

from kit.checks.helpers.values import plain
from kit.games.snake.grid import Cell


def as_cells(answer: Any, kinds: tuple[type, ...] = (list, tuple, deque)) -> list[Cell] | None:
    """`answer` as a list of cells, if that is what it holds."""
    answer = plain(answer)
    if not isinstance(answer, kinds):
        return None
    try:
        pairs = [(x, y) for x, y in answer]  # type: ignore[attr-defined]
        cells = [(int(x), int(y)) for x, y in pairs]
    except (TypeError, ValueError, OverflowError):
        return None
    return cells if cells == pairs else None


def cells_marked(board: str, sign: str) -> set[Cell]:
    """Where `sign` is on a board that is written as rows, with spaces between them."""
    rows = enumerate(board.split())
    return {(x, y) for y, row in rows for x, each in enumerate(row) if each == sign}
