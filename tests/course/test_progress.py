import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from kit import progress, storage
from kit.course import record
from kit.course.progress_file import FILENAME, progress_file, read_statuses

FORMAT_1 = Path(__file__).with_name("format_1") / "progress.json"


def test_progress_is_kept_at_the_root_of_the_course(project, live):
    record("flappy.pipe", "passed")
    assert json.loads((project / FILENAME).read_bytes()) == {
        "format": 1,
        "steps": {"flappy.pipe": {"status": "passed"}},
    }


def test_outside_the_course_progress_goes_to_the_users_folder(project, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert progress_file().parent.name == "arcade-course-kit"


def test_kit_home_overrides_the_courses_folder(project, tmp_path, monkeypatch):
    monkeypatch.setenv("KIT_HOME", str(tmp_path))
    assert progress_file() == tmp_path / FILENAME


def test_a_pass_is_never_downgraded(live):
    for status in ("failed", "passed", "failed", "unattempted"):
        record("flappy.pipe", status)
    assert read_statuses() == {"flappy.pipe": "passed"}


def test_a_script_stores_nothing(project):
    record("flappy.pipe", "passed")
    assert not list(project.glob(".kit*"))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_format_1_opens_and_keeps_steps_that_this_kit_lacks(project, live, encoding):
    text = FORMAT_1.read_text(encoding="utf-8")
    (project / FILENAME).write_text(text, encoding=encoding, newline="\r\n")
    record("flappy.coin", "failed")
    assert read_statuses() == {
        "flappy.coin": "failed",
        "flappy.main": "failed",
        "flappy.pipe": "passed",
        "retired.step": "passed",
    }


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b'{"format": 1, "ste', "line 1 is not valid JSON"),
        (b"[]", "damaged"),
        (b"\xff\x00\x80", "damaged"),
        (b'{"format": 1, "steps": {"a": {"status": "ok"}}}', '"a" has an unknown status'),
        (b'{"format": 2, "games": []}', "newer version"),
    ],
)
def test_an_unreadable_file_is_reported_once_and_left_alone(project, live, capsys, content, reason):
    (project / FILENAME).write_bytes(content)
    record("flappy.pipe", "passed")
    record("flappy.main", "passed")
    assert capsys.readouterr().out.count(reason) == 1
    progress()
    assert reason in capsys.readouterr().out
    assert (project / FILENAME).read_bytes() == content


def test_a_folder_that_cannot_be_written_does_not_break_a_check(project, live, monkeypatch, capsys):
    # A file in the folder's place stops root too, which permissions would not.
    monkeypatch.setenv("KIT_HOME", str(project / "notebooks/start_here.ipynb"))
    record("flappy.pipe", "passed")
    assert "not being saved" in capsys.readouterr().out


def test_progress_lists_each_lesson_and_the_next_step(project, capsys):
    shutil.copy(FORMAT_1, project / FILENAME)
    progress()
    lines = capsys.readouterr().out.splitlines()
    assert lines[0] == "Your progress: 1 of 3 steps passed."
    assert lines[3:5] == ["The game: 0 of 1", "  not yet      flappy.main"]
    assert lines[-1] == "Next: flappy.main, in notebooks/flappy/02_main.ipynb"


@pytest.mark.parametrize("now", ["failed", "unattempted"])
def test_an_exercise_shows_no_points_for_an_answer_that_no_longer_passes(live, now):
    record("flappy.coin", "passed")
    record("flappy.coin", now)
    assert read_statuses() == {"flappy.coin": now}


def test_next_is_the_first_unfinished_lesson_whatever_was_tried_later(live, capsys):
    for step in ("main", "coin"):
        record(f"flappy.{step}", "passed")
        progress()
        assert "Next: flappy.pipe" in capsys.readouterr().out
    record("flappy.pipe", "passed")
    progress()
    assert "passed every step" in capsys.readouterr().out


def test_processes_updating_at_once_lose_nothing(tmp_path):
    program = (
        "import pathlib, sys; from kit.storage import update\n"
        "for _ in range(25): update(pathlib.Path(sys.argv[1]), lambda b: (b or b'') + b'x', 60)"
    )
    workers = [subprocess.Popen([sys.executable, "-c", program, tmp_path / "n"]) for _ in range(3)]
    assert [worker.wait() for worker in workers] == [0, 0, 0]
    assert (tmp_path / "n").read_bytes() == b"x" * 75


def test_a_failed_write_keeps_the_old_file_and_leaves_no_draft(tmp_path, monkeypatch):
    def full_disk(_):
        raise OSError("No space left on device")

    file = tmp_path / "scores"
    file.write_bytes(b"old")
    monkeypatch.setattr("os.fsync", full_disk)
    with pytest.raises(OSError, match="No space"):
        storage.write_atomically(file, b"new")
    assert list(tmp_path.iterdir()) == [file] and file.read_bytes() == b"old"
