"""Lets a learner's own search steer the snakes."""

from __future__ import annotations

from collections.abc import Callable, Set
from typing import Any

from kit.games.guard import BadAnswer, Guard, name_of
from kit.games.snake.grid import Cell, neighbours
from kit.games.snake.steering import Search
from kit.graphics.errors import show


def guarded(search: Callable[..., Any], guard: Guard) -> Search:
    """`search`, with a message in place of a hang or a path that cannot be walked."""

    def checked(start: Cell, goal: Cell, blocked: Set[Cell], size: int) -> list[Cell] | None:
        answer = guard.call(search, start, goal, set(blocked) - {start}, size)
        if answer is None:
            return None
        try:
            path = [(int(x), int(y)) for x, y in answer]
            pairs = zip([start, *path], path, strict=False)
            wrong = next((b for a, b in pairs if b in blocked or b not in neighbours()[a]), None)
        except (TypeError, ValueError):
            fault = "That is not a list of (x, y) cells."
        else:
            if wrong is None:
                return path
            fault = f"{wrong} is blocked, or is not one step from the cell before it."
        raise BadAnswer(
            f"From {start} to {goal}, {name_of(search)} returned {show(answer)}.\n"
            f"{fault} A path is the cells after the start, up to the goal."
        )

    return checked
