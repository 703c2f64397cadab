"""The checks of the bug hunt, the drawing and the learner's whole game."""

import pytest

from tests.checks.support import worked

TILE = "Rectangle(Point(x * CELL, y * CELL), Point((x + 1) * CELL, (y + 1) * CELL))"
SHOW = "view.show(player.get_cells(), rival.get_cells(), food, walls)"
NEW_FOOD = "            food = place_food(taken(player, rival, walls))"
RIGHT = [
    ("bug", "last_meal = steps", "last_meal += hunger + 1"),
    ("bug", "hunger < 40", "steps < last_meal + 40"),
    ("tiles", TILE, "Circle(Point(x * CELL + 12, y * CELL + 12), 10)"),
    ("tiles", TILE, "Rectangle(Point(x * 24 + 23, y * 24 + 1), Point(x * 24 + 1, y * 24 + 23))"),
    ("view", '"orange"', '"hot pink"', '"white"', '"gold"'),
    ("view", '"lime green")', '"green") + draw_cells(self.win, player[:1], "white")'),
    ("steer", "[UP, RIGHT, DOWN, LEFT]", "[LEFT, DOWN, RIGHT, UP]"),
    ("steer", "return UP", "return LEFT", "if path and", "if path is not None and"),
    ("verdict", "one.crashed()", "one.get_cells().count(head) > 1"),
    ("verdict", ">= GOAL", "> GOAL - 1"),
    ("main", "    while result", f"    {SHOW}\n    win.getKey()\n    while result"),
    ("main", "update(8)", "time.sleep(0.125)", "say(result)", "say(result + ' Bye!')"),
]
WRONG = [
    ("bug", "ended too soon", "last_meal = steps", "last_meal = score"),
    ("bug", "carried on", "hunger < 40 and ", ""),
    ("tiles", "no shape that fits", "Point(x * CELL, y * CELL)", "Point(x, y)"),
    ("tiles", "filled with", "setFill(colour)", "setFill('red')"),
    ("tiles", "and returned", "return shapes", "return shapes[:1]"),
    ("view", "latest show has nothing", "shape.undraw()", "pass"),
    ("view", "No colour", '"orange"', '"red"'),
    ("view", "too dark", '"white"', '"black"'),
    ("steer", "Expected", "path[0]", "path[-1]"),
    ("verdict", "You crashed!", " or head in walls", ""),
    ("main", "no food on a free cell", NEW_FOOD, "            food = place_food(walls)"),
    ("main", "no food on a free cell", "player_ate or rival_ate", "player_ate"),
    ("main", "The rival was on", "= rival.move", "= player_ate or rival.move"),
    ("main", "the way that choose_way", "rival.turn(", "print("),
    ("main", "carried on", 'result == ""', "True"),
    ("main", "ended with the words", "view.say(result)", "pass"),
    ("main", "After pressing", "player.turn(KEYS[key])", "pass"),
]


@pytest.mark.parametrize("case", RIGHT, ids=lambda case: case[0])
def test_a_differently_written_answer_passes(case):
    step, *swaps = case
    result = worked(f"snake.{step}", *swaps)
    assert result.status == "passed", result.message


@pytest.mark.parametrize("case", WRONG, ids=lambda case: f"{case[0]}-{case[1]}")
def test_a_wrong_answer_is_told_its_symptom(case):
    step, symptom, *swaps = case
    result = worked(f"snake.{step}", *swaps)
    assert result.status == "failed"
    assert symptom in result.message
