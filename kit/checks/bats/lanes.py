"""The small functions that change a bird or a list of lanes."""

import ast
from typing import Any

from kit.checks import Case, Mistake, NotYet, Step, call
from kit.demos.bats_lanes import FLOOR, RATE, Bird, Lanes, Sky, new_bird

flight = Step("bats.fly", "One bird", takes=["fly"])
flock = Step("bats.lanes", "Many lanes", takes=["fly_all"], saves="my_lanes")
bouncing = Step("bats.bounce", "Bouncing", takes=["bounce"], saves="my_bounce")
stunning = Step("bats.stun", "Starting a timer", takes=["stun"])
timer = Step("bats.timer", "Running the timers", takes=["count_down"])
chicks = Step("bats.chicks", "Find the bug", takes=["fill_gaps"], in_order=True)


def falling(row: float, speed: float = 1, stun: float = 0) -> Bird:
    return new_bird(row, speed, False, stun)


def afterwards(*_: Any, got: Any, right: Any) -> Sky:
    """The learner's bird beside the right one, or their lanes."""
    sky = Sky()
    if isinstance(right, dict):
        sky.show([got, right], None, "Left: yours. Right: expected.")
    else:
        sky.show(got, None, "Your lanes afterwards")
    return sky


for step in flight, flock, bouncing, stunning, timer:
    step.share(picture=afterwards)

UPSIDE_DOWN = Mistake("upside-down", "Rows count downwards, so rising subtracts.")
LATE = Mistake("turns-late", "It turns in the frame that it reaches the ceiling.")
THROUGH = Mistake("through-ceiling", "Put it back on the ceiling's row.")

flight.cases(
    "rises and falls",
    [
        Case(
            new_bird(20, 0.5), leaves=new_bird(19.5, 0.5), wrong={UPSIDE_DOWN: new_bird(20.5, 0.5)}
        ),
        Case(new_bird(1.5), leaves=new_bird(1.25), wrong={UPSIDE_DOWN: new_bird(1.75)}),
        Case(falling(9, 2, stun=7), leaves=falling(11, 2, stun=7), wrong={UPSIDE_DOWN: ...}),
        Case(falling(1, 0.25), leaves=falling(1.25, 0.25), wrong={UPSIDE_DOWN: ...}),
    ],
)
flight.cases(
    "turns at the ceiling",
    [
        Case(new_bird(1.5, 0.5), leaves=falling(1, 0.5), wrong={LATE: new_bird(1, 0.5)}),
        Case(new_bird(1.5, 1), leaves=falling(1), wrong={THROUGH: falling(0.5)}),
    ],
    advice='At CEILING or beyond, put it on that row and set "rising" to False.',
)

EARLY = Mistake("returns-early", "Only the first bird flew. All of them should.")
REMOVED = Mistake("lane-removed", "Keep the lane, and put None in it.")

flock.cases(
    "flies every bird, and skips empty lanes",
    [
        Case(
            [new_bird(9, 1), None, falling(28, 0.5), new_bird(2, 1)],
            leaves=[new_bird(8, 1), None, falling(28.5, 0.5), falling(1)],
            returns=0,
            wrong={EARLY: [new_bird(8, 1), None, falling(28, 0.5), new_bird(2, 1)]},
        ),
        Case([None, None], leaves=[None, None], returns=0, wrong={EARLY: ...}),
    ],
)


def counts_and_keeps(lanes: Lanes) -> int:
    for bird in filter(None, lanes):
        bird["row"] += -bird["speed"] if bird["rising"] else bird["speed"]
    return sum(bird["row"] >= FLOOR for bird in filter(None, lanes))


flock.cases(
    "empties the lane of a lost bird, and counts it",
    [
        Case([falling(28.5)], leaves=[None], returns=1, wrong={REMOVED: []}),
        Case(
            [None, falling(28), falling(27, 3), new_bird(5, 1)],
            leaves=[None, None, None, new_bird(4, 1)],
            returns=2,
            wrong={REMOVED: ...},
        ),
    ],
    advice="A bird at FLOOR or beyond is lost: put None in its lane, and count it.",
    mistakes=[
        Mistake(
            "lane-not-emptied",
            "The lost bird was counted, but it is still in the list of lanes.",
            counts_and_keeps,
        )
    ],
)

LEFT_ALONE = "leaves a rising or stunned bird alone"
RISING, STUNNED = new_bird(9, 1), [falling(9, stun=30), falling(9, stun=1)]
FLIPS = Mistake("flips", "A rising bird carries on rising.")
WOKEN = Mistake("ignores-stun", 'A bird whose "stun" is above 0 cannot be bounced.')

bouncing.cases(
    "sends a falling bird up",
    [Case(falling(row), leaves=new_bird(row, 1), returns=True) for row in (3, 28)],
)
bouncing.cases(
    LEFT_ALONE,
    [
        Case(RISING, leaves=RISING, advice=FLIPS.advice, wrong={FLIPS: falling(9)}),
        *(Case(bird, leaves=bird, wrong={WOKEN: ...}) for bird in STUNNED),
    ],
)
# Apart, so that a wrong value is not told that it changed nothing, which here is right.
bouncing.cases(LEFT_ALONE, [Case(bird, returns=False) for bird in (RISING, *STUNNED)], picture=None)
bouncing.cases("copes with an empty lane", [Case(None, returns=False)], picture=None)

SETS_THE_TIMER = "sets the timer in frames, and makes the bird fall"


@stunning.part(SETS_THE_TIMER)
def does_not_wait(stun: Any, screen: Any) -> None:
    call(stun, new_bird(), 2)
    if screen.now >= 1:
        advice = "Only write the number down. The game loop does the waiting."
        raise NotYet("stun(bird, 2) held the whole game up.", advice, mistake="sleeps")


stunning.cases(
    SETS_THE_TIMER,
    [
        Case(new_bird(9, 1), 2, leaves=falling(9, stun=40)),
        Case(falling(9), 0.33, leaves=falling(9, stun=6)),
    ],
    advice='Set "rising" to False, and "stun" to a whole number of frames, RATE for each second.',
    mistakes=[
        Mistake(
            "seconds-not-frames",
            "Multiply the seconds by RATE.",
            [
                lambda bird, seconds: bird.update(rising=False, stun=seconds),
                lambda bird, seconds: bird.update(rising=False, stun=int(seconds)),
            ],
        ),
        Mistake(
            "still-rising",
            "A stunned bird falls.",
            lambda bird, seconds: bird.update(stun=int(seconds * RATE)),
        ),
        Mistake(
            "part-of-a-frame",
            "Round down with int(...).",
            lambda bird, seconds: bird.update(rising=False, stun=seconds * RATE),
        ),
    ],
)

ADDED = Mistake("adds-up", "The new stun replaces the old one.")
stunning.cases(
    "replaces a timer that is running",
    [
        Case(
            falling(9, stun=35), 0.5, leaves=falling(9, stun=10), wrong={ADDED: falling(9, stun=45)}
        )
    ],
)


def timers(*frames: int | None) -> Lanes:
    return [None if left is None else falling(9, stun=left) for left in frames]


AT_ONCE = Mistake("all-at-once", "Take off 1, with if and not while.", written_with=ast.While)
BELOW_ZERO = Mistake("below-zero", "Count down only while the timer is above 0.")

timer.cases(
    "takes one frame off every timer",
    [
        Case(
            timers(40, None, 1, 2),
            leaves=timers(39, None, 0, 1),
            wrong={AT_ONCE: timers(0, None, 0, 0)},
        )
    ],
)
timer.cases(
    "stops at 0",
    [Case(timers(0, 5), leaves=timers(0, 4), wrong={BELOW_ZERO: timers(-1, 4)})],
)

chicks.cases(
    "fills only the empty lanes",
    [
        Case([None, falling(9), None], leaves=[new_bird(), falling(9), new_bird()]),
        Case([new_bird(5, 1)], leaves=[new_bird(5, 1)]),
    ],
    advice="Each empty lane gets a bird like new_bird(), and the others keep theirs.",
)


@chicks.part("the chicks fly at their own speed")
def chicks_keep_pace(fill_gaps: Any) -> None:
    lanes: list[Any] = [new_bird(), None, new_bird(), None, None]
    call(fill_gaps, lanes)
    for bird in filter(None, lanes):
        bird["row"] -= bird["speed"]
    for lane, bird in enumerate(lanes):
        if bird is None:
            raise NotYet(f"Of five lanes, lane {lane} is still empty.")
        if (moved := new_bird()["row"] - bird["row"]) != bird["speed"]:
            raise NotYet(
                f"In one frame, the chick in lane {lane} rose {moved:g} rows. "
                f"Its speed is {bird['speed']:g}.",
                "Rewind the race, and watch the rows change from one frame to the next.",
            )
