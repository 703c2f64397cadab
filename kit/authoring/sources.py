"""Finds and reads the notebooks of solutions/."""

from collections.abc import Iterator
from pathlib import Path

from kit.authoring import validation
from kit.authoring.learner_files import FOLDERS
from kit.authoring.notebook import BuildError, Source, read_source
from kit.course import settings


def read_sources(root: Path, vet: bool = True) -> dict[str, Source]:
    """Every source notebook, by the path of its learner's copy. Raises for any that is faulty."""
    settings.require_this_kit_or_older(root)
    sources, problems = {}, []
    for path, file in source_files(root):
        if file.suffix == ".ipynb":
            try:
                is_exercise = path.startswith("exercises/")
                sources[path] = read_source(file, f"solutions/{path}", is_exercise=is_exercise)
                problems += validation.problems(sources[path]) if vet else []
            except BuildError as error:
                problems.append(str(error))
    if problems:
        raise BuildError(*problems)
    return sources


def source_files(root: Path) -> Iterator[tuple[str, Path]]:
    for folder in FOLDERS:
        for file in sorted((root / "solutions" / folder).rglob("*")):
            path = file.relative_to(root / "solutions").as_posix()
            if file.is_file() and "/." not in path:  # Leaves out .ipynb_checkpoints.
                yield path, file
