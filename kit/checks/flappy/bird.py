"""The checks of the whole Bird class, with one line for each method."""

from collections.abc import Callable
from typing import Any, NamedTuple

from kit.checks import Mistake, NotYet, Step, advise, call, expect
from kit.checks.flappy.bird_shapes import hidden_part
from kit.checks.flappy.method_isolation import (
    WrongCases,
    build,
    expect_unmoved,
    mistake_behind,
    place,
    reject,
    waiting_for,
    window,
)
from kit.checks.flappy.stand_ins import StandInPipe
from kit.checks.flappy.touching_cases import (
    CLEAR,
    HARD_CODED_RADIUS,
    PLAIN_MISTAKES,
    Encounter,
    corner_encounters,
    draw_pipe,
    plain_encounters,
)
from kit.checks.helpers.boxes import Box, around, boxes, count_shifted, largest_circle, shifted
from kit.checks.helpers.sketch import RIGHT, Sketch
from kit.graphics import GraphWin

METHODS = ["__init__", "move", "onScreen", "touching"]

bird = Step("flappy.bird", "The Bird class", takes=["Bird"], methods=METHODS, saves="my_bird")
# This one saves the class too, so it holds it to all the earlier lines as well.
corners = Step("flappy.corners", "Exact corners", takes=["Bird"], methods=METHODS, saves="my_bird")


class BirdInWindow(NamedTuple):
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


def new_bird(Bird: Any, size: int, height: int = 600) -> BirdInWindow:
    """A new bird, for the lines after __init__."""
    win = window(400, height)
    return BirdInWindow(build(Bird, win, size), win)


def draws_a_body_of_the_given_size(Bird: Any) -> None:
    radii = {}
    for size in (15, 24, 40):
        win = window()
        call(Bird, win, size)
        body = largest_circle(win)
        if body is None:
            message = f"Bird(win, {size}) should draw a Circle for the body, but none appeared."
            advice = "The body is a Circle, drawn in win."
            raise NotYet(message, advice, Sketch(win).win, "not-drawn")
        radii[size] = body.width / 2
    if not any(all(abs(r - size / by) <= 0.5 for size, r in radii.items()) for by in (1, 2)):
        raise NotYet(
            f"Bird(win, 15) has a body of radius {radii[15]:g}, and Bird(win, 40) one of "
            f"radius {radii[40]:g}. They should be 15 and 40.",
            advice="The body is the largest Circle that is drawn, and `size` is its radius.",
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
    other, one = new_bird(Bird, 15), new_bird(Bird, 24)
    untouched = boxes(other.win)
    for dy in (60, -0.75, -130, 700, -1400):
        before, body = boxes(one.win), one.body
        call(one.bird.move, dy)
        after = boxes(one.win)
        expect_unmoved(other.win, untouched, "bird", dy)
        if shifted(before, after, 0, dy):
            continue
        if count_shifted([body], after, dy, 0):
            found = "it went sideways", "A shape's move takes dy second: move(0, dy).", "dy-as-dx"
        elif count_shifted([body], after, 0, -dy):
            found = "it went the other way", "Pass dy on as it is: positive is down.", "dy-negated"
        elif count_shifted([body], after, 0, 0):
            advice = "The Circle that is drawn in the window has to move by dy."
            found = "the body stayed put", advice, "moved-a-copy"
        elif count_shifted([body], after, 0, dy):
            advice = "The body, the eye and the beak should each move by dy, once."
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


def heights(one: BirdInWindow) -> dict[str, tuple[float, bool]]:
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


ABOVE, BELOW = {"far above", "just above"}, {"far below", "just below"}


def edge_mistakes(height: int) -> list[WrongCases]:
    inverted = "The answers are the wrong way round. True means still in the window."
    always = (
        "It gave True above the window and below it."
        " Test both edges, and ask the body where it is each time, since it moves."
    )
    ceiling = "The bird can leave by the top too, where y is 0."
    floor = "The bird can leave by the bottom too, where y is win.getHeight()."
    radius = "The whole body must be inside, from y - radius to y + radius."
    fixed = f"This window is {height} high. Its floor is at win.getHeight()."
    near, just = {"near the floor", "near the ceiling"}, {"just above", "just below"}
    if height != 600:  # Every answer was right in a window 600 high.
        return [WrongCases(Mistake("hard-coded-height", fixed), set(), BELOW | {"near the floor"})]
    return [
        WrongCases(
            Mistake("inverted", inverted), {"middle", "far above", "far below"}, near | just
        ),
        WrongCases(Mistake("always-on-screen", always), ABOVE | BELOW),
        WrongCases(Mistake("no-ceiling", ceiling), ABOVE, just),
        WrongCases(Mistake("no-floor", floor), BELOW, just),
        WrongCases(Mistake("centre-only", radius), set(), just),
        WrongCases(Mistake("hard-coded-height", fixed), {"near the floor"}, {"middle"}),
    ]


def knows_both_edges(Bird: Any) -> None:
    for size, height in ((15, 600), (40, 600), (15, 450), (15, 800)):
        one = new_bird(Bird, size, height)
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
            mistake = mistake_behind(wrong, edge_mistakes(height), one.bird.onScreen)
            advice = mistake.advice if mistake else "All of the body must be inside the window."
            body = one.body
            span = f"from y = {body.top:g} to {body.bottom:g}"
            sketch = Sketch(one.win).label(body.right + 130, body.y, f"body: {span}")
            reject(
                one.bird.onScreen,
                got=answers[name],
                wanted=wanted,
                mistake=mistake.slug if mistake else "",
                advice=f"The body reaches {span}, and the window from 0 to {height}. {advice}",
                sketch=sketch,
            )


def try_touching(
    one: BirdInWindow, cases: dict[str, Encounter]
) -> tuple[dict[str, Any], list[str]]:
    """The answer in each case, and the names of those that are wrong."""
    answers = {name: call(one.bird.touching, StandInPipe(c.gap)) for name, c in cases.items()}
    return answers, [name for name in cases if not is_right(answers[name], cases[name].touches)]


def judge_touching(
    one: BirdInWindow,
    y: float | None,
    encounters: Callable[[Box, Box], dict[str, Encounter]],
    mistakes: Callable[[dict[str, Encounter]], list[WrongCases]],
    advice: str = "Any overlap between the body and a rectangle counts, and nothing else does.",
) -> None:
    """Bring a pipe up to the bird in every way, at height `y` or else where it started."""
    placed = y is None or one.put_at(y)
    cases = encounters(one.body, one.whole)
    answers, wrong = try_touching(one, cases)
    if not wrong or all(got is None or callable(got) for got in answers.values()):
        for case in sorted(cases.values(), key=lambda case: not case.touches):
            expect(one.bird.touching, StandInPipe(case.gap), returns=case.touches)
        return
    if not placed:
        return  # It was right before moving, and move() has a line of its own.
    name, mistake = wrong[0], mistake_behind(wrong, mistakes(cases), one.bird.touching)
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
        mistake=mistake.slug if mistake else "",
        advice=f"This bird {scene}. {mistake.advice if mistake else advice}",
        sketch=sketch,
    )


def hits_both_rectangles_and_nothing_else(Bird: Any) -> None:
    one = new_bird(Bird, 15)
    # A bird that starts near an edge would need a pipe that no game has.
    first = None if 245 <= one.body.y <= 355 else 300
    judge_touching(one, first, plain_encounters, lambda cases: PLAIN_MISTAKES)
    before_moving = plain_encounters(one.body, one.whole)

    def stale(cases: dict[str, Encounter]) -> list[WrongCases]:
        advice = "It was right until the bird moved. What counts is where the body is now."
        _, changed = try_touching(one, before_moving)
        return [] if changed else [WrongCases(Mistake("stale-position", advice), set(), set(cases))]

    moved = "It was right until the bird moved."
    judge_touching(one, 350 if one.body.y < 300 else 250, plain_encounters, stale, moved)
    bigger = "It was right for size 15, and this one is size 30."
    judge_touching(
        new_bird(Bird, 30), first, plain_encounters, lambda _: [HARD_CODED_RADIUS], bigger
    )


for step in (bird, corners):
    step.part("__init__")(draws_a_body_of_the_given_size)
    step.part("move")(moves_every_part_up_and_down)
    step.part("onScreen")(knows_both_edges)
    step.part("touching")(hits_both_rectangles_and_nothing_else)
del step  # The registry takes every Step that it finds in this module.


@corners.part("touching, at the corners", needs=["move", "touching"])
def is_round_at_the_corners(Bird: Any) -> None:
    how = "Find the rectangle's nearest point, and compare the distance to it with the radius."
    square = Mistake("square-bird", f"Only the box around the bird touches it. {how}")

    def mistakes(cases: dict[str, Encounter]) -> list[WrongCases]:
        hits = {name for name, case in cases.items() if case.touches}
        return [
            WrongCases(square, set(cases) - hits),
            WrongCases(Mistake("corner-missed", how), set(), hits),
        ]

    for size in (40, 15):
        judge_touching(new_bird(Bird, size), 280, corner_encounters, mistakes, how)


@corners.part("touching, at the corners", needs=["move", "touching"])
def counts_exactly_one_radius(Bird: Any) -> None:
    one = new_bird(Bird, 40)
    if not one.put_at(280) or one.body.y != 280 or one.body.x % 0.5:
        return  # Rounding would decide the answer.
    body = one.body
    for name, top in ("upper", body.top), ("lower", body.bottom - 150):
        pipe = StandInPipe(Box(body.x - 30, top, body.x + 30, top + 150))
        advice = f"The centre is exactly one radius from the {name} rectangle. That counts: use <=."
        mistakes = {"touching-left-out": (False, advice)}
        expect(one.bird.touching, pipe, returns=True, advice=advice, mistakes=mistakes)
