"""Advice names the cause where the symptom would mislead, and a passing game can get a note."""

import pytest

from tests.checks.support import worked


@pytest.mark.parametrize(
    ("step", "head", "line"),
    [
        ("ball", "def draw_ball(win, x, y):", "win = GraphWin('Another', 400, 600)"),
        ("ball", "def draw_ball(win, x, y):", "x = 100"),
        ("steer", "def steer(ball, key):", "key = win.checkKey()"),
    ],
)
def test_a_parameter_that_is_replaced_unused_is_named(step, head, line):
    result = worked(f"flappy.{step}", head, f"{head}\n    {line}")
    assert "parameter-replaced" in result.mistakes
    assert line in result.message


def test_a_parameter_that_is_worked_on_is_not_blamed():
    head = "def draw_ball(win, x, y):"
    result = worked("flappy.ball", head, f"{head}\n    x = x + 1")
    assert list(result.mistakes) == ["wrong-place"]


def test_only_a_loop_that_goes_one_too_far_is_told_about_its_comparison():
    assert "not <=" in worked("flappy.loop", " < ", " <= ").message
    assert "not <=" not in worked("flappy.loop", then="def fly(win, ball): pass").message


def test_a_moving_gap_is_asked_for_and_not_kept():
    assert "Ask self.getTopY()" in worked("flappy.drift", "if self.getTopY()", "if top").message


@pytest.mark.parametrize(
    ("step", "old", "new", "note"),
    [
        ("main", '    print("Score:"', '        print("Score:"', "printed on every tick"),
    ],
)
def test_a_game_that_works_but_was_hardly_meant_gets_a_note(step, old, new, note):
    result = worked(f"flappy.{step}", old, new)
    assert result.status == "passed"
    assert note in result.message
    assert not any(part.notes for part in worked(f"flappy.{step}").parts)


@pytest.mark.parametrize(
    ("mistake", "old", "new"),
    [
        ("whole-entry", "{entry.name}: {entry.score}", "{entry}"),
        ("short-board", "in board.top(3)", "in [board.top(3)[i] for i in range(3)]"),
    ],
)
def test_mistakes_with_entries_are_named(mistake, old, new):
    assert mistake in worked("flappy.high_scores", old, new).mistakes


def test_an_autopilot_that_compares_the_wrong_way_is_told():
    result = worked("flappy.autopilot", then="def should_flap(y, target_y): return y < target_y")
    assert "upside-down" in result.mistakes
