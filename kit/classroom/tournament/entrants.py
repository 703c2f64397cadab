"""Takes each student's AI out of their hand-in."""

from __future__ import annotations

from dataclasses import dataclass, field

from kit.classroom.handins.answers import LOST, collect
from kit.classroom.handins.candidates import candidates
from kit.classroom.handins.student import Student
from kit.isolation.pickling import Pickled
from kit.isolation.sandbox import Limits, Sandbox


@dataclass(eq=False)
class Entrant:
    """A student's AI and the files that it may open, or why it forfeits."""

    name: str
    ai: Pickled | None = None
    helpers: dict[str, bytes] = field(default_factory=dict)
    forfeit: str = ""
    # The forfeit may be the machine's fault, such as a limit on real time, so it is tried again.
    unsure: bool = False


def enter(student: Student, function: str, limits: Limits) -> Entrant:
    """Run a hand-in for its AI."""
    work = candidates(student, [function], "pong")[0]
    if not work.file:
        return Entrant(student.name, forfeit=work.flags[0][1])
    with Sandbox(limits) as sandbox:
        collected = collect(sandbox, work, [(function,)], film=False)
    ai = collected.answers.get(0, LOST)
    if isinstance(ai, str):
        waited = any(flag == "kept-waiting" for flag, _ in collected.flags)
        return Entrant(student.name, forfeit=ai, unsure=ai == LOST or waited)
    return Entrant(student.name, ai, work.files)
