"""The steps of "The referee": the rules of eight-ball, tried on every kind of shot."""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import product
from typing import Any

from kit.checks import NotYet, Step, call, expect, expect_answer
from kit.checks.helpers.cases import expect_cases
from kit.checks.helpers.values import describe, describe_call, same
from kit.demos.pool_referee import book, events, situation
from kit.games.pool import rules, table
from kit.games.pool.rules import Shot

Mistakes = dict[str, tuple[Any, str]]
kind = Step("pool.kind", "Four kinds of ball", takes=["kind"])
legal = Step("pool.legal", "Legal targets", takes=["legal_targets"], saves="my_legal")
first_hit = Step("pool.first_hit", "The first hit", takes=["good_hit"])
foul = Step("pool.foul", "Fouls", takes=["is_foul"])
won = Step("pool.won", "Is it over?", takes=["check_win_condition"])
judge = Step("pool.judge", "The order of the rules", takes=["outcome"])
group = Step("pool.group", "Choosing sides", takes=["group_after"])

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


@kind.part("names all sixteen balls")
def names_each_number(kind: Any) -> None:
    mistakes: Mistakes = {
        "cue-is-solid": (
            lambda n: table.kind(n or 1),
            "0 is less than 8 too. Test for the cue ball before the solids.",
        ),
        "groups-swapped": (
            lambda n: table.kind(-n % 16),
            "The low numbers are the solids, and the high ones the stripes.",
        ),
    }
    advice = 'Ball 0 is "cue", 1 to 7 are "solid", 8 is "eight" and 9 to 15 are "stripe".'
    expect_cases(kind, {(n,): table.kind(n) for n in range(16)}, advice, mistakes)


@legal.part("gives the balls that may be hit first")
def lists_the_targets(legal_targets: Any) -> None:
    for side, numbers in product(GROUPS, TABLES):
        wanted = sorted(rules.legal_targets(dict.fromkeys(numbers, (0, 0)), side))
        given = list(numbers)
        got = expect_answer(legal_targets, given, side)
        text = describe_call(legal_targets, (numbers, side))
        if given != numbers:
            advice = "Those balls are still on the table. Put the targets in a new list."
            raise NotYet(f"{text} changed its list.", advice, mistake="list-changed")
        slug, advice = "not-a-list", "Return a list of numbers, even if it holds only one: [8]."
        if isinstance(got, list | tuple | set) and all(n in range(16) for n in got):
            if sorted(got) == wanted:
                continue
            slug, advice = _target_slip(list(got), wanted, side)
        message = f"{text} returned {describe(got)}, but it should return {describe(wanted)}."
        raise NotYet(message, advice, mistake=slug)


def _target_slip(got: list[int], wanted: list[int], side: str | None) -> tuple[str, str]:
    if 0 in got:
        return "cue-is-target", "The cue ball, 0, is never a target."
    if wanted == [8] and not got:
        return "never-eight", "When the list is still empty after the loop, return [8]."
    if side is None and got in ([], [8]):
        return "open-table", "No ball's kind is None. On an open table, take solids and stripes."
    if got == [8]:
        return "eight-too-soon", (
            "Targets are left. Compare kind(number), not the number, with group. "
            "Decide on [8] only after the loop has ended."
        )
    if 8 in got and wanted != [8]:
        return "eight-too-soon", "The 8 is legal only when no other target is left."
    return "", "Look at every number before you return, and compare its kind with group."


def _possible(shot: Shot) -> bool:
    touched = {shot.first_hit, *shot.potted} - {None, "cue"}
    gone = ({shot.group} if shot.group else {"solid", "stripe"}) if shot.on_eight else set()
    return not (
        (shot.first_hit is None and (touched or shot.cushion))
        or (shot.is_break and (shot.group or shot.on_eight))
        or touched & gone
        or max(shot.potted.count("cue"), shot.potted.count("eight")) > 1
    )


def _shots() -> Iterator[Shot]:
    for count in range(4):
        pots = product(("solid", "stripe", "cue", "eight"), repeat=count)
        for potted, is_break, on_eight, side, hit, cushion in product(
            pots,
            (False, True),
            (False, True),
            GROUPS,
            ("solid", "stripe", "eight", None),
            (False, True),
        ):
            yield Shot(hit, potted, cushion, side, on_eight, is_break)


@cache
def every_shot() -> list[Shot]:
    """Every shot that can happen with up to three balls down, the simplest first."""
    return list(filter(_possible, _shots()))


def expect_rule(
    function: Any, rule: Callable[[Shot], Any], why: Callable[[Shot], str], mistakes: Mistakes
) -> None:
    """Try every shot, and tell the first that is misjudged in words."""
    answers = {shot: call(function, shot) for shot in every_shot()}
    wrong = [shot for shot, answer in answers.items() if not same(answer, rule(shot))]
    # A string counts as true, so "no" must not get through as an answer to a yes-or-no question.
    wrong = wrong or [
        s for s, a in answers.items() if isinstance(a, str) and isinstance(rule(s), bool)
    ]
    if not wrong:
        return
    shot = wrong[0]
    slug, advice = "", why(shot)
    for name, (slip, text) in mistakes.items():
        if all(same(answer, slip(each)) for each, answer in answers.items()):
            slug, advice = name, text
            break
    if isinstance(rule(shot), bool) and str(answers[shot]) in ("solid", "stripe", "eight", "cue"):
        raise NotYet(
            f"{situation(shot)} {events(shot)}\n{describe_call(function, (shot,))} returned "
            f"{describe(answers[shot])}, but it should return {rule(shot)}.",
            'Return a comparison. Each side of an or needs its own: a == "solid" or a == "stripe".',
            mistake="bare-or",
        )
    try:
        expect(function, shot, returns=rule(shot), advice=advice)
    except NotYet as problem:
        raise NotYet(
            f"{situation(shot)} {events(shot)}\n{problem.message}",
            problem.advice,
            mistake=problem.mistake or slug,
        ) from None
    raise NotYet(f"{describe_call(function, (shot,))} gave two different answers.")


def is_foul(shot: Shot) -> bool:
    """The finished game's answer."""
    return bool(rules.foul(shot))


def good_hit(shot: Shot) -> bool:
    """Whether the first hit alone is no reason for a foul."""
    return not is_foul(shot._replace(potted=(), cushion=True))


@first_hit.part("judges every shot")
def judges_the_first_hit(answer: Any) -> None:
    mistakes: Mistakes = {
        "break-forgotten": (
            lambda s: good_hit(s._replace(is_break=False)),
            "On the break, any ball may be hit first.",
        ),
        "missed-break": (
            lambda s: s.is_break or good_hit(s),
            "Even the break must hit something. Test for None first.",
        ),
        "eight-forgotten": (
            lambda s: good_hit(s._replace(on_eight=False)),
            'When shot.on_eight is True, the ball to hit is "eight".',
        ),
    }
    advice = "Go down the table in the lesson, and stop at the first row that fits this shot."
    expect_rule(answer, good_hit, lambda _: advice, mistakes)


def _why_foul(shot: Shot) -> str:
    fair = "It is fair: a good hit, then a pot or a cushion, and the cue ball stays up."
    return f"It is a foul, because {fault}." if (fault := rules.foul(shot)) else fair


@foul.part("judges every shot")
def calls_the_fouls(answer: Any) -> None:
    mistakes: Mistakes = {
        "scratch-forgotten": (
            lambda s: not good_hit(s) or not (s.potted or s.cushion),
            'It is a foul whenever "cue" is in shot.potted.',
        ),
        "needs-both": (
            lambda s: is_foul(s) or not (s.potted and s.cushion),
            "A pot or a cushion is enough. It is a foul only when there is neither.",
        ),
        "hit-ignored": (
            lambda s: "cue" in s.potted or not (s.potted or s.cushion),
            "A bad first hit is a foul too. Call good_hit(shot), with its parentheses.",
        ),
        "never-empty": (
            lambda s: "cue" in s.potted or not good_hit(s),
            "No pot and no cushion is a foul. shot.potted is a tuple, never []: test its len().",
        ),
        "fair-not-foul": (lambda s: not is_foul(s), "That is backwards: return True for a foul."),
    }
    expect_rule(answer, is_foul, _why_foul, mistakes)


def _none_left(numbers: list[int], *kinds: str | None) -> bool:
    return not any(table.kind(number) in kinds for number in numbers)


@won.part("needs the group and the 8 to be down")
def wants_both(answer: Any) -> None:
    tables = [*TABLES, [0], [0, 9, 15], [0, 1], [0, 12, 7], [15, 0], [], [3]]
    cases = [(numbers, side) for side in GROUPS[:2] for numbers in tables]
    mistakes: Mistakes = {
        "eight-ignored": (_none_left, "The 8 must be down as well."),
        "group-ignored": (
            lambda n, _: 8 not in n,
            "The whole group must be down as well. The list holds numbers, so compare "
            "kind(number) with group.",
        ),
    }
    answers = [call(answer, list(numbers), side) for numbers, side in cases]
    likely = {
        slug: (slip, text)
        for slug, (slip, text) in mistakes.items()
        if all(same(got, slip(*case)) for got, case in zip(answers, cases, strict=True))
    }
    for numbers, side in cases:
        expect(
            answer,
            list(numbers),
            side,
            returns=_none_left(numbers, side, "eight"),
            advice="The list holds the balls still up. Look at them all before saying True.",
            mistakes={slug: (slip(numbers, side), text) for slug, (slip, text) in likely.items()},
        )


def _why_outcome(shot: Shot) -> str:
    verdict = rules.judge(shot)
    if verdict.reason:
        return verdict.reason
    if verdict.result == "pass":
        return "The shot is fair, but none of the shooter's balls dropped."
    return "The shot is fair, and it pots a ball that the shooter was allowed to pot."


@judge.part("judges every shot")
def applies_the_rules_in_order(answer: Any) -> None:
    mistakes: Mistakes = {
        "foul-first": (
            lambda s: "foul" if is_foul(s) else book(s),
            "A foul that drops the 8 loses the game. Deal with the 8 before other fouls.",
        ),
        "win-on-a-foul": (
            lambda s: "win" if s.on_eight and "eight" in s.potted else book(s),
            "The 8 wins only if the shot is not a foul.",
        ),
        "eight-on-the-break": (
            lambda s: "lose" if s.is_break and "eight" in s.potted else book(s),
            "An 8 that drops on the break is put back, and counts as any other pot.",
        ),
        "any-pot-continues": (
            lambda s: "continue" if book(s) == "pass" and s.potted else book(s),
            "Once the shooter has a group, only a ball of that group keeps the turn.",
        ),
        "never-empty": (
            lambda s: "continue" if book(s) == "pass" and not s.group else book(s),
            "A shot that pots nothing passes. shot.potted is a tuple, never []: test its len().",
        ),
        "open-table": (
            lambda s: "pass" if book(s) == "continue" and not s.group else book(s),
            "None is never in shot.potted. On an open table, any pot keeps the turn.",
        ),
    }
    expect_rule(answer, book, _why_outcome, mistakes)


def group_after(shot: Shot) -> str | None:
    """The finished game's answer."""
    return rules.judge(shot).group


@group.part("judges every shot")
def settles_the_groups(answer: Any) -> None:
    mistakes: Mistakes = {
        "last-ball": (
            lambda s: group_after(s._replace(potted=s.potted[::-1])),
            "The first ball down decides: shot.potted[0].",
        ),
        "group-on-the-break": (
            lambda s: s.potted[0] if s.is_break and book(s) == "continue" else group_after(s),
            "The table stays open after the break, whatever drops.",
        ),
    }
    advice = 'It changes only on an open table, after the break, when the outcome is "continue".'
    expect_rule(
        answer, group_after, lambda _: f"The group is usually shot.group. {advice}", mistakes
    )
