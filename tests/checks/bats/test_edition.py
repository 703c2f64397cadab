"""The check of the learner's own edition of the game."""

import pytest

from tests.checks.support import worked


def edition(settings):
    return f"def my_settings(): return bats.make_config({settings})"


@pytest.mark.parametrize(
    "answer",
    [
        edition("birds={'formation': {'Nurse': 1, 'yellow': 2}, 'red_shot': 9}"),
        "def main():\n bats.simulate(games=1, most_seconds=1)\n bats.main(my_settings(), MY_BIRDS)",
    ],
)
def test_another_edition_passes(answer):
    result = worked("bats.edition", then=answer)
    assert result.status == "passed", result.message


@pytest.mark.parametrize(
    ("slug", "answer"),
    [
        ("no-game", "def main(): my_settings()"),
        ("no-own-bird", "def main(): bats.main(birds=MY_BIRDS)"),
        ("usual-settings", "def main(): bats.play_with(MyBird)"),
        ("too-short", edition("birds={'formation': ['rocket']}, timing={'base_sleep': 0.02}")),
    ],
)
def test_a_known_mistake_is_named(slug, answer):
    result = worked("bats.edition", then=answer)
    assert slug in result.mistakes, result.message
