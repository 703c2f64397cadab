"""No platform: a file or a folder for each student, as from Google Classroom, and a plain sheet."""

from __future__ import annotations

import contextlib
import hashlib
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from kit.classroom.handins.files import File
from kit.classroom.handins.programs import is_code, stem
from kit.classroom.handins.student import HAND_IN_LABEL, HAND_IN_SUFFIX, Student, Upload, plain
from kit.classroom.platforms import sheet as sheets
from kit.classroom.platforms.columns import without, words
from kit.classroom.platforms.platform import Claim, Download, Platform, own_path
from kit.classroom.platforms.sheet import Row, Sheet
from kit.errors import Refused

_COPY = re.compile(r"(?: ?\((\d{1,3})\)|-Copy(\d{1,3})|(?: -)? [Cc]opy(?: (\d{1,3}))?)$")
_SECTION = re.compile(r"(section|group|class|tutorial|period)([\W_\d].*)?", re.I)
_CONTAINER = re.compile(r"(submissions?|hand-?ins?|late|downloads?|classroom)([\W_\d].*)?", re.I)
_NOT_WORK = re.compile(r"(readme|index|license)(\..*)?|.*\.(csv|tsv|xlsx?|ods|log)", re.IGNORECASE)
_DOCUMENT = re.compile(r".*\.(pdf|docx?|odt|rtf|html?|pages|zip|rar|7z|gz)", re.IGNORECASE)
# What anybody might call their work.
_NOBODY = re.compile(
    r"\b(?:copy|of|draft|final|old|new|backup|done|finished|fixed|v|version|my|untitled|scratch"
    r"|notes|tests?|helpers?|utils|main|other|work|src|code|data|notebooks?|exercises?|solutions?"
    r"|answers?|homework|hw|lab|assignment|submission|lesson|\d{1,2})\b"
)
_POINTS = sheets.headings("Points, Points possible, Max points, Out of")


class _Entry(NamedTuple):
    """A student's file or folder, whose contents start at `depth` of each path."""

    name: str
    files: list[File]
    depth: int
    section: str = ""
    doubt: str = ""
    is_packed: bool = False  # by hand_in()


class Folders(Platform):
    def claims(self, download: Download) -> Iterator[Claim]:
        top = next((file.above[-1] for file in download.files if file.above), "")
        entries = list(_read(top, download.files, 0, download, is_alone=True))
        sections: dict[str, set[str]] = defaultdict(set)
        for entry in entries:
            sections[entry.name].add(entry.section)
        for name, files, depth, section, doubt, is_packed in entries:
            # Namesakes in two sections, or two files with nobody's name, are not one student.
            tag = f"{section}/{name}" if len(sections[name]) > 1 else ""
            is_loose = len(files[0].parts) == depth + 1 and name != files[0].parts[depth - 1]
            unnamed = (is_loose or is_packed) and not is_somebodys(name, download.assignment)
            # Whoever names one file to grade knows whose it is.
            if unnamed and len(entries) == 1 and not download.shared:
                unnamed, tag = False, "/".join((*files[0].above, *files[0].parts))
            elif unnamed:
                tag = f"{section}/{name}/{_checksum(max(files, key=is_code))}"
            for file in files:
                upload = Upload(file, own_path(file.parts[depth:]).removeprefix(f"{name} - "))
                student = Student(name, uploads=[upload], section=section, doubt=doubt, tag=tag)
                yield Claim(depth, replace(student, unnamed=unnamed))

    def exported(self, sheet: Sheet) -> bool:
        return True

    def columns(self, sheet: Sheet) -> dict[int, str]:
        who = (*sheets.NAMES, *sheets.FIRST_NAMES, *sheets.LAST_NAMES, *sheets.LOGINS, "id", "")
        found = {at: each for at, each in enumerate(sheet.header) if plain(each) not in who}
        is_french = "nomcomplet" in sheet.headings or "prenom" in sheet.headings
        return {at: "Grade" if is_french and plain(t) == "note" else t for at, t in found.items()}

    def rows(self, sheet: Sheet) -> list[Row]:
        def is_labelled(cells: list[str], labels: tuple[str, ...]) -> bool:
            return plain(next(filter(str.strip, cells))) in labels

        possible = next((cells for cells in sheet.body if is_labelled(cells, _POINTS)), [])
        maxima = [at for at, each in enumerate(sheet.headings) if sheets.MAXIMUM.fullmatch(each)]
        rows = []
        for cells in sheet.body:
            row, id = sheet.row(cells), sheet.under(sheet.where(["id"]), cells)
            if id and not row.person:
                row = replace(sheet.row(cells, id), person=id)
            if not row.name or is_labelled(cells, (*_POINTS, "date")):
                continue
            texts = [sheet.under(sheet.column, possible), *(sheet.under(n, cells) for n in maxima)]
            row = replace(row, maximum=sheet.maximum(next(filter(None, texts), "")))
            if not row.maximum and "lastdownloadedfromthiscourse" in sheet.headings:
                why_not = "Moodle's grade export gives no maximum. Use the grading worksheet"
                row = replace(row, why_not=why_not)
            rows.append(replace(row, logins=(*row.logins, id)))
        return rows

    def notes(self, sheet: Sheet) -> list[str]:
        if any(row.maximum or row.why_not for row in sheet.rows):
            return []
        return ["The gradebook does not say what the column is out of, so scores are not scaled."]

    def find(self, student: Student, sheet: Sheet) -> list[Row] | str:
        title = r"[\W_]*".join(map(re.escape, words(sheet.assignment).split()))
        bare = re.sub(rf"(?i)^{title}[ _.-]+|[ _.-]+{title}$", "", student.name)
        rows = [] if student.uploads else sheet.spelt(student.name)  # copied from the gradebook
        rows = rows or sheet.called(student.name) or sheet.called(bare)
        rows = [row for row in rows if student.person and row.person == student.person] or rows
        here = [row for row in rows if row.section and plain(row.section) == plain(student.section)]
        return here or rows


def is_container(folder: str) -> bool:
    """Whether a folder's name says only that it holds hand-ins."""
    return bool(_CONTAINER.fullmatch(folder))


def is_somebodys(name: str, assignment: str) -> bool:
    """Whether a name says more than "flappy_draft" does."""
    return bool(_person(name, assignment))


def _checksum(file: File) -> str:
    with contextlib.suppress(Refused):
        return hashlib.sha256(file.read()).hexdigest()[:12]
    return ""


def _read(
    folder: str,
    files: list[File],
    depth: int,
    download: Download,
    is_alone: bool,
    section: str = "",
) -> Iterator[_Entry]:
    """The students in a folder, which may be one student's own. `is_alone` if it has no sibling."""
    if not files:
        return
    name = stem(folder) if folder.lower().endswith(".zip") else folder
    if any(file.parts[depth:] == (HAND_IN_LABEL,) for file in files):
        name = name.replace(HAND_IN_SUFFIX, "")
        who, _, what = name.partition(" - ")
        name = who if without(what, download.assignment) is not None else name
        yield _Entry(_original(name, download.assignment), files, depth, section, is_packed=True)
        return
    is_own, doubt = _is_one_students(name, files, depth, download, is_alone)
    if is_own:
        yield _Entry(_original(name, download.assignment), files, depth, section, doubt)
        return
    section = name if depth and _SECTION.fullmatch(name) else section
    folders: dict[str, list[File]] = defaultdict(list)
    loose = [file for file in files if len(file.parts) == depth + 1 and file.name]
    for file in files:
        if len(file.parts) > depth + 1:
            folders[file.parts[depth]].append(file)
    work = [file for file in loose if not _NOT_WORK.fullmatch(file.name)]
    for inner, inside in folders.items():
        is_only = is_alone and len(folders) == 1 and not work
        yield from _read(inner, inside, depth + 1, download, is_only, section)
    owners = {_owner(file, download.assignment) for file in loose if is_code(file)} | set(folders)
    for file in loose:
        before = file.name.partition(" - ")[0]
        owner = before if before in owners else _owner(file, download.assignment)
        if owner in owners or (file in work and _DOCUMENT.fullmatch(file.name)):
            yield _Entry(owner, [file], depth, section)
        elif file in work:
            yield _Entry(owner, [file], depth, section, f"nothing says whose {file.name} is")


def _is_one_students(
    name: str, files: list[File], depth: int, download: Download, is_alone: bool
) -> tuple[bool, str]:
    """Whether a folder is one student's and not a class's, and any doubt about that."""
    assignment = download.assignment
    if not name or files[0].parts[:depth] in download.shared:
        return False, ""
    code = [file for file in files if is_code(file)]
    direct = [file for file in code if len(file.parts) == depth + 1]
    titled = [file for file in direct if without(stem(file.name), assignment) is not None]
    titled = [file for file in titled if not _person(stem(file.name), assignment)]
    if any(".ipynb" in file.name.lower() for file in titled):  # scripts beside it are its modules
        code = [f for f in code if ".ipynb" in f.name.lower() or plain(assignment) in plain(f.name)]
    people = _people_in(name, code, depth, assignment)
    numbered = [file for file in titled if re.search(r"[( _-]\d+\)?$", stem(file.name))]
    is_empty = depth > 0 and not any(file.name for file in files)
    is_a_section = _SECTION.fullmatch(name) and not name.casefold().startswith("group")
    may_be_one = titled and not people and len(numbered) < 2 and not is_a_section
    if may_be_one and (not is_alone or name.casefold().startswith("group")):
        return True, ""
    if is_container(name) or _SECTION.fullmatch(name) or not is_somebodys(name, assignment):
        return False, ""
    from_classroom = {_owner(f, assignment) for f in direct if _is_from_classroom(f, assignment)}
    with_work = people & {f.parts[depth] for f in code if without(f.name, assignment) is not None}
    with_work -= {file.name for file in direct}
    if len(from_classroom) > 1 or (len(with_work) > 2 and not titled):
        return False, ""
    several = f"the folder {name} may hold several students' work"
    if not is_alone:
        is_crowded = len(numbered) > 3 or (not titled and (len(people) > 2 or len(with_work) > 1))
        return True, several if is_crowded else ""
    # A browser or a drive numbers the files that have one name, whoever they are from.
    if len(numbered) > 1 or (depth == 0 and numbered and len(titled) > 1):
        return False, ""
    if not people:
        return bool(code) or is_empty, ""
    return depth > 0 and bool(titled) and len(people) == 1, several


def _people_in(folder: str, code: list[File], depth: int, assignment: str) -> set[str]:
    """The files and folders in it that could be named for somebody other than the folder is."""
    inner = {
        f.parts[depth] if f.parts[depth + 1 :] else _original(stem(f.name), assignment)
        for f in code
    }
    people = {each for each in inner if is_somebodys(each, assignment)}
    own = {e for e in people if set(_person(e, assignment).split()) <= set(words(folder).split())}
    return people - own if len(own) < 3 else people


def _person(name: str, assignment: str) -> str:
    """The words of a name that could be somebody's."""
    rest = without(name, assignment)
    if rest is None and words(name).isdigit():
        return words(name)
    return " ".join(_NOBODY.sub("", words(name) if rest is None else rest).split())


def _is_from_classroom(file: File, assignment: str) -> bool:
    """Google Classroom calls each student's copy "Ada Quill - flappy.ipynb"."""
    who, _, what = stem(file.name).partition(" - ")
    return bool(what and _person(who, assignment)) and without(what, assignment) is not None


def _owner(file: File, assignment: str) -> str:
    if _is_from_classroom(file, assignment):
        return file.name.partition(" - ")[0]
    return _original(stem(file.name), assignment)


def _original(name: str, assignment: str) -> str:
    """Without the mark of a copy, unless only that tells it from somebody else's."""
    original = _COPY.sub("", name)
    return original if _person(original, assignment) else name
