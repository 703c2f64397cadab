"""The checks of the whole Bird class, with one line for each method."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

from kit.checks import NotYet, Step, advise, call, expect
from kit.checks.flappy.encounters import (
    CLEAR,
    Encounter,
    StandInPipe,
    corner_encounters,
    diagnose,
    diagnose_corner,
    draw_pipe,
    plain_encounters,
)
from kit.checks.flappy.probing import build, hidden_part, place, reject, waiting_for, window
from kit.checks.helpers.boxes import Box, around, boxes, count_shifted, largest_circle, shifted
from kit.checks.helpers.sketch import RIGHT, Sketch
from kit.graphics import GraphWin

METHODS = ["__init__", "move", "onScreen", "touching"]

bird = Step("flappy.bird", "The Bird class", takes=["Bird"], methods=METHODS, saves="my_bird")
# This one saves the class too, so it holds it to all the earlier lines as well.
corners = Step("flappy.corners", "Exact corners", takes=["Bird"], methods=METHODS, saves="my_bird")


class Specimen(NamedTuple):
    """A bird alone in a window."""

    bird: Any
    win: GraphWin

    @property
    def body(self) -> Box:
        body = largest_circle(self.win)
        if body is None:
            raise waiting_for("__init__")
        return body

    @property
    def whole(self) -> Box:
        return around(boxes(self.win))

    def put_at(self, y: float) -> bool:
        """Bring the body's centre to this height, and say whether move() was up to it."""
        return place(self.bird, self.win, dy=y - self.body.y)


def hatch(Bird: Any, size: int, height: int = 600) -> Specimen:
    """A new bird, for the lines after __init__."""
    win = window(400, height)
    return Specimen(build(Bird, win, size), win)


def draws_a_body_of_the_given_size(Bird: Any) -> None:
    radii = {}
    for size in (15, 24, 40):
        win = window()
        call(Bird, win, size)
        body = largest_circle(win)
        if body is None:
            raise NotYet(
                f"Bird(win, {size}) should draw a Circle for the body, but none appeared.",
                advice="Making a Circle does not show it. Call .draw(win) on every part.",
                picture=Sketch(win).win,
                mistake="not-drawn",
            )
        radii[size] = body.width / 2
    if not any(all(abs(r - size / by) <= 0.5 for size, r in radii.items()) for by in (1, 2)):
        raise NotYet(
            f"Bird(win, 15) has a body of radius {radii[15]:g}, and Bird(win, 40) one of "
            f"radius {radii[40]:g}. They should be 15 and 40.",
            advice="Give the body's Circle `size` as its radius, and draw it with the other parts.",
            picture=Sketch(win).label(200, 20, f"Bird(win, 40): radius {radii[40]:g}").win,
            mistake="size-ignored" if radii[15] == radii[40] else "wrong-size",
        )
    if body and (body.bottom < 0 or body.top > win.height):
        advise(f"Your bird starts out of sight, at y = {body.y:g}. Try win.getHeight() / 2.")
    if len(win.items) < 3:
        advise("Your bird will fly as it is, but it has room for an eye and a beak.")
    if hidden := hidden_part(win):
        advise(f"{hidden.message} {hidden.advice}")


def moves_every_part_up_and_down(Bird: Any) -> None:
    other, one = hatch(Bird, 15), hatch(Bird, 24)
    untouched = boxes(other.win)
    for dy in (60, -0.75, -130, 700, -1400):
        before, body = boxes(one.win), one.body
        call(one.bird.move, dy)
        after = boxes(one.win)
        if not shifted(untouched, boxes(other.win), 0, 0):
            raise NotYet(
                f"bird.move({dy}) moved another bird as well.",
                advice="Each bird needs a list of its own. Make the list inside __init__.",
                mistake="shared-list",
            )
        if shifted(before, after, 0, dy):
            continue
        if count_shifted([body], after, dy, 0):
            found = "it went sideways", "A shape's move takes dy second: move(0, dy).", "dy-as-dx"
        elif count_shifted([body], after, 0, -dy):
            found = "it went the other way", "Pass dy on as it is: positive is down.", "dy-negated"
        elif count_shifted([body], after, 0, 0):
            advice = "Move the Circle itself. getCenter() gives a copy; moving that does nothing."
            found = "the body stayed put", advice, "moved-a-copy"
        elif count_shifted([body], after, 0, dy):
            advice = "Keep the body, eye and beak in one list, and move each of them once."
            found = "some parts did not keep up", advice, "parts-left-behind"
        else:
            went = f"the body moved by {one.body.y - body.y:g}"
            found = went, "Move each part once, by 0 and dy.", "dy-ignored"
        sketch = Sketch(one.win)
        sketch.outline(around(before).moved(0, dy), RIGHT)
        sketch.label(around(before).right + 80, body.y + dy, "should be here", RIGHT)
        raise NotYet(
            f"bird.move({dy}) should shift the whole bird {abs(dy)} "
            f"{'up' if dy < 0 else 'down'}, but {found[0]}.",
            advice=found[1],
            picture=sketch.win,
            mistake=found[2],
        )


def is_right(got: Any, wanted: bool) -> bool:
    """Whether an answer means what it should. `expect` has the last word on its form."""
    return bool(got) == wanted


def heights(one: Specimen) -> dict[str, tuple[float, bool]]:
    """Where to put the bird's centre, and whether it is on screen there."""
    body, whole, height = one.body, one.whole, one.win.height
    return {
        "middle": (height / 2, True),
        "far below": (height + 100, False),
        "far above": (-100, False),
        "just below": (height - body.height / 2 + CLEAR, False),
        "just above": (body.height / 2 - CLEAR, False),
        "near the floor": (height - (whole.bottom - body.y) - CLEAR, True),
        "near the ceiling": (body.y - whole.top + CLEAR, True),
    }


def diagnose_edges(wrong: list[str], height: int) -> tuple[str, str]:
    """The mistake behind these wrong answers from onScreen(), and advice."""
    if "middle" in wrong and "far below" in wrong:
        return "inverted", "The answers are the wrong way round. True means still in the window."
    if height != 600:
        return "hard-coded-height", f"This window is {height} high. Ask it: win.getHeight()."
    if "far below" in wrong and "far above" in wrong:
        return "always-on-screen", (
            "Ask the body where it is now, not where it started, and join the two tests with `and`."
        )
    if "far above" in wrong:
        return "no-ceiling", "The bird can leave by the top too, where y is 0."
    if "far below" in wrong:
        return "no-floor", "The bird can leave by the bottom too, where y is win.getHeight()."
    if wrong[0].startswith("just"):
        return "centre-only", "The whole body must be inside. Allow for the radius at both edges."
    if "middle" in wrong or "near the floor" in wrong:
        return "hard-coded-height", "The floor is at win.getHeight(), one radius from the centre."
    return "", "The body reaches one radius above and below its centre."


def knows_both_edges(Bird: Any) -> None:
    for size, height in ((15, 600), (40, 600), (15, 450), (15, 800)):
        one = hatch(Bird, size, height)
        cases, answers, placed = heights(one), {}, True
        for name, (y, _) in cases.items():
            placed &= one.put_at(y)
            answers[name] = call(one.bird.onScreen)
        wrong = [name for name, got in answers.items() if not is_right(got, cases[name][1])]
        if any(callable(got) for got in answers.values()) or set(answers.values()) == {None}:
            wrong = []  # Not answers at all, which `expect` explains.
        if wrong and not placed:
            raise waiting_for("move")
        for name in wrong or cases:
            y, wanted = cases[name]
            one.put_at(y)
            if not wrong:
                expect(one.bird.onScreen, returns=wanted)
                continue
            mistake, advice = diagnose_edges(wrong, height)
            body = one.body
            span = f"from y = {body.top:g} to {body.bottom:g}"
            sketch = Sketch(one.win).label(body.right + 130, body.y, f"body: {span}")
            reject(
                one.bird.onScreen,
                got=answers[name],
                wanted=wanted,
                mistake=mistake,
                advice=f"The body reaches {span}, and the window from 0 to {height}. {advice}",
                sketch=sketch,
            )


def judge_touching(
    one: Specimen,
    y: float | None,
    encounters: Callable[[Box, Box], dict[str, Encounter]],
    explain: Callable[[list[str], dict[str, Encounter]], tuple[str, str, str]],
) -> None:
    """Bring a pipe up to the bird in every way, at height `y` or else where it hatched."""
    placed = y is None or one.put_at(y)
    cases = encounters(one.body, one.whole)
    answers = {name: call(one.bird.touching, StandInPipe(c.gap)) for name, c in cases.items()}
    wrong = [name for name, got in answers.items() if not is_right(got, cases[name].touches)]
    if not wrong or all(got is None or callable(got) for got in answers.values()):
        for case in sorted(cases.values(), key=lambda case: not case.touches):
            expect(one.bird.touching, StandInPipe(case.gap), returns=case.touches)
        return
    if not placed:
        return  # It was right before moving, and move() has a line of its own.
    name, mistake, advice = explain(wrong, cases)
    gap, touches, scene = cases[name]
    body = one.body
    draw_pipe(gap, one.win)
    view = Box(body.x - 130, body.y - 130, body.x + 230, body.y + 130)
    sketch = Sketch(one.win, view).label(view.x, view.top, f"touching() gave {answers[name]}")
    sketch.label(view.x, view.bottom, f"should be {touches}", RIGHT)
    reject(
        one.bird.touching,
        StandInPipe(gap),
        got=answers[name],
        wanted=touches,
        mistake=mistake,
        advice=f"This bird {scene}. {advice}",
        sketch=sketch,
    )


def hits_both_rectangles_and_nothing_else(Bird: Any) -> None:
    def after_moving(wrong: list[str], cases: dict[str, Encounter]) -> tuple[str, str, str]:
        advice = "It was right until the bird moved. Ask the body where it is now."
        return wrong[0], "stale-position", advice

    def when_bigger(wrong: list[str], cases: dict[str, Encounter]) -> tuple[str, str, str]:
        advice = "It was right for size 15, and this one is size 30. Use the body's own radius."
        return wrong[0], "hard-coded-radius", advice

    one = hatch(Bird, 15)
    # A bird that hatches near an edge would need a pipe that no game has.
    first = None if 245 <= one.body.y <= 355 else 300
    judge_touching(one, first, plain_encounters, diagnose)
    judge_touching(one, 350 if one.body.y < 300 else 250, plain_encounters, after_moving)
    judge_touching(hatch(Bird, 30), first, plain_encounters, when_bigger)


for step in (bird, corners):
    step.part("__init__")(draws_a_body_of_the_given_size)
    step.part("move")(moves_every_part_up_and_down)
    step.part("onScreen")(knows_both_edges)
    step.part("touching")(hits_both_rectangles_and_nothing_else)
del step  # The registry takes every Step that it finds in this module.


@corners.part("touching, at the corners", needs=["move", "touching"])
def is_round_at_the_corners(Bird: Any) -> None:
    for size in (40, 15):
        judge_touching(hatch(Bird, size), 280, corner_encounters, diagnose_corner)


@corners.part("touching, at the corners", needs=["move", "touching"])
def counts_exactly_one_radius(Bird: Any) -> None:
    one = hatch(Bird, 40)
    if not one.put_at(280) or one.body.y != 280 or one.body.x % 0.5:
        return  # Rounding would decide the answer.
    body = one.body
    for name, top in ("upper", body.top), ("lower", body.bottom - 150):
        pipe = StandInPipe(Box(body.x - 30, top, body.x + 30, top + 150))
        advice = f"The centre is exactly one radius from the {name} rectangle. That counts: use <=."
        mistakes = {"touching-left-out": (False, advice)}
        expect(one.bird.touching, pipe, returns=True, advice=advice, mistakes=mistakes)
