"""Writes grades.csv, the feedback, and the instructor's pages."""

from __future__ import annotations

import base64
import contextlib
import hashlib
import itertools
import statistics
from collections import Counter
from collections.abc import Iterator, Sequence
from importlib import resources
from pathlib import Path

from kit.classroom import platforms
from kit.classroom.grading import likeness, records
from kit.classroom.grading.feedback import feedback_page
from kit.classroom.grading.final_marks import Grade
from kit.classroom.grading.records import write_if_changed
from kit.classroom.grading.scheme import Scheme
from kit.classroom.grading.settings import Settings
from kit.classroom.pages import page
from kit.classroom.zips import zipped_now
from kit.source.recovery import readable_part
from kit.storage import move, read_if_present, write_atomically
from kit.tables import write_table

MOST_MISTAKES = 12


def number_cell(number: float | None) -> float | str:
    """3 for 3.0, and an empty cell for no mark."""
    return "" if number is None else int(number) if number == int(number) else number


def write_keeping_edits(path: Path, content: bytes, out: Path) -> list[str]:
    """Replace a file, first setting aside any version that a person has changed."""
    stamp, present = out / records.FOLDER / f"{path.name}.written", read_if_present(path)
    notes = []
    if (
        present not in (None, content)
        and read_if_present(stamp) != records.digest(present).encode()
    ):
        names = (path.with_stem(f"{path.stem} (edited {n})") for n in itertools.count(1))
        kept = next(name for name in names if not name.exists())
        move(path, kept)
        notes = [f"{path.name} had been edited. That version is now {kept.name}."]
    write_if_changed(path, content)
    write_if_changed(stamp, records.digest(content).encode())
    return notes


def write_grades(scheme: Scheme, grades: Sequence[Grade], out: Path) -> list[str]:
    names = [question.name for question in scheme.questions]
    rows = [
        [
            grade.member.name,
            *map(number_cell, (grade.total, scheme.out_of, *map(grade.points.get, names))),
            "; ".join(f"{flag}: {text}" for flag, text in grade.flags),
        ]
        for grade in grades
    ]
    table = write_table([["student", "score", "out_of", *names, "flags"], *rows])
    notes = write_keeping_edits(out / "grades.csv", table, out)
    return [f"{note} Edits there change no mark: put them in decisions.csv." for note in notes]


def write_pages(
    scheme: Scheme, grades: Sequence[Grade], settings: Settings, problems: list[str], out: Path
) -> None:
    """Each student's page, and the instructor's."""
    written: dict[str, list[tuple[Grade, str | None]]] = {}

    def answers() -> Iterator[likeness.Answer]:
        """Reads each student's details once, for every page that needs them."""
        for grade in grades:
            if record := grade.member.record:
                details = records.details(out, record)
                html = feedback_page(scheme, grade, details, settings, out)
                write_if_changed(out / "feedback" / f"{record.slug}.html", html)
                for question in (each for each in scheme.questions if each.by_hand):
                    text = details.written.get(question.name) if details else None
                    written.setdefault(question.name, []).append((grade, text))
                code = [readable_part(cell.source)[0] for cell in details.cells] if details else []
                yield likeness.Answer(grade.member.name, grade.member.student.group, code)

    model = [readable_part(cell.source)[0] for cell in scheme.model_answer]
    starter = [readable_part(source)[0] for source in scheme.starter]
    alike = likeness.alike(answers(), scheme.names, starter, model)
    filmed = [g.member for g in grades if g.member.record and g.member.record.has_gif]
    pages = {"marking.html": written, "likeness.html": alike, "gallery.html": filmed}
    for name, shown in pages.items():
        if shown:
            html = page(
                name, scheme=scheme, written=written, alike=alike, grades=grades, filmed=filmed
            )
            write_if_changed(out / name, html)
        else:
            (out / name).unlink(missing_ok=True)
    write_if_changed(out / "class.html", _class_page(scheme, grades, problems, len(alike)))


def write_feedback_archives(grades: Sequence[Grade], out: Path) -> list[str]:
    """The pages in one zip for each platform, and what to tell the instructor about them."""
    archives: dict[str, dict[str, Path]] = {}
    left_out = []
    for grade in grades:
        if record := grade.member.record:
            paths = [] if "whose" in grade.held else platforms.feedback_paths(grade.member.student)
            left_out += [] if paths else [grade.member.name]
            for archive, path in paths:
                archives.setdefault(archive, {})[path] = out / "feedback" / f"{record.slug}.html"
    for stale in {"canvas-feedback.zip", "moodle-feedback.zip"} - archives.keys():
        (out / stale).unlink(missing_ok=True)
    for name, pages in archives.items():
        write_atomically(
            out / name, zipped_now((at, file.read_bytes()) for at, file in pages.items())
        )
    notes = [f"The same, in one upload: {out / name}" for name in archives]
    if "canvas-feedback.zip" in archives:
        notes.append("  Canvas names each page like the student's own file. It opens as .html.")
    if archives and left_out:
        notes.append(f"  Not in it, so return their pages by hand: {'; '.join(left_out)}.")
    return notes


def _class_page(scheme: Scheme, grades: Sequence[Grade], problems: list[str], alike: int) -> bytes:
    totals = [grade.total for grade in grades if grade.total is not None]
    bars = int(min(10, max(1, scheme.out_of))) + 1
    width = scheme.out_of / (bars - 1)
    spread = Counter(min(bars - 1, int(total / width + 1e-9)) for total in totals)
    found = [each for g in grades if g.member.record for each in g.member.record.mistakes]
    counts = Counter((question, slug) for question, slug, _ in found)
    advice = {(question, slug): text for question, slug, text in found}
    script = (resources.files("kit.classroom") / "templates" / "class.js").read_text("utf-8")
    return page(
        "class.html",
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        scheme=scheme,
        grades=grades,
        problems=problems,
        alike=alike,
        mean=_mean(totals),
        median=statistics.median(totals) if totals else None,
        spread=[(round(bar * width, 1), spread[bar]) for bar in range(bars)],
        tallest=max(spread.values(), default=1),
        means=[_mean([g.points.get(q.name) for g in grades]) for q in scheme.questions],
        mistakes=[(*key, count, advice[key]) for key, count in counts.most_common(MOST_MISTAKES)],
    )


def _mean(numbers: Sequence[float | None]) -> float | None:
    with contextlib.suppress(statistics.StatisticsError):
        return round(statistics.mean(each for each in numbers if each is not None), 1)
    return None
