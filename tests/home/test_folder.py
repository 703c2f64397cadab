import os
import shutil
import subprocess
import sys

import pytest

from kit import fresh
from kit.authoring.learner_files import stamped
from kit.cli import learning
from kit.course.current import START_HERE as START
from kit.home.folder import EDITIONS, Given, add_missing, built_in_originals
from kit.home.work import survey
from tests.classroom.support import ROOT, kit, notebook, write

LESSON = "notebooks/flappy/02_pipe.ipynb"


def test_start_adds_what_is_missing_and_never_overwrites(tmp_path):
    kit("start", tmp_path, "--no-launch")
    (tmp_path / LESSON).write_bytes(b"my work")
    shutil.rmtree(tmp_path / "exercises")
    assert "added: 6" in kit("start", tmp_path, "--no-launch")
    found = {p.relative_to(tmp_path).as_posix(): p.read_bytes() for p in tmp_path.rglob("*.*")}
    del found[EDITIONS]
    assert found == built_in_originals() | {LESSON: b"my work"}


def test_start_opens_jupyterlab_on_the_course_that_you_are_in(tmp_path, monkeypatch):
    started = []

    class Process:
        def __init__(self, command, cwd, env):
            started.append((command[:3], command[4:], cwd))

        def wait(self):
            return 0

    monkeypatch.setattr(learning.subprocess, "Popen", Process)
    monkeypatch.setattr(learning.signal, "signal", lambda *_: None)
    monkeypatch.chdir(tmp_path)
    kit("start", "--port=9999")
    os.chdir("arcade-course/notebooks")
    kit("start", "--port=9999")
    assert (
        started
        == [([sys.executable, "-m", "jupyterlab"], ["--port=9999"], tmp_path / "arcade-course")] * 2
    )


@pytest.mark.skipif(sys.platform == "win32", reason="nothing can be done about terminate() there")
def test_ending_start_ends_jupyterlab_too(tmp_path):
    stand_in = (
        "import os, signal, sys, time\n"
        "signal.signal(signal.SIGTERM, lambda *_: sys.exit(7))\n"
        "time.sleep(1); os.kill(os.getppid(), signal.SIGTERM); time.sleep(60)"
    )
    write(tmp_path, {"jupyterlab.py": stand_in})  # `python -m` looks in the folder first
    assert (
        subprocess.run([sys.executable, "-m", "kit", "start", tmp_path], cwd=ROOT).returncode == 7
    )


def test_a_fresh_copy_goes_beside_the_students_own(tmp_path):
    kit("fresh", "flappy/02", tmp_path)
    (tmp_path / LESSON).write_bytes(b"my work")
    for _ in range(2):
        kit("fresh", "02_pipe.ipynb", tmp_path)
    copies = {path.name: path.read_bytes() for path in (tmp_path / LESSON).parent.glob("02*")}
    untouched = dict.fromkeys(
        ["02_pipe (fresh).ipynb", "02_pipe (fresh 2).ipynb"], built_in_originals()[LESSON]
    )
    assert copies == untouched | {"02_pipe.ipynb": b"my work"}
    assert LESSON.removesuffix(".ipynb") in kit("fresh", "flappy", tmp_path, fails=True)


def test_a_fresh_copy_needs_no_terminal(tmp_path, monkeypatch, capsys):
    add_missing(tmp_path)
    (tmp_path / LESSON).write_bytes(b"my work")
    monkeypatch.chdir(tmp_path / "exercises")
    fresh("flappy/02")
    fresh("tetris")
    said = capsys.readouterr().out
    copy = LESSON.replace(".ipynb", " (fresh).ipynb")
    assert f"Wrote {copy}" in said and "No notebook is called tetris" in said
    assert (tmp_path / copy).read_bytes() == built_in_originals()[LESSON]
    assert (tmp_path / LESSON).read_bytes() == b"my work"


def test_a_sites_old_notebook_is_untouched_until_a_cell_changes(tmp_path):
    old = stamped(LESSON, built_in_originals()[LESSON].replace(b"Pipe", b"Tube"))
    assert Given(tmp_path).is_untouched(LESSON, old)
    assert not Given(tmp_path).is_untouched(LESSON, old.replace(b"Tube", b"Mine", 1))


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


def test_a_start_that_is_killed_leaves_no_part_of_a_lesson(tmp_path):
    killed = (
        "import os, sys, pathlib, kit.home.folder as folder; turns = iter(range(9, -1, -1))\n"
        "os.fsync = lambda _: next(turns) or os._exit(1)\n"
        "folder.add_missing(pathlib.Path(sys.argv[1]))"
    )
    subprocess.run([sys.executable, "-c", killed, tmp_path], cwd=ROOT, check=False)
    there = [path for path in built_in_originals() if (tmp_path / path).exists()]
    assert len(there) == 8
    assert all((tmp_path / path).read_bytes() == built_in_originals()[path] for path in there)


@pytest.mark.parametrize("length", [0, 4096])
def test_a_lesson_that_was_cut_short_is_written_again(tmp_path, length):
    write(tmp_path, {LESSON: built_in_originals()[LESSON][:length]})
    assert LESSON in kit("start", tmp_path, "--no-launch")
    assert (tmp_path / LESSON).read_bytes() == built_in_originals()[LESSON]


def test_an_upgrade_renews_untouched_lessons_and_says_which(tmp_path, monkeypatch):
    kit("start", tmp_path, "--no-launch")
    write(tmp_path, {START: notebook("my work")})
    upgraded = built_in_originals() | dict.fromkeys([LESSON, START], notebook("new").encode())
    monkeypatch.setattr("kit.home.folder.built_in_originals", lambda: upgraded)
    assert set(survey(tmp_path, 10**6).files) == {START}
    renewed, kept = kit("start", tmp_path, "--no-launch").split("newer version")
    assert LESSON in renewed and START not in renewed and START in kept
    assert (tmp_path / LESSON).read_bytes() == upgraded[LESSON]
    assert "my work" in (tmp_path / START).read_text("utf-8")
    assert ".ipynb" not in kit("start", tmp_path, "--no-launch")


def test_a_folder_from_the_first_kit_is_renewed_too(tmp_path):
    path = "exercises/pong.ipynb"
    shutil.unpack_archive(ROOT / "tests/home/first_edition.zip", tmp_path)
    assert path in kit("start", tmp_path, "--no-launch")
    assert (tmp_path / path).read_bytes() == built_in_originals()[path]
