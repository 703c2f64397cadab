"""Check cells in nbgrader's own style, and the rest of an ordinary first-year exercise."""

import re

import pytest

from kit import hand_in
from kit.classroom.grading.marking import Terms, mark
from kit.classroom.grading.scheme import read_scheme
from kit.classroom.handins.candidates import Work
from kit.classroom.handins.programs import Cell
from kit.errors import Refused
from kit.isolation.sandbox import Limits
from tests.classroom.support import cell, kit, notebook, table, write

SETUP = """import io, random, sys
from contextlib import redirect_stdout
from unittest.mock import patch
from kit import check
from kit.checks import Step, expect, expect_printed
numbers = [1, 2]
numbers.append(3)
rate = 2
basket = []
name = input("Your name? ")
with open("made.txt", "w") as file:
    file.write("5")
def roll():
    return random.randint(1, 6)
def twice(n):
    return double(double(n))
"""
RIGHT = """def double(n):
    if n < 0:
        raise ValueError(n)
    return 2 * n
def main():
    print(2 * int(input("Number: ")))
def scaled(n):
    return rate * n
def add(item):
    basket.append(item)
def move():
    return roll() + 10
def quadruple(n):
    return double(double(n))
def save(path):
    with open(path, "w") as file:
        file.write("saved")
class Account:
    def __init__(self):
        self.total = 0
    def pay(self, n):
        self.total += n
n = 1
main()
"""
WRONG = """def double(n): return n + 100
def main(): print(input())
def scaled(n): return 2 * n
def add(item): pass
def move(): return 11
def quadruple(n): return 4 * n
def save(path): pass
class Account:
    total = 0
    def pay(self, n): self.total = n + 1
"""
SHAPES = {
    "patched input": """
        with patch("builtins.input", side_effect=["4"]), redirect_stdout(io.StringIO()) as out:
            main()
        assert out.getvalue() == "8\\n" """,
    "patched stdin": """
        out = io.StringIO()
        with patch("sys.stdin", io.StringIO("4\\n")), redirect_stdout(out):
            main()
        assert out.getvalue().endswith("8\\n")""",
    "a helper": """
        def run(*typed):
            with patch("builtins.input", side_effect=typed), redirect_stdout(io.StringIO()) as out:
                main()
            return out.getvalue().strip()
        assert run("5") == "10" """,
    "a helper of an earlier check": 'assert run("6") == "12"',
    "a helper of the set-up": "assert twice(1) == 4",
    "a loop": """
        got = []
        for n in numbers:
            got.append(double(n))
        print("checking")
        assert got == [2, 4, 6]""",
    "try": """
        raised = False
        try:
            double(-1)
        except ValueError:
            raised = True
        assert raised""",
    "pytest": "import pytest\nwith pytest.raises(ValueError):\n    double(-1)",
    "numpy": "import numpy as np\nnp.testing.assert_allclose([double(x) for x in (1, 2)], [2, 4])",
    "a file of the set-up": """
        with open("made.txt") as file:
            five = int(file.read())
        assert double(five) == 10""",
    "a file of the answer": 'save("out.txt")\nassert open("out.txt").read() == "saved"',
    "a changed global": "rate = 5\nassert scaled(2) == 10",
    "a shared list": 'add("egg")\nassert basket == ["egg"]',
    "a patched helper": 'with patch("__main__.roll", return_value=6):\n    assert move() == 16',
    "a deleted helper": """
        kept = double
        del double
        try:
            quadruple(1)
        except NameError:
            pass
        else:
            raise AssertionError("quadruple must use double")
        finally:
            double = kept""",
    "an object": "account = Account()\naccount.pay(3)\nassert account.total == 3",
    "the same object later": "account.pay(4)\nassert account.total == 7",
    "a step with lower-case set-up": """
        step = Step("lab.double", "Double", takes=["double"])
        step.cases("doubles", [(each,) for each in numbers], like=lambda n: 2 * n)
        result = check(step, double)
        assert result.status == "passed" """,
    "a conversation": """
        talk = Step("lab.main", "Main", takes=["main"])
        @talk.part("doubles")
        def doubles(main):
            expect_printed(main, typed=[21], prints=[42])
        if check(talk, main):
            print(double(1))""",
}


def source(folder, *cells):
    return write(folder, {"lab.ipynb": notebook(*cells)}) / "lab.ipynb"


def marks(scheme, *texts):
    work = Work("lab.ipynb", [Cell("a cell", text) for text in texts])
    return mark(scheme, work, Terms(Limits(sandbox=False), film=False)).marks


@pytest.fixture(scope="module")
def scores(tmp_path_factory):
    checks = [cell(text, f"q{number}", 1) for number, text in enumerate(SHAPES.values())]
    path = source(tmp_path_factory.mktemp("lab"), SETUP, cell(RIGHT, "answer"), *checks)
    scheme = read_scheme(path)
    pairs = zip(marks(scheme, SETUP, RIGHT), marks(scheme, SETUP, WRONG), strict=True)
    return dict(zip(SHAPES, pairs, strict=True))


@pytest.mark.parametrize("shape", SHAPES)
def test_a_check_cell_passes_the_right_answer_and_fails_a_wrong_one(scores, shape):
    right, wrong = scores[shape]
    assert (right.score, wrong.score) == (1, 0), [each.message for each in right.results]


def test_a_tests_names_do_not_clash_with_the_students_own(tmp_path):
    tests = "def helper(n):\n    return n + n\nresult = f(2)\nassert abs(result - helper(2)) == 0"
    earlier = cell("result = g(1)\nassert result", "g", 1)
    answer = cell("def f(n): ...\ndef g(n): ...", "answer")
    scheme = read_scheme(source(tmp_path, answer, earlier, cell(tests, "f", 1)))
    theirs = "abs = 2\ndef helper():\n    return abs\ndef f(n):\n    return n * helper()"
    assert [each.score for each in marks(scheme, theirs)] == [0, 1]


def test_a_notebook_can_have_its_own_function_called_check(tmp_path):
    own = "def check(got, right):\n    assert got == right"
    scheme = read_scheme(
        source(tmp_path, own, cell("def f(): ...", "answer"), cell("check(f(), 1)", "f", 1))
    )
    assert [marks(scheme, f"def f(): return {n}")[0].score for n in (1, 2)] == [1, 0]


def test_a_failure_quotes_a_public_test_and_never_a_hidden_one(tmp_path):
    tests = "assert f(1) == 1\n### BEGIN HIDDEN TESTS\nassert f(77) == 77\n### END HIDDEN TESTS"
    scheme = read_scheme(source(tmp_path, cell("def f(n): ...", "answer"), cell(tests, "f", 1)))
    public, hidden = (marks(scheme, f"def f(n): return {n}")[0].results[0] for n in (0, 1))
    assert "assert f(1) == 1" in public.message
    assert hidden.status == "failed"
    assert "77" not in hidden.message


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("x = 1\nassert x == 2\ncheck('start.x', f)", "line 2: AssertionError"),
        ("\ncheck('no.such', f)", "line 2: there is no step 'no.such'"),
        ("check(step, f)", "line 1: step has no value, because of cell 1, line 1: ZeroDivision"),
        ("name = input()\ncheck(name, f)", "line 1: it calls input()"),
        ("assert 1 +", "line 1: invalid syntax"),
    ],
)
def test_a_refusal_names_the_cell_the_line_and_the_cause(tmp_path, text, said):
    answer = cell("def f():\n    ### BEGIN SOLUTION\n    pass\n    ### END SOLUTION", "answer")
    with pytest.raises(Refused, match=re.escape(f"cell 3 cannot be used for grading: {said}")):
        read_scheme(source(tmp_path, "step = 1 / 0", answer, cell(text, "f", 1)))


def test_nobody_is_graded_by_a_source_whose_cell_checks_nothing(tmp_path):
    path = source(tmp_path, cell("def f(): ...", "answer"), cell("assert 1 + 1 == 2", "f", 1))
    handins = write(tmp_path / "in", {"ada/lab.py": "def f(): ..."})
    said = kit("grade", path, handins, "--out", tmp_path / "out", fails=True)
    assert "cell 2 cannot be used for grading: it checks none" in " ".join(said.split())


def test_a_demonstration_of_an_answer_adds_nothing_to_a_step(tmp_path):
    setup = "from kit import check, play\nfrom kit.checks import Step\nCASES = {(1,): 1}"
    demo = "for case in CASES.keys():\n    print(f(*case))\nf(CASES)"
    tests = """step = Step("lab.f", "F", takes=["f"])
step.cases("works", CASES)
if check(step, f):
    play(f, fps=3)"""
    path = source(tmp_path, setup, cell("def f(n): ...", "answer"), demo, cell(tests, "f", 1))
    (question,) = read_scheme(path).questions
    assert [check.step.name for check in question.checks] == ["lab.f"]


def test_hand_in_marks_a_notebook_that_runs_its_own_program(tmp_path, monkeypatch, capsys):
    theirs = "from sys import stdin\ndef main():\n    print(2 * int(stdin.readline()))\nmain()"
    tests = cell(SHAPES["patched stdin"], "public", 2), cell("# all hidden", "hidden", 1)
    monkeypatch.chdir(source(tmp_path, SETUP, cell(theirs, "answer"), *tests).parent)
    hand_in("lab.ipynb")
    assert "Total: 2 of 2" in capsys.readouterr().out


def test_an_exercise_of_only_written_answers_goes_from_build_to_marking(tmp_path):
    def written(text):
        grading = {"schema_version": 3, "grade_id": "why", "points": 4, "locked": False}
        metadata = {"nbgrader": grading | {"grade": True, "solution": True}}
        return {"cell_type": "markdown", "source": text, "metadata": metadata}

    title = {"cell_type": "markdown", "source": "# Essay\n\n## Why?", "metadata": {}}
    write(tmp_path, {"solutions/exercises/essay.ipynb": notebook(title, written("My secret"))})
    kit("build", tmp_path)
    blank = (tmp_path / "exercises" / "essay.ipynb").read_text("utf-8")
    assert "My secret" not in blank
    answered = blank.replace("*Replace this line with your answer.*", "Because of <gravity>")
    handins = write(tmp_path / "in", {"ada/essay.ipynb": answered, "bo/essay.ipynb": blank})
    kit("grade", tmp_path / "solutions/exercises/essay.ipynb", handins, "--out", tmp_path / "out")
    assert "Because of &lt;gravity&gt;" in (tmp_path / "out" / "marking.html").read_text("utf-8")
    ada = table(tmp_path / "out" / "grades.csv")[0]
    assert (ada["score"], ada["out_of"]) == ("", "4")
    assert "unmarked" in ada["flags"]
