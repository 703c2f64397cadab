"""The end screen with a leaderboard, which Snake and Flappy share."""

from __future__ import annotations

import textwrap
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


class Standings:
    """The darkened game, how it ended, and the top ten, which others may be adding to."""

    def __init__(self, win: GraphWin, heading: str, score: int, board: Leaderboard) -> None:
        Ticker().wait()  # the end itself is a frame of the rewind
        self._win, self._score, self._board = win, score, board
        self._layer, self._table = Layer(win), Layer(win)
        self._x, self._top = win.width / 2, win.height / 2 - 170
        self._layer.dim(0.72)
        size = min(48, 1.3 * win.width / len(heading))
        self._layer.text(self._x, self._top, heading, size, GOLD, shadow=True)
        self._layer.text(self._x, self._top + 46, f"Score: {score}", 26, shadow=True)
        self.entries: list[Entry] | None = None  # None if the board cannot be read
        self._own: Entry | None = None
        self._trouble, self._due = "", 0.0
        self._shown: object = None
        self._lull = Lull()
        self.refresh()

    def refresh(self) -> None:
        """Call every frame."""
        if (now := screens.current().clock()) < self._due:
            return
        self._due, trouble = now + REFRESH_SECONDS, self._trouble
        try:
            self.entries = self._board.top(ROWS)
        except LeaderboardError as error:
            self.entries, trouble = None, str(error)
        if self._shown != (self.entries, trouble):
            self._shown = (self.entries, trouble)
            self._draw(self.entries or [], trouble)

    def add(self, longest: int, details: dict[str, Any]) -> bool:
        """Ask for a name, and save the score under it. Gives whether it was saved."""
        if names := ask_names(self._win, "Your name", ["Player"], longest):
            try:
                self._own, self._trouble = self._board.add(names[0], self._score, **details), ""
            except LeaderboardError as error:
                self._trouble = f"Your score was not saved. {error}"
            self._due = 0
            self.refresh()
        return self._own is not None

    def choose(self, *choices: str) -> str:
        """Wait for a button. "Play again" and "Menu" clear the screen."""
        width = min(130, self._win.width / len(choices) - 10)
        y, refresh = self._top + 340, self.refresh
        choice = menu(
            self._win,
            choices,
            self._x,
            y,
            width=width,
            across=True,
            escape="Menu",
            each_frame=refresh,
            lull=self._lull,
        )
        if choice in ("Play again", "Menu"):
            self._table.clear()
            self._layer.clear()
        return choice

    def _draw(self, entries: list[Entry], trouble: str) -> None:
        table, x, y = self._table, self._x, self._top + 90
        table.clear()
        if trouble:
            words = "\n".join(textwrap.wrap(trouble, int(self._win.width / 8.5))[:11])
            table.text(x, y + 100, words, 15, "#ffb4a8", bold=False)
            return
        for place, entry in enumerate(entries):
            color, at = GOLD if entry == self._own else INK, y + 22 * place
            name = "".join(c if c.isprintable() or c == "\u200d" else " " for c in entry.name[:16])
            table.text(
                x - 108, at, f"{'> ' * (entry == self._own)}{place + 1}.", 16, color, align="right"
            )
            table.text(x - 98, at, name, 16, color, align="left")
            table.text(x + 130, at, f"{entry.score:,}", 16, color, align="right")
        if not entries:
            table.text(x, y + 90, "No scores yet.", 16, bold=False)


def qualifies(score: float, entries: list[Entry]) -> bool:
    """Whether a score above 0 finds room in the top ten, or beats tenth place."""
    return score > 0 and (len(entries) < ROWS or score > entries[ROWS - 1].score)


def top_ten(win: GraphWin, heading: str, score: int, board: Leaderboard, **details: Any) -> str:
    """Ask for a name only if the score is a high one, and give one of CHOICES."""
    standings = Standings(win, heading, score, board)
    if standings.entries is not None and qualifies(score, standings.entries):
        standings.add(12, details)
    return standings.choose(*CHOICES)
