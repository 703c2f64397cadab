"""What a run was given and what it showed, placed by the program's own ticks and polls.

A tick ends at each sleep. A poll is one input call, or one turn of a wait such as `getKey`.
"""

from __future__ import annotations

from array import array
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from kit.screens.events import Event
from kit.screens.frame import Frame
from kit.screens.replay.chance import Chance
from kit.screens.replay.stores import Readings

# A tick, the kind of pause in it ("sleep", "wait" and so on), and which one of that kind.
Pause = tuple[int, str, int]
Frames = dict[int, Frame]  # by the order in which the windows were opened


class Arrival(NamedTuple):
    """An event, which came with a tick's `poll`, after `missed_by` polls of its own kind."""

    tick: int
    poll: int
    missed_by: int
    window: int
    event: Event


class Shown(NamedTuple):
    """The windows at one pause. `number` counts these from 1, and is what a learner is told."""

    number: int
    frames: Frames
    printed: int  # how many characters had been printed


class Ending(NamedTuple):
    """How a run ended. It is "stuck" if Stop found it computing, and "cut" if the tape ran out."""

    kind: Literal["finished", "failed", "stopped", "stuck", "cut"]
    error: str = ""  # in a few words
    message: str = ""  # the whole of it, to tell one error from another


@dataclass(eq=False)
class Tape:
    """One run. Its last tick has no sleep, and its last picture is at the pause "end"."""

    chance: Chance = field(default_factory=Chance)
    arrivals: list[Arrival] = field(default_factory=list)
    answers: list[str] = field(default_factory=list)  # to input()
    # By tick and clock: the readings, and the learner's line that took each.
    readings: dict[tuple[int, str], tuple[list[float], list[str]]] = field(default_factory=dict)
    offsets: dict[str, float] = field(default_factory=dict)  # of each clock from the screen's
    stores: Readings = field(default_factory=dict)
    starts: array[float] = field(default_factory=lambda: array("d"))  # of each tick
    sleeps: array[float] = field(default_factory=lambda: array("d"))
    polls: array[int] = field(default_factory=lambda: array("q"))  # in each tick
    shown: dict[Pause, Shown] = field(default_factory=dict)
    printed: str = ""
    ending: Ending | None = None
    outside_window: bool = False  # whether it used a window that was open before it began

    @property
    def last_tick(self) -> int:
        return len(self.polls) - 1

    @property
    def is_whole(self) -> bool:
        """Whether the run came to its own end, so that going on any longer is a difference."""
        return self.ending is not None and self.ending.kind not in ("stopped", "cut")
