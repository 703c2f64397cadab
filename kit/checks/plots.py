"""A released path, kept for checks that import it. The code is in kit.checks.helpers."""

from kit.checks.helpers.plots import Plot, Series, plotted

__all__ = ["Plot", "Series", "plotted"]
