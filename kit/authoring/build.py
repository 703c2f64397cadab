"""Writes notebooks/, exercises/ and their bundles, or a clone's catalog, from solutions/."""

import contextlib
import json
from dataclasses import dataclass
from pathlib import Path

from kit.authoring import readme
from kit.authoring.data_files import files_beside
from kit.authoring.learner_files import FOLDERS, files_for, fingerprint, with_lf
from kit.authoring.notebook import BuildError, Source
from kit.authoring.sources import read_sources, source_files
from kit.course import bundles, settings
from kit.course.catalog import IN_A_CLONE as CATALOG
from kit.storage import read_if_present, write_atomically

# Lists what the last build put in a folder, which is all that the next one may replace or delete.
MANIFEST = ".built.json"
BATS_SAMPLE = "kit/games/bats/config/config.sample.yml"
PACKED = "course/files"  # where, in an installed kit, the built-in course is
_PICTURE_TYPES = (".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp")


@dataclass(frozen=True)
class Change:
    """One file to write or, with no content, to remove."""

    path: str
    content: bytes | None
    loses: str = ""  # Why the file that is there looks like someone's work.

    def __str__(self) -> str:
        action = "remove" if self.content is None else "write"
        return f"{action} {self.path}" + (f" ({self.loses})" if self.loses else "")


def find_project(start: Path) -> Path:
    """The nearest folder, from `start` upwards, that has sources to build."""
    start = start.resolve()
    for folder in (start, *start.parents):
        if any((folder / "solutions" / name).is_dir() for name in FOLDERS):
            return folder
    raise BuildError(
        f"There is no solutions/notebooks or solutions/exercises in {start} or above it."
        " Run this in the course's folder, or name that folder: kit build FOLDER"
    )


def learner_files(root: Path, sources: dict[str, Source] | None = None) -> dict[str, bytes]:
    """The notebooks, pictures and data that a learner gets, by their paths.

    The wheel's build calls this with no library installed, and vetting a source needs IPython.
    """
    sources = read_sources(root, vet=False) if sources is None else sources
    files: dict[str, bytes] = {}
    for path, source in sources.items():
        files |= files_for(path, source, sources)
    for path, file in source_files(root):
        if "/pictures/" in path and not is_data(path):
            files.setdefault(path, with_lf(path, file.read_bytes()))
    if (root / BATS_SAMPLE).is_file():  # Only the kit's own course has it.
        path = "notebooks/bats/config.sample.yml"
        files[path] = with_lf(path, (root / BATS_SAMPLE).read_bytes())
    return files


def built_in_files() -> dict[str, bytes]:
    """The learner's files of the course that came with this kit."""
    package = Path(__file__).parents[1]
    packed = package / PACKED
    if packed.is_dir():
        found = (path for path in sorted(packed.rglob("*")) if path.is_file())
        return {path.relative_to(packed).as_posix(): path.read_bytes() for path in found}
    return learner_files(package.parent)  # a clone, whose notebooks/ may hold work


def is_data(path: str) -> bool:
    return not path.lower().endswith((".ipynb", *_PICTURE_TYPES))


def render(root: Path) -> dict[str, bytes]:
    """The content of every built file, by its path from `root`."""
    from kit.authoring.bundling import Bundler

    sources = read_sources(root)
    files, bundler = learner_files(root, sources), Bundler(root, sources)
    for label, own in (bundler.contents(path, sources) for path in sources):
        files |= own
        if not settings.is_clone(root):  # whose kit has the checks, and gets the catalog
            files[label.path] = bundles.pack(label, own)
    for folder in FOLDERS:
        listed = {
            path.removeprefix(f"{folder}/"): fingerprint(path, content)
            for path, content in sorted(files.items())
            if path.startswith(f"{folder}/")
        }
        if listed or (root / folder / MANIFEST).exists():
            manifest = json.dumps({"format": 1, "files": listed}, indent=1) + "\n"
            files[f"{folder}/{MANIFEST}"] = manifest.encode()
    if settings.is_clone(root):
        files[CATALOG] = bundler.catalog.to_json().encode()
    if text := settings.with_this_version(root):
        files[settings.FILENAME] = text
    if text := readme.with_links(root):
        files[readme.README] = text
    return files


def left_out(root: Path) -> list[str]:
    """The files in solutions/ that neither students nor the grader get."""
    from kit.authoring.materials import materials_of

    sources = read_sources(root, vet=False)
    used = {(root / "solutions" / path).resolve() for path in learner_files(root, sources)}
    for source in sources.values():
        materials = materials_of(source)
        used |= {(source.file.parent / n).resolve() for n in materials.public | materials.hidden}
    return [
        f"solutions/{folder}/{path}"
        for folder in FOLDERS
        for path in files_beside(root / "solutions" / folder)
        if (root / "solutions" / folder / path).resolve() not in used
    ]


def plan(root: Path) -> list[Change]:
    """What a build would change. Empty when everything is up to date."""
    wanted, built = render(root), _last_build(root)
    changes = []
    for path in [*sorted(built.keys() - wanted.keys()), *wanted]:
        content, present = wanted.get(path), read_if_present(root / path)
        if content not in (present, present and with_lf(path, present)):
            loses = _work_in(path, present, built.get(path), content) if present else ""
            changes.append(Change(path, content, loses))
    return changes


def apply(root: Path, changes: list[Change], *, force: bool = False) -> None:
    """Make all the changes, or none of them if one would lose someone's work."""
    if not force and (risky := [change for change in changes if change.loses]):
        raise BuildError(
            "Nothing was built, because these files may hold someone's work:",
            *(f"  {change.path}: {change.loses}" for change in risky),
            "Rename or move any that you want to keep. `kit build --force` discards the rest.",
        )
    for change in changes:
        file = root / change.path
        if change.content is not None:
            write_atomically(file, change.content)
            continue
        file.unlink()
        with contextlib.suppress(OSError):  # The first folder that is not empty ends this.
            for folder in Path(change.path).parents[:-2]:
                (root / folder).rmdir()


def _last_build(root: Path) -> dict[str, str]:
    """The fingerprints of the last build. Without them, nothing counts as the build's own."""
    built = {f"{bundles.FOLDER}/{file.name}": "" for file in bundles.bundles_in(root)}
    for folder in FOLDERS:
        with contextlib.suppress(FileNotFoundError, ValueError, KeyError, TypeError):
            listed = dict(json.loads((root / folder / MANIFEST).read_bytes())["files"])
            for path, digest in listed.items():
                if (root / folder / path).resolve().is_relative_to((root / folder).resolve()):
                    built[f"{folder}/{path}"] = digest
    return built


def _work_in(path: str, present: bytes, built: str | None, wanted: bytes | None) -> str:
    """Why replacing `present` might lose work, or "" if it would not."""
    if path in (CATALOG, readme.README, settings.FILENAME) or path.endswith(
        (MANIFEST, bundles.SUFFIX)
    ):
        return ""
    try:
        cells = json.loads(present)["cells"] if path.endswith(".ipynb") else []
        if any(cell.get("outputs") or cell.get("execution_count") for cell in cells):
            return "it has been run"
        found = fingerprint(path, present)
    except (ValueError, KeyError, TypeError, AttributeError):
        return "it is not a readable notebook"
    if found == built or (wanted and found == fingerprint(path, wanted)):
        return ""
    return "it was edited after it was built" if built else "the build did not write it"
