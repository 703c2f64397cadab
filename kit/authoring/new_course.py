"""Starts a private course, from the kit's units or from a small example."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from kit.authoring.copies import Originals, Record, find_clone, fingerprint
from kit.authoring.editing import Draft, notebooks_in
from kit.authoring.names import called, unit_of
from kit.course.settings import FILENAME, Settings, is_clone, read_settings
from kit.errors import Refused
from kit.storage import write_atomically

TEMPLATES = Path(__file__).with_name("templates")
_EXAMPLE = TEMPLATES / "example"


def start(folder: Path, names: Sequence[str], clone: Path | None, title: str | None) -> list[str]:
    """Write what `folder` lacks, and never over a file. Gives the lines of a report."""
    root = folder.resolve()
    _refuse_place(root)
    if (root / FILENAME).exists() and not names:
        raise Refused(f"{folder} is a course already. Name units to add, or use `kit add`.")
    settings, record = settings_for(root), Record.read(root)
    settings = replace(settings, title=title or settings.title)
    report, files, paths = [], {}, notebooks_in(root)
    if names:
        originals = Originals(find_clone(clone), settings.name)
        chosen = [path for name in names for path in called(name, originals.drafts)]
        needed = {p: why for p, why in originals.needed_by(chosen).items() if p not in paths}
        report += [f"{path} comes too, because {why}." for path, why in needed.items()]
        files, paths = originals.files([*chosen, *needed]), [*paths, *chosen, *needed]
        record.chosen |= {re.sub(r"^.*solutions/", "", name.replace("\\", "/")) for name in names}
    elif not paths:
        files, paths = _example(settings.name), notebooks_in(_EXAMPLE)
    written = 0
    for path, content in files.items():
        if not os.path.lexists(root / path):
            write_atomically(root / path, content)
            record.files[path] = fingerprint(path, content)
            written += 1
        elif path not in record.files:
            record.files[path] = fingerprint(path, content)
            report.append(f"Kept the {path} that was there.")
    if names:
        record.save(root)
    if not (root / FILENAME).exists():
        report += _write_guides(root, settings)
    save_settings(root, settings, map(unit_of, paths))
    copied = f"{written} files were copied" if written else "nothing needed copying"
    return [*report, f"The course {settings.name} is in {folder}: {copied}."]


def settings_for(root: Path) -> Settings:
    """Those of the course, or those that it starts with."""
    settings = read_settings(root)
    return settings if (root / FILENAME).exists() else replace(settings, units=())


def save_settings(root: Path, settings: Settings, units: Iterable[str]) -> None:
    """Write the settings, with any new units last. With none, the file is left alone."""
    ordered = dict.fromkeys(unit for unit in (*settings.units, *units) if unit)
    settings = replace(settings, units=tuple(ordered))
    if not (root / FILENAME).exists() or settings != read_settings(root):
        write_atomically(root / FILENAME, settings.to_toml().encode())


def _refuse_place(root: Path) -> None:
    if root.exists() and not root.is_dir():
        raise Refused(f"{root} is a file. Name a folder for the course.")
    for place in (root, *root.parents):
        if is_clone(place):
            raise Refused(
                f"{root} is in the kit's own repository, where your answers could be published."
                f" Choose a folder outside it, such as {place.parent / 'my-course'}."
            )
        if place != root and (place / FILENAME).is_file():
            raise Refused(f"{root} is inside the course in {place}. Name that folder, or another.")


def _example(course: str) -> dict[str, bytes]:
    found = (f for f in sorted(_EXAMPLE.rglob("*")) if f.is_file() and f.suffix != ".pyc")
    files = {file.relative_to(_EXAMPLE).as_posix(): file.read_bytes() for file in found}
    for path in notebooks_in(_EXAMPLE):
        draft = Draft.read(_EXAMPLE, path)
        draft.stamp(course)
        files[draft.name] = draft.to_bytes()
    return files


def _write_guides(root: Path, settings: Settings) -> list[str]:
    report = []
    for name, template in ("README.md", "readme.txt"), (".gitignore", "gitignore.txt"):
        text = (TEMPLATES / template).read_text("utf-8").replace("$title", settings.title)
        if not os.path.lexists(root / name):
            write_atomically(root / name, text.encode())
        elif name == ".gitignore":
            report.append(f"Kept your .gitignore. Add to it the lines of {TEMPLATES / template}")
    return report
