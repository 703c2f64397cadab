"""A student's folder as releases arrive in it, in any order and by any route."""

import io
import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from kit import backup, check, hand_in, hint, load, mode, progress, restore, update_course
from kit.course import bundles, hints
from kit.course.current import course, without_checks
from kit.home import archive
from tests.classroom.support import ROOT, answered, kit, table, write
from tests.course.support import answer, code, graded, text, write_notebook
from tests.course.support import hints as hints_cell

CHECK = """from kit.checks import Step, expect
from checks.shared import FACTOR

step = Step("{0}.times", "Times", takes=["times"])
step.part("multiplies")(lambda times: expect(times, 5, returns=5 * FACTOR))
"""
WEEK_1, WEEK_2 = "notebooks/one/01.ipynb", "notebooks/two/01.ipynb"


class School:
    def __init__(self, folder):
        self.source, self.student = folder / "source", folder / "student"
        write(self.source, {"course.toml": 'name = "cs1"\nunits = ["two", "one"]'})
        self.teach(2)

    def teach(self, factor, nudge="Multiply."):
        write(self.source, {"checks/shared.py": f"FACTOR = {factor}"})
        for unit, first in (("one", ""), ("two", 'earlier = load("one.times")')):
            write(self.source, {f"checks/{unit}.py": CHECK.format(unit)})
            body = f"    ### BEGIN SOLUTION\n    return {factor} * n\n    ### END SOLUTION"
            write_notebook(
                self.source / f"solutions/notebooks/{unit}/01.ipynb",
                text(f"# Unit {unit}\nMultiply by {factor}. See `table.csv`."),
                code(f"from kit import check, load\n{first}"),
                answer(f"def times(n):\n{body}", f"{unit}.times", saves=f"my_{unit}"),
                hints_cell(f"{unit}.times", f"1. {nudge}"),
                graded(f'check("{unit}.times", times)', "check", 0),
            )
        write(self.source, {"solutions/notebooks/one/table.csv": f"factor\n{factor}\n"})

    def release(self, unit, name, *options):
        out = self.source.parent / name
        kit("release", unit, "--from", self.source, "--out", out, *options)
        return out


@pytest.fixture
def school(tmp_path, monkeypatch):
    """A student has unzipped week 1 and worked in it."""
    monkeypatch.setattr("kit.cli.authoring.prove_answers", lambda root, sources: None)
    monkeypatch.setattr(hints, "_asked", hints.Counter())
    made = School(tmp_path)
    shutil.unpack_archive(made.release("one", "week1.zip"), made.student)
    lesson = made.student / WEEK_1
    made.work = lesson.read_bytes().replace(b"raise NotImplementedError", b"return n + n")
    lesson.write_bytes(made.work)
    monkeypatch.chdir(lesson.parent)
    return made


def unzip_over(school, release):
    shutil.unpack_archive(release, school.student)


def upload(school, release):
    shutil.copy(release, school.student / "notebooks" / "one")
    update_course()


def move_the_unpacked_folder_in(school, release):
    shutil.unpack_archive(release, school.student / "unpacked")
    kit("start", "--no-launch")


def name_it(school, release):
    kit("start", release, "--no-launch")


ROUTES = [unzip_over, upload, move_the_unpacked_folder_in, name_it]


@pytest.mark.parametrize("route", ROUTES)
def test_week_2_arrives_beside_week_1_and_harms_no_work(school, route):
    assert list(course().steps()) == ["one.times"]
    assert check("two.times", abs).mistakes == ["unknown-step"]
    route(school, school.release("two", "week2.zip"))
    assert (school.student / WEEK_1).read_bytes() == school.work
    assert (school.student / WEEK_2).is_file() and (school.student / "start_week2.ipynb").is_file()
    assert list(course().steps()) == ["two.times", "one.times"]
    assert check("two.times", lambda n: 2 * n)


@pytest.mark.parametrize("route", ROUTES)
def test_a_correction_reaches_a_student_who_has_begun(school, route, capsys):
    assert check("one.times", lambda n: 2 * n)
    school.teach(3, "Think of three.")
    route(school, school.release("one", "fix.zip", "--corrections"))
    assert (school.student / WEEK_1).read_bytes() == school.work
    assert check("one.times", lambda n: 3 * n) and not check("one.times", lambda n: 2 * n)
    hint("one.times")
    assert "Think of three." in capsys.readouterr().out
    kit("fresh", "one/01")
    assert "Multiply by 3" in Path("01 (fresh).ipynb").read_text("utf-8")


def test_an_older_release_undoes_no_correction(school, capsys):
    update_course()
    assert "newer version" not in capsys.readouterr().out
    school.teach(3)
    upload(school, school.release("one", "a_fix.zip"))
    assert f"but you have worked in them:\n  {WEEK_1}" in capsys.readouterr().out
    upload(school, school.source.parent / "week1.zip")
    assert check("one.times", lambda n: 3 * n)
    assert Path("table.csv").read_text("utf-8") == "factor\n3\n"


def test_an_open_notebook_waits_only_if_closing_it_would_help(school, monkeypatch, capsys):
    upload(school, school.release("two", "week2.zip"))
    both = {school.student / WEEK_1, school.student / WEEK_2}
    monkeypatch.setattr("kit.home.updating.open_notebooks", lambda root: both)
    school.teach(3)
    upload(school, school.release("notebooks", "fix.zip", "--corrections"))
    said = capsys.readouterr().out
    assert f"run this again:\n  {WEEK_2}\n" in said and "kit fresh notebooks/one/01" in said
    both.clear()
    update_course()
    assert "Multiply by 3" in (school.student / WEEK_2).read_text("utf-8")


def test_a_changed_task_is_named_until_the_student_has_it(school, monkeypatch, capsys):
    """Their work is unsaved at first, so the notebook looks untouched."""
    unzip_over(school, school.source.parent / "week1.zip")
    monkeypatch.setattr("kit.home.updating.open_notebooks", lambda root: {school.student / WEEK_1})
    school.teach(3)
    upload(school, school.release("one", "fix.zip", "--corrections"))
    assert "Close them" in capsys.readouterr().out
    (school.student / WEEK_1).write_bytes(school.work)
    for _ in range(2):
        update_course()
        assert f"worked in them:\n  {WEEK_1}" in capsys.readouterr().out
    kit("fresh", "one/01")
    update_course()
    assert "newer version" not in capsys.readouterr().out


def test_a_link_that_depends_on_the_release_is_no_new_version(school, capsys):
    for path in (WEEK_1, WEEK_2):
        source = school.source / "solutions" / path
        links = b"[One](../one/01.ipynb) [Two](../two/01.ipynb) See"
        source.write_bytes(source.read_bytes().replace(b"See", links))
    unzip_over(school, school.release("notebooks", "both.zip"))
    lesson = school.student / WEEK_1
    lesson.write_bytes(lesson.read_bytes().replace(b"raise NotImplementedError", b"return n + n"))
    for unit in ("one", "two"):
        upload(school, school.release(unit, f"{unit}.zip", "--corrections"))
    assert "newer version" not in capsys.readouterr().out
    assert b"(../one/01.ipynb)" in (school.student / WEEK_2).read_bytes()


@pytest.mark.parametrize("factor", [2, 3])
def test_restored_work_waits_for_its_zip(school, factor, tmp_path, monkeypatch, capsys):
    backup()
    shutil.unpack_archive(school.release("two", "week2.zip"), tmp_path / "laptop")
    monkeypatch.chdir(tmp_path / "laptop")
    restore(school.student / "my-arcade-work-latest.zip")
    assert f"these need:\n  {WEEK_1}\nDrag" in capsys.readouterr().out
    monkeypatch.chdir("notebooks/one")
    with monkeypatch.context() as kernel:
        kernel.setenv("JPY_SESSION_NAME", WEEK_1)
        kernel.setattr(mode, "in_kernel", lambda: True)
        assert "has not taken in" in check("one.times", abs).message
    school.teach(factor)
    shutil.copy(school.release("one", "again.zip"), ".")
    update_course()
    assert ("newer version" in capsys.readouterr().out) == (factor == 3)
    assert check("one.times", lambda n: factor * n)


def test_a_renamed_course_releases_notebooks_that_know_its_new_name(school):
    source = school.source / "solutions" / WEEK_1
    notebook = json.loads(source.read_bytes())
    notebook["metadata"]["kit"] = {"course": "last year"}
    source.write_text(json.dumps(notebook), "utf-8")
    assert without_checks(school.release("one", "this year") / WEEK_1) == ""


def test_a_private_exercise_without_its_zip_gets_no_stock_check(school, capsys):
    notebook = json.loads((ROOT / "exercises/flappy.ipynb").read_bytes())
    notebook["metadata"]["kit"] = {"course": "cs1"}
    write(school.student, {"exercises/flappy.ipynb": json.dumps(notebook)})
    assert list(course().steps()) == ["one.times"]
    assert not check("flappy.coin", int).parts
    hand_in(school.student / "exercises/flappy.ipynb")
    assert "Nothing was packed: The checks, hints and data" in capsys.readouterr().out


def test_a_slip_with_start_does_not_give_the_built_in_course(school, tmp_path, monkeypatch):
    school.release("two", "week2.zip")
    monkeypatch.chdir(tmp_path)
    assert str(school.student) in kit("start", "--no-launch")
    assert WEEK_2 in kit("start", "week2", "--no-launch")
    shutil.copytree(school.student, "copy")
    assert "Several folders" in kit("start", fails=True)
    for folder in ("copy", "student"):
        shutil.rmtree(folder)
    assert "kit start week1.zip" in kit("start", fails=True)
    assert not Path("arcade-course").exists() and not Path("week2").exists()


def test_each_notebook_keeps_the_checks_that_it_came_with(school):
    school.teach(3)
    unzip_over(school, school.release("two", "week2.zip"))
    for _ in range(2):
        assert check("one.times", lambda n: 2 * n) and check("two.times", lambda n: 3 * n)


def test_a_week_on_its_own_can_load_an_earlier_weeks_step(school, tmp_path, monkeypatch, capsys):
    week_2 = school.release("two", "week2.zip")
    monkeypatch.chdir(write(tmp_path / "empty", {"note.txt": ""}))
    kit("start", week_2, "--no-launch")
    monkeypatch.chdir("cs1/notebooks/two")
    assert load("one.times")(4) == 8
    progress()
    assert "0 of 1 steps" in capsys.readouterr().out


def test_an_exercise_that_loads_a_lessons_step_gets_this_courses_version(school, capsys):
    body = "    ### BEGIN SOLUTION\n    return earlier(n) + 1\n    ### END SOLUTION"
    source = school.source / "solutions/exercises/more.ipynb"
    cells = [text("# More"), code('from kit import load\nearlier = load("one.times")')]
    cells += [answer(f"def more(n):\n{body}", "more.more"), graded("assert more(4) == 9", "q", 2)]
    write_notebook(source, *(cell | {"id": f"c{n}"} for n, cell in enumerate(cells)))
    unzip_over(school, school.release("more", "week3.zip"))
    notebook = school.student / "exercises/more.ipynb"
    notebook.write_text(answered(source, notebook), encoding="utf-8")
    hand_in(notebook)
    assert "Total: 2 of 2 points" in capsys.readouterr().out
    kit("grade", source, notebook, "--out", "marks", "--no-gifs")
    assert [row["score"] for row in table(Path("marks/grades.csv"))] == ["2"]


def test_a_zip_named_from_outside_goes_to_the_folder_that_has_its_course(school, monkeypatch):
    week_2 = school.release("two", "week2.zip")
    monkeypatch.chdir(school.student.parent)
    kit("start", week_2, "--no-launch")
    assert (school.student / WEEK_2).is_file() and not Path("cs1").exists()


def test_another_courses_zip_and_a_cut_one_are_named_and_not_used(school, capsys):
    write(school.student, {"cut.zip": school.release("two", "week2.zip").read_bytes()[:900]})
    write(school.source, {"course.toml": 'name = "cs2"'})
    upload(school, school.release("two", "other.zip"))
    said = capsys.readouterr().out
    assert 'other.zip was not used: it is from the course "cs2"' in said
    assert "cut.zip is damaged or cut short" in said
    assert not (school.student / WEEK_2).exists()


def test_a_damaged_bundle_is_reported_and_then_mended(school):
    write(school.student, {"course/notebooks.one.01.kit": "PK"})
    for step in ("one.times", "flappy.warm_up"):
        assert "course/notebooks.one.01.kit is damaged" in check(step, abs).message
    upload(school, school.source.parent / "week1.zip")
    assert check("one.times", lambda n: 2 * n)


@pytest.mark.parametrize("path", ["../evil.py", "notebooks/../../evil.py", "/evil.py", ".bashrc"])
def test_a_release_cannot_write_outside_its_folders(school, path):
    (label,) = [each for each in bundles.labels_in(school.student)[0].values() if each.checked]
    bundle = bundles.pack(replace(label, made=label.made + 1), {path: b"x"})
    write(school.student.parent, {"bad.zip": bundles.zipped({label.path: bundle})})
    assert "is damaged" in kit("start", school.student.parent / "bad.zip", fails=True)


def test_a_broken_check_is_the_courses_fault_and_names_its_line(school, monkeypatch):
    write(school.source, {"checks/shared.py": "\nFACTOR = twoo"})
    monkeypatch.chdir(school.source / "solutions")
    result = check("one.times", abs)
    assert result.mistakes == ["cannot-run"] and "checks/shared.py, line 2" in result.message
    assert "checks/shared.py, line 2" in kit("build", fails=True)


def test_a_notebook_that_left_its_course_gets_no_stock_check(tmp_path, monkeypatch):
    stray = {"cells": [], "metadata": {"kit": {"course": "cs1"}}}
    monkeypatch.chdir(write(tmp_path, {"flappy.ipynb": json.dumps(stray)}))
    monkeypatch.setenv("JPY_SESSION_NAME", "Downloads/flappy.ipynb")
    monkeypatch.setattr(mode, "in_kernel", lambda: True)
    assert 'belongs to the course "cs1"' in check("flappy.warm_up", lambda n: 2 * n).message


def test_a_lesson_from_before_bundles_keeps_its_check_and_its_tick(school, monkeypatch, capsys):
    write(school.student, {"notebooks/flappy/02_pipe.ipynb": "{}"})
    ticks = {"flappy.pipe": {"status": "passed"}, "one.times": {"status": "passed"}}
    personal = write(
        school.source, {".kit-progress.json": json.dumps({"format": 1, "steps": ticks})}
    )
    monkeypatch.delenv("KIT_HOME")
    monkeypatch.setattr("kit.storage.personal_folder", lambda: personal)
    progress()
    said = capsys.readouterr().out
    assert "passed       flappy.pipe\n" in said and "not started  one.times" in said
    assert check("flappy.pipe", int).parts and not check("flappy.bird", int).parts


def test_a_backup_holds_the_work_and_not_the_course(school):
    upload(school, school.release("two", "week2.zip"))
    backup()
    assert set(archive.read(school.student / "my-arcade-work-latest.zip").work) == {WEEK_1}


def test_a_newer_format_asks_for_a_newer_kit():
    label = json.dumps({"format": bundles.FORMAT + 1, "kit_version": "9.0.0"}).encode()
    with pytest.raises(bundles.Refused, match=r"needs version 9\.0\.0"):
        bundles.read_label(io.BytesIO(bundles.zipped({"label.json": label})), "a.kit")


def test_a_release_of_format_1_opens_whole(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    kit("start", Path(__file__).with_name("format_1_release.zip"), "--no-launch")
    monkeypatch.chdir("cs101/exercises")
    assert Path("rain.csv").is_file() and Path("../start_week1.ipynb").is_file()
    assert check("weather.frosts", lambda nights: sum(night < 0 for night in nights))
    assert not check("weather.frosts", len)
    assert any(step.hints and step.answer for _, step in course().steps().values())
