"""The command as a whole: running it again, real exercises, and what it refuses."""

import zipfile

import pytest

from kit.classroom.grading import grade as grading
from tests.classroom.support import (
    ROOT,
    WRONG,
    answered,
    cell,
    hand_in,
    kit,
    notebook,
    table,
    write,
    write_source,
    zipped,
)

EXERCISES = sorted((ROOT / "solutions" / "exercises").glob("*.ipynb"))


def scores(out):
    return {row["student"]: float(row["score"]) for row in table(out / "grades.csv")}


def test_an_interrupted_run_resumes_and_a_later_one_grades_only_what_changed(tmp_path, monkeypatch):
    handins = write(tmp_path / "in", {f"{name}.ipynb": hand_in() for name in "abc"})
    out, real, graded = tmp_path / "out", grading.mark_student, []
    command = ("grade", write_source(tmp_path), handins, "--out", out, "--jobs", 1)

    def interrupt_at_b(scheme, student, *args, **options):
        graded.append(student.name)
        if graded == ["a", "b"]:
            raise KeyboardInterrupt
        return real(scheme, student, *args, **options)

    monkeypatch.setattr(grading, "mark_student", interrupt_at_b)
    assert "carry on" in kit(*command, fails=True)
    assert "Graded 2; 1 unchanged" in kit(*command)
    edited = (out / "grades.csv").read_bytes() + b"a note of mine"
    write(out, {"grades.csv": edited})
    write(handins, {"b.ipynb": hand_in(WRONG)})
    (handins / "c.ipynb").unlink()
    assert "Graded 1; 1 unchanged" in kit(*command, "--forget", "c")
    assert scores(out) == {"a": 3, "b": 2}
    assert (out / "grades (edited 1).csv").read_bytes() == edited
    assert sorted(page.name for page in (out / "feedback").iterdir()) == ["a.html", "b.html"]


def test_a_canvas_download_fills_a_gradebook_for_the_flappy_exercise(tmp_path):
    source = ROOT / "solutions" / "exercises" / "flappy.ipynb"
    right = answered(source, ROOT / "exercises" / source.name)
    download = {
        "leeann_1_10_flappy.ipynb": right,
        "libo_LATE_2_11_flappy.ipynb": right.replace("self.disc.undraw()", "pass"),
        "ozcy_3_12_flappy.ipynb": (ROOT / "exercises" / "flappy.ipynb").read_bytes(),
    }
    book = 'Student,ID,Flappy (7)\nPoints Possible,,10\n"Lee, Ann",1,\n"Li, Bo",2,\n"Wu, Di",4,\n'
    write(tmp_path, {"all.zip": zipped(download), "book.csv": book})
    out = tmp_path / "out"
    said = kit(
        "grade", source, tmp_path / "all.zip", "--out", out, "--gradebook", tmp_path / "book.csv"
    )
    got = scores(out)
    assert (got["Lee, Ann"], got["ozcy"]) == (10, 0) and 8 < got["Li, Bo"] < 10
    assert [row["Flappy (7)"] for row in table(out / "gradebook.csv")] == [
        "10",
        "10",
        f"{got['Li, Bo']:g}",
        "",
    ]
    assert "2 entered in Flappy (7)" in said
    assert "Not entered: ozcy" in said and "No hand-in: Wu, Di" in said
    assert "data:image/gif" in (out / "feedback" / "leeann.html").read_text("utf-8")
    assert "data:image/png" in (out / "feedback" / "libo.html").read_text("utf-8")


@pytest.mark.parametrize(
    "source",
    # The project is marked by hand, and test_project.py grades it.
    [each for each in EXERCISES if each.stem not in ("flappy", "project")],
    ids=lambda path: path.stem,
)
def test_every_exercise_can_be_graded_and_the_untouched_copy_earns_nothing(source, tmp_path):
    # The command also refuses to go on unless the source's answers earn full marks.
    kit("grade", source, ROOT / "exercises" / source.name, "--out", tmp_path, "--no-gifs")
    (row,) = table(tmp_path / "grades.csv")
    assert (row["score"], row["out_of"]) == ("0", "10")
    assert row["flags"] == "untouched: no code is written, so it may not have been saved"


def test_moodle_gets_its_feedback_in_one_zip_and_an_unreadable_file_is_not_a_zero(tmp_path):
    download = {
        "José Núñez_7_assignsubmission_file/lab1.ipynb": hand_in(),
        "Jo_Lee_8_assignsubmission_file/lab1.pdf": "%PDF",
    }
    out = tmp_path / "out"
    kit("grade", write_source(tmp_path), write(tmp_path / "in", download), "--out", out)
    with zipfile.ZipFile(out / "moodle-feedback.zip") as archive:
        pages = {name.split("_")[1]: archive.read(name).decode() for name in archive.namelist()}
    assert "José Núñez: <strong>3 out of 3" in pages["7"]
    assert "not marked" in pages["8"] and "0 of 1" not in pages["8"]
    summary = "Mean 3 and median 3, out of 3, without the 1 held back."
    assert summary in (out / "class.html").read_text("utf-8")


def test_plain_asserts_are_checks_too(tmp_path):
    tests = "import math\ncases = [4, 9]\nfor n in cases:\n    assert root(n) == math.sqrt(n)"
    tests = f"### BEGIN HIDDEN TESTS\n{tests}\n### END HIDDEN TESTS"  # a public line is quoted
    source = notebook(cell("def root(n): return n ** 0.5", "answer"), cell(tests, "roots", 2))
    handins = {"a.py": "from math import sqrt as root", "b.py": "def root(n): return n / 2"}
    write(tmp_path, {"lab.ipynb": source})
    kit("grade", tmp_path / "lab.ipynb", write(tmp_path / "in", handins), "--out", tmp_path / "out")
    assert scores(tmp_path / "out") == {"a": 2, "b": 0}
    assert "sqrt" not in (tmp_path / "out" / "feedback" / "b.html").read_text("utf-8")


def test_the_students_copy_is_refused_as_a_source(tmp_path):
    blank = ROOT / "exercises" / "flappy.ipynb"
    assert "from solutions/" in kit("grade", blank, blank, "--out", tmp_path, fails=True)
    assert not (tmp_path / "grades.csv").exists()


def test_no_hand_ins_is_an_error(tmp_path):
    (tmp_path / "in").mkdir()
    said = kit(
        "grade", write_source(tmp_path), tmp_path / "in", "--out", tmp_path / "out", fails=True
    )
    assert "no hand-ins" in said
