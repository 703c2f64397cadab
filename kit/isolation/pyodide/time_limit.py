"""A time limit that the learner's own code is made to look at."""

from __future__ import annotations

import traceback
from collections.abc import Callable
from time import perf_counter
from typing import IO, Any, Self

from kit.isolation.pyodide import pulse
from kit.isolation.pyodide.monitor import Monitor, interrupted_frame
from kit.isolation.runner import TimedOut

# A browser has no clock of CPU time, its Python is slower, and being monitored slows it again.
_SLOWER = 5
_LONGEST_GAP = 0.5  # More than this between two looks was an import, or a laptop asleep.
_GRACE_SECONDS = 2.0  # of raising, before giving up
_STALL_SECONDS = 10.0  # that one call into C may take, if the limit is no longer


class _TimeIsUp(BaseException):
    """Not an Exception, so that `except Exception` lets it by."""


class MonitoredTimeLimit:
    """Counts real time, and allows several times as much of it as an installed Python gets."""

    def __init__(
        self,
        seconds: float,
        give_up: Callable[[TimedOut], object] | None,
        crash_log: IO[bytes] | None,
    ) -> None:
        self._seconds, self._give_up, self._crash_log = _SLOWER * seconds, give_up, crash_log
        self._used = self._looked = 0.0
        self._late: TimedOut | None = None

    def __enter__(self) -> Self:
        self._monitor = Monitor(_TimeIsUp, self._is_due)
        self._monitor.is_shielded = True
        if self._crash_log:
            pulse.promise(max(self._seconds, _STALL_SECONDS), self._crash_log.name)
        return self

    def __exit__(self, *error: object) -> None:
        self._monitor.close()
        if self._crash_log:
            pulse.promise(0, "")

    def call(self, function: Callable[..., Any], *args: Any) -> Any:
        """`function(*args)`, or TimedOut."""
        self._used, self._looked, self._late = 0.0, perf_counter(), None
        try:
            try:
                self._monitor.is_shielded = False
                value = function(*args)
            finally:
                self._monitor.is_shielded = True
        except BaseException:
            if not self._late:
                raise
        if self._late:
            self._monitor.disarm()
            raise self._late from None
        return value

    def _is_due(self) -> bool:
        pulse.beat()
        before, self._looked = self._looked, perf_counter()
        self._used += min(self._looked - before, _LONGEST_GAP)
        if self._used <= self._seconds:
            return False
        if not self._late:
            frames = traceback.walk_stack(interrupted_frame())
            stack = [(frame, line or frame.f_code.co_firstlineno) for frame, line in frames]
            self._late = TimedOut(stack[::-1], waited=False)
        elif self._give_up and self._used > self._seconds + _GRACE_SECONDS:
            give_up, self._give_up = self._give_up, None
            give_up(self._late)
        return True
