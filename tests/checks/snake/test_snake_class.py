"""The checks of the Snake class, on right and wrong answers."""

import pytest

from tests.checks.support import worked

GUARD = "can_turn(self.cells, direction)"
RIGHT = [
    ("snake", "self.cells[0] in self.cells[1:]", "len(set(self.cells)) < len(self.cells)"),
]
WRONG = [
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
