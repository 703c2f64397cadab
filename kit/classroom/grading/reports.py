"""Writes grades.csv, the feedback pages and the class page."""

from __future__ import annotations

import contextlib
import io
import itertools
import statistics
import zipfile
from collections import Counter
from pathlib import Path

from kit.classroom.grading import records
from kit.classroom.grading.marking import Marked
from kit.classroom.grading.records import Record
from kit.classroom.grading.scheme import Scheme
from kit.classroom.handins.student import Student
from kit.classroom.pages import page
from kit.storage import read_if_present, write_atomically
from kit.tables import write_table

MOST_MISTAKES = 12
MOODLE_FEEDBACK = "moodle-feedback.zip"
_FOR_THE_INSTRUCTOR = ("tampering", "late")


def tidy(number: float) -> float:
    """3 for 3.0."""
    return int(number) if number == int(number) else number


def write_feedback(scheme: Scheme, record: Record, marked: Marked, out: Path) -> None:
    """One page that holds its own pictures, so that it can be returned alone."""
    notes = [text for flag, text in record.flags if flag not in _FOR_THE_INSTRUCTOR]
    html = page("feedback.html", scheme=scheme, record=record, marked=marked, notes=notes)
    write_atomically(out / "feedback" / f"{record.slug}.html", html)
    gif = out / "games" / f"{record.slug}.gif"
    if marked.gif:
        write_atomically(gif, marked.gif)
    else:
        gif.unlink(missing_ok=True)


def write_moodle_feedback(students: list[Student], found: list[Record], out: Path) -> None:
    """The pages in one zip, in folders whose numbers tell Moodle whose each is."""
    pages = {
        f"{record.slug}_{student.id}_assignsubmission_file_/feedback.html": record.slug
        for student, record in zip(students, found, strict=True)
        if student.platform == "moodle"
    }
    if not pages:
        (out / MOODLE_FEEDBACK).unlink(missing_ok=True)
        return
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, slug in pages.items():
            archive.writestr(name, (out / "feedback" / f"{slug}.html").read_bytes())
    write_atomically(out / MOODLE_FEEDBACK, content.getvalue())


def write_keeping_edits(path: Path, content: bytes, out: Path) -> None:
    """Replace a file, first setting aside any version that a person has changed."""
    stamp, present = out / records.FOLDER / f"{path.name}.written", read_if_present(path)
    if (
        present not in (None, content)
        and read_if_present(stamp) != records.digest(present).encode()
    ):
        names = (path.with_stem(f"{path.stem} (edited {n})") for n in itertools.count(1))
        kept = path.rename(next(name for name in names if not name.exists()))
        print(f"{path.name} had been edited. That version is now {kept.name}.")
    write_atomically(path, content)
    write_atomically(stamp, records.digest(content).encode())


def write_class(scheme: Scheme, found: list[Record], out: Path) -> None:
    """The grades and the class page. Pages of students who are no longer there are removed."""
    names = [question.name for question in scheme.questions]
    rows = [
        [
            record.student,
            *map(tidy, (record.score, scheme.out_of, *record.scores)),
            "; ".join(f"{flag}: {text}" for flag, text in record.flags),
        ]
        for record in found
    ]
    table = write_table([["student", "score", "out_of", *names, "flags"], *rows])
    write_keeping_edits(out / "grades.csv", table, out)

    # A file that could not be read says nothing about how the class did.
    read = [record for record in found if record.file] or found
    scores = [record.score for record in read]
    bars = int(min(10, max(1, scheme.out_of))) + 1
    width = scheme.out_of / (bars - 1)
    spread = Counter(int(score / width + 1e-9) for score in scores)
    counts = Counter((question, slug) for r in found for question, slug, _ in r.mistakes)
    advice = {(question, slug): text for r in found for question, slug, text in r.mistakes}
    html = page(
        "class.html",
        scheme=scheme,
        records=found,
        unread=len(found) - len(read),
        mean=round(statistics.mean(scores), 1),
        median=statistics.median(scores),
        spread=[(round(bar * width, 1), spread[bar]) for bar in range(bars)],
        tallest=max(spread.values()),
        means=[
            round(statistics.mean(each), 1) for each in zip(*(r.scores for r in read), strict=True)
        ],
        mistakes=[(*key, count, advice[key]) for key, count in counts.most_common(MOST_MISTAKES)],
    )
    write_atomically(out / "class.html", html)

    current = {record.slug for record in found}
    for kept in (out / records.FOLDER).glob("*.json"):
        if kept.stem not in current:
            for file in (f"feedback/{kept.stem}.html", f"games/{kept.stem}.gif", kept):
                with contextlib.suppress(FileNotFoundError):
                    (out / file).unlink()
