"""A student's commands."""

import os
import signal
import subprocess
import sys
from pathlib import Path
from typing import Annotated
from urllib.parse import quote

from typer import Argument, Context, Exit, Option

from kit.cli.console import refusals, say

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
    from kit.home.folder import start_notebook
    from kit.home.releases import destination
    from kit.home.updating import bring_up_to_date

    options = list(context.args)
    if folder and str(folder).startswith("--"):
        folder, options = None, [str(folder), *options]
    with refusals():
        folder, named = destination(folder)
        for line in bring_up_to_date(folder, named):
            say(line)
    if launch:
        first = f"--LabApp.default_url=/lab/tree/{quote(start_notebook(folder))}"
        command = [sys.executable, "-m", "jupyterlab", first]
        path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ.get('PATH', '')}"
        process = subprocess.Popen(
            [*command, *options], cwd=folder, env=os.environ | {"PATH": path}
        )
        signal.signal(signal.SIGTERM, lambda *_: process.terminate())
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
    from kit.home.folder import fresh_copy
    from kit.home.releases import destination

    with refusals():
        say(f"Wrote {fresh_copy(destination(folder)[0], name)}")


def doctor() -> None:
    """Look for faults in the installation, and say how to fix each."""
    from kit.home.faults import IN_A_NOTEBOOK, examine

    findings = examine()
    for finding in findings:
        say(finding)
    say(IN_A_NOTEBOOK)
    if any(finding.fix for finding in findings):
        raise Exit(1)
