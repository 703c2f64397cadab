"""Names a mistake in a part that words its own failure, and so cannot be a table."""

from collections.abc import Iterable, Mapping
from typing import Any

from kit.checks import Mistake, NotYet
from kit.checks.helpers.cases import explains


def with_mistake(
    problem: NotYet, mistakes: Iterable[Mistake], answers: Mapping[Any, Any]
) -> NotYet:
    """`problem`, put down to the first of `mistakes` that gives all of the learner's answers."""
    for mistake in mistakes:
        if any(explains(program, answers) for program in mistake.programs):
            return NotYet(problem.message, mistake.advice, problem.picture, mistake.slug)
    return problem
