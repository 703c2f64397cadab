"""The pool exercise's public checks. They hold cases and rules, and no answers."""

from collections.abc import Mapping, Sequence
from typing import Any

from kit.checks import Case, Mistake, Step, expect_cases
from kit.checks.pool.arrays import KEPT_VECTORS
from kit.checks.pool.exercise_pictures import any_question

bumper = Step("pool.bumper", "A round bumper", takes=["bumper"])
heavy = Step("pool.collide_masses", "A heavy ball", takes=["collide_masses"])
bank = Step("pool.bank_point", "A bank shot", takes=["bank_point"])
clearance = Step("pool.clearance", "Room to pass", takes=["clearance"])

QUESTION: dict[str, Any] = KEPT_VECTORS | {"picture": any_question}
for step in bumper, heavy, bank, clearance:
    step.share(**QUESTION)


def expect_vectors(
    function: Any,
    args: Sequence[Any],
    returns: Any,
    advice: str = "",
    mistakes: Mapping[str, tuple[Any, str]] | None = None,
) -> None:
    """Judge one call, whose tuples are given as arrays. It must leave them as they were."""
    wrong = {Mistake(slug, text): value for slug, (value, text) in (mistakes or {}).items()}
    # A mistake's value may have any shape, so a wrong shape is not refused first.
    options: dict[str, Any] = QUESTION | {"precheck": None}
    expect_cases(function, [Case(*args, returns=returns, wrong=wrong)], advice, **options)


NO_KICK = Mistake("no-kick", "The part along the normal is also multiplied by kick.")
FULL_HITS = [
    Case((70, 100), (5, 0), (100, 100), 1, returns=(-5, 0)),
    Case((200, 150), (0, -4), (200, 100), 1.5, returns=(0, 6), wrong={NO_KICK: (0, 4)}),
]
bumper.cases("bounces straight back", FULL_HITS)

REVERSED = Mistake("all-reversed", "Only the part along the normal is reversed.")
KICKED = Mistake("all-kicked", "The sideways part gets no kick.")
BOTH = Mistake(REVERSED.slug, REVERSED.advice)
GLANCES = [
    Case(
        *((76, 82), (10, 0), (100, 100), 1),
        returns=(-2.8, -9.6),
        wrong={REVERSED: (-10, 0), BOTH: (-10, 0)},
    ),
    Case(
        *((70, 100), (3, 4), (100, 100), 2),
        returns=(-6, 4),
        wrong={REVERSED: (-3, -4), KICKED: (-6, 8), BOTH: (-6, -8)},
    ),
    Case(
        *((70, 100), (0.01, 4), (100, 100), 0),
        returns=(0, 4),
        wrong={REVERSED: (-0.01, -4), KICKED: (0, 0), BOTH: (0, 0)},
    ),
]
bumper.cases("keeps the sideways part", GLANCES)

LEAVING = Mistake("bounces-leaving", "This ball is already moving away.")
NO_HITS = [
    Case((70, 100), (-0.5, 4), (100, 100), 1, returns=(-0.5, 4), wrong={LEAVING: (0.5, 4)}),
    Case((70, 100), (0, 0), (100, 100), 2, returns=(0, 0)),
]
bumper.cases("lets a leaving ball go", NO_HITS)

MINUS_LEFT = Mistake("signed-distance", "A distance is never negative, on either side.")
MINUS_RIGHT = Mistake(MINUS_LEFT.slug, MINUS_LEFT.advice)
BESIDE = [
    Case((100, 100), (300, 100), (180, 130), returns=30, wrong={MINUS_RIGHT: -30}),
    Case((100, 100), (220, 260), (110, 155), returns=25, wrong={MINUS_RIGHT: -25}),
    Case((100, 100), (220, 260), (150, 125), returns=25, wrong={MINUS_LEFT: -25}),
    Case((300, 300), (100, 100), (200, 200), returns=0),
]
clearance.cases("measures to the side of the path", BESIDE)

ENDLESS = Mistake("endless-line", "The path does not go on for ever. Its end is nearest.")
NEAR_THE_ENDS = [
    Case((100, 100), (300, 100), (340, 130), returns=50, wrong={ENDLESS: 30}),
    Case((100, 100), (300, 100), (60, 70), returns=50, wrong={ENDLESS: 30}),
    Case((100, 100), (300, 100), (100.5, 103), returns=3),
    Case((100, 100), (300, 100), (299.5, 103), returns=3),
]
clearance.cases("knows where the path ends", NEAR_THE_ENDS)

_ONE_PLACE = "Here start and end are the same place, so the path has no direction."
SHORT_PATHS = [
    Case((100, 100), (100, 100), (103, 104), returns=5, advice=_ONE_PLACE),
    Case((100, 100), (100.5, 100), (100.25, 101), returns=1),
    Case((100, 100), (101, 100), (101, 103), returns=3, advice="Even a short path counts."),
]
clearance.cases("copes with a path of no length", SHORT_PATHS)

EQUAL_MASSES = [
    Case((100, 100), (10, 0), 1, (120, 100), (-4, 0), 1, returns=[(-4, 0), (10, 0)]),
    Case((100, 100), (10, 0), 5, (116, 112), (0, 0), 5, returns=[(3.6, -4.8), (6.4, 4.8)]),
]
heavy.cases("equal masses behave as before", EQUAL_MASSES)

IGNORED = Mistake("masses-ignored", "That is what equal masses do.")
SWAPPED = Mistake("masses-swapped", "A ball's share comes from the other ball's mass.")
STICKS = Mistake("sticks", "They have stuck together. The changes add up to 2k, not k.")
UNEQUAL_MASSES = [
    Case(
        *((100, 100), (8, 0), 3, (120, 100), (0, 0), 1),
        returns=[(4, 0), (12, 0)],
        wrong={IGNORED: [(0, 0), (8, 0)], SWAPPED: [(-4, 0), (4, 0)], STICKS: [(6, 0)] * 2},
    ),
    Case(
        *((100, 100), (5, 5), 0.5, (112, 116), (-5, 0), 2),
        returns=[(-4.6, -7.8), (-2.6, 3.2)],
        wrong={
            IGNORED: [(-1, -3), (1, 8)],
            SWAPPED: [(2.6, 1.8), (4.6, 12.8)],
            STICKS: [(0.2, -1.4), (-3.8, 1.6)],
        },
    ),
    Case(
        *((0, 0), (0, 0.5), 1, (0, 10), (0, 0), 4),
        returns=[(0, -0.3), (0, 0.2)],
        advice="These centres are 10 apart, not 20.",
        wrong={IGNORED: [(0, 0), (0, 0.5)], SWAPPED: [(0, 0.3), (0, 0.8)], STICKS: [(0, 0.1)] * 2},
    ),
]
heavy.cases("the lighter ball changes more", UNEQUAL_MASSES)

PARTING = Mistake("bounces-leaving", "These balls are already moving apart.")
SEPARATING = [
    Case(
        *((100, 100), (2, 0), 1, (120, 100), (4, 0), 1 / 3),
        returns=[(2, 0), (4, 0)],
        wrong={PARTING: [(3, 0), (1, 0)]},
    ),
    Case(
        *((0, 0), (-0.5, 3), 2, (20, 0), (0, 0), 1),
        returns=[(-0.5, 3), (0, 0)],
        wrong={PARTING: [(-1 / 6, 3), (-2 / 3, 0)]},
    ),
]
heavy.cases("lets separating balls go", SEPARATING)

EDGE = Mistake("cloth-edge", "The centre turns one radius before the edge of the cloth.")
HALF = Mistake("halfway", "Halfway is right only if both are equally far out.")
LONG_CUSHIONS = [
    Case((100, 110), (300, 110), "top", returns=(200, 10), wrong={EDGE: (200, 0)}),
    Case(
        (100, 110),
        (500, 310),
        "top",
        returns=(200, 10),
        wrong={EDGE: (204.761905, 0), HALF: (300, 10)},
    ),
    Case((700, 190), (100, 290), "bottom", returns=(300, 390), wrong={EDGE: ..., HALF: (400, 390)}),
]
bank.cases("top and bottom", LONG_CUSHIONS)

SHORT_CUSHIONS = [
    Case((110, 50), (310, 350), "left", returns=(10, 125)),
    Case((490, 300), (690, 100), "right", returns=(790, 150)),
]
bank.cases("left and right", SHORT_CUSHIONS)

RIGHT_ANGLES = [
    Case((250, 100), (250, 300), "top", returns=(250, 10)),
    Case((200, 80), (600, 80), "right", returns=(790, 80)),
]
bank.cases("straight there and back", RIGHT_ANGLES)
