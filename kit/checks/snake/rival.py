"""Steering the rival, and judging the race against it."""

from typing import Any

from kit.checks import NotYet, Step, call_on_copies
from kit.checks.helpers.calls import answer_of
from kit.checks.helpers.values import describe
from kit.checks.snake.movement import ahead
from kit.checks.snake.pictures import game_picture
from kit.checks.snake.working_pieces import Snake
from kit.demos.snake_grid import SIZE
from kit.games.snake.grid import DIRECTIONS, UP, Cell, find_path

steer = Step("snake.steer", "A driver for the rival", takes=["choose_way"], saves="my_steering")
verdict = Step("snake.verdict", "An ending", takes=["verdict"])

GOAL = 12
HEAD = (5, 5)
NAMES = dict(zip(DIRECTIONS, ("UP", "RIGHT", "DOWN", "LEFT"), strict=True))


def _around(cell: Cell) -> set[Cell]:
    return {ahead(cell, way) for way in DIRECTIONS}


def _expect_way(choose: Any, case: tuple[Cell, Cell, set[Cell]], ways: Any, advice: str) -> None:
    head, food, blocked = case
    got = answer_of(call_on_copies(choose, *case))
    if got not in ways:
        said = NAMES[got] if got in list(NAMES) else describe(got)
        raise NotYet(
            f"With the head at {head} and the food at {food}, choose_way gave {said}. "
            f"Expected {' or '.join(NAMES[way] for way in ways)}.",
            advice,
            game_picture([head], food, "", blocked - {head}),
        )


@steer.part("heads for the food")
def heads_for_the_food(choose_way: Any) -> None:
    cup = {(6, 4), (6, 5), (6, 6), (5, 6), (7, 6)}
    cases = [(HEAD, food, {HEAD}) for food in [(5, 1), (9, 5), (5, 6), (2, 5), (8, 8)]]
    cases += [((0, 7), (18, 7), set()), ((7, 19), (7, 1), set())]
    cases += [(HEAD, (8, 5), cup), (HEAD, (8, 5), cup | {(5, 4)})]
    for head, food, blocked in cases:
        paths = {
            way: find_path(ahead(head, way), food, blocked, SIZE)
            for way in DIRECTIONS
            if ahead(head, way) not in blocked
        }
        lengths = {way: len(path) for way, path in paths.items() if path is not None}
        best = [way for way in lengths if lengths[way] == min(lengths.values())]
        advice = "It should give the direction of the first step of a shortest path."
        _expect_way(choose_way, (head, food, blocked), best, advice)


@steer.part("stays safe when there is no path")
def stays_safe(choose_way: Any) -> None:
    food = (12, 12)
    for way in DIRECTIONS:
        blocked = _around(food) | _around(HEAD) - {ahead(HEAD, way)}
        advice = "With no path to the food, it should give a direction that is not blocked."
        _expect_way(choose_way, (HEAD, food, blocked), [way], advice)
    advice = "Even a snake that is boxed in needs a direction."
    _expect_way(choose_way, (HEAD, food, _around(HEAD)), list(DIRECTIONS), advice)


def outcome(player: list[Cell], rival: list[Cell], walls: set[Cell]) -> str:
    """The words that end the race, or none while it goes on."""
    if player[0] in {*player[1:], *rival, *walls}:
        return "You crashed!"
    if rival[0] in {*rival[1:], *player, *walls}:
        return "Your rival crashed!"
    if len(player) >= GOAL:
        return "You win!"
    return "Your rival wins!" if len(rival) >= GOAL else ""


def _row(y: int, length: int = 3) -> list[Cell]:
    return [(14 - n, y) for n in range(length)]


def _races(*races: tuple[list[Cell], list[Cell], set[Cell]]) -> list[tuple[Any, ...]]:
    return [(Snake(player, UP), Snake(rival, UP), walls) for player, rival, walls in races]


KNOT = [(2, 2), (2, 3), (3, 3), (3, 2), (2, 2)]
BITER = [(13, 5), (13, 6), (13, 7)]

verdict.share(
    like=lambda player, rival, walls: outcome(player.cells, rival.cells, walls),
    picture=lambda player, rival, walls: game_picture(
        player.cells, None, "You have the white outline", walls, rival=rival.cells
    ),
    advice="Return the first row of the table that is true, spelt just as it is there.",
)
verdict.cases(
    "spots a crash",
    _races(
        (_row(5), _row(9), {(14, 5)}),
        (_row(5), _row(9), {(14, 9)}),
        (KNOT, _row(9), set()),
        (_row(5), KNOT, set()),
        (BITER, _row(5), set()),
        (_row(5), BITER, set()),
        (_row(5), [(14, 5), (15, 5), (16, 5)], set()),
        (_row(5), _row(9), {(0, 0)}),
    ),
)
verdict.cases(
    "spots a winner",
    _races(
        *((_row(5, a), _row(9, b), set()) for a, b in [(12, 3), (3, 12), (11, 11), (13, 3)]),
        (_row(5), _row(9, 13), set()),
        (_row(5, 12), _row(9, 12), set()),
        (_row(5, 12), _row(9), {(14, 5)}),
        (_row(5), _row(9, 12), {(14, 9)}),
    ),
)
