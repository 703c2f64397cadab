"""One cell, or one clicked game, that is using windows."""

from dataclasses import dataclass, field
from typing import Generic, TypeVar

from kit.screens.base import Surface
from kit.screens.live.kernel import Stopper
from kit.screens.live.outputs import CellOutputs
from kit.screens.live.play_area import PlayArea
from kit.screens.recording.printing import PrintTap

S = TypeVar("S", bound=Surface)


@dataclass(eq=False)
class Run(Generic[S]):
    """What the windows of the running code share."""

    stopper: Stopper
    area: PlayArea | None  # None for a plain cell
    surfaces: list[S] = field(default_factory=list)  # the open ones, oldest first
    newest: S | None = None  # open or not
    tap: PrintTap | None = None
    opened: int = 0
    wants_keys: bool = False
    wants_input: bool = False
    close_clicked: bool = False
    spare_place: CellOutputs | PlayArea | None = None  # where the last window to close was
