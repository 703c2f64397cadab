"""Whose each file is, in every kind of path, and what cannot be read."""

import os
from pathlib import Path

import pytest

from kit.home.archive import Backup
from tests.classroom.support import write, zipped
from tests.stuck.support import (
    BIRD,
    GAP,
    PIPE,
    Page,
    checked,
    notebook,
    progress,
    run,
)

PASS, FAIL = notebook(checked(PIPE, "passed")), notebook(checked(PIPE, "failed"))
LATER = notebook(checked(BIRD, "failed"))
CLASS = {"Ada": "passed, stuck", "Bo": "stuck, cannot tell"}
WHEN = "_attempt_2026-03-01-10-00-00_"


@pytest.mark.parametrize("as_zip", [False, True])
@pytest.mark.parametrize(
    "pattern",
    [
        "{who}/{lesson}.ipynb",
        "{who} - {lesson}.ipynb",
        "{who}_{lesson}.ipynb",
        "{lesson}_{who}.ipynb",
        "{who}/arcade/notebooks/flappy/{lesson}.ipynb",
        "notebooks/{who} - {lesson}.ipynb",
        "flappy/{who}/{lesson}.ipynb",
        "Section 1/{who}/{lesson}.ipynb",
        "{who}_{id}_assignsubmission_file/{lesson}.ipynb",
        "{who}_{id}_9{n}_{lesson}.ipynb",
        "Week 1_{who}" + WHEN + "{lesson}.ipynb",
        "{id}-77 - {who} - Mar 1, 2026 1000 AM/{lesson}.ipynb",
    ],
)
def test_a_students_lessons_come_together_however_they_are_named(tmp_path, pattern, as_zip):
    work = [
        ("Ada", 11, "02_pipe", PASS),
        ("Ada", 11, "03_bird", LATER),
        ("Bo", 12, "02_pipe", FAIL),
    ]
    files = {
        pattern.format(who=who, id=id, lesson=lesson, n=n): content
        for n, (who, id, lesson, content) in enumerate(work)
    }
    write(tmp_path, {"cs.zip": zipped(files)}) if as_zip else write(tmp_path / "cs", files)
    assert Page("cs.zip" if as_zip else "cs").at(PIPE, BIRD) == CLASS


def test_two_downloads_join_by_name_and_namesakes_stay_apart(tmp_path):
    one = {"lee_1_91_02_pipe.ipynb": PASS, "lee_2_92_02_pipe.ipynb": FAIL}
    write(tmp_path, {"1.zip": zipped(one), "2.zip": zipped({"lee_1_93_03_bird.ipynb": LATER})})
    page = Page("1.zip", "2.zip")
    assert page.at(PIPE, BIRD) == {"lee (1)": CLASS["Ada"], "lee (2)": CLASS["Bo"]}


def test_files_with_nobodys_name_are_not_taken_for_one_student(tmp_path):
    page = Page(write(tmp_path / "cs", {"02_pipe.ipynb": PASS, "02_pipe (1).ipynb": FAIL}))
    assert page.at(PIPE) == {"02_pipe.ipynb": "passed", "02_pipe (1).ipynb": "stuck"}
    assert "nothing says whose" in page.said


@pytest.mark.parametrize("format", [1, 2])
def test_a_backup_of_each_format_is_read(format):
    page = Page(Path(__file__).parents[1] / "home" / f"format_{format}.zip")
    assert page.at(PIPE, GAP) == {f"format_{format}": "passed, not started"}


@pytest.mark.parametrize("unzipped", [False, True])
@pytest.mark.parametrize(
    "pattern", ["{}", "{}/my-arcade-work", "my-arcade-work-{}", "{}_1_assignsubmission_file/x"]
)
@pytest.mark.parametrize("given", ["cs", "cs/*", "cs.zip"])
def test_a_class_of_backups(tmp_path, pattern, unzipped, given):
    files = {}
    for n, (who, status) in enumerate([("Ada", "passed"), ("Bo", "failed")]):
        work = {"notebooks/flappy/03_bird.ipynb": LATER.encode()}
        backup = Backup(1, work, progress=progress({PIPE: status}).encode())
        name = pattern.format(who).replace("_1_", f"_{n + 1}_")
        members = {f"{name}/{path}": content for path, content in backup.members().items()}
        files |= members if unzipped else {f"{name}.zip": backup.zipped()}
    write(write(tmp_path, {"cs.zip": zipped(files)}) / "cs", files)
    expected = {"Ada": "passed, stuck, not started", "Bo": "stuck, stuck, not started"}
    assert Page(*tmp_path.glob(given)).at(PIPE, BIRD, GAP) == expected


def test_a_backup_that_is_cut_short_or_newer_is_named_and_not_believed(tmp_path):
    newer = {"kit-backup.json": '{"format": 9}', "kit-progress.json": progress({PIPE: "passed"})}
    files = {"Ada.zip": zipped(newer), "Bo.zip": zipped(newer)[:40], "Cy.ipynb": PASS}
    page = Page(write(tmp_path / "cs", files))
    assert page.at(PIPE) == {"Ada": "cannot tell", "Bo": "cannot tell", "Cy": "passed"}
    assert "Ada.zip: it is from a newer kit" in page.said and "Bo.zip: it is not" in page.said


@pytest.mark.parametrize("top", ["home", "srv"])
@pytest.mark.parametrize("given", ["", "/*"])
def test_a_hub_is_read_wherever_each_keeps_the_course(tmp_path, top, given):
    files = {
        "ada/.kit-progress.json": progress({PIPE: "passed"}),
        "lab1/cs/week 1/arcade/.kit-progress.json": progress({PIPE: "failed"}),
        "lab1/cs/.ipynb_checkpoints/02_pipe-checkpoint.ipynb": PASS,
        "cy/.local/share/arcade-course-kit/.kit-progress.json": progress({GAP: "passed"}),
        "di/arcade/notebooks/flappy/02_pipe.ipynb": FAIL,
        "ed/.bashrc": "",
    }
    write(tmp_path / top, files)
    assert Page(*tmp_path.glob(top + given)).at(PIPE) == {
        "ada": "passed",
        "cy": "not started",
        "di": "stuck",
        "ed": "cannot tell",
        "lab1": "stuck",
    }


def test_homes_that_are_sorted_into_folders_stay_apart(tmp_path):
    for who, status in [("a/ada", "passed"), ("a/bo", "failed"), ("b/cy", "passed")]:
        files = {".bashrc": "", "arcade/.kit-progress.json": progress({PIPE: status})}
        write(tmp_path / "home" / who, files)
    for given in ("home", "home/*"):
        page = Page(*tmp_path.glob(given))
        assert page.at(PIPE) == {"ada": "passed", "bo": "stuck", "cy": "passed"}


@pytest.mark.skipif(os.name == "nt", reason="needs pipes and links")
def test_what_cannot_be_read_is_named_with_its_cause(tmp_path, monkeypatch):
    files = {
        "ada/.kit-progress.json": progress({PIPE: "passed"}),
        "cut/.kit-progress.json": '{"format": 1, "ste',
        "deep/.kit-progress.json": "[" * 100_000,
        "huge/a.ipynb": "",
        "odd/a.ipynb": notebook({"cell_type": "code", "outputs": [3]}),
        **{f"{who}/.bashrc": "" for who in ("pipe", "link", "shut")},
    }
    home = write(tmp_path / "home", files)
    os.truncate(home / "huge/a.ipynb", 60_000_000)
    os.mkfifo(home / "pipe/.kit-progress.json")
    (home / "link/.kit-progress.json").symlink_to(home / "ada/.kit-progress.json")
    (home / "link/loop").symlink_to(home / "link")
    (home / "alias").symlink_to(home / "ada")
    scandir = os.scandir

    def refusing(path):  # Permissions would not stop root.
        if Path(path).name == "shut":
            raise PermissionError(13, "Permission denied")
        return scandir(path)

    monkeypatch.setattr(os, "scandir", refusing)
    page = Page(home)
    assert [who for who, word in page.at(PIPE).items() if word != "cannot tell"] == ["ada"]
    for line in [
        "alias: it is a link",
        "cut/.kit-progress.json: it is damaged (line 1 is not valid JSON)",
        "deep/.kit-progress.json: it is damaged",
        "huge/a.ipynb: it is over the limit of 50 MB",
        "link/.kit-progress.json: it is a link that leads out",
        "odd/a.ipynb: its outputs are damaged",
        "pipe/.kit-progress.json: it is a pipe",
        "shut: it cannot be opened: Permission denied",
    ]:
        assert line in page.said and line in page.html


def test_a_path_with_no_class_in_it_is_refused_with_the_cause(tmp_path):
    result = run(write(tmp_path, {"cs.zip": "nonsense"}) / "cs.zip")
    assert result.exit_code == 1 and "not a zip file" in result.output
    assert not (tmp_path / "stuck.html").exists()


def test_the_page_cannot_replace_a_notebook(tmp_path):
    write(tmp_path, {"ada.ipynb": PASS})
    assert "ends in .html" in run("ada.ipynb", "--out", "ada.ipynb").output
    assert (tmp_path / "ada.ipynb").read_text("utf-8") == PASS


def test_other_files_make_no_students_and_a_surname_is_not_a_game(tmp_path):
    packed = zipped({"kit-hand-in.json": "{}", "flappy.ipynb": FAIL, "my_pipe.py": ""})
    others = ("my_pipe.py", "my_bird.py", "game.py", "pictures/sky.png")
    files = {
        "Jane Pool - 02_pipe.ipynb": PASS,
        "Jane - flappy-hand-in.zip": packed,
        "Ada/02_pipe.ipynb": PASS,
        **{f"Ada/{name}": "" for name in others},
        "Bo/essay.pdf": "",
        "marks.csv": "",
    }
    page = Page(write(tmp_path / "cs", files))
    expected = {"Ada": "passed", "Bo": "cannot tell", "Jane": "stuck", "Jane Pool": "passed"}
    assert page.at(PIPE) == expected and "Problems" not in page.html
    assert Page("cs/Ada").at(PIPE) == {"Ada": "passed"}


@pytest.mark.parametrize("name", ["my-arcade-work", "my-arcade-work-latest"])
def test_backups_with_nobodys_name_stay_apart(tmp_path, name):
    files = {
        f"{name}{copy}.zip": Backup(1, progress=progress({PIPE: status}).encode()).zipped()
        for copy, status in [("", "passed"), (" (1)", "failed")]
    }
    page = Page(write(tmp_path / "cs", files))
    assert page.at(PIPE) == {f"{name}.zip": "passed", f"{name} (1).zip": "stuck"}
