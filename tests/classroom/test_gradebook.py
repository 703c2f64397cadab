import csv
import io

import pytest

from kit.classroom.grading.gradebook import Entry, Gradebook, Row
from kit.classroom.handins.files import File
from kit.classroom.handins.student import Student
from kit.classroom.platforms import feedback_paths
from kit.classroom.platforms.roster import students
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
BRIGHTSPACE = """OrgDefinedId,Username,Last Name,First Name,\
Lab 1 Points Grade <Numeric MaxPoints:20 Weight:5>,End-of-Line Indicator
#11,#jn,Núñez,José,,#
#12,#jl1,Lee,Jo,,#
#13,#jl2,Lee,Jo,,#
"""
CLASSROOM = (
    "Last Name,First Name,Email Address,Lab 1\nDate,,,2 Mar\nPoints,,,100\nLee,Jo,j@x.example,\n"
)
GROUPS = """Identifier,Full name,Status,Group,Grade,Maximum Grade
Participant 7,Ada Quill,Submitted for grading,R&D_1,,10.00
Participant 8,Bo Tarn,Submitted for grading,Owls,,10.00
Participant 9,Cy Oz,Submitted for grading,Owls,,10.00
Participant 10,Di Wu,Submitted for grading,Default group,,10.00
"""
POLISH = """Identyfikator,Imię i nazwisko,E-mail,Status,Ocena,Maksymalna ocena,\
Ocena może być zmieniona,Ostatnia modyfikacja (zadanie),Ostatnia modyfikacja (ocena),Komentarz
Uczestnik7,Jo Lee,j@x.example,Przesłane do oceny,,"100,00",Tak,"wtorek, 3 marca 2026, 14:05",-,
"""
# No heading here is one that the kit knows.
FINNISH = """Tunniste,Koko nimi,Tila,Ryhmä,Arvosana,Korkein,Muutettavissa,Palautus,Arviointi,Palaute
Osallistuja 7,Jo Lee,Lähetetty,Haukat,,"20,00",Kyllä,-,-,
Osallistuja 8,Bo Li,Lähetetty,Owls,,"20,00",Kyllä,-,-,
"""


def read(data, column=None, assignment="lab1"):
    return Gradebook(data if isinstance(data, bytes) else data.encode(), "b", assignment, column)


def fill(data, student, column=None, comment=""):
    book = read(data, column)
    row = book.find(student)
    return book.filled({row.key: Entry(row.text_for(7.5, 10), comment)})


def identify(book, *paths):
    return book.identify(students([File(tuple(path.split("/"))) for path in paths], "lab1"))


def placed(data, *paths):
    """The name in each hand-in's row, or why it has none."""
    book = read(data)
    rows = map(book.find, identify(book, *paths))
    return [row.name if isinstance(row, Row) else row for row in rows]


@pytest.mark.parametrize(
    ("book", "student", "old", "new"),
    [
        (CANVAS, Student("x", "canvas", "101"), "4.00,", "4.00,7.5"),
        (CANVAS, Student("Jose Nunez"), "4.00,", "4.00,7.5"),
        (CANVAS, Student("Núñez, José"), "4.00,", "4.00,7.5"),
        (CANVAS, Student("nunez_jose_Lab1"), "4.00,", "4.00,7.5"),
        (CANVAS, Student("JN"), "4.00,", "4.00,7.5"),
        (CANVAS, Student("leejo", "canvas", "103"), "1.00", "7.5"),
        (CANVAS, Student("Lee, Jo", person="jl2"), "1.00", "7.5"),
        (MOODLE, Student("José Núñez", "moodle", "7"), "Núñez,", "Núñez,75"),
        (MOODLE, Student("Participant", "moodle", "7"), "Núñez,", "Núñez,75"),
        (GERMAN, Student("José Núñez", "moodle", "7"), "Núñez;", "Núñez;7,5"),
        (POLISH, Student("Jo Lee", "moodle", "7"), "oceny,", "oceny,75"),
        (FINNISH, Student("Jo Lee", "moodle", "7"), "Haukat,", "Haukat,15"),
        (BLACKBOARD, Student("jn", "blackboard", "jn"), '""', '"15"'),
        (BLACKBOARD.replace('"', ""), Student("jn", "blackboard", "jn"), "jn,", "jn,15"),
        (BRIGHTSPACE, Student("José Núñez", "brightspace", "12"), "José,", "José,15"),
        (BRIGHTSPACE, Student("jl2 - Jo Lee", "brightspace", "5"), "l2,Lee,Jo,", "l2,Lee,Jo,15"),
        (CLASSROOM, Student("Jo Lee"), "example,", "example,75"),
        ("Name,Note,Grade\nJo Lee,ill,\n", Student("Jo Lee"), "ill,", "ill,7.5"),
    ],
)
def test_one_cell_is_filled_and_the_rest_is_as_it_was(book, student, old, new):
    assert fill(book, student).decode() == book.replace(old, new)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("delimiter", [",", ";", "\t"])
def test_a_gradebook_comes_back_in_the_form_that_it_was_saved_in(encoding, delimiter):
    def saved(text):
        file = io.StringIO()
        csv.writer(file, delimiter=delimiter).writerows(csv.reader(io.StringIO(text)))
        return file.getvalue().encode(encoding)

    assert fill(saved(CANVAS), Student("José Núñez")) == saved(CANVAS.replace("4.00,", "4.00,7.5"))
    assert ("not UTF-8" in str(read(saved(CANVAS)).notes)) == (encoding == "cp1252")


def test_filling_leaves_the_gradebook_as_it_was_read():
    book = read(MOODLE)
    book.filled({row.key: Entry("1", "Good") for row in book.rows})
    assert book.filled({}).decode() == MOODLE


def test_whoever_does_not_match_is_never_guessed():
    strangers = Student("Jo Lee"), Student("Ann"), Student("nunezjose", "canvas", "999")
    assert list(map(read(CANVAS).find, strangers)) == ["2 rows match", *["no row matches"] * 2]
    assert read(BRIGHTSPACE).find(Student("Jo Lee", "brightspace", "12")) == "2 rows match"
    assert read("Name,Username,Grade\nJo Lee,jl,\nAnn,jolee,\n").find(Student("jolee")) == (
        "2 rows match"
    )


def test_a_file_may_have_a_name_in_either_order_but_a_typed_name_is_taken_as_spelt():
    book = "Name,Grade\nLi Wang,\nWang Li,\n"
    assert placed(book, "Li Wang.ipynb") == ["2 rows match"]
    assert read(book).find(Student("Li Wang")).name == "Li Wang"


def test_a_line_that_a_spreadsheet_added_to_canvas_is_no_student():
    book = read(CANVAS.replace(",101,", ",101.0,") + "Total,,,,,4.00,1.00\n")
    assert [row.id for row in book.rows] == ["101", "102", "103"]


def test_a_grade_or_an_excuse_that_is_there_is_reported():
    book = read(CANVAS.replace("4.00,", "4.00,EX").replace("5.00,10.00", "5.00,20.00"))
    cells = [(row.cell, row.is_excused, row.points(10)) for row in book.rows]
    assert cells == [("EX", True, None), ("", False, None), ("1.00", False, 0.5)]
    assert (book.excused_text, read(MOODLE).excused_text) == ("EX", None)
    assert read(BLACKBOARD.replace('""', '"Needs Grading"')).rows[0].cell == ""


@pytest.mark.parametrize(
    ("book", "why"),
    [
        ('Identifier,Full name,Grade,Scale\nParticipant 7,Jo,,"Fail\nPass"\n', "scale"),
        (FINNISH.replace('"20,00"', '"1\n2\n3"'), "scale"),
        ("Identifier,Full name,Grade\nParticipant 7,Jo,\n", "no maximum"),
        (POLISH.replace("Tak", "Nie"), "locked"),
        ("Student,ID,Lab1 (22)\nJo,7,\n", "no Points Possible"),
        (CANVAS.replace("10.00", "0.00"), "no Points Possible"),
        (CANVAS.replace("4.00,", "4.00,N/A"), "N/A"),
        (BLACKBOARD.replace("Score", "Letter"), "does not show a score"),
        (BRIGHTSPACE.replace("<Numeric MaxPoints:20", "<PassFail"), "MaxPoints"),
        (
            "Email address,Assignment: Lab 1 (Real),Last downloaded from this course\nj@x,-,17\n",
            "no maximum",
        ),
    ],
)
def test_no_number_is_written_where_its_meaning_is_unknown(book, why):
    row = read(book).rows[0]
    assert row.text_for(10, 10) is None and why in row.why_not


def canvas_with(*titles):
    columns = ",".join(f"{title} ({n})" for n, title in enumerate(titles, 1))
    return f"Student,ID,{columns},Current Score\nPoints Possible,{',10' * len(titles)},\nJo,7\n"


@pytest.mark.parametrize(
    ("assignment", "titles", "chosen"),
    [
        ("flappy", ["Lab 1 Flappy attendance", "Homework 1"], None),
        ("flappy", ["Lab 1 Flappy attendance"], None),
        ("flappy", ["Flappy attendance", "Homework 1: Flappy"], 2),
        ("flappy", ["Flappy", "Lab 1 Flappy"], None),
        ("flappy", ["Flappy 2", "Quiz"], None),
        ("flappy", ["Homework 1"], 1),
        ("pool", ["Carpool", "Quiz"], None),
        ("lab1", ["Lab 10", "Lab 1.2", "Lab 01"], 3),
        ("lab1", ["Lab 2"], None),
    ],
)
def test_a_column_is_chosen_only_on_evidence(assignment, titles, chosen):
    if chosen:
        title = read(canvas_with(*titles), assignment=assignment).title
        assert title == f"{titles[chosen - 1]} ({chosen})"
    else:
        with pytest.raises(Refused, match=rf"(?s)--column.*{titles[0]} \(1\)"):
            read(canvas_with(*titles), assignment=assignment)


def test_a_column_is_named_by_its_heading_or_a_part_that_fits_no_other():
    book = canvas_with("Lab 1", "Lab 10", "Coins", "Coins")
    chosen = [read(book, column).title for column in ("lab 1", "Lab10", "Coins (4)")]
    assert chosen == ["Lab 1 (1)", "Lab 10 (2)", "Coins (4)"]
    assert read(CANVAS, "qui").title == "Quiz (1)"
    for column in ("Coins", "ID", "Current Score"):
        with pytest.raises(Refused, match="--column"):
            read(book, column)


@pytest.mark.parametrize("book", [CANVAS, MOODLE, FINNISH, BLACKBOARD, BRIGHTSPACE, CLASSROOM])
def test_the_title_names_the_same_column_again(book):
    assert read(book, read(book).title).rows == read(book).rows


def test_the_test_student_is_not_taken_for_the_header():
    book = "Student;ID;Lab1 (22)\nPoints Possible;;10\nLee, Jo;102;\nStudent, Test;9;\n"
    assert "Lee, Jo;102;7,5" in fill(book, Student("Jo Lee")).decode()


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
def test_the_points_and_the_student_are_found_among_other_columns(book, student):
    assert fill(book, student).decode().endswith(",15\n")


@pytest.mark.parametrize("points", ["1E+02", '"1,000"', "ten"])
def test_points_that_are_not_a_plain_number_are_refused(points):
    with pytest.raises(Refused, match="as the points for Grade"):
        read(MOODLE.replace("100.00", points))


def test_a_comment_stays_text_and_never_replaces_one():
    book, comment = read(MOODLE.encode("cp1252")), "=x < 2 ✓\nWell done"
    filled = book.filled({row.key: Entry("", comment) for row in book.rows})
    assert b",&#61;x &lt; 2 &#10003;<br>Well done\n" in filled
    assert [row.comment for row in read(filled).rows] == [comment, "Late, but fine"]
    assert b"Good" not in fill(CANVAS, Student("jn"), comment="Good")


def test_canvas_students_get_their_real_names_logins_and_sections():
    found = identify(read(CANVAS), "leejo_102_900_a.py", "nezjos_101_901_a.py", "x_999_902_a.py")
    assert [(each.known_as, each.person, each.section, each.group) for each in found] == [
        ("Lee, Jo", "jl1", "A", ""),
        ("Núñez, José", "jn@school.example", "A", ""),
        ("", "", "", ""),
    ]


@pytest.mark.parametrize(
    ("path", "result"),
    [
        ("team_1_101_88004_a.py", "Núñez, José"),
        ("owls_2026_101_88004_a.py", "Núñez, José"),
        ("nunezjose_101_88004_20260302_a.py", "Núñez, José"),
        ("cs_102_101_88004_a.py", "the file's name could be that of Canvas user 102 or 101"),
        ("leejo_101_88004_a.py", "the file is named for leejo, but Canvas user 101 is Núñez, José"),
        ("bo_101_12_a.py", "the file is named for bo, but Canvas user 101 is Núñez, José"),
        ("anon_00101_88004_a.py", "the download is anonymous, and no gradebook has its codes"),
    ],
)
def test_canvas_numbers_are_checked_against_the_gradebook(path, result):
    assert placed(CANVAS, path) == [result]


def test_a_moodle_groups_mark_goes_to_its_members_and_not_to_whoever_has_its_number():
    assert placed(GROUPS, "Owls_7_assignsubmission_file/a.py") == ["Bo Tarn", "Cy Oz"]
    assert placed(GROUPS, "Ramp;D 1_8_assignsubmission_file/a.py") == ["Ada Quill"]
    assert placed(GROUPS, "Default group_assignsubmission_file/a.py") == ["Di Wu"]
    assert placed(GROUPS, "Owls-Cy Oz_9_assignsubmission_file_/a.py") == ["Cy Oz"]
    assert placed(FINNISH, "Owls_7_assignsubmission_file/a.py") == ["Bo Li"]
    assert "no group called Owls" in placed(MOODLE, "Owls_7_assignsubmission_file/a.py")[0]
    twins = [f"Owls_{n}_assignsubmission_file/a.py" for n in (1, 2)]
    assert placed(GROUPS, *twins) == ["several groups are called Owls"] * 2


def test_a_groups_feedback_uses_only_numbers_that_no_version_of_moodle_gives_to_others():
    def numbers(*folders):
        found = identify(read(GROUPS), *(f"{each}_assignsubmission_file/a.py" for each in folders))
        return {s.name: [path.split("_")[1] for _, path in feedback_paths(s)] for s in found}

    assert numbers("Owls_7") == {"Bo Tarn": [], "Cy Oz": []}
    assert numbers("Owls_50") == {"Bo Tarn": ["50"], "Cy Oz": ["50"]}
    everyone = numbers("Owls_7", "RD 1_60", "Default group")
    assert everyone == {"Ada Quill": ["60"], "Bo Tarn": ["8"], "Cy Oz": ["9"], "Di Wu": ["10"]}


@pytest.mark.parametrize(
    ("status", "time", "late", "submitted"),
    [
        ("Submitted for grading -  - ", "2 March 2026, 2:14 PM", False, "2026-03-02T14:14:00"),
        ("Submitted for grading - 3 mins 1 sec late - Graded", "02/03/26", True, ""),
        ("Submitted for grading - Extension granted until: 4 March 2026, 2:00 PM", "", False, ""),
        ("Submitted for grading \u2013 2 days late", "", True, ""),
        ("Zur Bewertung abgegeben - 2 Tage später", "", True, ""),
        ("Lähetetty - 2 päivää myöhässä", "", None, ""),
        ("No submission - Assignment is overdue by: 2 days", "-", None, ""),
    ],
)
def test_moodles_worksheet_says_when_and_whether_it_was_late(status, time, late, submitted):
    book = "Identifier,Full name,Status,Grade,Maximum Grade,Last modified (submission)\n"
    book += f'Participant 7,Jo Lee,"{status}",,10,"{time}"\n'
    (student,) = identify(read(book), "Jo Lee_7_assignsubmission_file/a.py")
    assert (student.late, student.submitted) == (late, submitted)


def test_times_and_comments_are_found_in_a_translated_worksheet():
    (student,) = identify(read(POLISH), "Jo Lee_7_assignsubmission_file/a.py")
    assert (student.submitted, student.person) == ("2026-03-03T14:05:00", "j@x.example")
    assert fill(POLISH, student, comment="Dobrze").endswith(b",-,Dobrze\n")


@pytest.mark.parametrize(
    ("usernames", "heads", "result"),
    [
        ("stu_a stu_b", ["HW_1_stu_a", "HW_1_stu_b"], ["stu_a", "stu_b"]),
        ("a stu_a", ["Lab_1_stu_a"], ["stu_a"]),
        ("a", ["Lab_1_stu_a"], ["no row matches"]),
        ("a b c", ["HW_b", "HW_c", "HW_stu_a"], ["b", "c", "no row matches"]),
        ("a stu_a", ["HW_stu_a"], ["the username could be stu_a or a"]),
    ],
)
def test_a_blackboard_username_with_underscores_is_found_without_a_receipt(
    usernames, heads, result
):
    book = "Username,Lab 1 [Total Pts: 20 Score] |123\n" + ",\n".join(usernames.split()) + ",\n"
    assert placed(book, *(f"{head}_attempt_2026-03-02-10-00-00_a.py" for head in heads)) == result


def test_what_an_upload_needs_is_said():
    assert read(BLACKBOARD).notes == []
    assert ".xls" in read(BLACKBOARD.replace(",", "\t")).notes[0]
    assert "quotes" in read(BLACKBOARD.replace('"', "")).notes[0]
    assert "modified more recently" in read(MOODLE).notes[0]
