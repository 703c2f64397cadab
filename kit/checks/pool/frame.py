"""A frame that is split at the moment of contact."""

from collections.abc import Callable
from functools import partial
from typing import Any

from kit.checks import Case, Mistake, Step
from kit.checks.pool.arrays import KEPT_VECTORS, direction
from kit.checks.pool.contact import SOON, STILL, time_of_contact

frame = Step("pool.frame", "A frame that cannot tunnel", takes=["exact_frame"])


def _frame(
    *case: Any,
    bounces: Callable[[float], bool] = lambda t: t <= 1,
    rest: Callable[[Any, float], Any] = lambda v, t: v * (1 - t),
) -> Any:
    p1, v1, p2, v2 = case
    t = time_of_contact(*case)
    if t is None or not bounces(t):
        return p1 + v1, v1, p2 + v2, v2
    p1, p2 = p1 + v1 * t, p2 + v2 * t
    push = (v1 - v2) @ direction(p1, p2) * direction(p1, p2)
    return p1 + rest(v1 - push, t), v1 - push, p2 + rest(v2 + push, t), v2 + push


frame.share(like=_frame, **KEPT_VECTORS)
frame.cases(
    "moves a whole frame when nothing touches",
    [((100, 100), (-5, 2), (200, 100), (3, 1)), ((100, 100), (10, 0), (131, 100), STILL)],
    mistakes=[
        Mistake(
            "bounces-early",
            "This contact is 1.1 frames away. Leave it for the next frame.",
            partial(_frame, bounces=lambda t: True),
        )
    ],
)
frame.cases(
    "bounces partway through the frame",
    [
        SOON[1],
        Case(*SOON[0], advice="Call collide with the positions at time t."),
        ((100, 100), (12, 0), (135, 100), (-8, 0)),
    ],
    mistakes=[
        Mistake(
            "time-lost",
            "After the bounce, 1 - t of the frame is still to go.",
            partial(_frame, rest=lambda v, t: 0),
        ),
        Mistake(
            "time-gained",
            "After the bounce, only 1 - t of the frame is left.",
            partial(_frame, rest=lambda v, t: v),
        ),
        Mistake(
            "no-brackets",
            "The time that is left needs brackets: v * (1 - t).",
            partial(_frame, rest=lambda v, t: v * 1 - t),
        ),
    ],
)
frame.cases(
    "bounces at once if they already touch",
    [((100, 100), (10, 0), (120, 100), STILL)],
    # An answer that never bounces gives the same here as one that takes 0 for None.
    needs=["bounces partway through the frame"],
    mistakes=[
        Mistake(
            "zero-as-none",
            "t is 0 here, which is a contact. An if counts 0 as false, so ask whether t is None.",
            partial(_frame, bounces=lambda t: 0 < t <= 1),
        )
    ],
)
