"""The commands that turn games into web pages."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from kit.cli.console import refusals, say
from kit.errors import Refused

Pyodide = Annotated[
    str | None, Option(help="The web address of a copy of Pyodide. Default: the official one.")
]


def share(
    file: Annotated[Path, Argument(exists=True, dir_okay=False, help="A game's .py file.")],
    out: Annotated[Path | None, Option(dir_okay=False, help="The page to write.")] = None,
    title: Annotated[str, Option(help="Default: the title of the game's window.")] = "",
    pyodide: Pyodide = None,
) -> None:
    """Make one web page of a game, which a friend can play."""
    from kit.sharing import games, pages
    from kit.storage import write_atomically

    with refusals():
        if out and out.suffix.lower() not in (".html", ".htm"):
            raise Refused(f"--out must end in .html, and is {out}")
        try:
            game = games.from_file(file)
        except Refused as error:
            raise Refused(f"{file} cannot be shared: {error}") from None
        game.title = title or game.title
        out = out or pages.path_for(game, file.parent)
        write_atomically(out, pages.game_page(game, pyodide, pages.kit_script()))
    say(game.account())
    say(f"The page is {out}")


def arcade(
    games: Annotated[
        Path,
        Argument(exists=True, file_okay=False, help="A folder of .py games, or kit grade's --out."),
    ],
    out: Annotated[Path, Option(file_okay=False, help="The folder to publish.")],
    title: Annotated[str, Option(help="The arcade's heading.")] = "The arcade",
    hide_names: Annotated[bool, Option("--hide-names", help="Show numbers for names.")] = False,
    pyodide: Pyodide = None,
) -> None:
    """Make a site of a class's games."""
    from kit.sharing.arcade import publish

    with refusals():
        for line in publish(games, out, title, hide_names, pyodide):
            say(line)
    say(f"The arcade opens at {out / 'index.html'}")
