"""What a child process runs: `python -m kit.isolation.child MODULE`."""

import functools
import os
import queue
import sys
import threading
from importlib import import_module
from typing import IO

from kit.isolation import environment, protocol
from kit.isolation.runner import Message


def main(module: str) -> None:
    # Out of the reach of print() and of C libraries.
    inbox, outbox = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    environment.install()
    serve = import_module(module).serve
    nowhere = os.open(os.devnull, os.O_RDWR)
    for descriptor in (0, 1, 2):
        os.dup2(nowhere, descriptor)
    messages: queue.SimpleQueue[Message] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(inbox, messages), daemon=True).start()
    outbox.write(b"\n")  # in case something was printed at start-up, with no end of line
    send = functools.partial(protocol.write, outbox)
    send(protocol.READY)
    try:
        while True:
            serve(messages.get(), send)
    finally:
        os._exit(1)  # without waiting for any thread that the learner's code started


def _listen(inbox: IO[bytes], messages: "queue.SimpleQueue[Message]") -> None:
    """The pipe closes when the parent dies, however it dies, and the child goes with it."""
    try:
        for message in protocol.read(inbox):
            messages.put(message)
    finally:
        os._exit(0)


if __name__ == "__main__":
    main(sys.argv[1])
