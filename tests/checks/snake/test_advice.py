"""Advice fits the answer, and a mistake is named only if it explains every result."""

import pytest

from kit.checks import NotYet, check
from kit.checks.engine import registry
from kit.checks.snake.exercise import expect_best, expect_crash
from tests.checks.support import define, worked

MEET = "meet(was, head, each_was, each.get_cell())"
GUARD = "can_turn(self.cells, direction)"
PRIORITY = "walked + estimate(near, goal, size)"
FUNCTIONS = [
    step
    for step in registry.steps_of("snake").values()
    if not step.methods and "main" not in step.takes
]
# Each of these states what was seen of the answer, and does not guess at its cause.
OBSERVED = {"not-a-cell", "not-a-set", "not-moved-once", "not-bytes", "not-a-path", "no-way"}
OBSERVED |= {"too-few", "misses-goal"}


@pytest.mark.parametrize(
    ("step", "words", "old", "new"),
    [
        ("slither", "drops the old head", "cells[:-1]", "cells[1:]"),
        ("food", "did not find it", "len(free) == 0", "len(free) <= 1"),
        ("snake", "Only the head eats", "self.cells[0] == food", "food in self.cells"),
        ("duel", "both answers", "first_hit, second_hit", "first_hit"),
        ("crash", "parentheses", "player.crashed()", "player.crashed"),
        ("crash", "They meet if they end in one cell", MEET, "False"),
        ("trace", "a line of its own", "return path", "return path.reverse()"),
    ],
)
def test_a_slip_gets_advice_that_fits(step, words, old, new):
    assert words in worked(f"snake.{step}", old, new).message


@pytest.mark.parametrize(
    ("step", "old", "new"),
    [
        ("slither", "head == food", "cells[0] == food"),
        ("snake", "self.direction, food)", "UP, food)"),
        ("snake", GUARD, "direction == DOWN"),
        ("snake", "self.cells[0] in self.cells[1:]", "True"),
        ("snake", "self.cells[0] in self.cells[1:]", "self.cells[0] not in self.cells[1:]"),
        ("obstacle", "self.calls % 2 == 0", "True"),
        ("crash", MEET, f"not {MEET} and each_was[0] < 7"),
        ("flood", "return seen", "return seen if start == (1, 1) else {start}"),
        ("astar", PRIORITY, "-walked"),
        ("counts", "counts.get(letter, 0) + 1", "len(counts) * 0 + (len(text) + 1) // 4"),
        ("steps_to_crash", "return step", "return max(step - 1, 1)"),
    ],
)
def test_one_coincidence_does_not_name_a_mistake(step, old, new):
    result = worked(f"snake.{step}", old, new)
    assert result.status == "failed"
    assert set(result.mistakes) <= {"too-long"}, result.message


@pytest.mark.parametrize("step", FUNCTIONS, ids=lambda step: step.name)
def test_a_stub_is_not_accused_of_a_mistake(step):
    for value in "args[0]", "args[-1]", "0", "True", "False", "None", "[]":
        result = check(step, define(f"def f(*args): return {value}", "f"))
        assert result.status == "failed"
        assert set(result.mistakes) <= OBSERVED, result.message


def test_the_exercises_helpers_take_the_options_of_expect():
    with pytest.raises(NotYet) as caught:
        expect_crash(
            lambda *_: 2, [(1, 2)], (1, 0), {(4, 2)}, 6, 3, mistakes={"short": (2, "Add 1.")}
        )
    assert (caught.value.mistake, caught.value.advice) == ("short", "Add 1.")
    assert caught.value.picture
    with pytest.raises(NotYet) as caught:
        expect_best(lambda _: [], [("Al", 1)], [("Al", 1)], advice="Keep Al.", picture="drawn")
    assert (caught.value.advice, caught.value.picture) == ("Keep Al.", "drawn")
