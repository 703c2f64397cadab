"""Each student's mark: the kit's scores, a person's decisions, and the deadline."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

from kit.classroom.grading import records
from kit.classroom.grading.deadlines import DATE_FORM, deadline_in, lateness
from kit.classroom.grading.decisions import Decision, members_named, number_in
from kit.classroom.grading.enrolment import Member
from kit.classroom.grading.flags import HOLDING, OF_THE_CODE, ROUTINE, Flag
from kit.classroom.grading.gradebook import Row
from kit.classroom.grading.scheme import Scheme
from kit.classroom.grading.settings import Settings
from kit.classroom.handins.student import plain

WHOLE, EXTENSION, LATE = "", " extension", " late"  # No question's name starts with a space.
_WORDS = {"ex": "excused", "excused": "excused", "hold": "hold"}


@dataclass(eq=False)
class Grade:
    """With no `total`, the student is `excused`, or `held` says why there is no mark yet."""

    member: Member
    points: dict[str, float | None] = field(default_factory=dict)  # by question
    total: float | None = None
    held: list[str] = field(default_factory=list)
    excused: bool = False
    penalty: float = 0
    lost_points: bool = False  # on a question that no person has decided
    decided: dict[str, str] = field(default_factory=dict)  # a person's points, by question
    comments: dict[str, list[str]] = field(default_factory=dict)
    flags: list[Flag] = field(default_factory=list)
    kept: Row | None = None  # if the gradebook has another grade, which a person entered

    @property
    def is_listed(self) -> bool:
        """Whether there is a hand-in or a mark, as opposed to only a row in the gradebook."""
        return bool(self.member.record or self.decided.keys() - {EXTENSION, LATE} or self.held)

    @property
    def flag_names(self) -> list[str]:
        return list(dict.fromkeys(flag for flag, _ in self.flags))

    @property
    def doubts(self) -> list[Flag]:
        """The flags that call for a person. Some do only if the kit took points off."""
        calm = ROUTINE | (frozenset() if self.lost_points else HOLDING - {*self.held} | OF_THE_CODE)
        calm -= (
            set() if self.lost_points or self.decided else {"crashed", "stopped", "syntax-error"}
        )
        return [(flag, text) for flag, text in self.flags if flag not in calm]

    def hold(self, flag: str, text: str) -> None:
        self.held.append(flag)
        self.flags.append((flag, text))


def final_marks(
    scheme: Scheme, members: Sequence[Member], rows: Sequence[Decision], settings: Settings
) -> tuple[list[Grade], list[str]]:
    """A Grade for each member, and a sentence about each row that could not be followed."""
    grades = {member: Grade(member) for member in members}
    find, unused = members_named(members), []
    for row in rows:
        found = find(row.student)
        problem = _take(row, grades[found[0]], scheme) if len(found) == 1 else ""
        if len(found) != 1:
            either = " or ".join(member.name for member in found)
            problem = f'"{row.student}" ' + (f"could be {either}" if found else "matches nobody")
        if problem:
            unused.append(f"Not followed: {row.place}: {problem}.")
            for member in found:
                grades[member].hold("bad-decision", f"{row.place}: {problem}")
    times = any(m.student.submitted or m.student.late is not None for m in members)
    for grade in grades.values():
        if grade.is_listed:
            _add_up(grade, scheme, settings, times)
            _notice_a_newer_hand_in(grade, settings)
    return list(grades.values()), unused


def question_named(text: str, scheme: Scheme) -> str | None:
    """A question's own name, or WHOLE, EXTENSION or LATE."""
    names = [question.name for question in scheme.questions]
    loosely = [name for name in names if plain(name) == plain(text)]
    if text in names or len(loosely) == 1:
        return text if text in names else loosely[0]
    return {"": WHOLE, "extension": EXTENSION, "late": LATE}.get(text.casefold())


def _take(row: Decision, grade: Grade, scheme: Scheme) -> str:
    """Note one decision, or give the reason why not."""
    question, number = question_named(row.question, scheme), number_in(row.points)
    most = {each.name: each.points for each in scheme.questions}
    if row.problem or question is None:
        return row.problem or f'there is no question "{row.question}", only {", ".join(most)}'
    if row.comment:
        grade.comments.setdefault(question, []).append(row.comment)
    if not row.points:
        return "its points column needs a number of days" if question in (EXTENSION, LATE) else ""
    value = _WORDS.get(row.points.casefold()) if question == WHOLE else None
    if question == EXTENSION and deadline_in(row.points):
        value = row.points
    if number is not None:
        value = f"{number:.10g}"
        if question in (EXTENSION, LATE) and number > 366:  # A spreadsheet counts dates in days.
            return f"{row.points} days is over a year. Give a number of days"
        if number > most.get(question, number):
            return f"{question} has only {most[question]:g} points, and not {row.points}"
    if value is None:
        others = {WHOLE: ", excused or hold", EXTENSION: f" of days, or {DATE_FORM}"}
        return f'"{row.points}" is not a plain number{others.get(question, "")}'
    if grade.decided.setdefault(question, value) != value:
        return f"it says {row.points}, but an earlier row says {grade.decided[question]}"
    return ""


def _add_up(grade: Grade, scheme: Scheme, settings: Settings, times: bool) -> None:
    student, whole = grade.member.student, grade.decided.get(WHOLE)
    doubts = _score_questions(grade, scheme)
    if named := [name or "the whole hand-in" for name in grade.decided if name[:1] != " "]:
        grade.flags.append(("decided", ", ".join(named)))
    if whole is not None:  # A person has looked, so nothing else is in doubt.
        grade.flags = [each for each in grade.flags if each[0] in ("decided", "bad-decision")]
        if whole == "hold":
            grade.hold("hold", "decisions.csv holds it back")
        elif whole == "excused" and not grade.held:
            grade.excused = True
            grade.flags.append(("excused", "by decisions.csv"))
        elif not grade.held:
            grade.total = float(whole)
            if grade.total > scheme.out_of:
                grade.flags.append(("bonus", f"{whole} is more than full marks"))
        return
    grade.held += doubts
    if student.unnamed:
        grade.flags.append(("unnamed", "nothing in its name says whose it is"))
    if student.doubt:
        grade.hold("whose", student.doubt)
    days = number_in(grade.decided.get(LATE, ""))
    late = lateness(student, settings, grade.decided.get(EXTENSION, ""), days, times)
    if late.percent is None:
        grade.hold(
            "how-late", f"{late.text}. A row for the question late, with its days, settles it"
        )
    elif late.text:
        grade.penalty = round(scheme.out_of * late.percent / 100, 6)
        grade.flags.append(("late", late.text + f", which costs {grade.penalty:g}" * bool(late[1])))
    if not grade.held:
        earned = sum(points or 0 for points in grade.points.values())
        grade.total = round(max(0, earned - grade.penalty), 6)


def _score_questions(grade: Grade, scheme: Scheme) -> list[str]:
    """Fill in the points, and give the flags for which some are missing."""
    record, names = grade.member.record, [question.name for question in scheme.questions]
    flags = list(record.flags) if record else [("unreadable", "nothing was handed in")]
    scores = dict(zip(record.questions or names, record.scores, strict=False)) if record else {}
    if record and not record.key:
        flags.append(("earlier-kit", "give its download again to have it graded afresh"))
        if {each.name for each in scheme.questions if not each.by_hand} - scores.keys():
            flags.append(("changed-questions", "it was graded for other questions"))
    holding = [flag for flag, _ in flags if flag in HOLDING]
    held, unmarked, lost = [], [], False
    for question in scheme.questions:
        points = None if question.by_hand else scores.get(question.name, 0)
        if question.name in grade.decided:
            points = float(grade.decided[question.name])
        elif points is None:
            unmarked.append(question.name)
        elif points < question.points:
            points, held, lost = (None if holding else points), holding, True
        grade.points[question.name] = points
    grade.flags += flags
    grade.lost_points = lost
    if unmarked and "unreadable" not in held:
        grade.hold("unmarked", f"{', '.join(unmarked)} needs a mark from a person")
    return held


def _notice_a_newer_hand_in(grade: Grade, settings: Settings) -> None:
    record = grade.member.record
    decided = sorted((k, v) for k, v in grade.decided.items() if k != EXTENSION)
    if record is None or not decided:
        return
    now = [records.digest(decided), record.version]
    then = settings.decided.get(record.slug, now)
    if then[0] == now[0] and then[1] not in ("", now[1]):
        grade.flags.append(
            ("old-decision", "the hand-in has changed since its points were decided")
        )
    else:
        settings.decided[record.slug] = now
