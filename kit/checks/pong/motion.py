"""The functions that move, bounce and serve the ball."""

import ast
from collections import Counter
from collections.abc import Sequence
from numbers import Real
from typing import Any

from kit.checks import Mistake, NotYet, Step, expect_answer
from kit.checks.helpers.boxes import Box
from kit.checks.helpers.calls import blame_call
from kit.checks.helpers.shapes import ball_at
from kit.checks.helpers.sketch import Sketch
from kit.checks.helpers.values import describe, plain
from kit.demos.pong_court import court
from kit.graphics import GraphWin

velocity = Step("pong.velocity", "Velocity", takes=["advance"], saves="my_advance")
wall = Step("pong.wall", "The walls", takes=["in_wall"], saves="my_wall")
turn = Step("pong.turn", "Stuck in the wall", takes=["turn"], saves="my_turn")
overshoot = Step("pong.overshoot", "The overshoot", takes=["mirror"], saves="my_mirror")
serve = Step("pong.serve", "The serve", takes=["serve_velocity"], in_order=True)

RADIUS_FORGOTTEN = "y is the ball's centre. With radius 10, it meets the walls at 10 and 490."
CLAMPED = "That puts the ball on the line, and loses the overshoot. 4 past should become 4 inside."


def two_numbers(function: Any, name: str) -> tuple[float, float]:
    """What a function with no arguments returns, which must be a pair of numbers."""
    got = plain(expect_answer(function))
    if isinstance(got, list | tuple) and len(got) == 2 and all(isinstance(n, Real) for n in got):
        return got[0], got[1]
    message = f"{name}() returned {describe(got)}, but it should return two numbers."
    raise NotYet(message, "That is a pair, as in: return a, b", mistake="not-a-pair")


velocity.cases(
    "gives the next position",
    {(400, 250, 8, 6): (408, 256), (100, 300, -8, 5): (92, 305), (30, 70, 2, -7.5): (32, 62.5)},
    advice="Return the new x, then the new y.",
    mistakes=[
        Mistake("swapped", "vx goes with x, and vy with y.", lambda x, y, vx, vy: (x + vy, y + vx)),
        Mistake(
            "upside-down",
            "Add vy. A ball that is going up already has a negative vy.",
            lambda x, y, vx, vy: (x + vx, y - vy),
        ),
        Mistake(
            "not-a-pair", "Return both numbers, with a comma between.", lambda x, y, vx, vy: x + vx
        ),
    ],
)


def near_a_wall(y: float, *_: float) -> GraphWin:
    """A close-up of a ball and the wall that it is nearer to."""
    win = court()
    ball_at(win, 200, y, 10)
    line = 10 if y < 250 else 490
    view = Box(20, min(y, line) - 50, 380, max(y, line) + 50)
    sketch = Sketch(win, view)
    sketch.outline(Box(20, line, 380, line))
    return sketch.label(300, y, f"ball: y = {y:g}").label(85, line, f"limit: {line}").win


wall.cases(
    "minds both walls",
    [(y,) for y in (494, 6, 490.5, 9.5, 510, -10, 250, 250.5, 489, 11, 490, 10)],
    like=lambda y: y < 10 or y > 490,
    advice="The ball is in a wall when y is less than 10 or more than 490.",
    picture=near_a_wall,
    mistakes=[
        Mistake("radius-forgotten", RADIUS_FORGOTTEN, lambda y: y < 0 or y > 500),
        Mistake("one-wall", "There is a wall at the top as well.", lambda y: y > 490),
        Mistake(
            "and-for-or",
            "No ball is in both walls at once: use or, not and.",
            lambda y: y < 10 and y > 490,
            written_with=ast.And,
        ),
        Mistake(
            "touching", "Just touching does not count: use < and >.", lambda y: y <= 10 or y >= 490
        ),
    ],
)


def turned(y: float, vy: float, top: float = 10, bottom: float = 490) -> float:
    return abs(vy) if y < top else -abs(vy) if y > bottom else vy


ENTERING = [(494, 7), (6, -5), (490.5, 8), (9.5, -8), (503, 14), (-2, -13)]
LEAVING = [(494, -3), (6, 2.5)]
CLEAR = [(250, 6), (250, -6), (490, 9), (10, -9)]

turn.cases(
    "heads back into the court",
    ENTERING + LEAVING + CLEAR,
    like=turned,
    advice="In the top wall, head down. In the bottom wall, head up. Otherwise keep vy.",
    picture=near_a_wall,
    mistakes=[
        Mistake(
            "stuck-in-wall",
            "This ball was already on its way out. Turn it again and it sticks in the wall. "
            "abs(vy) is always downward, and -abs(vy) always upward.",
            lambda y, vy: vy if 10 <= y <= 490 else -vy,
        ),
        Mistake(
            "upside-down",
            "y grows downward, so leaving the top wall takes a positive vy.",
            lambda y, vy: -abs(vy) if y < 10 else abs(vy) if y > 490 else vy,
        ),
        Mistake("radius-forgotten", RADIUS_FORGOTTEN, lambda y, vy: turned(y, vy, 0, 500)),
    ],
)

overshoot.cases(
    "mirrors the overshoot",
    [(y,) for y in (494, 3, 490.5, 9.5, 503, -2, 250, 10, 490, 10.5, 489.5)],
    like=lambda y: 20 - y if y < 10 else 980 - y if y > 490 else y,
    advice="Work out how far y is past 10 or 490, and go that far the other way from the line.",
    picture=near_a_wall,
    mistakes=[
        Mistake("clamped", CLAMPED, lambda y: max(10, min(y, 490))),
        Mistake("radius-forgotten", RADIUS_FORGOTTEN, lambda y: min(abs(y), 1000 - y)),
        Mistake("one-wall", "Mirror at the top as well: 3 becomes 17.", lambda y: min(y, 980 - y)),
    ],
)


def expect_speeds(serves: Sequence[tuple[float, float]]) -> None:
    """Fail unless these serves are 8 across, and spread from 5 to 9 up or down."""
    for vx, vy in serves:
        if abs(vx) != 8 or not 5 <= abs(vy) <= 9:
            blame_call("serve_velocity", list(serves).index((vx, vy)))
            raise NotYet(
                f"One serve had vx = {vx:g} and vy = {vy:g}.",
                advice="vx is 8 or -8. vy is from 5 to 9, or from -9 to -5. "
                "Every serve must be within those limits.",
                mistake="wrong-speed",
            )
    speeds = [abs(vy) for _, vy in serves]
    if min(speeds) > 5.5 or max(speeds) < 8.5:
        raise NotYet(
            f"In {len(serves)} serves, the speed up or down only went from {min(speeds):.1f} "
            f"to {max(speeds):.1f}. Expected 5 to 9.",
            advice="Each serve should choose its own speed, from that whole range.",
            mistake="narrow-serve",
        )


def expect_directions(serves: Sequence[tuple[float, float]]) -> None:
    """Fail unless about a quarter of these serves go each way."""
    counts = Counter((vx > 0, vy > 0) for vx, vy in serves)
    ways = {
        f"{'down' if down else 'up'} and {'right' if right else 'left'}": counts[right, down]
        for right in (False, True)
        for down in (False, True)
    }
    rarest = min(ways, key=ways.__getitem__)
    if ways[rarest] > 0.19 * len(serves):
        return
    win = court()
    for number, (vx, vy) in enumerate(serves[:200]):
        frames = 8 + number % 18
        ball_at(win, 400 + vx * frames, 250 + vy * frames, 4)
    message = f"Of {len(serves)} serves, {ways[rarest]} went {rarest}. Expected about a quarter."
    advice = "Each serve should choose left or right, and separately up or down."
    raise NotYet(message, advice, win, "uneven-serve" if ways[rarest] else "direction-missing")


@serve.part("has the right speeds")
def serves_at_the_right_speeds(serve_velocity: Any) -> None:
    expect_speeds([two_numbers(serve_velocity, "serve_velocity") for _ in range(1000)])


@serve.part("goes all four ways")
def serves_every_way(serve_velocity: Any) -> None:
    expect_directions([two_numbers(serve_velocity, "serve_velocity") for _ in range(1000)])
