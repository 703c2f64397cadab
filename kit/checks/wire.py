"""The messages between the kernel and the worker."""

import pickle
from typing import IO, Any, NamedTuple

from kit.checks.result import Part
from kit.checks.shipping import Parcel

READY = b"kit worker ready\n"
CRASH_LOG = "crash.txt"


class Job(NamedTuple):
    """Run one of the step's trials, for at most `wall_seconds` of real time."""

    parcel: Parcel
    trial: int
    wall_seconds: float
    scratch: str


class Reply(NamedTuple):
    """The outcome, or why there is none. A `spent` worker must not be used again."""

    outcome: Part | str
    spent: bool = False


def send(pipe: IO[bytes], message: Job | Reply) -> None:
    pipe.write(pickle.dumps(message))
    pipe.flush()


def receive(pipe: IO[bytes]) -> Any:
    """The next message, or None once the other side has gone."""
    try:
        return pickle.load(pipe)
    except (EOFError, OSError, ValueError, pickle.UnpicklingError):
        return None
