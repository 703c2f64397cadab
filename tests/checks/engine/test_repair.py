"""A failed check points at the line of a slip, because an edit there was seen to pass."""

import pytest

from kit.checks import Step, check
from kit.checks.engine.worker_client import own_worker
from tests.checks.support import define, worked

# The step, the edit that makes the slip, part of the line to be quoted, and part of the advice.
SLIPS = [
    ("flappy.glide", "move(2, 0)", "move(0, 2)", "move(0, 2)", "wrong order"),
    ("flappy.glide", "range(frames)", "range(1, frames)", "range(1", "range"),
    ("flappy.recycle", "return Pipe(win)", "Pipe(win)", "Pipe(win)", "does not"),
    ("flappy.recycle", "if pipe", "if not pipe", "if not", "turns it round"),
    ("flappy.spacing", "pipes[-1]", "pipes[0]", "pipes[0]", "pipes[-1]"),
    ("flappy.spacing", "getLeftX", "getRightX", "getRightX", "getLeftX"),
    ("flappy.levels", "score // 5", "score / 5", "score / 5", "keeps the fraction"),
    ("flappy.levels", "(level - 1)", "level - 1", "level - 1", "Brackets are missing"),
    ("flappy.distance", "clamp(y,", "clamp(x,", "near_y = ", "clamp(y, top"),
    ("flappy.collect", "coin.hide()", "coin.hide", "coin.hide", "never called"),
    ("flappy.collect", "return remaining", "return coins", "return coins", "uses coins"),
    ("pong.velocity", "y + vy", "y + vx", "y + vx", "y + vy"),
    ("pong.velocity", "return x + vx, y + vy", "print(x + vx, y + vy)", "print(", "give it back"),
    ("pong.turn", "-abs(vy)", "-vy", "return -vy", "-abs(vy)"),
    ("pong.chase", "-view.speed", "view.speed", "return view.speed", "wrong sign"),
    ("pong.chase", "view.y >", "view.x >", "view.x >", "view.y >"),
    ("pong.fold", "y = 20 - y", "20 - y", "20 - y", "does not store"),
    ("pong.fold", "    return y", "        return y", "return y", "inside the while loop"),
    ("pong.slowest", "(won, lost) >=", "(lost, won) >=", "(lost, won)", "(won, lost) >="),
    ("pong.slowest", ">= target", "> target", "> target", "two sides are equal"),
    ("pong.load_rows", "int(row[0])", "row[0]", "row[0]", "int(row[0])"),
    ("pong.winner", "abs(left - right)", "left - right", "left - right", "can be negative"),
    ("pong.winner", "target and", "target or", "target or", "both must be true"),
    ("pool.friction", "length(slower)", "length(velocity)", "length(velocity)", "length(slower)"),
    ("pool.friction", "* 0.985", "/ 0.985", "/ 0.985", "* 0.985"),
    ("pool.cushion", "390, -abs(vy)", "390, -abs(vx)", "390, -abs(vx)", "-abs(vy)"),
    ("pool.angle", "end - start", "start - end", "start - end", "wrong order"),
    ("pool.totals", "total = total + v", "total = v", "total = v", "replaces total"),
    ("pool.totals", "** 2 / 2", "* 2 / 2", "* 2 / 2", "** 2"),
    ("snake.wrap", "(x + dx) % SIZE", "x + dx % SIZE", "x + dx %", "Brackets are missing"),
    ("snake.wrap", "dx, dy = ", "dy, dx = ", "dy, dx", "wrong order"),
    ("snake.slither", "cells[:-1]", "cells[1:]", "cells[1:]", "cells[:-1]"),
    ("snake.slither", "cells[0]", "cells[-1]", "cells[-1]", "cells[0]"),
    ("pong.turn", "y < 10", "y > 10", "y > 10", "y < 10"),
    ("snake.food", "append((x, y))", "append(x, y)", "append(x, y)", "together"),
    ("snake.snake", "self.cells = slither", "cells = slither", "cells = sl", "local variable"),
    ("bats.pick", "return name", "return end", "return end", "return name"),
    ("snake.flood", "blocked and", "blocked or", "blocked or", "both must be true"),
    ("snake.trace", "path.reverse()", "path.reverse", "path.reverse", "never called"),
    ("bats.lanes", "lanes[lane] = None", "bird = None", "bird = None", "lanes[lane] = None"),
    ("snake.counts", "letter, 0)", "letter, 1)", "letter, 1)", "1"),
    ("snake.shift", "result + letter", "letter + result", "letter + result", "wrong order"),
    ("snake.shift", "        result = r", "            result = r", "result + l", "inside the if"),
    ("bats.lanes", "lost = lost + 1", "lost =+ 1", "=+", "lost += 1"),
    ("bats.lanes", "lanes[lane] = None", "lanes[lane] == None", "== None", "only compares"),
    ("bats.stun", "= False", '= "False"', '"False"', "In quotes"),
    ("bats.timer", '"] > 0', '"] >= 0', ">= 0", "two sides are equal"),
    ("bats.weights", "/ total", "// total", "// total", "throws the fraction away"),
    ("bats.pick", "end = end + weights", "end = weights", "end = weights", "replaces end"),
    ("pong.held", "(up_key)", '("w")', '"w"', "whatever up_key is"),
    ("pool.length", "v[0] ** 2 + v[1]", "v[1] ** 2 + v[2]", "v[2]", "v[0] ** 2 + v[1]"),
    (
        "pool.closest",
        "\n            shortest = distance",
        "",
        "< shortest",
        "Add shortest = distance",
    ),
    ("flappy.glide", "move(2, 0)", "move(2 * frame, 0)", "2 * frame", "ball.move(2, 0)"),
    ("snake.flood", "deque([start])", "[start]", "= [start]", "deque([start])"),
    ("pool.totals", "length(v) ** 2", "v ** 2", "v ** 2", "length(v)"),
    ("flappy.ball", "    ball.draw(win)\n", "", "setFill", "Add one that calls ball.draw"),
    ("bats.incubate", "nests[lane] <= 0", "nests[lane] < 0", "< 0", "two sides are equal"),
]


@pytest.fixture(autouse=True)
def with_ample_time(monkeypatch):
    monkeypatch.setenv("KIT_REPAIR", "3")


@pytest.mark.parametrize(("step", "old", "new", "line", "advice"), SLIPS)
def test_a_slip_is_traced_to_its_line(monkeypatch, step, old, new, line, advice):
    monkeypatch.setattr(own_worker, "stop", lambda: None)  # Fifty restarts would double the time.
    part = worked(step, old, new).next_part
    assert line in part.code and advice in part.advice, part.message
    assert " pass" in part.advice, part.message


def test_the_worked_answers_line_is_not_passed_over_for_being_slow():
    slow = """import collections, time
def deque(cells):
    until = time.process_time() + 0.15
    while time.process_time() < vars(deque).setdefault("until", until): pass
    return collections.deque(cells)
def flood"""
    result = worked("snake.flood", "deque([start])", "[start]", "def flood", slow)
    assert "deque([start])" in result.next_part.advice


def test_the_same_slip_made_twice_is_mended_in_both_places():
    part = worked("flappy.steer", '"Up"', '"up"', '"Down"', '"down"').next_part
    assert '"up"' in part.code and '"down"' in part.code


def test_the_evidence_replaces_advice_that_it_contradicts():
    result = worked("flappy.collect", "    return remaining", "        return remaining")
    assert "ends the loop too early" in result.message
    assert "Call hide()" not in result.message


def test_a_line_of_the_answer_is_put_in_the_learners_own_names():
    source = "def glide(dot, n):\n    for i in range(n):\n        dot.move(2 * i, 0)\n"
    glide = define(f"import time\n{source}        time.sleep(0.01)", "glide")
    assert "dot.move(2, 0)" in check("flappy.glide", glide).next_part.advice


def test_an_answer_is_not_given_away_for_a_line_that_is_nothing_like_it():
    fits = define("def fits(y, radius, height):\n    return y > 3", "fits")
    assert "y + radius <= height" not in check("flappy.fits", fits).message


def test_an_edit_does_not_swap_away_a_function_that_the_answer_calls():
    order = "for shape in [body, eye, beak]:\n        shape.draw(win)"
    result = worked(
        "flappy.bird_shapes",
        order,
        "eye.draw(win)\n    body.draw(win)\n    beak.draw(win)",
        "gold",
        "red",
    )
    assert "before the eye" in result.message and "setOutline" not in result.message


def test_a_line_that_was_tried_replaces_an_errors_example():
    result = worked("flappy.glide", "ball.move(2, 0)", "ball.move(2)")
    assert "ball.move(2, 0)" in result.message and "shape.move" not in result.message


def test_a_game_of_their_own_is_not_edited_to_dodge_its_error():
    source = """import time
from kit.graphics import *
def main():
    win = GraphWin("Catch", 400, 400)
    apple = Circle(Point(200, 0), 10).draw(win)
    while apple.getCenter().getY() < 400:
        apple.move(win.isKeyDown("Left"), 2)
        if apple.getCenter().getY() > 360 and apple.getCenter().getX() > 190:
            sound("ding")
        time.sleep(0.01)"""
    part = check("project.game", define(source, "main"), []).next_part
    assert "ding" in part.code and "The sounds are" in part.advice and " pass" not in part.advice


def test_an_exercise_is_not_given_the_mended_line():
    result = worked("pong.winner", "abs(left - right)", "left - right")
    assert "left - right) " not in result.message and "abs" not in result.message


@pytest.mark.parametrize(("name", "value"), [("KIT_REPAIR", "0"), ("KIT_STRICT", "1")])
def test_nothing_is_tried_when_switched_off_or_strict(monkeypatch, capsys, name, value):
    monkeypatch.setenv(name, value)
    try:
        worked("flappy.levels", "min(4", "max(4")
    except AssertionError:
        assert name == "KIT_STRICT"
    said = capsys.readouterr().out
    assert "not yet" in said and "max gives" not in said


def tried(source, *tables):
    step = Step("own.step", "A step", takes=["f"])
    for number, table in enumerate(tables):
        step.cases(f"part {number}", table)
    return check(step, define(source, "f"))


def test_an_edit_that_breaks_a_passing_part_is_not_offered():
    result = tried("def f(a, b):\n    return a + b", {(5, 3): 2}, {(1, 1): 2})
    assert not result and not result.next_part.code


def test_equally_good_edits_on_two_lines_blame_neither():
    source = "def f(a, b, c):\n    gap = a - b\n    return c + gap"
    part = tried(source, {(5, 3, 20): 18, (1, 8, 30): 37}).next_part
    assert "any one of these lines" in part.advice
    assert "gap = a - b" in part.code and "c + gap" in part.code


def test_the_learners_own_function_is_left_as_it_was():
    function = define("def f(a, b):\n    return a + b", "f")
    step = Step("own.step", "A step", takes=["f"])
    step.cases("subtracts", {(5, 3): 2, (9, 1): 8})
    assert "a + b" in check(step, function).next_part.code
    assert function(5, 3) == 8


def test_no_edit_can_write_to_the_learners_own_files(tmp_path):
    file = tmp_path / "scores.txt"
    file.write_text("7")
    source = f"def f(a):\n    with open({str(file)!r}, 'r') as file:\n        return file.read()"
    assert not tried(source, {(1,): "nothing like it"})
    assert file.read_text() == "7"


def test_no_edit_can_remove_a_folder_of_the_learners(tmp_path):
    file = tmp_path / "saves" / "scores.txt"
    file.parent.mkdir()
    file.write_text("7")
    removal = f"shutil.rmtree({str(file.parent)!r})"
    source = f"import shutil\ndef f(a):\n    if a > 5:\n        {removal}\n    return a"
    assert not tried(source, {(1,): "nothing like it"})
    assert file.read_text() == "7"


def test_a_setting_that_is_not_a_number_is_named(monkeypatch):
    monkeypatch.setenv("KIT_REPAIR", "off")
    with pytest.raises(ValueError, match=r"KIT_REPAIR must be a number.*'off'"):
        tried("def f(a):\n    return a", {(1,): 2})
