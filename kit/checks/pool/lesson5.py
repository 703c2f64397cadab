"""The steps of "A pool shark": choosing a ball, aiming, and measuring."""

import math
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from kit.checks import NotYet, Step, call, expect, expect_answer
from kit.checks.helpers.shapes import backdrop
from kit.checks.helpers.values import plain, same
from kit.checks.pool.arrows import CLOTH
from kit.demos import pool_aiming as drawing
from kit.demos.playground import arrow
from kit.games.layer import Layer
from kit.games.menus import GOLD
from kit.games.pool import aim
from kit.games.pool.rules import legal_targets
from kit.games.pool.table import CUE, HEIGHT, WIDTH, XY, Balls
from kit.graphics.errors import is_number

Mistakes = dict[str, tuple[Any, str]]
closest = Step("pool.closest", "Balls by number", takes=["closest_target"])
angle = Step("pool.angle", "From a vector to an angle", takes=["angle_to"])
ghost = Step("pool.ghost", "The ghost ball", takes=["ghost_ball"])
cut = Step("pool.cut", "The cut", takes=["cut_angle"])
pot_rate = Step("pool.pot_rate", "A shaky hand", takes=["pot_rate"])


def table_of(balls: Balls) -> Layer:
    """A picture of these balls, to draw more on."""
    layer = Layer(backdrop(WIDTH, HEIGHT, CLOTH))
    drawing.draw_pockets(layer)
    for number, at in balls.items():
        drawing.draw_ball(layer, number, at)
    return layer


def fresh(value: Any) -> Any:
    """A case's argument as the game gives it: points are arrays."""
    if isinstance(value, dict):
        return {number: np.array(at, float) for number, at in value.items()}
    if isinstance(value, list):
        return list(value)
    return np.array(value) if isinstance(value, tuple) else value


def expect_like(
    answer: Any,
    right: Callable[..., Any],
    cases: Sequence[tuple[Any, ...]],
    advice: str,
    mistakes: Mistakes,
    picture: Callable[..., Layer] | None = None,
    within: float = 1e-3,
) -> None:
    """Try cases whose points are arrays. `picture` is given the wrong answer, and then the case."""
    results = []
    for case in cases:
        given = [fresh(each) for each in case]
        results.append(plain(call(answer, *given)))
        if not same(given, case, 0):
            raise NotYet(
                f"{answer.__name__} changed a value that it was given.",
                "-= and += change an array in place, which moves the ball. Make a new one with -.",
                mistake="argument-changed",
            )
    pairs = list(zip(results, cases, strict=True))
    for got, case in pairs:
        if not same(got, right(*case), within):
            expect(
                answer,
                *map(fresh, case),
                returns=right(*case),
                within=within,
                advice=advice,
                picture=picture(got, *case).win if picture else None,
                mistakes={
                    slug: (slip(*case), text)
                    for slug, (slip, text) in mistakes.items()
                    if all(same(each, slip(*its), within) for each, its in pairs)
                },
            )


def _closest(balls: Balls, group: str | None, pick: Callable[..., int] = min) -> int:
    return pick(legal_targets(balls, group), key=lambda n: math.dist(balls[CUE], balls[n]))


def _closest_picture(_: Any, balls: Balls, group: str | None) -> Layer:
    layer = table_of(balls)
    layer.line(*balls[CUE], *balls[_closest(balls, group)], GOLD, 2)
    return layer


@closest.part("picks the closest legal ball")
def measures_from_the_cue_ball(answer: Any) -> None:
    spread = {0: (500, 200), 1: (60, 60), 4: (570, 270), 7: (500, 90), 8: (460, 200)}
    stripes = {9: (540, 170), 12: (700, 300), 15: (200, 100)}
    cases: list[tuple[Any, ...]] = [(spread | stripes, g) for g in ("solid", "stripe", None)]
    cases += [({0: (30, 40), 8: (770, 360), 12: (90, 90)}, "solid"), (spread | {0: (90, 99)}, None)]
    mistakes: Mistakes = {
        "furthest": (lambda b, g: _closest(b, g, max), "That is the furthest. Keep the smaller."),
        "cue-is-closest": (
            lambda b, g: 0,
            "That is the cue ball itself. Choose from legal_targets(list(balls), group).",
        ),
        "place-not-number": (lambda b, g: b[_closest(b, g)], "Return the number, not the place."),
    }
    advice = (
        "For each legal number, measure the length of balls[number] - balls[0]. When it is the "
        "shortest yet, keep both the length and the number. Return the number."
    )
    expect_like(answer, _closest, cases, advice, mistakes, _closest_picture)


def _angle_picture(got: Any, start: XY, end: XY) -> Layer:
    layer = table_of({CUE: start, 3: end})
    arrow(layer, start, aim.along((0, 0), aim.angle_to(start, end), 110), GOLD, "right")
    if is_number(got):
        arrow(layer, start, aim.along((0, 0), got, 65), drawing.PINK, "yours")
    return layer


@angle.part("points from start to end")
def points_every_way(answer: Any) -> None:
    def turned(start: Any, end: Any) -> Any:
        """A whole turn more points the same way, and so will do."""
        got = expect_answer(answer, start, end)
        wanted = aim.angle_to(start, end)
        return wanted if is_number(got) and same(abs(got - wanted), math.tau, 1e-3) else got

    turned.__name__ = answer.__name__
    ends = (560, 290), (230, 300), (250, 110), (520, 60), (400, 350), (200, 200), (600, 200)
    mistakes: Mistakes = {
        "x-first": (lambda a, b: aim.angle_to(a[::-1], b[::-1]), "math.atan2 takes dy first."),
        "backwards": (lambda a, b: aim.angle_to(b, a), "The vector is end - start."),
        "degrees": (lambda a, b: math.degrees(aim.angle_to(a, b)), "Leave the angle in radians."),
    }
    advice = "Find end - start, and give its two parts to math.atan2(dy, dx)."
    cases = [((400, 200), end) for end in ends] + [((150.5, 250.0), (300.0, 120.5))]
    expect_like(turned, aim.angle_to, cases, advice, mistakes, _angle_picture)


def _behind(distance: float) -> Callable[[XY, XY], XY]:
    return lambda target, pocket: aim.along(target, aim.angle_to(pocket, target), distance)


def _ghost_picture(got: Any, target: XY, pocket: XY) -> Layer:
    layer = table_of({3: target})
    layer.line(*target, *pocket, "white")
    drawing.draw_ghost(layer, aim.ghost_ball(target, pocket), "right", GOLD, -22)
    if isinstance(got, list | tuple) and len(got) == 2 and all(map(is_number, got)):
        drawing.draw_ghost(layer, (got[0], got[1]), "yours", drawing.PINK)
    return layer


@ghost.part("touches the target, opposite the pocket")
def stands_behind_the_target(answer: Any) -> None:
    cases = [
        ((680, 310), (800, 400)),
        ((120, 50), (0, 0)),
        ((400, 300), (400, 400)),
        ((250.5, 130.25), (400.0, 0.0)),
    ]
    mistakes: Mistakes = {
        "pocket-side": (_behind(-20), "That is on the pocket's side of the target. Step away."),
        "one-radius": (_behind(10), "Touching balls have their centres two radii apart: 20."),
        "not-unit": (
            lambda t, p: _behind(20 * math.dist(t, p))(t, p),
            "Divide pocket - target by its length before you multiply by 20.",
        ),
    }
    advice = "Start at the target, and go 20 directly away from the pocket."
    expect_like(answer, aim.ghost_ball, cases, advice, mistakes, _ghost_picture)


def _cut(cue: XY, target: XY, pocket: XY) -> float:
    return math.degrees(aim.cut_angle(cue, target, pocket))


def _cut_without_ghost(cue: XY, target: XY, pocket: XY) -> float:
    turn = aim.angle_to(cue, target) - aim.angle_to(target, pocket)
    return abs(math.degrees(math.remainder(turn, math.tau)))


def _cut_picture(_: Any, cue: XY, target: XY, pocket: XY) -> Layer:
    layer, spot = table_of({CUE: cue, 3: target}), aim.ghost_ball(target, pocket)
    layer.line(*cue, *aim.along(spot, aim.angle_to(cue, spot), 90), "white", 2)
    layer.line(*spot, *pocket, GOLD, 2)
    drawing.draw_ghost(layer, spot, f"cut: {_cut(cue, target, pocket):.0f}°", GOLD)
    return layer


@cut.part("measures the cut in degrees")
def turns_at_the_ghost(answer: Any) -> None:
    cases = [
        ((400, 298), (680, 310), (800, 400)),
        ((600, 60), (680, 310), (800, 400)),
        ((300, 60), (100, 340), (0, 400)),
        ((300, 390), (100, 40), (0, 0)),
        ((300, 30), (100, 40), (0, 0)),
        ((300, 20), (100, 140), (0, 0)),
        ((760, 300), (600, 250), (800, 400)),
    ]
    mistakes: Mistakes = {
        "radians": (aim.cut_angle, "That is in radians. Give it to math.degrees."),
        "backwards": (
            lambda c, t, p: 180 - _cut(c, t, p),
            "One of your two vectors points backwards.",
        ),
        "no-ghost": (
            _cut_without_ghost,
            "The cue ball travels to the ghost ball, not to the target's centre.",
        ),
    }
    advice = "Use the unit vectors from cue to the ghost ball, and from target to pocket."
    expect_like(answer, _cut, cases, advice, mistakes, _cut_picture)


@cut.part("copes with a straight shot", needs=["measures the cut in degrees"])
def survives_rounding(answer: Any) -> None:
    cases = [
        ((800 - far * dx, 400 - far * dy), (800 - 20 * dx, 400 - 20 * dy), (800, 400))
        for dx in range(1, 9)
        for dy in range(2, 7)
        for far in (60, 5)
    ]
    try:
        expect_like(answer, _cut, cases, "The three are in a line.", {}, _cut_picture)
    except ValueError:
        raise NotYet(
            "With the cue ball, target and pocket in a line, cut_angle raised a ValueError.",
            "Rounding can take the dot product just past 1 or -1. Use max(-1, min(cosine, 1)).",
            mistake="not-clamped",
        ) from None


def _rate(cut: float, errors: list[float]) -> float:
    return 100 * sum(drawing.goes_in(cut, error) for error in errors) / len(errors)


@pot_rate.part("gives the percentage potted")
def counts_the_pots(answer: Any) -> None:
    errors = [0.0, 0.1, -0.2, 0.4, -0.4, 3.0, -5.0]
    cases = [(0, errors), (60, errors), (30, [4.0, 0.0, 0.1]), (20, [0.0]), (20, [6.0])]
    mistakes: Mistakes = {
        "fraction": (lambda *c: _rate(*c) / 100, "For a percentage, multiply by 100."),
        "misses": (lambda *c: 100 - _rate(*c), "Count the shots for which goes_in is True."),
    }
    advice = "Call goes_in(cut, error) for each error. After the loop, divide by len(errors)."
    expect_like(answer, _rate, cases, advice, mistakes)
