"""The messages between the kernel and the worker."""

import base64
import json
import os
import pickle
from dataclasses import asdict
from typing import IO, Any, NamedTuple

from kit.checks.engine.result import Part
from kit.isolation.pickling import Parcel

READY = b"kit worker ready\n"
CRASH_LOG = "crash.txt"
LONGEST_LINE = 20_000_000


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


def take_pipes() -> tuple[IO[bytes], IO[bytes]]:
    """Moves this process's input and output out of the reach of print() and of C libraries."""
    inbox, outbox = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    for descriptor in (0, 1, 2):
        os.dup2(nowhere, descriptor)
    return inbox, outbox


def send_job(pipe: IO[bytes], job: Job) -> None:
    pipe.write(pickle.dumps(job))
    pipe.flush()


def receive_job(pipe: IO[bytes]) -> Job | None:
    """The next job, or None once the other side has gone."""
    try:
        job: Job = pickle.load(pipe)
    except (EOFError, OSError, ValueError, pickle.UnpicklingError):
        return None
    return job


def send_reply(pipe: IO[bytes], reply: Reply) -> None:
    """As JSON: unpickling what a hand-in's process wrote would run its code in the grader."""
    outcome = reply.outcome if isinstance(reply.outcome, str) else part_to_json(reply.outcome)
    send_json(pipe, [outcome, reply.spent])


def send_json(pipe: IO[bytes], message: object) -> None:
    """One message, on one line."""
    pipe.write(json.dumps(message, default=str).encode() + b"\n")
    pipe.flush()


def receive_reply(pipe: IO[bytes]) -> Reply | None:
    """The next reply, or None once the other side has gone or makes no sense."""
    try:
        outcome, spent = json.loads(pipe.readline(LONGEST_LINE))
        return Reply(outcome if isinstance(outcome, str) else part_from_json(outcome), bool(spent))
    except (OSError, ValueError, TypeError, KeyError, RecursionError):
        return None


def part_to_json(part: Part) -> dict[str, Any]:
    return asdict(part) | {"picture": part.picture and base64.b64encode(part.picture).decode()}


def part_from_json(data: dict[str, Any]) -> Part:
    if data["status"] not in ("passed", "failed", "unattempted"):
        raise ValueError("not a status")
    texts = {key: str(data[key]) for key in ("label", "problem", "advice", "code")}
    return Part(
        **texts,
        status=data["status"],
        mistakes=list(map(str, data["mistakes"])),
        picture=base64.b64decode(data["picture"]) if data["picture"] else None,
        notes=list(map(str, data["notes"])),
        waiting=bool(data["waiting"]),
    )
