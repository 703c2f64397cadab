"""Tries an answer on a table of cases, and names a mistake that explains all of its results."""

from collections.abc import Callable, Mapping
from typing import Any

from kit.checks import values
from kit.checks.calls import call, expect

# By slug: a function that makes the mistake, and what to tell someone who has made it.
Mistakes = Mapping[str, tuple[Callable[..., Any], str]]


def expect_cases(
    function: Callable[..., Any],
    cases: Mapping[tuple[Any, ...], Any],
    advice: str,
    mistakes: Mistakes,
    picture: Callable[..., Any] | None = None,
) -> None:
    """Try each case, naming a mistake only if it explains every answer, not just one by luck."""
    answers = {case: call(function, *case) for case in cases}
    likely = {
        slug: (wrong, text) for slug, (wrong, text) in mistakes.items() if explains(wrong, answers)
    }
    for case, expected in cases.items():
        expect(
            function,
            *case,
            returns=expected,
            advice=advice,
            picture=picture(*case) if picture and not same(answers[case], expected) else None,
            mistakes={slug: (wrong(*case), text) for slug, (wrong, text) in likely.items()},
        )


def explains(wrong: Callable[..., Any], answers: Mapping[tuple[Any, ...], Any]) -> bool:
    """Whether this wrong program gives the learner's answer in every case."""
    return all(same(answer, wrong(*case)) for case, answer in answers.items())


def same(answer: Any, value: Any) -> bool:
    """Whether a learner's answer is this value, or counts as this truth value."""
    if isinstance(value, bool):
        return bool(answer) == value
    return values.same(answer, value, 1e-6)
