"""The Easy and Hard players. An AI takes (balls, group), and gives an angle and a power."""

from __future__ import annotations

import math
import random

from kit.games.pool.aim import angle_to, cut_angle, ghost_ball
from kit.games.pool.rules import legal_targets
from kit.games.pool.table import CUE, POCKETS, Balls

Stroke = tuple[float, float]  # radians, and a power from 0 to 1


def easy(balls: Balls, group: str | None, chance: random.Random) -> Stroke:
    """Roughly at any legal ball."""
    target = balls[chance.choice(legal_targets(balls, group))]
    error = math.radians(chance.uniform(-8, 8))
    return angle_to(balls[CUE], target) + error, chance.uniform(0.4, 0.6)


def hard(balls: Balls, group: str | None, chance: random.Random) -> Stroke:
    """At the ghost ball of the straightest pot, taking each ball to its nearest pocket."""
    cue, pots = balls[CUE], []
    for number in legal_targets(balls, group):
        target = balls[number]
        _, pocket = min((math.dist(target, each), each) for each in POCKETS)
        pots.append((cut_angle(cue, target, pocket), target, pocket))
    cut, target, pocket = min(pots)
    aim = ghost_ball(target, pocket) if cut < math.pi / 2 else target
    error = math.radians(chance.uniform(-0.5, 0.5))
    return angle_to(cue, aim) + error, chance.uniform(0.7, 0.9)
