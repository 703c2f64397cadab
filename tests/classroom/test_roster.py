"""Whose each file is, from the download alone."""

import unicodedata

import pytest

from kit.classroom.handins.files import listing
from kit.classroom.platforms import feedback_paths
from kit.classroom.platforms.roster import students
from kit.classroom.platforms.times import read_time
from tests.classroom.support import write, zipped

BB = "Lab_1_{}_attempt_2026-03-0{}-10-00-00"
D2L = "{}-777 - {} - Mar {}, 2026 {}"
NB = "flappy.ipynb"


def read(path):
    with listing(path) as files:
        return students(files, "flappy")


def download(tmp_path, files):
    contents = files if isinstance(files, dict) else {name: name for name in files}
    return read(write(tmp_path / "in", contents))


def summary(found):
    """Each student as "name: files", with a question mark if it is in doubt."""
    assert len({each.key for each in found}) == len(found)
    return sorted(
        f"{each.name}{'?' * bool(each.doubt or each.unnamed)}: "
        + " ".join(sorted(upload.name for upload in each.uploads if upload.name))
        for each in found
    )


LAYOUTS = {
    "flat": (["ana.ipynb", "bo.py", "grades.csv"], ["ana: ana.ipynb", "bo: bo.py"]),
    "flat, sent again": (
        ["ana.ipynb", "ana (1).ipynb", "bo.ipynb"],
        ["ana: ana (1).ipynb ana.ipynb", "bo: bo.ipynb"],
    ),
    "flat, never renamed": (
        [NB, "flappy (1).ipynb"],
        ["flappy (1)?: flappy (1).ipynb", f"flappy?: {NB}"],
    ),
    "flat, with a picture that could be anyone's": (
        ["ana.ipynb", "bo.pdf", "coin.png"],
        ["ana: ana.ipynb", "bo: bo.pdf", "coin?: coin.png"],
    ),
    "one student": (
        [f"ana/{NB}", "ana/bird.py", "ana/pipe.py", "ana/data/coin.png", "ana/flappy (1).ipynb"],
        [f"ana: bird.py data/coin.png flappy (1).ipynb {NB} pipe.py"],
    ),
    "wrapped, with litter": (
        [
            f"export/week 3/ana/work/{NB}",
            "export/week 3/ana/work/.ipynb_checkpoints/flappy-checkpoint.ipynb",
            "export/week 3/ana/Untitled.ipynb",
            "export/week 3/" + unicodedata.normalize("NFD", "Zoë") + f"/{NB}.json",
            "__MACOSX/export/._flappy.ipynb",
            "export/.DS_Store",
        ],
        [f"Zoë: {NB}.json", f"ana: Untitled.ipynb work/{NB}"],
    ),
    "sections": (
        ["Section A/ana.ipynb", "Section A/bo.ipynb", "Section B/ana.ipynb"],
        ["ana: ana.ipynb", "ana: ana.ipynb", "bo: bo.ipynb"],
    ),
    "a folder for each day": (
        [f"Monday/{who}/{NB}" for who in ("ana", "bo", "cy")]
        + [f"Friday/{who}/{NB}" for who in ("di", "ed")],
        [f"Friday?: di/{NB} ed/{NB}", f"ana: {NB}", f"bo: {NB}", f"cy: {NB}"],
    ),
    "folders whose names could be anything": (
        [f"{who}/{NB}" for who in ("ana", "copy", "late")],
        [f"ana: {NB}", f"copy: {NB}", f"late: {NB}"],
    ),
    "a folder for each group": (
        [f"Group 1/{NB}", f"Group 2/{NB}"],
        [f"Group 1: {NB}", f"Group 2: {NB}"],
    ),
    "the whole course in a student's folder": (
        [f"ana/{NB}", "ana/pong.ipynb", "ana/snake.ipynb", "ana/pool.ipynb", f"bo/{NB}"],
        [f"ana: {NB} pong.ipynb pool.ipynb snake.ipynb", f"bo: {NB}"],
    ),
    "google classroom": (
        [
            f"Year 9/{name}"
            for name in (NB, f"Ada Quill - {NB}", "Ada Quill - coin.png", "bo_flappy.ipynb")
        ],
        [f"Ada Quill: coin.png {NB}", "bo_flappy: bo_flappy.ipynb", f"flappy?: {NB}"],
    ),
    "google classroom, numbered": (
        [f"Year 9/{name}.ipynb" for name in ("flappy", "flappy(1)", "flappy(2)")],
        ["flappy(1)?: flappy(1).ipynb", "flappy(2)?: flappy(2).ipynb", f"flappy?: {NB}"],
    ),
    "google classroom, with numbers for names": (
        [f"Year 9/{name}.ipynb" for name in ("flappy", "s1", "s2")],
        [f"flappy?: {NB}", "s1: s1.ipynb", "s2: s2.ipynb"],
    ),
    "one student or two": ([f"Year 9/{NB}", "Year 9/bo.ipynb"], [f"Year 9?: bo.ipynb {NB}"]),
    "the blank notebook beside the class": (
        [NB, f"ana/{NB}", f"bo/{NB}"],
        [f"ana: {NB}", f"bo: {NB}", f"flappy?: {NB}"],
    ),
    "named like Canvas's, by a date": (
        [f"ana_2026_3_{NB}", f"bo_2026_3_{NB}"],
        [f"ana: {NB}", f"bo: {NB}"],
    ),
    "named like Canvas's, by a course": (
        ["cs_101_2026_ana.py", "cs_101_2026_bo.py"],
        ["cs_101_2026_ana: cs_101_2026_ana.py", "cs_101_2026_bo: cs_101_2026_bo.py"],
    ),
    "a student's own files named like Canvas's": (
        [f"ana/{NB}", "ana/frames/bird_1_100_up.png", "bo/try_1_2_final.ipynb"],
        [f"ana: {NB} frames/bird_1_100_up.png", "bo: try_1_2_final.ipynb"],
    ),
    "canvas": (
        {
            "obrienpat_101_1000_flappy-2.ipynb": "",
            "obrienpat_101_1001_bird-1.py": "",
            "obrienpat_101_1002_coin-1.png": "",
            "leejo_LATE_102_901_all.zip": zipped({f"lab/{NB}": "", "bo_7_assignsubmission_x": ""}),
            f"leejo_103_902_{NB}": "",
            "leejo_103_903_2_helper.py": "",
            "kimal_104_text.html": "",
            f"team_1_4023_88004_{NB}": "",
            f"team_2_LATE_4025_88005_{NB}": "",
            f"night_owls_4027_88006_{NB}": "",
            NB: "",
        },
        [
            f"flappy?: {NB}",
            "kimal: text.html",
            f"leejo: 2_helper.py {NB}",
            f"leejo: bo_7_assignsubmission_x lab/{NB}",
            f"night_owls: {NB}",
            "obrienpat: bird.py coin-1.png coin.png flappy-2.ipynb",
            f"team_1: {NB}",
            f"team_2: {NB}",
        ],
    ),
    "canvas, anonymous": (
        [f"anon_a1B2c_880_{NB}", "anon_a1B2c_881_x.py", f"LATE_anon_12345_882_{NB}"],
        [f"anon_12345: {NB}", f"anon_a1B2c: {NB} x.py"],
    ),
    "moodle": (
        [
            f"José Núñez_7_assignsubmission_file_/{NB}",
            "José Núñez_7_assignsubmission_file_/data/coin.png",
            "Bo Li_9_assignsubmission_file_flappy.py",
            "Cy Oz_10_assignsubmission_onlinetext_/onlinetext.html",
            f"Owls_7_assignsubmission_file/{NB}",
            f"Default group_assignsubmission_file/{NB}",
        ],
        [
            "Bo Li: flappy.py",
            "Cy Oz: onlinetext.html",
            f"Default group: {NB}",
            f"José Núñez: data/coin.png {NB}",
            f"Owls: {NB}",
        ],
    ),
    "blackboard": (
        {
            BB.format("stu_aquill", 1) + ".txt": "Name: Ada Quill (stu_aquill)\n",
            BB.format("stu_aquill", 1) + f"_{NB}": "",
            BB.format("stu_btarn", 1) + "_my_flappy.py": "",
            BB.format("Owls", 1) + ".txt": "Name: Owls\n",
        },
        ["Owls?: ", f"stu_aquill: {NB}", "stu_btarn: my_flappy.py"],
    ),
    "brightspace": (
        [
            D2L.format(11, "Ann Lee-Oz", 2, "905 AM") + f"/{NB}",
            D2L.format(11, "Ann Lee-Oz", 2, "905 AM") + "/data/coin.png",
            D2L.format(12, "Bo Li", 2, "1159 PM") + " - a - b.py",
            D2L.format(12, "Bo Li", 3, "1201 AM") + f" - {NB}",
            "index.html",
        ],
        [f"Ann Lee-Oz: data/coin.png {NB}", f"Bo Li: a - b.py {NB}"],
    ),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_folder_and_its_zip_give_the_same_students(layout, tmp_path):
    files, expected = LAYOUTS[layout]
    files = files if isinstance(files, dict) else {name: name for name in files}
    write(tmp_path, {"class.zip": zipped(files)})
    assert summary(download(tmp_path, files)) == summary(read(tmp_path / "class.zip")) == expected


@pytest.mark.parametrize(
    ("whole", "late"),
    [
        ([f"ana/{NB}", "ana/bird.py", "ana/data/coin.png", f"bo/{NB}"], "ana"),
        (["ana/work/flappy (1).ipynb", f"bo/{NB}"], "ana"),
        (["ana/ana_flappy.ipynb", f"bo/{NB}"], "ana"),
        (["ana.ipynb", "bo.ipynb"], "ana.ipynb"),
        ({"ana.zip": zipped({NB: ""}), "bo.ipynb": ""}, "ana.zip"),
        ([f"a_1_4023_88004_{NB}", f"b_4025_88005_{NB}"], f"a_1_4023_88004_{NB}"),
        ({"a_7_880_x.zip": zipped({NB: ""}), f"b_8_881_{NB}": ""}, "a_7_880_x.zip"),
        ([f"A B_7_assignsubmission_file/{NB}", "bo.py"], "A B_7_assignsubmission_file"),
        ([f"A B_7_assignsubmission_file/{NB}", "bo.py"], f"A B_7_assignsubmission_file/{NB}"),
        (
            {BB.format("a_b", 1) + ".txt": "Name: A (a_b)", BB.format("a_b", 1) + "_x.py": ""},
            BB.format("a_b", 1) + "_x.py",
        ),
        ([D2L.format(1, "A", 2, "905 AM") + f"/{NB}", "bo.py"], D2L.format(1, "A", 2, "905 AM")),
    ],
)
def test_one_file_or_folder_has_the_key_that_it_has_in_the_whole_download(whole, late, tmp_path):
    first = download(tmp_path, whole)[0]
    (alone,) = read(tmp_path / "in" / late)
    assert (alone.key, alone.doubt) == (first.key, "")
    assert {each.name for each in alone.uploads} == {each.name for each in first.uploads} - {""}


def test_two_downloads_of_a_file_with_nobodys_name_are_not_one_student(tmp_path):
    write(tmp_path, {f"a/{NB}": "one", f"b/{NB}": "another"})
    assert read(tmp_path / "a" / NB)[0].key != read(tmp_path / "b" / NB)[0].key


def test_only_blackboard_and_brightspace_say_which_attempt_is_last(tmp_path):
    files = [BB.format("a", day) + "_x.py" for day in (1, 2)]
    files += [D2L.format(1, "b", 2, time) + "/x.py" for time in ("1130 AM", "105 PM")]
    files += ["c_5_900_x.py", "c_5_901_y.py", "d_LATE_6_902_x.py"]
    a, b, c, d = download(tmp_path, files)
    assert (a.submitted, b.submitted) == ("2026-03-02T10:00:00", "2026-03-02T13:05:00")
    assert all(each.uploads[0].attempt < each.uploads[1].attempt for each in (a, b))
    assert [upload.attempt for upload in c.uploads] == [(), ()]
    assert [each.late for each in (a, b, c, d)] == [None, None, False, True]


def test_attempts_are_not_ordered_by_dates_that_could_be_read_two_ways(tmp_path):
    files = [f"1-7 - Bo - {day}-2026 1130/x.py" for day in ("02-03", "03-02")]
    (bo,) = download(tmp_path, files)
    assert (bo.submitted, [upload.attempt for upload in bo.uploads]) == ("", [(), ()])


@pytest.mark.parametrize(
    ("text", "time"),
    [
        ("Monday, 2 March 2026, 2:14 PM", "2026-03-02 14:14"),
        ("Monday, March 2, 2026, 12:05 AM", "2026-03-02 00:05"),
        ("Sept 2, 2026 1205 PM", "2026-09-02 12:05"),
        ("Montag, 2. März 2026, 14:14", "2026-03-02 14:14"),
        ("martes, 3 de febrero de 2026, 09:00", "2026-02-03 09:00"),
        ("poniedziałek, 2 listopada 2026, 14:14", "2026-11-02 14:14"),
        ("2026-03-02 14:14", "2026-03-02 14:14"),
        ("petak, 2. listopada 2026., 14:14", None),
        ("02/03/2026 14:14", None),
        ("31 February 2026, 14:14", None),
        ("2 March 2026", None),
    ],
)
def test_a_time_is_read_only_if_it_can_mean_one_thing(text, time):
    found = read_time(text)
    assert (found and f"{found:%Y-%m-%d %H:%M}") == time


@pytest.mark.parametrize(
    ("file", "path"),
    [
        (f"leejo_LATE_102_901_{NB}", "student_102_901_feedback.html"),
        (f"team_1_4023_88004_{NB}", "student_4023_88004_feedback.html"),
        (f"LATE_anon_a1B2c_880_{NB}", "anon_a1B2c_880_feedback.html"),
        ("leejo_102_text.html", None),
        (f"Jo_Lee_8_assignsubmission_file/{NB}", "Jo-Lee_8_assignsubmission_file_/feedback.html"),
        (f"Owls_7_assignsubmission_file/{NB}", None),
        (f"Blue team_7_assignsubmission_file/{NB}", None),
        (BB.format("a", 1) + "_x.py", None),
    ],
)
def test_feedback_is_addressed_as_the_platform_reads_it_or_not_at_all(file, path, tmp_path):
    (student,) = download(tmp_path, [file])
    assert feedback_paths(student) == [(f"{student.platform}-feedback.zip", path)] * bool(path)
