"""Stand-ins for the parts of Tk that programs written for the desktop reach for."""

from __future__ import annotations

import difflib
import re
from collections.abc import Callable
from types import SimpleNamespace
from typing import Any

from kit.graphics.base import ids
from kit.graphics.errors import GraphicsError, NotInNotebooks, TclError, bad_call, show
from kit.screens import keys
from kit.screens.base import Wants
from kit.screens.events import Key, Pointer

Handler = Callable[..., object]

_INSTEAD = {
    "clear": "for item in win.items[:]: item.undraw()",
    "draw": "shape.draw(win)",
    "create_arc": "a Polygon through points on the arc",
    "create_image": 'Image(point, "file.gif").draw(win)',
    "create_bitmap": 'Image(point, "file.gif").draw(win)',
    "create_window": "Entry(point, width).draw(win)",
    "itemconfig": "the shape's own setFill, setOutline or setText",
    "itemconfigure": "the shape's own setFill, setOutline or setText",
    "coords": "the shape's own getP1, getP2 or moveTo",
    "bbox": "the shape's own getP1 and getP2",
    "move": "the shape's own move(dx, dy)",
    "find_all": "win.items",
    "find_overlapping": "comparing the shapes' getP1() and getP2()",
    "tag_bind": "win.checkMouse(), and test whether the Point is inside the shape",
    "tag_lower": "drawing that shape first",
    "postscript": 'win.save("picture.png")',
    "wait_window": "win.mainloop()",
    "Tk": "GraphWin(title, width, height)",
    "Toplevel": "GraphWin(title, width, height)",
    "Canvas": "GraphWin(title, width, height)",
    "Label": "Text(point, words)",
    "Button": "a Rectangle and a Text, with win.checkMouse()",
    "Entry": "Entry(point, width)",
    "PhotoImage": 'Image(point, "file.gif") or Sprite(point, "file.png")',
    "zoom": "Sprite(point, filename, scale=2)",
    "subsample": "Sprite(point, filename, scale=0.5)",
    "put": "image.setPixel(x, y, color)",
    "get": "image.getPixel(x, y)",
    "protocol": "while win.isOpen():",
}


def missing(owner: object, called: str, name: str) -> AttributeError:
    """The error for a member that `owner` lacks, with what to use instead."""
    if name.startswith("_"):
        return AttributeError(name)
    offered = {each.lower(): each for each in dir(owner) if not each.startswith("_")}
    near = difflib.get_close_matches(name.lower(), offered, 1, 0.8)
    remedy = _INSTEAD.get(name) or (offered[near[0]] if near else None)
    if not remedy and re.match("[a-z]+[A-Z]", name):  # Spelt like a shape's method, not like Tk's.
        return NotInNotebooks(f"{called} has no '{name}'. Is it a method of one of your shapes?")
    remedy = remedy or (
        "the shapes (Circle, Text, ...) to draw, checkKey() and checkMouse() for input. "
        "A notebook has no Tk."
    )
    return NotInNotebooks(f"{called} has no '{name}' in a notebook.\nTry: {remedy}")


class _Tk:
    """What `from kit.graphics import *` gives as `tk`."""

    TclError = TclError
    ALL, CENTER, FIRST, LAST, BOTH, NONE = "all", "center", "first", "last", "both", "none"
    N, S, E, W, NW, NE, SW, SE = "n", "s", "e", "w", "nw", "ne", "sw", "se"

    def __getattr__(self, name: str) -> Any:
        raise missing(self, "tk", name)


tk = _Tk()


class PhotoImage:
    """An Image's `img`."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = lambda: width, lambda: height

    def __getattr__(self, name: str) -> Any:
        raise missing(self, "An Image's img", name)


_POINTER_EVENTS = {
    **dict.fromkeys(["Button-1", "ButtonPress-1", "1", "Button", "ButtonPress"], "down"),
    **dict.fromkeys(["ButtonRelease-1", "ButtonRelease"], "up"),
    **dict.fromkeys(["B1-Motion", "Button1-Motion"], "drag"),
    "Motion": "move",
}


def _canonical(sequence: Any) -> tuple[str, str]:
    """A Tk event pattern as (what happened, which key)."""
    inner = str(sequence).removeprefix("<").removesuffix(">")
    if sequence != "1" and inner in _POINTER_EVENTS:
        return _POINTER_EVENTS[inner], ""
    match = re.fullmatch(r"(?:(KeyRelease|KeyPress|Key)(?:-|$))?(\w*)", inner)
    if match and inner and (len(match[2]) <= 1 or match[2] in keys.NAMES):
        return "release" if match[1] == "KeyRelease" else "press", match[2]
    raise GraphicsError(
        f"bind cannot hear {show(sequence)} in a notebook.\nTry: <Key>, <KeyRelease>, a key such "
        "as <Up>, <Button-1>, <ButtonRelease-1>, <Motion> or <B1-Motion>"
    )


class Bindings:
    """The functions given to one window's `bind` and `after`."""

    def __init__(self) -> None:
        self._handlers: dict[tuple[str, str], list[Handler]] = {}
        self._timers: dict[str, tuple[float, Handler, tuple[Any, ...]]] = {}
        self._replaced_clicks = False

    def __bool__(self) -> bool:
        return bool(self._handlers or self._timers)

    def bind(self, sequence: str, func: Handler, add: object, *, takes_clicks: bool) -> None:
        """Call `func` on an event, as well as or instead of what was bound before."""
        if not callable(func):
            raise bad_call(
                "bind", "an event and a function", (sequence, func), 'bind("<Up>", jump)'
            )
        pattern = _canonical(sequence)
        self._handlers[pattern] = [*(self._handlers.get(pattern, []) if add else []), func]
        self._replaced_clicks |= takes_clicks and pattern[0] == "down" and not add

    def unbind(self, sequence: str) -> None:
        """Forget what was bound to an event."""
        self._handlers.pop(_canonical(sequence), None)

    def takes_clicks(self) -> bool:
        """Whether a binding has taken the clicks away from getMouse, as it does in Tk."""
        return self._replaced_clicks

    def wants(self) -> set[Wants]:
        """The kinds of input that are bound."""
        return {"keys" if kind in ("press", "release") else "pointer" for kind, _ in self._handlers}

    def fire(
        self, event: Key | Pointer, window: object, at: tuple[float, float], held: bool
    ) -> None:
        """Call the functions of the most specific pattern that fits."""
        name = event.name if isinstance(event, Key) else "??"
        if isinstance(event, Key):
            kind = "press" if event.down else "release"
            patterns = [(kind, name), (kind, "")]
        else:
            patterns = [("drag", "")] * (held and event.action == "move") + [(event.action, "")]
        x, y = int(at[0]), int(at[1])
        details = SimpleNamespace(
            x=x,
            y=y,
            x_root=x,
            y_root=y,
            keysym=name,
            char=keys.character(name),
            num=1,
            widget=window,
        )
        for func in next((self._handlers[p] for p in patterns if p in self._handlers), []):
            func(details)

    def schedule(self, due: float, func: Handler, args: tuple[Any, ...]) -> str:
        """Call `func` at the first input call after `due`. Gives a name to cancel it by."""
        name = f"after#{next(ids)}"
        self._timers[name] = (due, func, args)
        return name

    def cancel(self, name: str) -> None:
        """Forget a timer."""
        self._timers.pop(name, None)

    def next_timer(self) -> float:
        """When the next timer is due."""
        return min((due for due, _, _ in self._timers.values()), default=float("inf"))

    def run_timers(self, now: float) -> None:
        """Call the timers that are due."""
        for name, (due, func, args) in sorted(self._timers.items(), key=lambda item: item[1][0]):
            if due <= now and name in self._timers:
                del self._timers[name]
                func(*args)
