import json
import shutil

import nbformat
import pytest
from typer.testing import CliRunner

from kit import __version__
from kit.cli import app
from kit.course.current import course, course_at
from tests.course.support import PIPE, answer, code, graded, hints, nbgrader, text, write_notebook

LESSON = "notebooks/flappy/01_pipe.ipynb"


def kit(*arguments):
    """These notebooks have no real checks, so they are built without the proof."""
    arguments += ("--no-proof",) * (arguments[0] == "build")
    return CliRunner().invoke(app, [str(argument) for argument in arguments])


def built_files(root):
    files = (f for top in ("notebooks", "exercises", "kit") for f in (root / top).rglob("*"))
    return {file: file.read_bytes() for file in files if file.is_file()}


def edit(file, change):
    notebook = json.loads(file.read_bytes())
    change(notebook)
    file.write_text(json.dumps(notebook), encoding="utf-8")


def test_version_is_shown():
    assert kit("--version").output == f"kit {__version__}\n"


def test_a_learners_copy_has_stubs_and_no_hints_or_outputs(project):
    notebook = nbformat.read(project / LESSON, as_version=4)
    nbformat.validate(notebook)
    _, constants, pipe, check = notebook.cells
    assert pipe.source.endswith(
        "(self):\n        raise NotImplementedError  # replace this line with your code"
    )
    assert pipe.metadata.nbgrader.solution and pipe.metadata.kit.steps == ["flappy.pipe"]
    assert constants.execution_count is None
    assert check.metadata.nbgrader.points == 1 and "editable" not in check.metadata


def test_building_from_nothing_gives_the_same_bytes_with_lf(project, monkeypatch):
    before = built_files(project)
    monkeypatch.chdir(project)
    shutil.rmtree("notebooks")
    assert kit("build").exit_code == 0
    assert built_files(project) == before
    assert project / "notebooks/flappy/pictures/gap.svg" in before
    assert not any(b"\r" in content for content in before.values())


def test_an_exercises_answers_and_hidden_checks_are_in_no_built_file(project):
    (project / "solutions/exercises/answers.py").write_text("secret = 1", encoding="utf-8")
    kit("build")
    everything = b"".join(built_files(project).values())
    assert b"def coin" in everything
    assert b"secret" not in everything and b"hidden probe" not in everything
    flappy = json.loads((project / "kit/course/catalog.json").read_bytes())["games"][1]
    assert flappy["lessons"][-1]["steps"] == [{"name": "flappy.coin", "points": 2.5}]


def test_games_are_catalogued_in_course_order(project):
    for game in ("bats", "asteroids", "snake", "pong"):
        write_notebook(project / f"solutions/notebooks/{game}/01.ipynb", text(f"# {game}"))
    kit("build")
    names = [game.name for game in course().games]
    assert names == ["", "flappy", "pong", "snake", "bats", "asteroids"]


def test_a_step_that_returns_to_a_cell_is_listed_where_it_is_checked(project):
    twice = answer(PIPE, "a")
    twice["metadata"]["kit"]["steps"].append("c")
    cells = [text("# Pong\n## A"), twice, text("## B"), answer(PIPE, "b"), text("## C")]
    cells += [code('check("c", Pipe)'), *map(hints, "abc")]
    write_notebook(project / "solutions/notebooks/pong/01.ipynb", *cells)
    kit("build")
    steps = course().games[-1].lessons[0].steps
    assert [(step.name, step.title) for step in steps] == [("a", "A"), ("b", "B"), ("c", "C")]


def test_the_kits_version_includes_the_steps_that_it_loads(project):
    module = course().steps()["flappy.main"][1].module
    namespace = {}
    exec(module, namespace)
    assert namespace["main"]() == 151
    assert "load" not in module and "UNUSED" not in module and "###" not in module


def test_check_fails_on_a_stale_file_and_writes_nothing(project):
    assert kit("build", "--check").exit_code == 0
    before = built_files(project)
    write_notebook(project / "solutions/notebooks/start_here.ipynb", text("# Welcome"))
    result = kit("build", "--check")
    assert result.exit_code == 1 and "notebooks/start_here.ipynb" in result.output
    assert built_files(project) == before


def test_a_checkout_with_crlf_is_not_stale(project):
    for file, content in built_files(project).items():
        file.write_bytes(content.replace(b"\n", b"\r\n"))
    assert kit("build", "--check").exit_code == 0


@pytest.mark.parametrize(
    ("change", "reason"),
    [({"execution_count": 1}, "has been run"), ({"source": "GAP = 99"}, "was edited")],
)
def test_a_students_work_is_replaced_only_by_force(project, change, reason):
    clean = built_files(project)
    edit(project / LESSON, lambda notebook: notebook["cells"][1].update(change))
    worked = built_files(project)
    result = kit("build")
    assert result.exit_code == 1 and f"{LESSON}: it {reason}" in result.output
    assert built_files(project) == worked
    assert kit("build", "--force").exit_code == 0
    assert built_files(project) == clean


def test_a_notebook_that_was_only_opened_is_rebuilt(project):
    edit(project / LESSON, lambda notebook: notebook["metadata"].update(language_info={"v": 3}))
    assert kit("build").output == f"Wrote {LESSON}\n"


def test_only_files_that_the_build_wrote_are_removed(project):
    own = ["my_pipe.py", "scores.csv", "01_pipe-Copy1.ipynb", "pictures/mine.png"]
    folder = project / "notebooks/flappy"
    for name in own:
        (folder / name).write_bytes(b"mine")
    shutil.rmtree(project / "solutions/notebooks/flappy")
    assert kit("build", "--force").exit_code == 0
    assert {file for file in folder.rglob("*") if file.is_file()} == {folder / n for n in own}


def test_a_worked_notebook_is_not_removed_with_its_source(project):
    edit(project / LESSON, lambda notebook: notebook["cells"][1].update(execution_count=1))
    shutil.rmtree(project / "solutions/notebooks/flappy")
    assert kit("build").exit_code == 1
    assert (project / LESSON).exists()


def test_an_instructors_own_folder_builds_with_bundles_and_gets_settings(tmp_path):
    write_notebook(tmp_path / "solutions/exercises/lab.ipynb", text("# Lab"), answer(PIPE, "lab.a"))
    assert kit("build", tmp_path).exit_code == 0
    made = ["course", "course.toml", "exercises", "solutions"]
    assert sorted(file.name for file in tmp_path.iterdir()) == made
    assert list(course_at(tmp_path).catalog.steps()) == ["lab.a"]
    assert f'kit_version = "{__version__}"' in (tmp_path / "course.toml").read_text("utf-8")


@pytest.mark.parametrize(
    ("settings", "said"),
    [
        ('kit_version = "99.1.0"', "built with version 99.1.0"),
        ('titel = "Games"', "titel is not a setting"),
        ('units = "flappy"', "units needs a value such as"),
        ('name = "../up"', "name is for a folder"),
        ("title = Games", "line 1"),
    ],
)
def test_settings_that_cannot_be_used_are_refused(project, settings, said):
    (project / "course.toml").write_text(settings, encoding="utf-8")
    result = kit("build")
    assert result.exit_code == 1 and said in result.output


def test_a_build_records_its_version_and_keeps_the_rest_of_the_settings(project):
    settings = '\ufeff# Ours\r\nkit_version = "{}"  # was\r\nunits = ["flappy"]\r\n'
    (project / "course.toml").write_bytes(settings.format("0.1.0").encode())
    assert kit("build").exit_code == 0
    assert (project / "course.toml").read_bytes() == settings.format(__version__).encode()


def test_a_folder_without_sources_is_explained(tmp_path):
    result = kit("build", tmp_path)
    assert result.exit_code == 1 and "no solutions/notebooks" in result.output


BEGIN, END = "### BEGIN SOLUTION", "### END SOLUTION"
USES_A_WINDOW = "win = GraphWin()\n" + PIPE.replace("GAP", "win")
LOADS_B = 'from kit import load\nGAP = load("b")'
FAULTS = {
    "has no END SOLUTION": [answer(PIPE.replace(END, ""), "a")],
    "has no BEGIN SOLUTION": [answer(PIPE.replace(BEGIN, ""), "a")],
    "almost a marker": [answer(PIPE.replace("SOLUTION", "solution"), "a")],
    "outside any function": [answer(f"{BEGIN}\nx = 1\n{END}", "a")],
    "not valid Python": [answer(f"def f():\n  return [\n  {BEGIN}\n  1\n  {END}\n  ]", "a")],
    "syntax error on line 1": [answer(PIPE.replace("Pipe:", "Pipe"), "a")],
    "needs ### BEGIN SOLUTION": [answer("x = 1", "a")],
    'needs "solution": true': [code(PIPE)],
    "has hidden tests": [code("### BEGIN HIDDEN TESTS\n### END HIDDEN TESTS")],
    'the grade_id "same"': [graded("1", "same"), graded("2", "same")],
    'needs "points"': [code("1", nbgrader=nbgrader("a", grade=True))],
    '"step" is not kit metadata': [code("1", kit={"step": "a"})],
    '"a" has no hints': [answer(PIPE, "a")],
    "no answer cell here": [hints("a")],
    "numbered list": [answer(PIPE, "a"), hints("a", "Try harder.")],
    "pictures/no.png does not exist": [text('<img alt="No" src="pictures/no.png">')],
    "is also a step of": [hints("flappy.pipe"), answer(PIPE, "flappy.pipe")],
    "uses GAP": [hints("a"), answer(PIPE, "a", saves="my_a")],
    "uses win": [hints("a"), answer(USES_A_WINDOW, "a", saves="my_a")],
    "no earlier step saves": [hints("a"), code(LOADS_B), answer(PIPE, "a", saves="my_a")],
}


@pytest.mark.parametrize("message", FAULTS)
def test_a_fault_names_its_notebook_and_cell_and_nothing_is_written(project, message):
    before, cells = built_files(project), [text("# Pong"), *FAULTS[message]]
    write_notebook(project / "solutions/notebooks/pong/01.ipynb", *cells)
    result = kit("build")
    assert result.exit_code == 1 and message in result.output
    assert f"solutions/notebooks/pong/01.ipynb, cell {len(cells)}: " in result.output
    assert built_files(project) == before


def test_an_exercise_cannot_put_hints_in_the_package(project):
    cells = text("# Pong"), answer(PIPE, "a"), hints("a")
    write_notebook(project / "solutions/exercises/pong.ipynb", *cells)
    assert "an exercise cannot have" in kit("build").output
