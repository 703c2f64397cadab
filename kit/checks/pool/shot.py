"""Rolling one whole shot, and what the referee is told about it."""

import copy
from typing import Any

from kit.checks import Case, Mistake, NotYet, Step, call, expect_answer
from kit.checks.helpers.values import describe, same
from kit.checks.pool.arrays import describe_rounded
from kit.checks.pool.stand_in_ball import Ball
from kit.games.pool.rules import Shot
from kit.games.pool.table import kind

moving = Step("pool.moving", "Find the bug", takes=["anything_moving"], saves="my_moving")
on_eight = Step("pool.on_eight", "On the 8", takes=["on_the_eight"], saves="my_on_eight")
nudge = Step("pool.nudge", "Small steps", takes=["nudge"], in_order=True)
first_moving = Step("pool.first_moving", "What was hit first?", takes=["first_moving"])
roll = Step("pool.roll", "Roll it", takes=["roll"], saves="my_roll", in_order=True)


def _row(numbers: tuple[int, ...], rolling: tuple[int, ...]) -> list[Ball]:
    return [
        Ball(number, (100 + 50 * index, 200), (0, -2) if number in rolling else (0, 0))
        for index, number in enumerate(numbers)
    ]


@moving.part("knows when the shot is over")
def waits_for_every_ball(anything_moving: Any) -> None:
    for rolling in (0, 3, 8), (), (0, 3), (0,), (3,), (8,), (0, 8):
        got = expect_answer(anything_moving, _row((0, 3, 8), rolling))
        if not same(got, bool(rolling)):
            raise NotYet(
                f"Of the balls 0, 3 and 8, {len(rolling)} were moving, "
                f"but anything_moving returned {describe(got)}.",
                "It should be True if any ball is moving, and False if none is.",
            )


on_eight.cases(
    "only when the group is cleared",
    [
        Case([0, 8, 11], "solid", returns=True),
        Case([0, 8, 11], "stripe", returns=False),
        Case([0, 7, 8], "solid", returns=False),
        Case([0, 7, 8], "stripe", returns=True),
        Case([0, 8, 9], "stripe", returns=False),
        Case([8, 1, 0], "solid", returns=False),
    ],
    advice="A player is on the 8 when no ball of their own group is left.",
    keep_arguments=True,
)
on_eight.cases(
    "never on an open table",
    [Case([0, 3, 8, 11], None, returns=False)],
    advice="While the group is None, nobody is on the 8.",
)

first_moving.cases(
    "names the ball that was hit",
    [
        Case(_row((0, 3, 8, 11, 1), rolling))
        for rolling in ((0, 3), (0, 11), (8,), (0, 1), (0, 3, 11), (0,), ())
    ],
    like=lambda balls: next((kind(b.number) for b in balls[1:] if b.is_moving()), None),
    advice="It is the kind of the first moving ball other than the cue ball, or else None.",
    mistakes=[
        Mistake(
            "counts-cue-ball",
            "The cue ball is moving too, but it does not count.",
            lambda balls: next((kind(b.number) for b in balls if b.is_moving()), None),
        )
    ],
)


def _expect_nudge(answer: Any, balls: list[Ball], part: float, after: Any, advice: str) -> None:
    before = copy.deepcopy(balls)
    call(answer, balls, part)
    for old, ball, right in zip(before, balls, after, strict=True):
        if not same((ball.position, ball.velocity), right):
            raise NotYet(
                f"Ball {ball.number} was at {describe(old.position)} with velocity "
                f"{describe(old.velocity)}. After nudge(balls, {part}) it is at "
                f"{describe_rounded(ball.position)} with velocity "
                f"{describe_rounded(ball.velocity)}. Expected {right[0]} and {right[1]}.",
                advice,
            )


@nudge.part("moves each ball a little")
def moves_by_a_part(answer: Any) -> None:
    balls = [Ball(0, (100, 100), (10, -5)), Ball(3, (300, 200), (0, 20))]
    after = ((101, 99.5), (10, -5)), ((300, 202), (0, 20))
    _expect_nudge(answer, balls, 0.1, after, "It moves by its velocity times part, unslowed.")


@nudge.part("bounces off cushions")
def bounces(answer: Any) -> None:
    balls, after = [Ball(0, (789, 100), (8, 4))], [((790, 101), (-8, 4))]
    _expect_nudge(answer, balls, 0.25, after, "This move ends in a cushion.")


@nudge.part("lets balls collide")
def collides(answer: Any) -> None:
    balls = [Ball(0, (100, 100), (4, 0)), Ball(3, (122, 100), (-8, 0))]
    after = ((100.5, 100), (-8, 0)), ((120.5, 100), (4, 0))
    _expect_nudge(answer, balls, 0.25, after, "These two collide, once both have moved.")


@nudge.part("leaves potted balls alone")
def skips_potted_balls(answer: Any) -> None:
    balls = [Ball(0, (100, 100)), Ball(3, (400, 5), alive=False)]
    after = ((100, 100), (0, 0)), ((400, 5), (0, 0))
    _expect_nudge(answer, balls, 0.5, after, "This ball is not alive.")


class _Watched(Ball):
    """Remembers where it was last shown."""

    shown: Any = None

    def show(self) -> None:
        self.shown = tuple(self.position)


@roll.part("rolls to a stop", seconds=3)
def rolls_to_a_stop(answer: Any) -> None:
    ball = _Watched(0, (100, 200), (3, 0))
    call(answer, [ball, Ball(3, (600, 100)), Ball(8, (600, 300))], "solid", False)
    if not same(ball.position, (296.7, 200), 0.1):
        raise NotYet(
            "A ball that left (100, 200) with velocity (3, 0) ended at "
            f"{describe_rounded(ball.position)}. Expected about (296.7, 200).",
            "The pieces of a frame add up to one whole frame, and then friction acts once.",
        )
    if not same(ball.shown, ball.position):
        message = "The ball rolled, but was not shown where it stopped."
        raise NotYet(message, "Each ball is shown in each frame.", mistake="not-shown")


# What happens, the cue ball's place and velocity, the other balls, and the referee's notes.
_SHOTS: list[tuple[str, Any, Any, dict[int, Any], Shot]] = [
    ("The cue ball hits only a cushion", (700, 200), (3, 0), {3: (99, 99)}, Shot(group="solid")),
    (
        "The cue ball taps a stripe into a solid, far from any cushion",
        (200, 200),
        (2, 0),
        {3: (270, 200), 11: (230, 200)},
        Shot("stripe", is_break=True),
    ),
    (
        "The cue ball knocks a solid off a cushion",
        (700, 200),
        (2, 0),
        {3: (740, 200)},
        Shot("solid", cushion=True, group="stripe", on_eight=True),
    ),
    (
        "The cue ball pots the last solid",
        (400, 300),
        (0, 3),
        {3: (400, 340)},
        Shot("solid", ("solid",), group="solid"),
    ),
]


@roll.part("tells the referee what happened", seconds=5)
def takes_notes(answer: Any) -> None:
    for story, place, velocity, others, right in _SHOTS:
        balls = [Ball(0, place, velocity), Ball(8, (600, 60))]
        balls += [Ball(number, at) for number, at in others.items()]
        got = expect_answer(answer, balls, right.group, right.is_break)
        if not isinstance(got, Shot):
            raise NotYet(f"roll returned {describe(got)}.", "It should return a Shot.")
        for name, found, wanted in zip(Shot._fields, got, right, strict=True):
            if not same(found, wanted):
                raise NotYet(
                    f"{story}, and the shooter's group is {right.group!r}. "
                    f"Your shot.{name} is {describe(found)}, but it should be {wanted!r}.",
                    "on_eight is from before the shot, first_hit never changes once it is set, "
                    "and a cushion counts only after the first hit.",
                )
