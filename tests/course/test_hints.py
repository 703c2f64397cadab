import pytest

from kit import hint, solution
from kit.course.catalog import UnknownStep

pytestmark = pytest.mark.usefixtures("project")


def test_hints_come_one_at_a_time_and_then_all_together(capsys):
    shown = []
    for _ in range(4):
        assert hint("flappy.pipe") is None
        shown.append(capsys.readouterr().out)
    assert [text.count("nudge") for text in shown] == [1, 1, 1, 3]
    assert "Hint 2 of 3: Second\nnudge." in shown[1]
    assert ['solution("flappy.pipe")' in text for text in shown] == [False, False, False, True]


def test_a_solution_has_no_markers(capsys):
    solution("flappy.pipe")
    assert "class Pipe:\n    def gap(self):\n        return GAP\n\n" in capsys.readouterr().out


@pytest.mark.parametrize("ask", [hint, solution])
def test_an_exercise_explains_why_it_has_no_help(ask, capsys):
    ask("flappy.coin")
    assert "part of an exercise" in capsys.readouterr().out


@pytest.mark.parametrize("typed", ["flappy.pip", "Flappy_Pipe", "pipe", type("Pipe", (), {})])
def test_a_near_miss_gets_the_nearest_name(typed, capsys):
    hint(typed)
    assert 'Did you mean hint("flappy.pipe")?' in capsys.readouterr().out


def test_no_name_at_all_says_where_to_find_one(capsys):
    solution()
    assert "progress()" in capsys.readouterr().out


def test_an_unknown_step_fails_the_cell_when_strict(monkeypatch):
    monkeypatch.setenv("KIT_STRICT", "1")
    with pytest.raises(UnknownStep):
        hint("flappy.pip")
