"""A person's decisions, deadlines and later downloads, over several runs into one folder."""

import json
import shutil
import zipfile
from pathlib import Path

import pytest

from kit.classroom.grading.deadlines import deadline_in, lateness
from kit.classroom.grading.settings import Settings
from kit.classroom.handins.student import Student
from tests.classroom.support import WRONG, cell, hand_in, kit, table, write, write_source

FORMAT_1 = Path(__file__).with_name("format_1")
EXPORT = (FORMAT_1 / "export.csv").read_text("utf-8")  # Its column has 6 points, for the kit's 3.
DOWNLOAD = {
    "leeann_1_10_lab1.ipynb": hand_in(),
    "libo_2_11_lab1.ipynb": hand_in(WRONG),
    "ozcy_3_12_lab1.pdf": "%PDF",
}
HEADER = "student,question,points,comment\n"


class Week:
    def __init__(self, folder):
        self.folder, self.out = folder, folder / "out"

    def grade(self, *options, download="in", **more):
        source, handins = self.folder / "lab1.ipynb", self.folder / download
        return kit("grade", source, handins, "--out", self.out, "--no-gifs", *options, **more)

    def export(self, text):
        return self.grade("--gradebook", write(self.folder, {"export.csv": text}) / "export.csv")

    def decide(self, rows, *options):
        write(self.out, {"decisions.csv": HEADER + rows})
        return self.grade(*options)

    def edit(self, old, new):
        path = self.out / "gradebook.csv"
        assert old in path.read_text("utf-8")
        path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")

    def page(self, name):
        return (self.out / f"{name}.html").read_text("utf-8")

    @property
    def scores(self):
        return {row["student"]: row["score"] for row in table(self.out / "grades.csv")}

    @property
    def entered(self):
        return [row["Lab1 (7)"] for row in table(self.out / "gradebook.csv")[1:]]


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    week = Week(tmp_path_factory.mktemp("week"))
    write(week.folder / "in", DOWNLOAD)
    write_source(week.folder)
    week.export(EXPORT)
    return week.folder


@pytest.fixture
def week(graded, tmp_path):
    return Week(shutil.copytree(graded, tmp_path / "week"))


def test_grades_gradebook_and_feedback_all_follow_a_decision(week):
    rows = '"Li, Bo",double,0.5,Nearly <right>\n"Oz, Cy",,2,\n"Wu, Di",,excused,Ill\n'
    assert "Graded 0" in week.decide(rows)
    assert week.scores == {"Lee, Ann": "3", "Li, Bo": "2.5", "Oz, Cy": "2", "Wu, Di": ""}
    assert week.entered == ["6", "5", "4", "EX"]
    assert "2.5 out of 3" in week.page("feedback/libo")
    assert "Nearly &lt;right&gt;" in week.page("feedback/libo")
    assert (week.out / "decisions.csv").read_text("utf-8") == HEADER + rows


@pytest.mark.parametrize(
    "saved",
    [
        "Student;Question;Points;Comment\r\nLi, Bo;Double;0,5;\r\n;;;\r\n".encode("utf-8-sig"),
        "comment\tpoints\tstudent\tquestion\n\t.5\tbo li\tdouble\n".encode("utf-16"),
        b'Week 1\n\nstudent,question,points,comment,mine\n"Li, Bo ", double ,0.50,,x',
    ],
)
def test_decisions_read_the_same_however_a_spreadsheet_saved_them(week, saved):
    write(week.out, {"decisions.csv": saved})
    week.grade()
    assert week.scores["Li, Bo"] == "2.5"
    week.edit("al,A,6", "al,A,1")
    week.grade()
    assert (week.scores["Lee, Ann"], week.scores["Li, Bo"]) == ("0.5", "2.5")
    assert (week.out / "decisions.csv").read_bytes().startswith(saved)


@pytest.mark.parametrize(
    ("rows", "said"),
    [
        ("libo,doubel,1,", 'no question "doubel"'),
        ("libo,double,10,", "has only 1 points"),
        ("libo,,2/3,", "not a plain number"),
        ("libo,,2,5", "may be one number"),
        ("libo,,1,\nlibo,,2,", "an earlier row says 1"),
        ("libo,extension,46090,", "over a year"),
        ("libo,extension,next week,", "not a plain number of days"),
    ],
)
def test_a_row_that_cannot_be_followed_holds_its_student_back(week, rows, said):
    assert said in week.decide(rows)
    assert (week.scores["Li, Bo"], week.entered[:2]) == ("", ["6", ""])


def test_every_mark_that_a_run_changes_is_said(week):
    assert "Changed: Li, Bo, from 2 to 3." in week.decide("libo,,3,")
    write(week.out, {"decisions.csv": ""})  # as a failed save leaves it
    assert "Changed: Li, Bo, from 3 to 2." in week.grade()


def test_a_row_that_matches_nobody_is_reported(week):
    assert '"Lo, Bo" matches nobody' in week.decide('"Lo, Bo",,3,')
    assert "Nobody." not in week.page("class") and "matches nobody" in week.page("class")


def test_an_edit_to_the_gradebook_is_carried_and_can_be_changed_again(week):
    week.edit("bl,A,4", "bl,A,5")
    week.edit("dw,B,", "dw,B,0")
    assert "Carried" in week.grade()
    assert "Carried" not in week.grade()
    assert (week.entered, week.scores["Li, Bo"]) == (["6", "5", "", "0"], "2.5")
    week.edit("bl,A,5", "bl,A,EX")
    week.grade()
    assert week.entered == ["6", "EX", "", "0"]
    assert [row["points"] for row in table(week.out / "decisions.csv")] == ["excused", "0"]


def test_a_persons_grade_in_the_platform_is_kept_and_the_kits_own_is_renewed(week):
    said = week.export(EXPORT.replace("al,A,", "al,A,EX").replace("bl,A,", "bl,A,1.00"))
    assert week.entered[:2] == ["EX", "1.00"] and "already has 1.00" in said
    week.grade("--overwrite")
    assert week.entered[:2] == ["EX", "4"]
    week.export(EXPORT.replace("bl,A,", "bl,A,4.00"))
    week.decide("libo,double,1,")
    assert week.entered[:2] == ["6", "6"]


def test_a_late_download_adds_to_the_class_and_a_mended_question_reaches_everyone(week):
    late = {"wudi_LATE_4_20_lab1.ipynb": hand_in(WRONG), "ozcy_3_21_lab1.ipynb": hand_in()}
    write(week.folder / "late", late)
    assert "Graded 2; 2 unchanged" in week.grade(download="late")
    assert week.entered == ["6", "4", "6", "4"]
    shutil.rmtree(week.folder / "late")
    source = week.folder / "lab1.ipynb"
    source.write_text(source.read_text("utf-8").replace("case = 7", "case = 2"), "utf-8")
    mended = source.read_text("utf-8").replace("returns=14", "returns=4")
    source.write_text(mended.replace("returns=7", "returns=2"), "utf-8")
    said = week.grade()
    assert "A later hand-in stands for ozcy" in said and "The source differs" in said
    assert week.entered == ["6"] * 4
    week.grade("--as-latest")
    assert week.entered == ["6", "6", "", "6"]


def test_a_decision_outlives_a_new_hand_in_and_is_pointed_out(week):
    week.decide("libo,double,0.5,")
    write(week.folder / "in", {"libo_2_11_lab1.ipynb": hand_in()})
    week.grade()
    assert week.scores["Li, Bo"] == "2.5" and "old-decision" in week.page("class")


def test_a_namesake_who_comes_late_takes_nobodys_name_or_decision(tmp_path):
    week, path = Week(tmp_path), "Jo Lee_{}_assignsubmission_file/lab1.ipynb"
    write(write_source(tmp_path).parent, {f"in/{path.format(8)}": hand_in()})
    write(tmp_path, {f"late/{path.format(9)}": hand_in(WRONG)})
    week.decide("Jo Lee,,1,")
    week.grade(download="late")
    assert week.scores == {"Jo Lee": "1", "Jo Lee (9)": "2"}


def worksheet(day, grade="", number=7):
    return (
        "Identifier,Full name,Status,Grade,Maximum Grade,Last modified (submission)\n"
        f"Participant {number},Bo Li,,{grade},3,2026-03-0{day} 09:00\n"
    )


def test_a_hand_in_never_gets_the_time_of_an_older_one_and_an_old_command_undoes_nothing(tmp_path):
    week, path = Week(write_source(tmp_path).parent), "Bo Li_7_assignsubmission_file/lab1.ipynb"
    write(tmp_path, {f"in/{path}": hand_in(WRONG), f"late/{path}": hand_in()})
    week.grade("--due", "2026-03-02", "--late-penalty", 10)
    week.export(worksheet(2))
    week.grade(download="late")
    assert week.scores == {"Bo Li": ""} and "newer than the export" in week.page("class")
    week.export(worksheet(4, "2.9"))
    assert "A later export stands" in week.export(worksheet(2))
    assert week.scores == {"Bo Li": "2.4"} and "2.9 out of 3" in week.page("feedback/bo-li")
    assert table(week.out / "gradebook.csv")[0]["Grade"] == "2.9"
    other = write(tmp_path, {"other.csv": worksheet(2, number=8)}) / "other.csv"
    assert "another assignment" in week.grade("--gradebook", other, fails=True)


def test_canvas_gives_no_time_so_a_penalty_waits_for_a_person(week):
    write(week.folder / "in", {"wudi_LATE_4_20_lab1.ipynb": hand_in()})
    assert "gives no times" in week.grade("--due", "2026-03-02", "--late-penalty", 10)
    assert week.entered == ["6", "4", "", ""]
    week.decide("wudi,late,3,\nwudi,extension,1,")  # The deadline is remembered.
    assert week.entered[3] == "4.8" and "2 days late" in week.page("feedback/wudi")


@pytest.mark.parametrize(
    ("submitted", "late", "extension", "percent"),
    [
        ("2026-03-02T17:00:59", None, "", 0),
        ("2026-03-02T17:01:00", None, "", 10),
        ("2026-03-03T17:00:59", True, "", 10),
        ("2026-03-03T17:01:00", True, "", 20),
        ("2026-04-01T00:00:00", True, "", 30),
        ("2026-03-04T09:00:00", True, "2", 0),
        ("2026-03-04T09:00:00", True, "2026-03-03", 10),
        ("2026-03-04T09:00:00", False, "", None),
        ("", False, "", 0),
        ("", True, "", None),
        ("", None, "", None),
    ],
)
def test_the_penalty_follows_the_platforms_time(submitted, late, extension, percent):
    settings = Settings(due="2026-03-02 17:00", late_penalty=10, late_cap=30)
    student = Student("a", submitted=submitted, late=late)
    assert lateness(student, settings, extension, None, others_known=True).percent == percent


def test_a_written_answer_holds_the_total_until_a_person_marks_it(tmp_path):
    def with_essay(notebook, text):
        essay = cell(text, "why", 3) | {"cell_type": "markdown"}
        essay["metadata"]["nbgrader"] |= {"solution": True, "locked": False}
        return json.dumps(json.loads(notebook) | {"cells": [*json.loads(notebook)["cells"], essay]})

    week, blank = Week(tmp_path), "*Replace this line with your answer.*"
    source = with_essay(write_source(tmp_path).read_text("utf-8"), "Because.")
    files = {"a": with_essay(hand_in(), "It <is> so"), "b": with_essay(hand_in(), blank)}
    write(tmp_path, {"lab1.ipynb": source} | {f"in/{n}.ipynb": text for n, text in files.items()})
    below = json.loads(files["b"])
    below["cells"].append({"cell_type": "markdown", "source": "In a cell of my own"})
    write(tmp_path, {"in/c.ipynb": json.dumps(below)})
    assert "3 held back" in week.grade()
    assert week.scores == {"a": "", "b": "", "c": ""}
    assert "In a cell of my own" in week.page("marking")
    assert "It &lt;is&gt; so" in week.page("marking") and "Left blank" in week.page("marking")
    assert [row["question"] for row in table(week.out / "decisions.csv")] == ["why"] * 3
    week.decide("a,why,2,\nb,why,,")
    assert week.scores == {"a": "5", "b": "", "c": ""}


def test_feedback_marks_the_code_goes_back_in_one_zip_and_can_keep_hidden_cases(week):
    assert 'title="works: not yet">    def double(self, n):</mark>' in week.page("feedback/libo")
    with zipfile.ZipFile(week.out / "canvas-feedback.zip") as archive:
        (name,) = (each for each in archive.namelist() if each.startswith("student_2_11_"))
        assert b"double(7) returned 49" in archive.read(name)
    assert "Graded 0" in week.grade("--no-hidden-cases")
    week.grade()
    assert "double(7)" not in week.page("feedback/libo")


def test_partial_credit_is_an_option(tmp_path):
    parts = "".join(f"step.cases('{n}', {{({n},): {2 * n}}})\n" for n in (2, 3, 4, 0))
    check = f"from kit.checks import *\nstep = Step('a.f', 'F', ['f'])\n{parts}check(step, f)"
    source = {"cells": [cell("def f(n): return 2 * n", "f"), cell(check, "c", 2)]}
    week = Week(write(tmp_path, {"lab1.ipynb": json.dumps(source), "in/a.py": "f = lambda n: n*n"}))
    week.grade()
    assert week.scores == {"a": "0"}
    week.grade("--partial")
    assert week.scores == {"a": "1"} and "equal share" in week.page("feedback/a")


@pytest.mark.parametrize("export", [[], ["--gradebook", FORMAT_1 / "export.csv"]])
def test_a_folder_of_format_1_is_picked_up_with_nothing_lost(tmp_path, export):
    week = Week(write_source(tmp_path).parent)
    shutil.copytree(FORMAT_1 / "out", week.out)
    page = week.page("feedback/leeann")
    week.edit("bl,A,4", "bl,A,5")
    write(tmp_path, {"late/wudi_4_20_lab1.ipynb": hand_in()})
    week.grade(*export, download="late")
    assert week.scores == {"Lee, Ann": "3", "Li, Bo": "2.5", "Oz, Cy": "", "Wu, Di": "3"}
    assert week.entered == ["6", "5", "", "6"] and week.page("feedback/leeann") == page
    assert "2.5 out of 3" in week.page("feedback/libo") and "49" in week.page("feedback/libo")
    write(tmp_path / "in", DOWNLOAD)
    assert "Graded 3; 1 unchanged" in week.grade()
    assert week.entered == ["6", "5", "", "6"] and len(week.scores) == 4


def test_the_terms_totals_follow_every_decision_and_wait_for_what_is_held(week, tmp_path):
    other = Week(shutil.copytree(week.folder, tmp_path / "other"))
    other.out = other.out.rename(other.folder / "week2")
    other.decide('"Lee, Ann",,excused,\n"Oz, Cy",,1,')
    command = ("total", week.out, other.out, "--out", tmp_path / "term.csv")
    assert "No total: Oz, Cy" in kit(*command)
    assert [list(row.values())[:6] for row in table(tmp_path / "term.csv")] == [
        ["Lee, Ann", "3", "excused", "3", "3", "100"],
        ["Li, Bo", "2", "2", "4", "6", "66.7"],
        ["Oz, Cy", "", "1", "", "6", ""],
        ["Wu, Di", "0", "0", "0", "6", "0"],
    ]
    write(week.out, {"decisions.csv": HEADER + "ozcy,,0,"})
    assert "has changed since" in kit(*command, fails=True)


def test_totals_never_add_one_namesakes_marks_to_anothers(tmp_path):
    source, path = write_source(tmp_path), "Jo Lee_{}_assignsubmission_file/lab1.ipynb"
    for name, (one, two) in {"w1": (8, 9), "w2": (9, 8)}.items():  # Moodle numbers them afresh.
        files = {path.format(one): hand_in(), path.format(two): hand_in(WRONG)}
        kit("grade", source, write(tmp_path / f"{name}-in", files), "--out", tmp_path / name)
    kit("total", tmp_path / "w1", tmp_path / "w2", "--out", tmp_path / "term.csv")
    assert {row["total"] for row in table(tmp_path / "term.csv")} == {""}


def test_scores_that_format_1_failed_to_scale_are_not_taken_for_a_persons(tmp_path):
    week = Week(write_source(tmp_path).parent)
    shutil.copytree(FORMAT_1 / "out", week.out)
    for old, new in ("al,A,6", "al,A,3"), ("bl,A,4", "bl,A,2"), ("co,B,", "co,B,1"):
        week.edit(old, new)
    write(tmp_path / "in", DOWNLOAD)
    week.export(EXPORT)
    assert week.entered == ["6", "4", "1", ""]


def test_a_deadline_past_the_end_of_the_calendar_is_no_date():
    assert deadline_in("9999-12-31") is None
    assert deadline_in("9999-12-30").day == 31
