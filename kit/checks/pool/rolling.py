"""Friction and cushions."""

import ast
from collections.abc import Container, Sequence
from functools import partial
from typing import Any

import numpy as np

from kit.checks import Case, Mistake, Step
from kit.checks.pool.arrays import VECTORS
from kit.checks.pool.arrows import moving_balls, one_arrow

friction = Step("pool.friction", "Friction", takes=["slow"], saves="my_friction", in_order=True)
cushion = Step("pool.cushion", "Cushions", takes=["cushion"], saves="my_cushion", in_order=True)


def _slow(v: Any, speed: Any = np.linalg.norm) -> Any:
    return np.where(speed(0.985 * v) < 0.05, 0.0, 0.985 * v)


_EARLY = "Its speed, which is the length of the whole vector, is still 0.05 or more."
_STOP = "Its new speed is below 0.05, so it should stop."
_ORDER = "It is the new speed, after friction, that is below 0.05 here."
_BY_PARTS = [abs, lambda v: max(abs(v)), lambda v: min(abs(v))]

friction.share(like=_slow, picture=one_arrow, **VECTORS)
friction.cases(
    "Slows down",
    [Case((10, 4)), Case((-3, -8))],
    advice="Multiply by 0.985, once.",
    mistakes=[
        Mistake(
            "not-slowed",
            "That is the old velocity. It should be 0.985 times as much.",
            lambda v: v,
            written_with=ast.Mult,
        )
    ],
)
friction.cases(
    "Stops",
    [
        *(Case(v, advice=_EARLY) for v in ((0.04, -0.04), (5, 0.01), (0, -0.0508), (3, 4))),
        *(Case(v, advice=_STOP) for v in ((0.02, -0.03), (0, 0))),
        Case((0.0507, 0), advice=_ORDER),
    ],
    mistakes=[
        Mistake("stops-early", _EARLY, [partial(_slow, speed=each) for each in _BY_PARTS]),
        Mistake("never-stops", _STOP, lambda v: 0.985 * v),
        Mistake("tested-first", _ORDER, lambda v: 0.985 * v * (np.hypot(*v) >= 0.05)),
    ],
)

# Left, right, top and bottom: the axis, the cloth's edge on it, and the way back to the middle.
CUSHIONS = [(0, 0, 1), (0, 800, -1), (1, 0, 1), (1, 400, -1)]


def _bounce(
    p: Any, v: Any, radius: int = 10, negated: Container[int] = (), elifs: Container[int] = ()
) -> Sequence[Any]:
    """One `if` for each cushion. Those in `negated` use -v for abs, and `elifs` use `elif`."""
    p, v, bounced = p.copy(), v.copy(), False
    for index, (axis, edge, inward) in enumerate(CUSHIONS):
        if bounced and index in elifs:
            continue
        limit = edge + inward * radius
        if bounced := (limit - p[axis]) * inward > 0:
            p[axis], v[axis] = limit, -v[axis] if index in negated else inward * abs(v[axis])
    return p, v


_CORNER = "A corner is two cushions, so both x and y bounce."
_LEAVING = "This ball was already leaving, so it should go on leaving."
_ALL = range(4)

cushion.share(like=_bounce, picture=moving_balls, **VECTORS)
cushion.cases(
    "Leaves a ball on the cloth alone",
    [((400, 200), (4, 3)), ((10, 10), (-4, -3)), ((790, 390), (4, 3))],
    advice="Return the position, then the velocity. Exactly on a limit is not past it.",
)
cushion.cases(
    "Bounces",
    [
        Case((9.5, 200), (-4, 3)),
        Case((790.5, 200), (4.5, 3)),
        Case((300, 9.5), (4, -3)),
        Case((300, 390.5), (-4, 3)),
        Case((-3, 200), (-14, 2)),
        Case((795, 2), (6, -9), advice=_CORNER),
        Case((4, 396), (-7, 7), advice=_CORNER),
        Case((795, 396), (6, 7), advice=_CORNER),
        Case((4, 2), (-7, -9), advice=_CORNER),
        Case((795, 396), (-2, -1), advice=_LEAVING),
        Case((4, 2), (2, 1), advice=_LEAVING),
    ],
    advice="Put the centre on the limit, and turn only the part that points into the cushion.",
    mistakes=[
        Mistake(
            "radius-forgotten",
            "The limits are 10 inside the cloth's edges.",
            partial(_bounce, radius=0),
        ),
        Mistake(
            "nothing-changed",
            "Nothing changed: those are the position and velocity that were given.",
            lambda p, v: (p, v),
            written_with=ast.If,
        ),
        Mistake(
            "left-in-cushion",
            "It turned. Now put its centre back on the limit too.",
            [lambda p, v: (p, _bounce(p, v)[1]), lambda p, v: (p, _bounce(p, v, negated=_ALL)[1])],
        ),
        Mistake("corner-missed", _CORNER, [partial(_bounce, elifs=each) for each in ([2], _ALL)]),
        Mistake(
            "turned-back",
            _LEAVING,
            [partial(_bounce, negated=each) for each in (_ALL, [1, 3], [0], [1], [2], [3])],
        ),
    ],
)
