"""Find the score among the numbers that a game printed or drew."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterable

from kit.checks.flappy.flight import Flight

NUMBER = re.compile(r"\d+(?:\.\d+)?")
Slot = tuple[str, int]  # The words around a number, and which of the numbers among them it is.


def tallies(screens: Iterable[list[str]]) -> dict[Slot, list[float]]:
    """The values that each number took in turn, over screens of lines."""
    values: dict[Slot, list[float]] = defaultdict(list)
    previous = None
    for lines in screens:
        if lines == previous:
            continue
        previous, seen = lines, Counter[str]()
        for line in lines:
            words = NUMBER.sub("#", line)
            for number in map(float, NUMBER.findall(line)):
                series = values[words, seen[words]]
                seen[words] += 1
                if series[-1:] != [number]:
                    series.append(number)
    return values


def drawn(flight: Flight, until: int | None = None) -> dict[Slot, list[float]]:
    """The numbers shown in the window."""
    return tallies([text for text, _ in frame.texts] for frame in flight.frames[:until])


def printed(flight: Flight) -> dict[Slot, list[float]]:
    """The numbers printed."""
    return tallies([line] for line in flight.printed)


def last(series: list[float]) -> float:
    """The value that a number reached, before any restart put it back to 0."""
    return next((value for value in reversed(series) if value), 0)


def counts(series: list[float], pipes: range) -> bool:
    """Whether this number kept count of the pipes, at one point for each or a steady several."""
    steps = [value for value in series if value]
    each = steps[0] if steps else 0
    steady = len(steps) in pipes and steps == [each * (n + 1) for n in range(len(steps))]
    return steady or last(series) in pipes
