"""What is peculiar to Python on a Mac, simulated."""

import os
import subprocess
import sys

import psutil
import pytest

from kit.isolation.sandbox import Limits, Sandbox
from tests.classroom.support import ROOT, WRONG, hand_in, table, write, write_source

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs symbolic links")


@pytest.fixture
def homebrew(tmp_path):
    """Runs a Python whose sys.base_prefix is a link to where its modules load from."""
    (tmp_path / "opt").symlink_to(sys.base_prefix)
    customize = f"import sys; sys.base_prefix = sys.base_exec_prefix = {str(tmp_path / 'opt')!r}"
    # By this folder's name, the grader's children get it too.
    site = write(tmp_path / "site-packages", {"sitecustomize.py": customize})

    def run(*arguments):
        variables = os.environ | {"PYTHONPATH": f"{site}{os.pathsep}{ROOT}"}
        command = [sys.executable, *map(str, arguments)]
        done = subprocess.run(command, env=variables, cwd=tmp_path, capture_output=True, text=True)
        return done.stdout + done.stderr

    return run


def test_homebrews_python_tells_a_right_answer_from_a_wrong_one(homebrew):
    assert "[ok] Checks can run" in homebrew("-m", "kit", "doctor")


def test_doctor_notices_a_python_whose_library_is_taken_for_the_learners(homebrew):
    script = (
        "import kit.source.ownership as o; o._LIBRARY_FOLDERS = o._LIBRARY_FOLDERS[:2]\n"
        "from kit.cli import app; app(['doctor'])"
    )
    assert "[ok] Checks can run" not in (said := homebrew("-c", script)) and "[FAULT] A " in said


def test_homebrews_python_grades(homebrew, tmp_path):
    handins = write(tmp_path / "in", {"bo.ipynb": hand_in(WRONG, before="import random")})
    source = write_source(tmp_path / "source")
    said = homebrew("-m", "kit", "grade", source, handins, "--out", "out", "--no-gifs")
    assert "Graded 1" in said
    assert [row["score"] for row in table(tmp_path / "out" / "grades.csv")] == ["2"]


@pytest.mark.parametrize("error", [OSError, SystemError])
def test_a_process_whose_environment_cannot_be_read_does_not_stop_grading(error, monkeypatch):
    def refuse(process):
        raise error

    monkeypatch.setattr(psutil.Process, "environ", refuse)
    with Sandbox(Limits(sandbox=False)) as sandbox:
        child = sandbox.start("kit.checks.engine.worker")
    assert not child.is_running and not sandbox.root.exists()
