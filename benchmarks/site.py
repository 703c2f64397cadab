"""The site beside the installed kit and an empty JupyterLite site, in Chromium.

    python -m benchmarks.site [visits checks games keys]

It needs the `site` extra, and KIT_PYODIDE, as .ci/site leaves them.
"""

import gzip
import inspect
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import nbformat
from playwright.sync_api import sync_playwright

from benchmarks import busy_games
from benchmarks.games import linked_notebook
from benchmarks.report import row
from benchmarks.scenes import COMMON, PROBE
from benchmarks.window import key_to_pixel, notebook, rate, serving
from kit.authoring.site import lite, runtime
from kit.authoring.site.wheel import library_wheels
from kit.course.current import START_HERE, course
from tests.browser.lab import QUIET, Lab, find_chromium, until
from tests.site import support

ROUNDS, SETTLE, SECONDS = 3, 3, 7
GOLD = (255, 207, 63)  # a menu's button
RIGHT = ("flappy.fits", "flappy.pipe", "pong.ai", "pool.collide", "snake.astar")
WRONG = "def fits(y, radius, height):\n    return y - radius >= 0 and y - radius <= height"


def build_empty(work: Path) -> Path:
    """JupyterLite with its kernel and nothing else, on the same runtime."""
    ((name, comm),) = library_wheels(["comm"]).items()  # The kernel would get it from PyPI.
    kernel = {
        "pyodideUrl": f"./{lite.PYODIDE}/pyodide.mjs",
        "disablePyPIFallback": True,
        "loadPyodideOptions": {"packages": [support.PREFIX + name]},
    }
    plugin = {"@jupyterlite/pyodide-kernel-extension:kernel": kernel}
    page = {"jupyter-config-data": {"exposeAppInBrowser": True, "litePluginSettings": plugin}}
    tool = {"federated_extensions": lite.extensions()[:1], "ignore_sys_prefix": True}
    (work / "files" / START_HERE).parent.mkdir(parents=True)
    cells = [nbformat.v4.new_markdown_cell("Empty"), nbformat.v4.new_code_cell("6 * 7")]
    spec = {"kernelspec": {"name": "python", "display_name": "Python"}}
    nbformat.write(
        nbformat.v4.new_notebook(cells=cells, metadata=spec), work / "files" / START_HERE
    )
    (work / "jupyter-lite.json").write_text(json.dumps(page), "utf-8")
    (work / "jupyter_lite_config.json").write_text(json.dumps({"LiteBuildConfig": tool}), "utf-8")
    command = [sys.executable, "-m", "jupyterlite_core", "build"]
    subprocess.run(command, cwd=work, check=True, capture_output=True)
    runtime.copy(Path(os.environ["KIT_PYODIDE"]), work / "_output" / lite.PYODIDE)
    (work / "_output" / name).write_bytes(comm)
    return work / "_output"


def first_cell(lab: Lab) -> None:
    assert "42" in lab.run(1)


def playable_flappy(lab: Lab) -> None:
    lab.play(1)
    lab.hearing(1)
    until(lambda: lab.find(1, GOLD), what="the menu")


def visit(chromium: Any, site: support.Server, profile: str, goal: Callable[[Lab], None]) -> float:
    """Seconds from the address to `goal`, in a browser that has just been opened on `profile`."""

    def new_context(**options: Any) -> Any:
        return chromium.launch_persistent_context(
            profile, executable_path=find_chromium(), args=QUIET, **options
        )

    lab = support.Lab(site, SimpleNamespace(new_context=new_context))
    began = time.monotonic()
    goal(lab.open(START_HERE))
    taken = time.monotonic() - began
    lab.close()
    return taken


def megabytes(site: support.Server) -> tuple[float, float]:
    """What it has been asked for: as stored, and as a host that compresses would send it."""
    files = {site.folder / path.removeprefix(support.PREFIX) for path in site.asked}
    contents = [file.read_bytes() for file in files if file.is_file()]
    sent = (min(len(each), len(gzip.compress(each, 6))) for each in contents)
    return sum(map(len, contents)) / 1e6, sum(sent) / 1e6


def measure_visits(chromium: Any, site: support.Server, empty: support.Server) -> None:
    times: dict[str, list[float]] = {"empty": [], "first": [], "second": []}
    for _ in range(ROUNDS):
        with tempfile.TemporaryDirectory() as folder:
            times["empty"].append(visit(chromium, empty, f"{folder}/empty", first_cell))
            site.asked.clear()
            times["first"].append(visit(chromium, site, f"{folder}/site", playable_flappy))
            stored, sent = megabytes(site)
            times["second"].append(visit(chromium, site, f"{folder}/site", playable_flappy))
    base, first, second = map(statistics.median, times.values())
    figures = f"{first:.1f} s, an empty site's first cell {base:.1f} s, ratio {first / base:.2f}"
    row("First visit to a playable Flappy", figures, "1.3", first <= 1.3 * base)
    row("Second visit", f"{second:.1f} s, ratio {second / base:.2f}", "less", second < first)
    figures = f"{sent:.1f} MB ({stored:.1f} uncompressed), empty {megabytes(empty)[1]:.1f} MB"
    row("Download before that game", figures, "20", sent <= 20)


def check_seconds(lab: Lab, answer: str, step: str, status: str) -> float:
    """The median, after one check to warm up. Each follows a pause, as for an edit."""
    lab.run(1, f"from kit import check\n{answer}")
    arguments = course().steps()[step][1].defines[-1]
    timed = f"began = time.perf_counter()\nresult = check({step!r}, {arguments})\n"
    times = []
    for _ in range(1 + ROUNDS):
        lab.run(1, timed + "taken = time.perf_counter() - began")
        assert lab.evaluate("result.status") == status, lab.output(1)
        times.append(lab.evaluate("taken"))
        lab.page.wait_for_timeout(500 if status == "passed" else 10_000)
    return float(statistics.median(times[1:]))


def measure_checks(installed: Lab, site: Lab) -> None:
    cases = [(course().steps()[step][1].module, step, "passed") for step in RIGHT]
    for case in [*cases, (WRONG, "flappy.fits", "failed")]:
        base, own = (check_seconds(lab, *case) for lab in (installed, site))
        figures = f"{own:.2f} s, installed {base:.2f} s, ratio {own / base:.1f}"
        row(f"A warm check of {case[1]}, {case[2]}", figures, "3", own <= 3 * base)


def pictures_a_second(lab: Lab, game: str) -> float:
    lab.play(1, f"play(GAMES[{game!r}])")
    lab.pixels(1)
    lab.page.wait_for_timeout(1000 * SETTLE)
    shown = rate(lab, "shown", SECONDS)
    lab.run(1, "pass")  # which stops the game
    return shown


def measure_games(installed: Lab, site: Lab) -> None:
    for lab in installed, site:
        lab.run(1, f"from kit import play\n{inspect.getsource(busy_games)}")
    for game in busy_games.GAMES:
        base, own = (pictures_a_second(lab, game) for lab in (installed, site))
        figures = f"{own:.1f}, installed {base:.1f}, ratio {own / base:.2f}"
        row(f"Pictures a second, {game}", figures, "0.9", own >= 0.9 * base)


def measure_keys(browser: Any, site: Lab) -> None:
    scene = "with_kit(10, 0, 10)"
    with linked_notebook(browser) as (far, link):
        link.round_trip = 0.1
        base = key_to_pixel(far, scene)
    own = key_to_pixel(site, scene)
    figures = f"{own:.1f} ms, a server 100 ms away {base:.1f} ms, ratio {own / base:.2f}"
    row("Key to pixel", figures, "under 0.4", own < 0.4 * base)


@contextmanager
def site_notebook(browser: Any, site: support.Server) -> Iterator[Lab]:
    """With the scenes and the probe, once the check's worker has had time to start."""
    lab = support.Lab(site, browser).new(COMMON, "")
    lab.run(0)
    lab.panel(PROBE)
    lab.page.wait_for_timeout(15_000)
    yield lab
    lab.close()


def main(names: list[str]) -> None:
    known = ["visits", "checks", "games", "keys"]
    if unknown := set(names) - set(known):
        sys.exit(f"Choose from {', '.join(known)}, not {', '.join(sorted(unknown))}.")
    names = names or known
    with tempfile.TemporaryDirectory() as work, sync_playwright() as playwright:
        site = support.Server(support.build(Path(work, "site")))
        if "visits" in names:
            empty = support.Server(build_empty(Path(work, "empty")))
            measure_visits(playwright.chromium, site, empty)
        if names == ["visits"]:
            return
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=QUIET)
        with site_notebook(browser, site) as lab:
            with serving(extension=True) as server, notebook(browser, server) as installed:
                if "checks" in names:
                    measure_checks(installed, lab)
                if "games" in names:
                    measure_games(installed, lab)
            if "keys" in names:
                measure_keys(browser, lab)


if __name__ == "__main__":
    main(sys.argv[1:])
