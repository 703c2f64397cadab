"""The score, the title, the end screen and the question before leaving, which the games share."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence

from kit.games.late_input import Lull
from kit.games.layer import Layer
from kit.games.loop import Ticker
from kit.games.menus import GOLD, INK, PAPER, menu
from kit.graphics import GraphWin

_FLASH_FRAMES = 15


class Score:
    """A large number that turns gold for a moment when it changes. Show it every frame."""

    def __init__(
        self, layer: Layer, x: float, y: float, size: float, align: str = "center"
    ) -> None:
        self._caption = layer.text(x, y, "", size, align=align, shadow=True)
        self._value: object = None
        self._flash = 0

    def show(self, value: object) -> None:
        """Show a value, or nothing for ""."""
        changed = self._value is not None and value != self._value
        self._value, self._flash = value, _FLASH_FRAMES if changed else max(0, self._flash - 1)
        self._caption.say(value, GOLD if self._flash else INK)


def title(layer: Layer, y: float, name: str, tagline: str = "", size: float = 64) -> None:
    """A game's name, with a line under it."""
    x = layer.win.width / 2
    layer.text(x, y, name, size, GOLD, shadow=True)
    layer.text(x, y + size / 2 + 20, tagline, 17, shadow=True)


def end_screen(
    win: GraphWin,
    heading: str,
    lines: Sequence[str],
    choices: Sequence[str] = ("Play again", "Menu", "Quit"),
    *,
    escape: str = "Menu",
    each_frame: Callable[[], object] | None = None,
    game_keys: Collection[str] = (),
) -> str:
    """Darken the game, say how it ended, and give the choice made. "Quit" leaves it showing.

    Until the player stops pressing and clicking, only Enter counts, unless it is in `game_keys`.
    """
    Ticker().wait()  # the end itself is a frame of the rewind
    layer, x = Layer(win), win.width / 2
    top = win.height / 2 - 94 - 16 * len(lines)
    layer.dim(0.5)
    layer.text(x, top, heading, min(54, 1.3 * win.width / len(heading)), GOLD, shadow=True)
    for number, line in enumerate(lines):
        layer.text(x, top + 65 + 34 * number, line, 20 if number else 30, shadow=True)
    width, y = min(130, win.width / len(choices) - 10), top + 100 + 34 * len(lines)
    choice = menu(
        win,
        choices,
        x,
        y,
        width=width,
        across=True,
        escape=escape,
        each_frame=each_frame,
        lull=Lull(game_keys),
    )
    if choice != "Quit":
        layer.clear()
    return choice


def confirm_leaving(win: GraphWin, note: str = "") -> bool:
    """Pause a game, and ask whether to leave it. `note` is a short line on what that would cost."""
    x, y, reach = win.width / 2, win.height / 2, min(180, win.width / 2 - 6)
    with Layer(win) as layer:
        layer.dim()
        layer.box(x - reach, y - 78, x + reach, y + 78, PAPER, 14, outline="#6c7cb8", width=2)
        layer.text(x, y - (44 if note else 30), "Leave this game?", 24, GOLD)
        layer.text(x, y - 10, note, 15, bold=False)
        choices, width = ("Keep playing", "Leave"), min(150, reach - 10)
        return menu(win, choices, x, y + 38, width=width, across=True, escape=choices[0]) == "Leave"
