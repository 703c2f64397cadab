"""Two AIs play unseen, far faster than real time, and the first gets a report."""

from __future__ import annotations

import math
from collections import deque
from dataclasses import dataclass, field
from numbers import Real

from kit.games.guard import BadAnswer, Guard, name_of, quoted, why_none
from kit.games.pong.ai import AI, chasing
from kit.games.pong.miss import Miss as Miss
from kit.games.pong.replay import replay
from kit.games.pong.rules import LEFT, RIGHT, Game, View
from kit.graphics.errors import bad_call, is_number, show

FRAMES = 18_000  # five minutes
MOST_FRAMES = 10_000_000
REPLAY_FRAMES = 120
MOST_REPLAYS = 500


@dataclass(repr=False)
class Report:
    """How a match went for the first AI."""

    name: str
    rival: str
    won: int
    lost: int
    returns: int
    frames: int
    misses: list[Miss] = field(default_factory=list)

    def __repr__(self) -> str:
        verdict = "beat" if self.won > self.lost else "lost to" if self.won < self.lost else "tied"
        lines = [
            f"{self.name} {verdict} {self.rival}, {self.won} to {self.lost}.",
            f"It returned {self.returns} of {self.returns + self.lost} balls.",
            *(f"  {number}. {miss}" for number, miss in enumerate(self.misses[:3], 1)),
        ]
        if self.lost > 3:
            lines.append(f"  ... and {self.lost - 3} more.")
        return "\n".join(lines)

    def replay(self) -> None:
        """Show each point that was lost, in slow motion. Use it as `play(report.replay)`."""
        replay(self.misses, (self.rival, self.name), (self.lost, self.won))


def ask(guard: Guard, ai: AI, view: View) -> float:
    """An AI's move, which must be a number."""
    move = guard.call(ai, view)
    if type(move) is int or (type(move) is float and math.isfinite(move)):
        return move
    if isinstance(move, Real) and not isinstance(move, bool) and math.isfinite(move):
        return float(move)
    advice = "Return how far to move: a negative number for up, a positive one for down, or 0."
    if move is None:
        advice = why_none(ai) or advice
    raise BadAnswer(f"{quoted(ai, (view,))} returned {show(move)}, which is not a move.\n{advice}")


def vet(caller: str, ais: list[object], speeds: list[object]) -> None:
    """Refuse what is not an AI or not a speed, before a game starts."""
    for ai in ais:
        if not callable(ai):
            needs = "a function, with no () after its name"
            raise bad_call(caller, needs, (ai,), f"{caller}(my_ai)")
    for speed in speeds:
        if not (is_number(speed) and 0 <= speed <= 100):  # type: ignore[operator]
            raise bad_call(caller, "speeds from 0 to 100", (speed,), f"{caller}(my_ai, speed=4)")


def match(
    ai: AI,
    rival: AI = chasing,
    speed: float = 4,
    rival_speed: float | None = None,
    *,
    frames: int = FRAMES,
    seed: int | None = 0,
    ball_speeds: tuple[float | None, float | None] = (None, None),
) -> Report:
    """Play `ai` against `rival` for `frames` frames. Both paddles have `speed`, unless told."""
    rival_speed = speed if rival_speed is None else rival_speed
    vet("match", [ai, rival], [speed, rival_speed])
    if not (is_number(frames) and 0 <= frames <= MOST_FRAMES):
        needs = f"from 0 to {MOST_FRAMES:,} frames"
        raise bad_call("match", needs, (frames,), "match(my_ai, frames=18000)")
    pair = isinstance(ball_speeds, tuple | list) and len(ball_speeds) == 2
    if not (pair and all(s is None or (is_number(s) and 1 <= s <= 20) for s in ball_speeds)):
        needs = "two ball speeds from 1 to 20, across and down"
        raise bad_call("match", needs, (ball_speeds,), "match(my_ai, ball_speeds=(8, 7))")
    game = Game((rival_speed, speed), seed, ball_speeds)
    misses: list[Miss] = []
    recent: deque[View] = deque(maxlen=REPLAY_FRAMES)
    with Guard() as guard:
        for _ in range(int(frames)):
            recent.append(view := game.view(RIGHT))
            scorer = game.step(ask(guard, rival, game.view(LEFT)), ask(guard, ai, view))
            if scorer == LEFT and len(misses) < MOST_REPLAYS:
                misses.append(Miss(game.frames, tuple(recent)))
            if scorer is not None:
                recent.clear()
    lost, won = game.scores
    return Report(name_of(ai), name_of(rival), won, lost, game.returns[RIGHT], game.frames, misses)
