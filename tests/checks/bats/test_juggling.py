"""The checks of the juggling game."""

import pytest

from tests.checks.support import worked

SHOW = "win.show(lanes, cursor, score)"
RIGHT = [
    ("juggle", "lost = 0\n", f"lost = 0\n    {SHOW}\n    win.getKey()\n"),
    ("juggle", "count_down(lanes)", "pass", SHOW, f"count_down(lanes); {SHOW}"),
    ("juggle", SHOW, 'if lost == 3: break\n        win.show(lanes, cursor, f"Score {score}")'),
]
WRONG = [
    ("juggle", "wrong-flock", "new_flock()", "new_flock()[:3]"),
    ("juggle", "wrong-cursor", "max(cursor - 1, 0)", "(cursor - 1) % 6"),
    ("juggle", "wrong-bounce", '"Up"', '"Down"'),
    ("juggle", "wrong-flight", "count_down(lanes)", "fly_all(lanes)"),
    ("juggle", "no-stun", "stun(bird, 2)", "stun(bird, 1)"),
    ("juggle", "timer-stuck", "count_down(lanes)", "pass"),
    ("juggle", "wrong-score", "score + 1", "score + 2"),
    ("juggle", "wrong-rate", "update(RATE)", "update(60)"),
    ("juggle", "never-ends", "< 3", "<= 3"),
    ("juggle", "ends-early", "< 3", "< 2"),
    ("juggle", "nothing-shown", SHOW, "pass"),
]


@pytest.mark.parametrize("case", RIGHT, ids=lambda case: case[0])
def test_a_right_answer_in_another_style_passes(case):
    result = worked(f"bats.{case[0]}", *case[1:])
    assert result.status == "passed", result.message


@pytest.mark.parametrize("case", WRONG, ids=lambda case: case[1])
def test_a_known_mistake_is_named(case):
    result = worked(f"bats.{case[0]}", *case[2:])
    assert case[1] in result.mistakes, result.message
