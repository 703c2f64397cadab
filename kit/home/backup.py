"""backup() and restore(): a student's work in one zip, for a server that keeps nothing."""

from __future__ import annotations

import base64
import io
import json
import os
import zipfile
from collections.abc import Iterator
from pathlib import Path

from kit import storage
from kit.authoring import build
from kit.classroom.handins.files import LARGEST_FILE, listing
from kit.course import progress_file
from kit.course.display import show
from kit.errors import Refused
from kit.home.folder import create_beside, originals

FORMAT = 1
NAME = "my-arcade-work"
LARGEST_LINK = 20_000_000
_LABEL, _PROGRESS = "kit-backup.json", "kit-progress.json"
_KINDS = (".ipynb", ".py", ".csv", ".yml", ".txt", ".png", ".gif", ".jpg")


def backup() -> None:
    """Pack your notebooks, saved classes and progress into one file, and offer to download it."""
    root, buffer = _root(), io.BytesIO()
    try:
        work = dict(_work_in(root))
        with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr(_LABEL, json.dumps({"format": FORMAT}))
            if progress := storage.read_if_present(progress_file.progress_file()):
                archive.writestr(_PROGRESS, progress)
            for path, content in work.items():
                archive.writestr(f"work/{path}", content)
        # Not NAME.zip, which may be the one that they have uploaded to restore.
        storage.write_atomically(root / f"{NAME}-latest.zip", buffer.getvalue())
    except OSError as error:
        return show(f"The backup could not be made: {error}")
    text = (
        f"Packed {len(work)} of your files, and your progress, into {NAME}-latest.zip. It holds "
        "each notebook as it was last saved, so press Ctrl+S in any that you have changed and run "
        "this again."
    )
    html = f"<p>{text} Right-click it in the file browser, and choose Download.</p>"
    if buffer.tell() <= LARGEST_LINK:
        address = f"data:application/zip;base64,{base64.b64encode(buffer.getvalue()).decode()}"
        link = f'<a download="{NAME}.zip" href="{address}"><strong>Download my work</strong></a>'
        html = f"<p>{link}</p><p>{text}</p>"
    show(text, html=html)


def restore(path: str | os.PathLike[str] | None = None) -> None:
    """Bring back a backup that you have uploaded. Nothing that you have done here is lost."""
    root = _root()
    try:
        source = Path(path).expanduser() if path else _newest_upload(root)
        work, progress = _read(source)
        restored = [name for name, content in work.items() if _put(root, name, content)]
        if progress:
            progress_file.merge(progress)
    except (Refused, OSError, progress_file.UnreadableProgress) as error:
        return show(str(error))
    show(
        f"Restored {len(restored)} files, and your progress, from {source.name}.\n"
        "If one of those notebooks is open, choose File > Reload Notebook from Disk in it."
    )


def _root() -> Path:
    return progress_file.course_root() or Path.cwd()


def _work_in(root: Path) -> Iterator[tuple[str, bytes]]:
    """What the student has made or changed. In a clone, the kit's own code is not that."""
    in_a_clone = (root / "solutions").is_dir() and (root / "kit").is_dir()
    for parent, folders, names in os.walk(root):
        top = Path(parent) == root
        folders[:] = [
            name
            for name in folders
            if not name.startswith((".", "__", NAME))
            and not Path(parent, name, "pyvenv.cfg").exists()
            and (name in build.FOLDERS or not (top and in_a_clone))
        ]
        for file in (Path(parent, name) for name in sorted(names) if name[0] != "."):
            own = file.suffix == ".ipynb" or file.name.startswith("my_") or not (top and in_a_clone)
            if own and file.suffix in _KINDS and file.is_file():
                path = file.relative_to(root).as_posix()
                if file.stat().st_size > LARGEST_FILE:
                    print(f"{path} is left out, as it is over {LARGEST_FILE // 1_000_000} MB.")
                elif not _is_untouched(path, content := file.read_bytes()):
                    yield path, content


def _is_untouched(path: str, content: bytes) -> bool:
    return path in originals() and build.same_text(path, content, originals()[path])


def _newest_upload(root: Path) -> Path:
    places = {root, *(root / name for name in build.FOLDERS), Path.cwd(), *root.glob("notebooks/*")}
    found = [path for place in places for path in place.glob(f"{NAME}*")]
    uploads = [path for path in found if path.name != f"{NAME}-latest.zip"] or found
    if not uploads:
        raise Refused(
            f"Drag {NAME}.zip into the file browser on the left, and then run this again."
        )
    return max(uploads, key=lambda path: path.stat().st_mtime)


def _read(source: Path) -> tuple[dict[str, bytes], bytes | None]:
    """All of it, before anything is written. Safari unzips a download, so a folder will do."""
    with listing(source) as files:
        label = next((file for file in files if file.name == _LABEL), None)
        try:
            version = int(json.loads(label.read())["format"]) if label else None
        except (ValueError, KeyError, TypeError):
            version = None
        if label is None or version is None:
            raise Refused(f"{source.name} was not made by backup().")
        if version > FORMAT:
            raise Refused(f"{source.name} is from a newer kit. Update the kit to restore it.")
        inside = {"/".join(file.parts[len(label.parts) - 1 :]): file for file in files if file.name}
        work = {name[5:]: file.read() for name, file in inside.items() if name.startswith("work/")}
        return work, inside[_PROGRESS].read() if _PROGRESS in inside else None


def _put(root: Path, path: str, content: bytes) -> bool:
    if not (root / path).resolve().is_relative_to(root.resolve()):
        raise Refused(f"{path} would be written outside the course.")
    present = storage.read_if_present(root / path)
    if present is not None and build.same_text(path, present, content):
        return False
    if present is not None and not _is_untouched(path, present):
        kept = create_beside(root / path, "before restore", present)
        print(f"The {path} that was here is now {kept.name}.")
    storage.write_atomically(root / path, content)
    return True
