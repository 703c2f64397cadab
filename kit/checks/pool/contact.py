"""The time at which two balls touch."""

import math
from collections.abc import Sequence
from functools import partial
from numbers import Real
from typing import Any

import numpy as np

from kit.checks import Case, Mistake, NotYet, Step, call
from kit.checks.helpers.shapes import backdrop
from kit.checks.helpers.values import describe, describe_call, same
from kit.checks.pool.arrays import as_arrays
from kit.checks.pool.arrows import CLOTH
from kit.games.layer import Layer
from kit.games.pool.table import DIAMETER, RADIUS
from kit.graphics import GraphWin

contact = Step("pool.contact_time", "The time of contact", takes=["contact_time"])

STILL = (0, 0)
SOON = [
    ((100, 100), (40, 0), (146, 112), STILL),
    ((100, 100), (25, 0), (121, 100), STILL),
    ((100, 100), (0, -0.5), (100, 79.99), STILL),
]
BOTH_MOVE = [
    ((100, 100), (20, 0), (138, 112), (-24, 0)),
    ((200, 200), (-9, 14), (180, 230), (7, -13)),
    ((100, 100), STILL, (100, 130), (0, -20)),
]
LATER = [
    ((100, 100), (10, 0), (216, 112), STILL),
    ((100, 100), (6, 3), (180, 150), (2, 1)),
    ((100, 100), (5, 0), (300, 119.9), STILL),
    ((20, 200), (0.002, 0), (780, 200), STILL),
]


def time_of_contact(
    *case: Any,
    reach2: float = DIAMETER**2,
    sign: int = -1,
    in_b: int = 2,
    below: int = 2,
    tests: str = "bc",
) -> Any:
    """The lesson's formula, after its `tests` of b and c, with a setting for each slip."""
    p1, v1, p2, v2 = case
    d, w = p2 - p1, v2 - v1
    a, b, c = w @ w, in_b * (d @ w), d @ d - reach2
    if "b" in tests and b >= 0:
        return None
    if "c" in tests and c <= 0:
        return 0
    if a == 0 or b * b < 4 * a * c:
        return None
    return (-b + sign * math.sqrt(b * b - 4 * a * c)) / (below * a)


def _slip(**settings: Any) -> Any:
    return partial(time_of_contact, **settings)


def _this_frame_only(*case: Any) -> Any:
    t = time_of_contact(*case)
    return t if t is not None and t <= 1 else None


def _times_a(p1: Any, v1: Any, p2: Any, v2: Any) -> Any:
    return time_of_contact(p1, v1, p2, v2) * ((v2 - v1) @ (v2 - v1)) ** 2


FORMULA_MISTAKES = [
    Mistake("no-brackets", "That multiplies by a. Divide by (2 * a), with its brackets.", _times_a),
    Mistake(
        "larger-root",
        "That is the larger root, when they come out of each other. Subtract the square root.",
        _slip(sign=1),
    ),
    Mistake(
        "radius-for-diameter",
        "Balls touch when their centres are two radii apart: 20, not 10.",
        _slip(reach2=RADIUS**2),
    ),
    Mistake("not-squared", "d·d is a length squared, so square the 20.", _slip(reach2=DIAMETER)),
    Mistake("missing-two", "A factor of 2 is missing: b is 2 times d·w.", _slip(in_b=1)),
    Mistake("missing-two", "A factor of 2 is missing: divide by (2 * a).", _slip(below=1)),
    Mistake(
        "second-velocity-ignored",
        "Ball 2 moves too. Use the difference of the velocities: w = v2 - v1.",
        lambda p1, v1, p2, v2: time_of_contact(p1, v1, p2, 0 * v2),
    ),
    Mistake(
        "one-frame-only",
        "They do touch, though not in this frame. Return the time, however far ahead it is.",
        _this_frame_only,
    ),
]


def _is_time(value: Any) -> bool:
    return isinstance(value, Real) and math.isfinite(value)


def _is_undefined(value: Any) -> bool:
    """Whether this is what a division by zero, or the square root of a negative, leaves."""
    return isinstance(value, Real | complex) and not _is_time(value)


def _same_time(got: Any, wanted: Any) -> bool:
    return same(got, wanted, 1e-4) or (
        _is_undefined(got) and _is_undefined(wanted) and got != math.inf  # which says "never"
    )


def _picture(*case: Any, got: Any, right: float | None) -> GraphWin:
    """The balls now, and where they are at the learner's time and at the right one."""
    win = backdrop(440, 360, CLOTH)
    layer, vectors = Layer(win), np.array(case, float)
    now, velocities = vectors[::2], vectors[1::2]
    times = [float(got) if _is_time(got) else None, right]
    ahead = max([abs(t) for t in times if t] or [10.0])
    seen = np.vstack([now + velocities * t for t in (0, ahead, times[0] or 0)])
    middle, span = (seen.max(0) + seen.min(0)) / 2, np.ptp(seen, axis=0) + 3 * RADIUS
    scale = min(2.5, 420 / span[0], 135 / span[1])
    for top, whose, value, t in (0, "Yours", got, times[0]), (180, "Right", right, times[1]):
        words = f"{whose}: {describe(value)}"
        later = now + velocities * (ahead if t is None else t)
        if t is not None:
            words = f"{whose}: at t = {t:.4g} the rings are {math.dist(*later):.4g} apart"
        layer.line(0, top, 440, top, "white")
        layer.text(220, top + 18, words, 14)
        for index, color in enumerate(("white", "#f5c211")):
            (x, y), (to_x, to_y) = (
                (place[index] - middle) * scale + (220, top + 105) for place in (now, later)
            )
            layer.circle(x, y, RADIUS * scale, color, opacity=0.7)
            if (x, y) != (to_x, to_y):
                layer.line(x, y, to_x, to_y, color, 2).setArrow("last")
            if t is not None:
                layer.circle(to_x, to_y, RADIUS * scale, "", outline=color, width=2)
            layer.text(x, y, index + 1, 12, "black")
    return win


contact.share(
    like=time_of_contact,
    prepare=as_arrays,
    matches=_same_time,
    picture=_picture,
    keep_arguments=True,
)
MEETINGS: dict[str, Any] = {
    "advice": "These balls do meet. The answer is the first time that their centres are 20 apart.",
    "mistakes": FORMULA_MISTAKES,
    # Where a wrong formula finds no root, an answer that does not test for that gives nan.
    "matches": lambda got, wanted: _same_time(None if _is_undefined(got) else got, wanted),
}
contact.cases("a ball at rest", SOON, **MEETINGS)
contact.cases("both balls moving", BOTH_MOVE, needs=["a ball at rest"], **MEETINGS)
contact.cases("many frames ahead", [SOON[0], *LATER], needs=["both balls moving"], **MEETINGS)

_NOW = "These centres are 20 or less apart, and closing. The contact is now."
contact.cases(
    "0 if they already touch and approach",
    [
        ((100, 100), (5, 0), p2, (-1, 0))
        for p2 in ((120, 100), (116, 112), (115, 100), (119.99, 100))
    ],
    advice=_NOW,
    mistakes=[Mistake("negative-overlap", _NOW, _slip(tests="b"))],
)
_APART = "They are moving apart, so the answer is None even if they overlap."
contact.cases(
    "None if they separate",
    [
        ((100, 100), (speed, 0), (x, 100), STILL)
        for x, speed in ((160, -5), (160, -0.001), (120, -5), (119, -5))
    ],
    advice=_APART,
    mistakes=[
        Mistake(
            "negative-time",
            f"A negative time is in the past. {_APART}",
            [_slip(tests="c"), _slip(tests="")],
        ),
        # For balls that approach, this gives None, which could have many causes.
        Mistake(
            "backwards",
            "b has the wrong sign. Take ball 1 from ball 2 both times: p2 - p1 and v2 - v1.",
            [_slip(in_b=-2), _slip(in_b=-2, tests="b")],
        ),
    ],
)


def _add_line_with_no_root(label: str, cases: Sequence[tuple[Any, ...]], mistake: Mistake) -> None:
    """Working out the formula anyway raises with Python's numbers, and gives nan with NumPy's."""

    @contact.part(label)
    def does_not_raise(contact_time: Any) -> None:
        for case in cases:
            try:
                call(contact_time, *map(as_arrays, case))
            except (ZeroDivisionError, ValueError) as error:
                if not any(words in str(error) for words in ("zero", "math domain", "nonnegative")):
                    raise
                text = describe_call(contact_time, case)
                message = f"{text} raised {type(error).__name__}, but it should return None."
                picture = _picture(*case, got=error, right=None)
                raise NotYet(message, mistake.advice, picture, mistake.slug) from None

    rows = [Case(*case, wrong={mistake: math.nan}) for case in cases]
    contact.cases(label, rows, advice=mistake.advice)


_add_line_with_no_root(
    "None if they keep their distance",
    [((100, 100), velocity, (160, 100), velocity) for velocity in ((3, 4), STILL)],
    Mistake(
        "divides-by-zero",
        "With equal velocities w is (0, 0), so a is 0, and nothing can be divided by it. "
        "They keep their distance, so the answer is None.",
    ),
)
_add_line_with_no_root(
    "None if they pass wide",
    [
        ((100, 100), (speed, 0), (180, y), STILL)
        for y, speed in ((140, 10), (79.9, 10), (120.1, 0.1))
    ],
    Mistake(
        "negative-discriminant",
        "They miss, so b * b - 4 * a * c is negative and has no square root. "
        "The answer is then None.",
    ),
)
