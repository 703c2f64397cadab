"""How late a hand-in is, by the platform's own times, and what that costs."""

from __future__ import annotations

import math
import re
from datetime import datetime, timedelta
from typing import NamedTuple

from kit.classroom.grading.decisions import number_in
from kit.classroom.grading.settings import Settings
from kit.classroom.handins.student import Student
from kit.wording import counted

DATE_FORM = "a date such as 2026-03-02, or 2026-03-02 17:00"


class Lateness(NamedTuple):
    """`percent` of the assignment's points are lost. It is None if that cannot be told."""

    text: str = ""
    percent: float | None = 0


def deadline_in(text: str) -> datetime | None:
    """The first moment that is late: a date includes its whole day, and a time its whole minute."""
    found = re.fullmatch(r"\d{4}-\d\d-\d\d([ T]\d\d:\d\d(:00)?)?", text.strip(), re.ASCII)
    length = timedelta(minutes=1) if found and found[1] else timedelta(days=1)
    try:
        return datetime.fromisoformat(found[0] if found else "") + length
    except (ValueError, OverflowError):
        return None


def lateness(
    student: Student, settings: Settings, extension: str, days: float | None, others_known: bool
) -> Lateness:
    """`extension` is a number of days or a new deadline, and `days` a person's own count."""
    due, extra = deadline_in(settings.due), number_in(extension)
    if extension:
        due = deadline_in(extension) or (due and due + timedelta(days=extra or 0))
    if days is not None:
        if extension and extra is None and (old := deadline_in(settings.due)) and due:
            extra = (due - old) / timedelta(days=1)
        if extension and extra is None:
            return _unknown(
                "its extension is a date, and there is no --due to count from", settings
            )
        return _late_by(math.ceil(days - (extra or 0)), settings)
    if student.untimed and (due or settings.late_penalty):
        return _unknown("it is newer than the export, so export the gradebook again", settings)
    if due and student.submitted:
        over = datetime.fromisoformat(student.submitted) - due
        if over >= timedelta(0) and student.late is False:
            return _unknown(f"{student.submitted} is late, but the platform says on time", settings)
        return _late_by(over.days + 1, settings)
    if student.late:
        if not extension and settings.late_penalty >= settings.late_cap:
            return Lateness("the platform marks it as late", settings.late_cap)
        why = "there is no --due" if student.submitted else "it gives no time"
        return _unknown(f"the platform marks it as late, but {why}", settings)
    if due and student.late is None and others_known and settings.late_penalty:
        return _unknown("the platform gives no time for this hand-in", settings)
    return Lateness()


def _late_by(days: int, settings: Settings) -> Lateness:
    if days <= 0:
        return Lateness()
    percent = min(days * settings.late_penalty, settings.late_cap)
    return Lateness(f"{counted(days, 'day')} late", percent)


def _unknown(text: str, settings: Settings) -> Lateness:
    return Lateness(text, None if settings.late_penalty else 0)
