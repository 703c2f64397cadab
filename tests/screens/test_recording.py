"""Recording shows the learner's variables, and never disturbs their program."""

import base64
import collections
import enum
import pickle
import sys
import time
import weakref
import zlib

import numpy as np
import pytest

from kit.demos.snake_grid import Board
from kit.games.guard import BadAnswer, Guard
from kit.graphics import Circle, GraphWin, Line, Point, Rectangle, Sprite, Swarm, Text
from kit.screens import history
from kit.screens.headless import Headless
from kit.screens.raster import to_png
from kit.screens.recording import variables
from kit.screens.recording.brief import brief
from kit.screens.recording.detail import describe
from kit.screens.recording.outlines import shape_at
from kit.screens.recording.packing import pack, unpack
from kit.screens.recording.snapshot import VariableReader
from kit.screens.recording.values import Copier

GRAVITY, UNUSED = 2, 3


def shown(value):
    return brief(Copier().variables([value])[0])


def nosy(base, calls):
    """A subclass that notes each call of a special method, its metaclass's too."""

    def spy(name):
        return lambda *args: calls.append(name) or 0

    names = "repr str getattr getattribute len eq hash iter getitem bool float index contains"
    spies = {f"__{name}__": spy(name) for name in names.split()}
    meta = type("Meta", (type,), {name: spies[name] for name in ("__eq__", "__hash__", "__repr__")})
    members = {name: property(spy(name)) for name in ("speed", "__class__", "items", "shape")}
    return meta("Nosy", (base,), spies | members | {"__module__": __name__})


@pytest.mark.parametrize("base", [object, list, dict, set, tuple, str, int, collections.deque])
def test_no_code_of_the_learners_is_run(base):
    calls = []
    value = nosy(base, calls)()
    holder = [value, {"key": value}, type(value)]
    calls.clear()
    scope = VariableReader().snapshot().scopes[0]
    assert "holder" in scope.names and len(holder) == 3
    assert calls == []


def test_a_property_named_dict_and_a_shapes_own_methods_are_not_run():
    class Hidden:
        __dict__ = property(lambda self: 1 / 0)

    class Ball(Circle):
        getCenter = _center_ = None

    ball = Ball(Point(3, 4), 5)
    ball.dy = 2
    assert shown(Hidden()) == "Hidden"
    assert shown(ball) == "Ball at (3, 4)"
    assert Copier().variables([ball])[0][1] == ("x", "y", "radius", "dy")


class Slotted:
    __slots__ = ("set", "unset")

    def __init__(self):
        self.set = 1


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (0.1 + 0.2, "0.3"),
        (2.0, "2.0"),
        (float("inf"), "inf"),
        (np.float64(1.5), "1.5"),
        (np.bool_(True), "True"),
        (np.array([[1, 2], [3, 4]]), "array(array(1, 2), array(3, 4))"),
        (collections.deque([(1, 2)]), "deque((1, 2))"),
        ({"a": None}, "{'a': None}"),
        (set(), "set()"),
        ((1,), "(1,)"),
        (collections.namedtuple("Cell", "x y")(1, 2), "Cell(x=1, y=2)"),
        (enum.Enum("Way", "UP").UP, "Way.UP"),
        (Slotted(), "Slotted(set=1)"),
        (Rectangle(Point(0, 0), Point(10, 5)), "Rectangle at (5, 2.5)"),
        (list(range(10**5)), "[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, …]"),
        ("a" * 10**5, repr("a" * 80 + "…")),
        pytest.param(10**5000, "about 5000 digits", id="huge"),
    ],
    ids=lambda value: type(value).__name__,
)
def test_values_read_as_a_beginner_expects(value, text):
    assert shown(value) == text


def test_a_games_window_is_only_named_like_any_other():
    with Headless():
        assert shown(Board()) == "Board"


def test_cycles_and_large_nests_are_cut_short_and_hide_no_other_variable():
    loop = []
    loop.append(loop)
    assert shown(loop) == "[[…]]"
    copier = Copier()
    copies = copier.variables([[[[[0] * 99] * 99] * 99] * 99, [7]])
    assert copier.size < 100_000 and brief(copies[1]) == "[7]"


def test_an_iterator_is_not_used_up_and_nothing_is_kept_alive():
    class Thing:
        pass

    numbers, thing = iter([1, 2]), Thing()
    alive = weakref.ref(thing)
    snapshot = VariableReader().snapshot()
    del thing
    assert alive() is None and list(numbers) == [1, 2]
    assert "thing" in snapshot.scopes[0].names


def test_a_traced_function_keeps_its_variables():
    reader, seen = VariableReader(), []

    def trace(frame, event, argument):
        if frame.f_code is add.__code__:
            seen.append(reader.snapshot(frame).scopes[0].values)
            return trace
        return None

    def add(first):
        second = 2
        return first + second

    before = sys.gettrace()
    sys.settrace(trace)
    try:
        total = add(1)
    finally:
        sys.settrace(before)
    assert (total, seen[-1]) == (3, (1, 2))


class Bird:
    def __init__(self, win):
        self.body, self.dy = Circle(Point(20, 10), 5).draw(win), 0

    def fall(self):
        self.dy += GRAVITY
        self.body.moveTo(20, self.body.getCenter().getY() + self.dy)


def flight():
    win = GraphWin("Fall", 100, 100)
    Line(Point(0, 0), Point(100, 100)).draw(win)
    bird = Bird(win)
    for tick in range(4):
        win.checkKey()
        bird.fall()
        print("tick", tick)
        time.sleep(0.01)
    return bird.dy / (tick - 3)


@pytest.fixture
def recording():
    with Headless(variables=True) as screen:
        with pytest.raises(ZeroDivisionError) as raised:
            flight()
        return screen.recorded(raised.value)


def test_each_moment_has_the_variables_and_prints_of_its_picture(recording):
    ticks = [moment for moment in recording.moments if moment.printed]
    assert [moment.printed for moment in ticks] == [f"tick {n}\n" for n in range(4)]
    assert variables.series(ticks, ("flight", "bird", "dy")) == [2, 4, 6, 8]
    heights = [moment.frame.moving[-1].y - 0.5 for moment in ticks]
    assert variables.series(ticks, ("flight", "bird", "body", "y")) == heights
    assert "GRAVITY" in ticks[0].scopes[-1].names and "UNUSED" not in ticks[0].scopes[-1].names


def test_an_error_is_shown_with_its_line_and_values(recording):
    code = describe(recording, len(recording.moments) - 1, (), None)["code"]
    assert code["caption"] == "ZeroDivisionError: division by zero"
    assert dict(code["lines"])[code["at"]].strip() == "return bird.dy / (tick - 3)"
    assert code["values"] == [("bird.dy", "8"), ("tick", "3")]


def test_a_click_finds_the_line_that_last_moved_or_drew_a_shape(recording):
    def caption(x, y):
        serial = shape_at(recording.moments[-1], x, y)
        return (
            serial
            and describe(recording, len(recording.moments) - 1, (), serial)["code"]["caption"]
        )

    line = Bird.fall.__code__.co_firstlineno + 2
    where = f"line {line} of test_recording.py, in Bird.fall"
    assert caption(20, 30) == f"bird.body (Circle) was last moved at {where}."
    assert caption(70, 72).startswith("This shape has not moved. It was drawn at line")
    assert caption(90, 10) is None


def test_variables_count_towards_the_historys_memory(monkeypatch):
    monkeypatch.setattr(history, "MOST_BYTES", 200_000)
    with Headless(variables=True) as screen:
        GraphWin()
        for tick in range(100):
            grid = [[tick] * 12] * 12
            time.sleep(0.01)
        moments = screen.recorded().moments
    assert len(moments) < 200_000 / (8 * 12 * 12 * 4) and grid


def test_a_recording_crosses_to_another_process_whole():
    from PIL import Image

    with Headless(variables=True) as screen:
        win = GraphWin("All", 60, 60)
        Text(Point(30, 30), "hi").draw(win)
        Sprite(Point(10, 10), Image.new("RGBA", (4, 4), "red")).draw(win)
        Swarm(np.array([[40.0, 40.0]]), 3, "blue").draw(win)
        time.sleep(0.01)
        sent = screen.recorded()
    received = unpack(pack(sent))
    assert to_png(received.moments[-1].frame) == to_png(sent.moments[-1].frame)
    assert received.moments[-1].scopes == sent.moments[-1].scopes
    assert received.sources == sent.sources


def test_only_a_recording_is_unpacked():
    with pytest.raises(ValueError, match="no part of a recording"):
        unpack(base64.b64encode(zlib.compress(pickle.dumps(collections.Counter()))).decode())


def test_a_learners_function_that_fails_in_a_game_of_the_kits_is_shown():
    def player(speed):
        return speed / 0

    with Guard() as guard, pytest.raises(BadAnswer) as raised:
        guard.call(player, 3)
    error = raised.value
    error.__traceback__ = error.__traceback__.tb_next  # as under `play`, with no test above it
    snapshot, failure = VariableReader().at_error(error)
    assert (snapshot.scopes[0].values, failure.message[:17]) == ((3,), "ZeroDivisionError")
