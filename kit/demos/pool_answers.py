"""Says plainly when a learner's function gives a demo a value of the wrong shape."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import numpy as np

from kit.graphics.errors import BadArgument, show

Shape = tuple[int, ...]
NUMBER: Shape = ()
VECTOR: Shape = (2,)
TWO_VECTORS: Shape = (2, 2)
FOUR_VECTORS: Shape = (4, 2)
_NAMES = {
    NUMBER: "one number",
    VECTOR: "one vector (two numbers)",
    TWO_VECTORS: "two vectors",
    FOUR_VECTORS: "four vectors",
}


def _shape(value: Any) -> Shape | None:
    try:
        array = np.asarray(value)
    except ValueError:  # rows of different lengths
        return None
    return array.shape if array.dtype.kind in "iuf" else None


def returning(
    function: Callable[..., Any], shape: Shape, meaning: str, or_none: bool = False
) -> Callable[..., Any]:
    """`function`, made to raise a clear error unless its result has this shape."""

    def checked(*args: Any) -> Any:
        value = function(*args)
        found = _shape(value)
        if found == shape or (or_none and value is None):
            return value
        got = "nothing (None)" if value is None else show(value)
        if found in _NAMES:
            got = f"{_NAMES[found]}, {show(np.round(value, 2).tolist())}"
        raise BadArgument(
            f"{getattr(function, '__name__', 'Your function')} returned {got}.\n"
            f"This picture needs it to return {_NAMES[shape]}: {meaning}."
        )

    return checked
