"""The steps from a moving cell to a game with obstacles, on right and wrong answers."""

import pytest

from tests.checks.support import worked

WRAP = "((x + dx) % SIZE, (y + dy) % SIZE)"
GUARD = "can_turn(self.cells, direction)"
SHOW = "win.show(player.get_cells(), food, score)"
LOOP = "while not player.crashed():"
FIRST_FOOD = "\n    food = place_food(walls | set(player.get_cells()))"
ASK_AGAIN = "\n    while food in player.get_cells():\n        food = place_food(walls)"
SWAP = "now == other_was and other_now == was"
MEET = "meet(was, head, each_was, each.get_cell())"
FENCE = "obstacles.append((x, 8))"
MOVERS = "[(0, 4, 1, 0), (31, 27, -1, 0)]"
MAY_REPEAT = "[(chance.randrange(32), chance.randrange(5, 13)) for _ in range(10)]"

RIGHT = [
    ("wrap", WRAP, "tuple((a + b + 20) % 20 for a, b in zip(cell, direction))"),
    ("slither", "[head] + cells[:-1]", "[head, *cells][: len(cells)]"),
    ("turn", "!= cells[1]", "not in cells[1:2]"),
    ("food", "random.choice(free)", "free[random.randint(0, len(free) - 1)]"),
    ("snake", "self.cells[0] in self.cells[1:]", "len(set(self.cells)) < len(self.cells)"),
    ("obstacle_game", FIRST_FOOD, "\n    food = place_food(walls)" + ASK_AGAIN),
    ("game", SHOW, "win.show(player.get_cells(), food, f'Score: {score}')"),
    ("game", SHOW, "pass", LOOP, f"{LOOP}\n        {SHOW}"),
    ("game", "update(8)", "time.sleep(0.125)\n    win.getMouse()"),
    ("obstacle_game", "movers = [", "if result == 'dead':\n            return\n        movers = ["),
    ("wall", "return cells", "return frozenset(cells)"),
    ("obstacle", "self.calls = 0", "self.calls = 1", "% 2 == 0", "% 2"),
    ("duel", "return first_hit, second_hit", "return [first_hit, second_hit]"),
    ("meet", SWAP, "(was, now) == (other_now, other_was)"),
    ("crash", MEET, "meet(each_was, each.get_cell(), was, head)"),
    ("layout", "return obstacles", "return obstacles + [(6, 8)]"),
    ("layout", "(0, 4, 1, 0)", "(chance.randrange(32), 4, 0, 1)"),
]

WRONG = [
    ("wrap", "upside-down", "y + dy", "y - dy"),
    ("wrap", "list-cell", WRAP, f"list({WRAP})"),
    ("wrap", "no-wrap", " % SIZE", ""),
    ("wrap", "no-brackets", WRAP, "(x + dx % SIZE, y + dy % SIZE)"),
    ("slither", "always-grows", "cells[:-1]", "cells"),
    ("slither", "never-grows", "head == food", "False"),
    ("slither", "wrong-end", "[head] + cells[:-1]", "cells[1:] + [head]"),
    (
        "slither",
        "changed-argument",
        "return [head] + cells[:-1]",
        "cells.pop(); return [head] + cells",
    ),
    ("turn", "whole-body", "!= cells[1]", "not in cells"),
    ("food", "food-on-snake", "(x, y) not in taken", "True"),
    ("food", "not-random", "random.choice(free)", "free[0]"),
    ("food", "misses-a-cell", "x in range(SIZE)", "x in range(SIZE - 1)"),
    ("food", "changed-argument", "free = []", "free = []; taken.append((-1, -1))"),
    ("food", "not-a-cell", "append((x, y))", "append([x, y])"),
    (
        "snake",
        "not-stored",
        "self.cells = slither",
        "cells = slither",
        "self.cells[0] ==",
        "cells[0] ==",
    ),
    ("snake", "no-turn", GUARD, "False"),
    ("snake", "reverses", GUARD, "True"),
    ("snake", "two-presses", GUARD, "(-direction[0], -direction[1]) != self.direction"),
    ("snake", "turn-moves", f"if {GUARD}", f"self.move(None)\n        if {GUARD}"),
    ("snake", "own-head", "self.cells[1:]", "self.cells"),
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
    ("wall", "not-a-set", "return cells", "return list(cells)"),
    ("wall", "skips-start", "cell = start", "cell = ahead(start, direction)"),
    ("obstacle", "too-early", "% 2 == 0", "% 2 == 1"),
    ("duel", "not-moved-once", "second.move(None)", "pass"),
    (
        "duel",
        "judged-early",
        "second.move(None)",
        "pass",
        "second_hit =",
        "second.move(None); second_hit =",
    ),
    ("duel", "wrong-order", "first_hit, second_hit", "second_hit, first_hit"),
    ("meet", "no-swap", SWAP, "False"),
    ("meet", "half-swap", SWAP, "now == other_was"),
    ("meet", "only-swap", "now == other_now or ", ""),
    ("crash", "no-swap", MEET, "head == each.get_cell()"),
    ("crash", "judged-early", MEET, "head in (each_was, each.get_cell())"),
    ("crash", "body-harmed", MEET, "each.get_cell() in player.get_cells()"),
    ("crash", "eats-first", "if dead:", "if dead and not ate:"),
    ("crash", "not-moved-once", "dead = True", "return 'dead'"),
    ("layout", "bad-obstacle", "(x, 8)", "(x, 32)"),
    ("layout", "too-few", MOVERS, "[]"),
    ("layout", "too-few", "return obstacles", f"return obstacles[:2] + {MAY_REPEAT}"),
    ("layout", "too-near", "(x, 8)", "(x, 13)"),
    ("layout", "sealed-room", FENCE, "obstacles += [(1, 0), (0, 1), (2, 1), (1, 2)]"),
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
