"""The AI lesson's checks accept right answers however they are written, and name wrong ones."""

import pytest

from kit.checks.pong.lesson3 import BALLS
from kit.games import pong
from kit.games.pong.rules import Ball
from tests.checks.support import worked

STEPS = ["chase", "towards", "frames_to", "unfolded", "fold", "predict", "ai"]
PREDICTION = "fold(unfolded_y(x, y, vx, vy, line_x))"
STRAIGHT = "unfolded_y(x, y, vx, vy, line_x)"
AIM = "predict_y(view.x, view.y, view.vx, view.vy, 760)"
MOVE = "return towards(target, view.paddle_y, view.speed)"
LIMITED = "max(-speed, min(gap, speed))"

FLYING = """
def predict_y(x, y, vx, vy, line_x):
    while (line_x - x) * vx > 0:
        last_x, last_y = x, y
        x, y = x + vx, y + vy
        if y > 490:
            y, vy = 980 - y, -vy
        elif y < 10:
            y, vy = 20 - y, -vy
    return last_y + (y - last_y) * (line_x - last_x) / vx
"""
WALL_TO_WALL = """
def predict_y(x, y, vx, vy, line_x):
    left = abs(line_x - x) / abs(vx)
    while not 10 <= y + vy * left <= 490:
        wall = 490 if vy > 0 else 10
        left -= (wall - y) / vy
        y, vy = wall, -vy
    return y + vy * left
"""
MODULO = """
def predict_y(x, y, vx, vy, line_x):
    m = (y + vy / vx * (line_x - x) - 10) % 960
    return 10 + m if m <= 480 else 970 - m
"""
NUMPY = """
import numpy as np
def predict_y(x, y, vx, vy, line_x):
    m = np.mod(y + vy * (line_x - x) / vx - 10, 960)
    return np.where(m <= 480, 10 + m, 970 - m)
"""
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
    ("frames_to", "def frames_to(x, vx, line_x): return abs(x - line_x) / abs(vx)"),
    ("unfolded", "def unfolded_y(x, y, vx, vy, line_x): return y - vy / vx * (x - line_x)"),
    ("fold", "def fold(y): return 490 - abs((y - 10) % 960 - 480)"),
    ("fold", "def fold(y): return fold(20 - y) if y < 10 else fold(980 - y) if y > 490 else y"),
    *(("predict", program) for program in (FLYING, WALL_TO_WALL, MODULO, NUMPY)),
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
    "frames_to": [
        ("heading-left", "(line_x - x)", "abs(line_x - x)"),
        ("line-ignored", "line_x - x", "760 - x"),
        ("backwards", "line_x - x", "x - line_x"),
        ("whole-frames", "/", "//"),
        ("fixed-speed", "(line_x - x) / vx", "abs(line_x - x) / 8"),
    ],
    "unfolded": [
        ("start-forgotten", "y + vy", "vy"),
        (
            "folded-early",
            "return y +",
            "return 490 - abs(-480 + (y - 10 +",
            "vx, line_x)\n",
            "vx, line_x)) % 960)\n",
        ),
    ],
    "fold": [
        ("one-bounce", "while", "if"),
        ("one-wall", "y < 10 or ", ""),
        ("wrapped", "980 - y", "y - 480", "20 - y", "y + 480"),
        ("clamped", "980 - y", "490", "20 - y", "10"),
        ("radius-forgotten", "< 10", "< 0", "490", "500", "980", "1000", "20 - y", "-y"),
        ("endless-loop", "20 - y", "y"),
    ],
    "predict": [
        ("walls-ignored", PREDICTION, STRAIGHT),
        ("wrapped", PREDICTION, f"{STRAIGHT} % 500"),
        ("clamped", PREDICTION, f"min(490, max(10, {STRAIGHT}))"),
        ("one-bounce", PREDICTION, f"min(u := 10 + abs({STRAIGHT} - 10), 980 - u)"),
        ("radius-forgotten", PREDICTION, f"500 - abs({STRAIGHT} % 1000 - 500)"),
        ("heading-left", "y(x, y, vx, vy, line_x))", "y(x, y, abs(vx), vy, line_x))"),
        ("heading-left", PREDICTION, f"{PREDICTION} if x < line_x else y"),
        ("line-ignored", "line_x))", "760))"),
        ("whole-frames", STRAIGHT, "y + vy * ((line_x - x) // vx)"),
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


@pytest.mark.parametrize("step", STEPS)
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
    if step in ("predict", "ai"):
        assert result.parts[-1].picture


def test_a_mistake_that_explains_only_some_answers_is_not_named():
    result = worked("pong.predict", PREDICTION, f"{STRAIGHT} if vx > 0 else 123")
    assert (result.status, list(result.mistakes)) == ("failed", [])


@pytest.mark.parametrize("value", ["None", "'up'", "float('nan')", "1e300", "[1, 2]"])
def test_a_prediction_that_cannot_be_placed_still_shows_the_true_path(value):
    result = worked("pong.predict", PREDICTION, value)
    assert result.status == "failed"
    assert result.parts[0].picture


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("1 / 0", "did not finish"),
        ("while True: pass", "still running"),
        ("return 'up'", "not a move"),
        ("return float('nan')", "not a move"),
        ("return True", "not a move"),
        ("return", "return 0"),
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


@pytest.mark.parametrize("case", BALLS)
def test_no_ball_bounces_in_the_frame_that_would_be_interpolated(case):
    ball, line_x = Ball(*case[:4]), case[4]
    while (line_x - ball.x) * ball.vx > 0:
        before = ball.vy
        ball.fly()
    assert ball.x == line_x or ball.vy == before
