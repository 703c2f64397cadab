"""Finding and resolving every collision in a list of balls."""

from itertools import combinations
from typing import Any

from kit.checks import Mistake, NotYet, Step, call
from kit.checks.helpers.values import same
from kit.checks.pool.arrays import describe_rounded
from kit.checks.pool.arrows import moving_balls
from kit.checks.pool.stand_in_ball import Ball
from kit.games.pool.table import XY

collisions = Step("pool.collisions", "The break", takes=["check_collisions"], saves="my_collisions")

# The position and velocity of one ball, then of the other.
OVERLAPPING = (100, 100), (10, 0), (112, 109), (0, 0)
RESOLVED = (98, 98.5), (3.6, -4.8), (114, 110.5), (6.4, 4.8)
PAIRS = list(combinations(range(4), 2))
NOT_RESOLVED = Mistake(
    "not-resolved",
    "Both balls should end with the positions that separate gives, "
    "and the velocities that collide gives.",
)


def expect_pair(
    function: Any,
    seats: tuple[int, int],
    start: tuple[XY, ...],
    end: tuple[XY, ...],
    mistake: Mistake,
    in_hand: bool = False,
    dead: int | None = None,
) -> None:
    """Put two of four balls at `start`, and fail unless they, and only they, change to `end`.

    `mistake` is about whether the pair collides at all, and not about how.
    """
    others: dict[int, Any] = {n: ((300 + 50 * n, 300), (0, 0)) for n in range(4)}
    before = others | {seats[0]: start[:2], seats[1]: start[2:]}
    wanted = others | {seats[0]: end[:2], seats[1]: end[2:]}
    balls = [Ball(n, place, velocity, n != dead) for n, (place, velocity) in before.items()]
    call(function, list(balls), in_hand)
    after = {n: (ball.position, ball.velocity) for n, ball in enumerate(balls)}
    if end != start and not same(after, before):
        mistake = NOT_RESOLVED
    for n in range(4):
        if not same(after[n], wanted[n]):
            place, velocity, right_place, right_velocity = map(
                describe_rounded, after[n] + wanted[n]
            )
            yours = after[seats[0]] + after[seats[1]]
            raise NotYet(
                f"balls[{seats[0]}] was at {start[0]} with velocity {start[1]}, and "
                f"balls[{seats[1]}] at {start[2]} with velocity {start[3]}. After "
                f"check_collisions(balls, {in_hand}), balls[{n}] is at {place} with velocity "
                f"{velocity}. Expected {right_place} and {right_velocity}.",
                mistake.advice,
                moving_balls(got=yours, right=end),
                mistake.slug,
            )


@collisions.part("Two balls")
def resolves_a_pair(check_collisions: Any) -> None:
    expect_pair(check_collisions, (0, 1), OVERLAPPING, RESOLVED, NOT_RESOLVED)
    touching = (100, 100), (10, 0), (120, 100), (-4, 0)
    swapped = (100, 100), (-4, 0), (120, 100), (10, 0)
    mistake = Mistake("touching", "Centres that are exactly 20 apart count as touching.")
    expect_pair(check_collisions, (0, 1), touching, swapped, mistake)
    clear = (100, 100), (10, 0), (120.1, 100), (0, 0)
    mistake = Mistake("too-far", "These centres are more than 20 apart, so nothing should happen.")
    expect_pair(check_collisions, (0, 1), clear, clear, mistake)


@collisions.part("Every pair", needs=["Two balls"])
def meets_every_pair(check_collisions: Any) -> None:
    advice = "Any two balls can collide, wherever they are in the list."
    for seats in PAIRS:
        expect_pair(check_collisions, seats, OVERLAPPING, RESOLVED, Mistake("pair-missed", advice))
    balls = [
        Ball(2 * row + seat, (100 + 15 * seat, 100 + 100 * row), (1 - seat, 0))
        for row in range(2)
        for seat in range(2)
    ]
    call(check_collisions, list(balls), False)
    if not (balls[1].is_moving() and balls[3].is_moving()):
        message = "Two pairs collided in the same frame, but only one bounced."
        raise NotYet(message, "Every pair is dealt with in each call.", mistake="pair-missed")


@collisions.part("Potted balls", needs=["Every pair"])
def skips_potted_balls(check_collisions: Any) -> None:
    for dead in range(4):
        for seats in PAIRS:
            end = OVERLAPPING if dead in seats else RESOLVED
            advice = f"balls[{dead}] was not alive. Skip the pairs that it is in, and only those."
            expect_pair(
                check_collisions, seats, OVERLAPPING, end, Mistake("potted", advice), dead=dead
            )


@collisions.part("Ball in hand", needs=["Every pair"])
def skips_the_ball_in_hand(check_collisions: Any) -> None:
    advice = "With the cue ball in hand, skip the pairs that balls[0] is in, and only those."
    for seats in PAIRS:
        end = OVERLAPPING if 0 in seats else RESOLVED
        expect_pair(
            check_collisions, seats, OVERLAPPING, end, Mistake("in-hand", advice), in_hand=True
        )
