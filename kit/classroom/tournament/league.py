"""Plays the round robin. Each AI is in a process of its own, and only this one keeps the score."""

from __future__ import annotations

import contextlib
import math
import random
from array import array
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations, combinations_with_replacement, product

from kit.classroom.tournament.entrants import Entrant
from kit.games.pong.rules import LEFT, RIGHT, Game
from kit.isolation.runner import Child
from kit.isolation.sandbox import Limits, Sandbox

SPEED, BALL_SPEEDS = 2, (10, None)  # the terms that the exercise states
FRAMES = 600
FILM_STEP = 2
HEAT = 10  # at most twice this many processes run at once
_SILENCE_SECONDS = 30


@dataclass
class Match:
    """All the games between two entrants, and a film of the liveliest."""

    entrants: tuple[Entrant, Entrant]
    balls: list[int] = field(default_factory=lambda: [0, 0])
    liveliness: int = -1
    film_sides: tuple[Entrant, ...] = ()
    film: array[int] = field(default_factory=lambda: array("h"))  # x, y, 2 paddles, 2 scores


def heats(entrants: Sequence[Entrant]) -> list[list[tuple[Entrant, Entrant]]]:
    """Every pair once, in groups that need few processes."""
    able = [entrant for entrant in entrants if not entrant.forfeit]
    blocks = [able[start : start + HEAT] for start in range(0, len(able), HEAT)]
    pairs = combinations_with_replacement(blocks, 2)
    found = [list(combinations(a, 2) if a is b else product(a, b)) for a, b in pairs]
    return [heat for heat in found if heat]


def play(
    entrants: Sequence[Entrant], seed: int, serves: int, limits: Limits, tick: Callable[[], object]
) -> list[Match]:
    """Every pair meets the same `serves` seeds, once from each end."""
    chance, matches = random.Random(seed), []
    seeds = [chance.getrandbits(32) for _ in range(serves)]
    for pairs in heats(entrants):
        able = [pair for pair in pairs if not (pair[0].forfeit or pair[1].forfeit)]
        matches += _heat([Match(pair) for pair in able], seeds, replace(limits, seconds=math.inf))
        tick()
    return [match for match in matches if not any(each.forfeit for each in match.entrants)]


def _heat(matches: list[Match], seeds: list[int], limits: Limits) -> list[Match]:
    """All of a heat's games advance together, so a frame is one message to each process."""
    tables = [
        (match, match.entrants[::order], Game((SPEED, SPEED), seed, BALL_SPEEDS), array("h"))
        for match, seed, order in product(matches, seeds, (1, -1))
    ]
    seats: dict[Entrant, list[tuple[Game, int]]] = {}
    for _, sides, game, _ in tables:
        for side in (LEFT, RIGHT):
            seats.setdefault(sides[side], []).append((game, side))
    with contextlib.ExitStack() as stack:
        children = {}
        for entrant, own in seats.items():
            sandbox = stack.enter_context(Sandbox(limits))
            sandbox.put(entrant.helpers)
            children[entrant] = child = sandbox.start("kit.classroom.tournament.player")
            assert entrant.ai
            child.send({"ai": entrant.ai.to_json(), "games": len(own), "seed": seeds[0]})
            _moves(entrant, child, 0)
        for frame in range(FRAMES):
            moves = {game: [0.0, 0.0] for _, _, game, _ in tables}
            able = [entrant for entrant in seats if not entrant.forfeit]
            for entrant in able:
                children[entrant].send(
                    {"views": [game.view(side) for game, side in seats[entrant]]}
                )
            for entrant in able:
                answered = _moves(entrant, children[entrant], len(seats[entrant]))
                for (game, side), move in zip(seats[entrant], answered, strict=False):
                    moves[game][side] = move
            for _, _, game, film in tables:
                game.step(*moves[game])
                if frame % FILM_STEP == 0:
                    film.extend(map(round, (game.ball.x, game.ball.y, *game.paddles, *game.scores)))
    for match, sides, game, film in tables:
        for side, entrant in enumerate(sides):
            match.balls[match.entrants.index(entrant)] += game.scores[side]
        if (liveliness := sum(game.returns) + 4 * any(game.scores)) > match.liveliness:
            match.liveliness, match.film_sides, match.film = liveliness, sides, film
    return matches


def _moves(entrant: Entrant, child: Child, count: int) -> list[float]:
    """The next reply's moves. Anything but `count` finite numbers forfeits."""
    try:
        reply = child.receive(_SILENCE_SECONDS)
    except TimeoutError:
        reply = {"problem": "It stopped answering."}
    reply = {"problem": "It ended Python, or ran out of memory."} if reply is None else reply
    moves = reply.get("moves", [])
    if "problem" not in reply and isinstance(moves, list) and len(moves) == count:  # noqa: SIM102
        if all(
            type(move) is int or (type(move) is float and math.isfinite(move)) for move in moves
        ):
            return moves
    entrant.forfeit = str(reply.get("problem", "It did not answer with moves."))[:600]
    child.stop()
    return []
