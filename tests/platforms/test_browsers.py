"""A student's first minutes in Firefox and in WebKit, on a laptop's screen. See .ci/browsers."""

import io

import numpy as np
import pytest
from PIL import Image
from selenium.webdriver import Keys

from tests.browser.lab import PRELUDE, Server, until
from tests.platforms.webdriver_lab import WebDriverLab, firefox, webkit

RED, GREEN, BLUE, GOLD = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 207, 63)
GAME = """
def main():
    win = GraphWin("Game", 400, 600)
    win.setBackground("#0000ff")
    ball, box = Circle(Point(100, 200), 20), Rectangle(Point(300, 500), Point(340, 560))
    for shape, color in (ball, "#ff0000"), (box, "#00ff00"):
        shape.setFill(color)
        shape.draw(win)
    while True:
        for key in win.checkKeys():
            heard.append(key)
            ball.move(10, 0)
        if click := win.checkMouse():
            clicks.append((click.x, click.y))
            box.undraw()
        time.sleep(0.01)

heard, clicks = [], []
play(main)"""


@pytest.fixture(scope="module", params=[firefox, webkit])
def window(request, tmp_path_factory):
    server = Server(tmp_path_factory.mktemp(request.param.__name__))
    request.addfinalizer(server.stop)
    with request.param() as driver:
        print(driver.capabilities["browserName"], driver.capabilities["browserVersion"])
        yield WebDriverLab(server, driver).new(PRELUDE + "from kit import check", "", "")


@pytest.fixture
def lab(window, request):
    """A cell to test in and one to type in afterwards. A screenshot stays in pytest's folder."""
    window.panel(
        "const cells = panel.model.sharedModel; cells.deleteCellRange(1, cells.cells.length);"
        "cells.insertCells(1, [1, 2].map(() => ({cell_type: 'code', source: ''})))"
    )
    window.start(0)
    yield window
    window.driver.save_screenshot(window.server.folder / f"{request.node.originalname}.png")


def play(lab, source):
    lab.start(1, source)
    lab.click(lab.button(1, "Play"))
    lab.pixels(1)


def stop(lab):
    lab.click(lab.button(1, "Stop"))
    lab.says(1, "Stopped")


def assert_typing_works(lab):
    lab.select(2)
    lab.click(lab.one(2, ".cm-content"))
    lab.type("6 * 7")
    lab.actions().key_down(Keys.SHIFT).send_keys(Keys.ENTER).key_up(Keys.SHIFT).perform()
    lab.says(2, "42")
    assert lab.sources()[2] == "6 * 7"


def test_a_game_draws_hears_keys_and_a_click_and_stops(lab):
    play(lab, GAME)
    lab.one(1, ".kit-hearing")
    until(lambda: lab.find(1, GREEN))
    assert lab.pixels(1).shape == (600, 400, 3)
    assert tuple(lab.pixels(1)[5, 5]) == BLUE
    assert lab.find(1, RED) == pytest.approx((100, 200), abs=1)
    assert lab.find(1, GREEN) == pytest.approx((320, 530), abs=1)

    lab.type(Keys.UP + Keys.DOWN + Keys.LEFT + Keys.RIGHT + " dda1" + Keys.ESCAPE)
    until(lambda: lab.find(1, RED) == pytest.approx((200, 200), abs=1), what="ten steps")
    lab.click(lab.one(1, "canvas"), 0.75, 0.25)
    until(lambda: not lab.find(1, GREEN), what="the click")
    stop(lab)

    keys = ["Up", "Down", "Left", "Right", "space", "d", "d", "a", "1", "Escape"]
    assert lab.evaluate("heard") == keys
    assert lab.evaluate("clicks") == [pytest.approx([300, 150], abs=3)]
    assert lab.sources()[1:] == [GAME, ""]
    assert_typing_works(lab)


def test_stop_ends_a_loop_that_never_rests(lab):
    play(lab, "def main():\n    GraphWin()\n    while True:\n        pass\nplay(main)")
    stop(lab)
    assert_typing_works(lab)


def test_a_check_shows_its_checklist(lab):
    lab.start(1, "check('flappy.fits', lambda y, radius, height: True)")
    lab.one(1, ".kit-check[data-status=failed]")
    part = lab.one(1, "[role=listitem]").get_property("innerText")
    assert "not yet" in part and "returned True, but it should return False" in part
    picture = lab.one(1, "[role=listitem] img")
    until(lambda: picture.get_property("naturalWidth"), what="the picture of the failing case")
    lab.start(1, "check('flappy.warm_up', lambda number: 2 * number)")
    lab.one(1, ".kit-check[data-status=passed]")
    assert_typing_works(lab)


def test_a_finished_game_fits_the_screen_and_starts_by_key(lab):
    def gold_on_screen():
        screen = Image.open(io.BytesIO(lab.driver.get_screenshot_as_png())).convert("RGB")
        return (np.asarray(screen) == GOLD).all(axis=2).sum()

    play(lab, "from kit.games import snake\nplay(snake.main)")
    lab.one(1, ".kit-hearing")
    until(lambda: gold_on_screen() > 1000, what="the menu's button")
    until(lambda: lab.in_sight(lab.one(1, "canvas")), what="the whole game to be in sight")
    until(lambda: lab.in_sight(lab.button(1, "Stop")), what="Stop to be in sight")
    lab.driver.save_screenshot(lab.server.folder / "snake.png")
    lab.type(Keys.ENTER)
    until(lambda: not lab.find(1, GOLD), what="the menu to go")
    stop(lab)
