"""Times grading against nbgrader, and a tournament against grading. Give a half's name for one.

python -m benchmarks.grading [grading] [tournament]
"""

import compileall
import contextlib
import csv
import random
import re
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
PONG = ROOT / "solutions" / "exercises" / "pong.ipynb"
# What students do to the worked champion's last line. N is a number of their own.
AIM = "return arrival - view.paddle_y"
CHAMPIONS = {
    AIM: 20,
    "return arrival - view.paddle_y + N": 15,
    "return 0 if abs(arrival - view.paddle_y) < N else arrival - view.paddle_y": 15,
    "return (arrival if view.vx > 0 else (arrival + 230 + N) / 2) - view.paddle_y": 15,
    "return pong.predictive(view)": 10,
    "return view.y + view.vy * N - view.paddle_y": 10,
    "import random; return arrival - view.paddle_y + random.uniform(-N, N)": 5,
    "import numpy; return numpy.sign(arrival - view.paddle_y) * N": 4,
    "return (arrival - view.paddle_y) / (view.x < 770)": 2,
    "print(arrival)": 2,
    "raise NotImplementedError": 2,
}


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
        time.sleep(0.5)
    assert process.returncode == 0, command
    return time.perf_counter() - began, peak / 1e6


def scores(path: Path) -> list[float]:
    with path.open(encoding="utf-8", newline="") as file:
        return [float(each["score"]) for each in csv.DictReader(file)]


def grading(folder: Path) -> None:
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
    row("20 hand-ins, with the same scores", figures, "7×", other >= 7 * kit)
    large, large_memory = with_the_kit(200)
    row("200 hand-ins", f"{large:.0f} s, {large / kit:.1f}× the time", "10×", large <= 11 * kit)
    figures = f"{large_memory:.0f} MB for 200, {memory:.0f} MB for 20"
    row("Peak memory", figures, "not growing", large_memory <= 1.15 * memory)


def pong_class(folder: Path, size: int) -> Path:
    """Pong hand-ins whose champions are good, alike, random, slow to import, or broken."""
    chance, blank = random.Random(0), ROOT / "exercises" / "pong.ipynb"
    work = {}
    for n in range(size):
        (line,) = chance.choices(list(CHAMPIONS), list(CHAMPIONS.values()))
        line = re.sub(r"\bN\b", str(chance.randint(1, 40)), line)
        work[f"s{n:03}/pong.ipynb"] = answered(PONG, blank, AIM, line)
    return write(folder / f"pong{size}", work)


def tournament(folder: Path) -> None:
    small, large = str(pong_class(folder, 20)), str(pong_class(folder, 200))
    _, small_memory = timed(folder, "kit", "tournament", small, "--out", "played20")
    played, memory = timed(folder, "kit", "tournament", large, "--out", "played200")
    graded, _ = timed(folder, "kit", "grade", str(PONG), large, "--out", "graded200")
    figures = f"{played:.0f} s, grading them {graded:.0f} s, {played / graded:.2f}× the time"
    row("A tournament of 200", figures, "1×", played <= graded)
    figures = f"{memory:.0f} MB for 200, {small_memory:.0f} MB for 20"
    row("The tournament's peak memory", figures, "not growing", memory <= 1.15 * small_memory)


def main() -> None:
    halves = {"grading": grading, "tournament": tournament}
    if unknown := set(sys.argv[1:]) - set(halves):
        sys.exit(f"The halves are grading and tournament, and not {', '.join(sorted(unknown))}.")
    compileall.compile_dir(ROOT / "kit", quiet=1)  # as pip does, and has done for nbgrader
    for half in sys.argv[1:] or halves:
        with tempfile.TemporaryDirectory() as folder:
            halves[half](Path(folder))


if __name__ == "__main__":
    main()
