"""The checks of walls and the Obstacle class, on right and wrong answers."""

import pytest

from tests.checks.support import worked

RIGHT = [
    ("wall", "return cells", "return frozenset(cells)"),
    ("obstacle", "self.calls = 0", "self.calls = 1", "% 2 == 0", "% 2"),
]
WRONG = [
    ("wall", "not-a-set", "return cells", "return list(cells)"),
    ("wall", "skips-start", "cell = start", "cell = ahead(start, direction)"),
    ("obstacle", "too-early", "% 2 == 0", "% 2 == 1"),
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
