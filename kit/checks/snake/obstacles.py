"""Walls, and the Obstacle class."""

from copy import deepcopy
from typing import Any

from kit.checks import Mistake, NotYet, Step, call, expect
from kit.checks.helpers.calls import Call, blame_call, no_answer
from kit.checks.helpers.cases import likeliest
from kit.checks.helpers.values import describe, same
from kit.checks.snake.movement import ahead
from kit.checks.snake.pictures import game_picture
from kit.games.snake.grid import DOWN, LEFT, RIGHT, UP, Cell

wall = Step("snake.wall", "Walls", takes=["wall"], saves="my_wall")
obstacle = Step(
    "snake.obstacle",
    "The Obstacle class",
    takes=["Obstacle"],
    saves="my_obstacle",
    methods=["__init__", "get_cell", "move"],
    in_order=True,
)


def _along(start: Cell, way: Cell, steps: int) -> Cell:
    return ahead(start, (way[0] * steps, way[1] * steps))


def _expect_a_set(made: Call, right: set[Cell]) -> None:
    if not no_answer(made) and not isinstance(made.value, set | frozenset):
        message = f"{made.text} returned {describe(made.value)}. That is not a set."
        advice = "A wall is a set of cells, and an empty one is set()."
        raise NotYet(message, advice, mistake="not-a-set")


wall.cases(
    "makes a set of cells",
    [
        ((2, 5), RIGHT, 3),
        ((7, 9), UP, 4),
        ((4, 4), DOWN, 1),
        ((1, 6), LEFT, 5),
        ((3, 18), DOWN, 4),
        ((8, 8), RIGHT, 0),
    ],
    like=lambda start, way, length: {_along(start, way, n) for n in range(length)},
    precheck=_expect_a_set,
    advice="A wall is length cells in a line from start, and wraps at the edges.",
    picture=lambda *_, right: game_picture([], None, "The wall should be here", right),
    mistakes=[
        Mistake(
            "skips-start",
            "The wall begins one step late. Its first cell is start.",
            lambda start, way, length: {_along(start, way, n + 1) for n in range(length)},
        )
    ],
)


@obstacle.part("__init__")
def is_made(Obstacle: Any) -> None:
    call(Obstacle, (3, 4), RIGHT)


@obstacle.part("get_cell")
def gives_its_cell(Obstacle: Any) -> None:
    for cell in (3, 4), (19, 0):
        expect(Obstacle(cell, RIGHT).get_cell, returns=cell)


TOO_EARLY = Mistake(
    "too-early",
    "It steps ahead on the 1st, 3rd, 5th... call. It should rest first, and step on the 2nd.",
    lambda cell, way, calls: _along(cell, way, (calls + 1) // 2),
)


@obstacle.part("move")
def moves_every_second_step(Obstacle: Any) -> None:
    starts = [((18, 4), RIGHT), ((6, 1), UP), ((0, 9), LEFT), ((2, 2), DOWN)]
    obstacles, answers = {start: Obstacle(*start) for start in starts}, {}
    for calls in range(1, 8):
        for (cell, way), each in obstacles.items():
            call(each.move)
            answers[cell, way, calls] = deepcopy(call(each.get_cell))
    for (cell, way, calls), got in answers.items():
        if not same(got, wanted := _along(cell, way, calls // 2)):
            problem = NotYet(
                f"After call {calls} of move(), Obstacle({cell}, {way}) is at "
                f"{describe(got)}. Expected {wanted}.",
                "Each obstacle counts its own calls, and steps ahead on the 2nd, 4th, 6th...",
                game_picture([], None, "It should be here", movers=[wanted]),
            )
            blame_call("move", list(answers).index((cell, way, calls)))
            raise problem.put_down_to(likeliest([TOO_EARLY], answers))
