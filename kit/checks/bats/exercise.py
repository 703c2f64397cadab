"""The Birds vs Bats exercise's public checks. They hold cases and rules, and no answers."""

from copy import deepcopy
from typing import Any

from kit.checks import NotYet, Step, call, expect
from kit.checks.helpers.calls import pass_on_if_crash
from kit.checks.helpers.values import describe, describe_call, same
from kit.games import bats
from kit.games.bats.own_birds import vet
from kit.games.bats.rules.game import Game
from kit.games.guard import BadAnswer

nests = Step("bats.incubate", "Warm nests", takes=["incubate"])
magpie = Step("bats.magpie", "The Magpie", takes=["Magpie"], methods=["power"])
pity = Step("bats.egg_odds", "A pity timer", takes=["egg_odds"])
nursery = Step("bats.read_nursery", "The nursery's settings", takes=["read_nursery"])

Nests = list[int | None]


def expect_nests(
    function: Any, before: Nests, after: Nests, hatched: list[int], **mistakes: tuple[Nests, str]
) -> None:
    """Judge one call of incubate."""
    given = list(before)
    call(function, given)
    if not same(given, after, 0):
        message = f"{describe_call(function, (before,))} left the list as {describe(given)}. "
        message += f"It should be {describe(after)}."
        for name, (wrong, advice) in mistakes.items():
            if same(given, wrong, 0):
                raise NotYet(message, advice, mistake=name.replace("_", "-"))
        raise NotYet(message, "Change the list that you are given." * (given == before))
    expect(function, list(before), returns=hatched)


@nests.part("counts down, and faster beside another egg")
def counts_down(incubate: Any) -> None:
    expect_nests(incubate, [None, 5, None, 2, None], [None, 4, None, 1, None], [])
    twice = [7, 6, 7, None], "Two neighbours are no warmer than one."
    expect_nests(incubate, [9, 9, 9, None], [7, 7, 7, None], [], warmth_adds_up=twice)
    wraps = [3, None, 6], "nests[-1] is the last lane. Lane 0 has no lane on its left."
    expect_nests(incubate, [5, None, 7], [4, None, 6], [], wraps_round=wraps)
    expect_nests(incubate, [], [], [])


@nests.part("hatches eggs")
def hatches(incubate: Any) -> None:
    expect_nests(incubate, [1, None, 1], [None, None, None], [0, 2])
    cold = [None, 4, None], "Judge warmth by the nests as they were at the start of the frame."
    expect_nests(incubate, [2, 5, None], [None, 3, None], [0], reads_changed_list=cold)
    expect_nests(incubate, [None, 3, 1], [None, 1, None], [2])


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


@magpie.part("hoards, and then shoots", needs=["robs rising birds"])
def hoards(Magpie: Any) -> None:
    expect_shots(Magpie, "Mrf", [0, 0, 15, 0, 0, 15])
    expect_shots(Magpie, "rMr", [0, 20, 0, 20])
    expect_shots(Magpie, "M", [0, 0, 0, 0])
    expect_shots(Magpie, "Mr....rM", [0, 0, 15])


def expect_kept(function: Any, *args: Any, **options: Any) -> None:
    """As `expect`, for a function that must not change its arguments."""
    given = deepcopy(args)
    expect(function, *given, **options)
    if given != args:
        raise NotYet(
            f"{describe_call(function, args)} changed the dictionary that it was given.",
            "Work on a copy, made with dict(...).",
            mistake="changed-argument",
        )


@pity.part("turns weights into chances")
def shares_out(egg_odds: Any) -> None:
    weights = {"common": 30, "rare": 15, "epic": 5}
    expect_kept(egg_odds, weights, 0, returns={"common": 0.6, "rare": 0.3, "epic": 0.1})


@pity.part("takes pity")
def grows_with_misses(egg_odds: Any) -> None:
    old = {"old-total": ({"common": 1, "epic": 1 / 3}, "The total grows with the epic weight.")}
    odds = {"common": 0.75, "epic": 0.25}
    expect_kept(egg_odds, {"common": 30, "epic": 0}, 1, returns=odds, mistakes=old)
    expect_kept(egg_odds, {"epic": 5, "rare": 55}, 4, returns={"epic": 0.45, "rare": 0.55})


@pity.part("is certain in the end")
def guarantees(egg_odds: Any) -> None:
    for misses in 5, 6:
        expect_kept(egg_odds, {"common": 95, "epic": 5}, misses, returns={"common": 0, "epic": 1})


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


@nursery.part("accepts good settings, and fills in the rest")
def fills_in(read_nursery: Any) -> None:
    expect_kept(read_nursery, {}, returns={"lanes": 5, "eggs": 3, "frames": [40, 120]})
    expect_kept(read_nursery, {"lanes": 3}, returns={"lanes": 3, "eggs": 3, "frames": [40, 120]})
    for whole in (
        {"eggs": 9, "lanes": 9, "frames": [1, 1]},
        {"lanes": 4, "eggs": 0, "frames": [7, 900]},
    ):
        expect_kept(read_nursery, whole, returns=whole)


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
