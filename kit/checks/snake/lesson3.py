"""The steps of "Finding the way": from a cell's neighbours to A*."""

from collections import deque
from collections.abc import Set
from typing import Any

from kit.checks import NotYet, Step, advise, call, expect_answer
from kit.checks.helpers.cases import Mistakes, expect_cases
from kit.checks.helpers.values import describe, describe_call
from kit.checks.snake import lesson3_paths as paths
from kit.checks.snake.boards import board_picture
from kit.checks.snake.lesson3_circles import Walls
from kit.checks.snake.lesson3_paths import RULES, TRAPS, Case, as_cells, drawn, judge
from kit.demos.snake_search import Watched, breadth_first, routes
from kit.games.snake import grid
from kit.games.snake.grid import Cell

neighbours = Step("snake.neighbours", "Next door", takes=["neighbours"])
flood = Step("snake.flood", "Flood the board", takes=["flood"])
trace = Step("snake.trace", "Leave a trail", takes=["trace"])
bfs = Step("snake.bfs", "Breadth-first search", takes=["bfs"])
estimate = Step("snake.estimate", "A sense of direction", takes=["estimate"])
astar = Step("snake.astar", "The A* search", takes=["find_path"])

COLLECTIONS = (list, tuple, deque, Set, dict)
COLUMN, ROW = frozenset((16, n) for n in range(32)), frozenset((n, 16) for n in range(32))
RING = frozenset(grid.neighbours()[9, 5])


@neighbours.part("gives four cells, wrapping at the edges")
def gives_the_cells_next_door(answer: Any) -> None:
    cells = [(5, 9), (0, 7), (31, 7), (7, 0), (7, 31), (0, 0), (30, 1)]
    for cell, size in [*((cell, 32) for cell in cells), ((7, 0), 8), ((0, 4), 5), ((31, 39), 40)]:
        value = expect_answer(answer, cell, size)
        got, wanted = as_cells(value, COLLECTIONS), grid.neighbours(size)[cell]
        said = f"{describe_call(answer, (cell, size))} returned {describe(value)}"
        if got is None or not all(isinstance(each, tuple) for each in value):
            advice = "Write each cell in round brackets: (x, y). A set cannot hold a list."
            raise NotYet(f"{said}, which is not a list of (x, y) tuples.", advice)
        if sorted(got) == sorted(wanted):
            continue
        slug = "fixed-size" if size != 32 else "" if cell == cells[0] else "no-wrapping"
        if (6, 10) in got and cell == cells[0]:
            slug = "diagonal-step"
        raise NotYet(
            f"{said}, but it should return {describe(wanted)}, in any order.",
            RULES.get(slug, "Add 1 to x, take 1 from x, and then do the same for y."),
            _dots(size, (), got, wanted, cell),
            slug,
        )


@flood.part("reaches every cell that it can, and no others", seconds=4)
def fills_the_room(answer: Any) -> None:
    suspects = {
        drawn("###### #S..## #.#.## #...## ####G. ####.."): "",
        drawn("..#... S.#.G. ..#... ..#... ..#... ..#..."): "no-wrapping",
        drawn(".S... ..... ##### ..G.. ....."): "no-wrapping",
        drawn(".#... #S#.. .#... ...G. ....."): "",
        **dict.fromkeys(paths.scattered(12), ""),
        Case((1, 1), (9, 5), RING): "",
    }
    for case, slug in suspects.items():
        start, _, blocked, size = case.arguments()
        text, wanted = describe_call(answer, (start, blocked, size)), routes(start, blocked, size)
        value = expect_answer(answer, start, Walls(blocked), size)
        if (cells := as_cells(value, COLLECTIONS)) is None:
            advice = "Begin with {start}: set(start) would split that cell into two numbers."
            raise NotYet(f"{text} returned {describe(value)}, not a set of (x, y) cells.", advice)
        extra, missed = set(cells) - set(wanted), set(wanted) - set(cells)
        if not extra and not missed:
            continue
        advice = "Add each new cell to the frontier too, and return only when that is empty."
        if extra & case.blocked:
            slug, advice = "through-walls", "Skip every neighbour that is in blocked."
        elif extra:
            slug, advice = "", "Spread only to the cells that neighbours(cell, size) gives."
        elif missed == {start}:
            slug, advice = "start-left-out", "The start counts as reached: seen = {start}"
        words = f"includes {min(extra)}, which cannot" if extra else ""
        words = words or f"leaves out {min(missed)}, which can"
        picture = _dots(size, case.blocked, cells, list(wanted), start)
        advice = RULES[slug] if slug == "no-wrapping" else advice
        raise NotYet(f"{text} {words} be reached.", advice, picture, slug)


@trace.part("follows the trail back")
def gives_the_cells_after_the_start(answer: Any) -> None:
    ends = [((1, 1), (3, 1)), ((1, 1), (3, 2)), ((1, 1), (1, 2)), ((0, 0), (4, 3))]
    for start, goal in [*ends, ((3, 4), (0, 0)), ((2, 2), (2, 2))]:
        case = Case(start, goal, size=6)
        came_from, wanted = routes(start, set(), 6, goal), breadth_first(*case)
        value = call(answer, came_from, start, goal)
        if (path := as_cells(value)) == wanted:
            continue
        slug, words = (path is not None and paths.wrong_ends(path, case)) or ("", "")
        advice = "Return a list. path.reverse() gives None, so put it on a line of its own."
        if path is not None:
            advice = RULES.get(slug, "Go back from the goal with cell = came_from[cell].")
        raise NotYet(
            f"With the start at {start} and the goal at {goal}, trace returned "
            f"{describe(value)}, but the trail is {describe(wanted)}. {words}".strip(),
            advice,
            case.picture(path, wanted, "The trail"),
            slug,
        )


ESTIMATE_SLIPS: Mistakes = {
    "unwrapped-estimate": (
        lambda a, b, size: abs(a[0] - b[0]) + abs(a[1] - b[1]),
        "It is shorter across the edge. Along each axis, use min(gap, size - gap).",
    ),
    "fixed-size": (lambda a, b, size: grid.distance(a, b), RULES["fixed-size"]),
    "negative-gap": (
        lambda a, b, size: sum(min(m - n, size - (m - n)) for m, n in zip(a, b, strict=True)),
        "A gap is never negative. Use abs() on each difference.",
    ),
}


@estimate.part("counts the steps on an empty board")
def goes_the_short_way_round(answer: Any) -> None:
    ends = [((2, 2), (7, 6)), ((7, 6), (2, 3)), ((1, 5), (30, 5)), ((5, 30), (4, 2))]
    ends += [((31, 0), (0, 31)), ((9, 9), (9, 9)), ((0, 3), (16, 20))]
    inputs = [*((*pair, 32) for pair in ends), ((0, 1), (6, 7), 8), ((1, 2), (20, 38), 41)]
    expect_cases(
        answer,
        {case: grid.distance(*case) for case in inputs},
        "Find the gap across and the gap down, each the short way round, and add them.",
        ESTIMATE_SLIPS,
        lambda cell, goal, size: board_picture(
            size,
            paths={"The fewest steps": [cell, *(grid.find_path(cell, goal, (), size) or ())]},
            marks={cell: "S", goal: "G"},
        ),
    )


def _dots(size: int, blocked: Any, got: list[Cell], wanted: list[Cell], start: Cell) -> Any:
    panels = {"Your cells": got[:1100], "The right cells": wanted}
    return board_picture(size, blocked, panels, {start: "S"}, joined=False)


OPEN, EDGES, WALLS = "crosses an open board", "wraps at the edges", "goes round walls"
NO_PATH, SIZES = "gives None when there is no path", "works on other sizes"
SHORTEST = "always finds a shortest path"


def crosses_an_open_board(search: Any) -> None:
    for start, goal in [((2, 2), (7, 6)), ((7, 6), (4, 2)), ((4, 4), (4, 5)), ((9, 9), (9, 9))]:
        judge(search, Case(start, goal))


def goes_round_walls(search: Any) -> None:
    judge(search, Case((5, 5), (9, 5), frozenset((7, y) for y in range(3, 8))))


def wraps(search: Any) -> None:
    crossings = [((1, 5), (30, 5), COLUMN), ((30, 9), (0, 8), COLUMN)]
    crossings += [((5, 1), (5, 30), ROW), ((9, 30), (8, 0), ROW)]
    # With a wall in the way of the long route, a poor estimate still has to cross the edge.
    for start, goal, wall in crossings:
        judge(search, Case(start, goal, wall), "no-wrapping")
    for start, goal, _ in crossings:
        judge(search, Case(start, goal), "unwrapped-estimate")


def gives_up(search: Any) -> None:
    judge(search, Case((1, 1), (9, 5), RING))
    judge(search, Case((9, 5), (1, 1), RING))
    judge(search, Case((7, 5), (9, 5), frozenset({(9, 5)})))


def uses_the_size(search: Any) -> None:
    for start, goal, size in [((1, 2), (7, 2), 8), ((2, 4), (2, 0), 5), ((30, 35), (34, 38), 40)]:
        judge(search, Case(start, goal, size=size), "fixed-size")


def is_never_misled(search: Any) -> None:
    for case in [*TRAPS, *paths.scattered(200)]:
        judge(search, case)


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
