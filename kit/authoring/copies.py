"""What a private course copies from a clone of the kit, and its record of that."""

from __future__ import annotations

import contextlib
import hashlib
import json
import posixpath
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from packaging.version import Version

import kit
from kit.authoring.editing import Draft, notebooks_in
from kit.authoring.materials import checks_of, with_own_imports
from kit.authoring.names import unit_of
from kit.course.settings import is_clone, series
from kit.errors import Refused
from kit.storage import read_if_present, write_atomically

RECORD = "copied.txt"
_HEADER = "# What this course copied from the kit. `kit upgrade` reads it to tell what you changed."
_CHOSEN = "chosen"
_START = "notebooks/start_here.ipynb"


@dataclass
class Record:
    """The names that were asked for, and the fingerprint of the kit's version of each file."""

    chosen: set[str] = field(default_factory=set)
    files: dict[str, str] = field(default_factory=dict)

    @classmethod
    def read(cls, root: Path) -> Record:
        record = cls()
        text = (read_if_present(root / RECORD) or b"").decode("utf-8-sig", "replace")
        for number, line in enumerate(map(str.strip, text.splitlines()), 1):
            first, _, rest = line.partition(" ")
            if first == _CHOSEN and rest:
                record.chosen.add(rest)
            elif re.fullmatch(r"[0-9a-f]{16} (solutions|checks)(/[^./\\][^/\\]*)+", line):
                record.files[rest] = first
            elif line and not line.startswith("#"):
                raise Refused(
                    f"{root / RECORD}, line {number}, is not a fingerprint and a path: {line}\n"
                    "If a merge left it there, keep the lines from the newer kit."
                )
        return record

    def save(self, root: Path) -> None:
        lines = [_HEADER, *(f"{_CHOSEN} {name}" for name in sorted(self.chosen))]
        lines += [f"{digest} {path}" for path, digest in sorted(self.files.items())]
        write_atomically(root / RECORD, "".join(f"{line}\n" for line in lines).encode())


def fingerprint(path: str, content: bytes) -> str:
    """Running a notebook does not change this, nor do line endings. Changing its points does."""
    if path.endswith(".ipynb"):
        with contextlib.suppress(ValueError, KeyError, TypeError, AttributeError):
            cells = [
                [cell["cell_type"], "".join(cell["source"]), cell.get("attachments") or None]
                + [cell["metadata"].get(key) or None for key in ("kit", "nbgrader", "tags")]
                for cell in json.loads(content)["cells"]
                if cell["source"]  # Shift+Enter in the last cell adds an empty one.
            ]
            content = json.dumps(cells, sort_keys=True).encode()
    return hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest()[:16]


def find_clone(given: Path | None) -> Path:
    """The clone that was named, or that you are in, or that the kit runs from."""
    start = (given or Path()).resolve()
    places = [start, *start.parents, *([] if given else [Path(kit.__file__).parents[1]])]
    clone = next(filter(is_clone, places), None)
    if clone is None:
        problem = (
            f"{given} is not a clone of the kit: it needs solutions/ and kit/."
            if given
            else "The units come from a clone of the kit, as the installed kit has no answers."
        )
        raise Refused(
            f"{problem}\nRun `git clone` on the repository that you installed the kit from,"
            " and then this command again with --from THE-CLONE'S-FOLDER."
        )
    if series(str(version_of(clone))) != series(kit.__version__):
        raise Refused(
            f"The clone in {clone} is of kit {version_of(clone)}, but this is kit"
            f" {kit.__version__}. Run `git pull` there, and then `pip install .`"
        )
    return clone


def version_of(clone: Path) -> Version:
    text = (clone / "kit" / "__init__.py").read_text("utf-8")
    found = re.search(r'(?m)^__version__ = "(\d+(?:\.\d+)+)', text)
    if not found:
        raise Refused(f"{clone / 'kit' / '__init__.py'} does not give the kit's version.")
    return Version(found[1])


class Originals:
    """A clone's units, as a course of this name has them."""

    def __init__(self, clone: Path, course: str) -> None:
        self.clone = clone
        self.drafts = {path: Draft.read(clone, path) for path in notebooks_in(clone)}
        self.checks = checks_of(clone)
        for draft in self.drafts.values():
            draft.stamp(course)
            for index, cell in enumerate(draft.cells):
                if cell.kind == "code":
                    draft.set_text(index, with_own_imports(cell.source))

    def needed_by(self, paths: Iterable[str]) -> dict[str, str]:
        """The further notebooks that these cannot do without, each with the reason."""
        homes = {step: path for path, draft in self.drafts.items() for step in draft.questions()}
        waiting, needed = list(paths), {}
        for path in waiting:
            loads = (s.loaded_step for cell in self.drafts[path].cells for s in cell.statements)
            wanted = {homes[step]: f"{path} loads {step}" for step in loads if step in homes}
            if path.startswith("notebooks/flappy/") and _START in self.drafts:
                wanted[_START] = "it leads into flappy"
            for other in sorted(wanted.keys() - set(waiting)):
                needed[other] = wanted[other]
                waiting.append(other)
        return needed

    def files(self, paths: Iterable[str]) -> dict[str, bytes]:
        """These notebooks with their pictures, data and units' checks, by path in the course."""
        files, units = {}, set()
        for path in paths:
            draft = self.drafts[path]
            files[draft.name] = draft.to_bytes()
            files |= {name: (self.clone / name).read_bytes() for name in self._beside(draft)}
            units |= {unit_of(path), *(step.partition(".")[0] for step in draft.questions())}
        checks = {path: text for path, text in self.checks.items() if path.split("/")[0] in units}
        return files | {f"checks/{path}": text.encode() for path, text in checks.items()}

    def has(self, path: str) -> bool:
        """Whether the kit still has this file of a course."""
        return path.removeprefix("checks/") in self.checks or (self.clone / path).is_file()

    def _beside(self, draft: Draft) -> set[str]:
        folder, text = posixpath.dirname(draft.name), "\n".join(c.source for c in draft.cells)
        names = {link for cell in draft.cells for link in cell.pictures()}
        for file in (self.clone / folder).rglob("*"):
            name = file.relative_to(self.clone / folder).as_posix()
            if file.is_file() and file.suffix != ".ipynb" and name in text:
                names.add(name)
        return {posixpath.normpath(posixpath.join(folder, name)) for name in names}
