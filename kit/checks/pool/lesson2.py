"""The steps around the collision itself: its geometry, its totals, and a table of balls."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Any

import numpy as np

from kit.checks import NotYet, Step, call
from kit.checks.pool.arrows import Case, close, expect_vectors, result, rounded, said, side_by_side
from kit.demos.pool_vectors import floats
from kit.graphics import GraphWin

normal = Step("pool.normal", "The normal", takes=["normal"])
dot = Step("pool.dot", "The dot product", takes=["dot"])
closing = Step("pool.closing", "Closing speed", takes=["closing_speed"])
totals = Step("pool.totals", "Momentum and energy", takes=["momentum", "energy"])
separate = Step("pool.separate", "Overlap", takes=["separate"])
collisions = Step("pool.collisions", "The break", takes=["check_collisions"], saves="my_collisions")


def _direction(p1: Any, p2: Any) -> Any:
    return (p2 - p1) / np.hypot(*(p2 - p1))


@normal.part("Points from ball 1 to ball 2")
def points_at_the_second(normal: Any) -> None:
    table = [
        (((100, 100), (116, 112)), (0.8, 0.6)),
        (((300, 200), (295, 212)), (-5 / 13, 12 / 13)),
        (((50, 80), (50, 79.5)), (0, -1)),
        (((50, 80), (49, 80)), (-1, 0)),
    ]
    mistakes = {
        "normal-not-unit": (lambda a, b: b - a, "That is the right direction. Make its length 1."),
        "backwards": (lambda a, b: _direction(b, a), "From ball 1 to ball 2 is p2 - p1."),
        "assumes-touching": (lambda a, b: (b - a) / 20, "They may not be 20 apart. Use unit."),
    }
    expect_vectors(normal, table, "Make a unit vector from p2 - p1.", mistakes)


@normal.part("Centres in the same place", needs=["Points from ball 1 to ball 2"])
def has_a_way_out(normal: Any) -> None:
    advice = "If the length of p2 - p1 is 0, return np.array([1.0, 0.0])."
    expect_vectors(normal, [(((50, 80), (50, 80)), (1, 0))], advice, slug="zero-length")


@dot.part("Multiplies and adds")
def multiplies_and_adds(dot: Any) -> None:
    table = [(((10, 0), (0.8, 0.6)), 8), (((2, 3), (5, -7)), -11), (((3, 4), (-4, 3)), 0)]
    mistakes = {
        "sign-lost": (lambda a, b: abs(a @ b), "Keep the sign: it says which way."),
        "parts-mixed": (lambda a, b: a @ b[::-1], "Multiply x by x, and y by y."),
    }
    expect_vectors(dot, table, "Multiply x by x and y by y, and add the two.", mistakes)


@closing.part("Measures along the normal")
def measures_along_the_normal(closing_speed: Any) -> None:
    table = [
        (((100, 100), (10, 0), (116, 112), (0, 0)), 8),
        (((100, 100), (5, 1), (119, 100), (3, 7)), 2),
        (((300, 200), (1, -2), (288, 216), (-4, 3)), -7),
    ]
    mistakes = {
        "backwards": (
            lambda p1, v1, p2, v2: (v2 - v1) @ _direction(p1, p2),
            "The sign is reversed. Use v1 - v2, and the normal from ball 1 to ball 2.",
        ),
        "one-ball": (
            lambda p1, v1, p2, v2: v1 @ _direction(p1, p2),
            "Ball 2 may be moving too. Use v1 - v2.",
        ),
        "normal-not-unit": (
            lambda p1, v1, p2, v2: (v1 - v2) @ (p2 - p1),
            "Use the normal, whose length is 1, in place of p2 - p1.",
        ),
    }
    expect_vectors(closing_speed, table, "Take the dot product of v1 - v2 and n.", mistakes)


_CROWDS = [(3, 4), (-1, 2)], [(0.5, -2)], [(1, 0), (0, 6), (-3, -4)]


@totals.part("momentum")
def adds_velocities(momentum: Any, energy: Any) -> None:
    table = [((crowd,), np.sum(crowd, axis=0)) for crowd in _CROWDS]
    expect_vectors(momentum, table, "Start from (0, 0), add every vector, and then return.")


@totals.part("energy")
def adds_energies(momentum: Any, energy: Any) -> None:
    table = [((crowd,), np.square(crowd).sum() / 2) for crowd in _CROWDS]
    mistakes = {
        "half-forgotten": (lambda vs: np.square(vs).sum(), "Take half of each speed squared."),
        "not-squared": (lambda vs: np.hypot(*np.transpose(vs)).sum() / 2, "Square each speed."),
    }
    expect_vectors(energy, table, "Add length(v) ** 2 / 2 for every v.", mistakes)


def _places(case: Case, got: Any, right: Any) -> GraphWin:
    return side_by_side((got, np.zeros((2, 2))), (right, np.zeros((2, 2))))


@separate.part("Pushes overlapping balls apart")
def pushes_apart(separate: Any) -> None:
    def by(first: float, second: float) -> Any:
        def wrong(p1: Any, p2: Any) -> Any:
            overlap = 20 * _direction(p1, p2) - (p2 - p1)
            return p1 - first * overlap, p2 + second * overlap

        return wrong

    table = [
        (((100, 100), (108, 106)), ((96, 97), (112, 109))),
        (((50, 80), (50, 60.5)), ((50, 80.25), (50, 60.25))),
    ]
    mistakes = {
        "whole-overlap": (by(1, 1), "Each ball moves by only half of the overlap."),
        "backwards": (by(-0.5, -0.5), "The normal points at ball 2, so ball 1 goes against it."),
    }
    advice = "Move each ball away from the other, by half of the overlap times the normal."
    expect_vectors(separate, table, advice, mistakes, _places)
    together = (50, 80), (50, 80)
    got = result(separate, together, (2, 2))
    if not close(np.hypot(*(got[0] - got[1])), 20):
        raise NotYet(
            f"{said(separate, together, got)}, but the centres should end 20 apart.",
            "Push along normal(p1, p2), which gives a direction even for two balls in one place.",
            mistake="same-place",
        )


@separate.part("Leaves other balls alone")
def never_pulls(separate: Any) -> None:
    cases = ((100, 100), (130, 100)), ((100, 100), (116, 112)), ((100, 100), (100, 120.5))
    advice = "These do not overlap. Unless the overlap is above 0, return p1, p2."
    table = [(case, case) for case in cases]
    expect_vectors(separate, table, advice, picture=_places, slug="pulled-back")


@dataclass(eq=False)
class Ball:
    """The learner's Ball, without a picture, so that a fault in theirs costs nothing here."""

    number: int
    position: Any
    velocity: Any
    alive: bool = True

    def show(self) -> None:
        """There is nothing to draw, but an answer may well ask."""

    def is_moving(self) -> bool:
        return bool(np.any(self.velocity))


# The position and velocity of one ball, then of the other.
OVERLAPPING = (100, 100), (10, 0), (112, 109), (0, 0)
RESOLVED = (98, 98.5), (3.6, -4.8), (114, 110.5), (6.4, 4.8)
PAIRS = list(combinations(range(4), 2))


def expect_pair(
    function: Any,
    seats: tuple[int, int],
    start: Case,
    end: Case,
    slug: str,
    advice: str,
    in_hand: bool = False,
    dead: Sequence[int] = (),
) -> None:
    """Put two of four balls at `start`, and fail unless they, and only they, change to `end`."""
    balls = [Ball(n, floats((300 + 50 * n, 300)), floats((0, 0)), n not in dead) for n in range(4)]
    wanted = [(floats(ball.position), floats(ball.velocity)) for ball in balls]
    for seat, at in zip(seats, (0, 2), strict=True):
        balls[seat].position, balls[seat].velocity = map(floats, start[at : at + 2])
        wanted[seat] = end[at : at + 2]
    call(function, list(balls), in_hand)
    for ball, right in zip(balls, wanted, strict=True):
        if not close((ball.position, ball.velocity), right):
            pair = [balls[seat] for seat in seats]
            yours = [each.position for each in pair], [each.velocity for each in pair]
            raise NotYet(
                f"balls[{seats[0]}] was at {start[0]} with velocity {start[1]}, and "
                f"balls[{seats[1]}] at {start[2]} with velocity {start[3]}. After "
                f"check_collisions(balls, {in_hand}), balls[{ball.number}] is at "
                f"{rounded(ball.position)} with velocity {rounded(ball.velocity)}. "
                f"Expected {rounded(right[0])} and {rounded(right[1])}.",
                advice,
                side_by_side(yours, (end[::2], end[1::2])),
                slug,
            )


@collisions.part("Two balls")
def resolves_a_pair(check_collisions: Any) -> None:
    advice = (
        "Store what separate returns in both positions. Then store in both velocities what "
        "collide(a.position, a.velocity, b.position, b.velocity) returns."
    )
    expect_pair(check_collisions, (0, 1), OVERLAPPING, RESOLVED, "not-resolved", advice)
    touching = (100, 100), (10, 0), (120, 100), (-4, 0)
    swapped = (100, 100), (-4, 0), (120, 100), (10, 0)
    advice = "Centres that are exactly 20 apart count as touching."
    expect_pair(check_collisions, (0, 1), touching, swapped, "touching", advice)
    clear = (100, 100), (10, 0), (120.1, 100), (0, 0)
    advice = "These centres are more than 20 apart, so nothing should happen."
    expect_pair(check_collisions, (0, 1), clear, clear, "too-far", advice)


@collisions.part("Every pair", needs=["Two balls"])
def meets_every_pair(check_collisions: Any) -> None:
    advice = "Do your loops reach every pair? j runs from i + 1 to the end of the list."
    for seats in PAIRS:
        expect_pair(check_collisions, seats, OVERLAPPING, RESOLVED, "pair-missed", advice)
    balls = [
        Ball(2 * row + seat, floats((100 + 15 * seat, 100 + 100 * row)), floats((1 - seat, 0)))
        for row in range(2)
        for seat in range(2)
    ]
    call(check_collisions, list(balls), False)
    if not (balls[1].is_moving() and balls[3].is_moving()):
        message = "Two pairs collided in the same frame, but only one bounced."
        raise NotYet(message, "Do not return or break after a collision.", mistake="pair-missed")


@collisions.part("Potted balls", needs=["Every pair"])
def skips_potted_balls(check_collisions: Any) -> None:
    for dead in range(4):
        for seats in PAIRS:
            end = OVERLAPPING if dead in seats else RESOLVED
            advice = f"balls[{dead}] was not alive. Skip the pairs that it is in, and only those."
            expect_pair(check_collisions, seats, OVERLAPPING, end, "potted", advice, dead=[dead])


@collisions.part("Ball in hand", needs=["Every pair"])
def skips_the_ball_in_hand(check_collisions: Any) -> None:
    advice = "With the cue ball in hand, skip the pairs that balls[0] is in, and only those."
    for seats in PAIRS:
        end = OVERLAPPING if 0 in seats else RESOLVED
        expect_pair(check_collisions, seats, OVERLAPPING, end, "in-hand", advice, in_hand=True)
