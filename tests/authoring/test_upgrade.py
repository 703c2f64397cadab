import json
import shutil

import pytest

from kit import __version__
from tests.classroom.support import ROOT, kit, write

LESSON = "solutions/notebooks/pong/01_ball.ipynb"
EXERCISE = "solutions/exercises/pong.ipynb"


@pytest.fixture(scope="module")
def started(tmp_path_factory):
    folder = tmp_path_factory.mktemp("started")
    for path in ("kit/checks/pong", "solutions/notebooks/pong", "solutions/exercises/pictures"):
        shutil.copytree(ROOT / path, folder / "clone" / path, ignore=lambda *_: ["__pycache__"])
    files = (EXERCISE, "course.toml", "kit/__init__.py", "kit/course/__init__.py")
    write(folder / "clone", {path: (ROOT / path).read_bytes() for path in files})
    kit("new", folder / "course", "pong", "--from", folder / "clone")
    return folder


@pytest.fixture
def folders(started, tmp_path, monkeypatch):
    shutil.copytree(started, tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path / "course")
    return tmp_path / "clone", tmp_path / "course"


def upgrade(**options):
    return kit("upgrade", "--from", "../clone", **options)


def edit(file, old, new):
    assert old.encode() in file.read_bytes()
    file.write_bytes(file.read_bytes().replace(old.encode(), new.encode()))


def contents(root):
    return {file: file.read_bytes() for file in root.rglob("*") if file.is_file()}


def test_a_copy_that_was_only_run_or_checked_out_on_windows_is_replaced(folders):
    clone, course = folders
    notebook = json.loads((course / LESSON).read_bytes())
    notebook["cells"][1]["execution_count"] = 1
    write(course, {LESSON: json.dumps(notebook)})
    edit(course / "checks/pong/ball.py", "\n", "\r\n")
    edit(clone / LESSON, "# The ball", "# The new ball")
    edit(clone / "kit/checks/pong/ball.py", "Step(", "Step( ")
    said = upgrade()
    assert said.splitlines()[:-1] == ["Updated checks/pong/ball.py", f"Updated {LESSON}"]
    assert b"# The new ball" in (course / LESSON).read_bytes()


def test_a_change_to_points_alone_is_kept_and_a_second_run_changes_nothing(folders):
    clone, course = folders
    edit(course / EXERCISE, '"points": 2', '"points": 7')
    mine = (course / EXERCISE).read_bytes()
    edit(clone / EXERCISE, "Hand it in", "Hand it over")
    assert f"Kept your {EXERCISE}" in upgrade()
    assert (course / EXERCISE).read_bytes() == mine
    assert b"Hand it over" in (course / "upgrade" / EXERCISE).read_bytes()
    after = contents(course)
    assert "upgrade/" in upgrade()
    assert contents(course) == after


def test_new_files_come_and_deleted_ones_stay_deleted(folders):
    clone, course = folders
    (course / EXERCISE).unlink()
    edit(clone / EXERCISE, "Hand it in", "Hand it over")
    shutil.move(clone / LESSON, clone / LESSON.replace("ball", "serve"))
    write(clone, {"kit/checks/pong/spin.py": "", "kit/checks/pool/spin.py": ""})
    upgrade()
    for path in (EXERCISE, LESSON, "checks/pool"):
        assert not (course / path).exists()
    for path in (
        LESSON.replace("ball", "serve"),
        "checks/pong/spin.py",
        f"upgrade/removed/{LESSON}",
    ):
        assert (course / path).exists()


def test_lessons_that_were_not_chosen_do_not_come(folders, monkeypatch):
    clone, course = folders
    kit("new", "../small", "pong/01", "--from", clone)
    monkeypatch.chdir(course.with_name("small"))
    assert "Nothing is new" in upgrade()


def test_a_clone_of_another_series_and_a_damaged_record_are_refused(folders):
    clone, course = folders
    edit(clone / "kit/__init__.py", __version__, "0.99.0")
    assert "is of kit 0.99.0" in upgrade(fails=True)
    edit(course / "copied.txt", "chosen", "<<<<<<< HEAD\nchosen")
    assert "line 2" in upgrade(fails=True)


def test_a_course_from_a_newer_kit_is_neither_built_nor_taken_back(folders):
    edit(folders[1] / "course.toml", __version__, "0.99.0")
    assert "0.99.0" in upgrade(fails=True)
    assert "0.99.0" in kit("build", fails=True)
