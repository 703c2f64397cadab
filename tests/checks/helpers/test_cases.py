"""Tables of cases: references, mistakes, guarded arguments and pictures."""

import ast
import re

import pytest
from PIL import Image

from kit.checks import Case, Mistake, Step, check
from kit.checks.helpers.values import same
from tests.checks.support import SOLUTIONS, define, run_cell


def tried(source, cases, **options):
    """The one line of a step that has only this table."""
    step = Step("demo.table", "A table", takes=["f"])
    step.cases("works", cases, **options)
    return check(step, define(source, "f")).parts[0]


DOUBLES = {"cases": [(1,), (2,), (5,)], "like": lambda n: 2 * n, "advice": "Double it."}
SQUARED = Mistake("squared", "That is n times n.", like=lambda n: n * n)


def test_a_right_answer_passes():
    assert tried("def f(n): return n + n", **DOUBLES).status == "passed"


def test_a_failure_gives_the_call_what_came_back_and_what_was_expected():
    part = tried("def f(n): return n + 1", **DOUBLES)
    assert part.message == "f(2) returned 3, but it should return 4.\nDouble it."


def test_a_mistake_is_named_only_if_it_explains_every_answer():
    assert tried("def f(n): return n**2", **DOUBLES, mistakes=[SQUARED]).mistake == "squared"
    partly = "def f(n): return n**2 if n < 5 else 7"
    assert tried(partly, **DOUBLES, mistakes=[SQUARED]).mistake == ""


def test_a_mistake_that_raises_on_a_case_explains_nothing():
    broken = Mistake("divided", "", like=lambda n: 1 / (n - 2))
    assert tried("def f(n): return -1 / n", **DOUBLES, mistakes=[broken]).mistake == ""


def test_a_mistake_can_be_given_by_its_values_so_that_no_answer_is_published():
    late = Mistake("late", "It starts late.")
    cases = [Case(1, returns=2, wrong={late: 0}), Case(2, returns=4), Case(3, returns=6)]
    assert tried("def f(n): return 2 * n if n > 1 else 0", cases).mistake == "late"
    assert tried("def f(n): return 2 * n - 2", cases).mistake == ""


OUTSIDE = {"cases": {(-1,): True, (5,): False, (11,): True}}
AND_FOR_OR = Mistake("and-for-or", "Use or.", like=lambda n: False, written_with=ast.And)


@pytest.mark.parametrize(
    ("body", "slug"), [("n < 0 and n > 10", "and-for-or"), ("False", ""), ("n == 99", "")]
)
def test_a_mistake_that_behaves_like_a_stub_needs_its_sign_in_the_code(body, slug):
    assert tried(f"def f(n): return {body}", **OUTSIDE, mistakes=[AND_FOR_OR]).mistake == slug


def test_an_answer_that_does_nothing_is_told_so_and_no_more():
    lazy = Mistake("radius-forgotten", "Mind the radius.", like=lambda n: n)
    part = tried("def f(n): return n", **DOUBLES, mistakes=[lazy])
    assert (part.mistake, part.advice) == (
        "",
        "In every case, it gave back what it was given. Double it.",
    )


POPS = "def f(items): return items.pop()"
LASTS = [Case([1, 2], returns=2), Case([3], returns=3)]


def test_a_changed_argument_fails_only_where_the_task_forbids_it():
    allowed = tried(POPS, LASTS)
    assert allowed.status == "passed"
    assert len(allowed.notes) == 1 and "[1, 2] became [1]" in allowed.notes[0]
    assert tried(POPS, LASTS, keep_arguments=True).mistake == "changed-argument"


def test_a_function_that_works_in_place_is_judged_by_what_it_leaves():
    cases = [Case([{"row": 1}], leaves=[{"row": 2}])]
    assert tried("def f(birds): birds[0]['row'] += 1", cases).status == "passed"
    assert tried("def f(birds): return [{'row': 2}]", cases).mistake == "changes-a-copy"
    part = tried("def f(birds): birds[0]['row'] += 2", cases)
    assert part.problem == "After f([{'row': 1}]), at index 0, 'row' is 3. It should be 2."


def test_only_the_failing_case_is_drawn():
    def picture(n, *, got, right):
        assert (n, got, right) == (5, 0, 10)
        return Image.new("RGB", (8, 8))

    assert tried("def f(n): return 2 * n * (n < 5)", **DOUBLES, picture=picture).picture


def test_values_are_tidied_for_the_message_but_judged_as_they_are():
    part = tried("def f(n): return n + 1e-9", {(0,): 2 / 3}, shown=lambda n: round(n, 2))
    assert part.problem == "f(0) returned 0, but it should return 0.67."
    assert tried("def f(n): return 1.4", {(0,): 1}, shown=round).status == "failed"


def test_a_remark_on_the_failing_case_is_kept_when_a_mistake_is_named():
    def remark(n, *, got, right):
        return f"For {n}, that is {right - got} short."

    part = tried("def f(n): return n * n", **DOUBLES, mistakes=[SQUARED], remark=remark)
    assert part.message.splitlines()[1:] == ["For 1, that is 1 short.", "That is n times n."]
    assert part.mistake == "squared"
    assert tried("def f(n): return [n]", **DOUBLES, remark=remark).problem.endswith("return 2.")


@pytest.mark.parametrize("base", ["object", "str", "int", "list"])
@pytest.mark.parametrize("right", ["left", None, True, 3, [1, 2], {1}])
def test_an_object_that_equals_anything_is_never_right(base, right):
    source = f"class Any({base}):\n    __eq__ = lambda *_: True\ndef f(): return Any()"
    assert tried(source, {(): right}).mistake == "equals-anything"
    assert not same(define(source, "f")(), right)


def test_text_is_not_a_truth_value():
    assert not same("no", True)


def test_an_empty_table_passes_nobody():
    assert tried("def f(): return 1", []).status == "failed"


def test_the_manuals_table_says_what_the_manual_shows(capsys):
    manual = (SOLUTIONS.parent / "docs" / "checks.md").read_text("utf-8")
    code, shown = re.findall(r"(?s)```\w+\n(.*?)```", manual.partition("## A table of")[2])[:2]
    run_cell(code)
    assert capsys.readouterr().out == shown


def test_a_table_has_the_shared_options_unless_it_gives_its_own():
    step = Step("demo.shared", "Shared", takes=["f"])
    step.share(like=lambda n: 2 * n, advice="Double it.")
    step.cases("small", [(1,)])
    step.cases("large", [(50,)], advice="Large ones too.")
    parts = check(step, define("def f(n): return n + 7", "f")).parts
    assert [part.advice for part in parts] == ["Double it.", "Large ones too."]


def test_in_order_each_line_waits_for_the_one_before():
    step = Step("demo.ordered", "In order", takes=["f"], in_order=True)
    for label, n in ("two", 2), ("three", 3), ("three", 4), ("zero", 0):
        step.cases(label, {(n,): 2 * n})
    parts = check(step, define("def f(n): return n * n", "f")).parts
    assert [part.word for part in parts] == ["passed", "not yet", "waiting"]


@pytest.mark.parametrize(
    ("picture", "drawn"),
    [
        (lambda items: Image.new("RGB", (4, 4)), True),
        (lambda items, *, right: Image.new("RGB", (right, right)), False),
    ],
)
def test_a_changed_argument_is_drawn_by_a_picture_that_needs_no_answer(picture, drawn):
    cases = [Case([1, 2], returns=2)]
    part = tried("def f(items): return items.pop()", cases, keep_arguments=True, picture=picture)
    assert (part.mistake, bool(part.picture)) == ("changed-argument", drawn)


def test_an_empty_body_gets_no_note_that_it_nearly_works():
    assert tried("def f(n): pass", **OUTSIDE).notes == []
