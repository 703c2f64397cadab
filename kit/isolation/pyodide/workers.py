"""The runner for Pyodide, whose children are Web Workers."""

from __future__ import annotations

import json
import os
import sys
from collections import Counter
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import IO

import js
import pyodide_js
from pyodide.code import run_js
from pyodide.ffi import JsException, can_run_sync, run_sync, to_js

from kit.isolation.pyodide import mirror
from kit.isolation.pyodide.packages import wheels_in
from kit.isolation.pyodide.time_limit import MonitoredTimeLimit
from kit.isolation.runner import (
    ENVIRONMENT,
    CannotStart,
    Child,
    Message,
    TimedOut,
    TimeLimit,
    Workspace,
)

_POLL_SECONDS = 0.1
_ALWAYS_NEEDED = ["cloudpickle", "pillow"]  # These download while Python starts.

# A child takes seconds to start, so the next one for each module is started ahead of need.
_spares: dict[str, WebWorker] = {}
_running: Counter[str] = Counter()


class WorkerRunner:
    """Children get copies of the learner's files, and cannot change the real ones."""

    def workspace(self) -> Workspace:
        os.makedirs(mirror.SCRATCH, exist_ok=True)
        path = [os.path.abspath(entry) for entry in sys.path if isinstance(entry, str)]
        return Workspace(os.getcwd(), path, mirror.SCRATCH)

    def start(self, module: str) -> Child:
        spare = _spares.pop(module, None)
        if spare and spare.is_running:
            return spare
        if spare:
            spare.stop()
        return WebWorker(module)

    def time_limit(
        self,
        seconds: float,
        real_seconds: float,
        give_up: Callable[[TimedOut], object] | None = None,
        crash_log: IO[bytes] | None = None,
    ) -> TimeLimit:
        return MonitoredTimeLimit(seconds, give_up, crash_log)


def warm(module: str) -> None:
    """Starts a child for `start` to hand out, unless one is already in use or waiting."""
    if not _running[module]:
        _spares[module] = WebWorker(module)


class WebWorker:
    """Waits through the browser's stack switching, so that its caller need not be async.

    Given a `folder` in the workspace's scratch, it starts in a whole copy of that, and keeps it.
    """

    def __init__(self, module: str, env: Mapping[str, str] = {}, folder: str = "") -> None:
        here = Path(__file__).parent
        own = {name: value for name, value in os.environ.items() if name.startswith("KIT_")}
        own["KIT_LAZY_WHEELS"] = " ".join(wheels_in("KIT_LAZY_WHEELS"))
        start = {
            "base": js.URL.new(pyodide_js.lockfileBaseUrl, js.location.href).href,
            "packages": wheels_in("KIT_WHEELS") + _ALWAYS_NEEDED,
            "env": {**own, **ENVIRONMENT, **env},
            "module": module,
            "folder": folder,
        }
        try:
            launch = run_js((here / "parent.js").read_text("utf-8"))
            self._worker = launch((here / "child.js").read_text("utf-8"))
        except JsException as error:
            raise CannotStart(str(error)) from None
        self._worker.post("start", json.dumps(start))
        self._module, self._is_replaced = module, not (env or folder)
        self._ready = self._stopped = False
        self._stall, self._crash_log = 0.0, ""
        _running[module] += 1

    @property
    def is_running(self) -> bool:
        return not (self._stopped or self._worker.hasDied())

    def send(self, message: Message) -> None:
        self._worker.post("message", json.dumps(message, default=str))

    def receive(self, seconds: float) -> Message | None:
        if not can_run_sync():
            raise CannotStart(
                "This browser cannot wait for it. Use a newer Chrome, Edge or Firefox."
            )
        # Counting short waits leaves out a laptop's sleep.
        waited = silent = 0.0
        while waited < seconds:
            match json.loads(run_sync(self._worker.next(1000 * _POLL_SECONDS))):
                case ["nothing"]:
                    waited, silent = waited + _POLL_SECONDS, silent + _POLL_SECONDS
                    if not self._stall or silent < self._stall:
                        continue
                    Path(self._crash_log).write_text("Stalled\n", "utf-8")
                    self.stop()
                    return None
                case ["message", text]:
                    return dict(json.loads(text))
                case ["died", reason]:
                    self.stop()
                    if not self._ready:
                        raise CannotStart(reason[-600:])
                    return None
                case ["ready"]:
                    self._ready = True
                case ["promise", stall, crash_log]:
                    self._stall, self._crash_log = stall, crash_log
                case ["file", path]:
                    content = mirror.content_of(path)
                    is_file = isinstance(content, bytes)
                    self._worker.post("file", to_js(content) if is_file else json.dumps(content))
            silent = 0.0
        raise TimeoutError if self._ready else CannotStart("It did not answer.")

    def stop(self) -> None:
        if self._stopped:
            return
        self._stopped = True
        self._worker.terminate()
        _running[self._module] -= 1
        if self._ready and self._is_replaced:
            warm(self._module)
