"""Grades a class in parallel."""

from __future__ import annotations

import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass
from pathlib import Path

from kit.classroom.grading import records, reports
from kit.classroom.grading.marking import mark
from kit.classroom.grading.records import Record
from kit.classroom.grading.scheme import Scheme
from kit.classroom.handins.candidates import Work, choose
from kit.classroom.handins.student import Student
from kit.errors import Refused
from kit.isolation.sandbox import Limits


def prove(scheme: Scheme, limits: Limits) -> None:
    """The source's own answers must earn full marks, or no student's score could be trusted."""
    marked = mark(scheme, Work("source", scheme.model_answer), limits, film=False)
    if causes := [r.cause for each in marked.marks for r in each.results if r.status != "passed"]:
        raise Refused(
            "Nothing was graded, because the source's own answers do not pass its checks:\n"
            + "".join(f"  {line}\n" for line in [*causes, *(text for _, text in marked.flags)])
            + "SOURCE must be the notebook with the answers, from solutions/."
        )


@dataclass
class Grader:
    """Writes each student's feedback as soon as it is known, so an interruption loses little."""

    scheme: Scheme
    out: Path
    limits: Limits
    film: bool = True
    fresh: int = 0  # how many were graded, and not taken from an earlier run

    def __post_init__(self) -> None:
        self._cancelled = threading.Event()
        self._proving = threading.Lock()
        self._proved = False

    def grade(self, students: list[Student], jobs: int, tick: Callable[[], object]) -> list[Record]:
        slugs = records.slugs([student.name for student in students])
        with ThreadPoolExecutor(jobs) as pool:
            futures = [pool.submit(self._one, *each) for each in zip(students, slugs, strict=True)]
            try:
                for future in as_completed(futures):
                    future.result()
                    tick()
            except BaseException:
                self._cancelled.set()
                pool.shutdown(cancel_futures=True)
                raise
        found = [future.result() for future in futures]
        reports.write_class(self.scheme, found, self.out)
        reports.write_moodle_feedback(students, found, self.out)
        return found

    def _one(self, student: Student, slug: str) -> Record:
        scheme, limits, name = self.scheme, self.limits, student.known_as or student.name
        work = choose(student, scheme.names, scheme.assignment, scheme.starter)
        if student.late:
            work.flags.append(("late", "the platform marks it as late"))
        terms = (limits.seconds, limits.megabytes, limits.sandbox, self.film)
        setting = (scheme.fingerprint, records.kit_fingerprint(), terms)
        fingerprint = records.digest(setting, name, work)
        if earlier := records.load(self.out, slug, fingerprint):
            return earlier
        with self._proving:
            if not self._proved:
                prove(scheme, limits)
                self._proved = True
        marked = mark(scheme, work, limits, self.film, self._cancelled)
        if self._cancelled.is_set():
            raise KeyboardInterrupt  # its processes were killed, so the marks mean nothing
        mistakes = {
            (question.name, part.mistake): part.advice
            for question, each in zip(scheme.questions, marked.marks, strict=True)
            for result in each.results
            for part in result.parts
            if part.mistake
        }
        record = Record(
            name,
            slug,
            # A limit may have been hit because the machine was busy, so the next run tries again.
            ""
            if any(flag in ("over-limit", "not-checked") for flag, _ in marked.flags)
            else fingerprint,
            work.file,
            [each.score for each in marked.marks],
            marked.flags,
            [(*key, advice) for key, advice in mistakes.items()],
            bool(marked.gif),
        )
        reports.write_feedback(scheme, record, marked, self.out)
        record.save(self.out)
        with self._proving:
            self.fresh += 1
        return record
