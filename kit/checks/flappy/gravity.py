"""The steps that make a bird fall and flap, and time its fall."""

from collections.abc import Callable
from itertools import count
from typing import Any

from kit.checks import Case, Mistake, NotYet, Step, call, expect_cases
from kit.checks.flappy.stand_ins import StandInBird
from kit.checks.helpers.cases import explains
from kit.checks.helpers.values import same

gravity = Step("flappy.gravity", "Gravity", takes=["fall"], in_order=True)
flap = Step("flappy.flap", "The flap", takes=["flap_or_fall"], saves="my_flap")
feel = Step("flappy.feel", "Tuning the feel", takes=["ticks_to_fall"])


def movement(function: Any, *args: Any) -> float:
    """How far `function` moves a bird that is given as its first argument."""
    bird = StandInBird()
    call(function, bird, *args)
    return bird.moved


gravity.cases(
    "returns the new speed",
    [(StandInBird(), 2), (StandInBird(), 0)],
    like=lambda bird, dy: dy + 0.05,
    mistakes=[
        Mistake(
            "constant-speed",
            "The speed that came back has not changed. It should be 0.05 more than dy.",
            lambda bird, dy: dy,
            true_of_a_stub=True,
        ),
        Mistake("upside-down", "y grows downward, so gravity adds to dy.", lambda _, dy: dy - 0.05),
        Mistake(
            "speed-forgotten",
            "The new speed is 0.05 more than the dy that was given.",
            lambda bird, dy: 0.05,
            true_of_a_stub=True,
        ),
    ],
)


@gravity.part("moves the bird by it")
def moves_by_the_new_speed(fall: Any) -> None:
    moves = {(dy,): movement(fall, dy) for dy in (2, 0)}
    early = explains(lambda dy: dy, moves)
    for (dy,), moved in moves.items():
        if not same(moved, dy + 0.05):
            raise NotYet(
                f"fall(bird, {dy}) moved the bird by {moved:g}. Expected {dy + 0.05:g}.",
                advice="That is the old speed." if early else "It moves once, by the new dy.",
                mistake="moved-first" if early else "wrong-step",
            )


@flap.part("flaps on Up")
def lifts_the_bird(flap_or_fall: Any) -> None:
    moved = movement(flap_or_fall, 3, "Up")
    if same(moved, -30):
        return
    advice, mistake = "On Up, the bird moves by -30 in all.", "wrong-step"
    if same(movement(flap_or_fall, 3, "up"), -30) and movement(flap_or_fall, 3, "x") >= 0:
        advice, mistake = 'The key is called "Up", with a capital.', "lowercase-key"
    elif same(moved, 30) and same(movement(flap_or_fall, 1, "Up"), 30):
        advice, mistake = "y grows downward, so going up takes a minus.", "upside-down"
    message = f'flap_or_fall(bird, 3, "Up") moved the bird by {moved:g}. Expected -30.'
    raise NotYet(message, advice, mistake=mistake)


@flap.part("flaps on Up")
def forgets_the_fall(flap_or_fall: Any) -> None:
    kept = "The bird is still falling as fast as before. A flap sets the speed back to 0."
    expect_cases(
        flap_or_fall,
        [Case(StandInBird(), dy, "Up", returns=0) for dy in (3, 1.5)],
        mistakes=[Mistake("never-reset", kept, lambda bird, dy, key: dy, true_of_a_stub=True)],
    )


flap.cases(
    "falls otherwise",
    [(StandInBird(), 3, ""), (StandInBird(), 3, "x"), (StandInBird(), 1.5, "")],
    like=lambda bird, dy, key: dy + 0.05,
    mistakes=[
        Mistake(
            "speed-dropped",
            "That is the old speed. It should be the new one, which fall returns.",
            lambda bird, dy, key: dy,
            true_of_a_stub=True,
        )
    ],
)


@flap.part("falls otherwise")
def falls_once(flap_or_fall: Any) -> None:
    for key in "", "x":
        if not same(moved := movement(flap_or_fall, 3, key), 3.05):
            message = f'flap_or_fall(bird, 3, "{key}") moved the bird by {moved:g}. Expected 3.05.'
            advice = "For any key but Up, the bird should fall once, as fall(bird, dy) makes it."
            raise NotYet(message, advice, mistake="wrong-fall")


def ticks_until(far_enough: Callable[[float], bool], gravity: float) -> int:
    return next(ticks for ticks in count() if far_enough(gravity * ticks * (ticks + 1) / 2))


feel.cases(
    "counts the ticks",
    {(285, 0.05): 107, (9, 1): 4, (10, 1): 4, (100, 0.2): 32, (1, 5): 1, (100_000, 0.5): 632},
    advice="Each tick, add gravity to dy and dy to the distance fallen, until that is far enough.",
    mistakes=[
        Mistake(
            "off-by-one",
            "One too many. The first tick already moves the bird, by gravity.",
            lambda distance, gravity: 1 + ticks_until(lambda fallen: fallen >= distance, gravity),
        ),
        Mistake(
            "goes-past",
            "Falling exactly the distance is far enough.",
            lambda distance, gravity: ticks_until(lambda fallen: fallen > distance, gravity),
        ),
    ],
)
