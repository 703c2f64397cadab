"""The checks of placing the food, on right and wrong answers."""

import pytest

from tests.checks.support import worked

RIGHT = [
    ("food", "random.choice(free)", "free[random.randint(0, len(free) - 1)]"),
]
WRONG = [
    ("food", "food-on-snake", "(x, y) not in taken", "True"),
    ("food", "not-random", "random.choice(free)", "free[0]"),
    ("food", "misses-a-cell", "x in range(SIZE)", "x in range(SIZE - 1)"),
    ("food", "changed-argument", "free = []", "free = []; taken.append((-1, -1))"),
    ("food", "not-a-cell", "append((x, y))", "append([x, y])"),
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
