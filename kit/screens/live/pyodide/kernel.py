"""JupyterLite's kernel as the live screen needs it.

That kernel reads no widget message while a cell runs, so the page posts the kit's on a
BroadcastChannel. Running code lets them in by suspending itself, which needs a browser with
JavaScript Promise Integration (JSPI). While no code runs, an asyncio task takes them.
"""

import asyncio
import builtins
import functools
import json
import math
import traceback
from collections.abc import Callable
from types import CodeType
from typing import Any

import js
from pyodide.code import run_js
from pyodide.ffi import can_run_sync, run_sync

from kit.screens.clock import real_clock
from kit.screens.live.kernel import Cell, Handler, Hooks, Kernel, Unsupported
from kit.screens.live.pyodide.stopper import Hold, MonitorStopper
from kit.screens.live.pyodide.turns import Turns
from kit.screens.live.widgets import CHANNEL, static

_LISTEN_SECONDS = 0.004  # code that never waits is suspended this often, at an input call
_BUSY_LISTEN_SECONDS = 0.02  # and this often if it makes none
_LOOK_AGAIN_SECONDS = 0.1
_LONGEST_SLEEP = 60
_LONGEST_DEAF = 5


class PyodideKernel(Kernel):
    """Messages are handled, and frames sent, only where nothing is half made."""

    def __init__(self, shell: Any) -> None:
        if not hasattr(js.WebAssembly, "Suspending"):
            raise Unsupported("it lacks JavaScript Promise Integration")
        self.handlers: dict[str, Handler] = {}
        self._shell = shell
        self._turns = Turns(shell.kernel)
        self._inbox = run_js(static("inbox.js"))(CHANNEL)
        self._hold = Hold()
        self._send_at = math.inf
        self._listened_at = real_clock()
        self._keeps_queue = False

    def start(self, hooks: Hooks) -> None:
        self._hooks = hooks
        self._turns.start(hooks, self._before_cell)
        self._shell.events.register("post_run_cell", self._after_cell)
        self._shell.events.register("post_execute", self._turns.end_if_free)
        self._server = asyncio.ensure_future(self._serve_forever())

    def current_cell(self) -> Cell:
        request = self._turns.request
        run_later = functools.partial(self._turns.run_later, cell=request)
        return Cell(request.get("metadata", {}).get("cellId"), run_later)

    def wait(self, seconds: float, *, or_message: bool = False) -> None:
        end = real_clock() + seconds
        heard = self._serve()
        while (now := real_clock()) < end and not (heard and or_message):
            self._suspend(min(end, self._send_at) - now)
            heard = self._serve()
        if now - self._listened_at > _LISTEN_SECONDS:
            self._suspend(0)
            self._serve()

    def send_soon(self) -> None:
        if self._send_at:
            self._send_at = 0
            self._inbox.wake()

    def in_background(self, work: Callable[[], None]) -> None:
        asyncio.get_event_loop().call_soon(work)

    def new_lock(self) -> Hold:
        return self._hold

    def new_stopper(self, game: CodeType | None) -> MonitorStopper:
        self._listened_at = real_clock()
        return MonitorStopper(self._hold, self._listen_if_overdue)

    def keep_queued_cells(self) -> None:
        self._keeps_queue = True

    def _before_cell(self) -> None:
        self._keeps_queue = False
        # The kernel puts a new one there for each cell.
        builtins.input = functools.partial(self._input, builtins.input)

    def _after_cell(self, result: Any = None) -> None:
        self._hooks.on_cell_end(result.error_in_exec if result else None)
        if (
            self._keeps_queue
        ):  # JupyterLite drops every waiting cell after one that reports an error
            self._shell._last_traceback = None

    def _input(self, ask: Callable[[str], str], prompt: object = "", /) -> str:
        """The kernel's own `input` blocks the whole worker, so the picture must be sent first."""
        self._hooks.before_blocking()
        return ask(str(prompt))

    def _listen_if_overdue(self) -> None:
        if real_clock() - self._listened_at > _BUSY_LISTEN_SECONDS:
            self.wait(0)

    def _suspend(self, seconds: float) -> None:
        if can_run_sync():
            with self._hold, self._turns.suspended():
                run_sync(self._inbox.wait(1000 * seconds))
            self._listened_at = real_clock()
        elif real_clock() - self._listened_at > _LONGEST_DEAF:
            raise Unsupported(
                "In the browser, a game that another widget starts cannot hear keys or Stop.\n"
                "Try: play(main)"
            )

    def _serve(self) -> bool:
        """Handle the messages that have come, and send what is due. Gives whether any had."""
        if self._hold.depth:
            return False
        with self._hold:
            messages = json.loads(self._inbox.take())
            for widget, content in messages:
                if handler := self.handlers.get(widget):
                    _call_or_log(handler, content)
            if real_clock() >= self._send_at:
                self._send_at = math.inf
                _call_or_log(self._send_due)
        return bool(messages)

    def _send_due(self) -> None:
        again = self._hooks.send_due()
        self._send_at = min(self._send_at, again)

    async def _serve_forever(self) -> None:
        while True:
            if self._hold.depth:  # the running code is serving, or has something half made
                await asyncio.sleep(_LOOK_AGAIN_SECONDS)
            else:
                self._serve()
                await self._inbox.wait(1000 * min(self._send_at - real_clock(), _LONGEST_SLEEP))


def _call_or_log(function: Callable[..., None], *args: object) -> None:
    """A fault of the kit's must not be raised in the learner's game, or end the serving."""
    try:
        function(*args)
    except Exception:
        js.console.error(traceback.format_exc())
