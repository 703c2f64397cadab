"""What is peculiar to Windows: real there, and simulated elsewhere."""

import contextlib
import errno
import io
import os
import subprocess
import sys
from pathlib import Path

import pytest

from kit.games.pong.results import ScoreWaits, append, read_scores
from tests.classroom.support import ROOT, WRONG, hand_in, kit, table, write, write_source

EXPORT = (ROOT / "tests/classroom/format_1/export.csv").read_text("utf-8")
COMPILED_PATH_TESTS = """
import os, sys, types
if sys.platform != "win32":
    sys.modules["compiled"] = compiled = types.ModuleType("compiled")
    for name in ("exists", "isfile", "isdir"):
        exec(f"import os\\ndef {name}(path): return os.access(path, os.F_OK)", vars(compiled))
        setattr(os.path, name, getattr(compiled, name))
"""
LOOKS_FOR_FILES = """
import os, pathlib
from os.path import isfile
from kit.checks import Step, check, expect

def look():
    found = os.path.exists("a.txt"), isfile("b.txt"), os.path.isdir("c")
    return (*found, pathlib.Path("d.txt").exists(), os.path.exists("none.txt"))

step = Step("demo.files", "Files", ["look"])
step.part("looks")(lambda look: expect(look, returns=(True, True, True, True, False)))
assert check(step, look)
"""


def test_a_learners_file_exists_in_a_check_where_asking_does_not_call_stat(tmp_path):
    write(tmp_path, dict.fromkeys(["a.txt", "b.txt", "c/c.txt", "d.txt"], ""))
    write(tmp_path, {"site-packages/sitecustomize.py": COMPILED_PATH_TESTS})
    variables = os.environ | {"PYTHONPATH": f"{tmp_path / 'site-packages'}{os.pathsep}{ROOT}"}
    command = [sys.executable, "-c", LOOKS_FOR_FILES]
    done = subprocess.run(command, env=variables, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


@contextlib.contextmanager
def open_in_excel(path):
    """Others may read the file, but not write, move or replace it."""
    if sys.platform == "win32":
        import _winapi

        others_may_read, access = 1, _winapi.GENERIC_READ | _winapi.GENERIC_WRITE
        handle = _winapi.CreateFile(str(path), access, others_may_read, 0, 3, 0, 0)
        try:
            yield
        finally:
            _winapi.CloseHandle(handle)
        return
    replace, open_file = os.replace, io.open

    def refuse_to_replace(old, new):
        if path.resolve() in (Path(old).resolve(), Path(new).resolve()):
            error = PermissionError(errno.EACCES, "Access is denied")
            error.winerror = 5
            raise error
        replace(old, new)

    def refuse_to_write(file, mode="r", *more, **options):
        if str(file) == str(path) and set(mode) & set("wa+"):
            raise PermissionError(errno.EACCES, "Permission denied")
        return open_file(file, mode, *more, **options)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "replace", refuse_to_replace)
        patch.setattr(io, "open", refuse_to_write)
        yield


def test_pongs_scores_wait_while_the_file_is_open_and_are_then_added_once(tmp_path):
    path = tmp_path / "scores.csv"

    def play(score):
        append(path, score, 5, "single", "human", "Zoë's, 4", 60)

    play(1)
    with open_in_excel(path):
        for score in (2, 3):
            with pytest.raises(ScoreWaits, match=r"scores\.csv is open in a spreadsheet"):
                play(score)
        assert [game["left_score"] for game in read_scores(path)] == [1, 2, 3]
    play(4)
    assert [row["left_score"] for row in table(path)] == ["1", "2", "3", "4"]
    assert [game["right_player"] for game in read_scores(path)] == ["Zoë's, 4"] * 4


def test_grading_names_the_open_file_and_loses_no_edit(tmp_path):
    source, out = write_source(tmp_path), tmp_path / "out"
    write(tmp_path, {"export.csv": EXPORT, "in/libo_2_11_lab1.ipynb": hand_in(WRONG)})
    command = ["grade", source, tmp_path / "in", "--out", out, "--no-gifs"]
    kit(*command, "--gradebook", tmp_path / "export.csv")
    with open_in_excel(out / "decisions.csv"):
        assert "1 unchanged" in kit(*command)  # which has nothing to add to it
    book = (out / "gradebook.csv").read_bytes()
    assert book.count(b",A,4") == 1
    (out / "gradebook.csv").write_bytes(book.replace(b",A,4", b",A,5"))
    before = {path: path.read_bytes() for path in out.glob("*.csv")}
    for name in ("grades.csv", "gradebook.csv", "decisions.csv"):
        with open_in_excel(out / name):
            assert f"{name} is open in another program" in kit(*command, fails=True)
        assert {path: path.read_bytes() for path in out.glob("*.csv")} == before
    assert "Carried from gradebook.csv" in kit(*command)
    assert [row["score"] for row in table(out / "grades.csv")] == ["2.5"]
