"""A student's commands."""

import os
import subprocess
import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Context, Exit, Option

from kit.cli.console import refusals, say

Folder = Annotated[
    Path | None,
    Argument(file_okay=False, help="Default: the course that you are in, or else ./arcade-course"),
]


def start(
    context: Context,
    folder: Folder = None,
    launch: Annotated[bool, Option(help="Open JupyterLab afterwards.")] = True,
) -> None:
    """Copy the course into a folder, and open it. Your own work there is never overwritten.

    Lessons that you have not changed are brought up to date.

    Options after FOLDER that are not listed here go to JupyterLab.
    """
    from kit.home.folder import START, add_missing, renew, usual_folder

    options = list(context.args)
    if folder and str(folder).startswith("--"):
        folder, options = None, [str(folder), *options]
    with refusals():
        folder = (folder or usual_folder()).expanduser().resolve()
        renewed, held_back = renew(folder)
        added = [path for path in add_missing(folder) if path.endswith(".ipynb")]
    say(f"The course is in {folder}. Notebooks added: {len(added)}.")
    if renewed:
        say("\n  ".join(["These had no work of yours in them, and are now up to date:", *renewed]))
    if kept := [path for path in held_back if path.endswith(".ipynb")]:
        say("\n  ".join(["These have a newer version, but you have worked in them:", *kept]))
        say("They are as you left them. `kit fresh NAME` puts the new version beside yours.")
    if launch:
        command = [sys.executable, "-m", "jupyterlab", f"--LabApp.default_url=/lab/tree/{START}"]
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
