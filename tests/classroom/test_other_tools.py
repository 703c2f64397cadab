"""Real nbgrader, the Gradescope scripts, and the documented exercise of one's own."""

import json
import os
import re
import shutil
import site
import subprocess
import sys
import zipfile

import nbformat
import pytest

from tests.classroom.support import ROOT, WRONG, answered, hand_in, kit, table, write, write_source

SOURCES = ROOT / "solutions" / "exercises"


def run(*command, cwd, **variables):
    done = subprocess.run(
        command, cwd=cwd, env=os.environ | variables, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr


def test_the_sources_work_unchanged_under_nbgrader(tmp_path):
    pytest.importorskip("nbgrader")
    shutil.copytree(SOURCES, tmp_path / "source" / "all")
    nbgrader = (sys.executable, "-m", "nbgrader")
    run(*nbgrader, "generate_assignment", "all", cwd=tmp_path)
    released = tmp_path / "release" / "all"
    assert not any("HIDDEN" in path.read_text("utf-8") for path in released.glob("*.ipynb"))
    work = {
        path.name: answered(path, released / path.name, "self.disc.undraw()", "pass")
        for path in SOURCES.glob("*.ipynb")
    }
    write(tmp_path / "submitted" / "ana" / "all", work)
    run(*nbgrader, "autograde", "all", cwd=tmp_path)
    run(*nbgrader, "export", cwd=tmp_path)
    (row,) = table(tmp_path / "grades.csv")
    checked, by_hand = 10 * (len(work) - 1), 20  # The project's points are a person's to give.
    assert (float(row["score"]), float(row["max_score"])) == (checked - 3, checked + by_hand)


@pytest.mark.skipif(sys.platform == "win32", reason="Gradescope runs bash on Linux")
def test_the_gradescope_scripts_grade_a_submission(tmp_path):
    root = tmp_path / "autograder"
    kit("gradescope", write_source(tmp_path), "--out", tmp_path / "autograder.zip")
    with zipfile.ZipFile(tmp_path / "autograder.zip") as archive:
        archive.extractall(root / "source")
        assert b"2 * n" not in archive.read("assignment/lab1.ipynb")
    shutil.copy(root / "source" / "run_autograder", root)
    write(root, {"submission/lab1 (1).ipynb": hand_in(WRONG)})
    # The libraries that are here already stand in for the package index.
    offline = {"PYTHONPATH": os.pathsep.join(site.getsitepackages()), "PIP_NO_INDEX": "1"}
    offline["PATH"] = os.pathsep.join([os.path.dirname(sys.executable), os.environ["PATH"]])
    run("bash", root / "source" / "setup.sh", cwd=tmp_path, **offline)
    run("bash", root / "run_autograder", cwd=tmp_path, **offline)
    tests = json.loads((root / "results" / "results.json").read_bytes())["tests"]
    assert [(test["score"], test["max_score"]) for test in tests] == [(1, 1), (0, 1), (1, 1)]
    assert "double(7) returned 49" in tests[1]["output"]


def test_the_first_guides_exercise_builds_releases_and_grades(tmp_path, monkeypatch):
    page = (ROOT / "tests" / "released" / "exercise_guide.txt").read_text("utf-8")
    blocks = re.findall(r"(?s)```(markdown|python|json)\n(.*?)\n```", page)
    cells = []
    for language, text in blocks:
        if language == "json":
            cells[-1].metadata = json.loads(text)
        else:
            make = (
                nbformat.v4.new_code_cell if language == "python" else nbformat.v4.new_markdown_cell
            )
            cells.append(make(text))
    source = tmp_path / "solutions" / "exercises" / "lives.ipynb"
    write(source.parent, {source.name: nbformat.writes(nbformat.v4.new_notebook(cells=cells))})
    monkeypatch.chdir(tmp_path)
    build, release, grade = re.findall(r"(?m)^kit (.*?)(?: +#.*)?$", page)
    kit(*build.split())
    kit(*release.split())
    blank = tmp_path / "week9" / "exercises" / "lives.ipynb"
    work = {"ana": answered(source, blank), "bo": answered(source, blank, "max(0, ", "(")}
    write(tmp_path / "handins", {f"{name}.ipynb": text for name, text in work.items()})
    kit(*grade.split())
    assert [row["score"] for row in table(tmp_path / "marks" / "grades.csv")] == ["5", "0"]
    assert "below-zero" in (tmp_path / "marks" / "class.html").read_text("utf-8")
