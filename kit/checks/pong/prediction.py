"""The functions that work out where the ball will arrive."""

from collections.abc import Callable
from dataclasses import replace

from kit.checks import Mistake, Step
from kit.checks.helpers.mistakes import Program
from kit.checks.pong import pictures
from kit.games.pong import rules
from kit.games.pong.rules import BOTTOM, HEIGHT, TOP, WIDTH

frames = Step("pong.frames_to", "Why chasing loses", takes=["frames_to"])
unfolded = Step("pong.unfolded", "A court with no walls", takes=["unfolded_y"])
fold = Step("pong.fold", "Fold it back", takes=["fold"])
predict = Step("pong.predict", "The prediction", takes=["predict_y"])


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


TIME_MISTAKES = [
    Mistake(
        "heading-left",
        "This ball is heading left, so line_x - x and vx are both negative. "
        "The time that it takes is still positive.",
        [
            lambda x, vx, line: (line - x) / abs(vx),
            lambda x, vx, line: frames_to(x, vx, line) * (vx > 0),
        ],
    ),
    Mistake(
        "line-ignored",
        "Use line_x, and not a fixed number. The left paddle's line is 40, and the right's is 760.",
        [
            lambda x, vx, line: (760 - x) / vx,
            lambda x, vx, line: abs((760 - x) / vx),
            lambda x, vx, line: ((WIDTH if vx > 0 else 0) - x) / vx,
        ],
    ),
    Mistake(
        "backwards",
        "The time comes out negative. The distance still to go is line_x - x.",
        lambda x, vx, line: (x - line) / vx,
    ),
    Mistake(
        "whole-frames",
        "The ball gets there partway through a frame. Keep the fraction: (line_x - x) / vx.",
        [lambda x, vx, line: (line - x) // vx, lambda x, vx, line: -((x - line) // vx)],
    ),
    Mistake(
        "fixed-speed",
        "Not every ball moves 8 across in a frame. Use vx.",
        lambda x, vx, line: abs(line - x) / 8,
    ),
]

WALL_MISTAKES = [
    Mistake(
        "walls-ignored",
        "That is where the ball would be with no walls. It bounces at y = 10 and y = 490.",
        lambda y: y,
        true_of_a_stub=True,
    ),
    Mistake(
        "wrapped",
        "Your ball leaves by one wall and comes in at the other. "
        "A real one turns round: 30 past a wall becomes 30 short of the same wall.",
        [
            lambda y: TOP + (y - TOP) % 480,
            lambda y: BOTTOM - (BOTTOM - y) % 480 if y > TOP else TOP + (y - TOP) % 480,
            lambda y: y % HEIGHT,
            lambda y: y % 480,
            lambda y: y % 490,
        ],
    ),
    Mistake(
        "clamped",
        "Your ball stops at the wall. A real one bounces: 30 past it becomes 30 short of it.",
        [lambda y: max(TOP, min(y, BOTTOM)), lambda y: max(0, min(y, HEIGHT))],
    ),
    Mistake(
        "one-bounce",
        "One bounce works, but this ball makes more. Each of them is a mirroring.",
        [
            lambda y: off_top(y) if y < TOP else off_bottom(y),
            lambda y: off_top(off_bottom(y)),
            lambda y: off_bottom(off_top(y)),
        ],
    ),
    Mistake(
        "one-wall", "Only one of the walls, at 10 and 490, mirrors the ball.", [off_top, off_bottom]
    ),
    Mistake(
        "radius-forgotten",
        "The ball has a radius of 10, so its centre turns at 10 and 490, not at 0 and 500.",
        [
            lambda y: rules.fold(y, 0, HEIGHT),
            lambda y: rules.fold(y, TOP, HEIGHT),
            lambda y: rules.fold(y, 0, BOTTOM),
        ],
    ),
]


def inside(mistakes: list[Mistake], outer: Callable[[Program], Program]) -> list[Mistake]:
    """The same mistakes, each made inside a larger program that is otherwise right."""
    return [
        replace(each, like=[*map(outer, each.programs)], true_of_a_stub=False) for each in mistakes
    ]


LINE_MISTAKES = [
    *inside(TIME_MISTAKES, lambda time: lambda x, y, vx, vy, line: y + vy * time(x, vx, line)),
    Mistake(
        "start-forgotten",
        "That is how far the ball moves down. Add the y that it starts from.",
        lambda x, y, vx, vy, line: vy * frames_to(x, vx, line),
    ),
]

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
    (40, 250, 0.5, 7, 760),
    # About 250 bounces: past a likely limit on a loop, yet within Python's on recursion.
    (40, 130, 2, 333, 760),
    (760, 310, -2, -331, 40),
]


frames.cases(
    "counts the frames",
    [(400, 8, 760), (600, 5, 760), (200, -8, 40), (740, 8, 760), (45, -2, 40)],
    like=frames_to,
    advice="Divide the distance still to go, line_x - x, by the distance in one frame, vx.",
    mistakes=TIME_MISTAKES,
)

unfolded.cases(
    "follows a straight line",
    [*BALLS, (40, 250, 8, 6, 400)],
    like=straight,
    advice="Start from y, and add vy once for each frame that the ball takes to reach line_x.",
    mistakes=[
        *LINE_MISTAKES,
        Mistake(
            "folded-early",
            "That is where the ball really arrives. For this step, let it fly through the walls.",
            lambda *ball: rules.fold(straight(*ball)),
        ),
    ],
)

NEAR_A_WALL = 10, 490, 494, 6, 490.5, 9.5, 489.5, 10.5
fold.cases(
    "mirrors any y into the court",
    [(y,) for y in (370, 520, -170, 1000, -750, *NEAR_A_WALL, 970, 3220, -3950, 120_130, -119_000)],
    like=rules.fold,
    advice="Below the court, y becomes 980 - y. Above it, y becomes 20 - y. Repeat until it is in.",
    mistakes=WALL_MISTAKES,
)

HEADING_LEFT, *OTHER_LINE_MISTAKES = inside(
    LINE_MISTAKES, lambda line: lambda *ball: rules.fold(line(*ball))
)
predict.cases(
    "finds where the ball arrives",
    BALLS,
    like=lambda *ball: rules.fold(straight(*ball)),
    advice="Find the y that the ball would reach with no walls. Then fold it between 10 and 490.",
    picture=pictures.prediction,
    mistakes=[
        *inside(WALL_MISTAKES, lambda walls: lambda *ball: walls(straight(*ball))),
        replace(
            HEADING_LEFT,
            advice=f"Only balls heading right work. {HEADING_LEFT.advice}",
        ),
        *OTHER_LINE_MISTAKES,
    ],
)
