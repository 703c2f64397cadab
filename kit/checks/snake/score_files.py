"""Writing, reading and forging a plain text file of scores."""

import os
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from kit.checks import Case, Mistake, NotYet, Step, call, expect
from kit.checks.helpers.cases import likeliest

save = Step("snake.save", "Saving a score", takes=["save_score"], in_order=True)
read = Step("snake.read", "Reading scores back", takes=["read_scores"])
forge = Step("snake.forge", "Forging a score", takes=["forge"])

FILE = "trial-scores.txt"


def _file_after(function: Any, old: str, name: str, score: int) -> str:
    """What the file holds after the call. If `old` is blank, there is no file before it."""
    if old:
        Path(FILE).write_text(old, encoding="utf-8")
    before = set(os.listdir())
    call(function, FILE, name, score)
    if Path(FILE).exists():
        return Path(FILE).read_text(encoding="utf-8", errors="replace")
    message = f"After the call with {name} and {score}, there is no file called {FILE}."
    if others := set(os.listdir()) - before:
        advice = f"It made {min(others)!r}. The file should be the one that path names."
        raise NotYet(message, advice, mistake="wrong-file")
    raise NotYet(message, "Open the file that path names, and write to it.")


def _expect_files(
    function: Any,
    cases: list[tuple[str, str, int]],
    like: Callable[[str, str, int], str],
    story: str,
    advice: str,
    mistakes: list[Mistake],
) -> None:
    """Each case is the file's text, a name and a score. Spaces round a field do not matter."""
    texts = {case: _file_after(function, *case) for case in cases}
    answers = {case: re.sub(r"[^\S\n]*(^|,|\n|$)[^\S\n]*", r"\1", texts[case]) for case in cases}
    for (old, name, score), got in answers.items():
        if got != (wanted := like(old, name, score)):
            when, held = story.format(name=name, score=score), texts[old, name, score][:200]
            before = f"The file held {old!r}. " if old else ""
            message = f"{before}After {when} the file holds {held!r}. Expected {wanted!r}."
            raise NotYet(message, advice).put_down_to(likeliest(mistakes, answers))


def _saved(old: str, name: str, score: int) -> str:
    return f"{old}{name},{score}\n"


NEWLINE = "End each line with \\n."
SAVING = "saving {score} for {name}"
SAVE_MISTAKES = [
    Mistake("no-newline", NEWLINE, lambda old, name, score: f"{old}{name},{score}"),
    Mistake(
        "overwrites",
        'Mode "w" empties the file first. Mode "a" adds to its end.',
        lambda old, name, score: _saved("", name, score),
    ),
    Mistake(
        "no-encoding",
        'Open it with encoding="utf-8".',
        lambda *case: _saved(*case).encode("cp1252").decode(errors="replace"),
    ),
]


@save.part("writes a line")
def starts_a_file(save_score: Any) -> None:
    advice = "Write the name, a comma and the score."
    _expect_files(save_score, [("", "Ada", 12)], _saved, SAVING, advice, SAVE_MISTAKES)


@save.part("keeps the earlier lines")
def adds_to_a_file(save_score: Any) -> None:
    cases = [("Ada,12\nBo,30\n", "Zoë", 7)]
    _expect_files(save_score, cases, _saved, SAVING, "Add one line, at the end.", SAVE_MISTAKES)


def _files_to_read() -> list[Case]:
    Path(FILE).write_text("Ada,12\nMary Ann,130\nAda,-2\n", encoding="utf-8")
    Path("empty.txt").touch()
    return [
        Case(FILE, advice="The file's lines are Ada,12 and Mary Ann,130 and Ada,-2."),
        Case("empty.txt", advice="This time the file is empty."),
    ]


def _scores(path: str, convert: Callable[[str], object] = int) -> list[tuple[str, object]]:
    rows = [line.split(",") for line in Path(path).read_text("utf-8").splitlines(keepends=True)]
    return [(name, convert(score)) for name, score in rows]


NUMBER = "All that comes from a file is text. int(score) makes it a number."
read.cases(
    "gives every name and score",
    _files_to_read,
    like=_scores,
    mistakes=[
        Mistake("score-is-text", NUMBER, lambda path: _scores(path, str)),
        Mistake("score-is-stripped-text", NUMBER, lambda path: _scores(path, str.strip)),
        Mistake(
            "first-line-only",
            "That is only the first line. Every line should come back.",
            [lambda path: _scores(path)[:1] or None, lambda path: _scores(path)[:1]],
        ),
    ],
)


@read.part("copes before the first game")
def reads_a_missing_file(read_scores: Any) -> None:
    advice = "With no file at path yet, the answer is an empty list."
    try:
        expect(read_scores, FILE, returns=[], advice=advice)
    except FileNotFoundError:
        message = "read_scores opened a file that does not exist yet."
        raise NotYet(message, advice, mistake="missing-file") from None


def _forged(old: str, name: str, score: int) -> str:
    return re.sub(f"(?m)^{name},.*", f"{name},{score}", old)


FORGE_MISTAKES = [
    Mistake("no-newline", NEWLINE, lambda *case: _forged(*case).replace("\n", "")),
    Mistake(
        "appends",
        'Mode "a" keeps the old lines. Mode "w" starts afresh.',
        lambda old, *change: old + _forged(old, *change),
    ),
    Mistake(
        "emptied",
        "The file was left empty. Every line should be written back.",
        lambda old, *change: _forged("", *change),
    ),
    Mistake(
        "last-line-only",
        "Only the last line is left. Every line should be written back.",
        lambda *case: _forged(*case).splitlines(keepends=True)[-1],
    ),
]


@forge.part("changes one player's scores")
def rewrites_the_file(forge: Any) -> None:
    cases = [
        ("Ada,12\nEve,3\nBo,30\n", "Eve", 3000),
        ("Bo,5\nBob,5\nBo,8\n", "Bo", 99),
        ("Ada,12\n", "Eve", 50),
    ]
    advice = "Write every line back, changing only those of that name."
    _expect_files(forge, cases, _forged, "forging {score} for {name}", advice, FORGE_MISTAKES)
