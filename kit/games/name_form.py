"""Asks for names, in real text boxes."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from kit.games.late_input import fresh_click, spend
from kit.games.layer import Layer
from kit.games.loop import Ticker
from kit.games.menus import GOLD, PAPER, Button
from kit.graphics import Entry, GraphWin, Point


def ask_names(
    win: GraphWin,
    heading: str,
    defaults: Sequence[str],
    longest: int,
    each_frame: Callable[[], object] | None = None,
) -> list[str] | None:
    """A name for each default, trimmed and cut to `longest`; the default if blank. None on Esc."""
    x, half = win.width / 2, 70 + 24 * len(defaults)
    top, reach = win.height / 2 - half, min(180, x - 6)
    with Layer(win) as layer:
        layer.dim()
        layer.box(x - reach, top, x + reach, top + 2 * half, PAPER, 14, outline="#6c7cb8", width=2)
        layer.text(x, top + 32, heading, 22, GOLD)
        boxes = []
        for number, default in enumerate(defaults):
            y, labelled = top + 82 + 48 * number, len(defaults) > 1
            layer.text(x - 70, y, default if labelled else "", 16, align="right")
            box = Entry(Point(x + 50 * labelled, y), 16)
            box.setSize(15)
            box.setFill("white")
            box._leads_on_ = number < len(defaults) - 1
            boxes.append(layer.add(box))
        done, cancel = (
            Button(layer, x + dx, top + 2 * half - 34, label, 110)
            for dx, label in ((-62, "OK"), (62, "Cancel"))
        )
        done.light(True)
        ticker = Ticker()
        win.checkKeys()
        win.checkMouse()
        while True:
            ticker.wait()
            if each_frame:
                each_frame()
            keys, click = win.checkKeys(), fresh_click(win)
            if done.contains(click) or cancel.contains(click):
                spend(win, click)
            if "Escape" in keys or cancel.contains(click):
                return None
            if "Return" in keys or "KP_Enter" in keys or done.contains(click):
                typed = [box.getText().strip()[:longest].strip() for box in boxes]
                return [name or default for name, default in zip(typed, defaults, strict=True)]
