"""The steps of "Chance and balance" about weighted loot."""

from collections import Counter
from math import sqrt
from typing import Any

from kit.checks import NotYet, Step, call, expect_answer
from kit.checks.helpers.values import describe, describe_call, same

weights = Step("bats.weights", "Weights", takes=["chances"])
pick = Step("bats.pick", "A weighted pick", takes=["pick"])
choices = Step("bats.choices", "random.choices", takes=["drops"])

EGGS = {"red": 3, "blue": 1, "gold": 4}
_MANY = 4000


def _answer(function: Any, table: dict[str, Any], *args: Any) -> Any:
    given = dict(table)
    answer = expect_answer(function, given, *args)
    if given != table:
        raise NotYet(
            f"{describe_call(function, (table, *args))} changed the weights to {describe(given)}.",
            "The game needs them again. Leave that dictionary as it is.",
            mistake="changes-weights",
        )
    return answer


@weights.part("gives each name its share")
def divides_by_the_total(chances: Any) -> None:
    tables: list[dict[str, Any]] = [EGGS, {"a": 60, "b": 0, "c": 15}, {"only": 0.5}]
    for table in tables:
        got, total = _answer(chances, table), sum(table.values())
        for divisor, slug, advice in (
            (total, "", ""),
            (100, "assumes-100", "Weights need not add up to 100. Divide by their total."),
            (total / 100, "percentages", "Give shares from 0 to 1, not percentages."),
            (None, "", "Return a dictionary, with each weight divided by the total of them all."),
        ):
            if divisor is None or (
                isinstance(got, dict)
                and got.keys() == table.keys()
                and all(same(got[name], table[name] / divisor) for name in table)
            ):
                if not advice:
                    break
                wanted = {name: weight / total for name, weight in table.items()}
                message = f"chances({table}) returned {describe(got)}, not {wanted}."
                raise NotYet(message, advice, mistake=slug)


def _expect_picks(pick: Any, table: dict[str, Any], cases: dict[float, str], *why: str) -> None:
    for roll, name in cases.items():
        got = call(pick, dict(table), roll)
        if got is None and roll >= max(table.values()):
            why = ("Compare the roll with a running total, not one weight.", "no-running-total")
        elif got is None:
            _answer(pick, table, roll)
        if got != name:
            message = f"pick({table}, {roll}) returned {describe(got)}, but should give {name!r}."
            raise NotYet(message, why[0], mistake=why[1])
        _answer(pick, table, roll)


@pick.part("finds the stretch that the roll is in")
def walks_along_the_line(pick: Any) -> None:
    advice = "Add up the weights as you go. Return the first name that takes the total past roll."
    cases = {0.5: "red", 7.9: "gold", 2.9: "red", 3.1: "blue", 3.9: "blue", 4.1: "gold"}
    _expect_picks(pick, EGGS, cases, advice, "")
    _expect_picks(pick, {"z": 0.5, "y": 20, "x": 2}, {0.2: "z", 20.2: "y", 21: "x"}, advice, "")


@pick.part("gives a border to the next name", needs=["finds the stretch that the roll is in"])
def never_picks_a_weight_of_nothing(pick: Any) -> None:
    why = "A stretch includes its start, but not its end: test roll < total.", "border"
    _expect_picks(pick, EGGS, {0: "red", 3: "blue", 4: "gold"}, *why)
    _expect_picks(pick, {"a": 0, "b": 2, "c": 0, "d": 1}, {0: "b", 2: "d"}, *why)


def _drops(drops: Any, table: dict[str, Any], count: int) -> list[str]:
    got = _answer(drops, table, count)
    names = list(got) if isinstance(got, list | tuple) or hasattr(got, "tolist") else None
    if names is None or len(names) != count or any(name not in list(table) for name in names):
        raise NotYet(
            f"drops({table}, {count}) returned {describe(got)}.",
            f"It should be a list of names, {count} long. k=count sets the length.",
            mistake="wrong-list",
        )
    return names


@choices.part("returns a list of names")
def gives_as_many_as_asked(drops: Any) -> None:
    for count in 5, 1, 12:
        _drops(drops, EGGS, count)


@choices.part("follows the weights, by chance", needs=["returns a list of names"], seconds=3)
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
                    "Give random.choices the names, and then their weights in the same order.",
                    mistake="weights-ignored" if even else "",
                )
    if _drops(drops, EGGS, 60) == _drops(drops, EGGS, 60):
        raise NotYet(
            "Two calls gave the same 60 drops in the same order.",
            "Leave each drop to chance, and do not call random.seed inside the function.",
            mistake="not-random",
        )
