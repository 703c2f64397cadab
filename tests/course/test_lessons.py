"""The real course."""

import re
import subprocess
from pathlib import Path
from urllib.parse import unquote

import nbformat
import pytest
from nbclient import NotebookClient

from kit import load
from kit.authoring import build
from kit.course.current import course
from tests.wheel import install, python

ROOT = Path(__file__).parents[2]
SOURCES = ROOT / "solutions"
NOTEBOOKS = sorted(
    file.relative_to(SOURCES).as_posix()
    for file in SOURCES.rglob("*.ipynb")
    if ".ipynb_checkpoints" not in file.parts
)


def cells(path, kind):
    notebook = nbformat.read(SOURCES / path, as_version=4)
    return "\n".join(cell.source for cell in notebook.cells if cell.cell_type == kind)


def contents(folder):
    found = (path for path in folder.rglob("*.*") if path.is_file() and path.suffix != ".pyc")
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in found}


def test_a_git_url_installs_the_same_kit_and_course_as_a_wheel(clone, untouched, tmp_path):
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for command in (["init"], ["add", "."], [*identity, "commit", "-m", "The course"]):
        subprocess.run(["git", *command], cwd=clone, check=True, capture_output=True)
    from_git = install(f"git+{clone.as_uri()}", tmp_path)
    made = contents(from_git)
    del made[".kit-editions.json"]  # which is how a later kit start knows what is untouched
    assert made == build.learner_files(ROOT)
    assert contents(tmp_path / "site" / "kit") == contents(untouched.parent / "site" / "kit")


def test_building_the_wheel_needs_no_library(clone):
    code = "import pathlib, kit.authoring.build as b; print(len(b.learner_files(pathlib.Path())))"
    assert int(python("-S", "-c", code, cwd=clone)) > len(NOTEBOOKS)


def test_no_exercises_answer_is_installed(untouched):
    installed = b" ".join(b" ".join(contents(untouched.parent / "site" / "kit").values()).split())
    exercises = "".join(cells(path, "code") for path in NOTEBOOKS if "exercises" in path)
    secrets = re.findall(r"(?s)### BEGIN [A-Z ]+\n(.*?)### END", exercises)
    long_ones = [" ".join(each.split()) for each in secrets if len(each.split()) > 12]
    assert long_ones and not [each for each in long_ones if each.encode() in installed]


def test_the_built_files_are_up_to_date():
    assert [str(change) for change in build.plan(ROOT)] == [], "Run `kit build`."


@pytest.mark.parametrize("path", NOTEBOOKS)
def test_an_untouched_notebook_runs_cleanly_with_every_check_not_started(
    path, untouched, monkeypatch
):
    for name in ("KIT_STRICT", "NBGRADER_EXECUTION"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("PYTHONPATH", str(untouched.parent / "site"))
    notebook = nbformat.read(untouched / path, as_version=4)
    checks = [
        cell
        for cell in notebook.cells
        if cell.cell_type == "code" and re.search(r"^(\w+ = )?check\(", cell.source, re.MULTILINE)
    ]
    resources = {"metadata": {"path": (untouched / path).parent}}
    NotebookClient(notebook, timeout=120, resources=resources).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert checks
    for cell in checks:
        html = "".join(output.get("data", {}).get("text/html", "") for output in cell.outputs)
        statuses = set(re.findall(r'data-status="(\w+)"', html))
        if any(
            step.is_bug_hunt for n, (_, step) in course().steps().items() if f'"{n}"' in cell.source
        ):
            # A bug's program may call an earlier answer, which is still a stub.
            assert "failed" in statuses or statuses == {"unattempted"}, cell.source
        else:
            assert statuses == {"unattempted"}, cell.source
    assert [o for o in outputs if o.output_type == "error" or o.get("name") == "stderr"] == []
    assert not [*untouched.rglob("my_*.py"), *untouched.glob(".kit-progress*")]


def test_every_step_that_a_lesson_names_has_hints_and_an_answer():
    calls = re.compile(r"""\b(?:check|hint|solution|load)\(\s*["']([\w.]+)["']""")
    lessons = [path for path in NOTEBOOKS if path.startswith("notebooks/")]
    named = {name for path in lessons for name in calls.findall(cells(path, "code"))}
    helped = {name for name, (_, step) in course().steps().items() if step.hints and step.answer}
    assert named and named == helped


def test_the_kits_version_of_every_saved_step_loads(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    saved = [step for _, step in course().steps().values() if step.saves]
    assert saved
    assert [load(step.name).__name__ for step in saved] == [step.defines[-1] for step in saved]


@pytest.mark.parametrize("path", NOTEBOOKS)
def test_links_lead_somewhere_and_pictures_are_described(path, untouched):
    text = cells(path, "markdown")
    links = re.findall(r"\]\(([^):#]+)[)#]", text)
    folder = (untouched / path).parent
    assert [link for link in links if not (folder / unquote(link)).exists()] == []
    assert not re.search(r"!\[\s*\]", text)
