"""Runs a hand-in in its sandbox until its answers are out, starting again if it dies."""

from __future__ import annotations

import base64
import contextlib
import pickle
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from kit.classroom.child import Child
from kit.classroom.handins.roster import Work
from kit.isolation.sandbox import Sandbox

MOST_DEATHS = 10
MOST_FLAGS = 20
_SILENCE_SECONDS = 90  # the runner stops its own statements long before this, unless it is frozen


class Sealed(NamedTuple):
    """A pickle that is opened only by whoever unpickles this: never by the grader."""

    pickled: bytes

    def __reduce__(self) -> tuple[Any, ...]:
        return pickle.loads, (self.pickled,)


class Answers(NamedTuple):
    """The objects that one check takes, or the `problem` that there are none."""

    pickled: bytes = b""
    sources: dict[str, list[str]] = {}  # noqa: RUF012
    defined: frozenset[str] = frozenset()
    problem: str = ""


@dataclass
class Sitting:
    """What came of running the cells."""

    answers: dict[int, Answers] = field(default_factory=dict)
    flags: list[tuple[str, str]] = field(default_factory=list)
    gif: bytes = b""


def sit(sandbox: Sandbox, work: Work, wanted: Sequence[Sequence[str]], film: bool) -> Sitting:
    """Run `work`, and fetch the objects for each list of names in `wanted`."""
    for name, content in work.helpers.items():
        (sandbox.work / name).write_bytes(content)
    sitting, skip = Sitting(), list[int]()
    while len(skip) <= MOST_DEATHS and not sandbox.spent:
        child = Child(sandbox, "kit.classroom.handins.interpreter")
        job = {"cells": work.cells, "wanted": wanted, "film": film}
        child.tell(job | {"skip": skip, "hurry": len(skip) >= MOST_DEATHS // 2})
        fatal = _listen(child, sitting, sandbox)
        child.stop()
        sandbox.kill()
        if not fatal:
            break
        skip.append(fatal)
    return sitting


def _listen(child: Child, sitting: Sitting, sandbox: Sandbox) -> int | None:
    """Take in the runner's messages. Gives the number of a statement that it did not survive."""
    at, where, done, stuck = None, "the start", False, False
    try:
        while message := child.hear(_SILENCE_SECONDS):
            with contextlib.suppress(KeyError, TypeError, ValueError, AttributeError):
                if "at" in message:
                    at, where = int(message["at"]), str(message["text"])[:200]
                elif message.get("flag") in ("syntax-error", "error", "stopped"):
                    _flag(sitting, message["flag"], str(message["text"])[:300])
                elif "answers" in message:
                    sitting.answers[int(message["answers"]) % 1000] = _answers(message)
                elif "gif" in message and (gif := base64.b64decode(message["gif"]))[:4] == b"GIF8":
                    sitting.gif = gif
                done, stuck = done or "done" in message, "stuck" in message
    except TimeoutError:
        stuck = True
    if done:
        return None
    limit, sandbox.exceeded = sandbox.spent or sandbox.exceeded, ""
    if stuck and not limit:
        _flag(sitting, "stopped", f"{where} ran too long, and was stopped")
    else:
        _flag(sitting, "crashed", f"Python ended at {where}" + (f": {limit}" if limit else ""))
    return at


def _flag(sitting: Sitting, flag: str, text: str) -> None:
    room = sum(each == flag for each, _ in sitting.flags) < MOST_FLAGS
    if room and (flag, text) not in sitting.flags:
        sitting.flags.append((flag, text))


def _answers(message: dict[str, Any]) -> Answers:
    if "problem" in message:
        return Answers(problem=str(message["problem"])[:500])
    sources = {str(name): list(map(str, lines)) for name, lines in message["sources"].items()}
    defined = frozenset(map(str, message["defined"]))
    return Answers(base64.b64decode(message["pickled"]), sources, defined)
