"""The checks of the Paddle class, and of the keys that move it."""

import pytest

from kit.checks.pong.paddles import steered
from kit.graphics import Rectangle
from tests.checks.support import worked

# By step: (the mistake, text of the worked answer, what to write in its place).
WRONG = {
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
}  # fmt: skip

# By step: a right answer that is written differently from the worked one.
OTHER = {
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
