import pytest

from tests.checks.support import worked


def own(body, parent="bats.Bird"):
    return f"class MyBird({parent}):\n    def power(self):\n        {body}"


SET_UP = "def __init__(self, game, lane):\n            super().__init__(game, lane)\n            "
CALM, BOUNCE = "other.calm()", "other.bounce()"
BOOST = 'self.affect("boost", 3, speed=2)'


@pytest.mark.parametrize(
    ("step", "swaps"),
    [
        ("subclass", ("speed = 5", SET_UP + "self.speed = 5")),
        ("override", ("self.row < 15", "not self.row >= 15")),
        ("power", (BOUNCE, "other.falling and other.bounce()")),
        ("super", ("super().power()", "bats.Red.power(self)")),
        ("super", ('look = "flame"', "speed = 5")),
        ("each_frame", ("min(self.charge + 1, 30)", "self.charge + (self.charge < 30)")),
        ("own_bird", ()),
    ],
)
def test_another_right_answer_passes(step, swaps):
    result = worked(f"bats.{step}", *swaps)
    assert result.status == "passed", result.message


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


@pytest.mark.parametrize(
    ("step", "slug", "swaps"),
    [
        ("subclass", "no-base-class", ("(bats.Red)", "")),
        ("subclass", "wrong-parent", ("bats.Red", "bats.Bird")),
        ("subclass", "not-a-class", ("return Hawk", "return 'Hawk'")),
        ("subclass", "wrong-figure", ("= 8", "= 9")),
        ("subclass", "near-miss-name", ("color", "colour")),
        ("subclass", "figures-in-method", ("speed = 5", "def power(self): self.speed = 5")),
        ("subclass", "figures-in-method", ("speed = 5", "def __init__(self): self.speed = 5")),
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
        ("own_bird", "bad-figure", ('self.affect("breathless", 3, speed=-2)', "self.look = 'x'")),
    ],
)
def test_a_known_mistake_is_named(step, slug, swaps):
    result = worked(f"bats.{step}", *swaps)
    assert slug in result.mistakes, result.message
