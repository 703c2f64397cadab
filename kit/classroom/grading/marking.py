"""Marks one student's hand-in."""

from __future__ import annotations

import contextlib
import re
import threading
from dataclasses import dataclass, field
from typing import NamedTuple

from kit.checks.engine.result import Result
from kit.checks.engine.worker_client import WorkerClient
from kit.classroom.grading.check_cells import Check
from kit.classroom.grading.flags import HOLDING, Flag
from kit.classroom.grading.scheme import Question, Scheme
from kit.classroom.handins.answers import Collected, collect
from kit.classroom.handins.candidates import Work, candidates
from kit.classroom.handins.student import Student
from kit.isolation.enclosure import Enclosure, Limits
from kit.isolation.pickling import Pickled
from kit.isolation.platforms import own_enclosure

# The same code takes more CPU time on a busy or a slower machine than it did on the student's.
_TIME_FACTOR = 3
_TAMPERING = re.compile(
    r"\b(def +check *\(|check *= *lambda|kit\.check *=|kit\.checks\.\w|sys\.modules|_getframe"
    r"|__reduce|os\.write|gc\.get_|f_back|__builtins__)"
)
_MISSING = re.compile(r".*(?:FileNotFoundError|ModuleNotFoundError|no such file or directory).*")
_FLAGS_OF_MISTAKES = {
    "cannot-run": "not-checked",
    "cannot-copy": "not-checked",
    "kept-waiting": "kept-waiting",
    "endless-loop": "stopped",
    "crash": "crashed",
}


class Terms(NamedTuple):
    """How to mark. With `partial`, a function earns its points line by line, as a class does."""

    limits: Limits
    film: bool = True
    partial: bool = False


@dataclass
class Mark:
    """One question's score, and the checklists behind it."""

    score: float
    results: list[Result]


@dataclass
class Marked:
    """Everything about one program, in the order of the scheme's questions."""

    work: Work
    marks: list[Mark]
    flags: list[Flag] = field(default_factory=list)
    gif: bytes = b""

    @property
    def score(self) -> float:
        return round(sum(mark.score for mark in self.marks), 6)


def mark_student(
    scheme: Scheme, student: Student, terms: Terms, cancelled: threading.Event | None = None
) -> Marked:
    """The best of their files."""
    works = candidates(student, scheme.names, scheme.assignment, scheme.starter)
    tried: list[Marked] = []
    for work in works:
        marked = mark(scheme, work, terms, cancelled)
        if marked.score < scheme.automatic_points and _had_a_slow_statement(marked):
            marked = mark(scheme, work, terms, cancelled, patient=True)
        tried.append(marked)
        if marked.score == scheme.automatic_points:
            break
    best = max(tried, key=lambda each: each.score)
    if others := [work.file for work in works if work.answered and work is not best.work]:
        scores = {each.work.file: f" ({each.score:g})" for each in tried}
        listed = ", ".join(name + scores.get(name, "") for name in others)
        best.flags.append(("best-file", f"{best.work.file} was graded: none is better of {listed}"))
    for other in tried:
        doubts = [each for each in other.flags if each[0] in HOLDING and each not in best.flags]
        if other.work.answered:
            best.flags += [(flag, f"{other.work.file}: {text}") for flag, text in doubts]
    return best


def mark(
    scheme: Scheme,
    work: Work,
    terms: Terms,
    cancelled: threading.Event | None = None,
    patient: bool = False,
) -> Marked:
    """Run the program in one process, and then each check on its answers in another."""
    marked = Marked(work, [], list(work.flags))
    if not work.file:
        marked.marks = [Mark(0, []) for _ in scheme.questions]
        return marked
    if steps := _steps_of_another_exercise(scheme, work):
        text = f"{work.file} looks like other work: it has {steps[0]}, and none of these questions"
        marked.flags.append(("other-exercise", text))
    if differing := [name for name in scheme.files if _differs(name, work, scheme)]:
        text = f"the course's {', '.join(differing)} was used, and not the one handed in"
        marked.flags.append(("own-data", text))
    if not scheme.wanted:  # A person marks it all, so there is no need to run it.
        marked.marks = [Mark(0, []) for _ in scheme.questions]
        return marked
    with own_enclosure(terms.limits, cancelled) as sandbox:
        sandbox.put(scheme.files)  # first, since no file is put over another
        collected = collect(sandbox, work, scheme.wanted, terms.film, patient)
        _restore(scheme.files, sandbox)
        marked.flags, marked.gif = marked.flags + collected.flags, collected.gif
        worker = WorkerClient(sandbox, _TIME_FACTOR)
        for question in scheme.questions:
            best = None
            for where, answers in collected.versions([each.takes for each in question.checks]):
                pairs = zip(question.checks, answers, strict=True)
                results = [_try(check, answer, worker, sandbox) for check, answer in pairs]
                new = Mark(_score(question, results, terms.partial), results)
                if best is None or new.score > best[0].score:
                    best = new, where
                if new.score == question.points or sandbox.spent:
                    break
            assert best
            marked.marks.append(best[0])
            if best[1]:
                text = f"{question.name} was marked as it stood at {best[1]}, before it was changed"
                marked.flags.append(("earlier-version", text))
    if limit := sandbox.spent or sandbox.exceeded:
        marked.flags.append(("over-limit", limit))
    marked.flags += _flags_of(scheme, marked, collected)
    return marked


def _steps_of_another_exercise(scheme: Scheme, work: Work) -> list[str]:
    marks = ((cell, cell.metadata.get("kit")) for cell in work.notebook)
    steps = [
        (cell, kit["steps"]) for cell, kit in marks if isinstance(kit, dict) and "steps" in kit
    ]
    if work.answered or any(cell.source.strip() in scheme.given for cell, _ in steps):
        return []
    named = [str(name) for _, names in steps if isinstance(names, list) for name in names]
    return [] if any(name in scheme.code for name in named) else named


def _differs(name: str, work: Work, scheme: Scheme) -> bool:
    ours = (files[name] for files in (scheme.materials.public, scheme.files) if name in files)
    return name in work.files and all(
        work.files[name].splitlines() != data.splitlines() for data in ours
    )


def _restore(files: dict[str, bytes], sandbox: Enclosure) -> None:
    """The hand-in's cells may have written over a file that the checks read."""
    for path in (sandbox.work / name for name in files):
        with contextlib.suppress(OSError, RuntimeError):
            if path.parent.resolve().is_relative_to(sandbox.work):
                path.unlink()
    sandbox.put(files)


def _had_a_slow_statement(marked: Marked) -> bool:
    return any(flag == "stopped" and "ran too long" in text for flag, text in marked.flags)


def _try(check: Check, answers: Pickled | str, worker: WorkerClient, sandbox: Enclosure) -> Result:
    if sandbox.spent:
        return Result.not_run(check.step, f"Not run: {sandbox.spent}.")
    if isinstance(answers, str):
        slug = "no-answer" if answers.endswith("is not defined.") else "cannot-run"
        return Result(check.step.name, check.step.title, problem=answers, problem_slug=slug)
    return worker.run_step(check.step, [check.copy, answers])


def _score(question: Question, results: list[Result], partial: bool) -> float:
    if question.by_hand:
        return 0
    # Lines are counted from the source, so that a check that did not run cannot count as passed.
    lines = sum(len(check.step.needs) for check in question.checks)
    passed = sum(part.status == "passed" for result in results for part in result.parts)
    if passed == lines:
        return question.points
    return round(question.points * passed / lines, 2) if question.by_parts or partial else 0


def _flags_of(scheme: Scheme, marked: Marked, collected: Collected) -> list[Flag]:
    flags, results = [], [result for each in marked.marks for result in each.results]
    for slug, flag in _FLAGS_OF_MISTAKES.items():
        if titles := [result.title for result in results if slug in result.mistakes]:
            flags.append((flag, f"in {', '.join(titles)}"))
    if missing := sorted({each.problem for each in results if each.problem_slug == "no-answer"}):
        flags.append(("no-answer", " ".join(missing)))
    if results and all(result.placeholder for result in results):
        flags.append(("untouched", "no code is written, so it may not have been saved"))
    # What is absent here may be on the student's computer. It matters if an answer then broke.
    said = [part.problem for result in results for part in result.parts]
    if missing or any("NameError" in text for text in said):
        said += [text for _, text in collected.flags]
    if absent := next(filter(None, map(_MISSING.search, said)), None):
        flags.append(("missing-file", absent[0][:300]))
    scripts = [data for name, data in marked.work.files.items() if name.endswith(".py")]
    code = [cell.source for cell in marked.work.cells] + [
        d.decode(errors="replace") for d in scripts
    ]
    found = {match[0] for text in code for match in _TAMPERING.finditer(text)}
    if odd := sorted(text for text in found if text not in scheme.code):
        flags.append(("tampering", f"the code has {', '.join(odd)}"))
    return flags
