"""Find the score among the numbers that a game printed or drew, and see that it can be read."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import combinations

from kit.checks import NotYet
from kit.checks.flappy.flight import GAME_OVER, Flight
from kit.checks.helpers.boxes import Box, box_of
from kit.graphics import GraphWin, Rectangle, Text

# A dash is a minus sign unless it is punctuation, as in "Score-3" or "-3-".
NUMBER = re.compile(r"(?:(?<![\w-])-(?!\d+-))?\d+(?:\.\d+)?")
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
    return (steady and each > 0) or last(series) in pipes


def inked(win: GraphWin) -> list[tuple[str, Box]]:
    """Each line of writing in view, with a box that its letters fill in any font."""
    found: list[tuple[str, Box]] = []
    for shape in win.items:
        if isinstance(shape, Rectangle) and shape.config["fill"]:  # A panel hides what is under it.
            panel = box_of(shape, win)
            found = [(line, box) for line, box in found if not _overlap(box, panel)]
        elif isinstance(shape, Text):
            at, size = box_of(shape, win), shape.config["font"][1]
            lines = str(shape.getText()).split("\n")
            for row, line in enumerate(lines):
                y = at.y + 1.4 * size * (row - (len(lines) - 1) / 2)
                across, up = 0.25 * size * len(line.strip()), 0.35 * size
                found.append((line.strip(), Box(at.x - across, y - up, at.x + across, y + up)))
    return found


def _overlap(a: Box, b: Box) -> bool:
    return a.left < b.right and b.left < a.right and a.top < b.bottom and b.top < a.bottom


def expect_clear_of_game_over(win: GraphWin) -> None:
    """Fail if GAME OVER and a number are written over each other."""
    for (under, here), (over, there) in combinations(inked(win), 2):
        both = f"{under} {over}"
        # The same words twice are a shadow.
        matters = under != over and GAME_OVER.search(both) and NUMBER.search(both)
        if matters and _overlap(here, there):
            message = f'"{over}" is drawn on top of "{under}", so neither can be read.'
            advice = "Give each Text its own Point, one about 60 below the other."
            raise NotYet(message, advice, win, "texts-overlap")
