"""What the live window offers: the same pixels as headless, text boxes, touch and rewind."""

import base64
import io

import nbformat
import numpy as np
import pytest
from PIL import Image

from tests.browser.lab import PRELUDE, until

RED, BLUE = (255, 0, 0), (0, 0, 255)
SAMPLER = """
import random, numpy as np
chance = random.Random(3)
def color(): return color_rgb(*(chance.randrange(256) for _ in range(3)))
def spot(): return Point(chance.uniform(0, 400), chance.uniform(0, 300))
win = GraphWin("Sampler", 400, 300)
win.setBackground("light blue")
shapes = []
for kind in ("circle", "box", "circle", "oval", "polygon"):
    for n in range(25):
        p = spot(); q = Point(p.x + chance.uniform(-50, 50), p.y + chance.uniform(-50, 50))
        shape = {"circle": Circle(p, chance.uniform(8, 30)), "box": Rectangle(p, q),
                 "oval": Oval(p, q), "polygon": Polygon(p, q, Point(p.x, q.y + 20))}[kind]
        shape.setFill(color() if n != 12 else ""); shape.setOutline(color()); shape.setWidth(n % 4)
        if n == 20: shape.setOpacity(0.5); shape.setRotation(30)
        shapes.append(shape.draw(win))
line = Line(Point(20, 280), Point(380, 20)).draw(win); line.setWidth(5); line.setArrow("both")
Swarm(np.array([[x, 150] for x in range(20, 400, 40)]), 12, [255, 255, 0, 160]).draw(win)
sprite = Sprite(Point(200, 60), np.full((30, 70, 3), (200, 0, 200))).draw(win)
sprite.setRotation(20)
image = Image(Point(60, 60), 40, 40).draw(win)
for n in range(1600):
    image.setPixel(n % 40, n // 40, "navy"); win.plot(300 + n % 40, 240 + n // 40, "red")
label = Text(Point(200, 240), "Hi").draw(win); label.setPixelSize(70); label.setStyle("bold")
crowd = [Circle(Point(20 + 6 * n, 200), 9).draw(win) for n in range(60)]
for shape in crowd: shape.setFill(color()); shape.setWidth(0)
for tick in range(50):  # long enough for still layers to form, and then to be disturbed
    (sprite if tick < 45 else shapes[30]).move(0.5, 0); update(100)
for tick in range(45):  # and for a crowd to form
    for shape in crowd: shape.move(0, -1)
    update(100)
win.save("headless.png")
"""


def differing(live, headless):
    """The share of pixels that differ, leaving out edges and thin outlines."""
    wrong = np.abs(live - headless).max(axis=2) > 40
    return np.lib.stride_tricks.sliding_window_view(wrong, (3, 3)).all(axis=(2, 3)).mean()


def test_live_pixels_match_headless_ones(notebook):
    notebook.run(0, SAMPLER)
    headless = np.asarray(Image.open(notebook.server.home / "headless.png")).astype(int)
    until(lambda: differing(notebook.pixels(0), headless) < 0.0001, what="the same picture")
    assert np.abs(notebook.pixels(0) - headless).mean() < 4


def test_an_entry_takes_typing_while_the_cell_runs(notebook):
    code = """
win = GraphWin("Form", 300, 100)
name = Entry(Point(150, 50), 20).draw(win)
name.setText("a")
while win.getKey() != "Return": pass
print(repr(name.getText()))
name.setText("done")
"""
    box = notebook.start(0, code).get_by_label("Text box")
    notebook.hearing(0)
    until(lambda: box.input_value() == "a")
    notebook.keyboard.type("dd <é> x")
    notebook.keyboard.press("Enter")
    assert "'add <é> x'" in notebook.finish(0)
    until(lambda: box.input_value() == "done")
    box.fill("later")
    assert "later" in notebook.run(1, "name.getText()")


def test_two_windows_take_their_own_clicks_and_the_pointer_is_followed(notebook):
    code = """
left, right = GraphWin("Left", 100, 80), GraphWin("Right", 200, 100)
right.setCoords(0, 0, 199, 99)
print("left", left.getMouse().getX() // 10)
dot = Circle(Point(0, 0), 8).draw(right); dot.setFill("red")
while not right.checkMouse():
    if at := right.getPointer(): dot.moveTo(at.x, at.y)
    update(60)
"""
    notebook.start(0, code)
    notebook.pixels(0, 1)
    notebook.canvas(0, 0).click(position={"x": 35, "y": 20})
    notebook.point_at(0, 150, 30)
    until(lambda: notebook.find(0, RED) == pytest.approx((150, 30), abs=2))
    notebook.click(0, 150, 30)
    assert "left 3" in notebook.finish(0)


CRASH = """
def main():
    win = GraphWin("Crash", 300, 100)
    ball = Circle(Point(20, 50), 10).draw(win); ball.setFill("red")
    win.getKey()
    for tick in range(20):
        ball.move(10, 0); time.sleep(0.05)
    1 / 0
play(main)
"""


def test_rewind_steps_back_through_a_game_that_raised_and_saves_a_gif(notebook):
    cell = notebook.play(0, CRASH)
    notebook.hearing(0)
    notebook.keyboard.press("ArrowUp")
    notebook.status(0, "failed")
    until(lambda: notebook.find(0, RED) == pytest.approx((220, 50), abs=1))
    cell.get_by_label("One frame back").click(click_count=2)  # the error is a moment of its own
    until(lambda: notebook.find(0, RED)[0] < 215)
    cell.get_by_label("Rewind").fill("0")
    until(lambda: notebook.find(0, RED) == pytest.approx((20, 50), abs=1))
    for _ in range(3):
        if not cell.locator("kbd").count():
            cell.get_by_label("One frame on").click()
    assert cell.locator("kbd").inner_text() == "Up"
    cell.get_by_role("button", name="Save GIF").click()
    cell.get_by_text("Saved as replay-1.gif").wait_for()
    with Image.open(notebook.server.home / "replay-1.gif") as gif:
        assert (gif.size, gif.n_frames > 5) == ((300, 100), True)


def test_the_saved_notebook_keeps_each_last_picture(notebook):
    notebook.run(0, "win = GraphWin('Plain', 50, 40); win.setBackground('red')")
    notebook.play(1, "play(lambda: GraphWin('Played', 50, 40).setBackground('blue'))")
    notebook.status(1, "finished")
    notebook.panel("await panel.context.save()")
    saved = nbformat.read(notebook.server.home / notebook.path, 4)
    for cell, color in zip(saved.cells, (RED, BLUE), strict=False):
        (png,) = (each.data["image/png"] for each in cell.outputs if "image/png" in each.data)
        assert Image.open(io.BytesIO(base64.b64decode(png))).getpixel((25, 20)) == color
    # The first window has given up its widgets, and gets new ones when it is used again.
    assert notebook.cell(0).locator("img").is_visible()
    assert not notebook.cell(1).locator("img").is_visible()
    notebook.run(2, "win.setBackground('blue')")
    until(lambda: notebook.find(0, BLUE))


def test_a_phone_gets_a_sharp_window_that_fits_and_takes_touches(make_lab):
    lab = make_lab(viewport={"width": 420, "height": 800}, device_scale_factor=2, has_touch=True)
    code = """
win = GraphWin("Wide", 800, 400)
Rectangle(Point(100, 100), Point(200, 200)).draw(win).setFill("red")
at = win.getMouse()
print(round(at.x, -2), round(at.y, -2), win.getKey())
"""
    lab.new(PRELUDE + code)
    cell = lab.start(0)
    assert lab.pixels(0).shape == (800, 1600, 3)
    until(lambda: lab.find(0, RED) == pytest.approx((300, 300), abs=1))
    box = lab.canvas(0).bounding_box()
    assert box["x"] + box["width"] <= 420
    assert box["width"] == pytest.approx(2 * box["height"], abs=2)
    lab.canvas(0).tap(position={"x": box["width"] * 0.75, "y": box["height"] / 2})
    cell.get_by_label("ArrowLeft").tap()
    assert "600.0 200.0 Left" in lab.finish(0)


def test_a_kernel_that_the_kit_does_not_know_says_so(lab):
    lab.new(PRELUDE + "get_ipython().kernel.shell_stream = None\nGraphWin().getKey()")
    assert "cannot hear the keyboard" in lab.run(0)


def test_the_server_extension_is_on_and_kernels_connect_through_it(lab):
    notebook = lab.new("")  # Closing the tabs above ended every kernel, the shared tab's too.
    log = (notebook.server.folder / "server.log").read_text(encoding="utf-8")
    assert "kit.server | extension was successfully loaded" in log
    assert notebook.evaluate("6 * 7") == 42
