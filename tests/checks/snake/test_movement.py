"""The checks of how a snake moves, on right and wrong answers."""

import pytest

from tests.checks.support import worked

WRAP = "((x + dx) % SIZE, (y + dy) % SIZE)"
RIGHT = [
    ("wrap", WRAP, "tuple((a + b + 20) % 20 for a, b in zip(cell, direction))"),
    ("slither", "[head] + cells[:-1]", "[head, *cells][: len(cells)]"),
    ("turn", "!= cells[1]", "not in cells[1:2]"),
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
