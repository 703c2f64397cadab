"""The normal between two balls, and what is measured or moved along it."""

import math
from functools import partial
from typing import Any

import numpy as np

from kit.checks import Mistake, NotYet, Step, expect_answer
from kit.checks.helpers.values import same
from kit.checks.pool.arrays import VECTORS, describe_rounded, direction, same_or_both_nan, shape_of
from kit.checks.pool.arrows import one_arrow, side_by_side
from kit.demos.pool_vectors import floats
from kit.graphics import GraphWin

normal = Step("pool.normal", "The normal", takes=["normal"], saves="my_normal", in_order=True)
dot = Step("pool.dot", "The dot product", takes=["dot"])
closing = Step("pool.closing", "Closing speed", takes=["closing_speed"])
separate = Step("pool.separate", "Overlap", takes=["separate"])

normal.share(picture=one_arrow, **VECTORS)
normal.cases(
    "Points from ball 1 to ball 2",
    [
        ((100, 100), (116, 112)),
        ((300, 200), (295, 212)),
        ((50, 80), (50, 79.5)),
        ((50, 80), (49, 80)),
    ],
    like=direction,
    advice="Make a unit vector from p2 - p1.",
    mistakes=[
        Mistake(
            "normal-not-unit", "That is the right direction. Make its length 1.", lambda a, b: b - a
        ),
        Mistake("backwards", "From ball 1 to ball 2 is p2 - p1.", lambda a, b: direction(b, a)),
        Mistake(
            "assumes-touching", "They may not be 20 apart. Use unit.", lambda a, b: (b - a) / 20
        ),
    ],
)
_WAY_OUT = "For two centres in the same place, the normal is np.array([1.0, 0.0])."
normal.cases(
    "Centres in the same place",
    {((50, 80), (50, 80)): (1, 0)},
    advice=_WAY_OUT,
    mistakes=[
        Mistake("zero-length", _WAY_OUT, [direction, lambda a, b: np.nan_to_num(direction(a, b))])
    ],
    matches=same_or_both_nan,
)
dot.cases(
    "Multiplies and adds",
    [((10, 0), (0.8, 0.6)), ((2, 3), (5, -7)), ((3, 4), (-4, 3))],
    like=np.dot,
    advice="Multiply x by x and y by y, and add the two.",
    mistakes=[
        Mistake("sign-lost", "Keep the sign: it says which way.", lambda a, b: abs(a @ b)),
        Mistake("parts-mixed", "Multiply x by x, and y by y.", lambda a, b: a @ b[::-1]),
    ],
    **VECTORS,
)
closing.cases(
    "Measures along the normal",
    [
        ((100, 100), (10, 0), (116, 112), (0, 0)),
        ((100, 100), (5, 1), (119, 100), (3, 7)),
        ((300, 200), (1, -2), (288, 216), (-4, 3)),
    ],
    like=lambda p1, v1, p2, v2: (v1 - v2) @ direction(p1, p2),
    advice="Take the dot product of v1 - v2 and n.",
    mistakes=[
        Mistake(
            "backwards",
            "The sign is reversed. Use v1 - v2, and the normal from ball 1 to ball 2.",
            lambda p1, v1, p2, v2: (v2 - v1) @ direction(p1, p2),
        ),
        Mistake(
            "one-ball",
            "Ball 2 may be moving too. Use v1 - v2.",
            lambda p1, v1, p2, v2: v1 @ direction(p1, p2),
        ),
        Mistake(
            "normal-not-unit",
            "Use the normal, whose length is 1, in place of p2 - p1.",
            lambda p1, v1, p2, v2: (v1 - v2) @ (p2 - p1),
        ),
    ],
    **VECTORS,
)


def _pushed(p1: Any, p2: Any, share: float = 0.5) -> Any:
    overlap = 20 * direction(p1, p2) - (p2 - p1)
    return p1 - share * overlap, p2 + share * overlap


def _centres(*_: Any, got: Any, right: Any) -> GraphWin:
    return side_by_side((got, np.zeros((2, 2))), (right, np.zeros((2, 2))))


separate.share(picture=_centres, **VECTORS)
separate.cases(
    "Pushes overlapping balls apart",
    [((100, 100), (108, 106)), ((50, 80), (50, 60.5))],
    like=_pushed,
    advice="Move each ball away from the other, by half of the overlap times the normal.",
    mistakes=[
        Mistake(
            "whole-overlap",
            "Each ball moves by only half of the overlap.",
            partial(_pushed, share=1),
        ),
        Mistake(
            "backwards",
            "The normal points at ball 2, so ball 1 goes against it.",
            partial(_pushed, share=-0.5),
        ),
    ],
)


@separate.part("Pushes overlapping balls apart")
def parts_balls_in_one_place_in_any_direction(separate: Any) -> None:
    got = expect_answer(separate, floats((50, 80)), floats((50, 80)))
    if shape_of(got) != (2, 2) or not same(math.dist(*got), 20):
        raise NotYet(
            f"separate([50, 80], [50, 80]) returned {describe_rounded(got)}, "
            "but the centres should end 20 apart.",
            "Even two balls in one place have a normal to be pushed along.",
            mistake="same-place",
        )


_NO_OVERLAP = "These do not overlap. Unless the overlap is above 0, return p1, p2."
separate.cases(
    "Leaves other balls alone",
    [((100, 100), p2) for p2 in ((130, 100), (116, 112), (100, 120.5))],
    like=lambda p1, p2: (p1, p2),
    advice=_NO_OVERLAP,
    mistakes=[Mistake("pulled-back", _NO_OVERLAP, _pushed)],
)
