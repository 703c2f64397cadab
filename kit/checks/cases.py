"""A released path, kept for checks that import it. The code is in kit.checks.helpers."""

from kit.checks.helpers.cases import Mistakes, expect_cases, explains
from kit.checks.helpers.values import same

__all__ = ["Mistakes", "expect_cases", "explains", "same"]
