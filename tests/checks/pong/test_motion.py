"""The checks of the functions that move, bounce and serve the ball."""

import pytest

from tests.checks.support import worked

# By step: (the mistake, text of the worked answer, what to write in its place).
WRONG = {
    "velocity": [
        ("swapped", "x + vx, y + vy", "x + vy, y + vx"),
        ("upside-down", "y + vy", "y - vy"),
        ("not-a-pair", ", y + vy", ""),
    ],
    "wall": [
        ("radius-forgotten", "10 or y > 490", "0 or y > 500"),
        ("one-wall", "y < 10 or ", ""),
        ("and-for-or", " or ", " and "),
        ("touching", "< 10 or y >", "<= 10 or y >="),
    ],
    "turn": [
        ("stuck-in-wall", "if y < 10:", "if in_wall(y): return -vy\n    if 0:"),
        ("upside-down", "abs(vy)", "-abs(vy)"),
    ],
    "overshoot": [
        ("clamped", "if y < 10:", "return max(10, min(y, 490))\n    if 0:"),
        ("one-wall", "10 + (10 - y)", "y"),
    ],
    "serve": [
        ("direction-missing", "8 * random.choice([-1, 1])", "8"),
        ("direction-missing", "9) * random.choice([-1, 1])", "9) * vx / 8"),
        ("uneven-serve", "[-1, 1]", "[-1, 1, 1]"),
        ("wrong-speed", "(5, 9)", "(-9, 9)"),
        ("narrow-serve", "random.uniform(5, 9)", "7"),
        ("not-a-pair", "return vx, vy", "return vx"),
    ],
}  # fmt: skip

# By step: a right answer that is written differently from the worked one.
OTHER = {
    "velocity": "def advance(a, b, c, d): return [c + a, d + b]",
    "wall": "def in_wall(y):\n    if abs(y - 250) > 240: return True",
    "turn": "def turn(y, v): return -v if y < 10 and v < 0 or y > 490 and v > 0 else v",
    "overshoot": "def mirror(y): return 2 * max(10, min(y, 490)) - y",
    "serve": """
        def serve_velocity():
            return [random.choice([8, -8]), random.randint(5, 9) * (-1) ** random.randrange(2)]""",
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


@pytest.mark.parametrize("step", ["wall", "turn", "overshoot", "serve"])
def test_a_spatial_mistake_comes_with_a_picture(step):
    _, old, new = WRONG[step][0]
    assert any(part.picture for part in worked(f"pong.{step}", old, new).parts)


def test_a_turn_that_gives_back_vy_is_not_told_that_it_forgot_the_radius():
    result = worked("pong.turn", then="def turn(y, vy): return vy")
    assert (result.status, result.mistakes) == ("failed", [])
    assert "radius" not in result.message
    assert "it gave back what it was given" in result.message


def test_a_turn_at_0_and_500_is_told_that_it_forgot_the_radius():
    result = worked("pong.turn", "y < 10", "y < 0", "y > 490", "y > 500")
    assert result.mistakes == ["radius-forgotten"]
    assert "With radius 10" in result.message


def test_a_wall_that_is_never_met_is_not_told_to_use_or():
    result = worked("pong.wall", then="def in_wall(y): return False")
    assert (result.status, result.mistakes) == ("failed", [])
