"""Works out whose each file is, by asking each platform."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace

from kit.classroom.handins.files import File
from kit.classroom.handins.student import Student, plain
from kit.classroom.platforms import FOLDERS, PLATFORMS
from kit.classroom.platforms.platform import Claim, Download


def students(files: list[File], assignment: str) -> list[Student]:
    """Everyone with a file or a folder, in order of name."""
    files = _with_own_folder(files, assignment)
    claims = _best_claims(Download(files, assignment))
    shared = {parts[:n] for parts, claim in claims.items() for n in range(claim.depth + 1)}
    others = [file for file in files if file.parts not in claims]
    everyone = [*claims.values(), *FOLDERS.claims(Download(others, assignment, shared))]
    found: dict[str, Student] = {}
    for new in sorted((claim.student for claim in everyone), key=lambda each: each.submitted):
        if old := found.get(new.key):
            new.uploads[:0] = old.uploads
            new.late = old.late or new.late
            new.doubt, new.receipt = old.doubt or new.doubt, old.receipt or new.receipt
        found[new.key] = new
    return sorted(found.values(), key=lambda student: (plain(student.name), student.key))


def _best_claims(download: Download) -> dict[tuple[str, ...], Claim]:
    """A student may name a file anything, so the outermost name counts, then the usual platform."""
    claims = [claim for platform in PLATFORMS for claim in platform.claims(download)]
    counts = Counter(claim.student.platform for claim in claims)
    best: dict[tuple[str, ...], Claim] = {}
    for claim in sorted(claims, key=lambda each: (each.depth, -counts[each.student.platform])):
        first = best.setdefault(claim.student.uploads[0].file.parts, claim)
        if first is not claim and first.student.key == claim.student.key:
            first.student.uploads += claim.student.uploads  # a zip can hold one path twice
    return best


def _with_own_folder(files: list[File], assignment: str) -> list[File]:
    """If the top is one student's folder or zip out of a download, its name joins the paths."""
    above = tuple(filter(None, files[0].above)) if files else ()
    for claim in _best_claims(Download([File((*above, ""))], assignment)).values():
        # Canvas's pattern is loose enough to fit some folder far above.
        if claim.student.platform != "canvas" or claim.depth == len(above) - 1:
            return [replace(file, parts=above[claim.depth :] + file.parts) for file in files]
    return files
