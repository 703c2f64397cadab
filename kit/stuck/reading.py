"""Reads the outcomes of checks from one progress file or one saved notebook."""

from __future__ import annotations

import ast
import html
import json
import re
from collections.abc import Iterator
from typing import Any

from kit.classroom.handins.files import File
from kit.course.progress_file import FILENAME, UnreadableProgress, number, steps_in
from kit.errors import Refused
from kit.home import archive
from kit.source.magics import parse, to_python
from kit.source.notebooks import NotANotebook, read_notebook
from kit.stuck.findings import Finding, Reading, State, state_of
from kit.text import NotText, decode

MOST_STEPS = 1000
_PROGRESS = (FILENAME, archive.PROGRESS)
_NOTEBOOK = re.compile(r"\.ipynb(\.json|\.txt)?$", re.IGNORECASE)
# A checklist without metadata, as the first release saved it.
_SUMMARIES: dict[str, State] = {
    "passed": "passed",
    "not yet": "stuck",
    "could not be checked": "stuck",
    "good so far": "going",
    "not started": "new",
}
_SUMMARY = re.compile(rf"(?!Your answer: could).*?: ({'|'.join(_SUMMARIES)})[.,]")
_ADVICE = re.compile(r'<div style="margin-top: 4px; white-space: pre-wrap">([^<]*)</div>')


def may_hold_checks(name: str) -> bool:
    return name in _PROGRESS or bool(_NOTEBOOK.search(name))


def read(file: File, place: str) -> Reading:
    """Whatever is wrong with the file becomes the reading's `problem`."""
    is_progress = file.name in _PROGRESS
    try:
        content = file.read()
        if not content.strip():
            raise Refused("it is empty")
        steps = _in_progress(content) if is_progress else _in_notebook(decode(content).text)
        if len(steps) > MOST_STEPS:
            raise Refused(f"it names over {MOST_STEPS:,} steps")
    except UnreadableProgress as error:
        return Reading(place, {}, is_progress, error.cause)
    except (Refused, NotANotebook, NotText) as error:
        return Reading(place, {}, is_progress, str(error))
    return Reading(place, steps, is_progress, order=(file.modified,))


def _in_progress(content: bytes) -> dict[str, Finding]:
    return {
        name: _finding(step, step.get("tries") != 0) for name, step in steps_in(content).items()
    }


def _finding(facts: dict[str, Any], is_wrong: bool) -> Finding:
    state = state_of(facts["status"], is_wrong)
    if state != "stuck":  # An older kit changes the status and leaves the rest.
        return Finding(state)
    mistake, advice = (facts.get(key) for key in ("mistake", "advice"))
    return Finding(
        state,
        mistake if isinstance(mistake, str) else "",
        advice if isinstance(advice, str) else "",
        *(number(facts, key) for key in ("tries", "since", "last")),
    )


def _in_notebook(text: str) -> dict[str, Finding]:
    cells = read_notebook(text)
    try:
        saved = zip(cells, json.loads(text).get("cells", []), strict=False)
        # A step that is checked in two cells has the outcome of the one that ran last.
        in_order = sorted(saved, key=lambda pair: number(pair[1], "execution_count"))
        return {
            step: finding
            for cell, raw in in_order
            for step, finding in _in_cell(cell.source, raw.get("outputs") or [])
        }
    except (LookupError, TypeError, AttributeError):
        raise NotANotebook("its outputs are damaged") from None


def _in_cell(source: str, outputs: list[Any]) -> Iterator[tuple[str, Finding]]:
    unlabelled = []
    for output in outputs:
        facts = (output.get("metadata") or {}).get("kit", {})
        if "step" in facts:
            if facts["step"] != "check":  # which is a call that names no step
                yield str(facts["step"]), _finding(facts, bool(facts.get("is_wrong", True)))
        elif output.get("output_type") == "display_data" and (found := _checklist(output["data"])):
            unlabelled.append(found)
    steps = _steps_checked(source) if unlabelled else []
    if len(set(steps)) == 1:
        yield steps[0], unlabelled[-1]
    elif len(steps) == len(unlabelled):
        yield from zip(steps, unlabelled, strict=True)


def _checklist(forms: dict[str, Any]) -> Finding | None:
    text, page = ("".join(forms.get(kind, "")) for kind in ("text/plain", "text/html"))
    summary = _SUMMARY.match(text[:500])
    if not summary or (page and "kit-check" not in page):
        return None
    state = _SUMMARIES[summary[1]]
    wrong = [item for item in page.split('role="listitem"') if ">not yet</span>" in item]
    advice = next(filter(None, map(_ADVICE.search, wrong)), None)
    return Finding(state, advice=html.unescape(advice[1]) if advice else "")


def _steps_checked(source: str) -> list[str]:
    """The name in each call of check(), from the top. None at all if one of them is not plain."""
    try:
        nodes = ast.walk(parse(to_python(source).text))
    except SyntaxError:
        return []
    steps = []
    for node in nodes:
        match node:
            case ast.Call(ast.Name("check") | ast.Attribute(attr="check"), [first, *_]):
                if not (isinstance(first, ast.Constant) and isinstance(first.value, str)):
                    return []
                steps.append((node.lineno, node.col_offset, first.value))
    return [name for *_, name in sorted(steps)]
