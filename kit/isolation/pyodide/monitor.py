"""Makes running code raise, where there is no second thread and no signal to do it.

A time limit and the Stop button both end a learner's code this way. It cannot end a call into C.
"""

from __future__ import annotations

import sys
from collections.abc import Callable
from time import perf_counter
from types import CodeType, FrameType
from typing import Any, NoReturn

from kit.source.ownership import is_learners

_TOOL = 4  # one that Python has not set aside for debuggers and profilers
_TICK = 0.01
_POLITE_TRIES = 2  # after which a bare `except:` is taken to be swallowing the exception

_monitoring: Any = getattr(sys, "monitoring", None)  # Pyodide has it. Python 3.11 does not.
_open: list[Monitor] = []
_next_look = 0.0


class Monitor:
    """Until it is closed, raises `error` in the learner's code whenever `due()` is true.

    `due` is asked every few milliseconds, as their code goes round a loop or starts a function.
    """

    def __init__(self, error: type[BaseException], due: Callable[[], object]) -> None:
        self._error, self._due = error, due
        self._raised = 0
        self.is_shielded = False
        _open.append(self)
        _choose_events()

    def raise_now(self) -> NoReturn:
        """Raise without waiting to be asked. This counts as a try."""
        global _next_look
        self._raised += 1
        _next_look = 0.0
        if self._raised == _POLITE_TRIES + 1:
            _choose_events()
        raise self._error

    def disarm(self) -> None:
        """The code is over: interrupt nothing until `is_shielded` is set to False."""
        self.is_shielded, self._raised = True, 0
        _choose_events()

    def close(self) -> None:
        if self in _open:
            _open.remove(self)
        self.disarm()


def interrupted_frame() -> FrameType:
    """For a `due`: the learner's frame that it is being asked about."""
    frame = sys._getframe(1)
    while frame.f_back and not is_learners(frame.f_code.co_filename):
        frame = frame.f_back
    return frame


def _choose_events() -> None:
    events = _monitoring.events
    if _monitoring.get_tool(_TOOL) is None:
        _monitoring.use_tool_id(_TOOL, "kit")
        for event in (events.JUMP, events.PY_START, events.LINE):
            _monitoring.register_callback(_TOOL, event, _on_event)
    wanted = events.JUMP | events.PY_START if _open else 0
    if any(each._raised > _POLITE_TRIES for each in _open):
        wanted |= events.LINE  # Raising again on the handler's own line gets out of it.
    _monitoring.set_events(_TOOL, wanted)


def _on_event(code: CodeType, place: int, target: int = 0) -> object:
    global _next_look
    # The methods of every dataclass and named tuple, the kit's too, are compiled from a "<string>".
    is_generated = code.co_filename == "<string>" and code.co_name != "<module>"
    if is_generated or not is_learners(code.co_filename):
        return _monitoring.DISABLE  # for this place, so that libraries run at full speed
    if (now := perf_counter()) >= _next_look:
        _next_look = now + _TICK
        for each in _open[:]:
            if not each.is_shielded and each._due():
                each.raise_now()
    return None
