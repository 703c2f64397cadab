"""The progress file: which steps the learner has tried and passed."""

import json
import os
import time
from pathlib import Path
from typing import Any

from kit import mode, storage
from kit.course.current import course, course_root, current_course

FORMAT = 1
FILENAME = ".kit-progress.json"
STATUS_WORDS = {"passed": "passed", "failed": "not yet", "unattempted": "not started"}
# A lesson's step only ever moves up this list. An exercise's has the status of its last check.
_RANKS = ("unattempted", "failed", "passed")
# What a step that has not passed may also hold. docs/lessons.md explains each.
_DETAILS = ("tries", "since", "last", "mistake", "advice")
SITTING = 3600  # seconds without a try, after which a learner is taken to have left
_reported: set[str] = set()


class UnreadableProgress(ValueError):
    """A progress file that is damaged, or that a newer kit wrote."""

    def __init__(self, message: str, cause: str = "") -> None:
        super().__init__(message)
        self.cause = cause  # as a clause, for someone other than the learner


def progress_file() -> Path:
    """Where progress is kept: KIT_HOME, else the course's folder, else the user's data folder."""
    root = None if os.environ.get("KIT_HOME") else course_root()
    return (root or storage.personal_folder()) / FILENAME


def read_statuses() -> dict[str, str]:
    """The status of each step that was tried. Raises UnreadableProgress or OSError."""
    file = progress_file()
    steps = _parse(storage.read_if_present(file), file)["steps"]
    return {name: step["status"] for name, step in (_from_before_bundles() | steps).items()}


def _from_before_bundles() -> dict[str, Any]:
    """A release without bundles was no course, so its lessons' ticks went to the data folder."""
    here = current_course()
    if not here.labels:
        return {}
    bundled = {step.name for label in here.labels.values() for step in label.lesson.steps}
    file, others = storage.personal_folder() / FILENAME, here.catalog.steps().keys() - bundled
    steps = _parse(storage.read_if_present(file), file)["steps"] if others else {}
    return {name: step for name, step in steps.items() if name in others}


def steps_in(content: bytes) -> dict[str, dict[str, Any]]:
    """All that a progress file says about each step. Raises UnreadableProgress."""
    return dict(_parse(content, Path(FILENAME))["steps"])


def record(
    step_name: str, status: str, *, is_wrong: bool = True, mistake: str = "", advice: str = ""
) -> None:
    """Remember the outcome of a check, if a learner ran it. Trouble is reported, not raised."""
    if not mode.is_live() or (status == "unattempted" and not _has_points(step_name)):
        return
    if warning := keepsake_warning():
        _report_once(warning)

    def change(content: bytes | None) -> bytes | None:
        data = _parse(content, file)
        moved = _improve(data, step_name, status)
        step = data["steps"][step_name]
        if step["status"] == "failed":
            _replace_details(
                step, _after_a_try(step, mistake, advice) if is_wrong else {"tries": 0}
            )
        elif not moved:
            return None
        elif status == "passed":  # They have moved on from whatever else was failing.
            for other in data["steps"].values():
                other.pop("since", None)
        return _encoded(data)

    try:
        file = progress_file()
        storage.update(file, change)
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
            ours = data["steps"][name]
            is_later = number(step, "last") > number(ours, "last") or "tries" not in ours
            if ours["status"] == step["status"] == "failed" and is_later:
                _replace_details(ours, step)
            ours |= {k: v for k, v in step.items() if k not in ours and k not in _DETAILS}
        return _encoded(data)

    storage.update(file, both)


def keepsake_warning() -> str:
    """What someone must know where their files may not last, or "" anywhere else."""
    if mode.in_browser():
        return (
            "Your work is kept only in this browser. Clearing its data, or closing a private"
            " window, deletes it. At the end of each sitting, press Ctrl+S, run this in a new cell"
            " and click the link: from kit import backup; backup()"
        )
    if not any(name.startswith("BINDER_") for name in os.environ):
        return ""
    return (
        "Binder keeps nothing after you leave, or after about ten idle minutes. The button at the"
        " top right says whether this browser has a copy of your work. For a copy that you can"
        " take anywhere, run this in a new cell and click the link:"
        " from kit import backup; backup()"
    )


def number(step: dict[str, Any], key: str) -> int:
    """A step's count or time, or 0 if it has none that makes sense."""
    value = step.get(key)
    return int(value) if isinstance(value, int | float) and 0 < value < 1e11 else 0


def _after_a_try(step: dict[str, Any], mistake: str, advice: str) -> dict[str, Any]:
    now = int(time.time())
    since = number(step, "since") if now - number(step, "last") <= SITTING else 0
    details = {"tries": number(step, "tries") + 1, "since": since or now, "last": now}
    return details | {k: v for k, v in (("mistake", mistake), ("advice", advice)) if v}


def _replace_details(step: dict[str, Any], details: dict[str, Any]) -> None:
    for key in _DETAILS:
        step.pop(key, None)
    step |= {key: details[key] for key in _DETAILS if key in details}


def _improve(data: dict[str, Any], name: str, status: str) -> bool:
    step = data["steps"].setdefault(name, {"status": "unattempted"})
    is_worse = _RANKS.index(status) < _RANKS.index(step["status"])
    if status == step["status"] or (is_worse and not _has_points(name)):
        return False
    step["status"] = status
    _replace_details(step, {})
    return True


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
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        newer, reason = False, "it does not hold a list of steps"
    if newer:
        raise UnreadableProgress(
            f"Your progress is not being saved: a newer version of the kit wrote {file}."
            " The file was left as it is. Update the kit to use it.",
            "a newer version of the kit wrote it",
        )
    raise UnreadableProgress(
        f"Your progress is not being saved: {file} is damaged ({reason}). It was left as it is."
        " Repair, rename or delete it; running your checks again brings their ticks back.",
        f"it is damaged ({reason})",
    )


def _report_once(message: str) -> None:
    if message not in _reported:
        _reported.add(message)
        print(message)
