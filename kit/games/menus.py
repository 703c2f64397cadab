"""Buttons and menus, for the mouse, the keyboard and a finger."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import Any, Generic, TypeVar

from kit.games.late_input import ENTER, Lull, fresh_click, spend
from kit.games.layer import Layer
from kit.games.loop import Ticker
from kit.graphics import GraphWin, Point

Value = TypeVar("Value")
INK, PAPER, GOLD, DARK_INK = "#ffffff", "#26335c", "#ffcf3f", "#2b2100"
CONFIRM = (*ENTER, "space")


class Button:
    """A labelled box centred on (x, y)."""

    def __init__(
        self, layer: Layer, x: float, y: float, label: str, width: float = 120, height: float = 36
    ) -> None:
        self.x, self.y, self.width, self.height = x, y, width, height
        self.size = min(19, round(height * 0.52))
        corners = (x - width / 2, y - height / 2, x + width / 2, y + height / 2)
        self._box = layer.box(*corners, PAPER, 8, outline="#6c7cb8", width=2)
        self.caption = layer.text(x, y, label, self.size, INK, room=width - 10)
        self._lit = False

    def contains(self, point: Point | None) -> bool:
        """Whether a click, if there was one, is on the button."""
        return bool(
            point
            and abs(point.x - self.x) <= self.width / 2
            and abs(point.y - self.y) <= self.height / 2
        )

    def light(self, lit: bool) -> None:
        """Show whether this is the button that Enter would press."""
        if lit != self._lit:
            self._lit = lit
            self._box.setFill(GOLD if lit else PAPER)
            self._box.setOutline(INK if lit else "#6c7cb8")
            self.caption.texts[0].setTextColor(DARK_INK if lit else INK)


class Choice(Generic[Value]):
    """A menu row that steps through options: values, or a mapping from labels to values."""

    def __init__(
        self, label: str, options: Mapping[str, Value] | Iterable[Value], value: Value
    ) -> None:
        self.label = label
        named = options if isinstance(options, Mapping) else {str(each): each for each in options}
        self._options: list[tuple[str, Value]] = list(named.items())
        self._index = [each for _, each in self._options].index(value)

    @property
    def value(self) -> Value:
        """The option that is showing."""
        return self._options[self._index][1]

    def __str__(self) -> str:
        return f"{self.label}: {self._options[self._index][0]}"

    def step(self, by: int) -> None:
        """Go to the next option or, with -1, the one before."""
        self._index = (self._index + by) % len(self._options)


def switch(label: str, on: bool = False) -> Choice[bool]:
    """A row that is Off or On."""
    return Choice(label, {"Off": False, "On": True}, on)


def menu(
    win: GraphWin,
    items: Sequence[str | Choice[Any]],
    x: float,
    y: float,
    *,
    width: float = 250,
    height: float = 38,
    across: bool = False,
    selected: int = 0,
    escape: str | None = None,
    each_frame: Callable[[], object] | None = None,
    lull: Lull | None = None,
    repeatable: Collection[str] = (),
) -> str:
    """Show `items` until one of the plain labels is chosen, and give that label.

    They go in a column that starts at (x, y) or, with `across`, in a row centred there. Esc gives
    `escape`. `each_frame` keeps whatever is behind the menu moving. In a `lull`, no button is lit.
    A double click counts twice only on a Choice, or on a label that is `repeatable`.
    """
    with Layer(win) as layer:
        buttons = []
        for number, item in enumerate(items):
            place = (x, y + number * (height + 8))
            if across:
                place = (x + (number - (len(items) - 1) / 2) * (width + 8), y)
            buttons.append(Button(layer, *place, str(item), width, height))
            if isinstance(item, Choice):
                _draw_arrows(layer, buttons[-1])
        ticker = Ticker()
        win.checkKeys()  # what was pressed before the menu showed was not meant for it
        win.checkMouse()
        pointer = repr(win.getPointer())
        while True:
            for number, button in enumerate(buttons):
                button.light(number == selected and (lull is None or lull.over))
                button.caption.say(items[number])
            ticker.wait()
            if each_frame:
                each_frame()
            keys, click, now_at = win.checkKeys(), fresh_click(win), win.getPointer()
            if lull:
                keys, click = lull.sift(keys, click)
                pointer = pointer if lull.over else repr(now_at)
            if click or repr(now_at) != pointer:
                pointer = repr(now_at)
                under = [n for n, button in enumerate(buttons) if button.contains(click or now_at)]
                selected = under[0] if under else selected
                if click and under:
                    back = (
                        isinstance(items[selected], Choice)
                        and click.x < buttons[selected].x - width / 3
                    )
                    keys.append("Left" if back else "Return")
            for key in keys:
                item = items[selected]
                if key in (moves := ("Left", "Right") if across else ("Up", "Down")):
                    selected = (selected + 2 * moves.index(key) - 1) % len(items)
                elif key == "Escape" and escape:
                    return escape
                elif isinstance(item, Choice) and key in ("Left", "Right", *CONFIRM):
                    item.step(-1 if key == "Left" else 1)
                elif isinstance(item, str) and key in CONFIRM:
                    spend(win, None if item in repeatable else click)
                    return item


def _draw_arrows(layer: Layer, button: Button) -> None:
    for side in (-1, 1):
        tip, y = button.x + side * (button.width / 2 - 10), button.y
        layer.polygon([(tip, y), (tip - side * 8, y - 6), (tip - side * 8, y + 6)], "#7f8ec9")
