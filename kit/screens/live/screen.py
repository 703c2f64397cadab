"""The live screen: which windows are awake, and the one thread that sends their frames."""

from __future__ import annotations

import contextlib
import functools
import math
import queue
import threading
from types import FrameType
from typing import TYPE_CHECKING, Any

from kit import mode
from kit.screens import clock
from kit.screens.base import Screen, Source, Surface, TooManyWindows, Wants
from kit.screens.clock import real_clock, real_sleep
from kit.screens.live.bridge import Bridge, Unsupported
from kit.screens.live.pacing import TICK
from kit.screens.live.run import Run
from kit.screens.live.surface import LiveSurface
from kit.screens.live.widgets import Outputs
from kit.source.ownership import is_learners

if TYPE_CHECKING:
    from kit.screens.live.stage import Stage

MOST_OPEN = 10
MOST_IN_A_RUN = 100
_PUMP_SECONDS = 0.01


class LiveScreen(Screen):
    """Frames are sent from a thread of their own, where no interrupt can cut one short."""

    def __init__(self, shell: Any) -> None:
        self.bridge = Bridge(shell.kernel, self._make_way)
        self.run: Run | None = None
        self.stages: list[Stage] = []
        self._shown: list[LiveSurface] = []
        self._spare_outputs: Outputs | None = None
        # SimpleQueues, because an interrupt can leave a threading.Event locked for good.
        self._work: queue.SimpleQueue[None] = queue.SimpleQueue()
        self._bell: queue.SimpleQueue[None] = queue.SimpleQueue()
        if self.bridge.request().get("msg_type") == "execute_request":
            self.bridge.set_busy(self.bridge.request())
        shell.events.register("pre_run_cell", self._before_cell)
        shell.events.register("post_run_cell", self._after_cell)
        shell.events.register("post_execute", self._after_callback)
        threading.Thread(target=self._send_forever, name="kit-frames", daemon=True).start()

    # What a window asks of its screen

    def open(self, owner: Any, source: Source, title: str) -> Surface:
        run = self.run or self.begin()
        run.checkpoint()
        if len(run.surfaces) >= MOST_OPEN:
            raise TooManyWindows(f"{MOST_OPEN} windows are open, which is the limit.")
        if run.opened >= MOST_IN_A_RUN:
            raise TooManyWindows(f"This has opened {MOST_IN_A_RUN} windows, which is the limit.")
        with run.shielded():
            run.opened += 1
            self.retire_resting()
            outputs = None
            if run.stage is None:
                # JupyterLab hides a cell's outputs after the 50th, so later windows share a place.
                outputs = (run.opened > MOST_OPEN and self._spare_outputs) or Outputs()
                self._spare_outputs = None
            surface = LiveSurface(self, owner, source, title, outputs)
            surface.stage = run.stage
            self.join(surface)
            clock.rebind()
        return surface

    def surfaces(self) -> list[Surface]:
        return list(self.run.surfaces) if self.run else []

    def poll(self, surface: Surface, wants: Wants) -> None:
        surface.listen(wants)
        run = self._hear()
        for each in run.surfaces:
            each.shutter.polled()
        if not any(each.shutter.is_paced() for each in run.surfaces):
            real_sleep(0.0002)  # a loop with no sleep must still let the other threads work

    def wait(self, surface: Surface, wants: Wants, first: bool, until: float) -> None:
        surface.listen(wants)
        for each in self.join(surface).surfaces:
            each.shutter.take()
        self.pause(until - real_clock())

    def sleep(self, seconds: float) -> None:
        end = real_clock() + seconds
        run = self.run or self.begin()
        for surface in run.surfaces:
            if surface.source.autoflush:
                surface.shutter.rest(seconds)
        self.serve()
        run.checkpoint()
        while (left := end - real_clock()) > 0:
            real_sleep(min(left, 0.1))
            run.checkpoint()

    def clock(self) -> float:
        return real_clock()

    def governs(self, caller: FrameType) -> bool:
        run = self.run
        mine = run is not None and run.thread == threading.get_ident()
        return mine and is_learners(caller.f_code.co_filename)

    def pause(self, most: float = math.inf) -> None:
        """Wait until something arrives from the page, or for a short while."""
        self._hear()
        with contextlib.suppress(queue.Empty):
            self._bell.get(timeout=max(0, min(most, 0.1)))

    def ring(self) -> None:
        """End a `pause`."""
        if self._bell.empty():
            self._bell.put(None)

    def _hear(self) -> Run:
        run = self.run or self.begin()
        if self.bridge.needs_pumping:
            with run.shielded():  # half a message read would be a lost cell
                self.bridge.pump()
        run.checkpoint()
        return run

    # Runs

    def begin(self, stage: Stage | None = None) -> Run:
        """Note that code has started to use windows."""
        self.end()
        self.run = Run(stage)
        clock.install(self, virtual=False)
        self.wake_sender()
        return self.run

    def end(self) -> None:
        """Note that the code is over, however it ended."""
        if (run := self.run) is None:
            return
        run.wind_down()
        try:
            for surface in run.surfaces[:]:
                if surface.stage:
                    surface.owner.close()
                surface.rest()
        finally:
            self.run = self._spare_outputs = None
            clock.uninstall(self)
            run.release()

    def join(self, surface: Any) -> Run:
        """Wake a window for the running code, if it is not awake."""
        run = self.run or self.begin()
        if surface.run is not run and not surface.closed:
            with run.shielded():
                surface.wake(run)
                run.surfaces.append(surface)
                if surface not in self._shown:
                    self._shown.append(surface)
                if surface.stage:
                    surface.stage.arrange()
            self.wake_sender()
        return run

    def leave(self, surface: LiveSurface) -> None:
        """Note that a window has closed."""
        if run := surface.run:
            with run.shielded():
                run.surfaces.remove(surface)
                surface.rest()
                self._spare_outputs = surface.outputs
                if run.stage:
                    run.stage.dismissed |= surface.dismissed
        self.wake_sender()

    def retire_resting(self) -> None:
        """Free the widgets of every window that no code is using."""
        resting = [surface for surface in self._shown if surface.run is None]
        self._shown = [surface for surface in self._shown if surface.run]
        for stage in self.stages:
            stage.arrange()
        for surface in resting:
            surface.retire()

    def shown_on(self, stage: Stage) -> list[LiveSurface]:
        """The windows that stand on a stage."""
        return [each for each in self._shown if each.stage is stage]

    def _before_cell(self, info: object = None) -> None:
        request = self.bridge.request()
        self.bridge.set_busy(request)
        metadata = request.get("metadata", {})
        cleared = {metadata.get("cellId"), *metadata.get("deletedCells", ())} - {None}
        for stage in [stage for stage in self.stages if stage.cell_id in cleared]:
            self.stages.remove(stage)
            stage.close()

    def _after_cell(self, result: object = None) -> None:
        try:
            if self.run and self.run.stage is None:
                self.end()
        finally:
            self.bridge.set_busy(None)

    def _after_callback(self) -> None:
        """End a run that another widget's callback began. This also fires during running cells."""
        if self.run and self.run.thread == threading.get_ident() and not self.bridge.is_busy():
            self.end()

    def _make_way(self) -> None:
        """A clicked game gives way to a cell, which would otherwise wait with no sign of why."""
        if (run := self.run) and run.stage:
            run.stop()

    # The sender

    def wake_sender(self) -> None:
        """Have the sender look at every window now."""
        if self._work.empty():
            self._work.put(None)

    def _send_forever(self) -> None:
        while True:
            delay = self._tend() - real_clock()
            with contextlib.suppress(queue.Empty):
                self._work.get(timeout=None if delay == math.inf else max(0, delay))

    def _tend(self) -> float:
        again = math.inf
        if run := self.run:
            again = real_clock() + (_PUMP_SECONDS if self.bridge.needs_pumping else TICK)
            self.bridge.pump()
            run.insist()
            if run.stage:
                run.stage.tend()
        for surface in self._shown[:]:
            try:
                again = min(again, surface.tend())
            except Exception as error:  # this thread serves every later game too
                surface.report(error)
        return again


@functools.cache
def live_screen() -> LiveScreen | None:
    """This kernel's live screen, or None, after saying why, if it cannot have one."""
    try:
        return LiveScreen(mode.shell())
    except Unsupported as error:
        print(
            f"Games cannot hear the keyboard on this kernel ({error}), so they will run unseen.\n"
            'Try: %pip install "ipykernel>=6.29,<7.5", and then restart the kernel.'
        )
        return None
