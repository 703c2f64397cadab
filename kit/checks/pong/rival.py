"""An AI on the learner's own court: its view, a bug to find, and a weakness."""

from typing import Any

from kit.checks import Mistake, NotYet, Step, call
from kit.checks.helpers.pilots import run_piloted
from kit.checks.helpers.values import describe, same
from kit.checks.pong.hits import Ball
from kit.checks.pong.paddles import Paddle
from kit.checks.pong.two_player import WatchedGame
from kit.demos.pong_court import court
from kit.games import pong
from kit.screens.headless import Headless

view = Step("pong.view", "A view of your own court", takes=["CourtView"], saves="my_view")
bug = Step("pong.bug", "Find the bug", takes=["practice"])
sleepy = Step("pong.sleepy", "A rival that you can beat", takes=["sleepy"])


@view.part("holds the seven numbers")
def holds_what_an_ai_reads(CourtView: Any) -> None:
    for right in pong.View(400, 120, 8, -6, 300, 90, 4), pong.View(56, 480, -8, 7, 70, 410, 2):
        win = court()
        paddle, rival = Paddle(win, 775, right.paddle_y), Paddle(win, 25, right.rival_y)
        made = call(CourtView, Ball(*right[:4]), paddle, rival, right.speed)
        for name, number in right._asdict().items():
            if not hasattr(made, name):
                message = f"The view has no attribute called {name}."
                raise NotYet(message, f"An AI reads it as view.{name}.", mistake="no-attribute")
            if not same(got := getattr(made, name), number):
                raise NotYet(
                    f"The ball is at {right[:2]} with velocity {right[2:4]}, paddle is at "
                    f"{right.paddle_y}, rival is at {right.rival_y} and speed is {right.speed}. "
                    f"view.{name} is {describe(got)}, but it should be {number}.",
                    "Each attribute holds one number, as in the lesson's table.",
                    mistake="wrong-attribute",
                )


@bug.part("the AI returns the ball", seconds=3)
def returns_the_easy_ball(practice: Any) -> None:
    arrived = returned = False

    def pilot(screen: Headless, moment: str) -> None:
        nonlocal arrived, returned
        if moment != "sleep" or not screen.windows:
            return
        game.look()
        if game.x > 770:
            raise NotYet(
                f"The ball went past at y = {game.y:.0f}, "
                f"while the right paddle was at y = {game.paddles[1]:.0f}.",
                "Rewind the game, and compare its numbers with what you see.",
                game.win.toImage(),
            )
        if arrived and game.x < 740:
            returned = True
            screen.stop()
        arrived = arrived or game.x > 750

    screen = Headless(seconds=30, pilot=pilot)
    game = WatchedGame(screen)
    run_piloted(practice, screen)
    if not returned:
        raise NotYet("The ball should fly to the right paddle and come back, but it did not.")


sleepy.cases(
    "moves only when the ball is past wake_x",
    [
        (ai, pong.View(x, 100, vx, 9, 250, 250, 4), wake_x)
        for ai in (pong.chasing, pong.predictive)
        for x, wake_x in [(600, 500), (400, 500), (500, 500), (400, 300), (600, 700)]
        for vx in (8, -8)
    ]
    + [(pong.predictive, pong.View(600, 240, 8, 9, 250, 250, 3), 599)],
    like=lambda ai, view, wake_x: ai(view) if view.x > wake_x else 0,
    advice="Return ai(view) if view.x is more than wake_x, and otherwise 0.",
    mistakes=[
        Mistake(
            "asleep-when-near",
            "It dozes when the ball is near. The AI is on the right, where x is large.",
            [
                lambda ai, view, wake_x: ai(view) if view.x < wake_x else 0,
                lambda ai, view, wake_x: ai(view) if view.x <= wake_x else 0,
            ],
        )
    ],
)
