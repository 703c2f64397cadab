"""What a source notebook must get right before it is built."""

import ast
import re
from collections.abc import Iterator

from kit.authoring.notebook import Cell, Source
from kit.source import markers
from kit.source.cells import parse_cell
from kit.source.placeholders import is_stub

_FLAGS = ("grade", "solution", "locked")
_NBGRADER_KEYS = {"schema_version", "grade_id", "points", "task", *_FLAGS}
_KIT_KEYS = {"steps", "saves", "hints"}


def problems(source: Source) -> list[str]:
    """Every fault of one notebook, each naming its cell."""
    # The later rules read the metadata, so its shape has to be right first.
    for rule in (_metadata, _content):
        if found := [f"{c.where}: {fault}" for c in source.cells for fault in rule(c, source)]:
            return found
    return list(_whole_notebook(source))


def _metadata(cell: Cell, source: Source) -> Iterator[str]:
    for key, known in (("nbgrader", _NBGRADER_KEYS), ("kit", _KIT_KEYS)):
        if not isinstance(cell.metadata.get(key, {}), dict):
            yield f'the "{key}" metadata must be an object, in curly brackets.'
            return
        for unknown in sorted(set(cell.metadata.get(key, {})) - known):
            yield f'"{unknown}" is not {key} metadata. The keys are {", ".join(sorted(known))}.'
    if "nbgrader" in cell.metadata:
        yield from _nbgrader_metadata(cell)
    yield from _kit_metadata(cell, source)


def _nbgrader_metadata(cell: Cell) -> Iterator[str]:
    data = cell.nbgrader
    if data.get("schema_version") != 3:
        yield 'the nbgrader metadata needs "schema_version": 3.'
    if not all(isinstance(data.get(flag), bool) for flag in _FLAGS):
        yield 'the nbgrader metadata needs "grade", "solution" and "locked", each true or false.'
    if any(data.get(flag) for flag in _FLAGS) and not _matches(r"[\w-]+", data.get("grade_id")):
        yield 'the nbgrader metadata needs a "grade_id" made of letters, digits, _ and -.'
    points = data.get("points")
    if cell.is_graded and not (type(points) in (int, float) and data["points"] >= 0):
        yield 'a graded cell needs "points", a number that is 0 or more.'
    if cell.is_answer and data.get("locked"):
        yield "an answer cell cannot be locked."


def _kit_metadata(cell: Cell, source: Source) -> Iterator[str]:
    data = cell.kit
    steps = data.get("steps", [])
    if not isinstance(steps, list) or not all(_matches(r"[\w.-]+", step) for step in steps):
        yield '"steps" must be a list of names, such as ["flappy.pipe"].'
    elif steps and not (cell.is_answer and cell.kind == "code"):
        yield '"steps" belongs on an answer cell: a code cell with nbgrader\'s "solution": true.'
    if "saves" in data and not (steps and _matches(r"my_\w+", data["saves"])):
        yield '"saves" needs "steps" beside it, and a name such as "my_pipe", without .py.'
    if "hints" in data and not (cell.kind == "markdown" and isinstance(data["hints"], str)):
        yield '"hints" belongs on a Markdown cell, and names one step.'
    if source.is_exercise and ("hints" in data or "saves" in data):
        yield 'an exercise cannot have "hints" or "saves": both end up in the installed package.'


def _content(cell: Cell, source: Source) -> Iterator[str]:
    for picture in cell.pictures():
        if not (source.file.parent / picture).is_file():
            yield f"the picture {picture} does not exist."
    if "hints" in cell.kit and not cell.hints():
        yield "a hints cell holds a numbered list: 1. ..., 2. ..., 3. ..."
    try:
        regions = markers.regions(cell.source)
    except markers.MarkerError as error:
        yield str(error)
        return
    if markers.SOLUTION in regions and not cell.is_answer:
        yield 'it has a solution, so its nbgrader metadata needs "solution": true.'
    if markers.HIDDEN_TESTS in regions and not (cell.is_graded and cell.kind == "code"):
        yield 'it has hidden tests, so it must be a code cell with nbgrader\'s "grade": true.'
    if cell.is_answer and cell.kind == "code":
        if markers.SOLUTION in regions:
            yield from _answer(cell)
        else:
            yield (
                "an answer cell needs ### BEGIN SOLUTION and ### END SOLUTION inside a function."
                + ("" if _has_a_function(cell) else _wrapped(cell))
            )


def _answer(cell: Cell) -> Iterator[str]:
    if error := parse_cell(cell.source).error:
        yield f"the answer has a syntax error on line {error.lineno}: {error.msg}."
        return
    starter = parse_cell(markers.for_learner(cell.source))
    if starter.error:
        yield (
            f"with stubs for its solutions, the cell is not valid Python ({starter.error.msg})."
            " Put the markers around whole statements, indented like them."
        )
    elif any(_raises_at_once(statement.node) for statement in starter.statements):
        yield (
            "a stub stands outside any function, so Run All would stop there."
            " Move the solution into a function."
            + ("" if _has_a_function(cell) else _wrapped(cell))
        )


def _has_a_function(cell: Cell) -> bool:
    return any(statement.is_definition for statement in cell.statements)


def _wrapped(cell: Cell) -> str:
    """The author's own top-level code as a function, and how to check that."""
    parsed = parse_cell(cell.source)
    if parsed.error or not parsed.statements:
        return ""
    lines = cell.source.strip("\n").split("\n")
    if not markers.regions(cell.source):
        lines = ["### BEGIN SOLUTION", *lines, "### END SOLUTION"]
    last = parsed.statements[-1]
    if last.value is not None and not any("print" in each.uses for each in parsed.statements):
        lines.append(f"return {', '.join(sorted(last.binds))}")
        how = "expect(main, returns=...)"
    else:
        how = "expect_printed(main, typed=[...], prints=[...])"
    body = "".join(f"\n        {line}".rstrip(" ") for line in lines)
    return f" Write the cell like this, and check it with {how}:\n    def main():{body}"


def _raises_at_once(node: ast.AST) -> bool:
    if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
        return False
    return is_stub(node) or any(_raises_at_once(child) for child in ast.iter_child_nodes(node))


def _whole_notebook(source: Source) -> Iterator[str]:
    if not source.title:
        yield f'{source.name}: it has no title. Start a Markdown cell with "# ".'
    steps = {step for cell in source.cells for step in cell.steps}
    grade_ids: set[str] = set()
    hinted: set[str] = set()
    for cell in source.cells:
        if grade_id := cell.nbgrader.get("grade_id"):
            if grade_id in grade_ids:
                yield f'{cell.where}: an earlier cell has the grade_id "{grade_id}" too.'
            grade_ids.add(grade_id)
        if (step := cell.kit.get("hints")) is not None:
            if step not in steps:
                yield f'{cell.where}: these hints are for "{step}", which no answer cell here has.'
            elif step in hinted:
                yield f'{cell.where}: an earlier cell has the hints for "{step}".'
            hinted.add(step)
    for cell in [] if source.is_exercise else source.cells:
        for step in cell.steps:
            if step not in hinted:
                yield (
                    f'{cell.where}: "{step}" has no hints. Add a Markdown cell with a numbered list'
                    f' and the metadata "kit": {{"hints": "{step}"}}.'
                )


def _matches(pattern: str, value: object) -> bool:
    return isinstance(value, str) and re.fullmatch(pattern, value, re.ASCII) is not None
