"""Which files beside a notebook go to students, which only to the grader, and which nowhere."""

import pytest

from kit.authoring import data_files
from kit.authoring.notebook import BuildError, read_source
from tests.classroom.support import write
from tests.course.support import answer, code, graded, text, write_notebook

FILES = ["scores.csv", "old_scores.csv", "data/a.txt", "data/b.txt", "level1.txt", "level2.txt"]
FILES += ["tools.py", "more_tools.py", "my_pipe.py", "class list.csv", "words"]


def solved(line):
    return answer(f"def f():\n    ### BEGIN SOLUTION\n    {line}\n    ### END SOLUTION", "q")


def hidden(line):
    return graded(f"### BEGIN HIDDEN TESTS\n{line}\n### END HIDDEN TESTS", "check")


def sorted_out(folder, *cells, checks=()):
    write(folder, dict.fromkeys(FILES, "x") | {"tools.py": "import more_tools"})
    write_notebook(folder / "q.ipynb", *cells)
    return data_files.data_of(read_source(folder / "q.ipynb", "q", is_exercise=True), checks)


@pytest.mark.parametrize(
    ("cell", "expected"),
    [
        (text("Read scores.csv."), ["scores.csv"]),
        (text("Read `./scores.csv`, in other words"), ["scores.csv"]),
        (text("See [the list](class%20list.csv)"), ["class list.csv"]),
        (text("The files in `data/` hold words."), ["data/a.txt", "data/b.txt"]),
        (text("Only data/a.txt matters."), ["data/a.txt"]),
        (text("Save it as tools.py. Some data follows. It goes in my_pipe.py."), []),
        (code("open('words')"), ["words"]),
        (code("Path('data') / name"), ["data/a.txt", "data/b.txt"]),
        (code("open(f'level{n}.txt')"), ["level1.txt", "level2.txt"]),
        (code("open(f'{name}.csv')"), []),
        (code("from tools import x"), ["tools.py", "more_tools.py"]),
        (code("import os, more_tools as m"), ["more_tools.py"]),
        (solved("open('scores.csv')"), []),
    ],
)
def test_students_get_what_their_copy_names(tmp_path, cell, expected):
    assert sorted_out(tmp_path, cell) == (expected, [])


def test_what_only_hidden_tests_name_goes_only_to_the_grader(tmp_path):
    found = sorted_out(tmp_path, text("Look in `data/`."), hidden("f('data/b.txt')"))
    assert found == (["data/a.txt"], ["data/b.txt"])


def test_what_a_public_check_names_is_released(tmp_path):
    assert sorted_out(tmp_path, hidden("f('scores.csv')"), checks=["f('scores.csv')"]) == (
        ["scores.csv"],
        [],
    )


@pytest.mark.parametrize(
    ("line", "is_released"),
    [
        ("open('scores.csv', 'w').write('42')", False),
        ("table.to_csv('scores.csv')", False),
        ("Path('scores.csv').write_text('42')", False),
        ("old = open('scores.csv').read(); open('scores.csv', 'w').write(old)", True),
        ("open('scores.csv', 'a').write('42')", True),
    ],
)
def test_a_file_that_the_answer_made_is_not_released(tmp_path, line, is_released):
    shown, _ = sorted_out(tmp_path, text("About `scores.csv`."), solved(line))
    assert shown == ["scores.csv"] * is_released


def test_a_huge_file_is_refused_by_name(tmp_path, monkeypatch):
    monkeypatch.setattr(data_files, "LARGEST", 0)
    with pytest.raises(BuildError, match=r"scores\.csv, which is over"):
        sorted_out(tmp_path, text("scores.csv"))
