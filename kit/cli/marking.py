"""The commands that grade students' hand-ins."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from kit.cli.console import progress_bar, refusals, say
from kit.cli.handins import (
    Handins,
    Jobs,
    Memory,
    Out,
    Sandboxed,
    Timeout,
    cores,
    limits_for,
    students_in,
)
from kit.errors import Refused

Source = Annotated[
    Path, Argument(exists=True, dir_okay=False, help="The notebook with the answers and checks.")
]


def grade(
    source: Source,
    handins: Handins,
    out: Out,
    gradebook: Annotated[
        Path | None, Option(exists=True, dir_okay=False, help="An exported gradebook to fill.")
    ] = None,
    column: Annotated[str | None, Option(help="The gradebook's column, or part of it.")] = None,
    jobs: Jobs = None,
    timeout: Timeout = 180,
    memory: Memory = 1024,
    gifs: Annotated[bool, Option(help="Film each student's game.")] = True,
    sandbox: Sandboxed = True,
) -> None:
    """Grade a class: grades.csv, a feedback page for each student, and a class page."""
    from kit.classroom.grading import reports
    from kit.classroom.grading.grade import Grader
    from kit.classroom.grading.gradebook import Gradebook
    from kit.classroom.grading.scheme import read_scheme
    from kit.classroom.handins.files import listing

    with refusals("Stopped. Run the same command again to carry on from here."):
        if out.resolve() == handins.resolve():
            raise Refused("--out must not be the folder of hand-ins.")
        scheme = read_scheme(source)
        book = Gradebook(gradebook, scheme.assignment, column) if gradebook else None
        if gradebook and gradebook.resolve() == (out / "gradebook.csv").resolve():
            raise Refused(f"{gradebook} is where the filled copy goes. Move your export elsewhere.")
        with listing(handins, out.resolve()) as files:
            students = students_in(files, handins, scheme.assignment)
            if book:
                book.name(students)
            limits = limits_for(timeout, memory, sandbox, source, source.parent, handins, out)
            grader = Grader(scheme, out, limits, gifs)
            with progress_bar("Grading", len(students)) as tick:
                records = grader.grade(students, jobs or cores(), tick)
        kept = len(records) - grader.fresh
        doubtful = sum(bool(record.doubts) for record in records)
        say(f"Graded {grader.fresh}; {kept} unchanged. {doubtful} to look at.")
        say(f"Grades: {out / 'grades.csv'}\nClass page: {out / 'class.html'}")
        say(f"Feedback: {out / 'feedback'}")
        if (out / reports.MOODLE_FEEDBACK).exists():
            say(f"The same, to upload to Moodle: {out / reports.MOODLE_FEEDBACK}")
        if book:
            filled = book.fill(students, records, scheme.out_of)
            reports.write_keeping_edits(out / "gradebook.csv", filled.content, out)
            say(f"Gradebook: {out / 'gradebook.csv'}, with {filled.count} entered in {book.title}")
            for note in filled.notes:
                say(f"  {note}")


def gradescope(
    source: Source, out: Annotated[Path, Option(dir_okay=False)] = Path("autograder.zip")
) -> None:
    """Write a Gradescope autograder for an exercise."""
    from kit.classroom.grading.grade import prove
    from kit.classroom.grading.gradescope import autograder
    from kit.classroom.grading.scheme import read_scheme
    from kit.isolation.sandbox import Limits
    from kit.storage import write_atomically

    with refusals():
        if out.suffix.lower() != ".zip":
            raise Refused(f"--out must end in .zip, and {out} does not.")
        scheme = read_scheme(source)
        prove(scheme, Limits(sandbox=False))
        write_atomically(out, autograder(source))
    say(f"Wrote {out}. Set the assignment's autograder points to {scheme.out_of:g}.")
