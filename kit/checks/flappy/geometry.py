"""The functions that tell where a bird is: in the window, beside a pipe, how far from it."""

import ast
from itertools import product
from math import hypot

from kit.checks import Mistake, Step
from kit.checks.helpers.shapes import ball_at, block_at, sky
from kit.graphics import GraphWin, Line, Point, Text

fits = Step("flappy.fits", "On the screen", takes=["fits"], saves="my_fits")
overlap = Step("flappy.overlap", "Overlapping ranges", takes=["overlap"], saves="my_overlap")
clamp = Step("flappy.clamp", "The nearest point", takes=["clamp"])
distance = Step("flappy.distance", "The distance to a box", takes=["distance_to_box"])


def ball_in_window(y: float, radius: float, height: int) -> GraphWin:
    """The window as a blue panel, with room around it to show what sticks out."""
    win = GraphWin("Check", 240, height + 100)
    block_at(win, (20, 50, 220, height + 50), "sky blue")
    ball_at(win, 120, y + 50, radius)
    return win


fits.cases(
    "the whole body is inside",
    [
        *product([300, 590, 10, 630, -30, 17, 583], [15], [600]),
        *[(30, 40, 600), (570, 40, 600), (290, 15, 300), (650, 15, 700)],
        *product([15, 585, 14, 586], [15], [600]),
    ],
    like=lambda y, r, height: r <= y <= height - r,
    advice="The top is at y - radius, and the bottom at y + radius. Just touching an edge fits.",
    picture=ball_in_window,
    mistakes=[
        Mistake(
            "centre-only",
            "The centre is inside, but not the whole body. Its edges are y - radius, y + radius.",
            lambda y, r, height: 0 <= y <= height,
        ),
        Mistake(
            "no-ceiling",
            "A body that is past the top of the window does not fit either.",
            lambda y, r, h: y + r <= h,
        ),
        Mistake(
            "or-for-and",
            "Both edges must be inside: use and, not or.",
            lambda y, r, height: y - r >= 0 or y + r <= height,
            written_with=ast.Or,
        ),
        Mistake("fixed-size", "Use height in place of 600.", lambda y, r, h: r <= y <= 600 - r),
        Mistake(
            "touching-left-out",
            "Just touching an edge still fits: use >= and <=.",
            lambda y, r, height: r < y < height - r,
        ),
    ],
)


def two_ranges(a_low: float, a_high: float, b_low: float, b_high: float) -> GraphWin:
    """Two ranges as labelled bars, one above the other."""
    win = sky(400, 130)
    for name, low, high, y, colour in (
        ("a", a_low, a_high, 30, "gold"),
        ("b", b_low, b_high, 70, "forest green"),
    ):
        block_at(win, (low, y, high, y + 30), colour)
        Text(Point(high + 60, y + 15), f"{name}: {low} to {high}").draw(win)
    return win


overlap.cases(
    "tells overlapping from apart",
    [
        *[(low, low + 30, 100, 160) for low in (40, 190, 115, 75, 155)],
        (20, 180, 110, 160),
        *[(low, low + 30, 100, 160) for low in (68, 162, 70, 160)],
    ],
    like=lambda a, b, low, high: b >= low and a <= high,
    advice="They overlap when each one starts before the other one ends, or just where it ends.",
    picture=two_ranges,
    mistakes=[
        Mistake(
            "front-only",
            "That is True only when a_high is inside b, but any part of a counts.",
            lambda a, b, low, high: low <= b <= high,
        ),
        Mistake(
            "ends-only",
            "Neither end of a is inside b here, yet a covers all of b.",
            lambda a, b, low, high: low <= a <= high or low <= b <= high,
        ),
        Mistake(
            "or-for-and",
            "Both comparisons must hold: use and, not or.",
            lambda a, b, low, high: b >= low or a <= high,
            written_with=ast.Or,
        ),
        Mistake(
            "touching-left-out",
            "Ranges that only touch count too. Look at each < and >: what if the two are equal?",
            lambda a, b, low, high: b > low and a < high,
        ),
    ],
)

clamp.cases(
    "gives the nearest number in the range",
    {(130, 100, 160): 130, (70, 100, 160): 100, (200, 100, 160): 160, (-2.5, -9, 0): -2.5},
    advice="Below the range, give low. Above it, give high. Inside it, give value itself.",
    mistakes=[
        Mistake(
            "one-end", "A number above high should give high.", lambda n, low, high: max(n, low)
        ),
        Mistake(
            "min-max-swapped",
            "You always get low. max(value, low) lifts a number, and min(value, high) lowers it.",
            lambda value, low, high: min(max(value, high), low),
            written_with="min",
        ),
    ],
)


def offsets(x: float, y: float, *sides: float) -> tuple[float, float]:
    """How far a point is across and down from the nearest point of a box."""
    left, top, right, bottom = sides
    return x - max(left, min(x, right)), y - max(top, min(y, bottom))


def point_and_box(x: float, y: float, *sides: float) -> GraphWin:
    """A point, a box, and the shortest line between them."""
    win = sky(300, 280)
    block_at(win, (sides[0], sides[1], sides[2], sides[3]))
    across, down = offsets(x, y, *sides)
    Line(Point(x, y), Point(x - across, y - down)).draw(win)
    ball_at(win, x, y, 4, "red")
    return win


distance.cases(
    "measures to the nearest point",
    [(*at, 100, 50, 160, 200) for at in [(60, 120), (130, 225), (70, 240), (184, 40), (120, 90)]],
    like=lambda *case: hypot(*offsets(*case)),
    advice="Clamp x between left and right, and y between top and bottom. Measure to that point.",
    picture=point_and_box,
    mistakes=[
        Mistake(
            "no-root",
            "That is the distance squared. math.hypot(across, down) takes the root for you.",
            lambda *case: hypot(*offsets(*case)) ** 2,
        ),
        Mistake(
            "sides-added",
            "That is across plus down. The straight line is shorter: math.hypot(across, down).",
            lambda *case: sum(map(abs, offsets(*case))),
        ),
    ],
)
