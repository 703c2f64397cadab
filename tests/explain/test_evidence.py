"""Advice names a cause only from the failing expression and its values."""

import sys
import textwrap
import warnings

import pytest

from kit.explain import diagnose, site
from kit.screens.headless import Headless
from tests.checks.support import define, worked

PROGRAM = """
import hashlib, math, random, time
import numpy as np
from collections import namedtuple
score, ran = 0, []
def nothing(): pass
class Pipe:
    def __init__(self): self.size = 1
    def __repr__(self): ran.append("repr")
    @property
    def width(self): ran.append("width"); return "wide"
    def getRightX(self): return 1
    def move(self, dx): return dx + dy
    def gone(self):
        return getRightX() < 0
    def resize(self, size):
        self,size = size
class Child(Pipe):
    def __init__(self): pass
def game():
    items, ages, key, n, pipe = [5, 6, 7], {"owl": 3}, "Up", 3, Pipe()
    dot = Circle(Point(1, 2), 3)
"""

SLIPS = [
    ("import heapq; heapq.heappush(items, 1, 2)", "heappush(items, (1, 2))"),
    ("items.heappush(1)", "It needs import heapq"),
    ("Pipe = Pipe()", "hides the class Pipe"),
    ("math.arccos(1)", "math.acos(1)"),
    ("for i, item in items: pass", "enumerate(items)"),
    ("ages.owl(2)", "has no method called owl"),
    ("seen = {1: 2}; print(seen[n])", "adds a key to it"),
    ("print(line_x)", "line_x is not a parameter"),
    ("dot.setFill(Red)", 'setFill("Red")'),
    ("key == direction", "If you meant text"),
    ("dot.getCenter().getX + 1", "getX() + 1"),
    ("dot.getCenter() + 1", "getX() or getY()"),
    ("min(ages, ages.get)", "key=ages.get"),
    ("items += n", "items.append(n)"),
    ("np.norm(items)", "np.linalg.norm(items)"),
    ("np.array[1, 2]", "np.array([1, 2])"),
    ("range[3]", "range(3)"),
    ("sum(ages)", "ages.values()"),
    ("for i in enumerate(items): items[i]", "for i, item in"),
    ("score += 1", "global score"),
    ("key == Up", 'key == "Up"'),
    ("dot.setFill(orange)", 'setFill("orange")'),
    ("items.length()", "Try: len(items)"),
    ("items.length - 1", "Try: len(items) - 1"),
    ("items.push(4)", "Try: items.append(4)"),
    ("sleep(1)", "Try: time.sleep(1)"),
    ("randint(1, 6)", "Try: random.randint(1, 6)"),
    ("sqrt(4)", "Try: math.sqrt(4)"),
    ("from time import time; time.sleep(1)", "Write `import time`"),
    ("n(n + 1)", "Try: n * (n + 1)"),
    ("2(n + 1)", "Try: 2 * (n + 1)"),
    ("[(1, 2) (3, 4)]", "Try: [(1, 2), (3, 4)]"),
    ("pipe.resize(3)", "Try: self.size = size"),
    ("pipe.draw(1)", "no def draw"),
    ("pipe.move = 2; pipe.move(1)", "hides the method"),
    ("range(400 / 20)", "Try: range(400 // 20)"),
    ("k = n / 2\nrange(k)", "Try: k = n // 2"),
    ("k = 2.5\nrandom.randrange(k)", "randrange(int(k))"),
    ("k = n / 2\nitems[k]", "Try: k = n // 2"),
    ("for item in items: items[item]", "an item of items already"),
    ("pipe.move(1)", "dy is not a parameter of move(self, dx)"),
    ("view = namedtuple('View', 'x y')(1, 2); y", "view.y"),
    ("pipe.gone()", "Try: return self.getRightX() < 0"),
    ("done = true", "done = True"),
    ("if n > 9: target = 1\ntarget", "that was skipped"),
    ("later + 1\nlater = 1", "not set until line"),
    ("random.choice(-1, 1)", "choice([-1, 1])"),
    ("random.choice(items, k=2)", "random.choices(items, k=2)"),
    ("items.append(1, 2)", "append((1, 2))"),
    ("np.array(1, 2)", "np.array([1, 2])"),
    ("row = '3,4'.split(',')\nrow[0] - row[1]", "int(...)"),
    ("set(items) + set(items)", "join with |"),
    ("(1, 2) + items", "[(1, 2)] + items"),
    ("ages['bat'] += 1", "ages.get('bat', 0) + 1"),
    ("ages[key] > 1 or key not in ages", "first"),
    ("ages['Owl']", "Try: ages['owl']"),
    ("open('key')", "Try: open(key)"),
    ("with open('no.yml') as f: f.write('')", "open('no.yml', \"w\")"),
    ("hashlib.sha256(key)", "key.encode()"),
    ("items[len(items)]", "Try: items[-1]"),
    ("[][0]", "is empty"),
    ("max([])", "is empty"),
    ("x = dot.getRadius\nx + 1", "Try: x = dot.getRadius()"),
    ("x = dot.getRadius\nPoint(x, 1)", "Try: x = dot.getRadius()"),
    ("best = items.sort()\nbest[0]", "sort does its work"),
    ("x, y = nothing()", "returns nothing"),
    ("nothing() + 1", "returns nothing"),
    ("pipe.move()", "nothing for dx"),
    ("pipe.move(1, 2)", "takes (dx), but this call gives 2"),
    ("pipe.move(dz=1)", "none is called dz"),
    ("Pipe.move(1)", "Pipe is the class"),
    ("Child().size", "super().__init__"),
    ("max = 3; max(items)", "hides the function max"),
    ("for i in len(items): pass", "range(len(items))"),
    ("[i for i in n]", "range(n)"),
    ("a, b = items", "items has 3"),
    ("(1, 2).x", "(1, 2)[0]"),
    ("range(items)", "range(len(items))"),
    ("', '.join(items)", "str(item)"),
    ("import maths", "Did you mean math?"),
    ("'a' + str(n) + len(items)", "str(len(items))"),
    ("a = np.array([1, 2]); a += 0.5", "whole numbers"),
    ("1 / (n - 3)", "n - 3 is 0"),
    ("[dot].move(1, 0)", "belongs to its items"),
]


def program(body):
    return define(PROGRAM + textwrap.indent(body, "    "), "game")


def diagnosis(game):
    with Headless(), pytest.raises(Exception) as caught:
        game()
    return diagnose(caught.value)


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize(("body", "advice"), SLIPS)
def test_the_cause_is_named(body, advice):
    found = diagnosis(program(body))
    assert advice in found.advice
    assert "_StandIn" not in found.problem + found.advice


def test_without_evidence_the_values_are_shown_and_nothing_is_claimed():
    found = diagnosis(program("divmod(items, n)"))
    assert found.problem.endswith("Here, items is [5, 6, 7]; n is 3.")
    assert found.advice == ""


@pytest.mark.parametrize(("value", "shown"), [("5,", "(5,)"), ("np.int64(5)", "an int64")])
def test_a_value_is_shown_as_what_it_is(value, shown):
    found = diagnosis(program(f"odd = {value}\ndivmod(odd, key)"))
    assert f"Here, odd is {shown};" in found.problem


def test_explaining_runs_none_of_the_learners_code():
    game = program("[pipe, pipe.width][n]")
    diagnosis(game)
    assert game.__globals__["ran"] == ["width"]


def test_a_fault_in_explaining_leaves_the_error(monkeypatch):
    monkeypatch.setattr(site.Site, "__init__", None)
    assert diagnosis(program("1 / 0")).problem == "ZeroDivisionError: division by zero"


def test_a_cell_is_blamed_only_if_a_notebook_defines_the_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "cell" not in diagnosis(program("move_all()")).advice
    (tmp_path / "one.ipynb").write_text('{"cells": [{"source": ["def move_all(): pass"]}]}')
    assert "A cell of one.ipynb defines move_all" in diagnosis(program("move_all()")).advice


@pytest.mark.parametrize(
    ("step", "old", "new", "advice"),
    [
        ("pong.chase", "view.y < view.paddle_y", "view.y < paddle_y", "view.paddle_y"),
        ("snake.encrypt", "text.encode()", "text", "text.encode()"),
        ("snake.best_scores", "in best.items())", "in best)", "best.items()"),
        (
            "flappy.pipe",
            "self.parts = ",
            "self.move = 2\n        self.parts = ",
            "hides the method",
        ),
    ],
)
def test_a_check_names_the_cause(step, old, new, advice):
    assert advice in worked(step, old, new).message


@pytest.mark.skipif(sys.version_info >= (3, 12), reason="Only Python 3.11 lets the float through")
def test_a_float_for_randrange_is_told_why_the_game_ran():
    with warnings.catch_warnings(action="error"):
        advice = diagnosis(program("random.randrange(n * 2.0)")).advice
    assert "Python 3.11" in advice and "/" not in advice
