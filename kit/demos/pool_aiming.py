"""Pictures to drag that are drawn by the learner's aiming, and a simulator to try shots in."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping
from itertools import pairwise
from typing import Any

import numpy as np

from kit.demos.playground import arrow, playground
from kit.demos.pool_answers import NUMBER, VECTOR, returning
from kit.games.layer import Layer
from kit.games.loop import titled
from kit.games.menus import GOLD
from kit.games.pool import aim
from kit.games.pool.physics import Roll, strike
from kit.games.pool.rules import referee
from kit.games.pool.scenery import color_of
from kit.games.pool.table import CUE, HEIGHT, POCKET_RADIUS, POCKETS, RADIUS, WIDTH, XY
from kit.graphics.errors import bad_call, is_number, show

Function = Callable[..., Any]
PINK = "#ffb3d1"
_TABLE = (WIDTH, HEIGHT + 46)
_TARGET, _POCKET, _REACH, _POWER = (700.0, 300.0), (800.0, 400.0), 130, 0.6


def try_shot(
    balls: Mapping[int, Any], group: str | None, angle: float, power: float
) -> tuple[str, dict[int, Any]]:
    """The outcome of a shot, judged as if it were not the break, and where it leaves the balls."""
    example = "try_shot(balls, group, 0.5, 0.8)"
    if not (isinstance(balls, Mapping) and CUE in balls):
        raise bad_call("try_shot", "a dictionary of balls, with the cue ball", (balls,), example)
    if group not in ("solid", "stripe", None):
        raise bad_call("try_shot", '"solid", "stripe" or None for the group', (group,), example)
    if not (is_number(angle) and is_number(power)):
        raise bad_call("try_shot", "numbers for the angle and power", (angle, power), example)
    before = {number: (float(x), float(y)) for number, (x, y) in balls.items()}
    roll = strike(before, float(angle), float(power))
    after = {number: np.array(place, float) for number, place in roll.balls.items()}
    return referee(before, roll, group).result, after


def _practise(cut: float, error: float) -> tuple[Roll, bool]:
    ghost = aim.ghost_ball(_TARGET, _POCKET)
    angle = aim.angle_to(_TARGET, _POCKET) - math.radians(cut)
    balls = {CUE: aim.along(ghost, angle, -_REACH), 1: _TARGET}
    roll = strike(balls, angle + math.radians(error), _POWER)
    path = _path(roll, 1)
    return roll, 1 in roll.potted and len(path) == 2 and math.dist(path[1], _POCKET) < 30


def _path(roll: Roll, number: int) -> list[XY]:
    """Where a ball starts, turns and ends."""
    corners: list[XY] = []
    velocity = None
    for index, (now, balls) in enumerate(roll.events):
        if number not in balls:
            then, before = roll.events[index - 1]
            x, y, vx, vy = before[number]
            return [*corners, (x + vx * (now - then), y + vy * (now - then))]
        x, y, vx, vy = balls[number]
        if velocity != (vx, vy) and (x, y) not in corners[-1:]:
            corners.append((x, y))
        velocity = (vx, vy)
    return corners


def goes_in(cut: float, error: float) -> bool:
    """Whether a practice pot with this cut goes straight in, when aimed `error` degrees off."""
    if not (is_number(cut) and is_number(error) and 0 <= cut <= 90):
        needs = "a cut from 0 to 90 degrees and one error in degrees"
        raise bad_call("goes_in", needs, (cut, error), "goes_in(30, 0.5)")
    return _practise(cut, error)[1]


def draw_pockets(layer: Layer) -> None:
    """The six pockets, in the cloth's own coordinates."""
    for pocket in POCKETS:
        layer.circle(*pocket, POCKET_RADIUS, "#0b0d12")


def draw_ball(layer: Layer, number: int, at: XY) -> None:
    """A plain ball, with its number above it."""
    layer.circle(*at, RADIUS, color_of(number), outline="white")
    layer.text(at[0], at[1] - 21, number or "cue", 13, shadow=True)


def draw_ghost(layer: Layer, at: XY, label: str, color: str, drop: float = 38) -> None:
    """The outline of a ball."""
    layer.circle(*at, RADIUS, "", outline=color, width=2)
    layer.text(at[0], at[1] + drop, label, 13, color, shadow=True)


def draw_path(layer: Layer, roll: Roll, number: int, color: str, legs: int = 3) -> None:
    """The first few straight stretches of a ball's path."""
    corners = _path(roll, number)[: legs + 1]
    for start, end in pairwise(corners):
        layer.line(*start, *end, color, 1.5)


def _say(layer: Layer, words: str) -> None:
    layer.text(layer.win.width / 2, 40, words, 18, GOLD, shadow=True)


def _arrays(*points: XY) -> list[Any]:
    return [np.array(point, float) for point in points]


@titled("The closest target")
def closest(closest_target: Function) -> None:
    """Join the cue ball to the ball that `closest_target` picks for solids."""

    def draw(layer: Layer, points: dict[str, XY]) -> None:
        balls = {int(name): at for name, at in points.items()}
        chosen = closest_target({n: np.array(at, float) for n, at in balls.items()}, "solid")
        for number, at in balls.items():
            if is_number(chosen) and number == chosen:
                layer.line(*balls[CUE], *at, GOLD, 2)
            draw_ball(layer, number, at)
        _say(layer, f"On solids, your closest_target picks {show(chosen)}")

    places = {"0": (200, 200), "2": (420, 110), "5": (480, 270), "8": (280, 260), "12": (130, 140)}
    playground("The closest target", places, draw)


@titled("Angles")
def angles(angle_to: Function) -> None:
    """Point an arrow along `angle_to(cue, target)`."""
    angle_to = returning(angle_to, NUMBER, "the angle")

    def draw(layer: Layer, points: dict[str, XY]) -> None:
        cue, target = points["cue"], points["target"]
        angle = angle_to(*_arrays(cue, target))
        arrow(layer, cue, (70, 0), "white", "0")
        arrow(layer, cue, aim.along((0, 0), angle, 100), GOLD, "yours")
        draw_ball(layer, CUE, cue)
        draw_ball(layer, 3, target)
        _say(layer, f"{angle:.2f} radians, or {math.degrees(angle):.0f} degrees")

    playground("Angles", {"target": (470, 270), "cue": (320, 180)}, draw)


@titled("The ghost ball")
def ghost(ghost_ball: Function, cut_angle: Function | None = None) -> None:
    """Shoot at `ghost_ball(target, pocket)`, and show where the target really goes."""
    ghost_ball = returning(ghost_ball, VECTOR, "the centre of the ghost ball")
    cut_angle = cut_angle and returning(cut_angle, NUMBER, "the cut")

    def draw(layer: Layer, points: dict[str, XY]) -> None:
        cue, target = points["cue"], points["target"]
        draw_pockets(layer)
        draw_ball(layer, CUE, cue)
        draw_ball(layer, 3, target)
        pocket = min(POCKETS, key=lambda each: math.dist(each, target))
        if math.dist(pocket, target) < POCKET_RADIUS:
            _say(layer, "Drag the 3 out of the pocket")
            return
        x, y = map(float, ghost_ball(*_arrays(target, pocket)))
        roll = strike({CUE: cue, 3: target}, aim.angle_to(cue, (x, y)), _POWER)
        draw_path(layer, roll, CUE, "white", 1)
        draw_path(layer, roll, 3, GOLD)
        draw_ghost(layer, (x, y), "your ghost", PINK)
        words = "The 3 drops" if 3 in roll.potted else "The 3 stays up"
        if cut_angle and math.dist(cue, (x, y)) > 1:
            words = f"Your cut: {cut_angle(*_arrays(cue, target, pocket)):.0f} degrees. {words}"
        _say(layer, words)

    playground("The ghost ball", {"cue": (380, 300), "target": (660, 290)}, draw, _TABLE)


@titled("A shaky hand")
def spread(pot_rate: Function, error: float = 0.5) -> None:
    """Fan 21 shots evenly over ±`error` degrees, and show `pot_rate(cut, errors)`."""
    pot_rate = returning(pot_rate, NUMBER, "the percentage")
    errors = [error * step / 10 for step in range(-10, 11)]
    centre, line = aim.ghost_ball(_TARGET, _POCKET), aim.angle_to(_TARGET, _POCKET)
    handle = {"cue": aim.along(centre, line, -_REACH)}

    def draw(layer: Layer, points: dict[str, XY]) -> None:
        cut = min(max(math.degrees(line - aim.angle_to(points["cue"], centre)), 0), 85)
        points["cue"] = aim.along(centre, line - math.radians(cut), -_REACH)
        draw_pockets(layer)
        for each in errors:
            roll, potted = _practise(cut, each)
            draw_path(layer, roll, 1, GOLD if potted else PINK, 1)
        layer.line(*points["cue"], *centre, "white")
        draw_ball(layer, CUE, points["cue"])
        draw_ball(layer, 1, _TARGET)
        _say(layer, f"Cut: {cut:.0f} degrees. Your pot rate: {pot_rate(cut, list(errors)):.0f}%")

    playground("A shaky hand", handle, draw, _TABLE)
