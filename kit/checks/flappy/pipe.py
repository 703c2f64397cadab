"""The check of the whole Pipe class, with one line for each method."""

from collections.abc import Iterator
from functools import partial
from numbers import Real
from typing import Any, NamedTuple

from kit.checks import NotYet, Step, call, expect, expect_answer
from kit.checks.flappy.method_isolation import (
    build,
    expect_unmoved,
    place,
    reject,
    waiting_for,
    window,
    works,
)
from kit.checks.flappy.pipe_drawing import Drawing, read, redraw
from kit.checks.helpers.boxes import boxes, count_shifted, shifted
from kit.checks.helpers.sketch import RIGHT, Sketch
from kit.graphics import GraphWin, Point, Rectangle

GETTERS = {
    "getLeftX": "the pipe's left side",
    "getRightX": "the pipe's right side",
    "getTopY": "the underside of the top rectangle",
    "getBottomY": "the top of the bottom rectangle",
}
SAMPLES = 80
NARROWEST_GAP = 32

pipe = Step(
    "flappy.pipe",
    "The Pipe class",
    takes=["Pipe"],
    methods=["__init__", "move", *GETTERS, "offScreen"],
    saves="my_pipe",
)


def sample(Pipe: Any, win: GraphWin) -> Drawing:
    """Make a pipe alone in the window, and insist that it has a pipe's outline."""
    for shape in list(win.items):
        shape.undraw()
    call(Pipe, win)
    drawing = read(win)
    if drawing is None:
        message = f"Pipe(win) should draw two rectangles, but drew {len(boxes(win, Rectangle))}."
        advice = "A new pipe draws both of its rectangles in win."
        raise NotYet(message, advice, Sketch(win).win, "not-drawn")
    return drawing


def fault(win: GraphWin, drawing: Drawing, message: str, advice: str, mistake: str) -> NotYet:
    """A failure of __init__, with the gap marked."""
    top, bottom = drawing.upper.bottom, drawing.lower.top
    sketch = Sketch(win).level(top, f"top rectangle ends at y = {top:g}")
    sketch.level(bottom, f"bottom one starts at y = {bottom:g}", RIGHT)
    where = f"In a window {win.width} wide and {win.height} high, "
    return NotYet(where + message, advice=advice, picture=sketch.win, mistake=mistake)


def outline_fault(win: GraphWin, drawing: Drawing) -> tuple[str, str, str] | None:
    """What is wrong with one pipe: a message, advice and the mistake's name."""
    upper, lower, _ = drawing
    if upper.top > 1 or lower.bottom < win.height - 1:
        return (
            f"the pipe reaches from y = {upper.top:g} to {lower.bottom:g}, not 0 to {win.height}.",
            "One rectangle hangs from y = 0. The other stands on y = win.getHeight().",
            "short-pipe",
        )
    if abs(upper.left - lower.left) + abs(upper.right - lower.right) > 1 or upper.width < 1:
        return (
            f"the top rectangle runs from x = {upper.left:g} to {upper.right:g} "
            f"and the bottom one from {lower.left:g} to {lower.right:g}.",
            "Give both the same left side, and the same right side further along.",
            "not-lined-up",
        )
    if upper.left < win.width - 1:
        return (
            f"the pipe starts at x = {upper.left:g}, not at the right edge.",
            "A new pipe is just out of sight, with its left side at win.getWidth().",
            "not-at-right-edge",
        )
    return None


def survey(Pipe: Any, win: GraphWin) -> float:
    """Judge many pipes in one window, and give the size of their gap."""
    drawings = []
    for _ in range(SAMPLES):
        drawings.append(drawing := sample(Pipe, win))
        if found := outline_fault(win, drawing):
            raise fault(win, drawing, *found)
    usual = max(drawing.gap for drawing in drawings)
    smallest = min(drawings, key=lambda drawing: drawing.gap)
    outside = [d for d in drawings if d.upper.bottom <= 0 or d.lower.top >= win.height]
    cut = [
        d for d in outside if d.gap < usual - 1 or d.upper.bottom < 0 or d.lower.top > win.height
    ]
    if cut and (win.width > win.height or smallest in cut):
        wide = win.width > win.height
        raise fault(
            redraw(win, cut[0]),
            cut[0],
            "the gap sometimes runs off the window.",
            "The gap should fit the window's height, whatever its width."
            if wide
            else "Choose the top of the gap so that top + gap is at most win.getHeight().",
            "gap-from-width" if wide else "gap-off-window",
        )
    if smallest.gap < usual - 1.01:
        problem = (
            f"one pipe had a gap of {usual:g} and another a gap of {smallest.gap:g}.",
            "Only the gap's place is random. Its size is the same for every pipe.",
            "gap-changes-size",
        )
    elif usual < NARROWEST_GAP:
        problem = (
            f"the gap is {max(usual, 0):g} high, and no bird would fit through.",
            "Start the bottom rectangle about 150 below where the top one ends.",
            "gap-too-small",
        )
    elif len({drawing.upper.bottom for drawing in drawings}) == 1:
        problem = (
            f"{SAMPLES} pipes all had their gap in the same place.",
            "Each new pipe should get a random place of its own for its gap.",
            "gap-never-moves",
        )
    else:
        return usual
    raise fault(redraw(win, smallest), smallest, *problem)


@pipe.part("__init__")
def draws_two_rectangles_with_a_random_gap(Pipe: Any) -> None:
    usual = survey(Pipe, window())
    wide = window(1000, 600)
    if abs((gap := survey(Pipe, wide)) - usual) > 1.01:
        raise fault(
            wide,
            sample(Pipe, wide),
            f"the gap is {gap:g} high. In one just as high but 400 wide, it is {usual:g}.",
            "The gap goes up and down, so its size should not come from the window's width.",
            "gap-from-width",
        )
    survey(Pipe, window(300, 500))
    survey(Pipe, window(400, 800))


def fresh(Pipe: Any) -> tuple[Any, GraphWin, Drawing]:
    """A new pipe in its own window. Any faults of __init__ that can be overlooked, are."""
    for _ in range(20):
        win = window()
        made, drawing = build(Pipe, win), read(win)
        if drawing and 0 < drawing.upper.bottom < drawing.lower.top < win.height:
            return made, win, drawing
    raise waiting_for("__init__")


@pipe.part("move")
def moves_every_shape_sideways(Pipe: Any) -> None:
    _, other_win, other = fresh(Pipe)
    made, win, _ = fresh(Pipe)
    for dx in (-150, -2.5, 40, -400):
        before = boxes(win)
        call(made.move, dx)
        after = boxes(win)
        expect_unmoved(other_win, other.parts, "pipe", dx)
        if shifted(before, after, dx, 0):
            continue
        if shifted(before, after, -dx, 0):
            found = "went the other way", "Pass dx on as it is: negative is left.", "dx-negated"
        elif shifted(before, after, 0, dx):
            found = "went up or down", "A shape's move takes dx first: move(dx, 0).", "dx-as-dy"
        elif shifted(before, after, 0, 0):
            found = "stayed put", "Each drawn rectangle moves by dx.", "not-moved"
        elif count_shifted(before, after, dx, 0):
            found = "came apart", "Every shape should move by dx.", "only-one-moved"
        else:
            went = after[0].left - before[0].left if after else 0
            found = f"moved by {went:g}", "Move each shape once, by dx and 0.", "dx-ignored"
        sketch = Sketch(win)
        for box in before:
            sketch.outline(box.moved(dx, 0), RIGHT)
        sketch.label(before[0].x + dx, win.height / 2, "should be here", RIGHT)
        raise NotYet(
            f"pipe.move({dx}) should shift the whole pipe {abs(dx)} to the "
            f"{'left' if dx < 0 else 'right'}, but it {found[0]}.",
            advice=found[1],
            picture=sketch.win,
            mistake=found[2],
        )


class Reading(NamedTuple):
    """A getter's answer, and how its pipe was drawn then and when it was new."""

    method: Any
    win: GraphWin
    got: Any
    now: Drawing
    start: Drawing


def readings(Pipe: Any, getter: str) -> Iterator[Reading]:
    for _ in range(3):
        made, win, start = fresh(Pipe)
        for dx in (0, -152.5, -400):
            if dx and not place(made, win, dx=dx):
                break
            method = getattr(made, getter)
            yield Reading(method, win, expect_answer(method), read(win) or start, start)


def getter_mistake(getter: str, seen: list[Reading]) -> tuple[str, str]:
    """The mistake that explains all of a getter's answers, and advice for it."""
    wanted, axis = GETTERS[getter], getter[-1]
    if all(isinstance(each.got, Point) for each in seen):
        return "returned-point", f"That is a whole Point. Add .get{axis}() to get the number."
    if all(isinstance(each.got, Real) for each in seen):
        if all(each.got in each.start.edges(getter) for each in seen):
            return "stale-position", (
                "That is where the pipe started, and it has moved since. "
                "Ask a rectangle where it is now."
            )
        for other, meaning in GETTERS.items():
            if other != getter and all(each.got in each.now.edges(other) for each in seen):
                mistake = "swapped-getters" if other[-1] == axis else "wrong-axis"
                return mistake, f"That is {meaning}, not {wanted}."
        for edge, ends in (
            ("top", [each.now.upper.top for each in seen]),
            ("bottom", [each.now.lower.bottom for each in seen]),
        ):
            if axis == "Y" and [each.got for each in seen] == ends:
                return "wrong-corner", (
                    f"That is the {edge} of the window, not {wanted}. Try the other corner."
                )
    return "", f"{getter}() should give the {axis.lower()} of {wanted}."


def check_getter(getter: str, Pipe: Any) -> None:
    """A getter gives its edge of the drawn pipe, wherever the pipe has moved to."""
    for method, win, got, now, _ in readings(Pipe, getter):
        edges = now.edges(getter)
        if isinstance(got, Real) and any(abs(float(got) - edge) <= 1 for edge in edges):
            continue
        sketch = Sketch(win)
        mark = sketch.upright if getter.endswith("X") else sketch.level
        mark(edges[0], f"should be {edges[0]:g}", RIGHT)
        if isinstance(got, Real):
            mark(float(got), f"{getter}() gave {float(got):g}")
        mistake, advice = getter_mistake(getter, list(readings(Pipe, getter)))
        reject(method, got=got, wanted=edges[0], mistake=mistake, advice=advice, sketch=sketch)


for name in GETTERS:
    pipe.part(name)(partial(check_getter, name))


def mend_getters(made: Any, now: Drawing) -> None:
    """Stand in for any broken getter that offScreen may lean on: it has lost its own line."""

    def mend(getter: str) -> None:
        edges, got = now.edges(getter), []
        answered = works(lambda: got.append(float(getattr(made, getter)())))
        if not answered or all(abs(got[0] - edge) > 1 for edge in edges):
            works(lambda: setattr(made, getter, lambda: edges[0]))

    mend("getLeftX")
    mend("getRightX")


def goes_by_the_left_side(Pipe: Any) -> bool:
    """Whether offScreen() turns True just as the pipe's left side leaves the window."""
    answers = []
    for left in (3, -3):
        made, win, start = fresh(Pipe)
        sides = start.edges("getLeftX")
        place(made, win, dx=left - (min(sides) if left > 0 else max(sides)))
        mend_getters(made, read(win) or start)
        answers.append(bool(call(made.offScreen)))
    return answers == [False, True]


@pipe.part("offScreen")
def waits_for_the_right_side(Pipe: Any) -> None:
    for right, wanted in ((None, False), (200, False), (3, False), (-3, True), (-200, True)):
        made, win, start = fresh(Pipe)
        sides = start.edges("getRightX")
        side = max(sides) if wanted else min(sides)
        placed = right is None or place(made, win, dx=right - side)
        now = read(win) or start
        mend_getters(made, now)
        got = expect_answer(made.offScreen) if wanted else call(made.offScreen)
        if got is None or got == wanted or callable(got):
            expect(made.offScreen, returns=wanted)
            continue
        if not placed:
            raise waiting_for("move")
        if right == 3 and goes_by_the_left_side(Pipe):
            mistake, advice = "left-edge", "Which side of the pipe leaves the window last?"
        else:
            mistake, advice = "", "It is off screen once its right side is less than 0."
        state = "has left the window" if wanted else "has not left the window yet"
        sketch = Sketch(win).upright(now.upper.right, f"right side: x = {now.upper.right:g}")
        advice = f"This pipe {state}. {advice}"
        reject(
            made.offScreen, got=got, wanted=wanted, mistake=mistake, advice=advice, sketch=sketch
        )
