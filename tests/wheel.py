"""The kit as people install it: from a wheel, outside the checkout."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.classroom.support import ROOT, write

OFFLINE = ("--no-deps", "--no-build-isolation", "--no-index")


def python(*arguments, cwd, fails=False, **variables):
    command = [sys.executable, *map(str, arguments)]
    done = subprocess.run(command, cwd=cwd, env=os.environ | variables, capture_output=True)
    assert bool(done.returncode) == fails, (done.stdout + done.stderr).decode()
    return (done.stderr if fails else done.stdout).decode()


def install(what, folder):
    """Install outside the checkout, run `kit start`, and give the course that it made."""
    python("-m", "pip", "install", *OFFLINE, "--target", folder / "site", what, cwd=folder)
    using = {"cwd": folder, "PYTHONPATH": str(folder / "site")}
    assert str(folder) in python("-c", "import kit; print(kit.__file__)", **using)
    python("-m", "kit", "start", "--no-launch", **using)
    return folder / "arcade-course"


@pytest.fixture(scope="session")
def clone(tmp_path_factory):
    """A repository of this project, in which a student has been working."""
    folder = tmp_path_factory.mktemp("clone")
    for name in ("kit", "solutions"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("course.toml", "pyproject.toml", "hatch_build.py", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, folder)
    write(folder, {"notebooks/start_here.ipynb": "my work"})
    return folder


@pytest.fixture(scope="session")
def untouched(clone, tmp_path_factory):
    """The course as a student gets it from a wheel, which is installed in `site` beside it."""
    folder = tmp_path_factory.mktemp("wheel")
    python("-m", "pip", "wheel", *OFFLINE, clone, cwd=folder)
    return install(next(folder.glob("*.whl")), folder)
