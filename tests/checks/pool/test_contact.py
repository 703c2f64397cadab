"""The checks of the time of contact and the exact frame, on edits of their answers."""

import pytest

from tests.checks.support import worked

BY_ROOTS = """
    def contact_time(p1, v1, p2, v2):
        d, w = p1 - p2, v1 - v2
        if d @ w >= 0:
            return None
        roots = np.roots([w @ w, 2 * d @ w, d @ d - 400])
        return None if np.iscomplexobj(roots) else max(0, roots.min())
"""
BY_GEOMETRY = """
    import math
    def contact_time(p1, v1, p2, v2):
        speed = math.dist(v1, v2)
        if speed == 0:
            return None
        ahead = (p2 - p1) @ (v1 - v2) / speed
        wide2 = math.dist(p1, p2) ** 2 - ahead**2
        if ahead > 0 and wide2 < 400:
            return max(0, ahead - math.sqrt(400 - wide2)) / speed
"""
ROOT = "    return (-b"


@pytest.mark.parametrize(
    ("step", "swaps", "then"),
    [
        ("contact_time", (), BY_ROOTS),
        ("contact_time", (), BY_GEOMETRY),
        ("frame", ("t is None or t > 1", "t == None or t >= 1"), ""),
    ],
)
def test_a_differently_written_answer_passes(step, swaps, then):
    result = worked(f"pool.{step}", *swaps, then=then)
    assert result.status == "passed", result.message


@pytest.mark.parametrize(
    ("step", "mistake", "swaps"),
    [
        ("frame", "bounces-early", (" or t > 1", "")),
        ("frame", "time-lost", ("(1 - t)", "0")),
        ("frame", "time-gained", ("(1 - t)", "1")),
        ("frame", "no-brackets", ("(1 - t)", "1 - t")),
        ("frame", "zero-as-none", ("t is None", "not t")),
    ],
)
def test_a_known_mistake_is_named(step, mistake, swaps):
    result = worked(f"pool.{step}", *swaps)
    assert mistake in result.mistakes, result.message


@pytest.mark.parametrize(
    ("mistake", "swaps"),
    [
        ("larger-root", ("-b - ", "-b + ")),
        ("negative-time", ("b >= 0", "a == 0")),
        ("negative-overlap", ("c <= 0", "False")),
        ("radius-for-diameter", ("400", "100")),
        ("not-squared", ("400", "20")),
        ("divides-by-zero", ("b >= 0", "b > 0")),
        ("missing-two", ("b = 2 * ", "b = ")),
        ("missing-two", ("(2 * a)", "a")),
        ("second-velocity-ignored", ("v2 - v1", "-v1")),
        ("negative-discriminant", ("discriminant < 0", "False")),
        (
            "negative-discriminant",
            ("discriminant < 0", "False", "np.sqrt", "__import__('math').sqrt"),
        ),
        ("one-frame-only", (ROOT, f"    if -b - discriminant**0.5 <= 2 * a:\n    {ROOT}")),
    ],
)
def test_a_wrong_contact_time_is_named_and_drawn(mistake, swaps):
    result = worked("pool.contact_time", *swaps)
    assert any(part.mistake == mistake and part.picture for part in result.parts), result.message


def test_dividing_by_2_and_multiplying_by_a_is_told_about_brackets():
    assert "with its brackets" in str(worked("pool.contact_time", "(2 * a)", "2 * a"))


@pytest.mark.parametrize(
    ("step", "old", "new", "advice"),
    [
        ("contact_time", "v2 - v1", "v1 - v2", "wrong sign"),
    ],
)
def test_the_cause_is_named(step, old, new, advice):
    result = worked(f"pool.{step}", old, new)
    assert result.status == "failed"
    assert advice in result.message


def test_a_frame_that_never_bounces_is_not_told_that_it_took_zero_for_none():
    assert not worked("pool.frame", "t is None or t > 1", "True").mistakes
