"""Plays a heat: some matches at once. Each AI has a process, and only this one keeps the score."""

from __future__ import annotations

import base64
import contextlib
import math
import random
import threading
from array import array
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import product
from typing import Any, NamedTuple

from kit.classroom.tournament.entries import Entry
from kit.classroom.tournament.progress import Progress
from kit.classroom.tournament.seat import Seat
from kit.games.pong.rules import LEFT, RIGHT, Game
from kit.isolation.sandbox import Limits, Sandbox

SPEED, BALL_SPEEDS = 2, (10, None)  # the terms that the exercise states
FRAMES = 600
FILM_STEP = 2

Pair = tuple[Entry, Entry]


@dataclass
class Match:
    """All the games between two entries, and a film of the liveliest."""

    entries: Pair
    balls: list[int]
    film_sides: tuple[Entry, ...]
    film: array[int]  # x, y, 2 paddles, 2 scores


@dataclass
class Umpire:
    """Every pair meets the same `serves` seeds, once from each end."""

    seed: int
    serves: int
    limits: Limits
    progress: Progress
    cancelled: threading.Event = field(default_factory=threading.Event)

    def play(self, pairs: Sequence[Pair]) -> list[Match]:
        """The matches, from an earlier run if it got so far. Marks whoever forfeits."""
        entries = list(dict.fromkeys(entry for pair in pairs for entry in pair))
        who = [(one.fingerprint, other.fingerprint) for one, other in pairs]
        key = self.progress.key(self.seed, self.serves, who)
        if (result := self.progress.load(key)) is None:
            result = self._heat(entries, pairs)
            if any(result["unsure"]):
                result = self._heat(entries, pairs)
            if not any(result["unsure"]):
                self.progress.save(key, result, personal=any(result["forfeits"]))
        for entry, why, unsure in zip(entries, result["forfeits"], result["unsure"], strict=True):
            entry.forfeit, entry.unsure = why, unsure
        return [
            Match(pair, balls, pair[::order], array("h", base64.b64decode(film)))
            for pair, (balls, order, film) in zip(pairs, result["matches"], strict=True)
        ]

    def _heat(self, entries: list[Entry], pairs: Sequence[Pair]) -> dict[str, Any]:
        """All of its games advance together, so a frame is one message to each process."""
        chance = random.Random(self.seed)
        seeds = [chance.getrandbits(32) for _ in range(self.serves)]
        tables = {
            pair: [
                _Table(order, Game((SPEED, SPEED), seed, BALL_SPEEDS), array("h"))
                for seed, order in product(seeds, (1, -1))
            ]
            for pair in pairs
        }
        games: dict[Entry, list[tuple[Game, int]]] = {entry: [] for entry in entries}
        for pair, own in tables.items():
            for table, side in product(own, (LEFT, RIGHT)):
                games[pair[:: table.order][side]].append((table.game, side))
        with contextlib.ExitStack() as stack:
            seats, ais = [], []
            for entry in entries:
                sandbox = stack.enter_context(Sandbox(replace(self.limits, seconds=math.inf)))
                ai, files = entry.code(self.progress)
                sandbox.put(files)
                seats.append(Seat(sandbox, games[entry]))
                ais.append(ai)
            for seat, ai in zip(seats, ais, strict=True):
                seat.load(ai, seeds[0])
            for seat in seats:
                seat.moves(0)
            self._run(seats, [table for own in tables.values() for table in own])
        return {
            "forfeits": [seat.forfeit for seat in seats],
            "unsure": [seat.unsure for seat in seats],
            "matches": [_summary(own) for own in tables.values()],
        }

    def _run(self, seats: list[Seat], tables: list[_Table]) -> None:
        for frame in range(FRAMES):
            if self.cancelled.is_set():
                raise KeyboardInterrupt
            moves = {table.game: [0.0, 0.0] for table in tables}
            able = [seat for seat in seats if not seat.forfeit]
            for seat in able:
                seat.ask()
            for seat in able:
                for (game, side), move in zip(
                    seat.games, seat.moves(len(seat.games)), strict=False
                ):
                    moves[game][side] = move
            for game, (left, right) in moves.items():
                game.step(left, right)
            if frame % FILM_STEP == 0:
                for _, game, film in tables:
                    film.extend(map(round, (game.ball.x, game.ball.y, *game.paddles, *game.scores)))


class _Table(NamedTuple):
    order: int  # 1 if the pair's first is on the left, and otherwise -1
    game: Game
    film: array[int]


def _summary(tables: list[_Table]) -> tuple[list[int], int, str]:
    """A pair's balls, and the liveliest of their games."""
    balls = [sum(table.game.scores[:: table.order][n] for table in tables) for n in (0, 1)]
    best = max(tables, key=lambda table: sum(table.game.returns) + 4 * any(table.game.scores))
    return balls, best.order, base64.b64encode(best.film).decode()
