"""JupyterLite's Interrupt only drops the cells that are waiting. This ends the running one too.

The site's page posts each press on a BroadcastChannel, from its interrupt.js.
"""

import functools
import traceback
from time import perf_counter

from pyodide.code import run_js
from pyodide.ffi import can_run_sync, run_sync

from kit import mode
from kit.isolation.pyodide.monitor import Monitor

_LISTEN_SECONDS = 0.1
_OPEN_CHANNEL = """() => {
  const channel = new BroadcastChannel("kit-interrupt"), pressed = new Set();
  channel.onmessage = ({ data }) => pressed.add(data);
  return { channel, pressed, listen: () => new Promise((resolve) => setTimeout(resolve)) };
}"""


class Interrupted(KeyboardInterrupt):
    def _render_traceback_(self) -> list[str]:
        """IPython shows this in place of a traceback that ends in the monitor."""
        from kit.explain import own_lines, quote

        lines = quote(own_lines(traceback.walk_tb(self.__traceback__)))
        return [f"You stopped this cell. It was here:\n{lines}"]


class InterruptButton:
    """Raises KeyboardInterrupt in a cell, until a game there takes over."""

    def __init__(self) -> None:
        self._shell, self._page = mode.shell(), run_js(_OPEN_CHANNEL)()
        self._monitor: Monitor | None = None
        self._shell.events.register("pre_run_cell", self._watch_cell)
        self._shell.events.register("post_run_cell", self.stop_watching)
        self._watch_cell()

    def was_pressed(self) -> bool:
        """In this kernel's notebook. A press comes in only while the running code is suspended."""
        return bool(self._page.pressed.has(self._session))

    def forget_presses(self) -> None:
        """A press while nothing ran must not end what runs next."""
        self._page.pressed.clear()

    def stop_watching(self, result: object = None) -> None:
        if self._monitor:
            self._monitor.close()

    def _watch_cell(self, cell: object = None) -> None:
        self.stop_watching()
        self.forget_presses()
        self._session = self._shell.kernel.get_parent()["header"]["session"]
        self._listened_at = perf_counter()
        self._monitor = Monitor(Interrupted, self._is_due)

    def _is_due(self) -> bool:
        if perf_counter() > self._listened_at + _LISTEN_SECONDS and can_run_sync():
            run_sync(self._page.listen())
            self._listened_at = perf_counter()
        return self.was_pressed()


interrupt_button = functools.cache(InterruptButton)
