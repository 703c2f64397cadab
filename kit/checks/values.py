"""A released path, kept for checks that import it. The code is in kit.checks.helpers."""

from kit.checks.helpers.values import describe, describe_call, plain, same

__all__ = ["describe", "describe_call", "plain", "same"]
