"""The checklist, the mistakes that the engine names by itself, and mistakes in calling check."""

import pytest

from kit.checks import CheckFailed, NotYet, Step, advise, call, check, expect, expect_answer
from kit.checks.engine.display import as_html
from tests.checks.support import define

box = Step("demo.box", "The Box class", ["Box"], ["__init__", "move", "getLeftX", "offScreen"])


@box.part("__init__")
def draws_one_shape(Box, win):
    call(Box, win)
    if len(win.items) != 1:
        raise NotYet("Nothing was drawn.", "Call draw.", picture=win, mistake="not-drawn")


@box.part("move", needs=["__init__"])
def moves_sideways(Box, win):
    call(Box(win).move, -5)
    if win.items[0].getP1().getX() != 395:
        raise NotYet("The box is in the wrong place.", picture=win)


@box.part("getLeftX", needs=["__init__"])
def gives_the_left_side(Box, win):
    mistakes = {"right-side": (460, "That is the right side.")}
    expect(Box(win).getLeftX, returns=400, mistakes=mistakes, picture=win)


@box.part("offScreen", needs=["move"])
def is_false_at_first(Box, win):
    expect(Box(win).offScreen, returns=False, picture=win)


@box.part("offScreen")
def is_true_once_gone(Box, win):
    made = Box(win)
    made.move(-500)
    expect(made.offScreen, returns=True)


BOX = """\
class Box:
    def __init__(self, win):
        left = win.getWidth()
        self.shape = Rectangle(Point(left, 0), Point(left + 60, 60))
        self.shape.draw(win)

    def move(self, dx):
        self.shape.move(dx, 0)

    def getLeftX(self):
        return self.shape.getP1().getX()

    def offScreen(self):
        return self.getLeftX() < -60
"""
MOVE = "self.shape.move(dx, 0)"
GET = "return self.shape.getP1().getX()"
OFF = "return self.getLeftX() < -60"


def checked(*edits, before=""):
    source = BOX
    for old, new in edits:
        assert old in source
        source = source.replace(old, new)
    return check(box, define(before + source, "Box"))


def statuses(result):
    return [part.status for part in result.parts]


def test_a_right_answer_passes_every_line(capsys):
    result = checked()
    assert (result.status, result.mistakes) == ("passed", [])
    assert [part.label for part in result.parts] == list(box.methods)
    assert capsys.readouterr() == (result.message + "\n", "")


def test_a_broken_method_costs_only_its_own_line():
    result = checked((OFF, "return 1 / 0"))
    assert statuses(result) == ["passed", "passed", "passed", "failed"]
    assert "box.offScreen() did not finish" in result.message
    assert "Line 14 of your cell, in offScreen():\n    return 1 / 0" in result.parts[3].message
    assert "test_engine" not in result.message


def test_a_line_says_what_it_waits_for():
    result = checked((MOVE, "pass"))
    assert statuses(result) == ["passed", "failed", "passed", "unattempted"]
    assert result.parts[3].message == 'Waits until "move" passes.'
    assert result.parts[1].picture.startswith(b"\x89PNG")
    assert "Next to fix: move" in result.message


def test_an_untouched_stub_gets_one_line_that_says_where_to_write():
    result = checked(("left = win.getWidth()", "raise NotImplementedError()"))
    assert result.status == "unattempted"
    assert result.message == (
        "The Box class: not started. Line 3 of your cell, in __init__(), is still the placeholder. "
        "Put your code in its place, and run that cell."
    )
    assert result.next_move in as_html(result)
    assert "listitem" not in as_html(result)


def test_a_leftover_raise_is_pointed_out_and_reads_as_progress():
    result = checked((MOVE, MOVE + "\n        raise NotImplementedError()"))
    assert result.status == "failed"
    assert "good so far, 2 of 4" in result.message
    assert "not yet" not in result.message
    assert (
        "Line 9 of your cell, in move():\n    raise NotImplementedError" in result.parts[1].message
    )


def test_a_missing_method_is_not_started_despite_a_similar_name():
    result = checked(("def move", "def remove"))
    assert result.parts[1].status == "unattempted"
    assert "no method called move yet" in result.message


def test_none_for_no_passes_with_a_note():
    result = checked((OFF, "if self.getLeftX() < -60: return True"))
    assert result.status == "passed"
    assert "return False is clearer" in result.message


@pytest.mark.parametrize(
    ("old", "new", "mistake", "words"),
    [
        ("move(self, dx)", "move(dx)", "missing-self", "Try: def move(self, dx):"),
        ("offScreen(self)", "offScreen()", "missing-self", "Try: def offScreen(self):"),
        ("__init__(self, win)", "__init__(win)", "missing-self", "def __init__(self, win):"),
        ("move(self, dx)", "move(dx, dy)", "missing-self", "Make self the first parameter"),
        (MOVE, "shape.move(dx, 0)", "missing-self", "write self.shape"),
        (OFF, "return getLeftX() < -60", "missing-self", "write self.getLeftX"),
        (GET, "return self.left", "missing-self", "forgotten when __init__ ends"),
        (GET, "return left", "missing-self", "forgotten when __init__ ends"),
        ("__init__", "_init_", "misspelt-init", "called _init_"),
        ("__init__", "__int__", "misspelt-init", "called __int__"),
        ("__init__", "__init", "misspelt-init", "called __init,"),
        ("offScreen", "offscreen", "near-miss-name", "Rename it to offScreen"),
        ("offScreen", "off_screen", "near-miss-name", "called off_screen"),
        ("def move", "def mvoe", "near-miss-name", "Rename it to move"),
        (MOVE, "self.shapes.move(dx, 0)", "near-miss-name", "Did you mean shape?"),
        ("Rectangle", "rectangle", "near-miss-name", "Did you mean Rectangle?"),
        (
            "def move(self, dx):\n",
            "    def move(self, dx):\n    ",
            "nested-method",
            "inside __init__",
        ),
        (GET, "return win.getWidth()", "global-win", "self.win = win"),
        (".draw(win)", ".draw(win).draw(win)", "drawn-twice", "Draw each shape once"),
        (MOVE, "input('How far?')", "input", "nobody can type"),
        (MOVE, "exit()", "exit", "use break"),
        (MOVE, "random.randrange(600 / 2)", "float-randrange", "float 300.0"),
        (MOVE, "random.randint(1, 2.5)", "float-randrange", "int(2.5)"),
        (GET, "print(self.shape.getP1().getX())", "print-not-return", "printed '400.0'"),
        (OFF, "print(self.getLeftX() < -60)", "print-not-return", "should return False"),
        (".draw(win)", ".draw", "method-not-called", "self.shape.draw has no parentheses"),
        (GET, GET[:-2], "method-not-called", "returned getX itself"),
        (GET, "return self.shape.getP1.getX()", "method-not-called", "Put () after"),
        (OFF, "return self.getLeftX < -60", "method-not-called", "Put () after"),
        (OFF, "return True if self.getLeftX else False", "method-not-called", "self.getLeftX()"),
        ("getP1", "getP2", "right-side", "box.getLeftX() returned 460, but it should return 400"),
    ],
)
def test_a_known_mistake_is_named(old, new, mistake, words):
    result = checked((old, new))
    assert result.status == "failed"
    assert result.next_part.mistake == mistake
    assert words in result.next_part.message


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        (GET, "return self.shape.getP1()", "That is a Point"),
        (GET, "return '400'", "That is text"),
        (GET, "self.shape.getP1().getX()", "without reaching a return"),
        ("move(self, dx)", "move(self, dx, dy)", "The check tried box.move(-5)"),
        (MOVE, "self.move(dx)", "keeps calling itself"),
        (MOVE, "[self.shape].move(dx, 0)", "This is the whole list"),
        (MOVE, "self.speed", "set self.speed in __init__"),
        (MOVE, "math.floor(dx)", "Put import math"),
        (MOVE, "total += dx", "Give total a value"),
        (MOVE, "self.shape.move(dx)", "Line 8 of your cell"),
        (MOVE, "random.randrange(5, 1)", "the smaller first"),
        (MOVE, "self.shape.undraw().move(dx, 0)", "undraw does its work and gives back None"),
        (MOVE, "self.shape.setFill('gren')", 'Try: "green"'),
        (MOVE, "dx(3)", "not a function"),
    ],
)
def test_other_errors_come_with_advice(old, new, words):
    result = checked((old, new))
    assert result.next_part.status == "failed"
    assert words in result.next_part.message


def test_drawing_in_a_global_window_is_named():
    edits = [("__init__(self, win)", "__init__(self, window)")]
    result = checked(*edits, before="win = GraphWin('Mine', 400, 600)\n")
    assert result.parts[0].mistakes == ["global-win", "not-drawn"]
    assert "left = win.getWidth()" in result.parts[0].message


def test_a_global_window_is_not_blamed_where_it_was_not_used():
    edits = [(OFF, "return win.getWidth() and self.getLeftX() < -60"), ("getP1", "getP2")]
    result = checked(*edits, before="win = GraphWin('Mine', 400, 600)\n")
    assert result.parts[2].mistakes == ["right-side"]


def test_a_method_kept_under_another_name_is_not_blamed():
    result = checked((OFF, "left = self.getLeftX\n        return left() > 0"))
    assert (result.status, result.mistakes) == ("failed", [])


def one_part(function, takes=("answer",)):
    step = Step("demo.one", "One part", takes)
    step.part("it works")(function)
    return step


@pytest.mark.parametrize(
    ("value", "wanted", "passes"),
    [
        ("0.1 + 0.2", 0.3, True),
        ("numpy.array([1.0, 2.0])", (1, 2), True),
        ("[[1, 2], [3, 4]]", ((1, 2), (3, 4)), True),
        ("numpy.bool_(True)", True, True),
        ("{'x': 0.1 + 0.2}", {"x": 0.3}, True),
        ("None", None, True),
        ("numpy.array([1.0, 2.0])", 1, False),
        ("numpy.array([1, 2])", "text", False),
        ("[1, 2, 3]", (1, 2), False),
        ("float('nan')", 0, False),
        ("10 ** 400", 1.0, False),
        ("True", 1, False),
        ("'True'", True, False),
        ("None", True, False),
        ("0", None, False),
    ],
)
def test_expect_compares_by_meaning(value, wanted, passes):
    step = one_part(lambda answer: expect(answer, returns=wanted))
    result = check(step, define(f"import numpy\ndef answer(): return {value}", "answer"))
    assert result.status == ("passed" if passes else "failed")
    assert passes or "answer() returned" in result.message


def test_changing_an_argument_changes_neither_the_report_nor_what_is_expected():
    def unchanged(answer):
        items = [1, 2]
        expect(answer, items, returns=items)

    answer = define("def answer(items):\n    items.pop()\n    return items", "answer")
    message = check(one_part(unchanged), answer).message
    assert "answer([1, 2]) returned [1], but it should return [1, 2]." in message


@pytest.mark.parametrize("part", [lambda f: expect_answer(f), lambda f: call(f) + 1])
def test_printing_is_named_wherever_the_value_is_needed(part):
    result = check(one_part(part), define("def answer(): print(7)", "answer"))
    assert result.mistakes == ["print-not-return"]


def test_a_part_may_use_assert():
    step = define(
        """
        from kit.checks import Step
        step = Step("demo.assert", "Asserts", ["answer"])
        @step.part("is seven")
        def is_seven(answer):
            assert answer() == 7
        """,
        "step",
    )
    assert "This is not true yet: answer() == 7" in check(step, lambda: 6).message


def test_a_note_is_shown_once():
    step = one_part(lambda answer: advise("Well named."))
    step.part("again")(lambda answer: advise("Well named."))
    result = check(step, len)
    assert result.status == "passed"
    assert result.message.count("Well named.") == 1


def test_a_step_that_could_never_fail_or_never_run_is_refused():
    step = Step("demo.empty", "Empty")
    with pytest.raises(ValueError, match="no parts"):
        check(step)
    step.part("move", needs=["mvoe"])(lambda: None)
    with pytest.raises(ValueError, match="mvoe"):
        check(step)


class Pipe:
    pass


class Bird:
    pass


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (("flapy.pipe", Pipe), 'Did you mean check("flappy.pipe", Pipe)?'),
        (("Pipe", Pipe), 'Did you mean check("flappy.pipe", Pipe)?'),
        (("zzz", Pipe), "The steps are: "),
        ((), "name first"),
        ((Pipe,), 'Try: check("flappy.pipe", Pipe)'),
        ((Pipe, "flappy.pipe"), 'Try: check("flappy.pipe", Pipe)'),
        (("flappy.pipe",), "needs Pipe, but got nothing"),
        (("flappy.pipe", Pipe, Bird), "but got Pipe and Bird"),
        (("flappy.pipe", Pipe()), "Leave off the parentheses"),
        (("flappy.pipe", 7), "needs the class Pipe, but got 7"),
        (("flappy.pipe", "Pipe"), "without them"),
        (("flappy.pipe", Bird), "needs Pipe, but got Bird"),
        (("flappy.main", None), "main() runs it before the check can"),
        ((one_part(print, ["Bird", "Pipe"]), Pipe, Bird), "in the wrong order"),
    ],
)
def test_a_wrong_call_of_check_is_put_right(arguments, words):
    result = check(*arguments)
    assert result.status == "failed"
    assert words in result.message


@pytest.mark.parametrize("body", ["pass", "raise NotImplementedError"])
def test_under_a_grader_anything_but_a_pass_raises(monkeypatch, capfd, body):
    monkeypatch.setenv("NBGRADER_EXECUTION", "autograde")
    noisy = MOVE + "; import warnings; warnings.warn('old'); os.write(2, b'noise')"
    assert checked((MOVE, noisy)).status == "passed"
    with pytest.raises(CheckFailed, match="move"):
        checked((MOVE, body))
    assert capfd.readouterr().err == ""


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        ((MOVE, "pass"), 'In "move": The box is in the wrong place.'),
        (("left = win.getWidth()", "raise NotImplementedError"), "is still the placeholder."),
    ],
)
def test_the_one_line_that_a_grader_shows_names_the_cause(monkeypatch, edit, cause):
    monkeypatch.setenv("KIT_STRICT", "1")
    with pytest.raises(CheckFailed) as caught:
        checked(edit)
    (line,) = caught.value._render_traceback_()
    assert line.endswith(cause)
