"""load(): an earlier step's answer, the learner's own if they have one."""

import ast
import linecache
import sys
import traceback
from collections.abc import Collection, Iterable
from dataclasses import replace
from pathlib import Path
from types import ModuleType
from typing import Any

from kit import mode, storage
from kit.course.catalog import Catalog, Game, Lesson, StepEntry, UnknownStep
from kit.course.current import course
from kit.course.saving import source_text
from kit.source.imports import imports_in

_FOR_GRADING = ".kit-loads.json"
# The saved files that are running now, since one may load or import another.
_running: set[str] = set()
_said: dict[str, int | None] = {}  # with the number of the cell that was told


def load(step: object = None) -> Any:
    """Your saved answer to a step, or else the kit's, as in Pipe = load("flappy.pipe")."""
    given = storage.read_if_present(Path(_FOR_GRADING)) if mode.is_strict() else None
    ours = Catalog.from_json(given) if given else None
    is_given = ours is not None and isinstance(step, str) and step in ours.steps()
    lesson, entry = (ours if ours and is_given else course()).find(step, "load")
    if not entry.saves:
        raise UnknownStep(
            f'"{entry.name}" is not a step that is saved, so there is nothing to load.'
            f" Copy your answer from {lesson.path}."
        )
    name, file = entry.defines[-1], Path(f"{entry.saves}.py")
    # A grade must not depend on the files that happen to lie beside a notebook.
    if mode.is_strict() or entry.saves in _running:
        _say_once(f"Using the kit's {name}.")
        return _kit_version(entry)
    try:
        module = _run_file(file)
    except (Exception, SystemExit) as error:
        why = f", because {_describe(error, file)}\nFix that file and run this cell again."
    else:
        if module is None:
            why = f'. To use your own, pass the check of "{entry.name}" in {lesson.path}.'
        elif callable(getattr(module, name, None)):
            _say_once(f"Using your {name}, from {file}.")
            return getattr(module, name)
        else:
            why = (
                f", because {file} has no class or function called {name}.\nPut it back, or"
                f' delete the file and pass the check of "{entry.name}" again in {lesson.path}.'
            )
    _say_once(f"Using the kit's {name}{why}")
    return _kit_version(entry)


def _say_once(text: str) -> None:
    """A saved file's own loads are not reported if this cell has already heard of them."""
    cell = getattr(mode.shell(), "execution_count", None)
    if not _running or cell is None or _said.get(text) != cell:
        print(text)
    _said[text] = cell


def for_grading(lessons: Iterable[Lesson], names: Collection[str]) -> dict[str, bytes]:
    """A file for the grader to put beside a hand-in, with a course's own version of these steps."""
    kept = tuple(
        replace(lesson, steps=steps)
        for lesson in lessons
        if (steps := tuple(each for each in lesson.steps if each.saves and each.name in names))
    )
    return {_FOR_GRADING: Catalog((Game("", kept),)).to_json().encode()} if kept else {}


def _kit_version(entry: StepEntry) -> Any:
    module = _run(entry.module, entry.saves, f"<the kit's {entry.saves}.py>")
    return getattr(module, entry.defines[-1])


def _run_file(file: Path) -> ModuleType | None:
    content = storage.read_if_present(file)
    return None if content is None else _run(source_text(content), file.stem, str(file.resolve()))


def _run(source: str, name: str, filename: str) -> ModuleType:
    """Run source as a new module, which ends up outside sys.modules.

    So the next load reads the file again, and cloudpickle sends its classes by value.
    """
    # Tracebacks should show the lines that ran, even if the file has changed since.
    linecache.cache[filename] = (len(source), None, source.splitlines(keepends=True), filename)
    tree = ast.parse(source, filename)
    imported = {line.module for node in tree.body for line in imports_in(node)}
    imported |= {node.module or "" for node in tree.body if isinstance(node, ast.ImportFrom)}
    others = sorted({other for other in imported if other.startswith("my_")} - _running - {name})
    module = ModuleType(name)
    before = {key: sys.modules.get(key) for key in (name, *others)}
    nested = name in _running
    _running.add(name)
    try:
        for other in others:
            if fresh := _run_file(Path(f"{other}.py")):
                sys.modules[other] = fresh
        sys.modules[name] = module  # Dataclasses look their module up.
        exec(compile(tree, filename, "exec", dont_inherit=True), vars(module))
    finally:
        if not nested:
            _running.discard(name)
        for key, earlier in before.items():
            sys.modules.pop(key, None)
            if earlier is not None:
                sys.modules[key] = earlier
    return module


def _describe(error: BaseException, file: Path) -> str:
    """The error, at the last line of a saved file that it passed through."""
    places = [(frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__)]
    if isinstance(error, SyntaxError):
        places.append((error.filename or "", error.lineno))
    problem = f"{type(error).__name__}: {getattr(error, 'msg', error)}"
    for filename, number in reversed(places):
        if number and Path(filename).name.startswith("my_"):
            line = linecache.getline(filename, number).strip()
            return f"{Path(filename).name} has an error on line {number}:\n    {line}\n{problem}"
    return f"{file} could not be read.\n{problem}"
