"""Counts and lists, as messages give them."""

from collections.abc import Iterable


def counted(amount: int | str, noun: str) -> str:
    """Such as "1 file" or "2 files". A number that needs a format comes as text."""
    return f"{amount} {noun}{'s' * (str(amount) != '1')}"


def listed(heading: str, items: Iterable[object]) -> str:
    """A heading, with each item on an indented line under it."""
    return "\n  ".join([heading, *map(str, items)])
