"""Nothing that a beginner does breaks the notebook. The fixture makes sure of that after each."""

import random

import pytest

from tests.browser.lab import PRELUDE, until

RED, BLUE = (255, 0, 0), (0, 0, 255)
BALL = """
win = GraphWin("Ball", 300, 200)
ball = Circle(Point(50, 100), 20).draw(win)
ball.setFill("red")
"""
ENDLESS = BALL + "while True:\n    win.checkKey()\n    ball.move(0.01, 0)\n    time.sleep(0.01)"


def in_play(code):
    return "def main():\n    " + code.replace("\n", "\n    ") + "\nplay(main)"


def begin(lab, how, code, index=0):
    """Start `code` as a plain cell or with Play, and rest the pointer on its window."""
    lab.play(index, in_play(code)) if how == "play" else lab.start(index, code)
    lab.pixels(index)
    lab.point_at(index, 150, 100)


either_way = pytest.mark.parametrize("how", ["cell", "play"])


def test_a_negative_radius_and_numpy_numbers_simply_work(notebook):
    code = """
import numpy as np
win = GraphWin("Odd", np.int64(300), 200)
Circle(Point(np.float32(50), np.int8(100)), -20).draw(win).setFill("red")
blue = Circle(Point(0, 0), np.float64(20)).draw(win)
blue.setFill("blue")
blue.move(np.int64(200), np.float16(100))
Circle(Point(1e50, -1e50), 1e40).draw(win)
Polygon().draw(win); Line(Point(1, 1), Point(1, 1)).draw(win).setArrow("both")"""
    notebook.run(0, code)
    assert until(lambda: notebook.find(0, RED)) == pytest.approx((50, 100), abs=1)
    assert notebook.find(0, BLUE) == pytest.approx((200, 100), abs=1)


def test_nan_infinity_and_strings_are_refused_at_the_learners_line(notebook):
    notebook.run(0, BALL)
    for bad in ("ball.move(float('nan'), 0)", "Point(float('inf'), 0)", "Point('left', 0)"):
        shown = notebook.run(1, bad)
        assert bad in shown
        assert "Try:" in shown
    notebook.run(1, "ball.move(100, 0)")
    until(lambda: notebook.find(0, RED) == pytest.approx((150, 100), abs=1))


def test_a_hundred_thousand_shapes_in_one_frame(notebook):
    code = """
win = GraphWin("Crowd", 400, 250, autoflush=False)
for n in range(100_000):
    dot = Rectangle(Point(n % 400, n // 400), Point(n % 400 + 1, n // 400 + 1))
    dot.setOutline(""); dot.setFill("blue"); dot.draw(win)
update()"""
    notebook.start(0, code)
    notebook.finish(0, seconds=90)
    until(lambda: (notebook.pixels(0) == BLUE).all())


def test_interrupting_at_any_moment(notebook):
    code = """
win = GraphWin("Busy", 300, 200)
balls = [Circle(Point(n % 300, n % 200), 5).draw(win) for n in range(1500)]
while True:
    for ball in balls: ball.move(0.01, 0)
    balls[0].undraw(); balls[0].draw(win)
    win.checkKey(); update()"""
    chance = random.Random(1)
    for attempt in range(6):
        cell = notebook.start(0, code)
        if attempt % 2:
            notebook.pixels(0)
        else:  # while the window is still being set up
            cell.locator(".jp-OutputArea-child").first.wait_for(state="attached")
        notebook.page.wait_for_timeout(chance.uniform(0, 150))
        notebook.command("notebook:interrupt-kernel")
        assert "Stopped" in notebook.finish(0)
    notebook.run(1, "Circle(Point(150, 100), 30).draw(win).setFill('red')")
    until(lambda: notebook.find(0, RED))


@either_way
def test_restarting_the_kernel_under_the_pointer(notebook, how):
    begin(notebook, how, ENDLESS)
    notebook.hearing(0)
    notebook.panel("await panel.sessionContext.restartKernel()")
    notebook.wait_for_kernel()
    until(lambda: not notebook.cell(0).locator(".kit-hearing").count())


@either_way
def test_reloading_the_page_in_the_middle_of_a_game(notebook, how):
    begin(notebook, how, ENDLESS)
    notebook.panel("await panel.context.save()")
    notebook.open(notebook.path)
    until(lambda: notebook.find(0, RED))
    if how == "play":
        notebook.cell(0).get_by_role("button", name="Play again").click()
        notebook.status(0, "running")
        notebook.hearing(0)


@either_way
@pytest.mark.parametrize("command", ["clear-cell-output", "delete-cell"])
def test_clearing_or_deleting_a_running_game_under_the_pointer(notebook, how, command):
    begin(notebook, how, ENDLESS)
    notebook.hearing(0)
    notebook.command(f"notebook:{command}")
    until(lambda: not notebook.page.locator("canvas").count())
    assert notebook.evaluate("1 + 1") == 2  # the game has let go of the kernel
    cells = len(notebook.sources())
    notebook.panel("panel.content.activate()")
    notebook.page.wait_for_timeout(200)
    notebook.keyboard.press("b")  # with the pointer where it was
    until(lambda: len(notebook.sources()) == cells + 1)


@either_way
def test_running_the_cell_again_under_the_pointer(notebook, how):
    begin(notebook, how, ENDLESS)
    notebook.hearing(0)
    begin(notebook, how, BALL.replace("red", "blue") + "print('heard', win.getKey())")
    until(lambda: notebook.find(0, BLUE))
    notebook.hearing(0)
    notebook.keyboard.press("k")
    until(lambda: "heard k" in notebook.output(0))


TWO_PARTS = """
win = GraphWin("Bird", 300, 200)
body, eye = (Rectangle(Point(10, y), Point(30, y + 20)).draw(win) for y in (50, 120))
body.setFill("red"); eye.setFill("blue")
tick = 0
while True:
    tick += 1
    dx = 1 if tick % 502 < 251 else -1
    body.move(dx, 0)
    sum(range(WORK))
    eye.move(dx, 0)
    END
"""


@pytest.mark.parametrize(
    ("work", "end"),
    [(10, "pass"), (10, "win.checkKey()"), (10**6, "time.sleep(0.001)"), (10**6, "pass")],
)
def test_no_frame_shows_half_of_a_moved_bird_even_with_no_sleep(notebook, work, end):
    cell = notebook.start(0, TWO_PARTS.replace("WORK", str(work)).replace("END", end))
    places = set()

    def whole_frames():
        pixels = notebook.pixels(0)
        red, blue = (pixels[60] == RED).all(axis=1), (pixels[130] == BLUE).all(axis=1)
        assert (red == blue).all()
        places.add(red.argmax())
        return len(places) > 12

    until(whole_frames)
    cell.get_by_role("button", name="Stop").click()
    assert "Stopped" in notebook.finish(0)


def test_a_loop_with_no_sleep_sends_sixty_frames_a_second_at_most(notebook):
    count = """
        window.drawn = 0;
        panel.sessionContext.session.kernel.iopubMessage.connect((_, message) => {
            window.drawn += Boolean(message.content.data?.content?.dtype) })"""
    notebook.panel(count)
    loop = "began = time.time()\nwhile time.time() < began + 2:\n    ball.move(1e-4, 0); update()"
    notebook.run(0, BALL + loop + "\ntook = time.time() - began")
    assert 0 < notebook.page.evaluate("drawn") <= 60 * notebook.evaluate("took") + 3
    # A window in which nothing moves sends none.
    notebook.start(1, "while not win.checkKey(): time.sleep(0.01)")
    notebook.select(0)
    notebook.point_at(0, 10, 10)
    notebook.hearing(0)
    notebook.page.wait_for_timeout(300)
    before = notebook.page.evaluate("drawn")
    notebook.page.wait_for_timeout(700)
    assert notebook.page.evaluate("drawn") == before
    notebook.keyboard.press("q")
    notebook.finish(1)


def test_a_loop_that_draws_for_ever_is_told_the_limit(notebook):
    notebook.start(0, BALL + "while True:\n    ball.clone().draw(win)")
    assert "200,000 shapes" in notebook.finish(0, seconds=120)


@either_way
def test_a_window_made_inside_the_loop_is_told_the_limit(notebook, how):
    code = "while True:\n    win = GraphWin('Again', 60, 30)\n    time.sleep(0.01)"
    notebook.play(0, in_play(code)) if how == "play" else notebook.start(0, code)
    until(lambda: "Is GraphWin(...) inside a loop?" in notebook.output(0))


def test_the_picture_is_there_during_input_and_a_long_sleep(notebook):
    notebook.start(0, BALL + "input('Ready?')\nball.setFill('blue')\ntime.sleep(999)")
    until(lambda: notebook.find(0, RED))
    notebook.cell(0).locator(".jp-Stdin-input").press("Enter")
    until(lambda: notebook.find(0, BLUE))
    notebook.command("notebook:interrupt-kernel")
    notebook.finish(0)


def test_a_held_key_is_let_go_when_the_game_loses_the_keyboard(notebook):
    loop = "while True:\n    ball.setFill('blue' if win.isKeyDown('w') else 'red'); update(60)"
    begin(notebook, "play", BALL + loop)
    notebook.hearing(0)
    notebook.keyboard.down("w")
    until(lambda: notebook.find(0, BLUE))
    notebook.mouse.move(900, 500)
    notebook.keyboard.up("w")  # with the pointer elsewhere
    until(lambda: notebook.find(0, RED))
    notebook.keyboard.down("w")
    until(lambda: notebook.find(0, BLUE))
    notebook.cell(1).locator(".cm-content").click()
    until(lambda: notebook.find(0, RED))
    notebook.cell(0).get_by_text("Not hearing keys").wait_for()
    notebook.keyboard.up("w")
    notebook.keyboard.type("x = 1")
    assert notebook.sources()[1] == "x = 1"


def test_game_keys_are_not_notebook_shortcuts_even_just_after_the_end(notebook):
    loop = "keys = []\nwhile 'Escape' not in keys:\n    keys += win.checkKeys(); update(60)"
    notebook.start(0, BALL + loop)
    notebook.hearing(0)
    before = notebook.sources()
    pressed = ["a", "b", "d", "d", "x", "m", "0", "0", "Space", "ArrowDown", "Enter", "Escape"]
    for key in pressed:
        notebook.keyboard.press(key)
    while notebook.cell(0).locator(".kit-running").count():
        notebook.keyboard.press("x")
    notebook.keyboard.press("x")
    notebook.finish(0)
    assert notebook.evaluate("keys[:12]") == [*"abddxm00", "space", "Down", "Return", "Escape"]
    assert notebook.sources() == before


def test_the_page_scrolls_past_a_game_and_gets_its_keyboard_back(notebook):
    notebook.run(
        1, "from IPython.display import HTML\nHTML('<div style=\"height: 3000px\"></div>')"
    )
    begin(notebook, "play", ENDLESS)
    notebook.hearing(0)
    notebook.mouse.wheel(0, 1500)
    until(lambda: notebook.canvas(0).bounding_box()["y"] < -500)
    until(lambda: not notebook.cell(0).locator(".kit-hearing").count())


def test_fifty_games_in_a_row_leave_nothing_behind(notebook):
    census = """
import gc, threading, ipywidgets
def census():
    gc.collect()
    kept = sum(type(each).__name__ in ("GraphWin", "Frame", "Circle") for each in gc.get_objects())
    return len(ipywidgets.widgets.widget._instances), threading.active_count(), kept
"""
    game = (
        BALL + "for tick in range(3):\n    ball.move(1, 0); update(100)\nprint('game', next(games))"
    )
    cell = notebook.play(0, census + "games = iter(range(99))\n" + in_play(game))
    counts = []
    for number in range(50):
        cell.get_by_text(f"game {number}").wait_for()
        notebook.status(0, "finished")
        if number in (4, 49):
            counts.append(notebook.evaluate("census()"))
        cell.get_by_role("button", name="Play again").dispatch_event("click")
    (widgets, threads, objects), after = counts
    assert after[:2] == [widgets, threads]
    assert after[2] <= objects + 5  # the last game may have kept a frame or two more
    assert notebook.page.locator("canvas").count() <= 1


def test_many_windows_one_after_another_in_one_cell_are_all_seen(notebook):
    loop = "for n in range(30):\n    win = GraphWin(str(n), 60, 20); win.close()\n"
    notebook.start(0, PRELUDE + loop + BALL)
    notebook.finish(0)
    until(lambda: notebook.find(0, RED))
