"""The steps from a moving ball to the two-player game, on right and wrong answers."""

import pytest

from kit.checks.pong.paddles import steered
from kit.graphics import Rectangle
from tests.checks.support import worked

RETURN = "return_ball(ball, left.get_y(), right.get_y())"
SPATIAL = ["wall", "turn", "overshoot", "serve", "ball", "crossing", "hit", "two_player"]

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
    "paddle": [
        ("wrong-corners", "x - 5", "x"),
        ("wrong-limit", "450", "500"),
        ("rectangle-adrift", "moveTo(self.x, self.y)", "move(0, dy)"),
        ("wrong-step", "+ dy", "- dy"),
    ],
    "held": [
        ("hold-missed", "win.isKeyDown(up_key)", "win.checkKey() == up_key"),
        ("quoted-parameter", "isKeyDown(down_key)", 'isKeyDown("down_key")'),
        ("quoted-parameter", "isKeyDown(up_key)", 'isKeyDown("up_key")'),
        ("no-cancel", "if win.isKeyDown(down", "elif win.isKeyDown(down"),
        ("upside-down", "return way", "return -way"),
        ("hold-missed", "win.isKeyDown(down_key)", "down_key in win.checkKeys()"),
    ],
    "controls": [
        ("one-at-a-time", "right.move", 'if not direction(win, "w", "s"): right.move'),
        ("swapped", "win, left, right", "win, right, left"),
        ("wrong-step", "5 * ", ""),
        ("own-loop", "right.move", "for _ in range(600): right.move"),
    ],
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
    "velocity": "def advance(a, b, c, d): return [c + a, d + b]",
    "wall": "def in_wall(y):\n    if abs(y - 250) > 240: return True",
    "turn": "def turn(y, v): return -v if y < 10 and v < 0 or y > 490 and v > 0 else v",
    "overshoot": "def mirror(y): return 2 * max(10, min(y, 490)) - y",
    "serve": """
        def serve_velocity():
            return [random.choice([8, -8]), random.randint(5, 9) * (-1) ** random.randrange(2)]""",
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
    "paddle": """
        class Paddle:
            def __init__(me, w, x): me.r = Rectangle(Point(x + 5, 300), Point(x - 5, 200)).draw(w)
            def get_y(me): return me.r.getCenter().getY()
            def move(me, d): me.r.move(0, sorted([50, me.get_y() + d, 450])[1] - me.get_y())""",
    "held": "def direction(w, u, d): return w.isKeyDown(d) - w.isKeyDown(u)",
    "controls": """
        def steer(w, a, b):
            for key, p, dy in ("W", a, -5), ("S", a, 5), ("Up", b, -5), ("Down", b, 5):
                if w.isKeyDown(key): p.move(dy)""",
    "crossing": "def crossed(x, v): return abs(x - v - 400) < 360 <= abs(x - 400)",
    "hit": """
        def return_ball(b, l, r):
            (x, y), (vx, vy) = b.get_position(), b.get_velocity()
            p = l if x < 400 else r
            if p - 50 <= y <= p + 50 and crossed(x, vx):
                b.launch((80 if x < 400 else 1520) - x, y, -vx, vy)""",
    "point": 'def scorer(x): return "" if 10 < x < 790 else ["left", "right"][x < 400]',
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


@pytest.mark.parametrize("step", SPATIAL)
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


def test_a_ball_that_discards_the_turn_is_told_to_keep_it():
    assert "Keep what turn returns" in worked("pong.ball", "self.vy = turn", "turn").message


def test_a_ball_that_also_reverses_vx_is_not_told_that_it_heads_into_the_wall():
    result = worked(
        "pong.ball", "self.vy = turn", "self.vx *= 1 - 2 * in_wall(self.y); self.vy = turn"
    )
    assert (result.status, result.mistakes) == ("failed", [])


@pytest.mark.parametrize("value", ["0", "-1", "1"])
def test_a_direction_that_ignores_the_keys_has_no_mistake_named(value):
    result = worked("pong.held", "return way", f"return {value}")
    assert (result.status, result.mistakes) == ("failed", [])


def test_a_direction_that_waits_for_a_press_fails():
    assert worked("pong.held", "way = 0", "way = 0; win.getKey()").status == "failed"


def test_steer_is_given_paddles_that_are_drawn_and_move():
    def steer(win, left, right):
        left.move(-5)
        centres = [each.getCenter() for each in win.items if isinstance(each, Rectangle)]
        assert [(each.getX(), each.getY()) for each in centres] == [(25, 245), (775, 250)]

    assert steered(steer, ["w"]) == (-5, 0)


def test_a_return_that_does_nothing_has_no_mistake_named():
    result = worked("pong.hit", then="def return_ball(ball, left_y, right_y): return 0")
    assert (result.status, result.mistakes) == ("failed", [])


def test_a_dash_between_the_scores_is_not_a_minus_sign():
    result = worked("pong.two_player", then=OTHER["two_player"].replace(" : ", "-"))
    assert result.status == "passed", result.message


@pytest.mark.parametrize("seed", range(3))
def test_a_right_game_passes_whatever_its_serves(seed):
    result = worked("pong.two_player", "win = ", f"random.seed({seed}); win = ")
    assert result.status == "passed", result.message
