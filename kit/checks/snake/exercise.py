"""The Snake exercise's public checks. They hold cases and rules, and no answers.

A board is written as rows between spaces: # is blocked, ~ is mud, S the start and G the goal.
"""

from collections.abc import Sequence
from copy import deepcopy
from itertools import pairwise
from typing import Any

from kit.checks import NotYet, Step, call, expect
from kit.checks.helpers.values import describe, describe_call, same
from kit.checks.snake.boards import board_picture
from kit.games.snake.grid import DOWN, LEFT, RIGHT, UP, Cell, ahead, distance

crash = Step("snake.steps_to_crash", "Straight on", takes=["steps_to_crash"])
rooms = Step("snake.room_sizes", "Rooms", takes=["room_sizes"])
mud = Step("snake.cheapest_path", "Mud", takes=["cheapest_path"])
best = Step("snake.best_scores", "Personal bests", takes=["best_scores"])


def _cells(board: str, sign: str) -> set[Cell]:
    rows = enumerate(board.split())
    return {(x, y) for y, row in rows for x, each in enumerate(row) if each == sign}


def _expect_unchanged(function: Any, given: tuple[Any, ...], args: tuple[Any, ...]) -> None:
    if given != args:
        raise NotYet(
            f"{describe_call(function, args)} changed a list or set that it was given.",
            "Work on a copy, made with list(...) or set(...).",
            mistake="changed-argument",
        )


def _expect(function: Any, args: tuple[Any, ...], returns: Any, **options: Any) -> None:
    given = deepcopy(args)
    expect(function, *given, returns=returns, **options)
    _expect_unchanged(function, given, args)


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
    try:
        _expect(function, (body, direction, rocks, size), steps, **options)
    except NotYet as problem:
        marks = {body[0]: "H", ahead(body[0], direction, size): "1"}
        problem.picture = board_picture(
            size, rocks, paths={"H is the head, and 1 its first step": body}, marks=marks
        )
        raise


@crash.part("hits rocks")
def counts_steps_to_a_rock(steps_to_crash: Any) -> None:
    short = {"off-by-one": (2, "The step that crashes counts too.")}
    expect_crash(steps_to_crash, [(1, 2)], RIGHT, {(4, 2), (5, 2)}, 6, 3, mistakes=short)
    expect_crash(steps_to_crash, [(2, 2), (2, 1)], DOWN, {(2, 3)}, 6, 1)
    mistakes = {"no-wrap": (None, "The board wraps at every edge.")}
    expect_crash(steps_to_crash, [(3, 2), (2, 2)], RIGHT, {(1, 2)}, 6, 4, mistakes=mistakes)
    expect_crash(steps_to_crash, [(1, 0)], UP, {(1, 1)}, 7, 6, mistakes=mistakes)


@crash.part("knows when the way is clear")
def gives_none_for_a_clear_run(steps_to_crash: Any) -> None:
    expect_crash(steps_to_crash, [(2, 2)], LEFT, {(0, 1), (3, 3)}, 5, None)


@crash.part("hits its own body, which moves too")
def follows_the_tail(steps_to_crash: Any) -> None:
    hook = [(1, 2), (1, 3), (2, 3), (3, 3), (3, 2), (3, 1), (3, 0)]
    expect_crash(steps_to_crash, hook, RIGHT, set(), 6, 2)
    mistakes = {"body-stands-still": (2, "By then the tail has left that cell.")}
    expect_crash(steps_to_crash, hook[:6], RIGHT, set(), 6, None, mistakes=mistakes)
    expect_crash(steps_to_crash, hook[:5], RIGHT, {(5, 2)}, 6, 4, mistakes=mistakes)
    ring = [(2, 1), (1, 1), (0, 1), (3, 1)]
    expect_crash(steps_to_crash, ring, RIGHT, set(), 4, None, advice="A vacated cell is safe.")
    spiral = [(0, 0), (0, 1), (0, 2), (1, 2), (2, 2)]
    advice = "A snake longer than the board is wide meets its own body."
    expect_crash(steps_to_crash, spiral, RIGHT, set(), 4, 4, advice=advice)


def expect_rooms(function: Any, board: str, sizes: list[int], **options: Any) -> None:
    """Judge one call of room_sizes."""
    blocked, size = _cells(board, "#"), len(board.split())
    try:
        _expect(function, (blocked, size), sizes, **options)
    except NotYet as problem:
        problem.picture = board_picture(size, blocked)
        raise


@rooms.part("measures one room, or none")
def measures_a_room(room_sizes: Any) -> None:
    expect_rooms(room_sizes, "##### #..## ##.## #...# #####", [6])
    expect_rooms(room_sizes, "... ... ...", [9])
    expect_rooms(room_sizes, "### ### ###", [])


@rooms.part("finds every room, largest first")
def keeps_rooms_apart(room_sizes: Any) -> None:
    mistakes = {"smallest-first": ([1, 2, 3], "Put the largest first.")}
    expect_rooms(room_sizes, ".#### ##..# ##### #...# #####", [3, 2, 1], mistakes=mistakes)
    mistakes = {"diagonals": ([2], "Cells that meet only at a corner are not joined.")}
    expect_rooms(room_sizes, "#### #.## ##.# ####", [1, 1], mistakes=mistakes)


@rooms.part("wraps at the edges")
def joins_rooms_across_edges(room_sizes: Any) -> None:
    mistakes = {"no-wrap": ([5, 5, 2, 1], "The board wraps at every edge.")}
    expect_rooms(room_sizes, ".#.#. .#.#. .###. .#.#. .###.", [10, 2, 1], mistakes=mistakes)
    expect_rooms(room_sizes, "#..# #### #### #.##", [3])


@rooms.part("copes with a large board", needs=["wraps at the edges"], seconds=3)
def fills_the_largest_room(room_sizes: Any) -> None:
    try:
        expect_rooms(room_sizes, " ".join(["." * 40] * 40), [1600])
    except RecursionError:
        raise NotYet(
            "On an empty board 40 cells each way, room_sizes called itself too deeply for Python.",
            "Use a loop and a frontier, as in lesson 3.",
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
    (start,) = _cells(board, "S")
    (goal,) = _cells(board, "G") or {start}
    blocked, swamp, size = _cells(board, "#"), _cells(board, "~"), len(board.split())
    args = (start, goal, blocked, swamp, size)
    given = deepcopy(args)
    got = call(function, *given)
    _expect_unchanged(function, given, args)
    path: list[Cell] = []
    try:
        path = [(int(x), int(y)) for x, y in got]
        readable = same(list(got), path, 0)
    except (TypeError, ValueError):
        readable = False
    fault: tuple[str, str] | None
    if cost is None:
        fault = None if got is None else ("There is no way, so it should return None.", "no-way")
    elif not readable:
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
            f"{describe_call(function, args)} returned {describe(got)}. {fault[0]}",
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
    _expect(function, (attempts,), table, **options)


@best.part("keeps each name's best")
def keeps_the_best(best_scores: Any) -> None:
    mistakes = {
        "keeps-latest": ([("Ada", 9)], "Keep the highest score, not the latest."),
        "keeps-first": ([("Ada", 4)], "Keep the highest score, not the first."),
    }
    attempts = [("Ada", 4), ("Ada", 12), ("Ada", 9)]
    expect_best(best_scores, attempts, [("Ada", 12)], mistakes=mistakes)
    mistakes = {"starts-at-zero": ([("Bo", 0)], "A best score can be below 0.")}
    expect_best(best_scores, [("Bo", -5), ("Bo", -2)], [("Bo", -2)], mistakes=mistakes)
    expect_best(best_scores, [], [])


@best.part("puts them in order")
def sorts_the_table(best_scores: Any) -> None:
    attempts = [("Ada", 9), ("Bo", 30), ("Cy", 2), ("Cy", 12)]
    expect_best(best_scores, attempts, [("Bo", 30), ("Cy", 12), ("Ada", 9)])
    table = [("Ada", 7), ("Bo", 7), ("Cy", 7)]
    advice = "Equal scores go in alphabetical order of name."
    mistakes = {"ties-reversed": (table[::-1], advice)}
    attempts = [("Bo", 7), ("Cy", 7), ("Ada", 7)]
    expect_best(best_scores, attempts, table, advice=advice, mistakes=mistakes)
