"""The pool exercise's public checks. They hold cases and rules, and no answers."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from kit.checks import NotYet, Step, call, expect
from kit.checks.helpers.values import describe_call, same
from kit.checks.pool import exercise_pictures as pictures
from kit.checks.pool.arrows import arrays

bumper = Step("pool.bumper", "A round bumper", takes=["bumper"])
heavy = Step("pool.collide_masses", "A heavy ball", takes=["collide_masses"])
bank = Step("pool.bank_point", "A bank shot", takes=["bank_point"])
clearance = Step("pool.clearance", "Room to pass", takes=["clearance"])


def _picture(function: Any, case: tuple[Any, ...], right: Any) -> Any:
    """The failing case, if the answer has a shape that can be drawn."""
    answer = call(function, *arrays(case))
    try:
        got = np.array(answer)
    except ValueError:  # Parts of different lengths.
        return None
    if got.shape != np.shape(right) or got.dtype.kind not in "iuf":
        return None
    # Each question has its own number of arguments, or its own shape of answer.
    draw = {
        (4, 1): pictures.bumper,
        (3, 0): pictures.clearance,
        (6, 2): pictures.heavy,
        (3, 1): pictures.bank,
    }.get((len(case), got.ndim))
    return draw(case, got.astype(float), np.array(right, float)) if draw else None


def expect_vectors(
    function: Any,
    args: Sequence[Any],
    returns: Any,
    advice: str = "",
    mistakes: Mapping[str, tuple[Any, str]] | None = None,
) -> None:
    """Judge one call, whose tuples are given as arrays. It must leave them as they were."""
    given = arrays(tuple(args))
    try:
        expect(function, *given, returns=returns, within=1e-5, advice=advice, mistakes=mistakes)
    except NotYet as problem:
        problem.picture = _picture(function, tuple(args), returns)
        raise
    if not same(given, args, 0):
        raise NotYet(
            f"{describe_call(function, tuple(args))} changed an array that it was given.",
            "a += b changes the caller's array. a = a + b makes a new one.",
            mistake="changed-argument",
        )


@bumper.part("bounces straight back")
def reverses_a_full_hit(bumper: Any) -> None:
    expect_vectors(bumper, [(70, 100), (5, 0), (100, 100), 1], (-5, 0))
    mistakes = {"no-kick": ((0, 4), "The part along the normal is also multiplied by kick.")}
    expect_vectors(bumper, [(200, 150), (0, -4), (200, 100), 1.5], (0, 6), mistakes=mistakes)


@bumper.part("keeps the sideways part")
def glances_off(bumper: Any) -> None:
    mistakes = {"all-reversed": ((-10, 0), "Only the part along the normal is reversed.")}
    expect_vectors(bumper, [(76, 82), (10, 0), (100, 100), 1], (-2.8, -9.6), mistakes=mistakes)
    mistakes = {"all-kicked": ((-6, 8), "The sideways part gets no kick.")}
    expect_vectors(bumper, [(70, 100), (3, 4), (100, 100), 2], (-6, 4), mistakes=mistakes)
    expect_vectors(bumper, [(70, 100), (0.01, 4), (100, 100), 0], (0, 4))


@bumper.part("lets a leaving ball go")
def ignores_a_leaving_ball(bumper: Any) -> None:
    mistakes = {"bounces-leaving": ((0.5, 4), "This ball is already moving away.")}
    expect_vectors(bumper, [(70, 100), (-0.5, 4), (100, 100), 1], (-0.5, 4), mistakes=mistakes)
    expect_vectors(bumper, [(70, 100), (0, 0), (100, 100), 2], (0, 0))


@clearance.part("measures to the side of the path")
def measures_at_right_angles(clearance: Any) -> None:
    expect_vectors(clearance, [(100, 100), (300, 100), (180, 130)], 30)
    mistakes = {"signed-distance": (-25, "A distance is never negative, on either side.")}
    for ball in (110, 155), (150, 125):
        expect_vectors(clearance, [(100, 100), (220, 260), ball], 25, mistakes=mistakes)
    expect_vectors(clearance, [(300, 300), (100, 100), (200, 200)], 0)


@clearance.part("knows where the path ends")
def stops_at_both_ends(clearance: Any) -> None:
    mistakes = {"endless-line": (30, "The path does not go on for ever. Its end is nearest.")}
    for ball in (340, 130), (60, 70):
        expect_vectors(clearance, [(100, 100), (300, 100), ball], 50, mistakes=mistakes)
    expect_vectors(clearance, [(100, 100), (300, 100), (100.5, 103)], 3)
    expect_vectors(clearance, [(100, 100), (300, 100), (299.5, 103)], 3)


@clearance.part("copes with a path of no length")
def measures_to_a_point(clearance: Any) -> None:
    advice = "Here start and end are the same place, so the path has no direction."
    expect_vectors(clearance, [(100, 100), (100, 100), (103, 104)], 5, advice)
    expect_vectors(clearance, [(100, 100), (100.5, 100), (100.25, 101)], 1)
    expect_vectors(clearance, [(100, 100), (101, 100), (101, 103)], 3, "Even a short path counts.")


@heavy.part("equal masses behave as before")
def swaps_between_equals(collide: Any) -> None:
    expect_vectors(collide, [(100, 100), (10, 0), 1, (120, 100), (-4, 0), 1], [(-4, 0), (10, 0)])
    after = [(3.6, -4.8), (6.4, 4.8)]
    expect_vectors(collide, [(100, 100), (10, 0), 5, (116, 112), (0, 0), 5], after)


@heavy.part("the lighter ball changes more")
def shares_by_mass(collide: Any) -> None:
    mistakes = {
        "masses-ignored": ([(0, 0), (8, 0)], "That is what equal masses do."),
        "masses-swapped": ([(-4, 0), (4, 0)], "A ball's share comes from the other ball's mass."),
        "sticks": ([(6, 0), (6, 0)], "They have stuck together. The changes add up to 2k, not k."),
    }
    before = [(100, 100), (8, 0), 3, (120, 100), (0, 0), 1]
    expect_vectors(collide, before, [(4, 0), (12, 0)], mistakes=mistakes)
    before = [(100, 100), (5, 5), 0.5, (112, 116), (-5, 0), 2]
    expect_vectors(collide, before, [(-4.6, -7.8), (-2.6, 3.2)])
    advice = "These centres are 10 apart, not 20."
    expect_vectors(
        collide, [(0, 0), (0, 0.5), 1, (0, 10), (0, 0), 4], [(0, -0.3), (0, 0.2)], advice
    )


@heavy.part("lets separating balls go")
def ignores_separating_balls(collide: Any) -> None:
    mistakes = {"bounces-leaving": ([(3, 0), (1, 0)], "These balls are already moving apart.")}
    before = [(100, 100), (2, 0), 1, (120, 100), (4, 0), 1 / 3]
    expect_vectors(collide, before, [(2, 0), (4, 0)], mistakes=mistakes)
    expect_vectors(collide, [(0, 0), (-0.5, 3), 2, (20, 0), (0, 0), 1], [(-0.5, 3), (0, 0)])


@bank.part("top and bottom")
def banks_off_the_long_cushions(bank_point: Any) -> None:
    mistakes = {
        "cloth-edge": ((200, 0), "The centre turns one radius before the edge of the cloth."),
    }
    expect_vectors(bank_point, [(100, 110), (300, 110), "top"], (200, 10), mistakes=mistakes)
    mistakes = {"halfway": ((300, 10), "Halfway is right only if both are equally far out.")}
    expect_vectors(bank_point, [(100, 110), (500, 310), "top"], (200, 10), mistakes=mistakes)
    expect_vectors(bank_point, [(700, 190), (100, 290), "bottom"], (300, 390))


@bank.part("left and right")
def banks_off_the_short_cushions(bank_point: Any) -> None:
    expect_vectors(bank_point, [(110, 50), (310, 350), "left"], (10, 125))
    expect_vectors(bank_point, [(490, 300), (690, 100), "right"], (790, 150))


@bank.part("straight there and back")
def banks_at_right_angles(bank_point: Any) -> None:
    expect_vectors(bank_point, [(250, 100), (250, 300), "top"], (250, 10))
    expect_vectors(bank_point, [(200, 80), (600, 80), "right"], (790, 80))
