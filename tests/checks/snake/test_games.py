"""The checks of the two whole games, on right and wrong answers."""

import pytest

from tests.checks.support import worked

SHOW = "win.show(player.get_cells(), food, score)"
LOOP = "while not player.crashed():"
FIRST_FOOD = "\n    food = place_food(walls | set(player.get_cells()))"
ASK_AGAIN = "\n    while food in player.get_cells():\n        food = place_food(walls)"
RIGHT = [
    ("obstacle_game", FIRST_FOOD, "\n    food = place_food(walls)" + ASK_AGAIN),
    ("game", SHOW, "win.show(player.get_cells(), food, f'Score: {score}')"),
    ("game", SHOW, "pass", LOOP, f"{LOOP}\n        {SHOW}"),
    ("game", "update(8)", "time.sleep(0.125)\n    win.getMouse()"),
    ("obstacle_game", "movers = [", "if result == 'dead':\n            return\n        movers = ["),
]
WRONG = [
    ("obstacle_game", "food-not-free", FIRST_FOOD, "\n    food = place_food(walls)"),
    (
        "game",
        "food-not-free",
        "place_food(player.get_cells())\n    score",
        "place_food([])\n    score",
    ),
    ("game", "nothing-shown", SHOW, "pass"),
    ("game", "wrong-step", ", UP)", ", LEFT)"),
    ("game", "wrong-rate", "update(8)", "update(60)"),
    ("game", "wrong-rate", "update(8)", "update(9)"),
    ("game", "wrong-rate", "update(8)", "pass"),
    ("game", "keys-missed", "win.checkKeys()", "[win.checkKey()]"),
    ("game", "wrong-length", "move(food)", "move(None)"),
    ("game", "wrong-score", "score + 1", "score + 2"),
    ("game", "food-not-free", "    " * 3 + "food = place_food(player.get_cells())", ""),
    ("game", "food-jumps", SHOW, f"food = place_food(player.get_cells()); {SHOW}"),
    ("game", "never-dies", LOOP, "while True:"),
    ("game", "ends-early", LOOP, "while score < 2:"),
    ("obstacle_game", "wrong-obstacles", "walls, movers)", "walls)"),
    ("obstacle_game", "food-not-free", "walls | set", "set"),
    ("obstacle_game", "never-dies", 'result != "dead"', "not player.crashed()"),
    ("obstacle_game", "never-dies", "food, walls, obstacles)", "food, set(), obstacles)"),
    ("obstacle_game", "never-dies", "def main", "meet = lambda a, b, c, d: b == d\ndef main"),
]


@pytest.mark.parametrize("case", RIGHT, ids=lambda case: case[0])
def test_a_differently_written_answer_passes(case):
    step, *swaps = case
    result = worked(f"snake.{step}", *swaps)
    assert result.status == "passed", result.message


@pytest.mark.parametrize("case", WRONG, ids=lambda case: f"{case[0]}-{case[1]}")
def test_a_known_mistake_is_named(case):
    step, mistake, *swaps = case
    result = worked(f"snake.{step}", *swaps)
    assert mistake in result.mistakes, result.message


@pytest.mark.parametrize("step", ["snake.game", "snake.obstacle_game"])
def test_a_game_that_does_nothing_fails(step):
    assert worked(step, then="def main(): pass").status == "failed"
