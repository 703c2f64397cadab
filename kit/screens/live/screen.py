"""The live screen: which code is running, and which windows it is using."""

import math
from types import CodeType, FrameType
from typing import Any

from ipywidgets import Layout

from kit.screens import clock
from kit.screens.base import Screen, Source, Surface, TooManyWindows, Wants
from kit.screens.clock import real_clock
from kit.screens.live.kernel import Kernel
from kit.screens.live.outputs import CellOutputs
from kit.screens.live.pacing import TICK
from kit.screens.live.play_area import PlayArea
from kit.screens.live.run import Run
from kit.screens.live.speaker import Speaker
from kit.screens.live.surface import LiveSurface
from kit.screens.live.viewer import Maker, Viewer
from kit.screens.live.widgets import SpeakerControls
from kit.screens.recording.printing import PrintTap
from kit.screens.recording.showing import Showing
from kit.screens.sounds import Sound
from kit.source.ownership import is_learners

MOST_OPEN = 10
MOST_IN_A_RUN = 100
MOST_VIEWERS = 8  # each may hold a recording
_LONGEST_WAIT = 0.1
_LONGEST_TO_APPEAR = 5


class LiveScreen(Screen):
    """Shows windows in a notebook, through any `Kernel`."""

    def __init__(self, kernel: Kernel) -> None:
        self.kernel = kernel
        self.run: Run[LiveSurface] | None = None
        self.areas: dict[PlayArea, str | None] = {}  # with the id of each one's cell
        self._shown: list[LiveSurface] = []  # the windows that have widgets
        self._viewers: list[Viewer] = []
        self._speaker: Speaker | None = None  # until the first sound
        kernel.start(self)

    # What a window asks of its screen

    def open(self, owner: Any, source: Source, title: str) -> Surface:
        run = self.run or self.begin()
        run.stopper.checkpoint()
        if len(run.surfaces) >= MOST_OPEN:
            raise TooManyWindows(f"{MOST_OPEN} windows are open, which is the limit.")
        if run.opened >= MOST_IN_A_RUN:
            raise TooManyWindows(f"This has opened {MOST_IN_A_RUN} windows, which is the limit.")
        with run.stopper.shielded():
            run.opened += 1
            self._close_unused_widgets()
            self._close_viewers(
                [each for each in self._viewers if run.area and each.area is run.area]
            )
            # JupyterLab hides a cell's outputs after the 50th, so later windows share a place.
            place = run.area or (run.opened > MOST_OPEN and run.spare_place) or CellOutputs()
            run.spare_place = None
            surface = LiveSurface(owner, source, title, self.kernel, place, self._join)
            self._join(surface)
            clock.rebind()
        return surface

    def surfaces(self) -> list[Surface]:
        return list(self.run.surfaces) if self.run else []

    def poll(self, surface: Surface, wants: Wants) -> None:
        surface.listen(wants)
        # A loop with no sleep must still let the kernel work.
        run = self._join(surface)
        self.pause(0 if any(each.frames.is_paced() for each in run.surfaces) else 0.0002)
        for each in run.surfaces:
            each.frames.polled()

    def wait(self, surface: Surface, wants: Wants, first: bool, until: float) -> None:
        surface.listen(wants)
        for each in self._join(surface).surfaces:
            each.frames.take(last=True)
        self.pause(until - real_clock(), or_message=True)

    def sleep(self, seconds: float) -> None:
        end = real_clock() + seconds
        for surface in (self.run or self.begin()).surfaces:
            if surface.source.autoflush:
                surface.frames.end_tick(seconds)
        self.serve()
        self.pause(end - real_clock())
        while (left := end - real_clock()) > 0:
            self.pause(left)

    def play(self, sound: Sound) -> None:
        run = self.run or self.begin()
        with run.stopper.shielded():
            self._speaker = self._speaker or self._new_speaker()
            if self._speaker.add(sound, real_clock(), windowless=run.newest is None):
                self.kernel.send_soon()

    def _new_speaker(self) -> Speaker:
        controls = SpeakerControls({}, Layout())
        speaker = Speaker(controls.send)

        def on_hello(message: dict[str, Any]) -> None:
            speaker.greet()
            self.kernel.send_soon()

        self.kernel.handlers[controls.model_id] = on_hello
        return speaker

    def clock(self) -> float:
        return real_clock()

    def governs(self, caller: FrameType) -> bool:
        run = self.run
        mine = run is not None and run.stopper.is_current_thread()
        return mine and is_learners(caller.f_code.co_filename)

    def pause(self, most: float = math.inf, *, or_message: bool = False) -> None:
        """Give the kernel a short turn, and then stop if asked to."""
        run = self.run or self.begin()
        self.kernel.wait(max(0, min(most, _LONGEST_WAIT)), or_message=or_message)
        run.stopper.checkpoint()
        if run.area and run.surfaces and run.area.presence.is_paused():
            self._wait_for_player(run, run.area)

    def _wait_for_player(self, run: Run[LiveSurface], area: PlayArea) -> None:
        area.state["paused"] = True
        try:
            while area.presence.is_paused():
                if area.presence.is_abandoned():
                    run.stopper.request()
                self.kernel.wait(TICK)
                run.stopper.checkpoint()
        finally:
            area.state["paused"] = False

    # Recordings

    def show(
        self, showing: Showing | Maker, *, button: str = "", area: PlayArea | None = None
    ) -> None:
        """Show a recording in the running cell, or in `area` in place of its finished windows.

        With the words of a `button`, it is opened only by a click on that.
        """
        if area:
            self._close_viewers([each for each in self._viewers if each.area is area])
            for surface in self._shown:
                if surface.place is area and surface.run is None:
                    surface.close_widgets()
        self._viewers = [*self._viewers, Viewer(self.kernel, showing, button, area)]
        self._close_viewers(self._viewers[:-MOST_VIEWERS])
        self.kernel.send_soon()

    def note_error(self, error: BaseException) -> None:
        """The running code has raised: its newest window's viewer is to open there."""
        if (run := self.run) and run.newest:
            with run.stopper.shielded():
                (run.surfaces or [run.newest])[-1].note_error(error)

    def _note_printed(self, text: str) -> None:
        for surface in self.run.surfaces if self.run else ():
            surface.history.note_printed(text)

    def _close_viewers(self, viewers: list[Viewer]) -> None:
        self._viewers = [each for each in self._viewers if each not in viewers]
        for viewer in viewers:
            viewer.close()

    # Runs

    def begin(self, area: PlayArea | None = None, game: CodeType | None = None) -> Run[LiveSurface]:
        """Note that code has started to use windows."""
        self.end()
        self.run = Run(self.kernel.new_stopper(game), area)
        clock.install(self, virtual=False)
        self.kernel.send_soon()
        return self.run

    def end(self) -> None:
        """Note that the code is over, however it ended."""
        if (run := self.run) is None:
            return
        with run.stopper.shielded():
            try:
                for surface in run.surfaces[:]:
                    if isinstance(surface.place, PlayArea):
                        surface.owner.close()
                    surface.leave_run()
            finally:
                self.run = None
                if self._speaker and run.newest:
                    self._speaker.end_game()
                    self.kernel.send_soon()
                if run.tap:
                    run.tap.remove()
                clock.uninstall(self)
                run.stopper.close()

    def _join(self, surface: Any) -> Run[LiveSurface]:
        run = self.run or self.begin()
        if surface.run is not run and not surface.closed:
            with run.stopper.shielded():
                surface.join_run(run)
                run.newest, run.tap = surface, run.tap or PrintTap(self._note_printed)
                if surface not in self._shown:
                    self._shown.append(surface)
            self.kernel.send_soon()
        return run

    def _close_unused_widgets(self) -> None:
        unused = [surface for surface in self._shown if surface.run is None]
        self._shown = [surface for surface in self._shown if surface.run]
        for surface in unused:
            surface.close_widgets()

    # The kernel's hooks

    def on_cell_queued(self) -> None:
        """A clicked game gives way to a cell, which would otherwise wait with no sign of why."""
        if (run := self.run) and run.area:
            run.stopper.request()

    def on_cell_start(self, cleared: set[str]) -> None:
        gone = [
            each
            for each in self._viewers
            if (self.areas.get(each.area) if each.area else each.cell.id) in cleared
        ]
        self._close_viewers(gone)
        for area in [area for area, cell in self.areas.items() if cell in cleared]:
            del self.areas[area]
            area.close()

    def on_cell_end(self, error: BaseException | None = None) -> None:
        if self.run and self.run.area is None:
            if isinstance(error, Exception):
                self.note_error(error)
            self.end()

    def before_blocking(self) -> None:
        surfaces = self.run.surfaces[:] if self.run else []
        for surface in surfaces:
            if surface.source.autoflush:
                surface.record()
        give_up = real_clock() + _LONGEST_TO_APPEAR
        while real_clock() < give_up and not all(each.is_up_to_date() for each in surfaces):
            self.pause(TICK)

    def send_due(self) -> float:
        again = math.inf
        if self._speaker:
            self._speaker.send_due(real_clock())
        if run := self.run:
            again = real_clock() + TICK
            if run.area:
                run.area.send_due()
        senders: list[LiveSurface | Viewer] = [*self._shown, *self._viewers]
        for surface in senders:
            try:
                again = min(again, surface.send_due())
            except Exception as error:  # the sender serves every later game too
                surface.report(error)
        return again
