"""A small tour of the library, which the desktop one also offers as `test()`."""

from kit.graphics.lines import Polygon
from kit.graphics.shapes import Circle, Point
from kit.graphics.text import Entry, Text
from kit.graphics.window import GraphWin


def test() -> None:
    """Open a window with a few shapes and a box to type in. Two clicks end it."""
    win = GraphWin("A tour", 300, 220)
    win.setCoords(0, 0, 15, 11)
    win.setBackground("light blue")
    Circle(Point(12, 8.5), 1.2).draw(win).setFill("gold")
    Polygon(Point(0, 0), Point(5, 5), Point(11, 0)).draw(win).setFill("sea green")
    message = Text(Point(6, 9), "Type your name,\nthen click the sky.").draw(win)
    name = Entry(Point(6, 6.5), 12).draw(win)
    name.setFill("white")
    win.getMouse()
    message.setText(f"Hello, {name.getText() or 'you'}!\nClick to close.")
    win.getMouse()
    win.close()


test.__test__ = False  # type: ignore[attr-defined]  # or pytest collects it after a star-import
