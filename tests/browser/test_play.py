"""The start screen, Stop, Play again, and what appears under a game."""

from tests.browser.lab import until


def test_play_waits_for_a_click_and_can_play_again(notebook):
    notebook.run(
        0, "runs = []\ndef main():\n    runs.append(1); print('run', len(runs))\nplay(main)"
    )
    assert notebook.evaluate("runs") == []
    for run in (1, 2):
        notebook.cell(0).get_by_role("button", name="Play", exact=True).click()
        notebook.cell(0).get_by_text(f"run {run}").wait_for()
        notebook.status(0, "finished")
    assert "run 1" not in notebook.output(0)


def test_an_error_appears_under_the_game_at_the_learners_line(notebook):
    game = (
        "def main():\n    win = GraphWin()\n    print('<b>hi</b>')\n    win.setBackground('bleu')"
    )
    notebook.play(0, game + "\nplay(main)")
    notebook.status(0, "failed")
    shown = notebook.output(0)
    assert "<b>hi</b>" in shown
    assert "Line 4 of your cell" in shown
    assert 'Try: "blue"' in shown
    assert "colors.py" not in shown


def test_a_wrong_argument_in_a_plain_cell_shows_no_frames_of_the_kit(notebook):
    shown = notebook.run(0, "Circle(100, 200, 15)")
    assert "Try: Circle(Point(100, 200), 15)" in shown
    assert "shapes.py" not in shown


def test_stop_ends_a_loop_that_swallows_everything(notebook):
    game = """
def main():
    win = GraphWin()
    while True:
        try:
            time.sleep(0.01)
        except:
            pass
play(main)"""
    cell = notebook.play(0, game)
    notebook.pixels(0)
    cell.get_by_role("button", name="Stop").click()
    notebook.status(0, "stopped")


def test_the_toolbars_interrupt_ends_a_long_sleep(notebook):
    notebook.play(0, "def main():\n    GraphWin()\n    time.sleep(999)\nplay(main)")
    notebook.pixels(0)
    notebook.command("notebook:interrupt-kernel")
    notebook.status(0, "stopped")


def test_the_close_button_ends_a_game_quietly(notebook):
    cell = notebook.play(0, "def main():\n    GraphWin().getKey()\nplay(main)")
    cell.get_by_role("button", name="Close the window").click()
    notebook.status(0, "stopped")


def test_input_has_a_box_and_a_flood_of_prints_is_cut(notebook):
    game = "def main():\n    name = input('Name? ')\n    for n in range(200000): print(name, n)"
    cell = notebook.play(0, game + "\nplay(main)")
    cell.get_by_label("Your answer").click()
    notebook.keyboard.type("add")
    notebook.keyboard.press("Enter")
    notebook.status(0, "finished")
    until(lambda: notebook.output(0).endswith("add 199999"))
    assert len(notebook.output(0)) < 25_000
