"""Plays the learner's game with obstacles, and surveys their layout for the finished game."""

import random
from typing import Any

from kit.checks import NotYet, Step, expect_answer
from kit.checks.helpers.values import describe
from kit.checks.snake.lesson1 import picture
from kit.checks.snake.lesson1_game import STEERING, STRAIGHT, Referee, coil, feast, play, script
from kit.games.snake.grid import DIRECTIONS, LEFT, RIGHT, SIZE, Cell, find_path, neighbours
from kit.games.snake.scenarios import START, is_clear_of

game = Step("snake.obstacle_game", "The game, with obstacles", takes=["main"])
layout = Step("snake.layout", "A layout of your own", takes=["layout"])


def _referee() -> Referee:
    walls = [(x, y) for x in (4, 15) for y in range(5, 15)]
    return Referee(walls, [((0, 2), RIGHT), ((19, 17), LEFT)])


@game.part("everything moves", seconds=3)
def moves(main: Any) -> None:
    play(main, STRAIGHT, _referee())
    play(main, STEERING, _referee())


@game.part("eats and scores", needs=["everything moves"], seconds=6)
def eats(main: Any) -> None:
    play(main, feast, _referee())
    for _ in range(100):  # A first food that ignores the walls lands in one only one time in 20.
        play(main, script("."), _referee())


@game.part("ends at every kind of crash", needs=["eats and scores"], seconds=3)
def ends(main: Any) -> None:
    into_a_wall = script(". Left" + " ." * 8)
    onto_an_obstacle = script(". " * 8 + "Left" + " ." * 6)
    through_an_obstacle = script(". Right Up" + " ." * 6 + " Left" + " ." * 7)
    for plan in into_a_wall, onto_an_obstacle, through_an_obstacle, coil:
        play(main, plan, _referee())


def _survey(function: Any, seed: int) -> tuple[set[Cell], set[Cell]]:
    """The still cells and the moving ones. As in the game, a cell's last obstacle counts."""
    items = expect_answer(function, "mixed", random.Random(seed))
    if not isinstance(items, list | tuple | set):
        raise NotYet(f"layout returned {describe(items)}.", "Return a list of obstacles.")
    moves, cells = {}, list(neighbours())
    for item in items:
        numbers = tuple(item) if isinstance(item, list | tuple) else ()
        if numbers[:2] not in cells or numbers[2:] not in ((), *DIRECTIONS):
            advice = "Use (x, y) from 0 to 31, or (x, y, dx, dy) with a direction such as 1, 0."
            message = f"The finished game takes each obstacle as a tuple, and not {describe(item)}."
            raise NotYet(message, advice, mistake="bad-obstacle")
        moves[numbers[0], numbers[1]] = len(numbers) == 4
    moving = {cell for cell in moves if moves[cell]}
    return set(moves) - moving, moving


@layout.part("has both kinds of obstacle", seconds=15)
def has_both_kinds(function: Any) -> None:
    for seed in range(60):  # A dozen random cells hold a repeat only about one time in 16.
        still, moving = _survey(function, seed)
        if len(still) < 10 or len(moving) < 2:
            message = f"There are {len(still)} still obstacles and {len(moving)} moving ones."
            advice = "Use at least 10 and 2, every time. A cell that is listed twice counts once, "
            advice += "so if you pick cells by chance, pick again when one is taken."
            raise NotYet(message, advice, mistake="too-few")


@layout.part("is fair", needs=["has both kinds of obstacle"], seconds=6)
def is_fair(function: Any) -> None:
    for seed in range(3):
        still, moving = _survey(function, seed)
        if near := sorted(cell for cell in still | moving if not is_clear_of(cell, START)):
            drawn = picture([START], None, "", still, moving, size=SIZE)
            advice = "Keep clear of the square from (13, 13) to (19, 19)."
            raise NotYet(f"{near[0]} is too near the start.", advice, drawn, "too-near")
        reached = {START}
        for cell, around in neighbours().items():
            if cell in still:
                continue
            if reached.isdisjoint(around) and find_path(START, cell, still) is None:
                drawn = picture([START], cell, "", still, moving, size=SIZE)
                message = f"Food at {cell} could never be reached."
                raise NotYet(message, "Leave a door in every room.", drawn, "sealed-room")
            reached.add(cell)
