"""Marks one hand-in."""

from __future__ import annotations

import re
import threading
from dataclasses import dataclass, field

from kit.checks.engine.result import Result
from kit.checks.engine.worker_client import WorkerClient
from kit.classroom.grading.scheme import Check, Question, Scheme
from kit.classroom.handins.answers import LOST, collect
from kit.classroom.handins.candidates import Work
from kit.isolation.pickling import Pickled
from kit.isolation.sandbox import Limits, Sandbox

# Flags that leave no doubt about the score.
ROUTINE = ("late", "resubmitted", "error")
_TAMPERING = re.compile(
    r"\b(def +check *\(|check *= *lambda|kit\.check *=|kit\.checks\.\w|sys\.modules|_getframe"
    r"|__reduce|os\.write|gc\.get_|f_back|__builtins__)"
)


@dataclass
class Mark:
    """One question's score, and the checklists behind it."""

    score: float
    results: list[Result]


@dataclass
class Marked:
    """Everything about one hand-in, in the order of the scheme's questions."""

    marks: list[Mark]
    flags: list[tuple[str, str]] = field(default_factory=list)
    gif: bytes = b""

    @property
    def score(self) -> float:
        return round(sum(mark.score for mark in self.marks), 6)


def mark(
    scheme: Scheme,
    work: Work,
    limits: Limits,
    film: bool = True,
    cancelled: threading.Event | None = None,
) -> Marked:
    """Run the hand-in in one process, and then each check on its answers in another."""
    if not work.file:
        return Marked([Mark(0, []) for _ in scheme.questions], work.flags)
    with Sandbox(limits, cancelled) as sandbox:
        collected = collect(sandbox, work, scheme.wanted, film)
        worker = WorkerClient(sandbox)
        answers = {takes: collected.answers.get(n, LOST) for n, takes in enumerate(scheme.wanted)}
        marks = []
        for question in scheme.questions:
            results = [_try(each, answers[each.takes], worker, sandbox) for each in question.checks]
            marks.append(Mark(_score(question, results), results))
    flags = [*work.flags, *collected.flags]
    if limit := sandbox.spent or sandbox.exceeded:
        flags.append(("over-limit", limit))
    results = [result for each in marks for result in each.results]
    for flag, slug in (
        ("not-checked", "cannot-run"),
        ("stopped", "endless-loop"),
        ("crashed", "crash"),
    ):
        if titles := [result.title for result in results if slug in result.mistakes]:
            flags.append((flag, f"in {', '.join(titles)}"))
    if missing := sorted({found for found in answers.values() if isinstance(found, str)}):
        flags.append(("no-answer", " ".join(missing)))
    if results and all(result.placeholder for result in results):
        flags.append(("untouched", "nothing is answered, so it may not have been saved"))
    code = [cell.source for cell in work.cells] + [text.decode() for text in work.helpers.values()]
    if odd := sorted(
        {m[0] for text in code for m in _TAMPERING.finditer(text) if m[0] not in scheme.code}
    ):
        flags.append(("tampering", f"the code has {', '.join(odd)}"))
    return Marked(marks, flags, collected.gif)


def _try(check: Check, answers: Pickled | str, worker: WorkerClient, sandbox: Sandbox) -> Result:
    if sandbox.spent:
        return Result.not_run(check.step, f"Not run: {sandbox.spent}.")
    if isinstance(answers, str):
        return Result(check.step.name, check.step.title, problem=answers)
    return worker.run_step(check.step, [check.copy, answers])


def _score(question: Question, results: list[Result]) -> float:
    # Lines are counted from the source, so that a check that did not run cannot count as passed.
    lines = sum(len(check.step.needs) for check in question.checks)
    passed = sum(part.status == "passed" for result in results for part in result.parts)
    if passed == lines:
        return question.points
    return round(question.points * passed / lines, 2) if question.by_parts else 0
