"""A loopback TCP proxy that stands in for a network: it delays, limits and counts."""

import contextlib
import queue
import socket
import threading
import time
from collections.abc import Callable
from typing import Self

_PACKET = 1448


class Link:
    """Listens on `port`, and passes each connection on to `target_port`.

    `round_trip` (seconds) and `bits_a_second` may be changed at any time. All connections share the
    limit, each way. Its queue has no end, so that a sender who outruns it is seen to lag.
    """

    def __init__(self, target_port: int) -> None:
        self.round_trip = 0.0
        self.bits_a_second = float("inf")
        self.carried = {"down": 0, "up": 0}  # bytes, without TCP's and IP's headers
        self._free_at = {"down": 0.0, "up": 0.0}
        self._lock = threading.Lock()
        self._target_port = target_port
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port: int = self._listener.getsockname()[1]

    def __enter__(self) -> Self:
        _in_background(self._accept)
        return self

    def __exit__(self, *error: object) -> None:
        self._listener.close()

    def _accept(self) -> None:
        while True:
            near, _ = self._listener.accept()
            far = socket.create_connection(("127.0.0.1", self._target_port))
            for source, sink, way in ((near, far, "up"), (far, near, "down")):
                sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                packets: queue.SimpleQueue[tuple[float, bytes]] = queue.SimpleQueue()
                _in_background(self._read, source, packets, way)
                _in_background(self._write, sink, packets)

    def _read(
        self, source: socket.socket, packets: queue.SimpleQueue[tuple[float, bytes]], way: str
    ) -> None:
        try:
            while data := source.recv(_PACKET if self.round_trip else 1 << 16):
                with self._lock:
                    self.carried[way] += len(data)
                    start = max(self._free_at[way], time.monotonic())
                    self._free_at[way] = start + 8 * len(data) / self.bits_a_second
                    packets.put((self._free_at[way] + self.round_trip / 2, data))
        finally:
            packets.put((0, b""))

    @staticmethod
    def _write(sink: socket.socket, packets: queue.SimpleQueue[tuple[float, bytes]]) -> None:
        for due, data in iter(packets.get, (0, b"")):
            time.sleep(max(0, due - time.monotonic()))
            sink.sendall(data)
        sink.shutdown(socket.SHUT_WR)


def _in_background(work: Callable[..., None], *args: object) -> None:
    def until_closed() -> None:
        with contextlib.suppress(OSError):
            work(*args)

    threading.Thread(target=until_closed, daemon=True).start()
