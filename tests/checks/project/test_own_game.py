import textwrap

import pytest

from kit import check
from kit.checks.project.own_game import _differ
from kit.checks.project.playing import Player, Playing
from tests.checks.support import define

START = """
import random, sys, time
from kit.graphics import *
lives = 3
def main():
    global lives
    win = GraphWin("Game", 300, 300)
    ball = Circle(Point(150, 150), 10).draw(win)
    label = Text(Point(150, 20), "").draw(win)
"""
STEER = """
    if win.isKeyDown("Left"):
        ball.move(-1, 0)
    time.sleep(0.5)
"""
RIGHT = {
    "a five-minute timer": f"end = time.time() + 300\nwhile time.time() < end:{STEER}",
    "a quit key": f"while win.checkKey() != 'x':{STEER}",
    "exit": f"while True:{STEER}    if win.checkKey() == 'Escape': sys.exit()",
    "a global that runs down": "while lives:\n    win.getKey(); lives -= 1; label.setText(lives)",
    "a long way to win": "for n in range(500):\n    win.getMouse(); label.setText(n)",
    "a small target": """
        while lives:
            click = win.checkMouse()
            if click and abs(click.x - ball.getCenter().x) + abs(click.y - ball.getCenter().y) < 3:
                lives -= 1
                ball.moveTo(random.randrange(300), random.randrange(300))
            time.sleep(0.02)""",
    "the pointer": """
        for tick in range(100):
            if pointer := win.getPointer():
                ball.moveTo(pointer.x, 150)
            update(30)""",
    "a number to guess": """
        secret = random.randint(1, 100)
        while (guess := int(input("Guess? "))) != secret:
            print("Higher" if guess < secret else "Lower")""",
    "words": """
        while input("Go north or south? ") != "north":
            print("A wall.")""",
    "a box to type in": """
        box = Entry(Point(150, 200), 10).draw(win)
        label.setText("Type banana")
        while box.getText() != "banana":
            win.getKey()
        label.setText("Good")""",
    "a start screen and play again": """
        while True:
            label.setText("Click to start")
            win.getMouse()
            for tick in range(50):
                ball.move(win.checkKey() == "Up", 1)
                time.sleep(0.02)
            label.setText("Again? y or n")
            if win.getKey() == "n":
                return""",
    "rounds for ever": """
        while True:
            label.setText("Press a key")
            win.getKey()
            label.setText("Game over!")
            time.sleep(1)""",
    "bound keys": """
        win.bind_all("<Left>", lambda event: ball.move(-5, 0))
        win.bind_all("<Escape>", lambda event: win.close())
        win.mainloop()""",
}
LOCK = """
    typed = ""
    while not typed.endswith("sesame"):
        typed += win.getKey()
        label.setText(typed[-6:])"""
EVERY_MOVE = """
    while win.getKey() != "F5": pass
    while ball.getCenter().x < 240:
        ball.move(win.isKeyDown("F6"), 0)
        time.sleep(0.02)
    while (click := win.getMouse()).x != 7 or click.y != 9: pass
    box = Entry(Point(150, 200), 10).draw(win)
    while box.getText() != "open door": win.getKey()
    while input() != "xyzzy": pass"""


def checked(body, moves=None):
    source = START + textwrap.indent(textwrap.dedent(body), "    ")
    return check("project.game", define(source, "main"), moves or [])


def failures(result):
    return [(part.label, part.mistake) for part in result.parts if part.status == "failed"]


@pytest.mark.parametrize("kind", RIGHT)
def test_very_different_games_pass(kind):
    result = checked(RIGHT[kind])
    assert result.status == "passed", result.message


@pytest.mark.parametrize(
    ("body", "moves"),
    [
        (LOCK, ["sesame"]),
        (EVERY_MOVE, ["F5", 1, ("F6", 2), (7, 9), "open door", "Enter", "xyzzy"]),
    ],
)
def test_it_asks_how_to_end_a_game_that_it_cannot_and_follows_the_answer(body, moves):
    result = checked(body)
    assert ("can end", "cannot-tell") in failures(result)
    assert "HOW_TO_END" in result.message
    assert checked(body, moves).status == "passed"


@pytest.mark.parametrize(
    ("body", "label"),
    [
        ("win.getMouse()", "answers input"),
        (
            "for n in range(99):\n    win.checkKey(); ball.move(random.random(), 0); update(30)",
            "answers input",
        ),
        (f"while win.isOpen():{STEER}", "can end"),
        (f"label.setText('You win at the edge')\nwhile True:{STEER}", "can end"),
    ],
)
def test_a_game_that_lacks_one_thing_fails_only_that(body, label):
    assert failures(checked(body)) == [(label, "cannot-tell")]


@pytest.mark.parametrize(
    ("printed", "sounds", "differs"),
    [("ab", ["coin"], False), ("", [], False), ("ax", ["coin"], True), ("ab", ["hit"], True)],
)
def test_a_game_that_was_cut_short_differs_only_in_what_it_got_to(printed, sounds, differs):
    whole, short = Playing(Player(), 1, 1), Playing(Player(), 1, 1)
    whole.output.write("abc")
    whole.pictures, whole.sounds = [1, 2], ["coin", "win"]
    short.output.write(printed)
    short.pictures, short.sounds = [1], sounds
    assert _differ(whole, short)
    short.was_cut_short = True
    assert _differ(whole, short) == _differ(short, whole) == differs


@pytest.mark.parametrize("pause", ["", "update(30)", "time.sleep(0.01)"])
def test_a_game_that_is_over_at_once_is_told_to_pause(pause):
    result = checked(f"for n in range(99):\n    ball.move(1, 0)\n    {pause}")
    assert failures(result) == [("answers input", "cannot-tell")]
    assert ("without ever pausing" in result.message) == (not pause)


def test_a_game_must_show_something():
    assert failures(check("project.game", lambda: None, [])) == [("runs", "shows-nothing")]


@pytest.mark.parametrize(("line", "words"), [("bal.move(1, 0)", "bal"), ("[][0]", "[][0]")])
def test_an_error_after_a_key_is_shown_at_its_line(line, words):
    runs = checked(f"win.getKey()\n{line}").parts[0]
    assert runs.status == "failed"
    assert words in runs.code


def test_an_error_from_senseless_typing_is_only_a_note():
    result = checked(RIGHT["a number to guess"])
    assert result.status == "passed"
    assert "ValueError" in result.message


@pytest.mark.parametrize("moves", ["q", [None], [("Lefty", 2)], [-1]])
def test_a_bad_move_is_explained(moves):
    assert "A move is a key" in checked(LOCK, moves).message
