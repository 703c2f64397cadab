"""The steps that write the score and GAME OVER in the window."""

import re
from typing import Any

from kit.checks import NotYet, Step, advise, call
from kit.checks.flappy.score_reading import expect_clear_of_game_over
from kit.checks.helpers.boxes import writing
from kit.checks.helpers.shapes import drawn, pair, sky
from kit.graphics import GraphWin, Point, Rectangle, Text

scoreboard = Step(
    "flappy.scoreboard",
    "The score",
    ["Scoreboard"],
    methods=["__init__", "show"],
    saves="my_scoreboard",
)
game_over = Step(
    "flappy.game_over", "GAME OVER", takes=["game_over"], in_order=True, saves="my_game_over"
)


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
            advice="It should be near the middle of a window of any size.",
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
        expect_number(win, score, f"show({score})", "It should show the latest score.")
        if len(win.items) > labels:
            message = f"show({score}) drew new text on top of the old."
            advice = "Keep one Text in self, and change its words with setText."
            raise NotYet(message, advice, win, "text-piles-up")
    pipe = Rectangle(Point(0, 0), Point(800, 600)).draw(win)
    call(board.show, 13)
    if win.items[-1] is pipe:
        advise(
            "show does not bring the score to the front, so a new pipe can hide it."
            " undraw() the text, and then draw it again."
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
            advice = "Its size should be from 24 to 36."
            raise NotYet("GAME OVER is too small.", advice, picture=win, mistake="too-small")
        expect_central(win, "GAME OVER")


@game_over.part("shows the final score")
def shows_the_score(game_over: Any) -> None:
    for score, width in (7, 800), (12, 1400):
        win = sky(width, 600)
        call(game_over, win, score)
        advice = "A Text in the window should show the score that game_over was given."
        expect_number(win, score, f"game_over(win, {score})", advice)
        expect_clear_of_game_over(win)
        expect_central(win, str(score))
