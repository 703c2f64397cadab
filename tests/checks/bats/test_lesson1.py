"""The juggling lesson's checks pass right answers, and name the mistakes in wrong ones."""

import pytest

from kit.demos.bats_lanes import Sky, new_bird
from kit.graphics import GraphicsError
from kit.screens.headless import Headless
from tests.checks.support import worked

TIMER = 'bird["stun"] = int(seconds * RATE)'
SHOW = "win.show(lanes, cursor, score)"
RIGHT = [
    ("fly", 'bird["row"] <= CEILING', 'bird["rising"] and not bird["row"] > 1'),
    ("lanes", "bird is not None", "bird"),
    ("bounce", "return False", "return"),
    ("stun", "int(seconds * RATE)", "seconds * RATE // 1"),
    ("timer", ' and bird["stun"] > 0', "", 'bird["stun"] - 1', 'max(0, bird["stun"] - 1)'),
    ("juggle", "lost = 0\n", f"lost = 0\n    {SHOW}\n    win.getKey()\n"),
    ("juggle", "count_down(lanes)", "pass", SHOW, f"count_down(lanes); {SHOW}"),
    ("juggle", SHOW, 'if lost == 3: break\n        win.show(lanes, cursor, f"Score {score}")'),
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
    ("juggle", "wrong-flock", "new_flock()", "new_flock()[:3]"),
    ("juggle", "wrong-cursor", "max(cursor - 1, 0)", "(cursor - 1) % 6"),
    ("juggle", "wrong-bounce", '"Up"', '"Down"'),
    ("juggle", "wrong-flight", "count_down(lanes)", "fly_all(lanes)"),
    ("juggle", "no-stun", "stun(bird, 2)", "stun(bird, 1)"),
    ("juggle", "timer-stuck", "count_down(lanes)", "pass"),
    ("juggle", "wrong-score", "score + 1", "score + 2"),
    ("juggle", "wrong-rate", "update(RATE)", "update(60)"),
    ("juggle", "never-ends", "< 3", "<= 3"),
    ("juggle", "ends-early", "< 3", "< 2"),
    ("juggle", "nothing-shown", SHOW, "pass"),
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
