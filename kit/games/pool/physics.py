"""Rolls a shot out exactly, from one collision to the next.

Each frame a ball moves by its velocity, which is then multiplied by FRICTION. Every ball slows by
the same factor, so they all move in straight lines at steady speeds on one stretched clock,
`travel`: the distance that a ball struck at speed 1 would have rolled by now. On that clock each
contact is the root of a quadratic, and no ball can tunnel however fast it goes.
"""

from __future__ import annotations

import math
import random
from bisect import bisect_right
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import combinations

from kit.games.pool.table import (
    CUE,
    DIAMETER,
    HEIGHT,
    POCKET_RADIUS,
    POCKETS,
    RADIUS,
    WIDTH,
    XY,
    Balls,
    is_racked,
)

FRICTION = 0.985
SLOWEST = 0.05
TOP_SPEED = 25
_SLACK = 1e-9  # a closing speed below this is rounding error
_BURST_SCATTER = 8  # how unevenly a rack opens, in pixels


def travel(frames: float) -> float:
    """How far a ball struck at speed 1 rolls in this many whole frames."""
    return float(1 - FRICTION**frames) / (1 - FRICTION)


def contact_time(dx: float, dy: float, wx: float, wy: float, reach: float) -> float | None:
    """When a point at d, moving at w, first comes within `reach` of the origin. None if never."""
    closing = dx * wx + dy * wy
    if closing > -_SLACK:
        return None
    speed2, gap = wx * wx + wy * wy, dx * dx + dy * dy - reach * reach
    root2 = closing * closing - speed2 * gap
    # The smaller root, in the form that does not lose its digits when the gap is small.
    return max(0.0, gap / (math.sqrt(root2) - closing)) if root2 > 0 else None


def normal(p1: XY, p2: XY) -> XY:
    """The unit vector from one centre to another, or +x if they coincide."""
    distance = math.dist(p1, p2)
    return ((p2[0] - p1[0]) / distance, (p2[1] - p1[1]) / distance) if distance else (1.0, 0.0)


def collide(p1: XY, v1: XY, p2: XY, v2: XY) -> tuple[XY, XY]:
    """The velocities of two touching balls afterwards. Only approaching balls bounce."""
    nx, ny = normal(p1, p2)
    k = max(0.0, (v1[0] - v2[0]) * nx + (v1[1] - v2[1]) * ny)
    return (v1[0] - k * nx, v1[1] - k * ny), (v2[0] + k * nx, v2[1] + k * ny)


@dataclass(slots=True)
class _Ball:
    number: int
    x: float
    y: float
    vx: float = 0
    vy: float = 0
    stops: int = 0  # after this many frames; 0 while at rest


@dataclass
class Roll:
    """All that came of one stroke."""

    balls: dict[int, XY] = field(default_factory=dict)  # where they came to rest
    first_hit: int | None = None
    potted: list[int] = field(default_factory=list)
    cushion: bool = False  # reached by any ball, after the first hit
    frames: int = 0
    # After each event: its travel, and every ball's x, y, vx and vy on that clock.
    events: list[tuple[float, dict[int, tuple[float, ...]]]] = field(default_factory=list)

    def at(self, frame: int) -> dict[int, XY]:
        """Where the balls are after this many frames."""
        now = travel(frame)
        then, balls = self.events[bisect_right(self.events, now, key=lambda e: e[0]) - 1]
        t = now - then
        return {n: (x + vx * t, y + vy * t) for n, (x, y, vx, vy) in balls.items()}


def strike(balls: Balls, angle: float, power: float, burst: random.Random | None = None) -> Roll:
    """Hit the cue ball at `angle` radians, with a `power` from 0 to 1."""
    speed = TOP_SPEED * max(0.0, min(power, 1.0))
    return roll(balls, {CUE: (speed * math.cos(angle), speed * math.sin(angle))}, burst)


def roll(balls: Balls, velocities: Mapping[int, XY], burst: random.Random | None = None) -> Roll:
    """Set balls moving, and follow them until all are at rest.

    With `burst`, a rack that is still whole shares the first hit, unevenly by that chance.
    """
    result, now, frame = Roll(), 0.0, 0
    table = [_Ball(number, *place) for number, place in _separated(balls).items()]
    for ball in table:
        _launch(ball, velocities.get(ball.number, (0, 0)), frame)
    while True:
        result.events.append((now, {b.number: (b.x, b.y, b.vx, b.vy) for b in table}))
        moving = [ball for ball in table if ball.stops]
        if not moving:
            break
        wait, what, ball, other = _next_event(moving, [b for b in table if not b.stops], now)
        for each in moving:
            each.x += each.vx * wait
            each.y += each.vy * wait
        now += wait
        while travel(frame + 1) <= now:
            frame += 1
        result.frames = frame + 1
        if what == "stop":
            now, frame, result.frames = travel(ball.stops), ball.stops, ball.stops
            _launch(ball, (0, 0), frame)
        elif what == "pocket":
            table.remove(ball)
            result.potted.append(ball.number)
        elif what == "ball":
            ends = (ball.x, ball.y), (ball.vx, ball.vy), (other.x, other.y), (other.vx, other.vy)
            for each, velocity in zip((ball, other), collide(*ends), strict=True):
                _launch(each, velocity, frame)
            if result.first_hit is None and CUE in (ball.number, other.number):
                result.first_hit = ball.number + other.number - CUE
                if burst and is_racked(balls):
                    _share_blow([each for each in table if each.number != CUE], burst, frame)
        else:
            ball.vx, ball.vy = (-ball.vx, ball.vy) if what == "end" else (ball.vx, -ball.vy)
            result.cushion |= result.first_hit is not None
    result.balls = {ball.number: _inside(ball.x, ball.y) for ball in table}
    return result


def _launch(ball: _Ball, velocity: XY, frame: int) -> None:
    """Give a ball a velocity during `frame`, and work out when friction will stop it."""
    ball.vx, ball.vy = velocity
    speed = math.hypot(*velocity)
    fast_until = math.floor(math.log(SLOWEST / max(speed, SLOWEST), FRICTION))
    ball.stops = max(frame, fast_until) + 1 if speed else 0


def _share_blow(rack: list[_Ball], chance: random.Random, frame: int) -> None:
    """Open a rack from its middle, with the momentum and energy that one of its balls was given.

    Taken a pair at a time, collisions pass nearly all of a blow to the two back corners, as in a
    Newton's cradle, and the rest of the rack stays where it is.
    """
    velocities = [complex(ball.vx, ball.vy) for ball in rack]
    drift = sum(velocities) / len(rack)
    spare = sum(abs(velocity - drift) ** 2 for velocity in velocities)
    places = [
        complex(chance.gauss(ball.x, _BURST_SCATTER), chance.gauss(ball.y, _BURST_SCATTER))
        for ball in rack
    ]
    middle = sum(places) / len(rack)
    scale = math.sqrt(spare / sum(abs(place - middle) ** 2 for place in places))
    for ball, place in zip(rack, places, strict=True):
        velocity = drift + scale * (place - middle)
        _launch(ball, (velocity.real, velocity.imag), frame)


def _next_event(
    moving: list[_Ball], resting: list[_Ball], now: float
) -> tuple[float, str, _Ball, _Ball]:
    """The travel until the next event, what it is, and the ball or two that it happens to."""
    first = min(moving, key=lambda ball: ball.stops)
    best = (max(0.0, travel(first.stops) - now), "stop", first, first)
    for index, ball in enumerate(moving):
        x, y, vx, vy = ball.x, ball.y, ball.vx, ball.vy
        for px, py in POCKETS:
            t = contact_time(x - px, y - py, vx, vy, POCKET_RADIUS)
            if t is not None and t < best[0]:
                best = (t, "pocket", ball, ball)
        for what, place, speed, size in (("end", x, vx, WIDTH), ("side", y, vy, HEIGHT)):
            if abs(speed) > _SLACK:
                t = max(0.0, ((size - RADIUS if speed > 0 else RADIUS) - place) / speed)
                if t < best[0]:
                    best = (t, what, ball, ball)
        for other in moving[index + 1 :] + resting:
            t = contact_time(x - other.x, y - other.y, vx - other.vx, vy - other.vy, DIAMETER)
            if t is not None and t < best[0]:
                best = (t, "ball", ball, other)
    return best


def _inside(x: float, y: float) -> XY:
    return max(RADIUS, min(x, WIDTH - RADIUS)), max(RADIUS, min(y, HEIGHT - RADIUS))


def _separated(balls: Balls) -> dict[int, XY]:
    """The balls on the cloth, with any that overlap pushed equally apart."""
    places = {number: _inside(*place) for number, place in balls.items()}
    for _ in range(1000):
        pairs = combinations(places, 2)
        crowded = [(a, b) for a, b in pairs if math.dist(places[a], places[b]) < DIAMETER - 1e-6]
        for a, b in crowded:
            nx, ny = normal(places[a], places[b])
            push = max(0, DIAMETER - math.dist(places[a], places[b])) / 2 + 1e-3
            places[a] = _inside(places[a][0] - push * nx, places[a][1] - push * ny)
            places[b] = _inside(places[b][0] + push * nx, places[b][1] + push * ny)
        if not crowded:
            break
    return places
