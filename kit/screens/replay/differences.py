"""Puts into words how two runs differ. Each result can follow "In frame 12, "."""

from __future__ import annotations

import contextlib
import functools
from collections import Counter
from itertools import zip_longest
from typing import Any

from kit.screens.frame import (
    Bitmap,
    Box,
    Dots,
    Ellipse,
    Frame,
    Group,
    Label,
    Mark,
    Path,
    Pen,
    Picture,
    unbatched,
)
from kit.screens.replay.tape import Ending, Frames
from kit.wording import counted

_TOLERANCE = 1e-6  # pixels: the same sum, added up in another order, is no difference


def between_pictures(old: Frames, new: Frames) -> tuple[int, str] | None:
    """The newest window that differs, and how."""
    for number in sorted(old.keys() | new.keys(), reverse=True):
        if number not in old:
            return number, "your new code has a window open that the old run did not"
        if number not in new:
            return number, "the old run had a window open that your new code does not"
        if words := _between_frames(old[number], new[number]):
            return number, words
    return None


def between_endings(old: Ending | None, new: Ending | None, doing: str = "goes on") -> str:
    """None is for a run that did not end here."""
    if new is not None:
        doing = f"stops with an error ({new.error})" if new.kind == "failed" else "ends"
    match old:
        case Ending("failed", error) if new and new.kind == "failed":
            doing, did = f"stops with another error ({new.error})", f"had this one: {error}"
        case Ending("failed", error):
            did = f"stopped with an error ({error})"
        case Ending("stuck"):
            did = "was stuck until you pressed Stop"
        case Ending():
            did = "ended" if new is None or new.kind != "failed" else "ended with no error"
        case _:
            did = "went on" if new is None or new.kind != "failed" else "had no error"
    return f"your new code {doing}, where the old run {did}"


def between_prints(old: str, new: str) -> str:
    """The first line that is not the same."""
    pairs = zip_longest(old.splitlines(), new.splitlines())
    was, now = next((pair for pair in pairs if pair[0] != pair[1]), (old, new))
    return f"your new code prints {_quoted(now)}, where the old run printed {_quoted(was)}"


def _quoted(text: str | None) -> str:
    if text is None:
        return "nothing more"
    return '"' + " ".join(text[:60].split("\n")) + "…" * (len(text) > 60) + '"'


def _between_frames(old: Frame, new: Frame) -> str:
    if (old.width, old.height) != (new.width, new.height):
        return f"the window is {new.width} by {new.height}, and was {old.width} by {old.height}"
    if old.background != new.background:
        return "the background is another colour"
    # How a frame is split into layers and batches depends on when it was taken.
    before, now = (unbatched(*each.still, each.front()) for each in (old, new))
    if len(before) != len(now):
        return _counted(before, now)
    pairs = [(was, mark) for was, mark in zip(before, now, strict=True) if not _same(was, mark)]
    if not pairs:
        return ""
    if len(pairs) <= 50 and all(
        any(_same(was, other) for _, other in pairs)
        and any(_same(other, mark) for other, _ in pairs)
        for was, mark in pairs
    ):
        return "the same shapes are drawn in another order"
    others = len(pairs) - 1
    also = f", and {others} other shape{'s differ' if others > 1 else ' differs'} too"
    return _changed(*pairs[0]) + also * (others > 0)


def _same(old: Any, new: Any) -> bool:
    if isinstance(old, int | float) and isinstance(new, int | float):
        return old == new or abs(old - new) <= _TOLERANCE or (old != old and new != new)
    if type(old) is not type(new):
        return False
    with contextlib.suppress(ValueError):  # which arrays raise
        if old == new:
            return True
    if isinstance(old, Pen):
        return bool(old.packed == new.packed)
    if isinstance(old, Bitmap):
        return _same_pixels(old, new)
    if isinstance(old, tuple):
        return len(old) == len(new) and all(map(_same, old, new))
    if hasattr(old, "shape"):
        import numpy as np

        return old.shape == new.shape and np.allclose(old, new, 0, _TOLERANCE, equal_nan=True)
    return False


@functools.lru_cache(maxsize=256)
def _same_pixels(old: Bitmap, new: Bitmap) -> bool:
    return old.image.size == new.image.size and old.image.tobytes() == new.image.tobytes()


def _noun(mark: Mark) -> str:
    match mark:
        case Group(marks=(first, *_)):
            return _noun(first)
        case Box():
            return "rectangle"
        case Ellipse():
            return "circle" if _same(mark.rx, mark.ry) else "oval"
        case Path():
            return "polygon" if mark.closed else "line"
    return {Label: "text", Picture: "picture", Dots: "swarm"}.get(type(mark), "shape")


def _counted(before: list[Mark], now: list[Mark]) -> str:
    more, count = len(now) > len(before), abs(len(now) - len(before))
    larger, smaller = (now, before) if more else (before, now)
    extra = Counter(map(_noun, larger)) - Counter(map(_noun, smaller))
    noun = next(iter(extra)) if len(extra) == 1 and extra.total() == count else "shape"
    amount = counted(count, f"{'more' if more else 'fewer'} {noun}")
    return f"your new code shows {amount} than the old run did"


def _centre(mark: Mark) -> tuple[float, float] | None:
    """Where the learner put it, so without the pen's shift."""
    shift = mark.pen.shift if isinstance(mark, Box | Ellipse | Path) else 0
    if isinstance(mark, Box | Ellipse | Label | Picture):
        return mark.x - shift, mark.y - shift
    if isinstance(mark, Path) and mark.points:
        xs, ys = zip(*mark.points, strict=True)
        return (min(xs) + max(xs)) / 2 - shift, (min(ys) + max(ys)) / 2 - shift
    return _centre(mark.marks[0]) if isinstance(mark, Group) and mark.marks else None


def _pixels(distance: float) -> str:
    amount = f"{distance:.6f}" if distance < 0.01 else f"{distance:.2f}"
    return counted(amount.rstrip("0").rstrip("."), "pixel")


def _changed(old: Mark, new: Mark) -> str:
    was, now = _centre(old), _centre(new)
    name = f"the {_noun(new)}" + (f" at ({now[0]:.0f}, {now[1]:.0f})" if now else "")
    if type(old) is not type(new):
        return f"{name} takes the place of the old run's {_noun(old)}"
    if isinstance(old, Label) and isinstance(new, Label) and old.text != new.text:
        return f"the text says {_quoted(new.text)}, where the old run's said {_quoted(old.text)}"
    if isinstance(old, Box | Ellipse) and isinstance(new, Box | Ellipse):
        sizes = _ways(2 * (new.rx - old.rx), "wider", "narrower")
        if sizes := sizes + _ways(2 * (new.ry - old.ry), "taller", "shorter"):
            return f"{name} is {' and '.join(sizes)} than in the old run"
    if was and now:
        moves = _ways(now[0] - was[0], "further right", "further left")
        if moves := moves + _ways(now[1] - was[1], "lower", "higher"):
            return f"{name} is {' and '.join(moves)} than in the old run"
    if _colours(old) != _colours(new):
        return f"{name} is another colour than in the old run"
    return f"{name} does not look as it did in the old run"


def _ways(change: float, more: str, less: str) -> list[str]:
    return [f"{_pixels(abs(change))} {more if change > 0 else less}"] * (abs(change) > _TOLERANCE)


def _colours(mark: Mark) -> object:
    if isinstance(mark, Box | Ellipse | Path):
        return mark.pen.fill, mark.pen.outline
    return mark.color if isinstance(mark, Label) else None
