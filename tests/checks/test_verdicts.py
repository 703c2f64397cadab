"""Answers that give up fail, and a failure is not put down to something that the code has."""

import pytest

from tests.checks.support import worked

RAN_OUT = "without reaching a return"
GIVES_UP = """
    def fold(y):
        for _ in range({}):
            y = 980 - y if y > 490 else 20 - y if y < 10 else y
        return y"""


@pytest.mark.parametrize("step", ["pong.fold", "pong.predict"])
@pytest.mark.parametrize("bounces", [8, 100])
def test_folding_that_gives_up_fails(step, bounces):
    assert worked(step, then=GIVES_UP.format(bounces)).status == "failed"


def test_a_recursive_fold_passes():
    answer = "def fold(y): return fold(980 - y) if y > 490 else fold(20 - y) if y < 10 else y"
    assert worked("pong.fold", then=answer).status == "passed"


def test_a_search_that_gives_up_on_a_long_way_fails():
    answer = """
        right = bfs
        def bfs(*journey):
            path = right(*journey)
            return None if path and len(path) > 100 else path"""
    assert worked("snake.bfs", then=answer).status == "failed"


@pytest.mark.parametrize("never", ["float('inf')", "-1", "False"])
def test_another_word_for_never_is_told_only_to_be_none(never):
    result = worked("pool.contact_time", "return None", f"return {never}")
    assert result.message.count("the task asks for None") == 3
    assert not result.mistakes


def test_a_cue_that_hides_on_gentle_aims_is_told_so():
    assert "at 2% power, drew none" in worked("pool.cue", "speed > 0", "speed > 1").message


def test_an_ai_that_forgets_return_is_told_so():
    message = worked("pong.ai", "return towards", "towards").message
    assert RAN_OUT in message
    assert "return 0" not in message


@pytest.mark.parametrize(
    "body",
    [
        "return print(end='')",
        "for row in rows: return None",
        "if rows: return rows.sort()\n    else: return 1",
    ],
)
def test_a_none_that_was_returned_is_not_called_a_missing_return(body):
    result = worked("pong.slowest", then=f"def slowest(rows, target):\n    {body}")
    assert "returned None" in result.message
    assert RAN_OUT not in result.message


@pytest.mark.parametrize("step", ["bats.own_bird", "bats.override"])
@pytest.mark.parametrize(("figure", "value"), [("color", "'blu'"), ("speed", "'fast'")])
def test_a_bad_figure_that_a_power_sets_is_quoted(step, figure, value):
    header = "def power(self):"
    result = worked(step, header, f"{header}\n        self.{figure} = {value}")
    assert f"the {figure} of the" in result.message
    assert f"was set to {value}" in result.message


def test_a_pong_that_closes_its_own_window_is_told_so():
    result = worked("pong.two_player", "update(60)", "update(60); win.close()")
    assert "closed its window" in result.message
