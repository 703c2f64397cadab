"""Mistakes that are named in any step, whatever its task."""

from types import SimpleNamespace

import pytest

from kit import mode
from kit.checks import Step, check
from tests.checks.support import define, run_cell

total = Step("demo.total", "The total score", takes=["total"])
total.cases("adds the scores", [({"Ada": 3, "Bo": 4},)], like=lambda scores: 7)

WRONG = {
    "add-to-dictionary": "seen = {}; seen.add('Ada')",
    "add-to-list": "found = []; found.add(3)",
    "append-to-dictionary": "scores.append(0)",
    "append-to-set": "seen = set(); seen.append('Ada')",
    "attribute-as-key": "return Point(3, 4)['x']",
    "changed-in-loop": "for name in scores: scores.pop(name)",
    "function-hidden": "sum = sum(scores.values())",
    "key-as-attribute": "return scores.Ada",
    "keys-by-position": "return scores.keys()[0]",
    "list-as-key": "return scores[['Ada', 'Bo']]",
    "list-called": "names = list(scores); return names(0)",
    "one-number": "return sum(scores['Ada'])",
    "pair-split": "for pair in list((3, 4)): first, second = pair",
    "read-only": "from kit.games.pong import View; View(*View._fields).y = 0",
    "round-brackets": "return scores('Ada')",
    "text-in-sum": "for score in scores: 0 + score",
    "tuple-changed": "pair = (3, 4); pair[0] = 7",
}


@pytest.mark.parametrize("slug", WRONG)
def test_an_error_in_the_answer_is_put_down_to_its_mistake(slug):
    answer = define(f"def total(scores):\n    {WRONG[slug]}", "total")
    assert check(total, answer).mistakes == [slug]


def test_an_answer_that_cannot_reach_the_worker_is_not_called_wrong():
    source = """
        class Total:
            def __call__(self, scores): return 7
            def __reduce__(self): return int, ("not a number",)
    """
    result = check(total, define(source, "Total")())
    assert (result.mistakes, result.summary) == (["cannot-run"], "could not be checked")


def test_an_answer_from_before_a_syntax_error_is_not_tried(monkeypatch):
    cells = ["def total(scores): return 7", "def total(scores) return 8"]
    names = run_cell(cells[0])
    shell = SimpleNamespace(history_manager=SimpleNamespace(input_hist_raw=cells), user_ns=names)
    monkeypatch.setattr(mode, "shell", lambda: shell)
    result = check(total, names["total"])
    assert (result.mistakes, result.parts) == (["stale-definition"], [])
