"""A record of games: off unless switched on, and sent only to an address that the user gives."""

from __future__ import annotations

import json
import queue
import threading
from datetime import UTC, datetime
from pathlib import Path

from kit.games.bats.config.settings import Telemetry as Settings
from kit.games.bats.config.yaml_file import without_secrets
from kit.mode import in_browser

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
        self.troubles: list[str] = []  # only ever added to, and by the sender too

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
            self._note(without_secrets(f"Telemetry cannot write to {self._settings.file}."))
        if self._settings.address and in_browser():
            self._note("Telemetry is not sent from a browser. It is only written to its file.")
        elif self._settings.address:
            self._outbox.put(line)
            if self.sender is None:
                self.sender = threading.Thread(target=self._send, name="kit-telemetry", daemon=True)
                self.sender.start()

    def close(self) -> None:
        """The sender ends by itself when it has tried every event once."""
        self._outbox.put(None)

    def _note(self, trouble: str) -> None:
        if trouble not in self.troubles:
            self.troubles.append(trouble)

    def _send(self) -> None:
        import urllib.request as web

        opener = web.OpenerDirector()
        # No handler for redirects: they would lead to an address that the user did not give.
        for handler in (web.ProxyHandler(), web.HTTPHandler(), web.HTTPSHandler()):
            opener.add_handler(handler)
        address = f"{self._settings.address.rstrip('/')}/events.json"
        query = self._settings.query()
        address += f"?{query}" * bool(query)
        while (line := self._outbox.get()) is not None:
            try:
                request = web.Request(address, line, {"Content-Type": "application/json"})
                with opener.open(request, timeout=TIMEOUT) as answer:
                    if answer.status >= 300:
                        self._note(_refusal(answer.status))
            except Exception as error:
                self._note(f"Telemetry was not sent: {_cause(error)}. Check telemetry.address.")


# An error's own words, and a server's, may repeat the address with its secret. Neither is shown.


def _refusal(status: int) -> str:
    if status in (401, 403):
        advice = "End telemetry.address with ?auth= and a secret that the server accepts."
    elif status < 400:
        advice = "That is a redirect, which is not followed. Give the address that it leads to."
    else:
        advice = "Check telemetry.address." if status < 500 else "The fault is the server's."
    return f"Telemetry was refused by the server, with status {status}. {advice}"


def _cause(error: Exception) -> str:
    reason = getattr(error, "reason", error)
    if isinstance(reason, TimeoutError):
        return f"the server did not answer in {TIMEOUT} seconds"
    return f"the connection failed ({type(reason).__name__})"
