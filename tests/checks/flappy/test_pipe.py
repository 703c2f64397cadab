"""flappy.pipe accepts every right Pipe, and names what is wrong with the rest."""

import pytest

from tests.checks.flappy.programs import PIPE, run, unpassed

TOP = "random.randint(50, height - 50 - gap)"
LEFT = "return self.parts[0].getP1().getX()"
RIGHT_SIDE = "return self.parts[0].getP2().getX()"
UNDERSIDE = "return self.parts[0].getP2().getY()"
OFF = "return self.getRightX() < 0"
MOVE = "part.move(dx, 0)"
CAPS = """[upper, lower, Rectangle(Point(x - 5, top - 20), Point(x + 65, top)),
    Rectangle(Point(x - 5, top + gap), Point(x + 65, top + gap + 20)),
    Rectangle(Point(x + 8, 0), Point(x + 14, top)), Line(Point(x, 0), Point(x, top))]"""

RIGHT = {
    "plain": {},
    "other names": {"self.parts": "self.bits", "dx": "step", "win)": "w)", "win.": "w."},
    "extra method": {"    def move": "    def spin(self):\n        pass\n    def move"},
    "lower-left corner first": {
        "Point(x, 0), Point(x + 60, top)": "Point(x, top), Point(x + 60, 0)",
        "Point(x, top + gap), Point(x + 60, height)": "Point(x, height), Point(x + 60, top + gap)",
        "[0].getP2().getY": "[0].getP1().getY",
        "[1].getP1().getY": "[1].getP2().getY",
    },
    "bottom drawn first": {
        "self.parts:\n            part.draw": "lower, upper:\n            part.draw"
    },
    "gap a share of the height": {"gap = 150": "gap = height / 4", "50 - gap": "50 - int(gap)"},
    "stepped gap": {TOP: "random.choice([100, 200, 300])"},
    "rectangle of no height": {TOP: "random.choice([0, 100, height - gap])"},
    "caps on no height": {TOP: "random.choice([0, 9, height - gap])", "[upper, lower]": CAPS},
    "long rectangles": {"Point(x, 0)": "Point(x, top - 900)", "60, height)": "60, top + 1100)"},
    "narrow": {"x + 60": "x + 20"},
    "wide and far away": {"win.getWidth()": "win.getWidth() + 200", "x + 60": "x + 130"},
    "caps": {"[upper, lower]": CAPS},
    "sides taken from the caps": {
        "[upper, lower]": CAPS,
        "[0].getP1().getX": "[2].getP1().getX",
        "[0].getP2().getX": "[2].getP2().getX",
    },
    "keeps its own x": {
        "gap = 150": "gap, self.x = 150, x",
        "dx):": "dx):\n        self.x += dx",
        LEFT: "return self.x",
        RIGHT_SIDE: "return self.x + 60",
    },
    "inclusive edge": {"< 0": "<= 0"},
    "numpy": {
        "class": "import numpy as np\nclass",
        TOP: "np.random.default_rng().integers(50, height - 200)",
        OFF: "return np.less(self.getRightX(), 0)",
    },
    "imported uniform": {"class": "from random import uniform\nclass", "random.randint": "uniform"},
}

WRONG = [
    ("float-randrange", {TOP: "random.randrange(50, height / 2)"}, None),
    ("gap-from-width", {TOP: "random.randint(50, x - 200)"}, "__init__"),
    ("gap-from-width", {"gap = 150": "gap = x // 4"}, "__init__"),
    ("gap-off-window", {TOP: "random.randint(0, height)"}, "__init__"),
    ("gap-off-window", {TOP: "random.randint(-100, height - gap)"}, "__init__"),
    ("gap-off-window", {TOP: "random.randint(50, 400)"}, "__init__"),
    ("gap-never-moves", {TOP: "200"}, "__init__"),
    ("gap-changes-size", {"gap = 150": "gap = random.randint(100, 200)"}, "__init__"),
    ("gap-too-small", {"gap = 150": "gap = 15"}, "__init__"),
    ("short-pipe", {"60, height)": "60, 600)"}, "__init__"),
    ("not-lined-up", {"Point(x + 60, height)": "Point(x + 80, height)"}, "__init__"),
    ("wrong-axis", {UNDERSIDE: RIGHT_SIDE}, "getTopY"),
    ("not-at-right-edge", {"win.getWidth()": "400"}, "__init__"),
    ("not-at-right-edge", {"win.getWidth()": "win.getWidth() - 20"}, "__init__"),
    ("not-at-right-edge", {"win.getWidth()": "win.getWidth() - 60"}, "__init__"),
    ("not-drawn", {"part.draw(win)": "pass"}, None),
    ("only-one-moved", {MOVE: MOVE + "\n            return"}, "move"),
    ("dx-negated", {MOVE: "part.move(-dx, 0)"}, "move"),
    ("dx-ignored", {MOVE: "part.move(-2, 0)"}, "move"),
    ("dx-as-dy", {MOVE: "part.move(0, dx)"}, "move"),
    ("not-moved", {MOVE: "part.getP1().move(dx, 0)"}, "move"),
    ("swapped-getters", {RIGHT_SIDE: LEFT}, "getRightX"),
    ("swapped-getters", {UNDERSIDE: "return self.parts[1].getP1().getY()"}, "getTopY"),
    ("wrong-corner", {UNDERSIDE: "return self.parts[0].getP1().getY()"}, "getTopY"),
    ("wrong-corner", {"[1].getP1()": "[1].getP2()"}, "getBottomY"),
    ("returned-point", {LEFT: "return self.parts[0].getP1()"}, "getLeftX"),
    ("stale-position", {"gap = 150": "gap, self.x = 150, x", LEFT: "return self.x"}, "getLeftX"),
    ("left-edge", {OFF: "return self.getLeftX() < 0"}, "offScreen"),
    ("missing-self", {"def getTopY(self)": "def getTopY()"}, "getTopY"),
    ("missing-self", {"def move(self, dx)": "def move(dx)"}, "move"),
    ("misspelt-init", {"__init__": "_init_"}, None),
    ("near-miss-name", {"offScreen": "offscreen"}, "offScreen"),
    ("method-not-called", {OFF: "return self.getRightX < 0"}, "offScreen"),
    ("print-not-return", {UNDERSIDE: "print(self.parts[0].getP2().getY())"}, "getTopY"),
    ("print-not-return", {OFF: "print(self.getRightX() < 0)"}, "offScreen"),
    ("global-win", {"class": "win = GraphWin('', 400, 600)\nclass", "f, win)": "f, w)"}, None),
    ("drawn-twice", {"part.draw(win)": "part.draw(win); upper.draw(win)"}, None),
    ("endless-loop", {MOVE: "while True: pass"}, "move"),
]


@pytest.mark.parametrize("style", RIGHT)
def test_a_right_pipe_passes(style):
    result = run("flappy.pipe", "Pipe", PIPE, RIGHT[style])
    assert result.status == "passed", result.message


@pytest.mark.parametrize(("mistake", "edits", "line"), WRONG, ids=[case[0] for case in WRONG])
def test_a_mistake_is_named_and_costs_only_its_own_line(mistake, edits, line):
    result = run("flappy.pipe", "Pipe", PIPE, edits)
    assert result.status == "failed"
    assert mistake in result.mistakes, result.message
    if line:
        assert unpassed(result) == [line], result.message


@pytest.mark.parametrize(
    "edits", [{RIGHT_SIDE: "return 400"}, {OFF: "return self.getRightX() < 9"}]
)
def test_a_mistake_that_explains_only_one_answer_is_not_named(edits):
    result = run("flappy.pipe", "Pipe", PIPE, edits)
    assert result.status == "failed"
    assert not result.mistakes, result.message


def test_none_for_no_passes_with_advice():
    result = run("flappy.pipe", "Pipe", PIPE, {OFF: "if self.getRightX() < 0: return True"})
    assert result.status == "passed"
    assert "return False" in result.message


def test_a_list_shared_by_all_pipes_is_named():
    edits = {
        "Pipe:": "Pipe:\n    parts = []",
        "self.parts = [": "self.parts += [",
        "self.parts:\n            part.draw": "upper, lower:\n            part.draw",
    }
    assert "shared-list" in run("flappy.pipe", "Pipe", PIPE, edits).mistakes


def test_a_wrong_getter_shows_the_call_both_values_and_a_picture():
    result = run("flappy.pipe", "Pipe", PIPE, {RIGHT_SIDE: LEFT})
    part = result.parts[3]
    assert all(text in part.message for text in ("getRightX()", "400", "460", "left side"))
    assert part.picture.startswith(b"\x89PNG")


def test_stubs_are_not_started():
    stubs = {"gap = 150": "raise NotImplementedError"}
    assert run("flappy.pipe", "Pipe", PIPE, stubs).status == "unattempted"
