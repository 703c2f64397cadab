"""The search lesson's board can be painted, and shows what the learner's search does."""

import pytest

from kit.demos import snake_search
from kit.demos.snake_search import FENCE, LEFT, TOP, UNIT, breadth_first
from kit.games.guard import BadAnswer
from kit.graphics import Text
from kit.screens.headless import Headless
from kit.screens.script import click, drag, press


def pixel(x, y):
    return LEFT + (x + 0.5) * UNIT, TOP + (y + 0.5) * UNIT


def last_search(*script):
    calls = []
    with Headless(script=script, seconds=1):
        snake_search.explore(lambda start, goal, walls, size: calls.append((start, goal, walls)))
    return calls[-1]


def words_shown(monkeypatch, search):
    words, draw = [], Text.draw
    monkeypatch.setattr(Text, "draw", lambda t, win: words.append(t.getText()) or draw(t, win))
    with Headless(seconds=3):
        snake_search.explore(search)
    return "\n".join(words)


def test_a_quick_stroke_paints_a_wall_with_no_holes():
    walls = last_search(drag(0.1, pixel(2, 2), pixel(17, 2), 0.2))[2]
    assert walls - FENCE >= {(x, 2) for x in range(2, 15)}


def test_a_click_rubs_out_a_wall():
    assert last_search(click(0.1, *pixel(10, 10)))[2] == FENCE - {(10, 10)}


def test_the_start_cannot_be_dragged_into_a_wall():
    assert last_search(drag(0.1, pixel(5, 10), pixel(10, 10), 0.5)) == ((9, 10), (14, 10), FENCE)


def test_the_keyboard_paints_and_moves_the_goal():
    keys = ["c", "Up", "space", "Left", "g"]
    script = [press(0.1 * (n + 1), key) for n, key in enumerate(keys)]
    assert last_search(*script) == ((5, 10), (4, 9), {(5, 9)})


def test_the_cells_looked_at_are_counted(monkeypatch):
    shown = words_shown(monkeypatch, breadth_first)
    assert "path of 11" in shown
    assert "Cells looked at: 100" in shown


def test_a_search_that_copies_the_walls_still_shows_its_path(monkeypatch):
    shown = words_shown(monkeypatch, lambda a, b, walls, n: breadth_first(a, b, set(walls), n))
    assert "path of 11" in shown
    assert "copies blocked" in shown


@pytest.mark.parametrize("demo", ["explore", "spread", "around", "follow", "guesses"])
def test_an_answer_that_cannot_be_drawn_is_explained(demo):
    with pytest.raises(BadAnswer, match="cannot be drawn"), Headless(seconds=1):
        getattr(snake_search, demo)(lambda *arguments: "north")
