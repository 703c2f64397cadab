"""The commands that run students' hand-ins."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from kit.cli.console import progress_bar, refusals, say
from kit.errors import Refused

if TYPE_CHECKING:
    from kit.classroom.handins.files import File
    from kit.classroom.handins.student import Student
    from kit.isolation.sandbox import Limits

Source = Annotated[
    Path, Argument(exists=True, dir_okay=False, help="The notebook with the answers and checks.")
]
Handins = Annotated[Path, Argument(exists=True, help="A folder, or the platform's zip.")]
Out = Annotated[Path, Option(file_okay=False, help="The folder for the results.")]
Jobs = Annotated[int | None, Option(min=1, max=256, help="How many at once. Default: one a core.")]
Timeout = Annotated[float, Option(min=1, help="Seconds for one hand-in, in all.")]
Memory = Annotated[int, Option(min=200, help="Megabytes for one hand-in.")]
Sandboxed = Annotated[bool, Option(help="Use bubblewrap where it works.")]


def _limits(timeout: float, memory: int, sandbox: bool, *secrets: Path) -> "Limits":
    from kit.isolation.sandbox import NO_SANDBOX, Limits, bubblewrap_works

    if sandbox and not bubblewrap_works():
        say(NO_SANDBOX, err=True)
    hidden = tuple(path.resolve() for path in secrets if path.exists())
    return Limits(timeout, memory, sandbox and bubblewrap_works(), hidden)


def _students(files: "list[File]", handins: Path, assignment: str) -> "list[Student]":
    from kit.classroom.handins.roster import students

    if found := students(files, assignment):
        return found
    raise Refused(f"There are no hand-ins in {handins}.")


def _cores() -> int:
    return len(getattr(os, "sched_getaffinity", lambda _: range(os.cpu_count() or 1))(0))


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
            students = _students(files, handins, scheme.assignment)
            if book:
                book.name(students)
            limits = _limits(timeout, memory, sandbox, source, source.parent, handins, out)
            grader = Grader(scheme, out, limits, gifs)
            with progress_bar("Grading", len(students)) as tick:
                records = grader.grade(students, jobs or _cores(), tick)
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


def tournament(
    handins: Handins,
    out: Out,
    function: Annotated[str, Option(help="The AI's name in each hand-in.")] = "champion",
    seed: Annotated[int, Option(help="The same seed gives the same tournament.")] = 0,
    serves: Annotated[int, Option(min=1, max=100, help="Games from each end in a match.")] = 5,
    hide_names: Annotated[bool, Option("--hide-names", help="Show numbers for names.")] = False,
    sandbox: Sandboxed = True,
) -> None:
    """Play the class's Pong AIs against each other, for the projector."""
    from concurrent.futures import ThreadPoolExecutor

    from kit.classroom.handins.files import listing
    from kit.classroom.tournament import league, standings

    with refusals():
        with listing(handins, out.resolve()) as files:
            students = _students(files, handins, "pong")
            if len(students) < 2:
                raise Refused(f"A tournament needs two hand-ins, and {handins} has one.")
            limits, entrants = _limits(180, 1024, sandbox, handins, out), []
            with (
                ThreadPoolExecutor(_cores()) as pool,
                progress_bar("Reading", len(students)) as tick,
            ):
                for entrant in pool.map(
                    lambda each: league.enter(each, function, limits), students
                ):
                    entrants.append(entrant)
                    tick()
        with progress_bar("Playing", len(league.heats(entrants))) as tick:
            matches = league.play(entrants, seed, serves, limits, tick)
        rows = standings.write(entrants, matches, out, seed, hide_names)
    for row in rows:
        result = (
            f"forfeits: {' '.join(row.forfeit.split())}" if row.forfeit else f"{row.points} points"
        )
        say(f"{row.place:>3}. {row.player}: {result.removesuffix(': yes')}")
    say(f"For the projector: {out / 'standings.html'}")
