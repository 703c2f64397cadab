"""Marks a class in parallel."""

from __future__ import annotations

import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass
from pathlib import Path

from kit.classroom.grading import records, stored_handins
from kit.classroom.grading.enrolment import Member
from kit.classroom.grading.flags import RETRIED
from kit.classroom.grading.marking import Marked, Terms, mark, mark_student
from kit.classroom.grading.records import Details, Record
from kit.classroom.grading.scheme import Scheme
from kit.classroom.grading.written_answers import written_answers
from kit.classroom.handins.candidates import Work
from kit.errors import Refused
from kit.isolation.sandbox import Limits


def prove(scheme: Scheme, limits: Limits) -> None:
    """The source's own answers must earn full marks, or no student's score could be trusted."""
    if scheme.left_out:
        raise Refused("\n".join(scheme.left_out))
    marked = mark(scheme, Work("source", scheme.model_answer), Terms(limits, film=False))
    if causes := [r.cause for each in marked.marks for r in each.results if r.status != "passed"]:
        raise Refused(
            "Nothing was graded, because the source's own answers do not pass its checks:\n"
            + "".join(f"  {line}\n" for line in [*causes, *(text for _, text in marked.flags)])
            + "SOURCE must be the notebook with the answers, from solutions/."
        )


@dataclass
class Grader:
    """Saves each student's record as soon as it is known, so an interruption loses little."""

    scheme: Scheme
    out: Path
    terms: Terms

    def __post_init__(self) -> None:
        self._cancelled = threading.Event()
        limits, film, partial = self.terms
        options = (limits.seconds, limits.megabytes, limits.sandbox, film, partial)
        self._setting = (self.scheme.fingerprint, records.kit_fingerprint(), options)

    def is_due(self, member: Member) -> bool:
        """Whether they have a hand-in whose record is missing or out of date."""
        record = member.record
        if record is None or not member.student.uploads:
            return False
        paths = [f"{records.FOLDER}/{record.slug}.details"]
        paths += [f"games/{record.slug}.gif"] * record.has_gif
        is_whole = all((self.out / path).is_file() for path in paths)
        return record.fingerprint != self._fingerprint(member) or not is_whole

    def grade(self, members: list[Member], jobs: int, tick: Callable[[], object]) -> None:
        if members:
            prove(self.scheme, self.terms.limits)
        with ThreadPoolExecutor(jobs) as pool:
            futures = [pool.submit(self._one, member) for member in members]
            try:
                for future in as_completed(futures):
                    future.result()
                    tick()
            except BaseException:
                self._cancelled.set()
                pool.shutdown(cancel_futures=True)
                raise

    def _fingerprint(self, member: Member) -> str:
        return records.digest(self._setting, stored_handins.version(member.student))

    def _one(self, member: Member) -> None:
        marked = mark_student(self.scheme, member.student, self.terms, self._cancelled)
        if self._cancelled.is_set():
            raise KeyboardInterrupt  # its processes were killed, so the marks mean nothing
        record = member.record
        assert record
        version = stored_handins.version(member.student)
        if record.version != version and record.score > marked.score:
            text = f"it was {record.score:g} before this run's hand-in replaced {record.file}"
            marked.flags.append(("replaced", text))
        retry = any(flag in RETRIED for flag, _ in marked.flags)
        record.fingerprint = "" if retry else self._fingerprint(member)
        record.key, record.version = member.student.key, version
        self._keep(record, marked)

    def _keep(self, record: Record, marked: Marked) -> None:
        questions, work = self.scheme.questions, marked.work
        mistakes = {
            (question.name, part.mistake): part.advice
            for question, each in zip(questions, marked.marks, strict=True)
            for result in each.results
            for part in result.parts
            if part.mistake
        }
        record.mistakes = [(*key, advice) for key, advice in mistakes.items()]
        record.file, record.flags, record.has_gif = work.file, marked.flags, bool(marked.gif)
        record.questions = [question.name for question in questions]
        record.scores = [each.score for each in marked.marks]
        written = written_answers(self.scheme, work.notebook)
        results = [each.results for each in marked.marks]
        Details(results, work.cells, written).save(self.out, record.slug)
        gif = self.out / "games" / f"{record.slug}.gif"
        if marked.gif:
            records.write_if_changed(gif, marked.gif)
        else:
            gif.unlink(missing_ok=True)
        record.save(self.out)
