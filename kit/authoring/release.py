"""What students get: chosen notebooks with their files and bundles, and a way in."""

from __future__ import annotations

import contextlib
import time
import zipfile
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from kit.authoring import build
from kit.authoring.bundling import Bundler
from kit.authoring.learner_files import same_text
from kit.authoring.names import called
from kit.authoring.notebook import Source
from kit.authoring.sources import read_sources
from kit.authoring.start_files import README, is_our_readme, start_files, start_path
from kit.course import bundles
from kit.course.catalog import Lesson
from kit.errors import Refused
from kit.storage import read_if_present, write_atomically
from kit.wording import listed


@dataclass
class Release:
    sources: dict[str, Source]  # of the chosen notebooks
    start: str
    files: dict[str, bytes] = field(default_factory=dict)
    data: list[str] = field(default_factory=list)  # the files that are no notebook or picture


def gather(
    root: Path,
    names: Sequence[str],
    out: Path,
    kit_from: str | None = None,
    only_corrections: bool = False,
) -> Release:
    """No names means the whole course. Corrections are bundles alone, which replace no work."""
    sources = read_sources(root)
    paths = [path for name in names for path in called(name, sources)] if names else sources
    release = Release({path: sources[path] for path in paths}, start_path(out))
    if not release.sources:
        raise Refused("There is no notebook to release.")
    bundler = Bundler(root, sources, time.time())
    # A folder may be one that earlier weeks were released into.
    held = {*release.sources, *(path for path in sources if (out / path).is_file())}
    contents = [bundler.contents(path, held) for path in release.sources]
    release.data = sorted({path for _, files in contents for path in files if build.is_data(path)})
    if not only_corrections:
        start = Lesson(release.start, bundler.settings.title, False, ())
        way_in = start_files(release.start, bundler.settings, bundler.catalog, held)
        contents.append((bundler.label(start), way_in))
    for label, files in contents:
        release.files |= {} if only_corrections else files
        release.files[label.path] = bundles.pack(label, files)
    if kit_from:
        release.files["requirements.txt"] = f"{kit_from}\nipykernel>=6.29,<7.5\n".encode()
        release.files["runtime.txt"] = b"python-3.12\n"
    return release


def require_apart(out: Path) -> None:
    if not _is_zip(out) and (
        (out / "solutions").is_dir() or "solutions" in out.resolve().parts[-2:]
    ):
        raise Refused(f"{out} holds the answers. Release into a folder of its own.")


def write(release: Release, out: Path, force: bool) -> None:
    """Into a folder, or a zip if `out` ends in .zip. Nothing different is replaced unasked."""
    require_apart(out)
    targets = _zip_target(release, out) if _is_zip(out) else _folder_targets(release, out)
    ours = _generated_in(out)
    clashes = [path for path in targets if path.exists() and path not in ours]
    if clashes and not force:
        heading = "Nothing was written, as these differ. --force replaces them:"
        raise Refused(listed(heading, clashes))
    for target, content in targets.items():
        write_atomically(target, content)


def _is_zip(out: Path) -> bool:
    return out.suffix.lower() == ".zip"


def _zip_target(release: Release, out: Path) -> dict[Path, bytes]:
    with contextlib.suppress(*bundles.DAMAGE), zipfile.ZipFile(out) as archive:
        if set(archive.namelist()) == release.files.keys() and all(
            _is_unchanged(path, archive.read(path), new) for path, new in release.files.items()
        ):
            return {}
    return {out: bundles.zipped(release.files)}


def _folder_targets(release: Release, out: Path) -> dict[Path, bytes]:
    targets = {}
    for path, content in release.files.items():
        present = read_if_present(out / path)
        is_own_readme = path == README and present and not is_our_readme(present)
        if present is None or not (is_own_readme or _is_unchanged(path, present, content)):
            targets[out / path] = content
    return targets


def _is_unchanged(path: str, present: bytes, new: bytes) -> bool:
    return bundles.are_alike(present, new) if path.endswith(bundles.SUFFIX) else present == new


def _generated_in(out: Path) -> set[Path]:
    """What an earlier release wrote there and nobody works in: bundles, and an untouched way in."""
    labels, _ = bundles.labels_in(out)
    found = set(labels)
    for file in (file for file, label in labels.items() if "/" not in label.lesson.path):
        for path, given in bundles.read_files(file, file.name).items():
            if same_text(path, read_if_present(out / path) or b"", given):
                found.add(out / path)
    return found
