"""Plays the learner's juggling game, and compares each frame with the one before it."""

import re
from copy import deepcopy
from functools import partial
from typing import Any

from kit.checks import NotYet, Step
from kit.checks.helpers.pilots import run_piloted
from kit.demos.bats_lanes import CEILING, FLOOR, RATE, Scene, Sky, new_flock
from kit.screens.headless import Headless

juggle = Step("bats.juggle", "The juggling game", takes=["main"], in_order=True)

ORDER = "In each frame: read the keys, fly, count down, stun, and then show."
LIVES, STUN = 3, 2 * RATE
SWEEP = ["Right"] * 7 + ["space"] + ["Left"] * 7  # far enough to push at both ends


def _score(scene: Scene) -> int | None:
    found = re.search(r"-?\d+", str(scene.score))
    return int(found[0]) if found else None


def _next_frame(scene: Scene, keys: list[str]) -> Scene:
    """The frame that the rules lead to."""
    lanes, cursor, score = deepcopy(scene.lanes), scene.cursor or 0, _score(scene) or 0
    for key in keys:
        cursor = max(0, min(cursor + (key == "Right") - (key == "Left"), len(lanes) - 1))
        bird = lanes[cursor]
        if key == "Up" and bird and not bird["rising"] and not bird["stun"]:
            bird["rising"], score = True, score + 1
    for lane, bird in enumerate(lanes):
        if bird:
            bird["row"] += -bird["speed"] if bird["rising"] else bird["speed"]
            bird["stun"] = max(0, bird["stun"] - 1)
            if bird["row"] <= CEILING:
                bird.update(row=CEILING, rising=False, stun=STUN)
            elif bird["row"] >= FLOOR:
                lanes[lane] = None
    return Scene(lanes, cursor, score)


def _difference(seen: Scene, wanted: Scene) -> tuple[str, str, str] | None:
    """A message, advice and a slug, if the learner's frame is not the one that is wanted."""
    if len(seen.lanes) != len(wanted.lanes):
        return f"there are {len(seen.lanes)} lanes.", "It has new_flock()'s lanes.", "wrong-flock"
    if seen.cursor != wanted.cursor:
        advice = "The cursor starts at 0, and each Left or Right moves it one lane, if it can."
        return f"the cursor is {seen.cursor}. Expected {wanted.cursor}.", advice, "wrong-cursor"
    for lane, (got, bird) in enumerate(zip(seen.lanes, wanted.lanes, strict=True)):
        if got and bird and got["rising"] != bird["rising"]:
            advice = f"Up, and only Up, bounces the bird in the cursor's lane. {ORDER}"
            way = "rising" if bird["rising"] else "falling"
            return f"the bird in lane {lane} should be {way}.", advice, "wrong-bounce"
        if bool(got) != bool(bird) or (got and bird and abs(got["row"] - bird["row"]) > 1e-6):
            advice = "The same flock should fly once in each frame."
            return f"lane {lane} holds {got}. Expected {bird}.", advice, "wrong-flight"
        # Counting down after the stun, and not before it, is as good.
        if (
            got
            and bird
            and got["stun"] not in (bird["stun"], bird["stun"] - (bird["stun"] == STUN))
        ):
            message = f"the stun in lane {lane} is {got['stun']}. Expected {bird['stun']}."
            if bird["stun"] == STUN:
                return message, "Stun a bird at the ceiling for 2 seconds.", "no-stun"
            return message, "A timer loses 1 in each frame.", "timer-stuck"
    if _score(seen) != wanted.score:
        advice = "The score that is shown should be the number of bounces that worked."
        return f"the score shows {seen.score!r}. Expected {wanted.score}.", advice, "wrong-score"
    return None


class _Juggler:
    """A headless screen's pilot. It sweeps the lanes, pressing Up for the first `frames`."""

    def __init__(self, frames: int) -> None:
        self.frames, self.frame, self.since = frames, 0, 0.0
        self.last = Scene(new_flock(), 0, 0)
        self.keys: list[str] = []

    @property
    def lost(self) -> int:
        return self.last.lanes.count(None) - new_flock().count(None)

    def __call__(self, screen: Headless, moment: str) -> None:
        skies = [win for win in screen.windows if isinstance(win, Sky)]
        seen = skies[-1].showing if skies else None
        if seen is None or seen is self.last:
            if screen.now - self.since > 10:
                screen.stop()
            return
        if self.lost >= LIVES:
            if seen.lanes != self.last.lanes:
                message = f"{LIVES} birds have been lost, and the game carried on."
                advice = "The game should end when the third bird is lost."
                raise NotYet(message, advice, skies[-1].toImage(), "never-ends")
            return
        if self.frame == 0 and seen.lanes == self.last.lanes and screen.now < 10:
            return  # a picture of the start is welcome
        if fault := _difference(seen, _next_frame(self.last, self.keys)):
            after = f", after {' then '.join(self.keys)}" if self.keys else ""
            message = f"In frame {self.frame + 1}{after}, {fault[0]}"
            raise NotYet(message, fault[1], skies[-1].toImage(), fault[2])
        pause = screen.now - self.since
        if self.frame > 2 and not 0.8 < pause * RATE < 1.25:
            message = f"A frame took {pause:.3f} seconds. Expected {RATE} frames a second."
            advice = "End each frame with update(RATE), and wait nowhere else."
            raise NotYet(message, advice, mistake="wrong-rate")
        self.last, self.since, self.frame = seen, screen.now, self.frame + 1
        self.keys = [SWEEP[self.frame % len(SWEEP)], *["Up"] * (self.frame < self.frames)]
        for key in self.keys:
            screen.press(key)


def _play(main: Any, frames: int) -> None:
    juggler = _Juggler(frames)
    run_piloted(main, Headless(seconds=120, pilot=juggler))
    if juggler.frame == 0:
        advice = "A Sky should show the birds in every frame, and then the game should pause."
        raise NotYet("main() showed no birds in flight.", advice, mistake="nothing-shown")
    # A game may leave its loop before it shows the frame in which the last life went.
    if _next_frame(juggler.last, juggler.keys).lanes.count(None) - new_flock().count(None) < LIVES:
        message = f"The game stopped in frame {juggler.frame}, with {juggler.lost} lost."
        advice = f"It goes on until {LIVES} birds are lost, and one lane starts empty."
        raise NotYet(message, advice, mistake="ends-early")


juggle.part("flies, stuns, and ends when three birds are lost", seconds=4)(partial(_play, frames=0))
juggle.part("bounces and scores", seconds=4)(partial(_play, frames=260))
