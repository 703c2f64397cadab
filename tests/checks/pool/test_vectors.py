"""The steps on vectors, rolling and the Ball accept right answers, and name likely mistakes."""

import pytest

from tests.checks.support import worked

# The step, the mistake, text of the worked answer, and what to write in its place.
WRONG = [
    ("ahead", "one-frame", "frames * ", ""),
    ("ahead", "position-scaled", "position + frames * velocity", "(position + velocity) * frames"),
    ("ahead", "no-start", "position + ", ""),
    ("length", "no-root", "np.sqrt", ""),
    ("length", "sides-added", "** 2 + ", "** 2) + np.sqrt("),
    ("unit", "length-squared", "/ length(v)", "/ length(v) ** 2"),
    ("unit", "zero-length", "== 0", "< 0"),
    ("vector", "integer-array", ", dtype=float", ""),
    ("vector", "not-an-array", "np.array([x, y], dtype=float)", "[x, y]"),
    ("friction", "not-slowed", "return slower", "return velocity"),
    ("friction", "stops-early", "length(slower)", "max(abs(slower))"),
    ("friction", "never-stops", "< 0.05", "< 0"),
    ("friction", "tested-first", "length(slower)", "length(velocity)"),
    ("cushion", "corner-missed", "if y < 10", "elif y < 10"),
    ("cushion", "turned-back", "-abs(vx)", "-vx"),
    ("cushion", "left-in-cushion", "vector(x, y)", "position"),
    ("cushion", "nothing-changed", "vector(x, y), vector(vx, vy)", "position, velocity"),
    ("ball", "integer-array", "vector(x, y)", "np.array([x, y])"),
    ("ball", "missing-attribute", "self.number", "self.n"),
    ("ball", "not-drawn", "BallPicture(win, number, x, y)", "None"),
    ("ball", "wrong-place", "self.show()", "pass"),
    ("ball", "wrong-step", "slow(self.velocity)", "self.velocity"),
    ("ball", "still-alive", "= False", "= True"),
    ("ball", "still-drawn", "self.picture.undraw()", "pass"),
    ("friction", "stops-early", "length(slower)", "min(abs(slower))"),
]

RIGHT = [
    ("ahead", "def ahead(p, v, n):\n    for _ in range(n): p += v\n    return p"),
    ("length", "def length(v): return np.linalg.norm(v)"),
    ("unit", "def unit(v): return list(v / (np.hypot(*v) or 1))"),
    ("vector", "def vector(x, y): return np.array([x, y]) * 1.0"),
    ("friction", "def slow(v):\n    v *= 0.985\n    return v * (v @ v >= 0.0025)"),
    (
        "cushion",
        "def cushion(p, v):\n    q = np.clip(p, 10, [790, 390])\n"
        "    return q, np.where(q == p, v, np.sign(q - p) * abs(v))",
    ),
]


@pytest.mark.parametrize(("step", "slug", "old", "new"), WRONG)
def test_a_known_mistake_is_named(step, slug, old, new):
    result = worked(f"pool.{step}", old, new)
    assert slug in result.mistakes, result.message


@pytest.mark.parametrize(("step", "source"), RIGHT)
def test_a_differently_written_answer_passes(step, source):
    result = worked(f"pool.{step}", then=source)
    assert result.status == "passed", result.message


@pytest.mark.parametrize(
    ("step", "old", "new"),
    [
        (
            "ahead",
            "return position + frames * velocity",
            "position += frames * velocity; return position",
        ),
        ("friction", "slower = velocity * 0.985", "velocity *= 0.985; slower = velocity"),
        ("cushion", "return vector(x, y),", "position[:] = x, y; return position,"),
    ],
)
def test_changing_an_argument_passes_with_a_note_where_the_task_allows_it(step, old, new):
    result = worked(f"pool.{step}", old, new)
    assert result.status == "passed", result.message
    assert "changed what it was given" in result.message
    assert "changed what it was given" not in worked(f"pool.{step}").message


def test_a_ball_may_change_its_arrays_in_place():
    result = worked("pool.ball", "self.position = self.position +", "self.position +=")
    assert result.status == "passed", result.message


def test_a_ball_that_discards_the_slower_velocity_is_told_to_keep_it():
    assert "keep what slow returns" in str(
        worked("pool.ball", "slow(self.velocity)", "self.velocity")
    )


@pytest.mark.parametrize(
    ("step", "old", "new", "advice"),
    [
        ("vector", "[x, y]", "x, y", "takes one list"),
    ],
)
def test_the_cause_is_named(step, old, new, advice):
    result = worked(f"pool.{step}", old, new)
    assert result.status == "failed"
    assert advice in result.message


def test_limits_at_the_cloths_edges_are_told_about_the_radius():
    result = worked("pool.cushion", "10", "0", "790", "800", "390", "400")
    assert "radius-forgotten" in result.mistakes
