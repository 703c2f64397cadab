"""The checks of the two-player game."""

import pytest

from tests.checks.support import worked

RETURN = "return_ball(ball, left.get_y(), right.get_y())"

# By step: (the mistake, text of the worked answer, what to write in its place).
WRONG = {
    "two_player": [
        ("wrong-side", "scorer(x)", "scorer(800 - x)"),
        ("no-pause", "update(60)", "    update(60)"),
        ("second-ball", "            ball.serve()", "            ball = Ball(win); ball.serve()"),
        ("wrong-score", "left_score + 1", "1"),
        ("wrong-score", "left_score + 1", "left_score - 1"),
        ("wrong-score", "right_text.setText(right_score)", ""),
        ("wrong-size", "800, 500", "500, 800"),
        ("part-missing", "775", "770"),
        ("scores-unreadable", "text.draw(win)", ""),
        ("no-pause", "update(60)", ""),
        ("wrong-rate", "update(60)", "update(30)"),
        ("stalled", "ball.move()", ""),
        ("ends-early", "while", "if"),
        ("keys-missed", "steer(win, left, right)", "steer(win, right, left)"),
        ("not-returned", RETURN, ""),
        ("miss-returned", RETURN, "y = ball.get_position()[1]; return_ball(ball, y, y)"),
        ("not-served", "            ball.serve()", ""),
    ],
}  # fmt: skip

# By step: a right answer that is written differently from the worked one.
OTHER = {
    "two_player": """
        from kit.demos.pong_court import court
        def main():
            w, score = court(), {"left": 0, "right": 0}
            ball, b, a = Ball(w), Paddle(w, 775), Paddle(w, 25)
            label = Text(Point(400, 30), "0 : 0").draw(w)
            w.getKey()
            ball.serve()
            while True:
                time.sleep(1 / 60)
                if side := scorer(ball.get_position()[0]):
                    score[side] += 1
                    ball.serve()
                    time.sleep(1)
                    label.setText(f"{score['left']} : {score['right']}")
                return_ball(ball, a.get_y(), b.get_y())
                ball.move()
                steer(w, a, b)""",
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


@pytest.mark.parametrize("step", ["two_player"])
def test_a_spatial_mistake_comes_with_a_picture(step):
    _, old, new = WRONG[step][0]
    assert any(part.picture for part in worked(f"pong.{step}", old, new).parts)


def test_a_dash_between_the_scores_is_not_a_minus_sign():
    result = worked("pong.two_player", then=OTHER["two_player"].replace(" : ", "-"))
    assert result.status == "passed", result.message


@pytest.mark.parametrize("seed", range(3))
def test_a_right_game_passes_whatever_its_serves(seed):
    result = worked("pong.two_player", "win = ", f"random.seed({seed}); win = ")
    assert result.status == "passed", result.message
