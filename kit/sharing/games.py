"""Gathers a game's code and files: from this kernel, from a saved file, or from a hand-in."""

from __future__ import annotations

import ast
import inspect
import sys
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from kit import mode
from kit.course.current import course
from kit.course.saving import source_text, whole_game
from kit.errors import Refused
from kit.graphics.sounds import ENDINGS
from kit.home.handing_in.needed_files import files_needed_by
from kit.screens.page.running import MAIN
from kit.sharing.changes import changes_left_out
from kit.source.cells import Statement, cells_run, parse_cell
from kit.source.extract import extract, is_plain
from kit.source.imports import Import, import_of, packages_imported
from kit.source.magics import parse
from kit.source.recovery import readable_part
from kit.text import NotText

MOST_BYTES = 20_000_000
_MEDIA = (*ENDINGS, ".png", ".gif", ".jpg", ".jpeg", ".bmp", ".ppm", ".webp")
_DATA = (".txt", ".csv", ".json", ".yml", ".yaml")
_LIBRARIES = {"kit", "graphics", "numpy", "PIL", "matplotlib", "yaml", "pydantic", "cryptography"}
_NOT_IN_A_PAGE = {"multiprocessing", "socket", "subprocess", "threading", "tkinter", "turtle"}


@dataclass
class Game:
    """A script, the files that it needs, and a sentence for each thing that it must do without."""

    title: str
    code: str
    files: dict[str, bytes]
    missing: list[str]

    def account(self) -> str:
        """What its page will reveal, and what could not be taken along."""
        lines = [
            f"Anyone who has the page can read the game's code ({len(self.code.splitlines())} "
            "lines, with their comments)"
            + (f" and these files: {', '.join(self.files)}." if self.files else "."),
            "The page also holds the kit, and nothing else of yours.",
        ]
        if self.missing:
            lines += ["Not taken along:", *(f"- {each}" for each in self.missing)]
        return "\n".join(lines)


def from_kernel(main: object, args: Sequence[object]) -> Game:
    """`main(*args)`, with just what it needs of the cells that have run."""
    if not callable(main):
        raise Refused(f"share needs a function, but got {main!r}.\nTry: share(main), with no ().")
    if mode.shell() is None:
        raise Refused("share(main) works in a notebook. For a file, run: kit share FILE.py")
    namespace, cells = dict(mode.shell().user_ns), cells_run()
    written = [_written(value, namespace) for value in (main, *args)]
    names = [name for name in written if name in namespace]
    module = extract(cells, names, namespace)
    if lost := [name for name in names if name in module.left_out]:
        raise Refused(
            f"the code that made {lost[0]} cannot be taken from this notebook's cells. If it is in "
            'a file, give that file\'s name, as in share("my_flappy_game.py").'
        )
    code = whole_game(module, ", ".join(written))
    game = _gathered(str(getattr(main, "title", "")), code, Path.cwd(), module.left_out)
    game.missing += changes_left_out(module, cells, namespace)
    return game


def from_file(path: Path) -> Game:
    """A script. If it only defines `main`, that is played."""
    try:
        code = source_text(path.read_bytes())
    except FileNotFoundError:
        raise Refused(f"there is no file {path}.") from None
    except NotText as error:
        raise Refused(f"{path.name} cannot be read: {error}") from None
    if path.suffix.lower() != ".py":
        raise Refused(f"{path.name} is not a .py file. In a notebook, run share(main).")
    game = from_script(code, path.parent)
    game.title = game.title or path.stem
    return game


def from_script(code: str, folder: Path) -> Game:
    """All of `code`, with what it needs from `folder`."""
    try:
        parse(code)
    except SyntaxError as error:
        raise Refused(f"line {error.lineno} has a syntax error: {error.msg}.") from None
    statements = parse_cell(code).statements
    actions = [each for each in statements if not (each.is_definition or each.is_import)]
    if any("main" in each.binds for each in statements):
        if not any(each.uses & {"main", "play", "GraphWin"} for each in actions):
            code += "\n\nmain()\n"
    elif all(each.value or ast.get_docstring(ast.Module([each.node], [])) for each in actions):
        raise Refused("it has no main(), and starts no game.")
    return _gathered("", code, folder)


def from_cells(cells: Sequence[str], folder: Path) -> Game:
    """The `main` of a notebook that is not running, as its last `play(main, ...)` starts it."""
    cells = [readable_part(cell)[0] for cell in cells]
    statements = [each for cell in cells for each in parse_cell(cell).statements]
    plays = [*parse_cell("play(main)").statements, *filter(_plays_main, statements)]
    module = extract(cells, sorted(plays[-1].uses - {"play"}))
    if "main" in module.left_out:
        raise Refused("it has no main().")
    module.imports.add(Import("kit", "play"))
    game = _gathered("", f"{module.text()}\n\n{plays[-1].text}\n", folder, module.left_out)
    game.missing += changes_left_out(module, cells, {})
    return game


def _plays_main(statement: Statement) -> bool:
    match statement.node:
        case ast.Expr(ast.Call(func=ast.Name("play"), args=[ast.Name("main"), *_])):
            return True
    return False


def _written(value: object, namespace: dict[str, object]) -> str:
    """How the page's script is to say `value`. What can be imported joins `namespace`."""
    if is_plain(value):
        return repr(value)
    own = getattr(value, "__name__", "")
    for name in (own, *(each for each in namespace if not each.startswith("_"))):
        if namespace.get(name) is value:
            return name
    if (inspect.isfunction(value) or inspect.isclass(value)) and import_of(own, value):
        while own in namespace:
            own += "_"
        namespace[own] = value
        return own
    raise Refused(
        f"{own or type(value).__name__} has no name of its own in this notebook, or is an older "
        "version. Write a def main() that makes it and starts the game, and run share(main)."
    )


def _gathered(title: str, code: str, folder: Path, left_out: Sequence[str] = ()) -> Game:
    sources, files = [code], dict[str, bytes]()
    while True:  # A saved answer that is loaded may load another.
        nodes = [node for each in sources for node in ast.walk(parse(readable_part(each)[0]))]
        names = files_needed_by([code, *_loaded(nodes)], folder) - {MAIN}
        inside = {n for n in names if (folder / n).resolve().is_relative_to(folder.resolve())}
        if inside == files.keys():
            break
        files = {name: (folder / name).read_bytes() for name in sorted(inside)}
        sources = [code, *_modules(files)]
    if sum(map(len, files.values())) > MOST_BYTES:
        largest = max(files, key=lambda name: len(files[name]))
        raise Refused(f"its files are over {MOST_BYTES // 10**6} MB. The largest is {largest}.")
    missing = [
        f"{name}, which the game uses from outside itself. Make it inside main()."
        for name in left_out
    ]
    imported = packages_imported(nodes) - {
        name.partition("/")[0].removesuffix(".py") for name in files
    }
    missing += sorted({*_missing_files(nodes, files), *_missing_libraries(imported)})
    if "graphics" in imported:
        code = f"import kit.graphics.alias\n{code}"
    return Game(title or _window_title(nodes), code, files, missing)


def _modules(files: Mapping[str, bytes]) -> Iterator[str]:
    for name, content in files.items():
        if name.endswith(".py"):
            try:
                yield source_text(content)
            except NotText as error:
                raise Refused(f"{name} cannot be read: {error}") from None


def _first_strings(nodes: list[ast.AST], function: str) -> Iterator[str]:
    for node in nodes:
        match node:
            case ast.Call(func=ast.Name(name) | ast.Attribute(attr=name), args=[first, *_]):
                if name == function and isinstance(first, ast.Constant):
                    yield str(first.value)


def _loaded(nodes: list[ast.AST]) -> Iterator[str]:
    """An import of the file that each `load("step")` reads."""
    for step in _first_strings(nodes, "load"):
        if (found := course().steps().get(step)) and found[1].saves:
            yield f"import {found[1].saves}"


def _window_title(nodes: list[ast.AST]) -> str:
    return next(_first_strings(nodes, "GraphWin"), "")


def _missing_files(nodes: list[ast.AST], files: Mapping[str, bytes]) -> Iterator[str]:
    pieces = {part for node in nodes if isinstance(node, ast.JoinedStr) for part in node.values}
    for node in nodes:
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and node not in pieces:
            path = PurePosixPath(node.value)
            is_file = path.suffix.lower() in _MEDIA + _DATA and "\n" not in node.value
            if is_file and not any(f"/{name}".endswith(f"/{path}") for name in files):
                yield f'"{node.value}", which is not in the game\'s folder.'


def _missing_libraries(imported: set[str]) -> Iterator[str]:
    for name in imported - _LIBRARIES:
        if name in _NOT_IN_A_PAGE:
            yield f"{name}, which does not work in a web page."
        elif name not in sys.stdlib_module_names:
            yield f"the module {name}. The game will run only if Pyodide has its own copy."
