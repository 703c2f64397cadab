"""Dropping the balls that are in a pocket, and naming them."""

import copy
import math
from functools import partial
from typing import Any

from kit.checks import Case, Mistake, NotYet, Step, call
from kit.checks.pool.aiming import table_of
from kit.checks.pool.stand_in_ball import Ball
from kit.games.pool.table import HEAD_SPOT, POCKETS, kind
from kit.graphics import GraphWin

pockets = Step("pool.pockets", "The pockets", takes=["check_pockets"], saves="my_pockets")


def _falls(ball: Ball, again: bool = False) -> bool:
    return (ball.alive or again) and any(math.dist(ball.position, at) < 22 for at in POCKETS)


def _pot(balls: list[Ball], again: bool = False, most: int | None = None) -> list[str]:
    falling = [ball for ball in balls if _falls(ball, again)][:most]
    for ball in falling:
        ball.drop()
    return [kind(ball.number) for ball in falling]


def _picture(balls: list[Ball]) -> GraphWin:
    return table_of({ball.number: tuple(ball.position) for ball in balls}).win


def _expect_drops(check_pockets: Any, before: list[Ball]) -> None:
    balls = copy.deepcopy(before)
    call(check_pockets, given := list(balls))
    if given != balls:
        advice = "Leave it in the list: alive says whether it is in play."
        raise NotYet("check_pockets took a ball out of the list.", advice, mistake="removed")
    for ball, falls in zip(balls, map(_falls, before), strict=True):
        if falls and not ball.dropped:
            message = f"Ball {ball.number} is in a pocket, but was not dropped."
            raise NotYet(message, "Its drop() never ran.", _picture(before), "not-dropped")
        if ball.dropped and not falls:
            message = f"Ball {ball.number} was dropped, but should not be."
            raise NotYet(message, picture=_picture(before))


def _add_line(label: str, layouts: list[list[Ball]], **options: Any) -> None:
    """Judges the words that come back, and then what happened to the balls."""
    pockets.cases(label, map(Case, layouts), like=_pot, picture=_picture, **options)

    @pockets.part(label)
    def drops_those_balls(check_pockets: Any) -> None:
        for balls in layouts:
            _expect_drops(check_pockets, balls)


_IN_POCKETS = (12, 12), (400, 15), (788, 12), (12, 388), (400, 378.1), (788, 388)
_add_line(
    "drops a ball in any pocket",
    [[Ball(0, HEAD_SPOT), Ball(3, place)] for place in _IN_POCKETS],
    advice="Its centre is less than 22 from one.",
)
_add_line(
    "leaves the others",
    [[Ball(3, place)] for place in ((300, 200), (400, 22), (17, 17))],
    advice="A centre must be less than 22 from a pocket's, in a straight line.",
)
_add_line(
    "names each ball that drops",
    [
        *([Ball(number, (400, 15))] for number in (0, 1, 7, 8, 9, 15)),
        [Ball(0, (788, 388)), Ball(9, (12, 12)), Ball(2, (400, 15)), Ball(5, (788, 12))],
    ],
    needs=["drops a ball in any pocket"],
    mistakes=[
        Mistake(
            "first-only",
            "That is only the first. Several balls can drop at once.",
            partial(_pot, most=1),
        )
    ],
)
_add_line(
    "counts a ball only once",
    [[Ball(3, (12, 12), alive=False)], [Ball(5, (300, 200), alive=False)]],
    mistakes=[
        Mistake(
            "potted-again",
            "This ball had already dropped. Look at ball.alive.",
            partial(_pot, again=True),
        )
    ],
)
