"""A three-method exercise, and hand-ins for it."""

import csv
import io
import json
import textwrap
import zipfile
from pathlib import Path

import nbformat
from typer.testing import CliRunner

from kit.cli import app
from kit.source import markers

ROOT = Path(__file__).parents[2]
FIRST = "from kit import check\nfrom kit.graphics import *"
ANSWER = """class Tally:
    def __init__(self):
        self.count = 0

    def add(self, n):
        ### BEGIN SOLUTION
        self.count = self.count + n
        return self.count
        ### END SOLUTION

    def double(self, n):
        ### BEGIN SOLUTION
        return 2 * n
        ### END SOLUTION

    def sign(self, n):
        ### BEGIN SOLUTION
        return (n > 0) - (n < 0)
        ### END SOLUTION"""
RIGHT = markers.worked(ANSWER)
WRONG = RIGHT.replace("2 * n", "n * n")  # which only the hidden case can tell


def _check(method, public, hidden):
    return f"""from kit.checks import Step, expect

step = Step("lab.{method}", "The {method} method", takes=["Tally"])

@step.part("works")
def works(Tally):
    expect(Tally().{method}, {public[0]}, returns={public[1]})
    ### BEGIN HIDDEN TESTS
    secret_case = {hidden[0]}
    expect(Tally().{method}, secret_case, returns={hidden[1]})
    ### END HIDDEN TESTS

check(step, Tally)"""


CHECKS = {
    "add": _check("add", (2, 2), (7, 7)),
    "double": _check("double", (2, 4), (7, 14)),
    "sign": _check("sign", (2, 1), (-7, -1)),
}
PUBLIC = [markers.for_learner(text) for text in CHECKS.values()]


def cell(source, name="", points=None):
    grading = {"schema_version": 3, "grade_id": name, "solution": points is None}
    grading |= {"grade": points is not None, "locked": points is not None}
    metadata = {"nbgrader": grading | ({} if points is None else {"points": points})}
    return {
        "cell_type": "code",
        "source": textwrap.dedent(source),
        "metadata": metadata if name else {},
    }


def notebook(*cells):
    cells = [each if isinstance(each, dict) else cell(each) for each in cells]
    return json.dumps({"cells": cells, "metadata": {}, "nbformat": 4, "nbformat_minor": 5})


def hand_in(answer=RIGHT, before="", after="", checks=PUBLIC):
    return notebook(FIRST, before, cell(answer, "tally"), after, *checks)


def write_source(folder):
    checks = [cell(text, name, 1) for name, text in CHECKS.items()]
    return (
        write(folder, {"lab1.ipynb": notebook(FIRST, cell(ANSWER, "tally"), *checks)})
        / "lab1.ipynb"
    )


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def zipped(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def kit(*arguments, fails=False):
    """Run the command, and give what it printed."""
    result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    assert bool(result.exit_code) == fails, result.output
    return result.output


def table(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def grade(folder, files, *options):
    """Grade these files for the three-method exercise. Gives the rows, by student."""
    kit(
        "grade",
        write_source(folder / "source"),
        write(folder / "in", files),
        "--out",
        folder / "out",
        *options,
    )
    return {row["student"]: row for row in table(folder / "out" / "grades.csv")}


def answered(source, blank, old="", new=""):
    """The students' copy, with the source's answers typed in."""
    answers = {c.id: markers.worked(c.source) for c in nbformat.read(source, 4).cells}
    notebook = nbformat.read(blank, 4)
    for cell in notebook.cells:
        if cell.metadata.get("nbgrader", {}).get("solution"):
            cell.source = answers[cell.id].replace(old, new)
    return nbformat.writes(notebook)
