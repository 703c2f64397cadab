"""The viewer on a small laptop: variables, plots, shapes, errors and stepping."""

import pytest

from tests.browser.lab import until

RED = (255, 0, 0)
FLIGHT = """
GRAVITY = 0.5
class Bird:
    def __init__(self, win):
        self.body = Circle(Point(100, 200), 15).draw(win); self.body.setFill("red")
        self.name = "<b>Tweety</b>"
    def move(self, dy):
        self.body.move(0, dy)
def main():
    win = GraphWin("Flappy", WIDTH, 600); win.setBackground("sky blue")
    bird, dy = Bird(win), 0
    pipes = [Rectangle(Point(300, 0), Point(350, 200)).draw(win)]
    win.getKey()
    for tick in range(40):
        dy = -4 if win.checkKey() == "Up" or tick % 16 == 15 else dy + GRAVITY
        bird.move(dy); pipes[0].move(-2, 0)
        print("<i>tick</i>", tick)
        time.sleep(0.01)
    bird.move(dy / (tick - 39))
"""


def fly(lab, width):
    lab.run(0, FLIGHT.replace("WIDTH", str(width)))
    lab.play(1, "play(main)")
    lab.hearing(1)
    lab.keyboard.press("ArrowUp")
    viewer = lab.cell(1).locator(".kit-viewer")
    viewer.get_by_text("ZeroDivisionError").wait_for()
    return viewer


def row(viewer, name):
    return viewer.locator(f".kit-row:has(.kit-row-name:text-is('{name}'))")


def shows_value(viewer, name, text):
    until(lambda: row(viewer, name).locator(".kit-row-value").inner_text() == text, what=name)


def is_beside(lab, viewer):
    window = lab.cell(1).locator(".kit-window")
    level = abs(window.bounding_box()["y"] - viewer.bounding_box()["y"]) < 1
    return level and lab.shows(window) and lab.shows(viewer)


def test_a_game_that_raised_is_scrubbed_plotted_and_picked_apart(laptop):
    viewer = fly(laptop, 400)
    assert "bird.move(dy / (tick - 39))" in viewer.locator("[aria-current]").inner_text()
    assert "tick = 39" in viewer.locator(".kit-values code").all_inner_texts()
    until(lambda: is_beside(laptop, viewer))
    laptop.photograph("viewer-error")

    slider = viewer.get_by_label("Rewind")
    slider.fill(str(int(slider.input_value()) - 36))
    shows_value(viewer, "tick", "4")
    shows_value(viewer, "GRAVITY", "0.5")
    shows_value(viewer, "name", "'<b>Tweety</b>'")
    assert row(viewer, "dy").inner_text().split() == ["dy", "2.5", "was", "2.0"]
    assert "kit-changed" not in row(viewer, "GRAVITY").get_attribute("class")
    assert viewer.locator(".kit-frame-printed").inner_text() == "<i>tick</i> 4"

    row(viewer, "dy").click()
    viewer.get_by_role("img", name="dy over time, between -4 and 7.5").wait_for()
    viewer.get_by_text("dy = 2.5").wait_for()
    laptop.click(1, 100, 207)
    viewer.get_by_text("bird.body (Circle) was last moved at line 7, in Bird.move.").wait_for()
    assert is_beside(laptop, viewer)
    laptop.photograph("viewer-plot")


def test_the_viewer_works_by_keyboard_beside_a_wide_window_in_the_dark(laptop):
    laptop.command("filebrowser:toggle-main")
    viewer = fly(laptop, 800)
    until(lambda: is_beside(laptop, viewer))
    press, cells = laptop.keyboard.press, laptop.sources()
    viewer.get_by_label("Rewind").focus()
    for key in ["Shift+ArrowLeft"] * 3 + ["ArrowLeft", "ArrowLeft", "d", "d"]:
        press(key)
    shows_value(viewer, "tick", "8")
    for key in ("Tab", "Tab", "Tab", "ArrowDown", "Enter", "ArrowRight"):
        press(key)
    viewer.get_by_text("tick = 9").wait_for()
    previous = viewer.get_by_label("Previous shape")
    until(lambda: press("Tab") or previous.evaluate("node => node === document.activeElement"))
    press("Enter")
    viewer.get_by_text("pipes[0] (Rectangle) was last moved at line 15, in main.").wait_for()
    assert laptop.sources() == cells

    theme = "name => jupyterapp.commands.execute('apputils:change-theme', {theme: name})"
    laptop.page.evaluate(theme, "JupyterLab Dark")
    colors = "node => ['color', 'backgroundColor'].map(each => getComputedStyle(node)[each])"
    until(lambda: viewer.evaluate(colors) == ["rgba(255, 255, 255, 0.87)", "rgb(33, 33, 33)"])
    laptop.page.locator("#jupyterlab-splash").wait_for(state="detached")
    laptop.photograph("viewer-dark")
    laptop.page.evaluate(theme, "JupyterLab Light")
    laptop.command("filebrowser:toggle-main")
    laptop.page.locator("#jupyterlab-splash").wait_for(state="detached")


def test_a_plain_cell_that_raises_before_its_first_frame_shows_the_line(laptop):
    laptop.run(1, "win = GraphWin('Early', 200, 100)\nsides = [3, 4]\nwin.close()\nsides[2]")
    viewer = laptop.cell(1).locator(".kit-viewer")
    viewer.get_by_text("IndexError: list index out of range").wait_for()
    assert viewer.locator(".kit-values").inner_text() == "sides = [3, 4]"
    laptop.photograph("viewer-plain")


SHOWN = """
from kit import screens
from kit.screens.headless import Headless
from kit.screens.recording.model import Moment, Recording
from kit.screens.recording.showing import Showing
from kit.screens.recording.snapshot import VariableReader
def roll(speed):
    with Headless(variables=True) as screen:
        ball = Circle(Point(20, 50), 10).draw(GraphWin("Roll", 300, 100)); ball.setFill("red")
        for tick in range(10):
            ball.move(speed, 0); time.sleep(0.01)
    return screen.recorded()
def double(n):
    yield Moment(0, None, scopes=VariableReader().snapshot().scopes[:1])
    n *= 2
    yield Moment(1, None, scopes=VariableReader().snapshot().scopes[:1])
screens.watched().show(Showing(roll(10), 4, "They part here.", True, roll(20).moments))
screens.watched().show(lambda: Showing(Recording.of("double", double(4)), 0), button="Step")
"""


def test_any_recording_is_played_with_its_ghost_or_stepped_through(laptop):
    laptop.run(1, SHOWN)
    cell = laptop.cell(1)
    cell.get_by_text("They part here.", exact=True).wait_for()
    until(lambda: laptop.find(1, RED, 0) == pytest.approx((70, 50), abs=2))
    red, green, _ = laptop.pixels(1, 0)[45, 120]
    assert red > 220 and 100 < green < 160
    cell.get_by_role("button", name="Step", exact=True).press("Enter")
    stepper = cell.locator(".kit-stepping")
    shows_value(stepper, "n", "4")
    laptop.keyboard.press("ArrowRight")
    shows_value(stepper, "n", "8")
    assert stepper.locator("[aria-current]").inner_text().startswith("15")
    laptop.photograph("viewer-steps")
