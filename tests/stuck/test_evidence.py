"""What a check leaves behind for the page."""

import json

import pytest

from kit import check, mode, progress
from kit.checks import Part, Result
from kit.checks.engine import display
from kit.checks.engine.evidence import evidence
from kit.course import record
from kit.course.progress_file import merge, progress_file
from tests.checks.support import define
from tests.stuck import support
from tests.stuck.support import BIRD, COIN, GAP, PIPE


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    now = [1000]
    monkeypatch.setattr(mode, "is_live", lambda: True)
    monkeypatch.setattr("kit.course.progress_file.time", type("Time", (), {"time": lambda: now[0]}))
    return now


def stored(step):
    return json.loads(progress_file().read_bytes())["steps"][step]


def test_failed_tries_are_counted_and_timed_until_a_pass(clock):
    record(PIPE, "failed", mistake="upside-down", advice="y grows downwards.")
    clock[0] += 60
    record(PIPE, "failed", mistake="too-wide")
    expected = {"status": "failed", "tries": 2, "since": 1000, "last": 1060, "mistake": "too-wide"}
    assert stored(PIPE) == expected
    record(PIPE, "passed")
    record(PIPE, "failed", mistake="too-wide")
    assert stored(PIPE) == {"status": "passed"}


def test_the_clock_starts_again_after_a_break_and_stops_for_one_who_moves_on(clock):
    record(GAP, "passed")
    record(PIPE, "failed")
    clock[0] += 86400
    record(PIPE, "failed")
    record(GAP, "passed")  # as Run All does
    assert stored(PIPE)["since"] == clock[0]
    record(BIRD, "passed")
    assert stored(PIPE) == {"status": "failed", "tries": 2, "last": clock[0]}


def test_a_class_that_is_right_so_far_has_no_failed_tries():
    record(PIPE, "failed", mistake="too-wide")
    so_far = Result(PIPE, "", [Part("a", "passed"), Part("b", "unattempted")])
    record(PIPE, so_far.status, **evidence(so_far))
    assert stored(PIPE) == {"status": "failed", "tries": 0}


def test_a_merge_takes_the_later_details_and_may_be_repeated():
    for step in (GAP, PIPE, BIRD):
        record(step, "failed", mistake="ours")
    later = {"status": "failed", "tries": 5, "last": 2000, "colour": "red"}
    theirs = {GAP: later, PIPE: later | {"last": 5}, BIRD: "passed", COIN: later}
    for _ in range(2):
        merge(support.progress(theirs).encode())
        assert stored(GAP) == stored(COIN) == later
        assert (stored(PIPE)["tries"], stored(PIPE)["mistake"]) == (1, "ours")
        assert stored(BIRD) == {"status": "passed"}


def test_details_that_make_no_sense_do_not_stop_a_check():
    odd = {"status": "failed", "tries": "many", "since": [], "last": float("nan")}
    progress_file().write_text(support.progress({PIPE: odd}), encoding="utf-8")
    record(PIPE, "failed")
    assert stored(PIPE) == {"status": "failed", "tries": 1, "since": 1000, "last": 1000}


@pytest.mark.parametrize(
    ("body", "has_advice"), [("return max(value, low)", True), ("return my_secret_name", False)]
)
def test_a_real_check_stores_its_mistake_and_none_of_their_code(monkeypatch, body, has_advice):
    shown = []
    monkeypatch.setattr(display, "in_kernel", lambda: True)
    monkeypatch.setattr("IPython.display.display", lambda _, metadata, raw: shown.append(metadata))
    source = f"def clamp(value, low, high):\n    my_secret_nam = 1\n    {body}"
    result = check("flappy.clamp", define(source, "clamp"))
    step, facts = stored("flappy.clamp"), shown[0]["kit"]
    assert step["mistake"] == facts["mistake"] == result.mistakes[0]
    assert step.get("advice", "") == facts["advice"]
    assert facts["advice"] == (result.next_part.advice if has_advice else "")
    assert result.next_part.advice and "secret" not in json.dumps([step, facts])


def test_students_are_told_what_is_seen(capsys):
    progress()
    assert "your instructor can see these results" in capsys.readouterr().out


def test_a_private_courses_advice_is_kept_if_only_numbers_are_filled_in(monkeypatch):
    checks = {"mine.py": 'ADVICE = f"The radius is {RADIUS}, and {got} is too big."'}
    monkeypatch.setattr("kit.isolation.course_checks.in_use", lambda: checks)
    for got, is_kept in [("-2.5", True), ("their_name", False)]:
        advice = f"The radius is 12, and {got} is too big."
        result = Result(COIN, "", [Part("a", "failed", "", advice, ["too-big"])])
        assert evidence(result)["advice"] == advice * is_kept
