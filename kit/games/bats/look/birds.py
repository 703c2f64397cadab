"""The birds' pictures. Each look is a different shape, so that no bird is known by colour alone."""

from __future__ import annotations

import functools
import math
from collections.abc import Callable, Sequence

from kit.games.art import Art, blend
from kit.graphics import Sprite

INK = "#1b1730"
XY = tuple[float, float]


def star(points: int, outer: float, inner: float, x: float = 0, y: float = 0) -> list[XY]:
    turns = [(math.pi * n / points, inner if n % 2 else outer) for n in range(2 * points)]
    return [(x + reach * math.sin(turn), y - reach * math.cos(turn)) for turn, reach in turns]


def mirrored(half: Sequence[XY]) -> list[XY]:
    return [*half, *((-x, y) for x, y in reversed(half))]


def _round(art: Art, color: str, rx: float = 13, ry: float = 13) -> None:
    art.oval(0, 0, rx, ry, color, INK)
    art.oval(0, ry * 0.45, rx * 0.58, ry * 0.42, blend(color, "white", 0.5))


def _tuft(art: Art, color: str) -> None:
    for x, y in ((-4, -15), (4, -15), (0, -17)):
        art.oval(x, y, 2.6, 4.5, color, INK, 1)
    _round(art, color)


def _crest(art: Art, color: str) -> None:
    art.polygon(
        mirrored([(0, -25), (3, -15), (10, -22), (8, -12), (16, -15), (10, -5)]), color, INK
    )
    _round(art, color)
    art.line([(-9, -10), (0, -6), (9, -10)], INK, 2.2)


def _swallow(art: Art, color: str) -> None:
    art.polygon(mirrored([(0, 15), (10, 26), (6, 6)]), blend(color, INK, 0.3), INK)
    _round(art, color, 10.5, 15)


def _halo(art: Art, color: str) -> None:
    art.polygon(mirrored([(0, 21), (6, 20), (11, 17), (4, 8)]), color, INK)
    _round(art, color, 12, 12)
    art.oval(0, -19, 10, 4, "", "#ffd84a", 2.4)


def _hat(art: Art, color: str) -> None:
    _round(art, color)
    art.polygon([(-16, -8), (-8, -13), (3, -27), (8, -13), (16, -8)], blend(color, INK, 0.45), INK)
    art.polygon(star(5, 3.6, 1.5, 1, -16), "#ffe66b")


def _gear(art: Art, color: str) -> None:
    art.line([(0, -14), (0, -22)], "#d7dce6", 2.5)
    for side in (-4, 4):
        art.oval(side, -23, 4, 3, "", "#d7dce6", 2)
    teeth = [(math.tau * (n + 0.5) / 32, 16.5 if n % 4 < 2 else 12.5) for n in range(32)]
    art.polygon([(r * math.sin(a), r * math.cos(a)) for a, r in teeth], color, INK)
    art.oval(0, 0, 10, 10, blend(color, "white", 0.3))


def _patches(art: Art, color: str) -> None:
    art.box(-14.5, -14.5, 14.5, 14.5, INK, 4)
    for x, y, patch in (
        (-13, -13, color),
        (0, -13, "#ffd93b"),
        (-13, 0, "#3d7dff"),
        (0, 0, "#f0443c"),
    ):
        art.box(x, y, x + 13, y + 13, patch, 2)
    for n in (-10, 7, 11):
        art.line([(-2.5, n), (2.5, n)], INK, 1)
        art.line([(n, -1.5), (n, 3.5)], INK, 1)


def _crown(art: Art, color: str) -> None:
    _round(art, color, 12, 12)
    art.polygon(mirrored([(0, -24), (4, -16), (11, -22), (9, -10)]), "#fff08a", INK)
    art.oval(0, -13.5, 1.8, 1.8, "#e01b24")


def _delta(art: Art, color: str) -> None:
    art.polygon(mirrored([(0, -21), (20, 13), (10, 8), (5, 16), (0, 11)]), color, "#c6cde0")


def _flame(art: Art, color: str) -> None:
    art.polygon(
        [(-13, 0), (-14, -17), (-7, -11), (-2, -27), (5, -13), (12, -21), (13, 0)], "#ff4b1f", INK
    )
    art.polygon([(-7, -8), (-1, -20), (7, -8)], "#ffe14a")
    _round(art, color, 12.5, 12)


def _jaws(art: Art, color: str) -> None:
    art.polygon([each for each in star(9, 23, 14) if each[1] < 4], "#ffb347", INK, 1.2)
    _round(art, color, 16.5, 16)
    art.box(-11, 4, 11, 12, "#7a1420", 3)
    for x in range(-9, 9, 5):
        art.polygon([(x - 1, 4), (x + 4, 4), (x + 1.5, 9)], "white")


def _pixels(art: Art, color: str) -> None:
    for shift, tint in ((-3, "#ff2fb0"), (3, "#3d5bff"), (0, color)):
        for y, left, right in (
            (-15, -4, 8),
            (-10, -13, 10),
            (-4, -9, 16),
            (2, -16, 9),
            (8, -7, 12),
        ):
            art.box(left + shift, y, right + shift, y + 6, tint)


LOOKS: dict[str, Callable[[Art, str], None]] = {
    each.__name__[1:]: each
    for each in (
        _tuft,
        _crest,
        _swallow,
        _halo,
        _hat,
        _gear,
        _patches,
        _crown,
        _delta,
        _flame,
        _jaws,
        _pixels,
    )
}


@functools.lru_cache(maxsize=256)
def bird(look: str, color: str, wing: int = 0) -> Sprite:
    """A bird from the front. `wing` is -1 for raised, 0 for level and 1 for lowered."""
    art, color = Art(60, 60), blend(color, color, 0)
    if look != "delta":
        for side in (-1, 1):
            feathers = [
                (9, -4),
                (19, -5 + 7 * wing),
                (28, -3 + 13 * wing),
                (23, 3 + 9 * wing),
                (17, 6 + 5 * wing),
                (9, 7),
            ]
            art.polygon([(side * x, y) for x, y in feathers], blend(color, INK, 0.18), INK, 1.2)
    LOOKS[look](art, color)
    for side in (-1, 1):
        art.oval(4.8 * side, -3.5, 3.8, 4, "white", INK, 0.8)
        art.oval(4.3 * side, -3.5, 1.9, 2.2, INK)
    if look != "jaws":
        art.polygon([(-3.5, 1), (3.5, 1), (0, 7)], "#ff9d2e", INK, 0.9)
    return art.sprite()
