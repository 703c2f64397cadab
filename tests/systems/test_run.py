"""run.py, on computers where setting up goes wrong."""

import errno
import importlib.util
import os
import shutil
from pathlib import Path

import pytest

from tests.classroom.support import ROOT, write


def run_py_in(folder, monkeypatch):
    """A copy of run.py, whose pip always fails."""
    write(folder, {"pyproject.toml": ""})
    spec = importlib.util.spec_from_file_location("run", shutil.copy(ROOT / "run.py", folder))
    run = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(run)
    monkeypatch.setattr(run.venv.EnvBuilder, "_setup_pip", lambda *given: None)
    monkeypatch.setattr(run.subprocess, "call", lambda *given, **options: 1)
    return run


@pytest.mark.skipif(os.name == "nt", reason="a venv has a launcher there")
def test_python_is_linked_and_not_copied_even_after_a_failed_attempt(tmp_path, monkeypatch):
    write(tmp_path, {".venv/bin/python": "a copy that cannot find its library"})
    run = run_py_in(tmp_path, monkeypatch)
    with pytest.raises(SystemExit, match="Is this computer online"):
        run.main([])
    assert run.PYTHON.is_symlink()


@pytest.mark.parametrize(("spare", "said"), [(0, "online"), (-1, "too long for this computer")])
def test_a_path_that_is_too_long_is_not_blamed_on_the_network(spare, said, tmp_path, monkeypatch):
    run = run_py_in(tmp_path, monkeypatch)

    def touch(path):
        if len(str(path)) > len(str(run.ROOT)) + run.DEEPEST + spare:
            raise FileNotFoundError(errno.ENOENT, "as Windows says without long paths")

    monkeypatch.setattr(Path, "touch", touch)
    with pytest.raises(SystemExit, match=said):
        run.main([])
