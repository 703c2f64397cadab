"""The functions that place a pipe's gap, and draw, move and replace a pipe."""

from numbers import Real
from typing import Any

from kit.checks import NotYet, Step, call, expect_answer
from kit.checks.helpers.shapes import ball_at, block_at, box, centre, drawn, pair, sky
from kit.checks.helpers.values import describe
from kit.graphics import GraphWin, Rectangle

gap = Step("flappy.gap", "A random gap", takes=["random_gap_top"], in_order=True)
rectangles = Step("flappy.rectangles", "Two rectangles", takes=["draw_pipe"], in_order=True)
move_all = Step("flappy.move_all", "Moving a list of shapes", takes=["move_all"])
recycle = Step("flappy.recycle", "Endless pipes", takes=["recycle", "Pipe"])


@gap.part("keeps 50 from the top and the bottom")
def leaves_room_for_both_rectangles(random_gap_top: Any) -> None:
    for height in [600] * 300 + [300] * 300:
        top = expect_answer(random_gap_top, height)
        said = f"random_gap_top({height}) returned {top!r}"
        if not isinstance(top, Real):
            raise NotYet(f"{said}. Expected one number.", mistake="not-a-number")
        if 50 <= float(top) <= height - 200:
            continue
        if float(top) < 50:
            advice, mistake = "The smallest answer allowed is 50.", "too-high"
        elif height == 600:
            advice, mistake = "The gap (150) and the margin (50) must fit below it.", "too-low"
        else:
            advice, mistake = "Work the limit out from height: windows differ.", "fixed-size"
        win = sky(200, height)
        block_at(win, (70, 0, 130, float(top)))
        block_at(win, (70, float(top) + 150, 130, height + 200))
        message = f"{said}. Expected a number from 50 to {height - 200}."
        raise NotYet(message, advice, picture=win, mistake=mistake)


@gap.part("is different each time")
def uses_the_whole_range(random_gap_top: Any) -> None:
    tops = [call(random_gap_top, 600) for _ in range(300)]
    if min(tops) > 100 or max(tops) < 350:
        raise NotYet(
            f"In 300 calls, random_gap_top(600) only gave answers from {min(tops):g} to "
            f"{max(tops):g}. They should spread from 50 to 400.",
            advice="Each call should choose afresh, from the whole range.",
            mistake="not-random",
        )


@rectangles.part("draws both rectangles")
def draws_around_the_gap(draw_pipe: Any) -> None:
    for height, left, top in (600, 200, 120), (700, 90, 310):
        win = sky(400, height)
        call(draw_pipe, win, left, top)
        boxes = [box(shape) for shape in drawn(win, Rectangle, "a Rectangle")]
        if len(boxes) == 1:
            message = "Only one rectangle is in the window."
            raise NotYet(message, "Draw both of them.", picture=win, mistake="one-rectangle")
        for name, sides, advice in (
            ("upper", (left, 0, left + 60, top), "It is 60 wide, and ends where the gap starts."),
            (
                "lower",
                (left, top + 150, left + 60, height),
                "It runs from left to left + 60, and from 150 below gap_top to win.getHeight().",
            ),
        ):
            if sides not in boxes:
                found = (min if name == "upper" else max)(boxes, key=lambda each: each[1] + each[3])
                raise NotYet(
                    f"In a window {height} high, draw_pipe(win, {left}, {top}) drew the {name} "
                    f"rectangle from {pair(found[:2])} to {pair(found[2:])}. "
                    f"Expected {pair(sides[:2])} to {pair(sides[2:])}.",
                    advice=advice,
                    picture=win,
                    mistake=f"wrong-{name}",
                )


@rectangles.part("returns them in a list")
def returns_upper_then_lower(draw_pipe: Any, win: GraphWin) -> None:
    made = expect_answer(draw_pipe, win, 200, 120)
    listed = isinstance(made, list | tuple) and all(shape in win.items for shape in made)
    if not listed or [box(shape)[1] for shape in made[:2]] != [0, 270]:
        advice = "Return the two rectangles that you drew, the upper first: [upper, lower]."
        raise NotYet(f"draw_pipe(win, 200, 120) returned {made!r}.", advice, mistake="wrong-list")


@move_all.part("moves every shape")
def moves_lists_of_any_length(move_all: Any) -> None:
    for count, dx, dy in (2, -30, 0), (4, 10, 45), (1, 0, -20):
        win = sky(400, 200)
        balls = [ball_at(win, 80 * (number + 1), 100) for number in range(count)]
        call(move_all, list(balls), dx, dy)
        for number, ball in enumerate(balls):
            x, y = centre(ball)
            moved = x - 80 * (number + 1), y - 100
            if moved != (dx, dy):
                skipped = moved == (0, 0) and number > 0
                raise NotYet(
                    f"With {count} shapes, move_all(shapes, {dx}, {dy}) moved shapes[{number}] "
                    f"by {pair(moved)}.",
                    advice="Every shape in the list should move, and this one did not."
                    if skipped
                    else "Each shape should move once, by dx across and dy down.",
                    picture=win,
                    mistake="shape-skipped" if skipped else "wrong-step",
                )


@recycle.part("keeps a pipe that is showing")
def keeps_a_visible_pipe(recycle: Any, Pipe: Any, win: GraphWin) -> None:
    pipe = call(Pipe, win)
    call(pipe.move, -200)
    kept = call(recycle, pipe, win)
    if not isinstance(kept, Pipe):
        found = "nothing" if kept is None else describe(kept)
        message = f"recycle(pipe, win) returned {found} for a pipe that is still showing."
        advice = "While the pipe is showing, that same pipe should come back."
        raise NotYet(message, advice, mistake="no-return")
    if kept is not pipe:
        message = "recycle(pipe, win) did not give back a pipe that is still showing."
        advice = "A new pipe is due only once the old one is off the screen."
        raise NotYet(message, advice, win, "always-new")


@recycle.part("replaces a pipe that has gone")
def replaces_a_departed_pipe(recycle: Any, Pipe: Any, win: GraphWin) -> None:
    pipe = call(Pipe, win)
    call(pipe.move, -1000)
    made = expect_answer(recycle, pipe, win)
    if not isinstance(made, Pipe) or made is pipe:
        found = "the old pipe" if made is pipe else repr(made)
        message = f"The pipe had left the window, but recycle(pipe, win) returned {found}."
        advice = "A pipe that has gone should be replaced by a new Pipe."
        raise NotYet(message, advice, mistake="never-new")
