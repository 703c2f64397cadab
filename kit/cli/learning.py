"""A student's commands."""

import os
import subprocess
import sys
from pathlib import Path
from typing import Annotated
from urllib.parse import quote

from typer import Argument, Context, Exit, Option

from kit.cli.console import refusals, say
from kit.errors import Refused

_DEFAULT = "Default: the course that you are in, or else ./arcade-course"
Folder = Annotated[Path | None, Argument(file_okay=False, help=_DEFAULT)]


def start(
    context: Context,
    folder: Annotated[
        Path | None,
        Argument(help=f"A folder, or a zip from your instructor. {_DEFAULT}"),
    ] = None,
    launch: Annotated[bool, Option(help="Open JupyterLab afterwards.")] = True,
) -> None:
    """Copy the course into a folder, and open it. Your own work there is never overwritten.

    Lessons that you have not changed are brought up to date, and any zip from your instructor
    that is in the folder is taken in.

    Options after FOLDER that are not listed here go to JupyterLab.
    """
    from kit.course.current import course_root
    from kit.home import releases
    from kit.home.folder import start_notebook, usual_folder
    from kit.home.updating import bring_up_to_date

    options = list(context.args)
    if folder and str(folder).startswith("--"):
        folder, options = None, [str(folder), *options]
    with refusals():
        named = []
        if folder and folder.suffix.lower() == ".zip" and not folder.is_dir():
            named, root = [folder.expanduser().resolve()], course_root()
            is_students = root and not (root / "solutions").is_dir()
            folder = root if is_students else releases.folder_for(named[0], Path.cwd())
        folder = (folder or usual_folder()).expanduser().resolve()
        if folder.is_file():
            raise Refused(f"{folder} is a file. Name a folder, or your instructor's zip.")
        for line in bring_up_to_date(folder, named):
            say(line)
    if launch:
        first = f"--LabApp.default_url=/lab/tree/{quote(start_notebook(folder))}"
        command = [sys.executable, "-m", "jupyterlab", first]
        path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ.get('PATH', '')}"
        process = subprocess.Popen(
            [*command, *options], cwd=folder, env=os.environ | {"PATH": path}
        )
        while True:
            try:
                raise Exit(process.wait())
            except KeyboardInterrupt:
                continue  # JupyterLab has had it too, and asks whether to stop


def fresh(
    name: Annotated[str, Argument(help="A notebook, such as flappy/02 or exercises/pong.")],
    folder: Folder = None,
) -> None:
    """Get an untouched copy of one notebook, beside your own."""
    from kit.home.folder import fresh_copy, usual_folder

    with refusals():
        say(f"Wrote {fresh_copy((folder or usual_folder()).expanduser(), name)}")


def doctor() -> None:
    """Look for faults in the installation, and say how to fix each."""
    from kit.home.faults import IN_A_NOTEBOOK, examine

    findings = examine()
    for finding in findings:
        say(finding)
    say(IN_A_NOTEBOOK)
    if any(finding.fix for finding in findings):
        raise Exit(1)
