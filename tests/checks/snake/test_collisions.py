"""The checks of who hits whom, on right and wrong answers."""

import pytest

from tests.checks.support import worked

SWAP = "now == other_was and other_now == was"
MEET = "meet(was, head, each_was, each.get_cell())"
RIGHT = [
    ("duel", "return first_hit, second_hit", "return [first_hit, second_hit]"),
    ("meet", SWAP, "(was, now) == (other_now, other_was)"),
    ("crash", MEET, "meet(each_was, each.get_cell(), was, head)"),
]
WRONG = [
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
