"""The table and its balls. Distances are pixels, and y grows downward."""

from __future__ import annotations

import math
import random
from collections.abc import Mapping

XY = tuple[float, float]
Balls = Mapping[int, XY]  # the centre of each ball on the table, by its number

WIDTH, HEIGHT = 800, 400
RADIUS = 10
DIAMETER = 2 * RADIUS
POCKET_RADIUS = 22
POCKETS = tuple((x, y) for y in (0, HEIGHT) for x in (0, WIDTH / 2, WIDTH))
CUE, EIGHT = 0, 8
HEAD_SPOT, FOOT_SPOT = (200.0, 200.0), (600.0, 200.0)
# In a perfect rack, many contacts would fall at the very same moment.
_RACK_GAP, _RACK_SLOP = 0.2, 0.07


def kind(number: int) -> str:
    """Which a ball is: cue, solid, eight or stripe."""
    return {CUE: "cue", EIGHT: "eight"}.get(number, "solid" if number < EIGHT else "stripe")


def rack(chance: random.Random) -> dict[int, XY]:
    """The cue ball and the triangle: the 8 in the middle, and one of each group at the back."""
    corners = chance.sample([chance.randint(1, 7), chance.randint(9, 15)], 2)
    others = [number for number in range(1, 16) if number not in (EIGHT, *corners)]
    chance.shuffle(others)
    fixed = {(2, 1): EIGHT, (4, 0): corners[0], (4, 4): corners[1]}
    balls, pitch = {CUE: HEAD_SPOT}, DIAMETER + _RACK_GAP
    for row in range(5):
        for seat in range(row + 1):
            dx, dy = (chance.uniform(-_RACK_SLOP, _RACK_SLOP) if row else 0 for _ in "xy")
            place = (row * pitch * math.sqrt(3) / 2 + dx, (seat - row / 2) * pitch + dy)
            number = fixed.get((row, seat)) or others.pop()
            balls[number] = (FOOT_SPOT[0] + place[0], FOOT_SPOT[1] + place[1])
    return balls


def is_racked(balls: Balls) -> bool:
    """Whether all fifteen balls are packed together behind the foot spot."""
    places = [place for number, place in balls.items() if number != CUE]
    return len(places) == 15 and all(math.dist(at, FOOT_SPOT) < 4.5 * DIAMETER for at in places)


def is_free(balls: Balls, place: XY, ignore: int = CUE) -> bool:
    """Whether a ball put here is wholly on the cloth, and clear of balls and pockets."""
    x, y = place
    return (
        RADIUS <= x <= WIDTH - RADIUS
        and RADIUS <= y <= HEIGHT - RADIUS
        and all(math.dist(place, pocket) >= POCKET_RADIUS + RADIUS for pocket in POCKETS)
        and all(math.dist(place, at) >= DIAMETER for n, at in balls.items() if n != ignore)
    )


def nearest_free(balls: Balls, place: XY, number: int) -> XY:
    """`place`, or the nearest free one to within a pixel."""
    for distance in range(WIDTH):
        steps = 1 + 6 * distance
        for step in range(steps):
            angle = math.tau * step / steps
            spot = (place[0] + distance * math.cos(angle), place[1] + distance * math.sin(angle))
            if is_free(balls, spot, number):
                return spot
    raise ValueError("The table has no free place.")


def random_free(balls: Balls, chance: random.Random) -> XY:
    """Anywhere that the cue ball may be put."""
    while not is_free(balls, place := (chance.uniform(0, WIDTH), chance.uniform(0, HEIGHT))):
        pass
    return place
