"""Finds the class in the paths that the instructor gave."""

from __future__ import annotations

import os
from collections import defaultdict
from dataclasses import dataclass, field, replace
from pathlib import Path

from kit.classroom.handins.files import listing
from kit.classroom.handins.student import plain
from kit.course.catalog import Catalog
from kit.errors import Refused
from kit.home import archive
from kit.stuck import downloads, homes
from kit.stuck.disk import Reader, file_at, files_in
from kit.stuck.findings import Learner, Reading
from kit.stuck.reading import may_hold_checks


@dataclass
class Class:
    """`unread` has the problems that are no one student's."""

    learners: list[Learner] = field(default_factory=list)
    unread: list[Reading] = field(default_factory=list)

    def problems(self) -> list[str]:
        """Each file or folder that could not be read, and each doubt about whose work it is."""
        readings = [*self.unread, *(each for one in self.learners for each in one.readings)]
        lines = [f"{each.place}: {each.problem}." for each in readings if each.problem]
        lines += [f"{one.name}: {one.doubt}." for one in self.learners if one.doubt]
        return list(dict.fromkeys(lines))


def gather(paths: list[Path], catalog: Catalog, reader: Reader) -> Class:
    """Everyone, in order of name. Someone who is in several of the paths appears once."""
    found = Class()
    beside: dict[Path, list[Path]] = defaultdict(list)
    for path in dict.fromkeys(Path(os.path.abspath(path)) for path in paths):
        beside[path.parent].append(path)
    for parent, named in beside.items():
        folders = [path for path in named if os.path.isdir(path)]
        _add_files(found, parent, [path for path in named if path not in folders], catalog, reader)
        are_homes = bool(folders) and homes.are_homes(folders)
        for folder in folders:
            if (are_homes and not homes.sorted_into(folder)) or homes.is_a_home(folder):
                found.learners.append(homes.read_home(folder, reader, is_trusted=True))
            else:
                _add_folder(found, folder, catalog, reader)
    people: dict[tuple[str, str], Learner] = {}
    for new in found.learners:
        if (old := people.setdefault((new.name, new.identity), new)) is not new:
            old.readings += new.readings
            old.doubt = old.doubt or new.doubt
    found.learners = sorted(people.values(), key=lambda one: (plain(one.name), one.identity))
    return found


def _add_folder(found: Class, folder: Path, catalog: Catalog, reader: Reader) -> None:
    if inner := homes.homes_in(folder):
        found.learners += [homes.read_home(home, reader, is_trusted=False) for home in inner]
        loose = [path for path in sorted(folder.iterdir()) if path not in inner]
        files = [file_at(path, (path.name,)) for path in loose if _is_work(path.name)]
    elif archive.is_backup(folder):  # Safari unzips one. Its name says whose, as a zip's would.
        files = [replace(file, parts=(folder.name, *file.parts)) for file in files_in(folder)]
        folder = folder.parent
    else:
        files = files_in(folder)
    found.unread += [Reading(str(folder), {}, problem=f.problem) for f in files if f.parts == ("",)]
    files = [file for file in files if file.parts != ("",)]
    found.learners += downloads.in_folder(folder, files, catalog, reader)


def _add_files(
    found: Class, parent: Path, paths: list[Path], catalog: Catalog, reader: Reader
) -> None:
    loose = []
    for path in paths:
        file = file_at(Path(os.path.realpath(path)), (path.name,))
        if not _is_work(path.name):
            problem = file.problem or "it is not a notebook, a zip or a folder"
            found.unread.append(Reading(str(path), {}, problem=problem))
        elif may_hold_checks(path.name) or file.problem or _is_one_backup(path):
            loose.append(file)
        else:
            try:
                found.learners += downloads.in_zip(path, catalog)
            except Refused as error:
                problem = str(error).replace(str(path), "it").rstrip(".")
                found.unread.append(Reading(str(path), {}, problem=problem))
    found.learners += downloads.in_folder(parent, loose, catalog, reader)


def _is_work(name: str) -> bool:
    return not name.startswith("._") and (may_hold_checks(name) or name.lower().endswith(".zip"))


def _is_one_backup(path: Path) -> bool:
    """A class's zip of unzipped backups has a label too, but in each student's folder."""
    try:
        with listing(path) as files:
            labels = [file for file in files if file.name == archive.LABEL]
    except Refused:
        return archive.NAME in path.name
    tops = {file.parts[0] for file in files}
    return any(len(file.parts) == 1 for file in labels) or (
        len(labels) == len(tops) == 1 and archive.NAME in tops.pop()
    )
