"""Which notebook is being handed in, and the public checks that it is marked by."""

from __future__ import annotations

import os
import posixpath
import tempfile
from pathlib import Path

from kit.authoring.materials import Materials
from kit.classroom.grading.scheme import Scheme, read_scheme
from kit.course.bundles import read_files
from kit.course.current import away_from_course, course_at, course_root, without_checks
from kit.course.loading import for_grading
from kit.errors import Refused
from kit.home.folder import built_in_originals
from kit.home.open_notebooks import holding_this_cell
from kit.source.cells import parse_cell
from kit.source.notebooks import NotebookCell, course_named_in, read_notebook, steps_answered_in


def this_notebook() -> Path:
    """The server's name for it is out of date once it is renamed, so its cells must agree."""
    named = Path(os.environ.get("JPY_SESSION_NAME", ""))
    for path in (named, Path(named.name)):
        if path.suffix == ".ipynb" and path.is_file():
            return path.resolve()
    found = holding_this_cell()
    if len(found) != 1:
        example = found[0].name if found else "flappy.ipynb"
        raise Refused(
            "it is not clear which notebook this is. Save it with Ctrl+S, and give its name, "
            f'as in hand_in("{example}").'
        )
    return found[0]


def public_scheme(path: Path, cells: list[NotebookCell]) -> Scheme:
    """From the untouched exercise, so that a check cell which was deleted still counts."""
    if scheme := _released_scheme(path, cells):
        return scheme
    answers, checks = _graded(cells, "solution"), _graded(cells, "grade")
    intact = {key: cell for key, cell in checks.items() if "check" in _names_used(cell.source)}
    for name, content in built_in_originals().items():
        if not (name.startswith("exercises/") and name.endswith(".ipynb")):
            continue
        given = read_notebook(content)
        theirs = {key: _terms(cell) for key, cell in _graded(given, "grade").items()}
        # An instructor's own version has other answers, checks or points.
        is_same = answers.keys() == _graded(given, "solution").keys()
        is_same &= all(theirs.get(key) == _terms(cell) for key, cell in intact.items())
        if is_same or (not answers and path.name.startswith(Path(name).stem)):
            return _scheme_of(name, content, Materials())
    if not any(cell.metadata["nbgrader"].get("points") for cell in checks.values()):
        raise Refused(f"{path.name} is not an exercise with points.")
    return read_scheme(path, Materials())


def _released_scheme(path: Path, cells: list[NotebookCell]) -> Scheme | None:
    """From its bundle, which has the instructor's latest checks, points and data."""
    if trouble := without_checks(path):
        raise Refused(trouble)
    course = course_at(root := course_root(path.parent))
    steps = steps_answered_in(cells)
    exercises = {file: label for file, label in course.labels.items() if label.lesson.is_exercise}
    # A copy has another name, and a question that was corrected may have another step.
    found = [file for file, label in exercises.items() if root and root / label.lesson.path == path]
    found += [f for f, label in exercises.items() if steps & {s.name for s in label.lesson.steps}]
    found += [
        f for f, label in exercises.items() if path.stem.startswith(f"{f.stem.rpartition('.')[2]} ")
    ]
    if not found:
        named = course_named_in(path.read_bytes())
        if course.catalog.trouble or (named and not course.labels):
            raise Refused(course.catalog.trouble or away_from_course(named))
        return None
    label, files = exercises[found[0]], read_files(found[0], found[0].name)
    name = label.lesson.path
    content, folder = files.pop(name), posixpath.dirname(name)
    data = {posixpath.relpath(each, folder): files[each] for each in files}
    data |= for_grading(label.mentioned, {s.name for each in label.mentioned for s in each.steps})
    return _scheme_of(name, content, Materials(dict(label.checks), data))


def _scheme_of(name: str, content: bytes, materials: Materials) -> Scheme:
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder, Path(name).name)
        copy.write_bytes(content)
        return read_scheme(copy, materials)


def _graded(cells: list[NotebookCell], kind: str) -> dict[str, NotebookCell]:
    marked = ((cell.metadata.get("nbgrader") or {}, cell) for cell in cells)
    return {str(data.get("grade_id")): cell for data, cell in marked if data.get(kind)}


def _terms(cell: NotebookCell) -> tuple[object, list[str]]:
    statements = parse_cell(cell.source).statements
    steps = [step for statement in statements for step in statement.checked_steps]
    return cell.metadata["nbgrader"].get("points"), steps


def _names_used(source: str) -> set[str]:
    return {name for statement in parse_cell(source).statements for name in statement.uses}
