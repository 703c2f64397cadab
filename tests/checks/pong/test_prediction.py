"""The checks of the functions that work out where the ball will arrive."""

import pytest

from kit.checks.pong.prediction import BALLS
from kit.games.pong.rules import Ball
from tests.checks.support import worked

PREDICTION = "fold(unfolded_y(x, y, vx, vy, line_x))"
STRAIGHT = "unfolded_y(x, y, vx, vy, line_x)"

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
RIGHT = [
    ("frames_to", "def frames_to(x, vx, line_x): return abs(x - line_x) / abs(vx)"),
    ("unfolded", "def unfolded_y(x, y, vx, vy, line_x): return y - vy / vx * (x - line_x)"),
    ("fold", "def fold(y): return 490 - abs((y - 10) % 960 - 480)"),
    ("fold", "def fold(y): return fold(20 - y) if y < 10 else fold(980 - y) if y > 490 else y"),
    *(("predict", program) for program in (FLYING, WALL_TO_WALL, MODULO, NUMPY)),
]

# By step: (the mistake, then pairs of the worked answer's text and what to write in its place).
WRONG = {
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
    if step == "predict":
        assert result.parts[-1].picture


def test_a_mistake_that_explains_only_some_answers_is_not_named():
    result = worked("pong.predict", PREDICTION, f"{STRAIGHT} if vx > 0 else 123")
    assert (result.status, list(result.mistakes)) == ("failed", [])


@pytest.mark.parametrize("value", ["None", "'up'", "float('nan')", "1e300", "[1, 2]"])
def test_a_prediction_that_cannot_be_placed_still_shows_the_true_path(value):
    result = worked("pong.predict", PREDICTION, value)
    assert result.status == "failed"
    assert result.parts[0].picture


@pytest.mark.parametrize("case", BALLS)
def test_no_ball_bounces_in_the_frame_that_would_be_interpolated(case):
    ball, line_x = Ball(*case[:4]), case[4]
    while (line_x - ball.x) * ball.vx > 0:
        before = ball.vy
        ball.fly()
    assert ball.x == line_x or ball.vy == before
