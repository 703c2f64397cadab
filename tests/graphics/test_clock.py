import math
import threading
import time
from time import perf_counter, sleep

import pytest

from kit.graphics import GraphWin, update
from kit.screens.headless import Headless


def functions():
    return [time.sleep, time.time, time.monotonic, time.perf_counter, sleep, perf_counter]


def test_sleeps_and_readings_are_virtual_however_they_were_imported():
    with Headless(seconds=1e6) as screen:
        before = [read() for read in (time.time, time.monotonic, perf_counter)]
        time.sleep(5)
        sleep(2)
        after = [read() for read in (time.time, time.monotonic, perf_counter)]
    assert [b - a for a, b in zip(before, after, strict=True)] == pytest.approx([7] * 3, abs=0.01)
    assert screen.now == pytest.approx(7, abs=0.01) and not screen.timed_out


def test_time_is_restored_after_nested_screens_and_an_error():
    before = functions()
    with pytest.raises(ZeroDivisionError), Headless() as outer:
        with Headless() as inner:
            sleep(1)
        sleep(2)
        raise ZeroDivisionError
    assert (inner.now, outer.now) == (1, 2)
    assert functions() == before


def test_other_threads_keep_the_real_clock():
    with Headless() as screen:
        thread = threading.Thread(target=lambda: time.sleep(0.001))
        thread.start()
        thread.join()
    assert screen.now == 0


@pytest.mark.parametrize(
    "tick", ["time.sleep(0)", "win.checkKey()", "time.time()", "update(30)", "win.getKey()"]
)
def test_an_endless_loop_is_ended_even_if_it_catches_exceptions(tick):
    with Headless(seconds=0.5) as screen:
        win = GraphWin()
        program = f"while True:\n try: {tick}\n except Exception: pass"
        exec(compile(program, "game.py", "exec"), {"win": win, "time": time, "update": update})
    assert screen.timed_out and win.closed


@pytest.mark.parametrize("seconds", [5, math.inf])
def test_a_mainloop_that_nothing_will_end_is_ended(seconds):
    with Headless(seconds=seconds) as screen:
        GraphWin().mainloop()
    assert screen.timed_out


def test_update_keeps_its_rate_and_late_frames_never_catch_up(win, screen):
    times = []
    for work in (0, 0.05, 0.5, 0):
        sleep(work)
        update(10)
        times.append(screen.now)
    assert times == pytest.approx([0, 0.1, 0.6, 0.7], abs=0.002)


@pytest.mark.parametrize(("seconds", "kind"), [(-1, ValueError), ("1", TypeError)])
def test_a_bad_sleep_fails_as_the_real_one_does(seconds, kind, screen):
    with pytest.raises(kind, match=r"Try: time\.sleep"):
        time.sleep(seconds)


def test_a_pilot_is_asked_at_each_moment():
    moments = []

    def pilot(screen, moment):
        moments.append(moment)
        if moment == "wait_key":
            screen.press("x")

    with Headless(pilot=pilot):
        win = GraphWin()
        sleep(1)
        win.checkMouse()
        win.getMouse()
        key = win.getKey()
    assert (moments, key) == (["sleep", "poll", "wait_mouse", "wait_key"], "x")
