"""Canvas, from its content_zipper.rb, gradebook_exporter.rb and abstract_assignment.rb."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from kit.classroom.handins.files import File
from kit.classroom.handins.programs import is_code
from kit.classroom.handins.student import Student, Upload, plain
from kit.classroom.platforms.folders import is_container, is_somebodys
from kit.classroom.platforms.platform import Claim, Download, Platform, own_path
from kit.classroom.platforms.sheet import Row, Sheet, spellings

_FILE = r"_(?:(?P<file>[1-9]\d*)_(?P<rest>.+)|(?P<page>(?:text|link)\.html))"
_ANONYMOUS = re.compile(rf"(?P<late>LATE_)?(?P<name>(?P<id>anon_[A-Za-z0-9]{{5}})){_FILE}")
_AFTER_NAME = re.compile(rf"(?P<late>_LATE|_late)?_(?P<id>[1-9]\d*){_FILE}")
_COLUMN = re.compile(r"(.*) \(\d+\)", re.DOTALL)
_SENT_AGAIN = re.compile(r"-\d{1,2}(?=\.\w+$)")


class _Reading(NamedTuple):
    name: str
    id: str
    late: bool
    attachment: str
    original: str


class Canvas(Platform):
    name = "canvas"
    excused_text = "EX"

    def claims(self, download: Download) -> Iterator[Claim]:
        found = _settled(_in_downloads(download))
        names: dict[str, set[str]] = defaultdict(set)
        files: dict[str, set[str]] = defaultdict(set)
        originals: dict[str, set[str]] = defaultdict(set)
        for *_, reading in found:
            names[reading.id].add(reading.name)
            files[reading.id].add(reading.attachment or reading.original)
            originals[reading.id].add(reading.original)
        for file, depth, reading in found:
            name, id, late, _, sent = reading
            upload = Upload(file, own_path([sent, *file.parts[depth + 1 :]]))
            if len(names[id]) > 1:  # ana_2026_3_lab1 and bo_2026_3_lab1 are not Canvas's
                yield Claim(depth, Student(name, uploads=[upload]))
            elif len(files[id]) >= len(originals[id]):  # nor are cs_1_2026_ana and cs_1_2026_bo
                uploads = _as_first_named(upload, sent, originals[id])
                student = Student(name or id, self.name, id, late, uploads)
                yield Claim(depth, replace(student, receipt=file.parts[depth]))

    def exported(self, sheet: Sheet) -> bool:
        has_names = sheet.where(["student", "lastname", "sisloginid"]) is not None
        has_more = "id" in sheet.headings or bool(_points_possible(sheet))
        return has_names and any(map(_COLUMN.fullmatch, sheet.header)) and has_more

    def columns(self, sheet: Sheet) -> dict[int, str]:
        possible, found = _points_possible(sheet), enumerate(map(_COLUMN.fullmatch, sheet.header))
        # "Current Score (2026)" is a total, whose points are given as "(read only)".
        return {at: m[1] for at, m in found if m and not sheet.under(at, possible).startswith("(")}

    def rows(self, sheet: Sheet) -> list[Row]:
        possible, ids, rows = _points_possible(sheet), sheet.where(["id"]), []
        maximum = sheet.maximum(sheet.under(sheet.column, possible))
        for cells in sheet.body:
            row = sheet.row(cells, id := sheet.under(ids, cells).removesuffix(".0"))
            why_not = "" if maximum else "the gradebook gives no Points Possible for this column"
            if row.cell == "N/A":
                why_not = "Canvas shows N/A: it is not assigned to them, or is still anonymous"
            if row.name and cells is not possible and (id or ids is None):
                row = replace(row, person=row.person or id, logins=(*row.logins, id))
                rows.append(replace(row, maximum=maximum, why_not=why_not))
        return rows

    def identify(self, students: list[Student], sheet: Sheet) -> list[Student]:
        if sheet.platform != self.name:
            return students
        return [_identified(student, sheet) for student in students]

    def find(self, student: Student, sheet: Sheet) -> list[Row] | str:
        if student.id.startswith("anon_"):
            return "the download is anonymous, and no gradebook has its codes"
        if sheet.platform == self.name and "id" in sheet.headings:
            return sheet.with_id(student.id)
        return sheet.with_name(student.name)

    def feedback_paths(self, student: Student) -> list[tuple[str, str]]:
        # Canvas takes the first two numbers for the student and their file, so the name has none.
        who = student.id if student.id.startswith("anon_") else f"student_{student.id}"
        return [
            ("canvas-feedback.zip", f"{who}_{reading.attachment}_feedback.html")
            for reading in _readings(student.receipt)
            if reading.id == student.id and reading.attachment
        ]


def _readings(part: str) -> list[_Reading]:
    """The likelier first. In team_1_4023_88004_x, the id is 4023 or else the file is 88004_x."""
    if match := _ANONYMOUS.fullmatch(part):
        found = [(match["name"], match)]
    else:
        ends = [at for at, letter in enumerate(part) if letter == "_"]
        found = [(part[:at], match) for at in ends if (match := _AFTER_NAME.fullmatch(part, at))]
        # Canvas keeps only letters, digits and underscores, and no number between underscores.
        found = [
            (name, match)
            for name, match in found
            if re.fullmatch(r"[^\s.,()-]*", name) and not re.search(r"_\d+_|_(LATE|late)$", name)
        ]
    readings = [
        _Reading(name, m["id"], bool(m["late"]), m["file"] or "", m["rest"] or m["page"])
        for name, m in found
    ]
    if len(readings) == 2:  # a team's number is short, and there are more files than people
        first, second = readings
        is_team = len(first.id) <= 3 and len(first.id) < len(second.id)
        if is_team and len(second.attachment or second.id) >= len(second.id):
            readings.reverse()
    return readings


def _in_downloads(download: Download) -> list[tuple[File, int, list[_Reading]]]:
    """The files with Canvas's names, apart from a student's own data_1_2_a.txt."""
    folders: dict[tuple[str, ...], list[tuple[File, int, list[_Reading]]]] = defaultdict(list)
    for file in download.files:
        for depth, part in enumerate(file.parts):
            is_upload = depth == len(file.parts) - 1 or part.lower().endswith(".zip")
            readings = _readings(part) if is_upload else []
            if readings:
                folders[file.parts[:depth]].append((file, depth, readings))
                break
    found, code = [], {file.parts for file in download.files if is_code(file)}
    for folder, inside in folders.items():
        likeliest = [readings[0] for *_, readings in inside]
        if not any(is_somebodys(each.name or "0", download.assignment) for each in likeliest):
            continue
        theirs = {file.parts: all[0].name for file, _, all in inside if file.parts in code}
        others = len(code) - len(theirs)
        is_real = any(len(each.attachment) > 2 for each in likeliest)
        if not folder or is_container(folder[-1]):
            is_download = is_real or len(theirs) > others or not others
        else:
            is_download = is_real + (len(set(theirs.values())) > 1) + (not others) >= 2
        if is_download:
            found += inside
    return found


def _settled(found: list[tuple[File, int, list[_Reading]]]) -> list[tuple[File, int, _Reading]]:
    """Of two readings, the one that another file confirms, or whose id nobody else has."""
    files: dict[tuple[str, str], set[str]] = defaultdict(set)
    names: dict[str, set[str]] = defaultdict(set)
    for *_, readings in found:
        names[readings[0].id].add(readings[0].name)
        for reading in readings:
            files[reading.name, reading.id].add(reading.attachment)

    def rank(reading: _Reading) -> tuple[int, bool]:
        return -len(files[reading.name, reading.id]), bool(names[reading.id] - {reading.name})

    return [(file, depth, min(readings, key=rank)) for file, depth, readings in found]


def _as_first_named(upload: Upload, sent: str, theirs: set[str]) -> list[Upload]:
    """Canvas renames a second coin.png to coin-1.png, which the student's code does not know."""
    first = _SENT_AGAIN.sub("", sent)
    is_clear = [_SENT_AGAIN.sub("", each) for each in theirs].count(first) == 1
    if upload.name != sent or sent == first or ".ipynb" in sent.lower() or not is_clear:
        return [upload]
    renamed = upload._replace(name=first)
    return [renamed] if is_code(upload.file) else [upload, renamed]


def _points_possible(sheet: Sheet) -> list[str]:
    return next((cells for cells in sheet.body if "pointspossible" in map(plain, cells)), [])


def _is_called(name: str, rows: list[Row]) -> bool:
    """Older versions of Canvas leave accented letters out of a file's name."""
    forms = [form for row in rows for form in (row.name, re.sub(r"[^ -~]", "", row.name))]
    return any(plain(name) in spellings(form) for form in forms)


def _identified(student: Student, sheet: Sheet) -> Student:
    """The gradebook settles which number is the id, and shows a group's name for what it is."""
    readings = _readings(student.receipt)
    known = [reading for reading in readings if sheet.with_id(reading.id)]
    known = [each for each in known if _is_called(each.name, sheet.with_id(each.id))] or known
    if len(known) > 1:
        ids = " or ".join(reading.id for reading in known)
        return replace(student, doubt=f"the file's name could be that of Canvas user {ids}")
    if not known:
        return student
    name, id, _, attachment, _ = known[0]
    if id != student.id:
        uploads = [
            upload._replace(name=next((r.original for r in again if r.id == id), upload.name))
            for upload in student.uploads
            for again in [_readings(upload.file.name)]
        ]
        student = replace(student, name=name, id=id, uploads=uploads, tag=student.id)
    rows = sheet.with_id(id)
    if not name or _is_called(name, rows):
        return student
    if sheet.with_name(name) or 0 < len(attachment) <= 2:  # the "ids" may be a date
        doubt = f"the file is named for {name}, but Canvas user {id} is {rows[0].name}"
        return replace(student, doubt=doubt)
    return replace(student, group=name)
