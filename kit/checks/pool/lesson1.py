"""The small steps of the lesson on vectors."""

from typing import Any

import numpy as np

from kit.checks import NotYet, Step, expect_answer
from kit.checks.helpers.values import describe
from kit.checks.pool.arrows import Case, close, expect_vectors, note_changes, side_by_side
from kit.graphics import GraphWin

ahead = Step("pool.ahead", "Two numbers as one", takes=["ahead"])
length = Step("pool.length", "Length", takes=["length"], saves="my_length")
unit = Step("pool.unit", "Direction", takes=["unit"], saves="my_unit")
vector = Step("pool.vector", "A float array", takes=["vector"])
friction = Step("pool.friction", "Friction", takes=["slow"])
cushion = Step("pool.cushion", "Cushions", takes=["cushion"])


def expect_floats(value: Any, name: str, wanted: tuple[float, float]) -> None:
    """Fail unless `value` is a float array of these two numbers."""
    advice = "Make it with np.array([x, y], dtype=float)."
    if not isinstance(value, np.ndarray):
        message = f"{name} is {describe(value)}, which is not a NumPy array."
        raise NotYet(message, advice, mistake="not-an-array")
    if value.dtype.kind != "f":
        message = f"{name} is not a float array, so it would store 9.85 as 9."
        raise NotYet(message, advice, mistake="integer-array")
    if not close(value, wanted):
        raise NotYet(f"{name} is {describe(value)}. Expected {describe(list(wanted))}.")


@ahead.part("Adds the scaled velocity")
def goes_ahead(ahead: Any) -> None:
    table = [
        (((100, 50), (4, 3), 10), (140, 80)),
        (((300, 200), (-2.5, 6), 3), (292.5, 218)),
        (((30, 20), (5, -1), 0), (30, 20)),
    ]
    mistakes = {
        "one-frame": (lambda p, v, n: p + v, "That is one frame. Scale the velocity by frames."),
        "position-scaled": (lambda p, v, n: (p + v) * n, "Scale only the velocity."),
        "no-start": (lambda p, v, n: v * n, "That is how far it goes. Add the position."),
    }
    expect_vectors(ahead, table, "Add frames times the velocity to the position.", mistakes)
    note_changes(ahead, table[0][0])


@length.part("Measures the arrow")
def measures(length: Any) -> None:
    sizes = {(4, 3): 5, (-5, 12): 13, (0, -7): 7, (0.3, -0.4): 0.5, (1, 1): 2**0.5, (0, 0): 0}
    mistakes = {
        "no-root": (lambda v: v @ v, "That is the length squared. Take its square root."),
        "sides-added": (lambda v: abs(v).sum(), "Add the squares, and then take one root."),
    }
    table = [((v,), size) for v, size in sizes.items()]
    expect_vectors(length, table, "Square each part, add, and take the square root.", mistakes)


@unit.part("Has length 1")
def keeps_only_the_direction(unit: Any) -> None:
    units = {(4, 3): (0.8, 0.6), (-5, 12): (-5 / 13, 12 / 13), (0, -7): (0, -1), (1, 0): (1, 0)}
    units_table = [
        ((v,), right) for v, right in [*units.items(), ((0.03, -0.03), (0.5**0.5, -(0.5**0.5)))]
    ]
    mistakes = {"length-squared": (lambda v: v / (v @ v), "Divide by the length, not its square.")}
    expect_vectors(unit, units_table, "Divide the whole vector by its length.", mistakes)


@unit.part("The zero vector", needs=["Has length 1"])
def never_divides_by_zero(unit: Any) -> None:
    advice = "Before you divide, test whether the length is 0."
    expect_vectors(unit, [(((0, 0),), (0, 0))], advice, slug="zero-length")


@vector.part("Makes a float array")
def holds_fractions(vector: Any) -> None:
    for pair in (10, 0), (-2.5, 7):
        expect_floats(expect_answer(vector, *pair), f"vector{pair}", pair)


def _keeps(*velocities: tuple[float, float]) -> list[tuple[Case, Any]]:
    return [((v,), 0.985 * np.array(v)) for v in velocities]


@friction.part("Slows down")
def slows(slow: Any) -> None:
    mistakes = {"not-slowed": (lambda v: v, "Keep the result of multiplying, and return that.")}
    expect_vectors(slow, _keeps((10, 4), (-3, -8)), "Multiply by 0.985, once.", mistakes)
    note_changes(slow, ((10, 4),), ((0.02, -0.03),))


@friction.part("Stops", needs=["Slows down"])
def stops_by_its_speed(slow: Any) -> None:
    advice = "Its speed is still 0.05 or more. Test the length, and not x and y separately."
    rolling = _keeps((0.04, -0.04), (5, 0.01), (0, -0.0508))
    expect_vectors(slow, rolling, advice, slug="stops-early")
    advice = "Return vector(0, 0) when the speed is below 0.05."
    still = [((v,), (0, 0)) for v in ((0.02, -0.03), (0, 0))]
    expect_vectors(slow, still, advice, slug="never-stops")
    advice = "Multiply first. Then test whether the new speed is below 0.05."
    expect_vectors(slow, [(((0.0507, 0),), (0, 0))], advice, slug="tested-first")


def _rebound(case: Case, got: Any, right: Any) -> GraphWin:
    return side_by_side(([got[0]], [got[1]]), ([right[0]], [right[1]]))


@cushion.part("Leaves a ball on the cloth alone")
def leaves_alone(cushion: Any) -> None:
    cases = ((400, 200), (4, 3)), ((10, 10), (-4, -3)), ((790, 390), (4, 3))
    advice = "Return the position, then the velocity. Exactly on a limit is not past it."
    expect_vectors(cushion, [(case, case) for case in cases], advice, picture=_rebound)


@cushion.part("Bounces", needs=["Leaves a ball on the cloth alone"])
def bounces(cushion: Any) -> None:
    table = [
        (((9.5, 200), (-4, 3)), ((10, 200), (4, 3))),
        (((790.5, 200), (4.5, 3)), ((790, 200), (-4.5, 3))),
        (((300, 9.5), (4, -3)), ((300, 10), (4, 3))),
        (((300, 390.5), (-4, 3)), ((300, 390), (-4, -3))),
    ]
    mistakes = {
        "radius-forgotten": (
            lambda p, v: (p, v),
            "Nothing changed. The limits are 10 inside the cloth's edges. If yours are, "
            "return new vectors: changing an unpacked x leaves the old array as it was.",
        ),
        "left-in-cushion": (
            lambda p, v: (p, np.where((p < 10) | (p > (790, 390)), -v, v)),
            "It turned. Now put its centre back on the limit too.",
        ),
    }
    advice = "Put the centre on the limit, and turn only the part that points into the cushion."
    expect_vectors(cushion, table, advice, mistakes, _rebound)
    corners = [
        (((795, 2), (6, -9)), ((790, 10), (-6, 9))),
        (((4, 396), (-7, 7)), ((10, 390), (7, -7))),
        (((795, 396), (6, 7)), ((790, 390), (-6, -7))),
        (((4, 2), (-7, -9)), ((10, 10), (7, 9))),
    ]
    advice = "A corner is two cushions. Test y whatever happened to x: no elif or early return."
    expect_vectors(cushion, corners, advice, picture=_rebound, slug="corner-missed")
    leaving = [
        (((795, 396), (-2, -1)), ((790, 390), (-2, -1))),
        (((4, 2), (2, 1)), ((10, 10), (2, 1))),
    ]
    advice = "This ball was already leaving. Use abs to say which way it goes."
    expect_vectors(cushion, leaving, advice, picture=_rebound, slug="turned-back")
    note_changes(cushion, *(case for case, _ in corners))
