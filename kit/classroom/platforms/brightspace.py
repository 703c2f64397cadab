"""D2L Brightspace: an assignment's download, and the export from Grades."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace

from kit.classroom.handins.student import Student, Upload
from kit.classroom.platforms.platform import Claim, Download, Platform, named_like, own_path
from kit.classroom.platforms.sheet import Row, Sheet
from kit.classroom.platforms.times import read_time

# A folder for each attempt, or the same words before each file's name.
_ATTEMPT = re.compile(
    r"(?P<id>\d+)-\d+ - (?P<who>.+?) ?- "
    r"(?P<time>(?:[^-]*\d{4}|\d{4}-\d\d-\d\d|\d\d?-\d\d?-\d{4})"
    r",? \d\d?[_:.]?\d\d(?:\s?[AaPp]\.?[Mm]\.?)?)"
    r"(?: ?\(\d+\))?(?: - (?P<rest>.+))?"
)
_COLUMN = re.compile(r"(?P<title>.*?) Points Grade(?: <.*>)?", re.DOTALL | re.IGNORECASE)


class Brightspace(Platform):
    name = "brightspace"

    def claims(self, download: Download) -> Iterator[Claim]:
        found = list(named_like(_ATTEMPT, download.files))
        unordered = {match["id"] for *_, match in found if not read_time(match["time"])}
        for file, depth, match in found:
            time = None if match["id"] in unordered else read_time(match["time"])
            name = own_path([match["rest"], *file.parts[depth + 1 :]])
            upload = Upload(file, name, tuple(time.timetuple()[:6]) if time else ())
            student = Student(match["who"], self.name, match["id"], uploads=[upload])
            student.submitted = time.isoformat() if time else ""
            yield Claim(depth, student)

    def exported(self, sheet: Sheet) -> bool:
        return "endoflineindicator" in sheet.headings or bool(self.columns(sheet))

    def columns(self, sheet: Sheet) -> dict[int, str]:
        found = enumerate(map(_COLUMN.fullmatch, sheet.header))
        return {at: match["title"] for at, match in found if match}

    def rows(self, sheet: Sheet) -> list[Row]:
        points = re.search(r"(?i)<Numeric Max ?Points: ?([^\s>]+)", sheet.header[sheet.column])
        maximum = sheet.maximum(points[1]) if points else None
        why_not = "" if maximum else "the column's heading gives no Numeric MaxPoints"
        rows = [sheet.row(cells) for cells in sheet.body]
        return [replace(row, maximum=maximum, why_not=why_not) for row in rows if row.name]

    def identify(self, students: list[Student], sheet: Sheet) -> list[Student]:
        found = []
        for student in students:
            unknown = [piece for piece in student.name.split(" - ") if not sheet.called(piece)]
            is_group = len(unknown) == 1 and unknown != [student.name]
            found.append(replace(student, group=unknown[0]) if is_group else student)
        return found

    def find(self, student: Student, sheet: Sheet) -> list[Row] | str:
        """No export has the number in a file's name. A site may put a login or a group there."""
        pieces = student.name.split(" - ")
        named = [row for piece in pieces for row in sheet.with_name(piece)]
        logins = [piece for piece in pieces if len(piece) > 2]  # a group may be called 7
        both = [row for login in logins for row in sheet.with_login(login) if row in named]
        return list(dict.fromkeys(both or named)) or sheet.called(student.name)
