"""The bug to find with the rewind. The check tells only what a player would see."""

from itertools import pairwise
from typing import Any

from kit.checks import NotYet, Step, call
from kit.checks.helpers.boxes import Box, boxes
from kit.checks.helpers.calls import blame
from kit.graphics import Circle
from kit.screens.headless import Headless
from kit.screens.script import press

balloon_bug = Step("flappy.balloon_bug", "Find the bug", takes=["balloon"], in_order=True)


def rises(balloon: Any, keys: list[str]) -> list[float]:
    """How far the balloon went up, each time that it did, in a flight with these keys."""
    seen: list[Box] = []

    def watch(screen: Headless, moment: str) -> None:
        if moment == "sleep" and screen.windows:
            seen.extend(boxes(screen.windows[-1], Circle)[:1])

    script = [press(0.3 * number, key) for number, key in enumerate(keys, start=1)]
    with Headless(script=script, seconds=0.3 * len(keys) + 0.5, pilot=watch) as screen:
        call(balloon)
    if not seen:
        raise NotYet("No balloon flew.", "balloon() should draw a circle, and sleep in its loop.")
    blame(screen.windows[-1])
    if abs(seen[-1].x - seen[0].x) > 0.5:
        raise NotYet("The balloon moved sideways.", "It should go only up and down.")
    return [before.y - after.y for before, after in pairwise(seen) if after.y < before.y]


@balloon_bug.part("has gas for five lifts")
def lifts_five_times(balloon: Any) -> None:
    if (count := len(rises(balloon, ["Up"] * 7))) != 5:
        raise NotYet(
            f"Up was pressed 7 times, and the balloon made {count} lift(s). It should make 5.",
            "Play it, and plot its variables in the rewind. Which one does something unexpected?",
        )


@balloon_bug.part("rises 50 for Up, and only for Up")
def still_flies_as_it_did(balloon: Any) -> None:
    lifts = rises(balloon, ["x", "Up", "Down", "Up"])
    # It also sinks a little in the frame of a lift.
    if len(lifts) != 2 or not all(49 < lift <= 50 for lift in lifts):
        raise NotYet(
            f"With the keys x, Up, Down and Up, its lifts were {[round(n) for n in lifts]}.",
            "Each Up should lift the balloon by 50, and other keys should do nothing.",
        )
