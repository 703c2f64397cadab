"""The check of the lessons' leaderboard, which never touches the learner's real scores."""

import re
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path
from typing import Any

from kit import scores
from kit.checks import NotYet, Step, call
from kit.checks.flappy.score_text import expect_readable
from kit.checks.helpers.boxes import writing
from kit.checks.helpers.shapes import sky
from kit.graphics import GraphWin

high_scores = Step(
    "flappy.high_scores",
    "High scores",
    takes=["high_scores"],
    in_order=True,
    saves="my_high_scores",
)
EARLIER = ("Ada", 12), ("Kim", 30), ("Lee", 8), ("Raj", 17)


@contextmanager
def _board(*entries: tuple[str, int]) -> Iterator[scores.Leaderboard]:
    """The board "my flappy", in a throwaway folder that stands in for the usual one."""
    from unittest.mock import patch

    with (
        tempfile.TemporaryDirectory() as folder,
        patch.object(scores, "usual_folder", lambda: Path(folder)),
    ):
        board = scores.Leaderboard(None, "my flappy")
        for entry in entries:
            board.add(*entry)
        yield board


def _rows(win: GraphWin) -> list[str]:
    """The lines of writing from the top down. Texts side by side make one line."""
    levels: dict[float, list[str]] = {}
    for text, at in sorted(writing(win), key=lambda each: (each[1].y, each[1].x)):
        levels.setdefault(at.y, []).append(text)
    return [line for texts in levels.values() for line in " ".join(texts).splitlines()]


@high_scores.part("adds the score")
def adds_one_entry(high_scores: Any) -> None:
    with _board() as board:
        try:
            call(high_scores, sky(800, 600), "Zed", 21)
        except IndexError:
            raise NotYet(
                "With only one score on the board, high_scores raised an IndexError.",
                "top(3) gives a list of up to three entries, and here it has only one.",
                mistake="short-board",
            ) from None
        held = [(entry.name, entry.score) for entry in board.top(None)]
    if held != [("Zed", 21)]:
        message = f'After high_scores(win, "Zed", 21) on an empty board, "my flappy" holds {held}.'
        advice = 'The name and the score should be added to Leaderboard(None, "my flappy"), once.'
        raise NotYet(message, advice, mistake="not-added")


@high_scores.part("shows the best three")
def lists_the_best(high_scores: Any) -> None:
    for earlier, score in (EARLIER, 21), (EARLIER, 5), ((), 9):
        win = sky(800, 600)
        with _board(*earlier) as board:
            call(high_scores, win, "Zed", score)
            ranked = [(entry.name, entry.score) for entry in board.top(None)]
        expect_readable(win)
        if any("name=" in row for row in _rows(win)):
            message = f"The window shows a whole entry, as Python writes it: {_rows(win)[0]}"
            raise NotYet(message, "Draw entry.name and entry.score.", win, "whole-entry")
        names = "|".join(name for name, _ in ranked)
        places = [at for text, at in writing(win) if re.search(names, text, re.IGNORECASE)]
        if any(abs(a.y - b.y) < 10 and abs(a.x - b.x) < 40 for a, b in pairwise(places)):
            message = "The entries are drawn on top of each other."
            raise NotYet(message, "Each goes 30 below the last.", win, "text-piles-up")
        shown = [
            (name, points)
            for row in _rows(win)
            for name, points in ranked
            if name.lower() in row.lower() and str(points) in re.findall(r"\d+", row)
        ]
        # A player who missed the table may still be told their own score.
        if [entry for entry in shown if entry in ranked[:3] or entry[0] != "Zed"] != ranked[:3]:
            advice, mistake = "Draw the name and score of each entry in top(3).", "wrong-entries"
            if shown == [entry for entry in ranked if entry[0] != "Zed"][:3] and shown:
                advice, mistake = "Add the new score before you call top.", "added-late"
            message = f"From the top down, the window says {_rows(win)}. Expected {ranked[:3]}."
            raise NotYet(message, advice, win, mistake)
