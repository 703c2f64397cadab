"""Reading a hand-in's files, and which of them is run."""

import json
import zipfile

import pytest

from kit.classroom.handins import files as archive
from kit.classroom.handins.candidates import candidates
from kit.classroom.platforms.roster import students
from kit.errors import Refused
from tests.classroom.support import RIGHT, ROOT, WRONG, answered, hand_in, kit, table, write, zipped

GOOD, OLD = hand_in(), hand_in(WRONG)


def found(path):
    """By student: whether the right answer is what would be run, and the flags."""
    with archive.listing(path) as files:
        works = {
            each.name: candidates(each, ["Tally"], "lab1")[0] for each in students(files, "lab1")
        }
    return {
        name: " ".join(
            ["right"] * any(RIGHT in c.source for c in w.cells) + [f for f, _ in w.flags]
        )
        for name, w in works.items()
    }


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
        ((flag, text),) = candidates(students(files, "lab1")[0], ["Tally"], "lab1")[0].flags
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
