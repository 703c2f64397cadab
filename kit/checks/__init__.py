"""Checks a learner's answer by running it. docs/checks.md shows how to write a Step."""

from kit.checks.engine.checking import check
from kit.checks.engine.result import CheckFailed, Part, Result
from kit.checks.engine.step import Step
from kit.checks.helpers.calls import advise, call, call_on_copies, expect, expect_answer, printed
from kit.checks.helpers.cases import Case, expect_cases
from kit.checks.helpers.conversations import Conversation, converse, expect_printed
from kit.checks.helpers.mistakes import Mistake, NotYet

__all__ = [
    "Case",
    "CheckFailed",
    "Conversation",
    "Mistake",
    "NotYet",
    "Part",
    "Result",
    "Step",
    "advise",
    "call",
    "call_on_copies",
    "check",
    "converse",
    "expect",
    "expect_answer",
    "expect_cases",
    "expect_printed",
    "printed",
]
