"""On a small laptop, a game and then its ending are in view."""

import re

import pytest

from tests.browser.lab import until

TALL = """
def main():
    win = GraphWin("Tall", 600, 800)
    Circle(Point(450, 700), 40).draw(win).setFill("red")
    while True:
        at = win.getMouse()
        if at.y < 100:
            1 / 0
        print("hit", round(at.x, -1), round(at.y, -1))
"""
LOW = "\n" * 18  # pushes the output to the bottom of the pane


@pytest.mark.parametrize("game", ["flappy", "pong", "pool", "snake", "bats"])
def test_a_finished_game_and_its_stop_button_are_wholly_in_view(laptop, game):
    cell = laptop.play(0, f"from kit.games import {game}{LOW}play({game}.main)")
    laptop.hearing(0)
    stop = cell.get_by_role("button", name="Stop")
    until(lambda: laptop.shows(cell.locator(".kit-window")) and laptop.shows(stop))
    assert laptop.canvas(0).bounding_box()["height"] > 380
    laptop.photograph(f"fit-{game}")
    stop.click()
    laptop.status(0, "stopped")
    until(lambda: laptop.shows(cell.get_by_role("button", name="Play again")))


def test_clicks_land_in_a_shrunk_window_and_in_full_screen_and_an_error_comes_into_view(laptop):
    cell = laptop.play(0, TALL + "play(main)")
    laptop.pixels(0)
    small = laptop.canvas(0).bounding_box()
    assert small["height"] == pytest.approx(small["width"] * 4 / 3, abs=1)
    laptop.click(0, 450, 700)
    cell.get_by_text("hit 450.0 700.0").wait_for()
    cell.get_by_role("button", name="Full screen").click()
    until(lambda: laptop.canvas(0).bounding_box()["height"] > small["height"] + 80)
    laptop.click(0, 100, 300)
    cell.get_by_text("hit 100.0 300.0").wait_for()
    laptop.photograph("full-screen")
    cell.get_by_role("button", name="Leave full screen").click()
    until(lambda: laptop.canvas(0).bounding_box()["height"] == small["height"])
    laptop.click(0, 50, 50)
    laptop.status(0, "failed")
    until(lambda: laptop.shows(cell.locator(".kit-said")))
    assert laptop.shows(cell.get_by_role("button", name="Play again"))
    laptop.photograph("error")
    cell.get_by_role("button", name="Play again").click()
    laptop.status(0, "running")
    until(lambda: laptop.shows(cell.locator(".kit-window.kit-running")))


def test_a_game_in_a_plain_cell_comes_into_view_and_so_does_its_error(laptop):
    cell = laptop.start(0, TALL + LOW + "main()")
    laptop.pixels(0)
    until(lambda: laptop.shows(cell.locator(".kit-window")))
    cell.get_by_role("button", name="Full screen").click()
    until(lambda: laptop.canvas(0).bounding_box()["height"] > 590)
    laptop.photograph("plain-full-screen")
    laptop.click(0, 50, 50)
    laptop.finish(0)
    traceback = cell.locator(".jp-RenderedText")  # the viewer names the error too
    until(lambda: laptop.shows(traceback.get_by_text("division by zero")))
    laptop.photograph("plain-error")


def test_play_again_runs_the_mended_function_with_the_mended_class(laptop):
    code = "class Bird:\n    says = {!r}\ndef main(kind):\n    print(kind.says, {})"
    laptop.run(0, code.format("old", "1 / 0"))
    cell = laptop.play(1, "play(main, Bird)")
    laptop.status(1, "failed")
    laptop.run(0, code.format("new", "'mended'"))
    cell.get_by_role("button", name=re.compile("^Play")).click()
    cell.get_by_text("new mended").wait_for()
    laptop.photograph("mended")


@pytest.mark.parametrize(
    ("asked", "first", "last"),
    [
        ("check('flappy.gap', gap)", "[data-next]", "Step through it"),
        ("hint('flappy.main')", "text=Put the lines in order", "Still"),
    ],
    ids=["a failed check", "shuffled lines"],
)
def test_shift_and_enter_leaves_the_start_of_tall_help_in_view(laptop, asked, first, last):
    wrong = "def gap(height):\n    return random.randint(50, height - 50)"
    laptop.run(0, f"import random\nfrom kit import check, hint{LOW * 2}{wrong}")
    laptop.run(1, "for n in range(5):\n    hint('flappy.main')")  # uses up the hints
    laptop.command("notebook:clear-cell-output")
    laptop.panel("panel.model.cells.get(1).sharedModel.setSource(argument)", asked)
    tall = {"cell_type": "markdown", "source": "A line\n\n" * 14}
    laptop.panel("panel.model.sharedModel.insertCell(2, argument)", tall)
    laptop.select(1)
    laptop.cell(1).locator(".cm-content").click()
    laptop.keyboard.press("Shift+Enter")
    laptop.cell(1).get_by_text(last).last.wait_for()
    laptop.page.wait_for_timeout(2200)  # The page is then left to itself.
    laptop.photograph("tall-help")
    assert laptop.shows(laptop.cell(1).locator(first).last)
