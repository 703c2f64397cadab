"""The checks of the functions that choose loot by weight."""

import pytest

from tests.checks.support import worked

CHOICES = "random.choices(list(weights), list(weights.values()), k=count)"
BY_HAND = "[pick(weights, random.random() * sum(weights.values())) for _ in range(count)]"
FROM_A_BAG = (
    "[random.choice([n for n in weights for _ in range(weights[n])]) for _ in range(count)]"
)


@pytest.mark.parametrize(
    ("step", "swaps"),
    [
        ("weights", ("return shares", "return dict(sorted(shares.items()))")),
        ("pick", ("end = end + weights[name]", "roll -= weights[name]")),
        ("choices", (CHOICES, BY_HAND)),
        ("choices", (CHOICES, FROM_A_BAG)),
    ],
)
def test_another_right_answer_passes(step, swaps):
    result = worked(f"bats.{step}", *swaps)
    assert result.status == "passed", result.message


@pytest.mark.parametrize(
    ("step", "slug", "swaps"),
    [
        ("weights", "assumes-100", ("/ total", "/ 100")),
        ("weights", "percentages", ("/ total", "/ total * 100")),
        ("weights", "changed-argument", ("shares = {}", "shares = weights")),
        ("pick", "no-running-total", ("end + ", "")),
        ("pick", "border", ("<", "<=")),
        ("choices", "wrong-list", (", k=count", "")),
        ("choices", "weights-ignored", (" list(weights.values()),", "")),
        ("choices", "not-random", ("return", "random.seed(1); return")),
    ],
)
def test_a_known_mistake_is_named(step, slug, swaps):
    result = worked(f"bats.{step}", *swaps)
    assert slug in result.mistakes, result.message


def test_a_pick_that_gives_none_is_not_told_about_a_running_total():
    result = worked("bats.pick", "return name", "return name if roll < 1 else None")
    assert (result.status, result.mistakes) == ("failed", [])


def test_drops_may_change_the_weights_since_the_task_does_not_forbid_it():
    result = worked("bats.choices", "return", "weights['none'] = 0; return")
    assert result.status == "passed", result.message
    assert "changed what it was given" in result.message


@pytest.mark.parametrize(
    "names",
    ["[n for n in weights if weights[n] < limit]", "[n for n, w in weights.items() if limit > w]"],
)
def test_rare_names_in_another_style_pass(names):
    result = worked("bats.rare", then=f"def rare_names(weights, limit): return {names}")
    assert result.status == "passed", result.message
