"""The Snake class."""

import ast
from collections.abc import Callable, Sequence
from copy import deepcopy
from functools import partial
from typing import Any

from kit.checks import Mistake, NotYet, Step, call, expect, expect_answer
from kit.checks.helpers.cases import likeliest
from kit.checks.helpers.values import describe, same
from kit.checks.snake.movement import HOOK, ROW, ahead, is_neck, moved
from kit.checks.snake.pictures import game_picture
from kit.games.snake.grid import DOWN, LEFT, RIGHT, UP, Cell

snake = Step(
    "snake.snake",
    "The Snake class",
    takes=["Snake"],
    methods=["__init__", "get_cells", "move", "turn", "crashed"],
    saves="my_snake",
)


def _misplaced(got: Any, wanted: list[Cell], story: str, advice: str, mistake: str = "") -> NotYet:
    message = f"{story}, get_cells() gave {describe(got)}. Expected {wanted}."
    return NotYet(message, advice, game_picture(wanted, None, "It should be here"), mistake)


@snake.part("__init__")
def is_made(Snake: Any) -> None:
    call(Snake, list(ROW), RIGHT)


@snake.part("get_cells", needs=["__init__"])
def gives_its_cells(Snake: Any) -> None:
    for made, cells in (Snake(list(ROW), RIGHT), ROW), (Snake([(1, 2)], UP), [(1, 2)]):
        if not same(got := expect_answer(made.get_cells), cells):
            story = f"For a new snake on {cells}"
            raise _misplaced(got, cells, story, "It has the cells that it was given.")


@snake.part("move", needs=["get_cells"])
def moves_and_eats(Snake: Any) -> None:
    for way in RIGHT, UP:
        made, cells = Snake(list(ROW), way), ROW
        for eats in False, True, False, True, True, False:
            meal = ahead(cells[0], way) if eats else None if way == UP else (0, 0)
            expect(made.move, meal, returns=eats, advice="Say whether the new head is on the food.")
            before, cells = cells, moved(cells, way, meal)
            if same(got := expect_answer(made.get_cells), cells):
                continue
            advice, mistake = "A move is one slither, in the snake's direction.", ""
            if same(got, before) and before == ROW and way == RIGHT:
                advice, mistake = "The snake's cells did not change.", "not-stored"
            raise _misplaced(got, cells, f"After move({meal})", advice, mistake)
    advice = "Only the head eats. This food is under the body."
    expect(Snake(list(ROW), RIGHT).move, ROW[1], returns=False, advice=advice)


def _steered(allows: Callable[..., bool], cells: list[Cell], ways: Sequence[Cell]) -> list[Cell]:
    """Where a snake heading right ends up, after those turns that `allows` accepts and a move."""
    heading = RIGHT
    for way in ways:
        heading = way if allows(cells, heading, way) else heading
    return moved(cells, heading, None)


def _is_not_opposite(cells: list[Cell], heading: Cell, way: Cell) -> bool:
    return way != (-heading[0], -heading[1])


STORE = "The next move should follow the last turn that can_turn allows."
NECK = "A turn is refused just when it leads into the neck, as can_turn says."
TURN_MISTAKES = [
    Mistake("no-turn", STORE, partial(_steered, lambda *_: False)),
    Mistake("reverses", NECK, partial(_steered, lambda *_: True)),
    Mistake(
        "two-presses",
        NECK,
        [
            partial(_steered, _is_not_opposite),
            partial(
                _steered, lambda cells, *ways: len(cells) == 1 or _is_not_opposite(cells, *ways)
            ),
        ],
    ),
]


@snake.part("turn", needs=["move"])
def turns(Snake: Any) -> None:
    presses = [(UP,), (DOWN,), (LEFT,), (UP, LEFT), (UP, DOWN)]
    answers: dict[Any, Any] = {}
    stories = {}
    for cells, ways in [*((ROW, ways) for ways in presses), ([(5, 8)], (LEFT,))]:
        made, case = Snake(list(cells), RIGHT), (tuple(cells), ways)
        for way in ways:
            call(made.turn, way)
        story = stories[case] = "Heading right, after " + ", ".join(f"turn({way})" for way in ways)
        if not same(got := expect_answer(made.get_cells), cells):
            raise _misplaced(got, cells, story, "turn only chooses the direction.", "turn-moves")
        call(made.move, None)
        answers[case] = deepcopy(expect_answer(made.get_cells))
    for case, got in answers.items():
        wanted = _steered(lambda cells, _, way: not is_neck(cells, way), *case)
        if not same(got, wanted):
            problem = _misplaced(got, wanted, f"{stories[case]} and a move", STORE)
            raise problem.put_down_to(likeliest(TURN_MISTAKES, answers))


OWN_HEAD = Mistake(
    "own-head",
    "Every snake counts as crashed. Only a head that is also in cells[1:] is.",
    lambda *cells: cells[0] in cells,
    written_with=ast.In,
)


@snake.part("crashed", needs=["move"])
def bites_itself(Snake: Any) -> None:
    snakes = {}
    for cells in ROW, [(1, 1)], HOOK, [*HOOK, (6, 4)], [*HOOK, (6, 4), (7, 4)]:
        made = snakes[tuple(moved(cells, RIGHT, None))] = Snake(list(cells), RIGHT)
        call(made.move, None)
    answers = {body: call(made.crashed) for body, made in snakes.items()}
    advice = "Is the head also among the other cells, the last included?"
    for body, made in snakes.items():
        try:
            expect(made.crashed, returns=body[0] in body[1:], advice=advice)
        except NotYet as problem:
            problem.picture = game_picture(list(body))
            raise problem.put_down_to(likeliest([OWN_HEAD], answers, Snake.crashed)) from None
