"""Brings the kit's corrections to the files that a private course copied and has not changed."""

from __future__ import annotations

import contextlib
import re
from pathlib import Path

from kit.authoring.copies import RECORD, Originals, Record, find_clone, fingerprint, version_of
from kit.authoring.editing import free_path, set_aside
from kit.authoring.names import called, unit_of
from kit.authoring.new_course import save_settings, settings_for
from kit.errors import Refused
from kit.storage import read_if_present, write_atomically

FOLDER = "upgrade"


def upgrade(root: Path, given: Path | None) -> list[str]:
    """Gives the lines of a report."""
    record, settings = Record.read(root), settings_for(root)
    if not record.files:
        return [f"This course has no {RECORD}, so it holds none of the kit's units to upgrade."]
    clone = find_clone(given)
    if version_of(clone).release < tuple(map(int, re.findall(r"\d+", settings.kit_version)[:3])):
        raise Refused(
            f"Kit {settings.kit_version} built this course, and the clone in {clone} is of the"
            f" older {version_of(clone)}. Run `git pull` there first."
        )
    originals = Originals(clone, settings.name)
    notebooks = _notebooks(root, record, originals)
    # Also those that only a deleted or renamed notebook came with: they may still be in use.
    known = {p: c for p, c in originals.files(originals.drafts).items() if p in record.files}
    report = [
        _renew(root, record, path, content)
        for path, content in sorted((known | originals.files(notebooks)).items())
    ]
    report += [_retire(root, record, p) for p in sorted(record.files) if not originals.has(p)]
    record.save(root)
    save_settings(root, settings, map(unit_of, notebooks))
    lines = [line for line in report if line] or [f"Nothing is new in kit {version_of(clone)}."]
    if any(file.is_file() for file in (root / FOLDER).rglob("*")):
        lines.append(f"Take what you want from {FOLDER}/, and then delete it. No build reads it.")
    return lines


def _notebooks(root: Path, record: Record, originals: Originals) -> list[str]:
    """The kit's notebooks that the course still has, and the new ones of its units."""
    copied = {path.removeprefix("solutions/") for path in record.files if path.endswith(".ipynb")}
    deleted = {path for path in copied if not (root / "solutions" / path).exists()}
    wanted = set(copied)
    for name in record.chosen:
        with contextlib.suppress(Refused):  # The course, or the kit, has none of that unit left.
            called(name, copied - deleted)
            wanted.update(called(name, originals.drafts))
    wanted = (wanted - deleted) & originals.drafts.keys()
    return sorted((wanted | originals.needed_by(wanted).keys()) - deleted)


def _renew(root: Path, record: Record, path: str, content: bytes) -> str:
    old, new = record.files.get(path), fingerprint(path, content)
    present = read_if_present(root / path)
    yours = None if present is None else fingerprint(path, present)
    record.files[path] = new
    if new in (old, yours):
        return ""
    if yours == old:
        write_atomically(root / path, content)
        return f"{'Updated' if old else 'Added'} {path}"
    if yours is None:
        return f"Left out {path}, which you deleted."
    aside = free_path(root / FOLDER / path)
    write_atomically(aside, content)
    return f"Kept your {path}. The kit's new one is {aside.relative_to(root).as_posix()}"


def _retire(root: Path, record: Record, path: str) -> str:
    """Left in place, a file that the kit has renamed would define its steps a second time."""
    old, present = record.files.pop(path), read_if_present(root / path)
    if present is None:
        return ""
    if fingerprint(path, present) != old:
        return f"Kept your {path}, which the kit no longer has."
    set_aside(root / path, root / FOLDER / "removed" / path)
    return f"Moved {path}, which the kit no longer has, to {FOLDER}/removed/"
