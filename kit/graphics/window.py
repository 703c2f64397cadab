"""The window that shapes are drawn in."""

from __future__ import annotations

import math
import os
from typing import TYPE_CHECKING, Any, Self

from kit import screens
from kit.graphics import colors
from kit.graphics.base import GraphicsObject
from kit.graphics.errors import BadTitle, GraphicsError, as_number, bad_call, is_number, show
from kit.graphics.images import LONGEST_SIDE, save_picture, write_picture
from kit.graphics.inputs import dispatch
from kit.graphics.scene import Scene
from kit.graphics.swarm import Plot
from kit.graphics.tkinter_canvas import Master, TkCanvas
from kit.graphics.transform import Transform, to_pixel
from kit.screens.base import Screen, TooManyWindows
from kit.screens.headless import Headless

if TYPE_CHECKING:
    import PIL.Image

MOST_PLOTS = 4_000_000


class GraphWin(TkCanvas):
    """A window to draw in. (0, 0) is its top left; x grows to the right and y downward."""

    stray = False  # whether this stands in for a window of another process

    def __init__(
        self,
        title: str = "Graphics Window",
        width: int = 200,
        height: int = 200,
        autoflush: bool = True,
    ) -> None:
        if not isinstance(title, str):
            sizes = f"{title}, {width}" if is_number(title) else "400, 600"
            raise BadTitle(
                f"GraphWin needs a title first, but got {show(title)}.\n"
                f'Try: GraphWin("My game", {sizes})'
            )
        across, down = as_number(width) or 0, as_number(height) or 0
        if not (1 <= across <= LONGEST_SIDE and 1 <= down <= LONGEST_SIDE):
            needs = f"a width and a height from 1 to {LONGEST_SIDE}"
            raise bad_call(
                "GraphWin", needs, (title, width, height), f'GraphWin("{title}", 400, 600)'
            )
        self._open_(screens.current(), title, Scene(int(across), int(down), autoflush))

    def _open_(self, screen: Screen, title: str, scene: Scene) -> None:
        TkCanvas.__init__(self)
        self.width, self.height = scene.width, scene.height
        self.items: list[GraphicsObject] = []
        self.foreground = "black"
        self.closed = False
        self.master = Master(self)
        self._scene_, self._screen_ = scene, screen
        self._plot_: Plot | None = None
        self._plots_ = 0
        try:
            self._surface_ = screen.open(self, scene, title)
        except TooManyWindows as error:
            raise GraphicsError(
                f"{error}\nIs GraphWin(...) inside a loop? Open the window once, before the loop."
            ) from None

    def __repr__(self) -> str:
        if self.closed:
            return "<Closed GraphWin>"
        return f"GraphWin('{self._surface_.title}', {self.width}, {self.height})"

    def __reduce__(self) -> tuple[Any, ...]:
        return _stray, (self._surface_.title, self.width, self.height)

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: object) -> Self:
        """A copy of a game's object belongs to the same window."""
        return self

    @property
    def autoflush(self) -> bool:
        """Whether changes show by themselves, or only at `update`, `flush` and input calls."""
        return self._scene_.autoflush

    @autoflush.setter
    def autoflush(self, value: bool) -> None:
        self._scene_.autoflush = value

    @property
    def trans(self) -> Transform | None:
        """What `setCoords` set, or None."""
        return self._scene_.trans

    @trans.setter
    def trans(self, value: Transform | None) -> None:
        self._scene_.trans = value
        self._scene_.rebuild()

    def getWidth(self) -> int:
        """The width in pixels."""
        return self.width

    def getHeight(self) -> int:
        """The height in pixels."""
        return self.height

    def isClosed(self) -> bool:
        """Whether the window has been closed."""
        return self.closed

    def isOpen(self) -> bool:
        """Whether the window is still open."""
        return not self.closed

    def setBackground(self, color: str) -> None:
        """Colour the whole window, behind the shapes."""
        self._check_open_()
        self._scene_.paint(colors.parse(color) or (217, 217, 217, 255))

    def setCoords(self, x1: float, y1: float, x2: float, y2: float) -> None:
        """Use your own coordinates: (x1, y1) at the lower left and (x2, y2) at the upper right."""
        corners = (x1, y1, x2, y2)
        left, bottom, right, top = (
            float(each) if is_number(each) else math.nan for each in corners
        )
        if not (abs(right - left) >= 1e-100 and abs(top - bottom) >= 1e-100):
            needs = "the lower-left x and y, then a different upper-right x and y"
            raise bad_call("setCoords", needs, corners, "setCoords(0, 0, 10, 10)")
        self.trans = Transform(self.width, self.height, left, bottom, right, top)

    def toScreen(self, x: float, y: float) -> tuple[float, float]:
        """The pixel at a place."""
        return to_pixel(self._scene_.trans, x, y)

    def plot(self, x: float, y: float, color: str = "black") -> None:
        """Colour the one pixel at a place."""
        if not (is_number(x) and is_number(y)):
            raise bad_call("plot", "two numbers and a colour", (x, y, color), 'plot(10, 20, "red")')
        self.plotPixel(*self.toScreen(float(x), float(y)), color)

    def plotPixel(self, x: float, y: float, color: str = "black") -> None:
        """Colour one pixel, whatever `setCoords` says."""
        self._check_open_()
        if not (is_number(x) and is_number(y)):
            needs = "two numbers and a colour"
            raise bad_call("plotPixel", needs, (x, y, color), 'plotPixel(10, 20, "red")')
        x, y, ink = math.floor(x + 0.5), math.floor(y + 0.5), colors.parse(color)
        if not (ink and 0 <= x < self.width and 0 <= y < self.height):
            return
        self._plots_ += 1
        if self._plots_ > MOST_PLOTS:
            raise GraphicsError(
                f"This window has plotted {MOST_PLOTS:,} pixels, which is the limit.\n"
                "Try an Image and its setPixel, which can be changed any number of times."
            )
        scene, run = self._scene_, self._plot_
        if run is None or run.is_full() or next(reversed(scene.shapes), None) != id(run):
            run = self._plot_ = Plot()
            scene.add(run)
        run.add(x, y, ink)
        scene.alter(run)

    def flush(self) -> None:
        """Show the picture now."""
        self._check_open_()
        self._surface_.flush()

    def addItem(self, item: GraphicsObject) -> None:
        """Add to `items`, without drawing."""
        self.items.append(item)

    def delItem(self, item: GraphicsObject) -> None:
        """Take out of `items`, without undrawing."""
        items = self.items
        if items and items[-1] is item:
            items.pop()
            return
        for index, each in enumerate(items):  # not `remove`: a program's shapes may have an __eq__
            if each is item:
                del items[index]
                return

    def redraw(self) -> None:
        """Undraw and draw every item again, in order."""
        for item in self.items[:]:
            item.undraw()
            item.draw(self)
        self.update()

    def toImage(self, scale: int = 1) -> PIL.Image.Image:
        """The picture as a Pillow image, `scale` times the window's size."""
        from kit.screens.raster import Raster

        if scale not in (1, 2, 3, 4):
            raise bad_call("toImage", "a scale of 1, 2, 3 or 4", (scale,), "toImage(2)")
        if max(self.width, self.height) * scale > 2 * LONGEST_SIDE:
            needs = f"a scale that keeps each side within {2 * LONGEST_SIDE} pixels"
            raise bad_call("toImage", needs, (scale,), "toImage(2)")
        return Raster(int(scale)).draw(self._scene_.frame())

    def save(self, filename: str | os.PathLike[str]) -> None:
        """Write the picture to a file, in the format that the name's ending says."""
        save_picture(self.toImage(), filename)

    def saveGif(self, filename: str | os.PathLike[str], seconds: float = 30) -> None:
        """Write the window's last `seconds`, 30 at most, as a moving picture."""
        from kit.screens.gif import to_gif

        if not (isinstance(filename, str | os.PathLike) and is_number(seconds) and seconds > 0):
            needs = "a file's name and perhaps a number of seconds"
            raise bad_call("saveGif", needs, (filename, seconds), 'saveGif("game.gif", 10)')
        history = self._surface_.history
        if history is None:
            raise GraphicsError("This window kept no frames to save.\nTry: Headless(record=True)")
        self._surface_.record()
        write_picture(filename, to_gif(history.moments(), seconds))

    def _check_open_(self) -> None:
        if self.closed:
            raise GraphicsError("window is closed\nOpen a new one with GraphWin(...).")


def _stray(title: str, width: int, height: int) -> GraphWin:
    window = GraphWin.__new__(GraphWin)
    window._open_(Headless(seconds=math.inf), title, Scene(width, height, True))
    window.stray = True
    return window


def update(rate: float | None = None) -> None:
    """Show every window and take in events. With a rate, wait so as to run that often a second."""
    if rate is not None and not (is_number(rate) and rate >= 0):
        raise bad_call("update", "a number of times a second", (rate,), "update(60)")
    screen = screens.current()
    surfaces = screen.surfaces()
    for surface in surfaces:
        surface.flush()
    if rate:
        now = screen.clock()
        screen.last_update = max(now, min(screen.last_update, now) + 1 / rate)
        screen.sleep(screen.last_update - now)
    if surfaces and not surfaces[-1].closed:
        surfaces[-1].owner._poll_("update", "nothing")
    else:
        dispatch(screen)
