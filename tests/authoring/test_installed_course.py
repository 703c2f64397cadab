"""An instructor's changes reach their students, with the kit installed from a wheel."""

import re
import shutil
import zipfile

import pytest

from kit.source import markers
from kit.source.notebooks import read_notebook
from tests.classroom.support import ROOT, answered, table, write
from tests.course.support import answer, graded, text, write_notebook
from tests.wheel import python

LESSON, COINS = "notebooks/flappy/01_game_loop.ipynb", "exercises/flappy.ipynb"
CONTINUED = ["notebooks/flappy/01b_rewind.ipynb", "notebooks/flappy/01c_first_class.ipynb"]
GREET = """
def greet():
    ### BEGIN SOLUTION
    print("Hello,", input("Name? "))
    ### END SOLUTION
"""
FEEDS_INPUT = """
import contextlib, io
from unittest.mock import patch

with patch("builtins.input", side_effect=["Ada"]), contextlib.redirect_stdout(io.StringIO()) as out:
    greet()
assert out.getvalue() == "Hello, Ada\\n"
"""


class Term:
    """A private course, and a student's folder into which both of its weeks were unzipped."""

    def __init__(self, site, folder):
        self.site, self.course, self.student = site, folder / "cs101", folder / "student"

    def python(self, *arguments, cwd, fails=False):
        return python(*arguments, cwd=cwd, fails=fails, PYTHONPATH=str(self.site))

    def kit(self, *arguments, cwd=None, fails=False):
        return self.python("-m", "kit", *arguments, cwd=cwd or self.course, fails=fails)

    def in_notebook(self, code, folder="exercises"):
        imports = "import math\nfrom kit import *\nfrom kit.graphics import *\n"
        return self.python("-c", imports + code, cwd=self.student / folder)

    def edit(self, path, *pairs):
        content = (self.course / path).read_text("utf-8")
        for old, new in pairs:
            assert old in content
            content = content.replace(old, new)
        write(self.course, {path: content})


@pytest.fixture(scope="module")
def term(untouched, clone, tmp_path_factory):
    folder = tmp_path_factory.mktemp("term")
    term = Term(untouched.parent / "site", folder)
    term.kit("new", "cs101", "flappy/01", "exercises/flappy", "--from", clone, cwd=folder)
    guide = (ROOT / "docs" / "exercises.md").read_text("utf-8")
    in_notebook, in_checks = (
        (path, *re.findall(r"`(.+?)` \| `(.+?)`", rows))
        for path, rows in re.findall(r"in `(\S+)`:\n\n((?:\|.*\n)+)", guide)
    )
    term.edit(*in_notebook)
    term.refusal = term.kit("release", "exercises/flappy", "--out", "bad.zip", fails=True)
    term.edit(*in_checks)
    term.edit(f"solutions/{LESSON}", ("Follow the sun", "Copy our moon"))
    term.kit("add", "flappy/01", "triple")
    term.kit("drop", "flappy/01", "ground")
    term.kit("add", "exercises/shop", "stock", "--kind", "data", "--points", 3)
    cells = [text("# Greeting"), answer(GREET, "greeting.greet"), graded(FEEDS_INPUT, "feeds", 2)]
    cells = [cell | {"id": f"cell-{number}"} for number, cell in enumerate(cells)]
    write_notebook(term.course / "solutions/exercises/greeting.ipynb", *cells)
    term.kit("release", "flappy", "--out", "week1.zip")
    term.kit("release", "shop", "greeting", "--out", "week2.zip")
    for name in ("week1.zip", "week2.zip"):
        shutil.unpack_archive(term.course / name, term.student)
    return term


def grade(term, path, hand_ins):
    """Each hand-in is the released notebook with the source's answers, and one edit."""
    source, folder = term.course / "solutions" / path, term.student.with_name(path[10:-6])
    work = {f"{n}.ipynb": answered(source, term.student / path, *e) for n, e in hand_ins.items()}
    term.kit(
        "grade", source, write(folder, work), "--out", folder / ".out", "--no-gifs", cwd=folder
    )
    return {row["student"]: row["score"] for row in table(folder / ".out" / "grades.csv")}


def test_a_changed_answer_is_not_released_until_its_public_check_agrees(term):
    assert "solutions/exercises/flappy.ipynb, cell" in term.refusal
    assert "checks/flappy/exercise.py" in term.refusal and "radius 12" in term.refusal
    assert not (term.course / "bad.zip").exists()


def test_a_coin_of_radius_12_passes_and_one_of_10_is_told_to_use_12(term):
    cells = read_notebook((term.course / "solutions" / COINS).read_bytes())
    coin = markers.worked(next(c.source for c in cells if c.source.startswith("class Coin")))
    checked = f"{coin}\ncheck('flappy.coin', Coin)\n"
    said = term.in_notebook(checked + checked.replace("12", "10"))
    assert said.startswith("The Coin class: passed") and "Expected (200, 120) and 12" in said
    # Of the class's eight lines, only the hidden one about two coins does without the radius.
    assert grade(term, COINS, {"ana": (), "bo": ("12", "10")}) == {"ana": "10", "bo": "7.38"}


def test_a_reworded_hint_a_new_step_and_a_dropped_step_reach_the_student(term):
    code = "hint('flappy.ball'); solution('flappy.triple'); check('flappy.triple', abs); progress()"
    said = term.in_notebook(code, "notebooks/flappy")
    assert "Copy our moon" in said and "One answer to flappy.triple" in said
    assert "Triple: not yet" in said and "no step called" not in said
    assert "flappy.ground" not in said and "flappy.pipe" not in said and "0 of 15 steps" in said


def test_a_release_has_a_way_in_and_starts_no_other_course(term):
    with zipfile.ZipFile(term.course / "week1.zip") as archive:
        assert "kit start" in archive.read("README.md").decode()
        start = archive.read("start_week1.ipynb").decode()
    assert re.findall(r"\]\((\S+)\)", start) == [LESSON, *CONTINUED, COINS]
    before = set(term.student.rglob("*.ipynb"))
    term.kit("start", "--no-launch", cwd=term.student)
    assert set(term.student.rglob("*.ipynb")) == before
    term.kit("fresh", "exercises/flappy", cwd=term.student / "exercises")
    assert "radius 12" in (term.student / "exercises/flappy (fresh).ipynb").read_text("utf-8")


def test_the_start_notebook_takes_in_a_later_week_and_shows_progress(term, tmp_path):
    shutil.unpack_archive(term.course / "week1.zip", tmp_path)
    shutil.copy(term.course / "week2.zip", tmp_path)
    cells = read_notebook((tmp_path / "start_week1.ipynb").read_bytes())
    code = "\n".join(cell.source for cell in cells if cell.kind == "code")
    said = term.python("-c", code, cwd=tmp_path)
    assert "exercises/shop.ipynb" in said and "0 of 15 steps" in said
    assert (tmp_path / "start_week2.ipynb").is_file()


def test_an_exercise_with_a_data_file_is_released_handed_in_and_graded(term):
    path = "exercises/shop.ipynb"
    assert [file.name for file in term.student.rglob("*.csv")] == ["stock.csv"]
    assert grade(term, path, {"ana": (), "bo": ("[1:]", "[1:4]")}) == {"ana": "3", "bo": "0"}
    work = answered(term.course / "solutions" / path, term.student / path)
    write(term.student, {"exercises/my shop.ipynb": work})
    assert "Total: 3 of 3 points" in term.in_notebook("hand_in('my shop.ipynb')")


def test_a_check_that_feeds_input_and_reads_what_is_printed_grades(term):
    marks = grade(term, "exercises/greeting.ipynb", {"ana": (), "bo": ("Hello", "Hi")})
    assert marks == {"ana": "2", "bo": "0"}
