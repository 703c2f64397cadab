"""What a source notebook needs from its course: its checks, and its data files."""

import ast
import functools
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

import kit
from kit.authoring.catalog import make_catalog
from kit.authoring.data_files import data_of
from kit.authoring.learner_files import FOLDERS
from kit.authoring.notebook import BuildError, Source
from kit.authoring.sources import read_sources, source_files
from kit.checks.engine import registry
from kit.course import settings
from kit.course.catalog import Lesson
from kit.course.current import CHECKS, check_files
from kit.course.loading import for_grading
from kit.isolation.course_checks import PACKAGE, module_name
from kit.source import markers
from kit.source.cells import parse_cell


@dataclass
class Materials:
    """For grading. Students get only the `public` files. Paths are from the notebook's folder."""

    checks: dict[str, str] = field(default_factory=dict)  # With none, the kit's own steps serve.
    public: dict[str, bytes] = field(default_factory=dict)
    hidden: dict[str, bytes] = field(default_factory=dict)


def materials_of(source: Source) -> Materials:
    """From the course that the source is in, whatever the working folder is."""
    root = root_of(source.file)
    if source.course and root is None:
        raise BuildError(
            f'{source.name} belongs to the course "{source.course}", and needs its checks.'
            " Use the notebook where it is in that course's solutions/ folder, not a copy."
        )
    files = checks_of(root) if root else {}
    code = [cell.source for cell in source.cells if cell.kind == "code"]
    public, hidden = data_of(source, public_checks(source, files).values())
    is_running_kit = root is not None and root / "kit" == Path(kit.__file__).resolve().parent
    if root and is_running_kit and not (root / CHECKS).is_dir():
        files = {}

    def read(paths: list[str]) -> dict[str, bytes]:
        return {path: (source.file.parent / path).read_bytes() for path in paths}

    loads = _loads_of(code, root) if root else {}
    return Materials(_needed_by(code, files), read(public) | loads, read(hidden))


def _loads_of(code: list[str], root: Path) -> dict[str, bytes]:
    """What load() gives under the grader, whose sandbox is in no course."""
    named = quoted_names(cell for cell in code if re.search(r"\bload\(", cell))
    if not named:
        return {}
    files = tuple(file.read_bytes() for _, file in source_files(root) if file.suffix == ".ipynb")
    return for_grading(_lessons(root, files), named)


@functools.lru_cache(maxsize=1)
def _lessons(root: Path, _contents: tuple[bytes, ...]) -> list[Lesson]:
    sources = read_sources(root, vet=False)
    catalog = make_catalog({path: each for path, each in sources.items() if not each.is_exercise})
    return [lesson for game in catalog.games for lesson in game.lessons]


def root_of(notebook: Path) -> Path | None:
    """The course whose solutions/ holds the notebook."""
    folders = notebook.resolve().parents
    inside = (f for f in folders if f.name in FOLDERS)
    return next((f.parent.parent for f in inside if f.parent.name == "solutions"), None)


def checks_of(root: Path) -> dict[str, str]:
    """All of a course's own checks. Those of a clone are the games' packages in kit/checks."""
    files: dict[str, str] = {}
    # The checks in a clone from before course.toml were written for that kit's insides.
    if settings.is_clone(root) and (root / settings.FILENAME).is_file():
        for game in registry.games():
            found = check_files(root / "kit" / "checks" / game)
            files |= {f"{game}/{path}": with_own_imports(text) for path, text in found.items()}
    return files | check_files(root / CHECKS)


@functools.lru_cache(maxsize=512)
def with_own_imports(text: str) -> str:
    """Code that imports from the course's copy of a game's checks, and not from the kit's."""
    return re.sub(rf"\bkit\.checks\.(?=({'|'.join(registry.games())})\b)", f"{PACKAGE}.", text)


def public_checks(source: Source, files: dict[str, str]) -> dict[str, str]:
    """Only the files that the learner's copy needs, as the rest may give away later work."""
    code = (markers.for_learner(cell.source) for cell in source.cells if cell.kind == "code")
    return _needed_by(list(code), files)


def quoted_names(texts: Iterable[str]) -> set[str]:
    """Whatever could be the name of a step."""
    return {name for text in texts for name in re.findall(r"""(?=["']([\w.-]+)["'])""", text)}


def checks_imported_by(cell: str) -> set[str]:
    """The modules of the package `checks` that a cell imports."""
    names = (name for each in parse_cell(cell).statements for name in _imports(each.node, ""))
    return {name for name in names if name.partition(".")[0] == PACKAGE}


def _needed_by(cells: list[str], files: dict[str, str]) -> dict[str, str]:
    steps, imports = _survey(tuple(files.items()))
    named, imported = quoted_names(cells), set[str]().union(*map(checks_imported_by, cells))
    holders = {file for file in files if steps[file] & named}
    # A file with no step of its own may add parts to one that it imports.
    used = set[str]().union(*imports.values())
    adders = {f for f in files if imports[f] & holders and not steps[f] and f not in used}
    needed = holders | adders | {file for file in files if module_name(file) in imported}
    while more := set[str]().union(*(imports[file] for file in needed)) - needed:
        needed |= more
    return {file: files[file] for file in sorted(needed)}


@functools.lru_cache(maxsize=2)
def _survey(files: tuple[tuple[str, str], ...]) -> tuple[dict[str, set[str]], dict[str, set[str]]]:
    """For each file, the names of the steps that it holds, and the files that it imports."""
    held = registry.steps_by_file(dict(files))
    by_module = {module_name(file): file for file, _ in files}
    imports = {}
    for file, text in files:
        package = module_name(f"{Path(file).parent.as_posix()}/__init__.py".removeprefix("./"))
        names = {*_imports(ast.parse(text), package), *_with_parents(package)}
        imports[file] = {by_module[name] for name in names & by_module.keys()} - {file}
    return {file: {step.name for step in steps} for file, steps in held.items()}, imports


def _imports(tree: ast.AST, package: str) -> Iterator[str]:
    """Every name that may be a module which the code imports."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (name for alias in node.names for name in _with_parents(alias.name))
        elif isinstance(node, ast.ImportFrom):
            above = package.rsplit(".", node.level - 1)[0] if node.level else ""
            module = ".".join(filter(None, [above, node.module]))
            yield from (n for alias in node.names for n in _with_parents(f"{module}.{alias.name}"))


def _with_parents(module: str) -> list[str]:
    parts = module.split(".")
    return [".".join(parts[: length + 1]) for length in range(len(parts))]
