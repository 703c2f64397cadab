"""What a tape adds to a frame of the lessons' Flappy, and how fast its flight is replayed.

python -m benchmarks.replay
"""

import time

from benchmarks.report import row, seconds
from kit import load
from kit.graphics import GraphWin
from kit.screens.headless import Headless
from kit.screens.replay.runs import TapedRun
from kit.screens.script import press

TICKS, TICK = 3000, 0.01


def flapping() -> Headless:
    return Headless(press(beat * 0.35, "Up") for beat in range(85))


def flight(pipe_class: type, bird_class: type) -> None:
    win = GraphWin("Flappy", 400, 600)
    bird, pipe = bird_class(win, 15), pipe_class(win)
    for _ in range(TICKS):
        bird.move(-30 if win.checkKey() == "Up" else 0.85)
        pipe.move(-2)
        bird.onScreen() and bird.touching(pipe)
        if pipe.offScreen():
            pipe = pipe_class(win)
        win._scene_.frame()  # as the live screen does in every tick
        time.sleep(TICK)


def main() -> None:
    classes = load("flappy.pipe"), load("flappy.bird")
    runs: list[TapedRun] = []

    def plain() -> None:
        with flapping():
            flight(*classes)

    def taped() -> None:
        with flapping() as screen:
            runs[:] = [TapedRun(screen, (flight, *classes))]
            runs[0].play()

    def replayed() -> None:
        assert runs[0].replay(lambda: (flight, *classes)).verdict.kind == "exact"

    timings = [(seconds(plain), seconds(taped)) for _ in range(5)]
    without, added = min(a for a, _ in timings), min(b for _, b in timings)
    each = (added - without) / TICKS
    row(
        "a tape adds to a tick", f"{each * 1e6:.0f} microseconds, or {each / TICK:.2%} of its 10 ms"
    )
    row("work in a tick, taped against not", f"{added / without:.2f}×")
    row("a replay against the real clock", f"{TICKS * TICK / seconds(replayed):.0f}×")


if __name__ == "__main__":
    main()
