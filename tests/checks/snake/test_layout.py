"""The checks of a layout of obstacles, on right and wrong answers."""

import pytest

from tests.checks.support import worked

FENCE = "obstacles.append((x, 8))"
MOVERS = "[(0, 4, 1, 0), (31, 27, -1, 0)]"
MAY_REPEAT = "[(chance.randrange(32), chance.randrange(5, 13)) for _ in range(10)]"
RIGHT = [
    ("layout", "return obstacles", "return obstacles + [(6, 8)]"),
    ("layout", "(0, 4, 1, 0)", "(chance.randrange(32), 4, 0, 1)"),
]
WRONG = [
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
