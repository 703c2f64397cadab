"""The steps that wait for a game to start, and tell when it has ended."""

from itertools import product
from typing import Any

from kit.checks import Mistake, NotYet, Step, call
from kit.checks.flappy.stand_ins import StandInBird, StandInPipe
from kit.checks.helpers.boxes import Box
from kit.checks.helpers.shapes import sky
from kit.screens.headless import Headless
from kit.screens.script import press

crashed = Step("flappy.crashed", "Crashing", takes=["crashed"])
ready = Step("flappy.ready", "Get ready", takes=["wait_for_up"], saves="my_ready")


class DescribedBird(StandInBird):
    def __repr__(self) -> str:
        place = "on screen" if self.showing else "off screen"
        return f"<bird {place}, {'touching' if self.hit else 'clear of'} the pipe>"


crashed.cases(
    "knows both ways to crash",
    [
        (DescribedBird(showing, hit), StandInPipe(Box(70, 200, 130, 350)))
        for showing, hit in product([True, False], [False, True])
    ],
    like=lambda bird, pipe: not bird.showing or bird.hit,
    advice="A bird crashes if it is not on screen, or if it touches the pipe.",
    mistakes=[
        Mistake(
            "safe-bird-crashes",
            "onScreen() is True for a safe bird. It crashes if it is not on screen.",
            lambda bird, pipe: bird.showing or bird.hit,
        ),
        Mistake(
            "pipe-ignored",
            "Touching the pipe is a crash, even on screen. Either way to crash is enough.",
            [lambda bird, pipe: not bird.showing, lambda bird, pipe: not bird.showing and bird.hit],
        ),
        Mistake(
            "edge-ignored",
            "Leaving the screen is a crash too, even clear of the pipe.",
            lambda bird, pipe: bird.hit,
        ),
        Mistake(
            "both-ignored",
            "Both at once is still a crash.",
            lambda bird, pipe: (not bird.showing) != bird.hit,
        ),
    ],
)


@ready.part("waits for Up, and only Up")
def returns_at_the_first_up(wait_for_up: Any) -> None:
    for keys in ["Up"], ["space", "x", "Down", "Up"]:
        script = [press(second, key) for second, key in enumerate(keys, start=1)]
        with Headless(script=script, seconds=len(keys) + 1) as screen:
            call(wait_for_up, sky(400, 600))
        if screen.timed_out:
            message = f"After the keys {', '.join(keys)}, wait_for_up(win) was still waiting."
            advice = 'It should return as soon as the key "Up" is pressed.'
            raise NotYet(message, advice, mistake="never-ends")
        if screen.now < len(keys):
            message = "wait_for_up(win) returned before Up was pressed."
            advice = 'It should go on waiting, through any other keys, until it gets "Up".'
            raise NotYet(message, advice, mistake="too-soon")
