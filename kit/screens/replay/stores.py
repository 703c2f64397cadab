"""Scores and achievements as a taped run found them. A replay reads those, and changes none."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from kit import mode

T = TypeVar("T")
Readings = dict[str, list[Any]]  # what each store held, each time that it was read

_readings: Readings | None = None
_counts: Counter[str] = Counter()
_written: dict[str, Any] = {}


@contextmanager
def using(readings: Readings, *, replaying: bool) -> Iterator[None]:
    """Add to `readings` during the block or, if `replaying`, read from them."""
    global _readings
    before = _readings, mode.replaying
    _readings, mode.replaying = readings, replaying
    try:
        yield
    finally:
        _readings, mode.replaying = before
        _counts.clear()
        _written.clear()


def read(name: str, really: Callable[[], T]) -> T:
    """What the store of this name holds. `really` reads its file."""
    if _readings is None:
        return really()
    if not mode.replaying:
        value, earlier = really(), _readings.setdefault(name, [])
        earlier.append(earlier[-1] if earlier and earlier[-1] == value else value)
        return value
    _counts[name] += 1
    found = [_written[name]] if name in _written else _readings.get(name, [])[: _counts[name]]
    return found[-1] if found else really()


def pretend_to_write(name: str, value: object) -> None:
    """Have `read` give `value` for the rest of this replay."""
    _written[name] = value
