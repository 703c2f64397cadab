"""The members that GraphWin inherits from Tk's Canvas on the desktop, and that programs use."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from kit.graphics.base import GraphicsObject, ids
from kit.graphics.errors import NotInNotebooks, bad_call, is_number
from kit.graphics.inputs import Inputs
from kit.graphics.lines import Line, Polygon
from kit.graphics.scene import Drawn
from kit.graphics.shapes import Oval, Point, Rectangle
from kit.graphics.text import PIXELS_A_POINT, Text
from kit.graphics.tkinter_parts import Handler, missing
from kit.graphics.transform import Transform
from kit.screens.frame import Group, Mark

SCREEN_SIZE = (1280, 800)  # programs size their windows from it, so it is one that fits a notebook


class _Item:
    """Shapes made by a `create_` method: always in pixels, and not in `items`."""

    def __init__(self, shapes: list[Any], id: int, tags: Any) -> None:
        self.shapes, self.id = shapes, id
        self.tags = tags.split() if isinstance(tags, str) else list(tags)

    def _mark_(self, trans: Transform | None) -> Mark:
        return Group(tuple(shape._mark_(None) for shape in self.shapes))


def _flatten(values: Any) -> Iterator[Any]:
    for value in values:
        yield from _flatten(value) if isinstance(value, tuple | list) else [value]


def _points(method: str, coordinates: tuple[Any, ...], fewest: int, most: float) -> list[Point]:
    numbers = list(_flatten(coordinates))
    if len(numbers) % 2 or not fewest <= len(numbers) // 2 <= most:
        example = ", ".join(["10, 20", "90, 60", "50, 80"][:fewest])
        raise bad_call(method, "pairs of x and y", coordinates, f"{method}({example})")
    return [Point(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=True)]


class TkCanvas(Inputs):
    """The Tk half of GraphWin."""

    _quit_ = False

    def __getattr__(self, name: str) -> Any:
        if hasattr(type(self), name):  # a subclass's property failed: show its own error
            return object.__getattribute__(self, name)
        raise missing(type(self), "GraphWin", name)

    def update(self) -> None:
        """Show the picture and take in events."""
        if not self.closed:
            self._surface_.flush()
            self._poll_("update", "nothing")

    def update_idletasks(self) -> None:
        """Show the picture."""
        if not self.closed:
            self._surface_.flush()

    def bind(self, sequence: str, func: Handler, add: object = None) -> None:
        """Call `func(event)` on a key or the left button, during any input call or `update`."""
        self._bindings_.bind(sequence, func, add, takes_clicks=True)

    def bind_all(self, sequence: str, func: Handler, add: object = None) -> None:
        """Like `bind`, but getMouse goes on working."""
        self._bindings_.bind(sequence, func, add, takes_clicks=False)

    def unbind(self, sequence: str) -> None:
        """Undo `bind`."""
        self._bindings_.unbind(sequence)

    unbind_all = unbind

    def after(self, ms: float, func: Handler | None = None, *args: Any) -> str | None:
        """Call `func` after `ms` milliseconds or, without one, sleep that long."""
        if not (is_number(ms) and (func is None or callable(func))):
            raise bad_call("after", "milliseconds and a function", (ms, func), "after(20, tick)")
        if func is None:
            self._screen_.sleep(max(0, ms) / 1000)
            return None
        return self._bindings_.schedule(self._screen_.clock() + ms / 1000, func, args)

    def after_cancel(self, name: str) -> None:
        """Undo `after`."""
        self._bindings_.cancel(name)

    def mainloop(self) -> None:
        """Serve bindings and timers until the window closes or `quit` is called."""
        self._quit_ = False
        if not self.closed:
            self._wait_("mainloop", "nothing", lambda: self.closed or self._quit_)

    def quit(self) -> None:
        """End `mainloop`."""
        self._quit_ = True

    def destroy(self) -> None:
        """Close the window."""
        self.close()

    def config(self, **options: Any) -> None:
        """Set `bg`. Borders and cursors are ignored."""
        for option, value in options.items():
            if option in ("bg", "background"):
                self.setBackground(value)
            elif option in ("width", "height"):
                raise NotInNotebooks(
                    "A window cannot change its size in a notebook.\n"
                    "Try: GraphWin(title, width, height)"
                )

    configure = config

    def focus_set(self) -> None:
        """Ask for the keyboard."""
        self._surface_.listen("keys")

    focus = focus_force = focus_set

    def pack(self, **options: Any) -> None:
        """Do nothing: the window is in its place already."""

    def winfo_width(self) -> int:
        """The width in pixels."""
        return self._scene_.width

    def winfo_height(self) -> int:
        """The height in pixels."""
        return self._scene_.height

    def winfo_rootx(self) -> int:
        """Where the window is on the screen, which here is always 0."""
        return 0

    winfo_rooty = winfo_x = winfo_y = winfo_rootx

    def winfo_pointerxy(self) -> tuple[int, int]:
        """The pointer's pixel, or (-1, -1) if it has not been over the window."""
        self._poll_("winfo_pointerxy", "pointer")
        x, y = self._pointer_ or (-1, -1)
        return int(x), int(y)

    def winfo_pointerx(self) -> int:
        """The pointer's x."""
        return self.winfo_pointerxy()[0]

    def winfo_pointery(self) -> int:
        """The pointer's y."""
        return self.winfo_pointerxy()[1]

    def winfo_screenwidth(self) -> int:
        """A width that fits a notebook."""
        return SCREEN_SIZE[0]

    def winfo_screenheight(self) -> int:
        """A height that fits a notebook."""
        return SCREEN_SIZE[1]

    def winfo_exists(self) -> bool:
        """Whether the window is open."""
        return not self.closed

    def delete(self, *tags: Any) -> None:
        """Erase "all", or the items with these ids or tags. As in Tk, `items` is left as it was."""
        for tag in tags:
            for item in self._find_(tag):
                self._scene_.remove(item)

    def tag_raise(self, tag: Any) -> None:
        """Bring the items with this id or tag to the front."""
        for item in self._find_(tag):
            if id(item) not in self._scene_.fields:
                self._scene_.remove(item)
                self._scene_.add(item)

    def create_rectangle(self, *coordinates: Any, **options: Any) -> int:
        """Draw a rectangle, in pixels, and give its id."""
        return self._create_([Rectangle(*_points("create_rectangle", coordinates, 2, 2))], options)

    def create_oval(self, *coordinates: Any, **options: Any) -> int:
        """Draw an oval, in pixels, and give its id."""
        return self._create_([Oval(*_points("create_oval", coordinates, 2, 2))], options)

    def create_polygon(self, *coordinates: Any, **options: Any) -> int:
        """Draw a polygon, in pixels, and give its id."""
        shape = Polygon(_points("create_polygon", coordinates, 2, float("inf")))
        return self._create_([shape], {"fill": "black", "outline": ""} | options)

    def create_line(self, *coordinates: Any, arrow: str = "none", **options: Any) -> int:
        """Draw a line through two or more points, in pixels, and give its id."""
        points = _points("create_line", coordinates, 2, float("inf"))
        lines = [Line(start, end) for start, end in pairwise(points)]
        if len(lines) == 1:
            lines[0].setArrow(arrow)
        else:
            lines[0].setArrow("first" if arrow in ("first", "both") else "none")
            lines[-1].setArrow("last" if arrow in ("last", "both") else "none")
        return self._create_(lines, options)

    def create_text(
        self, *coordinates: Any, text: Any = "", font: Any = (), anchor: str = "", **options: Any
    ) -> int:
        """Draw words, in pixels, and give their id."""
        label = Text(_points("create_text", coordinates, 1, 1)[0], text)
        words = " ".join(map(str, [font] if isinstance(font, str) else font)).lower()
        size = next((int(word) for word in words.split() if word.lstrip("-").isdigit()), 10)
        pixels = max(4, min(500, -size if size < 0 else size * PIXELS_A_POINT))
        label.setPixelSize(pixels)
        label.setStyle(" ".join(s for s in ("bold", "italic") if s in words) or "normal")
        label.setFace(next((f for f in ("courier", "times roman") if f[:5] in words), "helvetica"))
        sides = "" if anchor == "center" else anchor
        label.setAlign("left" if "w" in sides else "right" if "e" in sides else "center")
        half_height = 0.575 * pixels * (str(text).count("\n") + 1)
        label.move(0, half_height * (("n" in sides) - ("s" in sides)))
        return self._create_([label], options)

    def _create_(self, shapes: list[Any], options: dict[str, Any]) -> int:
        self._still_open_("create")
        for shape in shapes:
            if "fill" in options:
                shape.setFill(options["fill"])
            if "outline" in options:
                shape.setOutline(options["outline"])
            if "width" in options and not isinstance(shape, Text):
                shape.setWidth(options["width"])
            shape._restyle_()
        item = _Item(shapes, next(ids), options.get("tags", options.get("tag", ())))
        self._scene_.add(item)
        return item.id

    def _find_(self, tag: Any) -> list[Drawn]:
        def matches(item: Any) -> bool:
            if isinstance(item, _Item):
                return tag == item.id or tag in item.tags
            return isinstance(item, GraphicsObject) and tag == item.id

        return [item for item in self._scene_.shapes.values() if tag == "all" or matches(item)]


# A master has those of its window's methods that start like this.
_SHARED = ("bind", "unbind", "after", "focus", "winfo", "update", "mainloop", "destroy", "quit")


class Master:
    """A window's `master`: its frame on the desktop, which a notebook cannot move or raise."""

    def __init__(self, window: TkCanvas) -> None:
        self._window = window

    def title(self, text: str | None = None) -> str:
        """Give the title, after changing it if `text` is given."""
        if text is not None:
            self._window._surface_.retitle(str(text))
        return self._window._surface_.title

    def geometry(self, placement: str | None = None) -> str:
        """Give the size and place. Setting them does nothing."""
        return f"{self._window.width}x{self._window.height}+0+0"

    def bind(self, sequence: str, func: Handler, add: object = None) -> None:
        """Like the window's `bind`, but getMouse goes on working."""
        self._window.bind_all(sequence, func, add)

    def _ignore(self, *args: Any, **options: Any) -> None:
        """Do nothing."""

    attributes = wm_attributes = resizable = lift = iconbitmap = _ignore

    def __getattr__(self, name: str) -> Any:
        if name.startswith(_SHARED):
            return getattr(self._window, name)
        raise missing(self, "A window's master", name)
