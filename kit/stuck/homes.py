"""Home folders on a hub: telling them from a download, and reading one."""

from __future__ import annotations

import os
from pathlib import Path

from kit.classroom.handins.files import File
from kit.classroom.platforms.roster import students
from kit.course.progress_file import FILENAME
from kit.stuck.disk import Reader, file_at, files_in
from kit.stuck.findings import Learner, Reading
from kit.stuck.reading import may_hold_checks

_OF_A_LOGIN = (".bashrc", ".profile", ".jupyter", ".local", ".ipython")
_HOLDS_HOMES = ("home", "homes", "users")
# Where progress goes on Linux for a notebook that is in no course's folder.
_DATA_FOLDER = Path(".local", "share", "arcade-course-kit")


def is_a_home(folder: Path) -> bool:
    return any(os.path.lexists(folder / name) for name in (*_OF_A_LOGIN, FILENAME))


def homes_in(folder: Path) -> list[Path]:
    """The folders in it, if it is like /home. A platform's download is not, whatever it holds."""
    inner = _folders_in(folder)
    if any(each.platform for each in students([File((f.name, "x")) for f in inner], "")):
        return []
    real = [each for each in inner if not os.path.islink(each)]
    if folder.name.lower() not in _HOLDS_HOMES and not any(map(has_progress, real)):
        return []
    return [home for each in inner for home in sorted_into(each) or [each]]


def has_progress(folder: Path) -> bool:
    """Whether it is a home, or holds a course that has been worked in."""
    return is_a_home(folder) or any(file.name == FILENAME for file in files_in(folder))


def are_homes(folders: list[Path]) -> bool:
    """Whether folders that were named side by side are like /home/*."""
    is_in_home = folders[0].parent.name.lower() in _HOLDS_HOMES
    if len(folders) == 1:
        return is_in_home and _courses_in(folders[0]) == 1
    return is_in_home or any(map(is_a_home, folders)) or 1 in map(_courses_in, folders)


def read_home(home: Path, reader: Reader, *, is_trusted: bool) -> Learner:
    """A link is followed only if it `is_trusted`, having been named on the command line."""
    if os.path.islink(home) and not is_trusted:
        problem = "it is a link. To follow it, name it on the command line"
        return Learner(home.name, readings=[Reading(str(home), {}, problem=problem)])
    files, elsewhere = files_in(home), _DATA_FOLDER / FILENAME
    is_inside = os.path.realpath(home / _DATA_FOLDER) == str(home.resolve() / _DATA_FOLDER)
    if is_inside and os.path.lexists(home / elsewhere):
        files.append(file_at(home / elsewhere, elsewhere.parts))
    readings = [
        reader.read(file, home.joinpath(*file.parts))
        for file in files
        if file.problem or may_hold_checks(file.name)
    ]
    count = sum(each.is_progress for each in readings)
    doubt = f"its {count} progress files are taken to be one person's" if count > 1 else ""
    return Learner(home.name, readings=readings, doubt=doubt)


def sorted_into(folder: Path) -> list[Path]:
    """The homes in a folder such as /home/students."""
    inner = [] if os.path.islink(folder) or is_a_home(folder) else _folders_in(folder)
    real = [each for each in inner if not os.path.islink(each)]
    logins = (os.path.lexists(each / name) for each in real for name in _OF_A_LOGIN)
    return inner if any(logins) else []


def _courses_in(folder: Path) -> int:
    return sum(has_progress(each) for each in _folders_in(folder) if not os.path.islink(each))


def _folders_in(folder: Path) -> list[Path]:
    try:
        names = sorted(os.listdir(folder))
    except OSError:  # Reading it as a home or a download names the cause.
        return []
    paths = [folder / n for n in names if not n.startswith(".") and n != "lost+found"]
    return [path for path in paths if os.path.isdir(path) or os.path.islink(path)]
