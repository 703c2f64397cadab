"""The functions that choose loot by weight."""

from bisect import bisect_left
from collections import Counter
from itertools import accumulate
from math import sqrt
from typing import Any

from kit.checks import Case, Mistake, NotYet, Step, call_on_copies
from kit.checks.helpers.calls import answer_of
from kit.checks.helpers.values import describe

rare = Step("bats.rare", "Looping over a dictionary", takes=["rare_names"])
weights = Step("bats.weights", "Weights", takes=["chances"])
pick = Step("bats.pick", "A weighted pick", takes=["pick"], in_order=True)
choices = Step("bats.choices", "random.choices", takes=["drops"], in_order=True)

EGGS = {"red": 3, "blue": 1, "gold": 4}
_MANY = 4000

rare.cases(
    "lists the names below the limit",
    [(EGGS, 3.5), (EGGS, 9), (EGGS, 3), (EGGS, 1), ({"z": 20, "y": 60, "x": 0}, 30)],
    like=lambda table, limit: [name for name in table if table[name] < limit],
    keep_arguments=True,
    advice="Return a list of every name whose weight is less than the limit, in the same order.",
    mistakes=[
        Mistake(
            "limit-included",
            "A weight that equals the limit is not less than it.",
            lambda table, limit: [name for name in table if table[name] <= limit],
        ),
        Mistake(
            "weights-not-names",
            "Those are the weights. The list should hold their names.",
            lambda table, limit: [weight for weight in table.values() if weight < limit],
        ),
    ],
)


def divided(table: dict[str, float], by: float) -> dict[str, float]:
    return {name: weight / by for name, weight in table.items()}


weights.cases(
    "gives each name its share",
    [(EGGS,), ({"a": 60, "b": 0, "c": 15},), ({"only": 0.5},)],
    like=lambda table: divided(table, sum(table.values())),
    keep_arguments=True,
    advice="Return a dictionary, with each weight divided by the total of them all.",
    mistakes=[
        Mistake(
            "assumes-100",
            "Weights need not add up to 100. Divide by their total.",
            lambda table: divided(table, 100),
        ),
        Mistake(
            "percentages",
            "Give shares from 0 to 1, not percentages.",
            lambda table: divided(table, sum(table.values()) / 100),
        ),
    ],
)


def rolls(table: dict[str, Any], names: dict[float, str]) -> list[Case]:
    return [Case(table, roll, returns=name) for roll, name in names.items()]


pick.cases(
    "finds the stretch that the roll is in",
    rolls(EGGS, {0.5: "red", 7.9: "gold", 2.9: "red", 3.1: "blue", 3.9: "blue", 4.1: "gold"})
    + rolls({"z": 0.5, "y": 20, "x": 2}, {0.2: "z", 20.2: "y", 21: "x"}),
    keep_arguments=True,
    advice="Add up the weights as you go. Return the first name that takes the total past roll.",
    mistakes=[
        Mistake(
            "no-running-total",
            "That is the first name whose own weight is above the roll. The weights add up.",
            lambda table, roll: next((name for name in table if roll < table[name]), None),
        )
    ],
)
pick.cases(
    "gives a border to the next name",
    rolls(EGGS, {0: "red", 3: "blue", 4: "gold"})
    + rolls({"a": 0, "b": 2, "c": 0, "d": 1}, {0: "b", 2: "d"}),
    keep_arguments=True,
    advice="A stretch includes its start, but not its end. A weight of 0 is never picked.",
    mistakes=[
        Mistake(
            "border",
            "A stretch includes its start, but not its end.",
            lambda table, roll: list(table)[bisect_left([*accumulate(table.values())], roll)],
        )
    ],
)


def _drops(drops: Any, table: dict[str, Any], count: int) -> list[str]:
    got = answer_of(call_on_copies(drops, table, count))
    names = list(got) if isinstance(got, list | tuple) or hasattr(got, "tolist") else None
    if names is None or len(names) != count or any(name not in list(table) for name in names):
        message = f"drops({table}, {count}) returned {describe(got)}."
        advice = f"It should be a list of names, {count} long."
        raise NotYet(message, advice, mistake="wrong-list")
    return names


@choices.part("returns a list of names")
def gives_as_many_as_asked(drops: Any) -> None:
    for count in 5, 1, 12:
        _drops(drops, EGGS, count)


@choices.part("follows the weights, by chance", seconds=3)
def matches_the_shares(drops: Any) -> None:
    for table in EGGS, {"a": 1, "b": 0, "c": 14, "d": 5}:
        counts = Counter(_drops(drops, table, _MANY))
        for name, weight in table.items():
            share = weight / sum(table.values())
            # A fair pick strays six standard deviations about twice in a thousand million tries.
            if abs(counts[name] - _MANY * share) > 6 * sqrt(_MANY * share * (1 - share)):
                even = all(abs(counts[each] / _MANY - 1 / len(table)) < 0.05 for each in table)
                raise NotYet(
                    f"drops({table}, {_MANY}) gave {name!r} {counts[name]} times. "
                    f"It should be about {_MANY * share:.0f}.",
                    "Each name should come up in proportion to its weight.",
                    mistake="weights-ignored" if even else "",
                )
    if _drops(drops, EGGS, 60) == _drops(drops, EGGS, 60):
        message = "Two calls gave the same 60 drops in the same order."
        advice = "Each call should leave its drops to chance afresh."
        raise NotYet(message, advice, mistake="not-random")
