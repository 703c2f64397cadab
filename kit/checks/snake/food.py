"""Placing the food on a free cell."""

from typing import Any

from kit.checks import Case, NotYet, Step, call, call_on_copies
from kit.checks.helpers.calls import answer_of
from kit.checks.helpers.values import describe
from kit.checks.snake.movement import TUPLE
from kit.checks.snake.pictures import game_picture
from kit.demos.snake_grid import SIZE
from kit.games.snake.grid import Cell

food = Step("snake.food", "Food", takes=["place_food"], saves="my_food", in_order=True)

CELLS = [(x, y) for y in range(SIZE) for x in range(SIZE)]


def _free_cell(place_food: Any, taken: list[Cell]) -> Cell:
    cell: Cell = answer_of(call_on_copies(place_food, taken, keep_arguments=True))
    if cell not in CELLS:
        is_pair = isinstance(cell, list) and len(cell) == 2
        advice = TUPLE if is_pair else "Return one (x, y), each from 0 to 19."
        raise NotYet(f"place_food gave {describe(cell)}.", advice, mistake="not-a-cell")
    if cell in taken:
        drawn = game_picture([], cell, f"{cell} is not free", taken)
        advice = "Choose only among the cells that are not in taken."
        raise NotYet(f"place_food chose {cell}, which is taken.", advice, drawn, "food-on-snake")
    return cell


@food.part("chooses a free cell at random", seconds=3)
def chooses(place_food: Any) -> None:
    chosen = {_free_cell(place_food, CELLS[1::3]) for _ in range(60)}
    if len(chosen) < 35:
        message = f"60 calls gave only {len(chosen)} different cells."
        raise NotYet(message, "Any free cell may be chosen.", mistake="not-random")


@food.part("finds the last free cell", seconds=3)
def finds_the_last(place_food: Any) -> None:
    for last in (0, 0), (19, 19), (19, 0), (4, 11):
        taken = [cell for cell in CELLS if cell != last]
        if call(place_food, list(taken)) is None:
            message = f"Only {last} was free, and place_food did not find it."
            advice = "Any cell with x and y from 0 to 19 can hold the food."
            raise NotYet(message, advice, mistake="misses-a-cell")
        _free_cell(place_food, taken)


food.cases(
    "gives None on a full board",
    [Case(CELLS, returns=None, advice="No cell is free.")],
    keep_arguments=True,
)
