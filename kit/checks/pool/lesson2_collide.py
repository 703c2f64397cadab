"""The collision of two balls. A wrong one is told which law it breaks."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from kit.checks import NotYet, Step
from kit.checks.helpers.cases import Mistakes
from kit.checks.pool.arrows import (
    IN_PLACE,
    INTEGERS,
    Case,
    arrays,
    changed_argument,
    close,
    likely,
    result,
    rounded,
    said,
    side_by_side,
)
from kit.games.pool.table import DIAMETER

exchange = Step("pool.exchange", "The exchange", takes=["exchange"])
collide = Step(
    "pool.collide", "Only approaching balls bounce", takes=["collide"], saves="my_collide"
)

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
BOUNCES = "Approaching balls bounce"


def pushed(p1: Any, v1: Any, p2: Any, v2: Any, first: float = 1, second: float = 1) -> Any:
    """The velocities after each ball gets this multiple of the right push."""
    n = (p2 - p1) / DIAMETER
    push = ((v1 - v2) @ n) * n
    return np.array([v1 - first * push, v2 + second * push])


def _times(first: float, second: float) -> Any:
    return lambda p1, v1, p2, v2: pushed(p1, v1, p2, v2, first, second)


_NOT_UNIT = "The normal must have length 1. Divide p2 - p1 by its length before any use of it."
_REUSED = (
    "Only one ball changed. Work out the push once, from the old velocities, and use it for "
    "both. Worked out again from an updated velocity, it is zero."
)
_MISTAKES: list[Mistakes] = [
    {
        "velocities-swapped": (
            lambda p1, v1, p2, v2: (v2, v1),
            "Swapping whole velocities works only head on. Swap just the parts along the normal.",
        ),
        "normal-not-unit": (_times(DIAMETER**2, DIAMETER**2), _NOT_UNIT),
        "updated-velocity-reused": (_times(1, 0), _REUSED),
        "no-bounce": (
            _times(0, 0),
            "These balls touch and approach. With the normal from ball 1 to ball 2, "
            "dot(v1 - v2, n) is then above 0. Is your test the wrong way round? "
            "Or do you work out the new velocities, but return the old?",
        ),
        "push-reversed": (_times(-1, -1), "Take k * n from ball 1, and add it to ball 2."),
        "half-push": (_times(0.5, 0.5), "That is how clay collides. Pass on the whole of k * n."),
        "double-push": (_times(2, 2), "That is a bounce off a wall. Pass on k * n, not twice it."),
        "wrong-order": (lambda *case: pushed(*case)[::-1], "Return ball 1's velocity first."),
    },
    # The other ways of making two of those mistakes.
    {
        "normal-not-unit": (_times(DIAMETER, DIAMETER), _NOT_UNIT),
        "updated-velocity-reused": (_times(0, 1), _REUSED),
    },
]


class _Copying(np.ndarray[Any, Any]):
    """An array whose += and the like make a new one, to see whether they are to blame."""

    __iadd__: Any = np.ndarray.__add__
    __isub__: Any = np.ndarray.__sub__
    __imul__: Any = np.ndarray.__mul__
    __itruediv__: Any = np.ndarray.__truediv__


def _right_if_copied(function: Any, case: Case, right: Any) -> bool:
    try:
        return close(function(*(each.view(_Copying) for each in arrays(case))), right)
    except Exception:  # This is only a guess at the cause of a failure that is reported anyway.
        return False


def broken_laws(case: Case, got: Any) -> list[str]:
    """A sentence for each law of collisions that these new velocities break."""
    p1, v1, p2, v2 = arrays(case)
    if not np.isfinite(got).all():
        return ["Those are not all numbers. Was something divided by zero?"]
    before, laws = np.array([v1, v2]), []
    for name, old, new in (
        ("Momentum", before.sum(axis=0), got.sum(axis=0)),
        ("Energy", (before**2).sum() / 2, (got**2).sum() / 2),
    ):
        if not close(new, old):
            laws.append(f"{name} is not conserved: {rounded(old)} became {rounded(new)}.")
    dx, dy = (p2 - p1) / DIAMETER
    if not close((got - before) @ (-dy, dx), (0, 0)):
        laws.append("The push is along the wrong line: it must be along the one between centres.")
    return laws


def _failure(function: Any, case: Case, got: Any, right: Any, slug: str, advice: str) -> NotYet:
    message = f"{said(function, case, got)}, but it should return {rounded(right)}."
    picture = side_by_side((case[::2], got), (case[::2], right))
    return NotYet("\n".join([message, *broken_laws(case, got)]), advice, picture, slug)


def expect_exchanges(function: Any, cases: Sequence[Case], advice: str) -> None:
    """Fail unless the parts along the normal are swapped in every case."""
    answers = dict(enumerate(result(function, case, (2, 2)) for case in cases))
    for case, got in zip(cases, answers.values(), strict=True):
        if not close(got, right := pushed(*arrays(case))):
            slug, its_advice = max(likely(answers, cases, each) for each in _MISTAKES)
            if _right_if_copied(function, case, right):
                slug = "changed-in-place"
                its_advice = (
                    "-= and += change an array itself, under every name that it has, so the old "
                    "value is gone when you need it. Make a new array: v1 = v1 - ..."
                )
            raise _failure(function, case, got, right, slug, its_advice or advice)


@exchange.part("Swaps the parts along the normal")
@collide.part(BOUNCES)
def bounces(function: Any) -> None:
    advice = "Take k * n from v1 and add it to v2: n is the normal, and k the closing speed."
    expect_exchanges(function, APPROACHING, advice)
    expect_exchanges(function, [APPROACHING[0], GENTLE], "Even the gentlest touch bounces.")


@exchange.part("Swaps whichever way they move", needs=["Swaps the parts along the normal"])
def always_swaps(exchange: Any) -> None:
    advice = "For now, swap even if the balls are moving apart. The next step shows what that does."
    expect_exchanges(exchange, [APPROACHING[0], *PARTING], advice)


@exchange.part("Leaves its arguments unchanged", needs=["Swaps the parts along the normal"])
def makes_new_arrays(exchange: Any) -> None:
    if message := changed_argument(exchange, APPROACHING[2]):
        raise NotYet(message, IN_PLACE, mistake="changed-argument")


@collide.part("Other balls are left alone", needs=[BOUNCES])
def never_pulls(collide: Any) -> None:
    for case in PARTING:
        if not close(got := result(collide, case, (2, 2)), case[1::2]):
            pulled = close(got, pushed(*arrays(case)))
            advice = "These balls are not approaching. Unless k is above 0, return v1, v2."
            if pulled:
                advice = f"You pulled them back together, so they would stick. {advice}"
            raise _failure(collide, case, got, case[1::2], "pulled-back" * pulled, advice)


@collide.part("Integer arrays", needs=[BOUNCES])
def keeps_fractions(collide: Any) -> None:
    for case in APPROACHING:
        if not close(got := result(collide, case, (2, 2), int), right := pushed(*arrays(case))):
            advice = f"This works with float arrays, but these were integer arrays. {INTEGERS}"
            raise _failure(collide, case, got, right, "integer-array", advice)
