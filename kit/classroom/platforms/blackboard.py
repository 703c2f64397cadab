"""Blackboard Learn: "Assignment File Download" and the Grade Center's "Work Offline"."""

from __future__ import annotations

import contextlib
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile

from kit.classroom.handins.files import File
from kit.classroom.handins.student import Student, Upload, plain
from kit.classroom.platforms.platform import Claim, Download, Platform, named_like, own_path
from kit.classroom.platforms.sheet import Row, Sheet, headings
from kit.errors import Refused
from kit.text import NotText, decode

# `head` is the assignment's title and the username, and either may have underscores.
_FILE = re.compile(
    r"(?P<head>.+?_.+?)_attempt_(?P<time>\d{4}(?:-\d\d){5})(?:_(?P<rest>.+)|(?P<receipt>\.txt))"
)
_COLUMN = re.compile(r"(?P<title>.*?)\s*(?:\[(?P<about>[^\[\]]*)\])? *\|\d+", re.DOTALL)
_NOT_POINTS = re.compile(r"percent|porcent|prozent|pourcent|letter|letra|text|complet", re.I)
USERNAMES = headings(
    "Username, Benutzername, Nombre de usuario, Nom d'utilisateur, Gebruikersnaam, Nome do usuário"
)


class Blackboard(Platform):
    name = "blackboard"

    def claims(self, download: Download) -> Iterator[Claim]:
        found = list(named_like(_FILE, download.files))
        heads = {match["head"] for *_, match in found}
        receipts = {match["head"]: _addressee(file) for file, _, match in found if match["receipt"]}
        logins = {head: _login(head, line) for head, line in receipts.items()}
        titles = {head.removesuffix(f"_{head[-len(id) :]}") for head, id in logins.items() if id}
        pieces = zip(*(head.split("_")[:-1] for head in heads), strict=False)
        shared = list(takewhile(lambda each: len(set(each)) == 1, pieces))
        for file, depth, match in found:
            head, splits = match["head"], _splits(match["head"])
            sure = logins.get(head) or next((id for t, id in splits if t in titles), "")
            sure = sure or (splits[0][1] if len(splits) == 1 else "")
            # Until a gradebook settles it, the title ends at the assignment's name, or runs for
            # as long as everyone's files agree.
            likely = [id for title, id in splits if plain(download.assignment) in plain(title)]
            id = sure or next(iter(likely), splits[max(len(shared), 1) - 1][1])
            time = tuple(map(int, match["time"].split("-")))
            upload = Upload(file, own_path([match["rest"], *file.parts[depth + 1 :]]), time)
            student = Student(id, self.name, id, uploads=[upload], person=sure, tag=head)
            student.submitted = "{:04}-{:02}-{:02}T{:02}:{:02}:{:02}".format(*time)
            if not logins.get(head) and (line := receipts.get(head)) and head.endswith(f"_{line}"):
                student.name, student.group, student.person = line, line, ""
                student.doubt = f"{line} is a group, and the download does not say who is in it"
            yield Claim(depth, student)

    def exported(self, sheet: Sheet) -> bool:
        return any(map(_COLUMN.fullmatch, sheet.header))

    def columns(self, sheet: Sheet) -> dict[int, str]:
        found = enumerate(map(_COLUMN.fullmatch, sheet.header))
        # A total is worth "up to" its points.
        return {at: m["title"] for at, m in found if m and "up to" not in (m["about"] or "")}

    def comment_column(self, sheet: Sheet) -> int | None:
        return (
            sheet.where(headings("Feedback to Learner")) if len(self.columns(sheet)) == 1 else None
        )

    def rows(self, sheet: Sheet) -> list[Row]:
        match = _COLUMN.fullmatch(sheet.header[sheet.column])
        about = (match and match["about"]) or ""
        maximum = sheet.maximum(next(iter(re.findall(r"\d(?:[\d.,]*\d)?", about)), ""))
        why_not = "" if maximum else "the column's heading gives no total points"
        if _NOT_POINTS.search(about):
            maximum, why_not = None, "the column does not show a score. Set its display to Score"
        usernames = sheet.where(USERNAMES)
        if usernames is None:
            raise Refused("The gradebook has no Username column, which Blackboard needs.")
        rows = []
        for cells in sheet.body:
            if id := sheet.under(usernames, cells):
                row = sheet.row(cells, id)
                row = replace(row, person=id, logins=(id, *row.logins))
                rows.append(replace(row, maximum=maximum, why_not=why_not))
        return rows

    def notes(self, sheet: Sheet) -> list[str]:
        table = sheet.table
        if table.delimiter == "\t":
            return ["Blackboard takes a tab-separated file only if its name ends in .xls."]
        if table.delimiter != "," or '"'.encode(table.encoding) not in table.encode(table.rows):
            return [
                "Blackboard asks for values in quotes, with commas between. If it refuses this "
                "file, use an export that no spreadsheet has saved."
            ]
        return []

    def identify(self, students: list[Student], sheet: Sheet) -> list[Student]:
        """Without a receipt, the title is the column's, or the one that leaves most usernames."""
        column = plain(self.columns(sheet).get(sheet.column, ""))
        votes = Counter(
            title
            for student in students
            for title, id in _splits(student.tag)
            if (id == student.person if student.person else _rows(id, sheet))
        )
        found = []
        for student in students:
            ranks = {id: (plain(t) == column, votes[t]) for t, id in _splits(student.tag)}
            best = [id for id, rank in ranks.items() if rank == max(ranks.values()) and any(rank)]
            if not student.person and not student.doubt:
                if len(best) == 1:
                    student = replace(student, name=best[0], id=best[0], person=best[0])
                elif best:
                    student = replace(student, doubt=f"the username could be {' or '.join(best)}")
            found.append(student)
        return found

    def find(self, student: Student, sheet: Sheet) -> list[Row] | str:
        return _rows(student.id, sheet)


def _rows(username: str, sheet: Sheet) -> list[Row]:
    return sheet.with_id(username) if sheet.platform == "blackboard" else sheet.with_login(username)


def _splits(head: str) -> list[tuple[str, str]]:
    """Each way to read it as a title and a username."""
    return [(head[:at], head[at + 1 :]) for at, letter in enumerate(head) if letter == "_"]


def _addressee(receipt: File) -> str:
    """From a receipt's first line, which is "Name: Ada Quill (aquill)" in any language."""
    with contextlib.suppress(Refused, NotText):
        return decode(receipt.read()).text.partition("\n")[0].partition(":")[2].strip()
    return ""


def _login(head: str, addressee: str) -> str:
    said = re.search(r"\(([^()]+)\)$", addressee)
    return next((id for _, id in _splits(head) if said and id.lower() == said[1].lower()), "")
