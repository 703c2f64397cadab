"""The collision of two balls, and what it conserves. A wrong one is told which law it breaks."""

import ast
from functools import partial
from typing import Any

import numpy as np

from kit.checks import Case, Mistake, NotYet, Step, call, expect_cases
from kit.checks.helpers.values import describe_call, same
from kit.checks.pool.arrays import VECTORS, as_arrays, describe_rounded
from kit.checks.pool.arrows import one_arrow, side_by_side
from kit.demos.pool_vectors import floats
from kit.games.pool.table import DIAMETER
from kit.graphics import GraphWin

exchange = Step("pool.exchange", "The exchange", takes=["exchange"])
collide = Step(
    "pool.collide", "Only approaching balls bounce", takes=["collide"], saves="my_collide"
)
totals = Step("pool.totals", "Momentum and energy", takes=["momentum", "energy"])

# Every pair touches exactly, so dividing by 20 is as right as dividing by the distance.
APPROACHING = [
    ((100, 100), (10, 0), (116, 112), (0, 0)),
    ((100, 100), (10, 0), (120, 100), (-4, 0)),
    ((300, 200), (-3, 7), (288, 216), (2, -1)),
    ((300, 200), (0, 0), (284, 188), (5, 2)),
    ((50, 80), (2, -9), (50, 60), (-1, -4)),
    ((50, 80), (-1, 2), (70, 80), (-6, 1)),
]
GENTLE = ((100, 100), (0.06, 0), (112, 84), (0, 0))
PARTING = [
    ((100, 100), (-5, 0), (120, 100), (0, 0)),
    ((100, 100), (3, 1), (116, 112), (8, 4)),
    ((300, 200), (0, 0), (288, 184), (-0.06, 0)),
    ((100, 100), (0, 5), (120, 100), (0, -2)),
    ((100, 100), (0, 0), (100, 120), (0, 0)),
]
SWAPS, BOUNCES = "Swaps the parts along the normal", "Approaching balls bounce"


def _pushed(p1: Any, v1: Any, p2: Any, v2: Any, first: float = 1, second: float = 1) -> Any:
    """The velocities after each ball gets this multiple of the right push."""
    n = (p2 - p1) / DIAMETER
    push = ((v1 - v2) @ n) * n
    return np.array([v1 - first * push, v2 + second * push])


def _times(first: float, second: float) -> Any:
    return partial(_pushed, first=first, second=second)


def _energy(velocities: Any) -> Any:
    return np.square(velocities).sum() / 2


def _broken_laws(p1: Any, v1: Any, p2: Any, v2: Any, *, got: Any) -> str:
    if got is None:
        return ""
    before, after, laws = floats([v1, v2]), floats(got), []
    if not np.isfinite(after).all():
        return "Those are not all numbers. Was something divided by zero?"
    for name, total in ("Momentum", sum), ("Energy", _energy):
        if not same(total(after), total(before)):
            old, new = describe_rounded(total(before)), describe_rounded(total(after))
            laws.append(f"{name} is not conserved: {old} became {new}.")
    dx, dy = (p2 - p1) / DIAMETER
    if not same((after - before) @ (-dy, dx), (0, 0)):
        laws.append("A velocity has changed across the line between the centres, and must not.")
    return "\n".join(laws)


def _picture(p1: Any, v1: Any, p2: Any, v2: Any, *, got: Any, right: Any) -> GraphWin:
    return side_by_side(((p1, p2), got), ((p1, p2), right))


COLLISION: dict[str, Any] = VECTORS | {"picture": _picture, "remark": _broken_laws}
MISTAKES = [
    Mistake(
        "velocities-swapped",
        "Swapping whole velocities works only head on. Swap just the parts along the normal.",
        lambda p1, v1, p2, v2: (v2, v1),
    ),
    Mistake(
        "normal-not-unit",
        "The normal must have length 1. Divide p2 - p1 by its length before any use of it.",
        [_times(DIAMETER**2, DIAMETER**2), _times(DIAMETER, DIAMETER)],
    ),
    Mistake(
        "updated-velocity-reused",
        "Only one ball changed. Both get the same push, worked out from the old velocities.",
        [_times(1, 0), _times(0, 1)],
    ),
    Mistake(
        "no-bounce",
        "These balls touch and approach. With the normal from ball 1 to ball 2, "
        "dot(v1 - v2, n) is then above 0. Yet the old velocities came back.",
        _times(0, 0),
        written_with=ast.Compare,
    ),
    Mistake(
        "no-bounce",
        "Those are the old velocities, and not the new ones.",
        _times(0, 0),
    ),
    Mistake("push-reversed", "Take k * n from ball 1, and add it to ball 2.", _times(-1, -1)),
    Mistake(
        "half-push", "That is how clay collides. Pass on the whole of k * n.", _times(0.5, 0.5)
    ),
    Mistake(
        "double-push", "That is a bounce off a wall. Pass on k * n, not twice it.", _times(2, 2)
    ),
    Mistake("wrong-order", "Return ball 1's velocity first.", lambda *case: _pushed(*case)[::-1]),
]
IN_PLACE = Mistake(
    "changed-in-place",
    "-= and += change an array itself, under every name that it has, so the old "
    "value is gone when you need it. Make a new array: v1 = v1 - ...",
)


class _Copying(np.ndarray[Any, Any]):
    """An array whose += and the like make a new one, to see whether they are to blame."""

    __iadd__: Any = np.ndarray.__add__
    __isub__: Any = np.ndarray.__sub__
    __imul__: Any = np.ndarray.__mul__
    __itruediv__: Any = np.ndarray.__truediv__


def _right_if_copied(function: Any, case: tuple[Any, ...]) -> bool:
    try:
        got = call(function, *(floats(each).view(_Copying) for each in case))
    except Exception:  # This is only a guess at the cause of a failure that is reported anyway.
        return False
    return same(got, _pushed(*map(floats, case)))


@exchange.part(SWAPS)
@collide.part(BOUNCES)
def is_not_spoilt_by_changes_in_place(function: Any) -> None:
    if all(_right_if_copied(function, case) for case in APPROACHING):
        cases = [Case(*case, wrong={IN_PLACE: ...}) for case in APPROACHING]
        expect_cases(function, cases, like=_pushed, **COLLISION)


for step, label in (exchange, SWAPS), (collide, BOUNCES):
    step.share(like=_pushed, **COLLISION)
    step.cases(
        label,
        [*APPROACHING, Case(*GENTLE, advice="Even the gentlest touch bounces.")],
        advice="Take k * n from v1 and add it to v2: n is the normal, and k the closing speed.",
        mistakes=MISTAKES,
    )
exchange.cases(
    "Swaps whichever way they move",
    [APPROACHING[0], *PARTING],
    needs=[SWAPS],
    advice="For now, swap even if the balls are moving apart. The next step shows what that does.",
)
exchange.cases("Leaves its arguments unchanged", APPROACHING, needs=[SWAPS], keep_arguments=True)
_PARTING = "These balls are not approaching. Unless k is above 0, return v1, v2."
collide.cases(
    "Other balls are left alone",
    PARTING,
    needs=[BOUNCES],
    like=lambda p1, v1, p2, v2: (v1, v2),
    advice=_PARTING,
    mistakes=[
        Mistake(
            "pulled-back",
            f"You pulled them back together, so they would stick. {_PARTING}",
            _pushed,
        )
    ],
)


@collide.part("Integer arrays", needs=[BOUNCES])
def keeps_fractions(collide: Any) -> None:
    advice = (
        "An integer array cannot hold a fraction, so -=, *= and v[0] = ... go wrong on one. "
        "Make a new array instead, as in v = v - change."
    )
    # The same cases have passed as floats, so the integers explain any failure.
    mistake = Mistake(
        "integer-array", f"This works with float arrays, but these were integer arrays. {advice}"
    )
    for case in APPROACHING:
        integers = as_arrays(list(case), int)
        try:
            expect_cases(
                collide, [Case(*integers, wrong={mistake: ...})], like=_pushed, **COLLISION
            )
        except TypeError as error:
            if "Cannot cast" not in str(error):
                raise
            text = describe_call(collide, integers)
            message = f"With integer arrays, {text} stopped with an error: {error}"
            raise NotYet(message, advice, mistake=mistake.slug) from None


CROWDS = [Case([(3, 4), (-1, 2)]), Case([(0.5, -2)]), Case([(1, 0), (0, 6), (-3, -4)])]
totals.cases(
    "momentum",
    CROWDS,
    like=sum,
    advice="The momentum is the sum of all the velocities.",
    picture=one_arrow,
    **VECTORS,
)


@totals.part("energy")
def adds_energies(momentum: Any, energy: Any) -> None:
    mistakes = [
        Mistake("half-forgotten", "Take half of each speed squared.", lambda vs: 2 * _energy(vs)),
        Mistake("not-squared", "Square each speed.", lambda vs: sum(np.hypot(*v) / 2 for v in vs)),
    ]
    advice = "Add length(v) ** 2 / 2 for every v."
    expect_cases(energy, CROWDS, advice, mistakes, like=_energy, **VECTORS)
