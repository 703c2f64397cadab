"""Adds up the matches of a round robin."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from kit.classroom.tournament.entries import Entry
from kit.classroom.tournament.heat import Match


@dataclass
class Score:
    """How an entry did at one stage."""

    stage: int = 0
    won: int = 0
    drawn: int = 0
    lost: int = 0
    balls_won: int = 0
    balls_lost: int = 0

    def add(self, own: int, other: int) -> None:
        """Count a match, from the balls that each side won."""
        self.won += own > other
        self.drawn += own == other
        self.lost += own < other
        self.balls_won += own
        self.balls_lost += other

    @property
    def points(self) -> int:
        return 3 * self.won + self.drawn

    @property
    def rank(self) -> tuple[int, float, float]:
        """Least is best. It is by the match, because groups can differ in size."""
        played = max(1, self.won + self.drawn + self.lost)
        return -self.stage, -self.points / played, (self.balls_lost - self.balls_won) / played


def add_up(entries: Sequence[Entry], matches: Sequence[Match], stage: int) -> dict[Entry, Score]:
    """Whoever forfeits loses every match, so the order of play makes no difference."""
    forfeits = sum(bool(entry.forfeit) for entry in entries)
    scores = {
        each: Score(stage, lost=len(entries) - 1) if each.forfeit else Score(stage, won=forfeits)
        for each in entries
    }
    for match in matches:
        for entry, order in zip(match.entries, (1, -1), strict=True):
            scores[entry].add(*match.balls[::order])
    return scores


def balls_of(matches: Sequence[Match]) -> dict[tuple[Entry, ...], tuple[int, ...]]:
    """Each pair's balls, both ways round."""
    return {m.entries[::way]: tuple(m.balls[::way]) for m in matches for way in (1, -1)}


def alike(entries: Sequence[Entry], matches: Sequence[Match]) -> list[list[Entry]]:
    """Gathers those who drew with each other, and had the same score against every rival."""
    balls = balls_of(matches)

    def same(one: Entry, other: Entry) -> bool:
        rivals = (each for each in entries if each not in (one, other))
        drew = balls[one, other] == balls[other, one]
        return drew and all(balls[one, rival] == balls[other, rival] for rival in rivals)

    sets: list[list[Entry]] = []
    for entry in entries:
        if found := next((each for each in sets if same(each[0], entry)), None):
            found.append(entry)
        else:
            sets.append([entry])
    return sets
