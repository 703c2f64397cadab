"""Birds vs Bats, lesson 1: the small functions that change a bird or a list of lanes."""

from copy import deepcopy
from typing import Any

from kit.checks import NotYet, Step, call, expect
from kit.checks.helpers.values import describe, describe_call, same
from kit.demos.bats_lanes import Bird, Lanes, Sky, new_bird
from kit.graphics import GraphicsError

flight = Step("bats.fly", "One bird", takes=["fly"])
flock = Step("bats.lanes", "Many lanes", takes=["fly_all"])
bouncing = Step("bats.bounce", "Bouncing", takes=["bounce"])
stunning = Step("bats.stun", "Starting a timer", takes=["stun"])
timer = Step("bats.timer", "Running the timers", takes=["count_down"])

# By slug: how the mistake leaves the bird or the lanes, and what to tell someone who has made it.
Mistakes = dict[str, tuple[Any, str]]


def _picture(got: Any, wanted: Any) -> Any:
    """The learner's bird beside the right one, or their lanes."""
    sky = Sky()
    try:
        if isinstance(wanted, dict):
            sky.show([got, wanted], None, "Left: yours. Right: expected.")
        else:
            sky.show(got, None, "Your lanes afterwards")
    except GraphicsError:
        return None
    return sky


def _difference(got: Any, wanted: Any) -> str:
    if isinstance(wanted, list):
        if len(got) != len(wanted):
            return f"there are {len(got)} lanes. There should still be {len(wanted)}."
        lane = next(n for n, each in enumerate(wanted) if not same(got[n], each, 1e-6))
        return f"in lane {lane}, {_difference(got[lane], wanted[lane])}"
    if isinstance(got, dict) and wanted and got.keys() == wanted.keys():
        key = next(key for key in wanted if not same(got[key], wanted[key], 1e-6))
        return f'"{key}" is {describe(got[key])}. It should be {describe(wanted[key])}.'
    return f"there is {describe(got)}. There should be {describe(wanted)}."


def _changes(
    function: Any,
    before: Bird | Lanes,
    after: Bird | Lanes,
    *more: Any,
    returns: int | None = None,
    mistakes: Mistakes | None = None,
) -> None:
    """Judge a call that should change its first argument from `before` to `after`."""
    given = deepcopy(before)
    got = call(function, given, *more)
    if not same(given, after, 1e-6):
        advice, slug = "", ""
        if same(got, after, 1e-6):
            advice, slug = "Change what you are given, and not a copy of it.", "changes-a-copy"
        for name, (wrong, text) in (mistakes or {}).items():
            if not slug and same(given, wrong, 1e-6):
                advice, slug = text, name
        message = f"After {describe_call(function, (before, *more))}, {_difference(given, after)}"
        raise NotYet(message, advice, _picture(given, after), slug)
    if returns is not None:
        expect(function, deepcopy(before), *more, returns=returns)


@flight.part("rises and falls")
def moves_by_its_speed(fly: Any) -> None:
    down = {"upside-down": (new_bird(20.5, 0.5), "Rows count downwards, so rising subtracts.")}
    _changes(fly, new_bird(20, 0.5), new_bird(19.5, 0.5), mistakes=down)
    _changes(fly, new_bird(1.5, 0.25), new_bird(1.25, 0.25))
    _changes(fly, new_bird(9, 2, False, 7), new_bird(11, 2, False, 7))
    _changes(fly, new_bird(1, 0.25, False), new_bird(1.25, 0.25, False))


@flight.part("turns at the ceiling")
def turns(fly: Any) -> None:
    late = {"turns-late": (new_bird(1, 0.5), "It turns in the frame that it reaches the ceiling.")}
    _changes(fly, new_bird(1.5, 0.5), new_bird(1, 0.5, False), mistakes=late)
    past = {"through-ceiling": (new_bird(0.5, 1, False), "Put it back on the ceiling's row.")}
    _changes(fly, new_bird(1.5, 1), new_bird(1, 1, False), mistakes=past)


@flock.part("flies every bird, and skips empty lanes")
def flies_them_all(fly_all: Any) -> None:
    before = [new_bird(9, 1), None, new_bird(28, 0.5, False), new_bird(2, 1)]
    after = [new_bird(8, 1), None, new_bird(28.5, 0.5, False), new_bird(1, 1, False)]
    early = {"returns-early": ([after[0], *before[1:]], "Return after the loop, not inside it.")}
    _changes(fly_all, before, after, returns=0, mistakes=early)
    _changes(fly_all, [None, None], [None, None], returns=0)


@flock.part("empties the lane of a lost bird, and counts it")
def loses_birds(fly_all: Any) -> None:
    mistakes: Mistakes = {
        "lane-removed": ([], "Keep the lane, and put None in it."),
        "lane-not-emptied": (
            [new_bird(29.5, 1, False)],
            "bird = None changes only the name bird. Write lanes[lane] = None.",
        ),
    }
    _changes(fly_all, [new_bird(28.5, 1, False)], [None], returns=1, mistakes=mistakes)
    before = [None, new_bird(28, 1, False), new_bird(27, 3, False), new_bird(5, 1)]
    _changes(fly_all, before, [None, None, None, new_bird(4, 1)], returns=2)


@bouncing.part("sends a falling bird up")
def bounces(bounce: Any) -> None:
    for row in 3, 28:
        _changes(bounce, new_bird(row, 1, False), new_bird(row, 1), returns=True)


@bouncing.part("leaves a rising or stunned bird alone")
def refuses(bounce: Any) -> None:
    flipped = {"flips": (new_bird(9, 1, False), "A rising bird carries on rising.")}
    _changes(bounce, new_bird(9, 1), new_bird(9, 1), returns=False, mistakes=flipped)
    for frames in 30, 1:
        dazed = new_bird(9, 1, False, frames)
        woken = {"ignores-stun": (new_bird(9, 1, True, frames), 'Look at its "stun" first.')}
        _changes(bounce, dazed, dazed, returns=False, mistakes=woken)


@bouncing.part("copes with an empty lane")
def copes_with_none(bounce: Any) -> None:
    expect(bounce, None, returns=False)


@stunning.part("sets the timer in frames, and makes the bird fall")
def starts_the_timer(stun: Any, screen: Any) -> None:
    call(stun, new_bird(), 2)
    if screen.now >= 1:
        advice = "Only write the number down. The game loop does the waiting."
        raise NotYet("stun(bird, 2) held the whole game up.", advice, mistake="sleeps")
    mistakes = {
        "seconds-not-frames": (new_bird(9, 1, False, 2), "Multiply the seconds by RATE."),
        "still-rising": (new_bird(9, 1, True, 40), "A stunned bird falls."),
    }
    _changes(stun, new_bird(9, 1), new_bird(9, 1, False, 40), 2, mistakes=mistakes)
    split = {"part-of-a-frame": (new_bird(9, 1, False, 6.6), "Round down with int(...).")}
    _changes(stun, new_bird(9, 1, False), new_bird(9, 1, False, 6), 0.33, mistakes=split)


@stunning.part("replaces a timer that is running")
def restarts_the_timer(stun: Any) -> None:
    added = {"adds-up": (new_bird(9, 1, False, 45), "The new stun replaces the old one.")}
    _changes(stun, new_bird(9, 1, False, 35), new_bird(9, 1, False, 10), 0.5, mistakes=added)


def _stunned(*timers: int | None) -> Lanes:
    return [None if left is None else new_bird(9, 1, False, left) for left in timers]


@timer.part("takes one frame off every timer")
def counts_down(count_down: Any) -> None:
    at_once = {"all-at-once": (_stunned(0, None, 0, 0), "Take off 1, with if and not while.")}
    _changes(count_down, _stunned(40, None, 1, 2), _stunned(39, None, 0, 1), mistakes=at_once)


@timer.part("stops at 0")
def stops_at_zero(count_down: Any) -> None:
    below = {"below-zero": (_stunned(-1, 4), "Count down only while the timer is above 0.")}
    _changes(count_down, _stunned(0, 5), _stunned(0, 4), mistakes=below)
