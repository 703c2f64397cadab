"""Grades the same hand-ins with the kit and with nbgrader, and then a class ten times the size.

python -m benchmarks.grading
"""

import contextlib
import csv
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil

from benchmarks.report import row
from tests.classroom.support import ROOT, answered, write

SOURCE = ROOT / "solutions" / "exercises" / "flappy.ipynb"
# Half are right, a quarter have a wrong function, and a quarter another.
SLIPS = [("", ""), ("(count - 1)", "count"), ("", ""), ("+ 15", "+ 90")]


def timed(folder: Path, *arguments: str) -> tuple[float, float]:
    """The seconds that a command takes, and the most megabytes that its processes hold at once."""
    began, peak = time.perf_counter(), 0
    command = [sys.executable, "-m", *arguments]
    process = psutil.Popen(
        command, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    )
    while process.poll() is None:
        with contextlib.suppress(psutil.Error):
            family = [process, *process.children(recursive=True)]
            peak = max(peak, sum(each.memory_info().rss for each in family))
        time.sleep(0.2)
    assert process.returncode == 0, command
    return time.perf_counter() - began, peak / 1e6


def scores(path: Path) -> list[float]:
    with path.open(encoding="utf-8", newline="") as file:
        return [float(each["score"]) for each in csv.DictReader(file)]


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "source" / "flappy").mkdir(parents=True)
        shutil.copy(SOURCE, folder / "source" / "flappy")
        timed(folder, "nbgrader", "generate_assignment", "flappy")
        blank = folder / "release" / "flappy" / "flappy.ipynb"

        def with_the_kit(size: int) -> tuple[float, float]:
            work = {
                f"s{n:03}/flappy/flappy.ipynb": answered(SOURCE, blank, *SLIPS[n % len(SLIPS)])
                for n in range(size)
            }
            write(folder / "submitted", work)
            return timed(folder, "kit", "grade", str(SOURCE), "submitted", "--out", f"out{size}")

        kit, memory = with_the_kit(20)
        other, _ = timed(folder, "nbgrader", "autograde", "flappy")
        timed(folder, "nbgrader", "export")
        assert scores(folder / "grades.csv") == scores(folder / "out20" / "grades.csv")
        figures = f"{kit:.1f} s, nbgrader {other:.1f} s, {other / kit:.1f}× faster"
        row("20 hand-ins, with the same scores", figures, "3×", other >= 3 * kit)
        large, large_memory = with_the_kit(200)
        row("200 hand-ins", f"{large:.0f} s, {large / kit:.1f}× the time", "10×", large <= 11 * kit)
        figures = f"{large_memory:.0f} MB for 200, {memory:.0f} MB for 20"
        row("Peak memory", figures, "not growing", large_memory <= 1.15 * memory)


if __name__ == "__main__":
    main()
