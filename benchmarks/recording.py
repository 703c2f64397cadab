"""What recording variables adds to a frame of the lessons' Flappy, in real JupyterLab.

python -m benchmarks.recording

A frame's cost is the kernel's processor time, in all threads, over the frames that it sends: the
game's own ticks, taking and remembering each, and sending to the page. One flight turns the
recording of variables and moving lines on and off every half second, so both meet the same load.
"""

from playwright.sync_api import sync_playwright

from benchmarks.report import row
from benchmarks.window import serving
from tests.browser.lab import QUIET, Lab, find_chromium

FLIGHT = """
from time import process_time
from kit import load
from kit.graphics import *
from kit.screens.live.painter import Painter
from kit.screens.recording.snapshot import Snapshot, VariableReader

Bird, Pipe = load("flappy.bird"), load("flappy.pipe")

class Meter:
    spent, frames = {True: 0, False: 0}, {True: 0, False: 0}
    def __init__(self, win):
        spent, frames = Meter.spent, Meter.frames
        scene, paint, snapshot = win._scene_, Painter.paint, VariableReader.snapshot
        on, began, origins = True, process_time(), scene.origins
        def counted(painter, frame):
            frames[on] += 1
            paint(painter, frame)
        def switch(counts):
            nonlocal on, began
            spent[on] += process_time() - began
            if not counts:
                spent[on] = frames[on] = 0
            on, began = not on, process_time()
            VariableReader.snapshot = snapshot if on else lambda reader: Snapshot()
            origins.clear()
            origins.update(dict.fromkeys(scene.shapes, (1, False, "", 0, "")))
            scene.origins = origins if on else None
        Painter.paint, Meter.switch = counted, staticmethod(switch)

def main():
    win = GraphWin("Flappy", 800, 600)
    win.setBackground("sky blue")
    bird, pipes, dy, score, alive = Bird(win, 15), [], 0, 0, True
    board = Text(Point(400, 30), "0").draw(win)
    Meter(win)
    for tick in range(2400):
        if win.checkKey() == "Up" or tick % 35 == 34:
            bird.move(-30)
            dy = 0
        else:
            dy = dy + 0.05
            bird.move(dy)
        if tick % 150 == 0:
            pipes.append(Pipe(win))
        for pipe in pipes:
            pipe.move(-2)
            alive = bird.onScreen() and not bird.touching(pipe)
        if pipes[0].offScreen():
            pipes.pop(0)
            score += 1
            board.setText(score)
        if tick % 50 == 49:
            Meter.switch(tick > 400)
        time.sleep(0.01)
main()
"""


def main() -> None:
    with sync_playwright() as playwright, serving(extension=True) as server:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=QUIET)
        lab = Lab(server, browser).new(FLIGHT)
        lab.start(0)
        lab.finish(0, seconds=120)
        on, off = lab.evaluate("[1e3 * Meter.spent[on] / Meter.frames[on] for on in (True, False)]")
        lab.close()
    figures = f"{on:.2f} ms with variables, {off:.2f} ms without, ratio {on / off:.3f}"
    row("CPU a frame, the lessons' Flappy", figures, "1.15", on <= 1.15 * off)


if __name__ == "__main__":
    main()
