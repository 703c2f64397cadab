"""Talks in lines of JSON to a process in a sandbox, without trusting it to answer."""

from __future__ import annotations

import contextlib
import json
import queue
import threading
from typing import Any

from kit.isolation import protocol as wire
from kit.isolation.sandbox import Sandbox


class Child:
    """One of the kit's modules, running."""

    def __init__(self, sandbox: Sandbox, module: str) -> None:
        self._process = sandbox.launch(module)
        # One message at a time, so that a flood fills the pipe and not this process's memory.
        self._heard: queue.Queue[dict[str, Any] | None] = queue.Queue(1)
        self._stopped = False
        threading.Thread(target=self._listen, daemon=True).start()

    def tell(self, message: object) -> None:
        """Send a message. If it has died, the next `hear` says so."""
        assert self._process.stdin
        with contextlib.suppress(OSError, ValueError):
            wire.send_json(self._process.stdin, message)

    def hear(self, seconds: float) -> dict[str, Any] | None:
        """The next message, or None if it has died. Raises TimeoutError after `seconds`."""
        try:
            return self._heard.get(timeout=seconds)
        except queue.Empty:
            raise TimeoutError from None

    def stop(self) -> None:
        self._stopped = True
        self._process.kill()

    def _listen(self) -> None:
        assert self._process.stdout
        with self._process.stdout as pipe:
            while not self._stopped and (line := pipe.readline(wire.LONGEST_LINE)):
                with contextlib.suppress(ValueError, RecursionError):  # a warning at start-up
                    if isinstance(message := json.loads(line), dict):
                        self._pass_on(message)
        self._pass_on(None)

    def _pass_on(self, message: dict[str, Any] | None) -> None:
        while not self._stopped:
            with contextlib.suppress(queue.Full):
                return self._heard.put(message, timeout=0.2)
