"""Ways for a bird to meet a pipe, and what a pattern of wrong answers says about touching()."""

import ast
import math
from collections.abc import Iterable
from typing import NamedTuple

from kit.checks import Mistake
from kit.checks.flappy.method_isolation import WrongCases
from kit.checks.helpers.boxes import Box
from kit.checks.helpers.shapes import block_at
from kit.graphics import GraphWin

WIDTH = 70
GAP = 170
CLEAR = 2.5  # Enough that `<` and `<=` agree.


def draw_pipe(gap: Box, win: GraphWin) -> None:
    """Draw a pipe around this gap, behind the bird."""
    bird = list(win.items)
    for near, far in ((gap.top, min(0, gap.top)), (gap.bottom, max(win.height, gap.bottom))):
        block_at(win, (gap.left, near, gap.right, far), "#a5dba0")
    for shape in bird:
        shape.undraw()
        shape.draw(win)


class Encounter(NamedTuple):
    """Where the pipe's gap is, whether the bird touches that pipe, and the scene in words."""

    gap: Box
    touches: bool
    scene: str


def _gap(left: float, top: float) -> Box:
    return Box(left, top, left + WIDTH, top + GAP)


def plain_encounters(body: Box, whole: Box) -> dict[str, Encounter]:
    """Cases on which the true circle and the box around the whole bird agree."""
    level, centred = body.y - GAP / 2, body.x - WIDTH / 2
    cases = {"gap": Encounter(_gap(centred, level), False, "is in the middle of the gap")}
    corner = body.width / 4
    for half, solid, graze, miss, nick in (
        ("top", body.y + 70, body.top + CLEAR, whole.top - CLEAR, body.y - corner),
        (
            "bottom",
            body.y - 70 - GAP,
            body.bottom - CLEAR - GAP,
            whole.bottom + CLEAR - GAP,
            body.y + corner - GAP,
        ),
    ):
        for name, left, top, touches, scene in (
            ("inside", centred, solid, True, "is right inside"),
            ("far", whole.right + 120, solid, False, "is a long way from"),
            ("before", whole.right + CLEAR, solid, False, "has not quite reached"),
            ("after", whole.left - CLEAR - WIDTH, solid, False, "has just got past"),
            ("front", body.right - CLEAR, solid, True, "has just flown into"),
            ("tail", body.left + CLEAR - WIDTH, solid, True, "has its tail in"),
            ("graze", centred, graze, True, "is scraping"),
            ("miss", centred, miss, False, "is in the gap, just clear of"),
            ("corner", body.x + corner, nick, True, "overlaps a corner of"),
        ):
            scene = f"{scene} the {half} rectangle"
            cases[f"{name} {half}"] = Encounter(_gap(left, top), touches, scene)
    return cases


def corner_encounters(body: Box, whole: Box) -> dict[str, Encounter]:
    """Each corner of the gap, just inside and just outside the body, from three directions."""
    cases = {}
    for touches in (False, True):
        distance = body.width / 2 + (-2 if touches else 2)
        for angle in (45, 35, 55):
            dx, dy = (distance * f(math.radians(angle)) for f in (math.cos, math.sin))
            for side, left in (("left", body.x + dx), ("right", body.x - dx - WIDTH)):
                for half, top in (("top", body.y - dy), ("bottom", body.y + dy - GAP)):
                    scene = (
                        f"has radius {body.width / 2:g}, and its centre is {distance:g} "
                        f"from the {side} corner of the {half} rectangle"
                    )
                    name = f"{'hit' if touches else 'miss'} {angle} {side} {half}"
                    cases[name] = Encounter(_gap(left, top), touches, scene)
    return cases


def named(kinds: str, halves: Iterable[str] = ("top", "bottom")) -> set[str]:
    return {f"{kind} {half}" for kind in kinds.split() for half in halves}


EDGES = "front tail graze corner"
HITS = f"inside {EDGES}"
NOT_BESIDE = "far before after"
CENTRE_ONLY = Mistake(
    "centre-only",
    "The bird's edge hits before its centre does. Allow for the radius on every side.",
)
PLAIN_MISTAKES = [
    WrongCases(
        Mistake("inverted", "Every answer is the wrong way round. True means a crash."),
        {"gap"} | named(f"{HITS} {NOT_BESIDE} miss"),
    ),
    WrongCases(
        Mistake(
            "no-horizontal-test",
            "Height alone is not enough. The bird must also be between the pipe's two sides.",
        ),
        named(NOT_BESIDE),
    ),
    WrongCases(
        Mistake(
            "and-for-or",
            "No hit is ever found. Being above the gap or below it is enough.",
            written_with=ast.And,
        ),
        named(HITS),
    ),
    WrongCases(
        Mistake(
            "gap-is-solid",
            "The gap, from getTopY() down to getBottomY(), is safe.",
        ),
        {"gap"},
        maybe=named(f"{HITS} miss"),
    ),
    *(
        WrongCases(
            Mistake(
                "one-rectangle",
                f"Every hit on the {half} rectangle, beyond {getter}(), is missed.",
            ),
            named(HITS, [half]),
        )
        for half, getter in (("top", "getTopY"), ("bottom", "getBottomY"))
    ),
    *(
        WrongCases(
            Mistake(
                "missing-brackets",
                "`and` is worked out before `or`. Use brackets: beside and (high or low).",
                written_with=ast.Or,
            ),
            named(NOT_BESIDE, [half]),
        )
        for half in ("top", "bottom")
    ),
    WrongCases(CENTRE_ONLY, named("front"), maybe=named(EDGES)),
    WrongCases(CENTRE_ONLY, named("graze"), maybe=named(EDGES)),
    WrongCases(
        Mistake(
            "front-edge-only",
            "The bird is not past until its back edge, x - radius, is past getRightX().",
        ),
        named("tail"),
    ),
    WrongCases(
        Mistake("never-past", "Once the bird is past getRightX(), it is safe."), named("after")
    ),
    WrongCases(
        Mistake("reach-too-long", "The bird reaches one radius from its centre, no further."),
        set(),
        maybe=named("before after miss"),
    ),
]
HARD_CODED_RADIUS = WrongCases(
    Mistake(
        "hard-coded-radius",
        "It was right for size 15, and this one is size 30. Use the body's own radius.",
    ),
    set(),
    maybe=named(EDGES),
)
