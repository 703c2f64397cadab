"""Records the README's moving pictures with the kit's own headless screen.

python docs/pictures/record.py [GAME ...]
"""

import copy
import sys
from pathlib import Path

from kit.games import bats as bats_game
from kit.games import pong as pong_game
from kit.games import pool as pool_game
from kit.games.flappy import rules as flappy_rules
from kit.games.flappy import view as flappy_view
from kit.games.snake import app as snake_app
from kit.graphics import GraphWin, update
from kit.screens.gif import to_gif
from kit.screens.headless import Headless
from kit.storage import write_atomically

SECONDS = 6


def flappy() -> None:
    beat = 15  # ticks between chances to flap

    def survive(game: flappy_rules.Game, beats: int, dead: set[object]) -> list[bool] | None:
        state = (beats, round(game.y / 4), round(game.dy * 2))
        if game.over or state in dead:
            return None
        if not beats:
            return []
        dead.add(state)
        for flap in (False, True) if game.y < game.pipes[0].top + 90 else (True, False):
            after = copy.deepcopy(game)
            for tick in range(beat):
                after.step(flap and not tick)
            if (rest := survive(after, beats - 1, dead)) is not None:
                return [flap, *rest]
        return None

    game = flappy_rules.Game(flappy_rules.Options(wide=True), seed=5, height=500)
    game.step(flap=True)
    plan = survive(game, 80, set())
    assert plan
    win = GraphWin("Flappy", game.width, game.height, autoflush=False)
    view = flappy_view.View(win, game)
    for flap in plan:
        for tick in range(beat):
            game.step(flap and not tick)
            view.draw()
            update(100)


def snake() -> None:
    game = snake_app.Game(snake_app.Options(120, "mixed", rivals=3, autopilot=True), seed=2)
    for _ in range(300):
        game.step()
    win = GraphWin("Snake", *snake_app.WINDOW, autoflush=False)
    snake_app.run(win, game, snake_app.Board(win, game))


def bats() -> None:
    flock = [
        "yellow",
        "red",
        "blue",
        "white",
        "purple",
        "red",
        "clockwork",
        "patchwork",
        "dinosaur",
    ]
    quick = {"timing": {"base_sleep": 0.1}, "progression": {"first_level": 4, "lives": 9}}
    bats_game.watch(bats_game.make_config(birds={"formation": flock}, **quick), seed=2)


# Each scene, and the moment at which its picture ends.
SCENES = {
    "flappy": (flappy, 12),
    "pong": (lambda: pong_game.watch(pong_game.predictive, pong_game.chasing, 4, 3), 7),
    "pool": (lambda: pool_game.watch("Expert", "Expert", seed=3), 6),
    "snake": (snake, 7),
    "bats": (bats, 11),
}

if __name__ == "__main__":
    for name in sys.argv[1:] or SCENES:
        scene, until = SCENES[name]
        with Headless(seconds=until, record=True) as screen:
            scene()
        gif = to_gif(screen.windows[0]._surface_.history.moments(), SECONDS, shrink=2)
        write_atomically(Path(__file__).with_name(f"{name}.gif"), gif)
