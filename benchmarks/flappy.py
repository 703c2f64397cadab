"""Headless Flappy against the real clock.

python -m benchmarks.flappy
"""

from benchmarks.report import row, seconds
from kit import load
from kit.games import flappy
from kit.graphics import GraphWin, time
from kit.screens.headless import Headless
from kit.screens.script import press

PLAYED = 120


def finished_game() -> None:
    """Flies until it crashes, again and again, with a moment at game over between flights."""
    script = [press(beat * 0.35, key) for beat in range(PLAYED * 3) for key in ("Return", "Up")]
    with Headless(script, PLAYED) as screen:
        flappy.main(seed=1)
    assert screen.timed_out, "the game ended early"


def main() -> None:
    pipe_class, bird_class = load("flappy.pipe"), load("flappy.bird")

    def learners_game() -> None:
        with Headless(seconds=PLAYED):
            win = GraphWin("Flappy", 400, 600)
            bird, pipe = bird_class(win, 15), pipe_class(win)
            while True:
                bird.move(-30 if win.checkKey() == "Up" else 0.01)
                pipe.move(-2)
                bird.onScreen() and bird.touching(pipe)
                if pipe.offScreen():
                    pipe = pipe_class(win)
                time.sleep(0.01)

    for name, game in (("the lessons'", learners_game), ("the finished", finished_game)):
        speed = PLAYED / seconds(game)
        row(f"Headless Flappy, {name}", f"{speed:.0f}× real time", "100×", speed >= 100)


if __name__ == "__main__":
    main()
