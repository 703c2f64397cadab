import math

import pytest

from kit.games.pool.rules import Game
from kit.games.pool.view import to_window
from tests.browser.lab import PRELUDE, until

BALLS = {0: (624, 268), 3: (680, 310), 4: (100, 300), 8: (100, 100), 9: (300, 350)}
# The finished game from its menu, on a table with an easy pot. It prints what it shows and does.
STAGED = f"""
from kit.games import pool
from kit.games.layer import Caption

class Staged(pool.rules.Game):
    def __init__(self, seed):
        global game
        super().__init__(seed)
        self.balls, self.shots, self.strokes, game = {BALLS}, 1, [], self

    def shoot(self, *stroke):
        self.strokes.append(stroke)
        return super().shoot(*stroke)

def say(self, words, color=None, say=Caption.say):
    if words and words != self.texts[-1].getText() and not str(words).startswith("Power"):
        print(f"[{{words}}]")
    say(self, words, color)

pool.app.Game, Caption.say = Staged, say
play(pool.main)
"""


@pytest.mark.parametrize("width", [1280, 700], ids=["full size", "shrunk to fit"])
def test_a_pot_a_scratch_and_ball_in_hand_with_the_mouse(make_lab, width):
    lab = make_lab(viewport={"width": width, "height": 1900}).new(PRELUDE + STAGED)
    lab.play(0)
    lab.hearing(0)
    assert (lab.canvas(0).bounding_box()["width"] < 800) == (width == 700)

    def shown(words):
        until(lambda: f"[{words}]" in lab.output(0), what=words)

    lab.click(0, 450, 351)  # Freeplay
    lab.cell(0).locator(".kit-window input[type=text]:focus").wait_for()
    lab.keyboard.type("Ada\nBo\n")
    shown("Ada")
    lab.click(0, *to_window((684, 313)))
    shown("Ada: Solids")
    lab.click(0, *to_window((800, 400)))  # straight after it
    shown("Bo: Stripes (Place Cue Ball)")
    lab.click(0, *to_window((300, 150)))
    shown("Bo: Stripes")
    lab.click(0, 750, 19)  # Quit
    until(lambda: (lab.pixels(0)[338, 303] == (255, 207, 63)).all(), what="the question")
    lab.click(0, 529, 338)  # Leave
    lab.status(0, "finished")

    live = lab.evaluate("list(game.balls.items())")
    assert math.dist(dict(live)[0], (300, 150)) < 3
    unseen = Game(None)
    unseen.balls, unseen.shots = BALLS, 1
    assert [unseen.shoot(*stroke).potted for stroke in lab.evaluate("game.strokes")] == [[3], [0]]
    assert [[n, list(at)] for n, at in unseen.balls.items()] == live[1:]
