"""Cells as people write them: magics, strings that look like magics, and syntax errors."""

from pathlib import Path

import pytest

from kit.isolation.stand_ins import Inert
from kit.source import markers
from kit.source.cells import parse_cell
from kit.source.notebooks import read_notebook
from kit.source.placeholders import answered
from kit.source.recovery import readable_part

EXERCISES = sorted((Path(__file__).parents[2] / "solutions" / "exercises").glob("*.ipynb"))


def run(source):
    """The value of x, and the lines with syntax errors."""
    python, errors = readable_part(source)
    names = {"get_ipython": Inert(), "SIZE": 4}
    exec(python, names)
    return names.get("x"), [error.lineno for error in errors]


@pytest.mark.parametrize("magic", ["%matplotlib inline", "!pip install x", "%%time", "len?"])
@pytest.mark.parametrize(
    ("code", "value"),
    [
        ('x = """\n!!! Try again\nReady?\n%d\n"""', "\n!!! Try again\nReady?\n%d\n"),
        ("x = (7\n%SIZE)", 3),
        ("x = 7 \\\n%SIZE", 3),
        ("x = (7\n!= 3)", True),
        ("files = !ls\nx = 1", 1),
        ("%time x = 2", 2),
        ("if SIZE:\n    x = %time 1 + 2", 3),
    ],
)
def test_a_magic_changes_nothing_else_in_its_cell(magic, code, value):
    assert run(f"{magic}\n{code}") == (value, [])


@pytest.mark.parametrize(
    ("source", "value", "lines"),
    [
        ("  x = 1\n  x += 1", 2, []),
        ("%%bash\nx=1", None, []),
        ("\n\n%%time\n\nx = 1\ndef f(:\n    pass", 1, [6]),
        ("print 'hi'\nx = 1\ny = (", 1, [1, 3]),
        ("y = (\n!ls\nx = 1", 1, [1]),
        ("def f():\nx = 1", 1, [2]),
        ("x = 1\nif x:\n    x = 2\nelse\n    x = 3", 1, [4]),
        ('x = """\nat the margin\n"""\n@cache\ndef f(:\n    pass', "\nat the margin\n", [5]),
        ("  print 'indented'\nx = 1", 1, [1]),
    ],
)
def test_a_syntax_error_costs_only_its_statement_and_keeps_its_line_number(source, value, lines):
    assert run(source) == (value, lines)


@pytest.mark.parametrize(
    "source", ["\0", "(" * 5000, "x = " + "1+" * 50_000 + "1"], ids=["null", "deep", "long"]
)
def test_what_no_python_can_read_is_an_error_and_not_a_crash(source):
    assert parse_cell(source).error
    assert readable_part(source)[1]


@pytest.mark.parametrize("path", EXERCISES, ids=lambda path: path.stem)
def test_an_untouched_exercise_answers_nothing(path):
    cells = [cell for cell in read_notebook(path.read_bytes()) if cell.kind == "code"]
    answers = [c.source for c in cells if c.metadata.get("nbgrader", {}).get("solution")]
    starter = [markers.for_learner(source) for source in answers]
    assert answered(starter, starter) == set()
    assert all(answered([source], starter) for source in answers)


def test_a_class_of_stubs_is_a_placeholder_whatever_its_attributes():
    stub = 'class Hen(Bird):\n    """Two\n    lines."""\n    name = "Hen"\n    def power(self):\n'
    assert answered([f"{stub}        raise NotImplementedError"]) == set()
    assert answered([f"{stub}        return 1"]) == {"Hen"}
