"""The two whole games: on an empty board, and with obstacles."""

from functools import partial
from typing import Any

from kit.checks import Step
from kit.checks.snake.referee import Referee, bite_itself, play, script, seek_food, unlucky_food
from kit.games.snake.grid import LEFT, RIGHT

game = Step("snake.game", "The game", takes=["main"], in_order=True)
obstacle_game = Step("snake.obstacle_game", "The game, with obstacles", takes=["main"])

STRAIGHT = script(". " * 24)
STEERING = script(". Right . Left Down Left . Up space Down Left+Down Down Right Up .")


game.part("moves and wraps", seconds=3)(partial(play, plan=STRAIGHT))
game.part("obeys the keys", seconds=3)(partial(play, plan=STEERING))


@game.part("eats and scores", seconds=6)
def eats(main: Any) -> None:
    play(main, seek_food)
    _play_unluckily(main, Referee())


game.part("ends at a crash", seconds=3)(partial(play, plan=bite_itself))


def _play_unluckily(main: Any, referee: Referee) -> None:
    with unlucky_food(main, lambda: [*referee.cells, *sorted(referee.walls)]):
        play(main, partial(seek_food, meals=3), referee)


def _with_obstacles() -> Referee:
    walls = [(x, y) for x in (4, 15) for y in range(5, 15)]
    return Referee(walls, [((0, 2), RIGHT), ((19, 17), LEFT)])


@obstacle_game.part("everything moves", seconds=3)
def moves_everything(main: Any) -> None:
    play(main, STRAIGHT, _with_obstacles())
    play(main, STEERING, _with_obstacles())


@obstacle_game.part("eats and scores", needs=["everything moves"], seconds=6)
def eats_among_obstacles(main: Any) -> None:
    play(main, seek_food, _with_obstacles())
    _play_unluckily(main, _with_obstacles())
    for _ in range(100):  # For a game that places its first food without place_food.
        play(main, script("."), _with_obstacles())


@obstacle_game.part("ends at every kind of crash", needs=["eats and scores"], seconds=3)
def ends_at_every_crash(main: Any) -> None:
    into_a_wall = script(". Left" + " ." * 8)
    onto_an_obstacle = script(". " * 8 + "Left" + " ." * 6)
    through_an_obstacle = script(". Right Up" + " ." * 6 + " Left" + " ." * 7)
    for plan in into_a_wall, onto_an_obstacle, through_an_obstacle, bite_itself:
        play(main, plan, _with_obstacles())
