"""Snake, lesson 2: walls, moving obstacles, and who dies when."""

from itertools import product
from typing import Any

from kit.checks import NotYet, Step, call, expect, expect_answer
from kit.checks.helpers.cases import expect_cases
from kit.checks.helpers.values import describe, same
from kit.checks.snake.lesson1 import HOOK, ROW, ahead, is_neck, moved, picture
from kit.games.snake import pieces
from kit.games.snake.grid import DIRECTIONS, DOWN, LEFT, RIGHT, UP, Cell

wall = Step("snake.wall", "Walls", takes=["wall"])
obstacle = Step(
    "snake.obstacle",
    "The Obstacle class",
    takes=["Obstacle"],
    methods=["__init__", "get_cell", "move"],
)
duel = Step("snake.duel", "Move first, judge later", takes=["duel"])
meet = Step("snake.meet", "Passing through", takes=["meet"])
crash = Step("snake.crash", "One step of the world", takes=["take_step"])

MOVE_FIRST = "Move everyone first. Only then look at where they are."


class Snake:
    """A working snake, so that a fault in the learner's own costs only its own step."""

    def __init__(self, cells: list[Cell], direction: Cell) -> None:
        self.cells, self.direction, self.moves = list(cells), direction, 0

    def __repr__(self) -> str:
        return f"Snake({self.cells}, {self.direction})"

    def get_cells(self) -> list[Cell]:
        return self.cells

    def turn(self, direction: Cell) -> None:
        if not is_neck(self.cells, direction):
            self.direction = direction

    def move(self, food: Cell | None) -> bool:
        self.cells, self.moves = moved(self.cells, self.direction, food), self.moves + 1
        return self.cells[0] == food

    def crashed(self) -> bool:
        return self.cells[0] in self.cells[1:]


class Obstacle:
    """A working obstacle, which advances on its very next move unless it is `resting`."""

    def __init__(self, cell: Cell, direction: Cell, resting: bool = False) -> None:
        self.cell, self.direction, self.resting, self.moves = cell, direction, resting, 0

    def __repr__(self) -> str:
        return f"Obstacle({self.cell}, {self.direction})"

    def get_cell(self) -> Cell:
        return self.cell

    def move(self) -> None:
        if not self.resting:
            self.cell = ahead(self.cell, self.direction)
        self.resting, self.moves = not self.resting, self.moves + 1


@wall.part("makes a set of cells")
def makes_a_set(function: Any) -> None:
    for (x, y), (dx, dy), length in (
        ((2, 5), RIGHT, 3),
        ((7, 9), UP, 4),
        ((4, 4), DOWN, 1),
        ((1, 6), LEFT, 5),
        ((3, 18), DOWN, 4),
        ((8, 8), RIGHT, 0),
    ):
        line = [ahead((x, y), (dx * n, dy * n)) for n in range(length + 1)]
        got, wanted = expect_answer(function, (x, y), (dx, dy), length), set(line[:-1])
        said = f"wall({x, y}, {dx, dy}, {length}) returned {describe(got)}."
        if not isinstance(got, set | frozenset):
            advice = "Start with set(). Empty curly brackets make a dictionary."
            raise NotYet(f"{said} That is not a set.", advice, mistake="not-a-set")
        if got != wanted:
            advice, mistake = "Add length cells, using ahead so that the wall wraps.", ""
            if got == set(line[1:]):
                advice, mistake = "Add the cell first, and then step on.", "skips-start"
            drawn = picture([], None, "The wall should be here", wanted)
            raise NotYet(f"{said} Expected {describe(wanted)}.", advice, drawn, mistake)


@obstacle.part("__init__")
def is_made(Made: Any) -> None:
    call(Made, (3, 4), RIGHT)


@obstacle.part("get_cell", needs=["__init__"])
def gives_its_cell(Made: Any) -> None:
    for cell in (3, 4), (19, 0):
        expect(Made(cell, RIGHT).get_cell, returns=cell)


@obstacle.part("move", needs=["get_cell"])
def moves_every_second_step(Made: Any) -> None:
    starts = [((18, 4), RIGHT), ((6, 1), UP), ((0, 9), LEFT), ((2, 2), DOWN)]
    made = [Made(*start) for start in starts]
    for calls, (each, (cell, (dx, dy))) in product(range(1, 8), [*zip(made, starts, strict=True)]):
        call(each.move)
        got, wanted = call(each.get_cell), ahead(cell, (dx * (calls // 2), dy * (calls // 2)))
        if not same(got, wanted):
            early = calls == 1 and same(got, ahead(cell, (dx, dy)))
            raise NotYet(
                f"After call {calls} of move(), Obstacle({cell}, {dx, dy}) is at "
                f"{describe(got)}. Expected {wanted}.",
                "Each obstacle counts its own calls, and steps ahead on the 2nd, 4th, 6th...",
                picture([], None, "It should be here", movers=[wanted]),
                "too-early" if early else "",
            )


def _moved_once(*things: Snake | Obstacle) -> None:
    for thing in things:
        if thing.moves != 1:
            message = f"One {type(thing).__name__} was moved {thing.moves} times. Expected once."
            raise NotYet(message, MOVE_FIRST, mistake="not-moved-once")


def _duels(function: Any, one: list[Cell], way: Cell, other: list[Cell], its_way: Cell) -> None:
    for sides in ((one, way), (other, its_way)), ((other, its_way), (one, way)):
        first, second = (Snake(*side) for side in sides)
        a, b = (moved(cells, direction, None) for cells, direction in sides)
        wanted = (a[0] in b, b[0] in a)
        call(function, first, second)
        _moved_once(first, second)
        right = same(function(*(Snake(*side) for side in sides)), wanted)
        expect(
            function,
            *(Snake(*side) for side in sides),
            returns=wanted,
            advice="A snake is hit if its head is in any cell of the other, the head included.",
            picture=None if right else picture(a, None, "After both have moved", rival=b),
            mistakes={
                "judged-early": ((a[0] in sides[1][0], b[0] in a), MOVE_FIRST),
                "one-answer": (wanted[0], "Return both answers at once, with a comma between."),
                "old-cells": (
                    (sides[0][0][0] in sides[1][0], sides[1][0][0] in sides[0][0]),
                    "Call get_cells() after both moves, and look for each head in the other snake.",
                ),
                "wrong-order": (wanted[::-1], "The answer for first comes first."),
            },
        )


@duel.part("a vacated cell is safe")
def spares_a_follower(function: Any) -> None:
    _duels(function, ROW, RIGHT, [(12, 3), (12, 4)], UP)
    _duels(function, [(2, 8), (1, 8)], RIGHT, ROW, RIGHT)


@duel.part("a body or a head is not", needs=["a vacated cell is safe"])
def finds_a_hit(function: Any) -> None:
    for x in 4, 5, 6:
        _duels(function, [(x, 9), (x, 10)], UP, ROW, RIGHT)


@meet.part("sharing, swapping and following")
def meets(function: Any) -> None:
    here, cases = (5, 5), []
    for way, start, its_way in product(DIRECTIONS, [(6, 5), (7, 5), (5, 4)], [*DIRECTIONS, (0, 0)]):
        cases.append((here, ahead(here, way), start, ahead(start, its_way)))
    cases.append(((19, 2), (0, 2), (0, 2), (19, 2)))
    half = "That is only following. In a swap, each ends where the other began."
    expect_cases(
        function,
        {case: pieces.meet(*case) for case in cases},
        "They meet if they end in one cell, or if each ends where the other began.",
        {
            "no-swap": (lambda a, b, c, d: b == d, "They swapped cells, so they met on the way."),
            "only-swap": (lambda a, b, c, d: (a, b) == (d, c), "Sharing a cell counts too."),
            "half-swap": (lambda a, b, c, d: b in (c, d), half),
        },
        lambda a, b, c, d: picture([b, a], None, f"The diamond came from {c}", movers=[d]),
    )


def _steps(
    function: Any,
    wanted: str,
    why: str,
    *movers: Any,
    cells: list[Cell] = ROW,
    food: Cell = (0, 0),
    walls: tuple[Cell, ...] = ((15, 15),),
    mistake: str = "",
) -> None:
    snake, obstacles = Snake(cells, RIGHT), [Obstacle(*mover) for mover in movers]
    got = expect_answer(function, snake, food, set(walls), obstacles)
    _moved_once(snake, *obstacles)
    if not same(got, wanted):
        drawn = picture(snake.cells, food, "After the step", walls, [o.cell for o in obstacles])
        message = f"{why}, and take_step returned {describe(got)}. Expected {wanted!r}."
        advice = f"{MOVE_FIRST} Test for death before food."
        if wanted == "dead" and got == "moved" and "obstacle" in why:
            advice = "Give meet the head before and after, then the obstacle before and after."
        elif why == "Nothing was in the way" and got == "dead":
            advice = "Print each of your tests for death. player.crashed() needs its parentheses."
        raise NotYet(message, advice, drawn, mistake)


FAR, OTHER = ((12, 12), UP), ((14, 2), LEFT)


@crash.part("moves everyone, and eats")
def moves_everyone(function: Any) -> None:
    _steps(function, "moved", "Nothing was in the way")
    _steps(function, "moved", "Nothing was in the way", FAR, OTHER)
    _steps(function, "ate", "The head reached the food", FAR, food=(6, 8))


@crash.part("walls and its own body", needs=["moves everyone, and eats"])
def dies_on_still_things(function: Any) -> None:
    _steps(function, "dead", "The head hit a wall", FAR, walls=((6, 8),))
    _steps(function, "dead", "The head hit the body", FAR, cells=[*HOOK, (6, 4)])
    _steps(function, "moved", "The head followed the tail", cells=HOOK)


@crash.part("moving obstacles", needs=["moves everyone, and eats"])
def dies_on_moving_things(function: Any) -> None:
    for mover, wanted, why, mistake in (
        (((7, 8), LEFT), "dead", "The head and an obstacle entered one cell", ""),
        (((6, 8), UP, True), "dead", "The head hit a resting obstacle", ""),
        (((6, 8), LEFT), "dead", "The head swapped cells with an obstacle", "no-swap"),
        (((6, 8), UP), "moved", "The obstacle had just left that cell", "judged-early"),
        (((5, 7), DOWN), "moved", "An obstacle crossed only the body", "body-harmed"),
    ):
        for movers in [mover], [mover, FAR], [FAR, OTHER, mover]:
            _steps(function, wanted, why, *movers, mistake=mistake)
    why = "The head met an obstacle on the food"
    _steps(function, "dead", why, ((7, 8), LEFT), food=(6, 8), mistake="eats-first")
