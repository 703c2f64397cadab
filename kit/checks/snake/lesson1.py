"""Snake, lesson 1: cells, slithering, food, turning and the Snake class."""

from collections.abc import Sequence
from typing import Any

from kit.checks import NotYet, Step, call, expect, expect_answer
from kit.checks.helpers.cases import expect_cases
from kit.checks.helpers.values import describe, same
from kit.demos.snake_grid import SIZE, Board
from kit.games.snake import grid
from kit.games.snake.grid import DIRECTIONS, DOWN, LEFT, RIGHT, UP, Cell

wrap = Step("snake.wrap", "The next cell", takes=["ahead"], saves="my_ahead")
slither = Step("snake.slither", "Slithering", takes=["slither"])
food = Step("snake.food", "Food", takes=["place_food"], saves="my_food")
turn = Step("snake.turn", "No reversing", takes=["can_turn"])
snake = Step(
    "snake.snake",
    "The Snake class",
    takes=["Snake"],
    methods=["__init__", "get_cells", "move", "turn", "crashed"],
    saves="my_snake",
)

CELLS = [(x, y) for y in range(SIZE) for x in range(SIZE)]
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


def picture(*scene: Any, size: int = SIZE, **more: Any) -> Any:
    """What `Board.show` draws for these arguments."""
    board = Board(size=size)
    board.show(*scene, **more)
    image = board.toImage()
    board.close()
    return image


@wrap.part("steps in each direction")
def steps(function: Any) -> None:
    expect_cases(
        function,
        {((3, 7), way): ahead((3, 7), way) for way in DIRECTIONS},
        "Add dx to x, and dy to y.",
        {
            "upside-down": (lambda c, d: ahead(c, (d[0], -d[1])), "Add dy: UP is already (0, -1)."),
            "no-brackets": (
                lambda c, d: (c[0] + d[0] % SIZE, c[1] + d[1] % SIZE),
                "% is worked out before +. Write (x + dx) % SIZE.",
            ),
        },
    )
    if not isinstance(function((3, 7), UP), tuple):
        raise NotYet("ahead did not return a tuple.", TUPLE, mistake="list-cell")


@wrap.part("wraps at all four edges", needs=["steps in each direction"])
def wraps(function: Any) -> None:
    edges = [(19, 4), (0, 4), (6, 0), (6, 19), (18, 18), (1, 1)]
    expect_cases(
        function,
        {(cell, way): ahead(cell, way) for cell in edges for way in DIRECTIONS},
        "Both x and y must stay from 0 to 19. Use brackets: (x + dx) % SIZE.",
        {
            "no-wrap": (lambda c, d: (c[0] + d[0], c[1] + d[1]), "Wrap both numbers with % SIZE."),
        },
        lambda cell, way: picture([ahead(cell, way), cell], None, "The head should be here"),
    )


def _slithers(function: Any, cells: list[Cell], way: Cell, meal: Cell | None) -> None:
    wanted, given, head = moved(cells, way, meal), list(cells), ahead(cells[0], way)
    wrong = {
        "always-grows": ([head, *cells], "Drop the last cell, unless the new head is on the food."),
        "never-grows": ([head, *cells[:-1]], "If the new head is on the food, keep the tail."),
        "wrong-end": ([*cells[1:], head], "The head is first in the list, and the tail is last."),
    }
    if len(cells) > 1:
        wrong["drops-head"] = ([head, *cells[1:]], "[1:] drops the old head. [:-1] drops the tail.")
    right = same(call(function, list(cells), way, meal), wanted)
    drawn = None if right else picture(wanted, meal, "It should look like this")
    expect(function, given, way, meal, returns=wanted, picture=drawn, mistakes=wrong)
    if given != cells:
        advice = "Build a new list with + and a slice. insert and pop change the old one."
        raise NotYet("slither changed the list that it was given.", advice, mistake="changes-list")


@slither.part("moves")
def moves(function: Any) -> None:
    for cells in ROW, [(7, 2)], [(19, 0), (18, 0)], [(5, 5), (4, 5), (4, 6), (4, 7), (3, 7)]:
        for way in RIGHT, UP, DOWN:
            for meal in (12, 12), None, cells[0]:
                _slithers(function, cells, way, meal)


@slither.part("grows on the food", needs=["moves"])
def grows(function: Any) -> None:
    for cells, way in (ROW, RIGHT), ([(7, 2)], LEFT), ([(19, 0), (18, 0)], UP):
        _slithers(function, cells, way, ahead(cells[0], way))


def _served(function: Any, taken: list[Cell]) -> Cell:
    given = list(taken)
    cell: Cell = expect_answer(function, given)
    if cell not in CELLS:
        advice = TUPLE if isinstance(cell, list) else "Return one (x, y), each from 0 to 19."
        raise NotYet(f"place_food gave {describe(cell)}.", advice, mistake="not-a-cell")
    if cell in taken:
        drawn = picture([], cell, f"{cell} is not free", taken)
        advice = "Choose only among the cells that are not in taken."
        raise NotYet(f"place_food chose {cell}, which is taken.", advice, drawn, "food-on-snake")
    if given != taken:
        advice = "Keep the free cells in a list of your own."
        raise NotYet("place_food changed the list taken.", advice, mistake="changes-list")
    return cell


@food.part("chooses a free cell at random", seconds=3)
def chooses(function: Any) -> None:
    chosen = {_served(function, CELLS[1::3]) for _ in range(60)}
    if len(chosen) < 35:
        message = f"60 calls gave only {len(chosen)} different cells."
        raise NotYet(message, "Use random.choice on all the free cells.", mistake="not-random")


@food.part("finds the last free cell", needs=["chooses a free cell at random"], seconds=3)
def finds_the_last(function: Any) -> None:
    for last in (0, 0), (19, 19), (19, 0), (4, 11):
        taken = [cell for cell in CELLS if cell != last]
        if call(function, list(taken)) is None:
            message = f"Only {last} was free, and place_food did not find it."
            advice = "Try every x and y from 0 to 19, with range(SIZE). Return the free cell."
            raise NotYet(message, advice, mistake="misses-a-cell")
        _served(function, taken)


@food.part("gives None on a full board", needs=["finds the last free cell"])
def gives_up(function: Any) -> None:
    expect(function, list(CELLS), returns=None, advice="No cell is free.")


@turn.part("refuses only the neck")
def refuses_the_neck(function: Any) -> None:
    bodies = [ROW, HOOK, [(2, 2), (2, 1)], [(9, 9), (10, 9), (10, 8), (9, 8), (8, 8)]]
    for cells in [*bodies, [(0, 3), (19, 3)], [(4, 19), (4, 0)]]:
        for way in DIRECTIONS:
            allowed, known = not is_neck(cells, way), {}
            if allowed and ahead(cells[0], way) in cells:
                known["whole-body"] = (False, "Only cells[1] is forbidden. A crash is allowed.")
            right = same(call(function, list(cells), way), allowed)
            expect(
                function,
                list(cells),
                way,
                returns=allowed,
                advice="Compare ahead(cells[0], direction) with the neck, cells[1].",
                picture=None if right else picture(cells),
                mistakes=known,
            )


@turn.part("lets a single cell go anywhere")
def has_no_neck(function: Any) -> None:
    for way in DIRECTIONS:
        expect(function, [(4, 4)], way, returns=True, advice="One cell has no neck.")


def _is_at(made: Any, wanted: list[Cell], story: str, advice: str, mistake: str = "") -> None:
    if not same(got := expect_answer(made.get_cells), wanted):
        message = f"{story}, get_cells() gave {describe(got)}. Expected {wanted}."
        raise NotYet(message, advice, picture(wanted, None, "It should be here"), mistake)


@snake.part("__init__")
def is_made(Snake: Any) -> None:
    call(Snake, list(ROW), RIGHT)


@snake.part("get_cells", needs=["__init__"])
def gives_its_cells(Snake: Any) -> None:
    for made, cells in (Snake(list(ROW), RIGHT), ROW), (Snake([(1, 2)], UP), [(1, 2)]):
        _is_at(made, cells, f"For a new snake on {cells}", "Each snake keeps its own cells.")


@snake.part("move", needs=["get_cells"])
def moves_and_eats(Snake: Any) -> None:
    for way in RIGHT, UP:
        made, cells = Snake(list(ROW), way), ROW
        for eats in False, True, False, True, True, False:
            meal = ahead(cells[0], way) if eats else None if way == UP else (0, 0)
            expect(made.move, meal, returns=eats, advice="Say whether the new head is on the food.")
            cells = moved(cells, way, meal)
            advice = "slither returns a new list. Store it in the snake."
            _is_at(made, cells, f"After move({meal})", advice, "not-stored")
    advice = "Only the head eats. This food is under the body."
    expect(Snake(list(ROW), RIGHT).move, ROW[1], returns=False, advice=advice)


@snake.part("turn", needs=["move"])
def turns(Snake: Any) -> None:
    guard = "Let can_turn decide: it looks at the neck, which does not change between steps."
    for cells, ways, taken, mistake in (
        (ROW, [UP], UP, "no-turn"),
        (ROW, [DOWN], DOWN, "no-turn"),
        (ROW, [LEFT], RIGHT, "reverses"),
        (ROW, [UP, LEFT], UP, "two-presses"),
        (ROW, [UP, DOWN], DOWN, "two-presses"),
        ([(5, 8)], [LEFT], LEFT, "no-turn"),
    ):
        made = Snake(list(cells), RIGHT)
        for way in ways:
            call(made.turn, way)
        story = "Heading right, after " + ", ".join(f"turn({way})" for way in ways)
        _is_at(made, cells, story, "turn only chooses the direction.", "turn-moves")
        call(made.move, None)
        advice = "Store the direction if can_turn allows it." if mistake == "no-turn" else guard
        _is_at(made, moved(cells, taken, None), f"{story} and a move", advice, mistake)


@snake.part("crashed", needs=["move"])
def bites_itself(Snake: Any) -> None:
    longer = [*HOOK, (6, 4)]
    for cells, dead in (
        (ROW, False),
        ([(1, 1)], False),
        (HOOK, False),
        (longer, True),
        ([*longer, (7, 4)], True),
    ):
        made = Snake(list(cells), RIGHT)
        call(made.move, None)
        drawn = None if same(call(made.crashed), dead) else picture(moved(cells, RIGHT, None))
        known = {"own-head": (True, "The head is always in the whole list. Look in cells[1:].")}
        advice = "Is the head also among the other cells, the last included?"
        expect(made.crashed, returns=dead, advice=advice, picture=drawn, mistakes=known)
