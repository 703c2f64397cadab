"""Guesses, shuffled lines and bugs to find."""

from collections import Counter

import pytest

from kit import guess, hint
from kit.course import catalog, shuffling
from kit.source import markers

STEPS = [entry for _, entry in catalog.read().steps().values() if entry.answer]
HUNT = """def fall(dy):
    ### BEGIN SOLUTION
    #? dy = 0.2
    #? dy = min(dy, 9)
    dy = dy + 0.2
    ### END SOLUTION
    return dy"""


def test_starter_lines_go_to_the_learner_and_not_into_the_answer():
    assert markers.for_learner(HUNT).split("\n    ")[1:] == [
        "dy = 0.2",
        "dy = min(dy, 9)",
        "return dy",
    ]
    assert markers.worked(HUNT) == "def fall(dy):\n    dy = dy + 0.2\n    return dy"


def test_every_answer_is_shuffled_with_no_line_lost_and_its_given_lines_in_place():
    puzzles = [(entry, rows) for entry in STEPS if (rows := shuffling.shuffled(entry))]
    assert len(puzzles) > len(STEPS) / 2
    for entry, rows in puzzles:
        assert "\n".join(row.right for row in rows) == entry.answer
        assert sorted(row.text for row in rows) == sorted(row.right for row in rows)
        assert any(row.text != row.right for row in rows)
        assert all(row.text == row.right for row in rows if not row.moves)


def test_the_shuffled_lines_come_after_the_last_hint_and_before_the_solution(capsys, monkeypatch):
    monkeypatch.setattr("kit.course.hints._asked", Counter())
    for _ in catalog.read().steps()["flappy.ball"][1].hints:
        hint("flappy.ball")
    assert "?     " not in capsys.readouterr().out
    hint("flappy.ball")
    said = capsys.readouterr().out
    assert said.index("?     return ball") < said.index('solution("flappy.ball")')


def test_a_guess_needs_choices(capsys):
    guess("Which?", "Up", "Down")
    assert capsys.readouterr().out == "Guess first: Which?\n  - Up\n  - Down\n"
    with pytest.raises(TypeError, match="two choices"):
        guess("Which?", "Up")
