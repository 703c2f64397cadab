"""The memory that each solved lesson and each game needs in real JupyterLab, on one core.

python -m benchmarks.memory [NOTEBOOK ...]
"""

import contextlib
import shutil
import sys
import tempfile
from pathlib import Path

import psutil
from playwright.sync_api import sync_playwright

from benchmarks.report import row
from tests.browser.lab import QUIET, ROOT, Lab, Server, find_chromium

HEAVIEST = ("pong/04_experiments", "pool/05b_shark", "bats/03c_your_edition")
GAMES = {"pool": "pool.watch, 'Expert'", "bats": "bats.watch"}
SECONDS = 35  # enough to fill the rewind


def megabytes(server: psutil.Process) -> float:
    """The server, the kernel and the check's worker together."""
    total = 0
    for process in (server, *server.children(recursive=True)):
        with contextlib.suppress(psutil.Error):
            total += process.memory_info().rss
    return total / 1e6


def main(lessons: list[str]) -> None:
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder,
        sync_playwright() as playwright,
    ):
        shutil.copytree(ROOT / "solutions" / "notebooks", Path(folder, "home"))
        server = Server(Path(folder))
        process = psutil.Process(server.process.pid)
        process.cpu_affinity(process.cpu_affinity()[:1])  # which its kernels inherit
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=QUIET)
        try:
            for name in (*lessons, *GAMES):
                lab, peak = Lab(server, browser), 0.0
                if name in GAMES:
                    lab.new(
                        f"from kit import play\nfrom kit.games import {name}\nplay({GAMES[name]})"
                    )
                    lab.play(0)
                else:
                    lab.open(f"{name}.ipynb").command("notebook:run-all-cells")
                count = (
                    "return [...panel.model.cells].findLast(c => c.type == 'code').executionCount"
                )
                for _ in range(4 * (SECONDS if name in GAMES else 300)):
                    lab.page.wait_for_timeout(250)
                    peak = max(peak, megabytes(process))
                    if name not in GAMES and lab.panel(count):
                        break
                row(name, f"{peak:.0f} MB", "1,000 MB", peak < 1000)
                lab.close()
        finally:
            server.stop()


if __name__ == "__main__":
    main(sys.argv[1:] or list(HEAVIEST))
