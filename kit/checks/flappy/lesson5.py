"""The steps of "Make it yours" that lead up to its main()."""

import re
from itertools import pairwise
from typing import Any

from kit.checks import NotYet, Step, call, expect, expect_answer
from kit.checks.flappy.score import expect_clear_of_game_over
from kit.checks.helpers.boxes import writing
from kit.checks.helpers.cases import expect_cases
from kit.checks.helpers.shapes import box, drawn, pair, sky
from kit.checks.helpers.values import same
from kit.graphics import GraphWin, Rectangle, Text

scoreboard = Step("flappy.scoreboard", "The score", ["Scoreboard"], methods=["__init__", "show"])
game_over = Step("flappy.game_over", "GAME OVER", takes=["game_over"])
sweep = Step("flappy.sweep", "A list of pipes", takes=["still_showing"])
spacing = Step("flappy.spacing", "The next pipe", takes=["needs_pipe"])
levels = Step("flappy.levels", "Levels", takes=["level_for", "speed_for"])
drift = Step("flappy.drift", "Moving pipes", takes=["MovingPipe"])


def words(win: GraphWin) -> str:
    """Everything written in the window."""
    return " ".join(str(label.getText()) for label in drawn(win, Text, "a Text"))


def expect_number(win: GraphWin, number: int, when: str, advice: str) -> None:
    """Fail unless the number is written in the window."""
    if str(number) not in re.findall(r"\d+", words(win)):
        message = f"After {when} the window says {words(win)!r}. Expected to see {number}."
        raise NotYet(message, advice, picture=win, mistake="score-missing")


def expect_readable(win: GraphWin) -> None:
    """Fail if any text is centred on or beyond the window's edge."""
    for label in drawn(win, Text, "a Text"):
        x, y = label.getAnchor().getX(), label.getAnchor().getY()
        if not (0 < x < win.getWidth() and 0 < y < win.getHeight()):
            raise NotYet(
                f"{label.getText()!r} is centred on {pair((x, y))}, which is not inside a window "
                f"{win.getWidth()} wide and {win.getHeight()} high.",
                advice="A Text's Point is its middle. Work it out from the window's size.",
                picture=win,
                mistake="off-window",
            )


def expect_central(win: GraphWin, wanted: str) -> None:
    """Fail unless some text with these words is centred in the middle half of the window."""
    width, height = win.getWidth(), win.getHeight()
    places = [(at.x, at.y) for text, at in writing(win) if wanted in text.upper()]
    if not any(abs(x / width - 0.5) <= 0.25 and abs(y / height - 0.5) <= 0.25 for x, y in places):
        raise NotYet(
            f"In a window {width} wide and {height} high, {wanted!r} is at {pair(places[0])}: "
            f"too far from the middle, {pair((width / 2, height / 2))}.",
            advice="Start from x = win.getWidth() / 2 and y = win.getHeight() / 2.",
            picture=win,
            mistake="off-centre",
        )


@scoreboard.part("__init__")
def starts_at_zero(Scoreboard: Any) -> None:
    win = sky(800, 600)
    call(Scoreboard, win)
    expect_number(win, 0, "Scoreboard(win)", 'Start it with the text "Score: 0".')
    expect_readable(win)


@scoreboard.part("show", needs=["__init__"])
def replaces_the_score(Scoreboard: Any) -> None:
    win = sky(800, 600)
    board = call(Scoreboard, win)
    labels = len(win.items)
    for score in 7, 12:
        call(board.show, score)
        expect_number(win, score, f"show({score})", 'Use setText, with f"Score: {score}".')
        if len(win.items) > labels:
            raise NotYet(
                f"show({score}) drew new text on top of the old.",
                advice="Keep one Text in self, and change its words with setText.",
                picture=win,
                mistake="text-piles-up",
            )


@game_over.part("says GAME OVER")
def announces_the_end(game_over: Any) -> None:
    for width, height in (800, 600), (300, 500), (1400, 600):
        win = sky(width, height)
        call(game_over, win, 7)
        expect_readable(win)
        titles = [t for t in drawn(win, Text, "a Text") if "GAME OVER" in str(t.getText()).upper()]
        if not titles:
            message = f"The window says {words(win)!r}. Expected to see GAME OVER."
            raise NotYet(message, picture=win, mistake="no-title")
        if max(title.config["font"][1] for title in titles) < 24:
            advice = "Give it a size from 24 to 36, with setSize."
            raise NotYet("GAME OVER is too small.", advice, picture=win, mistake="too-small")
        expect_central(win, "GAME OVER")


@game_over.part("shows the final score", needs=["says GAME OVER"])
def shows_the_score(game_over: Any) -> None:
    for score, width in (7, 800), (12, 1400):
        win = sky(width, 600)
        call(game_over, win, score)
        advice = 'Put an f before the quotes, as in f"Final score: {score}", and draw the Text.'
        expect_number(win, score, f"game_over(win, {score})", advice)
        expect_clear_of_game_over(win)
        expect_central(win, str(score))


class Pipe:
    """Stands in for a pipe 60 wide, so that a fault in the learner's cannot fail these steps."""

    def __init__(self, left: float) -> None:
        self.left = left

    def __repr__(self) -> str:
        return f"<pipe at x={self.left}>"

    def getLeftX(self) -> float:
        return self.left

    def getRightX(self) -> float:
        return self.left + 60

    def offScreen(self) -> bool:
        return self.getRightX() < 0


@sweep.part("keeps the pipes that are showing")
def drops_only_departed_pipes(still_showing: Any) -> None:
    for lefts in [-90, 190, 470], [-30, 250], [-370, -90, 190], [-90], []:
        pipes = [Pipe(left) for left in lefts]
        given = list(pipes)
        kept = expect_answer(still_showing, given)
        showing = [pipe for pipe in pipes if not pipe.offScreen()]
        if kept != showing:
            advice, mistake = "Keep each pipe for which offScreen() is False.", "wrong-pipes"
            if len(lefts) == 3 and lefts[1] < 0 and kept == pipes[1:]:
                advice = (
                    "Removing from a list while looping over it skips an item. Build a new one."
                )
                mistake = "removed-while-looping"
            message = f"still_showing({pipes}) returned {kept!r}. Expected {showing}."
            raise NotYet(message, advice, mistake=mistake)


@sweep.part("leaves the old list alone", needs=["keeps the pipes that are showing"])
def builds_a_new_list(still_showing: Any) -> None:
    pipes = [Pipe(-90), Pipe(190)]
    call(still_showing, pipes)
    if len(pipes) != 2:
        raise NotYet(
            "still_showing changed the list that it was given.",
            advice="The game compares the old list with the new to score. Append to a new list.",
            mistake="list-changed",
        )


@spacing.part("waits until the newest has travelled 280")
def watches_the_newest_pipe(needs_pipe: Any) -> None:
    travelled = "The newest pipe has travelled width - getLeftX(). Is that 280 or more?"
    for lefts, width, right, mistake, advice in (
        ([790], 800, False, "wrong-distance", travelled),
        ([521], 800, False, "wrong-distance", travelled),
        ([520], 800, True, "wrong-distance", travelled),
        ([140, 420, 700], 800, False, "oldest-pipe", "The newest pipe is the last: pipes[-1]."),
        ([230, 510], 800, True, "wrong-distance", travelled),
        ([300], 400, False, "fixed-size", "Use width in place of 800."),
    ):
        pipes, mistakes = [Pipe(left) for left in lefts], {mistake: (not right, advice)}
        expect(needs_pipe, pipes, width, returns=right, advice=advice, mistakes=mistakes)


@spacing.part("wants a pipe when there is none")
def starts_an_empty_list(needs_pipe: Any) -> None:
    advice = (
        "An empty list has no newest pipe. Deal with it first: if len(pipes) == 0, return True."
    )
    try:
        expect(needs_pipe, [], 800, returns=True, advice=advice)
    except IndexError:
        message = "needs_pipe([], 800) looked for a pipe in an empty list."
        raise NotYet(message, advice, mistake="empty-list") from None


@levels.part("level_for")
def rises_every_five_points(level_for: Any, speed_for: Any) -> None:
    cases = {(0,): 1, (4,): 1, (5,): 2, (14,): 3, (50,): 11}
    mistakes = {
        "true-division": (lambda score: 1 + score / 5, "Divide with //, which drops the fraction."),
        "from-zero": (lambda score: score // 5, "The first level is 1, not 0."),
    }
    expect_cases(level_for, cases, "Start at 1, and add 1 for every whole 5 points.", mistakes)


@levels.part("speed_for")
def speeds_up_to_a_limit(level_for: Any, speed_for: Any) -> None:
    cases = {(1,): 2, (2,): 2.25, (5,): 3, (9,): 4, (20,): 4}
    mistakes = {
        "no-limit": (lambda level: 1.75 + level / 4, "Use min to stop the speed at 4."),
        "off-by-one": (lambda level: min(4, 2 + level / 4), "Level 1 adds nothing: use level - 1."),
    }
    expect_cases(speed_for, cases, "Start at 2, add 0.25 a level, and stop at 4.", mistakes)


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
                advice="Move every shape in self.parts by dx and self.dy.",
                picture=win,
                mistake="wrong-step",
            )


@drift.part("turns round at the margins", needs=["moves across and drifts"])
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
                    advice="Move both first. Change self.dy after the for loop, not inside it.",
                    picture=win,
                    mistake="gap-changes",
                )
            if top < 48 or bottom > height - 48:
                raise NotYet(
                    f"In a window {height} high, the gap drifted until it ran from y = {top:g} "
                    f"to {bottom:g}. It should stay between 50 and {height - 50}.",
                    advice="After each move, compare self.getTopY() with 50, and self.getBottomY() "
                    "with self.height - 50. To turn round, set self.dy, not plain dy.",
                    picture=win,
                    mistake="never-turns",
                )
        steps = [after - before for before, after in pairwise(tops)]
        turns = sum(before * after <= 0 for before, after in pairwise(steps))
        if min(tops) > 53 or max(tops) < height - 203 or turns > 20:
            raise NotYet(
                f"The top of the gap stayed between y = {min(tops):g} and {max(tops):g}, turning "
                f"{turns} times. It should sweep smoothly from 50 to {height - 200} and back.",
                advice="Set self.dy to 0.5 only at the top margin, and -0.5 only at the bottom.",
                picture=win,
                mistake="stuck",
            )
        if odd := [abs(step) for step in steps if not same(abs(step), 0.5)]:
            message = f"At or after a turn, the gap drifted {odd[0]:g} in one move. Expected 0.5."
            raise NotYet(message, "Set self.dy to 0.5 or -0.5.", mistake="wrong-step")
        if not (same(min(tops), 50) and same(max(tops) + gap, height - 50)):
            raise NotYet(
                f"The gap turned round with its top at y = {min(tops):g}, and with its bottom at "
                f"{max(tops) + gap:g}. Expected 50 and {height - 50}.",
                advice="Reaching a margin exactly counts: use <= 50 and >= self.height - 50.",
                mistake="wrong-turn",
            )
