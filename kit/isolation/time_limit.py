"""Stops a part that runs too long: gently if it can, by ending the worker if it must."""

import _thread
import contextlib
import faulthandler
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from time import process_time
from types import FrameType
from typing import IO

from kit.source.ownership import is_learners

Stack = list[tuple[FrameType, int]]

_TICK = 0.02
_GRACE = 0.25  # CPU seconds between the interrupt and giving up
_STALL_SECONDS = 5.0  # Real seconds that one call into C may keep the GIL
_IMPORT_SECONDS = 60.0


class TooLong(BaseException):
    """Interrupts the learner's code. Not an Exception, so `except Exception` lets it by."""


class Watchdog:
    """Limits one part by CPU time, so that a busy machine does not fail a right answer."""

    def __init__(self, crash_log: IO[bytes], give_up: Callable[[Stack], None]) -> None:
        self.stopped_at: Stack | None = None
        self._crash_log = crash_log
        self._give_up = give_up
        self._done = threading.Event()
        self._main = threading.get_ident()

    @contextlib.contextmanager
    def limit(self, seconds: float, wall_seconds: float) -> Iterator[None]:
        """Ends the block early if time runs out. `stopped_at` then tells where it was."""
        signal.signal(signal.SIGINT, self._interrupt)
        thread = threading.Thread(target=self._watch, args=(seconds, wall_seconds), daemon=True)
        self._expect_a_tick_within(min(wall_seconds, _STALL_SECONDS))
        thread.start()
        try:
            yield
        except TooLong:
            pass
        finally:
            self._done.set()
            thread.join()
            faulthandler.cancel_dump_traceback_later()

    def _interrupt(self, number: int, frame: FrameType | None) -> None:
        # Raised inside limit() itself, it would skip the tidying up.
        inside = any(each.f_code is _LIMIT for each, _ in traceback.walk_stack(frame))
        if not self._done.is_set() and not inside:
            raise TooLong

    def _expect_a_tick_within(self, seconds: float) -> None:
        # C code that keeps the GIL, such as sum(range(10**12)), stops our thread too.
        # faulthandler's timer needs no GIL: it writes the stacks and ends the process.
        faulthandler.dump_traceback_later(seconds, file=self._crash_log, exit=True)

    def _watch(self, seconds: float, wall_seconds: float) -> None:
        used = waited = 0.0
        stall = min(wall_seconds, _STALL_SECONDS)
        before = process_time()
        while not self._done.wait(_TICK):
            stack = list(traceback.walk_stack(sys._current_frames()[self._main]))[::-1]
            now = process_time()
            importing = _is_importing(stack)
            self._expect_a_tick_within(_IMPORT_SECONDS if importing else stall)
            if not importing:
                used += now - before
                waited += _TICK
            before = now
            if used <= seconds and waited <= wall_seconds:
                continue
            if self.stopped_at is not None:
                self._give_up(self.stopped_at)  # A bare except, or a wait that ignores signals.
                return
            self.stopped_at = stack
            seconds, wall_seconds = used + _GRACE, waited + 4 * _GRACE
            _thread.interrupt_main()


_LIMIT = Watchdog.limit.__wrapped__.__code__  # type: ignore[attr-defined]


def _is_importing(stack: Stack) -> bool:
    """Whether a library is being imported, as opposed to a learner's file that may never end."""
    for frame, _ in reversed(stack):
        filename = frame.f_code.co_filename
        if filename.startswith("<frozen importlib"):
            return True
        if is_learners(filename):
            return False
    return False
