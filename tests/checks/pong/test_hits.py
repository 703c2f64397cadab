"""The checks of crossings, returns and points."""

import pytest

from tests.checks.support import worked

# By step: (the mistake, text of the worked answer, what to write in its place).
WRONG = {
    "crossing": [
        ("stuck-in-paddle", "return", "return x >= 760 or x <= 40 #"),
        ("late-save", "before = x - vx", "before = x - 1000 * vx"),
        ("radius-forgotten", "return", "return before < 770 <= x or x <= 30 < before #"),
        ("one-side", " or (", " # ("),
    ],
    "hit": [
        ("stuck-in-paddle", "crossed(x, vx)", "(x >= 760 or x <= 40)"),
        ("clamped", "line - (x - line)", "line"),
        ("wrong-reach", "abs(y - paddle_y)", "y - paddle_y"),
        ("wrong-reach", "40, left_y", "40, right_y"),
        ("wrong-return", "-vx, vy", "-vx, -vy"),
    ],
    "point": [
        ("wrong-side", "if x <= 10", "x = 800 - x\n    if x <= 10"),
        ("radius-forgotten", '10:\n        return "right"\n    if x >= 790',
         '0:\n        return "right"\n    if x >= 800'),
    ],
}  # fmt: skip

# By step: a right answer that is written differently from the worked one.
OTHER = {
    "crossing": "def crossed(x, v): return abs(x - v - 400) < 360 <= abs(x - 400)",
    "hit": """
        def return_ball(b, l, r):
            (x, y), (vx, vy) = b.get_position(), b.get_velocity()
            p = l if x < 400 else r
            if p - 50 <= y <= p + 50 and crossed(x, vx):
                b.launch((80 if x < 400 else 1520) - x, y, -vx, vy)""",
    "point": 'def scorer(x): return "" if 10 < x < 790 else ["left", "right"][x < 400]',
}


@pytest.mark.parametrize("step", WRONG)
def test_two_differently_written_answers_pass(step):
    for result in worked(f"pong.{step}"), worked(f"pong.{step}", then=OTHER[step]):
        assert result.status == "passed", result.message


@pytest.mark.parametrize(
    ("step", "mistake", "old", "new"),
    [pytest.param(step, *row, id=f"{step}-{row[0]}") for step in WRONG for row in WRONG[step]],
)
def test_a_likely_mistake_fails_and_is_named(step, mistake, old, new):
    result = worked(f"pong.{step}", old, new)
    assert result.status == "failed"
    assert mistake in result.mistakes, result.message


@pytest.mark.parametrize("step", ["crossing", "hit"])
def test_a_spatial_mistake_comes_with_a_picture(step):
    _, old, new = WRONG[step][0]
    assert any(part.picture for part in worked(f"pong.{step}", old, new).parts)


def test_a_return_that_does_nothing_has_no_mistake_named():
    result = worked("pong.hit", then="def return_ball(ball, left_y, right_y): return 0")
    assert (result.status, result.mistakes) == ("failed", [])
