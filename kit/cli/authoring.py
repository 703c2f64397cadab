"""The commands that turn solutions/ into what students get."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from kit.cli.console import refusals, say
from kit.errors import Refused

_FOLDER = "The folder that holds solutions/, or one inside it."


def build(
    folder: Annotated[Path, Argument(exists=True, file_okay=False, help=_FOLDER)] = Path(),
    check: Annotated[
        bool, Option("--check", help="Write nothing. Fail if a built file is out of date.")
    ] = False,
    force: Annotated[
        bool, Option("--force", help="Also replace notebooks that were run or edited.")
    ] = False,
) -> None:
    """Write the learner's notebooks/ and exercises/ from solutions/."""
    from kit.authoring.build import apply, find_project, plan

    with refusals():
        root = find_project(folder)
        changes = plan(root)
        if check and changes:
            listing = "".join(f"\n  {change}" for change in changes)
            raise Refused(f"The built files are out of date. `kit build` would:{listing}")
        apply(root, changes, force=force)
    for change in changes:
        say(f"{'Removed' if change.content is None else 'Wrote'} {change.path}")
    if not changes:
        say("Everything is up to date.")


def release(
    out: Annotated[Path, Option(help="A folder, or a name that ends in .zip.")],
    names: Annotated[
        list[str] | None,
        Argument(help="Games or notebooks: flappy, pong/03, exercises/pool. None means all."),
    ] = None,
    folder: Annotated[Path, Option("--from", exists=True, file_okay=False, help=_FOLDER)] = Path(),
    repo: Annotated[str | None, Option(help="The repository that you will put it in.")] = None,
    branch: Annotated[str, Option(help="That repository's branch.")] = "main",
    hub: Annotated[str | None, Option(help="Your JupyterHub's address, for nbgitpuller.")] = None,
    kit_from: Annotated[
        str | None, Option(help="Where pip finds the kit, such as git+https://..., for Binder.")
    ] = None,
    force: Annotated[bool, Option("--force", help="Replace files that differ.")] = False,
) -> None:
    """Write lessons and exercises for students, without answers or hidden checks."""
    from kit.authoring import links as addresses
    from kit.authoring import release
    from kit.authoring.build import find_project

    with refusals():
        files = release.gather(find_project(folder), names or [], kit_from)
        notebooks = [path for path in files if path.endswith(".ipynb")]
        if not notebooks:
            raise Refused("There is no notebook to release.")
        first = min(notebooks, key=lambda path: ("start_here" not in path, path[0] != "n", path))
        links = addresses.links(repo, branch, hub, first) if repo else {}
        release.write(files, out, force)
    say(f"Wrote {len(notebooks)} notebook{'s' * (len(notebooks) > 1)}, with pictures, to {out}.")
    for name, link in links.items():
        say(f"{name}: {link}")
    if links and not hub:
        say("Replace YOUR-HUB with your JupyterHub's address, or give --hub.")
    if links and not kit_from:
        say("Binder needs that repository to install the kit. --kit-from writes the files for it.")
