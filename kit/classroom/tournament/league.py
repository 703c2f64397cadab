"""Who plays whom: one round robin, or for a large class, stages of groups and then a final."""

from __future__ import annotations

import math
import random
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager
from itertools import combinations, combinations_with_replacement, product

from kit.classroom.tournament.entries import Entry
from kit.classroom.tournament.heat import Match, Pair, Umpire
from kit.classroom.tournament.scores import Score, add_up, alike

LARGEST_ROUND_ROBIN = 32
LARGEST_FINAL = 12
GROUP, THROUGH = 8, 2
# Both keep the processes that run at once to 20 or fewer.
HEAT = 10
GROUPS_AT_ONCE = 2

Tick = Callable[[], object]
ProgressBar = Callable[[str, int], AbstractContextManager[Tick]]


def heats(entries: Sequence[Entry]) -> list[list[Pair]]:
    """Every pair once, in batches that need few processes."""
    able = [entry for entry in entries if not entry.forfeit]
    blocks = [able[start : start + HEAT] for start in range(0, len(able), HEAT)]
    pairs = combinations_with_replacement(blocks, 2)
    found = [list(combinations(a, 2) if a is b else product(a, b)) for a, b in pairs]
    return [heat for heat in found if heat]


class League:
    """After `play`, `scores` has each entry's score at the last stage that it reached."""

    def __init__(self, entries: Sequence[Entry], umpire: Umpire) -> None:
        self.entries, self._umpire = entries, umpire
        self.scores = {entry: Score() for entry in entries}
        self.matches: list[Match] = []
        self.group_stages = 0
        # Entries that a group could not tell apart go on as one: the key plays for them all.
        self.plays_for: dict[Entry, list[Entry]] = {}

    def play(self, bar: ProgressBar, round_robin: bool = False) -> None:
        field = list(self.entries)
        able = [entry for entry in field if not entry.forfeit]
        if len(able) > LARGEST_ROUND_ROBIN and not round_robin:
            field = random.Random(self._umpire.seed).sample(able, len(able))
            before = math.inf
            while LARGEST_FINAL < len(field) < before:  # Ties could keep everyone in.
                before, field = len(field), self._groups(field, bar)
        with bar("Final" if self.group_stages else "Playing", len(heats(field))) as tick:
            self.matches += self._round_robin(field, self.group_stages + 1, tick)
        for entry, others in self.plays_for.items():
            self.scores |= dict.fromkeys(others, self.scores[entry])
        self.matches = _standing(self.matches)

    def _groups(self, field: list[Entry], bar: ProgressBar) -> list[Entry]:
        """Gives those who go through, best first, so that the next deal keeps the best apart."""
        self.group_stages += 1
        count = math.ceil(len(field) / GROUP)
        groups = [field[start::count] for start in range(count)]
        with (
            bar(f"Groups {self.group_stages}", count) as tick,
            ThreadPoolExecutor(GROUPS_AT_ONCE) as pool,
        ):
            try:
                played = list(
                    pool.map(lambda each: self._round_robin(each, self.group_stages, tick), groups)
                )
            except BaseException:
                self._umpire.cancelled.set()
                raise
        through = []
        for group, matches in zip(groups, played, strict=True):
            self.matches += matches
            sets = alike([entry for entry in group if not entry.forfeit], matches)
            best = sorted(self.scores[first].rank for first, *_ in sets)[:THROUGH]
            for first, *others in sets:
                if self.scores[first].rank in best or not self.scores[first].lost:
                    through.append(first)
                    for other in others:
                        led = [other, *self.plays_for.pop(other, [])]
                        self.plays_for.setdefault(first, []).extend(led)
        return sorted(through, key=lambda entry: self.scores[entry].rank)

    def _round_robin(self, group: list[Entry], stage: int, tick: Tick) -> list[Match]:
        """If one who plays for others forfeits, the next of them takes its place in `group`."""
        while True:
            matches = []
            for pairs in heats(group):
                if able := [pair for pair in pairs if not (pair[0].forfeit or pair[1].forfeit)]:
                    matches += self._umpire.play(able)
                tick()
            matches = _standing(matches)
            self.scores.update(add_up(group, matches, stage))
            failed = [entry for entry in group if entry.forfeit and self.plays_for.get(entry)]
            if not failed:
                return matches
            for entry in failed:
                heir, *others = self.plays_for.pop(entry)
                group[group.index(entry)], self.plays_for[heir] = heir, others


def _standing(matches: list[Match]) -> list[Match]:
    return [match for match in matches if not any(each.forfeit for each in match.entries)]
