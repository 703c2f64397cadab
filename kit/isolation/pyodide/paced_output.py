"""JupyterLite sends the page a message for each write, so a loop that prints would freeze it."""

import asyncio
import builtins
import sys
from time import perf_counter
from typing import Any, TextIO

from kit import mode

_FREE_WRITES = 200  # go one at a time, and so in order with a cell's pictures
_BATCH_WRITES, _BATCH_SECONDS = 400, 0.2  # after those, this many go together, this often


class PacedStream:
    """Nothing is dropped: a writer who outruns the page is made to wait."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream
        self._held: list[str] = []
        self._free, self._sent_at = _FREE_WRITES, 0.0

    def write(self, text: str) -> int:
        is_rested = perf_counter() > self._sent_at + _BATCH_SECONDS
        if is_rested and not self._held:
            self._free = _FREE_WRITES
        self._held.append(text)
        if self._free:
            self._free -= 1
            self.send()
        elif is_rested or len(self._held) >= _BATCH_WRITES:
            while perf_counter() < self._sent_at + _BATCH_SECONDS:
                pass  # Sleeping would let other code in, in the middle of a print.
            self.send()
        elif len(self._held) == 1:
            asyncio.get_event_loop().call_later(_BATCH_SECONDS, self.send)
        return len(text)

    def send(self) -> None:
        """Send all that is held, now."""
        if self._held:
            text, self._held = "".join(self._held), []
            self._stream.write(text)
            self._sent_at = perf_counter()

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)


def pace_output() -> None:
    """What is held goes when its cell ends, or asks a question."""
    streams = PacedStream(sys.stdout), PacedStream(sys.stderr)
    sys.stdout, sys.stderr = streams

    def send(result: object = None) -> None:
        for each in streams:
            each.send()

    def send_before_input(cell: object = None) -> None:
        ask = builtins.input  # The kernel puts a new one there for each cell.

        def send_and_ask(prompt: object = "", /) -> str:
            send()
            return ask(str(prompt))

        builtins.input = send_and_ask

    mode.shell().events.register("post_run_cell", send)
    mode.shell().events.register("pre_run_cell", send_before_input)
    send_before_input()
