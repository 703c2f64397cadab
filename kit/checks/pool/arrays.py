"""What a table of cases needs when its arguments and answers are NumPy vectors."""

from numbers import Real
from typing import Any

import numpy as np

from kit.checks import advise
from kit.checks.helpers.calls import Call, wrong_answer
from kit.checks.helpers.values import describe, plain, same
from kit.demos.pool_vectors import floats

_KINDS: dict[Any, str] = {
    (): "one number",
    (2,): "one vector",
    (2, 2): "two vectors, with a comma between them",
    (4, 2): "four vectors, with commas between them",
}


def as_arrays(value: Any, kind: type | None = float) -> Any:
    """A tuple as a new array, and the same for the items of a list or a dictionary."""
    if isinstance(value, dict):
        return {key: as_arrays(item) for key, item in value.items()}
    if isinstance(value, list):
        return [as_arrays(item, kind) for item in value]
    return np.array(value, kind) if isinstance(value, tuple) else value


def shape_of(value: Any) -> tuple[int, ...] | None:
    """As NumPy's `shape`, but None for anything other than numbers in even rows."""
    value = plain(value)
    if not isinstance(value, list | tuple):
        return () if isinstance(value, Real) and not isinstance(value, bool) else None
    inner = {shape_of(item) for item in value}
    shape = inner.pop() if len(inner) == 1 else None
    return None if shape is None else (len(value), *shape)


def rounded(value: Any) -> Any:
    # Adding 0.0 turns -0.0 into 0.0.
    return value if shape_of(value) is None else np.round(floats(value), 6) + 0.0


def describe_rounded(value: Any) -> str:
    return describe(rounded(value))


def same_or_both_nan(got: Any, wanted: Any) -> bool:
    return same(got, wanted) or bool(got is not None and np.isnan([got, wanted]).all())


def direction(start: Any, end: Any) -> Any:
    return (end - start) / np.hypot(*(end - start))


def expect_shape(made: Call, right: Any) -> None:
    got, shape = made.value, shape_of(right)
    if got is None or shape not in _KINDS:
        return
    if shape_of(got) != shape:
        problem = wrong_answer(made, rounded(right), None, f"Return {_KINDS[shape]}.", None)
        problem.mistake = problem.mistake or "wrong-shape"
        raise problem
    if shape and not all(isinstance(each, np.ndarray) for each in (got if shape[1:] else [got])):
        advise("Lists and tuples cannot be added or scaled as vectors. Use np.array(...) for that.")


VECTORS: dict[str, Any] = {"prepare": as_arrays, "precheck": expect_shape, "shown": rounded}
KEPT_VECTORS: dict[str, Any] = VECTORS | {"keep_arguments": True, "within": 1e-5}
