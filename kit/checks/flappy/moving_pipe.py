"""The MovingPipe class, whose gap drifts up and down."""

from itertools import pairwise
from typing import Any

from kit.checks import NotYet, Step, call
from kit.checks.helpers.shapes import box, drawn, pair, sky
from kit.checks.helpers.values import same
from kit.graphics import GraphWin, Rectangle

drift = Step(
    "flappy.drift", "Moving pipes", takes=["MovingPipe"], in_order=True, saves="my_moving_pipe"
)


def edges(win: GraphWin) -> tuple[float, float, float, float]:
    """The left sides of a pipe's upper and lower rectangles, and the gap's top and bottom."""
    boxes = sorted(map(box, drawn(win, Rectangle, "a Rectangle")), key=lambda sides: sides[1])
    return boxes[0][0], boxes[-1][0], boxes[0][3], boxes[-1][1]


@drift.part("moves across and drifts")
def moves_both_ways(MovingPipe: Any, win: GraphWin) -> None:
    pipe = call(MovingPipe, win)
    for dx in -100, -3:
        before = edges(win)
        call(pipe.move, dx)
        upper, lower, top, bottom = (new - old for new, old in zip(edges(win), before, strict=True))
        if not (same(upper, dx) and same(lower, dx) and same(abs(top), 0.5) and same(bottom, top)):
            raise NotYet(
                f"move({dx}) moved the upper rectangle by {pair((upper, top))} and the lower by "
                f"{pair((lower, bottom))}. Expected {dx} across and 0.5 up or down, for both.",
                advice="Each move takes the whole pipe dx across, and 0.5 up or down.",
                picture=win,
                mistake="wrong-step",
            )


@drift.part("turns round at the margins")
def sweeps_between_the_margins(MovingPipe: Any) -> None:
    for height in 600, 400:
        win = sky(400, height)
        pipe = call(MovingPipe, win)
        call(pipe.move, -200)
        tops = []
        top, bottom = edges(win)[2:]
        gap = bottom - top
        for _ in range(4 * height):
            call(pipe.move, 0)
            top, bottom = edges(win)[2:]
            tops.append(top)
            if not same(bottom - top, gap):
                raise NotYet(
                    f"The gap was {gap:g} high, and with its top at y = {top:g} it became "
                    f"{bottom - top:g}. The two rectangles moved by different amounts.",
                    advice="In each move, both rectangles should drift the same way.",
                    picture=win,
                    mistake="gap-changes",
                )
            if top < 48 or bottom > height - 48:
                raise NotYet(
                    f"In a window {height} high, the gap drifted until it ran from y = {top:g} "
                    f"to {bottom:g}. It should stay between 50 and {height - 50}.",
                    advice="It should turn round when getTopY() reaches 50, and when getBottomY() "
                    "reaches the window's height - 50.",
                    picture=win,
                    mistake="never-turns",
                )
        steps = [after - before for before, after in pairwise(tops)]
        turns = sum(before * after <= 0 for before, after in pairwise(steps))
        if min(tops) > 53 or max(tops) < height - 203 or turns > 20:
            raise NotYet(
                f"The top of the gap stayed between y = {min(tops):g} and {max(tops):g}, turning "
                f"{turns} times. It should sweep smoothly from 50 to {height - 200} and back.",
                advice="It turns down only at the top margin, and up only at the bottom one.",
                picture=win,
                mistake="stuck",
            )
        if odd := [abs(step) for step in steps if not same(abs(step), 0.5)]:
            message = f"At or after a turn, the gap drifted {odd[0]:g} in one move. Expected 0.5."
            raise NotYet(message, "It always drifts 0.5, up or down.", mistake="wrong-step")
        if not (same(min(tops), 50) and same(max(tops) + gap, height - 50)):
            raise NotYet(
                f"The gap turned round with its top at y = {min(tops):g}, and with its bottom at "
                f"{max(tops) + gap:g}. Expected 50 and {height - 50}.",
                advice="It should turn just as it reaches a margin.",
                mistake="wrong-turn",
            )
