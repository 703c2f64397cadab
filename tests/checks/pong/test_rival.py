"""The checks of an AI on the learner's own court, and of their whole game."""

import pytest

from tests.checks.support import worked

VIEW = "CourtView(ball, right, left, speed)"

# (step, the mistake, text of the worked answer, what to write in its place)
WRONG = [
    ("view", "no-attribute", "self.speed", "self.pace"),
    ("view", "wrong-attribute", "rival.get_y()", "paddle.get_y()"),
    ("sleepy", "asleep-when-near", ">", "<"),
    ("announce", "wrong-verdict", ">", "<"),
    ("announce", "no-verdict", ".draw(win)", ""),
    ("game", "no-pause", "update(60)", "pass"),
    ("game", "stalled", "while", "if"),
    ("game", "keys-missed", '"w", "s"', '"s", "w"'),
    ("game", "no-speed-limit", "max(-speed, min(ai(view), speed))", "ai(view)"),
    ("game", "ai-ignored", "ai(view)", "0"),
    ("game", "wrong-view", VIEW, "CourtView(ball, left, right, speed)"),
    ("game", "not-returned", "return_ball(ball, left.get_y(), right.get_y())", ""),
    ("game", "not-served", "            ball.serve()", ""),
    ("game", "wrong-score", "theirs.add_point()", "mine.add_point()"),
    ("game", "no-ending", "5 and", "5 or"),
    ("game", "ends-early", "theirs.points < 5", "theirs.points < 4"),
    ("game", "wrong-verdict", "mine.points, theirs.points", "theirs.points, mine.points"),
]

OTHER = {
    "view": """
        def CourtView(b, p, r, s):
            return View(*b.get_position(), *b.get_velocity(), p.get_y(), r.get_y(), s)""",
    "sleepy": "def sleepy(f, v, x): return 0 if v.x <= x else f(v)",
    "announce": """
        def announce(w, a, b):
            Text(Point(400, 300), "YOU LOSE. Can you win?" if b > a else "YOU WIN").draw(w)""",
    "game": """
        def play_pong(ai, speed):
            w = make_court()
            ball, me, it = Ball(w), Paddle(w, 25), Paddle(w, 775)
            scores = {"left": Score(w, 300), "right": Score(w, 500)}
            w.getKey()
            ball.serve()
            while True:
                time.sleep(1 / 60)
                ball.move()
                return_ball(ball, me.get_y(), it.get_y())
                if side := scorer(ball.get_position()[0]):
                    scores[side].add_point()
                    if scores[side].points == 5:
                        break
                    ball.serve()
                    time.sleep(1)
                it.move(sorted([-speed, speed, ai(CourtView(ball, it, me, speed))])[1])
                me.move(5 * direction(w, "w", "s"))
            announce(w, scores["left"].points, scores["right"].points)
            time.sleep(2)
            w.close()""",
}


@pytest.mark.parametrize("step", OTHER)
def test_two_differently_written_answers_pass(step):
    for result in worked(f"pong.{step}"), worked(f"pong.{step}", then=OTHER[step]):
        assert result.status == "passed", result.message


@pytest.mark.parametrize(("step", "mistake", "old", "new"), WRONG)
def test_a_likely_mistake_fails_and_is_named(step, mistake, old, new):
    result = worked(f"pong.{step}", old, new)
    assert mistake in result.mistakes, result.message


def test_the_bug_is_told_by_its_symptom_alone():
    result = worked("pong.bug", VIEW, "CourtView(ball, left, right, speed)")
    assert result.status == "failed"
    assert "The ball went past" in result.message and "CourtView" not in result.message


def test_the_bug_can_be_mended_in_another_way():
    other = "View(*ball.get_position(), 8, 3, right.get_y(), 250, speed)"
    assert worked("pong.bug") and worked("pong.bug", VIEW, other)
