"""Files are read, and tables written back, however they were saved."""

import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kit.tables import TableError, read_table
from kit.text import NotText, decode

UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"]
CLASSES = [
    ("cp1252", ["José"]),
    ("cp1252", ["Zoë"]),
    ("cp1252", ["Müller"]),
    ("cp1252", ["José García", "Zoë Smith", "Hans Müller"]),
    ("cp1250", ["Łukasz"]),
    ("cp1250", ["Łukasz Nowak", "Małgorzata Wójcik", "Paweł Dąbrowski"]),
    ("cp1250", ["Jiří Novák", "Tomáš Dvořák", "Lucie Černá"]),
    ("cp1251", ["Иван Петров", "Ольга Смирнова"]),
    *((encoding, ["José", "Łukasz", "Иван"]) for encoding in UNICODE),
]


def gradebook(names):
    return "Student,ID,Grade\r\n" + "".join(f"{name},{n},\r\n" for n, name in enumerate(names))


def program(names):
    return f"# By {', '.join(names)}\n\n\ndef greet():\n    print('Hello, {names[0]}')\n"


def table_of(data, trim=False):
    return read_table(data, lambda row: "Grade" in row, "Grade", trim)


@pytest.mark.parametrize("kind", [gradebook, program])
@pytest.mark.parametrize(("encoding", "names"), CLASSES)
def test_a_short_file_reads_as_written_and_can_be_written_back(kind, encoding, names):
    data = kind(names).encode(encoding)
    found = decode(data)
    assert found.text == kind(names)
    assert found.mark + found.text.encode(found.encoding) == data


def test_an_accent_at_the_end_of_a_long_file_counts():
    text = gradebook(["Ann Lee"] * 20_000 + ["Zoë"])
    assert decode(text.encode()).text == text


def test_a_plain_file_can_be_given_accents():
    assert table_of(b"Student,Grade\n").encode([["Łukasz", 1]]) == "Łukasz,1\n".encode()


@pytest.mark.parametrize(
    ("data", "cause"), [(bytes(range(256)), "text file"), (b"\xff\xfea\0b", "damaged")]
)
def test_what_is_not_text_is_refused_with_the_cause(data, cause):
    with pytest.raises(NotText, match=cause):
        decode(data)
    with pytest.raises(TableError, match=cause):
        table_of(data)


@pytest.mark.parametrize(
    ("mark", "encoding"),
    [("", "cp1250"), ("", "utf-8"), ("\ufeff", "utf-8"), ("\ufeff", "utf-16-be")],
)
def test_only_the_changed_cells_of_a_table_get_new_bytes(mark, encoding):
    book = mark + (
        '"Student";"Notes";Grade\r\n'
        '"Łukasz Nowak";"said ""hi"";\nleft";"{}"\n'
        "\r\n"
        "Paweł Dąbrowski\r\n"
        ';  5" disk ;{}\r\n'
        "Michał{}"
    )
    table = table_of(book.format("", "3", "").encode(encoding))
    for _, row in table.body():
        row += [""] * (3 - len(row))
    table.rows[1][2], table.rows[4][2], table.rows[5][2] = "7,5", "a;b", "9"
    written = table.mark + table.encode(table.rows)
    assert written == book.format("7,5", '"a;b"', ";;9").encode(encoding)


@given(st.text('a ,"\r\n', max_size=20), st.integers(0, 3), st.booleans())
def test_a_changed_cell_never_disturbs_its_neighbours(line, column, trim):
    table = table_of(f"Student,Grade\nAnn,{line}".encode(), trim)
    table.rows[1] += [""] * (column + 1 - len(table.rows[1]))
    table.rows[1][column] = "7"
    written = io.StringIO(table.encode(table.rows).decode(), newline="")
    assert list(csv.reader(written, skipinitialspace=trim)) == table.rows


@pytest.mark.parametrize("text", ["BMI = 22", "ID3,name\n1,Zoë", "MZ = 1"])
def test_text_that_starts_like_another_kind_of_file_is_text(text):
    assert decode(text.encode()).text == text
