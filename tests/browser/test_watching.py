"""A failed check is stepped through or watched, on a small laptop and by keyboard."""

import json

from kit.stuck import reading
from tests.browser.lab import until

WRONG = """
def overlap(low, high, other_low, other_high):
    print("comparing", low, other_low)
    starts_inside = other_low < low < other_high
    return starts_inside
def draw_ball(win, x, y):
    return Circle(Point(y, x), 15).draw(win)
"""
GAME = """
def fly(win, ball):
    while ball.getCenter().getX() < win.getWidth():
        key = win.checkKey()
        ball.move(1, 0)
        time.sleep(0.01)
"""
# ipycanvas keeps one manager for good.
WIDGETS = """sum(type(each).__name__ != "_CanvasManager"
    for each in __import__("ipywidgets").widgets.widget._instances.values())"""
THEME = "name => window.jupyterapp.commands.execute('apputils:change-theme', {theme: name})"


def open_by_keyboard(lab, words):
    lab.cell(1).get_by_role("button", name=words).focus()
    lab.keyboard.press("Enter")
    viewer = lab.cell(1).locator(".kit-viewer")
    viewer.locator("[aria-current]").wait_for()
    return viewer


def test_a_failed_check_is_stepped_through_or_watched_and_leaves_only_its_checklist(laptop):
    laptop.run(0, "import time\nfrom kit import check" + WRONG + GAME)
    widgets = laptop.evaluate(WIDGETS)
    laptop.run(1, 'check("flappy.overlap", overlap)')
    laptop.photograph("watch-button")
    viewer = open_by_keyboard(laptop, "Step through it")
    assert 'print("comparing"' in viewer.locator("[aria-current]").inner_text()
    laptop.keyboard.press("ArrowRight")
    viewer.locator(".kit-frame-printed").get_by_text("comparing").wait_for()
    laptop.keyboard.press("End")
    viewer.get_by_text("(returned)").wait_for()
    laptop.photograph("watch-steps")
    assert laptop.shows(viewer)

    laptop.run(1, 'check("flappy.ball", draw_ball)')
    open_by_keyboard(laptop, "Step through it").get_by_text("Step 1 of 2").wait_for()
    laptop.pixels(1)
    laptop.photograph("watch-drawing")

    laptop.run(1, 'check("flappy.loop", fly)')
    laptop.page.evaluate(THEME, "JupyterLab Dark")
    laptop.page.locator("body[data-jp-theme-light=false]").wait_for(state="attached")
    laptop.page.locator("#jupyterlab-splash").wait_for(state="detached")
    viewer = open_by_keyboard(laptop, "Watch it")
    viewer.get_by_text("After Up, Up, Down").wait_for()
    laptop.pixels(1)
    laptop.photograph("watch-game")
    laptop.page.evaluate(THEME, "JupyterLab Light")
    laptop.page.locator("body[data-jp-theme-light=true]").wait_for(state="attached")
    laptop.page.locator("#jupyterlab-splash").wait_for(state="detached")

    saved = laptop.panel("return panel.model.toJSON()")
    texts = ["".join(each["data"]["text/plain"]) for each in saved["cells"][1]["outputs"]]
    assert [text.partition(":")[0] for text in texts if text] == [texts[0].partition(":")[0]]
    assert "flappy.loop" in reading._in_notebook(json.dumps(saved))

    laptop.run(1, "pass")
    until(lambda: laptop.evaluate(WIDGETS) <= widgets, what="the widgets to be freed")
