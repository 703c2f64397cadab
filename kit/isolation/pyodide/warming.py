"""Starts a child in the first quiet moment of a notebook, so that it is ready when wanted."""

import asyncio
import contextlib

from kit import mode
from kit.isolation.runner import CannotStart

_QUIET_SECONDS = 3.0  # A game that the cell has just shown gets its downloads in first.


def warm_after_a_cell(module: str) -> None:
    """Does nothing outside a notebook."""
    if not mode.in_kernel():
        return
    events = mode.shell().events
    timers: list[asyncio.TimerHandle] = []

    def put_off(cell: object) -> None:
        while timers:
            timers.pop().cancel()

    def count_down(result: object) -> None:
        put_off(result)
        timers.append(asyncio.get_event_loop().call_later(_QUIET_SECONDS, start))

    def start() -> None:
        from kit.isolation.pyodide.workers import warm

        events.unregister("pre_run_cell", put_off)
        events.unregister("post_run_cell", count_down)
        with contextlib.suppress(CannotStart):  # The first check will say so.
            warm(module)

    events.register("pre_run_cell", put_off)
    events.register("post_run_cell", count_down)
