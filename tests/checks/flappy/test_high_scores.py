"""flappy.high_scores reads the table however it is drawn, and main can call the answer."""

import pytest

from tests.checks.support import cells_of, worked

STEP = "flappy.high_scores"
DRAW = 'Text(Point(win.getWidth() / 2, y), f"{entry.name}: {entry.score}").draw(win)'
COLUMNS = "Text(Point(300, y), entry.name).draw(win); Text(Point(500, y), entry.score).draw(win)"
ONE_TEXT = """
def high_scores(win, name, score):
    board = Leaderboard(None, "my flappy")
    board.add(name, score)
    lines = [f"{n}. {e.score} {e.name.upper()}" for n, e in enumerate(board.top()[:3], 1)]
    Text(Point(400, 450), "\\n".join(["Best", *lines])).draw(win)
"""


@pytest.mark.parametrize("swaps, then", [((), ""), ((DRAW, COLUMNS), ""), ((), ONE_TEXT)])
def test_right_answers_pass(swaps, then):
    result = worked(STEP, *swaps, then=then)
    assert result, result.message


@pytest.mark.parametrize(
    "mistake, swaps",
    [
        ("not-added", ("board.add(name, score)", "pass")),
        ("not-added", ("my flappy", "flappy")),
        ("text-piles-up", ("y + 30", "y")),
        ("wrong-entries", ("top(3)", "top(2)")),
        ("wrong-entries", ("top(3)", "top(4)")),
        ("wrong-entries", ("y + 30", "y - 30")),
        ("off-window", ("y = 400", "y = 700")),
        (
            "added-late",
            ("in board.top(3)", "in old", "board.add(", "old = board.top(3); board.add("),
        ),
    ],
)
def test_mistakes_are_named(mistake, swaps):
    assert mistake in worked(STEP, *swaps).mistakes


def test_a_main_that_shows_high_scores_is_still_deluxe(tmp_path):
    answer = "\n".join(cells_of(STEP)[:2]).replace("None", repr(str(tmp_path)))
    ending = "game_over(win, score)"
    result = worked("flappy.deluxe", ending, f'{ending}; high_scores(win, "A", score)', then=answer)
    assert result, result.message
    assert (tmp_path / "my flappy.txt").exists()
