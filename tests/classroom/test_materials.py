"""A course's own checks and data files, in grading."""

import io
import json
import zipfile

import pytest

from kit.classroom.grading import gradescope
from kit.classroom.grading.scheme import read_scheme
from tests.classroom.support import cell, kit, notebook, table, write

CHECKS = """from kit.checks import Step, expect

SECRET_TOTAL = 30
total = Step("lab.total", "The total", takes=["total"])


@total.part("adds")
def adds(total):
    expect(total, "rain.csv", returns=3)
"""
ANSWER = """def total(path):
    ### BEGIN SOLUTION
    return sum(map(int, open(path)))
    ### END SOLUTION"""
TESTS = """check("lab.total", total)
### BEGIN HIDDEN TESTS
from checks.lab import SECRET_TOTAL
assert total("secret.csv") == SECRET_TOTAL
assert days == 2
### END HIDDEN TESTS"""
SETUP = 'from kit import check\ndays = len(open("rain.csv").readlines())'
RIGHT = notebook(SETUP, cell(ANSWER, "total"))
WRONG = notebook(SETUP, cell("def total(path):\n    return 99", "total"))


@pytest.fixture
def source(tmp_path):
    files = {
        "course.toml": 'title = "Lab"\n',
        "checks/lab.py": CHECKS,
        "solutions/exercises/lab.ipynb": notebook(
            SETUP, cell(ANSWER, "total"), cell(TESTS, "t", 2)
        ),
        "solutions/exercises/rain.csv": "1\n2\n",
        "solutions/exercises/secret.csv": "10\n20\n",
    }
    return write(tmp_path / "course", files) / "solutions/exercises/lab.ipynb"


def graded(source, files):
    folder = source.parents[3]
    said = kit("grade", source, write(folder / "in", files), "--out", folder / "out", "--no-gifs")
    return {row["student"]: row for row in table(folder / "out" / "grades.csv")}, said


def test_only_the_instructors_checks_and_data_count(source):
    lenient = CHECKS.replace("returns=3", "returns=99").replace("30", "99")
    rows, _ = graded(
        source,
        {
            "ada/lab.ipynb": RIGHT,
            "ada/rain.csv": "1\r\n2\r\n",
            "bo/lab.ipynb": notebook(cell(ANSWER, "total"), 'open("rain.csv", "w").close()'),
            "bo/rain.csv": "5\n",
            "cy/lab.ipynb": WRONG,
            "cy/checks/lab.py": lenient,
            "cy/course.toml": "",
            "cy/course/exercises.lab.kit": "{}",
        },
    )
    assert [row["score"] for row in rows.values()] == ["2", "2", "0"]
    assert ["own-data" in row["flags"] for row in rows.values()] == [False, True, False]


@pytest.mark.parametrize("path", ["checks/lab.py", "solutions/exercises/secret.csv"])
def test_a_corrected_check_or_data_file_changes_the_fingerprint(source, path):
    before = read_scheme(source).fingerprint
    assert read_scheme(source).fingerprint == before
    with (source.parents[2] / path).open("a") as file:
        file.write("0\n")
    assert read_scheme(source).fingerprint != before


def test_the_autograder_carries_the_checks_and_the_data(source, tmp_path):
    with zipfile.ZipFile(io.BytesIO(gradescope.autograder(read_scheme(source)))) as archive:
        wanted = [name for name in archive.namelist() if not name.startswith("kit/")]
        archive.extractall(tmp_path / "box" / "source", wanted)
    write(tmp_path / "box", {"submission/lab.ipynb": RIGHT})
    gradescope.main(tmp_path / "box")
    results = json.loads((tmp_path / "box/results/results.json").read_bytes())
    assert [test["score"] for test in results["tests"]] == [2]


def test_the_autograder_installs_a_library_that_a_check_imports(tmp_path):
    tests = cell("import pytest\nassert total == pytest.approx(1)", "t", 1)
    write(tmp_path, {"lab.ipynb": notebook(cell(ANSWER, "total"), tests)})
    content = gradescope.autograder(read_scheme(tmp_path / "lab.ipynb"))
    assert (
        "pytest" in zipfile.ZipFile(io.BytesIO(content)).read("requirements.txt").decode().split()
    )
