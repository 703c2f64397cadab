"""Whose each file is, and which is run. No hand-in's code runs here."""

import json
import unicodedata
import zipfile

import pytest

from kit.classroom.handins import files as archive
from kit.classroom.handins.candidates import choose
from kit.classroom.handins.roster import students
from kit.errors import Refused
from tests.classroom.support import RIGHT, ROOT, WRONG, answered, hand_in, kit, table, write, zipped

GOOD, OLD = hand_in(), hand_in(WRONG)
BB = "Lab_1_{}_attempt_2026-03-0{}-10-00-00"


def found(path):
    """By student: whether the right answer is what would be run, and the flags."""
    with archive.listing(path) as files:
        works = {each.name: choose(each, ["Tally"], "lab1") for each in students(files, "lab1")}
    return {
        name: " ".join(
            ["right"] * any(RIGHT in c.source for c in w.cells) + [f for f, _ in w.flags]
        )
        for name, w in works.items()
    }


LAYOUTS = {
    "flat": (
        {"ana.ipynb": GOOD, "bo.py": RIGHT, "grades.csv": "x"},
        {"ana": "right", "bo": "right"},
    ),
    "flat, sent again": (
        {"ana.ipynb": OLD, "ana (1).ipynb": GOOD, "bo.ipynb": GOOD},
        {"ana": "right resubmitted", "bo": "right"},
    ),
    "flat, never renamed": (
        {"lab1.ipynb": GOOD, "lab1 (1).ipynb": OLD},
        {"lab1": "right", "lab1 (1)": ""},
    ),
    "named like Canvas's, by chance": (
        {"ana_2026_3_lab1.ipynb": GOOD, "bo_2026_3_lab1.ipynb": OLD},
        {"ana": "right", "bo": ""},
    ),
    "one student": ({"ana/lab1.ipynb": GOOD}, {"ana": "right"}),
    "wrapped, with litter": (
        {
            "export/week 3/ana/work/lab1.ipynb": GOOD,
            "export/week 3/ana/work/.ipynb_checkpoints/lab1-checkpoint.ipynb": OLD,
            "export/week 3/ana/Untitled.ipynb": hand_in(""),
            "export/week 3/" + unicodedata.normalize("NFD", "Zoë") + "/lab1.ipynb.json": GOOD,
            "__MACOSX/export/._lab1.ipynb": "\0\5",
            "export/.DS_Store": "",
        },
        {"ana": "right", "Zoë": "right"},
    ),
    "sections": (
        {"Section A/ana.ipynb": GOOD, "Section A/bo.ipynb": GOOD, "Section B/ana.ipynb": OLD},
        {"ana": "right", "bo": "right", "ana (Section B)": ""},
    ),
    "ambiguous": (
        {"ana/lab1.ipynb": GOOD, "ana/other.ipynb": OLD, "bo/lab1.ipynb": GOOD},
        {"ana": "right several-files", "bo": "right"},
    ),
    "canvas": (
        {
            "obrienpat_101_900_lab1.ipynb": OLD,
            "obrienpat_101_1000_lab1-2.ipynb": GOOD,
            "leejo_LATE_102_901_lab1.zip": zipped({"lab1/lab1.ipynb": GOOD}),
            "leejo_103_902_lab1.ipynb": GOOD,
            "leejo_103_903_helper.py": "x = 1",
            "kimal_104_904_lab1.docx": "",
            "wuli_105_905_lab1.zip": zipped({"../../lab1.ipynb": GOOD}),
        },
        {
            "obrienpat": "right resubmitted",
            "leejo (102)": "right",
            "leejo (103)": "right",
            "kimal": "unreadable",
            "wuli": "unreadable",
        },
    ),
    "moodle": (
        {
            "José Núñez_7_assignsubmission_file_/lab1.ipynb": GOOD,
            "Ann Lee_8_assignsubmission_file/lab1 (1).ipynb": GOOD,
            "Bo Li_9_assignsubmission_file_lab1.py": RIGHT,
            "Cy Oz_10_assignsubmission_onlinetext_/onlinetext.html": "<p>sorry</p>",
        },
        {"José Núñez": "right", "Ann Lee": "right", "Bo Li": "right", "Cy Oz": "unreadable"},
    ),
    "blackboard": (
        {
            BB.format("a_lee", 1) + ".txt": "receipt",
            BB.format("a_lee", 1) + "_lab1.ipynb": OLD,
            BB.format("a_lee", 2) + "_lab1.ipynb": GOOD,
            BB.format("bo7", 1) + ".txt": "receipt",
        },
        {"a_lee": "right resubmitted", "bo7": "unreadable"},
    ),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_folder_and_its_zip_give_the_same_students(layout, tmp_path):
    files, expected = LAYOUTS[layout]
    write(tmp_path, {"class.zip": zipped(files)})
    assert found(write(tmp_path / "in", files)) == found(tmp_path / "class.zip") == expected


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_other_encodings_and_line_endings_read_like_clean_ones(encoding, tmp_path):
    texts = {"a.py": f"# café\n{RIGHT}", "b.ipynb": json.dumps(json.loads(GOOD), indent=1)}
    files = {name: text.replace("\n", "\r\n").encode(encoding) for name, text in texts.items()}
    assert found(write(tmp_path, files)) == {"a": "right", "b": "right"}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("<!DOCTYPE html>", "web page"),
        ('{"cells": [\n<<<<<<< HEAD', "git conflicts"),
        ('{"cells": 3}', "not a notebook"),
        (hand_in("#" * 1_000_001), "characters of code"),
    ],
    ids=lambda value: value[:20],
)
def test_an_unreadable_hand_in_names_its_cause(content, cause, tmp_path):
    with archive.listing(write(tmp_path, {"ana.ipynb": content})) as files:
        ((flag, text),) = choose(students(files, "lab1")[0], ["Tally"], "lab1").flags
    assert flag == "unreadable" and cause in text


def test_a_link_to_the_answers_is_not_followed_and_an_empty_folder_gets_a_row(tmp_path):
    write(tmp_path, {"answers.ipynb": GOOD, "in/bo/lab1.ipynb": GOOD})
    (tmp_path / "in" / "ana.ipynb").symlink_to(tmp_path / "answers.ipynb")
    (tmp_path / "in" / "cy").mkdir()
    assert found(tmp_path / "in") == {"ana": "unreadable", "bo": "right", "cy": "unreadable"}


@pytest.mark.parametrize("name", ["../x.py", "a/../../x.py", "/tmp/x.py", "C:\\x.py", "..\\x.py"])
def test_an_archive_with_a_path_that_escapes_is_refused(name, tmp_path):
    with pytest.raises(Refused, match="leads out of the archive"):
        found(write(tmp_path, {"class.zip": zipped({name: ""})}) / "class.zip")


@pytest.mark.parametrize(("limit", "cause"), [("MOST_FILES", "files"), ("MOST_BYTES", "unpacks")])
def test_an_archive_past_a_limit_is_refused_unread(limit, cause, tmp_path, monkeypatch):
    write(tmp_path, {"class.zip": zipped({f"{n}.py": "pass" for n in range(4)})})
    monkeypatch.setattr(archive, limit, 3)
    monkeypatch.setattr(zipfile.ZipFile, "read", None)
    with pytest.raises(Refused, match=cause):
        found(tmp_path / "class.zip")


def test_an_untouched_copy_is_never_graded_in_place_of_the_answers(tmp_path):
    source, blank = ROOT / "solutions/exercises/bats.ipynb", ROOT / "exercises/bats.ipynb"
    files = {"ana/bats.ipynb": answered(source, blank), "ana/bats (1).ipynb": blank.read_bytes()}
    kit("grade", source, write(tmp_path / "in", files), "--out", tmp_path / "out", "--no-gifs")
    assert [row["score"] for row in table(tmp_path / "out" / "grades.csv")] == ["10"]
