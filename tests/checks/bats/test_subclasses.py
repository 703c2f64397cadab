"""The checks of the prescribed birds."""

import pytest

from kit.checks import check
from tests.checks.support import define, worked

SET_UP = "def __init__(self, game, lane):\n        super().__init__(game, lane)\n        "
CALM, BOUNCE = "other.calm()", "other.bounce()"
BOOST = 'self.affect("boost", 3, speed=2)'


@pytest.mark.parametrize(
    ("step", "swaps"),
    [
        ("hawk", ("speed = 5", SET_UP + "self.speed = 5")),
        ("hawk", ('"tan"', '"#aa8800"\n    look = "delta"')),
        ("override", ("self.row < 15", "not self.row >= 15")),
        ("power", (BOUNCE, "other.falling and other.bounce()")),
        ("super", ("super().power()", "bats.Red.power(self)")),
        ("super", ('look = "flame"', "speed = 5")),
        ("each_frame", ("min(self.charge + 1, 30)", "self.charge + (self.charge < 30)")),
    ],
)
def test_another_right_answer_passes(step, swaps):
    result = worked(f"bats.{step}", *swaps)
    assert result.status == "passed", result.message


@pytest.mark.parametrize(
    ("step", "slug", "swaps"),
    [
        ("hawk", "no-base-class", ("(bats.Red)", "")),
        ("hawk", "wrong-parent", ("bats.Red", "bats.Bird")),
        ("hawk", "wrong-figure", ("= 8", "= 9")),
        ("hawk", "near-miss-name", ("color", "colour")),
        ("hawk", "figures-in-method", ("speed = 5", "def power(self): self.speed = 5")),
        ("hawk", "figures-in-method", ("speed = 5", "def __init__(self): self.speed = 5")),
        ("override", "near-miss-name", ("def power", "def powr")),
        ("override", "no-override", ("def power", "def attack")),
        ("override", "missing-self", ("power(self)", "power()")),
        ("override", "bad-figure", ('"hat"', '"cap"')),
        ("override", "rows-upside-down", ("<", ">")),
        ("power", "no-bounce", (BOUNCE, "pass")),
        ("power", "first-only", (BOUNCE, f"return {BOUNCE}")),
        ("power", "wrong-reach", ("(2)", "()")),
        ("power", "wrong-reach", ("(2)", "(3)")),
        ("power", "not-calmed", (CALM, "pass")),
        ("power", "bounce-before-calm", (BOUNCE, "pass", CALM, f"{BOUNCE}; {CALM}")),
        ("super", "super-forgotten", ("super().power()", "pass")),
        ("super", "shot-copied", ("super().power()", "self.shoot(3)")),
        ("super", "super-not-called", ("super()", "super")),
        ("super", "never-wears-off", (BOOST, "self.speed += 2")),
        ("each_frame", "not-emptied", ("self.charge = 0", "pass")),
        ("each_frame", "wrong-limit", ("30", "31")),
        ("each_frame", "shared-state", ("self.charge", "Battery.charge")),
    ],
)
def test_a_known_mistake_is_named(step, slug, swaps):
    result = worked(f"bats.{step}", *swaps)
    assert slug in result.mistakes, result.message


def test_a_boost_that_lasts_too_long_is_not_one_that_never_wears_off():
    result = worked("bats.super", '"boost", 3', '"boost", 4')
    assert (result.status, result.mistakes) == ("failed", [])


def test_the_hawk_that_the_lesson_starts_with_is_not_started():
    assert worked("bats.hawk", then="class Hawk(bats.Bird): pass").status == "unattempted"


@pytest.mark.parametrize(
    ("parent", "speed", "mistakes"),
    [("Red", 5, []), ("Red", 4, ["wrong-figure"]), ("Bird", 5, ["wrong-parent"])],
)
def test_a_hawk_made_in_a_function_is_still_judged(parent, speed, mistakes):
    source = f"""
        from kit.games import bats
        def make_hawk():
            class Hawk(bats.{parent}):
                speed, damage, color = {speed}, 8, "tan"
            return Hawk
    """
    result = check("bats.subclass", define(source, "make_hawk"))
    assert (result.status == "passed", result.mistakes) == (not mistakes, mistakes)


def test_a_function_that_makes_no_class_is_named():
    assert "not-a-class" in check("bats.subclass", lambda: "Hawk").mistakes
