"""kit new, add, change and drop, as an instructor uses them."""

import json
import re
import shutil
import zipfile

import nbformat
import pytest

import kit as package
from kit.course.settings import read_settings
from tests.classroom.support import ROOT, answered, kit, table, write, write_source

LESSON = "solutions/notebooks/weather/01_temperature.ipynb"
EXERCISE = "solutions/exercises/weather.ipynb"


@pytest.fixture(scope="module")
def started(tmp_path_factory):
    folder = tmp_path_factory.mktemp("started") / "cs101"
    kit("new", folder)
    return folder


@pytest.fixture
def example(started, tmp_path, monkeypatch):
    shutil.copytree(started, tmp_path / "cs101")
    monkeypatch.chdir(tmp_path / "cs101")
    return tmp_path / "cs101"


def contents(root):
    return {file: file.read_bytes() for file in root.rglob("*") if file.is_file()}


def headings(file):
    notebook = nbformat.read(file, 4)
    nbformat.validate(notebook)
    return re.findall(r"(?m)^## (.*)", "\n".join(cell.source for cell in notebook.cells))


def test_the_example_and_every_kind_of_step_are_proved_by_the_build(example):
    for kind in ("function", "class", "input", "data", "written"):
        kit("add", "notebooks/week-2/01_more", f"my_{kind}", "--kind", kind)
    kit("add", "exercises/weather", "tally", "--kind", "class")
    kit("add", "exercises/weather", "triple", "--points", 1.5)
    kit("build")
    assert read_settings(example).units == ("weather", "week-2")
    assert (example / "exercises/rain.csv").exists()
    assert not (example / "exercises/storm.csv").exists()
    assert headings(EXERCISE)[-3:] == ["5. Tally (1 point)", "6. Triple (1.5 points)", "Hand it in"]


def test_the_documented_course_builds_releases_and_grades(tmp_path, monkeypatch):
    page = (ROOT / "docs" / "exercises.md").read_text("utf-8")
    new, *edits, build, release, grade = (c.split() for c in re.findall(r"(?m)^kit (.*)", page))
    root = tmp_path / "cs101"
    kit("new", root, *(name.replace("flappy", "exercises/flappy") for name in new[2:]))
    monkeypatch.chdir(root)
    for path, rows in re.findall(r"in `(\S+)`:\n\n((?:\|.*\n)+)", page):
        text = (root / path).read_text("utf-8")
        for old, changed in re.findall(r"`(.+?)` \| `(.+?)`", rows):
            assert old in text
            text = text.replace(old, changed)
        write(root, {path: text})
    for command in (*edits, build, release):
        kit(*command)
    assert "**radius 12**" in (root / "exercises/flappy.ipynb").read_text("utf-8")
    with zipfile.ZipFile("week3.zip") as archive:
        data = [name.rpartition("/")[2] for name in archive.namelist() if name.endswith(".csv")]
    assert set(data) == {"stock.csv"}
    source, blank = root / "solutions/exercises/shop.ipynb", root / "exercises/shop.ipynb"
    work = {"ana": answered(source, blank), "bo": answered(source, blank, "[1:]", "[1:4]")}
    write(root / "handins", {f"{name}.ipynb": text for name, text in work.items()})
    kit(*grade)
    marks = [(row["stock"], row["till"]) for row in table(root / "marks" / "grades.csv")]
    assert marks == [("3", "2"), ("0", "2")]


def test_a_lesson_brings_what_it_loads_and_only_its_own_units_checks(tmp_path):
    said = kit("new", tmp_path, "pong/02")
    assert "01_ball.ipynb comes too" in said
    assert [f.stem for f in sorted(tmp_path.glob("solutions/**/*.ipynb"))] == [
        "01_ball",
        "01b_serve",
        "02_paddles",
        "02b_two_players",
    ]
    assert [folder.name for folder in (tmp_path / "checks").iterdir()] == ["pong"]
    assert not any(b"kit.checks.pong" in text for text in contents(tmp_path / "checks").values())


def test_further_units_overwrite_nothing(example):
    write(
        example,
        {
            "checks/flappy/warm_up.py": (ROOT / "kit/checks/flappy/warm_up.py").read_text("utf-8")
            + "# mine\n"
        },
    )
    before = contents(example / "checks") | contents(example / "solutions")
    assert "Kept the checks/flappy/warm_up.py" in kit("new", ".", "flappy/01")
    assert before.items() <= contents(example).items()
    assert (example / "notebooks/start_here.ipynb").exists()
    assert read_settings(example).units == ("weather", "flappy")


def test_units_without_a_clone_are_refused_with_what_to_do(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(package, "__file__", str(tmp_path / "site/kit/__init__.py"))
    assert "--from" in kit("new", "cs101", "flappy", fails=True)
    assert not (tmp_path / "cs101").exists()


def test_a_course_is_not_started_in_a_clone(tmp_path):
    write(tmp_path, {"solutions/conftest.py": "", "kit/course/catalog.json": ""})
    assert "could be published" in kit("new", tmp_path / "docs/mine", fails=True)


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("new .", "is a course already"),
        ("new inner", "inside the course"),
        ("new . flapy", "No notebook is called flapy"),
        ("add weather more", "Name one notebook"),
        ("add wether more", "give its whole path"),
        ("add exercises/../../x more", "give its whole path"),
        ("add exercises/weather frosts", "kit change"),
        ("add exercises/weather fahrenheit", "01_temperature.ipynb has a step"),
        ("add exercises/weather total_rain", "already means something"),
        ("add exercises/weather sum", "already means something"),
        ("add exercises/weather two-words", "cannot name a step"),
        ("add exercises/weather more --points nan", "0 or more"),
        ("add exercises/new more --after nothing", "It has no steps"),
        ("add weather/01 more --points 2", "is a lesson"),
        ("add weather/01 more --saves more.py", "such as my_pipe"),
        ("change exercises/weather frosts", "Say what to change"),
        ("change exercises/weather frosts --points 9 --name rainfall", "already"),
        ("drop exercises/weather snow", "weather.frosts"),
    ],
)
def test_a_refusal_names_the_cause_and_writes_nothing(example, command, cause):
    before = contents(example)
    assert cause in kit(*command.split(), fails=True)
    assert contents(example) == before


def test_a_step_goes_above_a_heading_in_the_middle_of_a_cell(example):
    text = (example / LESSON).read_text("utf-8")
    write(example, {LESSON: text.replace('"## Challenges', '"Well done.\\n\\n## Challenges')})
    kit("add", "weather/01", "last")
    kit("add", "weather/01", "middle", "--after", "fahrenheit")
    assert headings(LESSON) == ["1. Celsius to Fahrenheit", "Middle", "2. Last", "Challenges"]
    text = (example / LESSON).read_text("utf-8")
    assert text.index("Well done.") < text.index("## Middle")


def test_a_folder_of_exercises_with_no_settings_takes_a_question(tmp_path, monkeypatch):
    source = write_source(tmp_path / "solutions" / "exercises")
    before = [cell["source"] for cell in json.loads(source.read_bytes())["cells"]]
    monkeypatch.chdir(tmp_path)
    assert "out of 5 points" in kit("add", "lab1", "triple", "--points", 2)
    assert [cell["source"] for cell in json.loads(source.read_bytes())["cells"]][:-3] == before
    assert read_settings(tmp_path).units == ("lab1",)


def test_points_and_names_change_wherever_they_are(example):
    kit("change", "exercises/weather", "frosts", "--points", 4, "--name", "cold")
    assert "out of 15 points" in kit("change", "exercises/weather", "average", "--points", 5)
    kit("change", "weather/01", "fahrenheit", "--name", "convert")
    assert headings(EXERCISE)[0] == "1. Frosty nights (4 points)"
    edited = b"".join((contents(example / "checks") | contents(example / "solutions")).values())
    assert not re.search(rb"weather\.(frosts|fahrenheit)\b", edited)
    kit("new", ".", "start_here")  # It builds, without the time that a proof takes.


def test_dropping_undoes_adding_and_keeps_what_was_dropped(example):
    before = contents(example / "checks") | contents(example / "solutions")
    for notebook in ("weather/01", "exercises/weather"):
        kit("add", notebook, "extra")
        kit("drop", notebook, "extra")
    assert contents(example / "checks") | contents(example / "solutions") == before
    assert "2. Extra" in headings("dropped/notebooks/weather/01_temperature.ipynb")
    assert (example / "dropped/checks/weather/extra.py").exists()


def test_a_dropped_answer_that_later_cells_use_is_given_and_a_loaded_one_stays(
    tmp_path, monkeypatch
):
    kit("new", tmp_path, "pong/02")
    monkeypatch.chdir(tmp_path)
    assert "loads pong.ball" in kit("drop", "pong/01b", "ball", fails=True)
    assert "Later cells use serve_velocity" in kit("drop", "pong/01b", "serve")
    cells = nbformat.read("solutions/notebooks/pong/01b_serve.ipynb", 4).cells
    [given] = [cell for cell in cells if cell.source.startswith("def serve_velocity")]
    assert (given.source.split("\n")[-1], given.metadata) == ("    return vx, vy", {})


def test_a_whole_path_is_never_taken_for_a_longer_name(example):
    for notebook, name in ("loops_2", "first"), ("loops", "second"), ("loops.ipynb", "third"):
        kit("add", f"exercises/{notebook}", name)
    assert headings("solutions/exercises/loops_2.ipynb") == ["First (1 point)", "Hand it in"]
    assert len(headings("solutions/exercises/loops.ipynb")) == 3


def test_another_exercises_notebook_is_held_back_and_called_that(example):
    write(example, {"in/cy.ipynb": (ROOT / "exercises/flappy.ipynb").read_bytes()})
    write(example, {"in/di.ipynb": (example / "exercises/weather.ipynb").read_bytes()})
    kit("grade", EXERCISE, "in", "--out", "marks", "--no-gifs")
    cy, di = table(example / "marks" / "grades.csv")
    assert "other-exercise" in cy["flags"] and cy["frosts"] == ""
    assert "other-exercise" not in di["flags"] and di["frosts"] == "0"


def test_hand_in_shows_the_written_answer_that_it_packs(example, capsys):
    notebook = example / "exercises/weather.ipynb"
    notebook.write_text(answered(example / EXERCISE, notebook), encoding="utf-8")
    package.hand_in(notebook)
    said = capsys.readouterr().out
    assert "Total: 8 of 8 points" in said and "As saved, it ends: One could have drizzle" in said
