import os
import shutil
import sys

import pytest

from kit.cli import learning
from kit.home.folder import EDITIONS, originals
from tests.classroom.support import ROOT, kit

LESSON = "notebooks/flappy/02_pipe.ipynb"


def test_start_adds_what_is_missing_and_never_overwrites(tmp_path):
    kit("start", tmp_path, "--no-launch")
    (tmp_path / LESSON).write_bytes(b"my work")
    shutil.rmtree(tmp_path / "exercises")
    assert "added: 5" in kit("start", tmp_path, "--no-launch")
    found = {p.relative_to(tmp_path).as_posix(): p.read_bytes() for p in tmp_path.rglob("*.*")}
    del found[EDITIONS]
    assert found == originals() | {LESSON: b"my work"}


def test_start_opens_jupyterlab_on_the_course_that_you_are_in(tmp_path, monkeypatch):
    started = []

    class Process:
        def __init__(self, command, cwd, env):
            started.append((command[:3], command[4:], cwd))

        def wait(self):
            return 0

    monkeypatch.setattr(learning.subprocess, "Popen", Process)
    monkeypatch.chdir(tmp_path)
    kit("start", "--port=9999")
    os.chdir("arcade-course/notebooks")
    kit("start", "--port=9999")
    assert (
        started
        == [([sys.executable, "-m", "jupyterlab"], ["--port=9999"], tmp_path / "arcade-course")] * 2
    )


def test_a_fresh_copy_goes_beside_the_students_own(tmp_path):
    kit("fresh", "flappy/02", tmp_path)
    (tmp_path / LESSON).write_bytes(b"my work")
    for _ in range(2):
        kit("fresh", "02_pipe.ipynb", tmp_path)
    copies = {path.name: path.read_bytes() for path in (tmp_path / LESSON).parent.glob("02*")}
    fresh = dict.fromkeys(["02_pipe (fresh).ipynb", "02_pipe (fresh 2).ipynb"], originals()[LESSON])
    assert copies == fresh | {"02_pipe.ipynb": b"my work"}
    assert LESSON.removesuffix(".ipynb") in kit("fresh", "flappy", tmp_path, fails=True)


@pytest.mark.parametrize("address", ["", "https://github.com/school/arcade"])
def test_the_readmes_links_come_from_one_setting(address, tmp_path):
    from kit.authoring.readme import with_links

    shutil.copy(ROOT / "README.md", tmp_path)
    (tmp_path / "pyproject.toml").write_text(
        f'[tool.kit]\nrepository = "{address}"', encoding="utf-8"
    )
    text = with_links(tmp_path).decode()
    assert (
        ("mybinder.org/v2/gh/school/arcade/HEAD?urlpath=" in text)
        == ("https://" in text)
        == bool(address)
    )
