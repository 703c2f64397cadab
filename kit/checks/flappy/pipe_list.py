"""The steps that drop, count and hit the pipes in a list, and tell when to add one."""

import operator
from dataclasses import dataclass
from typing import Any

from kit.checks import Case, Mistake, NotYet, Step, expect

sweep = Step(
    "flappy.sweep", "A list of pipes", takes=["still_showing"], in_order=True, saves="my_sweep"
)
spacing = Step("flappy.spacing", "The next pipe", takes=["needs_pipe"], saves="my_spacing")
gone = Step("flappy.gone", "Counting what has gone", takes=["count_gone"], saves="my_gone")
hits_any = Step("flappy.hits_any", "Any pipe at all", takes=["hits_any"], saves="my_hits_any")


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


gone.cases(
    "counts the pipes that are off the screen",
    [(pipes_at(*lefts),) for lefts in ([-90, 190, 470], [-30, 250], [-370, -90, 190], [-90], [])],
    like=lambda pipes: sum(pipe.offScreen() for pipe in pipes),
    keep_arguments=True,
    advice="Return the number of pipes for which offScreen() is True.",
    mistakes=[
        Mistake(
            "counts-the-rest",
            "That is how many are still showing. How many fewer is it than the whole list?",
            lambda pipes: sum(not pipe.offScreen() for pipe in pipes),
        ),
        Mistake(
            "subtracted-backwards",
            "The sign is wrong. Take the number that are kept away from the number there were.",
            lambda pipes: -sum(pipe.offScreen() for pipe in pipes),
        ),
    ],
)


@dataclass
class LowBird:
    """Stands in for a bird too low for the gap of the pipe that is level with it."""

    def __repr__(self) -> str:
        return "<bird that touches only the pipe at x=80>"

    def touching(self, pipe: ListedPipe) -> bool:
        return pipe.getLeftX() == 80


hits_any.cases(
    "looks at every pipe",
    [
        (LowBird(), pipes_at(*lefts))
        for lefts in ([80, 360], [200, 480], [-50, 80, 360], [-200, -50, 80], [80])
    ],
    like=lambda bird, pipes: any(map(bird.touching, pipes)),
    advice="Return True if the bird is touching any of the pipes, and False if it touches none.",
    mistakes=[
        Mistake(
            "first-pipe-only",
            "Only the first pipe counts. Return False only once every pipe has been looked at.",
            lambda bird, pipes: bird.touching(pipes[0]),
        ),
        Mistake(
            "last-pipe-only",
            "Only the last pipe counts. A hit on an earlier pipe must not be forgotten.",
            lambda bird, pipes: bird.touching(pipes[-1]),
        ),
    ],
)

hits_any.cases(
    "hits nothing when there are no pipes",
    [Case(LowBird(), [], returns=False)],
    advice="With an empty list, the answer is False.",
)
