import csv
import io

import pytest

from kit.classroom.grading.gradebook import Gradebook
from kit.classroom.grading.records import Record
from kit.classroom.handins.student import Student
from kit.errors import Refused

CANVAS = """Student,ID,SIS User ID,SIS Login ID,Section,Quiz (1),Lab1 (22)
    Points Possible,,,,,5.00,10.00
"Núñez, José",101,s1,jn@school.example,A,4.00,
"Lee, Jo",102,s2,jl1,A,,
"Lee, Jo",103,s3,jl2,A,,1.00
"""
MOODLE = """Identifier,Full name,Grade,Maximum Grade,Last modified (grade),Feedback comments
Participant 7,José Núñez,,100.00,-,
Participant 8,Jo Lee,,100.00,-,"Late, but fine"
"""
GERMAN = "ID;Vollständiger Name;Bewertung;Bestwertung\nTeilnehmer/in7;José Núñez;;10,00\n"
BLACKBOARD = """"Last Name","First Name","Username","Lab 1 [Total Pts: 20 Score] |123"
"Núñez","José","jn",""
"""


def fill(tmp_path, data, *students, column=None, flags=()):
    path = tmp_path / "book.csv"
    path.write_bytes(data if isinstance(data, bytes) else data.encode())
    records = [Record(each.name, "", "", "", [7.5], list(flags), [], False) for each in students]
    return Gradebook(path, "lab1", column).fill(list(students), records, 10)


@pytest.mark.parametrize(
    ("book", "student", "old", "new"),
    [
        (CANVAS, Student("x", "canvas", "101"), "4.00,", "4.00,7.5"),
        (CANVAS, Student("Jose Nunez"), "4.00,", "4.00,7.5"),
        (CANVAS, Student("nunez_jose"), "4.00,", "4.00,7.5"),
        (CANVAS, Student("JN"), "4.00,", "4.00,7.5"),
        (CANVAS, Student("leejo (103)", "canvas", "103"), "1.00", "7.5"),
        (MOODLE, Student("x", "moodle", "7"), "Núñez,", "Núñez,75"),
        (GERMAN, Student("x", "moodle", "7"), "Núñez;", "Núñez;7,5"),
        (BLACKBOARD.replace('"', ""), Student("jn", "blackboard", "jn"), "jn,", "jn,15"),
    ],
)
def test_one_cell_is_filled_and_the_rest_is_as_it_was(book, student, old, new, tmp_path):
    assert fill(tmp_path, book, student).content.decode() == book.replace(old, new)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("delimiter", [",", ";", "\t"])
def test_a_gradebook_comes_back_in_the_form_that_it_was_saved_in(encoding, delimiter, tmp_path):
    def saved(text):
        file = io.StringIO()
        csv.writer(file, delimiter=delimiter).writerows(csv.reader(io.StringIO(text)))
        return file.getvalue().encode(encoding)

    filled = fill(tmp_path, saved(CANVAS), Student("José Núñez"))
    assert filled.content == saved(CANVAS.replace("4.00,", "4.00,7.5"))


def test_whoever_does_not_match_is_listed_and_never_guessed(tmp_path):
    strangers = Student("Jo Lee"), Student("Ann"), Student("nunezjose", "canvas", "999")
    filled = fill(tmp_path, CANVAS, *strangers)
    assert filled.content.decode() == CANVAS
    assert filled.notes == [
        "Not entered: Jo Lee (7.5): 2 rows match.",
        "Not entered: Ann (7.5): no row matches.",
        "Not entered: nunezjose (7.5): no row matches.",
        "No hand-in: Núñez, José.",
    ]


def test_scaling_is_announced_and_an_unreadable_hand_in_is_left_blank(tmp_path):
    student = Student("jn", "blackboard", "jn")
    assert fill(tmp_path, BLACKBOARD, student).notes == ["Scores are scaled from 10 to 20 points."]
    assert fill(tmp_path, BLACKBOARD, student, flags=[("unreadable", "")]).count == 0


def test_an_ambiguous_column_must_be_named(tmp_path):
    book = CANVAS.replace("Lab1", "Coins")
    with pytest.raises(Refused, match=r"(?s)--column.*Quiz \(1\).*Coins \(22\)"):
        fill(tmp_path, book)
    assert fill(tmp_path, book, Student("jl1"), column="coins").count == 1


def test_the_test_student_is_not_taken_for_the_header(tmp_path):
    book = "Student;ID;Lab1 (22)\nLee, Jo;102;\nStudent, Test;9;\n"
    assert "Lee, Jo;102;7,5" in fill(tmp_path, book, Student("Jo Lee")).content.decode()


@pytest.mark.parametrize(
    ("book", "student"),
    [
        ("ID,Student,Lab1 (22)\n,Points Possible,20\n7,Jo Lee,\n", Student("Jo Lee")),
        ("Maximum Grade,Identifier,Grade\n20,Participant 7,\n", Student("x", "moodle", "7")),
        ("Name,Maximum Grade,Grade\nJo\xa0Lee,\uff12\uff10,\n", Student("leejo")),
        (
            "Student,Maximum flow (3),Lab1 (22)\nPoints Possible,5,20\nJo Lee,4,\n",
            Student("Jo Lee"),
        ),
    ],
)
def test_the_points_and_the_student_are_found_among_other_columns(book, student, tmp_path):
    assert fill(tmp_path, book, student).content.decode().endswith(",15\n")


@pytest.mark.parametrize("points", ["1E+02", '"1,000"', "ten"])
def test_points_that_are_not_a_plain_number_are_refused(points, tmp_path):
    with pytest.raises(Refused, match="as the points for Grade"):
        fill(tmp_path, MOODLE.replace("100.00", points))


def test_replacing_a_different_grade_is_announced(tmp_path):
    student = Student("jl2")
    assert "Replaced: jl2 had 1.00, and now 7.5." in fill(tmp_path, CANVAS, student).notes
    assert "Replaced" not in str(fill(tmp_path, CANVAS.replace("1.00", "7.50"), student).notes)


def test_canvas_students_get_their_real_names_and_namesakes_stay_apart(tmp_path):
    (tmp_path / "book.csv").write_bytes(CANVAS.encode())
    students = [Student(f"x{n}", "canvas", str(n)) for n in (101, 102, 103, 999)]
    Gradebook(tmp_path / "book.csv", "lab1").name(students)
    names = [student.known_as for student in students]
    assert names == ["Núñez, José", "Lee, Jo (102)", "Lee, Jo (103)", ""]
