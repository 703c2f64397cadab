"""What a window knows of the keyboard and the mouse."""

from __future__ import annotations

import difflib
from collections import deque
from collections.abc import Callable
from typing import Any

from kit.graphics.errors import BadArgument, GraphicsError, bad_call, show
from kit.graphics.scene import Scene
from kit.graphics.shapes import Point
from kit.graphics.tkinter_parts import Bindings
from kit.screens import keys
from kit.screens.base import Screen, Surface, Wants
from kit.screens.events import Close, Event, Key, Pointer, Typed


def key_name(method: str, key: Any) -> str:
    """`key`, if it is the name of one."""
    if isinstance(key, str) and (key in keys.NAMES or (len(key) == 1 and key.isalnum())):
        return key
    by_lower_case = {name.lower(): name for name in keys.NAMES} | {"enter": "Return"}
    wanted = keys.from_browser(str(key)).lower()
    near = difflib.get_close_matches(wanted, by_lower_case, 1)
    remedy = f'"{by_lower_case[near[0]]}"' if near else '"Up", "space", "Return" or "a"'
    raise BadArgument(f"{method} does not know a key called {show(key)}.\nTry: {remedy}")


class Inputs:
    """The input half of GraphWin."""

    closed: bool
    _scene_: Scene
    _screen_: Screen
    _surface_: Surface

    def __init__(self) -> None:
        self.lastKey = ""
        self.mouseX: int | None = None
        self.mouseY: int | None = None
        self._presses_: deque[str] = deque(maxlen=100)
        self._held_: dict[str, str] = {}
        self._pointer_: tuple[float, float] | None = None
        self._button_down_ = False
        self._mouse_handler_: Callable[[Point], object] | None = None
        self._bindings_ = Bindings()

    def checkKey(self) -> str:
        """The latest key pressed since the last call, or "" if there was none. Does not wait."""
        self._poll_("checkKey", "keys")
        key, self.lastKey = self.lastKey, ""
        return key

    def getKey(self) -> str:
        """Wait for a key, and give its name."""
        self.lastKey = ""
        self._wait_("getKey", "keys", lambda: self.lastKey != "")
        key, self.lastKey = self.lastKey, ""
        return key

    def checkMouse(self) -> Point | None:
        """Where the latest click since the last call was, or None. Does not wait."""
        self._poll_("checkMouse", "mouse")
        return self._take_click_()

    def getMouse(self) -> Point:
        """Wait for a click, and give its Point."""
        self._poll_("getMouse", "nothing")
        self.mouseX = self.mouseY = None
        self._wait_("getMouse", "mouse", lambda: self.mouseX is not None)
        click = self._take_click_()
        assert click is not None
        return click

    def setMouseHandler(self, func: Callable[[Point], object] | None) -> None:
        """Have `func` called with each click's pixel, during any input call or `update`."""
        if not (func is None or callable(func)):
            raise bad_call("setMouseHandler", "a function", (func,), "setMouseHandler(on_click)")
        self._mouse_handler_ = func

    def checkKeys(self) -> list[str]:
        """Every key pressed since the last call, in order. Holding a key counts once."""
        self._poll_("checkKeys", "keys")
        presses = list(self._presses_)
        self._presses_.clear()
        return presses

    def isKeyDown(self, key: str) -> bool:
        """Whether a key is held now. A letter counts with or without Shift."""
        wanted = key_name("isKeyDown", key).lower()
        self._poll_("isKeyDown", "keys")
        return any(name.lower() == wanted for name in self._held_.values())

    def getPointer(self) -> Point | None:
        """Where the pointer was last seen over the window, or None if it has not been."""
        self._poll_("getPointer", "pointer")
        return Point(*self.toWorld(*self._pointer_)) if self._pointer_ else None

    def isMouseDown(self) -> bool:
        """Whether the left button, or a finger, is down now."""
        self._poll_("isMouseDown", "pointer")
        return self._button_down_

    def setTouchKeys(self, *names: str) -> None:
        """Choose the keys that a touch screen shows as buttons under the window."""
        self._surface_.offer_keys([key_name("setTouchKeys", name) for name in names])

    def toWorld(self, x: float, y: float) -> tuple[float, float]:
        """The place at a pixel."""
        trans = self._scene_.trans
        return trans.world(x, y) if trans else (x, y)

    def close(self) -> None:
        """Close the window. Its last picture stays."""
        if not self.closed:
            self.closed = True
            self._surface_.close()
            self._scene_.frame()  # the last picture, taken before the shapes can change again
            for shape in list(self._scene_.shapes.values()):
                shape.__dict__["_scene_"] = None  # so that moving it now changes no picture

    def _take_click_(self) -> Point | None:
        x, y, self.mouseX, self.mouseY = self.mouseX, self.mouseY, None, None
        return None if x is None or y is None else Point(*self.toWorld(x, y))

    def _still_open_(self, method: str) -> None:
        if self.closed:
            raise GraphicsError(
                f"{method} in closed window\n"
                "To end a loop when its window closes, write: while win.isOpen():"
            )

    def _poll_(self, method: str, wants: Wants) -> None:
        self._still_open_(method)
        if self._bindings_:
            self._listen_for_bindings_()
        self._screen_.poll(self._surface_, wants)
        dispatch(self._screen_)

    def _wait_(self, method: str, wants: Wants, done: Callable[[], bool]) -> None:
        self._still_open_(method)
        self._listen_for_bindings_()
        dispatch(self._screen_)
        first = True
        while not done():
            self._still_open_(method)
            windows = [self, *(surface.owner for surface in self._screen_.surfaces())]
            next_timer = min(window._bindings_.next_timer() for window in windows)
            self._screen_.wait(self._surface_, wants, first, next_timer)
            dispatch(self._screen_)
            first = False

    def _serve_(self) -> None:
        """Run handlers between ticks, as the desktop does each time that it repaints."""
        if self._bindings_ or self._mouse_handler_ or Close() in list(self._surface_.events):
            self._poll_("update", "nothing")

    def _listen_for_bindings_(self) -> None:
        for wants in self._bindings_.wants():
            self._surface_.listen(wants)

    def _take_typing_(self) -> None:
        """Bring the Entry boxes up to date, and leave other events for the next input call."""
        self._screen_.poll(self._surface_, "nothing")
        for event in list(self._surface_.events):
            if isinstance(event, Typed):
                self._surface_.events.remove(event)
                self._handle_(event)

    def _handle_(self, event: Event) -> None:
        match event:
            case Key(name, code, down=True):
                self.lastKey = self._held_[code] = name
                if not event.repeat:
                    self._presses_.append(name)
            case Key(code=code):
                self._held_.pop(code, None)
            case Pointer(action, x, y):
                self._pointer_ = (x, y)
                if action != "move":
                    self._button_down_ = action == "down"
                if action == "down" and not self._bindings_.takes_clicks():
                    self.mouseX, self.mouseY = int(x), int(y)
                    if self._mouse_handler_:
                        self._mouse_handler_(Point(int(x), int(y)))
            case Typed(text, field, revision):
                for entry in reversed(list(self._scene_.fields.values())):
                    if field in (None, getattr(entry, "id", None)):
                        entry._typed_(text, revision)
                        break
            case Close():
                self.close()
        if self._bindings_ and isinstance(event, Key | Pointer):
            self._bindings_.fire(event, self, self._pointer_ or (0, 0), self._button_down_)


def dispatch(screen: Screen) -> None:
    """Hand every open window its events and run its timers, as any input call does in Tk."""
    for surface in screen.surfaces():
        window = surface.owner
        while surface.events and not window.closed:
            window._handle_(surface.events.popleft())
        if window._bindings_ and not window.closed:
            window._bindings_.run_timers(screen.clock())
