"""Has cells and clicked games run one at a time. This uses the insides of JupyterLite's kernel.

That kernel takes itself to be idle during a clicked game, and would start a cell in the middle of
one. It awaits its transforms before each cell, so one of those waits for the game to end.
"""

import asyncio
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import js

from kit.screens.live.kernel import Hooks, Unsupported

Message = dict[str, Any]
_ASK_AGAIN_SECONDS = 0.1  # another game may have been waiting to start


class Turns:
    """Each cell, and each piece of work for a button, is one asyncio task."""

    def __init__(self, kernel: Any) -> None:
        try:
            self._transforms = kernel.lite_transform_manager.cleanup_transforms
            self.request: Message = kernel.get_parent()  # of the cell that is running
        except AttributeError as error:
            raise Unsupported(str(error)) from None
        self._kernel = kernel
        self._running: asyncio.Task[Any] | None = None
        self._waiting: set[asyncio.Task[None]] = set()
        # The kernel sends output to its "parent": the last message that it got, whatever that was.
        self._lent: Message | None = None
        self._displaced: Message = self.request

    def start(self, hooks: Hooks, on_cell: Callable[[], None]) -> None:
        """Call `on_cell` for the running cell, and before each later one."""
        self._hooks, self._on_cell = hooks, on_cell
        self._transforms.append(self._before_cell)
        self._begin_cell()

    def is_busy(self) -> bool:
        """Whether a cell or a game is under way."""
        return self._running is not None and not self._running.done()

    def end_if_free(self, task: object = None) -> None:
        """End a run that IPython will not: a widget's callback began it, or a cell with `await`."""
        if not self.is_busy():
            self._hooks.on_cell_end()

    def run_later(self, work: Callable[[], None], cell: Message) -> None:
        """Call `work` when the kernel is free, as if it were more of the request `cell`."""
        task = asyncio.ensure_future(self._run(work, cell))
        self._waiting.add(task)
        task.add_done_callback(self._waiting.discard)

    @contextmanager
    def suspended(self) -> Iterator[None]:
        """The running code is letting messages in, and one of them may be a cell."""
        self._give_parent_back()
        try:
            yield
        finally:
            self._lend_parent()

    async def _before_cell(self, lines: list[str]) -> list[str]:
        await self._until_free(self._hooks.on_cell_queued)
        self._begin_cell()
        metadata = self.request.get("metadata", {})
        cleared = {metadata.get("cellId"), *metadata.get("deletedCells", ())} - {None}
        self._hooks.on_cell_start(cleared)
        return lines

    def _begin_cell(self) -> None:
        self._running, self.request = asyncio.current_task(), self._kernel.get_parent()
        if self._running:
            self._running.add_done_callback(self.end_if_free)
        self._on_cell()

    async def _run(self, work: Callable[[], None], cell: Message) -> None:
        await self._until_free(lambda: None)
        self._running, self.request = asyncio.current_task(), cell
        self._lent = {"header": cell["header"]}
        self._lend_parent()
        try:
            work()
        except BaseException:  # asyncio would let a KeyboardInterrupt out, into the kernel
            js.console.error(traceback.format_exc())
        finally:
            self._give_parent_back()
            self._lent = None

    async def _until_free(self, ask: Callable[[], None]) -> None:
        while self._running and self.is_busy():
            ask()
            await asyncio.wait([self._running], timeout=_ASK_AGAIN_SECONDS)

    def _lend_parent(self) -> None:
        if self._lent and self._kernel.get_parent() is not self._lent:
            self._displaced, self._kernel._parent_header = self._kernel.get_parent(), self._lent

    def _give_parent_back(self) -> None:
        if self._kernel.get_parent() is self._lent:
            self._kernel._parent_header = self._displaced
