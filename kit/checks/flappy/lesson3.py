"""The steps of "The Bird class" that work out its drawing and its geometry."""

from math import hypot
from typing import Any

from kit.checks import NotYet, Step, call, expect_answer
from kit.checks.flappy.probing import hidden_part
from kit.checks.helpers.cases import expect_cases
from kit.checks.helpers.shapes import ball_at, block_at, centre, drawn, pair, sky
from kit.graphics import Circle, GraphWin, Line, Oval, Point, Polygon, Rectangle, Text

bird_shapes = Step("flappy.bird_shapes", "Body, eye and beak", takes=["draw_bird"])
fits = Step("flappy.fits", "On the screen", takes=["fits"])
overlap = Step("flappy.overlap", "Overlapping ranges", takes=["overlap"])
clamp = Step("flappy.clamp", "The nearest point", takes=["clamp"])
distance = Step("flappy.distance", "The distance to a box", takes=["distance_to_box"])


@bird_shapes.part("draws the body")
def draws_a_body_of_any_size(draw_bird: Any) -> None:
    for x, y, size in (100, 150, 40), (280, 70, 15):
        win = sky(400, 300)
        call(draw_bird, win, x, y, size)
        body = max(drawn(win, Circle, "a Circle"), key=Circle.getRadius)
        if (centre(body), body.getRadius()) != ((x, y), size):
            raise NotYet(
                f"After draw_bird(win, {x}, {y}, {size}) the largest circle is at "
                f"{pair(centre(body))}, with radius {body.getRadius():g}.",
                advice="The body is Circle(Point(x, y), size), and the eye is smaller.",
                picture=win,
                mistake="wrong-body",
            )


@bird_shapes.part("adds an eye and a beak", needs=["draws the body"])
def keeps_its_face_on(draw_bird: Any) -> None:
    for x, y, size in (100, 150, 40), (280, 70, 15):
        win = sky(400, 300)
        call(draw_bird, win, x, y, size)
        if len(win.items) < 3:
            raise NotYet(
                f"Only {len(win.items)} of the bird's three shapes are in the window.",
                advice="Draw each of the body, the eye and the beak.",
                picture=win,
                mistake="part-missing",
            )
        for shape in win.items:
            if not isinstance(shape, Oval | Polygon | Rectangle | Line):
                continue
            across, down = centre(shape)
            if hypot(across - x, down - y) > 2 * size:
                raise NotYet(
                    f"draw_bird(win, {x}, {y}, {size}) left a shape at {pair((across, down))}, "
                    "away from the body.",
                    advice="Work out every point from x, y and size, as in x + size / 2.",
                    picture=win,
                    mistake="part-adrift",
                )
        if hidden := hidden_part(win):
            raise hidden


@bird_shapes.part("returns them, body first", needs=["adds an eye and a beak"])
def returns_every_shape(draw_bird: Any, win: GraphWin) -> None:
    made = expect_answer(draw_bird, win, 100, 150, 40)
    body = max(drawn(win, Circle, "a Circle"), key=Circle.getRadius)
    complete = isinstance(made, list | tuple) and all(shape in made for shape in win.items)
    if not complete or made[0] is not body:
        raise NotYet(
            f"draw_bird(win, 100, 150, 40) returned {made!r}.",
            advice="Return a list of every shape that you drew, body first: [body, eye, beak].",
            mistake="wrong-list",
        )


def ball_in_window(y: float, radius: float, height: int) -> GraphWin:
    """The window as a blue panel, with room around it to show what sticks out."""
    win = GraphWin("Check", 240, height + 100)
    block_at(win, (20, 50, 220, height + 50), "sky blue")
    ball_at(win, 120, y + 50, radius)
    return win


@fits.part("the whole body is inside")
def minds_both_edges(fits: Any) -> None:
    cases = {
        (300, 15, 600): True,
        (590, 15, 600): False,
        (10, 15, 600): False,
        (630, 15, 600): False,
        (-30, 15, 600): False,
        (17, 15, 600): True,
        (583, 15, 600): True,
        (30, 40, 600): False,
        (570, 40, 600): False,
        (290, 15, 300): False,
        (650, 15, 700): True,
        (15, 15, 600): True,
        (585, 15, 600): True,
        (14, 15, 600): False,
        (586, 15, 600): False,
    }
    mistakes = {
        "centre-only": (
            lambda y, r, height: 0 <= y <= height,
            "The centre is inside, but not the whole body. Its edges are y - radius, y + radius.",
        ),
        "no-ceiling": (lambda y, r, height: y + r <= height, "Test the top of the window too."),
        "or-for-and": (lambda y, r, height: True, "Both edges must be inside: use and, not or."),
        "fixed-size": (lambda y, r, height: r <= y <= 600 - r, "Use height in place of 600."),
        "touching-left-out": (
            lambda y, r, height: r < y < height - r,
            "Just touching an edge still fits: use >= and <=.",
        ),
    }
    advice = "The top is at y - radius, and the bottom at y + radius. Just touching an edge fits."
    expect_cases(fits, cases, advice, mistakes, ball_in_window)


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


@overlap.part("tells overlapping from apart")
def finds_every_kind_of_overlap(overlap: Any) -> None:
    cases = {
        (40, 70, 100, 160): False,
        (190, 220, 100, 160): False,
        (115, 145, 100, 160): True,
        (75, 105, 100, 160): True,
        (155, 185, 100, 160): True,
        (20, 180, 110, 160): True,
        (68, 98, 100, 160): False,
        (162, 192, 100, 160): False,
        (70, 100, 100, 160): True,
        (160, 190, 100, 160): True,
    }
    mistakes = {
        "front-only": (
            lambda a, b, low, high: low <= b <= high,
            "You test only a_high, so the bird's tail would pass through the pipe.",
        ),
        "ends-only": (
            lambda a, b, low, high: low <= a <= high or low <= b <= high,
            "Neither end of a is inside b here, yet a covers all of b.",
        ),
        "or-for-and": (lambda *ends: True, "Both comparisons must hold: use and, not or."),
        "touching-left-out": (
            lambda a, b, low, high: b > low and a < high,
            "Ranges that only touch count too. Look at each < and >: what if the two are equal?",
        ),
    }
    advice = "They overlap when each one starts before the other one ends, or just where it ends."
    expect_cases(overlap, cases, advice, mistakes, two_ranges)


@clamp.part("gives the nearest number in the range")
def stops_at_both_ends(clamp: Any) -> None:
    cases = {(130, 100, 160): 130, (70, 100, 160): 100, (200, 100, 160): 160, (-2.5, -9, 0): -2.5}
    mistakes = {
        "one-end": (lambda value, low, high: max(value, low), "Stop at high as well as at low."),
        "min-max-swapped": (
            lambda value, low, high: low,
            "You always get low. max(value, low) lifts a number, and min(value, high) lowers it.",
        ),
    }
    advice = "Below the range, give low. Above it, give high. Inside it, give value itself."
    expect_cases(clamp, cases, advice, mistakes)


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


@distance.part("measures to the nearest point")
def measures_to_sides_and_corners(distance_to_box: Any) -> None:
    cases = {
        (60, 120, 100, 50, 160, 200): 40,
        (130, 225, 100, 50, 160, 200): 25,
        (70, 240, 100, 50, 160, 200): 50,
        (184, 40, 100, 50, 160, 200): 26,
        (120, 90, 100, 50, 160, 200): 0,
    }
    mistakes = {
        "no-root": (
            lambda *case: hypot(*offsets(*case)) ** 2,
            "That is the distance squared. math.hypot(across, down) takes the root for you.",
        ),
        "sides-added": (
            lambda *case: sum(map(abs, offsets(*case))),
            "That is across plus down. The straight line is shorter: math.hypot(across, down).",
        ),
    }
    advice = "Clamp x between left and right, and y between top and bottom. Measure to that point."
    expect_cases(distance_to_box, cases, advice, mistakes, point_and_box)
