"""The commands that grade students' hand-ins."""

from pathlib import Path
from typing import Annotated, Any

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
_REMEMBERED: dict[str, Any] = {"rich_help_panel": "Remembered by the --out folder"}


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
    partial: Annotated[
        bool | None, Option(help="Give a function's points line by line.", **_REMEMBERED)
    ] = None,
    hidden_cases: Annotated[
        bool | None, Option(help="Show failing hidden cases in feedback.", **_REMEMBERED)
    ] = None,
    due: Annotated[
        str | None, Option(help='Such as "2026-03-02 17:00", or none.', **_REMEMBERED)
    ] = None,
    late_penalty: Annotated[
        float | None, Option(min=0, max=100, help="Percent of full marks a day.", **_REMEMBERED)
    ] = None,
    late_cap: Annotated[
        float | None, Option(min=0, max=100, help="The most percent lost.", **_REMEMBERED)
    ] = None,
    overwrite: Annotated[
        bool, Option("--overwrite", help="Replace grades that a person entered, but not EX.")
    ] = False,
    as_latest: Annotated[
        bool, Option("--as-latest", help="Go back to this download and this export.")
    ] = False,
    forget: Annotated[
        list[str] | None, Option(help="Remove this student's hand-in from the folder.")
    ] = None,
) -> None:
    """Grade a class: grades.csv, a feedback page for each student, and a class page."""
    from kit.classroom.grading import deadlines, settings
    from kit.classroom.grading.grade import Grader
    from kit.classroom.grading.marking import Terms
    from kit.classroom.grading.output_folder import OutputFolder
    from kit.classroom.grading.scheme import read_scheme
    from kit.classroom.handins.files import listing

    with refusals("Stopped. Run the same command again to carry on from here."):
        if out.resolve() == handins.resolve():
            raise Refused("--out must not be the folder of hand-ins.")
        due = "" if due and due.casefold() == "none" else due
        if due and not deadlines.deadline_in(due):
            raise Refused(f'--due needs {deadlines.DATE_FORM}, and not "{due}".')
        given = {"partial": partial, "hidden_cases": hidden_cases, "due": due}
        given |= {"late_penalty": late_penalty, "late_cap": late_cap}  # type: ignore[dict-item]
        options = settings.load(out)
        vars(options).update({name: value for name, value in given.items() if value is not None})
        scheme = read_scheme(source)
        folder = OutputFolder(out, scheme, options, gradebook, column, as_latest)
        with listing(handins, out.resolve()) as files:
            folder.add(students_in(files, handins, scheme.assignment), handins)
        members = folder.enrol(forget or [])
        limits = limits_for(timeout, memory, sandbox, source, source.parent, handins, out)
        grader = Grader(scheme, out, Terms(limits, gifs, options.partial))
        waiting = [member for member in members if grader.is_due(member)]
        with progress_bar("Grading", len(waiting)) as tick:
            grader.grade(waiting, jobs or cores(), tick)
        outcome = folder.write(members, overwrite)
    unchanged = sum(bool(member.record) for member in members) - len(waiting)
    doubtful = sum(bool(each.doubts) for each in outcome.grades)
    held = sum(bool(each.held) for each in outcome.grades)
    say(f"Graded {len(waiting)}; {unchanged} unchanged. {doubtful} to look at; {held} held back.")
    if options.due or options.late_penalty:
        penalty = f"{options.late_penalty:g}% a day, to at most {options.late_cap:g}%"
        say(f"Due: {options.due or 'not given'}. Late work loses {penalty}.")
    for note in outcome.notes:
        say(note)
    say(f"Grades: {out / 'grades.csv'}\nClass page: {out / 'class.html'}")
    say(f"Your own marks and comments: {out / 'decisions.csv'}")
    for name, label in ("marking.html", "To mark by hand"), ("likeness.html", "Shared answers"):
        if (out / name).exists():
            say(f"{label}: {out / name}")
    say(f"Feedback: {out / 'feedback'}")
    for note in outcome.archives:
        say(note)
    if book := folder.book:
        say(f"Gradebook: {out / 'gradebook.csv'}, with {outcome.entered} entered in {book.title}")
        for note in outcome.gradebook_notes:
            say(f"  {note}")


def total(
    folders: Annotated[
        list[Path], Argument(exists=True, file_okay=False, help="The --out of each kit grade.")
    ],
    out: Annotated[Path, Option(dir_okay=False, help="The table to write.")] = Path("totals.csv"),
) -> None:
    """Add up a term's assignments."""
    from kit.classroom.grading import totals
    from kit.storage import write_atomically

    with refusals():
        if any(out.resolve().parent == folder.resolve() for folder in folders):
            raise Refused("--out must not be inside one of the folders of marks.")
        table, problems = totals.total(folders)
        write_atomically(out, table)
    for line in [*problems, f"Totals: {out}"]:
        say(line)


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
        if not scheme.wanted:
            raise Refused(f"{source} has only questions that you mark, so it needs no autograder.")
        write_atomically(out, autograder(scheme))
    say(f"Wrote {out}. Set the assignment's autograder points to {scheme.automatic_points:g}.")
