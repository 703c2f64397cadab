"""The live screen on a stand-in kernel that has no threads, signals or sockets."""

import contextlib
import signal
import threading
import time

import pytest

from kit import play, screens
from kit.graphics import Circle, GraphWin, Point
from kit.screens import clock
from kit.screens.live.kernel import Cell, Stopped
from kit.screens.live.painter import Painter
from kit.screens.live.screen import LiveScreen


class CheckpointStopper:
    requested = False
    shielded = staticmethod(contextlib.nullcontext)

    def request(self):
        self.requested = True

    def checkpoint(self):
        if self.requested:
            raise Stopped

    def is_current_thread(self):
        return True

    def close(self):
        self.requested = False


class OneThread:
    """At each wait, takes the next of the page's `actions` and sends what is due."""

    new_lock = staticmethod(contextlib.nullcontext)

    def __init__(self):
        self.handlers, self.actions, self.later = {}, [], []

    def start(self, hooks):
        self.hooks = hooks

    def current_cell(self):
        return Cell("cell", self.later.append)

    def wait(self, seconds, or_message=False):
        if self.actions:
            self.actions.pop(0)()
        self.hooks.send_due()
        clock.real_sleep(seconds)

    def send_soon(self):
        pass

    def new_stopper(self, game):
        return CheckpointStopper()


@pytest.fixture
def screen(monkeypatch):
    screen = LiveScreen(OneThread())
    with monkeypatch.context() as patch:
        patch.setattr(screens, "watched", lambda: screen)
        patch.delattr(threading.Thread, "start")
        patch.delattr(signal, "signal")
        yield screen
        screen.end()


def test_a_cell_draws_and_hears_the_page(screen, monkeypatch):
    painted = []
    monkeypatch.setattr(Painter, "paint", lambda self, frame: painted.append(frame))
    win = GraphWin("Ball", 100, 100)
    Circle(Point(20, 30), 5).draw(win)
    send = screen.kernel.handlers[screen.run.surfaces[0].view.controls.model_id]
    clicks = [{"pointer": action, "x": 7, "y": 9} for action in ("down", "up")]
    for message in [{"hello": 1}, {"receipt": 0}, {}, *clicks]:
        screen.kernel.actions.append(lambda message=message: send(message))
    assert win.getMouse().getY() == 9
    (ball,) = painted[-1].front()
    assert (ball.x, ball.y) == pytest.approx((20, 30), abs=0.5)
    screen.on_cell_end()
    assert screen.run is None


def test_a_click_starts_a_game_and_stop_ends_it(screen):
    def main():
        GraphWin()
        print("playing")
        for _ in range(100):
            time.sleep(0.001)

    play(main)
    (area,), (send,) = screen.areas, screen.kernel.handlers.values()
    send({"play": True})
    screen.kernel.actions.append(lambda: send({"stop": True}))
    screen.kernel.later.pop()()
    assert (area.state["status"], area.state["printed"]) == ("stopped", "playing\n")
    screen.on_cell_start({"cell"})
    assert not screen.areas
