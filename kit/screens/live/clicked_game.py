"""Runs a game when its Play button is clicked, long after its cell has ended."""

import builtins
from collections.abc import Callable
from contextlib import ExitStack, redirect_stderr, redirect_stdout
from typing import Any

from kit.screens.live.audience import Pages
from kit.screens.live.play_area import PlayArea
from kit.screens.live.screen import LiveScreen
from kit.screens.replay import replaying
from kit.screens.replay.runs import Outcome, TapedRun

MOST_TAPES = 3
_BUSY = ("waiting", "running", "replaying")

# Is given a function for a game's `main` and arguments as they now are, and runs them.
Runner = Callable[[Callable[[], list[Any]]], None]
# Runs a game to its end. Gives "finished", "stopped", "unstarted" or "failed", and what to say.
Game = Callable[[Runner], tuple[str, str]]

# The latest run of each game, oldest first. It is kept by the game's cell and title, and not with
# its play area, because a learner often edits that very cell and runs it again.
_runs: dict[tuple[str | None, str, int], TapedRun] = {}


class ClickedGame:
    """Shows a play area in the running cell, and obeys its buttons."""

    def __init__(self, screen: LiveScreen, title: str, game: Game) -> None:
        self._screen, self._game = screen, game
        self._cell = screen.kernel.current_cell()
        self._answer: str | None = None
        self._pages = Pages()
        beside = [area for area, cell in screen.areas.items() if cell == self._cell.id]
        self._name = (self._cell.id, title, sum(area.state["title"] == title for area in beside))
        self._area = PlayArea(screen.kernel, title, self._on_message, self._name in _runs)
        screen.areas[self._area] = self._cell.id

    def _on_message(self, message: dict[str, Any]) -> None:
        run, area = self._screen.run, self._area
        if self._pages.is_last_to_go(message):
            message = {"stop": True}
        match message:
            case {"here": _}:
                area.presence.hear()
            case {"play": _} | {"replay": _} if area.state["status"] not in _BUSY:
                self._screen.on_cell_queued()
                area.update(status="waiting", said="")
                self._cell.run_later(self._run if "play" in message else self._replay)
            case {"stop": _} if run and run.area is area:
                run.stopper.request()
            case {"stop": _} if area.state["status"] == "waiting":
                area.update(status="ready")
            case {"answer": answer}:
                self._answer = str(answer)

    def _run(self) -> None:
        area = self._area
        if area.state["status"] != "waiting" or area not in self._screen.areas:
            return
        area.printed.clear()
        area.presence.reset()
        status, said = "stopped", ""
        run = self._screen.begin(area, self._game.__code__)
        try:
            area.update(status="running")
            with ExitStack() as stack:
                stack.enter_context(redirect_stdout(area.printed))
                stack.enter_context(redirect_stderr(area.printed))
                # Outside a cell the kernel's own input() has no box to show.
                stack.callback(setattr, builtins, "input", builtins.input)
                builtins.input = self._input
                status, said = self._game(self._play_and_tape)
        except KeyboardInterrupt:
            pass  # a second one, while the game was reporting the first
        finally:
            self._screen.end()
            if run.close_clicked and "closed window" in said:
                status, said = "stopped", ""
            area.update(status=status, said=said, asking=False, taped=self._name in _runs)

    def _play_and_tape(self, values_now: Callable[[], list[Any]]) -> None:
        taped = TapedRun(self._screen, values_now())
        _runs.pop(self._name, None)
        _runs[self._name] = taped
        for name in list(_runs)[:-MOST_TAPES]:
            del _runs[name]
        taped.play()

    def _replay(self) -> None:
        area, outcomes = self._area, list[Outcome]()
        if area.state["status"] != "waiting" or area not in self._screen.areas:
            return
        if (taped := _runs.get(self._name)) is None:
            said = (
                f"Only the last {MOST_TAPES} games that you played are kept. Play this one again."
            )
            return area.update(status="replayed", said=said, taped=False)
        area.printed.clear()
        status, said = "stopped", ""
        self._screen.begin(area, replaying.call.__code__)
        try:
            area.update(status="replaying")
            with redirect_stdout(area.printed):
                status, said = self._game(lambda now: outcomes.append(taped.replay(now)))
        finally:
            self._screen.end()
            for verdict, showing, advice in outcomes:
                status, said = "replayed", advice if showing else f"{verdict.words}\n{advice}"
                if showing:
                    self._screen.show(showing, area=area)
            area.update(status=status, said=said.strip())

    def _input(self, prompt: object = "", /) -> str:
        self._answer = None
        for surface in self._screen.surfaces():
            if surface.source.autoflush:
                surface.record()  # the tape has taken this frame, so the sender sees no change
        self._area.printed.write(str(prompt))
        self._area.state["asking"] = True
        while self._answer is None:
            self._screen.pause(or_message=True)
        self._area.state["asking"] = False
        self._area.printed.write(f"{self._answer}\n")
        return self._answer
