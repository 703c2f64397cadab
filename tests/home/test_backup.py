import json
import shutil
import zipfile
from pathlib import Path

import pytest

from kit import backup, mode, progress, restore
from kit.course import progress_file
from kit.home.folder import add_missing
from tests.classroom.support import notebook, write, zipped

LESSON, CLASS = "notebooks/flappy/02_pipe.ipynb", "notebooks/flappy/my_pipe.py"
WORK = {LESSON: notebook("# Zoë's pipe"), CLASS: "class Pipe: ...", "Untitled.ipynb": notebook("1")}


@pytest.fixture
def visit(tmp_path, monkeypatch):
    """A new server with an untouched course, as each visit to Binder is."""
    monkeypatch.delenv("KIT_HOME")

    def visit(name, **steps):
        add_missing(root := tmp_path / name)
        monkeypatch.chdir(root / "notebooks" / "pong")
        statuses = {step: {"status": status} for step, status in steps.items()}
        return write(root, {".kit-progress.json": json.dumps({"format": 1, "steps": statuses})})

    return visit


@pytest.mark.parametrize("unzipped", [False, True])
def test_work_goes_home_and_comes_back(visit, unzipped):
    monday = write(visit("monday", a="passed", b="failed"), WORK)
    backup()
    tuesday = visit("tuesday", a="failed", b="passed")
    with zipfile.ZipFile(monday / "my-arcade-work-latest.zip") as archive:
        assert {name[5:] for name in archive.namelist() if "/" in name} == set(WORK)
        if unzipped:
            archive.extractall(tuesday / "my-arcade-work")
        else:
            shutil.copy(archive.filename, tuesday / "notebooks" / "my-arcade-work (1).zip")
    backup()
    restore()
    assert {name: (tuesday / name).read_text("utf-8") for name in WORK} == WORK
    assert progress_file.read_statuses() == {"a": "passed", "b": "passed"}
    assert not list(tuesday.rglob("*before restore*"))


def test_a_backup_of_format_1_restores_and_newer_work_is_kept(visit):
    root = write(visit("course"), {LESSON: notebook("newer work")})
    for _ in range(2):
        restore(Path(__file__).with_name("format_1.zip"))
    assert "Zo" in (root / LESSON).read_text("utf-8") and (root / CLASS).exists()
    (kept,) = root.rglob("*before restore*")
    assert "newer work" in kept.read_text("utf-8")
    assert progress_file.read_statuses() == {"flappy.pipe": "passed"}


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (None, "Drag my-arcade-work.zip"),
        (b"PK", "not a folder or a readable zip"),
        (zipped({"notes.txt": ""}), "not made by backup"),
        (zipped({"kit-backup.json": '{"format": 3}'}), "newer kit"),
        (zipped({"kit-backup.json": '{"format": 1}', "work/../../x.py": ""}), "leads out"),
    ],
    ids=["none", "cut short", "another zip", "newer", "escaping"],
)
def test_what_cannot_be_restored_is_explained(content, said, visit, capsys):
    root = write(visit("course"), {"my-arcade-work.zip": content} if content else {})
    before = sorted(root.parent.rglob("*"))
    restore()
    assert said in capsys.readouterr().out
    assert sorted(root.parent.rglob("*")) == before


def test_on_binder_the_first_check_and_progress_say_that_nothing_is_kept(
    visit, monkeypatch, capsys
):
    visit("course")
    monkeypatch.setattr(mode, "is_live", lambda: True)
    monkeypatch.setattr(progress_file, "_reported", set())
    for on_binder in (False, True):
        if on_binder:
            monkeypatch.setenv("BINDER_REQUEST", "v2/gh/school/arcade/HEAD")
        progress_file.record("a", "failed")
        progress_file.record("a", "passed")
        progress()
        assert capsys.readouterr().out.count("Binder keeps nothing") == 2 * on_binder
