"""Stops the code on one thread."""

from __future__ import annotations

import _thread
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from types import CodeType, FrameType
from typing import Any, NoReturn

from kit.screens.clock import real_clock
from kit.screens.live.kernel import Stopped, Stopper
from kit.source.ownership import is_learners

GRACE = 0.3  # seconds for the program to notice Stop by itself, before it is interrupted


class ThreadStopper(Stopper):
    def __init__(self, game: CodeType | None) -> None:
        self._game = game
        self.thread = threading.get_ident()
        self.closed = False
        self.stopping = False
        self._interrupt_at = 0.0
        self._raised = 0
        self._shielded = False
        self._trace = sys.gettrace()
        self._on_main_thread = threading.current_thread() is threading.main_thread()
        if self._on_main_thread:
            # Between cells the kernel ignores interrupts, and that is when a clicked game runs.
            self._handler = signal.signal(signal.SIGINT, self._interrupted)

    def request(self) -> None:
        """Ask the code to stop. Safe from any thread."""
        if not self.stopping:
            self._interrupt_at = real_clock() + GRACE
            self.stopping = True

    def interrupt_if_due(self) -> None:
        """Interrupt code that was asked to stop and has not. For the sender's thread."""
        due = self.stopping and real_clock() > self._interrupt_at
        if due and self._on_main_thread and not self._shielded:
            self._interrupt_at = real_clock() + GRACE
            if hasattr(signal, "pthread_kill"):  # this also wakes a blocked system call
                signal.pthread_kill(self.thread, signal.SIGINT)
            else:
                _thread.interrupt_main()

    def checkpoint(self) -> None:
        """End the code here if it has been asked to stop."""
        if self.stopping and not self._shielded:
            self._raise(sys._getframe())

    @contextmanager
    def shielded(self) -> Iterator[None]:
        """Put off an interrupt, so that widgets and messages are never left half made."""
        was, self._shielded = self._shielded, True
        try:
            yield
        finally:
            self._shielded = was

    def is_current_thread(self) -> bool:
        return self.thread == threading.get_ident()

    def close(self) -> None:
        """The code is over: interrupt nothing from here on."""
        self._shielded = self.closed = True
        if self._raised > 2:
            sys.settrace(self._trace)
        if self._on_main_thread and signal.getsignal(signal.SIGINT) == self._interrupted:
            signal.signal(signal.SIGINT, self._handler)

    def _interrupted(self, number: int, frame: FrameType | None) -> None:
        self.request()
        if not self._shielded and any(_learners_frames(frame, self._game)):
            self._raise(frame)

    def _raise(self, frame: FrameType | None) -> NoReturn:
        self._raised += 1
        if self._raised > 2:
            # A bare `except:` is swallowing it. Raising again on the handler's own line gets out.
            for each in _learners_frames(frame, self._game):
                each.f_trace = _raise_again
            sys.settrace(lambda *args: None)
        raise Stopped


def _learners_frames(frame: FrameType | None, game: CodeType | None) -> Iterator[FrameType]:
    """The frames that an interrupt is meant for: none, once control is back with the kernel."""
    while frame is not None:
        if frame.f_code is game or is_learners(frame.f_code.co_filename):
            yield frame
        frame = frame.f_back


def _raise_again(frame: FrameType, event: str, arg: Any) -> Any:
    if event == "line" and is_learners(frame.f_code.co_filename):
        raise Stopped
    return _raise_again
