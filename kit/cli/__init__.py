"""The `kit` command."""

from typing import Annotated

import typer

from kit import __version__
from kit.cli import authoring, courses, learning, marking, sharing, site, stuck, tournament

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
app.command(context_settings={"allow_extra_args": True, "ignore_unknown_options": True})(
    learning.start
)
for _command in (
    learning.fresh,
    learning.doctor,
    courses.new,
    courses.add,
    courses.change,
    courses.drop,
    courses.upgrade,
    authoring.build,
    authoring.release,
    site.site,
    marking.grade,
    marking.total,
    marking.gradescope,
    stuck.stuck,
    tournament.tournament,
    sharing.share,
    sharing.arcade,
):
    app.command()(_command)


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
