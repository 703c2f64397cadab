"""The AI lesson's demos show what the learner's own functions give."""

import pytest

from kit.checks.pong.players import full_speed
from kit.checks.pong.prediction import frames_to, straight
from kit.demos import pong_paths
from kit.games.guard import BadAnswer
from kit.games.pong import chasing
from kit.games.pong.rules import fold
from kit.graphics import GraphicsError, Text
from kit.screens.headless import Headless
from kit.screens.script import click, drag


def words(demo, *functions, script=(), seconds=0.5):
    with Headless(list(script), seconds) as screen:
        demo(*functions)
    return " | ".join(item.getText() for item in screen.windows[-1].items if isinstance(item, Text))


def test_a_path_has_a_corner_at_each_bounce():
    corners = [(40, 460), (80, 490), (720, 10), (760, 40)]
    assert pong_paths.flight(40, 460, 8, 6, 760) == corners
    assert pong_paths.flight(760, 40, -8, -6, 40) == corners[::-1]


def test_only_a_steady_paddle_settles_on_the_ball():
    assert "paddle at 332" in words(pong_paths.trace, chasing, seconds=1.5)
    assert "paddle at 332" not in words(pong_paths.trace, full_speed, seconds=1.5)


def test_a_click_moves_the_ball():
    assert "ball at 100," in words(pong_paths.trace, chasing, script=[click(0.1, 300, 100)])


def test_dragging_aims_the_ball():
    script = [drag(0.1, (500, 300), (600, 0), 0.1)]
    shown = words(pong_paths.mirrors, straight, fold, script=script)
    assert "vy = -7.9" in shown
    assert "gives -461" in shown
    assert "into 481" in shown


def test_wrong_answers_are_shown_as_they_are():
    assert "into 123" in words(pong_paths.mirrors, straight, lambda y: 123)
    assert "y = 77" in words(pong_paths.landing, lambda *ball: 77)


def test_the_countdown_goes_on_to_a_ball_heading_left():
    seen = []

    def noting(x, vx, line_x):
        seen.append(line_x)
        return frames_to(x, vx, line_x)

    assert "frames to go" in words(pong_paths.countdown, noting, seconds=2)
    assert (seen[0], seen[-1]) == (760, 40)


def test_an_answer_that_is_not_a_number_is_quoted():
    with pytest.raises(BadAnswer, match=r"\(400, 250, 8, 6, 760\) returned None"):
        words(pong_paths.landing, lambda *ball: None)


def test_a_value_in_place_of_a_function_is_refused():
    with pytest.raises(GraphicsError, match="with no"):
        words(pong_paths.mirrors, straight, 460)
