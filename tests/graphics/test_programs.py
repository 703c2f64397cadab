"""Whole programs, written as courses write them."""

import re

import pytest

from kit.screens.headless import UNSEEN, Headless
from kit.screens.script import click, press, write
from tests.graphics.support import BLACK, RED, ROOT, WHITE, pixel, run_script

BUTTON = """
from graphics import *

class Button:
    def __init__(self, win, corner, label):
        self.box = Rectangle(corner, Point(corner.getX() + 60, corner.getY() + 30))
        self.box.setFill("lightgray")
        self.box.draw(win)
        Text(self.box.getCenter(), label).draw(win)

    def holds(self, p):
        low, high = self.box.getP1(), self.box.getP2()
        return low.x <= p.x <= high.x and low.y <= p.y <= high.y
"""
COUNTER = """
import kit.graphics.alias
from graphics import *
from button import Button
from kit.screens.headless import Headless
from kit.screens.script import click

with Headless([click(1, 20, 20), click(2, 190, 190), click(3, 20, 20), click(4, 110, 20)]):
    win = GraphWin()
    add, done = Button(win, Point(10, 10), "Add"), Button(win, Point(100, 10), "Done")
    count = 0
    while not done.holds(p := win.getMouse()):
        count += add.holds(p)
    print(count)
"""


def run(source, *script):
    names = {}
    with Headless(script) as screen:
        exec(compile("from kit.graphics import *\n" + source, "program.py", "exec"), names)
    assert not screen.timed_out
    return names


def test_the_alias_runs_a_helper_file_untouched(tmp_path):
    (tmp_path / "button.py").write_text(BUTTON, encoding="utf-8")
    (tmp_path / "graphics.py").write_text("raise SystemExit(1)", encoding="utf-8")
    assert run_script(tmp_path, COUNTER) == "2\n"


def test_a_helper_files_own_sleep_is_virtual(tmp_path):
    (tmp_path / "pauses.py").write_text("from time import sleep\nnap = lambda: sleep(0.5)", "utf-8")
    source = """
import pauses, time
from kit.screens.headless import Headless
with Headless() as screen:
    pauses.nap()
print(screen.now, pauses.sleep is time.sleep)
"""
    assert run_script(tmp_path, source) == "0.5 True\n"


def test_without_the_alias_a_real_graphics_file_is_not_hidden(tmp_path):
    (tmp_path / "graphics.py").write_text("print('real')", encoding="utf-8")
    assert run_script(tmp_path, "import kit.graphics\nimport graphics") == "real\n"


def test_a_plain_script_says_that_it_is_unseen_and_gets_time_back(tmp_path):
    source = """
from time import sleep
from kit.graphics import *
real = sleep
win = GraphWin()
for _ in range(50):
    sleep(1)
win.getMouse()
win.saveGif("game.gif")
win.close()
print(type(sleep).__name__, time.sleep is real)
"""
    assert run_script(tmp_path, source) == f"{UNSEEN}\nbuiltin_function_or_method True\n"
    assert (tmp_path / "game.gif").read_bytes().startswith(b"GIF")


def test_a_plain_script_that_never_ends_is_stopped(tmp_path):
    source = "from kit.graphics import *\nwin = GraphWin()\nwhile True: time.sleep(0.1)"
    assert "stopped after a minute" in run_script(tmp_path, source)


def test_a_plot_with_an_asymptote():
    win = run("""
win = GraphWin("1/x", 201, 201)
win.setBackground("white")
win.setCoords(-10, -10, 10, 10)
Line(Point(-10, 0), Point(10, 0)).draw(win).setArrow("last")
xs = [1e-9] + [n / 10 for n in range(1, 101)]
for a, b in zip(xs, xs[1:]):
    piece = Line(Point(a, 1 / a), Point(b, 1 / b))
    piece.setFill("red")
    piece.setWidth(3)
    piece.draw(win)
""")["win"]
    assert [pixel(win, *at) for at in [(50, 100), (120, 95), (101, 0), (150, 50)]] == [
        BLACK,
        RED,
        RED,
        WHITE,
    ]


def test_a_form_that_converts_what_was_typed():
    source = """
win = GraphWin("Miles", 300, 200)
win.setCoords(0, 0, 3, 2)
miles = Entry(Point(2, 1.5), 6)
miles.setText("0")
miles.draw(win)
answer = Text(Point(2, 0.5), "").draw(win)
win.getMouse()
answer.setText(round(float(miles.getText()) * 1.609, 1))
win.getMouse()
win.close()
"""
    assert run(source, write(1, "26.2"), click(2, 5, 5))["answer"].getText() == 42.2


def test_a_ball_that_is_a_circle_with_a_mind_of_its_own():
    names = run("""
class Ball(Circle):
    def __init__(self, center):
        Circle.__init__(self, center, 5)
        self._center, self._angle, self.dx, self.color = center, 45, 10, "red"
        self.setFill(self.color)

    def getX(self):
        return self.getCenter().getX()

    def move(self):
        if not 10 <= self.getX() + self.dx <= 190:
            self.dx = -self.dx
        super().move(self.dx, 0)

win = GraphWin("Bounce", 200, 100, autoflush=False)
ball = Ball(Point(100, 50)).draw(win)
for _ in range(12):
    ball.move()
    update(30)
""")
    assert names["ball"].getX() == 160 and pixel(names["win"], 160, 50) == RED


def test_a_game_driven_by_bind_after_and_mainloop():
    source = """
win = GraphWin()
ship = Circle(Point(20, 100), 5).draw(win)
speed = 0

def go(event):
    global speed
    speed = 10

def tick():
    ship.move(speed, 0)
    win.after(100, tick)

win.bind("<Right>", go)
win.bind("<Escape>", lambda event: win.close())
tick()
win.mainloop()
"""
    assert run(source, press(0.55, "Right"), press(1.05, "Escape"))["ship"].getCenter().x == 70


PAGE = (ROOT / "docs" / "graphics.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)


@pytest.mark.parametrize("number", range(len(EXAMPLES)))
def test_the_reference_pages_examples_print_what_they_say(number, tmp_path):
    printed = run_script(tmp_path, EXAMPLES[number]).removeprefix(UNSEEN + "\n")
    assert printed.splitlines() == re.findall(r"print\(.*\)  # (.*)", EXAMPLES[number])
