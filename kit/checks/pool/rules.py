"""The rules of eight-ball, tried on every kind of shot."""

import ast
from collections.abc import Iterator
from functools import cache
from itertools import product
from typing import Any

from kit.checks import Case, Mistake, NotYet, Step
from kit.checks.helpers.calls import Call
from kit.checks.helpers.mistakes import uncalled
from kit.checks.pool.targets import GROUPS
from kit.demos.pool_referee import book, events, situation
from kit.games.pool import rules
from kit.games.pool.rules import Shot

first_hit = Step("pool.first_hit", "The first hit", takes=["good_hit"])
foul = Step("pool.foul", "Fouls", takes=["is_foul"])
judge = Step("pool.judge", "The order of the rules", takes=["outcome"], saves="my_outcome")
group = Step("pool.group", "Choosing sides", takes=["group_after"], saves="my_group_after")

LABEL = "judges every shot"
BARE_OR = Mistake(
    "bare-or",
    'Return a comparison. Each side of an or needs its own: a == "solid" or a == "stripe".',
    written_with=ast.Or,
)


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


def _in_words(shot: Shot) -> str:
    return f"{situation(shot)} {events(shot)}"


def _refuse_a_bare_or(made: Call, right: bool) -> None:
    is_a_kind = str(made.value) in ("solid", "stripe", "eight", "cue")
    if is_a_kind and BARE_OR.fits_the_code_of(made.function, False):
        message = f"{made.text} returned {made.value!r}, but it should return {right}."
        raise NotYet(f"{message}\n{_in_words(*made.args)}", BARE_OR.advice, mistake=BARE_OR.slug)


def is_foul(shot: Shot) -> bool:
    """The finished game's answer."""
    return bool(rules.foul(shot))


def good_hit(shot: Shot) -> bool:
    """Whether the first hit alone is no reason for a foul."""
    return not is_foul(shot._replace(potted=(), cushion=True))


def group_after(shot: Shot) -> str | None:
    """The finished game's answer."""
    return rules.judge(shot).group


def _foul_whatever_is_hit(shot: Shot) -> bool:
    return "cue" in shot.potted or not (shot.potted or shot.cushion)


def _why_foul(shot: Shot) -> str:
    fair = "It is fair: a good hit, then a pot or a cushion, and the cue ball stays up."
    return f"It is a foul, because {fault}." if (fault := rules.foul(shot)) else fair


def _why_outcome(shot: Shot) -> str:
    verdict = rules.judge(shot)
    if verdict.reason:
        return verdict.reason
    if verdict.result == "pass":
        return "The shot is fair, but none of the shooter's balls dropped."
    return "The shot is fair, and it pots a ball that the shooter was allowed to pot."


SHOTS: dict[str, Any] = {"remark": _in_words, "seconds": 3}
first_hit.cases(
    LABEL,
    lambda: map(Case, every_shot()),
    like=good_hit,
    advice="Go down the table in the lesson, and stop at the first row that fits this shot.",
    mistakes=[
        Mistake(
            "break-forgotten",
            "On the break, any ball may be hit first.",
            lambda s: good_hit(s._replace(is_break=False)),
        ),
        Mistake(
            "missed-break",
            "Even the break must hit something.",
            lambda s: s.is_break or good_hit(s),
        ),
        Mistake(
            "eight-forgotten",
            'When shot.on_eight is True, the ball to hit is "eight".',
            lambda s: good_hit(s._replace(on_eight=False)),
        ),
    ],
    precheck=_refuse_a_bare_or,
    **SHOTS,
)
foul.cases(
    LABEL,
    lambda: [Case(shot, advice=_why_foul(shot)) for shot in every_shot()],
    like=is_foul,
    mistakes=[
        Mistake(
            "scratch-forgotten",
            'It is a foul whenever "cue" is in shot.potted.',
            lambda s: not good_hit(s) or not (s.potted or s.cushion),
        ),
        Mistake(
            "needs-both",
            "A pot or a cushion is enough. It is a foul only when there is neither.",
            lambda s: is_foul(s) or not (s.potted and s.cushion),
        ),
        Mistake(
            "hit-ignored",
            "A bad first hit is a foul too. Call good_hit(shot), with its parentheses.",
            _foul_whatever_is_hit,
            written_with=uncalled("good_hit"),
        ),
        Mistake("hit-ignored", "A bad first hit is a foul too.", _foul_whatever_is_hit),
        Mistake(
            "never-empty",
            "No pot and no cushion is a foul. Then shot.potted is a tuple of length 0.",
            lambda s: "cue" in s.potted or not good_hit(s),
        ),
        Mistake(
            "fair-not-foul", "That is backwards: return True for a foul.", lambda s: not is_foul(s)
        ),
    ],
    precheck=_refuse_a_bare_or,
    **SHOTS,
)
judge.cases(
    LABEL,
    lambda: [Case(shot, advice=_why_outcome(shot)) for shot in every_shot()],
    like=book,
    mistakes=[
        Mistake(
            "foul-first",
            "A foul that drops the 8 loses the game. Deal with the 8 before other fouls.",
            lambda s: "foul" if is_foul(s) else book(s),
        ),
        Mistake(
            "win-on-a-foul",
            "The 8 wins only if the shot is not a foul.",
            lambda s: "win" if s.on_eight and "eight" in s.potted else book(s),
        ),
        Mistake(
            "eight-on-the-break",
            "An 8 that drops on the break is put back, and counts as any other pot.",
            lambda s: "lose" if s.is_break and "eight" in s.potted else book(s),
        ),
        Mistake(
            "any-pot-continues",
            "Once the shooter has a group, only a ball of that group keeps the turn.",
            lambda s: "continue" if book(s) == "pass" and s.potted else book(s),
        ),
        Mistake(
            "never-empty",
            "A shot that pots nothing passes. Then shot.potted is a tuple of length 0.",
            lambda s: "continue" if book(s) == "pass" and not s.group else book(s),
        ),
        Mistake(
            "open-table",
            "On an open table, where shot.group is None, any pot keeps the turn.",
            lambda s: "pass" if book(s) == "continue" and not s.group else book(s),
        ),
    ],
    **SHOTS,
)
group.cases(
    LABEL,
    lambda: map(Case, every_shot()),
    like=group_after,
    advice="The group is usually shot.group. It changes only on an open table, after the break, "
    'when the outcome is "continue".',
    mistakes=[
        Mistake(
            "last-ball",
            "The first ball down decides: shot.potted[0].",
            lambda s: group_after(s._replace(potted=s.potted[::-1])),
        ),
        Mistake(
            "group-on-the-break",
            "The table stays open after the break, whatever drops.",
            lambda s: s.potted[0] if s.is_break and book(s) == "continue" else group_after(s),
        ),
    ],
    **SHOTS,
)
