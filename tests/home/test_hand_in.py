"""hand_in(): its points are the grader's, and its file is all that the grader needs."""

import json
import zipfile
from pathlib import Path

import pytest

from kit import hand_in
from kit.home.handing_in import report
from kit.home.handing_in.needed_files import files_needed_by
from tests.classroom import support
from tests.classroom.support import kit, table, write
from tests.classroom.test_right_work import SOURCE, TRAIL, flappy, png

FORMAT_1 = Path(__file__).with_name("format_1_hand_in.zip")


@pytest.fixture
def handed_in(tmp_path, monkeypatch, capsys):
    """Gives what hand_in() says of these files, and the names in its zip."""
    monkeypatch.chdir(tmp_path)

    def run(files, name="flappy"):
        write(tmp_path, files)
        hand_in(f"{name}.ipynb")
        with zipfile.ZipFile(f"{name}-hand-in.zip") as archive:
            return capsys.readouterr().out, set(archive.namelist()) - {"kit-hand-in.json"}

    return run


def test_the_file_has_what_the_answers_need_and_nothing_private(handed_in, tmp_path):
    uses = 'Image(Point(x, y), "co" + "in.png")'
    notebook = flappy('self.disc.setFill("gold")', uses, after=["from mine import trail"])
    files = {"flappy.ipynb": notebook, "mine.py": f"open('data/a.txt')\n{TRAIL}", "coin.png": png()}
    said, packed = handed_in(files | {"data/a.txt": "", "data/b.txt": "", "diary.txt": ""})
    assert "Total: 10 of 10 points" in said and "The Coin class (3 points): 3 of 3" in said
    assert packed == {*files, "data/a.txt"}
    content = Path("flappy-hand-in.zip").read_bytes()
    uploads = ["leeann_101_9001_flappy-hand-in.zip", "bo/flappy-hand-in (1).zip"]
    uploads += ["Cy Oz - flappy-hand-in.zip", "flappy-hand-in.zip"]
    download = write(tmp_path / "in", dict.fromkeys(uploads, content))
    kit("grade", SOURCE, download, "--out", tmp_path / "out", "--no-gifs")
    rows = {row["student"]: row["score"] for row in table(tmp_path / "out" / "grades.csv")}
    assert rows == dict.fromkeys(["bo", "Cy Oz", "flappy", "leeann"], "10")


def test_a_file_of_format_1_is_graded_as_one_students(tmp_path):
    kit("grade", SOURCE, FORMAT_1, "--out", tmp_path, "--no-gifs")
    assert [row["score"] for row in table(tmp_path / "grades.csv")] == ["10"]


def test_a_wrong_answer_loses_its_points_even_if_its_check_was_deleted(handed_in):
    said, _ = handed_in({"mine.ipynb": flappy("(count - 1)", "count", checks=False)}, "mine")
    assert "Total: 8 of 10" in said and "0 of 2" in said and "trail(100, 300, 5) returned" in said


def test_a_file_that_cannot_be_packed_is_named(handed_in):
    said, _ = handed_in({"flappy.ipynb": flappy("y), 10)", "y), len(open('../r.txt').read()))")})
    assert "the grader will not have" in said and "../r.txt" in said


def test_an_instructors_own_exercise_is_marked_by_its_own_checks(handed_in):
    checks = [support.cell(text, f"c{n}", 2) for n, text in enumerate(support.PUBLIC)]
    said, _ = handed_in({"lab.ipynb": support.hand_in(checks=checks)}, "lab")
    assert "Total: 6 of 6" in said


@pytest.mark.parametrize(("last", "warned"), [("R = 10", False), ("R = 11", True)])
def test_what_was_run_but_not_saved_is_pointed_out(handed_in, monkeypatch, last, warned):
    notebook = flappy("y), 10)", "y), R)", before=["R = 10"])
    cells = [
        "".join(c["source"]) for c in json.loads(notebook)["cells"] if c["cell_type"] == "code"
    ]
    monkeypatch.setattr(report, "cells_run", lambda: ["R = 9", *cells, "scratch = 1", last])
    assert ("unsaved changes to R" in handed_in({"flappy.ipynb": notebook})[0]) == warned


@pytest.mark.parametrize("content", [None, "{", support.notebook("x = 1")])
def test_what_is_no_exercise_gets_a_message_and_no_file(tmp_path, capsys, content):
    write(tmp_path, {"a.ipynb": content} if content else {})
    hand_in(tmp_path / "a.ipynb")
    assert "Nothing was packed" in capsys.readouterr().out and not list(tmp_path.glob("*.zip"))


@pytest.mark.parametrize(
    ("code", "needed"),
    [
        ("Image(p, f'art/coin{n}.png')", {"art/coin1.png"}),
        ("os.listdir('art')", {"art/coin1.png", "art/x.txt"}),
        ("%run helper.py", {"helper.py"}),
        ("print('', '.', './', '*', '/', '..', '**', f'{a}', f'{a}.txt')", set()),
    ],
)
def test_only_files_that_the_code_names_are_taken(tmp_path, code, needed):
    write(tmp_path, dict.fromkeys(["art/coin1.png", "art/x.txt", "helper.py", "diary.txt"], ""))
    assert files_needed_by([code], tmp_path) == needed
