"""Runs a hand-in in its sandbox until its answers are out, starting again if it dies."""

from __future__ import annotations

import base64
import contextlib
from collections.abc import Sequence
from dataclasses import dataclass, field

from kit.classroom.handins.candidates import Work
from kit.isolation.pickling import Pickled
from kit.isolation.runner import CannotStart, Child, Message
from kit.isolation.sandbox import Sandbox
from kit.source.recovery import readable_part

LOST = "The code did not run as far as its end."
MOST_DEATHS = 10
MOST_FLAGS = 20
_SILENCE_SECONDS = 90  # the interpreter stops a statement long before this, unless it is frozen


@dataclass
class Collected:
    """What came of running the cells. An answer is some objects, or why there are none."""

    answers: dict[int, Pickled | str] = field(default_factory=dict)
    flags: list[tuple[str, str]] = field(default_factory=list)
    gif: bytes = b""


def collect(sandbox: Sandbox, work: Work, wanted: Sequence[Sequence[str]], film: bool) -> Collected:
    """Run `work`, and fetch the objects for each list of names in `wanted`."""
    for name, content in work.helpers.items():
        (sandbox.work / name).write_bytes(content)
    collected, skip, cells = Collected(), list[int](), []
    for place, source in work.cells:
        python, errors = readable_part(source)
        cells.append((place, python))
        for error in errors:
            _flag(collected, "syntax-error", f"{place}, line {error.lineno}: {error.msg}")
    while len(skip) <= MOST_DEATHS and not sandbox.spent:
        child = sandbox.start("kit.classroom.handins.interpreter")
        job = {"cells": cells, "wanted": wanted, "film": film}
        child.send(job | {"skip": skip, "hurry": len(skip) >= MOST_DEATHS // 2})
        fatal = _listen(child, collected, sandbox)
        sandbox.kill()
        child.stop()
        if not fatal:
            break
        skip.append(fatal)
    return collected


def _listen(child: Child, collected: Collected, sandbox: Sandbox) -> int | None:
    """Take in the child's messages. Gives the number of a statement that it did not survive."""
    at, where, done, stuck = None, "the start", False, False
    try:
        while message := child.receive(_SILENCE_SECONDS):
            with contextlib.suppress(KeyError, TypeError, ValueError, AttributeError):
                if "at" in message:
                    at, where = int(message["at"]), str(message["text"])[:200]
                elif message.get("flag") in ("syntax-error", "error", "stopped"):
                    _flag(collected, message["flag"], str(message["text"])[:300])
                elif "answers" in message:
                    collected.answers[int(message["answers"]) % 1000] = _answers(message)
                elif "gif" in message and (gif := base64.b64decode(message["gif"]))[:4] == b"GIF8":
                    collected.gif = gif
                done, stuck = done or "done" in message, "stuck" in message
            if stuck or "end" in message:
                break
    except TimeoutError:
        stuck = True
    except CannotStart as error:
        _flag(collected, "not-checked", f"Python could not start: {error}")
        return None
    if done:
        return None
    limit, sandbox.exceeded = sandbox.spent or sandbox.exceeded, ""
    if stuck and not limit:
        _flag(collected, "stopped", f"{where} ran too long, and was stopped")
    else:
        _flag(collected, "crashed", f"Python ended at {where}" + (f": {limit}" if limit else ""))
    return at


def _flag(collected: Collected, flag: str, text: str) -> None:
    room = sum(each == flag for each, _ in collected.flags) < MOST_FLAGS
    if room and (flag, text) not in collected.flags:
        collected.flags.append((flag, text))


def _answers(message: Message) -> Pickled | str:
    if "problem" in message:
        return str(message["problem"])[:500]
    return Pickled.from_json(message["copy"])
