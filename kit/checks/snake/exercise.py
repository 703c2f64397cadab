"""The Snake exercise's public checks. They hold cases and rules, and no answers.

A board is written as rows between spaces: # is blocked, ~ is mud, S the start and G the goal.
"""

from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise
from typing import Any

from kit.checks import Case, Mistake, NotYet, Step, call_on_copies, expect_cases
from kit.checks.helpers.values import describe
from kit.checks.snake.cells import as_cells, cells_marked
from kit.checks.snake.pictures import board_picture
from kit.games.snake.grid import DOWN, LEFT, RIGHT, UP, Cell, ahead, distance

crash = Step("snake.steps_to_crash", "Straight on", takes=["steps_to_crash"])
rooms = Step("snake.room_sizes", "Rooms", takes=["room_sizes"])
mud = Step("snake.cheapest_path", "Mud", takes=["cheapest_path"])
best = Step("snake.best_scores", "Personal bests", takes=["best_scores"])

NO_WRAP = Mistake("no-wrap", "The board wraps at every edge.")


def _expect_one(
    function: Any,
    draw: Callable[..., Any] | None,
    args: tuple[Any, ...],
    returns: Any,
    mistakes: Mapping[str, tuple[Any, str]] | None = None,
    picture: Any = None,
    **options: Any,
) -> None:
    """One case, with the options of `kit.checks.expect`."""
    wrong = {Mistake(slug, advice): value for slug, (value, advice) in (mistakes or {}).items()}
    case = Case(*args, returns=returns, wrong=wrong)
    draw = draw or (lambda *_: picture)
    expect_cases(function, [case], picture=draw, keep_arguments=True, **options)


def _run_picture(body: list[Cell], direction: Cell, rocks: set[Cell], size: int) -> Any:
    marks = {body[0]: "H", ahead(body[0], direction, size): "1"}
    return board_picture(size, rocks, {"H is the head, and 1 its first step": body}, marks)


def expect_crash(
    function: Any,
    body: list[Cell],
    direction: Cell,
    rocks: set[Cell],
    size: int,
    steps: int | None,
    **options: Any,
) -> None:
    """Judge one call of steps_to_crash."""
    _expect_one(function, _run_picture, (body, direction, rocks, size), steps, **options)


SHORT = Mistake("off-by-one", "The step that crashes counts too.")

crash.share(picture=_run_picture, keep_arguments=True)
crash.cases(
    "hits rocks",
    [
        Case([(1, 2)], RIGHT, {(4, 2), (5, 2)}, 6, returns=3, wrong={SHORT: 2}),
        Case([(2, 2), (2, 1)], DOWN, {(2, 3)}, 6, returns=1, wrong={SHORT: 0}),
        Case([(3, 2), (2, 2)], RIGHT, {(1, 2)}, 6, returns=4, wrong={SHORT: 3, NO_WRAP: None}),
        Case([(1, 0)], UP, {(1, 1)}, 7, returns=6, wrong={SHORT: 5, NO_WRAP: None}),
    ],
    advice="Count steps from 1, wrapping at every edge, until the head is on a rock.",
)
crash.cases(
    "knows when the way is clear", [Case([(2, 2)], LEFT, {(0, 1), (3, 3)}, 5, returns=None)]
)

HOOK = [(1, 2), (1, 3), (2, 3), (3, 3), (3, 2), (3, 1), (3, 0)]
RING = [(2, 1), (1, 1), (0, 1), (3, 1)]
SPIRAL = [(0, 0), (0, 1), (0, 2), (1, 2), (2, 2)]
TOO_LONG = "A snake longer than the board is wide meets its own body."
# Three ways to keep the body: all of it, all but the tail, or all but the head.
WHOLE, TAILLESS, HEADLESS = (
    Mistake("body-stands-still", "By then the tail has left that cell.") for _ in range(3)
)
crash.cases(
    "hits its own body, which moves too",
    [
        Case(HOOK, RIGHT, set(), 6, returns=2),
        Case(HOOK[:6], RIGHT, set(), 6, returns=None, wrong={WHOLE: 2, TAILLESS: 2, HEADLESS: 2}),
        Case(HOOK[:5], RIGHT, {(5, 2)}, 6, returns=4, wrong={WHOLE: 2, HEADLESS: 2}),
        Case(RING, RIGHT, set(), 4, returns=None, wrong={WHOLE: 1, TAILLESS: 2, HEADLESS: 1}),
        Case(SPIRAL, RIGHT, set(), 4, returns=4, wrong={HEADLESS: None}, advice=TOO_LONG),
    ],
    advice="The body follows the head, and a cell that the tail has left is safe.",
)


def _walls(board: str) -> tuple[set[Cell], int]:
    return cells_marked(board, "#"), len(board.split())


def _rooms_picture(blocked: set[Cell], size: int) -> Any:
    return board_picture(size, blocked)


def expect_rooms(function: Any, board: str, sizes: list[int], **options: Any) -> None:
    """Judge one call of room_sizes."""
    _expect_one(function, _rooms_picture, _walls(board), sizes, **options)


@rooms.part("measures one room, or none")
def measures_a_room(room_sizes: Any) -> None:
    expect_rooms(room_sizes, "##### #..## ##.## #...# #####", [6])
    expect_rooms(room_sizes, "... ... ...", [9])
    expect_rooms(room_sizes, "### ### ###", [])


RISING = Mistake("smallest-first", "Put the largest first.")
CORNERS = Mistake("diagonals", "Cells that meet only at a corner are not joined.")
OPEN_SIDES = ".#.#. .#.#. .###. .#.#. .###."

rooms.share(picture=_rooms_picture, keep_arguments=True)
rooms.cases(
    "finds every room, largest first",
    [
        Case(
            *_walls(".#### ##..# ##### #...# #####"), returns=[3, 2, 1], wrong={RISING: [1, 2, 3]}
        ),
        Case(*_walls("#### #.## ##.# ####"), returns=[1, 1], wrong={CORNERS: [2]}),
    ],
)
rooms.cases(
    "wraps at the edges",
    [
        Case(*_walls(OPEN_SIDES), returns=[10, 2, 1], wrong={NO_WRAP: [5, 5, 2, 1]}),
        Case(*_walls("#..# #### #### #.##"), returns=[3], wrong={NO_WRAP: [2, 1]}),
    ],
    advice="A room can go on across any of the four edges.",
)


@rooms.part("copes with a large board", needs=["wraps at the edges"], seconds=3)
def fills_the_largest_room(room_sizes: Any) -> None:
    try:
        expect_rooms(room_sizes, " ".join(["." * 40] * 40), [1600])
    except RecursionError:
        raise NotYet(
            "On an empty board 40 cells each way, room_sizes called itself too deeply for Python.",
            "Use a loop and a frontier, as in your flood.",
            mistake="too-deep",
        ) from None


def _fault(
    path: Sequence[Cell], start: Cell, goal: Cell, blocked: set[Cell], size: int
) -> tuple[str, str] | None:
    """What makes this no path at all, and its slug."""
    if path and path[0] == start:
        return "It should begin with the cell after the start.", "includes-start"
    for here, there in pairwise([start, *path]):
        if not all(0 <= n < size for n in there) or distance(here, there, size) != 1:
            return f"{here} to {there} is not one step on the board.", "broken-path"
        if there in blocked:
            return f"{there} is blocked.", "through-wall"
    if [start, *path][-1] != goal:
        return f"It should end at the goal, {goal}.", "misses-goal"
    return None


def expect_cheapest(function: Any, board: str, cost: int | None) -> None:
    """Judge one call of cheapest_path: any path of this cost will do. With no G, S is the goal."""
    (start,) = cells_marked(board, "S")
    (goal,) = cells_marked(board, "G") or {start}
    swamp, (blocked, size) = cells_marked(board, "~"), _walls(board)
    made = call_on_copies(function, start, goal, blocked, swamp, size, keep_arguments=True)
    got, cells = made.value, as_cells(made.value)
    path = cells or []
    fault: tuple[str, str] | None
    if cost is None:
        fault = None if got is None else ("There is no way, so it should return None.", "no-way")
    elif cells is None:
        fault = "There is a way, so it should return a list of (x, y) cells.", "not-a-path"
    else:
        fault = _fault(path, start, goal, blocked, size)
        paid = sum(5 if cell in swamp else 1 for cell in path)
        if not fault and paid != cost:
            fault = f"That costs {paid}, but there is a way that costs {cost}.", "not-cheapest"
    if fault:
        marks = dict.fromkeys(swamp, "~") | {start: "S", goal: "G"}
        shown = [cell for cell in path[: size * size] if all(0 <= n < size for n in cell)]
        raise NotYet(
            f"{made.text} returned {describe(got)}. {fault[0]}",
            "In the picture, S is the start, G the goal and ~ mud.",
            board_picture(size, blocked, paths={"your path": [start, *shown]}, marks=marks),
            fault[1],
        )


@mud.part("finds a way on dry land")
def walks_round_walls(cheapest_path: Any) -> None:
    expect_cheapest(cheapest_path, "###### #S#G.# #.##.# #....# ###### ######", 8)
    expect_cheapest(cheapest_path, "S.... ..... ..... ..... ....G", 2)


@mud.part("goes round mud, or through it, whichever is cheaper")
def weighs_the_mud(cheapest_path: Any) -> None:
    expect_cheapest(cheapest_path, "...... ...... S~~G~~ ...... ...... ......", 5)
    expect_cheapest(cheapest_path, "###### #S~G.# #.##.# #....# ###### ######", 6)
    # A heap that is emptied with pop(0) goes wrong on this one.
    expect_cheapest(cheapest_path, "~~~.~~ .~.~~. ~G..~~ .~.~~~ .S.... .~.~~~", 4)
    # One open row, where the dry way round the edge is a step cheaper, or dearer, than the mud.
    for size, cost in (13, 10), (15, 11):
        rows = ["S~~G".ljust(size, "."), *["#" * size] * (size - 1)]
        expect_cheapest(cheapest_path, " ".join(rows), cost)


@mud.part("copes with no way, and with being there already")
def knows_when_to_stay(cheapest_path: Any) -> None:
    expect_cheapest(cheapest_path, "S.~.. ..#.. .#G#. ..#.. .....", None)
    expect_cheapest(cheapest_path, "... .S~ ...", 0)


def expect_best(
    function: Any, attempts: list[tuple[str, int]], table: list[tuple[str, int]], **options: Any
) -> None:
    """Judge one call of best_scores."""
    _expect_one(function, None, (attempts,), table, **options)


LATEST = Mistake("keeps-latest", "Keep the highest score, not the latest.")
FIRST = Mistake("keeps-first", "Keep the highest score, not the first.")
ZERO = Mistake("starts-at-zero", "A best score can be below 0.")
TIES = Mistake("ties-reversed", "Equal scores go in alphabetical order of name.")

best.cases(
    "keeps each name's best",
    [
        Case(
            [("Ada", 4), ("Ada", 12), ("Ada", 9)],
            returns=[("Ada", 12)],
            wrong={LATEST: [("Ada", 9)], FIRST: [("Ada", 4)]},
        ),
        Case(
            [("Bo", -5), ("Bo", -2)],
            returns=[("Bo", -2)],
            wrong={FIRST: [("Bo", -5)], ZERO: [("Bo", 0)]},
        ),
        Case([], returns=[]),
    ],
    keep_arguments=True,
)
best.cases(
    "puts them in order",
    [
        Case(
            [("Ada", 9), ("Bo", 30), ("Cy", 2), ("Cy", 12)],
            returns=[("Bo", 30), ("Cy", 12), ("Ada", 9)],
        ),
        Case(
            [("Bo", 7), ("Cy", 7), ("Ada", 7)],
            returns=[("Ada", 7), ("Bo", 7), ("Cy", 7)],
            advice=TIES.advice,
            wrong={TIES: [("Cy", 7), ("Bo", 7), ("Ada", 7)]},
        ),
    ],
    keep_arguments=True,
)
