"""Calls an answer with NumPy vectors, and draws what it gave beside what is right."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np

from kit.checks import NotYet, advise, call, expect_answer
from kit.checks.helpers.shapes import backdrop
from kit.checks.helpers.values import describe, describe_call, same
from kit.demos.playground import arrow
from kit.demos.pool_vectors import BLUE, GOLD, disc, floats
from kit.games.layer import Layer
from kit.graphics import GraphWin

Mistakes = dict[str, tuple[Any, str]]
Case = tuple[Any, ...]
CLOTH = "#17663f"
_KINDS = {(): "one number", (2,): "one vector", (2, 2): "two vectors, with a comma between them"}
INTEGERS = (
    "An integer array cannot hold a fraction, so -=, *= and v[0] = ... go wrong on one. "
    "Make a new array instead, as in v = v - change."
)
IN_PLACE = (
    "+=, -=, *= and v[0] = ... change the caller's array too. Make a new one, as in v = v + change."
)


def arrays(case: Case, kind: type = float) -> list[Any]:
    """Fresh arguments: each tuple as an array, and each list as a list of them."""
    return [
        np.array(item, dtype=kind)
        if isinstance(item, tuple)
        else arrays(tuple(item), kind)
        if isinstance(item, list)
        else item
        for item in case
    ]


def close(got: Any, wanted: Any) -> bool:
    """Whether these are the same numbers, but for rounding."""
    return same(got, wanted, 1e-6)


def said(function: Any, case: Case, got: Any) -> str:
    """Such as "unit([3, 4]) returned [0.6, 0.8]"."""
    return f"{describe_call(function, tuple(arrays(case)))} returned {rounded(got)}"


def rounded(numbers: Any) -> str:
    """Numbers or vectors, without the digits that only distract."""
    return describe(np.round(floats(numbers), 6) + 0.0)


def result(function: Any, case: Case, shape: tuple[int, ...], kind: type = float) -> Any:
    """What the answer returns for a case, as floats. It must have this shape."""
    text = describe_call(function, tuple(arrays(case)))
    try:
        with np.errstate(all="ignore"):
            got = expect_answer(function, *arrays(case, kind))
    except TypeError as error:
        if kind is int and "Cannot cast" in str(error):
            message = f"With integer arrays, {text} stopped with an error: {error}"
            raise NotYet(message, INTEGERS, mistake="integer-array") from None
        raise
    try:
        numbers = np.array(got)
    except ValueError:  # Parts of different lengths.
        numbers = np.array(None)
    if numbers.shape != shape or numbers.dtype.kind not in "iuf":
        message = f"{text} returned {describe(got)}. It should return {_KINDS[shape]}."
        raise NotYet(message, mistake="wrong-shape")
    if shape and not all(isinstance(each, np.ndarray) for each in (got if shape[1:] else [got])):
        advise("Lists and tuples cannot be added or scaled as vectors. Use np.array(...) for that.")
    return floats(numbers)


def changed_argument(function: Any, case: Case) -> str:
    """A sentence about the first argument that this call changes, or a blank."""
    given = arrays(case)
    with np.errstate(all="ignore"):
        call(function, *given)
    for before, after in zip(case, given, strict=True):
        if not close(after, before):
            text = describe_call(function, tuple(arrays(case)))
            return f"{text} changed what it was given: {rounded(before)} became {rounded(after)}."
    return ""


def likely(
    answers: Mapping[int, Any], cases: Sequence[Case], mistakes: Mistakes
) -> tuple[str, str]:
    """The slug and advice of the first mistake that explains every answer, or two blanks."""
    for slug, (wrong, advice) in mistakes.items():
        with np.errstate(all="ignore"):
            if all(close(got, wrong(*arrays(cases[index]))) for index, got in answers.items()):
                return slug, advice
    return "", ""


def expect_vectors(
    function: Any,
    table: Sequence[tuple[Case, Any]],
    advice: str,
    mistakes: Mistakes | None = None,
    picture: Callable[[Case, Any, Any], GraphWin] | None = None,
    slug: str = "",
) -> None:
    """Try each (case, right answer). `slug` names a failure that no known mistake explains."""
    cases = [case for case, _ in table]
    answers = dict(enumerate(result(function, case, np.shape(right)) for case, right in table))
    for (case, right), got in zip(table, answers.values(), strict=True):
        if not close(got, right):
            known, its_advice = likely(answers, cases, mistakes or {})
            message = f"{said(function, case, got)}, but it should return {rounded(right)}."
            draw = picture or (one_arrow if np.shape(right) == (2,) else None)
            drawn = draw(case, got, right) if draw else None
            raise NotYet(message, its_advice or advice, drawn, known or slug)


def note_changes(function: Any, *cases: Case) -> None:
    """Warn of a changed argument, where the task does not forbid it."""
    if message := next(filter(None, (changed_argument(function, case) for case in cases)), ""):
        advise(f"{message} {IN_PLACE}")


def one_arrow(case: Case, got: Any, right: Any) -> GraphWin:
    """The learner's vector beside the right one."""
    return side_by_side(([(0, 0)], [got]), ([(0, 0)], [right]), radius=0)


def side_by_side(yours: tuple[Any, Any], right: tuple[Any, Any], radius: float = 10) -> GraphWin:
    """Two panels at one scale. Each is given as its balls' centres, and an arrow for each."""
    win = backdrop(560, 280, CLOTH)
    layer = Layer(win)
    layer.line(280, 0, 280, 280, "white")
    middle = floats(right[0]).mean(axis=0)
    longest = max(np.hypot(*floats(right[1]).T).max(), 1e-9)
    for left, title, (centres, vectors) in (0, "Yours", yours), (280, "Right", right):
        layer.text(left + 140, 16, title, 16)
        offsets = np.clip(2 * np.nan_to_num(floats(centres) - middle), -110, 110)
        places = floats((left + 140, 135)) + offsets
        for at in places:
            disc(layer, at, 2 * radius or 2, "#0e3d26")
        for index, (at, vector) in enumerate(zip(places, floats(vectors), strict=True)):
            color, name = (GOLD, BLUE)[index % 2], str(index + 1) if len(places) > 1 else ""
            size = np.hypot(*vector)
            if np.isfinite(size):
                # An arrow that is far too long is cut short, to stay in its panel.
                scale = min(70 / longest, 100 / max(size, 1e-9))
                arrow(layer, at, scale * vector, color, name)
            shown = vector if size else floats(centres)[index]
            words = f"{name and f'ball {name}: '}{'' if size or not radius else 'still, at '}"
            words += describe(np.round(shown, 3) + 0.0)
            layer.text(left + 140, 248 + 18 * index, words, 13, color)
    return win
