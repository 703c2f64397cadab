"""What one player costs a school's network and a hub's cores, in real JupyterLab.

python -m benchmarks.games [Flappy Pong Pool Confetti Snake Bats circles]
"""

import copy
import inspect
import statistics
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple
from urllib.parse import urlsplit

import psutil
from playwright.sync_api import sync_playwright

from benchmarks import busy_games
from benchmarks.link import Link
from benchmarks.report import row
from benchmarks.window import measure_circles, notebook, serving
from tests.browser.lab import QUIET, Lab, find_chromium

SETTLE, NEAR_SECONDS, FAR_SECONDS = 3, 7, 8


@contextmanager
def linked_notebook(browser: Any) -> Iterator[tuple[Lab, Link]]:
    """A notebook whose page reaches its server only through a `Link`."""
    with serving(extension=True) as server, Link(urlsplit(server.url).port or 80) as link:
        distant = copy.copy(server)
        distant.url = f"http://127.0.0.1:{link.port}/"
        with notebook(browser, distant) as lab:
            yield lab, link


class Reading(NamedTuple):
    """Counters that only rise, or how fast each rose."""

    seconds: float
    pictures: float
    frames: float
    bits: float
    kernel_cpu: float
    server_cpu: float


def read(lab: Lab, link: Link) -> Reading:
    server = psutil.Process(lab.server.process.pid)
    pictures, frames = lab.page.evaluate("[probe.shown, probe.frames]")
    kernel_cpu = sum(sum(child.cpu_times()[:4]) for child in server.children(recursive=True))
    bits, server_cpu = 8 * link.carried["down"], sum(server.cpu_times()[:2])
    return Reading(time.monotonic(), pictures, frames, bits, kernel_cpu, server_cpu)


def watch(lab: Lab, link: Link, game: str, seconds: float) -> tuple[Reading, list[float]]:
    """A game's rates a second, and the age of each of its frames on reaching the page."""
    lab.play(1, f"play(GAMES[{game!r}])")
    lab.pixels(1)
    lab.page.wait_for_timeout(1000 * SETTLE)
    lab.page.evaluate("probe.ages = []")
    before = read(lab, link)
    lab.page.wait_for_timeout(1000 * seconds)
    after = read(lab, link)
    ages = lab.page.evaluate("probe.ages")
    link.round_trip, link.bits_a_second = 0, float("inf")  # the last picture is large
    lab.run(1, "pass")  # which stops the game
    span = after.seconds - before.seconds
    return Reading(*((b - a) / span for a, b in zip(before, after, strict=True))), ages


def measure_near(lab: Lab, link: Link, game: str) -> None:
    """Figures are for 60 frames a second, or a slow browser would make a game look cheap."""
    rates, _ = watch(lab, link, game, NEAR_SECONDS)
    full = max(1, 60 / rates.frames)
    megabits, kernel, server = (full * each for each in (rates.bits / 1e6, *rates[-2:]))
    figures = f"{megabits:.3f} Mbit/s, from {rates.frames:.1f} frames a second"
    row(f"{game}, sent", figures, "0.3", megabits <= 0.3)
    players = 1 / (kernel + server)
    row(f"{game}, CPU", f"kernel {kernel:.1%}, server {server:.1%}, {players:.1f} players a core")


def measure_far(lab: Lab, link: Link, game: str) -> None:
    link.round_trip, link.bits_a_second = 0.1, 1e6
    rates, ages = watch(lab, link, game, FAR_SECONDS)
    third = len(ages) // 3
    early, late = statistics.median(ages[:third]), statistics.median(ages[-third:])
    figures = (
        f"{rates.pictures:.1f} pictures a second of {rates.frames:.1f} sent, "
        f"lag {early:.0f} ms then {late:.0f} ms"
    )
    met = rates.pictures >= 58 and late < early + 1000 / 60
    row(f"{game}, 100 ms away on 1 Mbit/s", figures, "58, lag not growing", met)


def main(names: list[str]) -> None:
    known = [*busy_games.GAMES, "circles"]
    if unknown := set(names) - set(known):
        sys.exit(f"Choose from {', '.join(known)}, not {', '.join(sorted(unknown))}.")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=QUIET)
        with linked_notebook(browser) as (lab, link):
            lab.run(1, f"from kit import play\n{inspect.getsource(busy_games)}")
            for name in names or known:
                if name == "circles":
                    measure_circles(lab)
                else:
                    measure_near(lab, link, name)
                    measure_far(lab, link, name)


if __name__ == "__main__":
    main(sys.argv[1:])
