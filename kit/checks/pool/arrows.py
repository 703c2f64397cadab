"""Draws the vectors that an answer gave beside the right ones."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np

from kit.checks import Case, Mistake, expect_cases
from kit.checks.helpers.shapes import backdrop
from kit.checks.helpers.values import describe, same
from kit.checks.pool.arrays import VECTORS
from kit.demos.playground import arrow
from kit.demos.pool_vectors import BLUE, GOLD, disc, floats
from kit.games.layer import Layer
from kit.graphics import GraphWin

CLOTH, DARK = "#17663f", "#0e3d26"


def cloth() -> GraphWin:
    return backdrop(800, 400, CLOTH)


def two_panels() -> Layer:
    layer = Layer(backdrop(560, 280, CLOTH))
    layer.line(280, 0, 280, 280, "white")
    layer.text(140, 16, "Yours", 16)
    layer.text(420, 16, "Right", 16)
    return layer


def side_by_side(yours: tuple[Any, Any], right: tuple[Any, Any], radius: float = 10) -> GraphWin:
    """Two panels at one scale. Each is given as its balls' centres, and an arrow for each."""
    layer = two_panels()
    middle = floats(right[0]).mean(axis=0)
    longest = max(np.hypot(*floats(right[1]).T).max(), 1e-9)
    for left, (centres, vectors) in (0, yours), (280, right):
        offsets = np.clip(2 * np.nan_to_num(floats(centres) - middle), -110, 110)
        places = floats((left + 140, 135)) + offsets
        for at in places:
            disc(layer, at, 2 * radius or 2, DARK)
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
    return layer.win


def one_arrow(*_: Any, got: Any, right: Any) -> GraphWin:
    return side_by_side(([(0, 0)], [got]), ([(0, 0)], [right]), radius=0)


def moving_balls(*_: Any, got: Any, right: Any) -> GraphWin:
    """For an answer that gives each ball's position and then its velocity."""
    return side_by_side((got[::2], got[1::2]), (right[::2], right[1::2]))


def expect_vectors(
    function: Any,
    table: Sequence[tuple[tuple[Any, ...], Any]],
    advice: str,
    mistakes: Mapping[str, tuple[Any, str]] | None = None,
    picture: Callable[[tuple[Any, ...], Any, Any], GraphWin] | None = None,
    slug: str = "",
) -> None:
    """Try each (case, right answer). `slug` names a failure that no known mistake explains."""

    def draw(*args: Any, got: Any, right: Any) -> GraphWin | None:
        if picture:
            case = next(case for case, _ in table if same(args, case, 0))
            return picture(case, floats(got), right)
        return one_arrow(got=got, right=right) if np.shape(right) == (2,) else None

    # These parameters cannot say which advice is untrue of a stub, so none is held back.
    known = [
        Mistake(name, its_advice, program, true_of_a_stub=True)
        for name, (program, its_advice) in (mistakes or {}).items()
    ]
    otherwise = {Mistake(slug, advice, true_of_a_stub=True): ...} if slug else {}
    cases = [Case(*case, returns=right, wrong=otherwise) for case, right in table]
    expect_cases(function, cases, advice, known, draw, **VECTORS)
