import builtins
import sys
from collections import Counter
from textwrap import dedent

import pytest
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

from kit import mode
from kit.authoring import build
from kit.course import hints, progress_file
from tests.course.support import write_course


@pytest.fixture
def project(tmp_path, monkeypatch):
    """A small built course that kit.course uses, with the learner in notebooks/flappy."""
    root = tmp_path / "course"
    write_course(root)
    build.apply(root, build.plan(root))
    monkeypatch.setattr(hints, "_asked", Counter())
    monkeypatch.setattr(progress_file, "_reported", set())
    for name in ("KIT_HOME", "KIT_STRICT", "KIT_SCREEN", "NBGRADER_EXECUTION"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.chdir(root / "notebooks/flappy")
    return root


@pytest.fixture
def live(project, monkeypatch):
    monkeypatch.setattr(mode, "is_live", lambda: True)


@pytest.fixture
def run(live, tmp_path, monkeypatch):
    """Runs cells in a real IPython shell, and returns its namespace."""
    # A shell takes these over for good.
    monkeypatch.setitem(sys.modules, "__main__", sys.modules["__main__"])
    monkeypatch.setattr(sys, "path", ["", *sys.path])
    names_before = set(vars(builtins))
    config = Config({"HistoryManager": {"enabled": False}})
    shell = InteractiveShell(config=config, ipython_dir=str(tmp_path))
    monkeypatch.setattr(mode, "shell", lambda: shell)

    def run_cells(*cells):
        for cell in cells:
            shell.run_cell(dedent(cell), store_history=True)
        return shell.user_ns

    yield run_cells
    for name in set(vars(builtins)) - names_before:
        delattr(builtins, name)
    for name in [name for name in sys.modules if name.startswith("my_")]:
        del sys.modules[name]
