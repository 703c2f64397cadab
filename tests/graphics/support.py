"""Reading a window's pixels, and running a program as a learner would."""

import subprocess
import sys
from pathlib import Path

import numpy as np

ROOT = Path(__file__).parents[2]
WHITE, BLACK, RED, BLUE = (255, 255, 255), (0, 0, 0), (255, 0, 0), (0, 0, 255)


def pixel(win, x, y):
    return win.toImage().getpixel((x, y))


def inked(win):
    """For each row and column of a white window, whether something is drawn there."""
    return np.asarray(win.toImage()).min(axis=2) < 160


def extent(win):
    """The left, top, right and bottom pixels of what is drawn in a white window, or None."""
    ys, xs = np.nonzero(inked(win))
    return (xs.min(), ys.min(), xs.max(), ys.max()) if len(xs) else None


def solid(shape, win, color="red"):
    shape.setFill(color)
    shape.setOutline("")
    return shape.draw(win)


def run_script(folder, source):
    """What a plain `python script.py` prints."""
    (folder / "script.py").write_text(source, encoding="utf-8")
    command = [sys.executable, "script.py"]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stderr
    return done.stdout
