"""The messages between a process and its child: one JSON object on each line."""

import contextlib
import json
from collections.abc import Callable, Iterator
from typing import IO

from kit.isolation.runner import Message

READY = {"ready": True}


def write(pipe: IO[bytes], message: Message) -> None:
    pipe.write(json.dumps(message, default=str).encode() + b"\n")
    pipe.flush()


def read(
    pipe: IO[bytes], longest: int = -1, other: Callable[[bytes], object] = lambda line: None
) -> Iterator[Message]:
    """Each message until the pipe closes. Any `other` line is such as a warning at start-up."""
    while line := pipe.readline(longest):
        message = None
        with contextlib.suppress(ValueError, RecursionError):
            message = json.loads(line)
        if isinstance(message, dict):
            yield message
        else:
            other(line)
