"""Takes an instructor's releases into a student's course. Only bundles are copied from them."""

from __future__ import annotations

import contextlib
import io
import re
import zipfile
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from kit import storage
from kit.classroom.zips import DAMAGE
from kit.course import bundles, settings
from kit.course.bundles import Label
from kit.course.current import course_root
from kit.course.settings import BUILT_IN_NAME
from kit.errors import Refused
from kit.home import folder
from kit.wording import listed

_MEMBER = re.compile(rf"(?!__MACOSX)(.*/)?{bundles.FOLDER}/[^./][^/]*\{bundles.SUFFIX}")


@dataclass
class Arrival:
    """What came of taking releases in, a sentence at a time."""

    taken: list[Label]
    notes: list[str]


def is_release(path: Path) -> bool:
    """A zip, or the folder that it was unpacked to."""
    if path.suffix.lower() != ".zip":
        return bool(bundles.bundles_in(path))
    with contextlib.suppress(*DAMAGE), zipfile.ZipFile(path) as archive:
        return any(map(_MEMBER.fullmatch, archive.namelist()))
    return False


def read_release(path: Path) -> list[tuple[Label, bytes]]:
    found = []
    for name, content in _bundles_of(path):
        try:
            bundles.read_files(io.BytesIO(content), name)
            found.append((bundles.read_label(io.BytesIO(content), name), content))
        except bundles.Damaged:
            raise Refused(f"{path.name} is damaged. Download it again.") from None
    if not found:
        raise Refused(
            f"{path.name} was not made by `kit release`, or an older kit made it. Unzip it."
        )
    return found


def destination(given: Path | None) -> tuple[Path, list[Path]]:
    """The course that `kit start` means, and the releases to take in.

    The built-in course is a last resort: beside an instructor's, it would look like lost work.
    """
    here, root, named = Path.cwd(), course_root(), []
    if given:
        given = given.expanduser().resolve()
        with_zip = given.with_name(f"{given.name}.zip")
        if given.suffix.lower() == ".zip" and not given.is_dir():
            named = [given]
        elif not given.exists() and is_release(with_zip):
            named = [with_zip]
        elif given.is_file():
            raise Refused(f"{given} is a file. Name a folder, or your instructor's zip.")
        else:
            return given, []
    if root and not (named and _is_authors(root)):
        return root, named
    name = read_release(named[0])[0][0].course if named else None
    homes = [
        each
        for each in sorted(here.iterdir())
        if any(name in (None, label.course) for label in bundles.labels_in(each)[0].values())
        and not _is_authors(each)
    ]
    homes += [here / BUILT_IN_NAME] * (not (named or here / BUILT_IN_NAME in homes))
    if len(homes := [each for each in homes if each.is_dir()]) > 1:
        heading = "Several folders here hold a course. Run this in the one to use:"
        raise Refused(listed(heading, (each.name for each in homes)))
    if not (homes or named) and (
        zips := [z.name for z in sorted(here.glob("*.zip")) if is_release(z)]
    ):
        raise Refused(
            f"Name your instructor's zip, as in `kit start {zips[0]}`. For the built-in course,"
            f" run `kit start {BUILT_IN_NAME}`."
        )
    folder = homes[0] if homes else here / (name or BUILT_IN_NAME)
    if named and _is_authors(folder):
        raise Refused(f"{folder} holds the answers. Run this in another folder.")
    return folder, named


def _is_authors(folder: Path) -> bool:
    return (folder / "solutions").is_dir()


def take_in(root: Path, named: Iterable[Path] = ()) -> Arrival:
    """From `named`, and from any release that was dropped in the course. The newest counts."""
    arrival = Arrival([], [])
    if _is_authors(root):  # An author's own releases lie about there.
        return arrival
    if bundles.bundles_in(root):  # so that what nobody has touched can be told after a correction
        folder.remember_editions(root, folder.originals(root))
    present = {label.path: label for label in bundles.labels_in(root)[0].values()}
    for release in [*named, *_dropped_in(root)]:
        try:
            found = read_release(release)
            _require_same_course(release, found[0][0], present.values())
        except Refused as error:
            if release in named:
                raise
            arrival.notes.append(str(error))
            continue
        for label, content in found:
            if label.path not in present or label.made > present[label.path].made:
                storage.write_atomically(root / label.path, content)
                present[label.path] = label
                arrival.taken.append(label)
    if newer := [
        each.kit_version for each in present.values() if settings.is_newer(each.kit_version)
    ]:
        arrival.notes.append(
            f"This course was made with version {newer[-1]} of the kit, which is newer than yours."
            " Update the kit, or some checks may not run."
        )
    return arrival


def _require_same_course(release: Path, label: Label, present: Iterable[Label]) -> None:
    if other := next((each.course for each in present if each.course != label.course), None):
        raise Refused(
            f'{release.name} was not used: it is from the course "{label.course}", and this folder'
            f' holds "{other}". Move it somewhere else, and run `kit start {release.name}` there.'
        )


def _dropped_in(root: Path) -> Iterator[Path]:
    """Wherever the file browser happened to be. A zip that is cut short may be one too."""
    for pattern in ("[!.]*", "[!.]*/[!.]*", "notebooks/[!.]*/[!.]*"):
        for path in sorted(root.glob(pattern)):
            is_broken = (
                path.suffix.lower() == ".zip" and path.is_file() and not zipfile.is_zipfile(path)
            )
            if is_release(path) or is_broken:
                yield path


def _bundles_of(release: Path) -> list[tuple[str, bytes]]:
    if release.is_dir():
        return [(file.name, file.read_bytes()) for file in bundles.bundles_in(release)]
    try:
        with zipfile.ZipFile(release) as archive:
            members = [each for each in archive.infolist() if _MEMBER.fullmatch(each.filename)]
            if sum(each.file_size for each in members) > 5 * bundles.MOST_BYTES:
                raise Refused(f"{release.name} is too large to be a release.")
            return [(each.filename, archive.read(each)) for each in members]
    except FileNotFoundError:
        raise Refused(f"There is no file called {release}.") from None
    except Refused:
        raise
    except DAMAGE:
        raise Refused(f"{release.name} is damaged or cut short. Download it again.") from None
