"""A turn: full power anywhere, each player's stroke, and where a ball in hand may go."""

import math
from typing import Any

import numpy as np

from kit.checks import Case, Mistake, NotYet, Step, call
from kit.checks.helpers.pilots import run_piloted
from kit.checks.helpers.values import describe, same
from kit.checks.pool.arrays import KEPT_VECTORS, describe_rounded
from kit.checks.pool.arrows import cloth
from kit.checks.pool.stand_in_ball import Ball
from kit.screens import script
from kit.screens.headless import Headless

stretch = Step("pool.stretch", "No room to swing", takes=["stretch"], saves="my_stretch")
human = Step("pool.human", "Your shot", takes=["human_shot"], saves="my_human")
computer = Step(
    "pool.computer", "The computer's shot", takes=["computer_shot"], saves="my_computer"
)
free = Step("pool.free", "Ball in hand", takes=["is_free"], saves="my_free")


def _stretched(position: Any, pointer: Any) -> Any:
    arrow = pointer - position
    edges = np.where(arrow > 0, (840, 440), (-40, -40))
    distance = math.hypot(*arrow)
    return position + arrow * max(distance, *(250 * arrow / (edges - position))) / (distance or 1)


stretch.share(like=_stretched, **KEPT_VECTORS)
stretch.cases(
    "stretches towards a near edge",
    [
        ((780, 200), (810, 200)),
        ((20, 200), (-40, 210)),
        ((300, 380), (310, 440)),
        ((300, 20), (280, -10)),
        ((770, 390), (800, 430)),
    ],
    advice="It is in the pointer's direction from the ball, at the largest of the three distances.",
)
stretch.cases(
    "changes nothing where there is room",
    [((400, 200), (500, 210)), ((700, 200), (100, 150)), ((200, 200), (200, 200))],
    advice="Here the real distance is the largest of the three.",
)


class _Cue:
    """Notes what it is asked to do."""

    def __init__(self) -> None:
        self.aims: list[tuple[Any, Any]] = []
        self.strikes: list[tuple[Any, Any]] = []

    def __repr__(self) -> str:
        return "cue"

    def aim(self, position: Any, pointer: Any) -> None:
        self.aims.append((position, pointer))

    def hide(self) -> None:
        """There is nothing to undraw, but an answer may well ask."""

    def strike(self, ball: Any) -> None:
        self.strikes.append((ball, self.aims[-1] if self.aims else None))

    def expect_strike(self, ball: Ball, pointer: Any, after: str, advice: str) -> None:
        if [struck for struck, _ in self.strikes] != [ball]:
            message = f"After {after}, the cue should strike the cue ball, once."
            raise NotYet(f"{message} It struck {describe([b for b, _ in self.strikes])}.")
        if not same(aim := self.strikes[0][1], (ball.position, pointer), 1e-4):
            did = "not aimed" if aim is None else f"aimed with {describe_rounded(aim)}"
            raise NotYet(
                f"After {after}, the cue was {did}. It should be aimed from "
                f"{describe(ball.position)} at {describe_rounded(pointer)}.",
                advice,
            )


@human.part("aims, and strikes at a click", seconds=3)
def shoots_at_a_click(human_shot: Any) -> None:
    cue, ball = _Cue(), Ball(0, (760, 200))
    moves = [script.point(0.2, 600, 200), script.click(0.5, 780, 200)]
    screen = Headless(moves, seconds=1)
    run_piloted(lambda: human_shot(cloth(), cue, ball), screen)
    advice = "The cue is aimed from the ball's position, at the stretched pointer."
    cue.expect_strike(ball, (822.5, 200), "a click at (780, 200)", advice)
    if not any(same(aim, (ball.position, (600, 200))) for aim in cue.aims):
        raise NotYet("The cue did not follow the pointer before the click.", advice)
    if screen.timed_out:
        message = "human_shot struck the ball, but then went on waiting."
        raise NotYet(message, "It should return after the strike.", mistake="never-returns")


@computer.part("asks the AI, and plays its shot", seconds=3)
def plays_the_ais_shot(computer_shot: Any) -> None:
    cue, asked = _Cue(), []
    balls = [Ball(0, (200, 100)), Ball(11, (500, 300)), Ball(3, (12, 12), alive=False)]
    balls.append(Ball(8, (600, 90)))

    def ai(places: Any, group: Any) -> tuple[float, float]:
        asked.append((places, group))
        return math.atan2(3, 4), 0.4

    call(computer_shot, ai, cue, balls, "stripe")
    if not asked:
        raise NotYet("computer_shot never called ai, the function that it was given.")
    (places, group), right = asked[0], {b.number: b.position for b in balls if b.alive}
    if not (
        isinstance(places, dict)
        and places.keys() == right.keys()
        and all(same(places[number], right[number]) for number in right)
        and group == "stripe"
    ):
        raise NotYet(
            f"The AI was given {describe(places)} and {describe(group)}.",
            "It needs a dictionary of the positions of balls 0, 11 and 8, which are alive, "
            'and then the group, which is "stripe".',
        )
    advice = "The pretend pointer is 250 * power from the cue ball, at that angle."
    cue.expect_strike(balls[0], (280, 160), "the AI chose angle 0.64 and power 0.4", advice)


_BALLS = [Ball(0, (200, 200), alive=False), Ball(3, (300, 100)), Ball(8, (600, 300))]


def _places(answers: dict[tuple[float, float], bool]) -> list[Case]:
    return [Case(_BALLS, np.array(at, float), returns=right) for at, right in answers.items()]


free.cases(
    "stays on the cloth",
    _places(
        dict.fromkeys([(500, 200), (10, 200), (790, 200), (200, 10), (200, 390)], True)
        | dict.fromkeys([(9.5, 200), (790.5, 200), (200, 9.5), (200, 390.5)], False)
    ),
    advice="x may be from 10 to 790, and y from 10 to 390.",
)
free.cases(
    "keeps clear of pockets",
    _places({(400, 31.5): False, (400, 32): True, (780, 380): False, (25, 25): True}),
    advice="A free place is at least 32 from every pocket.",
)
free.cases(
    "keeps clear of balls",
    _places({(319.5, 100): False, (320, 100): True, (590, 310): False, (205, 200): True}),
    advice="A free place is at least 20 from every ball that is alive.",
    mistakes=[
        Mistake(
            "counts-potted",
            "The ball near this place is not alive, so it is not in the way.",
            lambda balls, place: all(math.dist(ball.position, place) >= 20 for ball in balls),
        )
    ],
)
