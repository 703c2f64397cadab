"""The steps that drop pipes from a list, and tell when to add one."""

import operator
from dataclasses import dataclass
from typing import Any

from kit.checks import Case, Mistake, NotYet, Step, expect

sweep = Step("flappy.sweep", "A list of pipes", takes=["still_showing"], in_order=True)
spacing = Step("flappy.spacing", "The next pipe", takes=["needs_pipe"])


@dataclass(unsafe_hash=True)
class ListedPipe:
    """Stands in for a pipe 60 wide. It equals its copy, since a table is tried on copies."""

    left: float

    def __repr__(self) -> str:
        return f"<pipe at x={self.left}>"

    def getLeftX(self) -> float:
        return self.left

    def getRightX(self) -> float:
        return self.left + 60

    def offScreen(self) -> bool:
        return self.getRightX() < 0


def pipes_at(*lefts: float) -> list[ListedPipe]:
    return [ListedPipe(left) for left in lefts]


def remove_while_looping(pipes: list[ListedPipe]) -> list[ListedPipe]:
    for pipe in pipes:
        if pipe.offScreen():
            pipes.remove(pipe)
    return pipes


sweep.cases(
    "keeps the pipes that are showing",
    [(pipes_at(*lefts),) for lefts in ([-90, 190, 470], [-30, 250], [-370, -90, 190], [-90], [])],
    like=lambda pipes: [pipe for pipe in pipes if not pipe.offScreen()],
    matches=operator.eq,  # A tuple will not do, because the game appends to it.
    advice="Return a list of each pipe for which offScreen() is False.",
    mistakes=[
        Mistake(
            "wrong-pipes",
            "Those are the pipes that have gone. Keep each pipe for which offScreen() is False.",
            lambda pipes: [pipe for pipe in pipes if pipe.offScreen()],
        ),
        Mistake(
            "removed-while-looping",
            "Removing from a list while looping over it skips an item. Build a new one.",
            remove_while_looping,
        ),
    ],
)

sweep.cases(
    "leaves the old list alone",
    [Case(pipes_at(-90, 190), returns=pipes_at(190))],
    keep_arguments=True,
)

TRAVELLED = "The newest pipe has travelled width - getLeftX(). Is that 280 or more?"

spacing.cases(
    "waits until the newest has travelled 280",
    [
        *[(pipes_at(*lefts), 800) for lefts in ([790], [521], [520], [140, 420, 700], [230, 510])],
        (pipes_at(300), 400),
        (pipes_at(60), 400),
    ],
    like=lambda pipes, width: width - pipes[-1].left >= 280,
    advice=TRAVELLED,
    mistakes=[
        Mistake(
            "wrong-distance",
            TRAVELLED,
            [
                lambda pipes, width: width - pipes[-1].getRightX() >= 280,
                lambda pipes, width: width - pipes[-1].left > 280,
            ],
        ),
        Mistake(
            "oldest-pipe",
            "The newest pipe is the last: pipes[-1].",
            lambda pipes, width: width - pipes[0].left >= 280,
        ),
        Mistake(
            "fixed-size",
            "Use width in place of 800.",
            lambda pipes, width: 800 - pipes[-1].left >= 280,
        ),
    ],
)


@spacing.part("wants a pipe when there is none")
def starts_an_empty_list(needs_pipe: Any) -> None:
    advice = "An empty list has no newest pipe, and always needs one."
    try:
        expect(needs_pipe, [], 800, returns=True, advice=advice)
    except IndexError:
        message = "needs_pipe([], 800) looked for a pipe in an empty list."
        raise NotYet(message, advice, mistake="empty-list") from None
