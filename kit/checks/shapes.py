"""A released path, kept for checks that import it. The code is in kit.checks.helpers."""

from kit.checks.helpers.shapes import backdrop, ball_at, block_at, box, centre, drawn, pair, sky

__all__ = ["backdrop", "ball_at", "block_at", "box", "centre", "drawn", "pair", "sky"]
