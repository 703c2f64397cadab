"""Answers that are right in most cases are still caught by the public checks."""

import pytest

from tests.checks.support import worked

FIRST_FOOD = "\n    food = place_food(walls | "
RECURSIVE = """
def room_sizes(blocked, size):
    seen = set(blocked)
    def fill(cell):
        if cell in seen:
            return 0
        seen.add(cell)
        return 1 + sum(fill(ahead(cell, way, size)) for way in DIRECTIONS.values())
    sizes = [fill((x, y)) for x in range(size) for y in range(size)]
    return sorted(filter(None, sizes), reverse=True)
"""


@pytest.mark.parametrize(
    ("step", "mistake", "swaps", "then"),
    [
        ("obstacle_game", "food-not-free", (FIRST_FOOD, "\n    food = place_food("), ""),
        ("counts", "counts-everything", ("letter in ALPHABET", "letter.islower()"), ""),
        ("room_sizes", "too-deep", (), RECURSIVE),
        ("cheapest_path", "not-cheapest", ("heappop(frontier)", "frontier.pop(0)"), ""),
    ],
)
def test_it_is_caught_and_named(step, mistake, swaps, then):
    assert mistake in worked(f"snake.{step}", *swaps, then=then).mistakes
