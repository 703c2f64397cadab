"""Shared pages and the arcade, played in a browser."""

import os
import wave
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect
from typer.testing import CliRunner

from kit.cli import app
from kit.course.current import course
from tests.site import support

GAME = """
from kit.graphics import *

def main():
    win = GraphWin("<b>Cats</b>", 300, 200)
    win.setBackground("white")
    cat = Image(Point(50, 50), "cat.png").draw(win)
    print("key", win.getKey())
    cat.move(100, 0)
    sound("purr.wav")
    print("click", round(win.getMouse().getX(), -1))
    box = Entry(Point(150, 150), 10).draw(win)
    while win.getKey() != "Return":
        pass
    print("typed", box.getText(), input("And? "))
"""
PIXEL = """(canvas, [x, y]) => [...canvas.getContext("2d")
    .getImageData(x * canvas.width, y * canvas.height, 1, 1).data].join()"""


def kit(*arguments):
    result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.output


@pytest.fixture(scope="module")
def pyodide():
    server = support.Server(os.environ["KIT_PYODIDE"], to_any_origin=True)
    yield server.url
    server.stop()


def started(page, address):
    """The game's frame, after a click on Play."""
    page.goto(address)
    frame = page.frame_locator("iframe")
    expect(frame.locator("#status")).not_to_contain_text("Loading", timeout=support.SLOW * 1000)
    assert frame.locator("#problem").text_content() == ""
    frame.locator("#play").click()
    frame.locator("canvas, #problem:not(:empty)").first.wait_for(timeout=support.SLOW * 1000)
    assert frame.locator("#problem").text_content() == ""
    return frame


def test_a_page_that_was_sent_as_a_file_is_played_by_touch(browser, pyodide, tmp_path):
    (tmp_path / "game.py").write_text(GAME, "utf-8")
    Image.new("RGB", (20, 20), "red").save(tmp_path / "cat.png")
    with wave.open(str(tmp_path / "purr.wav"), "wb") as purr:
        purr.setparams((1, 2, 8000, 0, "NONE", ""))
        purr.writeframes(bytes(1600))
    kit("share", tmp_path / "game.py", "--out", tmp_path / "a.html", "--pyodide", pyodide)
    phone = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
    lab = support.Lab(None, browser, **phone)
    frame = started(lab.page, (tmp_path / "a.html").as_uri())
    printed, canvas = frame.locator("#printed"), frame.locator("canvas")
    assert lab.page.locator("h1").text_content() == "<b>Cats</b>"
    frame.get_by_label("ArrowUp").tap()
    expect(printed).to_contain_text("key Up")
    canvas.tap(position={"x": 120, "y": 20})
    frame.get_by_label("Text box").press_sequentially("hi\n")
    frame.get_by_label("Your answer").press_sequentially("<i>\n")
    expect(printed).to_have_text("key Up\nclick 120.0\nAnd? <i>\ntyped hi <i>\n")
    assert canvas.evaluate(PIXEL, [1 / 2, 1 / 4]) == "255,0,0,255"
    assert canvas.evaluate(PIXEL, [1 / 6, 1 / 4]) == "255,255,255,255"
    frame.get_by_text("Play again").tap()
    frame.get_by_label("Space").tap()
    expect(printed).to_have_text("key space\n")
    lab.close()


def test_flappy_is_played_in_an_arcade_and_has_no_storage(browser, pyodide, tmp_path):
    saved = next(s for _, s in course().steps().values() if s.saves == "my_flappy_game")
    Path(tmp_path, "flappy.py").write_text(saved.module, "utf-8")
    kit("arcade", tmp_path, "--out", tmp_path / "out", "--pyodide", pyodide)
    server = support.Server(tmp_path / "out")
    lab = support.Lab(server, browser)
    lab.page.goto(server.url)
    frame = started(lab.page, server.url + lab.page.get_by_role("link").get_attribute("href"))
    canvas = frame.locator("canvas")
    pictures = set()
    for _ in range(12):
        lab.page.keyboard.press("ArrowUp")
        lab.page.wait_for_timeout(200)
        pictures.add(canvas.evaluate("canvas => canvas.toDataURL()"))
    assert len(pictures) > 3
    assert frame.locator("#problem").text_content() == ""
    reach = """() => [() => localStorage, () => indexedDB.open("a"), () => parent.document]
        .map(use => { try { use() } catch (error) { return error.name } })"""
    assert canvas.evaluate(reach) == ["SecurityError"] * 3
    lab.close()
    server.stop()


def test_a_game_is_shared_from_a_notebook_of_the_site(lab):
    lab.new("from kit import share\ndef main():\n    print('hi')\nshare(main)").run(0)
    with lab.page.expect_download(timeout=support.SLOW * 1000) as download:
        lab.page.get_by_role("link", name="Download my-game.html").click(
            timeout=support.SLOW * 1000
        )
    assert 'sandbox="allow-scripts"' in Path(download.value.path()).read_text("utf-8")
