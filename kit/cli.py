"""The `kit` command."""

from pathlib import Path
from typing import Annotated, NoReturn

import typer

from kit import __version__

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)


def _fail(message: str) -> NoReturn:
    typer.echo(message, err=True)
    raise typer.Exit(1)


def _show_version(asked: bool) -> None:
    if asked:
        typer.echo(f"kit {__version__}")
        raise typer.Exit


@app.callback()
def main(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Learn Python by building arcade games in JupyterLab."""


@app.command()
def build(
    folder: Annotated[
        Path,
        typer.Argument(
            exists=True, file_okay=False, help="The folder that holds solutions/, or one inside it."
        ),
    ] = Path(),
    check: Annotated[
        bool, typer.Option("--check", help="Write nothing. Fail if a built file is out of date.")
    ] = False,
    force: Annotated[
        bool, typer.Option("--force", help="Also replace notebooks that were run or edited.")
    ] = False,
) -> None:
    """Write the learner's notebooks/ and exercises/ from solutions/."""
    from kit.classroom.build import apply, find_project, plan
    from kit.classroom.source import BuildError

    try:
        root = find_project(folder)
        changes = plan(root)
        if check and changes:
            listing = "".join(f"  {change}\n" for change in changes)
            _fail(f"The built files are out of date. `kit build` would:\n{listing}".rstrip())
        apply(root, changes, force=force)
    except (BuildError, OSError) as error:
        _fail(str(error))
    for change in changes:
        typer.echo(f"{'Removed' if change.content is None else 'Wrote'} {change.path}")
    if not changes:
        typer.echo("Everything is up to date.")
