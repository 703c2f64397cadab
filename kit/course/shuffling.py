"""The last help before a worked answer: its lines, shuffled, to put in order."""

import io
import random
import tokenize
import uuid
from typing import NamedTuple

from kit.course.catalog import StepEntry
from kit.templating import render

_MOST_MIXED = 8  # A long answer is shuffled a stretch at a time.


class Row(NamedTuple):
    """A line of the puzzle. `right` is what the worked answer has in its place."""

    text: str
    right: str
    moves: bool


def shuffled(entry: StepEntry) -> list[Row]:
    """The answer's rows, or none if it has too few lines to shuffle."""
    rows = _rows(entry)
    places = [at for at, row in enumerate(rows) if row.moves]
    if entry.is_bug_hunt or len({rows[at].text for at in places}) < 2:
        return []
    chance, stretches = random.Random(entry.name), -(-len(places) // _MOST_MIXED)
    for number in range(stretches):
        some = places[number * len(places) // stretches : (number + 1) * len(places) // stretches]
        right = [rows[at].right for at in some]
        texts = list(right)
        while texts == right and len(set(right)) > 1:
            chance.shuffle(texts)
        for at, text in zip(some, texts, strict=True):
            rows[at] = rows[at]._replace(text=text)
    return rows


def as_text(rows: list[Row]) -> str:
    lines = (f"{'?' if row.moves else ' '} {row.text}" for row in rows)
    return "\n".join(["Put the lines that are marked ? in order:", *lines])


def as_page(rows: list[Row]) -> str:
    return render(__package__, "shuffled.html", rows=rows, id=uuid.uuid4().hex)


def _rows(entry: StepEntry) -> list[Row]:
    """A statement that runs over several lines is one row."""
    lines, rows, start, depth = entry.answer.split("\n"), [], 0, 0
    for token in tokenize.generate_tokens(io.StringIO(entry.answer + "\n").readline):
        if token.type == tokenize.OP:
            depth += (token.string in "([{") - (token.string in ")]}")
        elif token.type in (tokenize.NEWLINE, tokenize.NL) and not depth:
            text = "\n".join(lines[start : token.start[0]])
            is_theirs = entry.written[start : start + 1] == "1" and token.type == tokenize.NEWLINE
            rows.append(Row(text, text, is_theirs))
            start = token.start[0]
    return rows
