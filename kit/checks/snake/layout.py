"""The learner's own layout of obstacles for the finished game."""

import random
from typing import Any

from kit.checks import NotYet, Step, expect_answer
from kit.checks.helpers.values import describe
from kit.checks.snake.pictures import game_picture
from kit.games.snake.grid import DIRECTIONS, SIZE, Cell, find_path, neighbours
from kit.games.snake.scenarios import START, is_clear_of

layout = Step(
    "snake.layout", "A layout of your own", takes=["layout"], in_order=True, is_design=True
)


def _still_and_moving(function: Any, seed: int) -> tuple[set[Cell], set[Cell]]:
    """As in the game, a cell's last obstacle counts."""
    items = expect_answer(function, "mixed", random.Random(seed))
    if not isinstance(items, list | tuple | set):
        raise NotYet(f"layout returned {describe(items)}.", "Return a list of obstacles.")
    moves, cells = {}, list(neighbours())
    for item in items:
        numbers = tuple(item) if isinstance(item, list | tuple) else ()
        if numbers[:2] not in cells or numbers[2:] not in ((), *DIRECTIONS):
            advice = "Use (x, y) from 0 to 31, or (x, y, dx, dy) with a direction such as 1, 0."
            message = f"The finished game cannot use {describe(item)} as an obstacle."
            raise NotYet(message, advice, mistake="bad-obstacle")
        moves[numbers[0], numbers[1]] = len(numbers) == 4
    moving = {cell for cell in moves if moves[cell]}
    return set(moves) - moving, moving


@layout.part("has both kinds of obstacle", seconds=15)
def has_both_kinds(function: Any) -> None:
    for seed in range(60):  # A dozen random cells hold a repeat only about one time in 16.
        still, moving = _still_and_moving(function, seed)
        if len(still) < 10 or len(moving) < 2:
            message = f"There are {len(still)} still obstacles and {len(moving)} moving ones."
            advice = "Use at least 10 and 2, every time. A cell that is listed twice counts once, "
            advice += "so if you pick cells by chance, pick again when one is taken."
            raise NotYet(message, advice, mistake="too-few")


@layout.part("is fair", seconds=6)
def is_fair(function: Any) -> None:
    for seed in range(3):
        still, moving = _still_and_moving(function, seed)
        if near := sorted(cell for cell in still | moving if not is_clear_of(cell, START)):
            drawn = game_picture([START], None, "", still, moving, size=SIZE)
            advice = "Keep clear of the square from (13, 13) to (19, 19)."
            raise NotYet(f"{near[0]} is too near the start.", advice, drawn, "too-near")
        reached = {START}
        for cell, around in neighbours().items():
            if cell in still:
                continue
            if reached.isdisjoint(around) and find_path(START, cell, still) is None:
                drawn = game_picture([START], cell, "", still, moving, size=SIZE)
                message = f"Food at {cell} could never be reached."
                raise NotYet(message, "Leave a door in every room.", drawn, "sealed-room")
            reached.add(cell)
