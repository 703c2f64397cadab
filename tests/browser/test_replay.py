"""Replay with my new code, on the lessons' Flappy."""

from tests.browser.lab import until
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

    laptop.run(1, "def main():\n    while True:\n        pass\nplay(main)")
    cell.get_by_role("button", name=BUTTON).click()
    laptop.status(1, "replaying")
    cell.get_by_role("button", name="Stop").click()
    cell.get_by_text("The replay was stopped").wait_for()
