"""The command that writes a course as a static site."""

import contextlib
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

import kit
from kit.cli import authoring
from kit.cli.console import refusals, say
from kit.errors import Refused
from kit.wording import listed

if TYPE_CHECKING:
    from kit.authoring.site.contents import Contents

_KITS_OWN = Path(kit.__file__).resolve().parents[1]


def site(
    out: Annotated[Path, Option(help="A new folder, or one that holds an earlier site.")],
    names: Annotated[
        list[str] | None,
        Argument(help="Games or notebooks: flappy, pong/03, exercises/pool. None means all."),
    ] = None,
    source: Annotated[
        Path | None,
        Option(
            "--from",
            exists=True,
            help="A course's folder, or a release. Else the one here, or the built-in course.",
        ),
    ] = None,
    pyodide: Annotated[
        Path | None,
        Option(exists=True, file_okay=False, help="An unpacked Pyodide, for the site to carry."),
    ] = None,
    elsewhere: Annotated[
        str | None, Option(help="A Binder or hub link, for a browser that cannot run the site.")
    ] = None,
) -> None:
    """Write the course as a static site, where it runs in each student's own browser."""
    from kit.authoring import readme
    from kit.authoring.site import folder, lite, runtime, writing

    with refusals():
        if elsewhere and not elsewhere.startswith(("https://", "http://")):
            raise Refused(f"--elsewhere needs an address with https://, not {elsewhere!r}.")
        folder.require_ours(out)
        lacking = runtime.lacking(pyodide) if pyodide else []
        lite.extensions()  # The proof takes a while, so every refusal comes before it.
        contents = _contents(source, names or [])
        if contents.is_built_in:
            elsewhere = elsewhere or readme.binder_link(_KITS_OWN)
        writing.write(contents, out, pyodide, elsewhere)
    say(f"Wrote the site to {out}. It opens on {contents.start}.")
    if lacking:
        say(f"{pyodide} lacks {', '.join(lacking)}. Lessons that need them will not work.")
    say(f'To try it: python -m http.server --bind 127.0.0.1 --directory "{out}"')


def _contents(source: Path | None, names: list[str]) -> "Contents":
    from kit.authoring import build, release
    from kit.authoring.site import contents
    from kit.course.bundles import SUFFIX
    from kit.home import releases

    given = source or Path()
    if given.is_file() or (releases.is_release(given) and not (given / "solutions").is_dir()):
        if names:
            raise Refused("A release is published whole. To choose notebooks, use its course.")
        return contents.of_bundles(content for _, content in releases.read_release(given))
    if not (source or names):
        given = _KITS_OWN
        with contextlib.suppress(Refused):
            given = build.find_project(Path())
    if given.resolve() == _KITS_OWN and not names:
        return contents.built_in()
    try:
        root = build.find_project(given)
    except Refused:
        raise Refused(
            f"{given.resolve()} is not in a course's folder, which has solutions/. Name one, or a"
            " release, with --from. For the whole built-in course, name no games and no folder."
        ) from None
    made = release.gather(root, names, root / "solutions" / "here")  # as start_here.ipynb
    authoring.prove_answers(root, made.sources)
    if made.data:
        say(listed("The site also holds these, so they must hold no answer:", made.data))
    return contents.of_bundles(each for path, each in made.files.items() if path.endswith(SUFFIX))
