"""Aim and power, and the Cue class that shows them."""

import math
import re
from typing import Any

import numpy as np

from kit.checks import Mistake, NotYet, Step, advise, call
from kit.checks.helpers.values import describe, same
from kit.checks.pool.arrays import KEPT_VECTORS
from kit.checks.pool.arrows import cloth, one_arrow
from kit.checks.pool.stand_in_ball import Ball
from kit.games.layer import Layer
from kit.games.pool.table import XY
from kit.graphics import GraphWin, Line, Text

launch = Step("pool.launch", "Aim and power", takes=["launch_velocity"], saves="my_launch")
cue = Step(
    "pool.cue",
    "The Cue class",
    takes=["Cue"],
    saves="my_cue",
    methods=["__init__", "aim", "hide", "strike"],
)


def _launch(position: Any, pointer: Any) -> Any:
    return 25 * (pointer - position) / max(250, math.dist(position, pointer))


launch.share(like=_launch, picture=one_arrow, **KEPT_VECTORS)
launch.cases(
    "further is harder",
    [((200, 200), (260, 280)), ((300, 100), (51, 100)), ((300, 100), (300, 100.5))],
    mistakes=[
        Mistake(
            "backwards",
            "The way to the pointer is pointer - position.",
            lambda at, to: _launch(to, at),
        )
    ],
)
launch.cases(
    "never faster than 25",
    [((100, 350), (500, 50)), ((300, 100), (49, 100))],
    mistakes=[
        Mistake(
            "no-limit",
            "Power stops at 1, however far away the pointer is.",
            lambda at, to: (to - at) / 10,
        ),
        Mistake(
            "limit-each-part",
            "Limit the length. Limiting x and y changes the direction.",
            lambda at, to: np.clip((to - at) / 10, -25, 25),
        ),
    ],
)
launch.cases(
    "the pointer on the ball",
    [((200, 200), (200, 200))],
    advice="The distance is 0 here, and nothing can be divided by 0.",
)


def _aim(made: Any, position: XY, pointer: XY) -> None:
    call(made.aim, np.array(position, float), np.array(pointer, float))


def _showing(win: GraphWin) -> list[Any]:
    return [item for item in win.items if not isinstance(item, Text) or item.getText()]


@cue.part("__init__")
def starts_unseen(Cue: Any) -> None:
    call(Cue, win := cloth())
    if _showing(win):
        raise NotYet("Cue(win) drew something.", "Leave the drawing to aim.", win)


@cue.part("aim", needs=["__init__"])
def draws_one_stick_and_its_power(Cue: Any) -> None:
    made, first = Cue(win := cloth()), 0
    # Whole-pixel ends may be 1 out, except straight to the right, where nothing is rounded.
    aims = ((300, 250), (360, 330), 40, 1), ((500, 200), (100, 200), 100, 1)
    for at, to, percent, within in *aims, ((300, 250), (305, 250), 2, 0.5):
        _aim(made, at, to)
        first = first or len(win.items)
        if len(win.items) > first:
            advice = "Each aim should replace everything that the last one drew."
            raise NotYet("Aiming again left the old shapes behind.", advice, win, "old-stick")
        way = (np.array(to) - at) / math.dist(at, to)
        wanted = sorted(tuple((at - way * back).tolist()) for back in (15, 215))
        lines = [item for item in win.items if isinstance(item, Line)]
        if not lines and (at, to, percent, within) == aims[0]:
            advice = "The stick is a Line, drawn in the cue's window."
            raise NotYet("After aim there is no Line in the window.", advice, win, "not-drawn")
        ends = [sorted((p.getX(), p.getY()) for p in (s.getP1(), s.getP2())) for s in lines]
        if not any(same(each, wanted, within) for each in ends):
            layer = Layer(win)
            layer.circle(*at, 10, "white")
            layer.text(*to, "+ pointer", 14)
            for x, y in wanted:
                layer.circle(x, y, 6, "", outline="white", width=2)
            raise NotYet(
                f"Aiming from {at} at {to} should draw a Line between the rings, "
                f"{describe(wanted[0])} and {describe(wanted[1])}.",
                "Its ends are 15 and 215 behind the ball, on the side away from the pointer."
                if lines
                else f"An earlier aim drew a stick, but this one, at {percent}% power, drew none. "
                "Only a pointer exactly on the ball has no stick.",
                win,
                "stick-misplaced",
            )
        words = " ".join(str(item.getText()) for item in win.items if isinstance(item, Text))
        if not re.search(rf"(?<![\d.]){percent}(\.0+)? ?%", words):
            message = f'Aiming from {at} at {to} shows "{words}". Expected "Power: {percent}%".'
            raise NotYet(message, "A speed of 25 is 100%.", win, "wrong-power")
    _aim(made, (300, 250), (375, 255))
    for item in win.items:
        if isinstance(item, Text) and re.search(r"\.\d{4}", words := str(item.getText())):
            advise(f'The label can read "{words}". Put round(...) around the percentage.')


@cue.part("aim")
def copes_with_no_direction(Cue: Any) -> None:
    made = Cue(win := cloth())
    advice = "There is no direction then. Draw the stick only if the speed is more than 0."
    fault = NotYet(
        "With the pointer on the ball, aim divides by 0.", advice, mistake="no-direction"
    )
    try:
        with np.errstate(invalid="raise", divide="raise"):
            _aim(made, (200, 200), (200, 200))
    except (FloatingPointError, ZeroDivisionError):
        raise fault from None
    win.close()


@cue.part("hide", needs=["aim"])
def clears_the_table(Cue: Any) -> None:
    made = Cue(win := cloth())
    _aim(made, (300, 250), (360, 330))
    for _ in range(2):
        call(made.hide)
        if _showing(win):
            raise NotYet(
                "hide() left something showing.", "All of it should go.", win, "not-hidden"
            )


@cue.part("strike", needs=["aim", "hide"])
def launches_the_last_aim(Cue: Any) -> None:
    made, ball = Cue(win := cloth()), Ball(0, (300, 250))
    _aim(made, (300, 250), (100, 100))
    _aim(made, (300, 250), (360, 330))
    call(made.strike, ball)
    if not same(ball.velocity, (6, 8), 1e-6):
        message = f"After strike(ball), its velocity is {describe(ball.velocity)}, not [6, 8]."
        raise NotYet(message, "It gets the latest aim's velocity.", mistake="not-launched")
    if _showing(win):
        raise NotYet("The cue still shows after strike.", "A strike hides it.", win, "not-hidden")
