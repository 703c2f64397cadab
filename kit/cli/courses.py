"""The commands that start, change and upgrade a course of one's own."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from kit.cli.console import refusals, say


class Kind(StrEnum):
    FUNCTION = "function"
    CLASS = "class"
    INPUT = "input"
    DATA = "data"
    WRITTEN = "written"


Clone = Annotated[
    Path | None,
    Option("--from", exists=True, file_okay=False, help="A clone of the kit's repository."),
]
Notebook = Annotated[str, Argument(help="Such as exercises/flappy, pong/03 or a path.")]
StepName = Annotated[str, Argument(help="Such as coin or flappy.coin.")]
Points = Annotated[float | None, Option(help="What an exercise's question is worth.")]
Saves = Annotated[
    str | None, Option(help="Save a lesson's passing answer for load(), as in my_pipe.")
]


def new(
    folder: Annotated[Path, Argument(help="A private folder, or a course to add units to.")],
    units: Annotated[
        list[str] | None,
        Argument(help="Units or notebooks to copy: flappy, pong/01. None means a small example."),
    ] = None,
    clone: Clone = None,
    title: Annotated[str | None, Option(help="The course's title.")] = None,
) -> None:
    """Start a course of your own, with its answers and checks to edit."""
    from kit.authoring import build, new_course

    with refusals():
        for line in new_course.start(folder, units or [], clone, title):
            say(line)
        root = folder.resolve()
        build.apply(root, build.plan(root))
    say("Edit solutions/ and checks/ there, and then run `kit build`.")


def add(
    notebook: Notebook,
    name: Annotated[str, Argument(help="The step's name, such as count_words.")],
    kind: Annotated[Kind, Option(help="What the student writes.")] = Kind.FUNCTION,
    points: Points = None,
    after: Annotated[str | None, Option(help="The step that it follows. Else it is last.")] = None,
    saves: Saves = None,
) -> None:
    """Add a step to a lesson, or a question to an exercise. A new notebook is made."""
    from kit.authoring import add_step, build

    with refusals():
        root = build.find_project(Path())
        _edited(add_step.add(root, notebook, name, kind.value, points, after, saves))


def change(
    notebook: Notebook,
    step: StepName,
    points: Points = None,
    name: Annotated[str | None, Option(help="A new name for the step.")] = None,
    saves: Saves = None,
) -> None:
    """Change a step's points, its name, or the file that it saves."""
    from kit.authoring import build, change_step

    with refusals():
        _edited(change_step.change(build.find_project(Path()), notebook, step, points, name, saves))


def drop(notebook: Notebook, step: StepName) -> None:
    """Take a step out of a lesson, or a question out of an exercise."""
    from kit.authoring import build, change_step

    with refusals():
        _edited(change_step.drop(build.find_project(Path()), notebook, step))


def upgrade(clone: Clone = None) -> None:
    """Update what your course copied from the kit, except what you have changed."""
    from kit.authoring import build, upgrade

    with refusals():
        for line in upgrade.upgrade(build.find_project(Path()), clone):
            say(line)
    say("Now run `kit build`, which checks that it all still fits together.")


def _edited(report: list[str]) -> None:
    for line in report:
        say(line)
    say("If the notebook is open in JupyterLab, use File > Reload Notebook from Disk.")
    say("Run `kit build` when you have finished editing.")
