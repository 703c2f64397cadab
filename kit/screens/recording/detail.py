"""What the viewer says about one moment: its variables, a line of source, and a picked shape."""

from __future__ import annotations

import math
import os
from collections.abc import Container
from typing import Any

from kit.screens.recording import variables
from kit.screens.recording.model import Place, Recording
from kit.screens.recording.outlines import bounds, traced_shapes
from kit.source.ownership import is_cell
from kit.wording import counted

_LINES_AROUND = 5
_LINES_AROUND_A_STEP = 40
_LONGEST_LINE = 200


def describe(
    recording: Recording, index: int, toggled: Container[variables.Trail], picked: int | None
) -> dict[str, Any]:
    """Everything beside the picture of moment `index`. `picked` is a shape's serial number."""
    moments = recording.moments
    moment = moments[index]
    read = (each for each in range(index, -1, -1) if moments[each].scopes)
    latest, earlier = next(read, None), next(read, None)
    detail: dict[str, Any] = {"printed": moment.printed, "rows": [], "remark": ""}
    if latest is not None:
        before = moments[earlier] if earlier is not None and latest == index else None
        detail["rows"] = variables.rows(moments[latest], before, toggled)
    if latest is None:
        detail["remark"] = "Your variables were not read at this frame."
    elif latest == index - 1 == len(moments) - 2:
        detail["remark"] = "The game has ended. These were its last values."
    elif latest != index:
        gap = counted(index - latest, "frame")
        detail["remark"] = f"These were last read {gap} before this one."

    failure = recording.failure if index == len(moments) - 1 else None
    if picked is not None:
        return detail | _picked(recording, index, picked)
    if failure:
        detail["code"] = _code(recording, failure.place, failure.message) | {"kind": "error"}
        lines = [text for number, text in detail["code"]["lines"] if number == detail["code"]["at"]]
        detail["code"]["values"] = variables.values_in("".join(lines), moment)
    elif place := moment.place or (latest is not None and moments[latest].place):
        where = f"{'At' if moment.place else 'Last seen at'} {_where(place)}"
        detail["code"] = _code(recording, place, where)
    return detail


def _where(place: Place) -> str:
    inside = "" if place.function == "<module>" else f", in {place.function}"
    file = "" if is_cell(place.file) else f" of {os.path.basename(place.file)}"
    return f"line {place.line}{file}{inside}"


def _code(recording: Recording, place: Place | None, caption: str) -> dict[str, Any]:
    if place is None:
        return {"caption": caption, "lines": [], "at": 0}
    lines = recording.sources.get(place.file, "").removesuffix("\n").split("\n")
    around = _LINES_AROUND if recording.width else _LINES_AROUND_A_STEP
    numbers = range(max(1, place.line - around), min(len(lines), place.line + around) + 1)
    shown = [lines[number - 1].expandtabs(4) for number in numbers]
    indent = min((len(text) - len(text.lstrip()) for text in shown if text.strip()), default=0)
    cut = [text[indent : indent + _LONGEST_LINE] for text in shown]
    numbered = list(zip(numbers, cut, strict=True)) if any(cut) else []
    return {"caption": caption, "lines": numbered, "at": place.line}


def _picked(recording: Recording, index: int, serial: int) -> dict[str, Any]:
    moment = recording.moments[index]
    found = next((each for each in traced_shapes(moment) if each[0][0] == serial), None)
    if found is None:
        words = "The shape that you picked is not in this frame."
        return {"code": _code(recording, None, words) | {"kind": "shape"}}
    (_, moved, file, line, function), mark = found
    name = variables.name_of_shape(moment, serial) or "This shape"
    place = Place(file, line, function) if file else None
    by = f"at {_where(place)}" if place else "by the kit's code"
    words = f"{name} was last moved {by}." if moved else f"{name} has not moved. It was drawn {by}."
    box = bounds(mark)
    return {
        "code": _code(recording, place, words) | {"kind": "shape"},
        "box": box if box and math.isfinite(sum(box)) else None,
    }
