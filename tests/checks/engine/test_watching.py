"""A failed check offers a recording of the call or the game that it failed on."""

import pytest

from kit.checks import NotYet, Step, call, check
from kit.checks.engine import checking
from kit.checks.engine.recorders import MOST_STEPS, RETURNED
from kit.checks.engine.watching import Watch
from kit.checks.helpers.calls import blame
from kit.screens.headless import Headless
from tests.checks.support import define, run_cell, worked

doubling = Step("demo.double", "Doubling", takes=["double"])
doubling.cases("doubles", [(0,), (3,), (4,), (5,)], like=lambda n: 2 * n, seconds=0.2)


@pytest.fixture
def offered(monkeypatch):
    """The buttons that a live notebook would show."""
    buttons = []
    monkeypatch.setattr(checking, "is_live", lambda: True)
    monkeypatch.setattr(Watch, "offer", lambda watch: buttons.append(watch))
    return buttons


def variables(moment):
    return dict(zip(moment.scopes[0].names, moment.scopes[0].values, strict=True))


def lines(recording):
    places = [moment.place for moment in recording.moments]
    return [recording.sources[p.file].splitlines()[p.line - 1].strip() for p in places]


def test_a_table_is_stepped_through_at_the_call_that_it_quotes(offered):
    source = """
        import statistics
        def helper(n):
            print("squaring", n)
            return n * n
        def double(n):
            n = statistics.median([n for _ in range(3)])
            return helper(n)
    """
    result = check(doubling, define(source, "double"))
    showing = offered[0].showing()
    recording = showing.recording
    assert (offered[0].button, recording.title, showing.at) == ("Step through it", "double(3)", 0)
    assert lines(recording) == [
        "n = statistics.median([n for _ in range(3)])",
        "return helper(n)",
        'print("squaring", n)',
        "return n * n",
        "return n * n",
        "return helper(n)",
    ]
    assert [each.printed for each in recording.moments] == ["", "", "", "squaring 3\n", "", ""]
    assert variables(recording.moments[-1]) == {"n": 3, RETURNED: 9}
    assert "double(3) returned 9, but it should return 6." in showing.note
    assert result.watch is None and "watchable" not in result.parts[0].to_json()


def test_an_error_ends_the_steps_at_its_line(offered):
    check(
        doubling, define("def double(n):\n    gap = n - 4\n    return 2 * n * gap / gap", "double")
    )
    recording = offered[0].showing().recording
    assert recording.title == "double(4)"
    assert recording.failure.message.startswith("ZeroDivisionError")
    assert (recording.failure.place.line, variables(recording.moments[-1])["gap"]) == (3, 0)


@pytest.mark.parametrize(
    "body",
    [
        "while True:\n        n += 1",
        "while True:\n        try:\n            while True: n += 1\n        except: pass",
        "return double(n + 1)",
        "for _ in range(5000):\n        n += 1\n    return n",
    ],
    ids=["endless", "bare except", "recursion", "long"],
)
def test_a_long_call_is_cut_and_says_so(offered, body):
    check(doubling, define(f"def double(n):\n    {body}", "double"))
    showing = offered[0].showing()
    assert "was cut" in showing.note
    assert 10 < len(showing.recording.moments) <= MOST_STEPS + 1


def test_a_failure_that_does_not_come_again_is_reported(offered, tmp_path):
    (file := tmp_path / "factor.txt").write_text("3")
    check(
        doubling,
        define(f"def double(n):\n    return n * int(open({str(file)!r}).read())", "double"),
    )
    file.write_text("2")
    assert offered[0].showing().endswith("This time it passed.")


def test_the_checked_copy_is_rerun_and_not_a_later_edit(offered):
    names = run_cell("FACTOR = 3\ndef double(n):\n    return FACTOR * n")
    check(doubling, names["double"])
    names["FACTOR"] = 2
    assert variables(offered[0].showing().recording.moments[-1])[RETURNED] == 9


@pytest.mark.parametrize(
    "answers",
    [
        lambda: [define("def double(n):\n    return 2 * n", "double")],
        lambda: [define("def double(n):\n    raise NotImplementedError", "double")],
        lambda: [define("def double():\n    return 2", "double")],
        lambda: [eval("lambda n: n")],
        lambda: [abs],
        list,
    ],
    ids=["right", "not started", "cannot be called", "no source", "not theirs", "misuse"],
)
def test_there_is_no_button_with_nothing_to_watch(offered, answers):
    check(doubling, *answers())
    assert not offered


def test_there_is_no_button_outside_a_live_notebook(offered, monkeypatch):
    monkeypatch.undo()
    monkeypatch.setattr(Watch, "offer", lambda watch: offered.append(watch))
    result = check(doubling, define("def double(n):\n    return n", "double"))
    assert result.status == "failed" and result.parts[0].watchable is None and not offered


def test_a_step_in_a_cell_shows_neither_its_reference_nor_its_part(offered):
    names = run_cell("""
        from kit.checks import NotYet, Step
        step = Step("demo.cell", "In a cell", takes=["double"])
        def reference(n):
            return 2 * n
        @step.part("doubles")
        def doubles(double):
            wrong = [n for n in (0, 3, 4) if double(n) != reference(n)]
            raise NotYet(f"double({wrong[0]}) is wrong.")
        def double(n):
            return n
    """)
    check(names["step"], names["double"])
    recording = offered[0].showing().recording
    assert recording.title == "double(3)"
    assert {s.place.function for each in recording.moments for s in each.scopes} == {"double"}


def test_calls_that_the_message_does_not_tell_apart_are_all_shown(offered):
    step = Step("demo.vague", "Vague", takes=["double"])

    @step.part("doubles")
    def doubles(double):
        assert [call(double, n) for n in (1, 2, 3)] == [2, 4, 6], "One is wrong."

    check(step, define("def double(n):\n    return n", "double"))
    showing = offered[0].showing()
    assert "3 calls" in showing.note and showing.at == 4
    assert [variables(each)["n"] for each in showing.recording.moments] == [1, 1, 2, 2, 3, 3]


def test_a_method_is_stepped_through_with_what_it_draws(offered):
    worked("flappy.cloud", "move(dx, 0)", "move(0, dx)")
    showing = offered[0].showing()
    recording = showing.recording
    assert showing.by_line and recording.title.startswith("cloud.move(")
    assert recording.moments[0].frame != recording.moments[-1].frame


GAME = """
    def main():
        win = GraphWin("Game", 100, 100)
        ball, keys = Circle(Point(0, 0), 5).draw(win), ""
        for tick in range(20):
            keys += win.checkKey()
            ball.move(1, 0)
            time.sleep(0.1)
"""


@pytest.mark.parametrize("blames", [True, False])
def test_of_several_games_the_blamed_one_is_watched_or_else_the_last(offered, blames):
    step = Step("demo.games", "Games", takes=["main"])

    @step.part("plays")
    def plays(main):
        screens = [Headless(pilot=lambda screen, _, key=key: screen.press(key)) for key in "abc"]
        for screen in screens:
            with screen:
                main()
        if blames:
            blame(screens[1].windows[0])
        raise NotYet("That was wrong.")

    check(step, define(GAME, "main"))
    showing = offered[0].showing()
    moments = showing.recording.moments
    assert (offered[0].button, showing.at) == ("Watch it", -1)
    assert {key for each in moments for key in each.keys} == {"b" if blames else "c"}
    assert variables(moments[-1])["tick"] == 19
    assert ("played 3 games" in showing.note) != blames


def test_a_game_that_raises_ends_at_its_failing_line(offered):
    step = Step("demo.game", "A game", takes=["main"])
    step.part("plays")(lambda main: main())
    check(step, define(GAME.replace("move(1, 0)", "move(1 / (9 - tick), 0)"), "main"))
    recording = offered[0].showing().recording
    assert recording.failure.message.startswith("ZeroDivisionError")
    assert variables(recording.moments[-1])["tick"] == 9


def test_a_game_that_a_pilot_stops_ends_at_the_frame_that_it_objected_to(offered):
    result = worked("snake.game", "update(8)", "update(4)")
    showing = offered[0].showing()
    assert result.mistakes == ["wrong-rate"] and offered[0].button == "Watch it"
    assert showing.recording.failure is None
    assert lines(showing.recording._replace(moments=showing.recording.moments[-1:])) == [
        "update(4)"
    ]


def test_a_check_that_judges_after_all_its_calls_names_the_failing_one(offered):
    result = worked("pong.controls", '"w", "s"', '"s", "w"')
    showing = offered[0].showing()
    assert showing.note == result.next_part.problem and showing.note.startswith("With w held")
    moments = showing.recording.moments
    assert [variables(m)[RETURNED] for m in moments if RETURNED in variables(m)] == [1, 0, None]


def test_a_call_that_is_given_a_new_scratch_file_each_time_is_the_same_call(offered):
    worked("bats.config", then="def write_config(path):\n    pass")
    assert offered[0].showing().recording.title.startswith("write_config(")
