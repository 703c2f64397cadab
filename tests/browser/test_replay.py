"""Replay with my new code, on the lessons' Flappy."""

import re

import pytest

from tests.browser.lab import PRELUDE, until
from tests.checks.support import cells_of

BUTTON = "Replay with my new code"


def test_a_flight_is_replayed_after_its_own_cell_is_edited_and_run_again(laptop):
    before, main, _ = cells_of("flappy.main")
    game = f"{main}\n\nplay(main)"
    laptop.run(0, before)
    cell = laptop.play(1, game)
    laptop.hearing(1)
    for _ in range(3):
        laptop.keyboard.press("ArrowUp", delay=250)
    laptop.status(1, "finished")
    laptop.photograph("replay-offered")
    cell.get_by_role("button", name=BUTTON).click()
    cell.get_by_text("the replay is exact").wait_for()

    laptop.run(1, game.replace("pipe.move(-2)", "pipe.move(-2 if dy < 2 else -9)"))
    cell.get_by_role("button", name=BUTTON).press("Enter")
    laptop.status(1, "replayed")
    note = cell.get_by_text("than in the old run")
    until(lambda: laptop.shows(note) and laptop.shows(laptop.canvas(1)), what="the replay in view")
    slider = cell.get_by_role("slider")
    until(lambda: slider.evaluate("node => node === document.activeElement"), what="the focus")
    until(lambda: int(slider.input_value()) > 30, what="it to play")
    cell.get_by_role("button", name="Run from here").wait_for()
    assert "7 pixels further left" in note.inner_text()
    laptop.photograph("replay-differs")
    at = int(slider.input_value())
    laptop.keyboard.press("ArrowRight")
    until(lambda: int(slider.input_value()) == at + 1, what="one step on")


@pytest.mark.stress
def test_stop_ends_a_replay_that_is_in_an_endless_loop(laptop):
    cell = laptop.play(0, PRELUDE + "def main():\n    GraphWin()\nplay(main)")
    laptop.status(0, "finished")
    laptop.run(0, "def main():\n    while True:\n        pass\nplay(main)")
    cell.get_by_role("button", name=BUTTON).click()
    laptop.status(0, "replaying")
    cell.get_by_role("button", name="Stop").click()
    cell.get_by_text("The replay was stopped").wait_for()


@pytest.mark.stress
@pytest.mark.parametrize("game", ["flappy", "pong", "pool", "snake", "bats"])
def test_a_finished_game_that_was_played_on_the_real_clock_replays_exactly(laptop, game):
    cell = laptop.play(0, f"from kit import play\nfrom kit.games import {game}\nplay({game}.main)")
    laptop.hearing(0)
    for key in ["Enter", "Enter", "Enter", "ArrowUp", "ArrowRight", "Space", "ArrowUp"]:
        laptop.keyboard.press(key, delay=300)
    laptop.click(0, 200, 200)
    laptop.keyboard.press("ArrowDown", delay=600)
    cell.get_by_role("button", name="Stop", exact=True).click()
    laptop.status(0, "stopped")
    cell.get_by_role("button", name=BUTTON).click()
    laptop.status(0, "replayed", 60)
    note = cell.get_by_text(re.compile("replay is exact|cannot be|In frame|You changed"))
    assert "the replay is exact" in note.inner_text()
    laptop.pixels(0)
    until(lambda: laptop.shows(note) and laptop.shows(laptop.canvas(0)), what="the replay in view")
    laptop.photograph(f"replay-{game}")
