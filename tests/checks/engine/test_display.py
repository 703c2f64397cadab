"""The checklist as a notebook shows it, and explain()."""

import re
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

from kit.checks import Part, Result
from kit.checks.engine.display import as_html
from kit.explain import explain
from tests.checks.support import define

MANUAL = (Path(__file__).parents[3] / "docs" / "checks.md").read_text(encoding="utf-8")
STEP, ANSWER = re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL)[:2]
CELLS = {
    "step": STEP,
    "manual": ANSWER,
    "not last": "result = check(paddle, Paddle)\nresult.status",
    "later": "result",
    "error": "class Paddle:\n    def __init__(self, win):\n        1 / 0\ncheck(paddle, Paddle)",
    "exit": "class Paddle:\n    def __init__(self, win):\n        exit()\ncheck(paddle, Paddle)",
    "syntax error": "class Paddle:\n    def __init__(self, win)\n        pass",
    "stale": "check(paddle, Paddle)",
    "strict": "import os\nos.environ['KIT_STRICT'] = '1'\ncheck(paddle, Paddle)",
}


@pytest.fixture(scope="module")
def outputs(tmp_path_factory):
    notebook = nbformat.v4.new_notebook(
        cells=[nbformat.v4.new_code_cell(s) for s in CELLS.values()]
    )
    client = NotebookClient(notebook, kernel_name="python3", allow_errors=True, timeout=120)
    client.execute(cwd=tmp_path_factory.mktemp("notebook"))
    return {name: cell.outputs for name, cell in zip(CELLS, notebook.cells, strict=True)}


def checklists(outputs):
    return [output.data for output in outputs if "text/html" in output.get("data", {})]


def test_the_manuals_example_shows_what_the_manual_says_once(outputs):
    (output,) = outputs["manual"]
    assert output.data["text/plain"] in MANUAL
    assert 'alt="The case that failed for move' in output.data["text/html"]


def test_the_checklist_shows_when_it_is_not_last_and_when_asked_for_later(outputs):
    assert len(checklists(outputs["not last"])) == len(checklists(outputs["later"])) == 1


def test_a_line_of_a_real_cell_is_quoted_and_those_of_the_step_are_not(outputs):
    text = checklists(outputs["error"])[0]["text/plain"]
    assert re.findall("Line .*\n.*", text) == [
        "Line 3 of your cell, in __init__():\n          1 / 0"
    ]


def test_the_notebooks_own_exit_is_named(outputs):
    assert "called exit()" in checklists(outputs["exit"])[0]["text/plain"]


def test_a_class_from_before_a_syntax_error_is_not_checked(outputs):
    assert "syntax error" in checklists(outputs["stale"])[0]["text/plain"]


def test_a_strict_failure_is_a_checklist_and_one_line(outputs):
    shown, error = outputs["strict"]
    assert checklists([shown])
    assert (error.ename, len(error.traceback)) == ("CheckFailed", 1)


def test_html_escapes_what_the_learner_wrote_and_shows_two_pictures_at_most():
    parts = [Part(label, "failed", '<b>"', code="<b>", picture=b"png") for label in "abc"]
    html = as_html(Result("demo.step", "Demo", parts))
    assert "<b>" not in html
    assert html.count("<img") == 2


def test_hints_are_offered_only_where_there_are_some():
    parts = [Part("move", "failed")]
    assert 'hint("demo.step")' in Result("demo.step", "Demo", parts, has_hints=True).message
    assert "hint" not in Result("demo.step", "Demo", parts).message


def test_explain_quotes_the_learners_lines_and_no_others():
    main = define("def pick():\n    return random.choice([])\ndef main():\n    pick()", "main")
    with pytest.raises(IndexError) as caught:
        main()
    text = explain(caught.value)
    assert "Line 4 of your cell, in main():\n    pick()\nLine 2 of your cell, in pick():" in text
    assert "IndexError" in text and "random.py" not in text
