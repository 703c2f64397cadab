"""The Birds vs Bats exercise's public checks. They hold cases and rules, and no answers."""

from copy import deepcopy
from typing import Any

from kit.checks import Case, Mistake, NotYet, Step, call, call_on_copies, expect, expect_cases
from kit.checks.helpers.calls import pass_on_if_crash
from kit.checks.helpers.values import describe, describe_call
from kit.games import bats
from kit.games.bats.own_birds import vet
from kit.games.bats.rules.game import Game
from kit.games.guard import BadAnswer

nests = Step("bats.incubate", "Warm nests", takes=["incubate"])
magpie = Step("bats.magpie", "The Magpie", takes=["Magpie"], methods=["power"], in_order=True)
pity = Step("bats.egg_odds", "A pity timer", takes=["egg_odds"])
nursery = Step("bats.read_nursery", "The nursery's settings", takes=["read_nursery"])

Nests = list[int | None]


def expect_nests(
    function: Any, before: Nests, after: Nests, hatched: list[int], **mistakes: tuple[Nests, str]
) -> None:
    """Judge one call of incubate."""
    wrong = {
        Mistake(name.replace("_", "-"), advice): left for name, (left, advice) in mistakes.items()
    }
    expect_cases(function, [Case(before, leaves=after, returns=hatched, wrong=wrong)])


TWICE = Mistake("warmth-adds-up", "Two neighbours are no warmer than one.")
WRAPS = Mistake("wraps-round", "nests[-1] is the last lane. Lane 0 has no lane on its left.")
COLD = Mistake(
    "reads-changed-list", "Judge warmth by the nests as they were at the start of the frame."
)

nests.cases(
    "counts down, and faster beside another egg",
    [
        Case([None, 5, None, 2, None], leaves=[None, 4, None, 1, None], returns=[]),
        Case([9, 9, 9, None], leaves=[7, 7, 7, None], returns=[], wrong={TWICE: [7, 6, 7, None]}),
        Case([5, None, 7], leaves=[4, None, 6], returns=[], wrong={WRAPS: [3, None, 6]}),
        Case([], leaves=[], returns=[]),
    ],
)
nests.cases(
    "hatches eggs",
    [
        Case([1, None, 1], leaves=[None, None, None], returns=[0, 2]),
        Case([2, 5, None], leaves=[None, 3, None], returns=[0], wrong={COLD: [None, 4, None]}),
        Case([None, 3, 1], leaves=[None, 1, None], returns=[2]),
    ],
)


def stage(kind: Any, flock: str) -> Game:
    """A real game with a letter for each lane: M is `kind`, r rises, f falls, and . is empty."""
    game = Game(seed=1, birds=[kind])
    game.lanes = [None] * len(game.lanes)
    for lane, letter in enumerate(flock):
        if letter != ".":
            game.add(kind if letter == "M" else bats.Blue, lane).rising = letter != "f"
    return game


def _described(game: Game, bird: bats.Bird) -> str:
    others = [each for each in game.birds if each is not bird]
    places = [f"{each.lane} ({'rising' if each.rising else 'falling'})" for each in others]
    return f"The Magpie is in lane {bird.lane}. Other birds: {', '.join(places) or 'none'}."


def expect_robbed(kind: Any, flock: str, lanes: list[int]) -> None:
    """Judge which birds one use of the power slows, and for how long."""
    game = stage(kind, flock)
    bird, birds = game.birds[flock.replace(".", "").index("M")], game.birds
    scene, speeds = _described(game, bird), [each.current_speed() for each in birds]
    call(bird.power)
    for frame in range(game.frames_in(2) + 1):
        for each, speed in zip(birds, speeds, strict=True):
            wanted = speed - (each.lane in lanes and frame < game.frames_in(2))
            if each.current_speed() != wanted:
                raise NotYet(
                    f"{scene} {frame * game.frame_seconds:.1f} seconds after its power, the "
                    f"bird in lane {each.lane} has speed {each.current_speed():g}, not {wanted:g}.",
                    "Only the other rising birds within two lanes lose 1 speed, for 2 seconds.",
                    mistake="wrong-time" if frame else "wrong-birds",
                )
            each.fly()


def expect_shots(kind: Any, flock: str, damages: list[int]) -> None:
    """Judge each Magpie's shots, as they use their powers in turn. A damage of 0 is no shot."""
    game = stage(kind, flock)
    magpies = [bird for bird in game.birds if isinstance(bird, kind)]
    for use, damage in enumerate(damages, 1):
        for bird in magpies:
            game.shots.clear()
            call(bird.power)
            if [shot.damage for shot in game.shots] != [damage] * (damage > 0):
                fired = " and ".join(str(shot.damage) for shot in game.shots) or "nothing"
                raise NotYet(
                    f"{_described(game, bird)} On use {use} of its power it shot for {fired}. "
                    f"Expected {f'one shot for {damage}' if damage else 'no shot'}.",
                    "Each Magpie keeps its own hoard between uses, and empties it when it shoots.",
                    mistake="wrong-shot",
                )


@magpie.part("robs rising birds")
def robs(Magpie: Any) -> None:
    try:
        vet(Magpie)
    except BadAnswer as fault:
        raise NotYet(str(fault), mistake="cannot-fly") from None
    expect_robbed(Magpie, "rrfMr.r", [1, 4])
    expect_robbed(Magpie, "Mrr", [1, 2])


@magpie.part("hoards, and then shoots")
def hoards(Magpie: Any) -> None:
    expect_shots(Magpie, "Mrf", [0, 0, 15, 0, 0, 15])
    expect_shots(Magpie, "rMr", [0, 20, 0, 20])
    expect_shots(Magpie, "M", [0, 0, 0, 0])
    expect_shots(Magpie, "Mr....rM", [0, 0, 15])


def expect_kept(function: Any, *args: Any, **options: Any) -> None:
    """As `expect`, for a function that must not change its arguments."""
    expect(function, *deepcopy(args), **options)
    call_on_copies(function, *args, keep_arguments=True)


OLD_TOTAL = Mistake("old-total", "The total grows with the epic weight.")

pity.share(keep_arguments=True)
pity.cases(
    "turns weights into chances",
    [
        Case(
            {"common": 30, "rare": 15, "epic": 5},
            0,
            returns={"common": 0.6, "rare": 0.3, "epic": 0.1},
        )
    ],
)
pity.cases(
    "takes pity",
    [
        Case(
            {"common": 30, "epic": 0},
            1,
            returns={"common": 0.75, "epic": 0.25},
            wrong={OLD_TOTAL: {"common": 1, "epic": 1 / 3}},
        ),
        Case(
            {"epic": 5, "rare": 55},
            4,
            returns={"epic": 0.45, "rare": 0.55},
            wrong={OLD_TOTAL: {"epic": 45 / 60, "rare": 55 / 60}},
        ),
    ],
)
pity.cases(
    "is certain in the end",
    [Case({"common": 95, "epic": 5}, n, returns={"common": 0, "epic": 1}) for n in (5, 6)],
)


def expect_refused(function: Any, settings: dict[str, Any], key: str) -> None:
    """Judge settings in which `key` is at fault."""
    text = describe_call(function, (settings,))
    try:
        got = call(function, deepcopy(settings))
    except ValueError as error:
        if key not in str(error):
            pass_on_if_crash(error)
            message = f"{text} raised ValueError({str(error)!r}), which does not name {key}."
            raise NotYet(message, "Put the key in the message.", mistake="key-not-named") from None
    else:
        message = f"{text} returned {describe(got)}. It should raise ValueError, naming {key}."
        raise NotYet(message, mistake="accepted")


COMPLETE = {"eggs": 9, "lanes": 9, "frames": [1, 1]}, {"lanes": 4, "eggs": 0, "frames": [7, 900]}
nursery.cases(
    "accepts good settings, and fills in the rest",
    [
        Case({}, returns={"lanes": 5, "eggs": 3, "frames": [40, 120]}),
        Case({"lanes": 3}, returns={"lanes": 3, "eggs": 3, "frames": [40, 120]}),
        *(Case(settings, returns=settings) for settings in COMPLETE),
    ],
    keep_arguments=True,
)


@nursery.part("refuses bad numbers and unknown keys")
def refuses_numbers(read_nursery: Any) -> None:
    for lanes in 2, 10, 4.5, "5":
        expect_refused(read_nursery, {"lanes": lanes, "eggs": 1}, "lanes")
    for eggs in -1, 6, True, None:
        expect_refused(read_nursery, {"eggs": eggs}, "eggs")
    expect_refused(read_nursery, {"eggs": 4, "lanes": 3}, "eggs")
    expect_refused(read_nursery, {"colour": 4}, "colour")


@nursery.part("refuses bad frames")
def refuses_frames(read_nursery: Any) -> None:
    for frames in [0, 5], [6, 5], [5], [1, 2, 3], 40, [1, "9"], [1.5, 9]:
        expect_refused(read_nursery, {"frames": frames}, "frames")
