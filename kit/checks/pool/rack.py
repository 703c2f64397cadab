"""The triangle of places, and the balls that fill it."""

import math
from itertools import combinations
from typing import Any

import numpy as np

from kit.checks import NotYet, Step, expect_answer
from kit.checks.helpers.values import describe, same
from kit.checks.pool.arrays import shape_of
from kit.checks.pool.arrows import cloth
from kit.games.layer import Layer
from kit.games.pool.table import DIAMETER, FOOT_SPOT, HEAD_SPOT, XY, kind
from kit.graphics import GraphWin

triangle = Step("pool.triangle", "The triangle", takes=["triangle"])
rack = Step("pool.rack", "The rack", takes=["create_balls"], saves="my_rack", in_order=True)

SPACING = 20.5


def _places(apex: XY, spacing: float, across: float = math.sqrt(3) / 2) -> list[XY]:
    return [
        (apex[0] + row * spacing * across, apex[1] + (seat - row / 2) * spacing)
        for row in range(5)
        for seat in range(row + 1)
    ]


def _fifteen_places(triangle: Any, apex: XY, spacing: float) -> Any:
    got = expect_answer(triangle, np.array(apex, float), spacing)
    text = f"triangle({describe(apex)}, {spacing})"
    listed = isinstance(got, list | tuple | np.ndarray) and shape_of(got) != ()
    if not listed or any(shape_of(place) != (2,) for place in got):
        raise NotYet(f"{text} returned {describe(got)}.", "Return a list of (x, y) positions.")
    if len(got) != 15:
        advice = "The five rows have 1, 2, 3, 4 and 5 seats."
        raise NotYet(f"{text} gave {len(got)} places, not 15.", advice, mistake="wrong-count")
    return got


def _advice_and_slug(answers: dict[tuple[XY, float], Any]) -> tuple[str, str]:
    triangles = list(answers.values())
    if same(triangles, [_places(apex, spacing, 1) for apex, spacing in answers], 0.1):
        return "The rows nest, so they are only spacing * √3 / 2 apart.", "rows-apart"
    if all(place is got[0] for got in triangles for place in got):
        return (
            "Every place is the very same array: p = apex makes a second name, not a copy. "
            "Make a new array for each, as in apex + np.array([right, down])."
        ), "one-array"
    if same(triangles, [_places((0, 0), spacing) for _, spacing in answers], 0.1):
        return "The shape is right. Now add apex to each place.", "apex-left-out"
    return "Go row by row from the apex, and down each row from its top.", ""


def _picture(apex: XY, spacing: float, got: Any) -> GraphWin:
    layer = Layer(GraphWin("Triangle", 440, 300))
    layer.text(220, 16, "Discs: your places. Rings: the right ones.", 14, "black")
    for places, fill, outline in (got, "#f5c211", ""), (_places(apex, spacing), "", "black"):
        for place in places:
            x, y = (np.array(place, float) - apex) * 40 / spacing + (140, 160)
            layer.circle(x, y, 20, fill, outline=outline)
    return layer.win


@triangle.part("fifteen places, row by row")
def lays_out_any_triangle(triangle: Any) -> None:
    cases: list[tuple[XY, float]] = [(FOOT_SPOT, 20), ((150, 120), 31)]
    answers = {case: _fifteen_places(triangle, *case) for case in cases}
    for (apex, spacing), got in answers.items():
        for index, right in enumerate(_places(apex, spacing)):
            if not same(got[index], right, 0.1):
                advice, slug = _advice_and_slug(answers)
                message = (
                    f"In triangle({describe(apex)}, {spacing}), place {index} is "
                    f"{describe(got[index])}, not {describe(right)}."
                )
                raise NotYet(message, advice, _picture(apex, spacing, got), slug)


def _racked(create_balls: Any) -> tuple[GraphWin, Any]:
    win = cloth()
    balls = expect_answer(create_balls, win)
    if not isinstance(balls, list | tuple) or not all(hasattr(b, "position") for b in balls):
        raise NotYet(f"create_balls(win) returned {describe(balls)}.", "Return a list of Balls.")
    return win, balls


@rack.part("sixteen balls, the cue ball first", seconds=3)
def has_every_ball(create_balls: Any) -> None:
    win, balls = _racked(create_balls)
    numbers = [int(ball.number) for ball in balls]
    if sorted(numbers) != list(range(16)):
        message = f"The balls are numbered {sorted(numbers)}. Expected 0 to 15, once each."
        raise NotYet(message, picture=win, mistake="wrong-numbers")
    if numbers[0] != 0 or not same(balls[0].position, HEAD_SPOT, 1e-6):
        message = f"The list starts with ball {numbers[0]}, at {describe(balls[0].position)}."
        raise NotYet(message, "Start with ball 0, at (200, 200).", win, "cue-ball-misplaced")


@rack.part("a proper rack", seconds=5)
def racks_by_the_rules(create_balls: Any) -> None:
    for _ in range(12):  # A shuffled rack could be right once by luck.
        win, balls = _racked(create_balls)
        numbers = []
        for place in _places(FOOT_SPOT, SPACING):
            numbers += [ball.number for ball in balls if same(ball.position, place, 0.1)]
        if len(numbers) != 15:
            pairs = combinations(balls, 2)
            crowded = any(math.dist(a.position, b.position) < DIAMETER - 0.1 for a, b in pairs)
            message = "Some balls overlap." if crowded else "The balls are not in their places."
            advice = "Each of the 15 has its own place in triangle(np.array([600, 200]), 20.5)."
            raise NotYet(message, advice, win, "off-the-triangle")
        if numbers[4] != 8:
            message = f"Ball {numbers[4]} is in the middle of the third row. Expected the 8."
            raise NotYet(message, "That is the place with index 4.", win, "eight-misplaced")
        if kind(numbers[10]) == kind(numbers[14]):
            message = f"The back corners, {numbers[10]} and {numbers[14]}, are of the same group."
            advice = "Places 10 and 14 need a solid and a stripe."
            raise NotYet(message, advice, win, "same-corners")
