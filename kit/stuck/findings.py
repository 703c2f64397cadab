"""What a student's files say about each step, and what to believe where they differ."""

from __future__ import annotations

from collections.abc import Set
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

State = Literal["passed", "stuck", "going", "new", "unknown"]


class Finding(NamedTuple):
    """The outcome of one step. The times are in seconds, and 0 means that it is not recorded."""

    state: State
    mistake: str = ""
    advice: str = ""
    tries: int = 0
    since: int = 0
    last: int = 0


class Reading(NamedTuple):
    """One file. `order` is greater for a later one of the same student's."""

    place: str
    steps: dict[str, Finding]
    is_progress: bool = False
    problem: str = ""
    order: tuple[float, ...] = ()


@dataclass
class Learner:
    """Two with the same `name` and `identity` are one person."""

    name: str
    identity: str = ""
    readings: list[Reading] = field(default_factory=list)
    doubt: str = ""

    @property
    def otherwise(self) -> Finding:
        """A step that no file mentions. Only a progress file shows that it was never tried."""
        progress = [each for each in self.readings if each.is_progress]
        return Finding("new" if progress and not any(p.problem for p in progress) else "unknown")

    def findings(self, exercises: Set[str]) -> dict[str, Finding]:
        """A pass in a lesson stands. Otherwise the progress file counts, then the latest file."""
        said: dict[str, list[Reading]] = {}
        for reading in sorted(self.readings, key=_weight, reverse=True):
            for step in reading.steps:
                said.setdefault(step, []).append(reading)
        return {step: _settled(step, each, step in exercises) for step, each in said.items()}


def state_of(status: str, is_wrong: bool) -> State:
    """A check's status, told apart by whether anything that is written is wrong."""
    if status == "failed":
        return "stuck" if is_wrong else "going"
    return "passed" if status == "passed" else "new" if status == "unattempted" else "unknown"


def _weight(reading: Reading) -> tuple[bool, tuple[float, ...]]:
    return reading.is_progress, reading.order


def _settled(step: str, readings: list[Reading], is_exercise: bool) -> Finding:
    if not is_exercise:
        if any(each.steps[step].state == "passed" for each in readings):
            return Finding("passed")
        # A fresh copy of a lesson does not undo the work in another.
        readings = [each for each in readings if each.steps[step].state != "new"] or readings
    best = readings[0].steps[step]
    rivals = {each.steps[step].state for each in readings if _weight(each) == _weight(readings[0])}
    if len(rivals) > 1:
        return Finding("unknown")
    if best.state == "stuck" and not best.tries and not (best.mistake or best.advice):
        # An older kit's progress file has only the status, and the notebook may say more.
        others = (each.steps[step] for each in readings if not each.is_progress)
        return next((each for each in others if each.state in ("stuck", "going")), best)
    return best
