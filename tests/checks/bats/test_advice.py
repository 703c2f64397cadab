"""The advice under a failure fits the mistake that was made."""

import pytest

from kit.checks import check
from tests.checks.support import define, worked

TWO_SHOTS = "Owl.power = lambda self: [self.shoot(12), self.shoot(4)]"
NO_SPACE = """
def write_config(path):
    with open(path, "w", encoding="utf-8") as file:
        file.write("progression:\\n  lives:8")
"""


@pytest.mark.parametrize(
    ("step", "swaps", "then", "advice"),
    [
        ("juggle", ("lost < 3", "lanes.count(None) < 3"), "", "one lane starts empty"),
        ("hawk", ('"tan"', '"goldish"'), "", "cannot draw Hawk"),
        ("override", (), TWO_SHOTS, "only one shoot runs"),
        ("config", ("write(text)", "write(' '.join(text.split()))"), "", "all on one line"),
        ("config", ("num_balls", "lanes"), "", "layout has width"),
        ("super", ("super()", "self"), "", "write super().power("),
        ("choices", ("k=count", "count"), "", "only by name"),
        ("own_bird", ("speed = 3", "speed = 50"), "", "faster than 6"),
        ("juggle", ("Sky()", "Sky"), "", "put brackets after the class"),
        ("config", (), NO_SPACE, "a colon and then a space"),
    ],
)
def test_advice_points_at_the_cause(step, swaps, then, advice):
    assert advice in str(worked(f"bats.{step}", *swaps, then=then))


def test_a_function_that_returns_a_bird_for_its_class_is_told_so():
    make_hawk = define(
        "from kit.games import bats\ndef make_hawk(): return bats.Red()", "make_hawk"
    )
    assert "leave the brackets off" in str(check("bats.subclass", make_hawk))
