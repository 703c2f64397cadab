"""The kit's window beside hand-written ipycanvas, in real JupyterLab.

python -m benchmarks.window
"""

import random
import statistics
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from playwright.sync_api import sync_playwright

from benchmarks.report import row
from benchmarks.scenes import COMMON, PROBE
from tests.browser.lab import QUIET, Lab, Server, find_chromium

SECONDS = 5


@contextmanager
def serving(extension: bool) -> Iterator[Server]:
    """A fresh server, with or without the kit's server extension."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        server = Server(Path(folder), f"--ServerApp.jpserver_extensions=kit.server={extension}")
        try:
            yield server
        finally:
            server.stop()


@contextmanager
def notebook(browser: Any, server: Server) -> Iterator[Lab]:
    """A fresh notebook that has the scenes and the probe."""
    lab = Lab(server, browser).new(COMMON, "")
    lab.run(0)
    lab.panel(PROBE)
    yield lab
    lab.close()


def begin(lab: Lab, code: str, settle: float = 1) -> None:
    lab.mouse.move(0, 0)  # or clearing the last scene would leave ipyevents with the keyboard
    lab.start(1, code)
    lab.pixels(1)
    lab.page.wait_for_timeout(1000 * settle)


def rate(lab: Lab, counter: str, seconds: float) -> float:
    """How fast one of the probe's counters is rising."""
    script = f"[probe.{counter}, performance.now() / 1000]"
    count, began = lab.page.evaluate(script)
    lab.page.wait_for_timeout(1000 * seconds)
    later, ended = lab.page.evaluate(script)
    return float((later - count) / (ended - began))


def cost(lab: Lab, code: str, settle: float = 1) -> tuple[float, float]:
    """Milliseconds of kernel CPU a frame, and pictures shown a second."""
    begin(lab, code, settle)
    shown = rate(lab, "shown", SECONDS - 2)
    lab.finish(1, seconds=120)
    return 1000 * lab.evaluate("cost"), shown


def key_to_pixel(lab: Lab, code: str) -> float:
    """The median milliseconds from a key press to its change on the canvas."""
    begin(lab, code)
    lab.canvas(1).hover()
    lab.canvas(1).hover(position={"x": 50, "y": 50})
    lab.page.evaluate("probe.watching = true")
    chance = random.Random(1)
    for press in range(50):
        lab.page.wait_for_timeout(chance.uniform(120, 170))
        if press == 1:
            lab.page.evaluate("probe.delays = []")
        lab.keyboard.press("k")
    lab.finish(1)
    delays = lab.page.evaluate("probe.watching = false, probe.delays")
    assert len(delays) > 40, "key presses were lost"
    return float(statistics.median(delays))


def lags(lab: Lab, code: str) -> tuple[float, float]:
    """The age of the newest frame in a browser slowed 6×, worst over 5 to 10 s and 15 to 20 s."""
    begin(lab, code)
    lab.page.evaluate(
        "window.lags = []; const began = Date.now();"
        "setInterval(() => lags.push([(Date.now() - began) / 1000, probe.lag / 1000]), 100)"
    )
    devtools = lab.context.new_cdp_session(lab.page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 6})
    lab.page.wait_for_timeout(21_000)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    lab.finish(1, seconds=180)
    samples = lab.page.evaluate("lags")
    early, late = (max(lag for at, lag in samples if a < at < a + 5) for a in (5, 15))
    return early, late


def measure_circles(lab: Lab) -> None:
    hand, hand_shown = cost(lab, f"await by_hand(1000, {SECONDS})")
    arrays, limit = cost(lab, f"await by_hand(1000, {SECONDS}, arrays=True)")
    kit, shown = cost(lab, f"with_kit(1000, 0, {SECONDS})")
    figures = f"{kit:.2f} ms, by hand {hand:.1f} ms, ratio {kit / hand:.3f}"
    row("CPU a frame, 1,000 circles", figures, "0.1", kit <= hand / 10)
    figures = f"{kit:.2f} ms, by hand with arrays {arrays:.2f} ms, ratio {kit / arrays:.2f}"
    row("CPU a frame, 1,000 circles, against arrays", figures)
    figures = f"{shown:.1f}, by hand {hand_shown:.1f}, by hand with arrays {limit:.1f}"
    row("Frames a second", figures, "60 or the browser's limit", shown >= 0.97 * min(60, limit))


def measure_stillness(lab: Lab) -> None:
    alone, _ = cost(lab, f"with_kit(1, 0, {SECONDS})")
    crowd, shown = cost(lab, f"with_kit(1, 10_000, {SECONDS})", settle=3)
    figures = (
        f"{crowd:.2f} ms at {shown:.0f} a second, alone {alone:.2f} ms, ratio {crowd / alone:.2f}"
    )
    row("CPU a frame, 10,000 still behind one", figures, "2", crowd <= 2 * alone)
    begin(lab, f"idle({SECONDS})")
    messages = rate(lab, "messages", SECONDS - 2)
    lab.finish(1)
    share = lab.evaluate("cost")
    figures = f"{messages:g} messages a second, {share:.2%} of a core"
    row("Nothing moving", figures, "none, under 1%", messages == 0 and share < 0.01)


def main() -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=QUIET)
        delays = {}
        for extension in (False, True):
            with serving(extension) as server, notebook(browser, server) as lab:
                hand = key_to_pixel(lab, "await by_hand(10, 10)")
                kit = key_to_pixel(lab, "with_kit(10, 0, 10)")
                delays[extension] = (kit, hand)
                name = f"Key to pixel, {'with' if extension else 'without'} the server extension"
                row(
                    name,
                    f"{kit:.1f} ms, by hand {hand:.1f} ms, ratio {kit / hand:.2f}",
                    "1",
                    kit <= hand,
                )
                if extension:
                    ratio = kit / delays[False][1]
                    row(
                        "The kit as installed, to hand-written on a stock server",
                        f"{ratio:.2f}",
                        "0.6",
                        ratio <= 0.6,
                    )
                    measure_stillness(lab)
                    early, late = lags(lab, "with_kit(1000, 0, 23)")
                    met = late < 1.5 and late < early + 0.2
                    row(
                        "Lag, browser slowed 6×",
                        f"{early:.2f} s by 10 s, {late:.2f} s by 20 s",
                        "1.5 s, not growing",
                        met,
                    )


if __name__ == "__main__":
    main()
