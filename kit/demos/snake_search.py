"""A board to paint walls on, where a learner's own search is seen to spread."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable, Mapping, Sequence, Set
from dataclasses import dataclass, field, replace
from numbers import Real
from typing import Any, NamedTuple

from kit.games.guard import BadAnswer, Guard, name_of
from kit.games.layer import Layer
from kit.games.loop import Ticker, titled, window
from kit.games.snake import grid
from kit.games.snake.grid import Cell
from kit.graphics import GraphWin, Point, Swarm
from kit.graphics.errors import bad_call, show

Function = Callable[..., Any]
SIZE, UNIT, LEFT, TOP, PANEL = 20, 20, 20, 36, 440
NIGHT, FLOOR, WALL, FAINT = "#0b1030", "#1b2150", "#c9cfe6", "#9aa7dd"
SEEN, NEWEST, GOLD = "#2f5fa8", "#38e1ff", "#ffd23f"
ARROWS = {"Up": grid.UP, "Right": grid.RIGHT, "Down": grid.DOWN, "Left": grid.LEFT}
CELLS = [(x, y) for y in range(SIZE) for x in range(SIZE)]
FENCE = frozenset((10, y) for y in range(7, 14))
PEN = frozenset((x, y) for x, y in CELLS if max(abs(x - 14), abs(y - 10)) == 3)


class Watched(set[Cell]):
    """A set of walls that notes, in order, each free cell that it is asked about with `in`."""

    def __init__(self, cells: Iterable[Cell] = ()) -> None:
        super().__init__(cells)
        self.asked: dict[Any, None] = {}

    def __contains__(self, cell: object) -> bool:
        found = super().__contains__(cell)
        if not found:
            self.asked[cell] = None
        return found


def routes(
    start: Cell, blocked: Set[Cell], size: int, goal: Cell | None = None
) -> dict[Cell, Cell | None]:
    """The cell from which breadth-first search reaches each cell, stopping at `goal`."""
    came_from: dict[Cell, Cell | None] = {start: None}
    frontier = deque([start])
    while frontier and (cell := frontier.popleft()) != goal:
        for near in grid.neighbours(size)[cell]:
            if near not in blocked and near not in came_from:
                came_from[near] = cell
                frontier.append(near)
    return came_from


def breadth_first(start: Cell, goal: Cell, blocked: Set[Cell], size: int) -> list[Cell] | None:
    """A shortest path. Unlike the game's search it asks `in blocked`, so it can be watched."""
    came_from, path = routes(start, blocked, size, goal), [goal]
    if goal not in came_from:
        return None
    while before := came_from[path[-1]]:
        path.append(before)
    return path[-2::-1]


@dataclass
class Board:
    """What the learner has painted. A board with no `walls` cannot be painted on."""

    marks: dict[str, Cell]
    walls: frozenset[Cell] | None = None
    cursor: Cell | None = field(default=None, compare=False)
    _tool: str = field(default="", compare=False)
    _last: Cell = field(default=(0, 0), compare=False)

    def hear(self, win: GraphWin, keys: list[str]) -> None:
        """Apply a frame's input."""
        for key in keys:
            self._key(key)
        if (click := win.checkMouse()) and (cell := _cell_at(click)):
            self._press(cell)
        if not win.isMouseDown():
            self._tool = ""
        elif self._tool and (pointer := win.getPointer()) and (cell := _cell_at(pointer)):
            # A quick stroke skips cells between frames, and would leave holes in a wall.
            (x, y), (u, v) = self._last, cell
            count = max(abs(u - x), abs(v - y))
            for n in range(1, count + 1):
                self._use((round(x + (u - x) * n / count), round(y + (v - y) * n / count)))

    def _key(self, key: str) -> None:
        cell = self.cursor or next(iter(self.marks.values()))
        if key in ARROWS:
            self.cursor = grid.ahead(cell, ARROWS[key], SIZE)
        elif key == "space":
            self._press(cell)
        elif key.upper() in self.marks:
            self._tool = key.upper()
            self._use(cell)
        elif key.upper() == "C" and self.walls:
            self.walls = frozenset()

    def _press(self, cell: Cell) -> None:
        held = [name for name, place in self.marks.items() if place == cell]
        if held or self.walls is None:
            self._tool = (held or list(self.marks))[0]
        else:
            self._tool = "erase" if cell in self.walls else "paint"
        self._use(cell)

    def _use(self, cell: Cell) -> None:
        self._last = cell
        if cell in self.marks.values():
            return
        if self._tool in self.marks:
            if cell not in (self.walls or ()):
                self.marks = {**self.marks, self._tool: cell}
        elif self.walls is not None:
            self.walls = self.walls | {cell} if self._tool == "paint" else self.walls - {cell}


class SearchResult(NamedTuple):
    """What one function made of the board. `looked` is shown in order, and then the rest."""

    summary: str
    looked: Sequence[Cell] = ()
    dots: Sequence[Cell] = ()
    labels: Mapping[Cell, str] = {}
    note: str = ""


@titled("Watch a search")
def explore(search: Function = breadth_first, other: Function | None = None) -> None:
    """Watch `search(start, goal, blocked, size)` spread, perhaps beside another."""

    def find(guard: Guard, function: Function, board: Board) -> SearchResult:
        blocked = Watched(board.walls or ())
        answer = guard.call(function, board.marks["S"], board.marks["G"], blocked, SIZE)
        path = [] if answer is None else _cells(function, answer)
        summary = "no path" if answer is None else f"path of {len(path)}"
        return _watched(summary, blocked, path, set(path) - set(board.marks.values()))

    functions = [search] if other is None else [search, other]
    _run("explore", functions, Board({"S": (5, 10), "G": (14, 10)}, FENCE), find)


@titled("Watch the flood")
def spread(flood: Function) -> None:
    """Watch `flood(start, blocked, size)` spread."""

    def find(guard: Guard, function: Function, board: Board) -> SearchResult:
        blocked = Watched(board.walls or ())
        cells = _cells(function, guard.call(function, board.marks["S"], blocked, SIZE))
        return _watched(f"reached {len(cells)}", blocked, cells, set(cells) - {board.marks["S"]})

    _run("spread", [flood], Board({"S": (5, 10)}, PEN), find)


@titled("Next door")
def around(neighbours: Function) -> None:
    """Show the cells that `neighbours(cell, size)` gives."""

    def find(guard: Guard, function: Function, board: Board) -> SearchResult:
        cells = _cells(function, guard.call(function, board.marks["S"], SIZE))
        return SearchResult(f"S is at {board.marks['S']}", dots=cells, note=show(cells))

    _run("around", [neighbours], Board({"S": (0, 10)}), find)


@titled("Follow the trail")
def follow(trace: Function) -> None:
    """Show where each cell was reached from, and the path of `trace(came_from, start, goal)`."""
    signs = dict(zip(grid.DIRECTIONS, "^>v<", strict=True))

    def find(guard: Guard, function: Function, board: Board) -> SearchResult:
        start, goal = board.marks["S"], board.marks["G"]
        came_from = routes(start, board.walls or set(), SIZE, goal)
        labels = {
            cell: sign
            for cell, before in came_from.items()
            for way, sign in signs.items()
            if grid.ahead(cell, way, SIZE) == before
        }
        if goal not in came_from:
            return SearchResult("no path to trace", labels=labels)
        path = _cells(function, guard.call(function, came_from, start, goal))
        return SearchResult(f"path of {len(path)}", dots=path, labels=labels)

    _run("follow", [trace], Board({"S": (7, 10), "G": (13, 10)}, FENCE), find)


@titled("How far to go?")
def guesses(estimate: Function) -> None:
    """Write `estimate(cell, goal, size)` in every cell."""

    def find(guard: Guard, function: Function, board: Board) -> SearchResult:
        labels = {}
        for cell in CELLS:
            value = guard.call(function, cell, board.marks["G"], SIZE)
            if not isinstance(value, Real):
                raise _unusable(function, value, "a number")
            labels[cell] = f"{float(value):.3g}"
        return SearchResult(f"G is at {board.marks['G']}", labels=labels)

    _run("guesses", [estimate], Board({"G": (16, 10)}), find)


def _watched(summary: str, blocked: Watched, dots: list[Cell], needed: set[Cell]) -> SearchResult:
    if needed <= blocked.asked.keys():
        return SearchResult(summary, list(blocked.asked), dots)
    note = "Cannot watch: your code copies blocked, or never asks 'in blocked'."
    return SearchResult(summary, dots=dots, note=note)


def _run(
    demo: str,
    functions: list[Function],
    board: Board,
    find: Callable[[Guard, Function, Board], SearchResult],
) -> None:
    for function in functions:
        if not callable(function):
            example = f"play(snake_search.{demo}, your_function)"
            raise bad_call(demo, "a function, with no () after its name", (function,), example)
    width, marks = PANEL * len(functions), " or ".join(board.marks)
    advice = [f"Drag {marks}.", f"Or move with the arrow keys, and press {marks}."]
    if board.walls is not None:
        advice[0] += " Drag elsewhere to paint or rub out walls. C clears."
        advice[1] += " Space paints."
    with window("Search", width, 520) as win, Guard() as guard:
        win.setBackground(NIGHT)
        for row, words in enumerate(advice):
            Layer(win).text(width / 2, 486 + 18 * row, words, 12, FAINT, bold=False)
        layer, ticker, frame = Layer(win), Ticker(30), 0
        searched: Board | None = None
        shown: object = None
        while "Escape" not in (keys := win.checkKeys()):
            board.hear(win, keys)
            if board != searched:
                searched, frame, shown = replace(board), 0, None
                findings = [find(guard, function, board) for function in functions]
            count = min(4 * frame, max(len(finding.looked) for finding in findings))
            if shown != (count, board.cursor):
                shown = (count, board.cursor)
                layer.clear()
                for n, (function, finding) in enumerate(zip(functions, findings, strict=True)):
                    _draw(layer, n * PANEL, name_of(function), board, finding, count)
            frame += ticker.wait()


def _draw(
    layer: Layer, left: int, name: str, board: Board, finding: SearchResult, count: int
) -> None:
    def at(cell: Cell) -> tuple[float, float]:
        return left + LEFT + (cell[0] + 0.5) * UNIT, TOP + (cell[1] + 0.5) * UNIT

    looked, done = finding.looked[:count], count >= len(finding.looked)
    colours = dict.fromkeys(looked, SEEN) | dict.fromkeys([] if done else looked[-12:], NEWEST)
    colours |= dict.fromkeys(board.walls or (), WALL)
    fills = [colours.get(cell, FLOOR) for cell in CELLS]
    layer.add(Swarm([at(cell) for cell in CELLS], UNIT / 2 - 1, fills, square=True))
    if done and finding.dots:
        radius = 8 if finding.labels else 4
        layer.add(Swarm([at(cell) for cell in finding.dots], radius, GOLD))
    for cell, words in finding.labels.items():
        layer.text(*at(cell), words, 11, NIGHT if cell in finding.dots else "white", bold=False)
    for letter, cell in board.marks.items():
        layer.circle(*at(cell), 10, "#ff6ac1" if letter == "G" else "#7dff9a")
        layer.text(*at(cell), letter, 14, NIGHT)
    if board.cursor:
        x, y = at(board.cursor)
        layer.box(x - 10, y - 10, x + 10, y + 10, "", outline=GOLD, width=2)
    middle = left + PANEL / 2
    layer.text(middle, 18, f"{name}: {finding.summary if done else 'searching'}", 18)
    if finding.looked:
        layer.text(middle, 456, f"Cells looked at: {len(looked)}", 16, NEWEST)
    else:
        layer.text(middle, 456, finding.note, 12, GOLD, bold=False)


def _cell_at(point: Point) -> Cell | None:
    x, y = int((point.x % PANEL - LEFT) // UNIT), int((point.y - TOP) // UNIT)
    return (x, y) if 0 <= x < SIZE and 0 <= y < SIZE else None


def _cells(function: Function, answer: Any) -> list[Cell]:
    try:
        return [(int(x), int(y)) for x, y in answer]
    except (TypeError, ValueError, OverflowError):
        raise _unusable(function, answer, "cells, each a pair (x, y)") from None


def _unusable(function: Function, answer: object, wanted: str) -> BadAnswer:
    return BadAnswer(
        f"{name_of(function)} returned {show(answer)}, which cannot be drawn.\n"
        f"It should return {wanted}. Its check will tell you more."
    )
