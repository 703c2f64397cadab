"""A record of games: off unless switched on, and sent only to an address that the user gives."""

from __future__ import annotations

import contextlib
import json
import queue
import threading
from datetime import UTC, datetime
from pathlib import Path

from kit.games.bats.config.settings import Telemetry as Settings

TIMEOUT = 5


def clock_time(seconds: float) -> str:
    """As HH:MM:SS."""
    minutes, second = divmod(int(seconds), 60)
    return f"{minutes // 60:02}:{minutes % 60:02}:{second:02}"


class Telemetry:
    """Appends each event to a file. A thread of its own sends them, in order."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._outbox: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
        self.sender: threading.Thread | None = None
        self.trouble = ""  # with the file

    def record(self, event: str, **facts: object) -> None:
        """Never waits for the network, and never raises."""
        if not self._settings.enabled:
            return
        time = datetime.now(UTC).isoformat(timespec="seconds")
        line = json.dumps({"event": event, "time": time, **facts}).encode()
        try:
            path = Path(self._settings.file).expanduser()
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("ab") as file:
                file.write(line + b"\n")
        except (OSError, ValueError, RuntimeError):
            self.trouble = f"Telemetry cannot write to {self._settings.file}."
        if self._settings.address:
            self._outbox.put(line)
            if self.sender is None:
                self.sender = threading.Thread(target=self._send, name="kit-telemetry", daemon=True)
                self.sender.start()

    def close(self) -> None:
        """The sender ends by itself when it has tried every event once."""
        self._outbox.put(None)

    def _send(self) -> None:
        import urllib.request as web

        opener = web.OpenerDirector()
        # No handler for redirects: they would lead to an address that the user did not give.
        for handler in (web.ProxyHandler(), web.HTTPHandler(), web.HTTPSHandler()):
            opener.add_handler(handler)
        address = f"{self._settings.address.rstrip('/')}/events.json"
        while (line := self._outbox.get()) is not None:
            with contextlib.suppress(Exception):
                request = web.Request(address, line, {"Content-Type": "application/json"})
                opener.open(request, timeout=TIMEOUT).close()
