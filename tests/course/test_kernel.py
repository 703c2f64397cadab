"""The course in real kernels: watched by a learner, and under nbval."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from jupyter_client.manager import start_new_kernel

from kit.course.progress_file import read_statuses
from tests.course.support import code, write_notebook

ROOT = Path(__file__).parents[2]


@pytest.fixture
def execute(project):
    """Runs a cell in a kernel, as JupyterLab does unless watched=False, and returns its outputs."""
    manager, client = start_new_kernel()

    def run_cell(source, watched=True):
        messages = []
        reply = client.execute_interactive(
            source, allow_stdin=watched, output_hook=messages.append, timeout=60
        )
        assert reply["content"]["status"] == "ok", reply["content"]
        return [m["content"] for m in messages if m["msg_type"] not in ("status", "execute_input")]

    run_cell("from kit.course import *")
    yield run_cell
    client.stop_channels()
    manager.shutdown_kernel(now=True)


def test_help_shows_once_in_a_rich_form_with_titles_escaped(execute):
    [hint] = execute("hint('flappy.pipe')")
    assert hint["data"]["text/markdown"].startswith("**Hint 1 of 3**")
    [solution] = execute("solution('flappy.pipe')")
    assert "```python\nclass Pipe:" in solution["data"]["text/markdown"]
    [progress] = execute("progress()")
    html = progress["data"]["text/html"]
    assert '<a href="01_pipe.ipynb">Pipes &lt;b&gt;&amp; gaps</a>' in html
    assert "not started" in html and "(2.5 points)" in html


def test_work_is_stored_only_when_a_learner_is_watching(execute):
    execute("class Pipe:\n    def gap(self):\n        return 7")
    store = "record('flappy.pipe', 'passed')\nsave_work('flappy.pipe', 'my_pipe', [Pipe])"
    execute(store, watched=False)
    execute(f"%env KIT_STRICT=1\n{store}\n%env KIT_STRICT=0")
    assert read_statuses() == {} and not Path("my_pipe.py").exists()
    execute(store)
    assert read_statuses() == {"flappy.pipe": "passed"}
    assert "return 7" in Path("my_pipe.py").read_text(encoding="utf-8")


ANSWER = """
from kit.checks import Step, check, expect

step = Step("demo.double", "Doubling", takes=["double"])

@step.part("double")
def doubles(double):
    expect(double, 3, returns=6)

def double(x):
    return x {} 2

check(step, double)
"""


def test_nbval_fails_a_broken_answer_and_leaves_other_tests_lenient(project, monkeypatch):
    monkeypatch.chdir(project)
    shutil.copy(ROOT / "solutions/conftest.py", "solutions")
    write_notebook(
        project / "solutions/demo.ipynb", code(ANSWER.format("*")), code(ANSWER.format("+"))
    )
    Path("test_after.py").write_text(
        "from kit.mode import is_strict\ndef test_lenient(): assert not is_strict()",
        encoding="utf-8",
    )
    command = ["pytest", "--nbval-lax", "-v", "solutions/demo.ipynb", "test_after.py"]
    result = subprocess.run([sys.executable, "-m", *command], capture_output=True, text=True)
    outcomes = [line.split()[-3:] for line in result.stdout.splitlines() if line.endswith("%]")]
    verdicts = [word for words in outcomes for word in words if word in ("PASSED", "FAILED")]
    assert verdicts == ["PASSED", "FAILED", "PASSED"], result.stdout
