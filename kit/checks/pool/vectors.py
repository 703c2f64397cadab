"""Adding, scaling and measuring vectors."""

from typing import Any

import numpy as np

from kit.checks import Mistake, NotYet, Step, expect_answer
from kit.checks.helpers.values import describe, same
from kit.checks.pool.arrays import VECTORS, same_or_both_nan
from kit.checks.pool.arrows import one_arrow

ahead = Step("pool.ahead", "Two numbers as one", takes=["ahead"])
length = Step("pool.length", "Length", takes=["length"], saves="my_length")
unit = Step("pool.unit", "Direction", takes=["unit"], saves="my_unit", in_order=True)
vector = Step("pool.vector", "A float array", takes=["vector"], saves="my_vector")

ahead.cases(
    "Adds the scaled velocity",
    [((100, 50), (4, 3), 10), ((300, 200), (-2.5, 6), 3), ((30, 20), (5, -1), 0)],
    like=lambda p, v, n: p + n * v,
    advice="Add frames times the velocity to the position.",
    mistakes=[
        Mistake(
            "one-frame", "That is one frame. Scale the velocity by frames.", lambda p, v, n: p + v
        ),
        Mistake("position-scaled", "Scale only the velocity.", lambda p, v, n: (p + v) * n),
        Mistake("no-start", "That is how far it goes. Add the position.", lambda p, v, n: v * n),
    ],
    picture=one_arrow,
    **VECTORS,
)
length.cases(
    "Measures the arrow",
    [(v,) for v in ((4, 3), (-5, 12), (0, -7), (0.3, -0.4), (1, 1), (0, 0))],
    like=np.linalg.norm,
    advice="Square each part, add, and take the square root.",
    mistakes=[
        Mistake("no-root", "That is the length squared. Take its square root.", lambda v: v @ v),
        Mistake("sides-added", "Add the squares, and then take one root.", lambda v: abs(v).sum()),
    ],
    **VECTORS,
)
unit.share(picture=one_arrow, **VECTORS)
unit.cases(
    "Has length 1",
    [(v,) for v in ((4, 3), (-5, 12), (0, -7), (1, 0), (0.03, -0.03))],
    like=lambda v: v / np.hypot(*v),
    advice="Divide the whole vector by its length.",
    mistakes=[
        Mistake("length-squared", "Divide by the length, not its square.", lambda v: v / (v @ v))
    ],
)
_TEST_FOR_ZERO = "A vector of length 0 has no direction, and gives (0, 0)."
unit.cases(
    "The zero vector",
    {((0, 0),): (0, 0)},
    advice=_TEST_FOR_ZERO,
    mistakes=[Mistake("zero-length", _TEST_FOR_ZERO, lambda v: v / np.hypot(*v))],
    matches=same_or_both_nan,
)


def expect_floats(value: Any, name: str, wanted: tuple[float, float]) -> None:
    """Fail unless `value` is a float array of these two numbers."""
    advice = "Make it with np.array([x, y], dtype=float)."
    if not isinstance(value, np.ndarray):
        message = f"{name} is {describe(value)}, which is not a NumPy array."
        raise NotYet(message, advice, mistake="not-an-array")
    if value.dtype.kind != "f":
        message = f"{name} is not a float array, so it would store 9.85 as 9."
        raise NotYet(message, advice, mistake="integer-array")
    if not same(value, wanted):
        raise NotYet(f"{name} is {describe(value)}. Expected {describe(list(wanted))}.")


@vector.part("Makes a float array")
def holds_fractions(vector: Any) -> None:
    for pair in (10, 0), (-2.5, 7):
        expect_floats(expect_answer(vector, *pair), f"vector{pair}", pair)
