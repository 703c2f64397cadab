import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kit.graphics import Circle, GraphWin, Line, Point, Polygon, Rectangle, Sprite, Swarm, Text
from kit.graphics.scene import SETTLE_FRAMES, Scene
from kit.screens import history
from kit.screens.events import Key
from kit.screens.frame import Batch, Box, Frame, pen
from kit.screens.headless import Headless
from kit.screens.raster import Raster
from tests.graphics.support import BLACK, BLUE, RED, WHITE, extent, inked, pixel, solid

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=60)
KINDS = [
    lambda at, size: Circle(at, size),
    lambda at, size: Rectangle(at, Point(size, size)),
    lambda at, size: Line(at, Point(size, 0)),
    lambda at, size: Polygon(at, Point(size, 0), Point(0, size)),
    lambda at, size: Text(at, "a\nb"),
    lambda at, size: Swarm(np.clip([(at.x, at.y)], -1e29, 1e29), min(abs(size), 1e29)),
]
ACTIONS = ["move", "fill", "undraw", "draw", "raise", "rest", "frame", "coords", "paint", "plot"]


def marks(frame):
    return [repr(mark) for layer in (*frame.still, frame.moving) for mark in layer]


@seeded
@given(st.lists(st.tuples(st.sampled_from(ACTIONS), st.integers(0, 23)), min_size=10, max_size=40))
def test_frames_made_bit_by_bit_equal_one_made_from_nothing(steps):
    with Headless():
        win = GraphWin("", 40, 40)
        scene, raster = win._scene_, Raster()
        shapes = [KINDS[n % 4](Point(n, 30 - n), 5 + n).draw(win) for n in range(24)]
        for action, n in [("rest", 10), ("rest", 10), *steps, ("frame", 0)]:
            shape, color = shapes[n], f"gray{4 * n}"
            if action in ("undraw", "draw"):
                shape.undraw()
            match action:
                case "move":
                    shape.move(1, -1)
                case "fill":
                    shape.setFill(color)
                case "draw":
                    shape.draw(win)
                case "raise":
                    win.tag_raise(shape.id)
                case "coords":
                    win.setCoords(0, 0, 20 + n, 40)
                case "paint":
                    win.setBackground(color)
                case "plot":
                    win.plotPixel(n, n, color)
                case "rest":
                    for _ in range(SETTLE_FRAMES):
                        shape.move(0.1, 0)
                        scene.alter(shape)
                        scene.frame()
            if action in ("rest", "frame"):
                fresh = Scene(40, 40, True)
                fresh.background, fresh.trans = scene.background, scene.trans
                for each in scene.shapes.values():
                    fresh.add(each)
                assert marks(scene.frame()) == marks(fresh.frame())
                assert raster.draw(scene.frame()) == Raster().draw(fresh.frame())


@settings(seeded, max_examples=15)
@given(st.lists(st.tuples(st.sampled_from(ACTIONS[:7]), st.integers(0, 139)), max_size=5))
def test_a_crowd_that_moves_together_is_drawn_as_its_shapes_are(steps):
    with Headless():
        win = GraphWin("", 40, 40)
        scene = win._scene_
        kinds = [0] * 70 + [2, 3] + [1] * 68
        shapes = [KINDS[kind](Point(n, 3), 5 + n).draw(win) for n, kind in enumerate(kinds)]
        first_moving = 0
        for action, n in [*steps, ("frame", 0)]:
            for _ in range(2 * SETTLE_FRAMES):
                for shape in shapes[first_moving:]:
                    shape.move(0.25, 0.5)
                scene.frame()
            assert scene._moving_shapes
            if action in ("undraw", "draw"):
                shapes[n].undraw()
            if action == "draw":
                shapes[n].draw(win)
            if action == "fill":
                shapes[n].setFill("red")
            if action == "rest":
                first_moving = n // 4
            shapes[n].move(1, 1)
            frame = scene.frame()
            shown = [mark for layer in (*frame.still, frame.moving) for mark in layer]
            separate = [m for x in shown for m in (x.marks() if isinstance(x, Batch) else [x])]
            assert separate == [shape._mark_(None) for shape in win.items]


def test_resting_shapes_become_a_layer_that_frames_share(win):
    shapes = [Point(n, n).draw(win) for n in range(50)]
    frames = []
    for _ in range(2 * SETTLE_FRAMES):
        shapes[-1].move(1, 0)
        frames.append(win._scene_.frame())
    assert len(frames[-1].moving) == 1 and frames[-1].still[0] is frames[-2].still[0]
    assert win._scene_.frame() is frames[-1]


def test_an_interrupted_frame_loses_nothing(win):
    ball = solid(Circle(Point(20, 20), 5), win)
    win.toImage()

    def interrupt(trans):
        del ball._mark_
        raise KeyboardInterrupt

    ball.move(30, 0)
    ball._mark_ = interrupt
    with pytest.raises(KeyboardInterrupt):
        win.toImage()
    assert (pixel(win, 20, 20), pixel(win, 50, 20)) == (WHITE, RED)


far = st.sampled_from([0, 1e-9, 20, -20, 3e3, -4e4, 3e9, -1e18, 1e99, -1e99])


@settings(seeded, max_examples=300)
@given(st.sampled_from(KINDS), far, far, far, st.sampled_from([0, 1, 150, 10_000]), far, far)
def test_any_size_and_distance_can_be_drawn(kind, x, y, size, width, angle, span):
    with Headless():
        win = GraphWin("", 30, 30)
        shape = kind(Point(x, y), size).draw(win)
        shape.setFill("red")
        shape.setOpacity(0.5 if x > y else 1)
        if "width" in shape.config:
            shape.setWidth(width)
        if isinstance(shape, Line):
            shape.setArrow("both")
        if not isinstance(shape, Swarm):
            shape.setRotation(angle)
        if span:
            win.setCoords(0, 0, span, span)
        assert win.toImage().size == (30, 30)


@pytest.mark.parametrize("reach", [1e3, 1e6, 1e12])
def test_a_line_to_a_far_point_keeps_its_slope(reach, win):
    Line(Point(-2 * reach, -reach), Point(2 * reach, reach)).draw(win).setWidth(4)
    assert (pixel(win, 80, 40), pixel(win, 80, 50), pixel(win, 80, 30)) == (BLACK, WHITE, WHITE)


def test_a_huge_polygon_keeps_its_edges(win):
    solid(Polygon(Point(0, 0), Point(2e9, 1e9), Point(0, 1e9)), win)
    assert (pixel(win, 80, 43), pixel(win, 80, 37)) == (RED, WHITE)


@pytest.mark.parametrize("radius", [1e4, 1e6, 1e12])
def test_a_planets_horizon_is_where_it_should_be(radius, win):
    planet = Circle(Point(50, 50 + radius), radius).draw(win)
    planet.setFill("red")
    planet.setWidth(4)
    for x in (0, 99):
        assert [pixel(win, x, y) for y in (46, 50, 54)] == [WHITE, BLACK, RED]


def test_a_huge_box_shows_only_the_edge_in_view(win):
    Rectangle(Point(30, -1e9), Point(1e9, 1e9)).draw(win)
    assert extent(win) == (30, 0, 30, 99)


def test_a_very_wide_line_has_its_edge_in_the_right_place(win):
    Line(Point(-10, 5050), Point(110, 5050)).draw(win).setWidth(10_000)
    assert extent(win) == pytest.approx((0, 50, 99, 99), abs=1)


@pytest.mark.parametrize("words", ["H" * 10_001, "H\n" * 4000 + "H", "H\0\r\t\ud800H"], ids=len)
def test_the_part_of_a_huge_text_that_is_in_view_shows(words, win):
    text = Text(Point(50, 50), words).draw(win)
    text.setPixelSize(100 if len(words) > 10 else 12)
    text.setRotation(10)
    assert inked(win).any()


def test_a_huge_sprite_shows_the_part_in_view(win):
    sprite = Sprite(Point(50, 50), np.array([[RED] * 256 + [BLUE] * 256] * 512), 8).draw(win)
    assert (pixel(win, 20, 50), pixel(win, 80, 50)) == (RED, BLUE)
    sprite.setRotation(90)
    assert (pixel(win, 50, 20), pixel(win, 50, 80)) == (RED, BLUE)


def boxes(count):
    return Frame(9, 9, (0, 0, 0, 255), (), tuple(Box(pen(None), n, 0, 1, 1) for n in range(count)))


def test_history_keeps_thirty_seconds():
    past = history.History()
    for tick in range(1000):
        past.add(tick / 10, boxes(1))
    moments = past.moments()
    assert moments[-1].time - moments[0].time == pytest.approx(30, abs=0.11)


def test_history_keeps_fewer_frames_when_they_are_large(monkeypatch):
    monkeypatch.setattr(history, "MOST_BYTES", 200_000)
    past = history.History()
    for _ in range(200):
        past.add(0, last := boxes(100))
    assert 2 < len(past.moments()) < 20 and past.moments()[-1].frame is last


def test_a_long_pause_does_not_push_the_game_out_of_the_history():
    past = history.History()
    past.add(0, boxes(1))
    past.add(500, boxes(1))
    assert [moment.time for moment in past.moments()] == [0, 1]


def test_history_shows_a_tap_once_and_a_held_key_throughout():
    past = history.History()
    for key in (Key("a", "a", True), Key("a", "a", False), Key("b", "b", True)):
        past.note(key)
    past.add(0, boxes(1))
    past.add(1, boxes(1))
    assert [moment.keys for moment in past.moments()] == [("a", "b"), ("b",)]
