"""Finding a path: the trail back, breadth-first search, the estimate and A*."""

from collections import deque
from typing import Any

from kit.checks import Mistake, Step, advise, call
from kit.checks.helpers.values import same
from kit.checks.snake.cells import as_cells
from kit.checks.snake.paths import (
    ADVICE,
    MISLEADING,
    RING,
    Journey,
    expect_shortest,
    random_journeys,
)
from kit.checks.snake.pictures import board_picture
from kit.demos.snake_search import Watched, routes
from kit.games.snake import grid
from kit.games.snake.grid import Cell

trace = Step("snake.trace", "Leave a trail", takes=["trace"], saves="my_trace")
bfs = Step("snake.bfs", "Breadth-first search", takes=["bfs"])
estimate = Step("snake.estimate", "A sense of direction", takes=["estimate"])
astar = Step("snake.astar", "The A* search", takes=["find_path"], saves="my_search")


def _trail(came_from: dict[Cell, Cell], start: Cell, goal: Cell) -> list[Cell]:
    """Every cell from the start to the goal, both included."""
    return [start] if goal == start else [*_trail(came_from, start, came_from[goal]), goal]


ENDS = [((1, 1), (3, 1)), ((1, 1), (3, 2)), ((1, 1), (1, 2)), ((0, 0), (4, 3)), ((3, 4), (0, 0))]
trace.cases(
    "follows the trail back",
    [(routes(start, set(), 6, goal), start, goal) for start, goal in [*ENDS, ((2, 2), (2, 2))]],
    like=lambda *case: _trail(*case)[1:],
    matches=lambda got, right: same(list(got) if isinstance(got, deque) else got, right),
    advice="The path is a list of the cells after the start, up to the goal.",
    picture=lambda came_from, start, goal, *, got, right: Journey(start, goal, size=6).picture(
        as_cells(got), right, "The trail"
    ),
    mistakes=[
        Mistake(
            "reversed-path",
            ADVICE["reversed-path"],
            [lambda *case: _trail(*case)[1:][::-1], lambda *case: _trail(*case)[::-1]],
        ),
        Mistake(
            "start-included", ADVICE["start-included"], [_trail, lambda *case: _trail(*case)[:-1]]
        ),
        Mistake("goal-left-out", ADVICE["goal-left-out"], lambda *case: _trail(*case)[1:-1]),
        Mistake(
            "reverse-gives-none",
            "Return the list itself. path.reverse() gives None, so it needs a line of its own.",
            lambda *case: _trail(*case).reverse(),
            written_with="reverse",
        ),
    ],
)

estimate.cases(
    "counts the steps on an empty board",
    [
        ((2, 2), (7, 6), 32),
        ((7, 6), (2, 3), 32),
        ((1, 5), (30, 5), 32),
        ((5, 30), (4, 2), 32),
        ((31, 0), (0, 31), 32),
        ((9, 9), (9, 9), 32),
        ((0, 3), (16, 20), 32),
        ((0, 1), (6, 7), 8),
        ((1, 2), (20, 38), 41),
    ],
    like=grid.distance,
    advice="Find the gap across and the gap down, each the short way round, and add them.",
    picture=lambda cell, goal, size: board_picture(
        size,
        paths={"The fewest steps": [cell, *(grid.find_path(cell, goal, (), size) or ())]},
        marks={cell: "S", goal: "G"},
    ),
    mistakes=[
        Mistake(
            "unwrapped-estimate",
            "It is shorter across the edge. Along each axis, use min(gap, size - gap).",
            lambda a, b, size: abs(a[0] - b[0]) + abs(a[1] - b[1]),
        ),
        Mistake("fixed-size", ADVICE["fixed-size"], lambda a, b, size: grid.distance(a, b)),
        Mistake(
            "negative-gap",
            "A gap is never negative. Use abs() on each difference.",
            lambda a, b, size: sum(min(a[n] - b[n], size - (a[n] - b[n])) for n in (0, 1)),
        ),
    ],
)

COLUMN, ROW = frozenset((16, n) for n in range(32)), frozenset((n, 16) for n in range(32))
OPEN, EDGES, WALLS = "crosses an open board", "wraps at the edges", "goes round walls"
NO_PATH, SIZES = "gives None when there is no path", "works on other sizes"
SHORTEST = "always finds a shortest path"


def crosses_an_open_board(search: Any) -> None:
    for start, goal in [((2, 2), (7, 6)), ((7, 6), (4, 2)), ((4, 4), (4, 5)), ((9, 9), (9, 9))]:
        expect_shortest(search, Journey(start, goal))


def goes_round_walls(search: Any) -> None:
    expect_shortest(search, Journey((5, 5), (9, 5), frozenset((7, y) for y in range(3, 8))))


def wraps(search: Any) -> None:
    crossings = [((1, 5), (30, 5), COLUMN), ((30, 9), (0, 8), COLUMN)]
    crossings += [((5, 1), (5, 30), ROW), ((9, 30), (8, 0), ROW)]
    # With a wall in the way of the long route, a poor estimate still has to cross the edge.
    for start, goal, wall in crossings:
        expect_shortest(search, Journey(start, goal, wall), "no-wrapping")
    for start, goal, _ in crossings:
        expect_shortest(search, Journey(start, goal), "unwrapped-estimate")


def gives_up(search: Any) -> None:
    expect_shortest(search, Journey((1, 1), (9, 5), RING))
    expect_shortest(search, Journey((9, 5), (1, 1), RING))
    expect_shortest(search, Journey((7, 5), (9, 5), frozenset({(9, 5)})))


def uses_the_size(search: Any) -> None:
    for start, goal, size in [((1, 2), (7, 2), 8), ((2, 4), (2, 0), 5), ((30, 35), (34, 38), 40)]:
        expect_shortest(search, Journey(start, goal, size=size), "fixed-size")


def _winding() -> Journey:
    """One corridor of nearly 500 steps, for a search that gives up on a long way."""
    walls = {(x, y) for y in range(1, 32, 2) for x in range(32)} | {(31, y) for y in range(32)}
    doors = {(30 if y % 4 == 1 else 0, y) for y in range(1, 31, 2)}
    return Journey((0, 0), (15, 30), frozenset(walls - doors))


def is_never_misled(search: Any) -> None:
    for case in [*MISLEADING, *random_journeys(200), _winding()]:
        expect_shortest(search, case)


for _step in bfs, astar:
    _step.part(OPEN, seconds=2)(crosses_an_open_board)
    _step.part(WALLS, [OPEN], 2)(goes_round_walls)
    _step.part(EDGES, [WALLS], 3)(wraps)
    _step.part(NO_PATH, [EDGES], 2)(gives_up)
    _step.part(SIZES, [EDGES], 2)(uses_the_size)
    _step.part(SHORTEST, [NO_PATH, SIZES], 5)(is_never_misled)


@astar.part(SHORTEST, seconds=2)
def notes_a_search_with_no_sense_of_direction(search: Any) -> None:
    blocked = Watched()
    call(search, (5, 5), (15, 5), blocked, 32)
    if len(blocked.asked) > 100:
        advise(
            f"Your paths are right, but the search looked at {len(blocked.asked)} cells to go "
            "10 steps in a straight line. A* looks at about 30, by adding the estimate."
        )
