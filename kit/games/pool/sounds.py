"""What is heard of a shot."""

from __future__ import annotations

import math
from collections import deque
from collections.abc import Iterator
from itertools import pairwise

from kit.games.pool.physics import Roll, travel
from kit.graphics import sound

FRAMES_APART = 8  # a break has dozens of contacts, most of them at once
LOUDEST_SPEED = 10
QUIETEST = 0.08


class RollSounds:
    """Every pot, and the loudest of the contacts that come close together."""

    def __init__(self, roll: Roll) -> None:
        self._coming = deque(_noises(roll))
        self._quiet_until = 0

    def play_to(self, frame: int) -> None:
        """Play what has happened since the last call."""
        due = []
        while self._coming and self._coming[0][0] <= travel(frame):
            due.append(self._coming.popleft()[1:])
        if any(name == "pot" for _, name in due):
            sound("pot")
        elif due and frame >= self._quiet_until:
            volume, name = max(due)
            sound(name, volume)
            self._quiet_until = frame + FRAMES_APART


def _noises(roll: Roll) -> Iterator[tuple[float, float, str]]:
    """The travel, volume and name of each sound."""
    for (_, before), (when, after) in pairwise(roll.events):
        kicks = [
            math.dist(before[n][2:], after[n][2:]) for n in after if before[n][2:] != after[n][2:]
        ]
        speed_left = 1 - when / travel(math.inf)
        volume = min(1, max(kicks, default=0) * speed_left / LOUDEST_SPEED)
        if len(after) < len(before):
            yield when, 1, "pot"
        elif volume >= QUIETEST:
            yield (when, volume, "click") if len(kicks) > 1 else (when, volume / 3, "bounce")
