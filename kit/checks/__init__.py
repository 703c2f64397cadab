"""Checks a learner's answer by running it. docs/checks.md shows how to write a Step."""

from kit.checks.calls import advise, call, expect, expect_answer, printed
from kit.checks.engine import check
from kit.checks.result import CheckFailed, Part, Result
from kit.checks.step import NotYet, Step

__all__ = [
    "CheckFailed",
    "NotYet",
    "Part",
    "Result",
    "Step",
    "advise",
    "call",
    "check",
    "expect",
    "expect_answer",
    "printed",
]
