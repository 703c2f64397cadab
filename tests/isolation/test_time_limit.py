"""The one time limit, in this process."""

import gc
import signal
import subprocess
import sys
import threading

import pytest

from kit.isolation import runner
from kit.isolation.platforms import own_runner
from tests.checks.support import define

LOOPS = {
    "plain": "while True: pass",
    "bare except": "while 1:\n        try:\n            while 1: pass\n        except: x = 1",
    "swallowed": "try:\n        while True: abs(1)\n    except: return 1",
}


def stopped(function, seconds=0.05, real_seconds=30):
    with own_runner().time_limit(seconds, real_seconds) as limit:
        with pytest.raises(runner.TimedOut) as caught:
            limit.call(function)
        assert limit.call(sum, [1, 2]) == 3
    return caught.value


@pytest.mark.parametrize("loop", LOOPS)
def test_a_loop_is_stopped_and_the_next_call_is_unharmed(loop):
    handler = signal.getsignal(signal.SIGINT)
    late = stopped(define(f"def f():\n    {LOOPS[loop]}", "f"))
    assert (late.stack[-1][0].f_code.co_name, late.waited) == ("f", False)
    assert signal.getsignal(signal.SIGINT) is handler


def test_a_loop_of_short_waits_is_told_from_computing():
    def poll():
        while not threading.Event().wait(0.5):
            pass

    assert stopped(poll, seconds=5, real_seconds=0.1).waited


@pytest.mark.skipif(sys.platform == "win32", reason="nothing interrupts a wait for a lock there")
def test_waiting_is_told_from_computing():
    assert stopped(threading.Event().wait, seconds=5, real_seconds=0.1).waited


def test_it_works_off_the_main_thread():
    found, loop = [], define("def f():\n    while True: pass", "f")
    thread = threading.Thread(target=lambda: found.append(stopped(loop)), daemon=True)
    thread.start()
    thread.join(60)
    assert found


def test_an_outer_limit_passes_through_an_inner_one():
    def outer():
        with own_runner().time_limit(60, 60) as inner:
            inner.call(define("def f():\n    while True: pass", "f"))

    assert not stopped(outer).waited


def test_ctrl_c_is_still_ctrl_c():
    with own_runner().time_limit(60, 60) as limit, pytest.raises(KeyboardInterrupt):
        limit.call(signal.raise_signal, signal.SIGINT)


DIVING_AMONG_FINALISERS = """
import gc, threading, time
from kit.isolation.platforms import own_runner

def finaliser(*_):
    if threading.current_thread() is not threading.main_thread():
        time.sleep(0.003)

def dive(depth):
    dive(depth - 1) if depth else time.sleep(0.002)

def busy():
    for _ in range(500):
        dive(600)
        time.sleep(0.002)

gc.callbacks.append(finaliser)
gc.set_threshold(1)
with own_runner().time_limit(30, 30) as limit:
    limit.call(busy)
"""


def test_watching_code_does_not_crash_python_when_garbage_is_collected():
    assert subprocess.run([sys.executable, "-c", DIVING_AMONG_FINALISERS]).returncode == 0


@pytest.mark.parametrize("choose", [gc.enable, gc.disable])
def test_garbage_collection_is_left_as_it_was(choose):
    choose()
    try:
        stopped(define("def f():\n    while True: pass", "f"))
        assert gc.isenabled() == (choose is gc.enable)
    finally:
        gc.enable()
