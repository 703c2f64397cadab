"""The checks of the functions that move a paddle."""

import pytest

from kit.games import pong
from tests.checks.support import worked

AIM = "predict_y(view.x, view.y, view.vx, view.vy, 760)"
MOVE = "return towards(target, view.paddle_y, view.speed)"
LIMITED = "max(-speed, min(gap, speed))"

REMEMBERING = """
plan = {}
def my_ai(view):
    if view.vx > 0 and view.x < 700:
        plan["y"] = predict_y(view.x, view.y, view.vx, view.vy, 760)
    gap = plan.get("y", 250) - view.paddle_y
    return 0 if abs(gap) < 10 else 99 if gap > 0 else -99
"""
RIGHT = [
    ("chase", "def chase(view): return view.y - view.paddle_y"),
    ("chase", "def chase(v): return v.speed * ((v.y > v.paddle_y) - (v.y < v.paddle_y))"),
    ("towards", "def towards(to, y, speed): return sorted([-speed, to - y, speed])[1]"),
    ("ai", REMEMBERING),
    ("ai", "def my_ai(v): return predict_y(v.x, v.y, v.vx, v.vy, 760) - v.paddle_y"),
]

# By step: (the mistake, then pairs of the worked answer's text and what to write in its place).
WRONG = {
    "chase": [
        ("upside-down", "view.y", "-view.y", "view.paddle_y", "-view.paddle_y"),
        ("position-not-move", "if view.y >", "return view.y\n    if view.y >"),
        ("fixed-speed", "view.speed", "4"),
        ("one-pixel", "view.speed", "1"),
        ("never-rests", ">", ">="),
        ("no-move", "return 0", "pass"),
    ],
    "towards": [
        ("overshoots", LIMITED, "speed if gap > 0 else -speed"),
        ("stops-short", LIMITED, f"0 if abs(gap) < speed else {LIMITED}"),
        ("no-limit", LIMITED, "min(gap, speed)"),
        ("upside-down", "target - paddle_y", "paddle_y - target"),
        ("position-not-move", LIMITED, f"paddle_y + {LIMITED}"),
    ],
    "ai": [
        ("position-not-move", MOVE, "return target"),
        ("upside-down", "return ", "return -"),
        ("only-chases", AIM, "view.y"),
        ("wrong-line", "760", "40"),
        ("walls-ignored", "predict_y", "unfolded_y"),
        ("wrong-way-round", "view.vx > 0", "view.vx < 0"),
        ("never-moves", MOVE, "return 0"),
    ],
}


@pytest.mark.parametrize("step", WRONG)
def test_the_worked_answer_passes(step):
    result = worked(f"pong.{step}")
    assert result.status == "passed", result.message


@pytest.mark.parametrize(("step", "program"), RIGHT)
def test_an_answer_written_another_way_passes(step, program):
    result = worked(f"pong.{step}", then=program)
    assert result.status == "passed", result.message


@pytest.mark.parametrize(
    ("step", "slug", "swaps"),
    [(step, slug, swaps) for step, rows in WRONG.items() for slug, *swaps in rows],
)
def test_a_known_mistake_is_named_and_drawn(step, slug, swaps):
    result = worked(f"pong.{step}", *swaps)
    assert list(result.mistakes) == [slug], result.message
    if step == "ai":
        assert result.parts[-1].picture


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("1 / 0", "did not finish"),
        ("while True: pass", "still running"),
        ("return 'up'", "not a move"),
        ("return float('nan')", "not a move"),
        ("return True", "not a move"),
        ("return", "should return a number"),
    ],
)
def test_a_broken_ai_is_shown_the_view_that_broke_it(line, said):
    result = worked("pong.ai", MOVE, f"if view.x == 720:\n        {line}\n    {MOVE}")
    assert result.status == "failed"
    assert "my_ai(View(x=720" in result.message
    assert said in result.message


def test_the_check_plays_the_match_that_the_learner_can_replay():
    report = pong.match(pong.predictive)
    assert f"won {report.won} points and lost {report.lost}." in worked("pong.ai").message


@pytest.mark.parametrize(("step", "name"), [("chase", "chase"), ("ai", "my_ai")])
def test_a_paddle_that_always_moves_down_is_not_told_that_it_gave_a_height(step, name):
    result = worked(f"pong.{step}", then=f"def {name}(view): return view.speed")
    assert (result.status, result.mistakes) == ("failed", [])
