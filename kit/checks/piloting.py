"""A released path, kept for checks that import it. The code is in kit.checks.helpers."""

from kit.checks.helpers.pilots import run_piloted

__all__ = ["run_piloted"]
