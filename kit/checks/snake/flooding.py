"""What a search is built from: a cell's neighbours, and spreading through them."""

from collections import deque
from collections.abc import Set
from functools import partial
from itertools import combinations
from typing import Any

from kit.checks import Case, Mistake, NotYet, Step, expect_answer
from kit.checks.helpers.calls import Call, blame_call, no_answer
from kit.checks.helpers.cases import likeliest
from kit.checks.helpers.values import describe, describe_call
from kit.checks.snake.cells import as_cells
from kit.checks.snake.endless_searches import WatchedWalls
from kit.checks.snake.paths import ADVICE, RING, Journey, from_rows, random_journeys
from kit.checks.snake.pictures import board_picture
from kit.demos.snake_search import routes
from kit.games.snake import grid
from kit.games.snake.grid import DIRECTIONS, Cell

neighbours = Step("snake.neighbours", "Next door", takes=["neighbours"], saves="my_neighbours")
flood = Step("snake.flood", "Flood the board", takes=["flood"])

COLLECTIONS = (list, tuple, deque, Set, dict)


def _dots(start: Cell, size: int, blocked: Set[Cell] = frozenset(), *, got: Any, right: Any) -> Any:
    panels = {"Your cells": (as_cells(got, COLLECTIONS) or [])[:1100], "The right cells": right}
    return board_picture(size, blocked, panels, {start: "S"}, joined=False)


def _around(cell: Cell, size: int, unwrapped: tuple[Cell, ...] = ()) -> list[Cell]:
    return [
        (cell[0] + way[0], cell[1] + way[1]) if way in unwrapped else grid.ahead(cell, way, size)
        for way in DIRECTIONS
    ]


def _around_32(cell: Cell, size: int) -> list[Cell]:
    x, y = cell
    return [(x, (y - 1) % 32), ((x + 1) % 32, y), (x, (y + 1) % 32), ((x - 1) % 32, y)]


def _expect_tuples_and_no_corners(made: Call, right: list[Cell]) -> None:
    if no_answer(made):
        return
    cells, said = as_cells(made.value, COLLECTIONS), f"{made.text} returned {describe(made.value)}"
    if cells is None or not all(isinstance(each, tuple) for each in made.value):
        advice = "Return a list of four cells, each in round brackets: (x, y)."
        raise NotYet(f"{said}, which is not a list of (x, y) tuples.", advice)
    (x, y), size = made.args
    if corners := [(u, v) for u, v in cells if abs(u - x) == abs(v - y) == 1]:
        message = f"{said}, but {corners[0]} touches {x, y} only at a corner."
        picture = _dots((x, y), size, got=cells, right=right)
        raise NotYet(message, ADVICE["diagonal-step"], picture, "diagonal-step")


AT_EDGES = [(0, 7), (31, 7), (7, 0), (7, 31), (0, 0), (30, 1)]
neighbours.cases(
    "gives four cells, wrapping at the edges",
    [
        Case(
            (5, 9), 32, advice="The neighbours are one step left, right, up and down, in any order."
        ),
        *((cell, 32) for cell in AT_EDGES),
        ((7, 0), 8),
        ((0, 4), 5),
        ((31, 39), 40),
    ],
    like=_around,
    matches=lambda got, right: sorted(as_cells(got, COLLECTIONS) or []) == sorted(right),
    precheck=_expect_tuples_and_no_corners,
    advice="Any order will do. The board wraps, so each x and y is from 0 to size - 1.",
    picture=_dots,
    mistakes=[
        Mistake(
            "no-wrapping",
            ADVICE["no-wrapping"],
            [
                partial(_around, unwrapped=ways)
                for count in (1, 2, 4)
                for ways in combinations(DIRECTIONS, count)
            ],
        ),
        Mistake(
            "fixed-size", ADVICE["fixed-size"], [lambda cell, size: _around(cell, 32), _around_32]
        ),
    ],
)


def _reached(start: Cell, blocked: Set[Cell], size: int) -> set[Cell]:
    return set(routes(start, blocked, size))


def _reached_with_walls(start: Cell, blocked: Set[Cell], size: int) -> set[Cell]:
    room = _reached(start, blocked, size)
    return room.union(*(_around(cell, size) for cell in room))


def _reached_without_wrapping(start: Cell, blocked: Set[Cell], size: int) -> set[Cell]:
    fence = {cell for n in range(size) for cell in ((n, size), (size, n))}
    return _reached(start, blocked | fence, size + 1)


def _reached_from_a_neighbour(start: Cell, blocked: Set[Cell], size: int) -> set[Cell]:
    room = _reached(start, blocked, size)
    return room if len(room) > 1 else set()


SKIP_WALLS = "A cell that is in blocked can never be entered."
FLOOD_MISTAKES = [
    Mistake(
        "through-walls",
        SKIP_WALLS,
        [lambda start, blocked, size: _reached(start, set(), size), _reached_with_walls],
    ),
    Mistake("no-wrapping", ADVICE["no-wrapping"], _reached_without_wrapping),
    Mistake(
        "start-left-out",
        "The start counts as reached.",
        [lambda start, *board: _reached(start, *board) - {start}, _reached_from_a_neighbour],
    ),
]


# Not a table: two large sets look alike, so the message picks out one cell where they differ.
@flood.part("reaches every cell that it can, and no others", seconds=4)
def fills_the_room(flood: Any) -> None:
    answers = {}
    for start, _, blocked, size in (
        from_rows("###### #S..## #.#.## #...## ####G. ####.."),
        from_rows("..#... S.#.G. ..#... ..#... ..#... ..#..."),
        from_rows(".S... ..... ##### ..G.. ....."),
        from_rows(".#... #S#.. .#... ...G. ....."),
        *random_journeys(12),
        Journey((1, 1), (9, 5), RING),
    ):
        value = expect_answer(flood, start, WatchedWalls(blocked), size)
        if (cells := as_cells(value, COLLECTIONS)) is None:
            text = describe_call(flood, (start, set(blocked), size))
            advice = "Every item of the set should be a whole cell, the start included."
            raise NotYet(f"{text} returned {describe(value)}, not a set of (x, y) cells.", advice)
        answers[start, blocked, size] = set(cells)
    for (start, blocked, size), got in answers.items():
        if got == (right := _reached(start, blocked, size)):
            continue
        text = describe_call(flood, (start, set(blocked), size))
        blame_call("flood", list(answers).index((start, blocked, size)))
        if extra := got - right:
            message = f"{text} includes {min(extra)}, which cannot be reached."
            advice = "The flood spreads only from a cell to its four neighbours."
            advice = SKIP_WALLS if extra & blocked else advice
        else:
            message = f"{text} leaves out {min(right - got)}, which can be reached."
            advice = "The flood should go on from every new cell, until there are no more."
        picture = _dots(start, size, blocked, got=got, right=list(right))
        raise NotYet(message, advice, picture).put_down_to(likeliest(FLOOD_MISTAKES, answers))
