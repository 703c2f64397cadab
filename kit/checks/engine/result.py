"""What a check found, as data and as plain text."""

import base64
import textwrap
from dataclasses import asdict, dataclass, field
from typing import Any, Literal, Self

from kit.checks.engine.display import show
from kit.checks.engine.step import Step
from kit.course.progress_file import STATUS_WORDS
from kit.mode import shell

Status = Literal["passed", "failed", "unattempted"]


class CheckFailed(AssertionError):
    """Fails the cell of a check that did not pass, under a grader or nbval."""

    def _render_traceback_(self) -> list[str]:
        # IPython shows this in place of the kit's frames. The checklist is just above it.
        return [f"CheckFailed: {str(self).splitlines()[0]}"]


@dataclass
class Part:
    """One line of the checklist."""

    label: str
    status: Status
    problem: str = ""
    advice: str = ""
    mistakes: list[str] = field(default_factory=list)  # The likeliest cause comes first.
    code: str = ""
    picture: bytes | None = field(default=None, repr=False)
    notes: list[str] = field(default_factory=list)
    waiting: bool = False
    # In a live notebook: the trial that failed, and whether it ran a "game" or a "call".
    watchable: tuple[int, str] | None = field(default=None, repr=False, compare=False)
    stalled_the_worker: bool = field(default=False, repr=False, compare=False)

    def to_json(self) -> dict[str, Any]:
        fields = asdict(self)
        del fields["watchable"], fields["stalled_the_worker"]
        return fields | {"picture": self.picture and base64.b64encode(self.picture).decode()}

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        """A hand-in's process may have written `data`, so none of it is taken on trust."""
        if data["status"] not in STATUS_WORDS:
            raise ValueError("not a status")
        return cls(
            label=str(data["label"]),
            status=data["status"],
            problem=str(data["problem"]),
            advice=str(data["advice"]),
            code=str(data["code"]),
            mistakes=list(map(str, data["mistakes"])),
            picture=base64.b64decode(data["picture"]) if data["picture"] else None,
            notes=list(map(str, data["notes"])),
            waiting=bool(data["waiting"]),
        )

    @property
    def mistake(self) -> str:
        return self.mistakes[0] if self.mistakes else ""

    @property
    def word(self) -> str:
        """The status as the learner reads it."""
        return "waiting" if self.waiting else STATUS_WORDS[self.status]

    @property
    def message(self) -> str:
        notes = (f"Note: {note}" for note in self.notes)
        return "\n".join(filter(None, [self.problem, self.code, self.advice, *notes]))


@dataclass(repr=False)
class Result:
    """The outcome of check(). With a `problem`, the answer could not be tried at all."""

    step: str
    title: str
    parts: list[Part] = field(default_factory=list)
    problem: str = ""
    problem_slug: str = ""
    has_hints: bool = False
    saved: str = ""
    shown_in_cell: int | None = None
    watch: Any = None  # the Watch of the part to fix, until its button is shown

    @classmethod
    def not_run(cls, step: Step, problem: str) -> Self:
        """For a reason that is not a wrong answer."""
        return cls(step.name, step.title, problem=problem, problem_slug="cannot-run")

    @property
    def status(self) -> Status:
        statuses = {part.status for part in self.parts}
        return statuses.pop() if len(statuses) == 1 else "failed"

    @property
    def mistakes(self) -> list[str]:
        """The slugs of the known mistakes that were found."""
        slugs = [self.problem_slug, *(slug for part in self.parts for slug in part.mistakes)]
        return list(dict.fromkeys(filter(None, slugs)))

    @property
    def next_part(self) -> Part | None:
        """What to work on: the first wrong line, or else the first that is not started."""
        wrong = [part for part in self.parts if part.status == "failed"]
        new = [part for part in self.parts if part.status == "unattempted" and not part.waiting]
        return next(iter(wrong + new), None)

    @property
    def summary(self) -> str:
        done = sum(part.status == "passed" for part in self.parts)
        count = f"{done} of {len(self.parts)} parts passed"
        if self.problem:
            return "could not be checked"
        if self.status != "failed":
            return STATUS_WORDS[self.status]
        if any(part.status == "failed" for part in self.parts):
            return f"not yet, {count}" if done else "not yet"
        return f"good so far, {count}"

    @property
    def placeholder(self) -> str:
        """Where Python stopped, if nothing is written yet. No checklist is shown then."""
        part = self.next_part
        if self.status != "unattempted" or part is None or not part.code:
            return ""
        return f"{part.code.splitlines()[0].rstrip(':')}, is still the placeholder."

    @property
    def cause(self) -> str:
        """Why this is not a pass, on one line."""
        part = self.next_part
        why = self.problem or self.placeholder
        if part and not why:
            why = f'In "{part.label}": {part.problem or part.word}'
        return " ".join(f"{self.title}: {self.summary}. {why}".split())

    @property
    def next_move(self) -> str:
        """The closing line: what to do now."""
        part = self.next_part
        if part is None:
            return self.saved
        verb = "Next to fix" if part.status == "failed" else "Next to write"
        hint = f' Stuck? Run hint("{self.step}").' if self.has_hints else ""
        if self.placeholder:
            return f"{self.placeholder} Put your code in its place, and run that cell.{hint}"
        return f"{verb}: {part.label}. Then run that cell, and this check again.{hint}"

    def is_detailed(self, part: Part) -> bool:
        """Whether to show the message of `part`. One reminder about stubs is enough."""
        if part.status != "unattempted" or part.waiting:
            return True
        return part is next(p for p in self.parts if p.status == "unattempted" and not p.waiting)

    @property
    def message(self) -> str:
        if self.placeholder:
            return f"{self.title}: {self.summary}. {self.next_move}"
        lines = [f"{self.title}: {self.summary}.", self.problem]
        for part in self.parts:
            lines.append(f"  [{part.word}] {part.label}")
            if self.is_detailed(part):
                lines.append(textwrap.indent(part.message, " " * 6))
        return "\n".join(filter(None, [*lines, self.next_move]))

    def __bool__(self) -> bool:
        """So that `assert check(...)` can fail."""
        return self.status == "passed"

    def __str__(self) -> str:
        return self.message

    def __repr__(self) -> str:
        return f"<Result of {self.step}: {self.status}>"

    def show_once(self) -> None:
        """Shows it now, and not again as the value of this cell."""
        show(self)
        self.shown_in_cell = getattr(shell(), "execution_count", None)

    def _ipython_display_(self) -> None:
        if self.shown_in_cell != shell().execution_count:
            show(self)
