"""The geometry of aiming."""

from __future__ import annotations

import math

from kit.games.pool.physics import contact_time, normal
from kit.games.pool.table import CUE, DIAMETER, HEIGHT, RADIUS, WIDTH, XY, Balls


def angle_to(start: XY, end: XY) -> float:
    """The direction from one point to another, in radians."""
    return math.atan2(end[1] - start[1], end[0] - start[0])


def along(start: XY, angle: float, distance: float) -> XY:
    """The point `distance` from `start` in a direction."""
    return start[0] + distance * math.cos(angle), start[1] + distance * math.sin(angle)


def ghost_ball(target: XY, pocket: XY) -> XY:
    """Where the cue ball must be as it touches `target`, to send it to `pocket`."""
    nx, ny = normal(target, pocket)
    return target[0] - DIAMETER * nx, target[1] - DIAMETER * ny


def cut_angle(cue: XY, target: XY, pocket: XY) -> float:
    """How far the target's path turns from the cue ball's, in radians: 0 is a straight shot."""
    turn = angle_to(cue, ghost_ball(target, pocket)) - angle_to(target, pocket)
    return abs(math.remainder(turn, math.tau))


def first_obstacle(
    balls: Balls, start: XY, angle: float, mover: int = CUE
) -> tuple[float, int | None]:
    """How far a ball can roll in a line, and the ball that it then meets, or None for a cushion."""
    (x, y), (ux, uy) = start, along((0, 0), angle, 1)
    axes = ((x, ux, WIDTH), (y, uy, HEIGHT))
    room = min(((size - RADIUS if u > 0 else RADIUS) - at) / u for at, u, size in axes if u)
    met = None
    for number, (bx, by) in balls.items():
        if number not in (mover, CUE):
            distance = contact_time(x - bx, y - by, ux, uy, DIAMETER)
            if distance is not None and distance < room:
                room, met = distance, number
    return max(0.0, room), met
