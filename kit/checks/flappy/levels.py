"""The step that works out a level from the score, and a speed from the level."""

from typing import Any

from kit.checks import Mistake, Step, expect_cases

levels = Step("flappy.levels", "Levels", takes=["level_for", "speed_for"])

levels.cases(
    "level_for",
    {(0,): 1, (4,): 1, (5,): 2, (14,): 3, (50,): 11},
    advice="Start at 1, and add 1 for every whole 5 points.",
    mistakes=[
        Mistake("true-division", "Divide with //, which drops the fraction.", lambda n: 1 + n / 5),
        Mistake("from-zero", "The first level is 1, not 0.", lambda score: score // 5),
    ],
)


@levels.part("speed_for")
def speeds_up_to_a_limit(level_for: Any, speed_for: Any) -> None:
    cases = {(1,): 2, (2,): 2.25, (5,): 3, (9,): 4, (20,): 4}
    mistakes = [
        Mistake("no-limit", "The speed should stop at 4.", lambda level: 2 + (level - 1) / 4),
        Mistake("off-by-one", "Level 1 adds nothing to the 2.", lambda n: min(4, 2 + n / 4)),
    ]
    expect_cases(speed_for, cases, "Start at 2, add 0.25 a level, and stop at 4.", mistakes)
