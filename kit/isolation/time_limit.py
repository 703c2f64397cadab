"""A time limit that a second thread enforces."""

from __future__ import annotations

import faulthandler
import gc
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from time import process_time
from types import FrameType
from typing import IO, Any, Self

from kit.isolation.interrupts import Interrupter
from kit.isolation.runner import Stack, TimedOut
from kit.source.ownership import is_learners

_TICK = 0.02
_IDLE = 0.001  # A tick in which the code used less CPU than this was spent waiting.
_TRIES = 25  # interrupts, one a tick, before giving up
_STALL_SECONDS = 5.0  # of CPU, that one call into C may keep the GIL, if the limit is no longer
_IMPORT_SECONDS = 60.0

_reading_a_stack = threading.Lock()  # Nested limits have a watcher each, but share the collector.


class _TimeIsUp(BaseException):
    """Not an Exception, so that `except Exception` lets it by."""


class WatchedTimeLimit:
    """Counts CPU time, so that a busy machine does not fail a right answer. Imports are free."""

    def __init__(
        self,
        seconds: float,
        real_seconds: float,
        give_up: Callable[[TimedOut], object] | None,
        crash_log: IO[bytes] | None,
    ) -> None:
        self._seconds, self._real_seconds = seconds, real_seconds
        self._give_up, self._crash_log = give_up, crash_log
        self._stall = max(seconds, min(real_seconds, _STALL_SECONDS))
        self._calls = 0
        self._late: tuple[int, TimedOut] | None = None  # which call ran out of time
        self._done = threading.Event()

    def __enter__(self) -> Self:
        self._interrupter = Interrupter(_TimeIsUp, self._is_in_the_late_call)
        self._interrupter.disarm()
        self._watcher = threading.Thread(
            target=self._watch, args=[threading.get_ident()], daemon=True
        )
        if self._crash_log and sys.platform != "win32":
            faulthandler.register(signal.SIGPROF, self._crash_log, chain=True)
        self._expect_a_tick_within(self._stall)
        self._watcher.start()
        return self

    def __exit__(self, *error: object) -> None:
        self._done.set()
        self._interrupter.close()
        self._watcher.join()
        if self._crash_log and sys.platform != "win32":
            signal.setitimer(signal.ITIMER_PROF, 0)
            faulthandler.unregister(signal.SIGPROF)
        elif self._crash_log:
            faulthandler.cancel_dump_traceback_later()

    def call(self, function: Callable[..., Any], *args: Any) -> Any:
        """`function(*args)`, or TimedOut."""
        self._calls += 1
        interrupter = self._interrupter
        try:
            try:
                interrupter.is_shielded = False
                value = function(*args)
            finally:
                interrupter.is_shielded = True
        except BaseException:
            if not self._is_late():
                raise
        if self._late and self._is_late():
            interrupter.disarm()
            raise self._late[1] from None
        return value

    def _is_late(self) -> bool:
        return self._late is not None and self._late[0] == self._calls

    def _is_in_the_late_call(self, frame: FrameType | None) -> bool:
        return self._is_late()

    def _expect_a_tick_within(self, seconds: float) -> None:
        # C code that keeps the GIL, such as sum(range(10**12)), stops the watching thread too.
        # faulthandler needs no GIL: it writes the stacks, and the process then ends.
        if self._crash_log and sys.platform != "win32":
            signal.setitimer(signal.ITIMER_PROF, seconds)
        elif self._crash_log:  # Windows has no timer of CPU time, so allow for a busy machine.
            faulthandler.dump_traceback_later(4 * seconds, file=self._crash_log, exit=True)

    def _watch(self, thread: int) -> None:
        call, used, waited, tries = 1, 0.0, 0.0, 0
        stall, before = self._stall, process_time()
        while not self._done.wait(_TICK):
            now, running = process_time(), self._calls
            spent, before = now - before, now
            if running != call or self._interrupter.is_shielded:
                call, used, waited, tries = running, 0.0, 0.0, 0
                self._expect_a_tick_within(stall)
                continue
            stack = _stack_of(thread)
            importing = _is_importing(stack)
            self._expect_a_tick_within(_IMPORT_SECONDS if importing else stall)
            if not importing:
                used, waited = used + spent, waited + _TICK * (spent < _IDLE)
            if used <= self._seconds and waited <= self._real_seconds:
                continue
            if not tries:
                self._late = call, TimedOut(stack, waited=used <= self._seconds)
            elif tries == _TRIES and self._give_up and self._late:
                self._give_up(self._late[1])
            tries += 1
            self._interrupter.request()


def _stack_of(thread: int) -> Stack:
    """Python 3.11 may collect garbage halfway through making the object for a frame.

    A finaliser then lets `thread` run on and leave that frame, and the process crashes.
    """
    with _reading_a_stack:
        was_collecting = gc.isenabled()
        gc.disable()
        try:
            return list(traceback.walk_stack(sys._current_frames()[thread]))[::-1]
        finally:
            if was_collecting:
                gc.enable()


def _is_importing(stack: Stack) -> bool:
    """Whether a library is being imported, as opposed to a learner's file that may never end."""
    for frame, _ in reversed(stack):
        filename = frame.f_code.co_filename
        if filename.startswith("<frozen importlib"):
            return True
        if is_learners(filename):
            return False
    return False
