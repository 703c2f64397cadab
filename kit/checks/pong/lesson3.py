"""The steps of "An AI of your own" that work out where the ball will arrive."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from kit.checks import Step, call
from kit.checks.helpers import cases
from kit.checks.pong import pictures
from kit.games.pong import rules
from kit.games.pong.rules import BOTTOM, HEIGHT, TOP, WIDTH

frames = Step("pong.frames_to", "Why chasing loses", takes=["frames_to"])
unfolded = Step("pong.unfolded", "A court with no walls", takes=["unfolded_y"])
fold = Step("pong.fold", "Fold it back", takes=["fold"])
predict = Step("pong.predict", "The prediction", takes=["predict_y"])

Program = Callable[..., float]
# By slug: the programs that make a mistake, each in its own way, and the advice for it.
Slips = Mapping[str, tuple[Sequence[Program], str]]


def expect_like(
    function: Any,
    right: Program,
    inputs: Sequence[tuple[float, ...]],
    advice: str,
    slips: Slips,
    picture: Callable[..., Any] | None = None,
) -> None:
    """Compare with `right`, and name a slip if one of its programs gives all the same answers."""
    answers = {case: call(function, *case) for case in inputs}
    mistakes = {
        slug: (wrong, text)
        for slug, (programs, text) in slips.items()
        for wrong in programs
        if cases.explains(wrong, answers)
    }
    drawing = (lambda *case: picture(*case, answers[case])) if picture else None
    cases.expect_cases(function, {case: right(*case) for case in inputs}, advice, mistakes, drawing)


def frames_to(x: float, vx: float, line_x: float) -> float:
    """The time until the ball is at `line_x`."""
    return (line_x - x) / vx


def straight(x: float, y: float, vx: float, vy: float, line_x: float) -> float:
    """The ball's y at `line_x`, if there were no walls."""
    return y + vy * frames_to(x, vx, line_x)


def off_top(y: float) -> float:
    """One bounce off the top wall, if `y` is past it."""
    return max(y, 2 * TOP - y)


def off_bottom(y: float) -> float:
    """One bounce off the bottom wall, if `y` is past it."""
    return min(y, 2 * BOTTOM - y)


TIME_SLIPS: Slips = {
    "heading-left": (
        [
            lambda x, vx, line: (line - x) / abs(vx),
            lambda x, vx, line: frames_to(x, vx, line) * (vx > 0),
        ],
        "This ball is heading left, so line_x - x and vx are both negative. "
        "Keep both minus signs: they cancel when you divide.",
    ),
    "line-ignored": (
        [
            lambda x, vx, line: (760 - x) / vx,
            lambda x, vx, line: abs((760 - x) / vx),
            lambda x, vx, line: ((WIDTH if vx > 0 else 0) - x) / vx,
        ],
        "Use line_x, and not a fixed number. The left paddle's line is 40, and the right's is 760.",
    ),
    "backwards": (
        [lambda x, vx, line: (x - line) / vx],
        "The time comes out negative. The distance still to go is line_x - x.",
    ),
    "whole-frames": (
        [lambda x, vx, line: (line - x) // vx, lambda x, vx, line: -((x - line) // vx)],
        "The ball gets there partway through a frame. Keep the fraction: (line_x - x) / vx.",
    ),
    "fixed-speed": (
        [lambda x, vx, line: abs(line - x) / 8],
        "Not every ball moves 8 across in a frame. Use vx.",
    ),
}

WALL_SLIPS: Slips = {
    "walls-ignored": (
        [lambda y: y],
        "That is where the ball would be with no walls. Mirror it back at y = 10 and y = 490.",
    ),
    "wrapped": (
        [
            lambda y: TOP + (y - TOP) % 480,
            lambda y: BOTTOM - (BOTTOM - y) % 480 if y > TOP else TOP + (y - TOP) % 480,
            lambda y: y % HEIGHT,
            lambda y: y % 480,
            lambda y: y % 490,
        ],
        "Your ball leaves by one wall and comes in at the other. "
        "A real one turns round: 30 past a wall becomes 30 short of the same wall.",
    ),
    "clamped": (
        [lambda y: max(TOP, min(y, BOTTOM)), lambda y: max(0, min(y, HEIGHT))],
        "Your ball stops at the wall. A real one bounces: 30 past it becomes 30 short of it.",
    ),
    "one-bounce": (
        [
            lambda y: off_top(y) if y < TOP else off_bottom(y),
            lambda y: off_top(off_bottom(y)),
            lambda y: off_bottom(off_top(y)),
        ],
        "One bounce works, but this ball makes more. Keep mirroring while y is outside the court.",
    ),
    "one-wall": ([off_top, off_bottom], "Only one of your walls works. Mirror at 10 and at 490."),
    "radius-forgotten": (
        [
            lambda y: rules.fold(y, 0, HEIGHT),
            lambda y: rules.fold(y, TOP, HEIGHT),
            lambda y: rules.fold(y, 0, BOTTOM),
        ],
        "The ball has a radius of 10, so its centre turns at 10 and 490, not at 0 and 500.",
    ),
}


def within(slips: Slips, outer: Callable[[Program], Program]) -> Slips:
    """The same slips, each made inside a larger program that is otherwise right."""
    return {slug: ([*map(outer, programs)], text) for slug, (programs, text) in slips.items()}


LINE_SLIPS: Slips = {
    **within(TIME_SLIPS, lambda time: lambda x, y, vx, vy, line: y + vy * time(x, vx, line)),
    "start-forgotten": (
        [lambda x, y, vx, vy, line: vy * frames_to(x, vx, line)],
        "That is how far the ball moves down. Add the y that it starts from.",
    ),
}
PREDICTION_SLIPS: Slips = {
    **within(WALL_SLIPS, lambda walls: lambda *ball: walls(straight(*ball))),
    **within(LINE_SLIPS, lambda line: lambda *ball: rules.fold(line(*ball))),
}

# None bounces in its last frame, where two fair ways to interpolate would disagree.
BALLS = [
    (600, 250, 8, 6, 760),
    (400, 250, 8, 6, 760),
    (400, 100, 8, -6, 760),
    (40, 460, 8, 6, 760),
    (40, 60, 8, -9, 760),
    (400, 250, -8, -6, 40),
    (760, 400, -8, 9, 40),
    (200, 300, -8, 5, 40),
    (300, 120, 8, 0, 760),
    (404, 200, 8, 7.5, 760),
    (333, 310, -5, -7, 40),
    (100, 250, 2, 9, 760),
    (700, 30, -3, -17, 40),
    (680, 425, 8, 7, 760),
    (120, 75, -8, -7, 40),
]


@frames.part("counts the frames")
def divides_distance_by_speed(answer: Any) -> None:
    inputs = [(400, 8, 760), (600, 5, 760), (200, -8, 40), (740, 8, 760), (45, -2, 40)]
    advice = "Divide the distance still to go, line_x - x, by the distance in one frame, vx."
    expect_like(answer, frames_to, inputs, advice, TIME_SLIPS)


@unfolded.part("follows a straight line")
def goes_through_the_walls(unfolded_y: Any) -> None:
    folded: Slips = {
        "folded-early": (
            [lambda *ball: rules.fold(straight(*ball))],
            "That is where the ball really arrives. For this step, let it fly through the walls.",
        )
    }
    advice = "Start from y, and add vy once for each frame that the ball takes to reach line_x."
    inputs = [*BALLS, (40, 250, 8, 6, 400)]
    expect_like(unfolded_y, straight, inputs, advice, {**LINE_SLIPS, **folded})


@fold.part("mirrors any y into the court")
def bounces_as_often_as_it_takes(answer: Any) -> None:
    heights = [
        370,
        520,
        -170,
        1000,
        -750,
        10,
        490,
        494,
        6,
        490.5,
        9.5,
        489.5,
        10.5,
        970,
        3220,
        -3950,
    ]
    advice = (
        "Below the court, y becomes 980 - y. Above it, y becomes 20 - y. Repeat until it is in."
    )
    expect_like(answer, rules.fold, [(y,) for y in heights], advice, WALL_SLIPS)


@predict.part("finds where the ball arrives")
def follows_the_ball_to_either_paddle(predict_y: Any) -> None:
    # A loop such as `while x < line_x` never starts for a ball that is heading left.
    programs, text = PREDICTION_SLIPS["heading-left"]
    text = f"Only balls heading right work. {text} In a loop, x < line_x is false from the start."
    expect_like(
        predict_y,
        lambda *ball: rules.fold(straight(*ball)),
        BALLS,
        "Find the y that the ball would reach with no walls. Then fold it between 10 and 490.",
        {**PREDICTION_SLIPS, "heading-left": (programs, text)},
        pictures.prediction,
    )
