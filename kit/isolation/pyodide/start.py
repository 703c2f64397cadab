"""What importing the kit does in a browser."""

import asyncio
import contextlib

from kit import mode, storage
from kit.isolation.pyodide import packages
from kit.isolation.pyodide.interrupt_button import interrupt_button
from kit.isolation.pyodide.paced_output import pace_output
from kit.isolation.runner import CannotStart

_QUIET_SECONDS = 3.0  # A game that the cell has just shown gets its downloads in first.


def prepare(worker: str) -> None:
    """`worker` is the module of the child that a notebook will soon want."""
    packages.load_on_import()
    if mode.in_kernel():
        mode.shell().events.register("pre_run_cell", storage.forget_drive)
        interrupt_button()
        pace_output()
        _warm_when_quiet(worker)


def _warm_when_quiet(module: str) -> None:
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
