"""The Expert, who tries shots in the simulator before playing one.

It thinks in generators that yield after each trial, so that a caller can keep drawing. The number
of trials does not depend on the clock, so the choice is the same on every machine.
"""

from __future__ import annotations

import math
import random
from collections.abc import Generator, Iterator

from kit.games.pool.ai import Stroke
from kit.games.pool.aim import along, angle_to, cut_angle, first_obstacle, ghost_ball
from kit.games.pool.physics import strike
from kit.games.pool.rules import legal_targets, referee
from kit.games.pool.table import CUE, POCKETS, XY, Balls, is_free, random_free

ERROR = math.radians(0.25)
POWERS = (0.25, 0.4, 0.6, 0.9)
MOST_POTS = 10
SWEEP = 180
FINALISTS = 8
WORTH = {"win": 10, "continue": 2, "pass": 0, "foul": -2, "lose": -20}


def clear_pots(balls: Balls, cue: XY, group: str | None) -> list[tuple[float, float]]:
    """The ease, from 0 to 1, and the angle of each pot that nothing blocks. Easiest first."""
    pots = []
    for number in legal_targets(balls, group):
        target = balls[number]
        for pocket in POCKETS:
            cut, angle = cut_angle(cue, target, pocket), angle_to(cue, ghost_ball(target, pocket))
            if (
                cut < math.radians(80)
                and first_obstacle(balls, cue, angle)[1] == number
                and first_obstacle(balls, target, angle_to(target, pocket), number)[1] is None
            ):
                length = math.dist(cue, target) * math.dist(target, pocket)
                pots.append((math.cos(cut) / (1 + length / 40_000), angle))
    return sorted(pots, reverse=True)


def worth(balls: Balls, group: str | None, stroke: Stroke) -> float:
    """How good a stroke turns out: its result, and then how easy the next pot would be."""
    roll = strike(balls, *stroke)
    outcome = referee(balls, roll, group)
    if outcome.result != "continue":
        return WORTH[outcome.result]
    following = clear_pots(roll.balls, roll.balls[CUE], outcome.group)
    return WORTH["continue"] + (0.5 + following[0][0] if following else 0)


def choose(balls: Balls, group: str | None, chance: random.Random) -> Generator[None, None, Stroke]:
    """The stroke that does best on average over the Expert's own small aiming error."""
    tried: list[tuple[float, Stroke]] = []

    def attempt(strokes: list[Stroke]) -> Iterator[None]:
        for stroke in strokes:
            tried.append((worth(balls, group, stroke), stroke))
            yield

    pots = clear_pots(balls, balls[CUE], group)[:MOST_POTS]
    yield from attempt([(angle, power) for _, angle in pots for power in POWERS])
    if all(value < WORTH["continue"] for value, _ in tried):
        # Nothing is on: look for a way off a cushion or another ball, or at least for no foul.
        direct = [angle_to(balls[CUE], balls[n]) for n in legal_targets(balls, group)]
        around = [math.tau * step / SWEEP for step in range(SWEEP)]
        yield from attempt([(angle, 0.6) for angle in direct + around])
    finalists = sorted(tried, key=lambda each: -each[0])[:FINALISTS]
    totals = []
    for value, (angle, power) in finalists:
        for share in (-1, -0.5, 0.5, 1):
            value += worth(balls, group, (angle + share * ERROR, power))
            yield
        totals.append((value, angle, power))
    _, angle, power = max(totals)
    return angle + chance.uniform(-ERROR, ERROR), power


def choose_place(
    balls: Balls, group: str | None, chance: random.Random
) -> Generator[None, None, XY]:
    """Where to put a ball in hand: close behind a short pot, a little off its line."""
    places = [(0.0, random_free(balls, chance))]
    for number in legal_targets(balls, group):
        for pocket in POCKETS:
            ghost = ghost_ball(balls[number], pocket)
            for turn in (-0.3, 0.3):
                place = along(ghost, angle_to(pocket, ghost) + turn, 60)
                if is_free(balls, place) and (pots := clear_pots(balls, place, group)):
                    places.append((pots[0][0], place))
                yield
    best = []
    for ease, place in sorted(places, reverse=True)[:FINALISTS]:
        angles = [angle for _, angle in clear_pots(balls, place, group)[:1]]
        values = [worth({CUE: place, **balls}, group, (a, p)) for a in angles for p in POWERS[:2]]
        best.append((max(values, default=-math.inf), ease, place))
        yield
    return max(best)[2]
