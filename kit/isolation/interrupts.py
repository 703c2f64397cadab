"""Makes running code raise. A time limit and the Stop button both end a learner's code this way."""

from __future__ import annotations

import _thread
import ctypes
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import FrameType
from typing import Any, NoReturn

from kit.source.ownership import is_learners

_POLITE_TRIES = 2  # after which a bare `except:` is taken to be swallowing the exception

_listening: list[Interrupter] = []  # on the main thread, oldest first
_earlier_handler: Any = None


class Interrupter:
    """Raises `error` in the thread that made it, until it is closed.

    `applies` is given the running frame, and may turn an interrupt down. With `on_ctrl_c`, an
    interrupt from outside calls that and then raises `error`, in place of KeyboardInterrupt.
    """

    def __init__(
        self,
        error: type[BaseException],
        applies: Callable[[FrameType | None], bool] = lambda frame: True,
        on_ctrl_c: Callable[[], object] | None = None,
    ) -> None:
        global _earlier_handler
        self._error, self._applies, self._on_ctrl_c = error, applies, on_ctrl_c
        self._thread = threading.get_ident()
        self._trace = sys.gettrace()
        self._lock = threading.Lock()
        self._requested = False
        self._raised = 0
        self.is_shielded = self.is_closed = False
        if threading.current_thread() is threading.main_thread():
            # Between cells a kernel ignores interrupts, and that is when a clicked game runs.
            if signal.getsignal(signal.SIGINT) is not _on_signal:
                _earlier_handler = signal.signal(signal.SIGINT, _on_signal)
            _listening.append(self)

    def request(self) -> None:
        """Interrupt the code, unless shielded. For another thread, which may repeat it."""
        with self._lock:
            if self.is_shielded or self.is_closed:
                return
            if self not in _listening:  # Only the main thread can be sent a signal.
                raise_in = ctypes.pythonapi.PyThreadState_SetAsyncExc
                raise_in(ctypes.c_ulong(self._thread), ctypes.py_object(self._error))
                return
            self._requested = True
            if hasattr(signal, "pthread_kill"):  # This also wakes a blocked system call.
                signal.pthread_kill(self._thread, signal.SIGINT)
            else:
                _thread.interrupt_main()

    def raise_now(self, frame: FrameType | None = None) -> NoReturn:
        """Raise from the code's own thread."""
        self._raised += 1
        if self._raised > _POLITE_TRIES:
            # Raising again on the handler's own line gets out of it.
            for each, _ in traceback.walk_stack(frame or sys._getframe()):
                if is_learners(each.f_code.co_filename):
                    each.f_trace = self._raise_again
            sys.settrace(lambda *args: None)
        raise self._error

    @contextmanager
    def shielded(self) -> Iterator[None]:
        """Put interrupts off, so that what the block makes is never left half made."""
        was, self.is_shielded = self.is_shielded, True
        try:
            yield
        finally:
            self.is_shielded = was

    def disarm(self) -> None:
        """The code is over: interrupt nothing until `is_shielded` is set to False."""
        self.is_shielded = True
        if self._raised > _POLITE_TRIES:
            sys.settrace(self._trace)
        self._raised = 0

    def close(self) -> None:
        """Give interrupts back to whoever had them."""
        self.disarm()
        with self._lock:  # so that no request is on its way
            self.is_closed = True
        if self in _listening:
            if self._requested:
                threading.Event().wait(0.01)  # A signal that was sent is handled during a wait.
            _listening.remove(self)
            if not _listening and signal.getsignal(signal.SIGINT) is _on_signal:
                signal.signal(signal.SIGINT, _earlier_handler)

    def _raise_again(self, frame: FrameType, event: str, arg: Any) -> Any:
        if event == "line" and not self.is_shielded:
            raise self._error
        return self._raise_again


def _on_signal(number: int, frame: FrameType | None) -> None:
    meant = [each for each in _listening if each._requested]
    for each in meant:
        each._requested = False
    if not meant:
        meant = [each for each in _listening if each._on_ctrl_c][-1:]
        if meant and meant[0]._on_ctrl_c:
            meant[0]._on_ctrl_c()
        elif callable(_earlier_handler):
            _earlier_handler(number, frame)
    for each in meant:
        if not each.is_shielded and each._applies(frame):
            each.raise_now(frame)
