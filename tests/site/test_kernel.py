"""Games on the site's kernel, with real keys. Python is slow to start, so tests share a kernel."""

import pytest

from tests.browser.lab import PRELUDE, until
from tests.browser.test_sound import COUNT
from tests.site import support

RED = (255, 0, 0)
REPLAY = "Replay with my new code"
WINDOW = """
    win = GraphWin("Test", 200, 100)
    ball = Circle(Point(20, 50), 10).draw(win)
    ball.setFill("red")
"""
LISTENER = f"""
def main():{WINDOW}
    heard = []
    while (key := win.checkKey()) != "q":
        if click := win.checkMouse():
            key = f"{{round(click.x, -1):.0f}},{{round(click.y, -1):.0f}}"
        if key:
            heard.append(key)
            ball.move(10, 0)
        time.sleep(0.01)
    print("heard", *heard)
"""
ENDLESS = f"""
def main():{WINDOW}
    while True:
        try:
            while True: pass
        except:
            pass
"""
MOVER = f"""
def main():{WINDOW}
    while True:
        ball.move(1 if ball.getCenter().x < 120 else 0, 0)
"""
ASKER = f"""
def main():{WINDOW}
    print("Hello,", input("Name? "))
"""


@pytest.fixture(scope="module")
def lab(site, browser):
    """The first lesson, with two spare cells above it."""
    lab = support.Lab(site, browser)
    lab.context.add_init_script(COUNT)
    lab.open("notebooks/flappy/01_game_loop.ipynb")
    lab.panel("panel.model.sharedModel.insertCells(0, [0, 1].map(() => ({cell_type: 'code'})))")
    yield lab
    lab.close()


def start(lab, game, clicked):
    """Start `main` in the first cell, as a plain loop or with Play."""
    source = f"import time\n{PRELUDE}{game}"
    lab.run(0, "pass")  # so that the last test's window has gone
    return lab.play(0, source + "play(main)") if clicked else lab.start(0, source + "main()")


def ball_reaches(lab, x):
    until(lambda: abs((lab.find(0, RED) or [0])[0] - x) < 2, what=f"the ball at {x}")


def stop(cell):
    cell.get_by_role("button", name="Stop", exact=True).click()


def test_the_first_lessons_first_cell_plays_flappy(lab):
    index = next(n for n, source in enumerate(lab.sources()) if "play(flappy.main" in source)
    lab.play(index)
    lab.hearing(index)
    bird, button = (255, 210, 60), (255, 207, 63)
    until(lambda: lab.find(index, button), what="the menu")
    lab.keyboard.press("Enter")
    until(lambda: not lab.find(index, button), what="the menu to go")
    assert lab.find(index, bird)
    lab.keyboard.press("ArrowUp")
    until(lambda: (lab.pixels(index)[470, 14] == button).all(), what="the end screen to listen")
    lab.photograph("site-flappy")
    lab.click(index, 331, 470)  # Quit
    lab.status(index, "finished")


@pytest.mark.parametrize("clicked", [False, True])
def test_a_loop_hears_each_key_and_click_once(lab, clicked):
    cell = start(lab, LISTENER, clicked)
    ball_reaches(lab, 20)
    lab.point_at(0, 100, 20)
    lab.hearing(0)
    for count, key in enumerate("abcde", 1):
        lab.keyboard.press(key)
        ball_reaches(lab, 20 + 10 * count)
    lab.click(0, 150, 80)
    ball_reaches(lab, 80)
    lab.keyboard.press("q")
    cell.get_by_text("heard a b c d e 150,80").first.wait_for()


def test_a_game_is_rewound_and_replayed(lab):
    cell = start(lab, LISTENER, clicked=True)
    lab.hearing(0)
    for count in range(1, 4):
        lab.keyboard.press("a", delay=100)
        ball_reaches(lab, 20 + 10 * count)
    lab.keyboard.press("q")
    lab.status(0, "finished")
    cell.get_by_role("slider").fill("0")
    ball_reaches(lab, 20)
    cell.get_by_role("button", name=REPLAY).click()
    cell.get_by_text("the replay is exact").wait_for()


@pytest.mark.parametrize("game", [LISTENER, ENDLESS], ids=["sleeping", "endless"])
def test_a_cell_ends_a_clicked_game_and_has_its_own_output(lab, game):
    start(lab, game, clicked=True)
    ball_reaches(lab, 20)
    assert lab.run(1, "print(6 * 7)") == "42"
    lab.status(0, "stopped")


@pytest.mark.parametrize("clicked", [False, True])
@pytest.mark.parametrize("game", [LISTENER, ENDLESS], ids=["sleeping", "endless"])
def test_stop_ends_a_loop_and_the_notebook_survives(lab, game, clicked):
    cell = start(lab, game, clicked)
    ball_reaches(lab, 20)
    stop(cell)
    cell.get_by_text("Stopped").first.wait_for()
    assert lab.run(1, "print(main.__name__)") == "main"


def interrupt(lab):
    lab.page.get_by_title("Interrupt the kernel").first.click()


@pytest.mark.parametrize("clicked", [False, True])
def test_interrupt_stops_a_game(lab, clicked):
    cell = start(lab, LISTENER, clicked)
    ball_reaches(lab, 20)
    interrupt(lab)
    cell.get_by_text("Stopped").first.wait_for()
    assert lab.run(1, "print(main.__name__)") == "main"


@pytest.mark.parametrize(
    "body",
    ["pass", "print(0)", "time.sleep(0.1)", "try:\n        while True: pass\n    except: pass"],
)
def test_interrupt_stops_a_cell_that_has_no_window_and_only_that_cell(lab, body):
    cell = lab.start(0, f"import kit, time\nprint(6 * 7)\nwhile True:\n    {body}")
    cell.locator(".jp-Cell-outputArea").get_by_text("42").wait_for()
    interrupt(lab)
    said = lab.finish(0)
    assert "You stopped this cell" in said and "monitor" not in said
    interrupt(lab)
    assert lab.run(1, "for n in range(5):\n    time.sleep(0.1)\nprint(n)") == "4"


@pytest.mark.parametrize("first", ["import kit", "from kit.graphics import *; GraphWin()"])
def test_a_loop_that_prints_sends_few_messages_and_loses_no_line(make_lab, first):
    lab = make_lab().new("")
    count = """window.streams = 0; panel.sessionContext.session.kernel.iopubMessage.connect(
        (_, {header}) => { window.streams += header.msg_type === "stream" })"""
    lab.panel(count)
    cell = lab.start(0, f"{first}\nfor n in range(3000):\n    print(n)\ninput('More? ');")
    box = cell.locator(".jp-Stdin-input")
    box.wait_for()
    assert list(filter(str.isdigit, lab.output(0).split())) == list(map(str, range(3000)))
    assert lab.page.evaluate("streams") < 1000
    box.press("Enter")
    lab.finish(0)


def test_a_loop_that_only_moves_a_shape_is_seen_to_move(lab):
    cell = start(lab, MOVER, clicked=False)
    ball_reaches(lab, 120)
    stop(cell)
    assert "Stopped" in lab.finish(0)


def test_a_plain_loops_cell_can_be_run_again_while_it_runs(lab):
    start(lab, LISTENER, clicked=False)
    ball_reaches(lab, 20)
    assert lab.run(0, "print('again')") == "again"


@pytest.mark.parametrize("clicked", [False, True])
def test_input_is_answered_with_the_window_in_view(lab, clicked):
    cell = start(lab, ASKER, clicked)
    box = cell.locator(".kit-answer" if clicked else ".jp-Stdin-input")
    box.wait_for()
    ball_reaches(lab, 20)
    box.fill("Ada")
    box.press("Enter")
    cell.locator(".jp-Cell-outputArea").get_by_text("Hello, Ada").wait_for()


def test_a_tone_is_played(lab):
    lab.cell(1).click()
    lab.page.evaluate("started.length = 0")
    lab.run(1, PRELUDE + "tone(440, 0.1)")
    until(lambda: lab.page.evaluate("started") == ["triangle"], what="one tone")


def test_a_browser_without_jspi_is_told_so_in_each_cell(lab):
    """Last, because it leaves the kernel as such a browser's would be."""
    forget = "import js\nfrom kit.screens.live import connect\nconnect._on_pyodide.cache_clear()\n"
    lab.run(1, PRELUDE + forget + "del js.WebAssembly.Suspending")
    for _ in range(2):
        said = lab.run(1, "play(lambda: GraphWin().close())")
        assert said.count("cannot hear the keyboard in this browser") == 1
        assert "Chrome, Edge or Firefox" in said
