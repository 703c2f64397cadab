"""Where `play` puts a game: a start screen, the game's windows, and what it prints."""

from __future__ import annotations

import builtins
import io
from collections.abc import Callable
from contextlib import ExitStack, redirect_stderr, redirect_stdout
from typing import Any

from ipywidgets import Box, Layout

from kit.screens.clock import real_clock
from kit.screens.frame import Frame
from kit.screens.live.screen import LiveScreen
from kit.screens.live.widgets import Controls, Outputs, dispose

KEPT_CHARACTERS = 10_000

# Runs a game to its end. Gives "finished", "stopped", "unstarted" or "failed", and what to say.
Game = Callable[[], tuple[str, str]]


class _Tail(io.TextIOBase):
    """The end of what has been printed: a loop that prints every tick must not flood the page."""

    encoding = "utf-8"

    def __init__(self) -> None:
        self._text = ""
        self._cut = False

    def write(self, text: str) -> int:
        self._text += text
        if len(self._text) > 2 * KEPT_CHARACTERS:
            self._text, self._cut = self._text[-KEPT_CHARACTERS:], True
        return len(text)

    def shown(self) -> str:
        text = "(earlier lines are left out)\n" * self._cut + self._text
        return text.encode("utf-8", "replace").decode("utf-8")


class Stage:
    """Shows itself in the running cell. A click on Play runs `game` on the kernel's main thread."""

    def __init__(self, screen: LiveScreen, title: str, game: Game) -> None:
        self.game = game
        self.dismissed = False  # whether a window's close button was used
        self._screen = screen
        self._cell = screen.bridge.request()
        self.cell_id = self._cell.get("metadata", {}).get("cellId")
        self._printed = _Tail()
        self._printed_at = 0.0
        self._answer: str | None = None
        self._state = {
            "title": title,
            "status": "ready",
            "printed": "",
            "said": "",
            "asking": False,
        }
        self._layout = Layout()
        self._controls = Controls(state=dict(self._state), layout=self._layout)
        classes = ["kit-stage", "kit-live"]
        self._box = Box([self._controls], layout=self._layout, _dom_classes=classes)
        self._outputs = Outputs()
        self._outputs.show(self._box)
        screen.bridge.handlers[self._controls.model_id] = self._on_message
        screen.stages.append(self)

    def arrange(self) -> None:
        """Show the windows that belong here now."""
        views = [each.view.box for each in self._screen.shown_on(self) if each.view]
        if self._box.comm:
            self._box.children = [*views, self._controls]

    def keep(self, frame: Frame, title: str) -> None:
        """Keep a game's last picture, for the saved notebook and for the start screen."""
        self._controls.poster = self._outputs.keep(frame, title)

    def close(self) -> None:
        """Free the widgets: the cell has been run again or deleted."""
        dispose([self._box, self._controls, self._layout], self._screen.bridge)

    def tend(self) -> None:
        """Show what has been printed, ten times a second at most. For the sender's thread."""
        if real_clock() - self._printed_at > 0.1:
            self._printed_at = real_clock()
            self._show()

    def _show(self, **changes: Any) -> None:
        self._state.update(changes, printed=self._printed.shown())
        if self._state != self._controls.state:
            self._controls.state = dict(self._state)

    def _on_message(self, message: dict[str, Any]) -> None:
        run = self._screen.run
        match message:
            case {"play": _} if self._state["status"] not in ("waiting", "running"):
                if run and run.stage:
                    run.stop()
                self._show(status="waiting", said="")
                self._screen.bridge.run_on_main_thread(self._perform, self._cell)
            case {"stop": _} | {"gone": _} if run and run.stage is self:
                run.stop()
            case {"stop": _} if self._state["status"] == "waiting":
                self._show(status="ready")
            case {"answer": answer}:
                self._answer = str(answer)
                self._screen.ring()

    def _perform(self) -> None:
        if self._state["status"] != "waiting" or self._box.comm is None:
            return
        self._printed, self.dismissed = _Tail(), False
        status, said = "stopped", ""
        self._screen.begin(self)
        try:
            self._show(status="running")
            with ExitStack() as stack:
                stack.enter_context(redirect_stdout(self._printed))
                stack.enter_context(redirect_stderr(self._printed))
                # Outside a cell the kernel's own input() has no box to show.
                stack.callback(setattr, builtins, "input", builtins.input)
                builtins.input = self._input
                status, said = self.game()
        except KeyboardInterrupt:
            pass  # a second one, while the game was reporting the first
        finally:
            self._screen.end()
            if self.dismissed and "closed window" in said:
                status, said = "stopped", ""
            self._show(status=status, said=said, asking=False)

    def _input(self, prompt: object = "", /) -> str:
        self._answer = None
        self._printed.write(str(prompt))
        self._state["asking"] = True
        while self._answer is None:
            self._screen.pause()
        self._state["asking"] = False
        self._printed.write(f"{self._answer}\n")
        return self._answer
