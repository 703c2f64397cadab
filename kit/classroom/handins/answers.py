"""Runs a hand-in in its sandbox until its answers are out, starting again if it dies."""

from __future__ import annotations

import base64
import contextlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from kit.classroom.handins.candidates import Work
from kit.isolation.enclosure import Enclosure
from kit.isolation.pickling import Pickled
from kit.isolation.runner import CannotStart, Child, Message
from kit.source.recovery import readable_part

LOST = "The code did not run as far as its end."
NO_PYTHON = "Python could not start"
MOST_DEATHS = 10
MOST_FLAGS = 20
MOST_VERSIONS = 12
_SILENCE_SECONDS = 90  # the interpreter stops a statement long before this, unless it is frozen


class Version(NamedTuple):
    """Some answers as they stood partway through."""

    moment: int
    where: str
    copy: Pickled


@dataclass
class Collected:
    """What came of running the cells. An answer is some objects, or why there are none."""

    wanted: list[tuple[str, ...]]
    answers: dict[int, Pickled | str] = field(default_factory=dict)  # at the end
    earlier: dict[int, list[Version]] = field(default_factory=dict)
    flags: list[tuple[str, str]] = field(default_factory=list)
    gif: bytes = b""

    def versions(
        self, takes: Sequence[tuple[str, ...]]
    ) -> Iterator[tuple[str, list[Pickled | str]]]:
        """These answers at the end, and then each different earlier state, with where it was."""
        numbers = [self.wanted.index(names) for names in takes]
        last = [self.answers.get(number, LOST) for number in numbers]
        yield "", last
        seen = [[each if isinstance(each, str) else each.data for each in last]]
        histories = [self.earlier.get(number, []) for number in numbers]
        moments = {(each.moment, each.where) for history in histories for each in history}
        for moment, where in sorted(moments, reverse=True):
            so_far = [[v.copy for v in history if v.moment <= moment] for history in histories]
            if all(so_far) and [each[-1].data for each in so_far] not in seen:
                seen.append([each[-1].data for each in so_far])
                yield where, [each[-1] for each in so_far]


def collect(
    sandbox: Enclosure,
    work: Work,
    wanted: list[tuple[str, ...]],
    film: bool,
    patient: bool = False,
) -> Collected:
    """Run `work`, and fetch the objects for each list of names in `wanted`."""
    sandbox.put(work.files)
    collected, skip, cells = Collected(wanted), list[int](), []
    for place, source in work.cells:
        python, errors = readable_part(source)
        cells.append((place, python))
        for error in errors:
            _flag(collected, "syntax-error", f"{place}, line {error.lineno}: {error.msg}")
    while len(skip) <= MOST_DEATHS and not sandbox.spent:
        child = sandbox.start("kit.classroom.handins.interpreter")
        job = {"cells": cells, "wanted": wanted, "film": film, "patient": patient}
        collected.earlier.clear()
        child.send(job | {"skip": skip, "hurry": len(skip) >= MOST_DEATHS // 2})
        fatal = _listen(child, collected, sandbox)
        sandbox.kill()
        child.stop()
        if not fatal:
            break
        skip.append(fatal)
    return collected


def _listen(child: Child, collected: Collected, sandbox: Enclosure) -> int | None:
    """Take in the child's messages. Gives the number of a statement that it did not survive."""
    at, where, done, stuck = None, "the start", False, False
    try:
        while message := child.receive(_SILENCE_SECONDS):
            with contextlib.suppress(
                KeyError, TypeError, ValueError, AttributeError, ArithmeticError
            ):
                if "at" in message:
                    at, where = int(message["at"]), str(message["text"])[:200]
                elif message.get("flag") in ("syntax-error", "error", "stopped", "kept-waiting"):
                    _flag(collected, message["flag"], str(message["text"])[:300])
                elif "version" in message:
                    _keep_version(collected, message)
                elif "answers" in message:
                    collected.answers[int(message["answers"]) % 1000] = _answers(message)
                elif "gif" in message and (gif := base64.b64decode(message["gif"]))[:4] == b"GIF8":
                    collected.gif = gif
                done, stuck = done or "done" in message, "stuck" in message
            if stuck or "end" in message:
                break
    except TimeoutError:
        stuck = True
        _flag(collected, "kept-waiting", f"nothing was heard from {where}")
    except CannotStart as error:
        _flag(collected, "not-checked", f"{NO_PYTHON}: {error}")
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


def _keep_version(collected: Collected, message: Message) -> None:
    history = collected.earlier.setdefault(int(message["version"]) % len(collected.wanted), [])
    if message["first_check"]:  # What was replaced before it was ever checked is only a draft.
        history.clear()
    where = str(message["text"])[:200]
    history.append(Version(int(message["moment"]), where, Pickled.from_json(message["copy"])))
    del history[1:-MOST_VERSIONS]


def _answers(message: Message) -> Pickled | str:
    if "problem" in message:
        return str(message["problem"])[:500]
    return Pickled.from_json(message["copy"])
