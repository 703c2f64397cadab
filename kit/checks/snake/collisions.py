"""Who hits whom, when everything moves at once."""

from collections.abc import Callable
from copy import deepcopy
from functools import partial
from itertools import permutations, product
from typing import Any

from kit.checks import Case, Mistake, NotYet, Step
from kit.checks.helpers.calls import Call
from kit.checks.helpers.mistakes import uncalled
from kit.checks.snake.movement import HOOK, ROW, ahead
from kit.checks.snake.pictures import game_picture
from kit.checks.snake.working_pieces import Obstacle, Snake
from kit.games.snake import pieces
from kit.games.snake.grid import DIRECTIONS, DOWN, LEFT, RIGHT, UP, Cell

duel = Step("snake.duel", "Move first, judge later", takes=["duel"], in_order=True)
meet = Step("snake.meet", "Passing through", takes=["meet"], saves="my_meet")
crash = Step("snake.crash", "One step of the world", takes=["take_step"])

MOVE_FIRST = "Move everyone first. Only then look at where they are."
SWAPPED = "They swapped cells, so they met on the way."


def _expect_one_move_each(made: Call, right: object) -> None:
    given = [each for arg in made.args for each in (arg if isinstance(arg, list) else [arg])]
    for each in given:
        if isinstance(each, Snake | Obstacle) and each.moves != 1:
            message = f"One {type(each).__name__} was moved {each.moves} times. Expected once."
            raise NotYet(message, "Everyone moves once in a step.", mistake="not-moved-once")


def _hits(one: Snake, other: Snake) -> bool:
    return one.cells[0] in other.cells


def _duel(first: Snake, second: Snake) -> tuple[bool, bool]:
    first.move(None)
    second.move(None)
    return _hits(first, second), _hits(second, first)


def _duel_in_turn(first: Snake, second: Snake) -> tuple[bool, bool]:
    first.move(None)
    first_hit = _hits(first, second)
    second.move(None)
    return first_hit, _hits(second, first)


def _duel_before_moving(first: Snake, second: Snake) -> tuple[bool, bool]:
    hits = _hits(first, second), _hits(second, first)
    _duel(first, second)
    return hits


def _against_the_row(*rivals: Snake) -> list[tuple[Snake, ...]]:
    return [pair for rival in rivals for pair in permutations([rival, Snake(ROW, RIGHT)])]


def _duel_picture(*snakes: Snake) -> object:
    first, second = deepcopy(snakes)
    _duel(first, second)
    return game_picture(first.cells, None, "After both have moved", rival=second.cells)


duel.share(
    like=_duel,
    precheck=_expect_one_move_each,
    advice="A snake is hit if its head is in any cell of the other, the head included.",
    picture=_duel_picture,
)
duel.cases(
    "a vacated cell is safe",
    _against_the_row(Snake([(12, 3), (12, 4)], UP), Snake([(2, 8), (1, 8)], RIGHT)),
    mistakes=[
        Mistake(
            "judged-early", MOVE_FIRST, [_duel_in_turn, lambda a, b: _duel_in_turn(b, a)[::-1]]
        ),
        Mistake(
            "one-answer",
            "Return both answers at once, with a comma between.",
            lambda a, b: _duel(a, b)[0],
        ),
    ],
)
duel.cases(
    "a body or a head is not",
    _against_the_row(*(Snake([(x, 9), (x, 10)], UP) for x in (4, 5, 6))),
    mistakes=[
        Mistake(
            "old-cells",
            "After both moves, a head is in the other snake, and that is a hit.",
            _duel_before_moving,
            true_of_a_stub=True,
        ),
        Mistake("wrong-order", "The answer for first comes first.", lambda a, b: _duel(a, b)[::-1]),
    ],
)

MEETINGS = [
    ((5, 5), ahead((5, 5), way), start, ahead(start, its_way))
    for way, start, its_way in product(DIRECTIONS, [(6, 5), (7, 5), (5, 4)], [*DIRECTIONS, (0, 0)])
]
meet.cases(
    "sharing, swapping and following",
    [*MEETINGS, ((19, 2), (0, 2), (0, 2), (19, 2))],
    like=pieces.meet,
    advice="They meet if they end in one cell, or if each ends where the other began.",
    picture=lambda a, b, c, d: game_picture([b, a], None, f"The diamond came from {c}", movers=[d]),
    mistakes=[
        Mistake("no-swap", SWAPPED, lambda a, b, c, d: b == d),
        Mistake("only-swap", "Sharing a cell counts too.", lambda a, b, c, d: (a, b) == (d, c)),
        Mistake(
            "half-swap",
            "That is only following. In a swap, each ends where the other began.",
            [lambda a, b, c, d: b in (c, d), lambda a, b, c, d: d in (a, b)],
        ),
    ],
)


def _take_step(
    snake: Snake,
    food: Cell,
    walls: set[Cell],
    obstacles: list[Obstacle],
    meets: Callable[..., bool] = pieces.meet,
) -> str:
    was, ate = snake.cells[0], snake.move(food)
    dead = snake.crashed() or snake.cells[0] in walls
    for each in obstacles:
        each_was = each.cell
        each.move()
        dead |= meets(was, snake.cells[0], each_was, each.cell)
    return "dead" if dead else "ate" if ate else "moved"


def _always_dead(*world: Any) -> str:
    _take_step(*world)
    return "dead"


def _body_harmed(snake: Snake, food: Cell, walls: set[Cell], obstacles: list[Obstacle]) -> str:
    return _take_step(snake, food, walls, obstacles, lambda a, b, c, d: d in snake.cells)


def _eats_first(snake: Snake, food: Cell, *rest: Any) -> str:
    result = _take_step(snake, food, *rest)
    return "ate" if snake.cells[0] == food else result


def _world(
    advice: str,
    *obstacles: Obstacle,
    cells: list[Cell] = ROW,
    food: Cell = (0, 0),
    wall: Cell = (15, 15),
) -> Case:
    return Case(Snake(cells, RIGHT), food, {wall}, list(obstacles), advice=advice)


def _world_picture(*world: Any) -> object:
    snake, food, walls, obstacles = deepcopy(world)
    _take_step(snake, food, walls, obstacles)
    return game_picture(snake.cells, food, "After the step", walls, [o.cell for o in obstacles])


FAR, OTHER = Obstacle((12, 12), UP), Obstacle((14, 2), LEFT)
GIVE_MEET = "They meet if they end in one cell, or swap cells."
ENCOUNTERS = {
    "The head and an obstacle entered one cell.": Obstacle((7, 8), LEFT),
    "The head hit a resting obstacle.": Obstacle((6, 8), UP, resting=True),
    "The head swapped cells with an obstacle.": Obstacle((6, 8), LEFT),
    "The obstacle had just left that cell.": Obstacle((6, 8), UP),
    "An obstacle crossed only the body.": Obstacle((5, 7), DOWN),
}

crash.share(like=_take_step, precheck=_expect_one_move_each, picture=_world_picture)
crash.cases(
    "moves everyone, and eats",
    [
        _world("Nothing was in the way."),
        _world("Nothing was in the way.", FAR, OTHER),
        _world("The head reached the food, and move(food) says so.", FAR, food=(6, 8)),
    ],
    mistakes=[
        Mistake(
            "always-dead",
            "Without its parentheses, player.crashed always counts as true.",
            _always_dead,
            written_with=uncalled("crashed"),
        ),
        Mistake(
            "always-dead",
            "Nothing was in the way, yet every step ended in death.",
            _always_dead,
            true_of_a_stub=True,
        ),
    ],
)
crash.cases(
    "walls and its own body",
    [
        _world("The head hit a wall.", FAR, wall=(6, 8)),
        _world("The head hit the body.", FAR, cells=[*HOOK, (6, 4)]),
        _world("The head followed the tail.", cells=HOOK),
    ],
    needs=["moves everyone, and eats"],
)
crash.cases(
    "moving obstacles",
    [
        *(
            _world(f"{story} {GIVE_MEET}", *obstacles)
            for story, near in ENCOUNTERS.items()
            for obstacles in ([near], [near, FAR], [FAR, OTHER, near])
        ),
        _world("The head met an obstacle on the food.", Obstacle((7, 8), LEFT), food=(6, 8)),
    ],
    needs=["moves everyone, and eats"],
    mistakes=[
        Mistake(
            "no-swap",
            f"{SWAPPED} {GIVE_MEET}",
            partial(_take_step, meets=lambda a, b, c, d: b == d),
        ),
        Mistake(
            "judged-early",
            f"A cell that an obstacle has just left is safe. {GIVE_MEET}",
            partial(_take_step, meets=lambda a, b, c, d: b in (c, d)),
        ),
        Mistake(
            "body-harmed", "An obstacle that crosses only the body does no harm.", _body_harmed
        ),
        Mistake("eats-first", "Test for death before food.", _eats_first),
    ],
)
