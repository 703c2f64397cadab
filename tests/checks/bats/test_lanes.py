"""The checks of the functions that change a bird or a list of lanes."""

import pytest

from kit.demos.bats_lanes import Sky, new_bird
from kit.graphics import GraphicsError
from kit.screens.headless import Headless
from tests.checks.support import worked

TIMER = 'bird["stun"] = int(seconds * RATE)'
RIGHT = [
    ("fly", 'bird["row"] <= CEILING', 'bird["rising"] and not bird["row"] > 1'),
    ("lanes", "bird is not None", "bird"),
    ("bounce", "return False", "return"),
    ("stun", "int(seconds * RATE)", "seconds * RATE // 1"),
    ("timer", ' and bird["stun"] > 0', "", 'bird["stun"] - 1', 'max(0, bird["stun"] - 1)'),
]
WRONG = [
    ("fly", "upside-down", '] - bird["speed"]', '] + bird["speed"]'),
    ("fly", "turns-late", "<=", "<"),
    ("fly", "through-ceiling", 'bird["row"] = CEILING', "pass"),
    (
        "fly",
        "changes-a-copy",
        "(bird):",
        "(bird):\n    bird = dict(bird)",
        "False",
        "False\n    return bird",
    ),
    ("lanes", "returns-early", "    return lost", "        return lost"),
    ("lanes", "lane-removed", "lanes[lane] = None", "del lanes[lane]"),
    ("lanes", "lane-not-emptied", "lanes[lane] = None", "bird = None"),
    ("bounce", "flips", ' or bird["rising"]', "", "= True", '= not bird["rising"]'),
    ("bounce", "ignores-stun", "> 0", "> 1"),
    ("stun", "sleeps", TIMER, f"{TIMER}; time.sleep(seconds)"),
    ("stun", "seconds-not-frames", " * RATE", ""),
    ("stun", "still-rising", 'bird["rising"] = False', "pass"),
    ("stun", "part-of-a-frame", "int(", "("),
    ("stun", "adds-up", "= int", "+= int"),
    ("timer", "all-at-once", "if bird", "while bird"),
    ("timer", "below-zero", "> 0", ">= 0"),
]


@pytest.mark.parametrize("case", RIGHT, ids=lambda case: case[0])
def test_a_right_answer_in_another_style_passes(case):
    result = worked(f"bats.{case[0]}", *case[1:])
    assert result.status == "passed", result.message


@pytest.mark.parametrize("case", WRONG, ids=lambda case: case[1])
def test_a_known_mistake_is_named(case):
    result = worked(f"bats.{case[0]}", *case[2:])
    assert case[1] in result.mistakes, result.message


def test_a_wrong_flight_is_drawn():
    assert worked("bats.fly", "<=", "<").parts[1].picture


@pytest.mark.parametrize(
    ("args", "words"),
    [((new_bird(),), "list of 1 to 12"), (([None, 7],), "in lane 1"), (([None], 1), "cursor")],
)
def test_the_sky_says_what_it_cannot_show(args, words):
    with Headless(), pytest.raises(GraphicsError, match=words):
        Sky().show(*args)


@pytest.mark.parametrize(
    "case",
    [
        ("fly", 'bird["row"] <= CEILING', "False"),
        ("lanes", 'bird["row"] >= FLOOR', "False"),
        ("timer", 'bird["stun"] - 1', "0"),
    ],
    ids=["no ceiling", "no floor", "timer cleared"],
)
def test_a_mistake_that_was_not_made_is_not_named(case):
    result = worked(f"bats.{case[0]}", *case[1:])
    assert (result.status, result.mistakes) == ("failed", [])


@pytest.mark.parametrize("chick", ["dict(chick)", "chick.copy()", "chick"])
def test_chicks_pass_only_if_each_is_a_bird_of_its_own(chick):
    answer = f"""
        def fill_gaps(lanes):
            chick = new_bird()
            lanes[:] = [bird or {chick} for bird in lanes]
    """
    result = worked("bats.chicks", then=answer)
    assert (result.status == "passed") == (chick != "chick"), result.message
    assert ("rose 0.75 rows" in result.message) == (chick == "chick")
