"""The checks of a bird of the learner's own design."""

import pytest

from tests.checks.support import worked


def own(body, parent="bats.Bird"):
    return f"class MyBird({parent}):\n    def power(self):\n        {body}"


@pytest.mark.parametrize(
    "body",
    [
        "for other in self.neighbours(): other.calm()",
        "self.color = 'white'",
        "self.damage += 1",
        "if random.random() < 0.2: self.shoot(50)",
        "if self.row > 25: self.shoot(9)",
        "if not self.neighbours(): self.shoot(9)",
        "self.game.lives = 5",
        "self.at_floor = self.bounce",
    ],
)
def test_any_power_that_makes_a_difference_passes(body):
    result = worked("bats.own_bird", then=own(body))
    assert result.status == "passed", result.message


@pytest.mark.parametrize(
    "body", ["pass", "print('Zap')", "speed = 6", "self.shoot(0)", "self.zap = random.random()"]
)
def test_a_power_that_changes_nothing_is_named(body):
    assert "idle-power" in worked("bats.own_bird", then=own(body)).mistakes


def test_the_worked_bird_passes():
    result = worked("bats.own_bird")
    assert result.status == "passed", result.message


def test_a_look_that_cannot_be_drawn_is_named():
    result = worked("bats.own_bird", 'self.affect("breathless", 3, speed=-2)', "self.look = 'x'")
    assert "bad-figure" in result.mistakes, result.message
