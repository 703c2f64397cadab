"""A moment's variables as the viewer lists, plots and quotes them."""

from __future__ import annotations

import math
import re
from collections.abc import Container, Iterator, Sequence
from typing import Any

from kit.screens.recording.brief import brief
from kit.screens.recording.model import Moment, Scope, Value
from kit.screens.recording.values import label

# A scope's key, a variable's name, and then the names of parts within parts.
Trail = tuple[str, ...]
MOST_ROWS = 250
_ABSENT = label("absent")
_STRING_OR_COMMENT = re.compile(r"""'[^']*'|"[^"]*"|#.*""")
_DOTTED_NAME = re.compile(r"(?<![\w.])[^\W\d]\w*(?:\.[^\W\d]\w*)*(?![\w.]|=[^=])")


def keyed_scopes(moment: Moment) -> dict[str, Scope]:
    """Each scope, by a key that stands for the same call in other moments. "" is the globals."""
    keyed: dict[str, Scope] = {}
    for scope in reversed(moment.scopes):
        key = scope.place.function if scope.place else ""
        while key in keyed:  # a function that has called itself
            key += "'"
        keyed[key] = scope
    return dict(reversed(keyed.items()))


def _parts(value: Value) -> dict[str, Value]:
    if not isinstance(value, tuple):
        return {}
    _, names, parts, length, _ = value
    if length is None:
        return dict(zip(names, parts, strict=False))
    return {f"[{names[index] if names else index}]": part for index, part in enumerate(parts)}


def _variables(scope: Scope | None) -> dict[str, Value]:
    return dict(zip(scope.names, scope.values, strict=True)) if scope else {}


def _find(moment: Moment, trail: Trail) -> Value:
    value = _variables(keyed_scopes(moment).get(trail[0])).get(trail[1], _ABSENT)
    for name in trail[2:]:
        value = _parts(value).get(name, _ABSENT)
    return value


def written(trail: Trail) -> str:
    """A variable or a part of one, as in `pipes[0].top.x`."""
    return trail[1] + "".join(name if name[:1] == "[" else f".{name}" for name in trail[2:])


def rows(moment: Moment, before: Moment | None, toggled: Container[Trail]) -> list[dict[str, Any]]:
    """A heading for each scope, and a row for each variable and each part of those that are open.

    An object starts open, and anything else closed. `toggled` are the other way round.
    """
    earlier = keyed_scopes(before) if before else {}
    found: list[dict[str, Any]] = []
    for key, scope in keyed_scopes(moment).items():
        if scope.names:
            heading = f"In {scope.place.function}" if scope.place else "Global variables"
            found.append({"trail": [key], "heading": heading})
            # Plain values first, so that an open object does not push them out of sight.
            now = dict(sorted(_variables(scope).items(), key=lambda item: type(item[1]) is tuple))
            was = _variables(earlier[key]) if key in earlier else now
            found += _rows((key,), now, was, toggled)
    return found[:MOST_ROWS]


def _rows(
    above: Trail, now: dict[str, Value], before: dict[str, Value], toggled: Container[Trail]
) -> Iterator[dict[str, Any]]:
    for name, value in now.items():
        trail, was, parts = (*above, name), before.get(name, _ABSENT), _parts(value)
        row: dict[str, Any] = {"trail": trail, "name": name, "text": brief(value)}
        if isinstance(value, int | float):
            row["number"] = True
        if repr(was) != repr(value):  # not ==, for which 1 is True and nan is not nan
            row["changed"] = True
            if not parts and was is not _ABSENT:
                row["was"] = brief(was, 30)
        if not (parts and isinstance(value, tuple)):
            yield row
            continue
        kind, _, _, length, serial = value
        is_object = length is None and serial is None
        row["open"] = (is_object and len(above) == 1) != (trail in toggled)
        if row["open"] and serial is None:
            row["text"] = kind if length is None else f"{kind} of {length:,}"
            if length and length > len(parts):
                row["text"] += f", the first {len(parts)}"
        yield row
        if row["open"]:
            yield from _rows(trail, parts, _parts(was), toggled)


def series(moments: Sequence[Moment], trail: Trail) -> list[float | None]:
    """A number in each moment, or None where it has no finite value."""
    values = (_find(moment, trail) for moment in moments)
    return [
        float(f"{value:.6g}") if isinstance(value, int | float) and math.isfinite(value) else None
        for value in values
    ]


def name_of_shape(moment: Moment, serial: int) -> str | None:
    """The shortest way to a shape from the variables, with its kind."""
    level = [
        ((key, name), value)
        for key, scope in keyed_scopes(moment).items()
        for name, value in _variables(scope).items()
    ]
    waiting: list[tuple[Trail, Value]] = list(level)
    for trail, value in waiting:
        if isinstance(value, tuple) and value[4] == serial:
            return f"{written(trail)} ({value[0]})"
        waiting += [((*trail, name), part) for name, part in _parts(value).items()]
    return None


def values_in(line: str, moment: Moment) -> list[tuple[str, str]]:
    """The variables and attributes that a line of the innermost scope names, with their values."""
    scopes = keyed_scopes(moment)
    innermost = next(iter(scopes), "")
    found: dict[str, str] = {}
    for dotted in _DOTTED_NAME.findall(_STRING_OR_COMMENT.sub("", line)):
        names = dotted.split(".")
        key = innermost if names[0] in _variables(scopes.get(innermost)) else ""
        while names and (value := _find(moment, (key, *names))) is _ABSENT:
            names.pop()
        if names:
            # In a function, the name may be a local's that has no value yet.
            outside = "global " if not key and innermost != "<module>" else ""
            found[outside + ".".join(names)] = brief(value, 38)
    return list(found.items())
