"""The progress file: which steps the learner has tried and passed."""

import json
import os
from pathlib import Path
from typing import Any

from kit import mode, storage
from kit.course.current import course, course_root

FORMAT = 1
FILENAME = ".kit-progress.json"
# A lesson's step only ever moves up this list. An exercise's has the status of its last check.
_RANKS = ("unattempted", "failed", "passed")
_reported: set[str] = set()


class UnreadableProgress(ValueError):
    """A progress file that is damaged, or that a newer kit wrote."""


def progress_file() -> Path:
    """Where progress is kept: KIT_HOME, else the course's folder, else the user's data folder."""
    root = None if os.environ.get("KIT_HOME") else course_root()
    return (root or storage.personal_folder()) / FILENAME


def read_statuses() -> dict[str, str]:
    """The status of each step that was tried. Raises UnreadableProgress or OSError."""
    file = progress_file()
    steps = _parse(storage.read_if_present(file), file)["steps"]
    return {name: step["status"] for name, step in steps.items()}


def record(step_name: str, status: str) -> None:
    """Remember the outcome of a check, if a learner ran it. Trouble is reported, not raised."""
    if not mode.is_live() or (status == "unattempted" and not _has_points(step_name)):
        return
    if warning := keepsake_warning():
        _report_once(warning)
    try:
        file = progress_file()
        storage.update(file, lambda content: _improve(_parse(content, file), step_name, status))
    except UnreadableProgress as error:
        _report_once(str(error))
    except OSError as error:
        _report_once(
            f"Your progress is not being saved ({error.strerror or 'the file is locked'})."
            " Checks still work. To save it, copy the course to a folder of your own."
        )


def merge(content: bytes) -> None:
    """Take in the progress from a backup. No pass in a lesson is lost, on either side."""
    file, theirs = progress_file(), _parse(content, Path("The backup's progress"))["steps"]

    def both(present: bytes | None) -> bytes:
        data = _parse(present, file)
        for name, step in theirs.items():
            statuses = [step["status"], data["steps"].get(name, step)["status"]]
            # Either version of an exercise may be the one that is kept, so claim only what both do.
            _improve(
                data, name, min(statuses, key=_RANKS.index) if _has_points(name) else statuses[0]
            )
        return _encoded(data)

    storage.update(file, both)


def keepsake_warning() -> str:
    """What someone must know on a server that keeps no files, or "" anywhere else."""
    if not any(name.startswith("BINDER_") for name in os.environ):
        return ""
    return (
        "Binder keeps nothing after you leave, or after about ten idle minutes. The button at the"
        " top right says whether this browser has a copy of your work. For a copy that you can"
        " take anywhere, run this in a new cell and click the link:"
        " from kit import backup; backup()"
    )


def _improve(data: dict[str, Any], name: str, status: str) -> bytes | None:
    step = data["steps"].setdefault(name, {"status": "unattempted"})
    is_worse = _RANKS.index(status) < _RANKS.index(step["status"])
    if status == step["status"] or (is_worse and not _has_points(name)):
        return None
    step["status"] = status
    return _encoded(data)


def _has_points(name: str) -> bool:
    found = course().steps().get(name)
    return found is not None and found[0].is_exercise


def _encoded(data: dict[str, Any]) -> bytes:
    return (json.dumps(data, indent=1, sort_keys=True) + "\n").encode()


def _parse(content: bytes | None, file: Path) -> dict[str, Any]:
    if not (content and content.strip()):
        return {"format": FORMAT, "steps": {}}
    try:
        data: dict[str, Any] = json.loads(content)
        if newer := data["format"] > FORMAT:
            reason = ""
        elif data["format"] != FORMAT:
            reason = f"there is no format {data['format']}"
        else:
            odd = [name for name, step in data["steps"].items() if step["status"] not in _RANKS]
            if not odd:
                return data
            reason = f'"{odd[0]}" has an unknown status'
    except json.JSONDecodeError as error:
        newer, reason = False, f"line {error.lineno} is not valid JSON"
    except (ValueError, KeyError, TypeError, AttributeError):
        newer, reason = False, "it does not hold a list of steps"
    if newer:
        raise UnreadableProgress(
            f"Your progress is not being saved: a newer version of the kit wrote {file}."
            " The file was left as it is. Update the kit to use it."
        )
    raise UnreadableProgress(
        f"Your progress is not being saved: {file} is damaged ({reason}). It was left as it is."
        " Repair, rename or delete it; running your checks again brings their ticks back."
    )


def _report_once(message: str) -> None:
    if message not in _reported:
        _reported.add(message)
        print(message)
