"""A class's games as a folder of pages. No student's code is run in making it."""

import re
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from kit.classroom.grading import records, stored_handins
from kit.classroom.handins.candidates import candidates
from kit.classroom.handins.student import Student
from kit.errors import Refused
from kit.sharing import games, pages
from kit.sharing.games import Game
from kit.storage import write_atomically
from kit.templating import render

_STILL_NAMED = (
    "The list, the pages' titles and the pages' file names name nobody. A game's comments, the "
    "words that it shows and its own files are unchanged, and may still name someone."
)


class _Entry(NamedTuple):
    name: str
    game: Game | str  # or why there is none


def publish(
    source: Path, out: Path, title: str, hide_names: bool, pyodide: str | None
) -> list[str]:
    """Write the arcade, in place of any earlier one in `out`. Gives what to tell its maker."""
    pages.address(pyodide)
    if out.exists() and any(out.iterdir()) and not (out / "kit.js").is_file():
        raise Refused(f"{out} holds other files. Give a new --out.")
    is_graded = (source / records.FOLDER).is_dir()
    entries = list(_graded(source) if is_graded else _saved(source))
    found = [(name, game) for name, game in entries if isinstance(game, Game)]
    notes = [f"Left out {name}: {why}" for name, why in entries if isinstance(why, str)]
    if not found:
        raise Refused("\n".join([f"There are no games in {source}.", *notes]))
    # Numbers in the order of the names would give the names away.
    found.sort(key=lambda each: records.digest(each[1].code) if hide_names else each[0].casefold())
    listed: dict[str, str] = {}
    write_atomically(out / "kit.js", pages.kit_script().encode())
    for number, (name, game) in enumerate(found, 1):
        game.title = f"Game {number}" if hide_names else name
        file = f"{records.slug(game.title, [Path(each).stem for each in listed])}.html"
        listed[file] = game.title
        write_atomically(out / "games" / file, pages.game_page(game, pyodide))
        notes.append(f"{file}: the code of {name}" + "".join(f", {each}" for each in game.files))
        notes += [f"  Not taken along: {each}" for each in game.missing]
        if hide_names and is_graded and (words := _words_of(name, game)):
            notes.append(f"  Its code or its files' names still have: {', '.join(words)}")
    for path in (out / "games").glob("*.html"):  # An earlier run's may have names.
        if path.name not in listed and pages.is_game_page(path):
            path.unlink()
    index = render(__package__, "arcade.html", title=title, games=listed)
    write_atomically(out / "index.html", index.encode("utf-8", "replace"))
    notes.append("Anyone who can open the arcade can read that code and those files.")
    return notes + [_STILL_NAMED] * hide_names


def _saved(source: Path) -> list[_Entry]:
    """A game is named after its file, or after its folder if it is the only one there."""
    found: dict[Path, Game | str] = {}
    for path in sorted([*source.glob("[!.]*.py"), *source.glob("[!.]*/[!.]*.py")]):
        try:
            if not path.resolve().is_relative_to(source.resolve()):
                raise Refused("it is a link to a file elsewhere.")
            found[path] = games.from_file(path)
        except (Refused, OSError) as error:
            found[path] = str(error)
    whole = {path: game for path, game in found.items() if isinstance(game, Game)}
    parts = {p.parent / name for p in whole for name in whole[p].files if name != p.name}
    folders = [path.parent for path in whole.keys() - parts]

    def name(path: Path) -> str:
        if path in whole and path.parent != source and folders.count(path.parent) == 1:
            return path.parent.name
        return path.relative_to(source).with_suffix("").as_posix()

    return [_Entry(name(path), game) for path, game in found.items() if path not in parts]


def _graded(source: Path) -> Iterator[_Entry]:
    names = {record.key: record.student for record in records.load_all(source)}
    for student in stored_handins.everyone(source):
        name = names.get(student.key) or student.known_as or student.name
        try:
            yield _Entry(name, _handed_in(student))
        except (Refused, OSError) as error:
            yield _Entry(name, str(error))


def _handed_in(student: Student) -> Game:
    work = candidates(student, ["main"], "project")[0]
    if not work.file:
        raise Refused(work.flags[0][1])
    if not work.answered:
        raise Refused("it has no finished main().")
    cells = [cell.source for cell in work.cells]
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary).resolve()
        for name, content in work.files.items():
            if (path := (folder / name).resolve()).is_relative_to(folder):
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(content)
        if work.notebook:
            return games.from_cells(cells, folder)
        return games.from_script(cells[-1], folder)


def _words_of(name: str, game: Game) -> list[str]:
    """Those parts of a student's name that are in their game."""
    modules = [data.decode(errors="replace") for n, data in game.files.items() if n.endswith(".py")]
    letters = r"[^\W\d_]{3,}"
    words = set(re.findall(letters, " ".join([game.code, *game.files, *modules]).casefold()))
    return [word for word in re.findall(letters, name) if word.casefold() in words]
