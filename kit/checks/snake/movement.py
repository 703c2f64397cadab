"""How a snake moves: the next cell, slithering and turning."""

from collections.abc import Sequence
from itertools import product

from kit.checks import Mistake, NotYet, Step
from kit.checks.helpers.calls import Call
from kit.checks.helpers.values import same
from kit.checks.snake.pictures import game_picture
from kit.demos.snake_grid import SIZE
from kit.games.snake import grid
from kit.games.snake.grid import DIRECTIONS, DOWN, LEFT, RIGHT, UP, Cell

wrap = Step("snake.wrap", "The next cell", takes=["ahead"], saves="my_ahead", in_order=True)
slither = Step("snake.slither", "Slithering", takes=["slither"], saves="my_slither", in_order=True)
turn = Step("snake.turn", "No reversing", takes=["can_turn"], saves="my_turn")

ROW = [(5, 8), (4, 8), (3, 8)]
HOOK = [(5, 5), (5, 6), (6, 6), (6, 5)]  # a turn to the right follows its own tail
TUPLE = "A cell is a tuple, in round brackets. The list [3, 4] is not equal to (3, 4)."


def ahead(cell: Cell, direction: Cell) -> Cell:
    """The next cell on the lessons' board."""
    return grid.ahead(cell, direction, SIZE)


def moved(cells: Sequence[Cell], direction: Cell, meal: Cell | None) -> list[Cell]:
    """A snake's cells after one step."""
    head = ahead(cells[0], direction)
    return [head, *(cells if head == meal else cells[:-1])]


def is_neck(cells: Sequence[Cell], direction: Cell) -> bool:
    """Whether a step this way would be into the cell behind the head."""
    return ahead(cells[0], direction) in cells[1:2]


def _expect_a_tuple(made: Call, right: Cell) -> None:
    if same(made.value, right) and not isinstance(made.value, tuple):
        raise NotYet(f"{made.text} did not return a tuple.", TUPLE, mistake="list-cell")


wrap.cases(
    "steps in each direction",
    product([(3, 7)], DIRECTIONS),
    like=ahead,
    precheck=_expect_a_tuple,
    advice="Add dx to x, and dy to y.",
    mistakes=[
        Mistake(
            "upside-down",
            "Add dy: UP is already (0, -1).",
            lambda cell, way: ahead(cell, (way[0], -way[1])),
        ),
        Mistake(
            "no-brackets",
            "% is worked out before +. Write (x + dx) % SIZE.",
            lambda cell, way: (cell[0] + way[0] % SIZE, cell[1] + way[1] % SIZE),
        ),
    ],
)
wrap.cases(
    "wraps at all four edges",
    product([(19, 4), (0, 4), (6, 0), (6, 19), (18, 18), (1, 1)], DIRECTIONS),
    like=ahead,
    advice="Both x and y must stay from 0 to 19, by wrapping round.",
    picture=lambda cell, way, *, right: game_picture(
        [right, cell], None, "The head should be here"
    ),
    mistakes=[
        Mistake(
            "no-wrap",
            "Wrap both numbers with % SIZE.",
            lambda cell, way: (cell[0] + way[0], cell[1] + way[1]),
        )
    ],
)


slither.share(
    like=moved,
    keep_arguments=True,
    picture=lambda cells, way, meal, *, right: game_picture(
        right, meal, "It should look like this"
    ),
)
slither.cases(
    "moves",
    [
        (cells, way, meal)
        for cells in (ROW, [(7, 2)], [(19, 0), (18, 0)], [(5, 5), (4, 5), (4, 6), (4, 7), (3, 7)])
        for way in (RIGHT, UP, DOWN)
        for meal in ((12, 12), None, cells[0])
    ],
    advice="Put the new head first. Keep the last cell only if the new head is on the food.",
    mistakes=[
        Mistake(
            "always-grows",
            "The snake grew, although its new head is not on the food.",
            lambda cells, way, meal: [ahead(cells[0], way), *cells],
        ),
        Mistake(
            "wrong-end",
            "The head is first in the list, and the tail is last.",
            lambda cells, way, meal: [*cells[1:], ahead(cells[0], way)],
        ),
        Mistake(
            "drops-head",
            "[1:] drops the old head. [:-1] drops the tail.",
            lambda cells, way, meal: [ahead(cells[0], way), *cells[1:]],
        ),
    ],
)
slither.cases(
    "grows on the food",
    [(ROW, RIGHT, (6, 8)), ([(7, 2)], LEFT, (6, 2)), ([(19, 0), (18, 0)], UP, (19, 19))],
    advice="The new head is on the food. Put it first, before all of the old cells.",
    mistakes=[
        Mistake(
            "never-grows",
            "If the new head is on the food, keep the tail.",
            lambda cells, way, meal: moved(cells, way, None),
        )
    ],
)

BODIES = [ROW, HOOK, [(2, 2), (2, 1)], [(9, 9), (10, 9), (10, 8), (9, 8), (8, 8)]]
ACROSS_AN_EDGE = [[(0, 3), (19, 3)], [(4, 19), (4, 0)]]

turn.cases(
    "refuses only the neck",
    product(BODIES + ACROSS_AN_EDGE, DIRECTIONS),
    like=lambda cells, way: not is_neck(cells, way),
    advice="A turn is refused only if it leads straight into the neck, cells[1].",
    picture=lambda cells, way: game_picture(cells),
    mistakes=[
        Mistake(
            "whole-body",
            "Only cells[1] is forbidden. A crash is allowed.",
            [
                lambda cells, way: ahead(cells[0], way) not in cells,
                lambda cells, way: ahead(cells[0], way) not in cells[:-1] + cells[1:2],
            ],
        )
    ],
)
turn.cases(
    "lets a single cell go anywhere",
    product([[(4, 4)]], DIRECTIONS),
    like=lambda cells, way: True,
    advice="One cell has no neck.",
)
