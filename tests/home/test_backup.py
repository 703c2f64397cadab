import errno
import io
import json
import os
import shutil
import subprocess
import time
import zipfile
from pathlib import Path

import pytest

from kit import backup, mode, progress, restore, storage
from kit.course import progress_file
from kit.course.current import START_HERE as START
from kit.games.bats.achievements_file import AchievementsFile
from kit.home import archive
from kit.home.binder.handlers import bring_back, changes
from kit.home.folder import add_missing
from kit.scores import Leaderboard
from tests.classroom.support import notebook, write, zipped

LESSON, CLASS = "notebooks/flappy/02_pipe.ipynb", "notebooks/flappy/my_pipe.py"
HERE, LATEST = Path(__file__).parent, "my-arcade-work-latest.zip"
WORK = {LESSON: notebook("# Zoë's pipe"), CLASS: "class Pipe: ...", "Untitled.ipynb": notebook("1")}


@pytest.fixture
def visit(tmp_path, monkeypatch):
    """A new server with an untouched course, as each visit to Binder is."""
    monkeypatch.delenv("KIT_HOME")
    monkeypatch.setattr(os, "fsync", lambda _: None)  # which is most of the time that a visit takes

    def visit(name, **steps):
        add_missing(root := tmp_path / name)
        monkeypatch.setattr(storage, "personal_folder", lambda: tmp_path / f"{name}-data")
        monkeypatch.chdir(root / "notebooks" / "pong")
        statuses = {step: {"status": status} for step, status in steps.items()}
        return write(root, {".kit-progress.json": json.dumps({"format": 1, "steps": statuses})})

    return visit


@pytest.mark.parametrize("unzipped", [False, True])
def test_work_goes_home_and_comes_back(visit, unzipped):
    monday = write(visit("monday", a="passed", b="failed"), WORK)
    backup()
    tuesday = visit("tuesday", a="failed", b="passed")
    with zipfile.ZipFile(monday / "my-arcade-work-latest.zip") as made:
        assert {name[5:] for name in made.namelist() if "/" in name} == set(WORK)
        if unzipped:
            made.extractall(tuesday / "my-arcade-work")
        else:
            shutil.copy(made.filename, tuesday / "notebooks" / "my-arcade-work (1).zip")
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


def test_a_backup_that_was_zipped_again_without_dates_is_restored(visit):
    root = visit("course")
    with zipfile.ZipFile(root / "undated.zip", "w") as again:
        for name, content in archive.Backup(1, {CLASS: b"mine"}).members().items():
            again.writestr(zipfile.ZipInfo(name, (1980, 0, 0, 0, 0, 0)), content)
    restore()
    assert (root / CLASS).read_bytes() == b"mine"


def test_a_zip_with_a_damaged_name_is_packed_like_any_other_file(visit):
    damaged = zipped({"é.png": ""}).replace("é".encode(), b"\xff\xff")
    root = write(visit("course"), {"sprites.zip": damaged})
    backup()
    assert archive.read(root / LATEST).work["sprites.zip"] == damaged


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


def upload(source, root, name="my-arcade-work.zip"):
    return shutil.copy(source / LATEST, root / name)


def packed(root):
    backup()
    return archive.read(root / LATEST).work


def texts(root, pattern):
    return {path.name: path.read_text("utf-8") for path in root.glob(pattern)}


@pytest.mark.parametrize("unzipped", [False, True])
def test_every_kind_of_file_travels(visit, unzipped):
    names = "Bird.JPG a.jpeg level.json notes.md Makefile .best venv/a.wav my-arcade-work.txt é/é.x"
    files = {name: name.encode() for name in names.split()}
    files |= {"sprites.zip": zipped({"a.png": "a"}), "empty.txt": b"", "__init__.py": b"1"}
    monday = write(visit("monday"), files)
    assert packed(monday) == files
    tuesday = visit("tuesday")
    if unzipped:
        shutil.unpack_archive(monday / LATEST, tuesday / "monday")
    else:
        upload(monday, tuesday / "exercises", "renamed.zip")
    restore()
    assert {name: (tuesday / name).read_bytes() for name in files} == files
    assert packed(tuesday) == files


def test_whatever_is_left_out_is_named(visit, monkeypatch, capsys):
    root = visit("course")
    monkeypatch.setattr(Path, "home", lambda: root)
    monkeypatch.setattr("kit.home.backup.ROOM", 1_000_000)
    monkeypatch.setenv("KIT_SCORES", str(root / "class"))
    Leaderboard(root / "class", "flappy").add("Eve", 1)
    left = {"film.mp4": bytes(1_000_001), "pong-hand-in.zip": "", "my-arcade-work (2).zip": "PK"}
    write(root, {**left, "env/pyvenv.cfg": "", ".ssh/id": "", "__pycache__/a.pyc": "", "a.py": ""})
    assert set(packed(root)) == {"a.py"}
    said = capsys.readouterr().out.partition("Left out")[2]
    assert [name for name in (*left, "env", ".ssh", "class") if name not in said] == []


@pytest.mark.parametrize("with_git", [False, True])
def test_in_a_clone_the_students_folders_are_packed_and_the_kit_is_not(visit, with_git, capsys):
    root = write(
        visit("clone"), dict.fromkeys(["kit/course/a.py", "kit/b.py", "solutions/a", "run.py"], "")
    )
    if with_git:
        subprocess.run(["git", "init", "-q"], cwd=root, check=True)
        subprocess.run(["git", "add", "."], cwd=root, check=True)
    own, in_kit = {"games/dash.py": "1", "plan.md": "2"}, {"kit/b.py": "3", "docs/mine/a.md": "4"}
    write(root, own | in_kit)
    assert set(packed(root)) == set(own | in_kit if with_git else own)
    assert ("docs, kit, solutions" in capsys.readouterr().out) != with_git


def test_the_first_kits_link_is_not_packed_with_its_notebook(visit):
    link = f'<a download="my-arcade-work.zip" href="data:application/zip;base64,{"UEs+" * 9999}">'
    cell = {"cell_type": "code", "source": "backup()", "outputs": [{"data": {"text/html": link}}]}
    content = packed(write(visit("course"), {START: json.dumps({"cells": [cell]})}))[START]
    assert len(content) < 300 and json.loads(content)["cells"][0]["source"] == "backup()"


def test_a_full_disk_still_gives_a_link(visit, monkeypatch, capsys):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    write(visit("course"), WORK)
    offered = []
    monkeypatch.setattr(os, "fsync", full)
    monkeypatch.setattr("kit.home.backup.offer_download", lambda *given: offered.extend(given))
    backup()
    assert zipfile.ZipFile(io.BytesIO(offered[1])).read(f"work/{CLASS}") == b"class Pipe: ..."
    assert offered[3] is None and "No space left" in capsys.readouterr().out


@pytest.mark.parametrize("first_format", [False, True])
def test_restoring_again_never_rolls_work_back(visit, first_format):
    monday = write(visit("monday"), WORK)
    backup()
    tuesday = visit("tuesday")
    shutil.copy(HERE / "format_1.zip" if first_format else monday / LATEST, tuesday / "work.zip")
    restore()
    for version in ("second", "third"):
        write(tuesday, {CLASS: version})
        for run in (restore, backup, restore):
            run()
            assert texts(tuesday, "notebooks/flappy/my_*") == {"my_pipe.py": version}


def test_the_backup_made_last_is_chosen_whichever_was_uploaded_last(visit):
    home, school = visit("home"), visit("school")
    for version, name in [("old", "my-arcade-work.zip"), ("new", LATEST)]:
        packed(write(school, {CLASS: version}))
        upload(school, home, name)
    os.utime(home / LATEST, (1e9, 1e9))
    os.chdir(home)
    backup()
    restore()
    assert (home / CLASS).read_text("utf-8") == "new"


def test_work_goes_back_and_forth_without_leaving_copies(visit):
    here, there = visit("home"), visit("school")
    for day in "12345":
        os.chdir(here)
        packed(write(here, {CLASS: day}))
        upload(here, there, f"my-arcade-work ({day}).zip")
        os.chdir(there)
        restore()
        assert texts(there, "notebooks/flappy/my_*") == {"my_pipe.py": day}
        here, there = there, here


@pytest.mark.parametrize(
    ("age", "expected"),
    [
        (-99, {"my_pipe.py": "school", "my_pipe (before restore).py": "home"}),
        (+99, {"my_pipe.py": "home", "my_pipe (from backup).py": "school"}),
    ],
)
def test_of_a_file_changed_in_both_places_the_newer_has_the_name(visit, age, expected):
    packed(school := write(visit("school"), {CLASS: "school"}))
    home = write(visit("home"), {CLASS: "home"})
    os.utime(home / CLASS, (time.time() + age,) * 2)
    for _ in range(2):
        restore(school / LATEST)
    assert texts(home, "notebooks/flappy/my_*") == expected


@pytest.mark.parametrize("own_folder", [None, "boards"])
def test_scores_and_achievements_are_merged_and_only_once(visit, own_folder):
    def played(name, *scores):
        root = visit(name)
        board = Leaderboard(own_folder and root / own_folder, "flappy")
        for score in scores:
            board.add("Ada", score)
        AchievementsFile(storage.personal_folder()).unlock([name])
        return root, board

    school, _ = played("school", 5, 5)
    backup()
    _, board = played("home", 7)
    for _ in range(2):
        restore(school / LATEST)
    assert [entry.score for entry in board.top()] == [7, 5, 5]
    assert AchievementsFile(storage.personal_folder()).unlocked() == {"school", "home"}


def test_trouble_with_one_thing_is_named_and_the_rest_is_restored(visit, capsys):
    root = write(visit("course"), {"art": "a file where the backup has a folder"})
    write(storage.personal_folder(), {"scores/flappy.txt": "damaged", "achievements.json": "?"})
    restore(HERE / "format_2.zip")
    assert capsys.readouterr().out.count("NOT restored") == 3
    assert (root / CLASS).exists() and progress_file.read_statuses() == {"flappy.pipe": "passed"}
    assert (storage.personal_folder() / "scores/flappy.txt").read_bytes() == b"damaged"


def test_a_backup_of_format_2_restores(visit):
    root = visit("course")
    restore(HERE / "format_2.zip")
    assert "Zo" in (root / LESSON).read_text("utf-8") and (root / "art/Bird.JPG").exists()
    assert [(each.name, each.score) for each in Leaderboard(None, "flappy").top()] == [("Zoë", 12)]
    assert AchievementsFile(storage.personal_folder()).unlocked() == {"score:1000"}
    assert progress_file.read_statuses() == {"flappy.pipe": "passed"}


def test_a_browser_is_sent_only_what_changed_and_gives_back_what_was_typed(visit):
    monday = write(visit("monday"), WORK)
    first = changes(monday, {})
    assert changes(monday, first["digests"])["contents"] == {}
    second = changes(write(monday, {CLASS: "new"}), first["digests"])["contents"]
    assert set(second) == {"kit-backup.json", f"work/{CLASS}"}
    unsaved = {LESSON: notebook("typed"), START: (monday / START).read_text("utf-8")}
    copy = {"contents": first["contents"] | second, "unsaved": unsaved, "time": 1e12}
    assert set(bring_back(tuesday := visit("tuesday"), copy)["written"]) == set(WORK)
    assert (tuesday / CLASS).read_bytes() == b"new" and b"typed" in (tuesday / LESSON).read_bytes()
