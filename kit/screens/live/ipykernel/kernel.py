"""ipykernel as the live screen needs it: IPython's events, and one thread that sends frames."""

import contextlib
import functools
import math
import queue
import threading
from collections.abc import Callable
from types import CodeType
from typing import Any

from kit.screens.clock import real_clock, real_sleep
from kit.screens.live.ipykernel.shell_reader import ShellReader
from kit.screens.live.ipykernel.stopper import ThreadStopper
from kit.screens.live.kernel import Cell, Hooks, Kernel

_PUMP_SECONDS = 0.01


class _Wakeup:
    """In place of a threading.Event, which an interrupt can leave locked for good."""

    def __init__(self) -> None:
        self._queue: queue.SimpleQueue[None] = queue.SimpleQueue()

    def set(self) -> None:
        if self._queue.empty():
            self._queue.put(None)

    def wait(self, seconds: float) -> None:
        with contextlib.suppress(queue.Empty):
            self._queue.get(timeout=None if seconds == math.inf else max(0, seconds))


class IPyKernel(Kernel):
    """Frames are sent from a thread of their own, where no interrupt can cut one short."""

    def __init__(self, shell: Any) -> None:
        self._events = shell.events
        self._heard, self._sender = _Wakeup(), _Wakeup()
        self._reader = ShellReader(shell.kernel, self._heard.set)
        self._stopper: ThreadStopper | None = None
        self.handlers = self._reader.handlers

    def start(self, hooks: Hooks) -> None:
        self._hooks = hooks
        self._reader.on_cell_queued = hooks.on_cell_queued
        if (request := self._reader.request()).get("msg_type") == "execute_request":
            self._reader.set_busy(request)
        self._events.register("pre_run_cell", self._before_cell)
        self._events.register("post_run_cell", self._after_cell)
        self._events.register("post_execute", self._after_callback)
        self.in_background(self._send_forever)

    def current_cell(self) -> Cell:
        request = self._reader.request()
        run_later = functools.partial(self._reader.run_on_main_thread, cell=request)
        return Cell(request.get("metadata", {}).get("cellId"), run_later)

    def wait(self, seconds: float, *, or_message: bool = False) -> None:
        if self._reader.needs_pumping and self._stopper:
            with self._stopper.shielded():  # half a message read would be a lost cell
                self._reader.pump()
        if or_message:
            self._heard.wait(seconds)
        elif seconds > 0:
            real_sleep(seconds)

    def send_soon(self) -> None:
        self._sender.set()

    def in_background(self, work: Callable[[], None]) -> None:
        threading.Thread(target=work, name="kit", daemon=True).start()

    def new_lock(self) -> contextlib.AbstractContextManager[object]:
        return threading.RLock()

    def new_stopper(self, game: CodeType | None) -> ThreadStopper:
        self._stopper = ThreadStopper(game)
        return self._stopper

    def keep_queued_cells(self) -> None:
        self._reader.keep_queued_cells()

    def _before_cell(self, info: object = None) -> None:
        request = self._reader.request()
        self._reader.set_busy(request)
        metadata = request.get("metadata", {})
        cleared = {metadata.get("cellId"), *metadata.get("deletedCells", ())} - {None}
        self._hooks.on_cell_start(cleared)

    def _after_cell(self, result: Any = None) -> None:
        try:
            self._hooks.on_cell_end(result.error_in_exec if result else None)
        finally:
            self._reader.set_busy(None)

    def _after_callback(self) -> None:
        """End a run that another widget's callback began. This also fires during running cells."""
        if self._stopper and self._stopper.is_current_thread() and not self._reader.is_busy():
            self._hooks.on_cell_end()

    def _send_forever(self) -> None:
        while True:
            longest = math.inf
            if (stopper := self._stopper) and not stopper.interrupter.is_closed:
                stopper.interrupt_if_due()
                if self._reader.needs_pumping:
                    self._reader.pump()
                    longest = _PUMP_SECONDS
            self._sender.wait(min(longest, self._hooks.send_due() - real_clock()))
