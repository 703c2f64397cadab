"""What kit build proves of a course."""

import pytest

from kit.authoring.build import read_sources
from kit.authoring.notebook import BuildError
from kit.classroom.grading import proof
from tests.classroom.support import cell, notebook, write

IMPORTS = "from kit import check, load\nfrom kit.checks import Step, expect"
OWN_CHECKS = """from kit.checks import Step, expect
one = Step("own.one", "One", takes=["f"], saves="my_one")
one.cases("is one", {(): 1})
two = Step("own.two", "Two", takes=["g"])
two.cases("is two", {(): 2})
"""


def function(name, body, parameters=""):
    return f"def {name}({parameters}):\n    ### BEGIN SOLUTION\n    {body}\n    ### END SOLUTION\n"


def hidden(text):
    return f"### BEGIN HIDDEN TESTS\n{text}\n### END HIDDEN TESTS\n"


def answer(text, **own):
    made = cell(text, "answer")
    made["metadata"]["kit"] = own
    return made


def markdown(text, **own):
    return {"cell_type": "markdown", "source": text, "metadata": {"kit": own}}


def exercise(the_answer, tests):
    the_answer = answer(the_answer) if isinstance(the_answer, str) else the_answer
    return notebook(markdown("# Title"), IMPORTS, the_answer, cell(tests, "tests", 1))


def lesson(step, *cells):
    return notebook(markdown("# Title"), IMPORTS, *cells, markdown("1. Try.", hints=step))


def prove(root, files):
    write(root, files)
    proof.prove(root, read_sources(root), lambda: None)


ONE = function("f", "return 1")
FAULTY = {
    "wrong": (exercise(ONE, "assert f() == 1\n" + hidden("assert f() == 2")), "cell 4", "line 3"),
    "own": (exercise(function("f", "return 5"), 'check("own.one", f)'), "cell 4", "checks/own.py"),
    "builtin": (
        exercise(function("trail", "return []", "a, b, c"), 'check("flappy.trail", trail)'),
        "cell 4",
        "`kit new`",
    ),
    "leans": (exercise(ONE, hidden("right = 1") + "assert f() == right"), "cell 4", "'right'"),
    "file": (
        exercise(function("f", 'return open("k.txt").read()'), "assert f()\n" + hidden('"k.txt"')),
        "cell 4",
        "students get",
    ),
    "lenient": (exercise(ONE, "assert callable(f)"), "cell 4", "untouched stub passes"),
    "half": (
        exercise(ONE + function("g", "return 2"), "assert f() == 1 and g"),
        "cell 3",
        "when g is left as its stub",
    ),
    "unchecked": (
        exercise(
            answer(ONE + function("g", "pass"), steps=["own.one", "x.y"]), 'check("own.one", f)'
        ),
        "cell 3",
        'no cell checks "x.y"',
    ),
    "unknown": (exercise(ONE, 'check("own.three", f)'), "cell 4", "no step 'own.three'"),
    "pointless": (notebook(markdown("# Title"), answer(ONE)), "cell 2", "cannot be graded"),
}


@pytest.fixture(scope="module")
def problems(tmp_path_factory):
    files = {f"solutions/exercises/{name}.ipynb": each[0] for name, each in FAULTY.items()}
    files |= {"checks/own.py": OWN_CHECKS, "solutions/exercises/k.txt": "1"}
    saving = answer(function("g", "return 2"), steps=["own.two"], saves="my_two")
    files["solutions/notebooks/own/01.ipynb"] = lesson("own.two", saving, 'check("own.two", g)')
    with pytest.raises(BuildError) as raised:
        prove(tmp_path_factory.mktemp("course"), files)
    return f"\n{raised.value}".split("\nsolutions/")


@pytest.mark.parametrize("name", FAULTY)
def test_each_fault_is_named_with_its_notebook_and_cell(problems, name):
    _, place, cause = FAULTY[name]
    (problem,) = [each for each in problems if each.startswith(f"exercises/{name}.ipynb")]
    assert f".ipynb, {place}" in problem
    assert cause in problem


def test_a_cell_and_its_step_must_save_the_same_file(problems):
    assert any('"my_two", but its Step has no saves' in each for each in problems)


def test_a_sound_course_passes_and_is_proved_again_only_when_it_changes(tmp_path, monkeypatch):
    first = answer(ONE, steps=["own.one"], saves="my_one")
    second = answer(function("g", "return 2 * f()"), steps=["own.two"])
    files = {
        "checks/own.py": OWN_CHECKS,
        "solutions/notebooks/own/01.ipynb": lesson("own.one", first, 'check("own.one", f)'),
        "solutions/notebooks/own/02.ipynb": lesson(
            "own.two", 'f = load("own.one")', second, 'check("own.two", g)'
        ),
        "solutions/notebooks/own/03.ipynb": notebook(markdown("# Only reading"), "1 / 0"),
        "solutions/notebooks/own/04.ipynb": lesson(
            "own.size",
            answer("SIZE = 3\n" + function("f", "return SIZE"), steps=["own.size"]),
            'step = Step("own.size", "Size", takes=["f"])',
            '@step.part("is SIZE")\ndef is_size(f):\n    expect(f, returns=SIZE)',
            "check(step, f)",
        ),
        "solutions/exercises/lab.ipynb": exercise(ONE, hidden("assert f() == 1")),
    }
    prove(tmp_path, files)
    with monkeypatch.context() as patch:
        patch.delattr(proof, "NotebookProof")
        prove(tmp_path, {})
    with pytest.raises(BuildError, match=r"02\.ipynb, cell 5"):
        prove(tmp_path, {"checks/own.py": OWN_CHECKS.replace("(): 2", "(): 3")})


def test_a_record_that_cannot_be_read_or_written_costs_only_time(tmp_path):
    (tmp_path / proof.PROOFS).mkdir()
    prove(tmp_path, {"solutions/exercises/lab.ipynb": exercise(ONE, "assert f() == 1")})
    assert (tmp_path / proof.PROOFS).is_dir()


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ('print("Hi", input())', "expect_printed"),
        ("### BEGIN SOLUTION\narea = 2 * 3\n### END SOLUTION", "        return area"),
    ],
)
def test_a_top_level_answer_is_shown_wrapped_in_a_function(tmp_path, text, shown):
    with pytest.raises(BuildError, match=r"def main\(\):\n        ### BEGIN SOLUTION") as raised:
        prove(tmp_path, {"solutions/exercises/lab.ipynb": exercise(text, "assert area")})
    assert shown in str(raised.value)
