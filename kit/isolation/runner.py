"""The interface through which checks, games, grading and the tournament run a learner's code."""

from __future__ import annotations

from collections.abc import Callable
from types import FrameType
from typing import IO, Any, NamedTuple, Protocol, Self

Message = dict[str, Any]  # Only what JSON can hold, since a reply may come from hostile code.
Send = Callable[[Message], None]
Stack = list[tuple[FrameType, int]]

# What every child finds in its environment.
ENVIRONMENT = {
    "KIT_SCREEN": "headless",
    "KIT_WORKER": "1",
    "MPLBACKEND": "Agg",
    "PYTHONHASHSEED": "0",
    # Idle BLAS threads spin, and their CPU time would be charged to the learner.
    "OMP_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
    "MKL_NUM_THREADS": "1",
}


class CannotStart(Exception):
    """No second Python could be started. The message is what it said."""


class TimedOut(Exception):
    """A call was stopped at `stack`. If it `waited`, real time ran out before CPU time did."""

    def __init__(self, stack: Stack, waited: bool) -> None:
        super().__init__("time is up")
        self.stack, self.waited = stack, waited


class Workspace(NamedTuple):
    """Where the learner's files and modules are, and where scratch folders may go."""

    folder: str
    import_path: list[str]
    scratch: str | None = None


class Child(Protocol):
    """A second Python, which can be ended without harming this one."""

    @property
    def is_running(self) -> bool: ...

    def send(self, message: Message) -> None:
        """If it has died, the next `receive` says so."""

    def receive(self, seconds: float) -> Message | None:
        """The next message, or None if it has died. Raises TimeoutError, or CannotStart."""

    def stop(self) -> None: ...


class TimeLimit(Protocol):
    """Within its `with` block, limits each call that is made through it."""

    def __enter__(self) -> Self: ...

    def __exit__(self, *error: object) -> None: ...

    def call(self, function: Callable[..., Any], *args: Any) -> Any:
        """`function(*args)`, or TimedOut, even if the function swallows the interrupt."""


class Runner(Protocol):
    """All that differs between the places where the kit can run."""

    def workspace(self) -> Workspace: ...

    def start(self, module: str) -> Child:
        """A child that gives each message to the module's `serve(message, send)`."""

    def time_limit(
        self,
        seconds: float,
        real_seconds: float,
        give_up: Callable[[TimedOut], object] | None = None,
        crash_log: IO[bytes] | None = None,
    ) -> TimeLimit:
        """A limit on CPU time in this Python, and a longer one for code that only waits.

        Only a child gives the last two. `give_up` is called if the code will not stop, and the
        child ends itself, with its stacks in `crash_log`, if one call into C blocks even that.
        """
