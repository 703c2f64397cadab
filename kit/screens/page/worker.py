"""The page, as Python in static/worker.js reaches it. Only Pyodide can import this."""

import json
from typing import Any

from pyodide.ffi import run_sync, to_js


class WorkerPage:
    """`post` and `collect` are the worker's functions of those names."""

    def __init__(self, post: Any, collect: Any) -> None:
        self._post, self._collect = post, collect

    def send(self, message: dict[str, Any], buffers: list[bytes]) -> None:
        self._post(json.dumps(message, allow_nan=False, default=float), to_js(buffers))

    def receive(self, seconds: float) -> list[dict[str, Any]]:
        return list(json.loads(run_sync(self._collect(1000 * seconds))))
