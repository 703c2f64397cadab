"""All that the live screen asks of a kernel. Nothing here needs threads, signals or sockets."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from types import CodeType
from typing import Any, NamedTuple, Protocol

GRACE = 0.3  # seconds for the program to notice Stop by itself, before it is interrupted

Handler = Callable[[dict[str, Any]], None]


class Unsupported(RuntimeError):
    """The kit's widgets cannot be heard on this kernel."""


class Stopped(KeyboardInterrupt):
    """Stop was pressed, or the kernel was interrupted."""

    def _render_traceback_(self) -> list[str]:
        return ["Stopped."]


class Cell(NamedTuple):
    """`run_later(work)` calls `work` once the kernel is free, with its output in this cell."""

    id: str | None
    run_later: Callable[[Callable[[], None]], None]


class Stopper(Protocol):
    """Raises `Stopped` in the code that made it, on request or on the kernel's own interrupt."""

    def request(self) -> None:
        """Stop the code: at a checkpoint if it comes to one soon, and otherwise wherever it is."""

    def checkpoint(self) -> None:
        """Raise here if a stop has been requested."""

    def shielded(self) -> AbstractContextManager[object]:
        """Put off a stop, so that widgets and messages are never left half made."""

    def is_current_thread(self) -> bool:
        """Whether the caller is the code that this stops."""

    def close(self) -> None:
        """The code is over: raise nothing from here on."""


class Hooks(Protocol):
    """What a kernel calls."""

    def on_cell_queued(self) -> None:
        """The page needs the kernel for a cell."""

    def on_cell_start(self, cleared: set[str]) -> None:
        """The cells with these ids have lost their outputs, by being run again or deleted."""

    def on_cell_end(self, error: BaseException | None = None) -> None:
        """A cell is over, or the callback of some other widget. `error` is what a cell raised."""

    def before_blocking(self) -> None:
        """For a kernel with no threads: show the running code's windows as they now are."""

    def send_due(self) -> float:
        """Send frames, where no stop can cut one short. Gives the time to call again by."""


class Kernel(Protocol):
    """With threads, it calls handlers and `send_due` on them. Without, it does so in `wait`."""

    handlers: dict[str, Handler]  # for custom messages, by widget id, even while code is running

    def start(self, hooks: Hooks) -> None:
        """Begin to call the hooks."""

    def current_cell(self) -> Cell:
        """The cell that is running."""

    def wait(self, seconds: float, *, or_message: bool = False) -> None:
        """Let messages in and frames out. `or_message` ends the wait when a handler has run."""

    def send_soon(self) -> None:
        """Call `send_due` without waiting for the time that it gave."""

    def in_background(self, work: Callable[[], None]) -> None:
        """Do slow work for a handler."""

    def new_lock(self) -> AbstractContextManager[object]:
        """A re-entrant lock, for what the running code shares with `send_due`."""

    def new_stopper(self, game: CodeType | None) -> Stopper:
        """For the caller. It interrupts only the learner's code, `game`, and what they call."""

    def keep_queued_cells(self) -> None:
        """Let the cells that are waiting run, although the running one is about to be stopped."""
