"""The learner's own drawing: cells as shapes, and the View class."""

from collections import defaultdict
from typing import Any

from kit.checks import NotYet, Step, call
from kit.checks.helpers.boxes import box_of, writing
from kit.checks.helpers.values import describe
from kit.demos.snake_grid import SIZE
from kit.games.snake.grid import Cell
from kit.graphics import GraphWin, Oval, Polygon, Rectangle, Text

tiles = Step(
    "snake.tiles", "From cells to pixels", takes=["draw_cells"], saves="my_tiles", in_order=True
)
view = Step(
    "snake.view",
    "The View class",
    takes=["View"],
    methods=["__init__", "say", "show"],
    saves="my_view",
)

CELL = 24
BACKGROUND = "midnight blue"
SOME_CELLS = [(3, 1), (0, 0), (19, 19), (7, 12)]
SCENES: list[tuple[list[Cell], list[Cell], Cell, set[Cell]]] = [
    ([(5, 3), (4, 3), (3, 3)], [(9, 8), (9, 9)], (12, 1), {(0, 6), (1, 6)}),
    ([(6, 3), (5, 3), (4, 3)], [(9, 7), (9, 8)], (2, 17), {(0, 6), (19, 19)}),
    ([(7, 3), (6, 3)], [], (8, 15), set()),
]


def _window() -> GraphWin:
    win = GraphWin("My Snake", SIZE * CELL, SIZE * CELL + 40, autoflush=False)
    win.setBackground(BACKGROUND)
    return win


def painted(win: GraphWin) -> dict[str, set[Cell]]:
    """For each fill colour, the cells that have a shape of about a cell's size in their middle."""
    found = defaultdict(set)
    for shape in win.items:
        if isinstance(shape, Rectangle | Oval | Polygon):
            box = box_of(shape, win)
            fits = all(CELL / 2 <= side <= CELL + 2 for side in (box.width, box.height))
            if fits and all(abs(middle % CELL - CELL / 2) <= 2 for middle in (box.x, box.y)):
                found[shape.config["fill"]].add((int(box.x // CELL), int(box.y // CELL)))
    return dict(found)


@tiles.part("draws each cell")
def draws_each_cell(draw_cells: Any) -> None:
    for cells, colour in (SOME_CELLS[:1], "gold"), (SOME_CELLS, "hot pink"):
        win = _window()
        call(draw_cells, win, list(cells), colour)
        found = painted(win)
        covered = set().union(*found.values())
        for x, y in cells:
            if (x, y) not in covered:
                raise NotYet(
                    f"Given {cells}, draw_cells drew no shape that fits cell {(x, y)}.",
                    f"That cell runs from Point({x * CELL}, {y * CELL}) "
                    f"to Point({(x + 1) * CELL}, {(y + 1) * CELL}).",
                    win,
                )
        if found.get(colour) != set(cells):
            message = f"The cells that are filled with {colour!r} should be exactly {cells}."
            raise NotYet(message, "Fill each shape with the colour that is passed in.", win)


@tiles.part("returns the shapes")
def returns_the_shapes(draw_cells: Any) -> None:
    for cells in list(SOME_CELLS), set(SOME_CELLS), []:
        win = _window()
        got = call(draw_cells, win, cells, "gold")
        if not isinstance(got, list) or sorted(map(id, got)) != sorted(map(id, win.items)):
            message = f"draw_cells drew {len(win.items)} shapes, and returned {describe(got)}."
            raise NotYet(message, "It should return a list of all the shapes that it drew.")


@view.part("__init__")
def draws_a_label(View: Any) -> None:
    call(View, win := _window())
    if not any(isinstance(shape, Text) for shape in win.items):
        raise NotYet("View(win) drew no Text.", "It should draw one, at Point(240, 500).")


@view.part("say", needs=["__init__"])
def says(View: Any) -> None:
    made = View(win := _window())
    for words in "You 3, rival 3", "You win!":
        call(made.say, words)
        if (shown := [text for text, _ in writing(win) if "You" in text]) != [words]:
            message = f"After say({words!r}), the window shows {shown}."
            raise NotYet(message, "The new words should replace the old ones.", win)
    label = next(s for s in win.items if isinstance(s, Text) and s.getText() == words)
    if label.config["fill"] in ("black", BACKGROUND):
        message = "The words are too dark to read on this window."
        raise NotYet(message, 'Give the text a light colour, such as "white".', win)


@view.part("show", needs=["__init__"])
def shows(View: Any) -> None:
    made = View(win := _window())
    scenery = painted(win)
    for player, rival, food, walls in SCENES:
        call(made.show, list(player), list(rival), food, set(walls))
        found = {
            colour: cells - scenery.get(colour, set()) for colour, cells in painted(win).items()
        }
        things = {"player": set(player), "rival": set(rival), "food": {food}, "walls": walls}
        if stray := set().union(*found.values()).difference(*things.values()):
            message = f"There is a shape on {min(stray)}, where the latest show has nothing."
            raise NotYet(message, "Only the newest picture should be in the window.", win)
        for name, cells in things.items():
            if cells and cells not in found.values():
                message = f"No colour is used for just the {name}, on {sorted(cells)}."
                raise NotYet(message, "Draw each of the four things in a colour of its own.", win)
