"""Stop on ipykernel: a short while for the code to reach a checkpoint, and then interrupts."""

import math
import threading
import traceback
from types import CodeType, FrameType

from kit.isolation.interrupts import Interrupter
from kit.screens.clock import real_clock
from kit.screens.live.kernel import GRACE, Stopped
from kit.source.ownership import is_learners


class ThreadStopper:
    """A `Stopper` for the thread that makes it."""

    def __init__(self, game: CodeType | None) -> None:
        self._game = game
        self._thread = threading.current_thread()
        self._interrupt_at = math.inf
        self.interrupter = Interrupter(Stopped, self._is_in_game, on_ctrl_c=self.request)
        self.shielded, self.close = self.interrupter.shielded, self.interrupter.close

    def request(self) -> None:
        self._interrupt_at = min(self._interrupt_at, real_clock() + GRACE)

    def checkpoint(self) -> None:
        if self._interrupt_at < math.inf and not self.interrupter.is_shielded:
            self.interrupter.raise_now()

    def is_current_thread(self) -> bool:
        return threading.current_thread() is self._thread

    def interrupt_if_due(self) -> None:
        """Only on the main thread: on any other, the interrupt could land in the kernel's code."""
        due = real_clock() > self._interrupt_at and not self.interrupter.is_shielded
        if due and self._thread is threading.main_thread():
            self._interrupt_at = real_clock() + GRACE
            self.interrupter.request()

    def _is_in_game(self, frame: FrameType | None) -> bool:
        codes = (each.f_code for each, _ in traceback.walk_stack(frame)) if frame else ()
        return any(code is self._game or is_learners(code.co_filename) for code in codes)
