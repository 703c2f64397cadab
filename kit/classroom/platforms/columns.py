"""Chooses a gradebook's column for an assignment, on evidence or not at all."""

from __future__ import annotations

import re
import unicodedata

from kit.classroom.handins.student import plain
from kit.classroom.platforms.sheet import GRADES, Sheet
from kit.errors import Refused
from kit.wording import listed

# Words that say only that something is a piece of work, with any number that follows them.
_FILLER = re.compile(
    r"\b(?:lab|homework|hw|assignment|exercises?|project|problem set|pset|week|unit|task|game"
    r"|notebook|python|programming|coding|the|grade|score|points|real)\b(?: \d+\b)*"
)


def words(text: str) -> str:
    """Its words and numbers, with one space between: "lab 1 flappy" for "Lab1_Flappy"."""
    found = re.findall(r"\d+|[^\W\d_]+", unicodedata.normalize("NFC", text))
    return " ".join(plain(each).lstrip("0") or "0" for each in found)


def without(text: str, part: str) -> str | None:
    """The other words of `text`, or None if `part` is not among them. "Lab 10" has no "Lab 1"."""
    before, found, after = f" {words(text)} ".partition(f" {words(part)} ")
    return f"{before} {after}".strip() if found else None


def named(sheet: Sheet, titles: dict[int, str], column: str) -> int:
    """The column that the instructor asked for: by its heading, its title or a part of either."""
    header, wanted = sheet.header, plain(column)
    part = re.compile(rf"(?<!\d(?=\d)){re.escape(wanted)}(?!(?<=\d)\d)")
    tries = (
        [at for at in titles if header[at] == column.strip()],
        [at for at in titles if words(column) in (words(header[at]), words(titles[at]))],
        [at for at in titles if without(titles[at], column) is not None],
        [at for at in titles if without(header[at], column) is not None],
        [at for at in titles if wanted and part.search(plain(titles[at]))],
    )
    return _only(next(filter(None, tries), []), sheet, titles, column)


def evident(sheet: Sheet, titles: dict[int, str]) -> int:
    """The column whose title is the assignment's name, and says nothing else about itself."""
    rests = {at: without(title, sheet.assignment) for at, title in titles.items()}
    found = [at for at, rest in rests.items() if rest is not None and _is_filler(rest)]
    if not found and not sheet.platform:
        found = [at for at, title in titles.items() if plain(title) in GRADES]
    # A platform exports every assignment, so one alone is this one unless it says otherwise.
    if not found and sheet.platform and len(titles) == 1:
        numbers = set(re.findall(r"\d+", words(sheet.assignment)))
        found = [at for at, title in titles.items() if _is_filler(words(title))]
        found = [at for at in found if numbers <= set(words(titles[at]).split())]
    return _only(found, sheet, titles, sheet.assignment)


def _is_filler(text: str) -> bool:
    return not _FILLER.sub("", text).strip()


def _only(found: list[int], sheet: Sheet, titles: dict[int, str], wanted: str) -> int:
    if len(found) == 1:
        return found[0]
    if not titles:
        raise Refused("The gradebook has no column for grades. Export it with this assignment's.")
    if found:
        problem = f"Several columns of the gradebook could be the one for {wanted}."
    else:
        problem = f"No column of the gradebook is clearly the one for {wanted}."
    headings = (sheet.header[at] for at in found or titles)
    raise Refused(listed(f"{problem} Name one with --column:", headings))
