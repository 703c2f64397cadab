"""The checks of the Ball class."""

import pytest

from tests.checks.support import worked

# By step: (the mistake, text of the worked answer, what to write in its place).
WRONG = {
    "ball": [
        ("stuck-in-wall", "turn(self.y,", "turn(mirror(self.y),"),
        ("clamped", "mirror(self.y)", "max(10, min(self.y, 490))"),
        ("stuck-in-wall", "self.vy = turn", "turn"),
        ("not-moved", "self.x, self.y = advance", "advance"),
        ("not-mirrored", "self.y = mirror", "mirror"),
        ("no-bounce", "self.vy = turn(self.y, self.vy)\n        self.y = ", ""),
        ("wrong-place", "moveTo(x, y)", "move(x, y)"),
        ("wrong-place", "self.circle.moveTo(self.x, self.y)", ""),
        ("wrong-size", "), 10)", "), 20)"),
        ("direction-missing", "250, vx, vy", "250, 8, vy"),
    ],
}  # fmt: skip

# By step: a right answer that is written differently from the worked one.
OTHER = {
    "ball": """
        class Ball:
            def __init__(me, w): me.c, me.v = Circle(Point(400, 250), 10).draw(w), [0, 0]
            def get_position(me): return me.c.getCenter().getX(), me.c.getCenter().getY()
            def get_velocity(me): return me.v
            def serve(me): me.launch(400, 250, *serve_velocity())
            def launch(me, x, y, *v):
                me.c.moveTo(x, y)
                me.v = v
            def move(me):
                x, y = advance(*me.get_position(), *me.v)
                me.launch(x, mirror(y), me.v[0], -me.v[1] if in_wall(y) else me.v[1])""",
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


@pytest.mark.parametrize("step", ["ball"])
def test_a_spatial_mistake_comes_with_a_picture(step):
    _, old, new = WRONG[step][0]
    assert any(part.picture for part in worked(f"pong.{step}", old, new).parts)


def test_a_ball_that_discards_the_turn_is_told_to_keep_it():
    assert "Keep what turn returns" in worked("pong.ball", "self.vy = turn", "turn").message


def test_a_ball_that_also_reverses_vx_is_not_told_that_it_heads_into_the_wall():
    result = worked(
        "pong.ball", "self.vy = turn", "self.vx *= 1 - 2 * in_wall(self.y); self.vy = turn"
    )
    assert (result.status, result.mistakes) == ("failed", [])
