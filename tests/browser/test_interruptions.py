"""A dropped connection, a second tab, a slow browser and Cmd lose neither a game nor a cell."""

from tests.browser.lab import LAPTOP, PRELUDE, until

RED, BLUE = (255, 0, 0), (0, 0, 255)
GAME = """
ticks, keys = [], []
def main():
    win = GraphWin("Ball", 300, 200)
    ball = Circle(Point(150, 100), 20).draw(win)
    while "q" not in keys:
        keys.extend(win.checkKeys())
        ticks.append(time.monotonic())
        ball.setFill("blue" if win.isKeyDown("w") else "red")
        update(60)
play(main)
"""
LONGEST_GAP = "max(b - a for a, b in zip(ticks, ticks[1:]))"
# Closes the socket as a network does, and holds back the next one until `mend()`.
CUT = """
    const kernel = panel.sessionContext.session.kernel, connect = kernel._createSocket;
    kernel._createSocket = () => {};
    window.mend = () => (kernel._createSocket = connect)();
    kernel._ws.close()"""
HIDE = "hidden => Object.defineProperty(document, 'hidden', {value: hidden, configurable: true})"
# Each widget's script takes longer to load than anywidget waits.
SLOW = """
    window.RealBlob = Blob;
    window.Blob = function (parts, options) {
        const wait = "await new Promise(done => setTimeout(done, 2300));";
        const script = options?.type === "text/javascript";
        return new RealBlob(script ? [wait, ...parts] : parts, options);
    }"""


def assert_it_goes_on(lab):
    until(lambda: not lab.cell(0).locator(".kit-paused").count())
    lab.keyboard.down("w")
    until(lambda: lab.find(0, BLUE))
    lab.keyboard.up("w")
    until(lambda: lab.find(0, RED))
    assert "No such comm" not in lab.output(0)


def test_a_game_pauses_while_the_connection_is_lost_and_then_goes_on(on_each_kernel):
    lab = on_each_kernel(PRELUDE + GAME, "")
    lab.page.set_viewport_size(LAPTOP)
    lab.play(0)
    lab.hearing(0)
    before = lab.sources()
    lab.panel(CUT)
    lab.cell(0).get_by_text("the connection is lost").wait_for()
    lab.photograph("offline")
    for _ in range(16):
        lab.keyboard.press("d", delay=200)
    lab.page.evaluate("mend()")
    lab.cell(0).get_by_text("Get ready").wait_for()
    assert_it_goes_on(lab)
    lab.keyboard.press("q")
    lab.status(0, "finished")
    assert lab.evaluate("keys") == ["w", "q"]
    assert lab.evaluate(LONGEST_GAP) > 2
    assert lab.sources() == before


def test_a_second_tab_pauses_a_game_and_either_tab_can_go_on(laptop):
    first = laptop
    first.play(0, GAME)
    first.hearing(0)
    first.panel("await panel.context.save()")
    first.page.evaluate(HIDE, True)  # a headless browser shows all of its tabs at once
    second = first.second_tab()
    second.cell(0).get_by_text("Click here to go on").wait_for()
    until(lambda: second.find(0, RED))
    second.photograph("second-tab")
    second.click(0, 20, 20)
    assert_it_goes_on(second)
    second.page.goto("about:blank")
    second.page.close()
    first.cell(0).locator(".kit-paused").wait_for()
    first.page.evaluate(HIDE, False)
    assert_it_goes_on(first)
    first.keyboard.press("q")
    first.status(0, "finished")


def test_keys_are_no_commands_before_the_window_opens_nor_long_after_the_end(laptop):
    cell = laptop.play(0, GAME.replace("    win =", "    input()\n    win ="))
    before = laptop.sources()
    cell.get_by_label("Your answer").wait_for()
    cell.get_by_text("Playing").click()
    laptop.keyboard.type("ddx")
    cell.get_by_label("Your answer").press("Enter")
    laptop.hearing(0)
    box = laptop.canvas(0).bounding_box()
    laptop.mouse.click(box["x"] + box["width"] + 50, box["y"] + 50)  # a miss
    laptop.keyboard.type("ddx")
    laptop.click(0, 20, 20)
    laptop.keyboard.type("q")
    laptop.status(0, "finished")
    laptop.page.wait_for_timeout(1200)
    laptop.keyboard.type("ddx")
    cell.get_by_text("Click the notebook to type").wait_for()
    laptop.photograph("keys-kept")
    assert laptop.sources() == before
    laptop.cell(1).locator(".jp-InputPrompt").click()
    laptop.keyboard.type("dd")
    until(lambda: len(laptop.sources()) == len(before) - 1)


def test_a_slow_browser_keeps_the_picture_and_the_controls(laptop):
    laptop.page.evaluate(f"() => {{ {SLOW} }}")
    try:
        cell = laptop.play(0, GAME)
        laptop.hearing(0)
        assert_it_goes_on(laptop)
        laptop.photograph("slow")
        cell.get_by_role("button", name="Stop").click()
        laptop.status(0, "stopped")
    finally:
        laptop.page.evaluate("() => { window.Blob = RealBlob }")


def test_a_key_released_while_cmd_is_held_does_not_stick(laptop):
    laptop.play(0, GAME)
    laptop.hearing(0)
    laptop.keyboard.down("w")
    until(lambda: laptop.find(0, BLUE))
    laptop.keyboard.press("Meta")  # and, as on macOS, no keyup for w
    until(lambda: laptop.find(0, RED))
    laptop.keyboard.up("w")
