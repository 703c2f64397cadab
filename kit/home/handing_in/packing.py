"""Packs an exercise with the files that it needs, and marks what was packed."""

from __future__ import annotations

import json
import os
import tempfile
from pathlib import Path

from kit import mode, storage
from kit.checks.engine.evidence import evidence
from kit.classroom.grading.marking import Marked, Terms, mark_student
from kit.classroom.grading.scheme import Scheme
from kit.classroom.handins.answers import NO_PYTHON
from kit.classroom.handins.files import listing
from kit.classroom.handins.student import HAND_IN_LABEL, HAND_IN_SUFFIX, sole_student
from kit.classroom.zips import zipped_now
from kit.course import record
from kit.course.display import show
from kit.errors import Refused
from kit.home.download import offer_download
from kit.home.handing_in.exercise import public_scheme, this_notebook
from kit.home.handing_in.needed_files import files_named, files_needed_by
from kit.home.handing_in.report import report, report_unmarked, run_but_not_saved
from kit.isolation.enclosure import Limits
from kit.isolation.runner import CannotStart
from kit.source.notebooks import NotANotebook, read_notebook

FORMAT = 1
_MOST_TRIES = 4  # each with the file that the last one missed


def mark_and_pack(notebook: str | os.PathLike[str] | None) -> None:
    try:
        path = Path(notebook).resolve() if notebook else this_notebook()
        saved = path.read_bytes()
        cells = read_notebook(saved)
        scheme = public_scheme(path, cells)
        files = files_needed_by([c.source for c in cells if c.kind == "code"], path.parent)
        for _ in range(_MOST_TRIES):
            content = _packed(path, saved, files)
            marked = _mark(scheme, content)
            missing = [text for flag, text in marked.flags if flag == "missing-file"]
            if not (more := files_named(missing, path.parent) - files):
                break
            files |= more
    except (Refused, NotANotebook, OSError) as error:
        return show(f"Nothing was packed: {error}")
    except CannotStart as error:
        report_unmarked(scheme, str(error), path, cells, sorted(files))
    else:
        for result in (result for each in marked.marks for result in each.results):
            record(result.step, result.status, **evidence(result))
        report(scheme, marked, path, cells, sorted(files))
    name = f"{path.stem}{HAND_IN_SUFFIX}.zip"
    target: Path | None = path.with_name(name)
    try:
        storage.write_atomically(path.with_name(name), content)
    except OSError as error:
        target = None
        show(f"{name} was not saved here ({error.strerror}). Any older one is out of date.")
    label = f"Download {name}, and upload it to your course"
    if run_but_not_saved(scheme, cells):
        label = f"Download {name}, without your unsaved changes"
    offer_download(name, content, label, target)


def _packed(path: Path, saved: bytes, files: set[str]) -> bytes:
    label = json.dumps({"format": FORMAT}).encode()
    others = ((name, (path.parent / name).read_bytes()) for name in sorted(files - {path.name}))
    return zipped_now([(HAND_IN_LABEL, label), (path.name, saved), *others])


def _mark(scheme: Scheme, content: bytes) -> Marked:
    """From the zip itself, so that whatever it lacks is missed here and not in the grading."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "work.zip").write_bytes(content)
        with listing(Path(folder, "work.zip")) as files:
            marked = mark_student(scheme, sole_student(files), Terms(_limits(), film=False))
    for _, text in marked.flags:
        if mode.in_browser() and text.startswith(NO_PYTHON):  # as when the connection is lost
            raise CannotStart(text.removeprefix(f"{NO_PYTHON}: "))
    return marked


def _limits() -> Limits:
    if mode.in_browser():
        return Limits(sandbox=False)
    from kit.isolation.sandbox import bubblewrap_works

    return Limits(sandbox=bubblewrap_works())
