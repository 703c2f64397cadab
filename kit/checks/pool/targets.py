"""The kinds of ball: which may be hit first, and which must be down to win."""

import ast
from itertools import product
from typing import Any

from kit.checks import Case, Mistake, Step
from kit.checks.helpers.calls import Call, wrong_answer
from kit.checks.helpers.values import plain
from kit.games.pool import table

kind = Step("pool.kind", "Four kinds of ball", takes=["kind"], saves="my_kind")
legal = Step("pool.legal", "Legal targets", takes=["legal_targets"], saves="my_legal")
won = Step("pool.won", "Is it over?", takes=["check_win_condition"])

GROUPS = ("solid", "stripe", None)
TABLES = [
    [0, 2, 5, 8, 11],
    [0, 1, 7, 8, 9, 15],
    [0, 8, 12, 14],
    [0, 3, 8],
    [0, 8],
    [15, 8, 0, 4, 9, 1],
    list(range(16)),
]

kind.cases(
    "names all sixteen balls",
    [(number,) for number in range(16)],
    like=table.kind,
    advice='Ball 0 is "cue", 1 to 7 are "solid", 8 is "eight" and 9 to 15 are "stripe".',
    mistakes=[
        Mistake(
            "cue-is-solid",
            "Ball 0 is the cue ball, and not a solid.",
            lambda n: table.kind(n or 1),
        ),
        Mistake(
            "groups-swapped",
            "The low numbers are the solids, and the high ones the stripes.",
            lambda n: table.kind(-n % 16),
        ),
    ],
)


def _in_group(numbers: list[int], group: str | None, when_open: Any = ("solid", "stripe")) -> Any:
    return sorted(n for n in numbers if table.kind(n) in ([group] if group else when_open))


def _open_to(*kinds: str) -> Any:
    return lambda numbers, group: _in_group(numbers, group, kinds) or [8]


def _expect_numbers(made: Call, right: list[int]) -> None:
    got = plain(made.value)
    if got is not None and not (
        isinstance(got, list | tuple | set) and all(plain(n) in range(16) for n in got)
    ):
        advice = "Return a list of numbers, even if it holds only one: [8]."
        raise wrong_answer(made, right, Mistake("not-a-list", advice), "", None)


_NONE_LEFT = "With no other target left, the answer is [8]."
_OPEN = "On an open table, take solids and stripes, but never the cue ball or the 8."


def _target_case(group: str | None, numbers: list[int]) -> Case:
    if not (targets := _in_group(numbers, group)):
        return Case(numbers, group, returns=[8], advice=_NONE_LEFT)
    return Case(numbers, group, returns=targets, advice="" if group else _OPEN)


def _compares_an_item_with_group(node: ast.AST) -> bool:
    if not isinstance(node, ast.For):
        return False
    return f" {ast.unparse(node.target)} == group" in ast.unparse(node)


_ONLY_THE_EIGHT = [lambda n, group: [8] if group else _in_group(n, group) or [8], lambda *_: [8]]

legal.cases(
    "gives the balls that may be hit first",
    [_target_case(group, numbers) for group, numbers in product(GROUPS, TABLES)],
    advice="The targets are all the numbers whose kind is the group.",
    mistakes=[
        Mistake(
            "cue-is-target",
            "The cue ball, 0, is never a target.",
            [_open_to("solid", "stripe", "cue"), _open_to("solid", "stripe", "cue", "eight")],
        ),
        Mistake("never-eight", _NONE_LEFT, _in_group),
        Mistake(
            "open-table",
            "On an open table, where group is None, solids and stripes are all targets.",
            _open_to(),
        ),
        Mistake(
            "eight-too-soon",
            "Compare kind(number), not the number, with group.",
            _ONLY_THE_EIGHT,
            written_with=_compares_an_item_with_group,
        ),
        Mistake(
            "eight-too-soon",
            "Balls of the group are left. [8] is right only if, after the loop, there are none.",
            _ONLY_THE_EIGHT,
            written_with=ast.If,
        ),
        Mistake(
            "eight-too-soon",
            "The 8 is legal only when no other target is left.",
            _open_to("solid", "stripe", "eight"),
        ),
    ],
    precheck=_expect_numbers,
    matches=lambda got, right: got is not None and sorted(got) == right,
    keep_arguments=True,
)


def _none_left(numbers: list[int], *kinds: str | None) -> bool:
    return not any(table.kind(number) in kinds for number in numbers)


_ENDINGS = [[0], [0, 9, 15], [0, 1], [0, 12, 7], [15, 0], [], [3]]
won.cases(
    "needs the group and the 8 to be down",
    [(numbers, group) for group in GROUPS[:2] for numbers in TABLES + _ENDINGS],
    like=lambda numbers, group: _none_left(numbers, group, "eight"),
    advice="The list holds the balls still up. A win leaves neither the group nor the 8 in it.",
    mistakes=[
        Mistake("eight-ignored", "The 8 must be down as well.", _none_left),
        Mistake(
            "group-ignored",
            "The whole group must be down as well. The list holds numbers, each of some kind.",
            lambda n, _: 8 not in n,
        ),
    ],
)
