"""The page: who is failing now, the hardest steps, and everyone against every step."""

from __future__ import annotations

import hashlib
from collections import Counter, defaultdict
from datetime import datetime
from typing import NamedTuple

from kit.course.catalog import Catalog
from kit.course.progress_file import SITTING
from kit.stuck.findings import Finding, Learner
from kit.stuck.gathering import Class
from kit.templating import render

MOST_LISTED = 10


class Row(NamedTuple):
    name: str
    findings: dict[str, Finding]
    otherwise: Finding

    def at(self, step: str) -> Finding:
        return self.findings.get(step, self.otherwise)


class Group(NamedTuple):
    """A lesson's columns."""

    title: str
    steps: list[str]


class Mistake(NamedTuple):
    students: int
    slug: str
    advice: str


class HardStep(NamedTuple):
    step: str
    lesson: str
    stuck: list[str]
    counts: Counter[str]
    mistakes: list[Mistake]


def page(
    found: Class, catalog: Catalog, title: str, now: float, *, hide_names: bool, every: float
) -> bytes:
    """With `every`, the page loads itself again after that many seconds."""
    rows = _rows(found.learners, catalog, hide_names)
    groups = _groups(rows, catalog)
    text = render(
        "kit.stuck",
        "stuck.html",
        title=title,
        rows=rows,
        groups=groups,
        failing=failing_now(rows, now),
        hardest=_hardest(rows, groups, hide_names),
        problems=found.problems(),
        hide_names=hide_names,
        most=MOST_LISTED,
        every=every,
        now=now,
        written=f"{datetime.fromtimestamp(now).astimezone():%Y-%m-%d %H:%M:%S %Z}",
    )
    return text.encode("utf-8", "replace")  # What a student wrote may not be valid Unicode.


def failing_now(rows: list[Row], now: float) -> list[tuple[str, str, Finding]]:
    """Each student who is still in this sitting, with the step that they failed last."""
    failing = []
    for row in rows:
        recent = {s: f for s, f in row.findings.items() if f.since and abs(now - f.last) <= SITTING}
        if recent:
            step = max(recent, key=lambda each: (recent[each].last, -recent[each].since))
            failing.append((row.name, step, recent[step]))
    return sorted(failing, key=lambda each: each[2].since)


def _rows(learners: list[Learner], catalog: Catalog, hide_names: bool) -> list[Row]:
    exercises = {name for name, (lesson, _) in catalog.steps().items() if lesson.is_exercise}
    if hide_names:  # The alphabet would give them away.
        learners = sorted(
            learners, key=lambda one: hashlib.sha256(ascii(one.name).encode()).digest()
        )
    count, rows = Counter(one.name for one in learners), []
    for number, one in enumerate(learners, 1):
        name = f"{one.name} ({one.identity})" if count[one.name] > 1 and one.identity else one.name
        label = f"Student {number}" if hide_names else name
        rows.append(Row(label, one.findings(exercises), one.otherwise))
    return rows


def _groups(rows: list[Row], catalog: Catalog) -> list[Group]:
    seen = {step for row in rows for step in row.findings}
    groups = [
        Group(lesson.title, [step.name for step in lesson.steps])
        for game in catalog.games
        for lesson in game.lessons
        if any(step.name in seen for step in lesson.steps)
    ]
    strange = sorted(seen - set(catalog.steps()))
    return [*groups, Group("Not in this course", strange)] if strange else groups


def _hardest(rows: list[Row], groups: list[Group], hide_names: bool) -> list[HardStep]:
    hard = []
    for group in groups:
        for step in group.steps:
            if stuck := [row for row in rows if row.at(step).state == "stuck"]:
                counts = Counter[str](row.at(step).state for row in rows)
                mistakes = _mistakes([row.at(step) for row in stuck], hide_names)
                hard.append(HardStep(step, group.title, [r.name for r in stuck], counts, mistakes))
    return sorted(hard, key=lambda each: -len(each.stuck))


def _mistakes(findings: list[Finding], hide_names: bool) -> list[Mistake]:
    """Commonest first. An older notebook has advice and no slug, so its words stand for one."""
    slugs = {each.advice: each.mistake for each in findings if each.mistake and each.advice}
    alike: dict[tuple[str, str], list[str]] = defaultdict(list)
    for each in findings:
        if slug := each.mistake or slugs.get(each.advice, ""):
            alike[slug, ""].append(each.advice)
        elif each.advice:
            alike["", each.advice].append(each.advice)
    mistakes = [
        Mistake(len(said), slug, max(said, key=lambda advice: (bool(advice), said.count(advice))))
        for (slug, _), said in alike.items()
        # Advice from an older notebook can quote the one student who got it.
        if slug or len(said) > 1 or not hide_names
    ]
    return sorted(mistakes, key=lambda each: (-each.students, not each.slug, each.slug))
