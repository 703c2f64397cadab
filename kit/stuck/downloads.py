"""A platform's download, or a folder of notebooks and backups: whose each file is."""

from __future__ import annotations

import os
import re
from collections import Counter, defaultdict
from dataclasses import replace
from pathlib import Path, PurePosixPath

from kit.classroom.handins.files import File, listing
from kit.classroom.handins.programs import stem
from kit.classroom.handins.student import HAND_IN_LABEL, HAND_IN_SUFFIX
from kit.classroom.platforms import FOLDERS
from kit.classroom.platforms.folders import is_somebodys
from kit.classroom.platforms.platform import Download
from kit.classroom.platforms.roster import students
from kit.course.catalog import Catalog
from kit.errors import Refused
from kit.home import archive
from kit.stuck.disk import Reader
from kit.stuck.findings import Learner, Reading
from kit.stuck.reading import may_hold_checks, read

_Parts = tuple[str, ...]
# The roster knows one assignment at a time, so it is shown every lesson under this one name.
_WORK = "coursework"


def in_folder(top: Path, files: list[File], catalog: Catalog, reader: Reader) -> list[Learner]:
    """The people whose `files` these are. Zips among them are opened."""
    found: list[File] = []
    readings: dict[_Parts, Reading] = {}
    for file in files:
        path = top.joinpath(*file.parts)
        if file.name.lower().endswith(".zip") and not file.problem:
            try:
                with listing(path) as members:
                    inner = [replace(each, parts=file.parts + each.parts) for each in members]
                    readings |= _read_all(inner, top)
                found += inner or [file]
                continue
            except Refused as error:
                file = replace(file, problem=str(error).replace(str(path), "it").rstrip("."))
        found.append(file)
        if file.problem or may_hold_checks(file.name):
            readings[file.parts] = reader.read(file, path)
    found = [replace(file, above=top.parts[1:]) for file in found]
    return _learners(found, readings | _refused_backups(found, top, on_disk=files), catalog)


def in_zip(path: Path, catalog: Catalog) -> list[Learner]:
    """The people in a whole class's zip. Raises Refused if it cannot be opened."""
    with listing(path) as files:
        return _learners(files, _read_all(files, path), catalog)


def _read_all(files: list[File], top: Path) -> dict[_Parts, Reading]:
    wanted = [file for file in files if file.problem or may_hold_checks(file.name)]
    readings = {file.parts: read(file, str(top.joinpath(*file.parts))) for file in wanted}
    return readings | _refused_backups(files, top, on_disk=files)


def _refused_backups(files: list[File], top: Path, on_disk: list[File]) -> dict[_Parts, Reading]:
    """Nothing is believed of a backup that restore() would refuse, such as a newer kit's."""
    refused: dict[_Parts, Reading] = {}
    for label in (file for file in on_disk if file.name == archive.LABEL):
        try:
            archive.from_members({archive.LABEL: label.read()}, "it")
        except Refused as error:
            folder = label.parts[:-1]
            reading = Reading(str(top.joinpath(*folder)), {}, True, str(error).rstrip("."))
            refused |= {f.parts: reading for f in files if f.parts[: len(folder)] == folder}
    return refused


def _learners(
    files: list[File], readings: dict[_Parts, Reading], catalog: Catalog
) -> list[Learner]:
    learners, claimed = [], set()
    known = {file.parts for file in files}
    on_platform = [student for student in students(files, _WORK) if student.platform]
    names = Counter(student.name for student in on_platform)
    for student in on_platform:
        # Canvas's number is the person's. The others' changes with each assignment.
        has_number = student.platform == "canvas" or names[student.name] > 1
        identity = student.person or (student.id if has_number else "")
        learner = Learner(student.known_as or student.name, identity, doubt=student.doubt)
        for upload in student.uploads:
            # The roster puts the top's own name before each path, if that is a student's.
            whole = upload.file.parts
            parts = next((whole[n:] for n in range(len(whole)) if whole[n:] in known), whole)
            claimed.add(parts)
            if reading := readings.get(parts):
                learner.readings.append(reading._replace(order=upload.attempt + reading.order))
        learners.append(learner)
    others = [file for file in files if file.parts not in claimed]
    return learners + _by_file_name(others, readings, catalog)


def _stand_ins(files: list[File], catalog: Catalog) -> dict[_Parts, list[File]]:
    """The files by a path that has only what could say whose they are.

    A backup or a hand-in is one notebook there, and the course's own folders are left out.
    """
    paths = [PurePosixPath(lesson.path) for game in catalog.games for lesson in game.lessons]
    titles = sorted({path.stem for path in paths} | {archive.NAME}, key=len, reverse=True)
    # Jane Pool keeps her surname.
    either = "|".join(rf"(?<!\w ){t}" if t.isalpha() else re.escape(t) for t in titles)
    title = re.compile(rf"(?i)(?<![^\W_])({either})({HAND_IN_SUFFIX}|-latest)?(?![^\W_])")
    of_the_course = {"notebooks", "exercises", *(part for p in paths for part in p.parts[:-1])}
    packed = {file.parts[:-1] for file in files if file.name in (archive.LABEL, HAND_IN_LABEL)}
    groups: dict[_Parts, list[File]] = defaultdict(list)
    for file in files:
        whole = (file.parts[:n] for n in range(len(file.parts)) if file.parts[:n] in packed)
        *folders, name = (parts := next(whole, file.parts)) or (_WORK,)
        own = [folder for folder in folders if folder not in of_the_course]
        if parts in packed or file.problem or may_hold_checks(name):
            name = _WORK if name.endswith(archive.PROGRESS) else name
            name = stem(name) if may_hold_checks(name) else name.removesuffix(".zip")
            groups[*own, f"{title.sub(_WORK, name)}.ipynb"].append(file)
        elif own and own == folders:  # Someone with no notebook still has a row.
            groups[*own, ""].append(file)
    return groups


def _by_file_name(
    files: list[File], readings: dict[_Parts, Reading], catalog: Catalog
) -> list[Learner]:
    groups = _stand_ins(files, catalog)
    shown = [replace(group[0], parts=parts) for parts, group in groups.items()]
    learners: dict[tuple[str, str], Learner] = {}
    for _, student in FOLDERS.claims(Download(shown, _WORK)):
        group = groups[student.uploads[0].file.parts]
        name = re.sub(rf"[ _.-]*{_WORK}( ?\(\d+\))?", "", student.name)
        name, identity, doubt = name.strip(" _.-"), student.tag and student.section, student.doubt
        if _WORK in student.name and not is_somebodys(student.name, _WORK):
            path = student.uploads[0].file.parts
            is_one_file = len(group) == 1
            name = "/".join(group[0].parts[: None if is_one_file else len(path)])
            identity, doubt = os.path.join("", *group[0].above), "nothing says whose this is"
        learner = learners.setdefault((name, identity), Learner(name, identity, doubt=doubt))
        learner.readings += [readings[file.parts] for file in group if file.parts in readings]
    return list(learners.values())
