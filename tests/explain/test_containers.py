"""Taking one kind of container for another gets advice about that kind."""

import pytest

from kit.explain import diagnose
from tests.checks.support import define, worked


def diagnosis(body):
    with pytest.raises(Exception) as caught:
        define(f"def game():\n    ages = {{'owl': 3}}\n    {body}", "game")()
    return diagnose(caught.value)


@pytest.mark.parametrize(
    ("body", "mistake", "advice"),
    [
        ("ages('owl')", "round-brackets", "square brackets"),
        ("items = [1]; items(0)", "list-called", "items[0]"),
        ("ages[[1, 2]] = 3", "list-as-key", "(x, y)"),
        ("cell = (1, 2); cell[0] += 1", "tuple-changed", "new one"),
        ("from kit.games.pong import View; View(*View._fields).paddle_y = 1", "read-only", "read"),
        ("for name in ages: del ages[name]", "changed-in-loop", "copy"),
        ("ages.keys()[0]", "keys-by-position", "list(...)"),
        ("ages.append('bat')", "append-to-dictionary", "ages[key] = value"),
        ("seen = {}; seen.add(1)", "add-to-dictionary", "set()"),
        ("set().append(1)", "append-to-set", ".add(1)"),
        ("[].add(1)", "add-to-list", ".append(1)"),
        ("Point(1, 2)['x']", "attribute-as-key", "a dot"),
        ("sum(2.5)", "one-number", "in a list"),
        ("for cell in list((1, 2)): x, y = cell", "pair-split", "list([(1, 2)])"),
        ("for name in ages: 1 + name", "text-in-sum", "dictionary holds"),
        ("ages.owl", "key-as-attribute", "['owl']"),
        ("for name, age in ages: pass", "items-forgotten", "for name, age in ages.items():"),
        ("for name, age in ages.items: pass", "method-not-called", "Put ()"),
    ],
)
def test_the_slip_is_named(body, mistake, advice):
    found = diagnosis(body)
    assert found.mistake == mistake
    assert advice in found.advice


@pytest.mark.parametrize(
    "body", ["names = list(ages)\n    for a, b in names: pass", "for _ in ages: a, b = 1, 2, 3"]
)
def test_other_failures_to_unpack_are_not_blamed_on_a_dictionary(body):
    assert diagnosis(body).mistake == ""


def test_a_check_gives_the_same_advice():
    result = worked("bats.validate", "settings.items()", "settings")
    assert "in settings.items():" in result.message
    assert set(result.mistakes) == {"items-forgotten"}
