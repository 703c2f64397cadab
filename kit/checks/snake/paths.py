"""Judges a path on a wrapping board, and names what is wrong with it."""

import heapq
import random
from collections.abc import Callable
from itertools import pairwise
from typing import Any, NamedTuple

from kit.checks import NotYet, call, printed
from kit.checks.helpers.values import describe, describe_call
from kit.checks.snake.cells import as_cells, cells_marked
from kit.checks.snake.endless_searches import WatchedWalls, watching_trails
from kit.checks.snake.pictures import board_picture
from kit.games.snake import grid
from kit.games.snake.grid import Cell
from kit.source.functions import functions_of, names_in


class Journey(NamedTuple):
    """The arguments of one search."""

    start: Cell
    goal: Cell
    blocked: frozenset[Cell] = frozenset()
    size: int = 32

    def arguments(self) -> tuple[Cell, Cell, set[Cell], int]:
        """With a set of its own, which the answer may change."""
        return self.start, self.goal, set(self.blocked), self.size

    def picture(self, path: list[Cell] | None, right: list[Cell] | None, name: str) -> Any:
        """The learner's path beside the right one."""
        paths = {
            f"{whose}: {'none' if cells is None else f'length {len(cells)}'}": (
                [self.start, *cells[:400]] if cells else []
            )
            for whose, cells in (("Your path", path), (name, right))
        }
        return board_picture(self.size, self.blocked, paths, {self.goal: "G", self.start: "S"})


def from_rows(rows: str) -> Journey:
    """A case from rows of S, G, # for a wall and . for a free cell, with spaces between them."""
    (start,), (goal,) = cells_marked(rows, "S"), cells_marked(rows, "G")
    return Journey(start, goal, frozenset(cells_marked(rows, "#")), len(rows.split()))


def random_journeys(count: int) -> list[Journey]:
    """Seeded boards with walls at random, the smallest first."""
    chance, cases = random.Random(3), []
    for size in sorted(chance.randint(5, 14) for _ in range(count)):
        cells = list(grid.neighbours(size))
        start, goal, *walls = chance.sample(cells, int(len(cells) * chance.uniform(0.2, 0.42)))
        cases.append(Journey(start, goal, frozenset(walls), size))
    return cases


RING = frozenset(grid.neighbours()[9, 5])
# Small boards that mislead a search which is greedy, overestimates, or keeps its first way.
MISLEADING = [
    from_rows(
        "......... ......... ..#.#...# ##..#...# .#....S.. ....#.... #.#.#.#.. ..G#.#... .##......"
    ),
    from_rows(".#..#.. ....##. ...S..# ###.... ...#... ..G.... ..#...."),
]
ADVICE = {
    "reversed-path": "The path runs from the goal back to the start. It should end at the goal.",
    "start-included": "Leave the start out. The path is the cells after it.",
    "goal-left-out": "The path stops one step short. Its last cell is the goal itself.",
    "through-walls": "A blocked cell can never be entered, even if it is the goal.",
    "diagonal-step": "A step changes x or y, but not both. A cell has only four neighbours.",
    "no-wrapping": "The board wraps at all four edges, so x and y stay below size.",
    "fixed-size": "Boards of 32 work, but this one is another size.",
    "empty-for-none": "[] means 'already there'. When the frontier runs out, return None.",
    "none-for-empty": "None means 'no way there'. From a cell to itself, the path is [].",
    "print-not-return": "print only shows a value. Use return to give it to the code that called.",
    "unwrapped-estimate": "The short way crosses an edge. An estimate that ignores the wrapping "
    "is too high for it. Along each axis, use min(gap, size - gap).",
    "depth-first": "The search wanders. Take the oldest cell from a deque, with popleft(), "
    "or the lowest from a heap, with heappop.",
    "greedy": "The search goes wherever looks nearest to the goal. "
    "A cell's priority is the steps walked so far plus the estimate.",
    "overestimate": "The estimate counts for too much. It must never be more than the true "
    "number of steps, so add it just once, and do not multiply it.",
    "first-way-kept": "A* can find a shorter way to a cell that it has already seen. "
    "When it does, update that cell's steps and came_from, and push it again.",
    "too-long": "The path should be a shortest one. The picture shows one beside yours.",
}
# By slug: the priority of a cell, from the steps walked and the distance left.
PRIORITIES: dict[str, Callable[[int, int], int]] = {
    "greedy": lambda walked, left: left,
    "overestimate": lambda walked, left: walked + 2 * left,
    "first-way-kept": lambda walked, left: walked + left,
}


def _wrong_ends(path: list[Cell], case: Journey) -> tuple[str, str] | None:
    """The slug and the words for a path that starts or stops in the wrong place."""
    if len(path) > 1 and (path[0] == case.goal or path[-1] == case.start):
        return "reversed-path", "That is backwards."
    if path and path[0] == case.start:
        return "start-included", "That begins with the start."
    last = path[-1] if path else case.start
    if last != case.goal:
        near = grid.distance(last, case.goal, case.size) == 1
        return "goal-left-out" if near else "", f"That does not end at the goal, {case.goal}."
    return None


def expect_shortest(search: Any, case: Journey, suspect: str = "") -> None:
    """Pass any shortest path. `suspect` is the likely cause of a long or missing one."""
    best = grid.find_path(*case)
    start, goal, blocked, size = case.arguments()
    with watching_trails(search, start, goal):
        answer = call(search, start, goal, WatchedWalls(blocked), size)
    path = as_cells(answer)
    if answer is not None and path is None:
        fault: tuple[str, str] | None = ("", "That is not a list of (x, y) cells.")
    elif path is None:
        fault = _missing(case, best, suspect)
    elif best is None and not path:
        fault = "empty-for-none", "There is no path, so it should return None."
    else:
        fault = _wrong_ends(path, case) or _wrong_step(path, case, suspect)
        if not fault and best is not None and len(path) > len(best):
            words = f"That takes {len(path)} steps, but {len(best)} are enough."
            fault = _why_long(search, case, suspect), words
    if fault:
        slug, words = fault
        general = "Return the cells after the start, up to the goal, or None if there is no way."
        message = f"{describe_call(search, case.arguments())} returned {describe(answer)}. {words}"
        advice = ADVICE.get(slug, general)
        raise NotYet(message, advice, case.picture(path, best, "A shortest path"), slug)


def _missing(case: Journey, best: list[Cell] | None, suspect: str) -> tuple[str, str] | None:
    if best is None:
        return None
    if not best:
        return "none-for-empty", "The start is the goal."
    shown = "print-not-return" if printed().rstrip().endswith(f"{case.goal}]") else ""
    return shown or suspect, f"But there is a path of length {len(best)}."


def _wrong_step(path: list[Cell], case: Journey, suspect: str) -> tuple[str, str] | None:
    for before, cell in pairwise([case.start, *path]):
        if not all(0 <= n < case.size for n in cell):
            return suspect or "no-wrapping", f"{cell} is off the board."
        if cell in case.blocked:
            return "through-walls", f"{cell} is blocked."
        gaps = sorted(grid.gap(a, b, case.size) for a, b in zip(before, cell, strict=True))
        if gaps != [0, 1]:
            slug = "diagonal-step" if gaps == [1, 1] else suspect
            return slug, f"From {before} to {cell} is not one step up, down, left or right."
    return None


def _why_long(search: Any, case: Journey, suspect: str) -> str:
    """Name a wrong search only if its paths are as long as the learner's on every trial board."""

    def length(trial: Journey) -> int:
        return len(as_cells(call(search, *trial.arguments())) or ())

    unwrapped = grid.distance(case.start, case.goal, 2 * case.size)
    way_back = case._replace(start=case.goal, goal=case.start)
    if suspect == "fixed-size":
        return suspect
    if suspect == "unwrapped-estimate" and length(case) == length(way_back) == unwrapped:
        return suspect
    pops = any("pop" in names_in(function) for function in functions_of([search]))
    if pops and not case.blocked and length(case) > unwrapped:
        return "depth-first"
    lengths = {trial: length(trial) for trial in [case, *MISLEADING, *random_journeys(40)]}
    for slug, priority in PRIORITIES.items():
        for revises in (False,) if slug == "first-way-kept" else (False, True):
            if all(steps_taken(trial, priority, revises) == n for trial, n in lengths.items()):
                return slug
    return "too-long"


def steps_taken(case: Journey, priority: Callable[[int, int], int], revises: bool) -> int:
    """The length of the path that the lesson's A* finds with another priority, or 0."""
    frontier, steps = [(0, case.start)], {case.start: 0}
    while frontier and (cell := heapq.heappop(frontier)[1]) != case.goal:
        walked = steps[cell] + 1
        for near in grid.neighbours(case.size)[cell]:
            if near not in case.blocked and (
                near not in steps or (revises and walked < steps[near])
            ):
                steps[near] = walked
                left = grid.distance(near, case.goal, case.size)
                heapq.heappush(frontier, (priority(walked, left), near))
    return steps.get(case.goal, 0)
