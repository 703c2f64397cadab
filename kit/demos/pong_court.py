"""An empty court for the Pong lessons to play on."""

from kit.graphics import GraphWin, Line, Point


def court(title: str = "Pong") -> GraphWin:
    """An 800 by 500 window with a centre line. It is pale, so that black shapes show."""
    win = GraphWin(title, 800, 500)
    win.setBackground("#d9f0e3")
    for y in range(6, 500, 25):
        dash = Line(Point(400, y), Point(400, y + 13))
        dash.setFill("#7fae96")
        dash.setWidth(3)
        dash.draw(win)
    return win
