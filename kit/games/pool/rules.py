"""Simplified eight-ball: what a shot leads to, and a game as a series of shots."""

from __future__ import annotations

import random
from typing import NamedTuple

from kit.games.pool.physics import Roll, strike
from kit.games.pool.table import (
    CUE,
    EIGHT,
    FOOT_SPOT,
    XY,
    Balls,
    is_free,
    kind,
    nearest_free,
    rack,
)

OTHER_GROUP = {"solid": "stripe", "stripe": "solid"}


class Shot(NamedTuple):
    """What a referee needs to know. Balls are named "cue", "solid", "eight" and "stripe"."""

    first_hit: str | None = None
    potted: tuple[str, ...] = ()  # in the order that they dropped
    cushion: bool = False  # reached by any ball, after the first hit
    group: str | None = None  # the shooter's, or None while the table is open
    on_eight: bool = False  # no other legal target remained before the shot
    is_break: bool = False


class Outcome(NamedTuple):
    """The `result` is "win", "lose", "foul", "continue" or "pass". `group` is the shooter's now."""

    result: str
    group: str | None
    reason: str = ""


def legal_targets(balls: Balls, group: str | None) -> list[int]:
    """The shooter's group, or both on an open table. The 8 only when none of those is left."""
    groups = (group,) if group else tuple(OTHER_GROUP)
    return [number for number in balls if kind(number) in groups] or [EIGHT]


def foul(shot: Shot) -> str:
    """Why a shot is a foul, or "" if it is not."""
    legal = ("eight",) if shot.on_eight else (shot.group,) if shot.group else tuple(OTHER_GROUP)
    if "cue" in shot.potted:
        return "the cue ball dropped"
    if shot.first_hit is None:
        return "no ball was hit"
    if shot.first_hit not in legal and not shot.is_break:
        return "the wrong ball was hit first"
    if not (shot.potted or shot.cushion):
        return "no ball dropped or reached a cushion"
    return ""


def judge(shot: Shot) -> Outcome:
    """The first rule that matches decides. An 8 that drops on the break counts as any other pot."""
    fault, group = foul(shot), shot.group
    if "eight" in shot.potted and not shot.is_break:
        if fault:
            return Outcome("lose", group, f"The 8 dropped on a foul: {fault}.")
        if not shot.on_eight:
            return Outcome("lose", group, "The 8 dropped too early.")
        return Outcome("win", group, "The 8 is down.")
    if fault:
        return Outcome("foul", group, f"Foul: {fault}.")
    if shot.is_break and shot.potted:
        return Outcome("continue", None, "A ball dropped on the break. The table is still open.")
    if group is None and shot.potted:
        return Outcome("continue", shot.potted[0])
    return Outcome("continue" if group in shot.potted else "pass", group)


def referee(before: Balls, roll: Roll, group: str | None, is_break: bool = False) -> Outcome:
    """Judge a stroke that was played with the balls as in `before`."""
    first_hit = None if roll.first_hit is None else kind(roll.first_hit)
    on_eight = legal_targets(before, group) == [EIGHT]
    potted = tuple(map(kind, roll.potted))
    return judge(Shot(first_hit, potted, roll.cushion, group, on_eight, is_break))


class Game:
    """Player 0 breaks. The same seed, places and shots give the same game.

    Without `burst`, the rack takes the break one collision at a time, as it does in the lessons.
    """

    def __init__(self, seed: int | None = None, burst: bool = True) -> None:
        self.chance = random.Random(seed)
        self._burst = self.chance if burst else None
        self.balls = rack(self.chance)
        self.shooter = 0
        self.groups: list[str | None] = [None, None]
        self.in_hand = False
        self.shots = 0
        self.winner: int | None = None
        self.outcome = Outcome("pass", None)

    @property
    def group(self) -> str | None:
        """The shooter's."""
        return self.groups[self.shooter]

    def place(self, at: XY) -> bool:
        """Put down a ball in hand, if that place is free."""
        if not (self.in_hand and is_free(self.balls, at)):
            return False
        self.balls, self.in_hand = {CUE: at, **self.balls}, False
        return True

    def shoot(self, angle: float, power: float) -> Roll:
        """Play a shot to its end, and judge it."""
        if self.in_hand or self.winner is not None:
            raise ValueError("No shot can be played with the ball in hand, or after the end.")
        roll, is_break = strike(self.balls, angle, power, self._burst), self.shots == 0
        self.outcome = outcome = referee(self.balls, roll, self.group, is_break)
        self.balls, self.shots = dict(roll.balls), self.shots + 1
        rival = 1 - self.shooter
        if outcome.group:
            self.groups[self.shooter], self.groups[rival] = (
                outcome.group,
                OTHER_GROUP[outcome.group],
            )
        if outcome.result == "foul":
            self.in_hand = True
            self.balls.pop(CUE, None)
        if is_break and EIGHT in roll.potted:
            self.balls[EIGHT] = nearest_free(self.balls, FOOT_SPOT, EIGHT)
        if outcome.result in ("win", "lose"):
            self.winner = self.shooter if outcome.result == "win" else rival
        elif outcome.result != "continue":
            self.shooter = rival
        return roll
