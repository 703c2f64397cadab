import copy
import pickle

import numpy as np
import pytest

from kit import graphics
from kit.graphics import (
    Circle,
    Entry,
    GraphicsError,
    GraphWin,
    Image,
    Line,
    Oval,
    Point,
    Polygon,
    Rectangle,
    Sprite,
    Swarm,
    Text,
    color_rgb,
    tk,
)
from tests.graphics.support import BLACK, BLUE, RED, WHITE, extent, inked, pixel, solid

A, B, C = Point(20, 30), Point(60, 50), Point(30, 80)
MAKERS = {
    "Point": lambda kind=Point: kind(20, 30),
    "Rectangle": lambda kind=Rectangle: kind(A, B),
    "Oval": lambda kind=Oval: kind(A, B),
    "Circle": lambda kind=Circle: kind(B, 10),
    "Line": lambda kind=Line: kind(A, B),
    "Polygon": lambda kind=Polygon: kind(A, B, C),
    "Text": lambda kind=Text: kind(B, "Hi"),
    "Entry": lambda kind=Entry: kind(B, 3),
    "Image": lambda kind=Image: kind(B, 4, 4),
    "Sprite": lambda kind=Sprite: kind(B, np.zeros((4, 4, 3), int)),
    "Swarm": lambda kind=Swarm: kind([(20, 30), (60, 50)]),
}
each_kind = pytest.mark.parametrize("name", MAKERS)


def make(name, kind=None):
    shape = MAKERS[name](kind or getattr(graphics, name))
    if name == "Image":
        shape.setPixel(1, 1, "red")
    return shape


def test_the_star_import_brings_what_the_desktop_one_does():
    names = {}
    exec("from kit.graphics import *", names)
    assert {"time", "os", "sys", "tk", "GraphicsObject", "Transform", "test"} <= set(names)
    assert names["DEFAULT_CONFIG"]["outline"] == "black"
    assert names["OBJ_ALREADY_DRAWN"] == "Object currently drawn"
    assert names["UNSUPPORTED_METHOD"] == "Object doesn't support operation"
    assert names["BAD_OPTION"] == "Illegal option value"
    assert graphics.__version__ == "5.0"
    assert issubclass(GraphicsError, Exception)


@each_kind
def test_a_shape_is_drawn_once_until_it_is_undrawn_or_its_window_closes(name, win):
    shape = make(name)
    shape.undraw()
    assert (shape.canvas, shape.id) == (None, None)
    assert shape.draw(win) is shape
    assert shape.canvas is win and shape.id and win.items == [shape] and extent(win)
    with pytest.raises(GraphicsError, match=r"^Object currently drawn"):
        shape.draw(win)
    shape.undraw()
    assert (shape.canvas, shape.id, win.items, extent(win)) == (None, None, [], None)
    shape.draw(win)
    win.close()
    with pytest.raises(GraphicsError, match="Can't draw to closed window"):
        shape.draw(win)
    assert shape.draw(GraphWin()).canvas is not win


@each_kind
def test_move_is_relative_drawn_or_not(name, win):
    shape = make(name).draw(win)
    before = inked(win)
    shape.move(4, 2)
    shape.undraw()
    shape.move(np.int64(6), np.float32(4))
    shape.draw(win)
    assert (inked(win) == np.roll(before, (6, 10), (0, 1))).all()


@each_kind
@pytest.mark.parametrize(
    "duplicate", [lambda s: s.clone(), copy.deepcopy, lambda s: pickle.loads(pickle.dumps(s))]
)
def test_a_copy_looks_the_same_and_is_undrawn_and_independent(name, duplicate, win):
    shape = make(name)
    if name not in ("Image", "Sprite"):
        shape.setFill("red")
    before = shape.draw(win).canvas.toImage()
    twin = duplicate(shape)
    assert twin.canvas is None and twin != shape
    shape.move(9, 9)
    shape.undraw()
    twin.draw(win)
    assert win.toImage() == before


def test_a_deep_copy_of_an_object_keeps_its_window(win):
    twin = copy.deepcopy({"win": win, "body": Circle(B, 5).draw(win)})
    twin["body"].draw(twin["win"])
    assert len(win.items) == 2


@each_kind
def test_a_subclass_may_use_any_ordinary_private_name(name, win):
    plain = make(name).draw(win)
    plain.move(3, 3)
    expected = win.toImage()
    plain.undraw()
    private = {each.strip("_") for each in dir(plain) if each[0] == "_" and each[1] != "_"}
    own = {f"_{each}": "mine" for each in private - {"move", "reconfig"}}
    shape = make(name, type("Mine", (type(plain),), own))
    vars(shape).update(own)
    shape.draw(win).move(3, 3)
    assert win.toImage() == expected
    assert {getattr(shape, each) for each in own} == {"mine"}
    assert type(shape.clone()) is type(plain)


def test_shapes_that_compare_equal_are_still_told_apart(win):
    class Card(Circle):
        def __eq__(self, other):
            return True

    first, second, third = (solid(Card(at, 5), win) for at in (A, B, C))
    second.undraw()
    assert list(map(id, win.items)) == [id(first), id(third)]
    assert (pixel(win, 20, 30), pixel(win, 60, 50)) == (RED, WHITE)


def test_constructors_copy_points_and_getters_give_copies():
    p = Point(1, 2)
    box, polygon, text = Rectangle(p, p), Polygon([p, p]), Text(p, "")
    for each in (p, box.getP1(), box.getP2(), box.getCenter(), text.getAnchor()):
        each.move(5, 5)
    polygon.getPoints()[0].move(5, 5)
    assert {repr(each) for each in (box.p1, box.p2, text.anchor, *polygon.points)} == {
        "Point(1.0, 2.0)"
    }


def test_a_point_holds_writable_floats_and_equals_only_itself(win):
    p = Point(1, "2")
    assert (type(p.getX()), p.getY()) == (float, 2.0)
    assert p != Point(1, 2)
    p.x = 40
    p.draw(win).setFill("red")
    assert p.config["outline"] == "red" and pixel(win, 40, 2) == RED


def test_corners_are_never_put_in_order(win):
    box = Rectangle(B, A).draw(win)
    assert repr(box) == "Rectangle(Point(60.0, 50.0), Point(20.0, 30.0))"
    assert repr(box.getCenter()) == "Point(40.0, 40.0)"
    assert extent(win) == (20, 30, 60, 50)


def test_a_circle_is_an_oval_whose_radius_keeps_its_type(win):
    circle = Circle(B, 5)
    assert isinstance(circle, Oval) and type(circle.getRadius()) is int
    assert repr(circle) == "Circle(Point(60.0, 50.0), 5)"
    assert (circle.p1.x, circle.p1.y, circle.p2.x, circle.p2.y) == (55, 45, 65, 55)
    circle.radius = 30
    circle.draw(win)
    assert extent(win) == (55, 45, 65, 55)


def test_a_shape_starts_hollow_with_a_thin_black_edge_that_grows_both_ways(win):
    box = Rectangle(A, B).draw(win)
    assert box.config == {"fill": "", "outline": "black", "width": "1"}
    assert [pixel(win, x, 40) for x in (19, 20, 21)] == [WHITE, BLACK, WHITE]
    assert (box.setWidth(5), box.setFill("red"), box.setOutline("blue")) == (None, None, None)
    assert [pixel(win, x, 40) for x in (17, 18, 22, 23)] == [WHITE, BLUE, BLUE, RED]


@pytest.mark.parametrize("name", ["Rectangle", "Oval", "Polygon", "Line"])
def test_no_colour_hides_any_edge_but_no_width_only_a_box_or_an_ovals(name, win):
    shape = make(name).draw(win)
    shape.setWidth(0)
    assert (extent(win) is None) == (name in ("Rectangle", "Oval"))
    shape.setWidth(3)
    shape.setOutline("")
    assert extent(win) is None


def test_later_shapes_stay_on_top_whatever_moves(win):
    under = solid(Circle(A, 9), win)
    solid(Circle(B, 9), win, "blue")
    under.moveTo(60, 50)
    assert (pixel(win, 60, 50), pixel(win, 20, 30)) == (BLUE, WHITE)
    under.undraw()
    under.draw(win)
    assert pixel(win, 60, 50) == RED


@pytest.mark.parametrize("arrow", ["none", "first", "last", "both"])
def test_a_line_has_butt_ends_and_the_arrowheads_asked_for(arrow, win):
    line = Line(Point(20, 50), Point(80, 50)).draw(win)
    assert (line.config["arrow"], pixel(win, 50, 50)) == ("none", BLACK)
    line.setOutline("red")
    line.setWidth(4)
    line.setArrow(arrow)
    ink = inked(win)
    assert (line.config["fill"], pixel(win, 50, 50)) == ("red", RED)
    assert not ink[:, :19].any() and not ink[:, 82:].any()
    assert ink[53, 20:32].any() == (arrow in ("first", "both"))
    assert ink[53, 68:80].any() == (arrow in ("last", "both"))


def test_a_polygon_closes_itself_and_fills_even_odd(win):
    corners = [(50, 5), (78, 90), (5, 36), (95, 36), (22, 90)]
    star = Polygon([Point(*each) for each in corners]).draw(win)
    star.setFill("red")
    assert (pixel(win, 50, 50), pixel(win, 50, 25)) == (WHITE, RED)
    assert max(pixel(win, 36, 47)) < 160
    assert not hasattr(star, "getCenter")


def test_a_polygons_joins_are_round(win):
    Polygon(A, Point(70, 30), Point(70, 80), Point(20, 80)).draw(win).setWidth(20)
    assert (pixel(win, 14, 24), pixel(win, 11, 21)) == (BLACK, WHITE)


@pytest.mark.parametrize(
    ("name", "methods"),
    [
        ("Point", "setWidth"),
        ("Text", "setWidth"),
        ("Entry", "setWidth setOutline setOpacity setRotation"),
        ("Image", "setWidth setOutline setFill"),
        ("Swarm", "setWidth setOutline setRotation"),
    ],
)
def test_a_setter_that_does_not_apply_says_so(name, methods):
    for method in methods.split():
        with pytest.raises(GraphicsError, match=r"^Object doesn't support operation"):
            getattr(make(name), method)("red" if method in ("setFill", "setOutline") else 1)


@pytest.mark.parametrize(
    ("color", "rgb"),
    {
        "green": (0, 128, 0), "Gray": (128, 128, 128), "grey": (128, 128, 128),
        "maroon": (128, 0, 0), "purple": (128, 0, 128), "light blue": (173, 216, 230),
        "DarkGreen": (0, 100, 0), "red3": (205, 0, 0), "green1": (0, 255, 0),
        "gray0": BLACK, "gray50": (127, 127, 127), "gray100": WHITE, "navy blue": (0, 0, 128),
        "violet red": (208, 32, 144), "light goldenrod": (238, 221, 130),
        "light slate blue": (132, 112, 255), "#f80": (255, 136, 0), "#1A2b3c": (26, 43, 60),
        "#fff000000": RED, "#00000000ffff": BLUE,
    }.items(),
)  # fmt: skip
def test_colours_are_tks(color, rgb, win):
    win.setBackground(color)
    assert pixel(win, 0, 0) == rgb


def test_color_rgb_takes_only_whole_numbers_of_any_size():
    assert color_rgb(255, np.uint8(10), 0) == "#ff0a00"
    assert color_rgb(256, 0, 0) == "#1000000"
    with pytest.raises(TypeError):
        color_rgb(1.0, 2, 3)


def test_an_unknown_colour_fails_at_once_if_drawn_and_otherwise_at_draw(win):
    drawn, undrawn = solid(Circle(A, 5), win), Circle(B, 5)
    with pytest.raises(tk.TclError) as error:
        drawn.setFill("blurple")
    assert not isinstance(error.value, GraphicsError)
    undrawn.setFill("blurple")
    with pytest.raises(tk.TclError):
        undrawn.draw(win)
    assert win.items == [drawn] and pixel(win, 20, 30) == RED


def test_opacity_blends_evenly_along_an_edge(win):
    shape = Polygon(A, Point(70, 30), Point(70, 80), Point(20, 80)).draw(win)
    shape.setWidth(8)
    shape.setOpacity(0.5)
    assert {pixel(win, *at) for at in [(45, 30), (70, 50), (69, 31), (45, 80)]} == {(127,) * 3}
    shape.setOpacity(0)
    assert extent(win) is None


def test_rotation_is_clockwise_absolute_and_leaves_the_points_alone(win):
    bar = solid(Rectangle(Point(50, 46), Point(90, 54)), win)
    bar.setRotation(30)
    bar.setRotation(90)
    assert extent(win) == pytest.approx((66, 30, 73, 69), abs=1)
    bar.setRotation(90, Point(50, 50))
    bar.move(-10, 0)
    assert extent(win) == pytest.approx((36, 50, 43, 89), abs=1)
    assert (bar.p1.x, bar.p1.y) == (40, 46)


def test_a_corner_radius_cuts_only_the_corners(win):
    solid(Rectangle(A, B), win).setCornerRadius(8)
    assert [pixel(win, *at) for at in [(20, 30), (40, 31), (21, 40)]] == [WHITE, RED, RED]
