"""The solved lessons and the finished game, in real JupyterLab."""

import shutil

import nbformat

from tests.browser.lab import PRELUDE, ROOT, until

SKY = (135, 206, 235)

# Records the keys, and holds the game after each, so that a slow machine cannot crash the bird.
SPY = """
heard, check_key = [], GraphWin.checkKey

def spy(win):
    if not heard:
        print("flying")
    while not (key := check_key(win)) and len(heard) < 9:
        time.sleep(0.01)
    heard.extend([key] if key else [])
    return key

GraphWin.checkKey = spy
"""


def solved_main():
    lesson = nbformat.read(ROOT / "solutions/notebooks/flappy/04_main.ipynb", 4)
    answers = [cell.source for cell in lesson.cells if "steps" in cell.metadata.get("kit", {})]
    loads = "from kit import load\nPipe, Bird = load('flappy.pipe'), load('flappy.bird')\n"
    return PRELUDE + loads + "\n".join(answers)


def bird_height(lab, index):
    rows = (lab.pixels(index)[:, 95] != SKY).any(axis=1).nonzero()[0]
    return rows.mean() if len(rows) else 0


def test_the_solved_game_is_flown_with_the_up_key(on_each_kernel):
    lab = on_each_kernel(solved_main(), SPY + "main()", "print(heard)", "")
    lab.run(0)
    lab.start(1)
    lab.start(2)  # waits its turn behind the game
    lab.select(1)
    lab.pixels(1)
    lab.point_at(1, 300, 300)
    lab.hearing(1)
    until(lambda: abs(bird_height(lab, 1) - 300) < 3)
    lab.keyboard.press("ArrowUp")  # starts the game
    until(lambda: "flying" in lab.output(1))  # checkKey holds one press, so do not overtake it
    for flaps in range(1, 10):
        lab.keyboard.press("ArrowUp")
        if flaps < 9:
            until(lambda flaps=flaps: abs(bird_height(lab, 1) - (300 - 30 * flaps)) < 3)
    assert "Score: 0" in lab.finish(1)
    assert lab.finish(2) == str(["Up"] * 9)
    lab.assert_healthy(3)


def test_a_sleeping_loop_started_by_a_click_hears_every_press(on_each_kernel):
    game = """
def main():
    win = GraphWin()
    presses = 0
    while True:
        if win.checkKey() == "Up":
            presses += 1
            print(f"press {presses}.")
        time.sleep(0.01)

def busy():
    GraphWin()
    while True:
        pass
"""
    lab = on_each_kernel(PRELUDE + game + "play(main)", "play(busy)", "")
    cell = lab.play(0)
    lab.hearing(0)
    for press in range(1, 11):
        lab.keyboard.press("ArrowUp")
        cell.get_by_text(f"press {press}.").wait_for()
    lab.play(1)  # running another cell stops the first game
    lab.status(0, "stopped")
    lab.pixels(1)
    lab.cell(1).get_by_role("button", name="Stop").click()
    lab.status(1, "stopped")
    lab.assert_healthy(2)


def test_the_finished_game_is_played_from_start_here(lab):
    shutil.copytree(ROOT / "notebooks", lab.server.home / "notebooks", dirs_exist_ok=True)
    lab.open("notebooks/start_here.ipynb")
    index = next(n for n, source in enumerate(lab.sources()) if "play(flappy.main" in source)
    lab.play(index)
    lab.hearing(index)
    bird, button = (255, 210, 60), (255, 207, 63)
    until(lambda: lab.find(index, button))
    lab.keyboard.press("Enter")
    until(lambda: not lab.find(index, button))
    assert lab.find(index, bird)
    lab.keyboard.press("ArrowUp")
    until(lambda: (lab.pixels(index)[470, 14] == button).all(), what="the end screen to listen")
    lab.click(index, 331, 470)  # Quit
    lab.status(index, "finished")


def test_a_pass_is_saved_for_the_next_lesson_and_a_loop_under_check_is_survived(lab):
    lesson = nbformat.read(ROOT / "solutions/notebooks/flappy/02_pipe.ipynb", 4)
    answers = [cell.source for cell in lesson.cells if "steps" in cell.metadata.get("kit", {})]
    imports = PRELUDE + "import random\nfrom kit import check, load, progress\n"
    endless = "def stuck(height):\n    while True: pass\ncheck('flappy.gap', stuck)"
    lab.new(imports + "\n".join(answers), endless, "check('flappy.pipe', Pipe)", "")
    lab.run(0)
    assert "while True" in lab.run(1)
    assert "my_pipe.py" in lab.run(2)
    assert "def random_gap_top" in (lab.server.home / "my_pipe.py").read_text(encoding="utf-8")
    assert "your" in lab.run(3, "load('flappy.pipe');").lower()
    (lab.server.home / "my_pipe.py").unlink()
