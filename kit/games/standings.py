"""A leaderboard on screen, at the end of a game or from its menu. Snake and Flappy share it."""

from __future__ import annotations

import textwrap
from collections.abc import Mapping
from typing import Any

from kit import screens
from kit.games.late_input import Lull
from kit.games.layer import Layer
from kit.games.loop import Ticker
from kit.games.menus import GOLD, INK, menu
from kit.games.name_form import ask_names
from kit.graphics import GraphWin
from kit.scores import Entry, Leaderboard, LeaderboardError

ROWS = 10
REFRESH_SECONDS = 2
CHOICES = ("Play again", "Menu", "Quit")
ADD = "Add entry"


class Table:
    """A board's top ten under its `label`. Others may be adding to it."""

    def __init__(self, win: GraphWin, y: float, board: Leaderboard, label: str) -> None:
        self._y, self._board, self._label = y, board, label
        self.layer = Layer(win)
        self.entries: list[Entry] | None = None  # None if the board cannot be read
        self.own: Entry | None = None
        self._trouble, self._due = "", 0.0
        self._shown: object = None
        self.refresh()

    def refresh(self) -> None:
        """Call every frame."""
        if (now := screens.current().clock()) < self._due:
            return
        self._due, trouble = now + REFRESH_SECONDS, self._trouble
        try:
            self.entries = self._board.top(None if self.own else ROWS)
        except LeaderboardError as error:
            self.entries, trouble = None, str(error)
        if self._shown != (self.entries, trouble):
            self._shown = (self.entries, trouble)
            self._draw(self.entries or [], trouble)

    def add(self, name: str, score: int, details: dict[str, Any]) -> None:
        """Save a score, and show its place or why it was not saved."""
        try:
            self.own, self._trouble = self._board.add(name, score, **details), ""
        except LeaderboardError as error:
            self._trouble = f"Your score was not saved. {error}"
        self._due = 0
        self.refresh()

    def _draw(self, entries: list[Entry], trouble: str) -> None:
        layer, width = self.layer, self.layer.win.width
        x, y = width / 2, self._y
        layer.clear()
        layer.text(x, y, self._label, 16, "#9fb2ff")
        if trouble:
            words = "\n".join(textwrap.wrap(trouble, int(width / 8.5))[:11])
            layer.text(x, y + 118, words, 15, "#ffb4a8", bold=False)
            return
        for place, entry in enumerate(entries[:ROWS], 1):
            color, at = GOLD if entry == self.own else INK, y + 2 + 21 * place
            name = "".join(c if c.isprintable() or c == "\u200d" else " " for c in entry.name[:16])
            rank = f"{'> ' * (entry == self.own)}{place}."
            layer.text(x - 90, at, rank, 16, color, align="right")
            layer.text(x - 25, at, f"{entry.score:,}", 16, color, align="right", room=60)
            # The name is last, so that no letters, however wide, can run into the score.
            layer.text(x - 8, at, name, 16, color, align="left", room=x)
        if not entries:
            layer.text(x, y + 108, "No scores yet.", 16, bold=False)
        if self.own in entries:
            saved = f"Saved. You are number {entries.index(self.own) + 1:,} of {len(entries):,}."
            layer.text(x, y + 234, saved, 15, GOLD)


class Standings:
    """The darkened game, how it ended, and the top ten."""

    def __init__(
        self, win: GraphWin, heading: str, score: int, board: Leaderboard, label: str = "Top ten"
    ) -> None:
        Ticker().wait()  # the end itself is a frame of the rewind
        self._win, self._score, self._layer = win, score, Layer(win)
        self._x, self._top = win.width / 2, win.height / 2 - 170
        self._layer.dim(0.72)
        size = min(48, 1.3 * win.width / len(heading))
        self._layer.text(self._x, self._top, heading, size, GOLD, shadow=True)
        self._layer.text(self._x, self._top + 42, f"Score: {score}", 26, shadow=True)
        self.table = Table(win, self._top + 74, board, label)
        self._lull = Lull()

    def note(self, words: str) -> None:
        """Say, under the table, why this score cannot be added."""
        self._layer.text(self._x, self._top + 308, words, 15, bold=False)

    def add(self, longest: int, details: dict[str, Any]) -> None:
        """Ask for a name, and save the score under it."""
        if names := ask_names(self._win, "Your name", ["Player"], longest):
            self.table.add(names[0], self._score, details)

    def choose(self, longest: int, details: dict[str, Any], may_add: bool) -> str:
        """Give one of CHOICES. With `may_add`, there is a button for that until it is done."""
        choice = ADD
        while choice == ADD:
            choices = [ADD] * (may_add and not self.table.own) + [*CHOICES]
            choice = menu(
                self._win,
                choices,
                self._x,
                self._top + 340,
                width=min(130, self._win.width / len(choices) - 10),
                across=True,
                escape="Menu",
                each_frame=self.table.refresh,
                lull=self._lull,
            )
            if choice == ADD:
                self.add(longest, details)
        if choice != "Quit":
            self.table.layer.clear()
            self._layer.clear()
        return choice


def qualifies(score: float, entries: list[Entry]) -> bool:
    """Whether a score above 0 finds room in the top ten, or beats tenth place."""
    return score > 0 and (len(entries) < ROWS or score > entries[ROWS - 1].score)


def top_ten(win: GraphWin, heading: str, score: int, board: Leaderboard, **details: Any) -> str:
    """Ask for a name only if the score is a high one, and give one of CHOICES."""
    standings = Standings(win, heading, score, board)
    entries = standings.table.entries
    high = entries is not None and qualifies(score, entries)
    if high:
        standings.add(12, details)
    elif entries and score > 0:
        standings.note("Only a top-ten score is kept.")
    return standings.choose(12, details, may_add=high)


def browse(win: GraphWin, boards: Mapping[str, Leaderboard], first: int = 0) -> None:
    """Show boards, by their labels, one at a time until "Back" is chosen."""
    x, top, labels = win.width / 2, win.height / 2 - 170, list(boards)
    choices = ["Previous", "Back", "Next"] if len(labels) > 1 else ["Back"]
    number, choice = first, ""
    with Layer(win) as layer:
        layer.dim(0.8)
        layer.text(x, top + 16, "LEADERBOARD", 44, GOLD, shadow=True, room=win.width - 20)
        while choice != "Back":
            label = labels[number % len(labels)]
            table = Table(win, top + 74, boards[label], label)
            with table.layer:
                choice = menu(
                    win,
                    choices,
                    x,
                    top + 340,
                    width=130,
                    across=True,
                    selected=choices.index(choice or "Back"),
                    escape="Back",
                    each_frame=table.refresh,
                    repeatable=("Previous", "Next"),
                )
            number += 1 if choice == "Next" else -1
