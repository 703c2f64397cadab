"""How many pictures a second each finished game shows in real JupyterLab.

python -m benchmarks.games
"""

from playwright.sync_api import sync_playwright

from benchmarks.report import row
from benchmarks.window import notebook, rate
from tests.browser.lab import QUIET, find_chromium

GAMES = {
    "pong": "pong.watch, pong.predictive",
    "snake": "snake.watch, snake.grid.find_path, 5",
    "bats": "bats.watch, bats.make_config(progression={'first_level': 7}), (), 1",
}


def main() -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=QUIET)
        with notebook(browser, extension=True) as lab:
            for name, call in GAMES.items():
                lab.play(1, f"from kit import play\nfrom kit.games import {name}\nplay({call})")
                lab.pixels(1)
                lab.page.wait_for_timeout(3000)
                shown = rate(lab, "shown", 6)
                row(name, f"{shown:.1f} pictures a second", "60", shown >= 58)


if __name__ == "__main__":
    main()
