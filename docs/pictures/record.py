"""Records the README's moving pictures with the kit's own headless screen.

python docs/pictures/record.py [GAME ...]
"""

import copy
import sys
from pathlib import Path

from kit.games import pong as pong_game
from kit.games.flappy import rules as flappy_rules
from kit.games.flappy import view as flappy_view
from kit.graphics import GraphWin, update
from kit.screens.headless import Headless

SECONDS = 6


def flappy() -> GraphWin:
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
    return win


def pong() -> GraphWin:
    with Headless(seconds=7, record=True) as screen:
        pong_game.watch(pong_game.predictive, pong_game.chasing, 4, 3)
    return screen.windows[0]


SCENES = {"flappy": flappy, "pong": pong}

if __name__ == "__main__":
    for name in sys.argv[1:] or SCENES:
        with Headless(seconds=3600, record=True):
            window = SCENES[name]()
        window.saveGif(Path(__file__).with_name(f"{name}.gif"), SECONDS)
