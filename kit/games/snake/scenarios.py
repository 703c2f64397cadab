"""Named layouts of obstacles."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from kit.games.snake.grid import DIRECTIONS, DOWN, LEFT, RIGHT, SIZE, UP, Cell, gap, neighbours
from kit.games.snake.pieces import Obstacle

MODES = ("none", "stationary", "moving", "mixed")
START = (16, 16)
CLEARANCE = 3
Layout = Callable[[str, random.Random], Iterable[Sequence[int]]]


class ScenarioError(ValueError):
    """A scenario is unknown, badly made, or asked for a mode that it does not have."""


class Scenario(NamedTuple):
    """`layout(mode, chance)` gives (x, y) for a still one, (x, y, dx, dy) for a moving one."""

    modes: tuple[str, ...]
    layout: Layout


SCENARIOS: dict[str, Scenario] = {}


def add_scenario(name: str, modes: Sequence[str], layout: Layout) -> None:
    """Add a layout, or replace one. It then appears on the start screen."""
    modes = [modes] if isinstance(modes, str) else modes
    if not (isinstance(name, str) and callable(layout) and modes and set(modes) <= set(MODES)):
        raise ScenarioError(
            f"add_scenario needs a name, some of the modes {', '.join(MODES)}, and a function.\n"
            'Try: add_scenario("wall", ["stationary"], wall)'
        )
    SCENARIOS[name] = Scenario(tuple(modes), layout)


def find(name: str) -> Scenario:
    if name not in SCENARIOS:
        raise ScenarioError(f"There is no scenario {name!r}. There are: {', '.join(SCENARIOS)}.")
    return SCENARIOS[name]


def obstacles_for(name: str, mode: str, chance: random.Random) -> list[Obstacle]:
    """A scenario's obstacles, without any that would start too near the player."""
    modes, layout = find(name)
    if mode not in modes:
        raise ScenarioError(f"The layout {name} needs its obstacles to be {' or '.join(modes)}.")
    items = layout(mode, chance)
    if not isinstance(items, Iterable):
        raise ScenarioError(f"The layout {name} gave {items!r}.\nReturn a list of (x, y) cells.")
    found = {}
    for item in items:
        numbers = tuple(item) if isinstance(item, Iterable) else ()
        if numbers[:2] not in neighbours() or numbers[2:] not in ((), *DIRECTIONS):
            raise ScenarioError(
                f"The layout {name} gave {item!r}.\nAn obstacle is (x, y), each from 0 to"
                f" {SIZE - 1}, or (x, y, dx, dy) with a step such as 1, 0."
            )
        x, y, dx, dy = map(int, (*numbers, 0, 0)[:4])
        found[x, y] = Obstacle((x, y), (dx, dy))
    return [obstacle for cell, obstacle in found.items() if is_clear_of(cell, START)]


def is_clear_of(cell: Cell, head: Cell) -> bool:
    return max(gap(cell[0], head[0]), gap(cell[1], head[1])) > CLEARANCE


def scatter(mode: str, chance: random.Random) -> list[tuple[int, ...]]:
    """12 still obstacles, or 4 moving ones, or both."""
    cells = chance.sample([cell for cell in neighbours() if is_clear_of(cell, START)], 16)
    moving = [(*cell, *way) for cell, way in zip(cells[12:], DIRECTIONS, strict=True)]
    return [
        *cells[:12] * (mode in ("stationary", "mixed")),
        *moving * (mode in ("moving", "mixed")),
    ]


def walls(mode: str, chance: random.Random) -> list[Cell]:
    """A wall round the edge, with a door in each side."""
    edge = [n for n in range(SIZE) if not 13 <= n <= 18]
    return [cell for n in edge for end in (0, SIZE - 1) for cell in ((n, end), (end, n))]


def rooms(mode: str, chance: random.Random) -> list[Cell]:
    """Four open squares, good for watching a search find its way round."""
    sides = [n for n in range(SIZE) if 3 <= n % 16 <= 12 and n % 16 not in (7, 8)]
    return [cell for n in sides for line in (3, 12, 19, 28) for cell in ((n, line), (line, n))]


def traffic(mode: str, chance: random.Random) -> list[tuple[int, ...]]:
    """Lanes of obstacles that cross the board, with islands in the mixed mode."""
    lanes = [
        (x + y % 5, y, *way)
        for y, way in ((4, RIGHT), (9, LEFT), (23, RIGHT), (28, LEFT))
        for x in (0, 11, 22)
    ]
    lanes += [(x, y, *way) for x, way in ((5, DOWN), (27, UP)) for y in (0, 16)]
    islands = [(x, y) for x in (9, 10, 22, 23) for y in (15, 16)]
    return [*lanes, *islands * (mode == "mixed")]


add_scenario("scatter", MODES, scatter)
add_scenario("walls", ["stationary"], walls)
add_scenario("rooms", ["stationary"], rooms)
add_scenario("traffic", ["moving", "mixed"], traffic)
