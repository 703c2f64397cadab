"""The commands that turn solutions/ into what students get."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from kit.cli.console import progress_bar, refusals, say
from kit.errors import Refused
from kit.wording import counted, listed

if TYPE_CHECKING:
    from kit.authoring.notebook import Source

_FOLDER = "The folder that holds solutions/, or one inside it."


def build(
    folder: Annotated[Path, Argument(exists=True, file_okay=False, help=_FOLDER)] = Path(),
    check: Annotated[
        bool, Option("--check", help="Write and run nothing. Fail if a built file is out of date.")
    ] = False,
    force: Annotated[
        bool, Option("--force", help="Also replace notebooks that were run or edited.")
    ] = False,
    proof: Annotated[
        bool, Option(help="Try every answer and stub against its checks. A release always does.")
    ] = True,
) -> None:
    """Prove that every answer passes and every stub fails, and write the learner's notebooks."""
    from kit.authoring.build import apply, find_project, left_out, plan
    from kit.authoring.sources import read_sources

    with refusals():
        root = find_project(folder)
        changes = plan(root)
        if check and changes:
            raise Refused(listed("The built files are out of date. `kit build` would:", changes))
        if proof and not check:
            prove_answers(root, read_sources(root, vet=False))
        apply(root, changes, force=force)
        unused = left_out(root)
    for change in changes:
        say(f"{'Removed' if change.content is None else 'Wrote'} {change.path}")
    if not changes:
        say("Everything is up to date.")
    if unused:
        heading = "Students and the grader do not get these, as no notebook names them as its data:"
        say(listed(heading, unused))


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
    corrections: Annotated[
        bool,
        Option(
            "--corrections",
            help="For notebooks that students have begun: a zip that cannot replace their work.",
        ),
    ] = False,
) -> None:
    """Write lessons and exercises for students, without answers or hidden checks."""
    from kit.authoring import links as addresses
    from kit.authoring import release
    from kit.authoring.build import find_project

    with refusals():
        root = find_project(folder)
        release.require_apart(out)
        made = release.gather(root, names or [], out, kit_from, corrections)
        links = addresses.links(repo, branch, hub, made.start) if repo else {}
        prove_answers(root, made.sources)
        release.write(made, out, force)
    count = counted(len(made.sources), "notebook")
    if corrections:
        say(listed(f"Wrote corrections to {out}, for these and no others:", made.sources))
    else:
        say(f"Wrote {count}, with pictures, hints and public checks, to {out}.")
    if made.data:
        say(listed("Students also get these files, so they must hold no answer:", made.data))
    if out.suffix.lower() == ".zip":
        say(
            f"Students run `kit start {out.name}`, or drop it in their course and run"
            " update_course()."
        )
    for name, link in links.items():
        say(f"{name}: {link}")
    if links and not hub:
        say("Replace YOUR-HUB with your JupyterHub's address, or give --hub.")
    if links and not kit_from:
        say("Binder needs that repository to install the kit. --kit-from writes the files for it.")


def prove_answers(root: Path, sources: "dict[str, Source]") -> None:
    from kit.classroom.grading.proof import prove

    with progress_bar("Trying the answers", len(sources)) as tick:
        prove(root, sources, tick)
