"""Stop on JupyterLite: a short while for the code to reach a checkpoint, and then the monitor."""

import math
from collections.abc import Callable

from kit.isolation.pyodide.interrupt_button import interrupt_button
from kit.isolation.pyodide.monitor import Monitor
from kit.screens.clock import real_clock
from kit.screens.live.kernel import GRACE, Stopped


class Hold:
    """In place of every lock. While it is held, nothing is handled, sent or stopped."""

    depth = 0

    def __enter__(self) -> None:
        self.depth += 1

    def __exit__(self, *error: object) -> None:
        self.depth -= 1


class MonitorStopper:
    """A `Stopper` that calls `listen` during the learner's code, so that any loop hears Stop."""

    def __init__(self, hold: Hold, listen: Callable[[], None]) -> None:
        self._hold, self._listen = hold, listen
        self._interrupt_at = math.inf
        self._monitor = Monitor(Stopped, self._is_due)
        self.close = self._monitor.close
        self._button = interrupt_button()
        self._button.stop_watching()
        self._button.forget_presses()

    def request(self) -> None:
        self._interrupt_at = min(self._interrupt_at, real_clock() + GRACE)

    def checkpoint(self) -> None:
        self._heed_interrupt()
        if self._interrupt_at < math.inf and not (self._hold.depth or self._monitor.is_shielded):
            self._monitor.raise_now()

    def shielded(self) -> Hold:
        return self._hold

    def is_current_thread(self) -> bool:
        return True

    def _is_due(self) -> bool:
        if self._hold.depth:
            return False
        self._listen()
        self._heed_interrupt()
        return real_clock() > self._interrupt_at

    def _heed_interrupt(self) -> None:
        if self._button.was_pressed():
            self.request()
