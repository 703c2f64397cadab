"""Runs a game when its Play button is clicked, long after its cell has ended."""

import builtins
from collections.abc import Callable
from contextlib import ExitStack, redirect_stderr, redirect_stdout
from typing import Any

from kit.screens.live.audience import Pages
from kit.screens.live.play_area import PlayArea
from kit.screens.live.screen import LiveScreen

# Runs a game to its end. Gives "finished", "stopped", "unstarted" or "failed", and what to say.
Game = Callable[[], tuple[str, str]]


class ClickedGame:
    """Shows a play area in the running cell, and obeys its buttons."""

    def __init__(self, screen: LiveScreen, title: str, game: Game) -> None:
        self._screen, self._game = screen, game
        self._cell = screen.kernel.current_cell()
        self._answer: str | None = None
        self._pages = Pages()
        self._area = PlayArea(screen.kernel, title, self._on_message)
        screen.areas[self._area] = self._cell.id

    def _on_message(self, message: dict[str, Any]) -> None:
        run, area = self._screen.run, self._area
        if self._pages.is_last_to_go(message):
            message = {"stop": True}
        match message:
            case {"here": _}:
                area.presence.hear()
            case {"play": _} if area.state["status"] not in ("waiting", "running"):
                self._screen.on_cell_queued()
                area.update(status="waiting", said="")
                self._cell.run_later(self._run)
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
                status, said = self._game()
        except KeyboardInterrupt:
            pass  # a second one, while the game was reporting the first
        finally:
            self._screen.end()
            if run.close_clicked and "closed window" in said:
                status, said = "stopped", ""
            area.update(status=status, said=said, asking=False)

    def _input(self, prompt: object = "", /) -> str:
        self._answer = None
        self._area.printed.write(str(prompt))
        self._area.state["asking"] = True
        while self._answer is None:
            self._screen.pause(or_message=True)
        self._area.state["asking"] = False
        self._area.printed.write(f"{self._answer}\n")
        return self._answer
