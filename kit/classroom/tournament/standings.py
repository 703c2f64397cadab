"""Writes the standings and the replays."""

from __future__ import annotations

import random
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from kit.classroom.pages import page
from kit.classroom.tournament.entries import Entry
from kit.classroom.tournament.heat import FILM_STEP, Match
from kit.classroom.tournament.league import League
from kit.games.pong.rules import HEIGHT, WIDTH
from kit.games.pong.view import Court
from kit.graphics import GraphWin, update
from kit.screens.headless import Headless
from kit.storage import write_atomically
from kit.tables import write_table

MOST_REPLAYS = 3
MOST_NAMED = 10
COLUMNS = (
    "place",
    "player",
    "points",
    "won",
    "drawn",
    "lost",
    "balls_won",
    "balls_lost",
    "forfeit",
)


@dataclass
class Row:
    """One line of the standings."""

    place: int
    player: str
    points: int
    won: int
    drawn: int
    lost: int
    balls_won: int
    balls_lost: int
    forfeit: str
    stage: str
    unsure: bool

    @property
    def is_winner(self) -> bool:
        return self.place == 1 and not self.forfeit


def write(league: League, out: Path, seed: int, hide_names: bool) -> list[Row]:
    """With `hide_names`, only names.csv holds a name, or anything that a student wrote."""
    entries = league.entries
    names = {entry: entry.name for entry in entries}
    if hide_names:
        numbers = random.Random(seed).sample(range(1, len(entries) + 1), len(entries))
        names = {each: f"Player {n}" for each, n in zip(entries, numbers, strict=True)}
        key = [(names[each], each.name, each.forfeit) for each in entries]
        write_atomically(out / "names.csv", write_table([("player", "student", "forfeit"), *key]))
    rows = _rows(league, names, hide_names)
    ordered = sorted(rows.values(), key=lambda row: (row.place, row.player))
    header = (*COLUMNS, "stage") if league.group_stages else COLUMNS
    lines = [[getattr(row, column) for column in header] for row in ordered]
    write_atomically(out / "standings.csv", write_table([header, *lines]))
    html = page(
        "tournament.html",
        rows=ordered,
        winners=winners(ordered),
        replays=_replays(league.matches, rows, out),
        seed=seed,
        groups=league.group_stages,
    )
    write_atomically(out / "standings.html", html)
    return ordered


def winners(rows: Sequence[Row]) -> str:
    """A sentence that names them all, unless they are too many to read."""
    names = [row.player for row in rows if row.is_winner]
    if not names:
        return "Nobody won, because everyone forfeited."
    if len(names) > MOST_NAMED:
        return f"Joint winners: the {len(names)} players in first place"
    return f"{'Joint winners' if names[1:] else 'Winner'}: {'; '.join(names)}"


def _rows(league: League, names: dict[Entry, str], hide_reasons: bool) -> dict[Entry, Row]:
    scores = league.scores
    ranks = {each: (1,) if each.forfeit else (0, *score.rank) for each, score in scores.items()}
    stages = ["", *(f"groups {n + 1}" for n in range(league.group_stages)), "final"]
    return {
        entry: Row(
            1 + sum(rank < ranks[entry] for rank in ranks.values()),
            names[entry],
            score.points,
            score.won,
            score.drawn,
            score.lost,
            score.balls_won,
            score.balls_lost,
            "yes" if entry.forfeit and hide_reasons else entry.forfeit,
            stages[score.stage],
            entry.unsure,
        )
        for entry, score in scores.items()
    }


def _replays(matches: Sequence[Match], rows: dict[Entry, Row], out: Path) -> list[tuple[str, str]]:
    """Films the closest matches between the best. Gives each file's name and caption."""

    def interest(match: Match) -> tuple[int, int]:
        places = sum(rows[each].place for each in match.entries)
        return places, abs(match.balls[0] - match.balls[1])

    replays = []
    for number in range(1, MOST_REPLAYS + 1):  # an earlier run's may show names
        (out / f"replay-{number}.gif").unlink(missing_ok=True)
    latest = {frozenset(match.entries): match for match in matches}.values()
    for number, match in enumerate(sorted(latest, key=interest)[:MOST_REPLAYS], 1):
        players = (rows[each].player for each in match.entries)
        (most, one), (least, other) = sorted(zip(match.balls, players, strict=True), reverse=True)
        verb = "beat" if most > least else "drew with"
        replays.append((f"replay-{number}.gif", f"{one} {verb} {other}, {most}–{least}"))
        _film(match, [rows[each].player for each in match.film_sides], out / replays[-1][0])
    return replays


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
