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
from kit.classroom.tournament.scores import Score, add_up, alike, balls_of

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
        # Entries that a group could not tell apart wait while one plays on. Without this, a class
        # of good AIs that all draw would never get down to a final.
        self._waiting: dict[Entry, list[Entry]] = {}

    def play(self, bar: ProgressBar, round_robin: bool = False) -> None:
        field = list(self.entries)
        able = [entry for entry in field if not entry.forfeit]
        if len(able) > LARGEST_ROUND_ROBIN and not round_robin:
            field = random.Random(self._umpire.seed).sample(able, len(able))
            before = math.inf
            while LARGEST_FINAL < len(field) < before:  # Ties could keep everyone in.
                before, field = len(field), self._groups(field, bar)
        with bar("Final" if self.group_stages else "Playing", len(heats(field))) as tick:
            final = self._round_robin(field, self.group_stages + 1, tick)
        self.matches += final
        self._catch_up(field, final, field, bar)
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
            cut = sorted(self.scores[first].rank for first, *_ in sets)[:THROUGH]
            out = [each for own in sets if not self._passes(own[0], cut) for each in own]
            sets += self._catch_up(group, matches, out, bar)
            for own in sets:
                if self._passes(own[0], cut):
                    behind = [each for entry in own for each in self._waiting.pop(entry, [])]
                    if able := [entry for entry in (*own, *behind) if not entry.forfeit]:
                        through.append(able[0])
                        self._waiting[able[0]] = able[1:]
        return sorted(through, key=lambda entry: self.scores[entry].rank)

    def _passes(self, entry: Entry, cut: list[tuple[int, float, float]]) -> bool:
        score = self.scores[entry]
        return not score.lost or any(score.rank <= rank for rank in cut)

    def _catch_up(
        self, group: list[Entry], matches: list[Match], stopped: list[Entry], bar: ProgressBar
    ) -> list[list[Entry]]:
        """Those who waited for one that has `stopped` play its rivals, and earn their own scores.

        Gives them in sets that had the same results. One of each set of alike rivals is enough.
        """
        leaders = [entry for entry in stopped if self._waiting.get(entry)]
        if not leaders:
            return []
        kinds = alike([entry for entry in group if not entry.forfeit], matches)
        stand_ins = {each: kind[0] for kind in kinds for each in kind}
        balls, found = balls_of(matches), dict[object, list[Entry]]()
        with bar("Catching up", sum(len(self._waiting[each]) for each in leaders)) as tick:
            for leader in leaders:
                rivals = [each for each in stand_ins if each is not leader]
                waiting, stage = self._waiting.pop(leader), self.scores[leader].stage
                for start in range(0, len(waiting), GROUP):
                    block = waiting[start : start + GROUP]
                    able = dict.fromkeys(stand_ins[r] for r in rivals if not stand_ins[r].forfeit)
                    own = balls_of(_standing(self._umpire.play([*product(block, able)])))
                    for entry in block:
                        tick()
                        if entry.forfeit:
                            self.scores[entry] = Score(stage, lost=len(group) - 1)
                            continue
                        # A rival that forfeits only now must not be worth more than it was.
                        results = [own.get((entry, stand_ins[r]), balls[leader, r]) for r in rivals]
                        self.scores[entry] = Score(stage, won=len(group) - 1 - len(rivals))
                        for result in results:
                            self.scores[entry].add(*result)
                        found.setdefault((leader, *results), []).append(entry)
        return list(found.values())

    def _round_robin(self, group: list[Entry], stage: int, tick: Tick) -> list[Match]:
        """If one forfeits while others wait for it, the next takes its place in `group`."""
        while True:
            matches = []
            for pairs in heats(group):
                if able := [pair for pair in pairs if not (pair[0].forfeit or pair[1].forfeit)]:
                    matches += self._umpire.play(able)
                tick()
            matches = _standing(matches)
            self.scores.update(add_up(group, matches, stage))
            failed = [entry for entry in group if entry.forfeit and self._waiting.get(entry)]
            if not failed:
                return matches
            for entry in failed:
                heir, *others = self._waiting.pop(entry)
                group[group.index(entry)], self._waiting[heir] = heir, others


def _standing(matches: list[Match]) -> list[Match]:
    return [match for match in matches if not any(each.forfeit for each in match.entries)]
