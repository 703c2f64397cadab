"""The real course."""

import re
import shutil
from pathlib import Path
from urllib.parse import unquote

import nbformat
import pytest
from nbclient import NotebookClient

from kit import load
from kit.classroom import build
from kit.course.catalog import course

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


@pytest.fixture(scope="module")
def untouched(tmp_path_factory):
    """A fresh build, since whoever runs the tests may have worked in notebooks/."""
    folder = tmp_path_factory.mktemp("untouched")
    shutil.copytree(SOURCES, folder / "solutions")
    build.apply(folder, build.plan(folder))
    return folder


def test_the_built_files_are_up_to_date():
    assert [str(change) for change in build.plan(ROOT)] == [], "Run `kit build`."


@pytest.mark.parametrize("path", NOTEBOOKS)
def test_an_untouched_notebook_runs_cleanly_with_every_check_not_started(
    path, untouched, monkeypatch
):
    for name in ("KIT_STRICT", "NBGRADER_EXECUTION"):
        monkeypatch.delenv(name, raising=False)
    notebook = nbformat.read(untouched / path, as_version=4)
    checks = [
        cell
        for cell in notebook.cells
        if cell.cell_type == "code" and re.search(r"^check\(", cell.source, re.MULTILINE)
    ]
    resources = {"metadata": {"path": (untouched / path).parent}}
    NotebookClient(notebook, timeout=120, resources=resources).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert checks
    for cell in checks:
        html = "".join(output.get("data", {}).get("text/html", "") for output in cell.outputs)
        assert set(re.findall(r'data-status="(\w+)"', html)) == {"unattempted"}, cell.source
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
