"""Writes the standings and the replays."""

from __future__ import annotations

import random
from collections.abc import Sequence
from dataclasses import astuple, dataclass, fields
from pathlib import Path

from kit.classroom.pages import page
from kit.classroom.tournament.entrants import Entrant
from kit.classroom.tournament.league import FILM_STEP, Match
from kit.games.pong.rules import HEIGHT, WIDTH
from kit.games.pong.view import Court
from kit.graphics import GraphWin, update
from kit.screens.headless import Headless
from kit.storage import write_atomically
from kit.tables import write_table

MOST_REPLAYS = 3


@dataclass
class Row:
    """One line of the standings."""

    place: int
    player: str
    points: int = 0
    won: int = 0
    drawn: int = 0
    lost: int = 0
    balls_won: int = 0
    balls_lost: int = 0
    forfeit: str = ""

    @property
    def rank(self) -> tuple[bool, int, int]:
        return bool(self.forfeit), -self.points, self.balls_lost - self.balls_won


def standings(entrants: Sequence[Entrant], matches: Sequence[Match]) -> dict[Entrant, Row]:
    """Best first. Whoever forfeits loses every match, so the order of play makes no difference."""
    forfeits = sum(bool(entrant.forfeit) for entrant in entrants)
    rows = {
        each: Row(0, each.name, lost=len(entrants) - 1, forfeit=each.forfeit)
        if each.forfeit
        else Row(0, each.name, won=forfeits)
        for each in entrants
    }
    for match in matches:
        for entrant, own, other in zip(match.entrants, match.balls, match.balls[::-1], strict=True):
            row = rows[entrant]
            row.won += own > other
            row.drawn += own == other
            row.lost += own < other
            row.balls_won += own
            row.balls_lost += other
    for row in rows.values():
        row.points = 3 * row.won + row.drawn
    for row in rows.values():
        row.place = 1 + sum(other.rank < row.rank for other in rows.values())
    return dict(sorted(rows.items(), key=lambda item: item[1].rank))


def write(
    entrants: Sequence[Entrant], matches: Sequence[Match], out: Path, seed: int, hide_names: bool
) -> list[Row]:
    """With `hide_names`, only names.csv holds a name, or anything that a student wrote."""
    rows = standings(entrants, matches)
    if hide_names:
        numbers = random.Random(seed).sample(range(1, len(rows) + 1), len(rows))
        aliases = {each: f"Player {n}" for each, n in zip(entrants, numbers, strict=True)}
        key = [(aliases[each], each.name, each.forfeit) for each in entrants]
        write_atomically(out / "names.csv", write_table([("player", "student", "forfeit"), *key]))
        for entrant, row in rows.items():
            row.player, row.forfeit = aliases[entrant], row.forfeit and "yes"
    ordered = sorted(rows.values(), key=lambda row: (row.place, row.player))
    header = [column.name for column in fields(Row)]
    write_atomically(out / "standings.csv", write_table([header, *map(astuple, ordered)]))

    def interest(match: Match) -> tuple[int, int]:
        return sum(rows[each].place for each in match.entrants), abs(
            match.balls[0] - match.balls[1]
        )

    replays = []
    for number in range(1, MOST_REPLAYS + 1):  # an earlier run's may show names
        (out / f"replay-{number}.gif").unlink(missing_ok=True)
    for number, match in enumerate(sorted(matches, key=interest)[:MOST_REPLAYS], 1):
        players = (rows[each].player for each in match.entrants)
        (most, one), (least, other) = sorted(zip(match.balls, players, strict=True), reverse=True)
        verb = "beat" if most > least else "drew with"
        replays.append((f"replay-{number}.gif", f"{one} {verb} {other}, {most}–{least}"))
        _film(match, [rows[each].player for each in match.film_sides], out / replays[-1][0])
    html = page("tournament.html", rows=ordered, replays=replays, seed=seed)
    write_atomically(out / "standings.html", html)
    return ordered


def _film(match: Match, names: list[str], path: Path) -> None:
    with Headless(record=True):
        win = GraphWin("Replay", WIDTH, HEIGHT, autoflush=False)
        court = Court(win, names)
        for start in range(0, len(match.film), 6):
            x, y, left, right, *scores = match.film[start : start + 6]
            court.place(x, y, (left, right))
            for score, value in zip(court.scores, scores, strict=True):
                score.show(value)
            update(60 / FILM_STEP)
    win.saveGif(path)
