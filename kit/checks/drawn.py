"""A released path, kept for checks that import it. The code is in kit.checks.helpers."""

from kit.checks.helpers.boxes import (
    Box,
    around,
    box_of,
    boxes,
    count_shifted,
    largest_circle,
    shifted,
    writing,
)
from kit.checks.helpers.sketch import RIGHT, WRONG, Sketch

__all__ = [
    "RIGHT",
    "WRONG",
    "Box",
    "Sketch",
    "around",
    "box_of",
    "boxes",
    "count_shifted",
    "largest_circle",
    "shifted",
    "writing",
]
