"""The checks of "The referee", on edits of its worked answers, and its staged shots."""

import pytest

from kit.checks.pool.rules import every_shot
from kit.demos import pool_referee
from kit.screens.headless import Headless
from kit.screens.script import click, press
from tests.checks.support import worked

EIGHT_DOWN = '"eight" in shot.potted and not shot.is_break'


@pytest.mark.parametrize(
    "answer",
    [
        ("kind", "number < 8", "number in range(1, 8)"),
        ("legal", "return targets", "return tuple(reversed(targets))"),
        ("first_hit", '!= "eight"', 'in ("solid", "stripe")', "return False", "return None"),
        ("foul", "len(shot.potted) == 0 and not shot.cushion", "not (shot.potted or shot.cushion)"),
        ("won", "kind(number) == group", 'kind(number) in (group, "eight")'),
        ("judge", "shot.group is None and len(shot.potted) > 0", "shot.potted and not shot.group"),
        ("group", "shot.potted[0]", "next(iter(shot.potted))"),
    ],
    ids=lambda answer: answer[0],
)
def test_a_differently_written_answer_passes(answer):
    result = worked(f"pool.{answer[0]}", *answer[1:])
    assert result.status == "passed", result.message


@pytest.mark.parametrize(
    ("step", "mistake", "swaps"),
    [
        ("kind", "cue-is-solid", ("number == 0", "False")),
        ("kind", "groups-swapped", ("number < 8", "number > 8")),
        ("legal", "changed-argument", ("targets = []", "targets = []; numbers.remove(0)")),
        ("legal", "not-a-list", ("[8]", "8")),
        ("legal", "cue-is-target", ("number != 0 and ", "")),
        ("legal", "never-eight", ("[8]", "[]")),
        ("legal", "open-table", ("group is None", "False")),
        ("legal", "eight-too-soon", (" and number != 8", "")),
        ("first_hit", "break-forgotten", ("shot.is_break", "False")),
        ("first_hit", "missed-break", ("return False", "return shot.is_break")),
        ("first_hit", "eight-forgotten", ("shot.on_eight", "False")),
        ("foul", "scratch-forgotten", ('"cue" in shot.potted', "False")),
        ("foul", "needs-both", ("0 and not", "0 or not")),
        ("foul", "fair-not-foul", ("True", "False", "== 0 and not", "> 0 or")),
        ("won", "eight-ignored", ("number == 8", "False")),
        ("won", "group-ignored", ("kind(number) == group", "False")),
        ("judge", "foul-first", (EIGHT_DOWN, EIGHT_DOWN + " and not is_foul(shot)")),
        ("judge", "win-on-a-foul", ("is_foul(shot) or ", "")),
        ("judge", "eight-on-the-break", (" and not shot.is_break", "")),
        ("judge", "any-pot-continues", ("shot.group is None and ", "")),
        ("judge", "open-table", ("shot.group is None", "False")),
        ("group", "last-ball", ("[0]", "[-1]")),
        ("group", "group-on-the-break", (" and not shot.is_break", "")),
    ],
)
def test_a_known_mistake_is_named(step, mistake, swaps):
    result = worked(f"pool.{step}", *swaps)
    assert mistake in result.mistakes, result.message


def test_a_misjudged_shot_is_told_in_words():
    message = worked("pool.judge", "is_foul(shot) or ", "").message
    assert "The shooter is on solids, with only the 8 left to pot." in message
    assert "The first hit is a stripe. Down goes the 8." in message


def test_the_staged_shots_go_as_the_lesson_says():
    shots = [scene.play()[1] for scene in pool_referee.SCENES]
    verdicts = "continue lose lose foul foul pass continue foul win"
    assert " ".join(map(pool_referee.book, shots)) == verdicts
    assert set(shots[1].potted) == {"eight", "cue"}
    assert set(shots[2].potted) == {"eight", "solid"}
    assert set(shots[6].potted) == {"stripe", "solid"}
    assert set(shots) <= set(every_shot())


def test_a_click_takes_a_ball_off_the_table():
    seen = []
    with Headless([click(0.1, 225, 255), press(0.3, "Escape")], 1):
        pool_referee.targets(lambda numbers, group: seen.append(numbers) or [], "solid")
    assert seen == [list(range(16)), [0, *range(2, 16)]]


@pytest.mark.parametrize(
    ("step", "old", "new", "advice"),
    [
        ("first_hit", '!= "eight"', '== "solid" or "stripe"', "Each side of an or"),
        ("foul", "len(shot.potted) == 0", "shot.potted == []", "is a tuple"),
        ("foul", "not good_hit(shot)", "not good_hit", "with its parentheses"),
        ("won", "kind(number) == group", "number == group", "holds numbers"),
        ("legal", "return targets", "return targets if group is None else [8]", "after the loop"),
    ],
)
def test_a_slip_of_python_gets_advice_about_python(step, old, new, advice):
    assert advice in worked(f"pool.{step}", old, new).message


@pytest.mark.parametrize(
    ("step", "old", "new", "advice"),
    [
        ("legal", "kind(number) ==", "number ==", "not the number"),
    ],
)
def test_the_cause_is_named(step, old, new, advice):
    result = worked(f"pool.{step}", old, new)
    assert result.status == "failed"
    assert advice in result.message


def test_comparing_the_pots_with_an_empty_list_is_named():
    answer = """
        right = outcome
        def outcome(shot):
            keeps = right(shot) == "pass" and shot.group is None and shot.potted != []
            return "continue" if keeps else right(shot)"""
    assert "never-empty" in worked("pool.judge", then=answer).mistakes
