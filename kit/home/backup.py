"""backup() and restore(): a student's work in one zip, to take to another computer."""

from __future__ import annotations

import contextlib
import os
import time
from pathlib import Path

from kit import storage
from kit.course.current import course_root
from kit.errors import Refused
from kit.home import archive
from kit.home.archive import NAME
from kit.home.download import offer_download
from kit.home.folder import create_beside
from kit.home.open_notebooks import open_notebooks, reopening
from kit.home.packing import History, pack
from kit.home.unpacking import Unpacking
from kit.home.work import backups_in

ROOM = 200_000_000


def backup() -> None:
    """Pack all that you have made, with your progress and scores, and offer to download it."""
    root = _root()
    packed, exceptions = pack(root, time.time(), ROOM)
    content, history = packed.zipped(), History(root)
    # Not NAME.zip, which may be the one that they have uploaded to restore.
    file, trouble = root / f"{NAME}-latest.zip", []
    try:
        _keep_if_uploaded(file, history)
        storage.write_atomically(file, content)
    except OSError as error:
        trouble = [
            f"No copy could be written here ({error.strerror}), and Ctrl+S may be failing too."
            " For a notebook with unsaved changes, also choose File > Download."
        ]
    for path, version in packed.work.items():
        history.add(path, version)
    history.note(History.MADE, packed)
    history.save()
    offer_download(f"{NAME}.zip", content, "Download my work", None if trouble else file)
    summary = (
        f"Packed {len(packed.work)} of your files, with your progress, high scores and"
        " achievements.\nEach notebook is as it was last saved."
        "\nIf you have changed one since, press Ctrl+S in it and run this again."
    )
    print(summary, *trouble, *exceptions, sep="\n")


def restore(path: str | os.PathLike[str] | None = None) -> None:
    """Bring back a backup that you have uploaded. Nothing that you have done here is lost."""
    root = _root()
    try:
        source = Path(path).expanduser() if path else _newest(root)
        done = Unpacking(root, archive.read(source), open_notebooks(root)).run()
    except (Refused, OSError) as error:
        return print(error)
    print(*done.report(source.name), *reopening(done.written), sep="\n")


def _root() -> Path:
    return course_root() or Path.cwd()


def _keep_if_uploaded(file: Path, history: History) -> None:
    """A backup from elsewhere may have the name that the new one is about to take."""
    with contextlib.suppress(Refused):
        there = archive.read(file, only_label=True)
        if there.modified and not history.knows(there, History.MADE, History.RESTORED):
            create_beside(file, "uploaded", file.read_bytes())


def _newest(root: Path) -> Path:
    """By when each was made, not uploaded. One from elsewhere goes first, until it is restored."""
    labels, history, found = {}, History(root), backups_in(root)
    for path in found:
        try:
            labels[path] = archive.read(path, only_label=True)
        except Refused as error:
            if len(found) == 1:
                raise
            print(error)
    if not labels:
        raise Refused(
            f"Drag {NAME}.zip into the file browser on the left, and then run this again."
        )
    by_age = sorted(labels, key=lambda path: -labels[path].made)
    upload = next((p for p in by_age if not history.knows(labels[p], History.MADE)), by_age[0])
    chosen = by_age[0] if history.knows(labels[upload], History.RESTORED) else upload
    if others := [p.name for p in by_age if p != chosen and labels[p].made < labels[chosen].made]:
        print(f"Not used, as older than {chosen.name}: {', '.join(others)}")
    return chosen
