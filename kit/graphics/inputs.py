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
    _scene: Scene
    _screen: Screen
    _surface: Surface

    def __init__(self) -> None:
        self.lastKey = ""
        self.mouseX: int | None = None
        self.mouseY: int | None = None
        self._presses: deque[str] = deque(maxlen=100)
        self._held: dict[str, str] = {}
        self._pointer: tuple[float, float] | None = None
        self._button_down = False
        self._mouse_handler: Callable[[Point], object] | None = None
        self._bindings = Bindings()

    def checkKey(self) -> str:
        """The latest key pressed since the last call, or "" if there was none. Does not wait."""
        self._poll("checkKey", "keys")
        key, self.lastKey = self.lastKey, ""
        return key

    def getKey(self) -> str:
        """Wait for a key, and give its name."""
        self.lastKey = ""
        self._wait("getKey", "keys", lambda: self.lastKey != "")
        key, self.lastKey = self.lastKey, ""
        return key

    def checkMouse(self) -> Point | None:
        """Where the latest click since the last call was, or None. Does not wait."""
        self._poll("checkMouse", "mouse")
        return self._take_click()

    def getMouse(self) -> Point:
        """Wait for a click, and give its Point."""
        self._poll("getMouse", "nothing")
        self.mouseX = self.mouseY = None
        self._wait("getMouse", "mouse", lambda: self.mouseX is not None)
        click = self._take_click()
        assert click is not None
        return click

    def setMouseHandler(self, func: Callable[[Point], object] | None) -> None:
        """Have `func` called with each click's pixel, during any input call or `update`."""
        if not (func is None or callable(func)):
            raise bad_call("setMouseHandler", "a function", (func,), "setMouseHandler(on_click)")
        self._mouse_handler = func

    def checkKeys(self) -> list[str]:
        """Every key pressed since the last call, in order. Holding a key counts once."""
        self._poll("checkKeys", "keys")
        presses = list(self._presses)
        self._presses.clear()
        return presses

    def isKeyDown(self, key: str) -> bool:
        """Whether a key is held now. A letter counts with or without Shift."""
        wanted = key_name("isKeyDown", key).lower()
        self._poll("isKeyDown", "keys")
        return any(name.lower() == wanted for name in self._held.values())

    def getPointer(self) -> Point | None:
        """Where the pointer was last seen over the window, or None if it has not been."""
        self._poll("getPointer", "pointer")
        return Point(*self.toWorld(*self._pointer)) if self._pointer else None

    def isMouseDown(self) -> bool:
        """Whether the left button, or a finger, is down now."""
        self._poll("isMouseDown", "pointer")
        return self._button_down

    def setTouchKeys(self, *names: str) -> None:
        """Choose the keys that a touch screen shows as buttons under the window."""
        self._surface.offer_keys([key_name("setTouchKeys", name) for name in names])

    def toWorld(self, x: float, y: float) -> tuple[float, float]:
        """The place at a pixel."""
        trans = self._scene.trans
        return trans.world(x, y) if trans else (x, y)

    def close(self) -> None:
        """Close the window. Its last picture stays."""
        if not self.closed:
            self.closed = True
            self._surface.close()
            for shape in list(self._scene.shapes.values()):
                shape.__dict__["_scene"] = None  # so that moving it now changes no picture

    def _take_click(self) -> Point | None:
        x, y, self.mouseX, self.mouseY = self.mouseX, self.mouseY, None, None
        return None if x is None or y is None else Point(*self.toWorld(x, y))

    def _still_open(self, method: str) -> None:
        if self.closed:
            raise GraphicsError(
                f"{method} in closed window\n"
                "To end a loop when its window closes, write: while win.isOpen():"
            )

    def _poll(self, method: str, wants: Wants) -> None:
        self._still_open(method)
        if self._bindings:
            self._listen_for_bindings()
        self._screen.poll(self._surface, wants)
        dispatch(self._screen)

    def _wait(self, method: str, wants: Wants, done: Callable[[], bool]) -> None:
        self._still_open(method)
        self._listen_for_bindings()
        dispatch(self._screen)
        first = True
        while not done():
            self._still_open(method)
            self._screen.wait(self._surface, wants, first, self._bindings.next_timer())
            dispatch(self._screen)
            first = False

    def _serve(self) -> None:
        """Run handlers between ticks, as the desktop does each time that it repaints."""
        if self._bindings or self._mouse_handler or Close() in list(self._surface.events):
            self._poll("update", "nothing")

    def _listen_for_bindings(self) -> None:
        for wants in self._bindings.wants():
            self._surface.listen(wants)

    def _take_typing(self) -> None:
        """Bring the Entry boxes up to date, and leave other events for the next input call."""
        self._screen.poll(self._surface, "nothing")
        for event in list(self._surface.events):
            if isinstance(event, Typed):
                self._handle(event)

    def _handle(self, event: Event) -> None:
        match event:
            case Key(name, code, down=True):
                self.lastKey = self._held[code] = name
                if not event.repeat:
                    self._presses.append(name)
            case Key(code=code):
                self._held.pop(code, None)
            case Pointer(action, x, y):
                self._pointer = (x, y)
                if action != "move":
                    self._button_down = action == "down"
                if action == "down" and not self._bindings.takes_clicks():
                    self.mouseX, self.mouseY = int(x), int(y)
                    if self._mouse_handler:
                        self._mouse_handler(Point(int(x), int(y)))
            case Typed(text, field, revision):
                for entry in reversed(list(self._scene.fields.values())):
                    if field in (None, getattr(entry, "id", None)):
                        entry._typed(text, revision)
                        break
            case Close():
                self.close()
        if self._bindings and isinstance(event, Key | Pointer):
            self._bindings.fire(event, self, self._pointer or (0, 0), self._button_down)


def dispatch(screen: Screen) -> None:
    """Hand every open window its events and run its timers, as any input call does in Tk."""
    for surface in screen.surfaces():
        window = surface.owner
        while surface.events and not window.closed:
            window._handle(surface.events.popleft())
        if window._bindings and not window.closed:
            window._bindings.run_timers(screen.clock())
