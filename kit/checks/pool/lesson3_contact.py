"""The time of contact, and the frame that uses it."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from numbers import Real
from typing import Any

import numpy as np

from kit.checks import NotYet, Step, call, expect
from kit.checks.helpers.values import describe, describe_call, same
from kit.checks.pool.arrows import CLOTH
from kit.checks.pool.exercise import expect_vectors
from kit.games.layer import Layer
from kit.games.pool.table import DIAMETER, RADIUS, XY
from kit.graphics import GraphWin

contact = Step("pool.contact_time", "The time of contact", takes=["contact_time"])
frame = Step("pool.frame", "A frame that cannot tunnel", takes=["exact_frame"])

Case = tuple[XY, XY, XY, XY]
WITHIN = 1e-4
STILL = (0, 0)
SOON: list[Case] = [
    ((100, 100), (40, 0), (146, 112), STILL),
    ((100, 100), (25, 0), (121, 100), STILL),
    ((100, 100), (0, -0.5), (100, 79.99), STILL),
]
BOTH_MOVE: list[Case] = [
    ((100, 100), (20, 0), (138, 112), (-24, 0)),
    ((200, 200), (-9, 14), (180, 230), (7, -13)),
    ((100, 100), STILL, (100, 130), (0, -20)),
]
LATER: list[Case] = [
    ((100, 100), (10, 0), (216, 112), STILL),
    ((100, 100), (6, 3), (180, 150), (2, 1)),
    ((100, 100), (5, 0), (300, 119.9), STILL),
    ((20, 200), (0.002, 0), (780, 200), STILL),
]
MEETINGS = [*SOON, *BOTH_MOVE, *LATER]


def _root(
    case: Case, reach2: float = DIAMETER**2, sign: int = -1, in_b: int = 2, below: int = 2
) -> float | None:
    """The quadratic formula, with a setting for each way of misremembering it."""
    p1, v1, p2, v2 = np.array(case, float)
    d, w = p2 - p1, v2 - v1
    a, b, c = w @ w, in_b * (d @ w), d @ d - reach2
    if b >= 0 or b * b < 4 * a * c:
        return None
    return max(0.0, float(-b + sign * math.sqrt(b * b - 4 * a * c)) / float(below * a))


def _this_frame_only(case: Case) -> float | None:
    t = _root(case)
    return t if t is not None and t <= 1 else None


SLIPS: list[tuple[str, Callable[[Case], float | None], str]] = [
    (
        "larger-root",
        partial(_root, sign=1),
        "That is the larger root, when they come out of each other. Subtract the square root.",
    ),
    (
        "radius-for-diameter",
        partial(_root, reach2=RADIUS**2),
        "Balls touch when their centres are two radii apart: 20, not 10.",
    ),
    ("not-squared", partial(_root, reach2=DIAMETER), "d·d is a length squared, so square the 20."),
    ("missing-two", partial(_root, in_b=1), "A factor of 2 is missing: b is 2 times d·w."),
    ("missing-two", partial(_root, below=1), "A factor of 2 is missing: divide by (2 * a)."),
    (
        "second-velocity-ignored",
        lambda case: _root((*case[:3], STILL)),
        "Ball 2 moves too. Use the difference of the velocities: w = v2 - v1.",
    ),
    (
        "backwards",
        partial(_root, in_b=-2),
        "b has the wrong sign. Take ball 1 from ball 2 both times: d = p2 - p1 and w = v2 - v1.",
    ),
    (
        "one-frame-only",
        _this_frame_only,
        "They do touch, though not in this frame. Return the time, however far ahead it is.",
    ),
]


def _is_time(value: Any) -> bool:
    return isinstance(value, Real) and math.isfinite(value)


def _picture(case: Case, got: Any, wanted: float | None) -> GraphWin:
    """The balls now, and where they are at the learner's time and at the right one."""
    win = GraphWin("Contact", 440, 360)
    win.setBackground(CLOTH)
    layer, vectors = Layer(win), np.array(case, float)
    now, velocities = vectors[::2], vectors[1::2]
    times = [float(got) if _is_time(got) else None, wanted]
    ahead = max([abs(t) for t in times if t] or [10.0])
    seen = np.vstack([now + velocities * t for t in (0, ahead, times[0] or 0)])
    middle, span = (seen.max(0) + seen.min(0)) / 2, np.ptp(seen, axis=0) + 3 * RADIUS
    scale = min(2.5, 420 / span[0], 135 / span[1])
    for top, whose, value, t in (0, "Yours", got, times[0]), (180, "Right", wanted, times[1]):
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


def _answer(function: Any, case: Case) -> Any:
    """What the function gives, or the error from a sum that has no answer."""
    try:
        with np.errstate(all="ignore"):
            return call(function, *(np.array(vector, float) for vector in case))
    except (ZeroDivisionError, ValueError) as error:
        if isinstance(error, ValueError) and not any(
            words in str(error) for words in ("math domain", "nonnegative")
        ):
            raise
        return error


def _no_time(value: Any) -> bool:
    """Whether this is what a division by zero, or the square root of a negative, leaves."""
    return isinstance(value, Exception | complex) or (
        isinstance(value, Real) and not math.isfinite(value)
    )


def _fault(
    function: Any, case: Case, got: Any, wanted: float | None, advice: str, mistake: str
) -> NotYet:
    did = (
        f"raised {type(got).__name__}"
        if isinstance(got, Exception)
        else f"returned {describe(got)}"
    )
    message = f"{describe_call(function, case)} {did}, but it should return {describe(wanted)}."
    return NotYet(message, advice, _picture(case, got, wanted), mistake)


def _expect_meetings(function: Any, cases: Sequence[Case]) -> None:
    for case in cases:
        got, wanted = _answer(function, case), _root(case)
        if same(got, wanted, WITHIN):
            continue
        # A slip is named only if it explains every answer, not just this one by luck.
        answers = [_answer(function, each) for each in MEETINGS]
        answers = [None if _no_time(t) else max(0, t) if _is_time(t) else t for t in answers]
        for slug, slip, advice in SLIPS:
            if same(answers, [slip(each) for each in MEETINGS], WITHIN):
                raise _fault(function, case, got, wanted, advice, slug)
        advice = "At that time the centres must be 20 apart. "
        advice += "Check a, b and c against the lesson, and divide by (2 * a), with its brackets."
        arrays = [np.array(vector, float) for vector in case]
        picture = _picture(case, got, wanted)
        expect(function, *arrays, returns=wanted, within=WITHIN, advice=advice, picture=picture)


@contact.part("a ball at rest")
def hits_a_resting_ball(contact_time: Any) -> None:
    _expect_meetings(contact_time, SOON)
    expect_vectors(contact_time, SOON[0], 0.75)


@contact.part("both balls moving", needs=["a ball at rest"])
def uses_both_velocities(contact_time: Any) -> None:
    _expect_meetings(contact_time, BOTH_MOVE)
    expect_vectors(contact_time, BOTH_MOVE[0], 0.5)


@contact.part("many frames ahead", needs=["both balls moving"])
def looks_past_this_frame(contact_time: Any) -> None:
    _expect_meetings(contact_time, LATER)


@contact.part("0 if they already touch and approach")
def is_zero_when_touching(contact_time: Any) -> None:
    for place in (120, 100), (116, 112), (115, 100), (119.99, 100):
        case = (100, 100), (5, 0), place, (-1, 0)
        if not same(got := _answer(contact_time, case), 0, WITHIN):
            advice = "These centres are 20 or less apart, and closing. The contact is now."
            slug = "negative-overlap" if _is_time(got) and got < 0 else ""
            raise _fault(contact_time, case, got, 0, advice, slug)


@contact.part("None if they separate")
def never_meets_a_leaving_ball(contact_time: Any) -> None:
    for x, speed in (160, -5), (160, -0.001), (120, -5), (119, -5):
        case = (100, 100), (speed, 0), (x, 100), STILL
        if (got := _answer(contact_time, case)) is not None:
            advice = "They are moving apart. Test d·w before anything else."
            if past := _is_time(got) and got < 0:
                advice = f"A negative time is in the past. {advice}"
            raise _fault(contact_time, case, got, None, advice, "negative-time" if past else "")


@contact.part("None if they keep their distance")
def never_meets_at_equal_velocities(contact_time: Any) -> None:
    for velocity in (3, 4), STILL:
        case = (100, 100), velocity, (160, 100), velocity
        if (got := _answer(contact_time, case)) is not None:
            advice = (
                "With equal velocities w is (0, 0), so a is 0, and nothing can be divided by it. "
            )
            advice += "Return None first if d·w is 0 or more."
            slug = "divides-by-zero" if _no_time(got) else ""
            raise _fault(contact_time, case, got, None, advice, slug)


@contact.part("None if they pass wide")
def never_meets_when_passing_wide(contact_time: Any) -> None:
    for y, speed in (140, 10), (79.9, 10), (120.1, 0.1):
        case = (100, 100), (speed, 0), (180, y), STILL
        if (got := _answer(contact_time, case)) is not None:
            advice = "They miss, so b * b - 4 * a * c is negative and has no square root. "
            advice += "Test for that before you take the root."
            slug = "negative-discriminant" if _no_time(got) else ""
            raise _fault(contact_time, case, got, None, advice, slug)


@frame.part("moves a whole frame when nothing touches")
def rolls_on(exact_frame: Any) -> None:
    apart = (100, 100), (-5, 2), (200, 100), (3, 1)
    expect_vectors(exact_frame, apart, [(95, 102), (-5, 2), (203, 101), (3, 1)])
    mistakes = {
        "bounces-early": (
            [(111, 100), STILL, (130, 100), (10, 0)],
            "This contact is 1.1 frames away. Leave it for the next frame.",
        )
    }
    near = (100, 100), (10, 0), (131, 100), STILL
    expect_vectors(exact_frame, near, [(110, 100), (10, 0), (131, 100), STILL], mistakes=mistakes)


@frame.part("bounces partway through the frame")
def splits_the_frame(exact_frame: Any) -> None:
    def ending(x1: float, x2: float) -> list[XY]:
        return [(x1, 100), STILL, (x2, 100), (25, 0)]

    mistakes = {
        "time-lost": (ending(101, 121), "After the bounce, 1 - t of the frame is still to go."),
        "time-gained": (ending(101, 146), "After the bounce, only 1 - t of the frame is left."),
        "no-brackets": (
            [(100.96, 99.96), STILL, (145.96, 99.96), (25, 0)],
            "The time that is left needs brackets: v * (1 - t).",
        ),
    }
    expect_vectors(exact_frame, SOON[1], ending(101, 145), mistakes=mistakes)
    after = [(133.6, 95.2), (14.4, -19.2), (152.4, 116.8), (25.6, 19.2)]
    expect_vectors(exact_frame, SOON[0], after, "Call collide with the positions at time t.")
    head_on = (100, 100), (12, 0), (135, 100), (-8, 0)
    expect_vectors(exact_frame, head_on, [(107, 100), (-8, 0), (132, 100), (12, 0)])


@frame.part("bounces at once if they already touch")
def takes_zero_for_a_time(exact_frame: Any) -> None:
    mistakes = {
        "zero-as-none": (
            [(110, 100), (10, 0), (120, 100), STILL],
            "t is 0 here, which an if counts as false. Ask whether t is None.",
        )
    }
    touching = (100, 100), (10, 0), (120, 100), STILL
    expect_vectors(exact_frame, touching, [(100, 100), STILL, (130, 100), (10, 0)], "", mistakes)
