"""Choosing a ball, aiming at its ghost, and measuring the cut."""

import math
from collections.abc import Callable
from functools import partial
from typing import Any

from kit.checks import Mistake, NotYet, Step, expect_cases
from kit.checks.helpers.values import same
from kit.checks.pool.arrays import as_arrays, rounded, shape_of
from kit.checks.pool.arrows import cloth
from kit.demos import pool_aiming as drawing
from kit.demos.playground import arrow
from kit.games.layer import Layer
from kit.games.menus import GOLD
from kit.games.pool import aim
from kit.games.pool.rules import legal_targets
from kit.games.pool.table import CUE, XY, Balls
from kit.graphics import GraphWin
from kit.graphics.errors import is_number

closest = Step("pool.closest", "Balls by number", takes=["closest_target"])
angle = Step("pool.angle", "From a vector to an angle", takes=["angle_to"], saves="my_angle")
ghost = Step("pool.ghost", "The ghost ball", takes=["ghost_ball"], saves="my_ghost")
cut = Step("pool.cut", "The cut", takes=["cut_angle"], saves="my_cut", in_order=True)
pot_rate = Step("pool.pot_rate", "A shaky hand", takes=["pot_rate"])

# Whole numbers stay integers, as they do in the lesson's np.array(pocket).
POINTS: dict[str, Any] = {
    "prepare": partial(as_arrays, kind=None),
    "shown": rounded,
    "within": 1e-3,
}


def table_of(balls: Balls) -> Layer:
    """A picture of these balls, to draw more on."""
    layer = Layer(cloth())
    drawing.draw_pockets(layer)
    for number, at in balls.items():
        drawing.draw_ball(layer, number, at)
    return layer


def _closest(balls: Balls, group: str | None, pick: Callable[..., int] = min) -> int:
    return pick(legal_targets(balls, group), key=lambda n: math.dist(balls[CUE], balls[n]))


def _closest_picture(balls: Balls, group: str | None) -> GraphWin:
    layer = table_of(balls)
    layer.line(*balls[CUE], *balls[_closest(balls, group)], GOLD, 2)
    return layer.win


_SPREAD = {0: (500, 200), 1: (60, 60), 4: (570, 270), 7: (500, 90), 8: (460, 200)}
_STRIPES = {9: (540, 170), 12: (700, 300), 15: (200, 100)}
closest.cases(
    "picks the closest legal ball",
    [
        *((_SPREAD | _STRIPES, group) for group in ("solid", "stripe", None)),
        ({0: (30, 40), 8: (770, 360), 12: (90, 90)}, "solid"),
        (_SPREAD | {0: (90, 99)}, None),
    ],
    like=_closest,
    advice="The answer is the number of the legal target that is nearest to balls[0].",
    mistakes=[
        Mistake(
            "furthest", "That is the furthest. Keep the smaller.", lambda b, g: _closest(b, g, max)
        ),
        Mistake(
            "cue-is-closest",
            "That is the cue ball itself. Only a legal target may be chosen.",
            lambda b, g: min(b, key=lambda n: math.dist(b[CUE], b[n])),
            true_of_a_stub=True,
        ),
        Mistake(
            "place-not-number", "Return the number, not the place.", lambda b, g: b[_closest(b, g)]
        ),
    ],
    picture=_closest_picture,
    **POINTS,
)


def _angle_picture(start: XY, end: XY, *, got: Any) -> GraphWin:
    layer = table_of({CUE: start, 3: end})
    arrow(layer, start, aim.along((0, 0), aim.angle_to(start, end), 110), GOLD, "right")
    if is_number(got):
        arrow(layer, start, aim.along((0, 0), got, 65), drawing.PINK, "yours")
    return layer.win


def _same_way(got: Any, right: float) -> bool:
    return any(same(got, right + turns * math.tau, 1e-3) for turns in (-1, 0, 1))


_ENDS = (560, 290), (230, 300), (250, 110), (520, 60), (400, 350), (200, 200), (600, 200)
angle.cases(
    "points from start to end",
    [*(((400, 200), end) for end in _ENDS), ((150.5, 250.0), (300.0, 120.5))],
    like=aim.angle_to,
    advice="The answer is the angle of the vector end - start, in radians.",
    mistakes=[
        Mistake(
            "x-first", "math.atan2 takes dy first.", lambda a, b: aim.angle_to(a[::-1], b[::-1])
        ),
        Mistake("backwards", "The vector is end - start.", lambda a, b: aim.angle_to(b, a)),
        Mistake(
            "degrees", "Leave the angle in radians.", lambda a, b: math.degrees(aim.angle_to(a, b))
        ),
    ],
    matches=_same_way,
    picture=_angle_picture,
    **POINTS,
)


def _behind(distance: float) -> Callable[[XY, XY], XY]:
    return lambda target, pocket: aim.along(target, aim.angle_to(pocket, target), distance)


def _ghost_picture(target: XY, pocket: XY, *, got: Any) -> GraphWin:
    layer = table_of({3: target})
    layer.line(*target, *pocket, "white")
    drawing.draw_ghost(layer, aim.ghost_ball(target, pocket), "right", GOLD, -22)
    if shape_of(got) == (2,) and all(map(is_number, got)):
        drawing.draw_ghost(layer, (got[0], got[1]), "yours", drawing.PINK)
    return layer.win


ghost.cases(
    "touches the target, opposite the pocket",
    [
        ((680, 310), (800, 400)),
        ((120, 50), (0, 0)),
        ((400, 300), (400, 400)),
        ((250.5, 130.25), (400.0, 0.0)),
    ],
    like=aim.ghost_ball,
    advice="Start at the target, and go 20 directly away from the pocket.",
    mistakes=[
        Mistake(
            "pocket-side", "That is on the pocket's side of the target. Step away.", _behind(-20)
        ),
        Mistake(
            "one-radius", "Touching balls have their centres two radii apart: 20.", _behind(10)
        ),
        Mistake(
            "not-unit",
            "That is 20 times the pocket's distance from the target. It should be just 20.",
            lambda t, p: _behind(20 * math.dist(t, p))(t, p),
        ),
    ],
    picture=_ghost_picture,
    keep_arguments=True,
    **POINTS,
)


def _cut(cue: XY, target: XY, pocket: XY) -> float:
    return math.degrees(aim.cut_angle(cue, target, pocket))


def _cut_without_ghost(cue: XY, target: XY, pocket: XY) -> float:
    turn = aim.angle_to(cue, target) - aim.angle_to(target, pocket)
    return abs(math.degrees(math.remainder(turn, math.tau)))


def _cut_picture(cue: XY, target: XY, pocket: XY) -> GraphWin:
    layer, spot = table_of({CUE: cue, 3: target}), aim.ghost_ball(target, pocket)
    layer.line(*cue, *aim.along(spot, aim.angle_to(cue, spot), 90), "white", 2)
    layer.line(*spot, *pocket, GOLD, 2)
    drawing.draw_ghost(layer, spot, f"cut: {_cut(cue, target, pocket):.0f}°", GOLD)
    return layer.win


CUTS: dict[str, Any] = POINTS | {"like": _cut, "picture": _cut_picture, "keep_arguments": True}
cut.cases(
    "measures the cut in degrees",
    [
        ((400, 298), (680, 310), (800, 400)),
        ((600, 60), (680, 310), (800, 400)),
        ((300, 60), (100, 340), (0, 400)),
        ((300, 390), (100, 40), (0, 0)),
        ((300, 30), (100, 40), (0, 0)),
        ((300, 20), (100, 140), (0, 0)),
        ((760, 300), (600, 250), (800, 400)),
    ],
    advice="The cut is the angle between cue to ghost ball, and target to pocket.",
    mistakes=[
        Mistake("radians", "That is in radians. It should be in degrees.", aim.cut_angle),
        Mistake(
            "backwards",
            "One of your two vectors points backwards.",
            lambda c, t, p: 180 - _cut(c, t, p),
        ),
        Mistake(
            "no-ghost",
            "The cue ball travels to the ghost ball, not to the target's centre.",
            _cut_without_ghost,
        ),
    ],
    **CUTS,
)


@cut.part("copes with a straight shot")
def survives_rounding(answer: Any) -> None:
    cases = [
        ((800 - far * dx, 400 - far * dy), (800 - 20 * dx, 400 - 20 * dy), (800, 400))
        for dx in range(1, 9)
        for dy in range(2, 7)
        for far in (60, 5)
    ]
    try:
        expect_cases(answer, cases, "The three are in a line.", **CUTS)
    except ValueError as error:
        if not any(words in str(error) for words in ("math domain", "in range")):
            raise
        message = "With the cue ball, target and pocket in a line, cut_angle raised a ValueError."
        advice = "Rounding can take the dot product just past 1 or -1. Use max(-1, min(cosine, 1))."
        raise NotYet(message, advice, mistake="not-clamped") from None


def _rate(cut: float, errors: list[float]) -> float:
    return 100 * sum(drawing.goes_in(cut, error) for error in errors) / len(errors)


_ERRORS = [0.0, 0.1, -0.2, 0.4, -0.4, 3.0, -5.0]
pot_rate.cases(
    "gives the percentage potted",
    [(0, _ERRORS), (60, _ERRORS), (30, [4.0, 0.0, 0.1]), (20, [0.0]), (20, [6.0])],
    like=_rate,
    advice="The answer is the percentage of the errors for which goes_in(cut, error) is True.",
    mistakes=[
        Mistake("fraction", "For a percentage, multiply by 100.", lambda *c: _rate(*c) / 100),
        Mistake("misses", "Count the shots for which goes_in is True.", lambda *c: 100 - _rate(*c)),
    ],
    within=1e-3,
)
