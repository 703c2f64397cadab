"""Ways for a bird to meet a pipe, and what a pattern of wrong answers says about touching()."""

from __future__ import annotations

import math
from typing import NamedTuple

from kit.checks.helpers.boxes import Box
from kit.graphics import GraphWin, Point, Rectangle

WIDTH = 70
GAP = 170
CLEAR = 2.5  # Enough that `<` and `<=` agree.


class StandInPipe:
    """A pipe that is known to work, so that a Bird is judged by itself."""

    def __init__(self, gap: Box) -> None:
        self._gap = gap

    def getLeftX(self) -> float:
        return self._gap.left

    def getRightX(self) -> float:
        return self._gap.right

    def getTopY(self) -> float:
        return self._gap.top

    def getBottomY(self) -> float:
        return self._gap.bottom

    def __repr__(self) -> str:
        return "pipe"

    def __getattr__(self, name: str) -> object:
        raise AttributeError(
            f"This pipe has no {name}. So that your bird works with anyone's pipe, "
            "use only getLeftX(), getRightX(), getTopY() and getBottomY()."
        )


def draw_pipe(gap: Box, win: GraphWin) -> None:
    """Draw a pipe around this gap, behind the bird."""
    bird = list(win.items)
    for near, far in ((gap.top, min(0, gap.top)), (gap.bottom, max(win.height, gap.bottom))):
        rectangle = Rectangle(Point(gap.left, near), Point(gap.right, far))
        rectangle.setFill("#a5dba0")
        rectangle.draw(win)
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


def diagnose(wrong: list[str], cases: dict[str, Encounter]) -> tuple[str, str, str]:
    """The case that best shows the mistake, the mistake's name, and advice."""

    def both(name: str) -> bool:
        return f"{name} top" in wrong and f"{name} bottom" in wrong

    if len(wrong) == len(cases):
        return "gap", "inverted", "Every answer is the wrong way round. True means a crash."
    if both("far"):
        return (
            "far top",
            "no-horizontal-test",
            ("Height alone is not enough. The bird must also be between the pipe's two sides."),
        )
    if both("inside"):
        return (
            "inside top",
            "and-for-or",
            ("No bird is above the gap and below it at once. Should an `and` be an `or`?"),
        )
    if "gap" in wrong:
        return (
            "gap",
            "gap-is-solid",
            ("The gap is safe. y grows downward, so too high means less than getTopY()."),
        )
    for half, getter in (("top", "getTopY"), ("bottom", "getBottomY")):
        if f"inside {half}" in wrong:
            return (
                f"inside {half}",
                "one-rectangle",
                (f"A pipe has two rectangles. Compare the bird with {getter}() as well."),
            )
        if f"far {half}" in wrong:
            return (
                f"far {half}",
                "missing-brackets",
                ("`and` is worked out before `or`. Use brackets: beside and (high or low)."),
            )
    if both("front") or (both("graze") and not both("miss")):
        return (
            "front top" if both("front") else "graze top",
            "centre-only",
            ("The bird's edge hits before its centre does. Allow for the radius on every side."),
        )
    if both("tail"):
        return (
            "tail top",
            "front-edge-only",
            ("The bird is not past until its back edge, x - radius, is past getRightX()."),
        )
    if both("after") and not both("before"):
        return "after top", "never-past", "Once the bird is past getRightX(), it is safe."
    if cases[wrong[0]].touches:
        return wrong[0], "", "Any overlap between the body and a rectangle counts."
    return wrong[0], "reach-too-long", "The bird reaches one radius from its centre, no further."


def diagnose_corner(wrong: list[str], cases: dict[str, Encounter]) -> tuple[str, str, str]:
    """As `diagnose`, for the corners."""
    how = "Find the rectangle's nearest point, and compare the distance to it with the radius."
    if cases[wrong[0]].touches:
        return wrong[0], "corner-missed", how
    return wrong[0], "square-bird", f"Only the box around the bird touches it. {how}"
