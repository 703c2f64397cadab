import pytest

from kit.graphics import Circle, GraphicsError, GraphWin, Point, Rectangle, scene, tk, window
from kit.screens.headless import Headless

SETUP = """
from kit.graphics import *
import numpy as np
from math import nan, inf
p = Point(1, 2)
circle, box, text = Circle(p, 5).draw(win), Rectangle(p, p), Text(p, "")
"""
MISTAKES = {
    "Circle(100, 200, 15)": "got Circle(100, 200, 15).\nTry: Circle(Point(100, 200), 15)",
    "Circle((3, 4), 15)": "Try: Circle(Point(3, 4), 15)",
    "Circle(p)": "a Point and a radius",
    "Circle(p, inf)": "nan and inf",
    "Rectangle(1, 2, 3, 4)": "Try: Rectangle(Point(1, 2), Point(3, 4))",
    "Line(p)": "Line needs two Points",
    "Point(p.getX, 2)": "Is the () missing",
    "Point('ten', 2)": "got Point('ten', 2)",
    "Point(10**400, 2)": "two numbers",
    "Polygon((p, p, p))": "Try: Polygon(list(points))",
    "Polygon((0, 0), (4, 0), (2, 3))": "Try: Polygon(Point(0, 0)",
    "Text(5, 6, 'Hi')": "Try: Text(Point(5, 6), 'Hi')",
    "Entry(p, 'name')": "a width in letters",
    "text.setText('Score', 3)": 'setText(f"Score: {score}")',
    "text.setSize(37)": "Illegal option value: setSize(37).\nTry: a size from 5 to 36",
    "text.setSize(4)": "Illegal option value",
    "text.setPixelSize(501)": "4 to 500",
    "text.setFace('Arial')": "Illegal option value",
    "text.setStyle('Bold')": "Illegal option value",
    "text.setAlign('middle')": '"center"',
    "Line(p, p).setArrow('end')": "Illegal option value",
    "circle.move(5)": "got move(5)",
    "circle.move('5', 0)": "two numbers",
    "circle.move(nan, 0)": "nan and inf",
    "circle.moveTo(p)": "moveTo(100, 200)",
    "circle.setWidth(-1)": "0 or more",
    "circle.setOpacity(50)": "0 to 1",
    "circle.setRotation('left')": "degrees",
    "box.setCornerRadius(-1)": "0 or more",
    "box.draw()": "shape.draw(win)",
    "box.draw(circle)": "needs a window",
    "circle.setFill('gren')": '"green"',
    "circle.setFill('ff8800')": 'Try: "#ff8800"',
    "circle.setFill((1, 2, 3))": "Try: color_rgb(1, 2, 3)",
    "circle.setFill(color_rgb(300, 0, 0))": "0 to 255",
    "circle.setfill('red')": "Circle has no method called setfill.\nTry: setFill",
    "circle.set_outline('red')": "Try: setOutline",
    "circle.unDraw()": "Try: undraw",
    "circle.setColor('red')": "Try: setFill(color)",
    "circle.getFill()": 'config["fill"]',
    "circle.setText('a')": "setFill, setOpacity",
    "box.getX()": "Try: shape.getCenter().getX()",
    "box.getWidth()": "getP2().getX() - ",
    "text.gety()": "Try: shape.getAnchor().getY()",
    "Polygon(p, p).getCenter()": "getPoints()",
    "GraphicsObject([]).draw(win)": "build it on Polygon",
    "GraphWin(400, 600)": 'GraphWin("My game", 400, 600)',
    "GraphWin('a', 4097, 10)": "1 to 4096",
    "GraphWin('a', 0, 10)": "1 to 4096",
    "GraphWin('a', 4096, 10).toImage(3)": "within 8192",
    "win.setCoords(0, 0, 0, 1)": "different",
    "win.setCoords(0, 0, '1', 1)": "setCoords(0, 0, 10, 10)",
    "win.plot(p, 'red')": "two numbers",
    "win.isKeyDown('ArrowUp')": 'Try: "Up"',
    "win.isKeyDown('enter')": 'Try: "Return"',
    "win.clear()": "item.undraw()",
    "win.getmouse()": "Try: getMouse",
    "win.itemconfig(1)": "setFill",
    "win.bind('<Button-3>', print)": "<Button-1>",
    "win.config(width=5)": "cannot change its size",
    "win.save('a.txt')": ".png",
    "win.save(3)": "a file's name",
    "tk.Button()": "a Rectangle and a Text",
    "update('fast')": "update(60)",
    "Image(p, 'no such.gif')": "Check its spelling",
    "Image(p, 5000, 1)": "limit is 4096",
    "Image(p, 0, 0).save('a.png')": "no pixels",
    "Sprite(p, np.zeros((2, 2, 3)))": "whole numbers",
    "Sprite(p, np.zeros((2, 2), int), 3000)": "limit is 4096",
    "Swarm([1, 2, 3])": "column_stack",
    "Swarm([(nan, 1)])": "finite",
    "Swarm(np.zeros((200_001, 2)))": "200,000",
    "Swarm([(1, 1)], 1, [(0.5, 0.2, 1)])": "255 * colors",
    "Swarm([(1, 1), (2, 2)], 1, ['red', (1, 2, 3)])": "colours are numbers",
}


@pytest.mark.parametrize(("line", "advice"), MISTAKES.items(), ids=list(MISTAKES))
def test_a_mistake_is_told_what_to_try_and_spoils_nothing(line, advice, win):
    names = {"win": win}
    exec(SETUP, names)
    before = win.toImage()
    with pytest.raises((GraphicsError, tk.TclError)) as error:
        exec(line, names)
    assert advice in str(error.value)
    win.redraw()
    assert win.toImage() == before


def test_names_that_only_give_advice_are_hidden_and_free_to_use():
    class Placed:
        def getX(self):
            return "inherited"

    class Ball(Circle, Placed):
        def getY(self):
            return "own"

    box, ball = Rectangle(Point(0, 0), Point(1, 1)), Ball(Point(0, 0), 1)
    ball.setfill = "attribute"
    assert (ball.getX(), ball.getY(), ball.setfill) == ("inherited", "own", "attribute")
    assert not (hasattr(box, "getX") or hasattr(Rectangle, "getWidth") or "setfill" in dir(box))


def test_a_loop_that_draws_for_ever_meets_the_limit(win, monkeypatch):
    monkeypatch.setattr(scene, "MOST_SHAPES", 50)
    with pytest.raises(GraphicsError, match="Draw it once, before the loop"):
        for _ in range(51):
            Point(1, 1).draw(win)
    assert len(win.items) == 50


def test_a_loop_that_plots_for_ever_meets_the_limit(win, monkeypatch):
    monkeypatch.setattr(window, "MOST_PLOTS", 50)
    with pytest.raises(GraphicsError, match="setPixel"):
        for _ in range(51):
            win.plot(1, 1)


def test_a_loop_that_opens_windows_meets_the_limit(screen):
    with pytest.raises(GraphicsError, match="inside a loop"):
        for _ in range(1001):
            GraphWin()
    assert len(screen.windows) == 1000


def test_a_gif_needs_a_screen_that_records(tmp_path):
    with Headless(), pytest.raises(GraphicsError, match="record=True"):
        GraphWin().saveGif(tmp_path / "a.gif")
