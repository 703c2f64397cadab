"""The options and first steps of every command that runs students' hand-ins."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from kit.cli.console import say
from kit.errors import Refused

if TYPE_CHECKING:
    from kit.classroom.handins.files import File
    from kit.classroom.handins.student import Student
    from kit.isolation.sandbox import Limits

Handins = Annotated[Path, Argument(exists=True, help="A folder, or the platform's zip.")]
Out = Annotated[Path, Option(file_okay=False, help="The folder for the results.")]
Jobs = Annotated[int | None, Option(min=1, max=256, help="How many at once. Default: one a core.")]
Timeout = Annotated[float, Option(min=1, help="Seconds for one hand-in, in all.")]
Memory = Annotated[int, Option(min=200, help="Megabytes for one hand-in.")]
Sandboxed = Annotated[bool, Option(help="Use bubblewrap where it works.")]


def limits_for(timeout: float, memory: int, sandbox: bool, *secrets: Path) -> "Limits":
    from kit.isolation.sandbox import NO_SANDBOX, Limits, bubblewrap_works

    if sandbox and not bubblewrap_works():
        say(NO_SANDBOX, err=True)
    hidden = tuple(path.resolve() for path in secrets if path.exists())
    return Limits(timeout, memory, sandbox and bubblewrap_works(), hidden)


def students_in(files: "list[File]", handins: Path, assignment: str) -> "list[Student]":
    from kit.classroom.platforms.roster import students

    if found := students(files, assignment):
        return found
    raise Refused(f"There are no hand-ins in {handins}.")


def cores() -> int:
    return len(getattr(os, "sched_getaffinity", lambda _: range(os.cpu_count() or 1))(0))
