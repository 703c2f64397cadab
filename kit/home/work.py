"""Finds what a student has made: every file in their course, but for the exceptions here."""

from __future__ import annotations

import contextlib
import os
import re
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from kit import scores, storage
from kit.course import bundles
from kit.course.settings import is_clone
from kit.games.bats import achievements_file
from kit.home import archive, folder, releases

# Programs make these again, and nobody has worked in them.
_REMADE = re.compile(
    r"__pycache__|__MACOSX|\.ipynb_checkpoints|\.virtual_documents|\.\w+_cache|\.hypothesis"
    r"|\.DS_Store|Thumbs\.db|desktop\.ini|\.built\.json|\.kit-.*|\..*\.(lock|tmp)"
)
_HAND_IN = re.compile(r".*-hand-in( ?\(\d+\))?\.zip")
_PROJECT = re.compile(
    r"(\.ci|\.github|benchmarks|docs|kit|solutions|tests)(/.*)?|\.gitignore|LICENSE|README\.md"
    r"|config\.sample\.yml|config\.schema\.json|conftest\.py|environment\.yml|hatch_build\.py"
    r"|course\.toml|\.gitattributes|postBuild|pyproject\.toml|run\.py"
)
# The first kit's download link held the whole backup, and was saved with the notebook.
_OLD_LINK = re.compile(rb'(?<=work\.zip\\" href=\\")data:application/zip;base64,[\w+/=]*')


@dataclass
class Work:
    """Files and their times by path, and what was left out by its reason."""

    files: dict[str, bytes] = field(default_factory=dict)
    modified: dict[str, float] = field(default_factory=dict)
    left_out: dict[str, list[str]] = field(default_factory=dict)

    def leave_out(self, path: str, reason: str) -> None:
        printable = path.encode(errors="replace").decode()
        self.left_out.setdefault(reason, []).append(printable)

    def exceptions(self) -> list[str]:
        """A sentence for each reason."""
        return [f"Left out ({why}): {', '.join(paths)}" for why, paths in self.left_out.items()]


def survey(root: Path, room: int) -> Work:
    """The work in `root`. If it is over `room` bytes, the largest files are left out."""
    work, given = Work(), folder.Given(root)
    sizes = {file: os.path.getsize(file) for file in _candidates(root, work) if file.exists()}
    limit = f"a backup holds {room // 1_000_000} MB"
    for file in sorted(sizes, key=lambda file: (file.suffix not in (".ipynb", ".py"), sizes[file])):
        path = file.relative_to(root).as_posix()
        if sizes[file] > room:
            work.leave_out(path, f"too large, as {limit}")
            continue
        try:
            content, modified = file.read_bytes(), file.stat().st_mtime
        except OSError as error:
            work.leave_out(path, f"cannot be read: {error.strerror}")
            continue
        if not given.is_untouched(path, content):
            work.files[path] = _OLD_LINK.sub(b"", content) if file.suffix == ".ipynb" else content
            work.modified[path] = modified
            room -= len(work.files[path])
    return work


def backups_in(root: Path) -> list[Path]:
    """Every backup, wherever in the course it was dropped and whatever it is now called."""
    found: list[Path] = []
    for parent, folders, names in os.walk(root):
        found += filter(archive.is_backup, (Path(parent, name) for name in folders + names))
        folders[:] = [
            name
            for name in folders
            if not (name.startswith(".") or _is_environment(Path(parent, name)))
            and not (is_clone(root) and Path(parent, name) == root / "tests")
        ]
    return sorted(found)


def _candidates(root: Path, work: Work) -> Iterator[Path]:
    in_a_clone = is_clone(root)
    changed = _changed_in_clone(root) if in_a_clone else None
    packed_apart = (
        scores.personal_folder(),
        storage.personal_folder() / achievements_file.FILENAME,
    )

    of_the_course = bundles.bundles_in(root)

    def wanted(entry: Path) -> bool:
        path = entry.relative_to(root).as_posix()
        if _REMADE.fullmatch(entry.name) or entry in packed_apart or entry in of_the_course:
            return False
        if in_a_clone and _PROJECT.fullmatch(path):
            if changed is None:
                work.leave_out(path, "part of the kit, so keep nothing of your own there")
            if path not in (changed or ()):
                return False
        if reason := _reason_to_leave_out(entry):
            work.leave_out(path, reason)
        return not reason

    def unreadable(error: OSError) -> None:
        work.leave_out(os.path.relpath(error.filename, root), f"cannot be read: {error.strerror}")

    for parent, folders, names in os.walk(root, onerror=unreadable):
        folders[:] = [name for name in sorted(folders) if wanted(Path(parent, name))]
        yield from filter(wanted, (Path(parent, name) for name in sorted(names)))


def _reason_to_leave_out(entry: Path) -> str:
    if re.search(r"[\ud800-\udfff\\]", entry.name):
        return "a zip cannot hold the name"
    if entry.name == ".git" or (entry.name[0] == "." and entry.parent == Path.home()):
        return "hidden settings of other programs"
    if os.path.isdir(entry) and entry.is_symlink():
        return "a link to another folder"
    if not (os.path.isfile(entry) or os.path.isdir(entry)):
        return "not a file that can be read"
    if _is_environment(entry):
        return "installed packages"
    if _HAND_IN.fullmatch(entry.name) or archive.is_backup(entry):
        return "backups and hand-ins"
    if entry.suffix.lower() == ".zip" and releases.is_release(entry):
        return "your instructor's releases"
    if (shared := os.environ.get("KIT_SCORES")) and entry == Path(shared).expanduser().absolute():
        return "the class's high scores"
    return ""


def _is_environment(entry: Path) -> bool:
    return any(os.path.exists(entry / sign) for sign in ("pyvenv.cfg", "conda-meta"))


def _changed_in_clone(root: Path) -> set[str] | None:
    """What git has not seen as it now is, with the folders above. None if git cannot say."""
    if (root / ".git").exists():
        command = ["git", "ls-files", "-z", "--modified", "--others", "-x__pycache__", "-x.venv*"]
        with contextlib.suppress(OSError, subprocess.CalledProcessError):
            listed = subprocess.run(command, cwd=root, capture_output=True, check=True).stdout
            paths = [Path(os.fsdecode(name)) for name in listed.split(b"\0") if name]
            return {each.as_posix() for path in paths for each in (path, *path.parents)}
    return None
